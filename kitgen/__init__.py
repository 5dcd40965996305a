"""Print-ready tabletop game kits from YAML, and illustrated write-ups from campaign logs."""

from importlib import import_module
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from kitgen.api.builds import build
    from kitgen.api.charts import chart
    from kitgen.api.checks import check
    from kitgen.api.exports import export
    from kitgen.api.playtests import playtest
    from kitgen.api.replays import replay
    from kitgen.api.results import Result, Written
    from kitgen.api.write_ups import write_up
    from kitgen.reading.problems import InputError, Problem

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
    "InputError": "reading.problems",
    "Problem": "reading.problems",
    "Result": "api.results",
    "Written": "api.results",
    "build": "api.builds",
    "export": "api.exports",
    "chart": "api.charts",
    "check": "api.checks",
    "playtest": "api.playtests",
    "replay": "api.replays",
    "write_up": "api.write_ups",
}


def __getattr__(name: str) -> object:
    # Imported on first use, so that each command and each layout process loads only what it needs.
    if name not in _HOMES:
        raise AttributeError(f"module 'kitgen' has no attribute {name!r}")
    return getattr(import_module(f"kitgen.{_HOMES[name]}"), name)
