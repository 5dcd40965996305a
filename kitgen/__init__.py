"""Print-ready tabletop game kits from YAML, and illustrated write-ups from campaign logs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.api.charts import chart
    from kitgen.api.checks import check
    from kitgen.api.kits import build, export, playtest
    from kitgen.api.logs import replay, write_up
    from kitgen.base.problems import InputError, Problem
    from kitgen.base.results import Result, Written

__all__ = [
    "InputError",
    "Problem",
    "Result",
    "Written",
    "build",
    "chart",
    "check",
    "export",
    "playtest",
    "replay",
    "write_up",
]

_HOMES = {
    "InputError": "base.problems",
    "Problem": "base.problems",
    "Result": "base.results",
    "Written": "base.results",
    "build": "api.kits",
    "export": "api.kits",
    "chart": "api.charts",
    "check": "api.checks",
    "playtest": "api.kits",
    "replay": "api.logs",
    "write_up": "api.logs",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that each command and each layout process loads only what it needs.
    if name not in _HOMES:
        raise AttributeError(f"module 'kitgen' has no attribute {name!r}")
    return getattr(import_module(f"kitgen.{_HOMES[name]}"), name)
