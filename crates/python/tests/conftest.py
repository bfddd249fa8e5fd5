import pytest

TABLES = [
    *[("chinese-checkers", {"players": players, "max_rounds": 12}) for players in (2, 3, 4, 6)],
    ("barragoon", {"quiet_turns": 20}),
    *[("kings-duel", {"players": players, "max_rounds": 20}) for players in (2, 3, 4)],
    ("kings-duel", {"setup": "free", "greens": ["e5", "f6"], "max_rounds": 10}),
]


@pytest.fixture(params=TABLES, ids=lambda table: f"{table[0]} {table[1]}")
def table(request):
    """Each game's name with options, at every number of seats."""
    return request.param
