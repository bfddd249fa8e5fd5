"""The way in to the PettingZoo environment. PettingZoo is slow to import, so it waits until here."""

from __future__ import annotations

from typing import TYPE_CHECKING

from parlour._arguments import Option

if TYPE_CHECKING:
    from parlour._aec import Env


def env(game: str, *, render_mode: str | None = None, position: str | None = None, **options: Option) -> Env:
    """A PettingZoo AEC environment for `game`, whose agents are its seats."""
    from parlour._aec import Env

    return Env(game, render_mode, position, options)
