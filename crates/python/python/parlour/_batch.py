"""Thousands of games stepped in one call."""

from __future__ import annotations

import copy
import random
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour._arguments import Option, action_numbers, position_list, seed_or_fresh, whole
from parlour._bot import Bot
from parlour._game import Game
from parlour._opponent import Opponent, as_bot
from parlour._stepper import MOST_GAMES, Step, Stepper


class Labels(NamedTuple):
    """What a bot makes of the games, one row each."""

    actions: NDArray[np.int64]
    """The number of the action that it would play."""
    chances: NDArray[np.float32]
    """The share of the game that it expects for the seat to act, from 0 to 1."""


class BatchEnv:
    """`count` games that restart as they end. A seed gives the same games on any number of threads.

    Bad input raises `ValueError` with the reason, and changes no game.
    """

    def __init__(
        self,
        game: str,
        count: int,
        *,
        opponent: Opponent | None = None,
        seat: str | None = None,
        seed: int | None = None,
        threads: int | None = None,
        **options: Option,
    ) -> None:
        """With no `opponent` you act for every seat. With one, it plays all seats but yours.

        It is a bot's name or level, a `Bot`, or a function from rows of observations and masks to action numbers.
        Your seat is `seat`, or else game `i` gives you seat `i`, round and round. `threads` defaults to every core.
        """
        if seat is not None and opponent is None:
            raise ValueError("seat needs an opponent: without one you act for every seat")
        count = whole("count", count, 1, MOST_GAMES)
        self._games = Stepper(game, count, options, opponent=opponent, seat=seat, seating="round", threads=threads)
        self._seed, self._sample_seed = seed_or_fresh(seed), 0

    @property
    def seats(self) -> list[str]:
        """The seats, in turn order."""
        return list(self._games.seats)

    def reset(self, seed: int | None = None, *, positions: Iterable[str | None] | None = None) -> Step:
        """Starts every game anew: from `seed`, or else from where the last seed has got to.

        `positions` has one for each game, or `None` for the set-up. A game restarts from its own until the next reset.
        """
        count, seeds = self._games.count, random.Random(self._seed if seed is None else seed_or_fresh(seed))
        starts = [None] * count if positions is None else position_list(positions, count)
        step = self._games.start(starts, seeds.getrandbits(64))
        self._seed, self._sample_seed = seeds.getrandbits(64), seeds.getrandbits(63)
        return step

    def step(self, actions: ArrayLike) -> Step:
        """Plays one action number in each game, and the opponent's answers."""
        return self._games.step(action_numbers("actions", actions, self._games.count))

    def observe(self) -> Step:
        """How the games stand, with no action played: for going on with a copy."""
        return self._games.step(None)

    def sample(self) -> NDArray[np.int64]:
        """A random legal action number for each game."""
        self._sample_seed += 1
        return self._games.batch.sample(self._sample_seed)

    def label(self, bot: str | float | Bot) -> Labels:
        """What `bot` would play in each game, seeing only what the seat to act may. No game changes."""
        bot = as_bot(bot)
        return Labels(*self._games.batch.label(bot._thinker(), bot._next_seed()))

    def game(self, index: int) -> Game:
        """A copy of the game being played at `index`. It knows the hidden cards."""
        return self._games.game(index)

    def final_game(self, index: int) -> Game:
        """The last game to have ended at `index`, for its record or its result."""
        return self._games.game(index, last=True)

    def final_observation(self, index: int) -> NDArray[np.uint8]:
        """The end of that game, as the seat of your last action in it sees it."""
        return self._games.final_observation(index)

    def copy(self) -> BatchEnv:
        """An independent copy that goes on identically. An opponent that is a function is shared."""
        twin = type(self).__new__(type(self))
        vars(twin).update(vars(self), _games=copy.copy(self._games))
        return twin

    def __copy__(self) -> BatchEnv:
        return self.copy()
