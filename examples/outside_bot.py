"""A whole bot for any of Parlour's games, over UGI with the Views extension.

parlour match kings-duel --bot "ugi:python3 examples/outside_bot.py" --bot random
"""

import json
import random
import sys
from typing import Any

RANKS = "A23456789TJQK"


def urge(action: str) -> float:
    """How much the bot likes an action: high cards in duels, then new knights and captures."""
    card = action.rpartition(":")[2]
    if len(card) == 1 and card in RANKS:
        return RANKS.index(card) - 6
    return ("@" in action or "x" in action) + random.random()


def choose(message: dict[str, Any]) -> str:
    """Out of turn, only jokers are legal; the bot keeps them for the duels that it starts."""
    seat = message["seat"]
    has_attacked = any(step["seat"] == seat and "x" in step["action"] for step in message["steps"][-1:])
    if message["to_act"] != seat and not has_attacked:
        return "none"
    return str(max(message["legal"], key=urge))


def main() -> None:
    message: dict[str, Any] = {}
    for line in sys.stdin:
        command, _, rest = line.strip().partition(" ")
        if command == "ugi":
            print("id name Example\nid author the Parlour project")
            print("option name Views type check default false")
            print("option name Seed type spin default 0 min 0 max 2147483647")
            print("ugiok", flush=True)
        elif command == "setoption" and rest.startswith("name Seed "):
            random.seed(int(rest.split()[-1]))
        elif command == "isready":
            print("readyok", flush=True)
        elif command == "view":
            message = json.loads(rest)
        elif command == "go":
            print("bestmove", choose(message), flush=True)
        elif command == "quit":
            break


if __name__ == "__main__":
    main()
