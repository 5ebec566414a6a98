#!/usr/bin/env python3
"""A bot for any variant, over the CodinGame protocol. Make `choose` cleverer."""

import random
import sys

Cell = tuple[int, int]  # A row and a column, both counted from 0 at the upper left.


def choose(legal: list[Cell], mine: set[Cell], theirs: set[Cell]) -> Cell:
    # Only moves may go to stdout. Debug text goes to stderr.
    print(f"I have {len(mine)} marks, and they have {len(theirs)}", file=sys.stderr)
    return random.choice(legal)


def parse(line: str) -> Cell:
    row, column = line.split()
    return int(row), int(column)


def main() -> None:
    mine: set[Cell] = set()
    theirs: set[Cell] = set()
    for line in sys.stdin:
        if parse(line) != (-1, -1):
            theirs.add(parse(line))
        legal = [parse(input()) for _ in range(int(input()))]
        row, column = choose(legal, mine, theirs)
        mine.add((row, column))
        print(row, column, flush=True)


if __name__ == "__main__":
    main()
