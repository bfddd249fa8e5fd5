"""Random Chinese Checkers turns a second from Python, on one core: `BatchEnv` beside OpenSpiel.

Both sides produce an observation and a mask at every decision. OpenSpiel's action is one hop, so its turn, which is
what is counted, may take several decisions. The two take turns, and are timed by the processor time
that they use. It needs `pip install open_spiel`.
"""

import argparse
import importlib
import os
import random
import statistics
import time

import parlour


def parlour_rate(seconds: float, count: int) -> float:
    """Turns a second over `count` games."""
    env = parlour.BatchEnv("chinese-checkers", count, seed=1, threads=1)
    env.reset()
    turns, started = 0, time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        env.step(env.sample())
        turns += count
    return turns / elapsed


def open_spiel_rate(seconds: float) -> float:
    """Turns a second, one game after another, which is all that it offers."""
    game, choose = importlib.import_module("pyspiel").load_game("chinese_checkers"), random.Random(1).choice
    # Its observer fills one NumPy array in place, which is faster than the list from `observation_tensor`.
    observer = importlib.import_module("open_spiel.python.observation").make_observation(game)
    turns, started = 0, time.process_time()
    while (elapsed := time.process_time() - started) < seconds:
        state = game.new_initial_state()
        player = state.current_player()
        while player >= 0:
            observer.set_from(state, player)
            state.legal_actions_mask()
            state.apply_action(choose(state.legal_actions()))
            player, mover = state.current_player(), player
            turns += player != mover
    return turns / elapsed


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=1.0, help="for each side in each run")
    parser.add_argument("--count", type=int, default=1024, help="games in the batch")
    arguments = parser.parse_args()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, {min(os.sched_getaffinity(0))})
    runs = [
        (parlour_rate(arguments.seconds, arguments.count), open_spiel_rate(arguments.seconds))
        for _ in range(arguments.runs)
    ]
    columns = {
        "parlour turns/s": [ours for ours, _ in runs],
        "open_spiel turns/s": [theirs for _, theirs in runs],
        "ratio": [ours / theirs for ours, theirs in runs],
    }
    for name, values in columns.items():
        print(f"{name}: {statistics.median(values):,.1f} (from {min(values):,.1f} to {max(values):,.1f})")


if __name__ == "__main__":
    main()
