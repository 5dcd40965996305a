"""What goes into layout and what comes out. Plain values, so that they can cross to other processes."""

from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from kitgen.kit.sizes import Size
from kitgen.reading.problems import Place

Point = tuple[float, float]
Quad = tuple[Point, Point, Point, Point]


@dataclass(frozen=True)
class Stylesheet:
    path: Path
    text: str

    @property
    def place(self) -> Place:
        return Place(self.path)


@dataclass(frozen=True)
class Frame:
    """What the faces of one component share. A flowing frame runs over as many pages as it needs."""

    size: Size
    styles: tuple[Stylesheet, ...]
    folders: tuple[Path, ...]
    readable: tuple[Path, ...]
    bleed: float = 0
    flowing: bool = False


@dataclass(frozen=True)
class Face:
    html: str
    frame: Frame


@dataclass(frozen=True)
class Fault:
    """Something that would spoil the print. One that is `shared` is not the face's own, and is reported once."""

    severity: Literal["error", "warning"]
    message: str
    page: int = 0
    outline: Quad | None = None
    shared: bool = False
    place: Place | None = None


@dataclass(frozen=True)
class Batch:
    """Faces drawn into one PDF, so that they share its fonts. `pages` and `faults` have an entry for each."""

    pdf: bytes
    pages: tuple[range, ...]
    faults: tuple[tuple[Fault, ...], ...]


@dataclass(frozen=True)
class Drawn:
    pdf: bytes
    pages: range
    faults: tuple[Fault, ...]
