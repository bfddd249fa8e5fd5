"""The Gymnasium vector environments: one seat of each game of a batch."""

from __future__ import annotations

import copy
from collections.abc import Sequence
from typing import Any

import numpy as np
from gymnasium import spaces
from gymnasium.vector import AutoresetMode, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import ArrayLike, NDArray

from parlour._arguments import Option, action_numbers, position_list, seed_or_fresh, whole
from parlour._episodes import RENDER_MODES, Episodes
from parlour._game import Game
from parlour._opponent import Opponent
from parlour._stepper import MOST_GAMES, Restart, Step, Stepper

Flags = NDArray[np.bool_]
Info = dict[str, Any]
Observations = NDArray[np.uint8]


class ManyAgainstBot(VectorEnv[Observations, ArrayLike, NDArray[Any]]):
    """`num_envs` of the single environment, stepped natively on `threads` threads (by default, every core)."""

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        num_envs: int = 1,
        opponent: Opponent = 1,
        seat: str | None = None,
        render_mode: str | None = None,
        position: str | None = None,
        autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
        threads: int | None = None,
        **options: Option,
    ) -> None:
        if opponent is None:
            raise ValueError("an environment needs an opponent: to act for every seat, use BatchEnv")
        if "max_episode_steps" in options:
            raise ValueError('limit a game by its own options, or pass vectorization_mode="sync" for max_episode_steps')
        self._episodes = Episodes(game, render_mode, position, options)
        self._episodes.start(0)
        self.num_envs = count = whole("num_envs", num_envs, 1, MOST_GAMES)
        self._games = Stepper(game, count, options, opponent=opponent, seat=seat, seating="drawn", threads=threads)
        self._position, self.render_mode, self.autoreset_mode = position, render_mode, AutoresetMode(autoreset_mode)
        self.metadata = {**self.metadata, "autoreset_mode": self.autoreset_mode}
        self.single_observation_space = spaces.Box(0, 255, (self._games.observation_size,), np.uint8)
        self.single_action_space = spaces.Discrete(self._games.action_count)
        self.observation_space = batch_space(self.single_observation_space, count)
        self.action_space = batch_space(self.single_action_space, count)
        self._masks = np.zeros((count, self._games.action_count), np.bool_)
        self._seats = np.zeros(count, np.uint8)
        # The batch starts a new game at once. These rows still show the old one.
        self._over = np.zeros(count, np.bool_)

    def reset(
        self, *, seed: int | Sequence[int | None] | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observations, Info]:
        """Starts new games: all, or those of `options["reset_mask"]`.

        `options["position"]` is one position or a list of them, and holds for these games alone.
        """
        options, count = options or {}, self.num_envs
        if unknown := sorted(options.keys() - {"position", "reset_mask"}):
            raise ValueError(f"there is no option {unknown[0]!r} of a reset: use 'position' or 'reset_mask'")
        chosen, seeds, given = self._chosen(options.get("reset_mask")), self._seeds(seed), options.get("position")
        positions = position_list([given] * count if given is None or isinstance(given, str) else given, count)
        restarts = [Restart(index, seeds[index], positions[index]) for index in np.flatnonzero(chosen).tolist()]
        if self._games.is_started or not chosen.all():
            step = self._games.step(None, restarts=restarts)
        else:
            step = self._games.start([self._position] * count, seed_or_fresh(None), restarts)
        super().reset(seed=seeds[0])
        return self._show(step, self._over & ~chosen)

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float64], Flags, Flags, Info]:
        """Plays an action in each game, and the opponent's answers. One outside the mask loses its game."""
        numbers, rows = action_numbers("actions", actions, self.num_envs), np.arange(self.num_envs)
        if len(numbers) != self.num_envs:
            raise ValueError(f"{len(numbers)} actions were given for {self.num_envs} games")
        if self.autoreset_mode is AutoresetMode.DISABLED and self._over.any():
            raise ValueError(f"game {self._over.argmax()} is over: call reset with a reset_mask")
        is_number = (numbers >= 0) & (numbers < self._games.action_count)
        legal = is_number & self._masks[rows, numbers * is_number]
        illegal, reasons = ~legal & ~self._over, dict[str, Any]()
        losers = np.flatnonzero(illegal).tolist()
        for index in losers:
            try:
                self._games.game(index).decode(numbers[index])
            except ValueError as refusal:
                self._add_info(reasons, {"illegal": str(refusal)}, index)
        step = self._games.step(numbers, legal, [Restart(index) for index in losers])
        rewards = np.where(illegal, -1.0, step.rewards[rows, self._seats]).astype(np.float64)
        ended, truncated = step.ended | illegal, np.zeros(self.num_envs, np.bool_)
        if self.autoreset_mode is AutoresetMode.SAME_STEP:
            observations, info = self._show(step, np.zeros(self.num_envs, np.bool_))
            return observations, rewards, ended, truncated, info | self._finals(ended, reasons)
        observations, info = self._show(step, ended.copy())
        return observations, rewards, ended, truncated, info | reasons

    def action_masks(self) -> Flags:
        """Which action numbers are legal, a row for each game. A game that is over has none."""
        return self._masks.copy()

    @property
    def seat(self) -> list[str]:
        """The agent's seat in each game."""
        return [self._games.seats[place] for place in self._seats]

    def game(self, index: int) -> Game:
        """A copy of the game that row `index` shows. It knows the hidden cards."""
        index = whole("a game's index", index, 0, self.num_envs - 1)
        return self._games.game(index, last=bool(self._over[index]))

    def render(self) -> Any:
        """Each board as a spectator sees it: returned in `ansi` mode, printed in `human` mode."""
        return tuple(self._episodes.render(self.game(index)) for index in range(self.num_envs))

    def __copy__(self) -> ManyAgainstBot:
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _games=copy.copy(self._games))
        return twin

    def _chosen(self, reset_mask: ArrayLike | None) -> Flags:
        chosen = np.ones(self.num_envs, np.bool_) if reset_mask is None else np.asarray(reset_mask)
        if chosen.dtype != np.bool_ or chosen.shape != (self.num_envs,):
            raise ValueError(f"reset_mask must be {self.num_envs} booleans, not {chosen.dtype} of shape {chosen.shape}")
        return chosen

    def _seeds(self, seed: int | Sequence[int | None] | None) -> list[int | None]:
        if seed is None:
            return [None] * self.num_envs
        if not isinstance(seed, Sequence | np.ndarray):
            first = seed_or_fresh(seed)
            return [(first + index) % 2**64 for index in range(self.num_envs)]
        if len(seed) != self.num_envs:
            raise ValueError(f"{len(seed)} seeds were given for {self.num_envs} games")
        return [None if one is None else seed_or_fresh(one) for one in seed]

    def _show(self, step: Step, over: Flags) -> tuple[Observations, Info]:
        for index in np.flatnonzero(over).tolist():
            step.observation[index], step.mask[index] = self._games.final_observation(index), False
        self._masks, self._seats, self._over = step.mask, np.where(over, self._seats, step.seat), over
        if self.render_mode == "human":
            self.render()
        return step.observation, {"action_mask": step.mask.astype(np.int8), "_action_mask": np.ones_like(over)}

    def _finals(self, ended: Flags, reasons: Info) -> Info:
        if not ended.any():
            return {}
        observations = np.full(self.num_envs, None, object)
        for index in np.flatnonzero(ended).tolist():
            observations[index] = self._games.final_observation(index)
        info = {"action_mask": np.zeros(self._masks.shape, np.int8), "_action_mask": ended.copy(), **reasons}
        return {"final_obs": observations, "_final_obs": ended.copy(), "final_info": info, "_final_info": ended.copy()}
