### Portuguese, as in Brazil. A model translated it, and no native speaker has checked it yet.
### en/tictactoe.ftl has the notes on the messages.

language = pt-BR
language-name = Português

## Words for cells and numbers

place =
    { $place ->
        [1] em cima à esquerda
        [2] em cima no meio
        [3] em cima à direita
        [4] à esquerda
       *[5] no centro
        [6] à direita
        [7] embaixo à esquerda
        [8] embaixo no meio
        [9] embaixo à direita
    }
place-first = { place }
small-board =
    { $place ->
        [1] tabuleiro superior esquerdo
        [2] tabuleiro superior
        [3] tabuleiro superior direito
        [4] tabuleiro esquerdo
       *[5] tabuleiro central
        [6] tabuleiro direito
        [7] tabuleiro inferior esquerdo
        [8] tabuleiro inferior
        [9] tabuleiro inferior direito
    }
number =
    { $number ->
        [1] um
        [2] dois
        [3] três
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze
        [15] quinze
       *[other] { $number }
    }
number-first =
    { $number ->
        [3] Três
        [4] Quatro
        [5] Cinco
        [6] Seis
        [7] Sete
        [8] Oito
        [9] Nove
        [10] Dez
        [11] Onze
        [12] Doze
        [13] Treze
        [14] Catorze
        [15] Quinze
       *[other] { $number }
    }
number-plural = { number }
the-move = Isso
bead-count =
    { $beads ->
        [one] { $beads } bolinha
       *[other] { $beads } bolinhas
    }
game-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
move-count =
    { $moves ->
        [one] { $moves } jogada
       *[other] { $moves } jogadas
    }
matchbox-count =
    { $matchboxes ->
        [one] { $matchboxes } caixa de fósforos
       *[other] { $matchboxes } caixas de fósforos
    }

## Lists, and numbers in figures

and-then = { $first } { $second }
list = { $first }, { $second }
thousands = { $thousands }.{ $rest }

## Moves

either = { $first } ou { $second }
move-game-over = A partida acabou.
move-off-board = Essa casa fica fora do tabuleiro.
move-taken = Essa casa está ocupada.
move-closed-board = Esse tabuleiro pequeno está fechado.
move-wrong-board = A última jogada mandou você para outro tabuleiro.
ways-to-move-small = um número como 5, uma casa como b2, ou palavras como "em cima à direita"
ways-to-move-ultimate = um número como 5 ou palavras como "em cima à direita" (se puder escolher, digite o tabuleiro, aperte Enter e digite a casa), ou uma casa como c2
ways-to-move-large = uma casa como c2, ou a linha e a coluna, como 2,3
typed-out-of-range = Não há casa com esse número; elas vão de 1 a 9.
typed-off-board = Isso fica fora do tabuleiro; as colunas vão de a até { $letter } (1 a { $columns }) e as linhas de 1 a { $rows }.
typed-unknown = Isso não é uma jogada; digite { $ways }.
typed-misspelt = Isso não é uma jogada; você quis dizer "{ $meant }"?
typed-disagree = Essas palavras não combinam; diga um só lugar, como "em cima à esquerda" ou "embaixo".
typed-which-corner = Qual canto? Diga em cima ou embaixo, e também esquerda ou direita.
typed-which-edge = Qual lado? Diga em cima, embaixo, esquerda ou direita.
typed-which-cell = Qual casa? Diga a linha e a coluna, como "linha 1 coluna 3".
typed-several = Isso é mais de uma jogada; digite uma por linha.

## Words that can be typed

words-top = cima, superior, alto, topo, acima, norte
words-bottom = embaixo, baixo, inferior, abaixo, sul
words-left = esquerda, esquerdo, oeste
words-right = direita, direito, leste
words-middle = centro, meio, central
words-corner = canto
words-edge = lado, borda
words-row = linha, fileira
words-column = coluna
words-that-add-nothing = a, o, ao, em, no, na, de, do, da, casa, quadrado, número, por, favor, ª, º
words-number =
    { $number ->
       *[0] zero
        [1] um, uma, primeiro, primeira
        [2] dois, duas, segundo, segunda
        [3] três, terceiro, terceira
        [4] quatro
        [5] cinco
        [6] seis
        [7] sete
        [8] oito
        [9] nove
        [10] dez
        [11] onze
        [12] doze
        [13] treze
        [14] catorze, quatorze
        [15] quinze
    }
keyword-undo = desfazer, voltar
keyword-redo = refazer
keyword-tip = dica
keyword-hint = dica
keyword-restart = recomeçar
keyword-show = mostrar, solução
keyword-skip = pular, próximo
keyword-board = tabuleiro
keyword-moves = jogadas
keyword-help = ajuda
keyword-quit = sair
keyword-change = mudar
keyword-resign = desistir
keyword-yes = sim
keyword-leave = pausar
keyword-stay = ficar, não

## A game by ear

said-move = { $mark } joga { $cell }.
said-move-in-board = { $mark } joga { $cell }, { $board }.
said-takes-board = { $mark } leva o { $board }, { $cell }.
said-fills-board = { $mark } enche o { $board }, { $cell }.
said-cell-in-board = { $cell }, no { $board }
said-name-means = { $name } fica { $cell }.
said-undo = { $mark } desfaz a jogada { $cell }.
said-line = { $mark } fez uma linha: { $cells }.
said-winning-boards = { $mark } tem estes tabuleiros: { $boards }.
said-turn-in-board = Vez de { $mark }, { $board }.
said-turn-anywhere = Vez de { $mark }, em qualquer tabuleiro.
said-empty = O tabuleiro está vazio.
said-marks = Peças de { $mark }: { $cells }.
said-board-open = No { $board }. { $marks }
said-board-won = No { $board }, que é de { $mark }. { $marks }
said-board-full = No { $board }, que está cheio. { $marks }
said-last-move = Por último, { $mark } jogou { $cell }.
said-free = Você pode jogar { $cells }.
said-free-in-board = No { $board }, você pode jogar { $cells }.
said-free-boards = Você pode jogar em qualquer casa vazia destes tabuleiros: { $boards }.
said-all-free = Você pode jogar em qualquer casa, de a1 a { $last }.
said-most-free = Você pode jogar em qualquer casa, de a1 a { $last }, menos { $taken }.
said-example = Um exemplo. { $marks } { $mark } deve jogar { $cell }.
said-value = Jogar { $cell }: { $verdict }.

## The games

game-ultimate = Super Velha
game-majority = Super Velha, maioria
game-classic = Jogo da velha
game-gomoku = Cinco em linha
game-lines-sized = Ligue { $length } { $size }
game-misere = Velha ao contrário
game-misere-sized = { $length } perde, { $size }
game-tag =
    { $variant ->
        [classic] velha
        [misere] avesso
        [ultimate] super
        [ultimate-majority] super maioria
       *[other] { $variant }
    }
aim-gomoku = Gomoku: cinco em linha
aim-lines = { $length } em linha
aim-misere = Fazer { $length } em linha perde
aim-ultimate = Super: três tabuleiros em linha
aim-majority = Super: três em linha, ou maioria
rules-sending = A casa que você escolhe num tabuleiro pequeno manda o outro jogador para o tabuleiro que fica nesse lugar; se ele já tem dono ou está cheio, vale qualquer um. Três em linha ganham um tabuleiro pequeno, e três tabuleiros em linha ganham a partida.
rules-take-turns = Na sua vez, marque uma casa vazia.
rules-lines-small = Ganha quem fizer primeiro três em linha: deitada, em pé ou de canto a canto.
rules-lines = Ganha quem fizer primeiro { $length } em linha: deitada, em pé ou na diagonal.
rules-misere-small = Perde quem fizer três em linha, deitada, em pé ou de canto a canto!
rules-misere = Perde quem fizer { $length } em linha, deitada, em pé ou na diagonal!
rules-ultimate = Se ninguém conseguir, é empate.
rules-majority = Se ninguém conseguir, ganha quem tiver mais tabuleiros.

## Players

level-random = acaso
level-easy = fácil
level-medium = médio
level-hard = difícil
level-best = mestre
level-best-timed = mestre:{ $time }
name-menace = MENACE
name-prover = Demonstrador
name-a = Jogador A
name-b = Jogador B
name-computer = Máquina ({ $level })
name-second = { $name } 2
name-you = Você
name-took-over = { $name } (entrou depois)

## A match, its stars, and refusals

match-game = Partida { $number } de { $of }
match-sides-swap = Partida { $number } de { $of }. Troca de lados: { $name } é X e começa.
match-first-game = Partida { $number } de { $of }. { $name } é X e começa.
match-won = { $name } vence a série, { $wins } a { $losses }!
match-tied = A série empatou, { $wins } a { $losses }.
star = { $stars } Uma estrela no nível { $level }!
offer-level = Três vitórias seguidas! Vamos ao { $level }?
offer-game-after-draws = Você segurou o mestre! Que tal { $game }?
offer-game = Você venceu o mestre! Que tal { $game }?
resume-none = Não há partida salva, então esta é nova.
resume-variant-kept = A partida salva é de { $game }, então --variant não é usado.
resume-match-lengthened = A série salva já teve { game-count }, então é melhor de { $length }.
refused-program-not-named = A partida salva é contra o programa { $program }; para usá-lo, indique-o de novo com -x ou -o.
refused-not-your-turn = Espere { $name } jogar.
refused-no-undo = Não há jogada para desfazer.
refused-no-redo = Não há jogada para refazer.
refused-undo-against-bot = Contra este programa não dá para desfazer: ele não sabe voltar.
refused-no-saved-game = Não há outra partida salva para continuar.
refused-until-the-end = Com um amigo, isso só vale depois do fim.
refused-with-a-friend = Suas outras partidas esperam até você sair desta.
refused-on-its-way = Sua jogada ainda está a caminho.
refused-friend-is-away = Você pode desistir quando { $name } voltar.
friend-has-left = { $name } saiu da partida.
mismatch-learner = { $name } só joga { $game }.
mismatch-st3p = O protocolo st3p não tem misère nem Ultimate; o do CodinGame tem todas as variantes.

## Values, reasons and tips

verdict-win-in = ganha em { $moves }
verdict-win-in-brief = ganha { $moves }
verdict-win-in-tiny = G{ $moves }
verdict-win = ganha
verdict-win-brief = ganha
verdict-win-tiny = G
verdict-draw = empata
verdict-draw-brief = empata
verdict-draw-tiny = =
verdict-loss-in = perde em { $moves }
verdict-loss-in-brief = perde { $moves }
verdict-loss-in-tiny = P{ $moves }
verdict-loss = perde
verdict-loss-brief = perde
verdict-loss-tiny = P
chance = { $cell } { $percent }%
every-move-wins = Todas as jogadas ganham.
every-move-draws = Todas as jogadas empatam.
every-move-loses = Todas as jogadas perdem.
other-moves-win = Outras { $moves } jogadas ganham.
other-moves-draw = Outras { $moves } jogadas empatam.
other-moves-lose = Outras { $moves } jogadas perdem.
mistake-win-to-loss-only = { $mark } perdeu na jogada { $number }: só ganharia jogando { $better }.
mistake-win-to-loss = { $mark } perdeu na jogada { $number }: ganharia jogando { $better }.
mistake-win-to-draw-only = { $mark } deixou a vitória escapar na jogada { $number }: só ganharia jogando { $better }.
mistake-win-to-draw = { $mark } deixou a vitória escapar na jogada { $number }: ganharia jogando { $better }.
mistake-draw-to-loss-only = { $mark } perdeu na jogada { $number }: só empataria jogando { $better }.
mistake-draw-to-loss = { $mark } perdeu na jogada { $number }: empataria jogando { $better }.
reason-wins = { the-move } ganha a partida.
reason-blocks-one-of-two = { the-move } bloqueia uma linha, mas { $other } tem outra.
reason-blocks-line = { the-move } bloqueia a linha de { $other }.
reason-blocks-four = { the-move } barra a linha de { $four } de { $other }.
reason-forks = { the-move } cria duas ameaças de uma vez.
reason-open-four = { the-move } faz { $four } em linha, com dois jeitos de ganhar.
reason-four-and-three = { the-move } faz { $four } em linha, e também um { $three } aberto.
reason-stops-open-three = { the-move } barra o { $three } aberto de { $other }.
reason-stops-fork = { the-move } impede { $other } de criar duas ameaças de uma vez.
reason-makes-four = { the-move } faz { $four } em linha, e { $other } tem que bloquear.
reason-two-open-threes = { the-move } faz de uma vez duas linhas abertas de { $threes }.
reason-makes-open-three = { the-move } faz um { $three } aberto.
reason-denies-two-threats = { the-move } ocupa a casa onde { $other } criaria duas ameaças.
reason-denies-open-three = { the-move } impede { $other } de fazer ali um { $three } aberto.
reason-prepares = { the-move } prepara uma ameaça: jogar { $cell }.
reason-builds = { the-move } aumenta uma linha de { $mark }.
reason-obstructs = { the-move } atrapalha uma linha de { $other }.
reason-spoils-nothing = { the-move } não cria mais casas perigosas para { $mark }.
reason-traps = { the-move } manda { $other } ao { $board }, onde toda jogada deixa { $mark } ganhar.
reason-traps-anywhere = { the-move } deixa { $other } sem saída, e { $mark } vai ganhar.
reason-sends-to-lose = { the-move } manda { $other } ao { $board }, onde toda jogada perde.
reason-forces-gift = { the-move } manda { $other } ao { $board }, onde toda jogada dá a { $mark } um tabuleiro ou jogada livre.
reason-takes-board = { the-move } leva o { $board }.
reason-saves-board = { the-move } salva de { $other } o { $board }.
reason-threatens-board = { the-move } faz dois em linha no { $board }.
reason-sends-harmlessly = { the-move } manda { $other } ao { $board }, que { $other } ainda não pode levar.
tip-guess = Dica: talvez o melhor seja jogar { $cell }.
tip = Dica: { $cell }.
tip-wins = Assim você ganha!
tip-forks = Assim você cria duas ameaças de uma vez!
tip-open-four = Assim você faz { $four } em linha, com dois jeitos de ganhar!
tip-forces-fork = { $other } tem que bloquear, e depois você cria duas ameaças.
tip-wins-in =
    { $moves ->
        [one] Jogue bem e você ganha em { $moves } jogada.
       *[other] Jogue bem e você ganha em { $moves } jogadas.
    }
tip-wins-later = Jogue bem e a vitória é certa.
tip-stops-fork = Assim { $other } não cria duas ameaças de uma vez.
tip-stays-safe = É seguro, e muitas outras casas perdem depois.
tip-most-lines = Assim você tem mais jeitos de fazer linha.
tip-keeps-draw = Qualquer casa mantém o empate.
tip-holds-out = { $other } pode ganhar, então aguente e espere um erro.
tip-others-allow-fork = Jogar { $cells } perde: { $other } criaria duas ameaças de uma vez.
tip-others-lose = Jogar { $cells } perde depois.
tip-other-lets-win = Com { $cell }, { $other } ganharia na hora.
tip-other-gives-free-move = Com { $cell }, { $other } teria jogada livre.
tip-other-gives-board = Com { $cell }, { $other } levaria o { $board }.
tip-other-lets-threaten = Com { $cell }, { $other } faria dois em linha no { $board }.

## Reviews

judged-lost = perde
judged-missed-win = não viu a vitória
judged-probably-lost = talvez perca
judged-missed-threat = não viu o perigo
judged-mistake = um erro
judged-probably-slip = talvez um erro
judged-good = boa jogada
judged-probably-good = talvez boa
judged-drew = o empate
judged-made-line = fez linha
judged-won = ganha
played = { $name } jogou { $cell }.
had-open-three = { $other } tinha um { $three } aberto.
had-four = { $other } tinha { $four } em linha.
played-giving-board = { $name } jogou { $cell }, e { $other } pode levar o { $board }.
played-giving-free-move = { $name } jogou { $cell }, e { $other } tem jogada livre.
played-letting-threaten = { $name } jogou { $cell }, e { $other } pode fazer dois em linha no { $board }.
played-letting-win = { $name } jogou { $cell }, e { $other } pode ganhar na hora.
allows-fork = Agora { $mark } pode jogar { $cell } e criar duas ameaças de uma vez.
allows-open-four = Agora { $mark } pode jogar { $cell } e fazer { $four } em linha, com dois jeitos de ganhar.
allows-four-and-three = Agora { $mark } pode jogar { $cell } e fazer { $four } em linha, e também um { $three } aberto.
allows-four = Agora { $mark } pode jogar { $cell } e fazer { $four } em linha, e { $other } tem que bloquear.
allows-two-open-threes = Agora { $mark } pode jogar { $cell } e fazer duas linhas abertas de { $threes }.
allows-open-three = Agora { $mark } pode jogar { $cell } e fazer um { $three } aberto.
better-won = Jogando { $cells } teria ganhado.
better-drew = Jogando { $cells } teria empatado.
better-probably = Talvez fosse melhor jogar { $cells }.

## Puzzles

step-win = Ganhe em uma
step-block = Bloqueie
step-fork-ultimate = Ganhe em duas
step-fork = Duas ameaças
step-defend-ultimate = Fuja da cilada
step-defend = Barre ameaças
step-plan = Ganhe em três
step-chain = Sequências
step-mix = Mistura sem fim
step-mine = Suas partidas
idea-win-ultimate = Leve o tabuleiro que completa três tabuleiros em linha.
idea-block-ultimate = Não mande { $other } a um tabuleiro onde { $other } ganhe a partida.
idea-fork-ultimate = Mande { $other } para onde toda jogada deixe você ganhar.
idea-defend-ultimate = Veja para onde { $other } pode mandar você, e fuja da cilada.
idea-plan-ultimate = Deixe { $other } sem boa jogada duas vezes seguidas, e ganhe.
idea-chain-ultimate = Deixe a vitória pronta num tabuleiro, até { $other } mandar você para lá.
idea-win = Se você tem { $four } em linha, complete para fazer { $length }.
idea-block = Se { $other } tem { $four } em linha, ocupe a casa que falta.
idea-fork = Crie dois jeitos de ganhar, e { $other } só pode bloquear um.
idea-defend-open-three = Barre um { $three } aberto: { $three } em linha, com espaço nas duas pontas.
idea-defend = Veja onde { $other } criaria duas ameaças, e não deixe.
idea-plan = Force { $other } a bloquear, e depois crie duas ameaças de uma vez.
idea-chain = Crie uma ameaça atrás da outra, sem { $other } descansar.
idea-mix = Desafios de todo tipo. Ficam mais difíceis se você acerta, e mais fáceis se não.
idea-mine = As vitórias que você não viu, e as derrotas que podia evitar.
task-win = Ganhe com uma jogada.
task-block = Não deixe { $other } ganhar agora.
task-fork-ultimate = Ganhe em duas jogadas.
task-fork = Crie duas ameaças de uma vez, e ganhe em duas jogadas.
task-defend = É cilada! Não deixe { $other } ganhar em até três jogadas.
task-plan = Ganhe em três jogadas.
task-chain = Ganhe em { $moves } jogadas, todas com ameaça.
puzzle-rating = Dificuldade: { $rating }
puzzle-from-your-game = Na sua partida você jogou { $cell }.
rating-rose = Seus pontos: { $rating }, mais { $points }.
rating-fell = Seus pontos: { $rating }, menos { $points }.
remark-too-slow = Isso também ganha, mas há um jeito mais rápido. Procure!
remark-unsure = Talvez isso também ganhe, mas há um jeito mais claro. Procure!
remark-yes = Isso!
tries = { $mark } tenta { $cell }.
remark-now-win = Agora ganhe!
remark-keep-going = Continue.
remark-no-win = Assim a partida acaba, e você não ganhou.
remark-loses-at-once = Aí { $other } joga { $cell } e ganha.
remark-loses-later = Aí { $other } joga { $cell }, e você não evita mais a derrota.
remark-win-is-gone = Aí { $other } joga { $cell }, e sua vitória rápida se foi.
remark-chain-is-broken = Aí { $other } joga { $cell }, e sua sequência se quebra.
remark-win-was-shown = Essa jogada ganha a partida.
remark-saw-the-win = Você viu a vitória e aproveitou.
remark-forked = Você tinha dois jeitos de ganhar, e { $other } só podia bloquear um. É a ameaça dupla.
remark-no-way-out = { $other } não tinha saída.
remark-blocked = Agora { $other } não pode ganhar na hora.
remark-defended = Agora { $other } não garante ganhar em três jogadas.
clue-wants-boards = Dica: { $other } quer os tabuleiros marcados.
clue-wants-cells = Dica: { $other } quer as casas marcadas.
clue-look-at-boards = Dica: olhe os tabuleiros marcados.
clue-look-at-cells = Dica: olhe as casas marcadas.
clue-play = Dica: jogue { $cell }.
clue-look-at = Dica, olhe aqui: { $cells }.

## The game tree

tree-x-wins = deu X
tree-draw = empate
tree-o-wins = deu O
tree-cut = corte
tree-enough = basta
tree-a-win-for-x = uma vitória de X
tree-a-draw = um empate
tree-a-win-for-o = uma vitória de O
tree-starts = Vez de { $mark }. A máquina joga cada partida abaixo até o fim, para ver qual jogada é a melhor.
tree-over-already = Esta partida acabou. É { $result }.
tree-finishes = Pronto. { $mark } escolhe a casa { $number }, e, sem erros, dá { $result }.
tree-tries = { $mark } tenta a casa { $number }.
tree-goes-down = A partida continua, então descemos às jogadas de { $mark }.
tree-ending = A partida acaba com { $result }, e isso sobe.
tree-makes-it = Com a casa { $number }, { $mark } consegue { $result }.
tree-cuts =
    { $moves ->
        [one] { $other } já tem algo igual ou melhor, então cortamos { $moves } jogada.
       *[other] { $other } já tem algo igual ou melhor, então cortamos { $moves } jogadas.
    }
tree-one-move = { $mark } só tem essa jogada, então sobe { $result }.
tree-picks = { $mark } tentou tudo aqui, e escolhe a casa { $number }. Sobe { $result }.
tree-seen-enough = { $mark } tentou tudo aqui, e para a busca já basta.
tree-key-enough = "basta": ali o resultado exato não muda a escolha, e não é buscado.
tree-guess-the-result = Adivinhe! { $mark } tentou tudo aqui. Qual resultado sobe?
tree-guess-the-cut = Adivinhe! Dá para cortar aqui as outras jogadas de { $mark }? Veja o que { $other } consegue em outro ramo.
tree-right-guess = Acertou!
tree-wrong-guess = Não é bem isso.
tree-heading = a árvore do jogo
tree-about = Sob cada tabuleiro ficam os que surgem com mais uma jogada. O minimax desce até cada final, e cada lado manda para cima o melhor resultado para si. O alfa-beta corta as jogadas que não podem mudar isso.
tree-looked-at = Posições vistas: { $looked_at }
tree-minimax-needs = Com minimax: { $all }
tree-alpha-beta-needs = Com alfa-beta: { $with_cuts }

## Learners

menace-gave-up = MENACE desistiu: a primeira caixa está vazia.
menace-won-gets =
    { $boxes ->
        [one] MENACE ganhou, então a caixa usada recebe { bead-count }.
       *[other] MENACE ganhou, então cada uma das { $boxes } caixas usadas recebe { bead-count }.
    }
menace-won-gives =
    { $boxes ->
        [one] MENACE ganhou, então a caixa usada perde { bead-count }.
       *[other] MENACE ganhou, então cada uma das { $boxes } caixas usadas perde { bead-count }.
    }
menace-drew-gets =
    { $boxes ->
        [one] MENACE empatou, então a caixa usada recebe { bead-count }.
       *[other] MENACE empatou, então cada uma das { $boxes } caixas usadas recebe { bead-count }.
    }
menace-drew-gives =
    { $boxes ->
        [one] MENACE empatou, então a caixa usada perde { bead-count }.
       *[other] MENACE empatou, então cada uma das { $boxes } caixas usadas perde { bead-count }.
    }
menace-lost-gets =
    { $boxes ->
        [one] MENACE perdeu, então a caixa usada recebe { bead-count }.
       *[other] MENACE perdeu, então cada uma das { $boxes } caixas usadas recebe { bead-count }.
    }
menace-lost-gives =
    { $boxes ->
        [one] MENACE perdeu, então a caixa usada perde { bead-count }.
       *[other] MENACE perdeu, então cada uma das { $boxes } caixas usadas perde { bead-count }.
    }
menace-drew-with-itself = MENACE empatou contra MENACE, e as caixas dos dois lados aprendem.
menace-beat-itself = MENACE venceu MENACE com { $mark }, e as caixas dos dois lados aprendem.
prover-nothing-new = O demonstrador não aprendeu nada novo.
prover-knows-more =
    { $positions ->
        [one] O demonstrador agora sabe mais sobre { $positions } posição.
       *[other] O demonstrador agora sabe mais sobre { $positions } posições.
    }
prover-proof = O demonstrador acaba de provar que não pode perder! Antes só perdia para explorar.
chart-losses = Partidas perdidas
chart-proofs = Posições provadas
chart-axis = { game-count }, { $stretch }/barra

## Statistics

pair-beat = { $first } venceu { $second }
pair-drew = { $first } empatou com { $second }
pair = { $first } contra { $second }
day =
    { $month ->
        [1] { $day } jan
        [2] { $day } fev
        [3] { $day } mar
        [4] { $day } abr
        [5] { $day } mai
        [6] { $day } jun
        [7] { $day } jul
        [8] { $day } ago
        [9] { $day } set
        [10] { $day } out
        [11] { $day } nov
       *[12] { $day } dez
    }
result-won = ganhou
result-drawn = empate
result-lost = perdeu
tally = ganha { $wins } empata { $draws } perde { $losses }
pair-in-a-game = { $first } contra { $second }, { $game }
streak-of-wins =
    { $games ->
        [one] Sequência: { $games } vitória.
       *[other] Sequência: { $games } vitórias.
    }
streak-of-draws =
    { $games ->
        [one] Sequência: { $games } empate.
       *[other] Sequência: { $games } empates.
    }
streak-of-losses =
    { $games ->
        [one] Sequência: { $games } derrota.
       *[other] Sequência: { $games } derrotas.
    }
streak-best = Recorde de vitórias: { $games }.
stats-none = Ainda não há partidas. Termine uma e ela aparece aqui.
stats-person = { $name }: { $tally }.
stats-total = { game-count }. Vitórias de X: { $x }, de O: { $o }. Empates: { $draws }.
stats-unlisted = Só aparecem as primeiras { $pairs } duplas.

## A friend on another computer

code-slip-symbol = Há um erro no código: nenhum código tem { $symbol }.
code-slip-length = Há um erro no código: ele tem { $length } letras e números, e não 12, 15 ou 18.
code-slip-check = Há um erro no código; confira cada letra com seu amigo.
link-no-network = Este computador não está numa rede de casa nem da escola; conecte-o ao Wi-Fi, ou dê o endereço com `tictactoe host --address`.
link-behind-wsl = Isto é o WSL2, e nenhum outro computador o alcança atrás do NAT; deixe seu amigo convidar você, ou use o tictactoe para Windows.
link-no-secret = Este computador não deu números aleatórios para um código.
link-unknown-host = Nenhum computador tem o nome dado em --address.
link-other-network = O computador do seu amigo ({ $address }) parece estar em outra rede; ponham os dois no mesmo Wi-Fi e convidem de novo.
link-no-route = Não há caminho até o computador do seu amigo; talvez esteja em repouso. No Mac, permita seu terminal em Ajustes do Sistema, Privacidade e Segurança, Rede Local.
link-no-answer = O computador do seu amigo não responde; talvez esteja em repouso, ou um firewall esteja no caminho.
link-no-game = Nenhuma partida espera lá; talvez seu amigo tenha fechado o convite, ou um firewall esteja no caminho.
link-wrong-code = Esse não é o código da partida que espera; talvez seja antigo, ou tenha um erro.
link-full = A partida está cheia: alguém já entrou com esse código.
link-older-version = Seu amigo tem uma versão mais antiga do tictactoe; peça para ele atualizar.
link-newer-version = Seu amigo tem uma versão mais nova do tictactoe; atualize esta.
link-not-the-game = Outra coisa responde nesse endereço: outro programa, ou outra versão do tictactoe.
link-port-in-use = Não dá para esperar um amigo em { $address }: essa porta está em uso; escolha outra, ou 0 para qualquer uma.
link-port-of-the-game-in-use = A porta dessa partida está em uso; feche qualquer outro tictactoe que esteja convidando, e continue de novo.
link-not-own-address = Não dá para esperar um amigo em { $address }: não é um endereço deste computador.
link-cannot-listen = Não dá para esperar um amigo em { $address }: { $error }.
friend-guest-is-lost = A conexão caiu. Esperando { $name }; o código ainda é { $code }
friend-missed-the-end = A conexão caiu antes de { $name } ver o fim. O código ainda é { $code }
friend-host-is-lost = A conexão com { $name } caiu. Tentando de novo…
friend-replaced = Outra pessoa está no seu lugar na partida de { $name }.
friend-foul = O computador de { $name } mandou algo contra as regras, e a partida acabou.
friend-away = { $name } saiu da partida. O jogo fica salvo até que volte.
friend-older-caller = Alguém chamou com um tictactoe mais antigo. Peça para atualizar, e convide de novo.
friend-address = O endereço deste computador é { $address }.
friend-come-back = Peça ao seu amigo que também continue esta partida. Se ele receber um código novo, entre com esse.
friend-no-secret = O código dessa partida não está neste computador, então não dá para continuar daqui.
friend-resigned = { $name } desistiu.
friend-proposes = { $name } quer mudar para { $game }.
friend-press-plus = Aperte + para aceitar.
friend-asked = Esperando { $name } aceitar { $game }…
friend-proposal-match = { $game }, melhor de { $games }

## Files

file-too-large = tem mais de { $size } MiB
file-damaged = está danificado ({ $detail })
file-game-damaged = uma das partidas está danificada ({ $detail })
file-newer = é de uma versão mais nova do tictactoe
file-other-learner = não é uma memória de { $learner }
file-not-utf8 = algumas letras não podem ser lidas; salve como UTF-8
file-utf16 = está em UTF-16, e não recebe partidas; salve como UTF-8
file-read-only = é somente leitura
file-not-a-file = não é um arquivo
file-skipped =
    { $games ->
        [one] { $games } partida ignorada, na linha { $line }: { $flaw }
       *[other] { $games } partidas ignoradas, a primeira na linha { $line }: { $flaw }
    }
file-skipped-near-the-end = { game-count } sem ler perto do fim: { $flaw }

record-cut-off = está cortada
record-too-long = tem mais de 1 MiB
record-broken-tag = uma etiqueta não está escrita como [Nome "valor"], com aspas retas
record-wrong-result = o resultado não é o que as jogadas dão
record-set-up = começa com peças postas, e só são lidas partidas desde o tabuleiro vazio

file-error = { $file }: { $trouble }

file-locked = Outra cópia do tictactoe travou { $file }. Nada se perde: as mudanças esperam ao lado, e entram quando ele ficar livre.
file-unreadable = { $error }. Ele fica guardado, e o jogo segue sem ele.
file-not-saved = Não dá para salvar. { $error }

## The full screen: its parts

room-play = Jogar
room-puzzles = Desafios
room-games = Partidas
room-lab = Oficina
key-space = Espaço
key-ctrl = Ctrl-{ $letter }
key-enter = Enter
key-backspace = Apagar
key-tab = Tab
key-home = Home
key-end = End
key-esc = Esc
key-arrows = Setas
too-small = Muito pequena! Aumente a janela para { $width }x{ $height } ou mais.
cell-here = aqui
cell-better = melhor
cell-oops = opa
cell-guess = talvez
board-number = tabul. { $number }
title = Jogo da velha
known-wins = ganha
known-loses = perde
known-draws = empata
known-cant-lose = não perde
known-cant-win = não ganha
known-not-known = não se sabe
box-mirror = espelho de { $number }
more-below = tem mais
panel-moves = Jogadas
panel-draws-count = Empates { $draws }
panel-score = Placar
panel-players = Jogadores
panel-draws = Empates
panel-turn = Vez
panel-result = Resultado
panel-to-move = Vez de { $mark }: { $name }
scroll-up = Subir
scroll-down = Descer
panel-drawn = Deu velha! Bom jogo.
banner-draw = VELHA
banner-wins = GANHA
label-to-move = Vez de { $mark }
panel-last-move = { $mark } jogou { $cell }
well-done = Parabéns, { $name }!
too-small-for-this = Aqui não cabe! Aumente a janela para 80x24.
worth-nothing-is-sure = Nada é certo ainda.
worth-key = G ganha, P perde, = empata.
worth-in-the-cells = As casas mostram o que é certo.
worth-probably-best = Talvez o melhor: { $chances }.
hand-slash-or-enter = Para digitar uma jogada, aperte / antes. Ou Enter de novo.
hand-slash-first = Para digitar uma jogada, aperte / antes.
hand-press-enter-to-play = Aperte Enter para jogar { $name }.
hand-tap-again-to-play = Toque de novo para jogar { $cell }.
hand-now-the-row = Agora o número da linha, como em { $letter }2.
hand-click-or-number = Clique numa casa, ou aperte de 1 a 9.
hand-click-or-type = Clique numa casa, ou aperte / e digite o nome.
hand-move = Jogada: { $typed }
hand-examples-small = Como b2, ou em cima à direita.
hand-examples-large = Como c2, ou 2,3.

## The playing screen

practice-about = Isto é treino, então não é salvo nem conta.
play-stray-when-alone = Aperte n, ou clique em Novo jogo.
play-stray-after-the-end = Aperte Enter, ou clique em Outra partida.
play-try-harder = + Tentar { $harder }?
play-looking-ahead = Calculando…
play-thinking = Pensando…
practice-not-counted = É treino: não é salvo nem conta.
play-waiting-for-next-game = Esperando { $name } apertar Outra partida…
play-friend-is-ready = { $name } já quer outra partida.
play-your-first-move = Sua vez! Você é { $mark }.
play-your-move = Sua vez!
play-sending-your-move = Enviando sua jogada…
play-forfeits = { $mark } perde por falta: { $why }.
play-that-one-didnt-count = Essa não valeu.
looking-back = Revendo…
play-could-have-won = Jogada { $number }: { $name } ganharia jogando { $better }.
play-could-have-drawn = Jogada { $number }: { $name } empataria jogando { $better }.
no-mistake = Ninguém errou.
play-no-one-move-decided = Nenhuma jogada decidiu sozinha.
play-saved-game = Você tem uma partida salva. Aperte c ou clique aqui para seguir.
play-saved-score = Aperte c ou clique aqui para manter o placar de { $x } a { $o }.
play-undo-brings-it-back = Desfazer traz a última partida de volta.
play-just-for-fun = Só por diversão: esta não vale.
play-how-large = Clique numa casa, ou use as setas e Enter.
play-how-brief = Aperte 1-9, ou clique numa casa.
play-how = Clique numa casa, ou aperte o número dela.
play-any-board = Jogue em qualquer tabuleiro aberto: clique, ou aperte o número.
play-framed-board = Jogue no tabuleiro com moldura.
play-now-a-cell-or-esc = Agora uma casa, ou Esc.
play-sends-to-a-board = Esta casa manda { $other } ao { $board }.
play-sends-anywhere = Com esta casa, { $other } joga onde quiser.
play-taken = Essa casa está ocupada. Escolha uma vazia.
play-took-over = { $name } assume o lugar, então esta partida não conta para ninguém.
practice-heading = treino, desde a jogada { $number }

## The menu

menu-new-game = novo jogo
menu-invite-a-friend = Convidar um amigo
menu-join-a-friend = Entrar com código
menu-about-inviting = Jogue com alguém em outro computador. Você recebe um código para passar.
menu-about-joining = Digite o código que seu amigo vê. Ele escolhe o jogo.
menu-about-the-friend = Escolha outro jogo, e { $name } diz se aceita. Não precisa de outro código.
menu-someone-here = Alguém daqui
menu-computer-level = Máquina: { $level }
menu-learner-in-a-file = { $name }: { $file }
menu-learner = { $name }, que aprende
menu-about-a-person = Duas pessoas se revezam neste computador.
menu-about-random = Escolhe qualquer casa, sem pensar.
menu-about-easy-lines = Vive esquecendo de bloquear. Bom para começar.
menu-about-easy = Joga como iniciante. Bom para começar.
menu-about-medium-lines = Sempre bloqueia, mas não vê as ciladas.
menu-about-medium = Toma cuidado, mas não enxerga longe.
menu-about-hard = Arma ciladas, e só cai numa de vez em quando.
menu-about-best = Dá o seu melhor. No jogo da velha, nunca perde.
menu-about-menace = Começa sem saber nada, e aprende a cada partida. Aprende mais rápido sendo X.
menu-about-prover = Aprende a cada partida, até provar que não pode perder.
menu-about-a-program = O programa que você indicou no início.
menu-star-for-a-draw = Empatar sem ajuda vale uma estrela.
menu-star-for-a-win = Ganhar sem ajuda vale uma estrela.
menu-about-ultimate = Nove tabuleiros. Sua casa decide em qual o outro joga.
menu-aim-of-ultimate = Leve três tabuleiros em linha.
menu-aim-of-majority = Leve três em linha, ou a maioria.
menu-about-gomoku = Gomoku, num tabuleiro grande. Ganha quem fizer cinco em linha.
menu-about-terminal = As cores do seu terminal.
menu-about-system = Claro ou escuro, como o seu aparelho.
menu-about-dark = Cores vivas num fundo escuro.
menu-about-light = Cores fortes num fundo branco. Bom para projetor.
menu-who-plays-name = Quem enfrenta { $name }?
menu-who-will-you-play = Com quem você joga?
menu-which-game = Qual jogo?
menu-who-is-who = Quem é quem?
more = Mais...
menu-your-friend = Seu amigo
menu-add-a-name = Seu nome
menu-goes-first = começa
menu-first = 1º
menu-swap-x-and-o = Trocar X e O
menu-match = Série
menu-best-of-games = { $games } jogos
menu-one-game = 1 jogo
menu-look = Tema
theme-terminal = terminal
theme-system = sistema
theme-dark = escuro
theme-light = claro
menu-click-what-you-want = Clique no que quiser, ou use as setas e Enter.
menu-more = Mais
menu-start-leaves = Se começar, você sai da partida com { $name }.
menu-other-players = Outros jogadores.
menu-other-boards-and-rules = Outros tabuleiros e regras.
menu-names = Nomes
menu-about-friends-name = Seu amigo põe o nome no computador dele.
menu-swap = Trocar
menu-about-swap-with-a-friend = Quem convida é X na primeira partida. Depois vocês trocam.
menu-about-names = Escolha um nome para este lado, ou digite um novo.
menu-about-swap = X sempre começa. Troque para o outro começar.
menu-about-match = Numa série, vocês trocam de lado a cada partida, até alguém garantir a vitória.
menu-start = Começar
menu-about-start = Jogue o que você escolheu.
menu-language = Idioma
menu-about-language = Mude com as setas esquerda e direita.

## Choosing a name

picker-about = O nome que você digita fica salvo, para escolher da próxima vez.
picker-who-is-mark = Quem é { $mark }?
picker-new-name = Novo nome...
picker-put-name-back = Recuperar { $name }
picker-no-name = Sem nome
picker-remove = tirar
picker-correct = corrigir
picker-correct-it = Corrija:
picker-type-a-name = Digite um nome:

## The Games room

pair-brief = { $first } x { $second }
games-remove-it = Apagar?
games-mid-match = { $game }, { $number } de { $of }
games-mid-game = { $game }, { move-count }
games-you-invited = Você convidou
games-you-joined = Você entrou
games-your-games = suas partidas
games-about = Abra uma partida em aberto para continuar. Abra uma terminada para ver quem estava na frente, e a jogada que decidiu. Nas estatísticas, clique num nome para ver as estrelas e os desafios.
games-counting = Contando…
games-statistics = Estatísticas
games-latest-games = Últimas partidas
games-unfinished-games = Partidas em aberto
games-finished-games = Partidas terminadas
games-none-yet = Termine uma partida, e poderá revê-la aqui.

## Someone's page

person-heading = estrelas e desafios
person-about = Vencer um nível vale uma estrela. Cada grupo de bolinhas é uma etapa dos desafios. Seus pontos sobem quando você acerta um desafio, e descem quando erra.
person-stars = Estrelas
person-puzzles = Desafios
person-rating = { $rating } pontos

## The review screen

review-about = O gráfico mostra quem estava na frente: X acima da linha, e O abaixo.
review-the-start = O começo
review-key-move = { $number }: { $judgement }
review-move = Jogada { $number } de { $all }
review-turned = A partida virou na jogada { $number }.
review-probably-turned = Talvez a partida tenha virado na jogada { $number }.
review-not-finished = A partida não foi jogada até o fim.
review-no-one-move = Nenhuma jogada se destaca como a decisiva.
review-key-moves = Jogadas-chave

## Show me

show-title = Pode seguir assim
show-goes-on = E a partida continua.

## The Puzzles room

puzzles-about = Resolva cinco desafios para fechar uma etapa. Se errar um, ele volta depois. Após as etapas vem uma mistura no seu nível.
puzzles-go-on = Aperte Enter, ou clique no botão de borda grossa.
puzzles-path-of = Trilha de { $name }
puzzles-your-path = Sua trilha
puzzles-previous-game = Ir ao jogo anterior
puzzles-solved = Resolvido!
puzzles-not-quite = Não é bem isso
cell-wins-next = vai ganhar
puzzles-none = Este jogo não tem desafios desse tipo.
puzzles-none-of-yours = Suas partidas não têm desafios novos. Jogue mais e volte.
puzzles-finding = Procurando um desafio…
puzzles-example = Aqui { $mark } joga na casa marcada.
puzzles-example-cell = A casa é: { $cell }.
puzzles-first-try = de primeira
puzzles-with-a-hint = com uma dica
puzzles-you-got-there = você conseguiu
puzzles-step-finished = Você fechou esta etapa!
puzzles-path-finished = Você fechou a trilha! Agora a mistura, ou outro jogo.
puzzles-outgrown = Fácil demais? Aperte v para um jogo maior.

## The lab

lab-about = A máquina começa sem saber nada, e só aprende com os próprios resultados. O botão grande guia a aula.
lab-click-the-button = Clique no botão grande, ou aperte ? para ver a ajuda.
lab-to-play-it-yourselves = Para a turma jogar, clique na etapa 1 ou 3, no alto.
lab-not-class-turn = Não é a vez da turma. Aperte o botão grande.
lab-it-has-already-learned = A máquina já aprendeu com essa partida.
lab-nothing-to-undo = A turma não tem jogada para desfazer.
lab-erase-saved = Apagar tudo o que { $name } tem salvo, e os placares? Aperte y para sim.
lab-erase = Apagar tudo o que { $name } aprendeu, e os placares? Aperte y para sim.
lab-reset = Apagar
lab-class-turn = Vez da turma
lab-call-out-a-number = Digam um número.
lab-learner-turn = Vez de { $name }
lab-with-one-cell-left = Só resta uma casa, não há o que escolher.
lab-its-opponents-turn = Vez do adversário
lab-the-prover-looks = O demonstrador olha
lab-prover-to-move = Vez de { $turn }. Cada casa mostra o que ele provou sobre a jogada.
lab-refilled = Estava vazia, e recebe de novo { bead-count }.
lab-holds = Ela tem { bead-count }.
lab-own-box = Vez de { $turn }. Esta posição tem sua própria caixa.
lab-new-box = Vez de { $turn }. Esta caixa nunca foi usada, então só dá para chutar.
lab-menace-opens-a-box = MENACE abre uma caixa
lab-the-prover-picks = O demonstrador escolhe
lab-it-picks = Ele joga { $place }: { $word }.
share = { $part }/{ $whole }
lab-beads-say =
    { $own ->
        [one] { $own } de { bead-count } diz "{ $place }".
       *[other] { $own } de { bead-count } dizem "{ $place }".
    }
lab-mirror-image = No espelho, é a mesma jogada.
lab-menace-picks-a-bead = MENACE tira uma bolinha
lab-the-game-is-drawn = Deu empate
lab-draw = Empate! Agora { $name } pode aprender com isso.
lab-name-has-won = { $name } ganhou
lab-the-class-has-won = A turma ganhou
lab-name-has-lost = { $name } perdeu
lab-wins-by-empty-box = { $winner } ganha! A caixa estava vazia, e ele desistiu. Agora { $name } pode aprender com isso.
lab-wins = { $winner } ganha! Agora { $name } pode aprender com isso.
banner-mark-wins = DEU { $winner }
lab-nothing-to-learn = Nada a aprender
lab-proved = Provado
banner-proved = VELHA!
lab-needs-both-sides = A prova precisa dos dois lados: aperte w.
lab-position = Posição { $number } de { $all }
lab-box = Caixa usada { $number } de { $all }
lab-watch-the-beads-gather = Veja as bolinhas se juntando nesta caixa, e as derrotas caindo.
lab-it-loses-on-purpose = Ele perde de propósito, para explorar. Veja quanto já provou.
lab-training = Treinando
lab-ready-to-train = Pronto para treinar
lab-about-training = Agora { $name } joga { $games } partidas, e aprende com cada uma. Ninguém diz o que é bom.
lab-after-games = Após { game-count }
lab-recent-losses = Perdeu { $losses } das últimas { $games }.
lab-share-of-the-beads = { $share } das bolinhas desta caixa dizem "{ $place }". { $lost }
lab-unbeatable = Ele provou que não pode perder.
lab-it-has-no-proof = Ainda não há prova. Faltam partidas dos dois lados: aperte w, e t de novo.
lab-pace = { $games } partidas/segundo
lab-pace-slow = lento
lab-pace-brisk = rápido
lab-step-1 = 1 Jogar
lab-step-2 = 2 Treinar
lab-step-3 = 3 De novo
lab-step-4 = 4 Por dentro
lab-step-5 = 5 Resumo
lab-against-the-class = { $name } contra a turma
lab-against-itself = { $name } contra si mesmo
lab-against = { $name } contra { $opponent }
lab-class-games = Partidas da turma
lab-before =
    Antes do
    treino
lab-after =
    Após o
    treino
lab-class-before = Turma, antes: ganha { $wins }, perde { $losses }
lab-class-after = Turma, depois: ganha { $wins }, perde { $losses }

## The lab: all the boxes

boxes-heading = etapa 4: dentro de { $name }
boxes-about = A máquina tem uma caixa para cada posição. Só aprende nas que encontra.
boxes-move = Vez { $number }
boxes-turn = { $number }ª jogada: { $boxes }
boxes-used = Usada
boxes-never-used = Nunca usada
boxes-box = Caixa { $number } de { $all }
boxes-used-times = usos: { $times }
boxes-used-before = usada
boxes-not-used = sem uso
boxes-in-percent = em %
boxes-all = 100
boxes-key-menace = Cada número conta bolinhas. Um ponto é o espelho de outra jogada.
boxes-used-by-menace = MENACE abriu { $used } de suas { $all } caixas. Nas outras ainda chuta.
boxes-key-prover = Jogada: + ganha, = empata, - perde, += não perde, =- não ganha, ? não se sabe.
boxes-used-by-prover = O demonstrador esteve em { $used } destas { $all } posições.
boxes-page = Página { $page } de { $pages }

## The lab: summing up

recap-heading = etapa 5: resumo
recap-title = O que { $name } aprendeu
recap-losses = Perdeu { $early } das primeiras { $games } partidas, e { $recent } das últimas { $games }.
recap-needs-training = Ainda falta treino. Volte e treine mais.
recap-favourite = A primeira jogada favorita é "{ $place }", com { $share } das bolinhas.
recap-how-menace-learns = Ninguém disse quais jogadas são boas. As que deram certo ganharam bolinhas, e por isso saem mais vezes.
recap-how-the-prover-learns = Ninguém disse quais jogadas são boas. Ele pensou de trás para a frente em cada partida, até ter certeza.
to-talk-about = Para conversar
recap-question-1 = A máquina entende o jogo?
recap-question-2 = O que ela aprenderia se o adversário nunca bloqueasse?
recap-question-3 = Que outras máquinas aprendem com exemplos? O que elas podem não ver?

## Inviting a friend

invite-tell-the-code = Diga este código ao seu amigo
invite-how-to-join = Ele escolhe Novo jogo, e Entrar com código. Ou digita:
invite-same-code = O código é o mesmo de antes
invite-how-to-come-back = Seu amigo continua esta partida em Partidas. Ou digita:
invite-heading = convidar um amigo · { $game }
invite-about = Seu amigo também precisa do tictactoe, num computador da mesma rede de casa ou da escola. Só entra quem tem o código, e ninguém mais pode ler a partida.

## Joining a friend

join-that-is-a-code = Isso é um código. Aperte Enter!
join-where-the-code-is = Está na tela do seu amigo. Não precisa dos traços.
join-type-your-friends-code = Digite o código do seu amigo
join-your-friends-code = O código do seu amigo
join-join-a-friend = entrar com código
join-about = Seu amigo escolhe Novo jogo e depois Convidar um amigo, e lê o código para você. Os dois computadores devem estar na mesma rede de casa ou da escola.
join-only-letters = Um código só tem números e letras de A a Z.

## Leaving a friend

leaving-title = Sair?
leaving-is-kept = Se você sair, a partida fica salva. Você e { $name } podem continuar em Partidas.
leaving-is-kept-brief = Se sair, ela fica salva.
leaving-is-lost = Nada é salvo: se sair, ela se perde.
leaving-resign = Se desistir, { $name } ganha.

## The web page

page-empty-cell = { $cell }, vazia
page-marked-cell = { $cell }, { $mark }
page-field = Digite aqui
page-title-as-a-sentence = { $words }.
page-storage-refused = Este navegador não deixa salvar. Você pode continuar, e Salvar arquivo, em Partidas, guarda tudo.
page-storage-full = O armazenamento deste navegador está cheio. Você pode continuar, e Salvar arquivo, em Partidas, guarda tudo.
page-window-refused = Deixe esta página abrir outra janela, e imprima de novo.
page-not-a-backup = { $file } não foi feito por Salvar arquivo, ou está danificado. Nada mudou.
page-bad-backup = Não dá para abrir { $file }: { $trouble }. Nada mudou.
page-opened =
    { $games ->
        [0] { $file } foi aberto. Tudo o que ele tem está aqui.
       *[other] { $file } foi aberto. Novas partidas terminadas: { $games }.
    }
page-address-unknown = Esta página não entende “{ $part }” no endereço.
page-address-wrong = No endereço, “{ $part }” foi ignorado: { $why }.
page-address-player = um jogador é human, human:NOME, random, easy, medium, hard, best, menace ou prover
page-address-number = é preciso um número inteiro
page-address-games = é preciso um número de partidas, a partir de 1
page-address-theme = os temas são system, dark e light
page-address-language = não há esse idioma aqui
page-address-kit = precisa de jogadas que deixem a máquina escolher, como a1+b1+a2+a3

## Buttons

button-new-game = Novo jogo
button-undo = Desfazer
button-restart = Recomeçar
button-close = Fechar
button-try-again = De novo
button-review = Revisão
button-tip = Dica
button-back = Voltar
button-why = Por quê?
button-next-match = Outra partida: nova série
button-next-game-of = Outra partida, { $name } abre
button-next-game-of-computer = Outra partida, máquina começa
button-next-game = Outra partida
button-try = Tentar
button-try-level = Tentar { $level }
button-try-it = Tentar
button-start = Começar
button-ok = OK
button-cancel = Cancelar
button-yes = Sim
button-keep = Manter
button-continue = Seguir
button-remove = Apagar
button-pause = Pausar
button-watch = Assistir
button-try-again-here = Jogar daqui
button-key-move = Destaque
button-show-me = Me mostre
button-hint = Dica
button-the-move = A jogada
button-skip = Pular
button-next-step = Outra etapa
button-next-puzzle = Próximo
button-no-keep-it = Não, manter
button-stop = Parar
button-train-it = Treinar
button-play-it-again = Jogar de novo
button-press-1-9-or-click = Aperte 1-9, ou clique
button-make-the-move = Fazer a jogada
button-pick-a-bead = Tirar uma bolinha
button-pick-a-move = Escolher a jogada
button-let-it-learn = Deixar aprender
button-next-box = Próxima caixa
button-next-position = Próxima posição
button-on-to-the-training = Ir ao treino
button-look-inside = Ver por dentro
button-sum-up = O que aprendeu?
button-join = Entrar
button-keep-playing = Continuar
button-leave = Sair
button-leave-for-now = Sair por agora
button-resign = Desistir
button-change = Mudar
button-step = Passo
button-finish = Terminar
button-save-to-a-file = Salvar arquivo
button-open-a-file = Abrir arquivo

## The footer: a word or two after each key

hint-play = jogar
hint-type-a-move = digitar
hint-cancel = cancelar
hint-new-game = novo jogo
hint-quit = sair
hint-continue = continuar
hint-new = novo
hint-undo = desfazer
hint-redo = refazer
hint-tip = dica
hint-swap-sides = trocar lados
hint-puzzles = desafios
hint-games = partidas
hint-lab = oficina
hint-help = ajuda
hint-back = voltar
hint-yes = sim
hint-again = de novo
hint-restart = recomeçar
hint-same-sides-again = mesmos lados
hint-hide-analysis = ocultar análise
hint-analysis = análise
hint-why = por quê?
hint-next = segue
hint-next-game = outra partida
hint-choose = escolher
hint-next-list = outra lista
hint-ok = OK
hint-correct = corrigir
hint-remove = apagar
hint-pick = usar
hint-keep = manter
hint-review = rever
hint-scroll = rolar
hint-statistics = estatísticas
hint-stats = dados
hint-list = lista
hint-step = passo
hint-try-again = de novo
hint-key-move = destaque
hint-watch = assistir
hint-first = primeira
hint-last = última
hint-all-games = partidas
hint-skip = pular
hint-next-step = outra etapa
hint-who = quem
hint-hint = dica
hint-show-me = mostrar
hint-people = pessoas
hint-next-name = outro nome
hint-train = treinar
hint-faster = mais rápido
hint-slower = mais lento
hint-opponent = adversário
hint-all-boxes = caixas
hint-game-tree = árvore
hint-reset = apagar
hint-no = não
hint-next-move = outra jogada
hint-open = abrir
hint-alpha-beta = alfa-beta
hint-minimax = minimax
hint-from-here = daqui
hint-small-tree = arvorezinha
hint-empty-board = vazio
hint-finish = terminar
hint-walk = andar
hint-rub-out = apagar
hint-join = entrar
hint-leave = sair
hint-resign = desistir
hint-print = imprimir
hint-print-kit = imprimir kit

## The help: what each key does

help-puzzles = Desafios
help-games = Partidas: revisões, vitórias e sequências
help-lab = Oficina: veja uma máquina aprender
help-help = Mostrar ou ocultar a ajuda
help-go-back = Voltar
help-quit = Sair
help-suspend = Pausar, e ir ao terminal
help-draw-the-screen-again = Desenhar a tela de novo
help-numbers = Jogar na casa com esse número
help-move-the-cursor = Mover o cursor
help-type-a-move = Digitar uma jogada, como b2
help-play-the-move-that-is-typed = Fazer a jogada digitada
help-continue = Continuar a última partida salva
help-put-the-move-back = Pôr a jogada de volta
help-swap-sides = Trocar de lado e recomeçar
help-enter-in-practice = Jogar ali; no fim, tentar de novo
help-restart-practice = Tentar de novo, do mesmo ponto
help-new-game = Novo jogo: máquina, nomes, idioma
help-take-back-a-move = Desfazer uma jogada
help-get-a-tip = Pedir dica; de novo, para ver como segue
help-restart = Recomeçar, com os mesmos lados
help-analysis = Mostrar quanto vale cada casa
help-why = Mostrar a jogada que decidiu a partida
help-enter = Jogar ali; no fim, começar outra partida
help-take-the-harder-game = Aceitar o jogo mais difícil
help-change = Mudar para o jogo que seu amigo pede
help-print-the-kit = Imprimir um kit para caixas de verdade
help-print-the-worksheet = Imprimir esta árvore como exercício
help-save-to-a-file = Salvar partidas e estrelas num arquivo
help-open-a-file = Juntar os dados desse arquivo
help-menu-arrows = Escolher; esquerda e direita mudam a lista
help-next-list = Ir à próxima lista
help-menu-enter = Começar, ou abrir uma linha que tem mais
help-keep-the-name = Guardar o nome
help-choose = Escolher
help-correct-this-name = Corrigir este nome
help-remove-this-name = Tirar este nome da lista
help-pick-this-one = Usar este
help-remove-the-game = Apagar a partida
help-keep-it = Manter
help-continue-the-game-or-review = Continuar a partida, ou revê-la
help-remove-an-unfinished-game = Apagar uma partida em aberto
help-games-arrows = Escolher partida, ou rolar as estatísticas
help-go-to-the-newest = Ir à partida mais nova
help-go-to-the-oldest = Ir à mais antiga
help-go-to-the-statistics = Ir às estatísticas, ou voltar
help-people = Ver estrelas e desafios de cada nome
help-person-arrows = Rolar; esquerda e direita mudam o nome
help-next-name = Ir ao próximo nome
help-review-arrows = Para os lados, uma jogada; para cima e para baixo, as jogadas-chave
help-practise = Jogar daqui, contra a máquina
help-show-the-better-move = Mostrar como segue a melhor jogada
help-next-key-move = Ir à próxima jogada-chave
help-watch-the-game-or-pause = Assistir à partida, ou pausar
help-go-to-the-start = Ir ao começo
help-go-to-the-end = Ir ao fim
help-try-this-puzzle-again = Tentar este desafio de novo
help-skip-this-puzzle = Pular este desafio
help-go-to-the-next-step = Ir à próxima etapa
help-go-to-the-next-game = Ir ao próximo jogo
help-next-person = Ir à trilha de outra pessoa
help-hint = Uma dica; depois a jogada; depois a solução
help-enter-in-puzzles = Jogar ali, ou usar o botão destacado
help-press-the-button = Apertar o botão grande
help-class-move = Fazer a jogada da turma
help-class-undo = Desfazer a jogada da turma
help-start-another-game = Começar outra partida
help-lab-arrows = Após a partida, abrir cada caixa usada
help-lesson-step = Ir à próxima etapa da aula
help-train = Treinar por 1000 partidas
help-faster = Ver o treino; depois, mais rápido
help-slower = Ir mais devagar
help-advance = Fazer só a próxima coisa
help-trainer = Mudar com quem treina
help-seating = Pôr a máquina de X, O, ou alternar
help-look-through-all-the-boxes = Olhar todas as caixas
help-sum-up = Resumir o que aprendeu
help-game-tree = A árvore: como um computador pensa
help-reset = Fazer a máquina esquecer tudo
help-choose-a-box = Escolher uma caixa
help-next-boxes = Ver as caixas da próxima jogada
help-open-the-box-or-close = Abrir a caixa, ou fechá-la
help-take-one-step-of-the-search = Dar um passo da busca
help-take-a-step-back = Dar um passo atrás
help-run-the-search-to-its-end = Levar a busca até o fim
help-switch-cuts = Ligar ou desligar os cortes do alfa-beta
help-walk-about-the-tree = Andar pela árvore
help-go-down-by-that-move = Descer por essa jogada
help-start-a-new-search = Buscar a partir do tabuleiro escolhido
help-start-elsewhere = Partir do tabuleiro vazio, ou da arvorezinha
help-rub-out = Apagar a última letra
help-join-the-game = Entrar na partida
help-how-to-play = Como jogar

## Line mode

wins = { $mark } ganhou!
draw = Empate!
word-off = não vale com um amigo, nem dica e recomeçar
word-change = pedir outro jogo, como em: mudar ultimate
word-resign = aceitar a derrota
line-which-game = Diga também o jogo, como em: mudar ultimate, ou mudar 7x6k4.
line-leave-or-resign = Digite pausar para continuar outra hora, desistir para aceitar a derrota, ou ficar:
line-kept = A partida fica salva. Para continuar, comece com --resume.
line-not-kept = A opção de salvar está desligada, então a partida não fica salva.
line-leave-is-lost = Nada é salvo: se você sair, a partida se perde. Digite pausar, desistir ou ficar:
line-nothing-to-agree-to = Não há nenhum pedido agora.
line-yes-or-no = Digite sim ou não:
line-yes-or-move = Digite sim, ou faça sua jogada.
friend-looking = Procurando seu amigo…
line-invitation = Peça ao seu amigo que digite isto no computador dele:
line-invitation-again = Peça ao seu amigo que também continue esta partida, ou digite isto:
friend-waiting = Esperando seu amigo…
line-you-are = Você é { $own }.
friend-what-is-off = Sem desfazer, recomeçar, dicas nem análise até o fim.
line-goodbye = Tchau!
line-reconnected-your-move = Conectado de novo. É a sua vez.
line-reconnected = Conectado de novo.
friend-waiting-for = Esperando { $name }…
word-undo = voltar uma jogada
word-redo = pôr a jogada de volta
word-tip = receber uma boa jogada, e o motivo
word-restart = começar esta partida de novo
word-board = ouvir onde estão as peças
word-moves = ouvir onde você pode jogar
line-welcome = Boas-vindas ao jogo da velha!
line-sides = { $x } joga contra { $o }. X começa.
line-type = Digite { $ways }; ou "ajuda".
line-unfinished-game = Você tem uma partida em aberto: { $title }. Para continuar, comece com --resume.
line-earlier-games =
    { $more ->
        [one] replay --list mostra essa e mais { $more } anterior.
       *[other] replay --list mostra essa e mais { $more } anteriores.
    }
forfeits = { $who } perde por falta. { $why }
line-plays = { $who } joga { $cell }.
line-new-game = Nova partida.
line-start-with-flags = Comece com { $flags }.
good-try = Boa tentativa, { $name }!
line-congratulations-name = Parabéns, { $name }!
line-well-played-both-of-you = Os dois jogaram bem.
line-score = Placar. { $x }: { $x_wins }, { $o }: { $o_wins }, empates: { $draws }.
name-and-mark = { $name } ({ $mark })
word-help = mostrar isto
word-quit = parar de jogar
line-too-long = Essa linha é longa demais: o limite é de { $bytes } bytes.
line-not-utf8 = Isso não é uma jogada: algumas letras não podem ser lidas; salve como UTF-8.
line-to-move = Para jogar, digite { $ways }.
line-choose-number = { $who }, escolha uma casa (1-9):
line-choose-in-board = { $who }, escolha uma casa no { $board } ({ $first }-{ $last }):
line-choose-cell = { $who }, escolha uma casa (a1-{ $last }):
word-hint = saber que casas olhar, e depois a jogada
word-show = ver uma solução inteira
word-restart-puzzle = começar este desafio de novo
word-skip = ir para outro desafio
line-welcome-to-the-puzzles = Boas-vindas aos desafios!
line-puzzle = Desafio { $number } de { $puzzles }.
line-you-solved = Desafios resolvidos: { $solved }. Tchau!
line-step = { $game }: { $step }
line-example = Neste exemplo, { $mark } joga onde está o !.
line-not-quite = Não é bem isso. { $remark } Tente de novo, ou digite "mostrar" ou "pular".
line-solved = Resolvido! { $remark }
puzzle-comes-back = Este volta mais tarde.
line-step-count = { $step }: { $solved } de { $all }.
line-outgrown = Para desafios mais difíceis, comece com --variant gomoku, 7x6k4 ou ultimate.
to-move = Vez de { $mark }.
line-boards-won-by-mark = Tabuleiros de { $mark }: { $boards }.

## What analyze, replay, stats and train print

report-key-with-unmarked = Está provado que G ganha, P perde e = empata; ? não está provado. { $rest }
report-key = Está provado que G ganha, P perde e = empata. Um ponto não está provado, e ? talvez seja a melhor.
report-and-more = e mais { $more }
report-best-cells = O melhor: { $cells }.
report-chances = Chances de { $turn }, com o empate como meia vitória: { $chances }.
report-winning-line = Um jeito de ganhar, com as respostas: { $moves }
report-expected-line = A partida pode seguir: { $moves }
report-can-win = Vez de { $turn }, que pode forçar a vitória.
report-is-a-draw = Vez de { $turn }. Se ninguém errar, dá empate.
report-is-lost = Vez de { $turn }, mas { $other } pode forçar a vitória.
report-not-proved = Vez de { $turn }. Não está provado quem ganha.
report-game-title = { $x } (X) contra { $o } (O), { $variant }, { $date }
report-move = { $number }. { $mark } joga { $cell }.
report-the-game-was-forfeited = A partida foi perdida por falta: { $why }.
report-not-finished = A partida não foi terminada.
report-key-move = Jogada { $number }, { $judgement }: { $account }
report-unfinished-match = { $x } (X) contra { $o } (O), { $game }, partida { $number } de { $of }, após { move-count }
report-unfinished = { $x } (X) contra { $o } (O), { $game }, após { move-count }
report-you-invited = { $title }; você convidou
report-you-joined = { $title }; você entrou
report-unfinished-games = Partidas em aberto, para --resume --game N:
report-finished-games = Partidas terminadas, para replay --game N:
report-trained-alone = { $name } jogou { game-count } contra si mesmo, do lado de X: { $tally }.
report-trained = { $name } jogou { game-count } contra { $opponent }: { $tally }.
report-recent = Nas últimas { $games }: { $tally }.
report-proved-in-game = Na partida { $game } ele provou que não pode perder. Até ali perdia de propósito, para explorar.
report-it-had-already-proved = Ele já tinha provado que não pode perder.
report-remembered = Aprendeu com { game-count }, e guarda isso em { $path }.
report-wins = { $mark } ganha.

## The kit

kit-title = Uma máquina de { matchbox-count }
kit-put-back = Devolva a bolinha, com mais { bead-count } dessa cor
kit-matchboxes-that-learn = Caixas de fósforos que aprendem
kit-lesson = A partir de 8 anos. Tempo: 45 minutos, e 30 para preparar. Objetivo: ver que uma máquina pode aprender só ganhando e perdendo.
kit-every-game-starts-here = Toda partida começa assim
kit-sides = Estas caixas jogam o jogo da velha com { $mark }, e a turma joga com { $other }.
kit-opening = Toda partida começa com o tabuleiro à direita, na vez de { $mark }.
kit-before-the-lesson = Antes da aula
kit-cut-out-the-labels = Recorte as etiquetas, e cole uma em cada caixa.
kit-fill-each-box-with-the-colours = Encha cada caixa com bolinhas das cores da etiqueta. Ela diz quantas de cada cor.
kit-share-the-boxes-out = Distribua as caixas, ou coloque-as em ordem. Desenhe um tabuleiro grande à vista de todos.
kit-its-turn = Quando é a vez da máquina
kit-find-the-box = Ache a caixa.
kit-its-label-shows-the-position = A etiqueta mostra a posição, talvez girada ou espelhada. Para achar rápido, veja o número de peças, depois o centro e depois os cantos.
kit-pick-a-bead = Tire uma bolinha.
kit-shake-the-box = Sacuda a caixa, e pegue uma sem olhar. Deixe-a em cima da caixa.
kit-make-the-move = Faça a jogada.
kit-read-the-colour = A etiqueta mostra a casa dessa cor. Gire ou espelhe do mesmo jeito, e marque essa casa no tabuleiro grande.
kit-blank-cells = Uma casa em branco é o espelho de uma colorida, e não leva bolinhas. A última casa vazia não precisa de caixa. Se uma caixa esvaziar, encha de novo como diz a etiqueta.
kit-when-the-game-is-over = Quando a partida acaba
kit-rewards = Faça isto em cada caixa que tem uma bolinha em cima, e depois anote o resultado.
kit-the-machine-won = A máquina ganhou
kit-the-game-was-drawn = Deu empate
kit-the-machine-lost = A máquina perdeu
kit-take-the-bead-away = Tire a bolinha do jogo
kit-open-the-first-box = Abra a primeira caixa a cada dez partidas. Que cores restam? Quem disse a ela quais jogadas são boas? Você ainda consegue achar um jeito de ganhar dela?
kit-what-to-buy = O que comprar
kit-shopping = { matchbox-count }, ou copos ou envelopes; cola; e estas bolinhas.
kit-colour = Cor
kit-in-the-boxes = Nas caixas
kit-spare = De reserva
kit-to-buy = A comprar
kit-all = Total
kit-substitutes = Se não conseguir estas
kit-any-colours-will-do = Qualquer cor serve, e também balas, botões ou papeizinhos. Todos devem ser iguais ao tato. Os de reserva são para os prêmios.
kit-of-each = { $beads } de cada
kit-marks =
    { $marks ->
        [one] { $marks } peça
       *[other] { $marks } peças
    }
kit-centre = Centro: { $mark }
kit-corners = Cantos:
kit-corner-marks = { $x } X, { $o } O
kit-tally-sheet = Folha de resultados
kit-tally-key = Escreva G se a máquina ganhou, E se deu empate, e P se perdeu.
kit-games = Partidas
kit-won = Ganhou
kit-drawn = Empate
kit-lost = Perdeu
kit-is-it-learning = Ela está aprendendo?
kit-shade-a-square = Pinte um quadrado para cada partida que a máquina perdeu.
kit-written =
    { $boxes ->
        [one] { $file } foi criado: um kit de { $boxes } caixa que joga com { $seat }. Abra num navegador, e imprima em 100%.
       *[other] { $file } foi criado: um kit de { $boxes } caixas que joga com { $seat }. Abra num navegador, e imprima em 100%.
    }
kit-bead-colour =
    { $place ->
        [1] branco
        [2] lilás
        [3] prata
        [4] preto
        [5] ouro
        [6] verde
        [7] laranja
        [8] rubi
       *[9] rosa
    }
kit-idea = Nada nelas sabe jogar. Cada caixa é uma posição, e cada cor de bolinha, uma jogada. Donald Michie construiu a primeira máquina assim, e a chamou de MENACE.

## The worksheet

worksheet-lesson = A partir de 11 anos. Tempo: 15 minutos. Objetivo: escolher uma jogada como um computador, testando todos os caminhos da partida.
worksheet-name = Nome:
worksheet-task = Trabalhe de baixo para cima. Em cada espaço escreva "deu X", "empate" ou "deu O": o melhor resultado que quem joga consegue dali.
worksheet-from = A partir de { $number }, { $mark } pode jogar:
worksheet-the-start = O começo:
worksheet-title = A árvore do jogo
worksheet-counts = Posições vistas: { $all } com minimax, e { $with_cuts } com alfa-beta.
worksheet-only-the-top = Só as { $printed } de cima são impressas, e as mais baixas já têm o resultado.
worksheet-question-1 = Que jogada você faria no começo, e por quê?
worksheet-question-2 = Que tabuleiros você podia ter pulado sem mudar a resposta?
worksheet-answers = Respostas
