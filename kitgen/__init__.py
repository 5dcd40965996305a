"""Print-ready tabletop game kits from YAML."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.api import Result, Written, build, chart
    from kitgen.reading.problems import InputError, Problem

__all__ = ["InputError", "Problem", "Result", "Written", "build", "chart"]


def __getattr__(name: str) -> object:
    # Imported on first use, so that `kitgen --help` and each layout process start quickly.
    if name not in __all__:
        raise AttributeError(f"module 'kitgen' has no attribute {name!r}")
    return getattr(
        import_module("kitgen.reading.problems" if name in ("InputError", "Problem") else "kitgen.api"), name
    )
