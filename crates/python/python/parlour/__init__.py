"""Chinese Checkers, Barragoon and Kings' Duel: exact rules, strong bots and fast environments.

>>> import parlour
>>> game = parlour.Game("barragoon", setup="open")
>>> game.play("d2d5")
'd2-d5'
>>> parlour.Bot(3).choose(game) in game.legal()
True
"""

from __future__ import annotations

import json
from typing import TYPE_CHECKING, Any

from parlour import _native
from parlour._arguments import Option
from parlour._batch import BatchEnv, Step
from parlour._bot import Bot, Line
from parlour._draw import Picture
from parlour._game import Game, read_records

if TYPE_CHECKING:
    from parlour._aec import Env

__all__ = ["BatchEnv", "Bot", "Game", "Line", "Picture", "Step", "env", "games", "read_records"]
__version__: str = _native.VERSION


def games() -> dict[str, dict[str, Any]]:
    """Each game by name, with its `title`, `summary`, `options` and `baselines`."""
    return {game["name"]: game for game in json.loads(_native.games())}


def env(game: str, *, render_mode: str | None = None, position: str | None = None, **options: Option) -> Env:
    """A PettingZoo AEC environment for `game`, whose agents are its seats."""
    # PettingZoo and Gymnasium are slow to import, and most programs need neither.
    from parlour._aec import Env

    return Env(game, render_mode, position, options)
