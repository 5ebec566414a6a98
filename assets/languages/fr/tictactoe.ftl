### French. A model translated it, and no native speaker has checked it yet.
### en/tictactoe.ftl has the notes on the messages.

language = fr
language-name = Français

## Words for cells and numbers

place =
    { $place ->
        [1] en haut à gauche
        [2] en haut au milieu
        [3] en haut à droite
        [4] à gauche
       *[5] au centre
        [6] à droite
        [7] en bas à gauche
        [8] en bas au milieu
        [9] en bas à droite
    }
place-first = { place }
small-board =
    { $place ->
        [1] grille en haut à gauche
        [2] grille du haut
        [3] grille en haut à droite
        [4] grille de gauche
       *[5] grille du centre
        [6] grille de droite
        [7] grille en bas à gauche
        [8] grille du bas
        [9] grille en bas à droite
    }
number =
    { $number ->
        [1] un
        [2] deux
        [3] trois
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
       *[other] { $number }
    }
number-first =
    { $number ->
        [3] Trois
        [4] Quatre
        [5] Cinq
        [6] Six
        [7] Sept
        [8] Huit
        [9] Neuf
        [10] Dix
        [11] Onze
        [12] Douze
        [13] Treize
        [14] Quatorze
        [15] Quinze
       *[other] { $number }
    }
number-plural = { number }
the-move = Ce coup
bead-count =
    { $beads ->
        [one] { $beads } perle
       *[other] { $beads } perles
    }
game-count =
    { $games ->
        [one] { $games } partie
       *[other] { $games } parties
    }
move-count =
    { $moves ->
        [one] { $moves } coup
       *[other] { $moves } coups
    }
matchbox-count =
    { $matchboxes ->
        [one] { $matchboxes } boîte d'allumettes
       *[other] { $matchboxes } boîtes d'allumettes
    }

## Lists, and numbers in figures

and-then = { $first } { $second }
list = { $first }, { $second }
thousands = { $thousands } { $rest }

## Moves

either = { $first } ou { $second }
move-game-over = La partie est finie.
move-off-board = Cette case est hors de la grille.
move-taken = Cette case est prise.
move-closed-board = Cette petite grille est fermée.
move-wrong-board = Le dernier coup t'envoie dans une autre grille.
ways-to-move-small = un nombre comme 5, une case comme b2, ou des mots comme "en haut à droite"
ways-to-move-ultimate = un nombre comme 5 ou des mots comme "en haut à droite" (si tu as le choix, tape la grille, Entrée, puis la case), ou une case comme c2
ways-to-move-large = une case comme c2, ou sa ligne et sa colonne, comme 2,3
typed-out-of-range = Aucune case n'a ce numéro ; elles vont de 1 à 9.
typed-off-board = C'est hors de la grille ; les colonnes vont de a à { $letter } (1 à { $columns }) et les lignes de 1 à { $rows }.
typed-unknown = Ce n'est pas un coup ; tape { $ways }.
typed-misspelt = Ce n'est pas un coup ; voulais-tu dire "{ $meant }" ?
typed-disagree = Ces mots se contredisent ; donne un seul endroit, comme "en haut à gauche" ou "en bas".
typed-which-corner = Quel coin ? Dis en haut ou en bas, et aussi à gauche ou à droite.
typed-which-edge = Quel côté ? Dis en haut, en bas, à gauche ou à droite.
typed-which-cell = Quelle case ? Donne sa ligne et sa colonne, comme "ligne 1 colonne 3".
typed-several = C'est plus d'un coup ; tape un seul coup par ligne.

## Words that can be typed

words-top = haut, dessus, supérieur, supérieure, nord
words-bottom = bas, dessous, inférieur, inférieure, sud
words-left = gauche, ouest
words-right = droite, droit, est
words-middle = centre, milieu, central, centrale
words-corner = coin, angle
words-edge = côté, bord
words-row = ligne, rangée, rang
words-column = colonne
words-that-add-nothing = à, au, en, le, la, l, de, du, dans, case, numéro, e, er, re, ème, ère
words-number =
    { $number ->
       *[0] zéro
        [1] un, une, premier, première
        [2] deux, deuxième, seconde
        [3] trois, troisième
        [4] quatre
        [5] cinq
        [6] six
        [7] sept
        [8] huit
        [9] neuf
        [10] dix
        [11] onze
        [12] douze
        [13] treize
        [14] quatorze
        [15] quinze
    }
keyword-undo = annuler, retour
keyword-redo = refaire
keyword-tip = conseil, indice
keyword-hint = indice, conseil
keyword-restart = recommencer
keyword-show = montrer, solution
keyword-skip = passer, suivant
keyword-board = grille, plateau
keyword-moves = coups
keyword-help = aide
keyword-quit = quitter, fin
keyword-change = changer
keyword-resign = abandonner
keyword-yes = oui
keyword-leave = partir
keyword-stay = rester, non

## A game by ear

said-move = { $mark } joue { $cell }.
said-move-in-board = { $mark } joue { $cell }, { $board }.
said-takes-board = { $mark } joue { $cell } et prend la { $board }.
said-fills-board = { $mark } joue { $cell } et remplit la { $board }.
said-cell-in-board = { $cell } dans la { $board }
said-name-means = { $name } est { $cell }.
said-undo = { $mark } annule son coup { $cell }.
said-line = { $mark } a une ligne : { $cells }.
said-winning-boards = { $mark } a ces grilles : { $boards }.
said-turn-in-board = À { $mark }, dans la { $board }.
said-turn-anywhere = À { $mark }, dans la grille de son choix.
said-empty = La grille est vide.
said-marks = Pions de { $mark } : { $cells }.
said-board-open = Dans la { $board }. { $marks }
said-board-won = Dans la { $board }, prise par { $mark }. { $marks }
said-board-full = Dans la { $board }, qui est pleine. { $marks }
said-last-move = Dernier coup : { $mark } a joué { $cell }.
said-free = Tu peux jouer { $cells }.
said-free-in-board = Dans la { $board }, tu peux jouer { $cells }.
said-free-boards = Tu peux jouer dans toutes les cases vides de ces grilles : { $boards }.
said-all-free = Tu peux jouer dans toutes les cases de a1 à { $last }.
said-most-free = Tu peux jouer dans toutes les cases de a1 à { $last }, sauf { $taken }.
said-example = Voici un exemple. { $marks } { $mark } doit jouer { $cell }.
said-value = Jouer { $cell } : { $verdict }.

## The games

game-ultimate = Super morpion
game-majority = Super morpion, majorité
game-classic = Morpion
game-gomoku = Gomoku
game-lines-sized = { $length } alignés { $size }
game-misere = Qui perd gagne
game-misere-sized = { $length } perd, { $size }
game-tag =
    { $variant ->
        [classic] morpion
        [misere] misère
        [ultimate] super
        [ultimate-majority] super majorité
       *[other] { $variant }
    }
aim-gomoku = Gomoku : aligne cinq pions
aim-lines = aligne { $length } pions
aim-misere = Misère : qui en aligne { $length } perd
aim-ultimate = Super : aligne trois grilles
aim-majority = Super : trois grilles, ou le plus
rules-sending = La case que tu choisis dans une petite grille envoie l'autre joueur dans la grille placée au même endroit ; si elle est gagnée ou pleine, il joue où il veut. Trois pions alignés gagnent une petite grille, et trois grilles alignées gagnent la partie.
rules-take-turns = Chacun son tour, on marque une case vide.
rules-lines-small = Le premier qui aligne trois pions gagne : en ligne, en colonne ou d'un coin à l'autre.
rules-lines = Le premier qui aligne { $length } pions gagne : en ligne, en colonne ou en diagonale.
rules-misere-small = Celui qui aligne trois pions, en ligne, en colonne ou d'un coin à l'autre, a perdu !
rules-misere = Celui qui aligne { $length } pions, en ligne, en colonne ou en diagonale, a perdu !
rules-ultimate = Si personne n'y arrive, c'est match nul.
rules-majority = Si personne n'y arrive, celui qui a le plus de grilles gagne.

## Players

level-random = hasard
level-easy = facile
level-medium = moyen
level-hard = difficile
level-best = expert
level-best-timed = expert:{ $time }
name-menace = MENACE
name-prover = Prouveur
name-a = Joueur A
name-b = Joueur B
name-computer = Ordi ({ $level })
name-second = { $name } 2
name-you = Toi
name-took-over = { $name } (relais)

## A match, its stars, and refusals

match-game = Partie { $number } sur { $of }
match-sides-swap = Partie { $number } sur { $of }. On échange : { $name } a les X et commence.
match-first-game = Partie { $number } sur { $of }. { $name } a les X et commence.
match-won = { $name } gagne le match, { $wins }-{ $losses } !
match-tied = Le match finit à égalité, { $wins }-{ $losses }.
star = { $stars } Une étoile au niveau { $level } !
offer-level = Trois victoires de suite ! On essaie { $level } ?
offer-game-after-draws = Tu as tenu tête à l'expert ! On essaie { $game } ?
offer-game = Tu as battu l'expert ! On essaie { $game } ?
resume-none = Aucune partie n'est gardée, alors celle-ci est nouvelle.
resume-variant-kept = La partie gardée est une partie de { $game }, donc --variant ne sert pas.
resume-match-lengthened = Le match gardé a déjà { game-count } : il se joue en { $length } parties.
refused-program-not-named = La partie gardée est contre le programme { $program } ; pour le lancer, nomme-le de nouveau avec -x ou -o.
refused-not-your-turn = C'est à { $name } de jouer.
refused-no-undo = Il n'y a pas de coup à annuler.
refused-no-redo = Il n'y a pas de coup à refaire.
refused-undo-against-bot = On ne peut pas annuler contre ce programme : il ne sait pas revenir en arrière.
refused-no-saved-game = Il n'y a pas d'autre partie à reprendre.
refused-until-the-end = Avec un ami, il faut attendre la fin de la partie.
refused-with-a-friend = Tes autres parties attendent que tu quittes ton ami.
refused-on-its-way = Ton coup est encore en route.
refused-friend-is-away = Tu pourras abandonner si { $name } revient.
friend-has-left = { $name } a quitté la partie.
mismatch-learner = { $name } ne joue qu'au { $game }.
mismatch-st3p = Le protocole st3p n'a ni misère ni Ultimate ; celui de CodinGame a toutes les variantes.

## Values, reasons and tips

verdict-win-in = gagne en { $moves }
verdict-win-in-brief = gagne { $moves }
verdict-win-in-tiny = G{ $moves }
verdict-win = gagne
verdict-win-brief = gagne
verdict-win-tiny = G
verdict-draw = nul
verdict-draw-brief = nul
verdict-draw-tiny = =
verdict-loss-in = perd en { $moves }
verdict-loss-in-brief = perd { $moves }
verdict-loss-in-tiny = P{ $moves }
verdict-loss = perd
verdict-loss-brief = perd
verdict-loss-tiny = P
chance = { $cell } { $percent } %
every-move-wins = Tous les coups gagnent.
every-move-draws = Tous les coups font match nul.
every-move-loses = Tous les coups perdent.
other-moves-win = { $moves } autres coups gagnent.
other-moves-draw = { $moves } autres coups font match nul.
other-moves-lose = { $moves } autres coups perdent.
mistake-win-to-loss-only = { $mark } a perdu au coup { $number } : il fallait jouer { $better } pour gagner.
mistake-win-to-loss = { $mark } a perdu au coup { $number } : jouer { $better } gagnait.
mistake-win-to-draw-only = { $mark } a raté la victoire au coup { $number } : il fallait jouer { $better }.
mistake-win-to-draw = { $mark } a raté la victoire au coup { $number } : jouer { $better } gagnait.
mistake-draw-to-loss-only = { $mark } a perdu au coup { $number } : il fallait jouer { $better } pour faire match nul.
mistake-draw-to-loss = { $mark } a perdu au coup { $number } : jouer { $better } faisait match nul.
reason-wins = { the-move } gagne la partie.
reason-blocks-one-of-two = { the-move } bloque une ligne, mais { $other } en a une autre.
reason-blocks-line = { the-move } bloque la ligne de { $other }.
reason-blocks-four = { the-move } arrête les { $four } pions alignés de { $other }.
reason-forks = { the-move } fait deux menaces à la fois : une fourchette.
reason-open-four = { the-move } aligne { $four } pions, avec deux façons de gagner.
reason-four-and-three = { the-move } aligne { $four } pions, et fait aussi un { $three } ouvert.
reason-stops-open-three = { the-move } arrête le { $three } ouvert de { $other }.
reason-stops-fork = { the-move } empêche { $other } de faire deux menaces à la fois.
reason-makes-four = { the-move } aligne { $four } pions, et { $other } doit bloquer.
reason-two-open-threes = { the-move } fait à la fois deux lignes ouvertes de { $threes }.
reason-makes-open-three = { the-move } fait un { $three } ouvert.
reason-denies-two-threats = { the-move } prend la case où { $other } ferait deux menaces.
reason-denies-open-three = { the-move } empêche { $other } de faire là un { $three } ouvert.
reason-prepares = { the-move } prépare une menace : jouer { $cell }.
reason-builds = { the-move } prolonge une ligne de { $mark }.
reason-obstructs = { the-move } gêne une ligne de { $other }.
reason-spoils-nothing = { the-move } ne crée pas d'autre case dangereuse pour { $mark }.
reason-traps = { the-move } envoie { $other } dans la { $board }, où tout coup laisse gagner { $mark }.
reason-traps-anywhere = { the-move } ne laisse à { $other } que des coups qui font gagner { $mark }.
reason-sends-to-lose = { the-move } envoie { $other } dans la { $board }, où tout coup perd.
reason-forces-gift = { the-move } envoie { $other } dans la { $board }, où tout coup donne à { $mark } une grille ou le libre choix.
reason-takes-board = { the-move } prend la { $board }.
reason-saves-board = { the-move } protège la { $board } contre { $other }.
reason-threatens-board = { the-move } aligne deux pions dans la { $board }.
reason-sends-harmlessly = { the-move } envoie { $other } dans la { $board }, que { $other } ne peut pas encore prendre.
tip-guess = Conseil : le mieux est sans doute de jouer { $cell }.
tip = Conseil : { $cell }.
tip-wins = Ce coup gagne la partie !
tip-forks = Deux menaces à la fois : une fourchette !
tip-open-four = Tu alignes { $four } pions, avec deux façons de gagner !
tip-forces-fork = { $other } doit bloquer, puis tu fais deux menaces à la fois.
tip-wins-in =
    { $moves ->
        [one] Joue bien, et tu gagnes en { $moves } coup.
       *[other] Joue bien, et tu gagnes en { $moves } coups.
    }
tip-wins-later = Joue bien, et tu gagnes à coup sûr.
tip-stops-fork = Ainsi { $other } ne peut pas faire deux menaces à la fois.
tip-stays-safe = Pas de danger ici ; bien d'autres cases perdent ensuite.
tip-most-lines = C'est là que tu as le plus de lignes possibles.
tip-keeps-draw = Toutes les cases gardent l'égalité.
tip-holds-out = { $other } peut gagner, alors tiens bon et espère une erreur.
tip-others-allow-fork = Jouer { $cells } perd : { $other } ferait deux menaces à la fois.
tip-others-lose = Jouer { $cells } perd plus tard.
tip-other-lets-win = Avec { $cell }, { $other } gagnerait tout de suite.
tip-other-gives-free-move = Avec { $cell }, { $other } aurait le libre choix.
tip-other-gives-board = Avec { $cell }, { $other } prendrait la { $board }.
tip-other-lets-threaten = Avec { $cell }, { $other } alignerait deux pions dans la { $board }.

## Reviews

judged-lost = perd tout
judged-missed-win = victoire ratée
judged-probably-lost = perd sans doute
judged-missed-threat = piège pas vu
judged-mistake = une erreur
judged-probably-slip = erreur probable
judged-good = un bon coup
judged-probably-good = sans doute bon
judged-drew = match nul
judged-made-line = une ligne
judged-won = gagne
played = { $name } a joué { $cell }.
had-open-three = { $other } avait un { $three } ouvert.
had-four = { $other } avait { $four } pions alignés.
played-giving-board = { $name } a joué { $cell }, et { $other } peut prendre la { $board }.
played-giving-free-move = { $name } a joué { $cell }, et { $other } a le libre choix.
played-letting-threaten = { $name } a joué { $cell }, et { $other } peut aligner deux pions dans la { $board }.
played-letting-win = { $name } a joué { $cell }, et { $other } peut gagner tout de suite.
allows-fork = Alors { $mark } peut jouer { $cell } et faire deux menaces à la fois.
allows-open-four = Alors { $mark } peut jouer { $cell } et aligner { $four } pions, avec deux façons de gagner.
allows-four-and-three = Alors { $mark } peut jouer { $cell }, aligner { $four } pions et faire un { $three } ouvert.
allows-four = Alors { $mark } peut jouer { $cell } et aligner { $four } pions, et { $other } doit bloquer.
allows-two-open-threes = Alors { $mark } peut jouer { $cell } et faire deux lignes ouvertes de { $threes }.
allows-open-three = Alors { $mark } peut jouer { $cell } et faire un { $three } ouvert.
better-won = Jouer { $cells } aurait gagné.
better-drew = Jouer { $cells } aurait fait match nul.
better-probably = Il valait sans doute mieux jouer { $cells }.

## Puzzles

step-win = Gagne en un
step-block = Bloque
step-fork-ultimate = Gagne en deux
step-fork = Deux menaces
step-defend-ultimate = Évite le piège
step-defend = Déjoue le piège
step-plan = Gagne en trois
step-chain = Enchaînements
step-mix = Mélange sans fin
step-mine = Tes parties
idea-win-ultimate = Prends la grille qui te donne trois grilles alignées.
idea-block-ultimate = N'envoie pas { $other } dans une grille où { $other } gagne la partie.
idea-fork-ultimate = Envoie { $other } là où tout coup te fait gagner.
idea-defend-ultimate = Regarde où { $other } peut t'envoyer, et évite le piège.
idea-plan-ultimate = Ne laisse à { $other } que de mauvais coups, deux fois, puis gagne.
idea-chain-ultimate = Garde la victoire prête dans une grille, jusqu'à ce que { $other } doive t'y envoyer.
idea-win = Si tu as { $four } pions alignés, bouche le trou pour en avoir { $length }.
idea-block = Si { $other } a { $four } pions alignés, bouche vite le trou.
idea-fork = Crée deux façons de gagner, et { $other } n'en bloquera qu'une.
idea-defend-open-three = Arrête un { $three } ouvert : { $three } pions alignés, libres aux deux bouts.
idea-defend = Cherche où { $other } ferait deux menaces, et empêche-le.
idea-plan = Fais une menace que { $other } doit bloquer, puis deux à la fois.
idea-chain = Enchaîne les menaces, pour que { $other } ne souffle jamais.
idea-mix = Des défis de toutes sortes. Plus durs si tu les résous, plus faciles sinon.
idea-mine = Les victoires que tu as ratées, et les défaites que tu pouvais éviter.
task-win = Gagne en un coup.
task-block = Ne laisse pas { $other } gagner juste après.
task-fork-ultimate = Gagne en deux coups.
task-fork = Fais deux menaces à la fois, et gagne en deux coups.
task-defend = C'est un piège ! Ne laisse pas { $other } gagner en trois coups.
task-plan = Gagne en trois coups.
task-chain = Gagne en { $moves } coups, avec une menace à chacun.
puzzle-rating = Difficulté : { $rating }
puzzle-from-your-game = Dans ta partie, tu as joué { $cell }.
rating-rose = Tes points : { $rating } (+{ $points }).
rating-fell = Tes points : { $rating } (-{ $points }).
remark-too-slow = Ça gagne aussi, mais il y a plus rapide. Cherche !
remark-unsure = Ça gagne peut-être, mais il y a plus clair. Cherche !
remark-yes = Oui !
tries = { $mark } essaie { $cell }.
remark-now-win = Maintenant, gagne !
remark-keep-going = Continue.
remark-no-win = La partie finit là, et tu n'as pas gagné.
remark-loses-at-once = Alors { $other } joue { $cell }, et gagne.
remark-loses-later = Alors { $other } joue { $cell }, et tu ne peux plus l'arrêter.
remark-win-is-gone = Alors { $other } joue { $cell }, et ta victoire rapide s'envole.
remark-chain-is-broken = Alors { $other } joue { $cell }, et ton enchaînement est cassé.
remark-win-was-shown = Ce coup gagne la partie.
remark-saw-the-win = Tu as vu la victoire, et tu l'as saisie.
remark-forked = Tu avais deux façons de gagner, et { $other } n'en bloquait qu'une. C'est une fourchette.
remark-no-way-out = { $other } n'avait pas d'issue.
remark-blocked = { $other } ne peut plus gagner tout de suite.
remark-defended = { $other } ne peut plus forcer la victoire en trois coups.
clue-wants-boards = Indice : { $other } veut les grilles marquées.
clue-wants-cells = Indice : { $other } veut les cases marquées.
clue-look-at-boards = Indice : regarde les grilles marquées.
clue-look-at-cells = Indice : regarde les cases marquées.
clue-play = Indice : joue { $cell }.
clue-look-at = Indice : regarde { $cells }.

## The game tree

tree-x-wins = gain X
tree-draw = nul
tree-o-wins = gain O
tree-cut = coupé
tree-enough = assez
tree-a-win-for-x = une victoire de X
tree-a-draw = un match nul
tree-a-win-for-o = une victoire de O
tree-starts = À { $mark }. L'ordinateur joue chaque partie ci-dessous jusqu'au bout, pour trouver le meilleur coup.
tree-over-already = Cette partie est finie. C'est { $result }.
tree-finishes = Fini. { $mark } choisit la case { $number }, et en jouant au mieux c'est { $result }.
tree-tries = { $mark } essaie la case { $number }.
tree-goes-down = La partie continue, alors on descend aux coups de { $mark }.
tree-ending = La partie finit par { $result }, et ce résultat remonte.
tree-makes-it = Avec la case { $number }, { $mark } obtient { $result }.
tree-cuts =
    { $moves ->
        [one] { $other } a déjà aussi bien ailleurs, alors on coupe { $moves } coup.
       *[other] { $other } a déjà aussi bien ailleurs, alors on coupe { $moves } coups.
    }
tree-one-move = { $mark } n'a que ce coup, alors { $result } remonte.
tree-picks = { $mark } a tout essayé ici, et choisit la case { $number }. Alors { $result } remonte.
tree-seen-enough = { $mark } a tout essayé ici, et la recherche en sait assez.
tree-key-enough = "assez" : là, le résultat exact ne change pas le choix, on ne le cherche pas.
tree-guess-the-result = Devine ! { $mark } a tout essayé ici. Quel résultat remonte ?
tree-guess-the-cut = Devine ! Peut-on couper ici les autres coups de { $mark } ? Regarde ce que { $other } obtient ailleurs.
tree-right-guess = Bien vu !
tree-wrong-guess = Pas tout à fait.
tree-heading = l'arbre du jeu
tree-about = Sous chaque grille se trouvent celles qu'un coup de plus peut donner. Minimax descend jusqu'à chaque fin, et chaque camp fait remonter le meilleur résultat pour lui. Alpha-bêta coupe les coups qui n'y changent rien.
tree-looked-at = Positions vues : { $looked_at }
tree-minimax-needs = Avec minimax : { $all }
tree-alpha-beta-needs = Avec alpha-bêta : { $with_cuts }

## Learners

menace-gave-up = MENACE abandonne : sa première boîte est vide.
menace-won-gets =
    { $boxes ->
        [one] MENACE a gagné, alors la boîte utilisée reçoit { bead-count }.
       *[other] MENACE a gagné, alors chacune des { $boxes } boîtes utilisées reçoit { bead-count }.
    }
menace-won-gives =
    { $boxes ->
        [one] MENACE a gagné, alors la boîte utilisée rend { bead-count }.
       *[other] MENACE a gagné, alors chacune des { $boxes } boîtes utilisées rend { bead-count }.
    }
menace-drew-gets =
    { $boxes ->
        [one] MENACE a fait match nul, alors la boîte utilisée reçoit { bead-count }.
       *[other] MENACE a fait match nul, alors chacune des { $boxes } boîtes utilisées reçoit { bead-count }.
    }
menace-drew-gives =
    { $boxes ->
        [one] MENACE a fait match nul, alors la boîte utilisée rend { bead-count }.
       *[other] MENACE a fait match nul, alors chacune des { $boxes } boîtes utilisées rend { bead-count }.
    }
menace-lost-gets =
    { $boxes ->
        [one] MENACE a perdu, alors la boîte utilisée reçoit { bead-count }.
       *[other] MENACE a perdu, alors chacune des { $boxes } boîtes utilisées reçoit { bead-count }.
    }
menace-lost-gives =
    { $boxes ->
        [one] MENACE a perdu, alors la boîte utilisée rend { bead-count }.
       *[other] MENACE a perdu, alors chacune des { $boxes } boîtes utilisées rend { bead-count }.
    }
menace-drew-with-itself = MENACE a fait match nul contre MENACE, et les boîtes des deux camps apprennent.
menace-beat-itself = MENACE a battu MENACE avec { $mark }, et les boîtes des deux camps apprennent.
prover-nothing-new = Le prouveur n'a rien appris de nouveau.
prover-knows-more =
    { $positions ->
        [one] Le prouveur en sait plus sur { $positions } position.
       *[other] Le prouveur en sait plus sur { $positions } positions.
    }
prover-proof = Le prouveur vient de prouver qu'il ne peut pas perdre ! Il ne perdait que pour explorer.
chart-losses = Parties perdues
chart-proofs = Positions prouvées
chart-axis = { game-count }, { $stretch }/barre

## Statistics

pair-beat = { $first } a battu { $second }
pair-drew = { $first } et { $second } : nul
pair = { $first } contre { $second }
day =
    { $month ->
        [1] { $day } jan
        [2] { $day } fév
        [3] { $day } mar
        [4] { $day } avr
        [5] { $day } mai
        [6] { $day } juin
        [7] { $day } juil
        [8] { $day } août
        [9] { $day } sep
        [10] { $day } oct
        [11] { $day } nov
       *[12] { $day } déc
    }
result-won = gagné
result-drawn = nul
result-lost = perdu
tally = gagné { $wins }, nul { $draws }, perdu { $losses }
pair-in-a-game = { $first } contre { $second }, { $game }
streak-of-wins =
    { $games ->
        [one] Série : { $games } victoire.
       *[other] Série : { $games } victoires.
    }
streak-of-draws =
    { $games ->
        [one] Série : { $games } nul.
       *[other] Série : { $games } nuls.
    }
streak-of-losses =
    { $games ->
        [one] Série : { $games } défaite.
       *[other] Série : { $games } défaites.
    }
streak-best =
    { $games ->
        [one] Record : { $games } victoire.
       *[other] Record : { $games } victoires.
    }
stats-none = Pas encore de partie. Finis-en une, et elle sera ici.
stats-person = { $name } : { $tally }.
stats-total = { game-count }. Victoires de X : { $x }, de O : { $o }. Nuls : { $draws }.
stats-unlisted = Seules les { $pairs } premières paires sont affichées.

## A friend on another computer

code-slip-symbol = Il y a une faute dans le code : aucun code ne contient { $symbol }.
code-slip-length = Il y a une faute dans le code : il a { $length } lettres et chiffres, et non 12, 15 ou 18.
code-slip-check = Il y a une faute dans le code ; vérifie chaque lettre avec ton ami.
link-no-network = Cet ordinateur n'est sur aucun réseau de maison ou d'école ; connecte-le au Wi-Fi, ou donne son adresse avec `tictactoe host --address`.
link-behind-wsl = C'est WSL2, et aucun autre ordinateur ne peut le joindre derrière son NAT ; laisse ton ami t'inviter, ou utilise tictactoe pour Windows.
link-no-secret = Cet ordinateur n'a pas donné de nombres au hasard pour un code.
link-unknown-host = Aucun ordinateur ne porte le nom donné par --address.
link-other-network = L'ordinateur de ton ami ({ $address }) semble être sur un autre réseau ; mettez les deux sur le même Wi-Fi, et invitez de nouveau.
link-no-route = Aucune route ne mène à l'ordinateur de ton ami ; il est peut-être en veille. Sur un Mac, autorise ton terminal dans Réglages Système, Confidentialité et sécurité, Réseau local.
link-no-answer = L'ordinateur de ton ami ne répond pas ; il est peut-être en veille, ou un pare-feu bloque le passage.
link-no-game = Aucune partie n'attend là-bas ; ton ami a peut-être fermé l'invitation, ou un pare-feu bloque le passage.
link-wrong-code = Ce n'est pas le code de la partie qui attend ; il est peut-être ancien, ou mal tapé.
link-full = La partie est complète : quelqu'un est déjà entré avec ce code.
link-older-version = Ton ami a une version plus ancienne de tictactoe ; demande-lui de la mettre à jour.
link-newer-version = Ton ami a une version plus récente de tictactoe ; mets celle-ci à jour.
link-not-the-game = Autre chose répond à cette adresse : un autre programme, ou une autre version de tictactoe.
link-port-in-use = Impossible d'attendre un ami sur { $address } : ce port est occupé ; choisis-en un autre, ou 0 pour n'importe lequel.
link-port-of-the-game-in-use = Le port de cette partie est occupé ; ferme tout autre tictactoe qui invite, et reprends-la.
link-not-own-address = Impossible d'attendre un ami sur { $address } : ce n'est pas une adresse de cet ordinateur.
link-cannot-listen = Impossible d'attendre un ami sur { $address } : { $error }.
friend-guest-is-lost = Connexion perdue. On attend { $name }, dont le code reste { $code }
friend-missed-the-end = Connexion perdue : { $name } n'a pas vu la fin. Le code reste { $code }
friend-host-is-lost = Connexion perdue avec { $name }. Nouvel essai…
friend-replaced = Quelqu'un d'autre a pris ta place face à { $name }.
friend-foul = Chez { $name }, l'ordinateur a envoyé quelque chose d'interdit : la partie est finie.
friend-away = { $name } a quitté la partie. Elle est gardée, et reprendra à son retour.
friend-older-caller = Quelqu'un a appelé avec un ancien tictactoe. Demande-lui de le mettre à jour, et invite de nouveau.
friend-address = L'adresse de cet ordinateur est { $address }.
friend-come-back = Demande à ton ami de reprendre aussi cette partie. S'il a un nouveau code, entre avec celui-là.
friend-no-secret = Le code de cette partie n'est pas sur cet ordinateur, alors on ne peut pas la reprendre d'ici.
friend-resigned = { $name } a abandonné.
friend-proposes = { $name } propose de passer à : { $game }.
friend-press-plus = Appuie sur + pour accepter.
friend-asked = { $name } doit encore accepter : { $game }…
friend-proposal-match = { $game }, en { $games } parties

## Files

file-too-large = il dépasse { $size } Mio
file-damaged = il est abîmé ({ $detail })
file-game-damaged = une de ses parties est abîmée ({ $detail })
file-newer = cela vient d'une version plus récente de tictactoe
file-other-learner = ce n'est pas une mémoire de { $learner }
file-not-utf8 = certaines lettres sont illisibles ; enregistre-le en UTF-8
file-utf16 = il est en UTF-16, donc aucune partie n'y est ajoutée ; enregistre-le en UTF-8
file-read-only = il est en lecture seule
file-not-a-file = ce n'est pas un fichier
file-skipped =
    { $games ->
        [one] { $games } partie ignorée, à la ligne { $line } : { $flaw }
       *[other] { $games } parties ignorées, la première à la ligne { $line } : { $flaw }
    }
file-skipped-near-the-end = on saute { game-count } à la fin : { $flaw }

record-cut-off = elle est coupée
record-too-long = elle dépasse 1 Mio
record-broken-tag = une balise n'est pas écrite comme [Nom "valeur"], avec des guillemets droits
record-wrong-result = son résultat n'est pas celui que donnent ses coups
record-set-up = elle part d'une position préparée, et seules les parties depuis la grille vide sont lues

file-error = { $file } : { $trouble }

file-locked = Une autre copie de tictactoe verrouille { $file }. Rien n'est perdu : les changements attendent à côté, et y entreront dès qu'il sera libre.
file-unreadable = { $error }. Il est gardé, et le jeu continue sans lui.
file-not-saved = Impossible d'enregistrer. { $error }

## The full screen: its parts

room-play = Jouer
room-puzzles = Défis
room-games = Parties
room-lab = Labo
key-space = Espace
key-ctrl = Ctrl-{ $letter }
key-enter = Entrée
key-backspace = Retour
key-tab = Tab
key-home = Début
key-end = Fin
key-esc = Échap
key-arrows = Flèches
too-small = Trop petit ! Agrandis la fenêtre à { $width }x{ $height } au moins.
cell-here = ici
cell-better = mieux
cell-oops = oups
cell-guess = idée
board-number = grille { $number }
title = Morpion
known-wins = gagne
known-loses = perd
known-draws = match nul
known-cant-lose = ne perd pas
known-cant-win = pas de gain
known-not-known = inconnu
box-mirror = reflet de { $number }
more-below = la suite
panel-moves = Coups
panel-draws-count = Nuls { $draws }
panel-score = Score
panel-players = Joueurs
panel-draws = Nuls
panel-turn = Tour
panel-result = Résultat
panel-to-move = À { $mark } : { $name }
scroll-up = Monter
scroll-down = Descendre
panel-drawn = Match nul ! Bien joué.
banner-draw = NUL
banner-wins = GAGNE
label-to-move = À { $mark } de jouer
panel-last-move = { $mark } a joué { $cell }
well-done = Bravo, { $name } !
too-small-for-this = Trop petit pour ça ! Agrandis la fenêtre à 80x24.
worth-nothing-is-sure = Rien n'est encore sûr.
worth-key = G gagne, P perd, = fait nul.
worth-in-the-cells = Les cases montrent ce qui est sûr.
worth-probably-best = Sans doute le mieux : { $chances }.
hand-slash-or-enter = Pour taper un coup, appuie d'abord sur /. Ou encore sur Entrée.
hand-slash-first = Pour taper un coup, appuie d'abord sur /.
hand-press-enter-to-play = Appuie sur Entrée pour jouer { $name }.
hand-tap-again-to-play = Touche encore pour jouer { $cell }.
hand-now-the-row = Puis le numéro de la ligne, comme dans { $letter }2.
hand-click-or-number = Clique sur une case, ou tape de 1 à 9.
hand-click-or-type = Clique sur une case, ou tape / puis son nom.
hand-move = Coup : { $typed }
hand-examples-small = Comme b2, ou en haut à gauche.
hand-examples-large = Comme c2, ou 2,3.

## The playing screen

practice-about = C'est un entraînement : il n'est ni gardé ni compté.
play-stray-when-alone = Appuie sur n, ou clique sur Nouveau jeu.
play-stray-after-the-end = Appuie sur Entrée, ou clique sur Partie suivante.
play-try-harder = + Essayer { $harder } ?
play-looking-ahead = Je calcule…
play-thinking = Je réfléchis…
practice-not-counted = Entraînement : ni gardé, ni compté.
play-waiting-for-next-game = { $name } doit encore choisir Partie suivante…
play-friend-is-ready = { $name } attend la partie suivante.
play-your-first-move = À toi ! Tu as les { $mark }.
play-your-move = À toi !
play-sending-your-move = Envoi de ton coup…
play-forfeits = { $mark } perd par forfait : { $why }.
play-that-one-didnt-count = Celle-là ne comptait pas.
looking-back = Je revois la partie…
play-could-have-won = Coup { $number } : { $name } gagnait en jouant { $better }.
play-could-have-drawn = Coup { $number } : { $name } faisait nul en jouant { $better }.
no-mistake = Personne n'a fait d'erreur.
play-no-one-move-decided = Aucun coup n'a tout décidé.
play-saved-game = Tu as une partie gardée. Tape c ou clique ici pour la reprendre.
play-saved-score = Tape c ou clique ici pour garder le dernier score, { $x }-{ $o }.
play-undo-brings-it-back = Annuler ramène la dernière partie.
play-just-for-fun = Pour le plaisir : celle-ci ne compte pas.
play-how-large = Clique sur une case, ou utilise les flèches et Entrée.
play-how-brief = Tape 1-9, ou clique sur une case.
play-how = Clique sur une case, ou tape son numéro.
play-any-board = Joue dans une grille ouverte : clique, ou tape son numéro.
play-framed-board = Joue dans la grille encadrée.
play-now-a-cell-or-esc = Puis une case, ou Échap.
play-sends-to-a-board = Cette case envoie { $other } dans la { $board }.
play-sends-anywhere = Avec cette case, { $other } joue où il veut.
play-taken = Cette case est prise. Choisis-en une vide.
play-took-over = { $name } prend le relais, alors cette partie ne compte pour personne.
practice-heading = entraînement, dès le coup { $number }

## The menu

menu-new-game = nouveau jeu
menu-invite-a-friend = Inviter un ami
menu-join-a-friend = Rejoindre un ami
menu-about-inviting = Joue avec quelqu'un sur un autre ordinateur. Tu reçois un code à lui donner.
menu-about-joining = Tape le code affiché chez ton ami. C'est lui qui choisit le jeu.
menu-about-the-friend = Choisis un autre jeu, et on demande à { $name }. Pas besoin d'un autre code.
menu-someone-here = Quelqu'un ici
menu-computer-level = Ordi : { $level }
menu-learner-in-a-file = { $name } : { $file }
menu-learner = { $name }, qui apprend
menu-about-a-person = Deux personnes jouent tour à tour sur cet ordinateur.
menu-about-random = Il prend n'importe quelle case, sans réfléchir.
menu-about-easy-lines = Il oublie souvent de bloquer. Bien pour débuter.
menu-about-easy = Il joue comme un débutant. Bien pour commencer.
menu-about-medium-lines = Il bloque toujours, mais ne voit pas les pièges.
menu-about-medium = Il fait attention, mais ne voit pas loin.
menu-about-hard = Il tend des pièges, et n'y tombe que rarement.
menu-about-best = Il fait de son mieux. Au morpion, il ne perd jamais.
menu-about-menace = Il ne sait rien au début, et apprend à chaque partie. Il apprend plus vite s'il commence.
menu-about-prover = Il apprend à chaque partie, jusqu'à prouver qu'il ne peut pas perdre.
menu-about-a-program = Le programme que tu as nommé au départ.
menu-star-for-a-draw = Un nul sans aide vaut une étoile.
menu-star-for-a-win = Une victoire sans aide vaut une étoile.
menu-about-ultimate = Neuf grilles. Ton coup envoie l'autre dans l'une d'elles.
menu-aim-of-ultimate = Aligne trois grilles.
menu-aim-of-majority = Alignes-en trois, ou prends-en le plus.
menu-about-gomoku = Sur une grande grille. Le premier qui aligne cinq pions gagne.
menu-about-terminal = Les couleurs de ton terminal.
menu-about-system = Clair ou sombre, comme ton appareil.
menu-about-dark = Des pions vifs sur un fond sombre.
menu-about-light = Des pions foncés sur un fond blanc. Bien pour un projecteur.
menu-who-plays-name = Qui affronte { $name } ?
menu-who-will-you-play = Avec qui joues-tu ?
menu-which-game = Quel jeu ?
menu-who-is-who = Qui est qui ?
more = Plus...
menu-your-friend = Ton ami
menu-add-a-name = Ton nom
menu-goes-first = commence
menu-first = 1er
menu-swap-x-and-o = Échanger X et O
menu-match = Match
menu-best-of-games = { $games } parties
menu-one-game = 1 partie
menu-look = Thème
theme-terminal = terminal
theme-system = système
theme-dark = sombre
theme-light = clair
menu-click-what-you-want = Clique sur ce que tu veux, ou utilise les flèches et Entrée.
menu-more = Plus
menu-start-leaves = Si tu commences, tu quittes ta partie avec { $name }.
menu-other-players = D'autres joueurs.
menu-other-boards-and-rules = D'autres grilles et d'autres règles.
menu-names = Noms
menu-about-friends-name = Ton ami donne son nom sur son ordinateur.
menu-swap = Échanger
menu-about-swap-with-a-friend = Celui qui invite a les X au début. Ensuite, c'est chacun son tour.
menu-about-names = Choisis un nom pour ce camp, ou tapes-en un nouveau.
menu-about-swap = X commence toujours. Échange pour que l'autre commence.
menu-about-match = Dans un match, on échange X et O à chaque partie, tant que l'un peut rattraper l'autre.
menu-start = Commencer
menu-about-start = Joue au jeu que tu as choisi.
menu-language = Langue
menu-about-language = Change-la avec les flèches gauche et droite.

## Choosing a name

picker-about = Le nom que tu tapes est gardé, pour le choisir la prochaine fois.
picker-who-is-mark = Qui a les { $mark } ?
picker-new-name = Nouveau nom...
picker-put-name-back = Remettre { $name }
picker-no-name = Sans nom
picker-remove = retirer
picker-correct = corriger
picker-correct-it = Corrige-le :
picker-type-a-name = Tape un nom :

## The Games room

pair-brief = { $first } et { $second }
games-remove-it = La retirer ?
games-mid-match = { $game }, { $number } sur { $of }
games-mid-game = { $game }, { move-count }
games-you-invited = Tu as invité
games-you-joined = Tu as rejoint
games-your-games = tes parties
games-about = Ouvre une partie en cours pour la reprendre. Ouvre une partie finie pour voir qui menait, et le coup décisif. Dans les statistiques, clique sur un nom pour voir ses étoiles et ses défis.
games-counting = Je compte…
games-statistics = Statistiques
games-latest-games = Dernières parties
games-unfinished-games = Parties en cours
games-finished-games = Parties finies
games-none-yet = Finis une partie, et tu pourras la revoir ici.

## Someone's page

person-heading = étoiles et défis
person-about = Battre un niveau vaut une étoile. Chaque groupe de ronds est une étape des défis. Tes points montent quand tu résous un défi, et baissent quand tu le rates.
person-stars = Étoiles
person-puzzles = Défis
person-rating = { $rating } points

## The review screen

review-about = Le graphique montre qui menait : X au-dessus de la ligne, O en dessous.
review-the-start = Le début
review-key-move = { $number } : { $judgement }
review-move = Coup { $number } sur { $all }
review-turned = La partie a basculé au coup { $number }.
review-probably-turned = La partie a sans doute basculé au coup { $number }.
review-not-finished = La partie n'a pas été jouée jusqu'au bout.
review-no-one-move = Aucun coup ne semble décisif.
review-key-moves = Coups clés

## Show me

show-title = Une suite possible
show-goes-on = Et la partie continue.

## The Puzzles room

puzzles-about = Résous cinq défis pour finir une étape. Un défi raté revient plus tard. Après les étapes vient un mélange à ton niveau.
puzzles-go-on = Appuie sur Entrée, ou clique sur le bouton au cadre épais.
puzzles-path-of = Parcours : { $name }
puzzles-your-path = Ton parcours
puzzles-previous-game = Aller au jeu précédent
puzzles-solved = Réussi !
puzzles-not-quite = Pas tout à fait
cell-wins-next = va gagner
puzzles-none = Ce jeu n'a pas de défi de cette sorte.
puzzles-none-of-yours = Tes parties n'ont pas de nouveau défi. Joue encore, et reviens.
puzzles-finding = Je cherche un défi…
puzzles-example = Ici, { $mark } joue dans la case marquée.
puzzles-example-cell = La case est { $cell }.
puzzles-first-try = du premier coup
puzzles-with-a-hint = avec un indice
puzzles-you-got-there = tu as trouvé
puzzles-step-finished = Tu as fini cette étape !
puzzles-path-finished = Parcours fini ! Place au mélange, ou à un autre jeu.
puzzles-outgrown = Trop facile ? Tape v pour un jeu plus grand.

## The lab

lab-about = La machine ne sait rien au début, et n'apprend que de la fin de ses parties. Le grand bouton guide la leçon.
lab-click-the-button = Clique sur le grand bouton, ou tape ? pour l'aide.
lab-to-play-it-yourselves = Pour jouer vous-mêmes, cliquez en haut sur l'étape 1 ou 3.
lab-not-class-turn = Ce n'est pas à la classe. Appuie sur le grand bouton.
lab-it-has-already-learned = La machine a déjà appris de cette partie.
lab-nothing-to-undo = La classe n'a pas de coup à annuler.
lab-erase-saved = Effacer tout ce que { $name } a gardé, et les scores ? Tape y pour oui.
lab-erase = Effacer tout ce que { $name } a appris, et les scores ? Tape y pour oui.
lab-reset = Tout effacer
lab-class-turn = À la classe
lab-call-out-a-number = Dites un numéro.
lab-learner-turn = À { $name }
lab-with-one-cell-left = Il ne reste qu'une case, il n'y a rien à choisir.
lab-its-opponents-turn = À son adversaire
lab-the-prover-looks = Le prouveur regarde
lab-prover-to-move = À { $turn }. Chaque case montre ce qu'il a prouvé de ce coup.
lab-refilled = Elle était vide, on y remet { bead-count }.
lab-holds = Elle contient { bead-count }.
lab-own-box = À { $turn }. Cette position a sa propre boîte.
lab-new-box = À { $turn }. Cette boîte n'a jamais servi, il ne peut que deviner.
lab-menace-opens-a-box = MENACE ouvre une boîte
lab-the-prover-picks = Le prouveur choisit
lab-it-picks = Il joue { $place } : { $word }.
share = { $part }/{ $whole }
lab-beads-say =
    { $own ->
        [one] { $own } sur { bead-count } dit "{ $place }".
       *[other] { $own } sur { bead-count } disent "{ $place }".
    }
lab-mirror-image = Un reflet, c'est le même coup.
lab-menace-picks-a-bead = MENACE tire une perle
lab-the-game-is-drawn = Match nul
lab-draw = Match nul ! { $name } peut maintenant en tirer la leçon.
lab-name-has-won = { $name } a gagné
lab-the-class-has-won = La classe a gagné
lab-name-has-lost = { $name } a perdu
lab-wins-by-empty-box = { $winner } gagne ! La boîte était vide, c'est un abandon. { $name } peut en tirer la leçon.
lab-wins = { $winner } gagne ! { $name } peut maintenant en tirer la leçon.
banner-mark-wins = { $winner } GAGNE
lab-nothing-to-learn = Rien à apprendre
lab-proved = Prouvé
banner-proved = NUL!
lab-needs-both-sides = Sa preuve demande les deux camps : tape w.
lab-position = Position { $number } sur { $all }
lab-box = Boîte utilisée { $number } sur { $all }
lab-watch-the-beads-gather = Regarde les perles s'amasser dans cette boîte, et les défaites baisser.
lab-it-loses-on-purpose = Il perd exprès, pour explorer. Regarde tout ce qu'il a prouvé.
lab-training = Entraînement
lab-ready-to-train = Prêt à s'entraîner
lab-about-training = { $name } va jouer { $games } parties, et apprendre de chacune. Personne ne lui dit ce qui est bon.
lab-after-games = Après { game-count }
lab-recent-losses = Parties perdues : { $losses } des { $games } dernières.
lab-share-of-the-beads = { $share } des perles de cette boîte disent "{ $place }". { $lost }
lab-unbeatable = Il a prouvé qu'il ne peut pas perdre.
lab-it-has-no-proof = Pas encore de preuve. Il faut des parties dans les deux camps : tape w, puis encore t.
lab-pace = { $games } parties/seconde
lab-pace-slow = lent
lab-pace-brisk = vif
lab-step-1 = 1 Jouer
lab-step-2 = 2 Entraîner
lab-step-3 = 3 Rejouer
lab-step-4 = 4 L'intérieur
lab-step-5 = 5 Bilan
lab-against-the-class = { $name } contre la classe
lab-against-itself = { $name } contre lui-même
lab-against = { $name } contre { $opponent }
lab-class-games = Parties de la classe
lab-before = Avant
lab-after = Après
lab-class-before = Classe, avant : gagné { $wins }, perdu { $losses }
lab-class-after = Classe, après : gagné { $wins }, perdu { $losses }

## The lab: all the boxes

boxes-heading = étape 4 : dans { $name }
boxes-about = La machine a une boîte pour chaque position. Elle n'apprend que dans celles qu'elle rencontre.
boxes-move = Coup { $number }
boxes-turn =
    { $number ->
        [1] 1er coup : { $boxes }
        [2] 2e coup : { $boxes }
        [3] 3e coup : { $boxes }
       *[4] 4e coup : { $boxes }
    }
boxes-used = Utilisée
boxes-never-used = Jamais servi
boxes-box = Boîte { $number } sur { $all }
boxes-used-times = { $times } fois
boxes-used-before = utilisée
boxes-not-used = jamais
boxes-in-percent = en %
boxes-all = 100
boxes-key-menace = Un nombre : les perles d'un coup. Un point : le reflet d'un autre coup.
boxes-used-by-menace = MENACE a ouvert { $used } de ses { $all } boîtes. Dans les autres, il devine encore.
boxes-key-prover = Un coup : + gagne, = nul, - perd, += ne perd pas, =- ne gagne pas, ? inconnu.
boxes-used-by-prover = Le prouveur a vu { $used } de ces { $all } positions.
boxes-page = Page { $page } sur { $pages }

## The lab: summing up

recap-heading = étape 5 : le bilan
recap-title = Ce que { $name } a appris
recap-losses = Il a perdu { $early } de ses { $games } premières parties, et { $recent } des { $games } dernières.
recap-needs-training = Il manque d'entraînement. Reviens en arrière, et entraîne-le.
recap-favourite = Son premier coup préféré est "{ $place }", avec { $share } des perles.
recap-how-menace-learns = Personne ne lui a dit quels coups sont bons. Ceux qui ont réussi ont reçu des perles, alors il les tire plus souvent.
recap-how-the-prover-learns = Personne ne lui a dit quels coups sont bons. Il est remonté depuis la fin de chaque partie, jusqu'à être sûr.
to-talk-about = Pour en discuter
recap-question-1 = Comprend-il le jeu ?
recap-question-2 = Qu'apprendrait-il si son adversaire ne bloquait jamais ?
recap-question-3 = Quelles autres machines apprennent d'exemples ? Que peuvent-elles rater ?

## Inviting a friend

invite-tell-the-code = Donne ce code à ton ami
invite-how-to-join = Il choisit Nouveau jeu, puis Rejoindre un ami. Ou il tape :
invite-same-code = Le code est le même qu'avant
invite-how-to-come-back = Ton ami reprend cette partie dans Parties. Ou il tape :
invite-heading = inviter un ami · { $game }
invite-about = Ton ami a aussi besoin de tictactoe, sur un ordinateur du même réseau, à la maison ou à l'école. Seul celui qui a le code peut entrer, et personne d'autre ne peut lire votre partie.

## Joining a friend

join-that-is-a-code = C'est bien un code. Appuie sur Entrée !
join-where-the-code-is = Il est sur l'écran de ton ami. Pas besoin des tirets.
join-type-your-friends-code = Tape le code de ton ami
join-your-friends-code = Le code de ton ami
join-join-a-friend = rejoindre un ami
join-about = Ton ami choisit Nouveau jeu puis Inviter un ami, et te lit le code. Les deux ordinateurs doivent être sur le même réseau, à la maison ou à l'école.
join-only-letters = Un code n'a que des chiffres et les lettres de A à Z.

## Leaving a friend

leaving-title = Partir ?
leaving-is-kept = Si tu pars, la partie est gardée. { $name } et toi pourrez la reprendre dans Parties.
leaving-is-kept-brief = Si tu pars, elle est gardée.
leaving-is-lost = Rien n'est gardé : partir l'efface.
leaving-resign = Si tu abandonnes, { $name } gagne.

## The web page

page-empty-cell = { $cell }, vide
page-marked-cell = { $cell }, { $mark }
page-field = Tape ici
page-title-as-a-sentence = { $words }.
page-storage-refused = Ce navigateur ne laisse pas le jeu enregistrer. Tu peux continuer, et Enregistrer, dans Parties, garde tout dans un fichier.
page-storage-full = Le stockage de ce navigateur est plein. Tu peux continuer, et Enregistrer, dans Parties, garde tout dans un fichier.
page-window-refused = Autorise cette page à ouvrir une autre fenêtre, puis imprime de nouveau.
page-not-a-backup = { $file } n'a pas été fait par Enregistrer, ou il est abîmé. Rien n'a changé.
page-bad-backup = Impossible d'ouvrir { $file } : { $trouble }. Rien n'a changé.
page-opened =
    { $games ->
        [0] { $file } est ouvert. Tout ce qu'il contient est ici.
       *[other] { $file } est ouvert. Nouvelles parties finies : { $games }.
    }
page-address-unknown = Cette page ne connaît pas “{ $part }” dans son adresse.
page-address-wrong = Dans l'adresse, “{ $part }” est ignoré : { $why }.
page-address-player = un joueur est human, human:NOM, random, easy, medium, hard, best, menace ou prover
page-address-number = il faut un nombre entier
page-address-games = il faut un nombre de parties, à partir de 1
page-address-theme = les thèmes sont system, dark et light
page-address-language = cette langue n'existe pas ici
page-address-kit = il faut quelques coups qui laissent un choix à la machine, comme a1+b1+a2+a3

## Buttons

button-new-game = Nouveau jeu
button-undo = Annuler
button-restart = Relancer
button-close = Fermer
button-try-again = Réessayer
button-review = Revoir
button-tip = Conseil
button-back = Retour
button-why = Pourquoi ?
button-next-match = Partie suivante : autre match
button-next-game-of = Partie suivante, à { $name }
button-next-game-of-computer = Partie suivante, à l'ordi
button-next-game = Partie suivante
button-try = Essayer
button-try-level = Essayer { $level }
button-try-it = Essayer
button-start = Commencer
button-ok = OK
button-cancel = Annuler
button-yes = Oui
button-keep = Garder
button-continue = Jouer
button-remove = Retirer
button-pause = Pause
button-watch = Regarder
button-try-again-here = Rejouer d'ici
button-key-move = Coup clé
button-show-me = Montre-moi
button-hint = Indice
button-the-move = Le coup
button-skip = Passer
button-next-step = Autre étape
button-next-puzzle = Autre défi
button-no-keep-it = Non, garder
button-stop = Arrêter
button-train-it = Entraîner
button-play-it-again = Rejouer
button-press-1-9-or-click = Tape 1-9, ou clique
button-make-the-move = Jouer le coup
button-pick-a-bead = Tirer une perle
button-pick-a-move = Choisir un coup
button-let-it-learn = Le laisser apprendre
button-next-box = Boîte suivante
button-next-position = Position suivante
button-on-to-the-training = À l'entraînement
button-look-inside = Voir l'intérieur
button-sum-up = Qu'a-t-il appris ?
button-join = Rejoindre
button-keep-playing = Continuer
button-leave = Partir
button-leave-for-now = Finir plus tard
button-resign = Abandonner
button-change = Changer
button-step = Un pas
button-finish = Finir
button-save-to-a-file = Enregistrer
button-open-a-file = Ouvrir un fichier

## The footer: a word or two after each key

hint-play = jouer
hint-type-a-move = taper un coup
hint-cancel = annuler
hint-new-game = nouveau
hint-quit = fin
hint-continue = reprendre
hint-new = nouveau
hint-undo = annuler
hint-redo = refaire
hint-tip = conseil
hint-swap-sides = échanger
hint-puzzles = défis
hint-games = parties
hint-lab = labo
hint-help = aide
hint-back = retour
hint-yes = oui
hint-again = encore
hint-restart = relancer
hint-same-sides-again = mêmes camps
hint-hide-analysis = cacher l'analyse
hint-analysis = analyse
hint-why = pourquoi ?
hint-next = suite
hint-next-game = partie suivante
hint-choose = choisir
hint-next-list = autre liste
hint-ok = OK
hint-correct = corriger
hint-remove = retirer
hint-pick = prendre
hint-keep = garder
hint-review = revoir
hint-scroll = défiler
hint-statistics = statistiques
hint-stats = stats
hint-list = liste
hint-step = un pas
hint-try-again = réessayer
hint-key-move = coup clé
hint-watch = regarder
hint-first = premier
hint-last = dernier
hint-all-games = les parties
hint-skip = passer
hint-next-step = autre étape
hint-who = qui
hint-hint = indice
hint-show-me = montre-moi
hint-people = joueurs
hint-next-name = autre nom
hint-train = entraîner
hint-faster = plus vite
hint-slower = moins vite
hint-opponent = adversaire
hint-all-boxes = boîtes
hint-game-tree = arbre
hint-reset = effacer
hint-no = non
hint-next-move = coup suivant
hint-open = ouvrir
hint-alpha-beta = alpha-bêta
hint-minimax = minimax
hint-from-here = d'ici
hint-small-tree = petit arbre
hint-empty-board = grille vide
hint-finish = finir
hint-walk = explorer
hint-rub-out = effacer
hint-join = rejoindre
hint-leave = partir
hint-resign = abandon
hint-print = imprimer
hint-print-kit = imprimer le kit

## The help: what each key does

help-puzzles = Défis
help-games = Parties : les revoir, victoires et séries
help-lab = Labo : regarder une machine apprendre
help-help = Montrer ou cacher l'aide
help-go-back = Revenir
help-quit = Quitter
help-suspend = Mettre en pause, et aller au shell
help-draw-the-screen-again = Redessiner l'écran
help-numbers = Jouer dans la case de ce numéro
help-move-the-cursor = Déplacer le curseur
help-type-a-move = Taper un coup, comme b2
help-play-the-move-that-is-typed = Jouer le coup tapé
help-continue = Reprendre la dernière partie gardée
help-put-the-move-back = Refaire le coup
help-swap-sides = Échanger les camps et recommencer
help-enter-in-practice = Jouer là ; à la fin, réessayer
help-restart-practice = Réessayer, du même endroit
help-new-game = Nouveau jeu : ordi, noms, langue
help-take-back-a-move = Annuler un coup
help-get-a-tip = Un conseil ; encore, pour voir la suite
help-restart = Recommencer, avec les mêmes camps
help-analysis = Montrer ce que vaut chaque case
help-why = Montrer le coup décisif
help-enter = Jouer là ; à la fin, la partie suivante
help-take-the-harder-game = Accepter le jeu plus difficile
help-change = Passer au jeu que propose ton ami
help-print-the-kit = Imprimer un kit pour de vraies boîtes
help-print-the-worksheet = Imprimer cet arbre comme exercice
help-save-to-a-file = Garder parties et étoiles dans un fichier
help-open-a-file = Ajouter le contenu d'un tel fichier
help-menu-arrows = Choisir ; gauche et droite changent de liste
help-next-list = Aller à la liste suivante
help-menu-enter = Commencer, ou ouvrir une ligne
help-keep-the-name = Garder le nom
help-choose = Choisir
help-correct-this-name = Corriger ce nom
help-remove-this-name = Retirer ce nom de la liste
help-pick-this-one = Prendre celui-ci
help-remove-the-game = Retirer la partie
help-keep-it = La garder
help-continue-the-game-or-review = Reprendre la partie, ou la revoir
help-remove-an-unfinished-game = Retirer une partie en cours
help-games-arrows = Choisir une partie, ou faire défiler
help-go-to-the-newest = Aller à la partie la plus récente
help-go-to-the-oldest = Aller à la plus ancienne
help-go-to-the-statistics = Aller aux statistiques, ou revenir
help-people = Voir les étoiles et défis de chaque nom
help-person-arrows = Défiler ; gauche et droite changent de nom
help-next-name = Aller au nom suivant
help-review-arrows = Gauche et droite : un coup ; haut et bas : les coups clés
help-practise = Rejouer d'ici, contre l'ordi
help-show-the-better-move = Montrer la suite du meilleur coup
help-next-key-move = Aller au coup clé suivant
help-watch-the-game-or-pause = Regarder la partie, ou faire une pause
help-go-to-the-start = Aller au début
help-go-to-the-end = Aller à la fin
help-try-this-puzzle-again = Réessayer ce défi
help-skip-this-puzzle = Passer ce défi
help-go-to-the-next-step = Aller à l'étape suivante
help-go-to-the-next-game = Aller au jeu suivant
help-next-person = Aller au parcours de quelqu'un d'autre
help-hint = Un indice ; puis le coup ; puis la solution
help-enter-in-puzzles = Jouer là, ou le bouton au cadre épais
help-press-the-button = Appuyer sur le grand bouton
help-class-move = Jouer le coup de la classe
help-class-undo = Annuler le coup de la classe
help-start-another-game = Commencer une autre partie
help-lab-arrows = Après une partie, ouvrir ses boîtes
help-lesson-step = Aller à l'étape suivante de la leçon
help-train = Entraîner pendant 1000 parties
help-faster = Voir l'entraînement ; puis accélérer
help-slower = Ralentir
help-advance = Avancer d'un seul pas
help-trainer = Changer son adversaire d'entraînement
help-seating = Lui donner les X, les O, ou les deux
help-look-through-all-the-boxes = Regarder toutes les boîtes
help-sum-up = Faire le bilan de ce qu'il a appris
help-game-tree = L'arbre : comment pense un ordinateur
help-reset = Lui faire tout oublier
help-choose-a-box = Choisir une boîte
help-next-boxes = Voir les boîtes de son coup suivant
help-open-the-box-or-close = Ouvrir la boîte, ou la fermer
help-take-one-step-of-the-search = Faire un pas de la recherche
help-take-a-step-back = Reculer d'un pas
help-run-the-search-to-its-end = Mener la recherche jusqu'au bout
help-switch-cuts = Mettre ou ôter les coupes d'alpha-bêta
help-walk-about-the-tree = Se promener dans l'arbre
help-go-down-by-that-move = Descendre par ce coup
help-start-a-new-search = Chercher depuis la grille choisie
help-start-elsewhere = Partir de la grille vide, ou du petit arbre
help-rub-out = Effacer la dernière lettre
help-join-the-game = Rejoindre la partie
help-how-to-play = Comment jouer

## Line mode

wins = { $mark } gagne !
draw = Match nul !
word-off = impossible avec un ami, comme conseil et recommencer
word-change = proposer un autre jeu, comme : changer ultimate
word-resign = renoncer à cette partie
line-which-game = Nomme aussi le jeu, comme : changer ultimate, ou changer 7x6k4.
line-leave-or-resign = Tape partir pour finir plus tard, abandonner pour renoncer, ou rester :
line-kept = La partie est gardée. Pour la reprendre, lance avec --resume.
line-not-kept = L'enregistrement est coupé, donc la partie n'est pas gardée.
line-leave-is-lost = L'enregistrement est coupé, donc partir efface la partie. Tape partir, abandonner ou rester :
line-nothing-to-agree-to = On ne te demande rien pour l'instant.
line-yes-or-no = Tape oui ou non :
line-yes-or-move = Tape oui, ou joue ton coup.
friend-looking = On cherche ton ami…
line-invitation = Demande à ton ami de taper ceci sur son ordinateur :
line-invitation-again = Demande à ton ami de reprendre aussi cette partie, ou de taper ceci :
friend-waiting = On attend ton ami…
line-you-are = Tu es { $own }.
friend-what-is-off = Ni retour, ni relance, ni conseil, ni analyse avant la fin.
line-goodbye = Au revoir !
line-reconnected-your-move = De nouveau connecté. À toi.
line-reconnected = De nouveau connecté.
friend-waiting-for = On attend { $name }…
word-undo = reprendre un coup
word-redo = remettre le coup
word-tip = recevoir un bon coup, et sa raison
word-restart = reprendre cette partie au début
word-board = entendre où sont les pions
word-moves = entendre où tu peux jouer
line-welcome = Bienvenue au morpion !
line-sides = { $x } joue contre { $o }. X commence.
line-type = Tape { $ways } ; ou "aide".
line-unfinished-game = Tu as une partie en cours : { $title }. Pour la reprendre, lance avec --resume.
line-earlier-games =
    { $more ->
        [one] replay --list la montre, avec { $more } plus ancienne.
       *[other] replay --list la montre, avec { $more } plus anciennes.
    }
forfeits = { $who } perd par forfait. { $why }
line-plays = { $who } joue { $cell }.
line-new-game = Nouvelle partie.
line-start-with-flags = Lance avec { $flags }.
good-try = Bien essayé, { $name } !
line-congratulations-name = Félicitations, { $name } !
line-well-played-both-of-you = Bien joué, tous les deux.
line-score =
    { $draws ->
        [one] Score. { $x } : { $x_wins }, { $o } : { $o_wins }, { $draws } nul.
       *[other] Score. { $x } : { $x_wins }, { $o } : { $o_wins }, { $draws } nuls.
    }
name-and-mark = { $name } ({ $mark })
word-help = montrer ceci
word-quit = arrêter de jouer
line-too-long = Cette ligne est trop longue : la limite est de { $bytes } octets.
line-not-utf8 = Ce n'est pas un coup : certaines lettres sont illisibles ; enregistre en UTF-8.
line-to-move = Pour jouer, tape { $ways }.
line-choose-number = { $who }, choisis une case (1-9) :
line-choose-in-board = { $who }, choisis une case dans la { $board } ({ $first }-{ $last }) :
line-choose-cell = { $who }, choisis une case (a1-{ $last }) :
word-hint = savoir quelles cases regarder, puis le coup
word-show = voir une solution entière
word-restart-puzzle = reprendre ce défi au début
word-skip = aller à un autre défi
line-welcome-to-the-puzzles = Bienvenue aux défis !
line-puzzle = Défi { $number } sur { $puzzles }.
line-you-solved =
    { $solved ->
        [one] Tu as résolu { $solved } défi. Au revoir !
       *[other] Tu as résolu { $solved } défis. Au revoir !
    }
line-step = { $game } : { $step }
line-example = Dans cet exemple, { $mark } joue sur le !.
line-not-quite = Pas tout à fait. { $remark } Réessaie, ou tape "montrer" ou "passer".
line-solved = Réussi ! { $remark }
puzzle-comes-back = Celui-ci reviendra plus tard.
line-step-count = { $step } : { $solved } sur { $all }.
line-outgrown = Pour des défis plus durs, lance avec --variant gomoku, 7x6k4 ou ultimate.
to-move = À { $mark } de jouer.
line-boards-won-by-mark = Grilles gagnées par { $mark } : { $boards }.

## What analyze, replay, stats and train print

report-key-with-unmarked = C'est prouvé : G gagne, P perd et = fait nul ; ? n'est pas prouvé. { $rest }
report-key = C'est prouvé : G gagne, P perd et = fait nul. Un point n'est pas prouvé, et ? est sans doute le meilleur.
report-and-more = et { $more } de plus
report-best-cells = Le mieux : { $cells }.
report-chances = Chances estimées de { $turn }, un nul valant une demi-victoire : { $chances }.
report-winning-line = Une façon de gagner, avec les réponses : { $moves }
report-expected-line = La partie pourrait continuer : { $moves }
report-can-win = À { $turn }, qui peut forcer la victoire.
report-is-a-draw = À { $turn }. En jouant au mieux, c'est match nul.
report-is-lost = À { $turn }, mais { $other } peut forcer la victoire.
report-not-proved = À { $turn }. On n'a pas prouvé qui gagne.
report-game-title = { $x } (X) contre { $o } (O), { $variant }, { $date }
report-move = { $number }. { $mark } joue { $cell }.
report-the-game-was-forfeited = La partie a été perdue par forfait : { $why }.
report-not-finished = La partie n'a pas été finie.
report-key-move = Coup { $number }, { $judgement } : { $account }
report-unfinished-match = { $x } (X) contre { $o } (O), { $game }, partie { $number } sur { $of }, après { move-count }
report-unfinished = { $x } (X) contre { $o } (O), { $game }, après { move-count }
report-you-invited = { $title } ; tu as invité
report-you-joined = { $title } ; tu as rejoint
report-unfinished-games = Parties en cours, pour --resume --game N :
report-finished-games = Parties finies, pour replay --game N :
report-trained-alone = { $name } a joué { game-count } contre lui-même, du côté de X : { $tally }.
report-trained = { $name } a joué { game-count } contre { $opponent } : { $tally }.
report-recent = Sur les { $games } dernières : { $tally }.
report-proved-in-game = À la partie { $game }, il a prouvé qu'il ne peut pas perdre. Jusque-là il perdait exprès, pour explorer.
report-it-had-already-proved = Il avait déjà prouvé qu'il ne peut pas perdre.
report-remembered = Il a appris de { game-count }, et s'en souvient dans { $path }.
report-wins = { $mark } gagne.

## The kit

kit-title = Une machine de { matchbox-count }
kit-put-back = Remets la perle, avec { bead-count } de plus de cette couleur
kit-matchboxes-that-learn = Des boîtes d'allumettes qui apprennent
kit-lesson = Dès 8 ans. Durée : 45 minutes, et 30 de préparation. But : voir qu'une machine peut apprendre rien qu'en gagnant et en perdant.
kit-every-game-starts-here = Chaque partie commence ici
kit-sides = Ces boîtes jouent au morpion avec les { $mark }, et la classe a les { $other }.
kit-opening = Chaque partie part de la grille de droite, et c'est à { $mark }.
kit-before-the-lesson = Avant la leçon
kit-cut-out-the-labels = Découpe les étiquettes, et colles-en une sur chaque boîte.
kit-fill-each-box-with-the-colours = Remplis chaque boîte avec les couleurs de son étiquette. Elle dit combien de chaque.
kit-share-the-boxes-out = Distribue les boîtes, ou range-les dans l'ordre. Dessine une grande grille que tous voient.
kit-its-turn = Quand c'est à la machine
kit-find-the-box = Trouve la boîte.
kit-its-label-shows-the-position = Son étiquette montre la position, peut-être tournée ou en miroir. Pour aller vite, regarde le nombre de pions, puis le centre, puis les coins.
kit-pick-a-bead = Tire une perle.
kit-shake-the-box = Secoue la boîte, et prends une perle sans regarder. Pose-la sur la boîte.
kit-make-the-move = Joue le coup.
kit-read-the-colour = L'étiquette montre la case de cette couleur. Tourne-la ou retourne-la de même, et marque cette case sur la grande grille.
kit-blank-cells = Une case sans couleur est le reflet d'une case colorée, et n'a pas de perles. La dernière case vide n'a pas de boîte. Si une boîte est vide, remplis-la comme le dit son étiquette.
kit-when-the-game-is-over = Quand la partie est finie
kit-rewards = Fais ceci pour chaque boîte qui a une perle dessus, puis note le résultat.
kit-the-machine-won = La machine a gagné
kit-the-game-was-drawn = Match nul
kit-the-machine-lost = La machine a perdu
kit-take-the-bead-away = Enlève la perle
kit-open-the-first-box = Ouvre la première boîte toutes les dix parties. Quelles couleurs restent ? Qui lui a dit quels coups sont bons ? Trouves-tu une partie qu'elle perd encore ?
kit-what-to-buy = À acheter
kit-shopping = { matchbox-count }, ou des gobelets ou des enveloppes ; de la colle ; et ces perles.
kit-colour = Couleur
kit-in-the-boxes = Dans les boîtes
kit-spare = En réserve
kit-to-buy = À acheter
kit-all = Total
kit-substitutes = Si tu n'en trouves pas
kit-any-colours-will-do = Toutes les couleurs conviennent, et aussi des bonbons, des boutons ou des bouts de papier. Ils doivent tous être pareils au toucher. La réserve sert aux récompenses.
kit-of-each = { $beads } de chaque
kit-marks =
    { $marks ->
        [one] { $marks } pion
       *[other] { $marks } pions
    }
kit-centre = Centre : { $mark }
kit-corners = Coins :
kit-corner-marks = { $x } X, { $o } O
kit-tally-sheet = Feuille de résultats
kit-tally-key = Écris G si la machine a gagné, N en cas de match nul, et P si elle a perdu.
kit-games = Parties
kit-won = Gagné
kit-drawn = Nul
kit-lost = Perdu
kit-is-it-learning = Apprend-elle ?
kit-shade-a-square = Colorie une case pour chaque partie que la machine a perdue.
kit-written =
    { $boxes ->
        [one] { $file } est écrit : un kit de { $boxes } boîte qui joue les { $seat }. Ouvre-le dans un navigateur, et imprime-le à 100 %.
       *[other] { $file } est écrit : un kit de { $boxes } boîtes qui joue les { $seat }. Ouvre-le dans un navigateur, et imprime-le à 100 %.
    }
kit-bead-colour =
    { $place ->
        [1] blanc
        [2] lilas
        [3] argent
        [4] noir
        [5] or
        [6] vert
        [7] orange
        [8] rouge
       *[9] rose
    }
kit-idea = Rien en elles ne sait jouer. Chaque boîte est une position, et chaque couleur de perle un coup. Donald Michie a construit la première machine de ce genre, et l'a appelée MENACE.

## The worksheet

worksheet-lesson = Dès 11 ans. Durée : 15 minutes. But : choisir un coup comme un ordinateur, en essayant toutes les suites possibles.
worksheet-name = Nom :
worksheet-task = Travaille de bas en haut. Dans chaque blanc, écris "gain X", "nul" ou "gain O" : le meilleur résultat que peut obtenir de là celui qui joue.
worksheet-from = Depuis { $number }, { $mark } peut jouer :
worksheet-the-start = Le départ :
worksheet-title = L'arbre du jeu
worksheet-counts = Positions vues : { $all } avec minimax, et { $with_cuts } avec alpha-bêta.
worksheet-only-the-top = Seules les { $printed } du haut sont imprimées, et les plus basses ont leur résultat.
worksheet-question-1 = Quel coup jouerais-tu au départ, et pourquoi ?
worksheet-question-2 = Quelles grilles pouvais-tu sauter sans changer la réponse ?
worksheet-answers = Réponses
