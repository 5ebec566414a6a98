### Spanish. A model translated it, and no native speaker has checked it yet.
### en/tictactoe.ftl has the notes on the messages.

language = es
language-name = Español

## Words for cells and numbers

place =
    { $place ->
        [1] arriba a la izquierda
        [2] arriba al centro
        [3] arriba a la derecha
        [4] a la izquierda
       *[5] en el centro
        [6] a la derecha
        [7] abajo a la izquierda
        [8] abajo al centro
        [9] abajo a la derecha
    }
place-first = { place }
small-board =
    { $place ->
        [1] tablero superior izquierdo
        [2] tablero superior
        [3] tablero superior derecho
        [4] tablero izquierdo
       *[5] tablero central
        [6] tablero derecho
        [7] tablero inferior izquierdo
        [8] tablero inferior
        [9] tablero inferior derecho
    }
number =
    { $number ->
        [1] uno
        [2] dos
        [3] tres
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
       *[other] { $number }
    }
number-first =
    { $number ->
        [3] Tres
        [4] Cuatro
        [5] Cinco
        [6] Seis
        [7] Siete
        [8] Ocho
        [9] Nueve
        [10] Diez
        [11] Once
        [12] Doce
        [13] Trece
        [14] Catorce
        [15] Quince
       *[other] { $number }
    }
number-plural = { number }
the-move = Eso
bead-count =
    { $beads ->
        [one] { $beads } bolita
       *[other] { $beads } bolitas
    }
game-count =
    { $games ->
        [one] { $games } partida
       *[other] { $games } partidas
    }
move-count =
    { $moves ->
        [one] { $moves } jugada
       *[other] { $moves } jugadas
    }
matchbox-count =
    { $matchboxes ->
        [one] { $matchboxes } caja de cerillas
       *[other] { $matchboxes } cajas de cerillas
    }

## Lists, and numbers in figures

and-then = { $first } { $second }
list = { $first }, { $second }
thousands = { $thousands }.{ $rest }

## Moves

either = { $first } o { $second }
move-game-over = La partida ha terminado.
move-off-board = Esa casilla está fuera del tablero.
move-taken = Esa casilla está ocupada.
move-closed-board = Ese tablero pequeño está cerrado.
move-wrong-board = La última jugada te mandó a otro tablero.
ways-to-move-small = un número como 5, una casilla como b2, o palabras como "arriba a la derecha"
ways-to-move-ultimate = un número como 5 o palabras como "arriba a la derecha" (si puedes elegir, escribe el tablero, pulsa Intro y escribe la casilla), o una casilla como c2
ways-to-move-large = una casilla como c2, o su fila y su columna, como 2,3
typed-out-of-range = No hay casilla con ese número; van del 1 al 9.
typed-off-board = Eso está fuera del tablero; las columnas van de a hasta { $letter } (del 1 al { $columns }) y las filas del 1 al { $rows }.
typed-unknown = Eso no es una jugada; escribe { $ways }.
typed-misspelt = Eso no es una jugada; ¿querías decir "{ $meant }"?
typed-disagree = Esas palabras no encajan; di un solo sitio, como "arriba a la izquierda" o "abajo".
typed-which-corner = ¿Qué esquina? Di arriba o abajo, y también izquierda o derecha.
typed-which-edge = ¿Qué lado? Di arriba, abajo, izquierda o derecha.
typed-which-cell = ¿Qué casilla? Di su fila y su columna, como "fila 1 columna 3".
typed-several = Eso es más de una jugada; escribe una en cada línea.

## Words that can be typed

words-top = arriba, superior, alto, norte
words-bottom = abajo, inferior, bajo, debajo, sur
words-left = izquierda, izquierdo, izq, oeste
words-right = derecha, derecho, este
words-middle = centro, medio, central, mitad
words-corner = esquina, rincón
words-edge = lado, borde
words-row = fila, renglón
words-column = columna
words-that-add-nothing = a, al, el, la, en, de, del, casilla, cuadro, número, por, favor, ª, º
words-number =
    { $number ->
       *[0] cero
        [1] uno, una, primero, primera
        [2] dos, segundo, segunda
        [3] tres, tercero, tercera
        [4] cuatro
        [5] cinco
        [6] seis
        [7] siete
        [8] ocho
        [9] nueve
        [10] diez
        [11] once
        [12] doce
        [13] trece
        [14] catorce
        [15] quince
    }
keyword-undo = deshacer, atrás
keyword-redo = rehacer
keyword-tip = pista, consejo
keyword-hint = pista, consejo
keyword-restart = reiniciar
keyword-show = mostrar, solución
keyword-skip = saltar, siguiente
keyword-board = tablero
keyword-moves = jugadas
keyword-help = ayuda
keyword-quit = salir
keyword-change = cambiar
keyword-resign = rendirme, rendirse
keyword-yes = sí
keyword-leave = irme
keyword-stay = seguir, no

## A game by ear

said-move = { $mark } juega { $cell }.
said-move-in-board = { $mark } juega { $cell }, { $board }.
said-takes-board = { $mark } gana el { $board }, { $cell }.
said-fills-board = { $mark } llena el { $board }, { $cell }.
said-cell-in-board = { $cell }, en el { $board }
said-name-means = { $name } está { $cell }.
said-undo = { $mark } deshace su jugada { $cell }.
said-line = { $mark } tiene una línea: { $cells }.
said-winning-boards = { $mark } tiene estos tableros: { $boards }.
said-turn-in-board = Juega { $mark }, { $board }.
said-turn-anywhere = Juega { $mark }, en cualquier tablero.
said-empty = El tablero está vacío.
said-marks = Fichas de { $mark }: { $cells }.
said-board-open = En el { $board }. { $marks }
said-board-won = En el { $board }, que ha ganado { $mark }. { $marks }
said-board-full = En el { $board }, que está lleno. { $marks }
said-last-move = Por último, { $mark } jugó { $cell }.
said-free = Puedes jugar { $cells }.
said-free-in-board = En el { $board }, puedes jugar { $cells }.
said-free-boards = Puedes jugar en cualquier casilla vacía de estos tableros: { $boards }.
said-all-free = Puedes jugar en cualquier casilla, de a1 a { $last }.
said-most-free = Puedes jugar en cualquier casilla, de a1 a { $last }, menos { $taken }.
said-example = Un ejemplo. { $marks } { $mark } debe jugar { $cell }.
said-value = Jugar { $cell }: { $verdict }.

## The games

game-ultimate = Súper tres en raya
game-majority = Súper, por mayoría
game-classic = Tres en raya
game-gomoku = Cinco en raya
game-lines-sized = { $length } en raya { $size }
game-misere = Tres en raya pierde
game-misere-sized = { $length } pierde, { $size }
game-tag =
    { $variant ->
        [classic] clásico
        [misere] al revés
        [ultimate] súper
        [ultimate-majority] súper mayoría
       *[other] { $variant }
    }
aim-gomoku = Gomoku: cinco en raya
aim-lines = haz una línea de { $length }
aim-misere = Al revés: { $length } en raya pierde
aim-ultimate = Súper: tres tableros en raya
aim-majority = Súper: tres en raya, o mayoría
rules-sending = La casilla que eliges en un tablero pequeño manda al otro jugador al tablero que está en ese sitio; si ya está ganado o lleno, puede ir a cualquiera. Tres en raya ganan un tablero pequeño, y tres tableros en raya ganan la partida.
rules-take-turns = Por turnos, cada uno marca una casilla vacía.
rules-lines-small = Gana quien primero haga tres en raya: en fila, en columna o de esquina a esquina.
rules-lines = Gana quien primero haga { $length } en raya: en fila, en columna o en diagonal.
rules-misere-small = ¡Pierde quien haga tres en raya, en fila, en columna o de esquina a esquina!
rules-misere = ¡Pierde quien haga { $length } en raya, en fila, en columna o en diagonal!
rules-ultimate = Si nadie lo logra, es empate.
rules-majority = Si nadie lo logra, gana quien tenga más tableros.

## Players

level-random = azar
level-easy = fácil
level-medium = medio
level-hard = difícil
level-best = experto
level-best-timed = experto:{ $time }
name-menace = MENACE
name-prover = Demostrador
name-a = Jugador A
name-b = Jugador B
name-computer = Máquina ({ $level })
name-second = { $name } 2
name-you = Tú
name-took-over = { $name } (relevo)

## A match, its stars, and refusals

match-game = Partida { $number } de { $of }
match-sides-swap = Partida { $number } de { $of }. Cambio de lado: { $name } es X y empieza.
match-first-game = Partida { $number } de { $of }. { $name } es X y empieza.
match-won = ¡{ $name } gana la serie, { $wins }-{ $losses }!
match-tied = La serie acaba en empate, { $wins }-{ $losses }.
star = { $stars } ¡Una estrella en el nivel { $level }!
offer-level = ¡Tres victorias seguidas! ¿Probamos { $level }?
offer-game-after-draws = ¡Has resistido al experto! ¿Probamos { $game }?
offer-game = ¡Has ganado al experto! ¿Probamos { $game }?
resume-none = No hay partida guardada, así que esta es nueva.
resume-variant-kept = La partida guardada es de { $game }, así que no se usa --variant.
resume-match-lengthened = La serie guardada ya lleva { game-count }, así que es al mejor de { $length }.
refused-program-not-named = La partida guardada es contra el programa { $program }; para usarlo, nómbralo otra vez con -x o -o.
refused-not-your-turn = Espera a que juegue { $name }.
refused-no-undo = No hay jugada que deshacer.
refused-no-redo = No hay jugada que rehacer.
refused-undo-against-bot = Contra este programa no se puede deshacer: no sabe volver atrás.
refused-no-saved-game = No hay otra partida guardada que seguir.
refused-until-the-end = Con un amigo, eso no se puede hasta el final.
refused-with-a-friend = Tus otras partidas esperan hasta que dejes a tu amigo.
refused-on-its-way = Tu jugada aún va de camino.
refused-friend-is-away = Podrás rendirte cuando vuelva { $name }.
friend-has-left = { $name } ha dejado la partida.
mismatch-learner = { $name } solo juega a { $game }.
mismatch-st3p = El protocolo st3p no tiene misère ni Ultimate; el de CodinGame tiene todas las variantes.

## Values, reasons and tips

verdict-win-in = gana en { $moves }
verdict-win-in-brief = gana { $moves }
verdict-win-in-tiny = G{ $moves }
verdict-win = gana
verdict-win-brief = gana
verdict-win-tiny = G
verdict-draw = empata
verdict-draw-brief = empata
verdict-draw-tiny = =
verdict-loss-in = pierde en { $moves }
verdict-loss-in-brief = pierde { $moves }
verdict-loss-in-tiny = P{ $moves }
verdict-loss = pierde
verdict-loss-brief = pierde
verdict-loss-tiny = P
chance = { $cell } { $percent }%
every-move-wins = Todas las jugadas ganan.
every-move-draws = Todas las jugadas empatan.
every-move-loses = Todas las jugadas pierden.
other-moves-win = Otras { $moves } jugadas ganan.
other-moves-draw = Otras { $moves } jugadas empatan.
other-moves-lose = Otras { $moves } jugadas pierden.
mistake-win-to-loss-only = { $mark } perdió en la jugada { $number }: solo ganaba jugando { $better }.
mistake-win-to-loss = { $mark } perdió en la jugada { $number }: ganaba jugando { $better }.
mistake-win-to-draw-only = { $mark } dejó escapar la victoria en la jugada { $number }: solo ganaba jugando { $better }.
mistake-win-to-draw = { $mark } dejó escapar la victoria en la jugada { $number }: ganaba jugando { $better }.
mistake-draw-to-loss-only = { $mark } perdió en la jugada { $number }: solo empataba jugando { $better }.
mistake-draw-to-loss = { $mark } perdió en la jugada { $number }: empataba jugando { $better }.
reason-wins = { the-move } gana la partida.
reason-blocks-one-of-two = { the-move } tapa una línea, pero { $other } tiene otra.
reason-blocks-line = { the-move } tapa la línea de { $other }.
reason-blocks-four = { the-move } frena la línea de { $four } de { $other }.
reason-forks = { the-move } crea dos amenazas a la vez.
reason-open-four = { the-move } pone { $four } en línea, con dos formas de ganar.
reason-four-and-three = { the-move } pone { $four } en línea, y además un { $three } abierto.
reason-stops-open-three = { the-move } frena el { $three } abierto de { $other }.
reason-stops-fork = { the-move } impide que { $other } cree dos amenazas a la vez.
reason-makes-four = { the-move } pone { $four } en línea, y { $other } tiene que tapar.
reason-two-open-threes = { the-move } crea a la vez dos líneas abiertas de { $threes }.
reason-makes-open-three = { the-move } crea un { $three } abierto.
reason-denies-two-threats = { the-move } ocupa la casilla donde { $other } crearía dos amenazas.
reason-denies-open-three = { the-move } impide que { $other } haga ahí un { $three } abierto.
reason-prepares = { the-move } prepara una amenaza: jugar { $cell }.
reason-builds = { the-move } alarga una línea de { $mark }.
reason-obstructs = { the-move } estorba a una línea de { $other }.
reason-spoils-nothing = { the-move } no crea más casillas peligrosas para { $mark }.
reason-traps = { the-move } manda a { $other } al { $board }, donde toda jugada deja ganar a { $mark }.
reason-traps-anywhere = { the-move } solo le deja a { $other } jugadas con las que gana { $mark }.
reason-sends-to-lose = { the-move } manda a { $other } al { $board }, donde toda jugada pierde.
reason-forces-gift = { the-move } manda a { $other } al { $board }, donde toda jugada da a { $mark } un tablero o jugada libre.
reason-takes-board = { the-move } gana el { $board }.
reason-saves-board = { the-move } salva de { $other } el { $board }.
reason-threatens-board = { the-move } pone dos en línea en el { $board }.
reason-sends-harmlessly = { the-move } manda a { $other } al { $board }, que { $other } aún no puede ganar.
tip-guess = Pista: quizá lo mejor es jugar { $cell }.
tip = Pista: { $cell }.
tip-wins = ¡Así ganas la partida!
tip-forks = ¡Así creas dos amenazas a la vez!
tip-open-four = ¡Así pones { $four } en línea, con dos formas de ganar!
tip-forces-fork = { $other } tiene que tapar, y luego creas dos amenazas a la vez.
tip-wins-in =
    { $moves ->
        [one] Juega bien y ganarás en { $moves } jugada.
       *[other] Juega bien y ganarás en { $moves } jugadas.
    }
tip-wins-later = Juega bien y seguro que ganas.
tip-stops-fork = Así { $other } no puede crear dos amenazas a la vez.
tip-stays-safe = Es seguro, y muchas otras casillas pierden después.
tip-most-lines = Así tienes más formas de hacer línea.
tip-keeps-draw = Cualquier casilla mantiene el empate.
tip-holds-out = { $other } puede ganar, así que aguanta y espera un fallo.
tip-others-allow-fork = Jugar { $cells } pierde: { $other } crearía dos amenazas a la vez.
tip-others-lose = Jugar { $cells } pierde después.
tip-other-lets-win = Con { $cell }, { $other } ganaría enseguida.
tip-other-gives-free-move = Con { $cell }, { $other } tendría jugada libre.
tip-other-gives-board = Con { $cell }, { $other } ganaría el { $board }.
tip-other-lets-threaten = Con { $cell }, { $other } pondría dos en línea en el { $board }.

## Reviews

judged-lost = pierde
judged-missed-win = no ve el triunfo
judged-probably-lost = quizá pierde
judged-missed-threat = no ve el peligro
judged-mistake = un error
judged-probably-slip = quizá un fallo
judged-good = buena jugada
judged-probably-good = quizá buena
judged-drew = el empate
judged-made-line = hace línea
judged-won = gana
played = { $name } jugó { $cell }.
had-open-three = { $other } tenía un { $three } abierto.
had-four = { $other } tenía { $four } en línea.
played-giving-board = { $name } jugó { $cell }, y { $other } puede ganar el { $board }.
played-giving-free-move = { $name } jugó { $cell }, y { $other } tiene jugada libre.
played-letting-threaten = { $name } jugó { $cell }, y { $other } puede poner dos en línea en el { $board }.
played-letting-win = { $name } jugó { $cell }, y { $other } puede ganar enseguida.
allows-fork = Ahora { $mark } puede jugar { $cell } y crear dos amenazas a la vez.
allows-open-four = Ahora { $mark } puede jugar { $cell } y poner { $four } en línea, con dos formas de ganar.
allows-four-and-three = Ahora { $mark } puede jugar { $cell } y poner { $four } en línea, y además un { $three } abierto.
allows-four = Ahora { $mark } puede jugar { $cell } y poner { $four } en línea, y { $other } tiene que tapar.
allows-two-open-threes = Ahora { $mark } puede jugar { $cell } y crear dos líneas abiertas de { $threes }.
allows-open-three = Ahora { $mark } puede jugar { $cell } y crear un { $three } abierto.
better-won = Jugando { $cells } habría ganado.
better-drew = Jugando { $cells } habría empatado.
better-probably = Quizá era mejor jugar { $cells }.

## Puzzles

step-win = Gana en una
step-block = Tapa
step-fork-ultimate = Gana en dos
step-fork = Dos amenazas
step-defend-ultimate = Evita la trampa
step-defend = Frena amenazas
step-plan = Gana en tres
step-chain = Cadenas
step-mix = Mezcla sin fin
step-mine = Tus partidas
idea-win-ultimate = Gana el tablero que te da tres tableros en raya.
idea-block-ultimate = No mandes a { $other } a un tablero donde { $other } gane la partida.
idea-fork-ultimate = Manda a { $other } adonde toda jugada te deje ganar.
idea-defend-ultimate = Mira adónde puede mandarte { $other }, y evita la trampa.
idea-plan-ultimate = Deja a { $other } solo malas jugadas, dos veces seguidas, y luego gana.
idea-chain-ultimate = Ten lista la victoria en un tablero, hasta que { $other } deba mandarte allí.
idea-win = Si tienes { $four } en línea, llena el hueco y tendrás { $length }.
idea-block = Si { $other } tiene { $four } en línea, ocupa tú el hueco.
idea-fork = Crea dos formas de ganar a la vez, y { $other } solo podrá tapar una.
idea-defend-open-three = Frena un { $three } abierto: { $three } en línea, con sitio a los dos lados.
idea-defend = Mira dónde puede { $other } crear dos amenazas, y no le dejes.
idea-plan = Crea una amenaza que { $other } deba tapar, y luego dos a la vez.
idea-chain = Crea una amenaza tras otra, para que { $other } no descanse.
idea-mix = Retos de todo tipo. Son más difíciles si los resuelves, y más fáciles si no.
idea-mine = Las victorias que no viste, y las derrotas que podías evitar.
task-win = Gana con una jugada.
task-block = No dejes que { $other } gane ahora.
task-fork-ultimate = Gana en dos jugadas.
task-fork = Crea dos amenazas a la vez, y gana en dos jugadas.
task-defend = ¡Es una trampa! No dejes que { $other } gane en tres jugadas.
task-plan = Gana en tres jugadas.
task-chain = Gana en { $moves } jugadas, todas con amenaza.
puzzle-rating = Dificultad: { $rating }
puzzle-from-your-game = En tu partida jugaste { $cell }.
rating-rose = Tus puntos: { $rating }, subes { $points }.
rating-fell = Tus puntos: { $rating }, bajas { $points }.
remark-too-slow = Eso también gana, pero hay un camino más rápido. ¡Búscalo!
remark-unsure = Quizá eso también gane, pero hay un camino más claro. ¡Búscalo!
remark-yes = ¡Sí!
tries = { $mark } prueba { $cell }.
remark-now-win = ¡A ganar!
remark-keep-going = Sigue.
remark-no-win = Así termina la partida, y no has ganado.
remark-loses-at-once = Entonces { $other } juega { $cell } y gana.
remark-loses-later = Entonces { $other } juega { $cell }, y ya no puedes evitar que gane.
remark-win-is-gone = Entonces { $other } juega { $cell }, y ya no ganas rápido.
remark-chain-is-broken = Entonces { $other } juega { $cell }, y tu cadena se rompe.
remark-win-was-shown = Esa jugada gana la partida.
remark-saw-the-win = Viste la victoria y la aprovechaste.
remark-forked = Tenías dos formas de ganar, y { $other } solo podía tapar una. Es una doble amenaza.
remark-no-way-out = { $other } no tenía salida.
remark-blocked = Ahora { $other } no puede ganar enseguida.
remark-defended = Ahora { $other } no tiene victoria segura en tres jugadas.
clue-wants-boards = Pista: { $other } quiere los tableros marcados.
clue-wants-cells = Pista: { $other } quiere las casillas marcadas.
clue-look-at-boards = Pista: mira los tableros marcados.
clue-look-at-cells = Pista: mira las casillas marcadas.
clue-play = Pista: juega { $cell }.
clue-look-at = Pista, mira aquí: { $cells }.

## The game tree

tree-x-wins = gana X
tree-draw = empate
tree-o-wins = gana O
tree-cut = corte
tree-enough = basta
tree-a-win-for-x = una victoria de X
tree-a-draw = un empate
tree-a-win-for-o = una victoria de O
tree-starts = Juega { $mark }. La máquina juega cada partida de abajo hasta el final, para ver qué jugada es la mejor.
tree-over-already = Esta partida ha terminado. Es { $result }.
tree-finishes = Listo. { $mark } elige la casilla { $number }, y si nadie falla es { $result }.
tree-tries = { $mark } prueba la casilla { $number }.
tree-goes-down = La partida sigue, así que bajamos a las jugadas de { $mark }.
tree-ending = La partida acaba con { $result }, y eso sube.
tree-makes-it = Con la casilla { $number }, { $mark } logra { $result }.
tree-cuts =
    { $moves ->
        [one] { $other } ya tiene algo igual o mejor, así que se corta { $moves } jugada.
       *[other] { $other } ya tiene algo igual o mejor, así que se cortan { $moves } jugadas.
    }
tree-one-move = { $mark } solo tiene esa jugada, así que sube { $result }.
tree-picks = { $mark } lo ha probado todo aquí, y elige la casilla { $number }. Sube { $result }.
tree-seen-enough = { $mark } lo ha probado todo aquí, y a la búsqueda le basta.
tree-key-enough = "basta": ahí el resultado exacto no cambia la elección, y no se busca.
tree-guess-the-result = ¡Adivina! { $mark } lo ha probado todo aquí. ¿Qué resultado sube?
tree-guess-the-cut = ¡Adivina! ¿Se pueden cortar aquí las otras jugadas de { $mark }? Mira qué logra { $other } en otra rama.
tree-right-guess = ¡Acertaste!
tree-wrong-guess = No es eso.
tree-heading = el árbol del juego
tree-about = Bajo cada tablero están los que salen con una jugada más. Minimax baja hasta cada final, y cada lado sube el resultado que más le conviene. Alfa-beta corta las jugadas que no pueden cambiar eso.
tree-looked-at = Posiciones vistas: { $looked_at }
tree-minimax-needs = Con minimax: { $all }
tree-alpha-beta-needs = Con alfa-beta: { $with_cuts }

## Learners

menace-gave-up = MENACE se rindió: su primera caja está vacía.
menace-won-gets =
    { $boxes ->
        [one] MENACE ganó, así que la caja que usó recibe { bead-count }.
       *[other] MENACE ganó, así que cada una de las { $boxes } cajas que usó recibe { bead-count }.
    }
menace-won-gives =
    { $boxes ->
        [one] MENACE ganó, así que la caja que usó pierde { bead-count }.
       *[other] MENACE ganó, así que cada una de las { $boxes } cajas que usó pierde { bead-count }.
    }
menace-drew-gets =
    { $boxes ->
        [one] MENACE empató, así que la caja que usó recibe { bead-count }.
       *[other] MENACE empató, así que cada una de las { $boxes } cajas que usó recibe { bead-count }.
    }
menace-drew-gives =
    { $boxes ->
        [one] MENACE empató, así que la caja que usó pierde { bead-count }.
       *[other] MENACE empató, así que cada una de las { $boxes } cajas que usó pierde { bead-count }.
    }
menace-lost-gets =
    { $boxes ->
        [one] MENACE perdió, así que la caja que usó recibe { bead-count }.
       *[other] MENACE perdió, así que cada una de las { $boxes } cajas que usó recibe { bead-count }.
    }
menace-lost-gives =
    { $boxes ->
        [one] MENACE perdió, así que la caja que usó pierde { bead-count }.
       *[other] MENACE perdió, así que cada una de las { $boxes } cajas que usó pierde { bead-count }.
    }
menace-drew-with-itself = MENACE empató contra MENACE, y aprenden las cajas de los dos lados.
menace-beat-itself = MENACE ganó a MENACE con { $mark }, y aprenden las cajas de los dos lados.
prover-nothing-new = El demostrador no aprendió nada nuevo.
prover-knows-more =
    { $positions ->
        [one] El demostrador sabe ahora más de { $positions } posición.
       *[other] El demostrador sabe ahora más de { $positions } posiciones.
    }
prover-proof = ¡El demostrador ya demostró que no puede perder! Antes solo perdía para explorar.
chart-losses = Partidas perdidas
chart-proofs = Posiciones sabidas
chart-axis = { game-count }, { $stretch }/barra

## Statistics

pair-beat = { $first } ganó a { $second }
pair-drew = { $first } empató con { $second }
pair = { $first } contra { $second }
day =
    { $month ->
        [1] { $day } ene
        [2] { $day } feb
        [3] { $day } mar
        [4] { $day } abr
        [5] { $day } may
        [6] { $day } jun
        [7] { $day } jul
        [8] { $day } ago
        [9] { $day } sep
        [10] { $day } oct
        [11] { $day } nov
       *[12] { $day } dic
    }
result-won = gana
result-drawn = empata
result-lost = pierde
tally = gana { $wins } empata { $draws } pierde { $losses }
pair-in-a-game = { $first } contra { $second }, { $game }
streak-of-wins =
    { $games ->
        [one] Racha: { $games } victoria.
       *[other] Racha: { $games } victorias.
    }
streak-of-draws =
    { $games ->
        [one] Racha: { $games } empate.
       *[other] Racha: { $games } empates.
    }
streak-of-losses =
    { $games ->
        [one] Racha: { $games } derrota.
       *[other] Racha: { $games } derrotas.
    }
streak-best =
    { $games ->
        [one] Récord: { $games } victoria.
       *[other] Récord: { $games } victorias.
    }
stats-none = Aún no hay partidas. Termina una y saldrá aquí.
stats-person = { $name }: { $tally }.
stats-total = { game-count }. Victorias de X: { $x }, de O: { $o }. Empates: { $draws }.
stats-unlisted = Solo se muestran las primeras { $pairs } parejas.

## A friend on another computer

code-slip-symbol = Hay un fallo en el código: ningún código lleva { $symbol }.
code-slip-length = Hay un fallo en el código: tiene { $length } letras y cifras, no 12, 15 ni 18.
code-slip-check = Hay un fallo en el código; repasa cada letra con tu amigo.
link-no-network = Este equipo no está en una red de casa ni de la escuela; conéctalo al wifi, o da su dirección con `tictactoe host --address`.
link-behind-wsl = Esto es WSL2, y ningún otro equipo llega a él tras su NAT; deja que te invite tu amigo, o usa tictactoe para Windows.
link-no-secret = Este equipo no dio números al azar para un código.
link-unknown-host = Ningún equipo tiene el nombre que da --address.
link-other-network = El equipo de tu amigo ({ $address }) parece estar en otra red; hay que poner los dos en el mismo wifi e invitar otra vez.
link-no-route = No hay camino hasta el equipo de tu amigo; quizá está dormido. En un Mac, permite tu terminal en Ajustes del Sistema, Privacidad y seguridad, Red local.
link-no-answer = El equipo de tu amigo no responde; quizá está dormido, o lo impide un cortafuegos suyo o de la red.
link-no-game = Allí no espera ninguna partida; quizá tu amigo cerró la invitación, o lo impide un cortafuegos.
link-wrong-code = Ese no es el código de la partida que espera; quizá es viejo, o tiene un fallo.
link-full = La partida está llena: alguien ya entró con ese código.
link-older-version = Tu amigo tiene una versión más antigua de tictactoe; pídele que la actualice.
link-newer-version = Tu amigo tiene una versión más nueva de tictactoe; actualiza esta.
link-not-the-game = En esa dirección responde otra cosa: otro programa, u otra versión de tictactoe.
link-port-in-use = No se puede esperar a un amigo en { $address }: ese puerto está ocupado; elige otro, o 0 para cualquiera.
link-port-of-the-game-in-use = El puerto de esa partida está ocupado; cierra cualquier otro tictactoe que esté invitando, y continúala otra vez.
link-not-own-address = No se puede esperar a un amigo en { $address }: no es una dirección de este equipo.
link-cannot-listen = No se puede esperar a un amigo en { $address }: { $error }.
friend-guest-is-lost = Se perdió la conexión. Esperando a { $name }; su código sigue siendo { $code }
friend-missed-the-end = Se perdió la conexión antes de que { $name } viera el final. El código sigue siendo { $code }
friend-host-is-lost = Se perdió la conexión con { $name }. Probando otra vez…
friend-replaced = Otra persona ocupa tu sitio en la partida de { $name }.
friend-foul = El equipo de { $name } envió algo contra las reglas, y la partida ha terminado.
friend-away = { $name } ha dejado la partida. Queda guardada, y seguirá cuando vuelva.
friend-older-caller = Alguien llamó con un tictactoe más antiguo. Pídele que lo actualice, e invita otra vez.
friend-address = La dirección de este equipo es { $address }.
friend-come-back = Pide a tu amigo que también continúe esta partida. Si recibe un código nuevo, entra con ese.
friend-no-secret = El código de esa partida no está en este equipo, así que no se puede seguir desde aquí.
friend-resigned = { $name } se rindió.
friend-proposes = { $name } quiere cambiar a { $game }.
friend-press-plus = Pulsa + para aceptar.
friend-asked = Esperando a que { $name } acepte { $game }…
friend-proposal-match = { $game }, al mejor de { $games }

## Files

file-too-large = ocupa más de { $size } MiB
file-damaged = está dañado ({ $detail })
file-game-damaged = una de sus partidas está dañada ({ $detail })
file-newer = es de una versión más nueva de tictactoe
file-other-learner = no es una memoria de { $learner }
file-not-utf8 = algunas letras no se pueden leer; guárdalo como UTF-8
file-utf16 = está en UTF-16, y no se le añaden partidas; guárdalo como UTF-8
file-read-only = es de solo lectura
file-not-a-file = no es un archivo
file-skipped =
    { $games ->
        [one] se saltó { $games } partida, en la línea { $line }: { $flaw }
       *[other] se saltaron { $games } partidas, la primera en la línea { $line }: { $flaw }
    }
file-skipped-near-the-end = { game-count } sin leer cerca del final: { $flaw }

record-cut-off = está cortada
record-too-long = ocupa más de 1 MiB
record-broken-tag = una etiqueta no está escrita como [Nombre "valor"], con comillas rectas
record-wrong-result = su resultado no es el que dan sus jugadas
record-set-up = empieza con fichas puestas, y solo se leen partidas desde el tablero vacío

file-error = { $file }: { $trouble }

file-locked = Otra copia de tictactoe tiene bloqueado { $file }. No se pierde nada: los cambios esperan al lado, y entrarán cuando quede libre.
file-unreadable = { $error }. Se conserva, y el juego sigue sin él.
file-not-saved = No se puede guardar. { $error }

## The full screen: its parts

room-play = Jugar
room-puzzles = Retos
room-games = Partidas
room-lab = Taller
key-space = Espacio
key-ctrl = Ctrl-{ $letter }
key-enter = Intro
key-backspace = Borrar
key-tab = Tab
key-home = Inicio
key-end = Fin
key-esc = Esc
key-arrows = Flechas
too-small = ¡Muy pequeña! Agranda la ventana a { $width }x{ $height } o más.
cell-here = aquí
cell-better = mejor
cell-oops = uy
cell-guess = quizá
board-number = tablero { $number }
title = Tres en raya
known-wins = gana
known-loses = pierde
known-draws = empata
known-cant-lose = no pierde
known-cant-win = no gana
known-not-known = no se sabe
box-mirror = espejo de { $number }
more-below = hay más
panel-moves = Jugadas
panel-draws-count = Empates { $draws }
panel-score = Marcador
panel-players = Jugadores
panel-draws = Empates
panel-turn = Turno
panel-result = Resultado
panel-to-move = Juega { $mark }: { $name }
scroll-up = Subir
scroll-down = Bajar
panel-drawn = ¡Empate! Bien jugado.
banner-draw = EMPATE
banner-wins = GANA
label-to-move = Juega { $mark }
panel-last-move = { $mark } jugó { $cell }
well-done = ¡Bravo, { $name }!
too-small-for-this = ¡Aquí no cabe! Agranda la ventana a 80x24.
worth-nothing-is-sure = Aún no hay nada seguro.
worth-key = G gana, P pierde, = empata.
worth-in-the-cells = Las casillas muestran lo seguro.
worth-probably-best = Quizá lo mejor: { $chances }.
hand-slash-or-enter = Para escribir una jugada, pulsa antes /. O pulsa Intro otra vez.
hand-slash-first = Para escribir una jugada, pulsa antes /.
hand-press-enter-to-play = Pulsa Intro para jugar { $name }.
hand-tap-again-to-play = Toca otra vez para jugar { $cell }.
hand-now-the-row = Ahora el número de la fila, como en { $letter }2.
hand-click-or-number = Haz clic en una casilla, o pulsa del 1 al 9.
hand-click-or-type = Haz clic en una casilla, o pulsa / y escribe su nombre.
hand-move = Jugada: { $typed }
hand-examples-small = Como b2, o arriba izquierda.
hand-examples-large = Como c2, o 2,3.

## The playing screen

practice-about = Esto es práctica, así que no se guarda ni cuenta.
play-stray-when-alone = Pulsa n, o haz clic en Nuevo juego.
play-stray-after-the-end = Pulsa Intro, o haz clic en Otra partida.
play-try-harder = + ¿Probar { $harder }?
play-looking-ahead = Calculando…
play-thinking = Pensando…
practice-not-counted = Es práctica: no se guarda ni cuenta.
play-waiting-for-next-game = Esperando a que { $name } pulse Otra partida…
play-friend-is-ready = { $name } ya quiere otra partida.
play-your-first-move = ¡Te toca! Eres { $mark }.
play-your-move = ¡Te toca!
play-sending-your-move = Enviando tu jugada…
play-forfeits = { $mark } pierde por falta: { $why }.
play-that-one-didnt-count = Esa no contó.
looking-back = Repasando…
play-could-have-won = Jugada { $number }: { $name } ganaba jugando { $better }.
play-could-have-drawn = Jugada { $number }: { $name } empataba jugando { $better }.
no-mistake = Nadie cometió errores.
play-no-one-move-decided = No la decidió una sola jugada.
play-saved-game = Tienes una partida guardada. Pulsa c o haz clic aquí para seguir.
play-saved-score = Pulsa c o haz clic aquí para seguir con el { $x }-{ $o } de antes.
play-undo-brings-it-back = Con Deshacer vuelve la última partida.
play-just-for-fun = Solo por diversión: esta no cuenta.
play-how-large = Haz clic en una casilla, o usa las flechas e Intro.
play-how-brief = Pulsa 1-9, o haz clic en una casilla.
play-how = Haz clic en una casilla, o pulsa su número.
play-any-board = Juega en cualquier tablero abierto: haz clic, o pulsa su número.
play-framed-board = Juega en el tablero con marco.
play-now-a-cell-or-esc = Ahora una casilla, o Esc.
play-sends-to-a-board = Esta casilla manda a { $other } al { $board }.
play-sends-anywhere = Con esta casilla, { $other } juega donde quiera.
play-taken = Esa casilla está ocupada. Elige una vacía.
play-took-over = { $name } toma el relevo, así que esta partida no cuenta para nadie.
practice-heading = práctica, desde la jugada { $number }

## The menu

menu-new-game = nuevo juego
menu-invite-a-friend = Invitar a un amigo
menu-join-a-friend = Unirse a un amigo
menu-about-inviting = Juega con alguien en otro equipo. Tendrás un código para darle.
menu-about-joining = Escribe el código que ve tu amigo. Él elige el juego.
menu-about-the-friend = Elige otro juego, y se le preguntará a { $name }. No hace falta otro código.
menu-someone-here = Alguien de aquí
menu-computer-level = Máquina: { $level }
menu-learner-in-a-file = { $name }: { $file }
menu-learner = { $name }, que aprende
menu-about-a-person = Dos personas juegan por turnos en este equipo.
menu-about-random = Elige cualquier casilla, sin pensar.
menu-about-easy-lines = A menudo olvida tapar. Es bueno para empezar.
menu-about-easy = Juega como un novato. Es bueno para empezar.
menu-about-medium-lines = Siempre tapa, pero no ve venir las trampas.
menu-about-medium = Tiene cuidado, pero no mira muy lejos.
menu-about-hard = Pone trampas, y solo cae en alguna de vez en cuando.
menu-about-best = Lo da todo. Al tres en raya no pierde nunca.
menu-about-menace = Empieza sin saber nada, y aprende de cada partida contigo. Aprende más rápido si es X.
menu-about-prover = Aprende al jugar, hasta demostrar que no puede perder.
menu-about-a-program = El programa que nombraste al empezar.
menu-star-for-a-draw = Empata sin ayuda y tendrás una estrella.
menu-star-for-a-win = Gana sin ayuda y tendrás una estrella.
menu-about-ultimate = Nueve tableros. Tu casilla decide en cuál va tu rival.
menu-aim-of-ultimate = Gana tres tableros en raya.
menu-aim-of-majority = Gana tres en raya, o la mayoría.
menu-about-gomoku = Gomoku, en un tablero grande. Gana quien primero haga cinco en raya.
menu-about-terminal = Los colores de tu terminal.
menu-about-system = Claro u oscuro, según tu dispositivo.
menu-about-dark = Fichas brillantes sobre fondo oscuro.
menu-about-light = Colores vivos sobre fondo blanco. Va bien con proyector.
menu-who-plays-name = ¿Rival de { $name }?
menu-who-will-you-play = ¿Con quién juegas?
menu-which-game = ¿Qué juego?
menu-who-is-who = ¿Quién es quién?
more = Más...
menu-your-friend = Tu amigo
menu-add-a-name = Tu nombre
menu-goes-first = empieza
menu-first = 1.º
menu-swap-x-and-o = Cambiar X y O
menu-match = Serie
menu-best-of-games = { $games } juegos
menu-one-game = 1 juego
menu-look = Tema
theme-terminal = terminal
theme-system = sistema
theme-dark = oscuro
theme-light = claro
menu-click-what-you-want = Haz clic en lo que quieras, o usa las flechas e Intro.
menu-more = Más
menu-start-leaves = Si empiezas, dejas tu partida con { $name }.
menu-other-players = Otros jugadores.
menu-other-boards-and-rules = Otros tableros y reglas.
menu-names = Nombres
menu-about-friends-name = Tu amigo pone su nombre en su equipo.
menu-swap = Cambiar
menu-about-swap-with-a-friend = Quien invita es X en la primera partida. Luego se va cambiando.
menu-about-names = Elige un nombre para este lado, o escribe uno nuevo.
menu-about-swap = X siempre empieza. Cambia para que empiece el otro.
menu-about-match = En una serie se cambia de lado tras cada partida, hasta que haya un ganador seguro.
menu-start = Empezar
menu-about-start = Juega a lo que has elegido.
menu-language = Idioma
menu-about-language = Cámbialo con las flechas izquierda y derecha.

## Choosing a name

picker-about = El nombre que escribas se guarda, para elegirlo la próxima vez.
picker-who-is-mark = ¿Quién es { $mark }?
picker-new-name = Nombre nuevo...
picker-put-name-back = Recuperar a { $name }
picker-no-name = Sin nombre
picker-remove = quitar
picker-correct = corregir
picker-correct-it = Corrígelo:
picker-type-a-name = Escribe un nombre:

## The Games room

pair-brief = { $first } y { $second }
games-remove-it = ¿Quitarla?
games-mid-match = { $game }, { $number } de { $of }
games-mid-game = { $game }, { move-count }
games-you-invited = Invitaste
games-you-joined = Te uniste
games-your-games = tus partidas
games-about = Abre una partida sin terminar para seguirla. Abre una terminada para ver quién iba ganando, y qué jugada la decidió. En las estadísticas, haz clic en un nombre para ver sus estrellas y retos.
games-counting = Contando…
games-statistics = Estadísticas
games-latest-games = Últimas partidas
games-unfinished-games = Partidas sin terminar
games-finished-games = Partidas terminadas
games-none-yet = Termina una partida, y podrás repasarla aquí.

## Someone's page

person-heading = estrellas y retos
person-about = Ganar a un nivel da una estrella. Cada grupo de círculos es un paso de los retos. Tus puntos suben si resuelves uno, y bajan si fallas.
person-stars = Estrellas
person-puzzles = Retos
person-rating = { $rating } puntos

## The review screen

review-about = La gráfica muestra quién iba ganando: X sobre la línea, y O debajo.
review-the-start = El principio
review-key-move = { $number }: { $judgement }
review-move = Jugada { $number } de { $all }
review-turned = La partida cambió en la jugada { $number }.
review-probably-turned = Quizá la partida cambió en la jugada { $number }.
review-not-finished = La partida no se jugó hasta el final.
review-no-one-move = Ninguna jugada destaca como la decisiva.
review-key-moves = Jugadas clave

## Show me

show-title = Puede seguir así
show-goes-on = Y la partida sigue.

## The Puzzles room

puzzles-about = Resuelve cinco retos para terminar un paso. El que falles volverá después. Tras los pasos viene una mezcla a tu medida.
puzzles-go-on = Pulsa Intro, o haz clic en el botón de marco grueso.
puzzles-path-of = Ruta de { $name }
puzzles-your-path = Tu ruta
puzzles-previous-game = Ir al juego anterior
puzzles-solved = ¡Resuelto!
puzzles-not-quite = No es eso
cell-wins-next = gana luego
puzzles-none = Este juego no tiene retos de este tipo.
puzzles-none-of-yours = Tus partidas no tienen retos nuevos. Juega más y vuelve.
puzzles-finding = Buscando un reto…
puzzles-example = Aquí { $mark } juega en la casilla marcada.
puzzles-example-cell = La casilla es: { $cell }.
puzzles-first-try = a la primera
puzzles-with-a-hint = con una pista
puzzles-you-got-there = lo lograste
puzzles-step-finished = ¡Terminaste este paso!
puzzles-path-finished = ¡Terminaste la ruta! Ahora la mezcla, u otro juego.
puzzles-outgrown = ¿Muy fácil? Pulsa v para un juego más grande.

## The lab

lab-about = La máquina empieza sin saber nada, y solo aprende de cómo acaban sus partidas. El botón grande guía la lección.
lab-click-the-button = Haz clic en el botón grande, o pulsa ? para ver la ayuda.
lab-to-play-it-yourselves = Para que juegue la clase, haz clic arriba en el paso 1 o 3.
lab-not-class-turn = No le toca a la clase. Pulsa el botón grande.
lab-it-has-already-learned = Ya ha aprendido de esa partida.
lab-nothing-to-undo = La clase no tiene jugada que deshacer.
lab-erase-saved = ¿Borrar todo lo que { $name } tiene guardado, y los marcadores? Pulsa y para decir que sí.
lab-erase = ¿Borrar todo lo que { $name } ha aprendido, y los marcadores? Pulsa y para decir que sí.
lab-reset = Borrar
lab-class-turn = Le toca a la clase
lab-call-out-a-number = Que alguien diga un número.
lab-learner-turn = Le toca a { $name }
lab-with-one-cell-left = Solo queda una casilla, así que no hay que elegir.
lab-its-opponents-turn = Le toca a su rival
lab-the-prover-looks = El demostrador mira
lab-prover-to-move = Juega { $turn }. Cada casilla dice lo que ya demostró de esa jugada.
lab-refilled = Estaba vacía, y se rellena con { bead-count }.
lab-holds = Tiene { bead-count }.
lab-own-box = Juega { $turn }. Esta posición tiene su propia caja.
lab-new-box = Juega { $turn }. Nunca ha usado esta caja, así que solo puede adivinar.
lab-menace-opens-a-box = MENACE abre una caja
lab-the-prover-picks = El demostrador elige
lab-it-picks = Juega { $place }: { $word }.
share = { $part }/{ $whole }
lab-beads-say =
    { $own ->
        [one] { $own } de { bead-count } dice "{ $place }".
       *[other] { $own } de { bead-count } dicen "{ $place }".
    }
lab-mirror-image = En espejo, es la misma jugada.
lab-menace-picks-a-bead = MENACE saca una bolita
lab-the-game-is-drawn = Hay empate
lab-draw = ¡Empate! Ahora { $name } puede aprender de ello.
lab-name-has-won = { $name } ha ganado
lab-the-class-has-won = La clase ha ganado
lab-name-has-lost = { $name } ha perdido
lab-wins-by-empty-box = ¡Gana { $winner }! La caja estaba vacía, y se rindió. Ahora { $name } puede aprender de ello.
lab-wins = ¡Gana { $winner }! Ahora { $name } puede aprender de ello.
banner-mark-wins = GANA { $winner }
lab-nothing-to-learn = Nada que aprender
lab-proved = Probado
banner-proved = EMPATE
lab-needs-both-sides = Su prueba necesita los dos lados: pulsa w.
lab-position = Posición { $number } de { $all }
lab-box = Caja usada { $number } de { $all }
lab-watch-the-beads-gather = Mira cómo se juntan las bolitas en esta caja, y bajan las derrotas.
lab-it-loses-on-purpose = Pierde a propósito, para explorar. Mira cuánto demostró.
lab-training = Entrenando
lab-ready-to-train = Listo para entrenar
lab-about-training = Ahora { $name } juega { $games } partidas, y aprende de cada una. Nadie le dice qué es bueno.
lab-after-games = Tras { game-count }
lab-recent-losses = Perdió { $losses } de las últimas { $games }.
lab-share-of-the-beads = El { $share } de las bolitas de esta caja dice "{ $place }". { $lost }
lab-unbeatable = Demostró que no puede perder.
lab-it-has-no-proof = Aún no tiene la prueba. Necesita partidas en los dos lados: pulsa w, y otra vez t.
lab-pace = { $games } partidas/segundo
lab-pace-slow = lento
lab-pace-brisk = rápido
lab-step-1 = 1 Jugar
lab-step-2 = 2 Entrenar
lab-step-3 = 3 Otra vez
lab-step-4 = 4 Por dentro
lab-step-5 = 5 Resumen
lab-against-the-class = { $name } contra la clase
lab-against-itself = { $name } contra sí mismo
lab-against = { $name } contra { $opponent }
lab-class-games = Partidas de la clase
lab-before =
    Antes de
    entrenar
lab-after =
    Tras
    entrenar
lab-class-before = Clase, antes: gana { $wins }, pierde { $losses }
lab-class-after = Clase, después: gana { $wins }, pierde { $losses }

## The lab: all the boxes

boxes-heading = paso 4: dentro de { $name }
boxes-about = La máquina tiene una caja para cada posición. Solo aprende en las que encuentra.
boxes-move = Turno { $number }
boxes-turn = { $number }.ª jugada: { $boxes }
boxes-used = Usada
boxes-never-used = Sin usar
boxes-box = Caja { $number } de { $all }
boxes-used-times = usos: { $times }
boxes-used-before = usada
boxes-not-used = sin usar
boxes-in-percent = en %
boxes-all = 100
boxes-key-menace = Cada número cuenta bolitas. Un punto es el espejo de otra jugada.
boxes-used-by-menace = MENACE ha abierto { $used } de sus { $all } cajas. En las demás aún adivina.
boxes-key-prover = Una jugada: + gana, = empata, - pierde, += no pierde, =- no gana, ? no se sabe.
boxes-used-by-prover = El demostrador ha estado en { $used } de estas { $all } posiciones.
boxes-page = Página { $page } de { $pages }

## The lab: summing up

recap-heading = paso 5: resumen
recap-title = Lo que ha aprendido { $name }
recap-losses = Perdió { $early } de sus primeras { $games } partidas, y { $recent } de las últimas { $games }.
recap-needs-training = Le falta entrenar. Vuelve y entrénalo.
recap-favourite = Su primera jugada favorita es "{ $place }", con el { $share } de las bolitas.
recap-how-menace-learns = Nadie le dijo qué jugadas son buenas. Las que salieron bien ganaron bolitas, y por eso las elige más.
recap-how-the-prover-learns = Nadie le dijo qué jugadas son buenas. Razonó hacia atrás desde el final de cada partida, hasta estar seguro.
to-talk-about = Para conversar
recap-question-1 = ¿Entiende el juego?
recap-question-2 = ¿Qué aprendería si su rival nunca tapara?
recap-question-3 = ¿Qué otras máquinas aprenden de ejemplos? ¿Qué se les puede escapar?

## Inviting a friend

invite-tell-the-code = Dile este código a tu amigo
invite-how-to-join = Debe elegir Nuevo juego, y Unirse a un amigo. O escribir:
invite-same-code = El código es el mismo de antes
invite-how-to-come-back = Tu amigo sigue esta partida desde Partidas. O escribe:
invite-heading = invitar a un amigo · { $game }
invite-about = Tu amigo también necesita tictactoe, en un equipo de la misma red de casa o de la escuela. Solo entra quien tiene el código, y nadie más puede leer la partida.

## Joining a friend

join-that-is-a-code = Eso es un código. ¡Pulsa Intro!
join-where-the-code-is = Está en la pantalla de tu amigo. No hacen falta los guiones.
join-type-your-friends-code = Escribe el código de tu amigo
join-your-friends-code = El código de tu amigo
join-join-a-friend = unirse a un amigo
join-about = Tu amigo elige Nuevo juego y luego Invitar a un amigo, y te lee el código. Los dos equipos deben estar en la misma red de casa o de la escuela.
join-only-letters = Un código solo tiene cifras y letras de la A a la Z.

## Leaving a friend

leaving-title = ¿Irte?
leaving-is-kept = Si te vas, la partida se guarda. { $name } y tú pueden seguirla desde Partidas.
leaving-is-kept-brief = Si te vas, se guarda.
leaving-is-lost = No se guarda: si te vas, se pierde.
leaving-resign = Si te rindes, gana { $name }.

## The web page

page-empty-cell = { $cell }, vacía
page-marked-cell = { $cell }, { $mark }
page-field = Escribe aquí
page-title-as-a-sentence = { $words }.
page-storage-refused = Este navegador no deja guardar. Puedes seguir jugando, y Guardar archivo, en Partidas, lo conserva todo.
page-storage-full = El almacenamiento de este navegador está lleno. Puedes seguir jugando, y Guardar archivo, en Partidas, lo conserva todo.
page-window-refused = Deja que esta página abra otra ventana, e imprime otra vez.
page-not-a-backup = { $file } no se hizo con Guardar archivo, o está dañado. No ha cambiado nada.
page-bad-backup = No se puede abrir { $file }: { $trouble }. No ha cambiado nada.
page-opened =
    { $games ->
        [0] Se abrió { $file }. Todo lo que tiene está aquí.
       *[other] Se abrió { $file }. Partidas terminadas nuevas: { $games }.
    }
page-address-unknown = Esta página no entiende “{ $part }” en su dirección.
page-address-wrong = En la dirección, se ignora “{ $part }”: { $why }.
page-address-player = un jugador es human, human:NOMBRE, random, easy, medium, hard, best, menace o prover
page-address-number = hace falta un número entero
page-address-games = hace falta un número de partidas, desde 1
page-address-theme = los temas son system, dark y light
page-address-language = aquí no está ese idioma
page-address-kit = hacen falta unas jugadas que dejen elegir a la máquina, como a1+b1+a2+a3

## Buttons

button-new-game = Nuevo juego
button-undo = Deshacer
button-restart = Reiniciar
button-close = Cerrar
button-try-again = Reintentar
button-review = Repaso
button-tip = Pista
button-back = Volver
button-why = ¿Por qué?
button-next-match = Otra partida: nueva serie
button-next-game-of = Otra partida, abre { $name }
button-next-game-of-computer = Otra partida, abre la máquina
button-next-game = Otra partida
button-try = Probar
button-try-level = Probar { $level }
button-try-it = Probarlo
button-start = Empezar
button-ok = OK
button-cancel = Cancelar
button-yes = Sí
button-keep = Dejarla
button-continue = Seguir
button-remove = Quitar
button-pause = Pausa
button-watch = Mirar
button-try-again-here = Jugar desde aquí
button-key-move = Clave
button-show-me = Muéstrame
button-hint = Pista
button-the-move = La jugada
button-skip = Saltar
button-next-step = Otro paso
button-next-puzzle = Otro reto
button-no-keep-it = No, déjalo
button-stop = Parar
button-train-it = Entrenar
button-play-it-again = Jugar otra vez
button-press-1-9-or-click = Pulsa 1-9, o haz clic
button-make-the-move = Hacer la jugada
button-pick-a-bead = Sacar una bolita
button-pick-a-move = Elegir jugada
button-let-it-learn = Dejar que aprenda
button-next-box = Siguiente caja
button-next-position = Siguiente posición
button-on-to-the-training = A entrenar
button-look-inside = Mirar dentro
button-sum-up = ¿Qué ha aprendido?
button-join = Entrar
button-keep-playing = Seguir jugando
button-leave = Irme
button-leave-for-now = Irme por ahora
button-resign = Rendirme
button-change = Cambiar
button-step = Paso
button-finish = Terminar
button-save-to-a-file = Guardar archivo
button-open-a-file = Abrir archivo

## The footer: a word or two after each key

hint-play = jugar
hint-type-a-move = escribir
hint-cancel = cancelar
hint-new-game = nuevo
hint-quit = salir
hint-continue = seguir
hint-new = nuevo
hint-undo = deshacer
hint-redo = rehacer
hint-tip = pista
hint-swap-sides = cambiar lados
hint-puzzles = retos
hint-games = partidas
hint-lab = taller
hint-help = ayuda
hint-back = volver
hint-yes = sí
hint-again = otra vez
hint-restart = reiniciar
hint-same-sides-again = mismos lados
hint-hide-analysis = ocultar análisis
hint-analysis = análisis
hint-why = ¿por qué?
hint-next = sigue
hint-next-game = otra partida
hint-choose = elegir
hint-next-list = otra lista
hint-ok = OK
hint-correct = corregir
hint-remove = quitar
hint-pick = usar
hint-keep = dejar
hint-review = repasar
hint-scroll = mover
hint-statistics = estadísticas
hint-stats = datos
hint-list = lista
hint-step = paso
hint-try-again = reintentar
hint-key-move = jugada clave
hint-watch = mirar
hint-first = primera
hint-last = última
hint-all-games = partidas
hint-skip = saltar
hint-next-step = otro paso
hint-who = quién
hint-hint = pista
hint-show-me = muéstrame
hint-people = personas
hint-next-name = otro nombre
hint-train = entrenar
hint-faster = más rápido
hint-slower = más lento
hint-opponent = rival
hint-all-boxes = cajas
hint-game-tree = árbol
hint-reset = borrar
hint-no = no
hint-next-move = otra jugada
hint-open = abrir
hint-alpha-beta = alfa-beta
hint-minimax = minimax
hint-from-here = desde aquí
hint-small-tree = arbolito
hint-empty-board = vacío
hint-finish = terminar
hint-walk = mover
hint-rub-out = borrar
hint-join = entrar
hint-leave = irme
hint-resign = rendirme
hint-print = imprimir
hint-print-kit = imprimir kit

## The help: what each key does

help-puzzles = Retos
help-games = Partidas: repasos, victorias y rachas
help-lab = Taller: mira cómo aprende una máquina
help-help = Mostrar u ocultar la ayuda
help-go-back = Volver
help-quit = Salir
help-suspend = Pausar, e ir a la consola
help-draw-the-screen-again = Dibujar la pantalla otra vez
help-numbers = Jugar en la casilla con ese número
help-move-the-cursor = Mover el cursor
help-type-a-move = Escribir una jugada, como b2
help-play-the-move-that-is-typed = Hacer la jugada escrita
help-continue = Seguir la última partida guardada
help-put-the-move-back = Volver a poner la jugada
help-swap-sides = Cambiar de lado y empezar otra vez
help-enter-in-practice = Jugar ahí; al final, reintentar
help-restart-practice = Reintentar desde el mismo sitio
help-new-game = Nuevo juego: máquina, nombres, idioma
help-take-back-a-move = Deshacer una jugada
help-get-a-tip = Pedir pista; otra vez, para ver cómo sigue
help-restart = Empezar otra vez, con los mismos lados
help-analysis = Mostrar lo que vale cada casilla
help-why = Mostrar la jugada que decidió la partida
help-enter = Jugar ahí; al final, empezar otra partida
help-take-the-harder-game = Aceptar el juego más difícil
help-change = Cambiar al juego que pide tu amigo
help-print-the-kit = Imprimir un kit para cajas de verdad
help-print-the-worksheet = Imprimir el árbol como tarea
help-save-to-a-file = Guardar partidas y estrellas en un archivo
help-open-a-file = Añadir los datos de ese archivo
help-menu-arrows = Elegir; izquierda y derecha cambian de lista
help-next-list = Ir a la siguiente lista
help-menu-enter = Empezar, o abrir una fila que tiene más
help-keep-the-name = Guardar el nombre
help-choose = Elegir
help-correct-this-name = Corregir este nombre
help-remove-this-name = Quitar este nombre de la lista
help-pick-this-one = Usar este
help-remove-the-game = Quitar la partida
help-keep-it = Dejarla
help-continue-the-game-or-review = Seguir la partida, o repasarla
help-remove-an-unfinished-game = Quitar una partida sin terminar
help-games-arrows = Elegir partida, o mover las estadísticas
help-go-to-the-newest = Ir a la partida más nueva
help-go-to-the-oldest = Ir a la más antigua
help-go-to-the-statistics = Ir a las estadísticas, o volver
help-people = Ver las estrellas y retos de cada nombre
help-person-arrows = Mover; izquierda y derecha cambian de nombre
help-next-name = Ir al siguiente nombre
help-review-arrows = A los lados, una jugada; arriba y abajo, las jugadas clave
help-practise = Jugar desde aquí, contra la máquina
help-show-the-better-move = Mostrar cómo sigue la mejor jugada
help-next-key-move = Ir a la siguiente jugada clave
help-watch-the-game-or-pause = Mirar la partida, o pausar
help-go-to-the-start = Ir al principio
help-go-to-the-end = Ir al final
help-try-this-puzzle-again = Intentar este reto otra vez
help-skip-this-puzzle = Saltar este reto
help-go-to-the-next-step = Ir al siguiente paso
help-go-to-the-next-game = Ir al siguiente juego
help-next-person = Ir a la ruta de otra persona
help-hint = Una pista; luego la jugada; luego la solución
help-enter-in-puzzles = Jugar ahí, o pulsar el botón de marco grueso
help-press-the-button = Pulsar el botón grande
help-class-move = Hacer la jugada de la clase
help-class-undo = Deshacer la jugada de la clase
help-start-another-game = Empezar otra partida
help-lab-arrows = Tras una partida, abrir cada caja usada
help-lesson-step = Ir al siguiente paso de la lección
help-train = Entrenar con 1000 partidas
help-faster = Mirar cómo entrena; luego, más rápido
help-slower = Ir más lento
help-advance = Hacer solo lo siguiente
help-trainer = Cambiar con quién entrena
help-seating = Hacer que sea X, O, o los dos por turnos
help-look-through-all-the-boxes = Mirar todas las cajas
help-sum-up = Resumir lo que ha aprendido
help-game-tree = El árbol: cómo piensa una máquina
help-reset = Hacer que lo olvide todo
help-choose-a-box = Elegir una caja
help-next-boxes = Ver las cajas de su siguiente jugada
help-open-the-box-or-close = Abrir la caja, o cerrarla
help-take-one-step-of-the-search = Dar un paso de la búsqueda
help-take-a-step-back = Dar un paso atrás
help-run-the-search-to-its-end = Llevar la búsqueda hasta el final
help-switch-cuts = Poner o quitar los cortes de alfa-beta
help-walk-about-the-tree = Recorrer el árbol
help-go-down-by-that-move = Bajar por esa jugada
help-start-a-new-search = Buscar desde el tablero elegido
help-start-elsewhere = Partir del tablero vacío, o del arbolito
help-rub-out = Borrar la última letra
help-join-the-game = Entrar en la partida
help-how-to-play = Cómo se juega

## Line mode

wins = ¡Gana { $mark }!
draw = ¡Empate!
word-off = no vale con un amigo, ni pista ni reiniciar
word-change = pedir otro juego, como en: cambiar ultimate
word-resign = dar esta partida por perdida
line-which-game = Di también el juego, como en: cambiar ultimate, o cambiar 7x6k4.
line-leave-or-resign = Escribe irme para continuar otro día, rendirme para darla por perdida, o seguir:
line-kept = La partida queda guardada. Para seguirla, empieza con --resume.
line-not-kept = La opción de guardar está desactivada, así que la partida no se guarda.
line-leave-is-lost = No se está guardando: si te vas se pierde la partida. Escribe irme, rendirme o seguir:
line-nothing-to-agree-to = Ahora no se te pide nada.
line-yes-or-no = Escribe sí o no:
line-yes-or-move = Escribe sí, o haz tu jugada.
friend-looking = Buscando a tu amigo…
line-invitation = Pide a tu amigo que escriba esto en su equipo:
line-invitation-again = Pide a tu amigo que también siga esta partida, o que escriba esto:
friend-waiting = Esperando a tu amigo…
line-you-are = Tú eres { $own }.
friend-what-is-off = Sin deshacer, reiniciar, pistas ni análisis hasta el final.
line-goodbye = ¡Adiós!
line-reconnected-your-move = Conectado otra vez. Te toca.
line-reconnected = Conectado otra vez.
friend-waiting-for = Esperando a { $name }…
word-undo = retirar una jugada
word-redo = volver a poner la jugada
word-tip = recibir una buena jugada, y el motivo
word-restart = empezar otra vez esta partida
word-board = oír dónde están las fichas
word-moves = oír dónde puedes jugar
line-welcome = ¡Hola! Esto es el tres en raya.
line-sides = { $x } juega contra { $o }. Empieza X.
line-type = Escribe { $ways }; o "ayuda".
line-unfinished-game = Tienes una partida sin terminar: { $title }. Para seguirla, empieza con --resume.
line-earlier-games =
    { $more ->
        [one] replay --list la muestra, junto con { $more } anterior.
       *[other] replay --list la muestra, junto con { $more } anteriores.
    }
forfeits = { $who } pierde por falta. { $why }
line-plays = { $who } juega { $cell }.
line-new-game = Nueva partida.
line-start-with-flags = Empieza con { $flags }.
good-try = ¡Buen intento, { $name }!
line-congratulations-name = ¡Felicidades, { $name }!
line-well-played-both-of-you = ¡Qué buena partida!
line-score =
    { $draws ->
        [one] Marcador. { $x }: { $x_wins }, { $o }: { $o_wins }, { $draws } empate.
       *[other] Marcador. { $x }: { $x_wins }, { $o }: { $o_wins }, { $draws } empates.
    }
name-and-mark = { $name } ({ $mark })
word-help = mostrar esto
word-quit = dejar de jugar
line-too-long = Esa línea es muy larga: el límite es de { $bytes } bytes.
line-not-utf8 = Eso no es una jugada: algunas letras no se pueden leer; guárdalo como UTF-8.
line-to-move = Para jugar, escribe { $ways }.
line-choose-number = { $who }, elige una casilla (1-9):
line-choose-in-board = { $who }, elige una casilla del { $board } ({ $first }-{ $last }):
line-choose-cell = { $who }, elige una casilla (a1-{ $last }):
word-hint = saber qué casillas mirar, y luego la jugada
word-show = ver una solución entera
word-restart-puzzle = empezar otra vez este reto
word-skip = pasar a otro reto
line-welcome-to-the-puzzles = ¡Hola! Estos son los retos.
line-puzzle = Reto { $number } de { $puzzles }.
line-you-solved =
    { $solved ->
        [one] Resolviste { $solved } reto. ¡Adiós!
       *[other] Resolviste { $solved } retos. ¡Adiós!
    }
line-step = { $game }: { $step }
line-example = En este ejemplo, { $mark } juega donde está el !.
line-not-quite = No es eso. { $remark } Prueba otra vez, o escribe "mostrar" o "saltar".
line-solved = ¡Resuelto! { $remark }
puzzle-comes-back = Este volverá más tarde.
line-step-count = { $step }: { $solved } de { $all }.
line-outgrown = Para retos más difíciles, empieza con --variant gomoku, 7x6k4 o ultimate.
to-move = Juega { $mark }.
line-boards-won-by-mark = Tableros de { $mark }: { $boards }.

## What analyze, replay, stats and train print

report-key-with-unmarked = G gana, P pierde, = empata: está demostrado. ? no lo está. { $rest }
report-key = G gana, P pierde, = empata: está demostrado. Un punto no lo está, y ? es quizá la mejor.
report-and-more = y { $more } más
report-best-cells = Lo mejor: { $cells }.
report-chances = Posibilidades de { $turn }, con el empate como media victoria: { $chances }.
report-winning-line = Una forma de ganar, con las respuestas: { $moves }
report-expected-line = La partida podría seguir: { $moves }
report-can-win = Juega { $turn }, y puede forzar la victoria.
report-is-a-draw = Juega { $turn }. Si nadie falla, es empate.
report-is-lost = Juega { $turn }, pero { $other } puede forzar la victoria.
report-not-proved = Juega { $turn }. No está demostrado quién gana.
report-game-title = { $x } (X) contra { $o } (O), { $variant }, { $date }
report-move = { $number }. { $mark } juega { $cell }.
report-the-game-was-forfeited = La partida se perdió por falta: { $why }.
report-not-finished = La partida no se terminó.
report-key-move = Jugada { $number }, { $judgement }: { $account }
report-unfinished-match = { $x } (X) contra { $o } (O), { $game }, partida { $number } de { $of }, tras { move-count }
report-unfinished = { $x } (X) contra { $o } (O), { $game }, tras { move-count }
report-you-invited = { $title }; invitaste tú
report-you-joined = { $title }; te uniste
report-unfinished-games = Partidas sin terminar, para --resume --game N:
report-finished-games = Partidas terminadas, para replay --game N:
report-trained-alone = { $name } jugó { game-count } contra sí mismo, contadas como X: { $tally }.
report-trained = { $name } jugó { game-count } contra { $opponent }: { $tally }.
report-recent = En las últimas { $games }: { $tally }.
report-proved-in-game = En la partida { $game } demostró que no puede perder. Hasta entonces perdía a propósito, para explorar.
report-it-had-already-proved = Ya había demostrado que no puede perder.
report-remembered = Ha aprendido de { game-count }, y lo recuerda en { $path }.
report-wins = Gana { $mark }.

## The kit

kit-title = Una máquina de { matchbox-count }
kit-put-back = Devuelve la bolita, con { bead-count } más de ese color
kit-matchboxes-that-learn = Cajas de cerillas que aprenden
kit-lesson = Desde 8 años. Tiempo: 45 minutos, y 30 para prepararlo. Objetivo: ver que una máquina puede aprender solo de ganar y perder.
kit-every-game-starts-here = Cada partida empieza así
kit-sides = Estas cajas juegan al tres en raya con { $mark }, y la clase juega con { $other }.
kit-opening = Cada partida empieza con el tablero de la derecha, y juega { $mark }.
kit-before-the-lesson = Antes de la lección
kit-cut-out-the-labels = Recorta las etiquetas, y pega una en cada caja.
kit-fill-each-box-with-the-colours = Llena cada caja con bolitas de los colores de su etiqueta. Ahí dice cuántas van de cada color.
kit-share-the-boxes-out = Reparte las cajas, o ponlas en orden. Dibuja un tablero grande a la vista de todos.
kit-its-turn = Cuando le toca a la máquina
kit-find-the-box = Busca la caja.
kit-its-label-shows-the-position = Su etiqueta muestra la posición, quizá girada o en espejo. Para encontrarla rápido, mira el número de fichas, luego el centro y luego las esquinas.
kit-pick-a-bead = Saca una bolita.
kit-shake-the-box = Agita la caja, y saca una sin mirar. Déjala encima de la caja.
kit-make-the-move = Haz la jugada.
kit-read-the-colour = La etiqueta muestra la casilla de ese color. Gírala o voltéala igual, y marca esa casilla en el tablero grande.
kit-blank-cells = Una casilla en blanco es el espejo de una de color, y no lleva bolitas. La última casilla vacía no necesita caja. Si una caja se vacía, llénala otra vez según su etiqueta.
kit-when-the-game-is-over = Cuando acaba la partida
kit-rewards = Haz esto con cada caja que tenga una bolita encima, y luego anota el resultado.
kit-the-machine-won = La máquina ganó
kit-the-game-was-drawn = Hubo empate
kit-the-machine-lost = La máquina perdió
kit-take-the-bead-away = Quita la bolita
kit-open-the-first-box = Abre la primera caja cada diez partidas. ¿Qué colores quedan? ¿Quién le dijo qué jugadas son buenas? ¿Encuentras una forma de ganarle todavía?
kit-what-to-buy = Qué comprar
kit-shopping = { matchbox-count }, o vasos o sobres; pegamento; y estas bolitas.
kit-colour = Color
kit-in-the-boxes = En las cajas
kit-spare = De reserva
kit-to-buy = Comprar
kit-all = Total
kit-substitutes = Si no las consigues
kit-any-colours-will-do = Vale cualquier color, y también caramelos, botones o papelitos. Todos deben ser iguales al tacto. Los de reserva son para los premios.
kit-of-each = { $beads } de cada
kit-marks =
    { $marks ->
        [one] { $marks } ficha
       *[other] { $marks } fichas
    }
kit-centre = Centro: { $mark }
kit-corners = Esquinas:
kit-corner-marks = { $x } X, { $o } O
kit-tally-sheet = Hoja de resultados
kit-tally-key = Escribe G si la máquina ganó, E si hubo empate, y P si perdió.
kit-games = Partidas
kit-won = Ganó
kit-drawn = Empató
kit-lost = Perdió
kit-is-it-learning = ¿Está aprendiendo?
kit-shade-a-square = Colorea un cuadro por cada partida que perdió la máquina.
kit-written =
    { $boxes ->
        [one] Se escribió { $file }, un kit de { $boxes } caja que juega con { $seat }. Ábrelo en un navegador, e imprímelo al 100%.
       *[other] Se escribió { $file }, un kit de { $boxes } cajas que juega con { $seat }. Ábrelo en un navegador, e imprímelo al 100%.
    }
kit-bead-colour =
    { $place ->
        [1] blanco
        [2] lila
        [3] plata
        [4] negro
        [5] oro
        [6] verde
        [7] naranja
        [8] rojo
       *[9] rosa
    }
kit-idea = Nada en ellas sabe jugar. Cada caja es una posición, y cada color de bolita, una jugada. Donald Michie construyó la primera máquina así, y la llamó MENACE.

## The worksheet

worksheet-lesson = Desde 11 años. Tiempo: 15 minutos. Objetivo: elegir una jugada como lo hace una máquina, probando todas las formas en que puede seguir la partida.
worksheet-name = Nombre:
worksheet-task = Trabaja de abajo hacia arriba. En cada hueco escribe "gana X", "empate" o "gana O": el mejor resultado que puede lograr desde ahí quien juega.
worksheet-from = Desde { $number }, { $mark } puede jugar:
worksheet-the-start = El principio:
worksheet-title = El árbol del juego
worksheet-counts = Posiciones vistas: { $all } con minimax, y { $with_cuts } con alfa-beta.
worksheet-only-the-top = Solo se imprimen las { $printed } de arriba, y las más bajas ya tienen su resultado.
worksheet-question-1 = ¿Qué jugada harías al principio, y por qué?
worksheet-question-2 = ¿Qué tableros podrías haberte saltado sin cambiar la respuesta?
worksheet-answers = Respuestas
