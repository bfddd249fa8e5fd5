"""Thousands of games stepped in one call."""

from __future__ import annotations

import random
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour import _native
from parlour._arguments import Option, seed_or_fresh, settings, whole
from parlour._bot import bot_name

MOST_GAMES = 1 << 20


class Step(NamedTuple):
    """How the games stand, one row each. The arrays are new at every step, so they may be kept."""

    observation: NDArray[np.uint8]
    """What the seat to act sees."""
    mask: NDArray[np.bool_]
    """Which action numbers are legal."""
    seat: NDArray[np.uint8]
    """The seat to act, as its place in `BatchEnv.seats`."""
    rewards: NDArray[np.float32]
    """Where the step ended a game, each seat's reward; else 0."""
    ended: NDArray[np.bool_]
    """Whether the step ended a game. If so, `observation`, `mask` and `seat` are already the next game's."""


class BatchEnv:
    """`count` games that restart as they end. A seed gives the same games on any number of threads."""

    def __init__(
        self,
        game: str,
        count: int,
        *,
        opponent: str | int | None = None,
        seat: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
        **options: Option,
    ) -> None:
        """With no `opponent` you act for every seat. With one, that bot plays all seats but yours.

        Yours is `seat`, or else game `i` gives you seat `i`, round and round. `threads` defaults to every core.
        """
        if seat is not None and opponent is None:
            raise ValueError("seat needs an opponent: without one you act for every seat")
        table = _native.Play(game, settings(options), None, 0)
        self._count = whole("count", count, 1, MOST_GAMES)
        self._seats = table.seats()
        self._observation_size, self._action_count = table.sizes()
        bots = (None if opponent is None else bot_name(opponent), seat)
        self._plan = (
            game,
            table.options(),
            bots,
            self._count,
            0 if threads is None else whole("threads", threads, 1, 256),
        )
        self._seeds = random.Random(seed_or_fresh(seed))
        self._batch: _native.Batch | None = None
        if opponent is not None:
            # A wrong seat or baseline is refused here, not at the first reset.
            table.sight(self._seats[0] if seat is None else seat)
            _native.Bot(game, bot_name(opponent), 1)

    @property
    def seats(self) -> list[str]:
        """The seats, in turn order."""
        return list(self._seats)

    def reset(self, seed: int | None = None) -> Step:
        """Starts every game anew: from `seed`, or else from where the last seed has got to."""
        if seed is not None:
            self._seeds.seed(seed_or_fresh(seed))
        self._batch = _native.Batch(*self._plan, self._seeds.getrandbits(64))
        return self._step(None)

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action number in each game. If any is not legal, it raises `ValueError` and no game changes."""
        numbers = np.asarray(actions)
        if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
            raise ValueError(
                f"actions must be {self._count} whole numbers, not {numbers.dtype} of shape {numbers.shape}"
            )
        return self._step(np.ascontiguousarray(numbers, dtype=np.int64))

    def sample(self) -> NDArray[np.int64]:
        """A random legal action number for each game."""
        return self._started().sample()

    def _started(self) -> _native.Batch:
        if self._batch is None:
            raise ValueError("call reset first")
        return self._batch

    def _step(self, numbers: NDArray[np.int64] | None) -> Step:
        step = Step(
            np.empty((self._count, self._observation_size), np.uint8),
            np.empty((self._count, self._action_count), np.bool_),
            np.empty(self._count, np.uint8),
            np.empty((self._count, len(self._seats)), np.float32),
            np.zeros(self._count, np.bool_),
        )
        self._started().step(numbers, step)
        return step
