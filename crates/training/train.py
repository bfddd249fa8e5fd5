"""Trains a game's evaluation network on the bot's games against itself, and writes it into the source tree.

Each generation plays with the network before it; the first has only the hand-written evaluation. Games and networks
are kept in the work folder as they are finished, so the same command resumes.
"""

from __future__ import annotations

import argparse
import json
import os
import subprocess
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from network import Samples, Shape, fit

ROOT = Path(__file__).resolve().parents[2]
SHARD = 1000
"""The games in one file, which is the most that an interruption loses."""


def build_tuner() -> str:
    """Builds the program that plays the games, and returns its path."""
    command = ["cargo", "build", "--release", "-p", "parlour-bots", "--features", "tuning", "--example", "tune"]
    command += ["--message-format", "json"]
    messages = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    return next(str(path) for line in messages.splitlines() if (path := json.loads(line).get("executable")))


def save(path: Path, content: bytes) -> None:
    """Writes a file whole or not at all."""
    partial = path.with_suffix(".part")
    partial.write_bytes(content)
    partial.replace(path)


def play(tuner: str, args: argparse.Namespace, generation: int, teacher: Path | None) -> list[Path]:
    """Plays the generation's games that are not yet in the work folder, and returns all its files."""

    def shard(number: int) -> Path:
        path: Path = args.work / f"{generation}-{number}.samples"
        if not path.exists():
            numbers = [str(SHARD), str(args.nodes), str(1_000_000 * generation + number)]
            command = [tuner, args.game, "samples", *numbers, *([str(teacher)] if teacher else [])]
            save(path, subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout)
            print(f"generation {generation}: played {path.name}", flush=True)
        return path

    with ThreadPoolExecutor(args.jobs) as pool:
        return list(pool.map(shard, range(-(-args.games // SHARD))))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", choices=["chinese-checkers", "barragoon"])
    parser.add_argument("--generations", type=int, default=2)
    parser.add_argument("--games", type=int, default=10_000, help="in each generation, rounded up to thousands")
    parser.add_argument("--nodes", type=int, default=1500, help="searched for each action")
    parser.add_argument("--epochs", type=int, default=12)
    parser.add_argument("--window", type=int, default=3, help="the generations whose games a network learns from")
    parser.add_argument("--jobs", type=int, default=os.cpu_count(), help="games played at once")
    parser.add_argument("--work", type=Path, help="default: target/training/GAME")
    args = parser.parse_args()
    args.work = args.work or ROOT / "target" / "training" / args.game
    args.work.mkdir(parents=True, exist_ok=True)

    tuner = build_tuner()
    shape = Shape(**json.loads(subprocess.run([tuner, args.game, "shape"], check=True, stdout=subprocess.PIPE).stdout))
    files: list[list[Path]] = []
    network: Path | None = None
    for generation in range(1, args.generations + 1):
        files.append(play(tuner, args, generation, network))
        network = args.work / f"{generation}.network"
        if not network.exists():
            rows = np.concatenate([np.fromfile(path, "<i2") for paths in files[-args.window :] for path in paths])
            save(network, fit(shape, Samples(shape, rows), args.epochs))
    if network:
        shipped = ROOT / "crates" / "bots" / "src" / args.game.replace("-", "_") / "network.bin"
        save(shipped, network.read_bytes())
        print(f"wrote {shipped.relative_to(ROOT)}")


if __name__ == "__main__":
    main()
