"""Generates self-play data over Ray's workers. The same seeds give the same games as one process does."""

import argparse
import atexit
import os
import shutil
import site
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

import parlour

GAMES_A_TASK = 4


class Played(NamedTuple):
    """A game's record, and a row for each decision in it."""

    record: str
    observations: NDArray[np.uint8]
    actions: NDArray[np.int64]
    rewards: NDArray[np.float32]


def play(name: str, level: int, seeds: Sequence[int]) -> list[Played]:
    """One game for each seed. Each has a new bot with a node budget, so that it depends on its seed alone."""
    games = []
    for seed in seeds:
        game, bot = parlour.Game(name, seed=seed), parlour.Bot(level, nodes=1_000_000, seed=seed)
        seats, observations, actions = [], [], []
        while seat := game.to_act:
            action = bot.choose(game)
            seats.append(seat)
            observations.append(game.observation())
            actions.append(game.encode(action))
            game.play(action)
        rewards = np.array([game.rewards[seat] for seat in seats], np.float32)
        games.append(Played(game.record(Seed=str(seed)), np.stack(observations), np.array(actions, np.int64), rewards))
    return games


def play_on_ray(name: str, level: int, seeds: Sequence[int], address: str | None, workers: int) -> Iterator[Played]:
    """As `play`, in the same order, on the cluster at `address` or else on `workers` processes of this machine."""
    if address is None:
        keep_ray_private()
    import ray  # It reads its settings when it is imported.

    ray.init(address or "local", num_cpus=None if address else workers, include_dashboard=False)
    task = ray.remote(play)
    parts = [seeds[first : first + GAMES_A_TASK] for first in range(0, len(seeds), GAMES_A_TASK)]
    for result in [task.remote(name, level, part) for part in parts]:
        yield from ray.get(result)


def keep_ray_private() -> None:
    """Makes a Ray that is started here listen on loopback and call no other host."""
    # Even with its statistics off, Ray asks the clouds' metadata addresses where it runs, unless its home folder has
    # a cluster file. So its processes get a home of their own with an empty one, and keep the user's packages.
    home = Path(tempfile.mkdtemp(prefix="parlour-ray-"))
    atexit.register(shutil.rmtree, home, ignore_errors=True)
    (home / "ray_bootstrap_config.yaml").touch()
    os.environ.update(HOME=str(home), USERPROFILE=str(home), PYTHONUSERBASE=site.getuserbase())
    # The second is Ray's switch for loopback on every system, whatever its name says.
    os.environ.update(RAY_USAGE_STATS_ENABLED="0", RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=parlour.games())
    parser.add_argument("out", type=Path, help="writes OUT.pgn and OUT.npz")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--level", type=int, default=3)
    parser.add_argument("--seed", type=int, default=0, help="the first game's; the others count up")
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--workers", type=int, default=2, help="on this machine; 0 plays in this process, without Ray")
    where.add_argument("--address", help="of a running Ray cluster")
    arguments = parser.parse_args()
    seeds = range(arguments.seed, arguments.seed + arguments.games)
    if arguments.workers:
        games = list(play_on_ray(arguments.game, arguments.level, seeds, arguments.address, arguments.workers))
    else:
        games = play(arguments.game, arguments.level, seeds)
    Path(f"{arguments.out}.pgn").write_text("\n".join(game.record for game in games), encoding="utf-8")
    np.savez_compressed(
        f"{arguments.out}.npz",
        observations=np.concatenate([game.observations for game in games]),
        actions=np.concatenate([game.actions for game in games]),
        rewards=np.concatenate([game.rewards for game in games]),
    )
    print(f"{len(games)} games, {sum(len(game.actions) for game in games)} decisions")


if __name__ == "__main__":
    main()
