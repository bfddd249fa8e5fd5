"""The star."""

from typing import Any

from parlour._draw.svg import SEATS, WOOD, Sheet, Spaces, on, scaled

STEP = 30


def draw(spaces: Spaces, view: dict[str, Any]) -> Sheet:
    """Empty holes show their number in the row, and marbles their seat's initial."""
    sheet = Sheet(15 * STEP, 16 * STEP)
    owners = {hole: seat for seat, holes in view["pieces"].items() for hole in holes}
    centres = scaled(spaces, STEP, 1.75, 15)
    for row, y in {hole[0]: y for hole, (_, y) in centres.items()}.items():
        sheet.text(STEP / 2, y, row)
    for hole, (x, y) in centres.items():
        seat = owners.get(hole)
        if seat is None:
            sheet.disc(x, y, 9, WOOD, stroke="none")
            sheet.text(x, y, hole[1:], 9)
        else:
            sheet.disc(x, y, 13, SEATS[seat])
            sheet.text(x, y, seat[0].upper(), 12, on(seat))
    return sheet
