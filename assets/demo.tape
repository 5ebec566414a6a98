# The README's recording. With VHS, and tictactoe on PATH: vhs assets/demo.tape
Output assets/demo.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 880
Set Height 520
Set Padding 16
Set Theme { "background": "#1c1c1c" }
Set Framerate 15
Set TypingSpeed 600ms

Hide
Type@1ms "LANG=C.UTF-8 TICTACTOE_HOME=$(mktemp -d) tictactoe -x human:Ada -o human:Ben"
Enter
Sleep 1s
Show

Sleep 1s
Type "52"
Left
Enter
Type "9t"
Sleep 2s
Enter
Type "67"
Sleep 3s
Type "a"
Sleep 3s
Enter
Sleep 1s
