"""Parlour's bots."""

from __future__ import annotations

import math
import random
from typing import Any, NamedTuple

from parlour import _native
from parlour._arguments import seed_or_fresh, whole
from parlour._game import Game


class Line(NamedTuple):
    """An action, what the bot expects to follow, and its worth."""

    actions: list[str]
    """The action first. With hidden cards, only that."""
    chance: float
    """The share of the game that the seat may expect, from 0 to 1."""
    forced: int | None
    """If the bot saw the end: the actions to a win, or minus those to a loss."""


class Bot:
    """A bot for any of the games. It sees only what its seat may, and other threads run while it thinks."""

    def __init__(
        self,
        name: str | float = 8,
        *,
        nodes: int | None = None,
        seconds: float | None = None,
        threads: int = 1,
        seed: int | None = None,
    ) -> None:
        """`name` is a level from 1 to 8 in quarters, `level:N`, `random` or `baseline:NAME`.

        A budget of `nodes` or `seconds` replaces level 8's own, and caps a lower level's. With a `seed`, one thread
        and no `seconds`, a new bot repeats its choices exactly.
        """
        if seconds is not None and not 0 < seconds < math.inf:
            raise ValueError(f"seconds must be above 0, not {seconds}")
        self._name = _native.Bot.spell(name if isinstance(name, str) else f"level:{name}")
        self._nodes = None if nodes is None else whole("nodes", nodes, 1)
        self._seconds = seconds
        self._threads = whole("threads", threads, 1, 256)
        self._random = random.Random(seed_or_fresh(seed))
        self._engines: dict[str, _native.Bot] = {}

    def choose(self, game: Game) -> str:
        """Its action for the seat that `game` waits for."""
        return self.analyse(game, lines=1)[0].actions[0]

    def analyse(self, game: Game, seat: str | None = None, *, lines: int = 3) -> list[Line]:
        """The best lines, the chosen one first. A `seat` that is not waited for gets one only to play a joker."""
        sight = game._sight(seat)
        if game.to_act is None:
            return []
        if game.name not in self._engines:
            self._engines[game.name] = _native.Bot(game.name, self._name, self._threads)
        seed, engine = self._next_seed(), self._engines[game.name]
        return [Line(*line) for line in engine.think(sight, self._nodes, self._seconds, whole("lines", lines, 1), seed)]

    def _thinker(self) -> tuple[str, int | None, float | None]:
        """Its name and budget, which are all that a batch takes of it."""
        return self._name, self._nodes, self._seconds

    def _next_seed(self) -> int:
        return self._random.getrandbits(64)

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_engines": {}}

    def __repr__(self) -> str:
        return f"<parlour.Bot {self._name}>"
