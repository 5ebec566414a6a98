### German. A model translated it, and no native speaker has checked it yet.
### en/tictactoe.ftl has the notes on the messages.

language = de
language-name = Deutsch

## Words for cells and numbers

place =
    { $place ->
        [1] oben links
        [2] oben Mitte
        [3] oben rechts
        [4] links
       *[5] Mitte
        [6] rechts
        [7] unten links
        [8] unten Mitte
        [9] unten rechts
    }
place-first = { place }
small-board =
    { $place ->
        [1] Brett oben links
        [2] Brett oben
        [3] Brett oben rechts
        [4] Brett links
       *[5] Mittelbrett
        [6] Brett rechts
        [7] Brett unten links
        [8] Brett unten
        [9] Brett unten rechts
    }
number =
    { $number ->
        [1] eins
        [2] zwei
        [3] drei
        [4] vier
        [5] fünf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn
       *[other] { $number }
    }
number-first =
    { $number ->
        [3] Drei
        [4] Vier
        [5] Fünf
        [6] Sechs
        [7] Sieben
        [8] Acht
        [9] Neun
        [10] Zehn
        [11] Elf
        [12] Zwölf
        [13] Dreizehn
        [14] Vierzehn
        [15] Fünfzehn
       *[other] { $number }
    }
number-plural = { number }
the-move = Das
bead-count =
    { $beads ->
        [one] { $beads } Perle
       *[other] { $beads } Perlen
    }
game-count =
    { $games ->
        [one] { $games } Spiel
       *[other] { $games } Spiele
    }
move-count =
    { $moves ->
        [one] { $moves } Zug
       *[other] { $moves } Züge
    }
matchbox-count =
    { $matchboxes ->
        [one] { $matchboxes } Streichholzschachtel
       *[other] { $matchboxes } Streichholzschachteln
    }

## Lists, and numbers in figures

and-then = { $first } { $second }
list = { $first }, { $second }
thousands = { $thousands }.{ $rest }

## Moves

either = { $first } oder { $second }
move-game-over = Das Spiel ist zu Ende.
move-off-board = Dieses Feld ist nicht auf dem Brett.
move-taken = Dieses Feld ist besetzt.
move-closed-board = Dieses kleine Brett ist schon fertig.
move-wrong-board = Der letzte Zug schickt dich in ein anderes Brett.
ways-to-move-small = eine Zahl wie 5, ein Feld wie b2 oder Wörter wie "oben rechts"
ways-to-move-ultimate = eine Zahl wie 5 oder Wörter wie "oben rechts" (bei freier Wahl erst das Brett, dann Enter, dann das Feld) oder ein Feld wie c2
ways-to-move-large = ein Feld wie c2 oder seine Zeile und Spalte wie 2,3
typed-out-of-range = Kein Feld hat diese Zahl; sie gehen von 1 bis 9.
typed-off-board = Das ist nicht auf dem Brett; die Spalten gehen von a bis { $letter } (1 bis { $columns }) und die Zeilen von 1 bis { $rows }.
typed-unknown = Das ist kein Zug; tippe { $ways }.
typed-misspelt = Das ist kein Zug; meinst du "{ $meant }"?
typed-disagree = Diese Wörter passen nicht zusammen; nenne nur einen Platz, etwa "oben links" oder "unten".
typed-which-corner = Welche Ecke? Sag oben links, oben rechts, unten links oder unten rechts.
typed-which-edge = Welche Seite? Sag oben, unten, links oder rechts.
typed-which-cell = Welches Feld? Nenne Zeile und Spalte, etwa "Zeile 1 Spalte 3".
typed-several = Das ist mehr als ein Zug; tippe nur einen pro Zeile.

## Words that can be typed

words-top = oben, obere, oberes, oberen, nord
words-bottom = unten, untere, unteres, unteren, süd
words-left = links, linke, linkes, linken
words-right = rechts, rechte, rechtes, rechten, ost
words-middle = mitte, mittig, mittlere, mittleres, mittleren, zentrum
words-corner = ecke
words-edge = seite, rand
words-row = zeile, reihe
words-column = spalte
words-that-add-nothing = der, die, das, den, in, im, auf, an, am, feld, kästchen, nummer, bitte
words-number =
    { $number ->
       *[0] null
        [1] eins, erste
        [2] zwei, zweite
        [3] drei, dritte
        [4] vier
        [5] fünf, fuenf
        [6] sechs
        [7] sieben
        [8] acht
        [9] neun
        [10] zehn
        [11] elf
        [12] zwölf, zwoelf
        [13] dreizehn
        [14] vierzehn
        [15] fünfzehn, fuenfzehn
    }
keyword-undo = zurück, zurueck, rückgängig
keyword-redo = vor, wiederholen
keyword-tip = tipp, hinweis
keyword-hint = hinweis, tipp
keyword-restart = neustart
keyword-show = zeigen, lösung
keyword-skip = weiter, überspringen
keyword-board = brett
keyword-moves = züge, zuege
keyword-help = hilfe
keyword-quit = ende, beenden
keyword-change = wechseln
keyword-resign = aufgeben
keyword-yes = ja
keyword-leave = gehen
keyword-stay = bleiben, nein

## A game by ear

said-move = { $mark } spielt { $cell }.
said-move-in-board = { $mark } spielt { $cell } im { $board }.
said-takes-board = { $mark } spielt { $cell } und holt das { $board }.
said-fills-board = { $mark } spielt { $cell } und füllt das { $board }.
said-cell-in-board = { $cell } im { $board }
said-name-means = { $name } ist { $cell }.
said-undo = { $mark } nimmt { $cell } zurück.
said-line = { $mark } hat eine Reihe: { $cells }.
said-winning-boards = { $mark } hat diese Bretter: { $boards }.
said-turn-in-board = { $mark } ist dran, im { $board }.
said-turn-anywhere = { $mark } ist dran, mit freier Wahl.
said-empty = Das Brett ist leer.
said-marks = { $mark } hat { $cells }.
said-board-open = Im { $board }: { $marks }
said-board-won = Im { $board }, das { $mark } gehört: { $marks }
said-board-full = Im { $board }, das voll ist: { $marks }
said-last-move = Zuletzt hat { $mark } { $cell } gespielt.
said-free = Du kannst spielen: { $cells }.
said-free-in-board = Im { $board } kannst du spielen: { $cells }.
said-free-boards = Du kannst jedes freie Feld in diesen Brettern spielen: { $boards }.
said-all-free = Du kannst jedes Feld von a1 bis { $last } spielen.
said-most-free = Du kannst jedes Feld von a1 bis { $last } spielen, außer { $taken }.
said-example = Ein Beispiel. { $marks } { $mark } sollte { $cell } spielen.
said-value = Zug { $cell }: { $verdict }.

## The games

game-ultimate = Ultimate
game-majority = Ultimate, Mehrheit
game-classic = Tic-Tac-Toe
game-gomoku = Fünf gewinnt
game-lines-sized = { $length } gewinnt, { $size }
game-misere = Drei verliert
game-misere-sized = { $length } verliert, { $size }
game-tag =
    { $variant ->
        [classic] normal
        [misere] Misère
        [gomoku] Gomoku
        [ultimate] Ultimate
        [ultimate-majority] Ultimate-Mehrheit
       *[other] { $variant }
    }
aim-gomoku = Gomoku: fünf in einer Reihe
aim-lines = { $length } in einer Reihe
aim-misere = Misère: { $length } in Reihe verliert
aim-ultimate = Ultimate: drei Bretter in Reihe
aim-majority = Ultimate: Reihe oder Mehrheit
rules-sending = Das Feld, das du in einem kleinen Brett wählst, schickt den anderen in das Brett an dieser Stelle; ist es gewonnen oder voll, hat er freie Wahl. Drei in einer Reihe gewinnen ein kleines Brett, und drei Bretter in einer Reihe gewinnen das Spiel.
rules-take-turns = Setzt abwechselnd auf ein freies Feld.
rules-lines-small = Wer zuerst drei in einer Reihe hat, gewinnt: quer, längs oder von Ecke zu Ecke.
rules-lines = Wer zuerst { $length } in einer Reihe hat, gewinnt: quer, längs oder schräg.
rules-misere-small = Wer drei in einer Reihe hat, quer, längs oder von Ecke zu Ecke, verliert!
rules-misere = Wer { $length } in einer Reihe hat, quer, längs oder schräg, verliert!
rules-ultimate = Schafft das niemand, ist es unentschieden.
rules-majority = Schafft das niemand, gewinnt, wer mehr Bretter hat.

## Players

level-random = Zufall
level-easy = leicht
level-medium = mittel
level-hard = schwer
level-best = Profi
level-best-timed = Profi:{ $time }
name-menace = MENACE
name-prover = Beweiser
name-a = Spieler A
name-b = Spieler B
name-computer = Computer ({ $level })
name-second = { $name } 2
name-you = Du
name-took-over = { $name } (eingesprungen)

## A match, its stars, and refusals

match-game = Spiel { $number } von { $of }
match-sides-swap = Spiel { $number } von { $of }. Seitenwechsel: { $name } ist X und beginnt.
match-first-game = Spiel { $number } von { $of }. { $name } ist X und beginnt.
match-won = { $name } gewinnt die Serie { $wins }:{ $losses }!
match-tied = Die Serie endet { $wins }:{ $losses } unentschieden.
star = { $stars } Ein Stern auf Stufe { $level }!
offer-level = Drei Siege in Folge! Bereit für { $level }?
offer-game-after-draws = Du hältst dem Profi stand! Bereit für { $game }?
offer-game = Du hast den Profi besiegt! Bereit für { $game }?
resume-none = Es gibt kein gespeichertes Spiel, also ist dies ein neues.
resume-variant-kept = Das gespeicherte Spiel ist { $game }, darum gilt --variant nicht.
resume-match-lengthened = Die gespeicherte Serie hatte schon { game-count }, darum geht sie über { $length }.
refused-program-not-named = Das gespeicherte Spiel ist gegen das Programm { $program }; nenne es mit -x oder -o noch einmal, um es zu starten.
refused-not-your-turn = Warte, bis { $name } zieht.
refused-no-undo = Es gibt keinen Zug zum Zurücknehmen.
refused-no-redo = Es gibt keinen Zug zum Wiederholen.
refused-undo-against-bot = Gegen dieses Programm gibt es kein Zurück: Es kann das nicht.
refused-no-saved-game = Es gibt kein anderes Spiel zum Fortsetzen.
refused-until-the-end = Mit einem Freund geht das erst nach dem Spiel.
refused-with-a-friend = Deine anderen Spiele warten, bis du hier fertig bist.
refused-on-its-way = Dein Zug ist noch unterwegs.
refused-friend-is-away = Du kannst aufgeben, wenn { $name } zurück ist.
friend-has-left = { $name } hat das Spiel verlassen.
mismatch-learner = { $name } spielt nur { $game }.
mismatch-st3p = Das st3p-Protokoll kennt weder Misère noch Ultimate; das CodinGame-Protokoll kennt alle Varianten.

## Values, reasons and tips

verdict-win-in = Sieg in { $moves }
verdict-win-in-brief = Sieg { $moves }
verdict-win-in-tiny = S{ $moves }
verdict-win = Sieg
verdict-win-brief = Sieg
verdict-win-tiny = S
verdict-draw = Remis
verdict-draw-brief = Remis
verdict-draw-tiny = =
verdict-loss-in = verliert in { $moves }
verdict-loss-in-brief = verliert { $moves }
verdict-loss-in-tiny = V{ $moves }
verdict-loss = verliert
verdict-loss-brief = verliert
verdict-loss-tiny = V
chance = { $cell } { $percent } %
every-move-wins = Jeder Zug gewinnt.
every-move-draws = Jeder Zug bringt ein Unentschieden.
every-move-loses = Jeder Zug verliert.
other-moves-win = { $moves } andere Züge gewinnen.
other-moves-draw = { $moves } andere Züge bringen ein Unentschieden.
other-moves-lose = { $moves } andere Züge verlieren.
mistake-win-to-loss-only = { $mark } hat in Zug { $number } verloren: Nur { $better } hätte gewonnen.
mistake-win-to-loss = { $mark } hat in Zug { $number } verloren: { $better } hätte gewonnen.
mistake-win-to-draw-only = { $mark } hat in Zug { $number } den Sieg verpasst: Nur { $better } hätte gewonnen.
mistake-win-to-draw = { $mark } hat in Zug { $number } den Sieg verpasst: { $better } hätte gewonnen.
mistake-draw-to-loss-only = { $mark } hat in Zug { $number } verloren: Nur { $better } hätte das Unentschieden gehalten.
mistake-draw-to-loss = { $mark } hat in Zug { $number } verloren: { $better } hätte das Unentschieden gehalten.
reason-wins = { the-move } gewinnt das Spiel.
reason-blocks-one-of-two = { the-move } blockt eine Reihe, aber { $other } hat noch eine.
reason-blocks-line = { the-move } blockt die Reihe von { $other }.
reason-blocks-four = { the-move } stoppt { $four } in einer Reihe von { $other }.
reason-forks = { the-move } droht zweimal zugleich: eine Zwickmühle.
reason-open-four = { the-move } macht { $four } in einer Reihe, mit zwei Wegen zum Sieg.
reason-four-and-three = { the-move } macht { $four } in einer Reihe, und dazu { $three } in einer offenen.
reason-stops-open-three = { the-move } stoppt { $three } in einer offenen Reihe von { $other }.
reason-stops-fork = { the-move } verhindert eine Zwickmühle von { $other }.
reason-makes-four = { the-move } macht { $four } in einer Reihe, und { $other } muss blocken.
reason-two-open-threes = { the-move } macht zwei offene Reihen mit je { $threes }.
reason-makes-open-three = { the-move } macht { $three } in einer offenen Reihe.
reason-denies-two-threats = { the-move } nimmt das Feld, auf dem { $other } zweimal drohen könnte.
reason-denies-open-three = { the-move } lässt { $other } dort keine { $three } in offener Reihe.
reason-prepares = { the-move } bereitet eine Drohung vor: { $cell }.
reason-builds = { the-move } baut eine Reihe von { $mark } aus.
reason-obstructs = { the-move } stört eine Reihe von { $other }.
reason-spoils-nothing = { the-move } macht kein weiteres Feld für { $mark } gefährlich.
reason-traps = { the-move } schickt { $other } ins { $board }, wo jeder Zug { $mark } gewinnen lässt.
reason-traps-anywhere = { the-move } lässt { $other } nur Züge, nach denen { $mark } gewinnt.
reason-sends-to-lose = { the-move } schickt { $other } ins { $board }, wo jeder Zug verliert.
reason-forces-gift = { the-move } schickt { $other } ins { $board }, wo jeder Zug { $mark } ein Brett oder freie Wahl schenkt.
reason-takes-board = { the-move } holt das { $board }.
reason-saves-board = { the-move } rettet das { $board } vor { $other }.
reason-threatens-board = { the-move } macht zwei in einer Reihe im { $board }.
reason-sends-harmlessly = { the-move } schickt { $other } ins { $board }, das { $other } noch nicht holen kann.
tip-guess = Tipp: Am besten ist wohl { $cell }.
tip = Tipp: { $cell }.
tip-wins = Damit gewinnst du!
tip-forks = Du drohst zweimal zugleich: eine Zwickmühle!
tip-open-four = Das macht { $four } in einer Reihe, mit zwei Wegen zum Sieg!
tip-forces-fork = { $other } muss blocken, und dann drohst du zweimal zugleich.
tip-wins-in =
    { $moves ->
        [one] Spiel gut, und du gewinnst in { $moves } Zug.
       *[other] Spiel gut, und du gewinnst in { $moves } Zügen.
    }
tip-wins-later = Spiel gut, und du gewinnst sicher.
tip-stops-fork = So kann { $other } nicht zweimal zugleich drohen.
tip-stays-safe = Das ist sicher; viele andere Felder verlieren später.
tip-most-lines = So hast du die meisten Wege zu einer Reihe.
tip-keeps-draw = Mit jedem Feld bleibt es ausgeglichen.
tip-holds-out = { $other } kann gewinnen, also halte durch und hoffe auf einen Fehler.
tip-others-allow-fork = Spielst du { $cells }, verlierst du: { $other } droht dann zweimal zugleich.
tip-others-lose = Spielst du { $cells }, verlierst du später.
tip-other-lets-win = Nach { $cell } würde { $other } sofort gewinnen.
tip-other-gives-free-move = Nach { $cell } hätte { $other } freie Wahl.
tip-other-gives-board = Nach { $cell } holt { $other } das { $board }.
tip-other-lets-threaten = Nach { $cell } macht { $other } zwei in einer Reihe im { $board }.

## Reviews

judged-lost = verliert
judged-missed-win = Sieg verpasst
judged-probably-lost = verliert wohl
judged-missed-threat = Gefahr übersehen
judged-mistake = ein Fehler
judged-probably-slip = wohl ein Patzer
judged-good = ein guter Zug
judged-probably-good = wohl gut
judged-drew = unentschieden
judged-made-line = eine Reihe
judged-won = gewinnt
played = { $name } hat { $cell } gespielt.
had-open-three = { $other } hatte { $three } in einer offenen Reihe.
had-four = { $other } hatte { $four } in einer Reihe.
played-giving-board = { $name } hat { $cell } gespielt; nun kann { $other } das { $board } holen.
played-giving-free-move = { $name } hat { $cell } gespielt; nun hat { $other } freie Wahl.
played-letting-threaten = { $name } hat { $cell } gespielt; nun schafft { $other } zwei in einer Reihe im { $board }.
played-letting-win = { $name } hat { $cell } gespielt; nun kann { $other } sofort gewinnen.
allows-fork = Dann kann { $mark } { $cell } spielen und zweimal zugleich drohen.
allows-open-four = Dann macht { $mark } mit { $cell } { $four } in einer Reihe, mit zwei Wegen zum Sieg.
allows-four-and-three = Dann macht { $mark } mit { $cell } { $four } in einer Reihe, und dazu { $three } in einer offenen.
allows-four = Dann macht { $mark } mit { $cell } { $four } in einer Reihe, und { $other } muss blocken.
allows-two-open-threes = Dann macht { $mark } mit { $cell } zwei offene Reihen mit je { $threes }.
allows-open-three = Dann macht { $mark } mit { $cell } { $three } in einer offenen Reihe.
better-won = Gewonnen hätte { $cells }.
better-drew = Mit { $cells } wäre es unentschieden.
better-probably = Besser war wohl { $cells }.

## Puzzles

step-win = Sieg in einem
step-block = Blocken
step-fork-ultimate = Sieg in zwei
step-fork = Zwickmühle
step-defend-ultimate = Meide die Falle
step-defend = Falle stoppen
step-plan = Sieg in drei
step-chain = Ketten
step-mix = Endlos-Mix
step-mine = Deine Spiele
idea-win-ultimate = Hol das Brett, mit dem du drei Bretter in einer Reihe hast.
idea-block-ultimate = Schick { $other } in kein Brett, in dem { $other } das Spiel gewinnt.
idea-fork-ultimate = Schick { $other } dorthin, wo dich jeder Zug gewinnen lässt.
idea-defend-ultimate = Schau, wohin { $other } dich schicken kann, und meide die Falle.
idea-plan-ultimate = Lass { $other } zweimal nur schlechte Züge, und gewinne dann.
idea-chain-ultimate = Halte in einem Brett den Sieg bereit, bis { $other } dich dorthin schicken muss.
idea-win = Hast du { $four } in einer Reihe, füll die Lücke, und es sind { $length }.
idea-block = Hat { $other } { $four } in einer Reihe, nimm du zuerst die Lücke.
idea-fork = Schaff zwei Wege zum Sieg, und { $other } kann nur einen blocken.
idea-defend-open-three = Stoppe { $three } in einer offenen Reihe: { $three } mit Platz an beiden Enden.
idea-defend = Schau, wo { $other } zweimal drohen könnte, und verhindere es.
idea-plan = Droh so, dass { $other } blocken muss, und dann zweimal zugleich.
idea-chain = Droh immer wieder, damit { $other } nie Ruhe hat.
idea-mix = Rätsel aller Art. Löst du sie, werden sie schwerer, sonst leichter.
idea-mine = Siege, die du verpasst hast, und Niederlagen, die nicht sein mussten.
task-win = Gewinne mit einem Zug.
task-block = Lass { $other } nicht gleich gewinnen.
task-fork-ultimate = Gewinne in zwei Zügen.
task-fork = Droh zweimal zugleich, und gewinne in zwei Zügen.
task-defend = Eine Falle! Lass { $other } nicht in drei Zügen gewinnen.
task-plan = Gewinne in drei Zügen.
task-chain = Gewinne in { $moves } Zügen, und droh mit jedem.
puzzle-rating = Schwierigkeit: { $rating }
puzzle-from-your-game = Im Spiel hast du { $cell } gespielt.
rating-rose = Deine Punkte: { $rating } (+{ $points }).
rating-fell = Deine Punkte: { $rating } (-{ $points }).
remark-too-slow = Das gewinnt auch, aber es geht schneller. Finde den Weg!
remark-unsure = Das gewinnt vielleicht auch, aber es geht klarer. Finde den Weg!
remark-yes = Ja!
tries = { $mark } versucht { $cell }.
remark-now-win = Jetzt gewinne!
remark-keep-going = Weiter so.
remark-no-win = Damit ist das Spiel aus, und du hast nicht gewonnen.
remark-loses-at-once = Dann spielt { $other } { $cell } und gewinnt.
remark-loses-later = Dann spielt { $other } { $cell }, und du kannst den Sieg nicht stoppen.
remark-win-is-gone = Dann spielt { $other } { $cell }, und dein schneller Sieg ist weg.
remark-chain-is-broken = Dann spielt { $other } { $cell }, und deine Kette reißt.
remark-win-was-shown = Dieser Zug gewinnt das Spiel.
remark-saw-the-win = Du hast den Sieg gesehen und geholt.
remark-forked = Du hattest zwei Wege zum Sieg, und { $other } konnte nur einen blocken. Das ist eine Zwickmühle.
remark-no-way-out = { $other } hatte keinen Ausweg.
remark-blocked = Jetzt kann { $other } nicht sofort gewinnen.
remark-defended = Jetzt kann { $other } in drei Zügen keinen Sieg erzwingen.
clue-wants-boards = Hinweis: { $other } will die markierten Bretter.
clue-wants-cells = Hinweis: { $other } will die markierten Felder.
clue-look-at-boards = Hinweis: Schau auf die markierten Bretter.
clue-look-at-cells = Hinweis: Schau auf die markierten Felder.
clue-play = Hinweis: Spiel { $cell }.
clue-look-at = Hinweis: Sieh dir { $cells } an.

## The game tree

tree-x-wins = Sieg X
tree-draw = Remis
tree-o-wins = Sieg O
tree-cut = weg
tree-enough = genug
tree-a-win-for-x = ein Sieg für X
tree-a-draw = ein Remis
tree-a-win-for-o = ein Sieg für O
tree-starts = { $mark } ist dran. Der Computer spielt unten jedes Spiel zu Ende, um den besten Zug zu finden.
tree-over-already = Dieses Spiel ist zu Ende. Es ist { $result }.
tree-finishes = Fertig. { $mark } wählt Feld { $number }, und bei bestem Spiel ist es { $result }.
tree-tries = { $mark } versucht Feld { $number }.
tree-goes-down = Das Spiel geht weiter, also hinunter zu den Zügen von { $mark }.
tree-ending = Das Spiel ist aus: { $result }. Das geht nach oben.
tree-makes-it = Mit Feld { $number } ist für { $mark } { $result } drin.
tree-cuts =
    { $moves ->
        [one] { $other } hat woanders mindestens so viel, also fällt { $moves } Zug weg.
       *[other] { $other } hat woanders mindestens so viel, also fallen { $moves } Züge weg.
    }
tree-one-move = { $mark } hat nur diesen Zug, also geht { $result } nach oben.
tree-picks = { $mark } hat hier alles versucht und wählt Feld { $number }. Also geht { $result } nach oben.
tree-seen-enough = { $mark } hat hier alles versucht, und die Suche weiß genug.
tree-key-enough = "genug": Das genaue Ergebnis dort ändert die Wahl nicht und bleibt offen.
tree-guess-the-result = Rate mal! { $mark } hat hier alles versucht. Welches Ergebnis geht nach oben?
tree-guess-the-cut = Rate mal! Können hier die anderen Züge von { $mark } wegfallen? Schau, was { $other } woanders schafft.
tree-right-guess = Richtig!
tree-wrong-guess = Nicht ganz.
tree-heading = der Spielbaum
tree-about = Unter jedem Brett stehen die Bretter, die ein weiterer Zug ergibt. Minimax geht bis zu jedem Ende, und jede Seite gibt das für sie beste Ergebnis nach oben. Alpha-Beta schneidet die Züge weg, die daran nichts ändern.
tree-looked-at = Stellungen bisher: { $looked_at }
tree-minimax-needs = Mit Minimax: { $all }
tree-alpha-beta-needs = Mit Alpha-Beta: { $with_cuts }

## Learners

menace-gave-up = MENACE gibt auf: Die erste Schachtel ist leer.
menace-won-gets =
    { $boxes ->
        [one] MENACE hat gewonnen, also bekommt die benutzte Schachtel { bead-count }.
       *[other] MENACE hat gewonnen, also bekommt jede der { $boxes } benutzten Schachteln { bead-count }.
    }
menace-won-gives =
    { $boxes ->
        [one] MENACE hat gewonnen, also verliert die benutzte Schachtel { bead-count }.
       *[other] MENACE hat gewonnen, also verliert jede der { $boxes } benutzten Schachteln { bead-count }.
    }
menace-drew-gets =
    { $boxes ->
        [one] Unentschieden, also bekommt die benutzte Schachtel { bead-count }.
       *[other] Unentschieden, also bekommt jede der { $boxes } benutzten Schachteln { bead-count }.
    }
menace-drew-gives =
    { $boxes ->
        [one] Unentschieden, also verliert die benutzte Schachtel { bead-count }.
       *[other] Unentschieden, also verliert jede der { $boxes } benutzten Schachteln { bead-count }.
    }
menace-lost-gets =
    { $boxes ->
        [one] MENACE hat verloren, also bekommt die benutzte Schachtel { bead-count }.
       *[other] MENACE hat verloren, also bekommt jede der { $boxes } benutzten Schachteln { bead-count }.
    }
menace-lost-gives =
    { $boxes ->
        [one] MENACE hat verloren, also verliert die benutzte Schachtel { bead-count }.
       *[other] MENACE hat verloren, also verliert jede der { $boxes } benutzten Schachteln { bead-count }.
    }
menace-drew-with-itself = MENACE gegen MENACE endet unentschieden; die Schachteln beider Seiten lernen.
menace-beat-itself = MENACE hat sich als { $mark } selbst besiegt, und die Schachteln beider Seiten lernen.
prover-nothing-new = Der Beweiser hat nichts Neues gelernt.
prover-knows-more =
    { $positions ->
        [one] Der Beweiser weiß jetzt mehr über { $positions } Stellung.
       *[other] Der Beweiser weiß jetzt mehr über { $positions } Stellungen.
    }
prover-proof = Der Beweiser hat bewiesen, dass er nicht verlieren kann! Bisher verlor er nur zum Erkunden.
chart-losses = Verlorene Spiele
chart-proofs = Bewiesene Stellungen
chart-axis = { game-count }, { $stretch }/Balken

## Statistics

pair-beat = { $first } schlug { $second }
pair-drew = { $first } remis mit { $second }
pair = { $first } gegen { $second }
day = { $day }.{ $month }.
result-won = Sieg
result-drawn = Remis
result-lost = Verlust
tally = Sieg { $wins } Remis { $draws } Verlust { $losses }
pair-in-a-game = { $first } gegen { $second }, { $game }
streak-of-wins =
    { $games ->
        [one] In Folge: { $games } Sieg.
       *[other] In Folge: { $games } Siege.
    }
streak-of-draws = In Folge: { $games } Remis.
streak-of-losses =
    { $games ->
        [one] In Folge: { $games } Niederlage.
       *[other] In Folge: { $games } Niederlagen.
    }
streak-best =
    { $games ->
        [one] Rekord: { $games } Sieg.
       *[other] Rekord: { $games } Siege.
    }
stats-none = Noch keine Spiele. Beende eins, dann steht es hier.
stats-person = { $name }: { $tally }.
stats-total = { game-count }. Siege für X: { $x }, für O: { $o }. Remis: { $draws }.
stats-unlisted = Nur die ersten { $pairs } Paare stehen hier.

## A friend on another computer

code-slip-symbol = Im Code ist ein Fehler: Kein Code enthält { $symbol }.
code-slip-length = Im Code ist ein Fehler: Er hat { $length } Zeichen, nicht 12, 15 oder 18.
code-slip-check = Im Code ist ein Fehler; prüfe jedes Zeichen mit deinem Freund.
link-no-network = Dieser Computer ist in keinem Heim- oder Schulnetz; verbinde ihn mit dem WLAN, oder nenne seine Adresse mit `tictactoe host --address`.
link-behind-wsl = Dies ist WSL2, und kein anderer Computer erreicht es hinter seinem NAT; lass dich einladen, oder nimm tictactoe für Windows.
link-no-secret = Dieser Computer hat keine Zufallszahlen für einen Code geliefert.
link-unknown-host = Kein Computer hat den Namen aus --address.
link-other-network = Der andere Computer ({ $address }) ist wohl in einem anderen Netz; bringt beide ins selbe WLAN, und ladet neu ein.
link-no-route = Es gibt keinen Weg zum anderen Computer; vielleicht schläft er. Erlaube am Mac dein Terminal unter Systemeinstellungen, Datenschutz & Sicherheit, Lokales Netzwerk.
link-no-answer = Der andere Computer antwortet nicht; vielleicht schläft er, oder eine Firewall ist im Weg.
link-no-game = Dort wartet kein Spiel; vielleicht ist die Einladung schon zu, oder eine Firewall ist im Weg.
link-wrong-code = Das ist nicht der Code des wartenden Spiels; vielleicht ist er alt oder vertippt.
link-full = Das Spiel ist voll: Jemand anderes hat den Code schon benutzt.
link-older-version = Dein Freund hat eine ältere Version von tictactoe; bitte ihn um ein Update.
link-newer-version = Dein Freund hat eine neuere Version von tictactoe; mach hier ein Update.
link-not-the-game = Unter dieser Adresse antwortet etwas anderes: ein anderes Programm oder eine andere Version von tictactoe.
link-port-in-use = Warten unter { $address } geht nicht: Der Port ist belegt; wähle einen anderen, oder 0 für irgendeinen.
link-port-of-the-game-in-use = Der Port dieses Spiels ist belegt; schließe jedes andere tictactoe, das einlädt, und setze es noch einmal fort.
link-not-own-address = Warten unter { $address } geht nicht: Das ist keine Adresse dieses Computers.
link-cannot-listen = Warten unter { $address } geht nicht: { $error }.
friend-guest-is-lost = Verbindung weg. Wir warten auf { $name }; der Code bleibt { $code }
friend-missed-the-end = Verbindung weg, bevor { $name } das Ende sah. Der Code bleibt { $code }
friend-host-is-lost = Verbindung zu { $name } weg. Neuer Versuch…
friend-replaced = Jemand anderes hat deinen Platz im Spiel von { $name }.
friend-foul = Der Computer von { $name } hat gegen die Regeln verstoßen, darum ist das Spiel aus.
friend-away = { $name } hat das Spiel verlassen. Es bleibt gespeichert und geht später weiter.
friend-older-caller = Jemand hat sich mit einem älteren tictactoe gemeldet. Bitte um ein Update, und lade neu ein.
friend-address = Dieser Computer hat die Adresse { $address }.
friend-come-back = Bitte deinen Freund, dieses Spiel auch fortzusetzen. Bekommt er einen neuen Code, nimm den.
friend-no-secret = Der Code dieses Spiels ist nicht auf diesem Computer, darum geht es hier nicht weiter.
friend-resigned = { $name } hat aufgegeben.
friend-proposes = { $name } möchte zu { $game } wechseln.
friend-press-plus = Drück + für Ja.
friend-asked = Wir warten, ob { $name } { $game } möchte…
friend-proposal-match = { $game }, bis zu { $games } Spiele

## Files

file-too-large = sie ist größer als { $size } MiB
file-damaged = sie ist beschädigt ({ $detail })
file-game-damaged = eines ihrer Spiele ist beschädigt ({ $detail })
file-newer = das stammt von einer neueren Version von tictactoe
file-other-learner = sie ist kein Gedächtnis von { $learner }
file-not-utf8 = einige Zeichen sind nicht lesbar; speichere sie als UTF-8
file-utf16 = sie ist in UTF-16, darum kommt kein Spiel dazu; speichere sie als UTF-8
file-read-only = sie ist schreibgeschützt
file-not-a-file = das ist keine Datei
file-skipped =
    { $games ->
        [one] { $games } Spiel übersprungen, in Zeile { $line }: { $flaw }
       *[other] { $games } Spiele übersprungen, das erste in Zeile { $line }: { $flaw }
    }
file-skipped-near-the-end = { game-count } gegen Ende übersprungen: { $flaw }

record-cut-off = es ist abgeschnitten
record-too-long = es ist länger als 1 MiB
record-broken-tag = eine Angabe steht nicht als [Name "Wert"] da, mit geraden Anführungszeichen
record-wrong-result = sein Ergebnis passt nicht zu den Zügen
record-set-up = es beginnt mit einer aufgebauten Stellung, und nur Spiele vom leeren Brett sind lesbar

file-error = { $file }: { $trouble }

file-locked = Ein anderes tictactoe sperrt { $file }. Nichts geht verloren: Die Änderungen warten daneben und kommen hinein, sobald die Datei frei ist.
file-unreadable = { $error }. Die Datei bleibt, und das Spiel geht ohne sie weiter.
file-not-saved = Speichern geht nicht. { $error }

## The full screen: its parts

room-play = Spielen
room-puzzles = Rätsel
room-games = Partien
room-lab = Labor
key-space = Leertaste
key-ctrl = Strg-{ $letter }
key-enter = Enter
key-backspace = Rücktaste
key-tab = Tab
key-home = Pos1
key-end = Ende
key-esc = Esc
key-arrows = Pfeile
too-small = Zu klein! Mach das Fenster mindestens { $width }x{ $height } groß.
cell-here = hier
cell-better = besser
cell-oops = ups
cell-guess = Idee
board-number = Brett { $number }
title = Tic-Tac-Toe
known-wins = gewinnt
known-loses = verliert
known-draws = Remis
known-cant-lose = sicher
known-cant-win = kein Sieg
known-not-known = unbekannt
box-mirror = Spiegel von { $number }
more-below = mehr unten
panel-moves = Züge
panel-draws-count = Remis { $draws }
panel-score = Spielstand
panel-players = Spieler
panel-draws = Remis
panel-turn = Am Zug
panel-result = Ergebnis
panel-to-move = { $mark } zieht: { $name }
scroll-up = Nach oben
scroll-down = Nach unten
panel-drawn = Unentschieden! Gut gespielt.
banner-draw = REMIS
banner-wins = SIEGT
label-to-move = { $mark } ist dran
panel-last-move = { $mark } spielte { $cell }
well-done = Super, { $name }!
too-small-for-this = Dafür zu klein! Mach das Fenster 80x24 groß.
worth-nothing-is-sure = Noch ist nichts sicher.
worth-key = S siegt, V verliert, = ist Remis.
worth-in-the-cells = Die Felder zeigen, was sicher ist.
worth-probably-best = Wohl am besten: { $chances }.
hand-slash-or-enter = Drück erst /, um einen Zug zu tippen. Oder noch einmal Enter.
hand-slash-first = Drück erst /, um einen Zug zu tippen.
hand-press-enter-to-play = Drück Enter, um { $name } zu spielen.
hand-tap-again-to-play = Noch mal antippen, um { $cell } zu spielen.
hand-now-the-row = Jetzt die Zahl der Zeile, wie in { $letter }2.
hand-click-or-number = Klick ein Feld an, oder drück 1 bis 9.
hand-click-or-type = Klick ein Feld an, oder drück / und tippe seinen Namen.
hand-move = Zug: { $typed }
hand-examples-small = Etwa b2 oder oben links.
hand-examples-large = Etwa c2 oder 2,3.

## The playing screen

practice-about = Das ist eine Übung: Sie wird nicht gespeichert und zählt nicht.
play-stray-when-alone = Drück n, oder klick auf Neues Spiel.
play-stray-after-the-end = Drück Enter, oder klick auf Nächstes Spiel.
play-try-harder = + Jetzt { $harder }?
play-looking-ahead = Ich rechne…
play-thinking = Ich überlege…
practice-not-counted = Eine Übung: Sie zählt nicht.
play-waiting-for-next-game = Wir warten, bis { $name } Nächstes Spiel drückt…
play-friend-is-ready = { $name } ist bereit fürs nächste Spiel.
play-your-first-move = Du bist dran! Du bist { $mark }.
play-your-move = Du bist dran!
play-sending-your-move = Dein Zug ist unterwegs…
play-forfeits = { $mark } verliert kampflos: { $why }.
play-that-one-didnt-count = Das hat nicht gezählt.
looking-back = Ich schaue zurück…
play-could-have-won = Zug { $number }: { $name } hätte mit { $better } gewonnen.
play-could-have-drawn = Zug { $number }: { $name } hätte mit { $better } nicht verloren.
no-mistake = Niemand hat einen Fehler gemacht.
play-no-one-move-decided = Kein einzelner Zug war entscheidend.
play-saved-game = Ein Spiel ist gespeichert. Drück c oder klick hier zum Fortsetzen.
play-saved-score = Drück c oder klick hier, um beim { $x }:{ $o } weiterzumachen.
play-undo-brings-it-back = Zurück holt das letzte Spiel wieder.
play-just-for-fun = Nur zum Spaß: Dieses zählt nicht.
play-how-large = Klick ein Feld an, oder nimm Pfeile und Enter.
play-how-brief = Drück 1-9, oder klick ein Feld an.
play-how = Klick ein Feld an, oder drück seine Zahl.
play-any-board = Spiel in einem offenen Brett: Klick, oder drück seine Zahl.
play-framed-board = Spiel im Brett mit dem Rahmen.
play-now-a-cell-or-esc = Jetzt ein Feld, oder Esc.
play-sends-to-a-board = Dieses Feld schickt { $other } ins { $board }.
play-sends-anywhere = Nach diesem Feld hat { $other } freie Wahl.
play-taken = Das Feld ist besetzt. Nimm ein freies.
play-took-over = { $name } springt ein, darum zählt dieses Spiel für niemanden.
practice-heading = Übung, ab Zug { $number }

## The menu

menu-new-game = neues Spiel
menu-invite-a-friend = Freund einladen
menu-join-a-friend = Spiel beitreten
menu-about-inviting = Spiel mit jemandem an einem anderen Computer. Du bekommst dafür einen Code.
menu-about-joining = Tippe den Code von deinem Freund ein. Er wählt das Spiel.
menu-about-the-friend = Wähle ein anderes Spiel, und { $name } wird gefragt. Der Code bleibt.
menu-someone-here = Jemand hier
menu-computer-level = Computer: { $level }
menu-learner-in-a-file = { $name }: { $file }
menu-learner = { $name } lernt dazu
menu-about-a-person = Zwei Leute spielen abwechselnd an diesem Computer.
menu-about-random = Er nimmt irgendein Feld, ohne zu denken.
menu-about-easy-lines = Er vergisst oft zu blocken. Gut für den Anfang.
menu-about-easy = Er spielt wie ein Anfänger. Gut für den Anfang.
menu-about-medium-lines = Er blockt immer, sieht aber keine Fallen.
menu-about-medium = Er passt auf, denkt aber nicht weit voraus.
menu-about-hard = Er stellt Fallen und tappt nur selten in eine.
menu-about-best = Er gibt alles. Bei Tic-Tac-Toe verliert er nie.
menu-about-menace = Weiß erst nichts und lernt aus jedem Spiel mit dir. Am schnellsten geht das als X.
menu-about-prover = Er lernt aus jedem Spiel, bis er bewiesen hat, dass er nicht verlieren kann.
menu-about-a-program = Das Programm, das du beim Start genannt hast.
menu-star-for-a-draw = Unentschieden ohne Hilfe: ein Stern.
menu-star-for-a-win = Ein Sieg ohne Hilfe bringt einen Stern.
menu-about-ultimate = Neun Bretter. Dein Zug schickt den anderen in eines davon.
menu-aim-of-ultimate = Hol drei Bretter in einer Reihe.
menu-aim-of-majority = Hol drei in einer Reihe, oder die meisten.
menu-about-gomoku = Gomoku, auf großem Brett. Wer zuerst fünf in einer Reihe hat, gewinnt.
menu-about-terminal = Die Farben deines Terminals.
menu-about-system = Hell oder dunkel, wie dein Gerät.
menu-about-dark = Helle Zeichen auf dunklem Grund.
menu-about-light = Kräftige Zeichen auf weißem Grund. Gut für den Beamer.
menu-who-plays-name = Wer spielt mit { $name }?
menu-who-will-you-play = Mit wem spielst du?
menu-which-game = Welches Spiel?
menu-who-is-who = Wer ist wer?
more = Mehr...
menu-your-friend = Dein Freund
menu-add-a-name = Dein Name
menu-goes-first = beginnt
menu-first = zuerst
menu-swap-x-and-o = X und O tauschen
menu-match = Serie
menu-best-of-games = { $games } Spiele
menu-one-game = 1 Spiel
menu-look = Farbe
theme-terminal = Terminal
theme-system = System
theme-dark = dunkel
theme-light = hell
menu-click-what-you-want = Klick an, was du willst, oder nimm Pfeile und Enter.
menu-more = Mehr
menu-start-leaves = Mit Start verlässt du dein Spiel mit { $name }.
menu-other-players = Andere Spieler.
menu-other-boards-and-rules = Andere Bretter und Regeln.
menu-names = Namen
menu-about-friends-name = Dein Freund nennt seinen Namen an seinem Computer.
menu-swap = Tauschen
menu-about-swap-with-a-friend = Wer einlädt, ist im ersten Spiel X. Danach wechselt ihr ab.
menu-about-names = Wähle einen Namen für diese Seite, oder tippe einen neuen.
menu-about-swap = X beginnt immer. Tauscht, damit der andere anfängt.
menu-about-match = In einer Serie tauscht ihr nach jedem Spiel, bis einer nicht mehr einzuholen ist.
menu-start = Start
menu-about-start = Spiel, was du gewählt hast.
menu-language = Sprache
menu-about-language = Wechsle sie mit den Pfeilen links und rechts.

## Choosing a name

picker-about = Ein getippter Name bleibt gespeichert, damit du ihn wieder wählen kannst.
picker-who-is-mark = Wer ist { $mark }?
picker-new-name = Neuer Name...
picker-put-name-back = { $name } zurückholen
picker-no-name = Ohne Namen
picker-remove = löschen
picker-correct = ändern
picker-correct-it = Ändere ihn:
picker-type-a-name = Tippe einen Namen:

## The Games room

pair-brief = { $first } - { $second }
games-remove-it = Löschen?
games-mid-match = { $game }, { $number } von { $of }
games-mid-game = { $game }, { move-count }
games-you-invited = Eingeladen
games-you-joined = Beigetreten
games-your-games = deine Partien
games-about = Öffne ein offenes Spiel, um es fortzusetzen. Öffne ein beendetes, um zu sehen, wer vorn lag und welcher Zug entschied. Klick in der Statistik auf einen Namen, um Sterne und Rätsel zu sehen.
games-counting = Ich zähle…
games-statistics = Statistik
games-latest-games = Letzte Spiele
games-unfinished-games = Offene Spiele
games-finished-games = Beendete Spiele
games-none-yet = Beende ein Spiel, dann kannst du es hier ansehen.

## Someone's page

person-heading = Sterne und Rätsel
person-about = Ein Sieg gegen eine Stufe bringt einen Stern. Jede Gruppe von Tupfen ist ein Schritt der Rätsel. Deine Punkte steigen, wenn du ein Rätsel löst, und sinken sonst.
person-stars = Sterne
person-puzzles = Rätsel
person-rating = { $rating } Punkte

## The review screen

review-about = Die Kurve zeigt, wer vorn lag: X über der Linie, O darunter.
review-the-start = Der Anfang
review-key-move = { $number }: { $judgement }
review-move = Zug { $number } von { $all }
review-turned = Das Spiel kippte in Zug { $number }.
review-probably-turned = Das Spiel kippte wohl in Zug { $number }.
review-not-finished = Das Spiel wurde nicht zu Ende gespielt.
review-no-one-move = Kein Zug sticht als der entscheidende heraus.
review-key-moves = Wichtige Züge

## Show me

show-title = So kann es gehen
show-goes-on = Und das Spiel geht weiter.

## The Puzzles room

puzzles-about = Löse fünf Rätsel, um einen Schritt zu schaffen. Geht eins schief, kommt es später wieder. Danach folgt ein Mix, der zu dir passt.
puzzles-go-on = Drück Enter, oder klick den Knopf mit dickem Rand an.
puzzles-path-of = Weg von { $name }
puzzles-your-path = Dein Weg
puzzles-previous-game = Zum vorigen Spiel
puzzles-solved = Gelöst!
puzzles-not-quite = Nicht ganz
cell-wins-next = siegt dann
puzzles-none = Dieses Spiel hat keine solchen Rätsel.
puzzles-none-of-yours = In deinen Spielen sind keine neuen Rätsel. Spiel weiter und komm wieder.
puzzles-finding = Ich suche ein Rätsel…
puzzles-example = Hier spielt { $mark } das markierte Feld.
puzzles-example-cell = Das Feld ist { $cell }.
puzzles-first-try = auf Anhieb
puzzles-with-a-hint = mit Hinweis
puzzles-you-got-there = geschafft
puzzles-step-finished = Dieser Schritt ist geschafft!
puzzles-path-finished = Der Weg ist geschafft! Nun der Mix, oder ein anderes Spiel.
puzzles-outgrown = Zu leicht? Drück v für ein größeres Spiel.

## The lab

lab-about = Die Maschine weiß am Anfang nichts und lernt nur daraus, wie ihre Spiele enden. Der große Knopf führt durch die Stunde.
lab-click-the-button = Klick den großen Knopf an, oder drück ? für Hilfe.
lab-to-play-it-yourselves = Um selbst zu spielen, klickt oben auf Schritt 1 oder 3.
lab-not-class-turn = Die Klasse ist nicht dran. Drück den großen Knopf.
lab-it-has-already-learned = Aus diesem Spiel wurde schon gelernt.
lab-nothing-to-undo = Die Klasse hat keinen Zug zum Zurücknehmen.
lab-erase-saved = Alles löschen, was { $name } gespeichert hat, und den Spielstand? Drück y für Ja.
lab-erase = Alles löschen, was { $name } gelernt hat, und den Spielstand? Drück y für Ja.
lab-reset = Alles löschen
lab-class-turn = Die Klasse ist dran
lab-call-out-a-number = Ruft eine Zahl.
lab-learner-turn = { $name } ist dran
lab-with-one-cell-left = Bei nur einem Feld gibt es nichts zu wählen.
lab-its-opponents-turn = Der Gegner ist dran
lab-the-prover-looks = Der Beweiser schaut
lab-prover-to-move = { $turn } ist dran. Jedes Feld zeigt, was er über den Zug bewiesen hat.
lab-refilled = Sie war leer und bekommt wieder { bead-count }.
lab-holds = Sie enthält { bead-count }.
lab-own-box = { $turn } ist dran. Diese Stellung hat ihre eigene Schachtel.
lab-new-box = { $turn } ist dran. Diese Schachtel ist neu, also kann MENACE nur raten.
lab-menace-opens-a-box = Die Schachtel geht auf
lab-the-prover-picks = Der Beweiser wählt
lab-it-picks = Er wählt { $place }: { $word }.
share = { $part }/{ $whole }
lab-beads-say =
    { $own ->
        [one] { $own } von { bead-count } sagt "{ $place }".
       *[other] { $own } von { bead-count } sagen "{ $place }".
    }
lab-mirror-image = Ein Spiegelbild ist derselbe Zug.
lab-menace-picks-a-bead = MENACE zieht eine Perle
lab-the-game-is-drawn = Unentschieden
lab-draw = Unentschieden! Jetzt kann { $name } daraus lernen.
lab-name-has-won = { $name } hat gewonnen
lab-the-class-has-won = Die Klasse hat gewonnen
lab-name-has-lost = { $name } hat verloren
lab-wins-by-empty-box = { $winner } gewinnt! Die Schachtel war leer: aufgegeben. Jetzt kann { $name } daraus lernen.
lab-wins = { $winner } gewinnt! Jetzt kann { $name } daraus lernen.
banner-mark-wins = { $winner } SIEGT
lab-nothing-to-learn = Nichts zu lernen
lab-proved = Bewiesen
banner-proved = REMIS!
lab-needs-both-sides = Der Beweis braucht beide Seiten: Drück w.
lab-position = Stellung { $number } von { $all }
lab-box = Schachtel { $number } von { $all }
lab-watch-the-beads-gather = Schau, wie sich hier Perlen sammeln und die Niederlagen sinken.
lab-it-loses-on-purpose = Er verliert mit Absicht, um zu erkunden. Schau, wie viel er bewiesen hat.
lab-training = Training
lab-ready-to-train = Bereit zum Training
lab-about-training = Jetzt spielt { $name } { $games } Spiele und lernt aus jedem. Niemand verrät, was gut ist.
lab-after-games =
    { $games ->
        [one] Nach { $games } Spiel
       *[other] Nach { $games } Spielen
    }
lab-recent-losses = Verloren: { $losses } der letzten { $games }.
lab-share-of-the-beads = { $share } der Perlen hier sagen "{ $place }". { $lost }
lab-unbeatable = Er hat bewiesen, dass er nicht verlieren kann.
lab-it-has-no-proof = Noch kein Beweis. Dafür braucht er Spiele auf beiden Seiten: Drück w, dann wieder t.
lab-pace = { $games } Spiele/Sekunde
lab-pace-slow = langsam
lab-pace-brisk = flott
lab-step-1 = 1 Spielen
lab-step-2 = 2 Trainieren
lab-step-3 = 3 Noch mal
lab-step-4 = 4 Hineinsehen
lab-step-5 = 5 Fazit
lab-against-the-class = { $name } gegen die Klasse
lab-against-itself = { $name } gegen sich selbst
lab-against = { $name } gegen { $opponent }
lab-class-games = Spiele der Klasse
lab-before =
    Vor dem
    Training
lab-after =
    Nach dem
    Training
lab-class-before = Klasse vorher: { $wins } gewonnen, { $losses } verloren
lab-class-after = Klasse nachher: { $wins } gewonnen, { $losses } verloren

## The lab: all the boxes

boxes-heading = Schritt 4: in { $name }
boxes-about = Die Maschine hat für jede Stellung eine Schachtel. Sie lernt nur in denen, die vorkommen.
boxes-move = Zug { $number }
boxes-turn = { $number }. Zug: { $boxes }
boxes-used = Benutzt
boxes-never-used = Nie benutzt
boxes-box = Schachtel { $number } von { $all }
boxes-used-times = { $times }-mal
boxes-used-before = benutzt
boxes-not-used = nie
boxes-in-percent = in %
boxes-all = 100
boxes-key-menace = Zahl: die Perlen eines Zugs. Punkt: Spiegelbild eines anderen Zugs.
boxes-used-by-menace = MENACE hat { $used } von { $all } Schachteln geöffnet und rät in den anderen noch.
boxes-key-prover = Ein Zug: + Sieg, = Remis, - verliert, += sicher, =- kein Sieg, ? unbekannt.
boxes-used-by-prover = Der Beweiser war in { $used } dieser { $all } Stellungen.
boxes-page = Seite { $page } von { $pages }

## The lab: summing up

recap-heading = Schritt 5: Fazit
recap-title = Was { $name } gelernt hat
recap-losses = Verloren: { $early } der ersten { $games } Spiele und { $recent } der letzten { $games }.
recap-needs-training = Es fehlt noch Training. Geh zurück, und trainiere weiter.
recap-favourite = Der liebste erste Zug ist "{ $place }", mit { $share } der Perlen.
recap-how-menace-learns = Niemand hat verraten, welche Züge gut sind. Was gut ausging, bekam mehr Perlen und wird darum öfter gezogen.
recap-how-the-prover-learns = Niemand hat verraten, welche Züge gut sind. Er hat vom Ende jedes Spiels zurückgedacht, bis er sicher war.
to-talk-about = Zum Besprechen
recap-question-1 = Versteht die Maschine das Spiel?
recap-question-2 = Was würde sie lernen, wenn ihr Gegner nie blockt?
recap-question-3 = Welche Maschinen lernen auch aus Beispielen? Was kann ihnen entgehen?

## Inviting a friend

invite-tell-the-code = Sag deinem Freund diesen Code
invite-how-to-join = Er wählt Neues Spiel, dann Spiel beitreten. Oder er tippt:
invite-same-code = Der Code ist derselbe wie vorher
invite-how-to-come-back = Dein Freund setzt das Spiel unter Partien fort. Oder er tippt:
invite-heading = Freund einladen · { $game }
invite-about = Dein Freund braucht auch tictactoe, auf einem Computer im selben Heim- oder Schulnetz. Nur wer den Code hat, kann beitreten, und niemand sonst kann euer Spiel lesen.

## Joining a friend

join-that-is-a-code = Das ist ein Code. Drück Enter!
join-where-the-code-is = Er steht bei deinem Freund. Die Striche brauchst du nicht.
join-type-your-friends-code = Tippe den Code deines Freundes
join-your-friends-code = Der Code deines Freundes
join-join-a-friend = Spiel beitreten
join-about = Dein Freund wählt Neues Spiel, dann Freund einladen, und liest dir den Code vor. Beide Computer müssen im selben Heim- oder Schulnetz sein.
join-only-letters = Ein Code hat nur Ziffern und die Buchstaben A bis Z.

## Leaving a friend

leaving-title = Gehen?
leaving-is-kept = Wenn du gehst, bleibt das Spiel. Du und { $name } könnt es unter Partien fortsetzen.
leaving-is-kept-brief = Gehst du, bleibt es erhalten.
leaving-is-lost = Speichern ist aus: Es geht verloren.
leaving-resign = Gibst du auf, gewinnt { $name }.

## The web page

page-empty-cell = { $cell }, frei
page-marked-cell = { $cell }, { $mark }
page-field = Hier tippen
page-title-as-a-sentence = { $words }.
page-storage-refused = Dieser Browser lässt das Spiel nicht speichern. Du kannst weiterspielen, und Datei speichern, unter Partien, sichert alles.
page-storage-full = Der Speicher dieses Browsers ist voll. Du kannst weiterspielen, und Datei speichern, unter Partien, sichert alles.
page-window-refused = Erlaube dieser Seite, ein Fenster zu öffnen, und drucke dann noch einmal.
page-not-a-backup = { $file } stammt nicht von Datei speichern oder ist beschädigt. Nichts wurde geändert.
page-bad-backup = { $file } lässt sich nicht öffnen: { $trouble }. Nichts wurde geändert.
page-opened =
    { $games ->
        [0] { $file } ist geöffnet. Alles daraus ist hier.
       *[other] { $file } ist geöffnet. Neue beendete Spiele: { $games }.
    }
page-address-unknown = Diese Seite kennt „{ $part }“ in ihrer Adresse nicht.
page-address-wrong = In der Adresse gilt „{ $part }“ nicht: { $why }.
page-address-player = ein Spieler ist human, human:NAME, random, easy, medium, hard, best, menace oder prover
page-address-number = es braucht eine ganze Zahl
page-address-games = es braucht eine Zahl von Spielen, ab 1
page-address-theme = die Farben sind system, dark und light
page-address-language = diese Sprache gibt es hier nicht
page-address-kit = es braucht ein paar Züge, die der Maschine eine Wahl lassen, wie a1+b1+a2+a3

## Buttons

button-new-game = Neues Spiel
button-undo = Zurück
button-restart = Neustart
button-close = Schließen
button-try-again = Noch mal
button-review = Rückblick
button-tip = Tipp
button-back = Zurück
button-why = Warum?
button-next-match = Nächstes Spiel: neue Serie
button-next-game-of = Nächstes Spiel, { $name } zuerst
button-next-game-of-computer = Nächstes Spiel, Computer zuerst
button-next-game = Nächstes Spiel
button-try = Probieren
button-try-level = Jetzt { $level }
button-try-it = Probieren
button-start = Start
button-ok = OK
button-cancel = Abbrechen
button-yes = Ja
button-keep = Behalten
button-continue = Weiter
button-remove = Löschen
button-pause = Pause
button-watch = Ansehen
button-try-again-here = Ab hier spielen
button-key-move = Wichtig
button-show-me = Zeig es mir
button-hint = Hinweis
button-the-move = Der Zug
button-skip = Auslassen
button-next-step = Weiter
button-next-puzzle = Nächstes
button-no-keep-it = Nein, behalten
button-stop = Stopp
button-train-it = Trainieren
button-play-it-again = Noch mal spielen
button-press-1-9-or-click = Drück 1-9, oder klick
button-make-the-move = Den Zug machen
button-pick-a-bead = Eine Perle ziehen
button-pick-a-move = Einen Zug wählen
button-let-it-learn = Lernen lassen
button-next-box = Nächste Schachtel
button-next-position = Nächste Stellung
button-on-to-the-training = Auf zum Training
button-look-inside = Hineinsehen
button-sum-up = Was wurde gelernt?
button-join = Beitreten
button-keep-playing = Weiterspielen
button-leave = Gehen
button-leave-for-now = Später weiter
button-resign = Aufgeben
button-change = Wechseln
button-step = Schritt
button-finish = Zum Ende
button-save-to-a-file = Datei speichern
button-open-a-file = Datei öffnen

## The footer: a word or two after each key

hint-play = setzen
hint-type-a-move = Zug tippen
hint-cancel = abbrechen
hint-new-game = neu
hint-quit = Ende
hint-continue = fortsetzen
hint-new = neu
hint-undo = zurück
hint-redo = vor
hint-tip = Tipp
hint-swap-sides = tauschen
hint-puzzles = Rätsel
hint-games = Partien
hint-lab = Labor
hint-help = Hilfe
hint-back = zurück
hint-yes = ja
hint-again = noch mal
hint-restart = Neustart
hint-same-sides-again = gleiche Seiten
hint-hide-analysis = Analyse aus
hint-analysis = Analyse
hint-why = warum?
hint-next = weiter
hint-next-game = nächstes Spiel
hint-choose = wählen
hint-next-list = nächste Liste
hint-ok = OK
hint-correct = ändern
hint-remove = löschen
hint-pick = nehmen
hint-keep = behalten
hint-review = ansehen
hint-scroll = blättern
hint-statistics = Statistik
hint-stats = Zahlen
hint-list = Liste
hint-step = Schritt
hint-try-again = noch mal
hint-key-move = wichtiger Zug
hint-watch = ansehen
hint-first = Anfang
hint-last = Schluss
hint-all-games = alle Spiele
hint-skip = auslassen
hint-next-step = nächster Schritt
hint-who = wer
hint-hint = Hinweis
hint-show-me = zeigen
hint-people = Leute
hint-next-name = nächster Name
hint-train = trainieren
hint-faster = schneller
hint-slower = langsamer
hint-opponent = Gegner
hint-all-boxes = Schachteln
hint-game-tree = Baum
hint-reset = löschen
hint-no = nein
hint-next-move = nächster Zug
hint-open = öffnen
hint-alpha-beta = Alpha-Beta
hint-minimax = Minimax
hint-from-here = ab hier
hint-small-tree = kleiner Baum
hint-empty-board = leeres Brett
hint-finish = zum Ende
hint-walk = wandern
hint-rub-out = löschen
hint-join = beitreten
hint-leave = gehen
hint-resign = aufgeben
hint-print = drucken
hint-print-kit = Bausatz drucken

## The help: what each key does

help-puzzles = Rätsel
help-games = Partien: Rückblicke, Siege und Rekorde
help-lab = Labor: einer Maschine beim Lernen zusehen
help-help = Die Hilfe zeigen oder schließen
help-go-back = Zurückgehen
help-quit = Beenden
help-suspend = Anhalten und zur Shell gehen
help-draw-the-screen-again = Den Bildschirm neu zeichnen
help-numbers = Das Feld mit dieser Zahl spielen
help-move-the-cursor = Den Zeiger bewegen
help-type-a-move = Einen Zug tippen, etwa b2
help-play-the-move-that-is-typed = Den getippten Zug spielen
help-continue = Das letzte gespeicherte Spiel fortsetzen
help-put-the-move-back = Den Zug wieder setzen
help-swap-sides = Seiten tauschen und neu anfangen
help-enter-in-practice = Dort spielen; am Ende noch einmal
help-restart-practice = Noch einmal, von derselben Stelle
help-new-game = Neues Spiel: Computer, Namen, Sprache
help-take-back-a-move = Einen Zug zurücknehmen
help-get-a-tip = Ein Tipp; noch einmal, um es zu sehen
help-restart = Neu anfangen, mit denselben Seiten
help-analysis = Zeigen, was jedes Feld wert ist
help-why = Den entscheidenden Zug zeigen
help-enter = Dort spielen; danach das nächste Spiel
help-take-the-harder-game = Das schwerere Spiel annehmen
help-change = Zum Spiel wechseln, das dein Freund will
help-print-the-kit = Einen Bausatz für echte Schachteln drucken
help-print-the-worksheet = Diesen Baum als Arbeitsblatt drucken
help-save-to-a-file = Spiele und Sterne als Datei sichern
help-open-a-file = Den Inhalt so einer Datei hinzufügen
help-menu-arrows = Wählen; links und rechts wechseln die Liste
help-next-list = Zur nächsten Liste
help-menu-enter = Starten, oder eine Zeile öffnen
help-keep-the-name = Den Namen behalten
help-choose = Wählen
help-correct-this-name = Diesen Namen ändern
help-remove-this-name = Diesen Namen aus der Liste löschen
help-pick-this-one = Diesen nehmen
help-remove-the-game = Das Spiel löschen
help-keep-it = Es behalten
help-continue-the-game-or-review = Das Spiel fortsetzen oder ansehen
help-remove-an-unfinished-game = Ein offenes Spiel löschen
help-games-arrows = Ein Spiel wählen; in der Statistik blättern
help-go-to-the-newest = Zum neuesten Spiel
help-go-to-the-oldest = Zum ältesten
help-go-to-the-statistics = Zur Statistik, oder zurück
help-people = Sterne und Rätsel jedes Namens ansehen
help-person-arrows = Blättern; links und rechts wechseln den Namen
help-next-name = Zum nächsten Namen
help-review-arrows = Links und rechts: ein Zug; hoch und runter: wichtige Züge
help-practise = Ab hier gegen den Computer spielen
help-show-the-better-move = Zeigen, wie es nach dem besten Zug weitergeht
help-next-key-move = Zum nächsten wichtigen Zug
help-watch-the-game-or-pause = Das Spiel ansehen, oder Pause
help-go-to-the-start = Zum Anfang
help-go-to-the-end = Zum Ende
help-try-this-puzzle-again = Dieses Rätsel noch einmal versuchen
help-skip-this-puzzle = Dieses Rätsel auslassen
help-go-to-the-next-step = Zum nächsten Schritt
help-go-to-the-next-game = Zum nächsten Spiel
help-next-person = Zum Weg von jemand anderem
help-hint = Ein Hinweis; dann der Zug; dann die Lösung
help-enter-in-puzzles = Dort spielen, oder der Knopf mit dickem Rand
help-press-the-button = Den großen Knopf drücken
help-class-move = Den Zug der Klasse spielen
help-class-undo = Den Zug der Klasse zurücknehmen
help-start-another-game = Ein neues Spiel beginnen
help-lab-arrows = Nach dem Spiel jede Schachtel öffnen
help-lesson-step = Zum nächsten Schritt der Stunde
help-train = 1000 Spiele lang trainieren
help-faster = Beim Training zusehen; dann schneller
help-slower = Langsamer
help-advance = Ein Stück weiter
help-trainer = Den Gegner im Training wechseln
help-seating = Die Maschine als X, O oder abwechselnd
help-look-through-all-the-boxes = Alle Schachteln ansehen
help-sum-up = Zusammenfassen, was gelernt wurde
help-game-tree = Der Spielbaum: wie ein Computer denkt
help-reset = Die Maschine alles vergessen lassen
help-choose-a-box = Eine Schachtel wählen
help-next-boxes = Die Schachteln des nächsten Zugs ansehen
help-open-the-box-or-close = Die Schachtel öffnen oder schließen
help-take-one-step-of-the-search = Einen Schritt der Suche machen
help-take-a-step-back = Einen Schritt zurück
help-run-the-search-to-its-end = Die Suche bis zum Ende laufen lassen
help-switch-cuts = Die Schnitte von Alpha-Beta an oder aus
help-walk-about-the-tree = Im Baum umherwandern
help-go-down-by-that-move = Mit diesem Zug nach unten
help-start-a-new-search = Ab dem gewählten Brett neu suchen
help-start-elsewhere = Vom leeren Brett oder kleinen Baum starten
help-rub-out = Das letzte Zeichen löschen
help-join-the-game = Dem Spiel beitreten
help-how-to-play = So geht es

## Line mode

wins = { $mark } gewinnt!
draw = Unentschieden!
word-off = geht mit einem Freund nicht, genau wie tipp und neustart
word-change = um ein anderes Spiel bitten, etwa: wechseln ultimate
word-resign = dieses Spiel verloren geben
line-which-game = Nenne auch das Spiel, etwa: wechseln ultimate oder wechseln 7x6k4.
line-leave-or-resign = Tippe gehen (später weiterspielen), aufgeben oder bleiben:
line-kept = Das Spiel ist gespeichert. Starte mit --resume, um es fortzusetzen.
line-not-kept = Speichern ist aus, darum bleibt das Spiel nicht erhalten.
line-leave-is-lost = Speichern ist aus; wenn du gehst, ist das Spiel weg. Tippe gehen, aufgeben oder bleiben:
line-nothing-to-agree-to = Gerade wirst du nichts gefragt.
line-yes-or-no = Tippe ja oder nein:
line-yes-or-move = Tippe ja, oder mach deinen Zug.
friend-looking = Wir suchen deinen Freund…
line-invitation = Bitte deinen Freund, dies an seinem Computer zu tippen:
line-invitation-again = Bitte deinen Freund, dieses Spiel auch fortzusetzen oder dies zu tippen:
friend-waiting = Wir warten auf deinen Freund…
line-you-are = Du bist { $own }.
friend-what-is-off = Bis zum Ende kein Zurück, Neustart, Tipp und keine Analyse.
line-goodbye = Tschüss!
line-reconnected-your-move = Wieder verbunden. Du bist dran.
line-reconnected = Wieder verbunden.
friend-waiting-for = Wir warten auf { $name }…
word-undo = einen Zug zurücknehmen
word-redo = den Zug wieder setzen
word-tip = einen guten Zug erfahren, mit Grund
word-restart = dieses Spiel neu anfangen
word-board = hören, wo die Zeichen stehen
word-moves = hören, wo du spielen darfst
line-welcome = Willkommen bei Tic-Tac-Toe!
line-sides = { $x } spielt gegen { $o }. X beginnt.
line-type = Tippe { $ways }; oder "hilfe".
line-unfinished-game = Du hast ein offenes Spiel: { $title }. Starte mit --resume, um es fortzusetzen.
line-earlier-games =
    { $more ->
        [one] replay --list zeigt es, und { $more } früheres.
       *[other] replay --list zeigt es, und { $more } frühere.
    }
forfeits = { $who } verliert kampflos. { $why }
line-plays = { $who } spielt { $cell }.
line-new-game = Neues Spiel.
line-start-with-flags = Starte mit { $flags }.
good-try = Guter Versuch, { $name }!
line-congratulations-name = Glückwunsch, { $name }!
line-well-played-both-of-you = Gut gespielt, ihr beide.
line-score = Spielstand. { $x }: { $x_wins }, { $o }: { $o_wins }, { $draws } Unentschieden.
name-and-mark = { $name } ({ $mark })
word-help = dies zeigen
word-quit = mit dem Spielen aufhören
line-too-long = Diese Zeile ist zu lang: Erlaubt sind { $bytes } Bytes.
line-not-utf8 = Das ist kein Zug: Einige Zeichen sind nicht lesbar; speichere es als UTF-8.
line-to-move = Für einen Zug tippe { $ways }.
line-choose-number = { $who }, wähle ein Feld (1-9):
line-choose-in-board = { $who }, wähle ein Feld im { $board } ({ $first }-{ $last }):
line-choose-cell = { $who }, wähle ein Feld (a1-{ $last }):
word-hint = die wichtigen Felder erfahren, dann den Zug
word-show = eine ganze Lösung sehen
word-restart-puzzle = dieses Rätsel neu anfangen
word-skip = zu einem anderen Rätsel gehen
line-welcome-to-the-puzzles = Willkommen bei den Rätseln!
line-puzzle = Rätsel { $number } von { $puzzles }.
line-you-solved = Du hast { $solved } Rätsel gelöst. Tschüss!
line-step = { $game }: { $step }
line-example = In diesem Beispiel spielt { $mark } beim !.
line-not-quite = Nicht ganz. { $remark } Versuch es noch einmal, oder tippe "zeigen" oder "weiter".
line-solved = Gelöst! { $remark }
puzzle-comes-back = Dieses kommt später wieder.
line-step-count = { $step }: { $solved } von { $all }.
line-outgrown = Für schwerere Rätsel starte mit --variant gomoku, 7x6k4 oder ultimate.
to-move = { $mark } ist dran.
line-boards-won-by-mark = Bretter von { $mark }: { $boards }.

## What analyze, replay, stats and train print

report-key-with-unmarked = Bewiesen: S siegt, V verliert, = ist Remis; ? ist nicht bewiesen. { $rest }
report-key = Bewiesen: S siegt, V verliert, = ist Remis. Ein Punkt ist nicht bewiesen, und ? ist wohl am besten.
report-and-more = und { $more } mehr
report-best-cells = Am besten: { $cells }.
report-chances = Geschätzte Chancen für { $turn }, mit Unentschieden als halbem Sieg: { $chances }.
report-winning-line = Ein Weg zum Sieg, mit den Antworten: { $moves }
report-expected-line = So könnte es weitergehen: { $moves }
report-can-win = { $turn } ist dran und kann den Sieg erzwingen.
report-is-a-draw = { $turn } ist dran. Bei bestem Spiel ist es unentschieden.
report-is-lost = { $turn } ist dran, aber { $other } kann den Sieg erzwingen.
report-not-proved = { $turn } ist dran. Wer gewinnt, ist nicht bewiesen.
report-game-title = { $x } (X) gegen { $o } (O), { $variant }, { $date }
report-move = { $number }. { $mark } spielt { $cell }.
report-the-game-was-forfeited = Das Spiel ging kampflos verloren: { $why }.
report-not-finished = Das Spiel wurde nicht beendet.
report-key-move = Zug { $number }, { $judgement }: { $account }
report-unfinished-match = { $x } (X) gegen { $o } (O), { $game }, Spiel { $number } von { $of }, bisher { move-count }
report-unfinished = { $x } (X) gegen { $o } (O), { $game }, bisher { move-count }
report-you-invited = { $title }; du hast eingeladen
report-you-joined = { $title }; du bist beigetreten
report-unfinished-games = Offene Spiele, für --resume --game N:
report-finished-games = Beendete Spiele, für replay --game N:
report-trained-alone = { $name } hat { game-count } gegen sich selbst gespielt, gezählt als X: { $tally }.
report-trained = { $name } hat { game-count } gegen { $opponent } gespielt: { $tally }.
report-recent = In den letzten { $games }: { $tally }.
report-proved-in-game = In Spiel { $game } hat er bewiesen, dass er nicht verlieren kann. Bis dahin verlor er mit Absicht, um zu erkunden.
report-it-had-already-proved = Er hatte schon bewiesen, dass er nicht verlieren kann.
report-remembered = Bisher gelernt: { game-count }. Das Gedächtnis liegt in { $path }.
report-wins = { $mark } gewinnt.

## The kit

kit-title = Eine Maschine aus { matchbox-count }
kit-put-back = Leg die Perle zurück, dazu { bead-count } dieser Farbe
kit-matchboxes-that-learn = Schachteln, die lernen
kit-lesson = Ab 8 Jahren. Zeit: 45 Minuten, und 30 zum Vorbereiten. Ziel: sehen, dass eine Maschine allein aus Sieg und Niederlage lernen kann.
kit-every-game-starts-here = So beginnt jedes Spiel
kit-sides = Diese Schachteln spielen Tic-Tac-Toe als { $mark }, und die Klasse spielt { $other }.
kit-opening = Jedes Spiel beginnt mit dem Brett rechts, und { $mark } ist dran.
kit-before-the-lesson = Vor der Stunde
kit-cut-out-the-labels = Schneide die Schilder aus, und kleb eins auf jede Schachtel.
kit-fill-each-box-with-the-colours = Füll jede Schachtel mit den Farben auf ihrem Schild. Dort steht, wie viele von jeder.
kit-share-the-boxes-out = Verteil die Schachteln, oder leg sie der Reihe nach hin. Zeichne ein großes Brett für alle.
kit-its-turn = Wenn die Maschine dran ist
kit-find-the-box = Such die Schachtel.
kit-its-label-shows-the-position = Ihr Schild zeigt die Stellung, vielleicht gedreht oder gespiegelt. Achte erst auf die Zahl der Zeichen, dann auf die Mitte, dann auf die Ecken.
kit-pick-a-bead = Zieh eine Perle.
kit-shake-the-box = Schüttle die Schachtel, und nimm eine Perle, ohne hinzusehen. Leg sie oben darauf.
kit-make-the-move = Mach den Zug.
kit-read-the-colour = Das Schild zeigt das Feld dieser Farbe. Dreh oder spiegle es genauso, und markiere das Feld auf dem großen Brett.
kit-blank-cells = Ein leeres Feld auf dem Schild ist das Spiegelbild eines farbigen und braucht keine Perlen. Das letzte freie Feld braucht keine Schachtel. Ist eine Schachtel leer, füll sie wie am Anfang.
kit-when-the-game-is-over = Wenn das Spiel zu Ende ist
kit-rewards = Mach das bei jeder Schachtel, auf der eine Perle liegt, und füll dann die Liste aus.
kit-the-machine-won = Die Maschine hat gewonnen
kit-the-game-was-drawn = Unentschieden
kit-the-machine-lost = Die Maschine hat verloren
kit-take-the-bead-away = Nimm die Perle weg
kit-open-the-first-box = Öffne nach je zehn Spielen die erste Schachtel. Welche Farben sind übrig? Wer hat ihr gesagt, welche Züge gut sind? Findest du ein Spiel, das sie noch verliert?
kit-what-to-buy = Was du brauchst
kit-shopping = { matchbox-count }, oder Becher oder Umschläge; Kleber; und diese Perlen.
kit-colour = Farbe
kit-in-the-boxes = In den Schachteln
kit-spare = Vorrat
kit-to-buy = Zu kaufen
kit-all = Zusammen
kit-substitutes = Wenn du sie nicht bekommst
kit-any-colours-will-do = Andere Farben gehen auch, ebenso Bonbons, Knöpfe oder Zettel. Alle müssen sich gleich anfühlen. Der Vorrat ist für die Belohnungen.
kit-of-each = je { $beads }
kit-marks = { $marks } Zeichen
kit-centre = Mitte: { $mark }
kit-corners = Ecken:
kit-corner-marks = { $x } X, { $o } O
kit-tally-sheet = Ergebnisliste
kit-tally-key = Schreib G, wenn die Maschine gewonnen hat, U bei Unentschieden und V, wenn sie verloren hat.
kit-games = Spiele
kit-won = G
kit-drawn = U
kit-lost = V
kit-is-it-learning = Lernt sie?
kit-shade-a-square = Mal für jedes Spiel, das die Maschine verloren hat, ein Kästchen aus.
kit-written =
    { $boxes ->
        [one] { $file } ist geschrieben: ein Bausatz aus { $boxes } Schachtel, der { $seat } spielt. Öffne ihn im Browser, und drucke ihn mit 100 %.
       *[other] { $file } ist geschrieben: ein Bausatz aus { $boxes } Schachteln, der { $seat } spielt. Öffne ihn im Browser, und drucke ihn mit 100 %.
    }
kit-bead-colour =
    { $place ->
        [1] weiß
        [2] lila
        [3] silber
        [4] schwarz
        [5] gold
        [6] grün
        [7] orange
        [8] rot
       *[9] rosa
    }
kit-idea = Nichts in ihnen weiß, wie man spielt. Jede Schachtel steht für eine Stellung, jede Farbe für einen Zug. Donald Michie baute die erste solche Maschine und nannte sie MENACE.

## The worksheet

worksheet-lesson = Ab 11 Jahren. Zeit: 15 Minuten. Ziel: einen Zug wählen wie ein Computer, indem du jeden möglichen Verlauf ausprobierst.
worksheet-name = Name:
worksheet-task = Arbeite von unten nach oben. Schreib in jede Lücke "Sieg X", "Remis" oder "Sieg O": das beste Ergebnis für die Seite, die dort dran ist.
worksheet-from = Von { $number } aus kann { $mark } spielen:
worksheet-the-start = Der Anfang:
worksheet-title = Der Spielbaum
worksheet-counts = Betrachtete Stellungen: { $all } mit Minimax und { $with_cuts } mit Alpha-Beta.
worksheet-only-the-top = Nur die obersten { $printed } sind gedruckt, und die untersten davon haben ihr Ergebnis.
worksheet-question-1 = Welchen Zug würdest du am Anfang machen, und warum?
worksheet-question-2 = Welche Bretter hättest du auslassen können, mit derselben Antwort?
worksheet-answers = Lösungen
