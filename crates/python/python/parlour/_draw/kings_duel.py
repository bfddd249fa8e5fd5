"""The cross, and the cards that the viewer may see."""

from typing import Any

from parlour._draw.svg import SEATS, WOOD, Sheet, Spaces, on, scaled

STEP = 38
GREEN = "#7fb77a"


def draw(spaces: Spaces, view: dict[str, Any]) -> Sheet:
    """The board from red's side, over a line for each seat."""
    board, players = view["board"], view["players"]
    sheet = Sheet(12 * STEP + 10, 12 * STEP + 18 * len(players) + 10)
    centres = scaled(spaces, STEP, 1.2, 10.85)
    sheet.edges(centres, 0.35 * STEP, 11.7 * STEP)
    for space, (x, y) in centres.items():
        sheet.square(x, y, STEP, GREEN if space in board["greens"] else WOOD)
        sheet.text(x - 17, y - 13, "+" * (space == board["bonus"]) + board["numbers"].get(space, ""), 9, anchor="start")
    for line, seat in enumerate(view["seats"]):
        player = players[seat]
        for space in player["knights"]:
            sheet.disc(*centres[space], 13, SEATS[seat])
            sheet.text(*centres[space], "\N{BLACK CHESS KNIGHT}" * (space == player["horseman"]), 18, on(seat))
        hand = view["hand"] if seat == view["seat"] else f"{player['hand_size']} cards"
        cards = "out" if player["out"] else f"hand {hand or 'empty'}, pair pile {player['pile'] or 'empty'}"
        sheet.text(STEP / 2, 12.3 * STEP + 18 * line, f"{seat}: {cards}", anchor="start")
    if view["duel"]:
        (x1, y1), (x2, y2) = centres[view["duel"]["from"]], centres[view["duel"]["to"]]
        sheet.disc((x1 + x2) / 2, (y1 + y2) / 2, 8, SEATS["yellow"])
        sheet.text((x1 + x2) / 2, (y1 + y2) / 2, view["duel"]["card"] or "?", 10)
    return sheet
