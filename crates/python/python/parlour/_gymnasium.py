"""The Gymnasium environments: one seat against a bot."""

from __future__ import annotations

from typing import Any

import gymnasium
import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from parlour._arguments import Option
from parlour._episodes import RENDER_MODES, Episodes
from parlour._game import games
from parlour._opponent import Opponent, as_bot, chooser

#: How often a game is started anew because the bot has ended it before the agent's first action.
MOST_STARTS = 100


class AgainstBot(gymnasium.Env[NDArray[np.uint8], "int | np.integer[Any]"]):
    """The agent plays `seat`, or one that is drawn for each game, and `opponent` plays all the others.

    `game` is the game being played; it knows the hidden cards.
    """

    metadata = {"render_modes": RENDER_MODES, "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str,
        opponent: Opponent = 1,
        seat: str | None = None,
        render_mode: str | None = None,
        position: str | None = None,
        **options: Option,
    ) -> None:
        self._episodes = Episodes(game, render_mode, position, options)
        self._opponent = opponent if callable(opponent) else as_bot(opponent)
        self._fixed_seat, self.render_mode = seat, render_mode
        self.game = self._episodes.start(0)
        self.seat = self.game.seats[0] if seat is None else seat
        self._choose = chooser(self._opponent, 0)
        self._is_playing = False
        size, actions = self.game._play.sizes()
        self.observation_space = spaces.Box(0, 255, (size,), np.uint8)
        self.action_space = spaces.Discrete(actions)
        if self.seat not in self.game.seats:
            raise ValueError(f"there is no seat {seat!r}: use one of {', '.join(self.game.seats)}")

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        """Starts a new game, from `options["position"]` if that is given, and lets the bot play up to the agent."""
        super().reset(seed=seed)
        self._is_playing = False
        for _ in range(MOST_STARTS):
            cards, choices, place = map(int, self.np_random.integers(2**63, size=3))
            self.game, self._choose = self._episodes.start(cards, options), chooser(self._opponent, choices)
            self.seat = self._fixed_seat or self.game.seats[place % len(self.game.seats)]
            self._let_bot_play()
            if self._is_playing:
                return self._observe()
        raise ValueError("position: the bot ends the game before the agent has an action")

    def step(self, action: int | np.integer[Any]) -> tuple[NDArray[np.uint8], float, bool, bool, dict[str, Any]]:
        """Plays an action, and the bot's replies. One outside the mask loses, and `info["illegal"]` says why."""
        if not self._is_playing:
            raise ValueError("no game is being played: call reset")
        try:
            self.game.play(self.game.decode(int(action)))
        except ValueError as refusal:
            self._is_playing = False
            observation, info = self._observe()
            return observation, -1.0, True, False, {**info, "illegal": str(refusal)}
        self._let_bot_play()
        observation, info = self._observe()
        return observation, 0.0 if self._is_playing else self.game.rewards[self.seat], not self._is_playing, False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """Which action numbers are legal."""
        return self.game._sight(self.seat).mask() & self._is_playing

    def render(self) -> Any:
        """The board as a spectator sees it: returned in `ansi` mode, printed in `human` mode."""
        return self._episodes.render(self.game)

    def _let_bot_play(self) -> None:
        # If the opponent raises, the episode cannot go on.
        self._is_playing = False
        while self.game.to_act not in (None, self.seat):
            self.game.play(self._choose(self.game))
        self._is_playing = self.game.to_act is not None
        if self.render_mode == "human":
            self.render()

    def _observe(self) -> tuple[NDArray[np.uint8], dict[str, Any]]:
        return self.game._sight(self.seat).observation(), {"action_mask": self.action_masks().astype(np.int8)}


def register() -> None:
    """Makes `parlour/Barragoon-v0` and its like known to `gymnasium.make` and `make_vec`."""
    for name in games():
        title = "".join(word.capitalize() for word in name.split("-"))
        gymnasium.register(
            f"parlour/{title}-v0",
            f"{__name__}:AgainstBot",
            vector_entry_point="parlour._vector:ManyAgainstBot",
            kwargs={"game": name},
        )
