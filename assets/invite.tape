# The picture of docs/friends.md. With VHS, and tictactoe on PATH: vhs assets/invite.tape
Output target/invite.gif
Set Shell bash
Set FontFamily "DejaVu Sans Mono"
Set FontSize 16
Set Width 880
Set Height 520
Set Padding 16
Set Theme { "background": "#1c1c1c" }
Set Framerate 5

Type@1ms "LANG=C.UTF-8 TICTACTOE_HOME=$(mktemp -d) tictactoe host --address 127.0.0.1"
Enter
Sleep 1s
Screenshot assets/invite.png
Sleep 1s
