"""A component is planned first and finished later, so that the faces of a whole run are laid out together."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from kitgen.base.geometry.shapes import RECTANGLE, Shape
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import Place
from kitgen.kit.model.lists.rows import Row
from kitgen.kit.model.printed_look import DeckLook
from kitgen.render.art.subjects import Choice
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.press.slots import Flip

if TYPE_CHECKING:
    from kitgen.kit.build.components.piece_sheets import Lot
    from kitgen.render.press.cutting import CutFiles

# What the PDF that has a whole kit is called.
ONE_FILE = "print-and-play"


@dataclass(frozen=True)
class Subject:
    """What a face shows, for messages: `card "Pilot"`, and the line that it comes from."""

    label: str
    place: Place
    # Which side of a box it is.
    panel: str = ""
    row: Row | None = field(default=None, compare=False)


@dataclass(frozen=True)
class Printout:
    """One PDF, and how to print it. One that is `optional` stands in for another."""

    name: str
    component: str
    title: str
    pdf: bytes
    pages: int
    contents: str
    paper: str
    stock: str
    flip: Flip | None = None
    copies: int = 1
    optional: bool = False
    is_second_pass: bool = False
    cut_files: "Sequence[CutFiles]" = ()
    # Whether it is for reading, so that its pages may be printed back to back.
    is_to_read: bool = False
    is_on_plain_paper: bool = False

    @property
    def sheets(self) -> int:
        """How many sheets of paper it uses up. A second pass is printed on the sheets of the first."""
        if self.is_second_pass:
            return 0
        sides = 2 if self.flip else 1
        return self.copies * math.ceil(self.pages / sides)

    @property
    def advice(self) -> str:
        """How to print it, in a line for the user."""
        sides = f"two-sided, flip on the {self.flip} edge" if self.flip else "one-sided"
        return f"{self.paper} {self.stock}, {sides}" + (f", {self.copies} copies" if self.copies > 1 else "")


@dataclass(frozen=True)
class Cut:
    """One row of cards or tokens, as it will be cut out."""

    row: Row
    count: int
    size: Size
    shape: Shape
    front: Face
    back: Face | None


@dataclass(frozen=True)
class Item:
    """One thing on the table, drawn but on no sheet: what an export is made from. A card or token has its `row`."""

    kind: str
    name: str
    size: Size
    front: Drawn
    back: Drawn | None = None
    count: int = 1
    shape: Shape = RECTANGLE
    row: Row | None = None


@dataclass(frozen=True)
class Plan:
    """A component's faces, and what to make of them once they are drawn.

    `finish` makes its PDFs, and `items` what an export needs. `lot` gives some of the `cuts`, ready to go on
    sheets.
    """

    name: str
    faces: Mapping[Face, Subject]
    finish: Callable[[Mapping[Face, Drawn]], Sequence[Printout]]
    items: Callable[[Mapping[Face, Drawn]], Sequence[Item]] = lambda _: ()
    cuts: Sequence[Cut] = ()
    lot: "Callable[[Sequence[Cut], Mapping[Face, Drawn]], Lot] | None" = None
    # The pictures that were chosen for its cards, and that the kit has not recorded yet, by name.
    fresh_pictures: Mapping[str, Choice] = field(default_factory=dict)
    look: Callable[[], DeckLook] | None = None
