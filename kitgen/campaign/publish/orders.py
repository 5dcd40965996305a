"""What is asked of a write-up, and what came of it."""

from dataclasses import dataclass
from pathlib import Path

from kitgen.base.geometry.sizes import Paper
from kitgen.base.results import PathLike, Result


@dataclass(frozen=True)
class Order:
    """What `kitgen log` was asked to write, and where."""

    formats: tuple[str, ...]
    output: PathLike
    paper: Paper
    mechanics: bool
    strict: bool
    booklet: bool = False


@dataclass(frozen=True)
class Done:
    """A finished write-up. It `is_settled` if the same order would now be answered in the same words."""

    result: Result
    folder: Path
    is_settled: bool
