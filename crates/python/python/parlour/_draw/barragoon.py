"""Tiles and barragoons."""

from typing import Any

from parlour._draw.svg import INK, PAPER, SEATS, WOOD, Sheet, Spaces, on, scaled

STEP = 48
HEADINGS = {"n": (0, -1), "e": (1, 0), "s": (0, 1), "w": (-1, 0)}
DOTS = {2: [(-1, 1), (1, -1)], 3: [(-1, 1), (0, 0), (1, -1)], 4: [(-1, -1), (-1, 1), (1, -1), (1, 1)]}
# The headings on which a tile arrives and leaves, for the faces whose names are not just that.
WAYS = {"ns": ["nn", "ss"], "ew": ["ee", "ww"], "all": ["ne", "es", "sw", "wn"]}


def draw(spaces: Spaces, view: dict[str, Any]) -> Sheet:
    """The board from white's side."""
    sheet = Sheet(8 * STEP, 10 * STEP)
    centres = scaled(spaces, STEP, 1.1, 8.9)
    sheet.edges(centres, 0.3 * STEP, 9.7 * STEP)
    for x, y in centres.values():
        sheet.square(x, y, STEP, WOOD)
    for seat, tiles in view["tiles"].items():
        for square, dots in tiles.items():
            x, y = centres[square]
            sheet.disc(x, y, 20, SEATS[seat])
            for across, down in DOTS[dots]:
                sheet.disc(x + 8 * across, y + 8 * down, 3.5, on(seat), stroke="none")
    for square, face in view["barragoons"].items():
        _barragoon(sheet, *centres[square], face)
    return sheet


def _barragoon(sheet: Sheet, x: float, y: float, face: str) -> None:
    sheet.square(x, y, 38, INK, corner=5)
    if face == "x":
        path = "M-9 -9 9 9M9 -9 -9 9"
    else:
        path = "".join(_arrow(way[0], way[-1], curved=face == "all") for way in WAYS.get(face, [face]))
    sheet.add("path", d=path, transform=f"translate({x:.1f} {y:.1f})", fill="none", stroke=PAPER, stroke_width=2.5)


def _arrow(arriving: str, leaving: str, *, curved: bool) -> str:
    (ax, ay), (lx, ly) = HEADINGS[arriving], HEADINGS[leaving]
    shaft = f"M{-13 * ax} {-13 * ay}{'Q' if curved else 'L'}0 0 {13 * lx} {13 * ly}"
    return f"{shaft}M{7 * lx + 5 * ly} {7 * ly + 5 * lx}L{13 * lx} {13 * ly} {7 * lx - 5 * ly} {7 * ly - 5 * lx}"
