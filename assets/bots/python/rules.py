"""The rules of classic and Ultimate tic-tac-toe, to search with."""

from __future__ import annotations

from typing import NamedTuple

Cell = tuple[int, int]  # A row and a column, both counted from 0 at the upper left.

LINES = [(0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6)]


def result_of(nine: str) -> str:
    """Of a 3 by 3 board: "X" or "O" if it is won, "-" if it is drawn, and "." if it is open."""
    for a, b, c in LINES:
        if nine[a] == nine[b] == nine[c] and nine[a] in "XO":
            return nine[a]
    return "." if "." in nine else "-"


def with_mark(nine: str, place: int, mark: str) -> str:
    return nine[:place] + mark + nine[place + 1 :]


class Board(NamedTuple):
    """A position. It never changes, so it can be a key of a dict or be given to functools.cache."""

    boards: tuple[str, ...]  # Nine marks each, in reading order. The classic game has one board.
    results: str  # The result of each board.
    turn: str = "X"
    sent_to: int | None = None  # In Ultimate, the board that the next move must be in.

    @staticmethod
    def after(moves: list[Cell], ultimate: bool = False) -> Board:
        count = 9 if ultimate else 1
        board = Board(("." * 9,) * count, "." * count)
        for move in moves:
            board = board.play(move)
        return board

    @property
    def winner(self) -> str | None:
        """The side that has won, "X" or "O", if either has."""
        result = self.results if len(self.boards) == 1 else result_of(self.results)
        return result if result in "XO" else None

    @property
    def is_over(self) -> bool:
        return self.winner is not None or "." not in self.results

    def mark_at(self, cell: Cell) -> str:
        """What is there: "X", "O" or "."."""
        row, column = cell
        return self.boards[row // 3 * 3 + column // 3][row % 3 * 3 + column % 3]

    def legal(self) -> list[Cell]:
        if self.is_over:
            return []
        return [
            (board // 3 * 3 + place // 3, board % 3 * 3 + place % 3)
            for board, marks in enumerate(self.boards)
            if self.results[board] == "." and self.sent_to in (None, board)
            for place, mark in enumerate(marks)
            if mark == "."
        ]

    def play(self, move: Cell) -> Board:
        """The position after a legal move."""
        row, column = move
        board = row // 3 * 3 + column // 3
        place = row % 3 * 3 + column % 3
        marks = with_mark(self.boards[board], place, self.turn)
        results = with_mark(self.results, board, result_of(marks))
        # A move sends the opponent to the board in the same place, unless that one is closed.
        is_sent = len(self.boards) == 9 and results[place] == "."
        return Board(
            boards=(*self.boards[:board], marks, *self.boards[board + 1 :]),
            results=results,
            turn="O" if self.turn == "X" else "X",
            sent_to=place if is_sent else None,
        )
