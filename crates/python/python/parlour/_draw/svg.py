"""A sheet to draw on."""

import textwrap
from dataclasses import dataclass, field
from html import escape

Spaces = dict[str, tuple[float, float]]
"""Each space's middle by name. In the rules, neighbours are 1 apart and `y` runs up; on a sheet, `y` runs down."""

INK = "#2e2218"
PAPER = "#f6ecd9"
WOOD = "#dcb67f"
SEATS = {
    "red": "#c8372d",
    "yellow": "#e9b820",
    "green": "#2f8f4e",
    "blue": "#2b66c4",
    "purple": "#7d49b3",
    "orange": "#e67a1e",
    "white": "#fdfaf2",
    "brown": "#6a4024",
    "black": "#26262b",
}


@dataclass(frozen=True)
class Picture:
    """A board as SVG text, which a notebook shows."""

    svg: str = field(repr=False)

    def _repr_svg_(self) -> str:
        return self.svg


class Sheet:
    """Shapes in the order drawn."""

    def __init__(self, width: float, height: float) -> None:
        self._width, self._height = width, height
        self._shapes: list[str] = []

    def add(self, tag: str, content: str = "", **attributes: str | float) -> None:
        """Adds an element; `_` in an attribute's name stands for `-`."""
        values = {
            name: f"{value:.1f}" if isinstance(value, float) else str(value) for name, value in attributes.items()
        }
        spelled = " ".join(f'{name.replace("_", "-")}="{escape(value)}"' for name, value in values.items())
        self._shapes.append(f"<{tag} {spelled}>{escape(content)}</{tag}>")

    def square(self, x: float, y: float, side: float, fill: str, corner: float = 0) -> None:
        """A square round its centre."""
        self.add("rect", x=x - side / 2, y=y - side / 2, width=side, height=side, rx=corner, fill=fill, stroke=INK)

    def disc(self, x: float, y: float, radius: float, fill: str, stroke: str = INK) -> None:
        """A circle."""
        self.add("circle", cx=x, cy=y, r=radius, fill=fill, stroke=stroke)

    def text(self, x: float, y: float, text: str, size: float = 12, fill: str = INK, anchor: str = "middle") -> None:
        """Text, centred on `y`."""
        self.add("text", text, x=x, y=y + size * 0.35, font_size=size, fill=fill, text_anchor=anchor)

    def edges(self, spaces: Spaces, left: float, bottom: float) -> None:
        """Writes the files' letters along the `bottom` of a square grid, and the ranks' numbers down its `left`."""
        for file, x in {space[0]: x for space, (x, _) in spaces.items()}.items():
            self.text(x, bottom, file)
        for rank, y in {space[1:]: y for space, (_, y) in spaces.items()}.items():
            self.text(left, y, rank)

    def finish(self, caption: str) -> Picture:
        """The picture, with `caption` under it."""
        lines = textwrap.wrap(caption, int(self._width / 7.5))
        for number, line in enumerate(lines):
            self.text(self._width / 2, self._height + 10 + 18 * number, line, 14)
        width, height = self._width, self._height + 18 * len(lines) + 12
        return Picture(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" role="img" '
            f'aria-label="{escape(caption)}" font-family="sans-serif">'
            f'<rect width="{width}" height="{height}" rx="10" fill="{PAPER}"/>{"".join(self._shapes)}</svg>'
        )


def scaled(spaces: Spaces, step: float, left: float, bottom: float) -> Spaces:
    """The rules' `spaces` on a sheet: `step` apart, with their origin so many steps from the left and from the top."""
    return {space: (step * (left + x), step * (bottom - y)) for space, (x, y) in spaces.items()}


def on(seat: str) -> str:
    """The colour that reads on a piece of `seat`."""
    return INK if seat in ("white", "yellow") else PAPER
