"""Lets the `minimax(board)` of your tictactoe.py play. There is nothing to change here.

The protocol. On each of its turns the bot reads, a line each:
    the opponent's last move as "row column", or "-1 -1" if the bot moves first
    the number of legal moves
    each legal move, as "row column"
It answers with one line, "row column", and flushes. Both numbers count from 0 at the upper left,
so "0 2" is the upper right, which records call c1. When only one move is offered it may be part
of an opening, and the bot must play it. One process plays one game.
Only moves may go to stdout, so print anything else to stderr.
"""

import contextlib
import sys

# Whatever your code prints goes to stderr, where it can't be taken for a move.
with contextlib.redirect_stdout(sys.stderr):
    from tictactoe import minimax

Cell = tuple[int, int]


def choose(moves: list[Cell]) -> Cell:
    # Every first move draws, and a plain minimax would run out of time finding that out.
    if not moves:
        return 1, 1
    board: list[list[object]] = [[None] * 3 for _ in range(3)]
    for number, (row, column) in enumerate(moves):
        board[row][column] = "XO"[number % 2]
    with contextlib.redirect_stdout(sys.stderr):
        row, column = minimax(board)
    return int(row), int(column)


def read_cell(line: str) -> Cell:
    row, column = line.split()
    return int(row), int(column)


def main() -> None:
    moves: list[Cell] = []
    for line in sys.stdin:
        if read_cell(line) != (-1, -1):
            moves.append(read_cell(line))
        legal = [read_cell(input()) for _ in range(int(input()))]
        row, column = legal[0] if len(legal) == 1 else choose(moves)
        moves.append((row, column))
        print(row, column, flush=True)


if __name__ == "__main__":
    main()
