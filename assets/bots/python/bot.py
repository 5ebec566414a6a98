"""A bot for tictactoe. Your part is `choose`.

The protocol. On each of its turns the bot reads, a line each:
    the opponent's last move as "row column", or "-1 -1" if the bot moves first
    the number of legal moves
    each legal move, as "row column"
It answers with one line, "row column", and flushes. Both numbers count from 0 at the upper left,
so "0 2" is the upper right, which records call c1. When only one move is offered it may be part
of an opening, and the bot must play it. One process plays one game.
Only moves may go to stdout, so print anything else to stderr.
"""

import random
import sys

from rules import Cell


def choose(moves: list[Cell], legal: list[Cell]) -> Cell:
    """Picks one of the legal moves. `moves` are those of both sides so far, with X's first.

    To look ahead, import Board from rules. This takes a win when there is one:

        board = Board.after(moves)  # or Board.after(moves, ultimate=True)
        for move in legal:
            if board.play(move).winner == board.turn:
                return move
    """
    print(f"{len(moves)} moves so far, and {len(legal)} to choose from", file=sys.stderr)
    return random.choice(legal)


def read_cell(line: str) -> Cell:
    row, column = line.split()
    return int(row), int(column)


def main() -> None:
    moves: list[Cell] = []
    for line in sys.stdin:
        if read_cell(line) != (-1, -1):
            moves.append(read_cell(line))
        legal = [read_cell(input()) for _ in range(int(input()))]
        row, column = legal[0] if len(legal) == 1 else choose(list(moves), legal)
        moves.append((row, column))
        print(row, column, flush=True)


if __name__ == "__main__":
    main()
