"""Checks on arguments, so that bad input is a ValueError before it reaches native code."""

import operator
import secrets
from collections.abc import Iterable, Mapping
from typing import SupportsIndex, TypeAlias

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


def settings(options: Mapping[str, Option]) -> list[tuple[str, str]]:
    """Keyword options as the rules spell them: `target_lock=False` is `target-lock=off`."""
    return [(key.replace("_", "-"), _spell(value)) for key, value in options.items()]


def _spell(value: Option) -> str:
    if isinstance(value, bool):
        return "on" if value else "off"
    if isinstance(value, Iterable) and not isinstance(value, str):
        return ",".join(map(str, value))
    return str(value)
