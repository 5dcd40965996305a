"""How a kit is to be printed."""

from dataclasses import dataclass

from kitgen.kit.sizes import Paper
from kitgen.press.slots import Flip

MOST_BLEED = 10


@dataclass(frozen=True)
class Options:
    paper: Paper
    flip: Flip = "long"
    bleed: float = 0

    def __post_init__(self) -> None:
        if self.flip not in ("long", "short"):
            raise ValueError(f'flip must be "long" or "short", not {self.flip!r}')
        if not 0 <= self.bleed <= MOST_BLEED:
            raise ValueError(f"bleed must be from 0 to {MOST_BLEED} mm, not {self.bleed}")
