# The pictures of docs/playing.md and docs/languages.md. With VHS, and tictactoe on PATH: vhs assets/play.tape
Output target/play.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 880
Set Height 520
Set Padding 16
Set Theme { "background": "#1c1c1c" }
Set Framerate 5
Set TypingSpeed 400ms

Type@1ms "LANG=C.UTF-8 TICTACTOE_HOME=$(mktemp -d) tictactoe -x human:Ada -o human:Ben"
Enter
Sleep 1s
Type "5193"
Left
Screenshot assets/play.png
Sleep 1s
Type "n"
Down 2
Right
Down
Screenshot assets/menu.png
Sleep 1s
Type "q"
Type@1ms "clear; LANG=es_ES.UTF-8 TICTACTOE_HOME=$(mktemp -d) tictactoe"
Enter
Sleep 1s
Type "n"
Down
Screenshot assets/menu-es.png
Sleep 1s
