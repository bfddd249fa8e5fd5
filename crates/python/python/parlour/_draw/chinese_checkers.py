"""The star."""

from typing import Any

from parlour._draw.svg import SEATS, WOOD, Sheet, on

ROWS = dict(zip("abcdefghijklmnopq", (1, 2, 3, 4, 13, 12, 11, 10, 9, 10, 11, 12, 13, 4, 3, 2, 1), strict=True))
STEP = 30


def draw(view: dict[str, Any]) -> Sheet:
    """Empty holes show their number in the row, and marbles their seat's initial."""
    sheet = Sheet(15 * STEP, 16 * STEP)
    owners = {hole: seat for seat, holes in view["pieces"].items() for hole in holes}
    for height, (row, length) in enumerate(ROWS.items()):
        y = STEP * (15 - height * 0.866)
        sheet.text(STEP / 2, y, row)
        for number in range(1, length + 1):
            x, seat = STEP * (7.75 + number - (length + 1) / 2), owners.get(f"{row}{number}")
            if seat is None:
                sheet.disc(x, y, 9, WOOD, stroke="none")
                sheet.text(x, y, str(number), 9)
            else:
                sheet.disc(x, y, 13, SEATS[seat])
                sheet.text(x, y, seat[0].upper(), 12, on(seat))
    return sheet
