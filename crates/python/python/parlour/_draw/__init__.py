"""Boards drawn as SVG from a view, so a picture shows no more than its viewer knows."""

from typing import Any

from parlour._draw import barragoon, chinese_checkers, kings_duel
from parlour._draw.svg import Picture

__all__ = ["Picture", "draw"]

_BOARDS = {"barragoon": barragoon.draw, "chinese-checkers": chinese_checkers.draw, "kings-duel": kings_duel.draw}


def draw(game: str, view: dict[str, Any], status: str) -> Picture:
    """The picture of `view`, with `status` under it."""
    return _BOARDS[game](view).finish(status)
