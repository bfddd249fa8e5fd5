"""What the PettingZoo and the Gymnasium environments share: how a game starts, and how it is shown."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any

from parlour._arguments import Option
from parlour._game import Game

RENDER_MODES = ["ansi", "human"]


class Episodes:
    """The games of one environment, which all have the same options."""

    def __init__(self, name: str, render_mode: str | None, position: str | None, options: Mapping[str, Option]) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise ValueError(f"there is no render mode {render_mode!r}: use ansi or human")
        if "seed" in options:
            raise ValueError("an environment takes its seed in reset: env.reset(seed=1)")
        self._name, self._render_mode, self._position = name, render_mode, position
        self._options = Game(name, position=position, seed=0, **options).options

    def start(self, seed: int, options: Mapping[str, Any] | None = None) -> Game:
        """A game from the position among the `options` of a reset, or else from the environment's own."""
        given = (options or {}).get("position")
        game = Game(self._name, position=self._position if given is None else given, seed=seed, **self._options)
        if game.to_act is None:
            raise ValueError(f"position: the game is already over: {game.status}")
        return game

    def render(self, game: Game) -> str | None:
        """The board as a spectator sees it: returned in `ansi` mode, printed in `human` mode."""
        if self._render_mode == "human":
            print(game, end="\n\n")
        return str(game) if self._render_mode == "ansi" else None
