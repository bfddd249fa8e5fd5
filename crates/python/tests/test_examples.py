import json
import re
import subprocess
import sys
from pathlib import Path

import numpy as np

import parlour

EXAMPLES = Path(__file__).parents[1] / "examples"
MANUAL = Path(__file__).parents[3] / "docs" / "python.md"


def run(script, *arguments, typed=None):
    command = [sys.executable, EXAMPLES / script, *map(str, arguments)]
    done = subprocess.run(command, input=typed, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_manuals_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples, names = re.findall(r"```python\n(.*?)```", MANUAL.read_text(encoding="utf-8"), re.DOTALL), {}
    assert len(examples) >= 4
    for example in examples:
        exec(example, names)


def test_ray_gives_the_same_games_as_one_process(tmp_path):
    for workers in (0, 2):
        run("self_play.py", "kings-duel", tmp_path / str(workers), "--games", 10, "--level", 2, "--workers", workers)
    assert (tmp_path / "2.pgn").read_text().count("[Game ") == 10
    assert (tmp_path / "2.pgn").read_text() == (tmp_path / "0.pgn").read_text()
    with np.load(tmp_path / "0.npz") as alone, np.load(tmp_path / "2.npz") as spread:
        assert all(np.array_equal(alone[name], spread[name]) for name in ("observations", "actions", "rewards"))


def test_a_little_training_beats_random():
    output = run("train.py", "--updates", 5, "--games", 20)
    assert float(re.search(r"against random: ([\d.]+)%", output)[1]) >= 90


def test_the_engine_plays_its_agents_favourite_move_from_either_seat(tmp_path):
    # An agent to which a hole is worth its number gains the most by a jump, and takes the first of two equals.
    zeros = {"hidden": np.zeros((242, 1)), "hidden_bias": np.zeros(1), "out": np.zeros((1, 121))}
    np.savez(tmp_path / "agent.npz", **zeros, out_bias=np.arange(121), pair=np.zeros((121, 121)))
    game, lines = parlour.Game("chinese-checkers"), ["ugi", "isready"]
    for action in ("c1-e7", "o3-m7"):
        message = {"game": game.name, "options": game.options, "seats": game.seats, "view": game.view(game.to_act)}
        lines += [f"view {json.dumps(message)}", "go movetime 100"]
        game.play(action)
    answers = run("ppo_engine.py", tmp_path / "agent.npz", typed="\n".join(lines)).splitlines()
    assert answers[-4:] == ["ugiok", "readyok", "bestmove c1-e7", "bestmove o3-m7"]
