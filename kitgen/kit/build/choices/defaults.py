"""Defaults that can be told from the same value when a user gives it, so that a kit's own choice can come first."""

from typing import Any


class Default:
    """Marks a value that nobody has chosen."""


class _Word(Default, str):
    __slots__ = ()


class _Number(Default, int):
    pass


def default(value: str | int) -> Any:
    """The value, marked as a `Default`. It is otherwise the same."""
    return _Word(value) if isinstance(value, str) else _Number(value)
