"""Trains a Chinese Checkers agent with MaskablePPO on one core, saves it, and scores it against the first levels.

It needs `pip install sb3-contrib`. `ppo_engine.py` puts the saved agent in a match or online.
"""

import argparse
import time
from pathlib import Path
from typing import Any

import gymnasium
import numpy as np
import torch
from numpy.typing import NDArray
from ppo_engine import HOLES, Agent, board
from sb3_contrib import MaskablePPO
from sb3_contrib.common.maskable.policies import MaskableActorCriticPolicy
from stable_baselines3.common.vec_env import VecEnv, VecMonitor

import parlour

WIDTHS = [1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1]
#: From each hole to the tip of the target, in rows and in holes along a row.
DISTANCES = np.array([np.hypot(16 - row, at - (size - 1) / 2) for row, size in enumerate(WIDTHS) for at in range(size)])


def progress(observations: NDArray[np.uint8]) -> NDArray[np.float64]:
    """Minus how far the agent's pieces have to go. Those at the back count for more, so that none is left behind."""
    return np.asarray(observations[..., :HOLES] @ DISTANCES**1.5 / -10)


class Games(VecEnv):
    """Parlour's vector environment in the form that Stable-Baselines3 wants.

    Winning is too rare at first to learn from, so the agent is also rewarded for its progress.
    """

    def __init__(self, count: int, seed: int) -> None:
        self.envs: Any = gymnasium.make_vec(
            "parlour/ChineseCheckers-v0", count, opponent="level:3", max_rounds=80, autoreset_mode="SameStep", threads=1
        )
        self.observations, _ = self.envs.reset(seed=seed * count)
        super().__init__(count, gymnasium.spaces.Box(0, 1, (2 * HOLES,), np.uint8), self.envs.single_action_space)

    def reset(self) -> NDArray[np.uint8]:
        self.observations, _ = self.envs.reset()
        return board(self.observations)

    def step_async(self, actions: NDArray[np.int64]) -> None:
        self.actions = actions

    def step_wait(self) -> Any:
        before = progress(self.observations)
        self.observations, rewards, ended, _, info = self.envs.step(self.actions)
        after = progress(self.observations)
        for index in np.flatnonzero(ended):
            after[index] = progress(info["final_obs"][index])
        return board(self.observations), rewards + after - before, ended, [{} for _ in ended]

    def close(self) -> None:
        self.envs.close()

    def get_attr(self, attr_name: str, indices: Any = None) -> list[Any]:
        return [getattr(self.envs, attr_name) for _ in range(self.envs.num_envs)]

    def set_attr(self, attr_name: str, value: Any, indices: Any = None) -> None:
        setattr(self.envs, attr_name, value)

    def env_method(self, method_name: str, *arguments: Any, indices: Any = None, **keywords: Any) -> list[Any]:
        return list(getattr(self.envs, method_name)(*arguments, **keywords))

    def env_is_wrapped(self, wrapper_class: Any, indices: Any = None) -> list[bool]:
        return [False for _ in range(self.num_envs)]


class Moves(torch.nn.Module):
    """From boards to the logits of the action numbers, as `Agent` describes them.

    A plain layer from the board to the 1,211 numbers never learns to enter the target, since it has tried none of its
    holes. Here one weight, the pull towards the target, carries over to every hole.
    """

    # Adam moves all weights at one pace. These factors let the table and the pull learn faster than the layers.
    PAIR_PACE, PULL_PACE = 4, 10

    def __init__(self) -> None:
        super().__init__()
        self.hidden, self.out = torch.nn.Linear(2 * HOLES, 128), torch.nn.Linear(128, HOLES)
        self.pair, self.pull = torch.nn.Parameter(torch.zeros(HOLES, HOLES)), torch.nn.Parameter(torch.zeros(1))
        self.slope = -self.PULL_PACE * torch.tensor(DISTANCES, dtype=torch.float32)

    def forward(self, boards: torch.Tensor) -> torch.Tensor:
        starts = boards[:, :HOLES].nonzero()[:, 1].view(len(boards), -1)
        worth = self.out(self.hidden(boards).relu()) + self.pull * self.slope
        pairs = torch.nn.functional.embedding(starts, self.PAIR_PACE * self.pair)
        logits = worth[:, None, :] - worth.gather(1, starts)[:, :, None] + pairs
        return torch.nn.functional.pad(logits.flatten(1), (0, 1))

    def agent(self) -> Agent:
        """The same network in NumPy."""
        out_bias, pair = self.out.bias + self.pull * self.slope, self.PAIR_PACE * self.pair
        weights = (self.hidden.weight.T, self.hidden.bias, self.out.weight.T, out_bias, pair)
        return Agent(*(weight.detach().numpy() for weight in weights))


class Policy(MaskableActorCriticPolicy):
    """MaskablePPO's usual critic, with `Moves` as the actor."""

    def _build(self, lr_schedule: Any) -> None:
        super()._build(lr_schedule)
        self.action_net = Moves()
        self.optimizer = torch.optim.Adam(self.parameters(), lr_schedule(1), eps=1e-5)


def train(steps: int, seed: int) -> Agent:
    """An agent that has learned from so many of its own moves."""
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    torch.distributions.Distribution.set_default_validate_args(False)
    model = MaskablePPO(
        Policy,
        VecMonitor(Games(128, seed)),
        learning_rate=lambda left: 1e-3 * left,
        n_steps=16,
        batch_size=256,
        n_epochs=2,
        gamma=0.9,
        gae_lambda=0.6,
        ent_coef=0.02,
        policy_kwargs={"net_arch": {"pi": [], "vf": [64]}, "activation_fn": torch.nn.ReLU},
        seed=seed,
        device="cpu",
        verbose=1,
    )
    moves = model.learn(steps, log_interval=50).policy.action_net
    assert isinstance(moves, Moves)
    return moves.agent()


def score(agent: Agent, opponent: str, games: int, seed: int) -> tuple[float, float, float]:
    """The agent's share of the points over `games` games, half from each seat, and Wilson's 95% interval for it."""
    env = parlour.BatchEnv("chinese-checkers", games, opponent=opponent, seed=seed, threads=1)
    step, shares = env.reset(), np.full(games, np.nan)
    while np.isnan(shares).any():
        step = env.step(agent.choose(step.observation, step.mask))
        first_ending = step.ended & np.isnan(shares)
        shares[first_ending] = (step.rewards[np.arange(games), step.seat][first_ending] + 1) / 2
    share, prior = float(shares.mean()), 1.96**2 / games
    middle, margin = share + prior / 2, (prior * (share * (1 - share) + prior / 4)) ** 0.5
    return share, max(middle - margin, 0) / (1 + prior), (middle + margin) / (1 + prior)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("agent", type=Path, help="the file to write, such as agent.npz")
    parser.add_argument("--steps", type=int, default=600_000, help="moves of the agent to learn from")
    parser.add_argument("--games", type=int, default=400, help="games against each level")
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()
    if not arguments.agent.parent.is_dir():
        parser.error(f"there is no folder {arguments.agent.parent}")
    started = time.process_time()
    agent = train(arguments.steps, arguments.seed)
    agent.save(arguments.agent)
    print(f"trained for {time.process_time() - started:.0f} s of processor time")
    for level in range(1, 5):
        share, low, high = score(agent, f"level:{level}", arguments.games, arguments.seed)
        print(f"against level:{level}: {share:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
