"""Which part of a kit a build is asked for."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Selection:
    """Which components and cards to print, and whether to record them as printed."""

    only: Sequence[str] = ()
    cards: Sequence[str] = ()
    changed: bool = False
    printed: bool = False
    # Where an earlier release may have left the record, if that is not this build's output folder.
    usual_output: Path | None = None

    def __post_init__(self) -> None:
        if self.cards and (self.changed or self.printed):
            raise ValueError("picked cards are spares, so they cannot be combined with what has changed or is printed")

    @property
    def is_everything(self) -> bool:
        """Whether this is a plain build of the whole kit."""
        return not (self.only or self.is_reprint or self.printed)

    @property
    def is_reprint(self) -> bool:
        """Whether only some cards are wanted: those picked, or those that have changed."""
        return self.changed or bool(self.cards)
