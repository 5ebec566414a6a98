# The lessons' pictures. With VHS, and tictactoe on PATH: vhs assets/lab.tape
Output target/lab.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 880
Set Height 520
Set Padding 16
Set Theme { "background": "#1c1c1c" }
Set Framerate 5
Set TypingSpeed 1s

Type@1ms "LANG=C.UTF-8 TICTACTOE_HOME=$(mktemp -d) tictactoe lab --seed 3"
Enter
Sleep 1s
Space
Sleep 1s
Screenshot assets/lab-before.png
Sleep 1s
Type "t"
Sleep 20s
Screenshot assets/lab-after.png
Sleep 1s
Type "gc"
Enter
Screenshot assets/tree.png
Sleep 1s
