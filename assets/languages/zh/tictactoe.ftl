### Simplified Chinese. A model translated it, and no native speaker has checked it yet.
### en/tictactoe.ftl has the notes on the messages.

language = zh-Hans
language-name = 中文

## Words for cells and numbers

place =
    { $place ->
        [1] 左上
        [2] 上边
        [3] 右上
        [4] 左边
       *[5] 中心
        [6] 右边
        [7] 左下
        [8] 下边
        [9] 右下
    }
place-first = { place }
small-board = { place }棋盘
number =
    { $number ->
        [1] 一
        [2] 二
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
       *[other] { $number }
    }
number-first = { number }
number-plural = { number }
the-move = 这一步
bead-count = { $beads }颗珠子
game-count = { $games }局
move-count = { $moves }步
matchbox-count = { $matchboxes }个火柴盒

## Lists, and numbers in figures

and-then = { $first }{ $second }
list = { $first }、{ $second }
thousands = { $thousands },{ $rest }

## Moves

either = { $first }或{ $second }
move-game-over = 这一局已经结束了。
move-off-board = 这个格子不在棋盘上。
move-taken = 这个格子已经有棋子了。
move-closed-board = 这个小棋盘已经不能下了。
move-wrong-board = 上一步把你送到了另一个棋盘。
ways-to-move-small = 数字（如5）、格子名（如b2）或位置（如“右上”）
ways-to-move-ultimate = 数字（如5）或位置（如“右上”；可以随便下时，先输入棋盘，按回车，再输入格子），也可以是格子名（如c2）
ways-to-move-large = 格子名（如c2）或行和列（如2,3）
typed-out-of-range = 没有这个号码的格子，格子是1到9。
typed-off-board = 这不在棋盘上。列是a到{ $letter }（1到{ $columns }），行是1到{ $rows }。
typed-unknown = 这不是一步棋。请输入{ $ways }。
typed-misspelt = 这不是一步棋。你是想说“{ $meant }”吗？
typed-disagree = 这些词对不上。请只说一个位置，比如“左上”或“下边”。
typed-which-corner = 哪个角？请说左上、右上、左下或右下。
typed-which-edge = 哪一边？请说上边、下边、左边或右边。
typed-which-cell = 哪个格子？请说出行和列，比如“第1行第3列”。
typed-several = 这不止一步棋。每行只输入一步。

## Words that can be typed

# Before another direction, 下 means "play".
words-top = 上, 顶, 下上
words-bottom = 下, 底
words-left = 左, 下左
words-right = 右, 下右
words-middle = 中, 中心, 中间, 中央, 当中, 下中心, 下中间, 下中央
words-corner = 角, 角落
words-edge = 边, 侧
words-row = 行, 排
words-column = 列
words-that-add-nothing = 第, 的, 在, 个, 号, 格, 格子, 方, 面, 正, 最, 下在, 我下, 我要下, 我想下, 放, 走, 选, 那, 这, 请, 吧
words-number =
    { $number ->
       *[0] 零
        [1] 一
        [2] 二, 两
        [3] 三
        [4] 四
        [5] 五
        [6] 六
        [7] 七
        [8] 八
        [9] 九
        [10] 十
        [11] 十一
        [12] 十二
        [13] 十三
        [14] 十四
        [15] 十五
    }
keyword-undo = 悔棋, 撤销, 撤回
keyword-redo = 恢复, 重做
keyword-tip = 提示
keyword-hint = 提示
keyword-restart = 重来, 重新开始
keyword-show = 演示, 答案
keyword-skip = 跳过, 下一题
keyword-board = 棋盘
keyword-moves = 走法
keyword-help = 帮助
keyword-quit = 退出, 不玩了, 结束
keyword-change = 换
keyword-resign = 认输
keyword-yes = 好, 是, 好的, 是的, 同意
keyword-leave = 离开
keyword-stay = 留下, 不, 不要, 不好

## A game by ear

said-move = { $mark }下在{ $cell }。
said-move-in-board = { $mark }下在{ $board }的{ $cell }。
said-takes-board = { $mark }下在{ $cell }，拿下{ $board }。
said-fills-board = { $mark }下在{ $cell }，填满{ $board }。
said-cell-in-board = { $board }的{ $cell }
said-name-means = { $name }就是{ $cell }。
said-undo = { $mark }收回了{ $cell }这一步。
said-line = { $mark }连成了一线：{ $cells }。
said-winning-boards = { $mark }拿下了这些棋盘：{ $boards }。
said-turn-in-board = 轮到{ $mark }，在{ $board }下。
said-turn-anywhere = 轮到{ $mark }，任选棋盘。
said-empty = 棋盘是空的。
said-marks = { $mark }在{ $cells }。
said-board-open = { $board }：{ $marks }
said-board-won = { $board }已被{ $mark }拿下：{ $marks }
said-board-full = { $board }已经下满：{ $marks }
said-last-move = 上一步，{ $mark }下在{ $cell }。
said-free = 你可以下在{ $cells }。
said-free-in-board = 在{ $board }，你可以下在{ $cells }。
said-free-boards = 你可以下在这些棋盘的任何空格：{ $boards }。
said-all-free = 你可以下在a1到{ $last }的任何格子。
said-most-free = 你可以下在a1到{ $last }的任何格子，除了{ $taken }。
said-example = 举个例子。{ $marks }{ $mark }应该下在{ $cell }。
said-value = 下在{ $cell }：{ $verdict }。

## The games

game-ultimate = 终极井字棋
game-majority = 终极井字棋，多者胜
game-classic = 井字棋
game-gomoku = 五子棋
game-lines-sized = { $length }子棋 { $size }
game-misere = 反井字棋
game-misere-sized = 反{ $length }子棋 { $size }
game-tag =
    { $variant ->
        [classic] 井字棋
        [misere] 反井字棋
        [gomoku] 五子棋
        [ultimate] 终极
        [ultimate-majority] 终极多胜
       *[other] { $variant }
    }
aim-gomoku = 五子棋：五子连成一线
aim-lines = { $length }子连成一线
aim-misere = 反着玩：{ $length }子连线就输
aim-ultimate = 终极：三个棋盘连成一线
aim-majority = 终极：三盘连线，或者多者胜
rules-sending = 你在小棋盘里下哪个位置，对方就要去那个位置的小棋盘；如果那个棋盘已被拿下或下满，对方可以随便下。三子连线就拿下小棋盘，三个小棋盘连线就赢。
rules-take-turns = 两人轮流在空格里下棋。
rules-lines-small = 横着、竖着或斜着，谁先把三个棋子连成一线谁就赢。
rules-lines = 横着、竖着或斜着，谁先把{ $length }个棋子连成一线谁就赢。
rules-misere-small = 横着、竖着或斜着，谁把三个棋子连成一线谁就输！
rules-misere = 横着、竖着或斜着，谁把{ $length }个棋子连成一线谁就输！
rules-ultimate = 如果谁都没连成，就是平局。
rules-majority = 如果谁都没连成，拿下棋盘多的一方赢。

## Players

level-random = 随机
level-easy = 简单
level-medium = 中等
level-hard = 困难
level-best = 最强
level-best-timed = 最强:{ $time }
name-menace = MENACE
name-prover = 证明者
name-a = 玩家A
name-b = 玩家B
name-computer = 电脑（{ $level }）
name-second = { $name } 2
name-you = 你
name-took-over = { $name }（接手）

## A match, its stars, and refusals

match-game = 第{ $number }局，共{ $of }局
match-sides-swap = 第{ $number }局，共{ $of }局。交换：{ $name }是X，先下。
match-first-game = 第{ $number }局，共{ $of }局。{ $name }是X，先下。
match-won = { $name }以{ $wins }比{ $losses }赢得比赛！
match-tied = 比赛{ $wins }比{ $losses }打平。
star = { $stars } 在“{ $level }”得到一颗星！
offer-level = 三连胜！要试试“{ $level }”吗？
offer-game-after-draws = 你顶住了最强的电脑！要试试{ $game }吗？
offer-game = 你赢了最强的电脑！要试试{ $game }吗？
resume-none = 没有保存的棋局，所以这是新的一局。
resume-variant-kept = 保存的棋局是{ $game }，所以没有使用 --variant。
resume-match-lengthened = 保存的比赛已经下了{ game-count }，所以改为{ $length }局制。
refused-program-not-named = 保存的棋局的对手是程序 { $program }。要运行它，请用 -x 或 -o 再指定一次。
refused-not-your-turn = 请等{ $name }下棋。
refused-no-undo = 没有可以悔的棋。
refused-no-redo = 没有可以恢复的棋。
refused-undo-against-bot = 和这个程序下棋不能悔棋：它不会往回退。
refused-no-saved-game = 没有别的棋局可以继续。
refused-until-the-end = 和朋友下棋时，这要等下完才能用。
refused-with-a-friend = 离开朋友之后，才能继续别的棋局。
refused-on-its-way = 你的这步棋还在路上。
refused-friend-is-away = 等{ $name }回来才能认输。
friend-has-left = { $name }离开了。
mismatch-learner = { $name }只会下{ $game }。
mismatch-st3p = st3p 协议不支持反着玩和终极井字棋；CodinGame 协议支持所有玩法。

## Values, reasons and tips

verdict-win-in = { $moves }步赢
verdict-win-in-brief = { $moves }步赢
verdict-win-in-tiny = +{ $moves }
verdict-win = 会赢
verdict-win-brief = 赢
verdict-win-tiny = +
verdict-draw = 平局
verdict-draw-brief = 平
verdict-draw-tiny = =
verdict-loss-in = { $moves }步输
verdict-loss-in-brief = { $moves }步输
verdict-loss-in-tiny = -{ $moves }
verdict-loss = 会输
verdict-loss-brief = 输
verdict-loss-tiny = -
chance = { $cell } { $percent }%
every-move-wins = 怎么下都会赢。
every-move-draws = 怎么下都是平局。
every-move-loses = 怎么下都会输。
other-moves-win = 另外{ $moves }种下法会赢。
other-moves-draw = 另外{ $moves }种下法是平局。
other-moves-lose = 另外{ $moves }种下法会输。
mistake-win-to-loss-only = { $mark }输在第{ $number }步：只有下在{ $better }才能赢。
mistake-win-to-loss = { $mark }输在第{ $number }步：下在{ $better }就能赢。
mistake-win-to-draw-only = { $mark }在第{ $number }步错过了胜利：只有下在{ $better }才能赢。
mistake-win-to-draw = { $mark }在第{ $number }步错过了胜利：下在{ $better }就能赢。
mistake-draw-to-loss-only = { $mark }输在第{ $number }步：只有下在{ $better }才能保住平局。
mistake-draw-to-loss = { $mark }输在第{ $number }步：下在{ $better }就能保住平局。
reason-wins = { the-move }就赢了。
reason-blocks-one-of-two = { the-move }堵住了一条线，但{ $other }还有另一条。
reason-blocks-line = { the-move }堵住了{ $other }的线。
reason-blocks-four = { the-move }堵住了{ $other }的{ $four }连。
reason-forks = { the-move }同时造出两个威胁。
reason-open-four = { the-move }形成{ $four }连，有两种赢法。
reason-four-and-three = { the-move }形成{ $four }连，还带一个活{ $three }。
reason-stops-open-three = { the-move }挡住了{ $other }的活{ $three }。
reason-stops-fork = { the-move }不让{ $other }同时造出两个威胁。
reason-makes-four = { the-move }形成{ $four }连，{ $other }必须来堵。
reason-two-open-threes = { the-move }同时形成两个活{ $threes }。
reason-makes-open-three = { the-move }形成活{ $three }。
reason-denies-two-threats = { the-move }占了{ $other }能造出两个威胁的格子。
reason-denies-open-three = { the-move }不让{ $other }在那里形成活{ $three }。
reason-prepares = { the-move }为在{ $cell }造出威胁做准备。
reason-builds = { the-move }接上了{ $mark }的一条线。
reason-obstructs = { the-move }挡在了{ $other }的一条线上。
reason-spoils-nothing = { the-move }不会让{ $mark }的危险格子变多。
reason-traps = { the-move }把{ $other }送到{ $board }，那里怎么下{ $mark }都能赢。
reason-traps-anywhere = { the-move }之后，{ $other }怎么下{ $mark }都能赢。
reason-sends-to-lose = { the-move }把{ $other }送到{ $board }，那里怎么下都会输。
reason-forces-gift = { the-move }把{ $other }送到{ $board }，那里怎么下都会让{ $mark }拿下棋盘或随便下。
reason-takes-board = { the-move }拿下了{ $board }。
reason-saves-board = { the-move }不让{ $other }拿下{ $board }。
reason-threatens-board = { the-move }在{ $board }形成二连。
reason-sends-harmlessly = { the-move }把{ $other }送到{ $board }，{ $other }还拿不下那里。
tip-guess = 提示：{ $cell }可能最好。
tip = 提示：{ $cell }。
tip-wins = 下这里就赢了！
tip-forks = 这样能同时造出两个威胁！
tip-open-four = 这样形成{ $four }连，有两种赢法！
tip-forces-fork = { $other }必须来堵，然后你就能同时造出两个威胁。
tip-wins-in = 好好下，{ $moves }步就能赢。
tip-wins-later = 好好下，你一定能赢。
tip-stops-fork = 这样{ $other }就不能同时造出两个威胁。
tip-stays-safe = 这里安全，下在别处很多都会输。
tip-most-lines = 这里连成线的办法最多。
tip-keeps-draw = 下哪里都能保持平局。
tip-holds-out = { $other }能赢，坚持住，等对方出错。
tip-others-allow-fork = 下在{ $cells }会输：{ $other }就能同时造出两个威胁。
tip-others-lose = 下在{ $cells }以后会输。
tip-other-lets-win = 下在{ $cell }会让{ $other }马上赢。
tip-other-gives-free-move = 下在{ $cell }会让{ $other }随便下。
tip-other-gives-board = 下在{ $cell }会让{ $other }拿下{ $board }。
tip-other-lets-threaten = 下在{ $cell }会让{ $other }在{ $board }形成二连。

## Reviews

judged-lost = 输在这里
judged-missed-win = 错过胜利
judged-probably-lost = 可能输在这里
judged-missed-threat = 没看到威胁
judged-mistake = 失误
judged-probably-slip = 可能是失误
judged-good = 好棋
judged-probably-good = 可能是好棋
judged-drew = 平局
judged-made-line = 连成一线
judged-won = 赢了
played = { $name }下在了{ $cell }。
had-open-three = { $other }有一个活{ $three }。
had-four = { $other }已经{ $four }连了。
played-giving-board = { $name }下在了{ $cell }，这让{ $other }能拿下{ $board }。
played-giving-free-move = { $name }下在了{ $cell }，这让{ $other }可以随便下。
played-letting-threaten = { $name }下在了{ $cell }，这让{ $other }能在{ $board }形成二连。
played-letting-win = { $name }下在了{ $cell }，这让{ $other }马上就能赢。
allows-fork = 接着{ $mark }可以下在{ $cell }，同时造出两个威胁。
allows-open-four = 接着{ $mark }可以下在{ $cell }，形成{ $four }连，有两种赢法。
allows-four-and-three = 接着{ $mark }可以下在{ $cell }，形成{ $four }连，还带一个活{ $three }。
allows-four = 接着{ $mark }可以下在{ $cell }，形成{ $four }连，{ $other }必须来堵。
allows-two-open-threes = 接着{ $mark }可以下在{ $cell }，同时形成两个活{ $threes }。
allows-open-three = 接着{ $mark }可以下在{ $cell }，形成活{ $three }。
better-won = 下在{ $cells }就能赢。
better-drew = 下在{ $cells }就能保住平局。
better-probably = 下在{ $cells }可能更好。

## Puzzles

step-win = 一步赢
step-block = 堵住
step-fork-ultimate = 两步赢
step-fork = 双重威胁
step-defend-ultimate = 躲开陷阱
step-defend = 防住双重威胁
step-plan = 三步赢
step-chain = 连续进攻
step-mix = 混合题
step-mine = 你自己的棋局
idea-win-ultimate = 拿下能让三个棋盘连线的那一个。
idea-block-ultimate = 别把{ $other }送到{ $other }能赢下整局的棋盘。
idea-fork-ultimate = 把{ $other }送到怎么下你都能赢的地方。
idea-defend-ultimate = 看看{ $other }会把你送到哪里，别掉进陷阱。
idea-plan-ultimate = 连续两次让{ $other }只有坏棋可下，然后赢。
idea-chain-ultimate = 在一个棋盘里留好能赢的一步，等{ $other }不得不把你送过去。
idea-win = 你有{ $four }连时，补上空格就是{ $length }连。
idea-block = { $other }有{ $four }连时，先把空格占住。
idea-fork = 同时造出两种赢法，{ $other }只能堵住一种。
idea-defend-open-three = 挡住活{ $three }：{ $three }个连成一线，两头都有空位。
idea-defend = 看看{ $other }在哪里能造出两个威胁，抢先破坏它。
idea-plan = 先造一个{ $other }必须堵的威胁，再同时造两个。
idea-chain = 一个威胁接一个威胁，不让{ $other }喘气。
idea-mix = 各种题目都有。做对了会变难，没做对会变容易。
idea-mine = 你错过的胜利，还有本来可以避免的失败。
task-win = 一步就赢。
task-block = 别让{ $other }下一步就赢。
task-fork-ultimate = 两步赢。
task-fork = 同时造出两个威胁，两步赢。
task-defend = 小心陷阱！别让{ $other }在三步之内赢。
task-plan = 三步赢。
task-chain = { $moves }步赢，每一步都要是威胁。
puzzle-rating = 题目难度：{ $rating }
puzzle-from-your-game = 那一局你下在了{ $cell }。
rating-rose = 你的分数：{ $rating }，加了{ $points }。
rating-fell = 你的分数：{ $rating }，减了{ $points }。
remark-too-slow = 这样也能赢，不过有更快的办法。找找看！
remark-unsure = 这样也许能赢，不过有更清楚的办法。找找看！
remark-yes = 对！
tries = { $mark }试了{ $cell }。
remark-now-win = 现在去赢！
remark-keep-going = 继续。
remark-no-win = 这样棋就下完了，可你没有赢。
remark-loses-at-once = 那么{ $other }下在{ $cell }就赢了。
remark-loses-later = 那么{ $other }下在{ $cell }，你就挡不住了。
remark-win-is-gone = 那么{ $other }下在{ $cell }，你就不能很快赢了。
remark-chain-is-broken = 那么{ $other }下在{ $cell }，你的进攻就断了。
remark-win-was-shown = 这一步就赢了。
remark-saw-the-win = 你看到了赢的机会，也抓住了。
remark-forked = 你有两种赢法，{ $other }只能堵住一种。这就是双重威胁。
remark-no-way-out = { $other }已经无路可走。
remark-blocked = 现在{ $other }不能马上赢了。
remark-defended = 现在{ $other }没法在三步之内赢了。
clue-wants-boards = 提示：{ $other }想要标出的棋盘。
clue-wants-cells = 提示：{ $other }想要标出的格子。
clue-look-at-boards = 提示：看看标出的棋盘。
clue-look-at-cells = 提示：看看标出的格子。
clue-play = 提示：下在{ $cell }。
clue-look-at = 提示：看看{ $cells }。

## The game tree

tree-x-wins = X赢
tree-draw = 平局
tree-o-wins = O赢
tree-cut = 剪掉
tree-enough = 够了
tree-a-win-for-x = “X赢”
tree-a-draw = “平局”
tree-a-win-for-o = “O赢”
tree-starts = 轮到{ $mark }。电脑把下面每一种下法都下到底，看哪一步最好。
tree-over-already = 这一局已经结束，结果是{ $result }。
tree-finishes = 结果都传上来了。{ $mark }选{ $number }号格，双方都下得最好时，结果是{ $result }。
tree-tries = { $mark }试着下{ $number }号格。
tree-goes-down = 棋还没下完，往下看{ $mark }的下法。
tree-ending = 棋下完了，把{ $result }往上传。
tree-makes-it = { $mark }下{ $number }号格能得到{ $result }。
tree-cuts = { $other }下在别处不会比这差，所以剪掉另外{ $moves }种下法。
tree-one-move = { $mark }只有这一种下法，所以{ $result }往上传。
tree-picks = { $mark }在这里都试过了，选{ $number }号格，所以{ $result }往上传。
tree-seen-enough = { $mark }在这里都试过了，知道这些就够了。
tree-key-enough = “够了”：那里的准确结果不会改变选择，所以不用算完。
tree-guess-the-result = 猜一猜！{ $mark }在这里都试过了。哪个结果会往上传？
tree-guess-the-cut = 猜一猜！{ $mark }在这里的其他下法能剪掉吗？看看{ $other }在别处能得到什么。
tree-right-guess = 猜对了！
tree-wrong-guess = 不太对。
tree-heading = 博弈树
tree-about = 每个棋盘下面，是再下一步能得到的棋盘。极小极大法一直看到每个结局，双方各把对自己最好的结果往上传。剪枝法会剪掉不影响结果的下法。
tree-looked-at = 已看局面：{ $looked_at }
tree-minimax-needs = 极小极大法要看{ $all }
tree-alpha-beta-needs = 剪枝法要看{ $with_cuts }

## Learners

menace-gave-up = MENACE认输了：它的第一个盒子空了。
menace-won-gets = MENACE赢了，所以用过的{ $boxes }个盒子各得到{ bead-count }。
menace-won-gives = MENACE赢了，所以从用过的{ $boxes }个盒子里各拿走{ bead-count }。
menace-drew-gets = MENACE打平了，所以用过的{ $boxes }个盒子各得到{ bead-count }。
menace-drew-gives = MENACE打平了，所以从用过的{ $boxes }个盒子里各拿走{ bead-count }。
menace-lost-gets = MENACE输了，所以用过的{ $boxes }个盒子各得到{ bead-count }。
menace-lost-gives = MENACE输了，所以从用过的{ $boxes }个盒子里各拿走{ bead-count }。
menace-drew-with-itself = MENACE和自己打平了，两边的盒子都从中学习。
menace-beat-itself = MENACE用{ $mark }赢了自己，两边的盒子都从中学习。
prover-nothing-new = 证明者没有学到新东西。
prover-knows-more = 证明者对{ $positions }个局面知道得更多了。
prover-proof = 证明者刚刚证明了自己不会输！之前输棋只是为了探索。
chart-losses = 输掉的局
chart-proofs = 已证明的局面
chart-axis = 共{ $games }局，每柱{ $stretch }局

## Statistics

pair-beat = { $first } 赢了 { $second }
pair-drew = { $first } 打平 { $second }
pair = { $first } 对 { $second }
day = { $month }/{ $day }
result-won = 赢
result-drawn = 平
result-lost = 输
tally = { $wins }赢，{ $draws }平，{ $losses }输
pair-in-a-game = { $first } 对 { $second }，{ $game }
streak-of-wins = 最近连赢{ $games }局。
streak-of-draws = 最近连平{ $games }局。
streak-of-losses = 最近连输{ $games }局。
streak-best = 最多连赢{ $games }局。
stats-none = 还没有棋局。下完一局，这里就会显示。
stats-person = { $name }：{ $tally }。
stats-total = 共{ game-count }：X赢{ $x }局，O赢{ $o }局，平{ $draws }局。
stats-unlisted = 只列出前{ $pairs }对。

## A friend on another computer

code-slip-symbol = 邀请码有错：邀请码里不会有{ $symbol }。
code-slip-length = 邀请码有错：它有{ $length }位，应该是12、15或18位。
code-slip-check = 邀请码有错，请和朋友一位一位地核对。
link-no-network = 这台电脑没有连上家里或学校的网络。请连上 Wi-Fi，或用 `tictactoe host --address` 指定地址。
link-behind-wsl = 这是 WSL2，别的电脑无法穿过它的 NAT。请让朋友邀请你，或改用 Windows 版 tictactoe。
link-no-secret = 这台电脑没能提供生成邀请码用的随机数。
link-unknown-host = 找不到 --address 指定的电脑。
link-other-network = 朋友的电脑（{ $address }）好像在另一个网络里。请连上同一个 Wi-Fi，再邀请一次。
link-no-route = 连不到朋友的电脑，它可能在睡眠。在 Mac 上，请到“系统设置”的“隐私与安全性”里，允许终端使用“本地网络”。
link-no-answer = 朋友的电脑没有回应。它可能在睡眠，也可能被防火墙挡住了。
link-no-game = 那里没有在等人的棋局。朋友可能关掉了邀请，也可能被防火墙挡住了。
link-wrong-code = 这不是那一局的邀请码。它可能是旧的，也可能打错了。
link-full = 这一局已经满了：别人用这个邀请码加入了。
link-older-version = 朋友的 tictactoe 版本比较旧，请让对方升级。
link-newer-version = 朋友的 tictactoe 版本比较新，请升级你的。
link-not-the-game = 那个地址上回应的是别的程序，或者别的版本的 tictactoe。
link-port-in-use = 不能在 { $address } 等朋友：端口被占用了。请换一个，或用0表示任意端口。
link-port-of-the-game-in-use = 那一局的端口被占用了。请关掉其他正在邀请的 tictactoe，再继续。
link-not-own-address = 不能在 { $address } 等朋友：这不是这台电脑的地址。
link-cannot-listen = 不能在 { $address } 等朋友：{ $error }。
friend-guest-is-lost = 连接断了。正在等{ $name }，邀请码还是 { $code }
friend-missed-the-end = { $name }还没看到结局，连接就断了。邀请码还是 { $code }
friend-host-is-lost = 和{ $name }的连接断了。正在重试…
friend-replaced = 别人占了你在{ $name }那一局里的位置。
friend-foul = { $name }的电脑发来了违反规则的内容，这一局结束了。
friend-away = { $name }离开了。棋局已保存，等对方回来再继续。
friend-older-caller = 有人用旧版 tictactoe 来连接。请让对方升级，再邀请一次。
friend-address = 这台电脑的地址是 { $address }。
friend-come-back = 请让朋友也继续这一局。如果对方得到新的邀请码，就用新的加入。
friend-no-secret = 这台电脑上没有那一局的邀请码，所以不能在这里继续。
friend-resigned = { $name }认输了。
friend-proposes = { $name }想换成{ $game }。
friend-press-plus = 按 + 表示同意。
friend-asked = 正在等{ $name }同意换成{ $game }…
friend-proposal-match = { $game }，{ $games }局制

## Files

file-too-large = 文件超过了{ $size } MiB
file-damaged = 文件损坏了（{ $detail }）
file-game-damaged = 其中一局损坏了（{ $detail }）
file-newer = 它来自更新版本的 tictactoe
file-other-learner = 它不是 { $learner } 的记忆
file-not-utf8 = 有些字读不出来，请保存为 UTF-8
file-utf16 = 它是 UTF-16 编码，不能添加棋局，请保存为 UTF-8
file-read-only = 文件是只读的
file-not-a-file = 这不是一个文件
file-skipped = 跳过了{ $games }局，第一处在第{ $line }行：{ $flaw }
file-skipped-near-the-end = 在末尾附近跳过了{ game-count }：{ $flaw }

record-cut-off = 记录不完整
record-too-long = 记录超过了1 MiB
record-broken-tag = 有个标签没有写成 [Name "value"] 的样子，引号要用半角的
record-wrong-result = 记录的结果和棋步对不上
record-set-up = 它从摆好的局面开始，而这里只能读从空棋盘开始的棋局

file-error = { $file }：{ $trouble }

file-locked = 另一个 tictactoe 锁住了 { $file }。不会丢东西：改动先存在旁边，解锁后再写进去。
file-unreadable = { $error }。文件会保留，游戏不用它也能继续。
file-not-saved = 无法保存。{ $error }

## The full screen: its parts

room-play = 下棋
room-puzzles = 谜题
room-games = 棋局
room-lab = 实验室
key-space = 空格
key-ctrl = Ctrl-{ $letter }
key-enter = 回车
key-backspace = 退格
key-tab = Tab
key-home = Home
key-end = End
key-esc = Esc
key-arrows = 方向键
too-small = 太小了！请把窗口调到至少{ $width }x{ $height }。
cell-here = 这里
cell-better = 更好
cell-oops = 哎呀
cell-guess = 猜测
board-number = 棋盘{ $number }
title = 井字棋
known-wins = 会赢
known-loses = 会输
known-draws = 平局
known-cant-lose = 不会输
known-cant-win = 不会赢
known-not-known = 还不知道
box-mirror = 和{ $number }号对称
more-below = 下面还有
panel-moves = 棋步
panel-draws-count = 平局 { $draws }
panel-score = 比分
panel-players = 玩家
panel-draws = 平局
panel-turn = 轮到谁
panel-result = 结果
panel-to-move = 轮到{ $mark }：{ $name }
scroll-up = 向上滚动
scroll-down = 向下滚动
panel-drawn = 平局！下得好。
banner-draw = 平局
banner-wins = 赢了
label-to-move = 轮到{ $mark }
panel-last-move = { $mark }下在{ $cell }
well-done = 真棒，{ $name }！
too-small-for-this = 这里放不下！请把窗口调到80x24。
worth-nothing-is-sure = 现在还说不准。
worth-key = +会赢，-会输，=是平局。
worth-in-the-cells = 格子里是确定的结果。
worth-probably-best = 可能最好：{ $chances }。
hand-slash-or-enter = 要输入一步棋，请先按 /。或者再按一次回车。
hand-slash-first = 要输入一步棋，请先按 /。
hand-press-enter-to-play = 按回车下在{ $name }。
hand-tap-again-to-play = 再点一下就下在{ $cell }。
hand-now-the-row = 再输入行号，比如{ $letter }2。
hand-click-or-number = 点一个格子，或按数字1到9。
hand-click-or-type = 点一个格子，或按 / 输入它的名字。
hand-move = 下在：{ $typed }
hand-examples-small = 比如b2或左上。
hand-examples-large = 比如c2或2,3。

## The playing screen

practice-about = 这是练习，不保存也不计分。
play-stray-when-alone = 按 n，或点“新游戏”。
play-stray-after-the-end = 按回车，或点“下一局”。
play-try-harder = + 试试{ $harder }？
play-looking-ahead = 正在计算…
play-thinking = 正在思考…
practice-not-counted = 这是练习：不保存也不计分。
play-waiting-for-next-game = 正在等{ $name }按“下一局”…
play-friend-is-ready = { $name }准备好下一局了。
play-your-first-move = 该你了！你是{ $mark }。
play-your-move = 该你了！
play-sending-your-move = 正在发送你的棋…
play-forfeits = { $mark }被判输：{ $why }。
play-that-one-didnt-count = 这一局不算。
looking-back = 正在回顾…
play-could-have-won = 第{ $number }步：{ $name }下在{ $better }就能赢。
play-could-have-drawn = 第{ $number }步：{ $name }下在{ $better }就能打平。
no-mistake = 谁都没有下错。
play-no-one-move-decided = 输赢不是某一步决定的。
play-saved-game = 你有保存的棋局。按 c 或点这里继续。
play-saved-score = 按 c 或点这里，接着上次的比分{ $x }比{ $o }。
play-undo-brings-it-back = 按“悔棋”能找回上一局。
play-just-for-fun = 只是玩玩：这一局不算。
play-how-large = 点一个格子，或用方向键和回车。
play-how-brief = 按1-9，或点格子。
play-how = 点一个格子，按它的数字，或用方向键。
play-any-board = 任选一个能下的棋盘：点格子，或按棋盘的数字。
play-framed-board = 请下在有框的棋盘里。
play-now-a-cell-or-esc = 再选一个格子，或按 Esc。
play-sends-to-a-board = 这个格子会把{ $other }送到{ $board }。
play-sends-anywhere = 这个格子会让{ $other }随便下。
play-taken = 这个格子有棋子了。请选一个空的。
play-took-over = { $name }接手了，所以这一局不算任何人的成绩。
practice-heading = 练习，从第{ $number }步开始

## The menu

menu-new-game = 新游戏
menu-invite-a-friend = 邀请朋友
menu-join-a-friend = 接受邀请
menu-about-inviting = 和另一台电脑上的人下棋。你会得到一个邀请码，让对方输入。
menu-about-joining = 输入朋友电脑上的邀请码。玩什么由对方选。
menu-about-the-friend = 选另一种玩法，再请{ $name }同意。不需要新的邀请码。
menu-someone-here = 身边的人
menu-computer-level = 电脑：{ $level }
menu-learner-in-a-file = { $name }：{ $file }
menu-learner = 会学习的{ $name }
menu-about-a-person = 两个人在这台电脑上轮流下。
menu-about-random = 它想都不想，随便下。
menu-about-easy-lines = 它常常忘记堵。适合刚开始玩。
menu-about-easy = 它下得像新手。适合刚开始玩。
menu-about-medium-lines = 它总会堵，但看不出陷阱。
menu-about-medium = 它很小心，但想得不远。
menu-about-hard = 它会设陷阱，自己只是偶尔上当。
menu-about-best = 它会用尽全力。下井字棋它从来不输。
menu-about-menace = 它一开始什么都不会，每和你下一局就学一点。它先下时学得最快。
menu-about-prover = 它从每一局里学习，直到证明自己不会输。
menu-about-a-program = 你启动时指定的程序。
menu-star-for-a-draw = 靠自己打平就得一颗星。
menu-star-for-a-win = 靠自己赢就得一颗星。
menu-about-ultimate = 九个小棋盘。你下哪个位置，对方就去哪个棋盘。
menu-aim-of-ultimate = 把三个棋盘连成一线就赢。
menu-aim-of-majority = 三盘连线就赢，不然棋盘多的赢。
menu-about-gomoku = 在大棋盘上下。谁先把五个棋子连成一线谁就赢。
menu-about-terminal = 终端自己的颜色。
menu-about-system = 跟随设备的浅色或深色设置。
menu-about-dark = 深色背景，明亮的棋子。
menu-about-light = 白色背景，醒目的棋子。适合投影仪。
menu-who-plays-name = 谁和{ $name }下？
menu-who-will-you-play = 你想和谁下？
menu-which-game = 玩哪一种？
menu-who-is-who = 谁是谁？
more = 更多...
menu-your-friend = 你的朋友
menu-add-a-name = 添加名字
menu-goes-first = 先下
menu-first = 先
menu-swap-x-and-o = 交换X和O
menu-match = 比赛
menu-best-of-games = { $games }局制
menu-one-game = 一局
menu-look = 外观
theme-terminal = 终端
theme-system = 系统
theme-dark = 深色
theme-light = 浅色
menu-click-what-you-want = 点你想要的，或用方向键和回车。
menu-more = 更多
menu-start-leaves = 按“开始”会离开你和{ $name }的棋局。
menu-other-players = 其他对手。
menu-other-boards-and-rules = 其他棋盘和规则。
menu-names = 名字
menu-about-friends-name = 朋友在自己的电脑上填名字。
menu-swap = 交换
menu-about-swap-with-a-friend = 第一局邀请的人是X，之后轮流。
menu-about-names = 给这一方选个名字，或输入新名字。
menu-about-swap = X总是先下。交换后就是另一方先下。
menu-about-match = 比赛中每局交换X和O，直到一方追不上为止。
menu-start = 开始
menu-about-start = 开始你选好的游戏。
menu-language = 语言
menu-about-language = 用左右方向键来换。

## Choosing a name

picker-about = 输入的名字会保存，下次可以直接选。
picker-who-is-mark = 谁是{ $mark }？
picker-new-name = 新名字...
picker-put-name-back = 恢复{ $name }
picker-no-name = 没有名字
picker-remove = 删除
picker-correct = 修改
picker-correct-it = 修改名字：
picker-type-a-name = 输入名字：

## The Games room

pair-brief = { $first } 对 { $second }
games-remove-it = 要删除吗？
games-mid-match = { $game }，第{ $number }/{ $of }局
games-mid-game = { $game }，{ move-count }
games-you-invited = 你邀请的
games-you-joined = 你加入的
games-your-games = 你的棋局
games-about = 打开没下完的棋局可以继续。打开下完的棋局，可以看谁曾经领先、哪一步定了胜负。在统计里点名字，可以看星星和谜题。
games-counting = 正在统计…
games-statistics = 统计
games-latest-games = 最近的棋局
games-unfinished-games = 没下完的棋局
games-finished-games = 下完的棋局
games-none-yet = 下完一局，就可以在这里回看。

## Someone's page

person-heading = 星星和谜题
person-about = 赢了哪一级电脑，就得那一级的星。每组圆点是谜题的一关。做对谜题分数会上升，做错会下降。
person-stars = 星星
person-puzzles = 谜题
person-rating = { $rating }分

## The review screen

review-about = 图表显示谁领先：X在线的上面，O在下面。
review-the-start = 开局
review-key-move = 第{ $number }步：{ $judgement }
review-move = 第{ $number }步，共{ $all }步
review-turned = 转折在第{ $number }步。
review-probably-turned = 转折可能在第{ $number }步。
review-not-finished = 这一局没有下完。
review-no-one-move = 看不出是哪一步定了胜负。
review-key-moves = 关键的几步

## Show me

show-title = 可能会这样下
show-goes-on = 棋还会继续。

## The Puzzles room

puzzles-about = 做对五道题就过一关。做错的题以后会再出现。过完所有关，会按你的分数混合出题。
puzzles-go-on = 按回车，或点粗框的按钮。
puzzles-path-of = { $name }的关卡
puzzles-your-path = 你的关卡
puzzles-previous-game = 换到上一种棋
puzzles-solved = 做对了！
puzzles-not-quite = 不太对
cell-wins-next = 下步赢
puzzles-none = 这种棋没有这一类谜题。
puzzles-none-of-yours = 你的棋局里没有新的谜题。多下几局再来吧。
puzzles-finding = 正在找谜题…
puzzles-example = 图中，{ $mark }下在标出的格子。
puzzles-example-cell = 那个格子是{ $cell }。
puzzles-first-try = 一次就对
puzzles-with-a-hint = 用了提示
puzzles-you-got-there = 终于做到了
puzzles-step-finished = 你过了这一关！
puzzles-path-finished = 你过了所有关！试试混合题，或换一种棋。
puzzles-outgrown = 太简单？按 v 换大棋盘。

## The lab

lab-about = 机器一开始什么都不会，只从每局的输赢里学习。大按钮会带你上完这一课。
lab-click-the-button = 点大按钮，或按 ? 看帮助。
lab-to-play-it-yourselves = 想自己和它下，请点上面的第1步或第3步。
lab-not-class-turn = 还没轮到全班。请按大按钮。
lab-it-has-already-learned = 它已经从那一局里学过了。
lab-nothing-to-undo = 全班没有可以悔的棋。
lab-erase-saved = 要清除{ $name }保存的所有学习成果和比分吗？按 y 确定。
lab-erase = 要清除{ $name }学到的一切和比分吗？按 y 确定。
lab-reset = 重置
lab-class-turn = 轮到全班
lab-call-out-a-number = 请喊出一个数字。
lab-learner-turn = 轮到{ $name }
lab-with-one-cell-left = 只剩一个格子，不用选了。
lab-its-opponents-turn = 轮到它的对手
lab-the-prover-looks = 证明者在看
lab-prover-to-move = 轮到{ $turn }。每个格子显示它对那一步证明了什么。
lab-refilled = 盒子空了，所以重新放进{ bead-count }。
lab-holds = 里面有{ bead-count }。
lab-own-box = 轮到{ $turn }。这个局面有自己的盒子。
lab-new-box = 轮到{ $turn }。它没用过这个盒子，只能靠猜。
lab-menace-opens-a-box = MENACE打开一个盒子
lab-the-prover-picks = 证明者在选
lab-it-picks = 它选{ $place }：{ $word }。
share = { $part }/{ $whole }
lab-beads-say = { bead-count }里有{ $own }颗代表“{ $place }”。
lab-mirror-image = 对称的下法算同一步。
lab-menace-picks-a-bead = MENACE摸出一颗珠子
lab-the-game-is-drawn = 这一局打平了
lab-draw = 平局！现在{ $name }可以从中学习了。
lab-name-has-won = { $name }赢了
lab-the-class-has-won = 全班赢了
lab-name-has-lost = { $name }输了
lab-wins-by-empty-box = { $winner }赢了！盒子空了，它只好认输。现在{ $name }可以从中学习了。
lab-wins = { $winner }赢了！现在{ $name }可以从中学习了。
banner-mark-wins = { $winner }赢了
lab-nothing-to-learn = 没有可学的
lab-proved = 已证明
banner-proved = 平局！
lab-needs-both-sides = 它要X和O都当过才能证明：请按 w。
lab-position = 第{ $number }个局面，共{ $all }个
lab-box = 用过的盒子：{ $number }/{ $all }
lab-watch-the-beads-gather = 看，珠子在这个盒子里越聚越多，输的局越来越少。
lab-it-loses-on-purpose = 它故意输，是为了探索。看看它证明了多少。
lab-training = 训练中
lab-ready-to-train = 准备训练
lab-about-training = 现在{ $name }要下{ $games }局，每局都学一点。没有人告诉它怎么下才好。
lab-after-games = 下了{ game-count }之后
lab-recent-losses = 最近{ $games }局它输了{ $losses }局。
lab-share-of-the-beads = 这个盒子里{ $share }的珠子代表“{ $place }”。{ $lost }
lab-unbeatable = 它已经证明自己不会输。
lab-it-has-no-proof = 它还没有证明出来。X和O都要当过才行：按 w，再按 t。
lab-pace = 每秒{ $games }局
lab-pace-slow = 慢
lab-pace-brisk = 稍快
lab-step-1 = 1 和它下
lab-step-2 = 2 训练它
lab-step-3 = 3 再和它下
lab-step-4 = 4 看看里面
lab-step-5 = 5 总结
lab-against-the-class = 实验室：{ $name }对全班
lab-against-itself = 实验室：{ $name }对自己
lab-against = 实验室：{ $name }对{ $opponent }
lab-class-games = 全班的成绩
lab-before = 训练前
lab-after = 训练后
lab-class-before = 训练前：全班{ $wins }赢，{ $losses }输
lab-class-after = 训练后：全班{ $wins }赢，{ $losses }输

## The lab: all the boxes

boxes-heading = 第4步：{ $name }的里面
boxes-about = 机器给每个局面准备了一个盒子。它只在遇到过的盒子里学习。
boxes-move = 第{ $number }步
boxes-turn = 第{ $number }步：{ $boxes }个
boxes-used = 用过
boxes-never-used = 从没用过
boxes-box = 盒子{ $number }/{ $all }
boxes-used-times = 用过{ $times }次
boxes-used-before = 用过
boxes-not-used = 没用过
boxes-in-percent = 百分比
boxes-all = 全
boxes-key-menace = 数字是这一步的珠子数。圆点表示和另一步对称。
boxes-used-by-menace = MENACE打开过{ $all }个盒子里的{ $used }个。在别的盒子里它还得靠猜。
boxes-key-prover = 每一步：+ 会赢，= 平局，- 会输，+= 不会输，=- 不会赢，? 还不知道。
boxes-used-by-prover = 证明者到过这{ $all }个局面里的{ $used }个。
boxes-page = 第{ $page }页，共{ $pages }页

## The lab: summing up

recap-heading = 第5步：总结
recap-title = { $name }学到了什么
recap-losses = 最初{ $games }局它输了{ $early }局，最近{ $games }局输了{ $recent }局。
recap-needs-training = 它还需要训练。请回去多训练一会儿。
recap-favourite = 它第一步最爱下“{ $place }”，占了{ $share }的珠子。
recap-how-menace-learns = 没有人告诉它哪一步好。结果好的下法得到了更多珠子，所以它更常选到它们。
recap-how-the-prover-learns = 没有人告诉它哪一步好。它从每局的结尾往回推，直到有把握为止。
to-talk-about = 一起讨论
recap-question-1 = 它懂这种棋吗？
recap-question-2 = 如果对手从来不堵，它会学到什么？
recap-question-3 = 还有哪些机器是从例子里学习的？它们可能会漏掉什么？

## Inviting a friend

invite-tell-the-code = 把这个邀请码告诉朋友
invite-how-to-join = 请对方选“新游戏”，再选“接受邀请”。或者运行：
invite-same-code = 邀请码和之前一样
invite-how-to-come-back = 请朋友在“棋局”里继续这一局。或者运行：
invite-heading = 邀请朋友 · { $game }
invite-about = 朋友的电脑上也要有 tictactoe，并且连着同一个家庭或学校网络。只有知道邀请码的人才能加入，别人看不到你们的棋局。

## Joining a friend

join-that-is-a-code = 这是一个邀请码。请按回车！
join-where-the-code-is = 它在朋友的屏幕上。横线不用输入。
join-type-your-friends-code = 输入朋友的邀请码
join-your-friends-code = 朋友的邀请码
join-join-a-friend = 接受邀请
join-about = 请朋友选“新游戏”，再选“邀请朋友”，然后把邀请码读给你。两台电脑要连着同一个家庭或学校网络。
join-only-letters = 邀请码里只有字母A到Z和数字。

## Leaving a friend

leaving-title = 要离开吗？
leaving-is-kept = 离开后棋局会保存。你和{ $name }可以在“棋局”里继续。
leaving-is-kept-brief = 离开后会保存。
leaving-is-lost = 保存已关闭：离开就没了。
leaving-resign = 如果认输，{ $name }就赢了。

## The web page

page-empty-cell = { $cell }，空
page-marked-cell = { $cell }，{ $mark }
page-field = 在这里输入
page-title-as-a-sentence = { $words }。
page-storage-refused = 这个浏览器不让游戏保存。你可以继续玩，用“棋局”里的“保存到文件”就能留住一切。
page-storage-full = 这个浏览器的存储空间满了。你可以继续玩，用“棋局”里的“保存到文件”就能留住一切。
page-window-refused = 请允许这个页面打开新窗口，然后再打印一次。
page-not-a-backup = { $file } 不是用“保存到文件”生成的，或者已经损坏。没有做任何改动。
page-bad-backup = 打不开 { $file }：{ $trouble }。没有做任何改动。
page-opened =
    { $games ->
        [0] 已打开 { $file }。里面的内容都在这里了。
       *[other] 已打开 { $file }。新增了{ $games }局下完的棋。
    }
page-address-unknown = 这个页面不认识网址里的“{ $part }”。
page-address-wrong = 网址里的“{ $part }”被忽略了：{ $why }。
page-address-player = 玩家可以是 human、human:名字、random、easy、medium、hard、best、menace 或 prover
page-address-number = 需要一个整数
page-address-games = 需要局数，至少是1
page-address-theme = 外观可以是 system、dark 或 light
page-address-language = 这里没有这种语言
page-address-kit = 需要几步棋，并且机器还有得选，比如 a1+b1+a2+a3

## Buttons

button-new-game = 新游戏
button-undo = 悔棋
button-restart = 重来
button-close = 关闭
button-try-again = 再试一次
button-review = 复盘
button-tip = 提示
button-back = 返回
button-why = 为什么？
button-next-match = 下一局：新的比赛
button-next-game-of = 下一局，{ $name }先下
button-next-game-of-computer = 下一局，电脑先下
button-next-game = 下一局
button-try = 试试
button-try-level = 试试{ $level }
button-try-it = 试一试
button-start = 开始
button-ok = 确定
button-cancel = 取消
button-yes = 是
button-keep = 保留
button-continue = 继续
button-remove = 删除
button-pause = 暂停
button-watch = 播放
button-try-again-here = 从这里再试
button-key-move = 关键一步
button-show-me = 演示
button-hint = 提示
button-the-move = 看答案
button-skip = 跳过
button-next-step = 下一关
button-next-puzzle = 下一题
button-no-keep-it = 不，保留
button-stop = 停止
button-train-it = 训练它
button-play-it-again = 再和它下
button-press-1-9-or-click = 按1-9，或点格子
button-make-the-move = 下这一步
button-pick-a-bead = 摸一颗珠子
button-pick-a-move = 选一步
button-let-it-learn = 让它学习
button-next-box = 下一个盒子
button-next-position = 下一个局面
button-on-to-the-training = 去训练
button-look-inside = 看看里面
button-sum-up = 它学到了什么？
button-join = 加入
button-keep-playing = 继续下
button-leave = 离开
button-leave-for-now = 先离开
button-resign = 认输
button-change = 更换
button-step = 下一步
button-finish = 算到底
button-save-to-a-file = 保存到文件
button-open-a-file = 打开文件

## The footer: a word or two after each key

hint-play = 下棋
hint-type-a-move = 输入棋步
hint-cancel = 取消
hint-new-game = 新游戏
hint-quit = 退出
hint-continue = 继续
hint-new = 新游戏
hint-undo = 悔棋
hint-redo = 恢复
hint-tip = 提示
hint-swap-sides = 交换
hint-puzzles = 谜题
hint-games = 棋局
hint-lab = 实验室
hint-help = 帮助
hint-back = 返回
hint-yes = 是
hint-again = 再来
hint-restart = 重来
hint-same-sides-again = 不交换再来
hint-hide-analysis = 隐藏分析
hint-analysis = 分析
hint-why = 为什么？
hint-next = 继续
hint-next-game = 下一局
hint-choose = 选择
hint-next-list = 下一栏
hint-ok = 确定
hint-correct = 修改
hint-remove = 删除
hint-pick = 选定
hint-keep = 保留
hint-review = 复盘
hint-scroll = 滚动
hint-statistics = 统计
hint-stats = 统计
hint-list = 列表
hint-step = 一步
hint-try-again = 再试
hint-key-move = 关键一步
hint-watch = 播放
hint-first = 开头
hint-last = 结尾
hint-all-games = 所有棋局
hint-skip = 跳过
hint-next-step = 下一关
hint-who = 换人
hint-hint = 提示
hint-show-me = 演示
hint-people = 玩家
hint-next-name = 下一个人
hint-train = 训练
hint-faster = 加快
hint-slower = 放慢
hint-opponent = 对手
hint-all-boxes = 所有盒子
hint-game-tree = 博弈树
hint-reset = 重置
hint-no = 不
hint-next-move = 下一步
hint-open = 打开
hint-alpha-beta = 剪枝法
hint-minimax = 极小极大法
hint-from-here = 从这里
hint-small-tree = 小树
hint-empty-board = 空棋盘
hint-finish = 算到底
hint-walk = 移动
hint-rub-out = 删除
hint-join = 加入
hint-leave = 离开
hint-resign = 认输
hint-print = 打印
hint-print-kit = 打印教具

## The help: what each key does

help-puzzles = 谜题
help-games = 棋局：复盘、胜负和连胜
help-lab = 实验室：看机器怎样学习
help-help = 显示或隐藏帮助
help-go-back = 返回
help-quit = 退出
help-suspend = 暂停，回到命令行
help-draw-the-screen-again = 重画屏幕
help-numbers = 下在标着这个数字的格子
help-move-the-cursor = 移动光标
help-type-a-move = 输入一步棋，比如b2
help-play-the-move-that-is-typed = 下输入的那一步
help-continue = 继续最近保存的棋局
help-put-the-move-back = 恢复悔掉的棋
help-swap-sides = 交换双方，重新开始
help-enter-in-practice = 下在那里；结束后再试一次
help-restart-practice = 从同一个地方再试一次
help-new-game = 新游戏：电脑、名字、玩法、语言
help-take-back-a-move = 悔一步棋
help-get-a-tip = 要提示；再按一次看演示
help-restart = 不交换，重新开始
help-analysis = 显示每个格子的好坏
help-why = 显示决定胜负的那一步
help-enter = 下在那里；结束后开始下一局
help-take-the-harder-game = 接受更难的挑战
help-change = 换成朋友想玩的那一种
help-print-the-kit = 打印火柴盒教具
help-print-the-worksheet = 把这棵树打印成练习纸
help-save-to-a-file = 把所有棋局和星星保存到文件
help-open-a-file = 添加这种文件里的内容
help-menu-arrows = 选择；左右键换栏
help-next-list = 到下一栏
help-menu-enter = 开始，或展开还有内容的一行
help-keep-the-name = 保存名字
help-choose = 选择
help-correct-this-name = 修改这个名字
help-remove-this-name = 从列表里删除这个名字
help-pick-this-one = 就选这个
help-remove-the-game = 删除这一局
help-keep-it = 保留
help-continue-the-game-or-review = 继续这一局，或者复盘
help-remove-an-unfinished-game = 删除没下完的棋局
help-games-arrows = 选一局，或滚动统计
help-go-to-the-newest = 到最新的一局
help-go-to-the-oldest = 到最早的一局
help-go-to-the-statistics = 到统计，或者回来
help-people = 看每个人的星星和谜题
help-person-arrows = 滚动；左右键换人
help-next-name = 到下一个人
help-review-arrows = 左右键走一步；上下键跳到关键的几步
help-practise = 从这里和电脑再试一次
help-show-the-better-move = 演示最好的一步之后怎么下
help-next-key-move = 到下一个关键步
help-watch-the-game-or-pause = 播放或暂停
help-go-to-the-start = 到开头
help-go-to-the-end = 到结尾
help-try-this-puzzle-again = 重做这道题
help-skip-this-puzzle = 跳过这道题
help-go-to-the-next-step = 到下一关
help-go-to-the-next-game = 换到下一种棋
help-next-person = 换到别人的关卡
help-hint = 先给提示，再给答案，最后演示
help-enter-in-puzzles = 下在那里，或按粗框的按钮
help-press-the-button = 按大按钮
help-class-move = 下全班选的那一步
help-class-undo = 收回全班的那一步
help-start-another-game = 再开一局
help-lab-arrows = 下完后，打开用过的每个盒子
help-lesson-step = 到这一课的下一步
help-train = 训练1000局
help-faster = 看它训练；再按就加快
help-slower = 放慢
help-advance = 只做下一件事
help-trainer = 换它的训练对手
help-seating = 让机器当X、当O，或者轮流
help-look-through-all-the-boxes = 查看所有盒子
help-sum-up = 总结它学到了什么
help-game-tree = 博弈树：电脑怎样思考
help-reset = 让机器忘掉一切
help-choose-a-box = 选一个盒子
help-next-boxes = 看它下一步的盒子
help-open-the-box-or-close = 打开或关上盒子
help-take-one-step-of-the-search = 搜索一步
help-take-a-step-back = 退回一步
help-run-the-search-to-its-end = 一直搜索到底
help-switch-cuts = 打开或关闭剪枝
help-walk-about-the-tree = 在树里移动
help-go-down-by-that-move = 沿着那一步往下
help-start-a-new-search = 从选中的棋盘重新搜索
help-start-elsewhere = 从空棋盘或小树开始
help-rub-out = 删掉最后一个字母
help-join-the-game = 加入棋局
help-how-to-play = 怎么玩

## Line mode

wins = { $mark }赢了！
draw = 平局！
word-off = 和朋友下时不能用，“提示”和“重来”也一样
word-change = 请求换一种玩法，比如：换 ultimate
word-resign = 放弃这一局
line-which-game = 请同时说出玩法，比如：换 ultimate，或：换 7x6k4。
line-leave-or-resign = 想改天再下就输入“离开”，想放弃这一局就输入“认输”，想接着下就输入“留下”：
line-kept = 棋局已保存。要继续，请用 --resume 启动。
line-not-kept = 保存已关闭，所以这一局没有保存。
line-leave-is-lost = 保存已关闭，离开这一局就没了。请输入“离开”“认输”或“留下”：
line-nothing-to-agree-to = 现在没有要你回答的事。
line-yes-or-no = 请输入“好”或“不”：
line-yes-or-move = 请输入“好”，或者接着下。
friend-looking = 正在找你的朋友…
line-invitation = 请朋友在自己的电脑上输入：
line-invitation-again = 请朋友也继续这一局，或者输入：
friend-waiting = 正在等你的朋友…
line-you-are = 你是{ $own }。
friend-what-is-off = 下完之前不能悔棋、重来、提示或分析。
line-goodbye = 再见！
line-reconnected-your-move = 重新连上了。该你了。
line-reconnected = 重新连上了。
friend-waiting-for = 正在等{ $name }…
word-undo = 收回一步棋
word-redo = 把那步棋放回去
word-tip = 得到一步好棋和理由
word-restart = 重新开始这一局
word-board = 听听棋子都在哪里
word-moves = 听听可以下在哪里
line-welcome = 欢迎来下井字棋！
line-sides = { $x }对{ $o }。X先下。
line-type = 请输入{ $ways }；或者输入“帮助”。
line-unfinished-game = 你有一局没下完：{ $title }。要继续，请用 --resume 启动。
line-earlier-games = replay --list 会列出它，还有更早的{ $more }局。
forfeits = { $who }被判输。{ $why }
line-plays = { $who }下在{ $cell }。
line-new-game = 新的一局。
line-start-with-flags = 请用 { $flags } 启动。
good-try = 下得不错，{ $name }！
line-congratulations-name = 恭喜你，{ $name }！
line-well-played-both-of-you = 你们都下得很好。
line-score = 比分。{ $x }：{ $x_wins }，{ $o }：{ $o_wins }，平局：{ $draws }。
name-and-mark = { $name }（{ $mark }）
word-help = 显示这些说明
word-quit = 不玩了
line-too-long = 这一行太长了：最多{ $bytes }字节。
line-not-utf8 = 这不是一步棋：有些字读不出来，请保存为 UTF-8。
line-to-move = 要下棋，请输入{ $ways }。
line-choose-number = { $who }，请选一个格子（1-9）：
line-choose-in-board = { $who }，请在{ $board }选一个格子（{ $first }-{ $last }）：
line-choose-cell = { $who }，请选一个格子（a1-{ $last }）：
word-hint = 先知道该看哪些格子，再知道答案
word-show = 看完整的解法
word-restart-puzzle = 重做这道题
word-skip = 换一道题
line-welcome-to-the-puzzles = 欢迎来做谜题！
line-puzzle = 第{ $number }题，共{ $puzzles }题。
line-you-solved = 你做对了{ $solved }题。再见！
line-step = { $game }：{ $step }
line-example = 在这个例子里，{ $mark }下在标着 ! 的地方。
line-not-quite = 不太对。{ $remark }再试一次，或者输入“演示”或“跳过”。
line-solved = 做对了！{ $remark }
puzzle-comes-back = 这道题以后会再出现。
line-step-count = { $step }：共{ $all }题，已做对{ $solved }题。
line-outgrown = 想做更难的题，请用 --variant gomoku、7x6k4 或 ultimate 启动。
to-move = 轮到{ $mark }。
line-boards-won-by-mark = { $mark }拿下的棋盘：{ $boards }。

## What analyze, replay, stats and train print

report-key-with-unmarked = 已证明：+ 会赢，- 会输，= 是平局；? 还没有证明。{ $rest }
report-key = 已证明：+ 会赢，- 会输，= 是平局。圆点表示还没有证明，? 是猜测的最好一步。
report-and-more = 还有{ $more }个
report-best-cells = 最好：{ $cells }。
report-chances = { $turn }的大致胜率（平局算半场胜利）：{ $chances }。
report-winning-line = 一种赢法（包括对方的应对）：{ $moves }
report-expected-line = 接下来可能是：{ $moves }
report-can-win = 轮到{ $turn }，而且一定能赢。
report-is-a-draw = 轮到{ $turn }。双方都下得最好就是平局。
report-is-lost = 轮到{ $turn }，但{ $other }一定能赢。
report-not-proved = 轮到{ $turn }。还没有证明谁会赢。
report-game-title = { $x }（X）对{ $o }（O），{ $variant }，{ $date }
report-move = { $number }. { $mark }下在{ $cell }。
report-the-game-was-forfeited = 这一局有一方被判输：{ $why }。
report-not-finished = 这一局没有下完。
report-key-move = 第{ $number }步，{ $judgement }：{ $account }
report-unfinished-match = { $x }（X）对{ $o }（O），{ $game }，{ $of }局中的第{ $number }局，已下{ move-count }
report-unfinished = { $x }（X）对{ $o }（O），{ $game }，已下{ move-count }
report-you-invited = { $title }；你邀请的
report-you-joined = { $title }；你加入的
report-unfinished-games = 没下完的棋局，可用 --resume --game N：
report-finished-games = 下完的棋局，可用 replay --game N：
report-trained-alone = { $name }和自己下了{ game-count }，按X来算：{ $tally }。
report-trained = { $name }和 { $opponent } 下了{ game-count }：{ $tally }。
report-recent = 最近{ $games }局：{ $tally }。
report-proved-in-game = 它在第{ $game }局证明了自己不会输。在那之前它故意输，是为了探索。
report-it-had-already-proved = 它早已证明自己不会输。
report-remembered = 它已经从{ game-count }里学习过，记忆保存在 { $path }。
report-wins = { $mark }赢了。

## The kit

kit-title = 用{ matchbox-count }做的机器
kit-put-back = 把珠子放回去，再加{ bead-count }，颜色要一样
kit-matchboxes-that-learn = 会学习的火柴盒
kit-lesson = 适合8岁以上。时间：45分钟，准备30分钟。目标：看到机器只靠输赢就能学习。
kit-every-game-starts-here = 每一局都从这里开始
kit-sides = 这些盒子用{ $mark }下井字棋，全班用{ $other }。
kit-opening = 每一局都从右边的棋盘开始，轮到{ $mark }。
kit-before-the-lesson = 上课之前
kit-cut-out-the-labels = 剪下标签，每个火柴盒贴一张。
kit-fill-each-box-with-the-colours = 按标签上的颜色往盒子里放珠子。标签上写着每种放几颗。
kit-share-the-boxes-out = 把盒子分给大家，或按顺序摆好。在大家都看得到的地方画一个大棋盘。
kit-its-turn = 轮到机器时
kit-find-the-box = 找到盒子。
kit-its-label-shows-the-position = 标签上画着局面，可能转过方向，也可能像照镜子一样反过来。想快点找到，先看棋子数，再看中心，最后看四个角。
kit-pick-a-bead = 摸一颗珠子。
kit-shake-the-box = 摇一摇盒子，不要看，摸出一颗，放在盒子上面。
kit-make-the-move = 下这一步。
kit-read-the-colour = 标签上标着这种颜色的格子。照同样的方式旋转或翻转，再在大棋盘上标出那个格子。
kit-blank-cells = 标签上的空白格和某个彩色格对称，不用放珠子。只剩最后一格时不用盒子。盒子空了，就按标签重新装好。
kit-when-the-game-is-over = 一局结束时
kit-rewards = 对每个上面放着珠子的盒子这样做，然后填写记录表。
kit-the-machine-won = 机器赢了
kit-the-game-was-drawn = 平局
kit-the-machine-lost = 机器输了
kit-take-the-bead-away = 把这颗珠子拿走
kit-open-the-first-box = 每下十局就打开第一个盒子。还剩哪些颜色？是谁告诉它哪一步好的？你能找到它还会输的下法吗？
kit-what-to-buy = 要买什么
kit-shopping = { matchbox-count }（杯子或信封也行）、胶水，还有下面这些珠子。
kit-colour = 颜色
kit-in-the-boxes = 盒子里
kit-spare = 备用
kit-to-buy = 要买
kit-all = 合计
kit-substitutes = 如果买不到
kit-any-colours-will-do = 什么颜色都可以，用糖果、纽扣或小纸条也行，但摸起来要都一样。备用的是奖励时用的。
kit-of-each = 每种{ $beads }颗
kit-marks = { $marks }个棋子
kit-centre = 中心：{ $mark }
kit-corners = 四角：
kit-corner-marks = { $x }个X，{ $o }个O
kit-tally-sheet = 记录表
kit-tally-key = 机器赢了写“赢”，平局写“平”，输了写“输”。
kit-games = 局数
kit-won = 赢
kit-drawn = 平
kit-lost = 输
kit-is-it-learning = 它在学习吗？
kit-shade-a-square = 机器每输一局，就涂一个方格。
kit-written = 已写入 { $file }：一套{ $boxes }个盒子的教具，用{ $seat }下棋。请在浏览器里打开，按100%打印。
kit-bead-colour =
    { $place ->
        [1] 白色
        [2] 紫色
        [3] 银色
        [4] 黑色
        [5] 金色
        [6] 绿色
        [7] 橙色
        [8] 红色
       *[9] 粉色
    }
kit-idea = 盒子里没有任何东西会下棋。每个盒子代表一个局面，每种颜色的珠子代表一步棋。唐纳德·米基造出了第一台这样的机器，给它取名MENACE。

## The worksheet

worksheet-lesson = 适合11岁以上。时间：15分钟。目标：像电脑一样，把每一种下法都试一遍，再选出一步棋。
worksheet-name = 姓名：
worksheet-task = 从下往上做。在每条横线上写“X赢”“平局”或“O赢”：也就是轮到的一方从那里能得到的最好结果。
worksheet-from = 从{ $number }出发，{ $mark }可以这样下：
worksheet-the-start = 起点：
worksheet-title = 博弈树
worksheet-counts = 看过的局面：极小极大法{ $all }个，剪枝法{ $with_cuts }个。
worksheet-only-the-top = 这里只印出最上面的{ $printed }个，其中最下面一层已经写好了结果。
worksheet-question-1 = 在起点你会下哪一步？为什么？
worksheet-question-2 = 哪些棋盘可以跳过不看，答案也不会变？
worksheet-answers = 答案
