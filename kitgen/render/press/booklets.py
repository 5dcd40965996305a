"""Pages onto sheets that are nested and folded once."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from kitgen.base.geometry.sizes import Size
from kitgen.base.words import Words
from kitgen.render.layout.faces import Drawn
from kitgen.render.press import marks
from kitgen.render.press.pdf_builder import PdfBuilder, Placed
from kitgen.render.press.slots import MARGIN, Flip, Offset, Slot, behind, centred

# The indexes of the pages on the left and on the right of one side of a sheet.
Spread = tuple[int, int]


def folding_order(pages: int) -> list[tuple[Spread, Spread]]:
    """The outside and the inside of each sheet, the outermost first. The pages are a multiple of four."""
    last = pages - 1
    return [((last - first, first), (first + 1, last - first - 1)) for first in range(0, pages // 2, 2)]


def in_signatures(pages: int, most: int) -> list[tuple[Spread, Spread]]:
    """As `folding_order`, but in bundles of at most so many pages, each of which is folded by itself."""
    return [
        ((first + outside[0], first + outside[1]), (first + inside[0], first + inside[1]))
        for first in range(0, pages, most)
        for outside, inside in folding_order(min(most, pages - first))
    ]


@dataclass(frozen=True)
class Booklet:
    """Pages of one size, each the first of its `Drawn` or else blank, and the sideways paper to print them on."""

    pages: Sequence[Drawn | None]
    size: Size
    paper: Size
    title: str
    words: Words
    flip: Flip = "long"
    offset: Offset = (0, 0)
    # The most pages that are folded together. With none, they all are.
    signature: int = 0

    def pdf(self, *sides: Literal["front", "back"]) -> bytes:
        """A PDF with these sides of each sheet."""
        builder = PdfBuilder(self.title, self.words)
        spread = centred(Size(2 * self.size.width, self.size.height), self.paper)
        left, right = Slot(spread.x, spread.y, self.size), Slot(spread.centre[0], spread.y, self.size)
        behind_them = [behind(slot, self.paper, self.flip).moved(*self.offset) for slot in (right, left)]
        for outside, inside in in_signatures(len(self.pages), self.signature or len(self.pages)):
            for side in sides:
                builder.start_page(self.paper)
                pages, slots = (outside, [left, right]) if side == "front" else (inside, behind_them)
                for page, slot in zip(pages, slots, strict=True):
                    if drawn := self.pages[page]:
                        builder.place(Placed(drawn, slot))
                if side == "front" and max(spread.x, spread.y) > MARGIN:
                    marks.cut_marks(builder.pen, [spread], bleed=0, has_crosses=False)
        return builder.finish(self.flip if len(sides) > 1 else None)
