"""What the batch and the vector environment share: native games, each step of which happens wholly or not at all."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from parlour import _native
from parlour._arguments import Option, settings, whole
from parlour._game import Game
from parlour._opponent import Opponent, as_bot, ask

MOST_GAMES = 1 << 20


class Step(NamedTuple):
    """How the games stand, one row each. The arrays are new at every step, so they may be kept."""

    observation: NDArray[np.uint8]
    """What the seat to act sees."""
    mask: NDArray[np.bool_]
    """Which action numbers are legal."""
    seat: NDArray[np.uint8]
    """The seat to act, as its place in `BatchEnv.seats`."""
    rewards: NDArray[np.float32]
    """Where the step ended a game, each seat's reward; else 0."""
    ended: NDArray[np.bool_]
    """Whether the step ended a game. If so, `observation`, `mask` and `seat` are already the next game's."""


class Plan(NamedTuple):
    """What the native batch is told."""

    game: str
    options: list[tuple[str, str]]
    seating: Literal["every", "round", "drawn"]
    seat: str | None
    bot: tuple[str, int | None, float | None] | None
    threads: int


class Restart(NamedTuple):
    """A game to break off, and the next one's seed and position if they are not the usual ones."""

    game: int
    seed: int | None = None
    position: str | None = None


class Stepper:
    """`count` games. Against an opponent the caller has `seat`, or else the one that `seating` gives it."""

    def __init__(
        self,
        game: str,
        count: int,
        options: Mapping[str, Option],
        *,
        opponent: Opponent | None,
        seat: str | None,
        seating: Literal["round", "drawn"],
        threads: int | None,
    ) -> None:
        table = _native.Play(game, settings(options), None, 0)
        self.count, self.seats = count, table.seats()
        if not isinstance(seat, str | None):
            raise ValueError(f"seat is a name, such as {self.seats[0]!r}, not {seat!r}")
        self.observation_size, self.action_count = table.sizes()
        self._policy = opponent if callable(opponent) else None
        self._plan = Plan(
            game,
            table.options(),
            "every" if opponent is None else seating,
            seat,
            None if opponent is None or callable(opponent) else as_bot(opponent)._thinker(),
            0 if threads is None else whole("threads", threads, 1, 256),
        )
        # A wrong seat or baseline is refused here, not at the first reset.
        _native.Batch(self._plan._replace(threads=1), [], 0)
        self._batch: _native.Batch | None = None

    @property
    def is_started(self) -> bool:
        """Whether there are games yet."""
        return self._batch is not None

    @property
    def batch(self) -> _native.Batch:
        """The native games."""
        if self._batch is None:
            raise ValueError("call reset first")
        return self._batch

    def start(self, positions: Sequence[str | None], seed: int, restarts: Sequence[Restart] = ()) -> Step:
        """New games, which start from their `positions` every time."""
        return self._advance(_native.Batch(self._plan, positions, seed), None, None, restarts)

    def step(
        self, numbers: NDArray[np.int64] | None, only: NDArray[np.bool_] | None = None, restarts: Sequence[Restart] = ()
    ) -> Step:
        """Makes the `restarts`, then plays `numbers` in all games or `only` in some, and lets the opponent answer."""
        # An opponent may fail midway, or think until somebody presses Ctrl-C.
        batch = self.batch.copy() if restarts or self._plan.seating != "every" else self.batch
        return self._advance(batch, numbers, only, restarts)

    def game(self, index: int, *, last: bool = False) -> Game:
        """A copy of the game at `index`, or of the one before it."""
        play = self.batch.game(self._place(index), last)
        if play is None:
            raise self._none_has_ended(index)
        return Game._wrap(play, play.seed)

    def final_observation(self, index: int) -> NDArray[np.uint8]:
        """The end of the last game at `index`, as the caller saw it."""
        observation = self.batch.final_observation(self._place(index))
        if observation is None:
            raise self._none_has_ended(index)
        return observation

    def _advance(
        self,
        batch: _native.Batch,
        numbers: NDArray[np.int64] | None,
        only: NDArray[np.bool_] | None,
        restarts: Sequence[Restart],
    ) -> Step:
        for restart in restarts:
            batch.restart(*restart)
        step = self._arrays()
        batch.step(numbers, only, step)
        while self._policy is not None and (waiting := batch.waiting()).any():
            # Indexing by a mask copies, so the policy cannot reach the rows that show the caller's cards.
            answers = np.zeros(self.count, np.int64)
            answers[waiting] = ask(self._policy, step.observation[waiting], step.mask[waiting])
            try:
                batch.step(answers, waiting, step)
            except ValueError as refusal:
                raise ValueError(f"the opponent's action in {refusal}") from None
        self._batch = batch
        return step

    def _arrays(self) -> Step:
        return Step(
            np.empty((self.count, self.observation_size), np.uint8),
            np.empty((self.count, self.action_count), np.bool_),
            np.empty(self.count, np.uint8),
            np.zeros((self.count, len(self.seats)), np.float32),
            np.zeros(self.count, np.bool_),
        )

    def _place(self, index: int) -> int:
        return whole("a game's index", index, 0, self.count - 1)

    @staticmethod
    def _none_has_ended(index: int) -> ValueError:
        return ValueError(f"game {index} of the batch has not ended since the last reset")

    def __copy__(self) -> Stepper:
        twin = Stepper.__new__(Stepper)
        vars(twin).update(vars(self), _batch=self._batch and self._batch.copy())
        return twin

    def __getstate__(self) -> dict[str, Any]:
        return {**vars(self), "_batch": self._batch and self._batch.save()}

    def __setstate__(self, state: dict[str, Any]) -> None:
        vars(self).update(state)
        if state["_batch"] is not None:
            self._advance(_native.Batch.load(self._plan, state["_batch"]), None, None, ())
