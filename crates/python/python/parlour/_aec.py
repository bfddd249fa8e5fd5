"""The PettingZoo environment."""

from __future__ import annotations

import random
from collections.abc import Mapping
from typing import Any

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from parlour._arguments import Option, seed_or_fresh
from parlour._game import Game

Observation = dict[str, NDArray[Any]]
RENDER_MODES = ["ansi", "human"]


def _numbers(actions: int) -> spaces.Space[Any]:
    return spaces.Discrete(actions)


def _observations(size: int, actions: int) -> spaces.Space[Any]:
    return spaces.Dict(
        observation=spaces.Box(0, 255, (size,), np.uint8), action_mask=spaces.Box(0, 1, (actions,), np.int8)
    )


class Env(AECEnv[str, Observation, "int | None"]):
    """A game whose agents are its seats. The agent selected is the seat that the game waits for.

    `game` is the game being played, for its record or a bot's move; it knows the hidden cards.
    """

    def __init__(self, name: str, render_mode: str | None, position: str | None, options: Mapping[str, Option]) -> None:
        super().__init__()  # type: ignore[no-untyped-call]
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"there is no render mode {render_mode!r}: use ansi or human")
        if "seed" in options:
            raise ValueError("an environment takes its seed in reset: env.reset(seed=1)")
        self.game = Game(name, position=position, seed=0, **options)
        if self.game.to_act is None:
            raise ValueError(f"position: the game is already over: {self.game.status}")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"{self.game.name.replace('-', '_')}_v1",
            "render_modes": RENDER_MODES,
            "is_parallelizable": False,
        }
        self.possible_agents = self.game.seats
        self.agents = []
        size, actions = self.game._play.sizes()
        self.action_spaces = {seat: _numbers(actions) for seat in self.possible_agents}
        self.observation_spaces = {seat: _observations(size, actions) for seat in self.possible_agents}
        self._position = position
        self._seeds = random.Random(seed_or_fresh(None))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """`observation` and `action_mask`; their sizes depend only on the options."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The action numbers."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game. A game's own options are fixed by `parlour.env`, since the spaces depend on them."""
        if seed is not None:
            self._seeds.seed(seed_or_fresh(seed))
        self.game = Game(self.game.name, position=self._position, seed=self._seeds.getrandbits(64), **self.game.options)
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select()

    def observe(self, agent: str) -> Observation:
        """The agent's own view. Only the selected agent's mask has any action in it."""
        sight = self.game._sight(agent)
        mask = sight.mask() & (agent == self.game.to_act)
        return {"observation": sight.observation(), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        """Plays the selected agent's action. One that is not legal raises `ValueError` and changes nothing."""
        if not self.agents:
            raise ValueError("no game is being played: call reset")
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise ValueError(f"{self.agent_selection} must act: None is only for an agent whose game is over")
        self.game.play(self.game.decode(action))
        if self.game.to_act is None:
            self.rewards = dict(self.game.rewards)
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        self._select()

    def render(self) -> str | None:
        """The board as a spectator sees it: returned in `ansi` mode, printed in `human` mode."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
        return str(self.game) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self.agent_selection = self.game.to_act or self.agents[0]
        if self.render_mode == "human":
            self.render()
