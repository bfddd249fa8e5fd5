"""The cross, and the cards that the viewer may see."""

from typing import Any

from parlour._draw.svg import SEATS, WOOD, Sheet, on

FILES = "abcdefghijk"
STEP = 38
GREEN = "#7fb77a"
SPACES = [
    f"{file}{rank}"
    for file, (first, last) in zip(
        FILES, [(6, 6), *[(5, 7)] * 3, (2, 10), (1, 11), (2, 10), *[(5, 7)] * 3, (6, 6)], strict=True
    )
    for rank in range(first, last + 1)
]


def draw(view: dict[str, Any]) -> Sheet:
    """The board from red's side, over a line for each seat."""
    board, players = view["board"], view["players"]
    sheet = Sheet(12 * STEP + 10, 12 * STEP + 18 * len(players) + 10)
    for number, file in enumerate(FILES, 1):
        sheet.text(_centre(f"{file}1")[0], 11.7 * STEP, file)
        sheet.text(0.35 * STEP, _centre(f"a{number}")[1], str(number))
    for space in SPACES:
        x, y = _centre(space)
        sheet.square(x, y, STEP, GREEN if space in board["greens"] else WOOD)
        sheet.text(x - 17, y - 13, "+" * (space == board["bonus"]) + board["numbers"].get(space, ""), 9, anchor="start")
    for line, seat in enumerate(view["seats"]):
        player = players[seat]
        for space in player["knights"]:
            sheet.disc(*_centre(space), 13, SEATS[seat])
            sheet.text(*_centre(space), "\N{BLACK CHESS KNIGHT}" * (space == player["horseman"]), 18, on(seat))
        hand = view["hand"] if seat == view["seat"] else f"{player['hand_size']} cards"
        cards = "out" if player["out"] else f"hand {hand or 'empty'}, pair pile {player['pile'] or 'empty'}"
        sheet.text(STEP / 2, 12.3 * STEP + 18 * line, f"{seat}: {cards}", anchor="start")
    if view["duel"]:
        (x1, y1), (x2, y2) = _centre(view["duel"]["from"]), _centre(view["duel"]["to"])
        sheet.disc((x1 + x2) / 2, (y1 + y2) / 2, 8, SEATS["yellow"])
        sheet.text((x1 + x2) / 2, (y1 + y2) / 2, view["duel"]["card"] or "?", 10)
    return sheet


def _centre(space: str) -> tuple[float, float]:
    return STEP * (FILES.index(space[0]) + 1.2), STEP * (11.85 - int(space[1:]))
