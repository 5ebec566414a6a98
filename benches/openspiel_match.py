"""Ultimate against OpenSpiel's C++ MCTSBot: simulations a second, and a match.

pip install open-spiel
python benches/openspiel_match.py target/release/tictactoe
"""

import argparse
import json
import os
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from dataclasses import dataclass
from typing import Any

import pyspiel

GAME = pyspiel.load_game("ultimate_tic_tac_toe")
MOVE_TIME = "20ms"
BOT_SIMULATIONS = 1_000
SPEED_ROUNDS = 7


@dataclass
class Engine:
    binary: str
    home: str

    def analyze(self, moves: list[str], limit: str) -> Any:
        command = [self.binary, "analyze", "--variant", "ultimate", "--time", limit]
        environment = {**os.environ, "TICTACTOE_HOME": self.home}
        output = subprocess.check_output([*command, "--json", *moves], env=environment)
        return json.loads(output)


def mcts_bot(simulations: int, seed: int) -> Any:
    """The bot with the settings of OpenSpiel's own example."""
    return pyspiel.MCTSBot(
        GAME,
        pyspiel.RandomRolloutEvaluator(n_rollouts=1, seed=seed),
        uct_c=2.0,
        max_simulations=simulations,
        max_memory_mb=1_000,
        solve=True,
        seed=seed,
        verbose=False,
    )


def join(board: int, place: int) -> str:
    column = board % 3 * 3 + place % 3
    row = board // 3 * 3 + place // 3
    return f"{'abcdefghi'[column]}{row + 1}"


def split(cell: str) -> tuple[int, int]:
    column, row = ord(cell[0]) - ord("a"), int(cell[1]) - 1
    return row // 3 * 3 + column // 3, row % 3 * 3 + column % 3


def is_free(state: Any) -> bool:
    """Whether the next action chooses a board: to OpenSpiel a free move is two."""
    return "Choose" in state.action_to_string(state.legal_actions()[0])


def play(engine: Engine, seat: int, seed: int) -> float:
    """One game, and the engine's return: 1, 0 or -1."""
    state, bot = GAME.new_initial_state(), mcts_bot(BOT_SIMULATIONS, seed)
    moves: list[str] = []
    place = 0
    while not state.is_terminal():
        if state.current_player() == seat:
            board, place = split(engine.analyze(moves, MOVE_TIME)["best"][0])
            if is_free(state):
                state.apply_action(board)
        else:
            board = place
            if is_free(state):
                board = bot.step(state)
                state.apply_action(board)
            place = bot.step(state)
        state.apply_action(place)
        moves.append(join(board, place))
    result: float = state.returns()[seat]
    ours = engine.analyze(moves, "0s")["result"]
    if ours != {1: "XO"[seat], 0: "draw", -1: "OX"[seat]}[int(result)]:
        raise SystemExit(f"the two disagree on the result of {' '.join(moves)}")
    return result


def compare_speed(engine: Engine) -> None:
    """Searches of the empty board, in turns, each about as long as a move of `best`."""
    ours, theirs = [], []
    simulations = 10_000
    for seed in range(SPEED_ROUNDS):
        analysis = engine.analyze([], "100ms")
        ours.append(analysis["nodes"] / analysis["seconds"])
        bot, start = mcts_bot(simulations, seed), time.perf_counter()
        bot.step(GAME.new_initial_state())
        theirs.append(simulations / (time.perf_counter() - start))
    our_rate, their_rate = statistics.median(ours), statistics.median(theirs)
    print(
        f"simulations a second: tictactoe {our_rate:,.0f}, MCTSBot {their_rate:,.0f}, "
        f"ratio {our_rate / their_rate:.1f}"
    )


def play_match(engine: Engine, games: int) -> None:
    results = Counter(play(engine, game % 2, game) for game in range(games))
    print(
        f"{MOVE_TIME} a move against {BOT_SIMULATIONS:,} simulations: "
        f"won {results[1]}, drew {results[0]}, lost {results[-1]}, "
        f"score {(results[1] + results[0] / 2) / games:.1%}"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("binary", help="the release build of tictactoe")
    parser.add_argument("--games", type=int, default=60)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        engine = Engine(arguments.binary, home)
        compare_speed(engine)
        play_match(engine, arguments.games)


if __name__ == "__main__":
    main()
