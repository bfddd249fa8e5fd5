"""Boards drawn as SVG from a view, so a picture shows no more than its viewer knows.

Each game has a module of its name here. Where its spaces lie comes from the rules.
"""

from importlib import import_module
from importlib.util import find_spec
from typing import Any

from parlour._draw.svg import Picture, Sheet, Spaces

__all__ = ["Picture", "draw"]


def draw(game: str, spaces: Spaces, view: dict[str, Any], status: str) -> Picture:
    """The picture of `view`, with `status` under it."""
    module = f"{__name__}.{game.replace('-', '_')}"
    if find_spec(module) is None:
        raise ValueError(f"{game} has no picture, since there is no module {module}: use diagram()")
    sheet: Sheet = import_module(module).draw(spaces, view)
    return sheet.finish(status)
