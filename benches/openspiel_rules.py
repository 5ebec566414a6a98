"""Compares legal moves and results with OpenSpiel's, over random games.

Usage: python benches/openspiel_rules.py target/release/tictactoe [GAMES]
"""

import json
import random
import subprocess
import sys
import tempfile
from typing import Any

import pyspiel

# Our name, OpenSpiel's name, and the number of columns.
VARIANTS = [
    ("classic", "tic_tac_toe", 3),
    ("misere", "misere(game=tic_tac_toe())", 3),
    ("4x4k3", "mnk(m=4,n=4,k=3)", 4),
    ("7x6k4", "mnk(m=7,n=6,k=4)", 7),
    ("3x9k5", "mnk(m=3,n=9,k=5)", 3),
    ("5x4k4-misere", "misere(game=mnk(m=5,n=4,k=4))", 5),
    ("gomoku", "mnk(m=15,n=15,k=5)", 15),
    ("ultimate", "ultimate_tic_tac_toe", 9),
]


def name(row: int, column: int) -> str:
    return f"{chr(ord('a') + column)}{row + 1}"


def grid_moves(state: Any, columns: int) -> dict[str, list[int]]:
    """Each legal cell, with the actions that play it."""
    return {name(*divmod(action, columns)): [action] for action in state.legal_actions()}


def ultimate_moves(state: Any, last: list[int]) -> dict[str, list[int]]:
    """As grid_moves. A free move is two actions: the board, then the cell."""

    def cell(board: int, place: int) -> str:
        return name(board // 3 * 3 + place // 3, board % 3 * 3 + place % 3)

    moves: dict[str, list[int]] = {}
    for action in state.legal_actions():
        child = state.child(action)
        if child.current_player() == state.current_player():
            moves |= {cell(action, place): [action, place] for place in child.legal_actions()}
        else:
            moves[cell(last[-1], action)] = [action]
    return moves


def compare(binary: str, home: str, variant: str, theirs: str, columns: int) -> int:
    """Plays one random game, and gives the number of positions compared."""
    state = pyspiel.load_game(theirs).new_initial_state()
    played: list[str] = []
    actions: list[int] = []
    while True:
        command = [binary, "analyze", "--variant", variant, "--time", "0s", "--json", *played]
        ours = json.loads(subprocess.check_output(command, env={"TICTACTOE_HOME": home}))
        if state.is_terminal():
            result = {1: "X", 0: "draw", -1: "O"}[state.returns()[0]]
            assert ours["result"] == result, (variant, played)
            return len(played) + 1
        ultimate = variant == "ultimate"
        legal = ultimate_moves(state, actions) if ultimate else grid_moves(state, columns)
        assert {move["move"] for move in ours["moves"]} == set(legal), (variant, played)
        played.append(random.choice(sorted(legal)))
        actions = legal[played[-1]]
        for action in actions:
            state.apply_action(action)


def main() -> None:
    random.seed(1)
    games = int(sys.argv[2]) if len(sys.argv) > 2 else 50
    with tempfile.TemporaryDirectory() as home:
        for variant in VARIANTS:
            positions = sum(compare(sys.argv[1], home, *variant) for _ in range(games))
            print(f"{variant[0]}: {games} games and {positions} positions agree")


if __name__ == "__main__":
    main()
