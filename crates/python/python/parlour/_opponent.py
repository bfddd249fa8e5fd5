"""Who plays the seats that are not the agent's."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

from parlour._arguments import action_numbers
from parlour._bot import Bot
from parlour._game import Game

#: From rows of observations and of masks to an action number for each row.
Policy: TypeAlias = Callable[[NDArray[np.uint8], NDArray[np.bool_]], ArrayLike]
Opponent: TypeAlias = str | float | Bot | Policy


def as_bot(bot: str | float | Bot) -> Bot:
    """The bot that is given by its name, by its level or as itself."""
    return bot if isinstance(bot, Bot) else Bot(bot)


def chooser(opponent: Bot | Policy, seed: int) -> Callable[[Game], str]:
    """The opponent in a single game: from the game to the action of the seat that is waited for."""
    if isinstance(opponent, Bot):
        name, nodes, seconds = opponent._thinker()
        return Bot(name, nodes=nodes, seconds=seconds, seed=seed).choose
    return partial(_follow, opponent)


def _follow(policy: Policy, game: Game) -> str:
    number = ask(policy, game.observation()[None], game.mask()[None])[0]
    try:
        return game.decode(number)
    except ValueError as refusal:
        raise ValueError(f"the opponent's action: {refusal}") from None


def ask(policy: Policy, observations: NDArray[np.uint8], masks: NDArray[np.bool_]) -> NDArray[np.int64]:
    """The policy's action numbers, which may yet be illegal."""
    numbers = action_numbers("the opponent's actions", policy(observations, masks), len(masks))
    if len(numbers) != len(masks):
        raise ValueError(f"the opponent gave {len(numbers)} actions for {len(masks)} observations")
    return numbers
