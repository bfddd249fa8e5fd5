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
from parlour._episodes import RENDER_MODES, Episodes

Observation = dict[str, NDArray[Any]]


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
        self._episodes = Episodes(name, render_mode, position, options)
        self.game = self._episodes.start(0)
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
        self.state_space = spaces.Box(0, 255, (size * len(self.possible_agents),), np.uint8)
        self._seeds = random.Random(seed_or_fresh(None))

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """`observation` and `action_mask`; their sizes depend only on the options."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The action numbers."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Starts a new game, from `options["position"]` if that is given. The spaces fix a game's own options."""
        if seed is not None:
            self._seeds.seed(seed_or_fresh(seed))
        self.game = self._episodes.start(self._seeds.getrandbits(64), options)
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

    def state(self) -> NDArray[np.uint8]:
        """Every seat's observation in turn order, for a central critic. It shows all the hands."""
        return np.concatenate([self.game._sight(seat).observation() for seat in self.possible_agents])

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
        return self._episodes.render(self.game)

    def close(self) -> None:
        """There is nothing to release."""

    def _select(self) -> None:
        self.agent_selection = self.game.to_act or self.agents[0]
        if self.render_mode == "human":
            self.render()
