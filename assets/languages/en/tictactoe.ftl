### All that a player or a class reads, in Fluent's syntax: https://projectfluent.org/
###
### A variable holds a name, a number, a mark (X or O), a cell, or a word from this file.
### $other is the mark of the side that is not to move.

# As HTML names it.
language = en
# As the menu names it. Keep it on one line.
language-name = English

## Words for cells and numbers

# One of nine places, counted from the upper left: a cell of 3×3, or a small board of Ultimate.
place =
    { $place ->
        [1] upper left
        [2] top
        [3] upper right
        [4] left
       *[5] centre
        [6] right
        [7] lower left
        [8] bottom
        [9] lower right
    }
# The same, as the first word of a sentence.
place-first =
    { $place ->
        [1] Upper left
        [2] Top
        [3] Upper right
        [4] Left
       *[5] Centre
        [6] Right
        [7] Lower left
        [8] Bottom
        [9] Lower right
    }
small-board = the { place } board
# The length of a line, in $length, $three and $four: a "four" lacks one mark, and a "three" two.
number =
    { $number ->
        [1] one
        [2] two
        [3] three
        [4] four
        [5] five
        [6] six
        [7] seven
        [8] eight
        [9] nine
        [10] ten
        [11] eleven
        [12] twelve
        [13] thirteen
        [14] fourteen
        [15] fifteen
       *[other] { $number }
    }
# The same, as the first word of a sentence.
number-first =
    { $number ->
        [3] Three
        [4] Four
        [5] Five
        [6] Six
        [7] Seven
        [8] Eight
        [9] Nine
        [10] Ten
        [11] Eleven
        [12] Twelve
        [13] Thirteen
        [14] Fourteen
        [15] Fifteen
       *[other] { $number }
    }
# Several lines of that length.
number-plural =
    { $number ->
        [2] twos
        [3] threes
        [4] fours
        [5] fives
        [6] sixes
        [7] sevens
        [8] eights
        [9] nines
        [10] tens
        [11] elevens
        [12] twelves
        [13] thirteens
       *[other] { $number }
    }
# The move that a reason is about: one that is advised, or one that has just been made.
the-move =
    { $subject ->
        [made] That
       *[advised] It
    }
# Counts that several messages hold.
bead-count =
    { $beads ->
        [one] { $beads } bead
       *[other] { $beads } beads
    }
game-count =
    { $games ->
        [one] { $games } game
       *[other] { $games } games
    }
move-count =
    { $moves ->
        [one] { $moves } move
       *[other] { $moves } moves
    }
matchbox-count =
    { $matchboxes ->
        [one] { $matchboxes } matchbox
       *[other] { $matchboxes } matchboxes
    }

## Lists, and numbers in figures

and-then = { $first } { $second }
list = { $first }, { $second }
thousands = { $thousands },{ $rest }

## Moves

either = { $first } or { $second }
move-game-over = The game is over.
move-off-board = That cell is off the board.
move-taken = That cell is taken.
move-closed-board = That small board is closed.
move-wrong-board = The last move sent you to another board.
ways-to-move-small = a number such as 5, a cell such as b2, or words such as "upper right"
ways-to-move-ultimate = a number such as 5 or words such as "upper right" (on a free move, name the board and press Enter, then the cell), or a cell such as c2
ways-to-move-large = a cell such as c2, or its row and column such as 2,3
typed-out-of-range = There is no cell with that number; the cells go from 1 to 9.
typed-off-board = That is off the board; the columns go from a to { $letter } (1 to { $columns }) and the rows from 1 to { $rows }.
typed-unknown = That is not a move; type { $ways }.
typed-misspelt = That is not a move; did you mean "{ $meant }"?
typed-disagree = Those words disagree; name one place, such as "upper left" or "bottom".
typed-which-corner = Which corner? Say upper left, upper right, lower left or lower right.
typed-which-edge = Which side? Say top, bottom, left or right.
typed-which-cell = Which cell? Give both its row and its column, such as "row 1 column 3".
typed-several = That is more than one move; type one move per line.

## Words that can be typed, with commas between them. Case and accents don't matter, and English works too.

words-top = upper, top, up, north
words-bottom = lower, bottom, down, south
words-left = left, west
words-right = right, east
words-middle = centre, center, middle, central, mid
words-corner = corner
words-edge = edge, side
words-row = row, r
words-column = column, col
words-that-add-nothing = the, in, on, at, of, cell, square, box, space, spot, number, hand, play, please, st, nd, rd, th
words-number =
    { $number ->
       *[0] zero
        [1] one, first
        [2] two, second
        [3] three, third
        [4] four, fourth
        [5] five, fifth
        [6] six, sixth
        [7] seven, seventh
        [8] eight, eighth
        [9] nine, ninth
        [10] ten, tenth
        [11] eleven, eleventh
        [12] twelve, twelfth
        [13] thirteen, thirteenth
        [14] fourteen, fourteenth
        [15] fifteen, fifteenth
    }
# Line mode's commands. Its help lists the first of each.
keyword-undo = undo, u
keyword-redo = redo, y
keyword-tip = tip, t, hint
keyword-hint = hint, tip, t
keyword-restart = restart
keyword-show = show, show me
keyword-skip = skip, next
keyword-board = board
keyword-moves = moves
keyword-help = help, ?
keyword-quit = quit, q, exit, stop
keyword-change = change
keyword-resign = resign
keyword-yes = yes
keyword-leave = leave
keyword-stay = stay, no

## A game by ear. Two moves and a turn are heard together, so keep them short.

said-move = { $mark } plays { $cell }.
said-move-in-board = { $mark } plays { $cell } in { $board }.
said-takes-board = { $mark } takes { $board } with { $cell }.
said-fills-board = { $mark } fills { $board } with { $cell }.
said-cell-in-board = { $cell } in { $board }
# After a tip in Ultimate. $name is such as e5.
said-name-means = { $name } is { $cell }.
said-undo = { $mark } takes back { $cell }.
said-line = { $mark } has a line: { $cells }.
said-winning-boards = { $mark } has these boards: { $boards }.
said-turn-in-board = { $mark } to move in { $board }.
said-turn-anywhere = { $mark } to move in any board.
said-empty = The board is empty.
said-marks = { $mark } has { $cells }.
said-board-open = In { $board }: { $marks }
said-board-won = In { $board }, which { $mark } has taken: { $marks }
said-board-full = In { $board }, which is full: { $marks }
said-last-move = Last, { $mark } played { $cell }.
said-free = You may play { $cells }.
said-free-in-board = In { $board }, you may play { $cells }.
said-free-boards = You may play any empty cell of these boards: { $boards }.
said-all-free = You may play any cell from a1 to { $last }.
said-most-free = You may play any cell from a1 to { $last }, except { $taken }.
said-example = Here is an example. { $marks } { $mark } should play { $cell }.
said-value = Playing { $cell }: { $verdict }.

## The games

game-ultimate = Ultimate
game-majority = Ultimate, most wins
game-classic = Three in a row
game-gomoku = Five in a row
game-lines-sized = { $length } in a row, { $size }
game-misere = Three in a row loses
game-misere-sized = { $length } loses, { $size }
# In a list, where there are 8 columns. $variant is as --variant takes it.
game-tag = { $variant }
aim-gomoku = Gomoku: five in a row
aim-lines = { $length } in a row
aim-misere = Misère: { $length } in a row loses
aim-ultimate = Ultimate: win three boards in a row
aim-majority = Ultimate: three boards in a row, or the most
rules-sending = The cell you pick in a small board sends the other player to the board in that place; if that board is won or full, they may go anywhere. Three in a row wins a small board, and three boards in a row win the game.
rules-take-turns = Take turns to mark an empty cell.
rules-lines-small = The first to get three in a row wins: across, down or corner to corner.
rules-lines = The first to get { $length } in a row wins: across, down or diagonally.
rules-misere-small = Whoever makes three in a row, across, down or corner to corner, loses!
rules-misere = Whoever makes { $length } in a row, across, down or diagonally, loses!
rules-ultimate = If nobody gets them, it is a draw.
rules-majority = If nobody gets them, the player with more boards wins.

## Players

level-random = random
level-easy = easy
level-medium = medium
level-hard = hard
level-best = best
level-best-timed = best:{ $time }
name-menace = MENACE
name-prover = Prover
name-a = Player A
name-b = Player B
name-computer = Computer ({ $level })
name-second = { $name } 2
name-you = You
name-took-over = { $name } (took over)

## A match, its stars, and refusals

match-game = Game { $number } of { $of }
match-sides-swap = Game { $number } of { $of }. Sides swap: { $name } is X and goes first.
match-first-game = Game { $number } of { $of }. { $name } is X and goes first.
match-won = { $name } takes the match, { $wins }-{ $losses }!
match-tied = The match is a tie, { $wins }-{ $losses }.
star = { $stars } A star against { $level }!
offer-level = Three wins in a row! Ready for { $level }?
offer-game-after-draws = You have held best! Ready for { $game }?
offer-game = You have beaten best! Ready for { $game }?
resume-none = There is no saved game, so this is a new one.
resume-variant-kept = The saved game is { $game }, so --variant is not used.
resume-match-lengthened = The saved match has had { game-count }, so it is the best of { $length }.
refused-program-not-named = The saved game is against the program { $program }; to run it, name it again with -x or -o.
refused-not-your-turn = Wait for { $name } to move.
refused-no-undo = There is no move to undo.
refused-no-redo = There is no move to redo.
refused-undo-against-bot = There is no undo against this program: it can't go back.
refused-no-saved-game = There is no other saved game to continue.
refused-until-the-end = With a friend, that is off until the game ends.
refused-with-a-friend = Your other games wait until you leave your friend.
refused-on-its-way = Your move is still on its way.
refused-friend-is-away = You can resign once { $name } is back.
friend-has-left = { $name } has left the game.
mismatch-learner = { $name } plays only { $game }.
mismatch-st3p = The st3p protocol has no misère and no Ultimate; the CodinGame protocol has every variant.

## Values, reasons and tips

verdict-win-in = wins in { $moves }
verdict-win-in-brief = win { $moves }
verdict-win-in-tiny = W{ $moves }
verdict-win = wins
verdict-win-brief = win
verdict-win-tiny = W
verdict-draw = draws
verdict-draw-brief = draw
verdict-draw-tiny = =
verdict-loss-in = loses in { $moves }
verdict-loss-in-brief = lose { $moves }
verdict-loss-in-tiny = L{ $moves }
verdict-loss = loses
verdict-loss-brief = lose
verdict-loss-tiny = L
chance = { $cell } { $percent }%
every-move-wins = Every move wins.
every-move-draws = Every move draws.
every-move-loses = Every move loses.
other-moves-win = { $moves } other moves win.
other-moves-draw = { $moves } other moves draw.
other-moves-lose = { $moves } other moves lose.
mistake-win-to-loss-only = { $mark } lost it at move { $number }: only { $better } would have won.
mistake-win-to-loss = { $mark } lost it at move { $number }: { $better } would have won.
mistake-win-to-draw-only = { $mark } missed a win at move { $number }: only { $better } would have won.
mistake-win-to-draw = { $mark } missed a win at move { $number }: { $better } would have won.
mistake-draw-to-loss-only = { $mark } lost it at move { $number }: only { $better } kept the draw.
mistake-draw-to-loss = { $mark } lost it at move { $number }: { $better } kept the draw.
reason-wins = { the-move } wins the game.
reason-blocks-one-of-two = { the-move } blocks one line, but { $other } has another.
reason-blocks-line = { the-move } blocks { $other }'s line.
reason-blocks-four = { the-move } stops { $other }'s { $four } in a line.
reason-forks = { the-move } makes two threats at once: a fork.
reason-open-four = { the-move } makes { $four } in a line, with two ways to win.
reason-four-and-three = { the-move } makes { $four } in a line, and an open { $three } too.
reason-stops-open-three = { the-move } stops { $other }'s open { $three }.
reason-stops-fork = { the-move } stops { $other } making two threats at once.
reason-makes-four = { the-move } makes { $four } in a line, so { $other } must block.
reason-two-open-threes = { the-move } makes two open { $threes } at once.
reason-makes-open-three = { the-move } makes an open { $three }.
reason-denies-two-threats = { the-move } takes the cell where { $other } could make two threats.
reason-denies-open-three = { the-move } stops { $other } making an open { $three } there.
reason-prepares = { the-move } gets ready for a threat at { $cell }.
reason-builds = { the-move } builds on a line of { $mark }'s.
reason-obstructs = { the-move } gets in the way of a line of { $other }'s.
reason-spoils-nothing = { the-move } makes no more cells unsafe for { $mark }.
reason-traps = { the-move } sends { $other } to { $board }, where every move lets { $mark } win.
reason-traps-anywhere = { the-move } leaves { $other } only moves that let { $mark } win.
reason-sends-to-lose = { the-move } sends { $other } to { $board }, where every move loses.
reason-forces-gift = { the-move } sends { $other } to { $board }, where every move gives { $mark } a board or a free move.
reason-takes-board = { the-move } takes { $board }.
reason-saves-board = { the-move } saves { $board } from { $other }.
reason-threatens-board = { the-move } makes two in a line in { $board }.
reason-sends-harmlessly = { the-move } sends { $other } to { $board }, which { $other } can't take yet.
tip-guess = Tip: { $cell } is probably best.
tip = Tip: { $cell }.
tip-wins = It wins the game!
tip-forks = It makes two threats at once: a fork!
tip-open-four = It makes { $four } in a line, with two ways to win!
tip-forces-fork = { $other } must block, and then you make two threats at once.
tip-wins-in =
    { $moves ->
        [one] Play well, and you win in { $moves } move.
       *[other] Play well, and you win in { $moves } moves.
    }
tip-wins-later = Play well, and you are sure to win.
tip-stops-fork = It stops a fork: { $other } making two threats at once.
tip-stays-safe = It is safe, and many other cells lose later on.
tip-most-lines = It gives you the most ways to make a line.
tip-keeps-draw = Any cell keeps the game even.
tip-holds-out = { $other } can win, so hold on and hope for a slip.
tip-others-allow-fork = { $cells } would lose: { $other } could then make two threats at once.
tip-others-lose = { $cells } would lose later on.
tip-other-lets-win = { $cell } would let { $other } win at once.
tip-other-gives-free-move = { $cell } would give { $other } a free move.
tip-other-gives-board = { $cell } would let { $other } take { $board }.
tip-other-lets-threaten = { $cell } would let { $other } make two in a line in { $board }.

## Reviews

judged-lost = lost it
judged-missed-win = missed a win
judged-probably-lost = probably lost
judged-missed-threat = missed a threat
judged-mistake = a mistake
judged-probably-slip = probably a slip
judged-good = a good one
judged-probably-good = probably good
judged-drew = the draw
judged-made-line = made a line
judged-won = won it
played = { $name } played { $cell }.
had-open-three = { $other } had an open { $three }.
had-four = { $other } had { $four } in a line.
played-giving-board = { $name } played { $cell }, which lets { $other } take { $board }.
played-giving-free-move = { $name } played { $cell }, which gives { $other } a free move.
played-letting-threaten = { $name } played { $cell }, which lets { $other } make two in a line in { $board }.
played-letting-win = { $name } played { $cell }, which lets { $other } win at once.
allows-fork = Then { $mark } can play { $cell }, which makes two threats at once: a fork.
allows-open-four = Then { $mark } can play { $cell }, which makes { $four } in a line, with two ways to win.
allows-four-and-three = Then { $mark } can play { $cell }, which makes { $four } in a line, and an open { $three } too.
allows-four = Then { $mark } can play { $cell }, which makes { $four } in a line, so { $other } must block.
allows-two-open-threes = Then { $mark } can play { $cell }, which makes two open { $threes } at once.
allows-open-three = Then { $mark } can play { $cell }, which makes an open { $three }.
better-won = { $cells } would have won.
better-drew = { $cells } would have kept the draw.
better-probably = { $cells } was probably better.

## Puzzles

step-win = Win in one
step-block = Block
step-fork-ultimate = Win in two
step-fork = Two threats
step-defend-ultimate = Avoid the trap
step-defend = Stop two threats
step-plan = Win in three
step-chain = Chains
step-mix = Endless mix
step-mine = Your own games
idea-win-ultimate = Take the board that gives you three boards in a row.
idea-block-ultimate = Don't send { $other } to a board where { $other } can win the game.
idea-fork-ultimate = Send { $other } where every move lets you win.
idea-defend-ultimate = Look where { $other } could send you next, and keep out of the trap.
idea-plan-ultimate = Leave { $other } only bad moves, twice in a row, and then win.
idea-chain-ultimate = Keep a win ready in one board, until { $other } has to send you there.
idea-win = When you have { $four } in a line, fill the gap to make { $length }.
idea-block = When { $other } has { $four } in a line, take the gap first.
idea-fork = Make two ways to win at once, and { $other } can block only one.
idea-defend-open-three = Stop an open { $three }: { $three } in a line, with room at both ends.
idea-defend = Look where { $other } could make two threats at once, and spoil it.
idea-plan = Make a threat that { $other } must stop, and then two at once.
idea-chain = Make one threat after another, so that { $other } never gets a rest.
idea-mix = Puzzles of every kind. They get harder when you solve them, and easier when you don't.
idea-mine = The wins that you missed, and the losses that you could have stopped.
task-win = Win with one move.
task-block = Don't let { $other } win next.
task-fork-ultimate = Win in two moves.
task-fork = Make two threats at once, and win in two moves.
task-defend = It's a trap! Don't let { $other } win within three moves.
task-plan = Win in three moves.
task-chain = Win in { $moves } moves, each of them a threat.
puzzle-rating = Puzzle rating: { $rating }
puzzle-from-your-game = In your game you played { $cell }.
rating-rose = Your rating: { $rating }, up { $points }.
rating-fell = Your rating: { $rating }, down { $points }.
remark-too-slow = That wins too, but there is a quicker way. Find it!
remark-unsure = That may win too, but there is a clearer way. Find it!
remark-yes = Yes!
tries = { $mark } tries { $cell }.
remark-now-win = Now win!
remark-keep-going = Keep going.
remark-no-win = That ends the game, and you have not won.
remark-loses-at-once = Then { $other } plays { $cell }, and wins.
remark-loses-later = Then { $other } plays { $cell }, and you can't stop the win.
remark-win-is-gone = Then { $other } plays { $cell }, and your quick win is gone.
remark-chain-is-broken = Then { $other } plays { $cell }, and your chain is broken.
remark-win-was-shown = That move wins the game.
remark-saw-the-win = You saw the win, and took it.
remark-forked = You had two ways to win, and { $other } could block only one. That is a fork.
remark-no-way-out = { $other } had no way out.
remark-blocked = Now { $other } can't win at once.
remark-defended = Now { $other } can't force a win within three moves.
clue-wants-boards = Hint: { $other } wants the marked boards.
clue-wants-cells = Hint: { $other } wants the marked cells.
clue-look-at-boards = Hint: Look at the marked boards.
clue-look-at-cells = Hint: Look at the marked cells.
clue-play = Hint: Play { $cell }.
clue-look-at = Hint: Look at { $cells }.

## The game tree

# Under a board there are 6 columns.
tree-x-wins = X wins
tree-draw = draw
tree-o-wins = O wins
tree-cut = cut
tree-enough = enough
tree-a-win-for-x = a win for X
tree-a-draw = a draw
tree-a-win-for-o = a win for O
tree-starts = { $mark } to move. The computer plays each game below to its end, to see which move is best.
tree-over-already = This game is over. It is { $result }.
tree-finishes = All has come up. { $mark } picks cell { $number }, and with best play it is { $result }.
tree-tries = { $mark } tries cell { $number }.
tree-goes-down = The game goes on, so down we go to { $mark }'s moves.
tree-ending = That ends the game with { $result }, which goes up.
tree-makes-it = With cell { $number }, { $mark } can get { $result }.
tree-cuts =
    { $moves ->
        [one] { $other } can do at least as well elsewhere, so { $moves } other move is cut.
       *[other] { $other } can do at least as well elsewhere, so { $moves } other moves are cut.
    }
tree-one-move = { $mark } has only that one move, so { $result } goes up.
tree-picks = { $mark } has tried every move here, and picks cell { $number }. So { $result } goes up.
tree-seen-enough = { $mark } has tried every move here, and the search has seen enough.
tree-key-enough = "enough": the exact result there can't change the choice, so it is skipped.
tree-guess-the-result = Guess! { $mark } has tried every move here. Which result goes up?
tree-guess-the-cut = Guess! Can { $mark }'s other moves here be cut? Look at what { $other } can get elsewhere.
tree-right-guess = Well guessed!
tree-wrong-guess = Not quite.
tree-heading = the game tree
tree-about = Under each board are the boards that one more move can make. Minimax goes down to every ending, and each side passes up the result that is best for it. Alpha-beta cuts the moves that can't change that.
tree-looked-at = Positions looked at: { $looked_at }
tree-minimax-needs = Minimax needs { $all }
tree-alpha-beta-needs = Alpha-beta needs { $with_cuts }

## Learners

menace-gave-up = MENACE gave up: its first box is empty.
menace-won-gets =
    { $boxes ->
        [one] MENACE won, so the box that it used gets { bead-count }.
       *[other] MENACE won, so each of the { $boxes } boxes it used gets { bead-count }.
    }
menace-won-gives =
    { $boxes ->
        [one] MENACE won, so the box that it used gives up { bead-count }.
       *[other] MENACE won, so each of the { $boxes } boxes it used gives up { bead-count }.
    }
menace-drew-gets =
    { $boxes ->
        [one] MENACE drew, so the box that it used gets { bead-count }.
       *[other] MENACE drew, so each of the { $boxes } boxes it used gets { bead-count }.
    }
menace-drew-gives =
    { $boxes ->
        [one] MENACE drew, so the box that it used gives up { bead-count }.
       *[other] MENACE drew, so each of the { $boxes } boxes it used gives up { bead-count }.
    }
menace-lost-gets =
    { $boxes ->
        [one] MENACE lost, so the box that it used gets { bead-count }.
       *[other] MENACE lost, so each of the { $boxes } boxes it used gets { bead-count }.
    }
menace-lost-gives =
    { $boxes ->
        [one] MENACE lost, so the box that it used gives up { bead-count }.
       *[other] MENACE lost, so each of the { $boxes } boxes it used gives up { bead-count }.
    }
menace-drew-with-itself = MENACE drew with itself, and both sides' boxes learn from it.
menace-beat-itself = MENACE beat itself as { $mark }, and both sides' boxes learn from it.
prover-nothing-new = The prover learned nothing new.
prover-knows-more =
    { $positions ->
        [one] The prover now knows more about { $positions } position.
       *[other] The prover now knows more about { $positions } positions.
    }
prover-proof = The prover has just proved that it can't lose! It lost until now only to explore.
chart-losses = Games lost
chart-proofs = Positions proved
chart-axis =
    { $games ->
        [one] { $games } game, { $stretch } a bar
       *[other] { $games } games, { $stretch } a bar
    }

## Statistics

pair-beat = { $first } beat { $second }
pair-drew = { $first } drew with { $second }
pair = { $first } against { $second }
day =
    { $month ->
        [1] { $day } Jan
        [2] { $day } Feb
        [3] { $day } Mar
        [4] { $day } Apr
        [5] { $day } May
        [6] { $day } Jun
        [7] { $day } Jul
        [8] { $day } Aug
        [9] { $day } Sep
        [10] { $day } Oct
        [11] { $day } Nov
       *[12] { $day } Dec
    }
result-won = won
result-drawn = drawn
result-lost = lost
tally = { $wins } won, { $draws } drawn, { $losses } lost
pair-in-a-game = { $first } against { $second }, { $game }
streak-of-wins =
    { $games ->
        [one] Streak: { $games } win.
       *[other] Streak: { $games } wins.
    }
streak-of-draws =
    { $games ->
        [one] Streak: { $games } draw.
       *[other] Streak: { $games } draws.
    }
streak-of-losses =
    { $games ->
        [one] Streak: { $games } loss.
       *[other] Streak: { $games } losses.
    }
streak-best =
    { $games ->
        [one] Best: { $games } win.
       *[other] Best: { $games } wins.
    }
stats-none = No games yet. Finish one, and it will show here.
stats-person = { $name }: { $tally }.
stats-total = { game-count }: X won { $x }, O won { $o }, { $draws } drawn.
stats-unlisted = Only the first { $pairs } pairs are listed.

## A friend on another computer

code-slip-symbol = There is a slip in the code: no code has { $symbol } in it.
code-slip-length = There is a slip in the code: it has { $length } letters and digits, not 12, 15 or 18.
code-slip-check = There is a slip in the code; check each letter with your friend.
link-no-network = This computer is on no home or school network; connect it to the Wi-Fi, or give its address with `tictactoe host --address`.
link-behind-wsl = This is WSL2, and no other computer can reach it behind its NAT; let your friend invite you, or use tictactoe for Windows.
link-no-secret = This computer gave no random numbers for a code.
link-unknown-host = No computer has the name that --address gives.
link-other-network = Your friend's computer ({ $address }) seems to be on another network; put both on the same Wi-Fi, and invite again.
link-no-route = There is no route to your friend's computer; it may be asleep. On a Mac, allow your terminal in System Settings, under Privacy & Security, Local Network.
link-no-answer = Your friend's computer doesn't answer; it may be asleep, or a firewall on it or in the network may be in the way.
link-no-game = No game is waiting there; your friend may have closed the invitation, or a firewall may be in the way.
link-wrong-code = That is not the code of the game that is waiting; it may be an old one, or have a slip in it.
link-full = The game is full: someone else has joined with that code.
link-older-version = Your friend has an older version of tictactoe; ask them to upgrade.
link-newer-version = Your friend has a newer version of tictactoe; upgrade this one.
link-not-the-game = Something else answers at that address: another program, or another version of tictactoe.
link-port-in-use = Can't wait for a friend at { $address }: that port is in use; choose another, or 0 for any.
link-port-of-the-game-in-use = That game's port is in use; close any other tictactoe that is hosting, and continue it again.
link-not-own-address = Can't wait for a friend at { $address }: it is not an address of this computer.
link-cannot-listen = Can't wait for a friend at { $address }: { $error }.
friend-guest-is-lost = Lost the connection. Waiting for { $name }, whose code is still { $code }
friend-missed-the-end = Lost the connection before { $name } saw the end. The code is still { $code }
friend-host-is-lost = Lost the connection to { $name }. Trying again…
friend-replaced = Someone else has your place in { $name }'s game.
friend-foul = { $name }'s computer sent something against the rules, so the game has ended.
friend-away = { $name } has left the game. It is kept, and goes on when they come back.
friend-older-caller = Someone called with an older tictactoe. Ask them to upgrade, and invite again.
friend-address = This computer's address is { $address }.
friend-come-back = Ask your friend to continue this game too. If they get a new code, join with that.
friend-no-secret = The code of that game is not on this computer, so it can't be continued from here.
friend-resigned = { $name } resigned.
friend-proposes = { $name } asks to change to { $game }.
friend-press-plus = Press + to agree.
friend-asked = Waiting for { $name } to agree to { $game }…
friend-proposal-match = { $game }, best of { $games }

## Files

# Each of these follows a file's name and a colon. $detail is technical, and in English.
file-too-large = it is larger than { $size } MiB
file-damaged = it is damaged ({ $detail })
file-game-damaged = one of its games is damaged ({ $detail })
file-newer = it is from a newer release of tictactoe
file-other-learner = it is not a memory of { $learner }'s
file-not-utf8 = some of its letters can't be read; save it as UTF-8
file-utf16 = it is in UTF-16, so no game is added to it; save it as UTF-8
file-read-only = it is read-only
file-not-a-file = it is not a file
file-skipped =
    { $games ->
        [one] skipped { $games } game, at line { $line }: { $flaw }
       *[other] skipped { $games } games, the first at line { $line }: { $flaw }
    }
file-skipped-near-the-end = skipped { game-count } near its end: { $flaw }

# What is wrong with a game that is skipped, for $flaw.
record-cut-off = it is cut off
record-too-long = it is longer than 1 MiB
record-broken-tag = a tag is not written as [Name "value"], with straight quotes
record-wrong-result = its result is not the one that its moves give
record-set-up = it starts from a set-up position, and only a game from the empty board can be read

file-error = { $file }: { $trouble }

# $error is a file's name, with what is wrong.
file-locked = Another copy of tictactoe holds the lock of { $file }. Nothing is lost: the changes are kept beside it, and go in when it is free.
file-unreadable = { $error }. It is kept, and the game goes on without it.
file-not-saved = Can't save. { $error }

## The full screen: its parts

room-play = Play
room-puzzles = Puzzles
room-games = Games
room-lab = Lab
key-space = Space
key-ctrl = Ctrl-{ $letter }
key-enter = Enter
key-backspace = Backspace
key-tab = Tab
key-home = Home
key-end = End
key-esc = Esc
key-arrows = Arrows
too-small = Too small! Make the window at least { $width }x{ $height }.
cell-here = here
cell-better = better
cell-oops = oops
cell-guess = guess
board-number = board { $number }
title = Tic-tac-toe
known-wins = wins
known-loses = loses
known-draws = draws
known-cant-lose = can't lose
known-cant-win = can't win
known-not-known = not known
box-mirror = mirror of { $number }
more-below = more below
panel-moves = Moves
panel-draws-count = Draws { $draws }
panel-score = Score
panel-players = Players
panel-draws = Draws
panel-turn = Turn
panel-result = Result
panel-to-move = { $mark } to move: { $name }
scroll-up = Scroll up
scroll-down = Scroll down
panel-drawn = Draw! Well played.
# Large letters are A to Z. A word with others, or a long one, becomes a picture.
banner-draw = DRAW
banner-wins = WINS
label-to-move = { $mark } to move
panel-last-move = { $mark } played { $cell }
well-done = Well done, { $name }!
too-small-for-this = Too small for this! Make the window 80x24.
worth-nothing-is-sure = Nothing is sure yet.
worth-key = W wins, L loses, = draws.
worth-in-the-cells = The cells show what is sure.
worth-probably-best = Probably best: { $chances }.
hand-slash-or-enter = To type a move, press / first. Or press Enter again.
hand-slash-first = To type a move, press / first.
hand-press-enter-to-play = Press Enter to play { $name }.
hand-tap-again-to-play = Tap again to play { $cell }.
hand-now-the-row = Now the row's number, as in { $letter }2.
hand-click-or-number = Click a cell, or press a number from 1 to 9.
hand-click-or-type = Click a cell, or press / to type its name.
hand-move = Move: { $typed }
hand-examples-small = Such as b2, or top left.
hand-examples-large = Such as c2, or 2,3.

## The playing screen

practice-about = This is practice, so it is not saved or counted.
play-stray-when-alone = Press n, or click New game.
play-stray-after-the-end = Press Enter, or click Next game.
play-try-harder = + Try { $harder }?
play-looking-ahead = Looking ahead…
play-thinking = Thinking…
practice-not-counted = This is practice: it isn't saved or counted.
play-waiting-for-next-game = Waiting for { $name } to press Next game…
play-friend-is-ready = { $name } is ready for the next game.
play-your-first-move = Your move! You are { $mark }.
play-your-move = Your move!
play-sending-your-move = Sending your move…
play-forfeits = { $mark } forfeits: { $why }.
play-that-one-didnt-count = That one didn't count.
looking-back = Looking back…
play-could-have-won = Move { $number }: { $name } could have won with { $better }.
play-could-have-drawn = Move { $number }: { $name } could have drawn with { $better }.
no-mistake = Nobody made a mistake.
play-no-one-move-decided = No one move decided it.
play-saved-game = You have a saved game. Press c or click here to continue it.
play-saved-score = Press c or click here to keep last time's score, { $x }-{ $o }.
play-undo-brings-it-back = Undo brings the last game back.
play-just-for-fun = Just for fun: this one doesn't count.
play-how-large = Click a cell, or use the arrows and Enter.
play-how-brief = Press 1-9, or click a cell.
play-how = Click a cell, press its number, or use the arrows.
play-any-board = Go in any open board: click a cell, or press a board's number.
play-framed-board = Go in the framed board.
play-now-a-cell-or-esc = Now a cell, or Esc.
play-sends-to-a-board = This cell sends { $other } to { $board }.
play-sends-anywhere = This cell lets { $other } go anywhere.
play-taken = That cell is taken. Pick an empty one.
play-took-over = { $name } takes over, so this game is on nobody's record.
practice-heading = practice, from move { $number }

## The menu

menu-new-game = new game
menu-invite-a-friend = Invite a friend
menu-join-a-friend = Join a friend
menu-about-inviting = Play someone on another computer. You get a code for them to type.
menu-about-joining = Type the code from your friend's computer. They choose the game.
menu-about-the-friend = Pick another game, and { $name } is asked to agree. You need no new code.
menu-someone-here = Someone here
menu-computer-level = Computer: { $level }
menu-learner-in-a-file = { $name }: { $file }
menu-learner = { $name }, who learns
menu-about-a-person = Two people take turns on this computer.
menu-about-random = It picks any cell, without thinking.
menu-about-easy-lines = It often forgets to block. A good one to begin with.
menu-about-easy = It plays like a beginner. A good one to begin with.
menu-about-medium-lines = It always blocks, but it doesn't see traps coming.
menu-about-medium = It is careful, but it doesn't look far ahead.
menu-about-hard = It sets traps, and only now and then falls for one.
menu-about-best = It tries its hardest. At three in a row it never loses.
menu-about-menace = It starts out knowing nothing, and learns from every game with you. It learns fastest when it goes first.
menu-about-prover = It learns from every game, until it has proved that it can't lose.
menu-about-a-program = The program that you named at the start.
menu-star-for-a-draw = A draw on your own earns a star.
menu-star-for-a-win = A win on your own earns a star.
menu-about-ultimate = Nine small boards. Where you play sends the other player to that board.
menu-aim-of-ultimate = Win three boards in a row.
menu-aim-of-majority = Win three in a row, or else the most.
menu-about-gomoku = Gomoku, on a big board. The first to get five in a row wins.
menu-about-terminal = Your terminal's own colours.
menu-about-system = Light or dark, as your device is set.
menu-about-dark = Bright marks on a dark screen.
menu-about-light = Strong marks on a white screen. It suits a projector.
menu-who-plays-name = Who plays { $name }?
menu-who-will-you-play = Who will you play?
menu-which-game = Which game?
menu-who-is-who = Who is who?
more = More...
menu-your-friend = Your friend
menu-add-a-name = Add a name
menu-goes-first = goes first
menu-first = first
menu-swap-x-and-o = Swap X and O
menu-match = Match
menu-best-of-games = best of { $games }
menu-one-game = one game
menu-look = Look
theme-terminal = terminal
theme-system = system
theme-dark = dark
theme-light = light
menu-click-what-you-want = Click what you want, or use the arrows and Enter.
menu-more = More
menu-start-leaves = Start leaves your game with { $name }.
menu-other-players = Other players.
menu-other-boards-and-rules = Other boards and rules.
menu-names = Names
menu-about-friends-name = Your friend gives their name on their own computer.
menu-swap = Swap
menu-about-swap-with-a-friend = Whoever invites is X in the first game. After that you take turns.
menu-about-names = Pick a name for this side, or type a new one.
menu-about-swap = X always goes first. Swap to let the other one start.
menu-about-match = In a match, you swap sides after each game until one of you can't be caught.
menu-start = Start
menu-about-start = Play the game that you have chosen.
menu-language = Language
menu-about-language = Left and right change it.

## Choosing a name

picker-about = A name that you type is kept, so that you can pick it next time.
picker-who-is-mark = Who is { $mark }?
picker-new-name = New name...
picker-put-name-back = Put { $name } back
picker-no-name = No name
picker-remove = remove
picker-correct = correct
picker-correct-it = Correct it:
picker-type-a-name = Type a name:

## The Games room

pair-brief = { $first } v { $second }
games-remove-it = Remove it?
games-mid-match = { $game }, game { $number } of { $of }
games-mid-game = { $game }, { move-count }
games-you-invited = You invited
games-you-joined = You joined
games-your-games = your games
games-about = Open an unfinished game to continue it. Open a finished one to see who was ahead, and the move that decided it. In the statistics, click a name to see its stars and puzzles.
games-counting = Counting…
games-statistics = Statistics
games-latest-games = Latest games
games-unfinished-games = Unfinished games
games-finished-games = Finished games
games-none-yet = Finish a game, and you can look back on it here.

## Someone's page

person-heading = stars and puzzles
person-about = A win against a level earns a star. Each group of dots is one step of the puzzles. The rating rises when you solve a puzzle, and falls when you miss one.
person-stars = Stars
person-puzzles = Puzzles
person-rating = rating { $rating }

## The review screen

review-about = The graph shows who was ahead: X above the line, and O below it.
review-the-start = The start
review-key-move = Move { $number }: { $judgement }
review-move = Move { $number } of { $all }
review-turned = The game turned at move { $number }.
review-probably-turned = The game probably turned at move { $number }.
review-not-finished = The game was not played to its end.
review-no-one-move = No one move stands out as the one that decided it.
review-key-moves = Key moves

## Show me

show-title = One way it can go
show-goes-on = And the game goes on.

## The Puzzles room

puzzles-about = Solve five puzzles to finish a step. One that goes wrong comes back later. After the steps comes a mix that follows your rating.
puzzles-go-on = Press Enter, or click the button with the thick frame.
puzzles-path-of = { $name }'s path
puzzles-your-path = Your path
puzzles-previous-game = Go to the game before
puzzles-solved = Solved!
puzzles-not-quite = Not quite
cell-wins-next = wins next
puzzles-none = This game has no puzzles of this kind.
puzzles-none-of-yours = Your games have no new puzzles. Play some more, and come back.
puzzles-finding = Finding a puzzle…
puzzles-example = In this picture, { $mark } plays the marked cell.
puzzles-example-cell = That cell is { $cell }.
puzzles-first-try = first try
puzzles-with-a-hint = with a hint
puzzles-you-got-there = you got there
puzzles-step-finished = You finished this step!
puzzles-path-finished = You finished this path! Now the mix, or another game.
puzzles-outgrown = Too easy? Press v for a bigger game.

## The lab

lab-about = The learner starts out knowing nothing, and learns only from how its games end. The big button leads through the lesson.
lab-click-the-button = Click the big button, or press ? for help.
lab-to-play-it-yourselves = To play it yourselves, click step 1 or 3 at the top.
lab-not-class-turn = It isn't the class's turn. Press the big button.
lab-it-has-already-learned = It has already learned from that game.
lab-nothing-to-undo = The class has no move to take back.
lab-erase-saved = Erase all that the saved { $name } has learned, and the scores? Press y for yes.
lab-erase = Erase all that { $name } has learned, and the scores? Press y for yes.
lab-reset = Reset
lab-class-turn = The class's turn
lab-call-out-a-number = Call out a number.
lab-learner-turn = { $name }'s turn
lab-with-one-cell-left = With one cell left, there is nothing to choose.
lab-its-opponents-turn = Its opponent's turn
lab-the-prover-looks = The prover looks
lab-prover-to-move = { $turn } to move. Each cell shows what it has proved of that move.
lab-refilled = It was empty, so it is refilled with { bead-count }.
lab-holds = It holds { bead-count }.
lab-own-box = { $turn } to move. This position has its own box.
lab-new-box = { $turn } to move. This box is new to it, so it can only guess.
lab-menace-opens-a-box = MENACE opens a box
lab-the-prover-picks = The prover picks
lab-it-picks = It picks { $place }: { $word }.
share = { $part } of { $whole }
lab-beads-say =
    { $own ->
        [one] { $own } of the { bead-count } says "{ $place }".
       *[other] { $own } of the { bead-count } say "{ $place }".
    }
lab-mirror-image = A mirror image is the same move.
lab-menace-picks-a-bead = MENACE picks a bead
lab-the-game-is-drawn = The game is drawn
lab-draw = Draw! Now { $name } can learn from it.
lab-name-has-won = { $name } has won
lab-the-class-has-won = The class has won
lab-name-has-lost = { $name } has lost
lab-wins-by-empty-box = { $winner } wins! Its box was empty, so it gave up. Now { $name } can learn from it.
lab-wins = { $winner } wins! Now { $name } can learn from it.
banner-mark-wins = { $winner } WINS
lab-nothing-to-learn = Nothing to learn
lab-proved = Proved
banner-proved = DRAW!
lab-needs-both-sides = Its proof needs both sides: press w.
lab-position = Position { $number } of { $all }
lab-box = Box { $number } of { $all } that it used
lab-watch-the-beads-gather = Watch the beads gather in this box, and the losses fall.
lab-it-loses-on-purpose = It loses on purpose, to explore. Watch how much it has proved.
lab-training = Training
lab-ready-to-train = Ready to train
lab-about-training = Now { $name } plays { $games } games, and learns from each. Nobody tells it what is good.
lab-after-games = After { game-count }
lab-recent-losses = It lost { $losses } of its last { $games }.
lab-share-of-the-beads = { $share } of the beads in this box say "{ $place }". { $lost }
lab-unbeatable = It has proved that it can't lose.
lab-it-has-no-proof = It has no proof yet. That needs games on both sides: press w, and t again.
lab-pace = { $games } games a second
lab-pace-slow = slow
lab-pace-brisk = brisk
lab-step-1 = 1 Play it
lab-step-2 = 2 Train it
lab-step-3 = 3 Play it again
lab-step-4 = 4 Look inside
lab-step-5 = 5 Sum up
lab-against-the-class = the lab: { $name } against the class
lab-against-itself = the lab: { $name } against itself
lab-against = the lab: { $name } against { $opponent }
lab-class-games = The class's games
lab-before =
    Before
    training
lab-after =
    After
    training
lab-class-before = Class before: { $wins } won, { $losses } lost
lab-class-after = Class after: { $wins } won, { $losses } lost

## The lab: all the boxes

boxes-heading = step 4: inside { $name }
boxes-about = The learner has a box for each position. It learns only in those that it meets.
boxes-move = Move { $number }
boxes-turn =
    { $number ->
        [1] First move: { $boxes }
        [2] Second move: { $boxes }
        [3] Third move: { $boxes }
       *[4] Fourth move: { $boxes }
    }
boxes-used = Used
boxes-never-used = Never used
boxes-box = Box { $number } of { $all }
boxes-used-times = used { $times }
boxes-used-before = used
boxes-not-used = not used
boxes-in-percent = in %
boxes-all = all
boxes-key-menace = A number is a move's beads. A dot is a mirror image of another move.
boxes-used-by-menace = MENACE has opened { $used } of its { $all } boxes. In the others it still guesses.
boxes-key-prover = A move: + wins, = draws, - loses, += can't lose, =- can't win, ? not known.
boxes-used-by-prover = The prover has been in { $used } of these { $all } positions.
boxes-page = Page { $page } of { $pages }

## The lab: summing up

recap-heading = step 5: summing up
recap-title = What { $name } has learned
recap-losses = It lost { $early } of its first { $games } games, and { $recent } of its last { $games }.
recap-needs-training = It needs more training. Go back, and train it.
recap-favourite = Its favourite first move is "{ $place }", with { $share } of the beads.
recap-how-menace-learns = Nobody told it which moves are good. Those that did well got more beads, so it picks them more often.
recap-how-the-prover-learns = Nobody told it which moves are good. It worked back from the end of each game, until it was sure.
to-talk-about = To talk about
recap-question-1 = Does it understand the game?
recap-question-2 = What would it learn if its opponent never blocked?
recap-question-3 = Which other machines learn from examples? What could they miss?

## Inviting a friend

invite-tell-the-code = Tell your friend this code
invite-how-to-join = They pick New game, then Join a friend. Or they run:
invite-same-code = The code is the same as before
invite-how-to-come-back = Your friend continues this game from Games. Or they run:
invite-heading = invite a friend · { $game }
invite-about = Your friend needs tictactoe too, on a computer in the same home or school network. Only someone who has the code can join, and nobody else can read your game.

## Joining a friend

join-that-is-a-code = That is a code. Press Enter!
join-where-the-code-is = It is on your friend's screen. You needn't type the dashes.
join-type-your-friends-code = Type your friend's code
join-your-friends-code = Your friend's code
join-join-a-friend = join a friend
join-about = Your friend picks New game and then Invite a friend, and reads you the code. Both computers must be in the same home or school network.
join-only-letters = A code has only the letters A to Z, and digits.

## Leaving a friend

leaving-title = Leave?
leaving-is-kept = If you leave, the game is kept. You and { $name } can continue it from Games.
leaving-is-kept-brief = If you leave, it is kept.
leaving-is-lost = Saving is off: leaving loses it.
leaving-resign = If you resign, { $name } wins.

## The web page

page-empty-cell = { $cell }, empty
page-marked-cell = { $cell }, { $mark }
page-field = Type here
page-title-as-a-sentence = { $words }.
page-storage-refused = This browser won't let the game save. You can play on, and Save to a file, in Games, keeps it all.
page-storage-full = This browser's storage is full. You can play on, and Save to a file, in Games, keeps it all.
page-window-refused = Let this page open another window, and then print again.
page-not-a-backup = { $file } was not made by Save to a file, or it is damaged. Nothing has changed.
page-bad-backup = { $file } can't be opened: { $trouble }. Nothing has changed.
page-opened = { $games ->
        [0] Opened { $file }. All that it holds is here.
       *[other] Opened { $file }. New finished games: { $games }.
    }
page-address-unknown = This page doesn't know “{ $part }” in its address.
page-address-wrong = In the address, “{ $part }” is left out: { $why }.
page-address-player = a player is human, human:NAME, random, easy, medium, hard, best, menace or prover
page-address-number = it needs a whole number
page-address-games = it needs a number of games, from 1
page-address-theme = the looks are system, dark and light
page-address-language = there is no such language here
page-address-kit = it needs a few moves that leave the machine a choice, as in a1+b1+a2+a3

## Buttons

button-new-game = New game
button-undo = Undo
button-restart = Restart
button-close = Close
button-try-again = Try again
button-review = Review
button-tip = Tip
button-back = Back
button-why = Why?
button-next-match = Next game: new match
button-next-game-of = Next game, { $name } first
button-next-game-of-computer = Next game, computer first
button-next-game = Next game
button-try = Try
button-try-level = Try { $level }
button-try-it = Try it
button-start = Start
button-ok = OK
button-cancel = Cancel
button-yes = Yes
button-keep = Keep
button-continue = Continue
button-remove = Remove
button-pause = Pause
button-watch = Watch
button-try-again-here = Try again here
button-key-move = Key move
button-show-me = Show me
button-hint = Hint
button-the-move = The move
button-skip = Skip
button-next-step = Next step
button-next-puzzle = Next puzzle
button-no-keep-it = No, keep it
button-stop = Stop
button-train-it = Train it
button-play-it-again = Play it again
button-press-1-9-or-click = Press 1-9, or click
button-make-the-move = Make the move
button-pick-a-bead = Pick a bead
button-pick-a-move = Pick a move
button-let-it-learn = Let it learn
button-next-box = Next box
button-next-position = Next position
button-on-to-the-training = On to the training
button-look-inside = Look inside
button-sum-up = What has it learned?
button-join = Join
button-keep-playing = Keep playing
button-leave = Leave
button-leave-for-now = Leave for now
button-resign = Resign
button-change = Change
button-step = Step
button-finish = Finish
button-save-to-a-file = Save to a file
button-open-a-file = Open a file

## The footer: a word or two after each key

hint-play = play
hint-type-a-move = type a move
hint-cancel = cancel
hint-new-game = new game
hint-quit = quit
hint-continue = continue
hint-new = new
hint-undo = undo
hint-redo = redo
hint-tip = tip
hint-swap-sides = swap sides
hint-puzzles = puzzles
hint-games = games
hint-lab = lab
hint-help = help
hint-back = back
hint-yes = yes
hint-again = again
hint-restart = restart
hint-same-sides-again = same sides again
hint-hide-analysis = hide analysis
hint-analysis = analysis
hint-why = why?
hint-next = next
hint-next-game = next game
hint-choose = choose
hint-next-list = next list
hint-ok = OK
hint-correct = correct
hint-remove = remove
hint-pick = pick
hint-keep = keep
hint-review = review
hint-scroll = scroll
hint-statistics = statistics
hint-stats = stats
hint-list = list
hint-step = step
hint-try-again = try again
hint-key-move = key move
hint-watch = watch
hint-first = first
hint-last = last
hint-all-games = all games
hint-skip = skip
hint-next-step = next step
hint-who = who
hint-hint = hint
hint-show-me = show me
hint-people = people
hint-next-name = next name
hint-train = train
hint-faster = faster
hint-slower = slower
hint-opponent = opponent
hint-all-boxes = all boxes
hint-game-tree = game tree
hint-reset = reset
hint-no = no
hint-next-move = next move
hint-open = open
hint-alpha-beta = alpha-beta
hint-minimax = minimax
hint-from-here = from here
hint-small-tree = small tree
hint-empty-board = empty board
hint-finish = finish
hint-walk = walk
hint-rub-out = rub out
hint-join = join
hint-leave = leave
hint-resign = resign
hint-print = print
hint-print-kit = print kit

## The help: what each key does

help-puzzles = Puzzles
help-games = Games: reviews, wins and streaks
help-lab = Lab: watch a machine learn
help-help = Show or hide the help
help-go-back = Go back
help-quit = Quit
help-suspend = Pause, and go to the shell
help-draw-the-screen-again = Draw the screen again
help-numbers = Play a cell that shows its number
help-move-the-cursor = Move the cursor
help-type-a-move = Type a move, such as b2
help-play-the-move-that-is-typed = Play the move that is typed
help-continue = Continue the latest saved game
help-put-the-move-back = Put the move back
help-swap-sides = Swap sides and start again
help-enter-in-practice = Play there; at the end, try again
help-restart-practice = Try again, from the same place
help-new-game = New game: the computer, names, more games
help-take-back-a-move = Take back a move
help-get-a-tip = Get a tip; again, to be shown how
help-restart = Start again, on the same sides
help-analysis = Show what each cell is worth
help-why = Show the move that decided the game
help-enter = Play there; after a game, start the next
help-take-the-harder-game = Take the harder game that is offered
help-change = Change to the game that your friend asks for
help-print-the-kit = Print a kit for real matchboxes
help-print-the-worksheet = Print this tree as a worksheet
help-save-to-a-file = Save all games and stars to a file
help-open-a-file = Add what such a file holds
help-menu-arrows = Choose; left and right change the list
help-next-list = Go to the next list
help-menu-enter = Start, or open a row that has more
help-keep-the-name = Keep the name
help-choose = Choose
help-correct-this-name = Correct this name
help-remove-this-name = Remove this name from the list
help-pick-this-one = Pick this one
help-remove-the-game = Remove the game
help-keep-it = Keep it
help-continue-the-game-or-review = Continue the game, or review it
help-remove-an-unfinished-game = Remove an unfinished game
help-games-arrows = Choose a game, or scroll the statistics
help-go-to-the-newest = Go to the newest game
help-go-to-the-oldest = Go to the oldest
help-go-to-the-statistics = Go to the statistics, or back
help-people = See each name's stars and puzzles
help-person-arrows = Scroll; left and right change the name
help-next-name = Go to the next name
help-review-arrows = Left and right step; up and down go by key moves
help-practise = Try again here, against the computer
help-show-the-better-move = Show how the best move goes on
help-next-key-move = Go to the next key move
help-watch-the-game-or-pause = Watch the game, or pause
help-go-to-the-start = Go to the start
help-go-to-the-end = Go to the end
help-try-this-puzzle-again = Try this puzzle again
help-skip-this-puzzle = Skip this puzzle
help-go-to-the-next-step = Go to the next step
help-go-to-the-next-game = Go to the next game
help-next-person = Go to someone else's path
help-hint = Get a hint; then the move; then the solution
help-enter-in-puzzles = Play there, or press the thick-framed button
help-press-the-button = Press the big button
help-class-move = Play the class's move
help-class-undo = Take back the class's move
help-start-another-game = Start another game
help-lab-arrows = After a game, open each box that it used
help-lesson-step = Go to the lesson's next step
help-train = Train for 1000 games
help-faster = Watch it train; then go faster
help-slower = Go slower
help-advance = Do just the next thing
help-trainer = Change whom it trains against
help-seating = Make the learner X, O, or each in turn
help-look-through-all-the-boxes = Look through all the boxes
help-sum-up = Sum up what it has learned
help-game-tree = The game tree: how a computer thinks
help-reset = Make the learner forget everything
help-choose-a-box = Choose a box
help-next-boxes = See the boxes of its next move
help-open-the-box-or-close = Open the box, or close it
help-take-one-step-of-the-search = Take one step of the search
help-take-a-step-back = Take a step back
help-run-the-search-to-its-end = Run the search to its end
help-switch-cuts = Switch alpha-beta's cuts on or off
help-walk-about-the-tree = Walk about the tree
help-go-down-by-that-move = Go down by that move
help-start-a-new-search = Start a new search from the chosen board
help-start-elsewhere = Start from the empty board, or the small tree
help-rub-out = Rub out the last letter
help-join-the-game = Join the game
help-how-to-play = How to play

## Line mode

wins = { $mark } wins!
draw = Draw!
word-off = is off with a friend, and so are tip and restart
word-change = ask for another game, as in: change ultimate
word-resign = give this game up
line-which-game = Name the game too, as in: change ultimate, or change 7x6k4.
line-leave-or-resign = Type leave to go on another time, resign to give this game up, or stay:
line-kept = The game is kept. To continue it, start with --resume.
line-not-kept = Saving is off, so the game is not kept.
line-leave-is-lost = Saving is off, so leaving loses this game. Type leave, resign or stay:
line-nothing-to-agree-to = Nothing is asked of you now.
line-yes-or-no = Type yes or no:
line-yes-or-move = Type yes, or make your move.
friend-looking = Looking for your friend…
line-invitation = Ask your friend to type this on their computer:
line-invitation-again = Ask your friend to continue this game too, or to type this:
friend-waiting = Waiting for your friend…
line-you-are = You are { $own }.
friend-what-is-off = No undo, restart, tips or analysis until the end.
line-goodbye = Goodbye!
line-reconnected-your-move = Connected again. It is your move.
line-reconnected = Connected again.
friend-waiting-for = Waiting for { $name }…
word-undo = take back a move
word-redo = put the move back
word-tip = get a good move, and the reason
word-restart = start this game again
word-board = hear where the marks are
word-moves = hear where you may play
line-welcome = Welcome to tic-tac-toe!
line-sides = { $x } plays { $o }. X goes first.
line-type = Type { $ways }; or "help".
line-unfinished-game = You have an unfinished game: { $title }. To continue it, start with --resume.
line-earlier-games =
    { $more ->
        [one] replay --list shows it, and { $more } earlier one.
       *[other] replay --list shows it, and { $more } earlier ones.
    }
forfeits = { $who } forfeits. { $why }
line-plays = { $who } plays { $cell }.
line-new-game = New game.
line-start-with-flags = Start with { $flags }.
good-try = Good try, { $name }!
line-congratulations-name = Congratulations, { $name }!
line-well-played-both-of-you = Well played, both of you.
line-score =
    { $draws ->
        [one] Score. { $x }: { $x_wins }, { $o }: { $o_wins }, { $draws } draw.
       *[other] Score. { $x }: { $x_wins }, { $o }: { $o_wins }, { $draws } draws.
    }
name-and-mark = { $name } ({ $mark })
word-help = show this
word-quit = stop playing
line-too-long = That line is too long: the limit is { $bytes } bytes.
line-not-utf8 = That is not a move: some of its letters can't be read; save it as UTF-8.
line-to-move = To move, type { $ways }.
line-choose-number = { $who }, choose a cell (1-9):
line-choose-in-board = { $who }, choose a cell in { $board } ({ $first }-{ $last }):
line-choose-cell = { $who }, choose a cell (a1-{ $last }):
word-hint = get the cells to look at, and then the move
word-show = see a whole solution
word-restart-puzzle = start this puzzle again
word-skip = go on to another puzzle
line-welcome-to-the-puzzles = Welcome to the puzzles!
line-puzzle = Puzzle { $number } of { $puzzles }.
line-you-solved =
    { $solved ->
        [one] You solved { $solved } puzzle. Goodbye!
       *[other] You solved { $solved } puzzles. Goodbye!
    }
line-step = { $game }: { $step }
line-example = In this example, { $mark } plays at the !.
line-not-quite = Not quite. { $remark } Try again, or type "show" or "skip".
line-solved = Solved! { $remark }
puzzle-comes-back = This one will come back later.
line-step-count = { $step }: { $solved } of { $all }.
line-outgrown = For harder puzzles, start with --variant gomoku, 7x6k4 or ultimate.
to-move = { $mark } to move.
line-boards-won-by-mark = Boards won by { $mark }: { $boards }.

## What analyze, replay, stats and train print

report-key-with-unmarked = W wins, L loses and = draws, by proof, and ? is not proved. { $rest }
report-key = W wins, L loses and = draws, by proof. A dot is not proved, and ? is a guess at the best.
report-and-more = and { $more } more
report-best-cells = Best: { $cells }.
report-chances = { $turn }'s likely chances, with a draw as half a win: { $chances }.
report-winning-line = One way to win, with the replies: { $moves }
report-expected-line = The game might go on: { $moves }
report-can-win = { $turn } to move, and can force a win.
report-is-a-draw = { $turn } to move. With best play it is a draw.
report-is-lost = { $turn } to move, but { $other } can force a win.
report-not-proved = { $turn } to move. Who wins is not proved.
report-game-title = { $x } (X) against { $o } (O), { $variant }, { $date }
report-move = { $number }. { $mark } plays { $cell }.
report-the-game-was-forfeited = The game was forfeited: { $why }.
report-not-finished = The game was not finished.
report-key-move = Move { $number }, { $judgement }: { $account }
report-unfinished-match = { $x } (X) against { $o } (O), { $game }, game { $number } of { $of }, after { move-count }
report-unfinished = { $x } (X) against { $o } (O), { $game }, after { move-count }
report-you-invited = { $title }; you invited
report-you-joined = { $title }; you joined
report-unfinished-games = Unfinished games, for --resume --game N:
report-finished-games = Finished games, for replay --game N:
report-trained-alone = { $name } played { game-count } against itself, counted as X: { $tally }.
report-trained = { $name } played { game-count } against { $opponent }: { $tally }.
report-recent = In the last { $games }: { $tally }.
report-proved-in-game = In game { $game } it proved that it can't lose. Until then it lost on purpose, to explore.
report-it-had-already-proved = It had already proved that it can't lose.
report-remembered = It has learned from { game-count }, and remembers them in { $path }.
report-wins = { $mark } wins.

## The kit

kit-title = A machine of { matchbox-count }
kit-put-back = Put the bead back, with { bead-count } more of that colour
kit-matchboxes-that-learn = Matchboxes that learn
kit-lesson = Ages 8 and up. Time: 45 minutes, and 30 to prepare. Aim: to see that a machine can learn from winning and losing alone.
kit-every-game-starts-here = Every game starts here
kit-sides = These boxes play tic-tac-toe as { $mark }, and the class plays { $other }.
kit-opening = Every game starts from the board on the right, with { $mark } to move.
kit-before-the-lesson = Before the lesson
kit-cut-out-the-labels = Cut out the labels, and stick one on each matchbox.
kit-fill-each-box-with-the-colours = Fill each box with the colours on its label. The label says how many of each.
kit-share-the-boxes-out = Share the boxes out, or lay them in order. Draw a large board where all can see it.
kit-its-turn = When it is the machine's turn
kit-find-the-box = Find the box.
kit-its-label-shows-the-position = Its label shows the position, perhaps turned round or as in a mirror. To find it quickly, go by the number of marks, then the centre, and then the corners.
kit-pick-a-bead = Pick a bead.
kit-shake-the-box = Shake the box, and take one without looking. Lay it on top of the box.
kit-make-the-move = Make the move.
kit-read-the-colour = The label shows that colour's cell. Turn or flip it in the same way, and mark that cell on the large board.
kit-blank-cells = A blank cell on a label is a mirror image of a coloured one, so it needs no beads. A last empty cell needs no box. If a box is empty, fill it again as its label says.
kit-when-the-game-is-over = When the game is over
kit-rewards = Do this for each box that has a bead on top, and then fill in the tally sheet.
kit-the-machine-won = The machine won
kit-the-game-was-drawn = The game was drawn
kit-the-machine-lost = The machine lost
kit-take-the-bead-away = Take the bead away
kit-open-the-first-box = Open the first box after every ten games. Which colours are left? Who told it which moves are good? Can you find a game that it still loses?
kit-what-to-buy = What to buy
kit-shopping = { matchbox-count }, or cups or envelopes; glue; and these beads.
kit-colour = Colour
kit-in-the-boxes = In the boxes
kit-spare = Spare
kit-to-buy = To buy
kit-all = All
kit-substitutes = If you can't get these
kit-any-colours-will-do = Any colours will do, and so will sweets, buttons or slips of paper. They must all feel the same. The spare ones are for the rewards.
kit-of-each = { $beads } of each
kit-marks =
    { $marks ->
        [one] { $marks } mark
       *[other] { $marks } marks
    }
kit-centre = Centre: { $mark }
kit-corners = Corners:
kit-corner-marks = { $x } X, { $o } O
kit-tally-sheet = Tally sheet
kit-tally-key = Write W if the machine won, D if the game was drawn, and L if it lost.
kit-games = Games
kit-won = Won
kit-drawn = Drawn
kit-lost = Lost
kit-is-it-learning = Is it learning?
kit-shade-a-square = Shade a square for each game that the machine lost.
kit-written =
    { $boxes ->
        [one] Wrote { $file }, a kit of { $boxes } box that plays { $seat }. Open it in a browser, and print it at 100%.
       *[other] Wrote { $file }, a kit of { $boxes } boxes that plays { $seat }. Open it in a browser, and print it at 100%.
    }
kit-bead-colour =
    { $place ->
        [1] white
        [2] lilac
        [3] silver
        [4] black
        [5] gold
        [6] green
        [7] amber
        [8] red
       *[9] pink
    }
kit-idea = Nothing in them knows how to play. Each box stands for a position, and each colour of bead for a move. Donald Michie built the first such machine, and called it MENACE.

## The worksheet

worksheet-lesson = Ages 11 and up. Time: 15 minutes. Aim: to choose a move as a computer does, by trying every way that the game can go.
worksheet-name = Name:
worksheet-task = Work from the bottom up. In each blank write X wins, draw or O wins: the best result that the side to move can get from there.
worksheet-from = From { $number }, { $mark } can play:
worksheet-the-start = The start:
worksheet-title = The game tree
worksheet-counts = Positions looked at: { $all } by minimax, and { $with_cuts } by alpha-beta.
worksheet-only-the-top = Only the top { $printed } are printed, and the lowest of them have their results.
worksheet-question-1 = Which move would you make at the start, and why?
worksheet-question-2 = Which boards could you have skipped, and still got the same answer?
worksheet-answers = Answers
