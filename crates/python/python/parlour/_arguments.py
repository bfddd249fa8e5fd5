"""Checks on arguments, so that bad input is a ValueError before it reaches native code."""

import operator
import secrets
from collections.abc import Iterable, Mapping
from typing import SupportsIndex, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, NDArray

Option: TypeAlias = str | int | bool | Iterable[str]


def whole(name: str, value: SupportsIndex, least: int, most: int = 2**63 - 1) -> int:
    """`value` as an int, if it lies within the bounds."""
    try:
        number = operator.index(value)
    except TypeError:
        raise ValueError(f"{name} must be a whole number, not {value!r}") from None
    if not least <= number <= most:
        raise ValueError(f"{name} must be from {least} to {most}, not {number}")
    return number


def seed_or_fresh(seed: SupportsIndex | None) -> int:
    """The seed that was given, or one from the operating system."""
    return secrets.randbits(64) if seed is None else whole("seed", seed, 0, 2**64 - 1)


def action_numbers(name: str, actions: ArrayLike, count: int) -> NDArray[np.int64]:
    """`actions` as one row of whole numbers. Its length, which should be `count`, is not checked."""
    numbers = np.asarray(actions)
    if numbers.ndim != 1 or numbers.dtype.kind not in "iu":
        raise ValueError(f"{name} must be {count} whole numbers, not {numbers.dtype} of shape {numbers.shape}")
    return np.ascontiguousarray(numbers, dtype=np.int64)


def position_list(positions: Iterable[str | None], count: int) -> list[str | None]:
    """`positions` as a list, if it has a position or `None` for each of `count` games."""
    if isinstance(positions, str) or not isinstance(positions, Iterable):
        raise ValueError(f"positions must be a list with one for each game, not {type(positions).__name__}")
    texts = list(positions)
    if len(texts) != count:
        raise ValueError(f"{len(texts)} positions were given for {count} games")
    for index, text in enumerate(texts):
        if not isinstance(text, str | None):
            raise ValueError(f"position {index} must be text, as a game's position is, not {type(text).__name__}")
    return texts


def settings(options: Mapping[str, Option]) -> list[tuple[str, str]]:
    """Keyword options as the rules spell them: `target_lock=False` is `target-lock=off`."""
    return [(key.replace("_", "-"), _spell(value)) for key, value in options.items()]


def _spell(value: Option) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)
