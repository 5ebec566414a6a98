# The pictures of docs/practice.md. With VHS, and tictactoe on PATH: vhs assets/practice.tape
Output target/practice.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 880
Set Height 520
Set Padding 16
Set Theme { "background": "#1c1c1c" }
Set Framerate 5
Set TypingSpeed 400ms

Type@1ms "export LANG=C.UTF-8 TICTACTOE_HOME=$(mktemp -d); tictactoe puzzles --name Mia --kind fork --seed 1"
Enter
Sleep 1s
Enter
Type "t"
Screenshot assets/puzzle.png
Sleep 1s
Type "q"
Type@1ms "tictactoe --plain -x easy -o hard --variant gomoku --seed 3 >/dev/null; tictactoe"
Enter
Sleep 3s
Type "s"
Enter
Sleep 8s
Screenshot assets/review.png
Sleep 1s
