"""What the tests of the environments share."""

import numpy as np

IDS = {"chinese-checkers": "ChineseCheckers", "barragoon": "Barragoon", "kings-duel": "KingsDuel"}

#: Kings' Duel with red to act, once white's hand is filled in.
DUEL = (
    "red=f1,f6 red-horseman=f1 red-hand=59K red-pile= white=f7,f11 white-horseman=f11 white-hand={} white-pile= "
    "discards= turn=red round=3 phase=duel"
)

#: Barragoon where white, to move, wins by `a1xa3`.
CAPTURE = "white=2a1 brown=2a3 barragoons= turn=white"


def first_legal(observations, masks):
    """An opponent that plays the lowest action number."""
    return masks.argmax(1)


def same(ones, others):
    """Whether two lists of steps hold the same arrays."""
    pairs = zip(ones, others, strict=True)
    return all(np.array_equal(a, b) for one, other in pairs for a, b in zip(one, other, strict=True))


def play_on(env, steps):
    """So many random steps of a batch."""
    return [env.step(env.sample()) for _ in range(steps)]
