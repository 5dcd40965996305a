"""What a run hands back."""

import os
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitgen.base.problems import Problem

PathLike = str | os.PathLike[str]
# Called with how many things are done, and how many there are.
Progress = Callable[[int, int], None]


@dataclass(frozen=True)
class Written:
    """One file that a run wrote, and how to print it."""

    path: Path
    pages: int = 0
    contents: str = ""
    advice: str = ""


@dataclass(frozen=True)
class Result:
    """`data` is what the command prints as JSON, where it does. `notes` are lines for the user to read."""

    files: tuple[Written, ...] = ()
    warnings: tuple[Problem, ...] = ()
    data: Any = None
    notes: tuple[str, ...] = ()
