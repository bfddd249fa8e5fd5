"""The games: which there are, one being played, and those of a file."""

from __future__ import annotations

import json
import os
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from parlour import _native
from parlour._arguments import Option, seed_or_fresh, settings, whole
from parlour._draw import Picture, draw


class Game:
    """One game, as its referee knows it. Actions and seats are strings in the game's notation.

    Methods that take a `seat` give only what that seat may know. `position`, `actions` and `record` show hidden cards.
    Bad input raises `ValueError` with the reason, and changes nothing.
    """

    __slots__ = ("_play",)
    # A pickle names its class by this, and must outlast the private modules.
    __module__ = "parlour"

    def __init__(self, game: str, *, position: str | None = None, seed: int | None = None, **options: Option) -> None:
        """Starts `game` from its set-up or from `position`. `seed` fixes the cards; options take `_` for `-`."""
        self._play = _native.Play(game, settings(options), position, seed_or_fresh(seed))

    @classmethod
    def from_record(cls, record: str | bytes, seed: int | None = None) -> Game:
        """The game at the end of `record`, which must be a single record. `seed` fixes the cards from there on."""
        plays = list(_native.Records(record.encode() if isinstance(record, str) else record))
        if len(plays) != 1:
            raise ValueError(f"this text holds {len(plays)} records, not one; read_records reads a file of several")
        return cls._wrap(plays[0], seed_or_fresh(seed))

    @classmethod
    def _wrap(cls, play: _native.Play, seed: int) -> Game:
        game = cls.__new__(cls)
        game._play, play.seed = play, seed
        return game

    @property
    def name(self) -> str:
        """The game's name."""
        return self._play.name()

    @property
    def options(self) -> dict[str, str]:
        """Every option with its value."""
        return dict(self._play.options())

    @property
    def seats(self) -> list[str]:
        """The seats, in turn order."""
        return self._play.seats()

    @property
    def to_act(self) -> str | None:
        """The seat that the game waits for; `None` once it is over."""
        return self._play.to_act()

    @property
    def result(self) -> str | None:
        """The winning seat, or `draw` and the seats that share it; `None` until there is one."""
        return self._play.result()

    @property
    def places(self) -> dict[str, int] | None:
        """Each seat's place from 1, which equal seats share; `None` until the game is over."""
        places = self._play.places()
        return None if places is None else dict(zip(self.seats, places, strict=True))

    @property
    def rewards(self) -> dict[str, float]:
        """Each seat's reward: 1 for a win, summing to 0 over the seats, and all 0 until there is a result."""
        return dict(zip(self.seats, self._play.rewards(), strict=True))

    @property
    def status(self) -> str:
        """Who has to do what, or why the game is over."""
        return self._play.status()

    @property
    def actions(self) -> list[str]:
        """The actions so far."""
        return self._play.actions()

    @property
    def position(self) -> str:
        """The position, which `Game(name, position=...)` reads."""
        return self._play.position()

    @property
    def tags(self) -> dict[str, str]:
        """The players' names, the date and any other such tags of the record that it was read from."""
        return dict(self._play.tags())

    def legal(self, seat: str | None = None) -> list[str]:
        """The legal actions of the seat waited for, or of `seat`, which may have a joker to play."""
        return self._play.legal(seat)

    def play(self, action: str, seat: str | None = None) -> str:
        """Plays `action` and returns its proper spelling. If `seat` is given, the action must be that seat's."""
        return self._play.act(action, seat)

    def undo(self, actions: int = 1) -> None:
        """Goes back so many actions, whatever cards they showed."""
        length = len(self.actions)
        # Truncating also takes back a resignation, which going back no action must not do.
        if count := whole("actions", actions, 0, length):
            self._play.truncate(length - count)

    def view(self, seat: str | None = None) -> dict[str, Any]:
        """What `seat` sees, or a spectator: the same fields as over HTTP."""
        view: dict[str, Any] = json.loads(self._play.view(seat))
        return view

    def events(self, seat: str | None = None) -> list[dict[str, Any]]:
        """What `seat`, or a spectator, has seen happen, oldest first."""
        events: list[dict[str, Any]] = json.loads(self._play.events(seat))
        return events

    def record(self, **tags: str) -> str:
        """The record, with `tags` such as `White="Ada"` added."""
        return self._play.record(list(tags.items()))

    def copy(self) -> Game:
        """An independent copy that will draw the same cards. To look ahead without seeing them, use `sample`."""
        return self._wrap(self._play.copy(), self._play.seed)

    def sample(self, seat: str, seed: int | None = None) -> Game:
        """A game that looks the same to `seat`, with the hidden cards dealt afresh and no history of cards."""
        sight, seed = self._play.sight(seat), seed_or_fresh(seed)
        if not self._play.has_cards():
            return self.copy()
        twin = _native.Play(self.name, self._play.options(), sight.sample(seed), seed)
        twin.end_as(self._play)
        return self._wrap(twin, seed)

    def observation(self, seat: str | None = None) -> NDArray[np.uint8]:
        """The view of `seat`, or of the seat waited for, as the environments give it."""
        return self._sight(seat).observation()

    def mask(self, seat: str | None = None) -> NDArray[np.bool_]:
        """Which action numbers are legal for `seat`, or for the seat waited for."""
        # A sight knows only the rules, so it has actions even after a resignation.
        return self._sight(seat).mask() & (self.to_act is not None)

    def encode(self, action: str, seat: str | None = None) -> int:
        """The number of a legal action."""
        return self._live_sight(seat).number(action)

    def decode(self, number: int, seat: str | None = None) -> str:
        """The legal action that has this number."""
        return self._live_sight(seat).numbered(whole("an action's number", number, 0))

    def picture(self, seat: str | None = None) -> Picture:
        """The board as `seat`, or a spectator, sees it. A notebook shows it."""
        return draw(self.name, dict(self._play.spaces()), self.view(seat), self.status)

    def diagram(self, seat: str | None = None) -> str:
        """The same, in text."""
        return f"{self._play.diagram(seat).rstrip()}\n{self.status}"

    def _sight(self, seat: str | None) -> _native.Sight:
        seat = self.to_act if seat is None else seat
        if seat is None:
            raise ValueError("the game is over, so no seat is waited for")
        return self._play.sight(seat)

    def _live_sight(self, seat: str | None) -> _native.Sight:
        if self.to_act is None:
            raise ValueError("the game is over, so no action is legal")
        return self._sight(seat)

    def __copy__(self) -> Game:
        return self.copy()

    def __deepcopy__(self, memo: dict[int, Any]) -> Game:
        return self.copy()

    def __reduce__(self) -> tuple[Any, ...]:
        # A record is the one form that every later version promises to read.
        return type(self).from_record, (self.record(), self._play.seed)

    def __str__(self) -> str:
        return self.diagram()

    def __repr__(self) -> str:
        return f"<parlour.Game {self.name}: {self.status}>"

    def _repr_svg_(self) -> str | None:
        try:
            return self.picture().svg
        except ValueError:
            # A notebook then shows the text.
            return None


def games() -> dict[str, dict[str, Any]]:
    """Each game by name, with its `title`, `summary`, `options` and `baselines`."""
    return {game["name"]: game for game in json.loads(_native.games())}


def read_records(path: str | os.PathLike[str]) -> Iterator[Game]:
    """The games of a file of records, each at its end. A bad one raises `ValueError` with its line and cause."""
    try:
        for play in _native.Records(Path(path).read_bytes()):
            yield Game._wrap(play, seed_or_fresh(None))
    except ValueError as error:
        raise ValueError(f"{os.fspath(path)}, {error}") from None
