"""The agent that `ppo_train.py` saved, as an engine for two-seat Chinese Checkers: UGI with the Views extension.

parlour match chinese-checkers --bot "ugi:python ppo_engine.py agent.npz" --bot level:1
parlour connect URL --bot "ugi:python ppo_engine.py agent.npz" --name NAME

It needs NumPy alone. Importing PyTorch would take most of the five seconds in which an engine must answer.
"""

import argparse
import json
import sys
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

import parlour

HOLES = 121


def board(observations: NDArray[np.uint8]) -> NDArray[np.uint8]:
    """The two seats' pieces, which is all that the agent is shown."""
    return observations[..., : 2 * HOLES]


class Agent(NamedTuple):
    """Two layers give each hole a worth.

    A move's logit is the worth of its last hole, less that of its first, plus a term for the pair.
    """

    hidden: NDArray[np.float32]
    hidden_bias: NDArray[np.float32]
    out: NDArray[np.float32]
    out_bias: NDArray[np.float32]
    pair: NDArray[np.float32]

    def choose(self, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> NDArray[np.intp]:
        """Its favourite legal action in each row. This will also do as an environment's `opponent`."""
        worth = np.maximum(board(observations) @ self.hidden + self.hidden_bias, 0) @ self.out + self.out_bias
        starts = np.nonzero(observations[:, :HOLES])[1].reshape(len(masks), -1)
        logits = worth[:, None, :] - np.take_along_axis(worth, starts, 1)[:, :, None] + self.pair[starts]
        # The last number is `pass`, which is only ever the sole choice.
        logits = np.pad(logits.reshape(len(masks), -1), ((0, 0), (0, 1)))
        numbers: NDArray[np.intp] = np.where(masks, logits, -np.inf).argmax(1)
        return numbers

    def save(self, path: Path) -> None:
        with path.open("wb") as file:
            np.savez(file, **self._asdict())


def answer(agent: Agent, message: dict[str, Any]) -> str:
    """The agent's action for a `view`. Nothing in this game is hidden, so the view gives the whole position."""
    if message["game"] != "chinese-checkers" or len(message["seats"]) != 2:
        raise SystemExit("this agent plays only Chinese Checkers for two")
    view = message["view"]
    pieces = " ".join(f"{seat}={','.join(holes)}" for seat, holes in view["pieces"].items())
    position = f"{pieces} turn={view['turn']} round={view['round']}"
    game = parlour.Game(message["game"], position=position, **message["options"])
    return game.decode(agent.choose(game.observation()[None], game.mask()[None])[0])


def serve(agent: Agent) -> None:
    """Answers UGI on standard input and output."""
    message: dict[str, Any] = {}
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        if command == "ugi":
            print("id name MaskablePPO\nid author the Parlour project")
            print("option name Views type check default false\nugiok", flush=True)
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "view":
            message = json.loads(rest)
        elif command == "go":
            print("bestmove", answer(agent, message), flush=True)
        elif command == "quit":
            break


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("agent", type=Path, help="the file that ppo_train.py wrote")
    with np.load(parser.parse_args().agent) as weights:
        agent = Agent(**weights)
    serve(agent)


if __name__ == "__main__":
    main()
