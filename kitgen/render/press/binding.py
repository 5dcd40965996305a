"""Documents joined into one PDF, with page numbers and bookmarks."""

from collections.abc import Sequence
from dataclasses import dataclass
from textwrap import shorten

from kitgen.base.geometry.sizes import Size
from kitgen.base.words import Words
from kitgen.render.layout.faces import Drawn
from kitgen.render.press import marks
from kitgen.render.press.pdf_builder import ANY_SIDES, Bookmark, PdfBuilder, Placed
from kitgen.render.press.slots import MARGIN, Slot

FOLIO_SIZE = 3.2
# A page with an element of this id, such as a cover, counts but shows no number.
UNNUMBERED = "cover"


@dataclass(frozen=True)
class Section:
    """One document to bind. Its pages are numbered, and have a footer, only if there is a `running_title`."""

    drawn: Drawn
    running_title: str | None = None


def bind(sections: Sequence[Section], page: Size, title: str, words: Words, notice: str = "") -> bytes:
    """Join sections into one PDF. A `notice` is stamped at the top of every page."""
    builder = PdfBuilder(title, words)
    bookmarks = []
    pages = numbered_pages = 0
    for section in sections:
        bookmarks += [Bookmark(level, label, pages + at) for level, label, at in section.drawn.bookmarks]
        for index in range(len(section.drawn.pages)):
            builder.start_page(page)
            builder.place(Placed(section.drawn, Slot(0, 0, page), index))
            pages += 1
            if section.running_title is not None:
                numbered_pages += 1
                if (UNNUMBERED, index) not in section.drawn.anchors:
                    _foot(builder.pen, section.running_title, numbered_pages)
            if notice:
                _stamp(builder.pen, notice)
    front_pages = pages - numbered_pages if numbered_pages else 0
    return builder.finish(ANY_SIDES, bookmarks=bookmarks, front_pages=front_pages)


def _foot(pen: marks.Pen, running_title: str, number: int) -> None:
    foot = f"{shorten(running_title, 60, placeholder='…')}  ·  {number}"
    pen.text(pen.page.width / 2, pen.page.height - MARGIN - 5, foot, FOLIO_SIZE, align=0.5)


def _stamp(pen: marks.Pen, notice: str) -> None:
    width = marks.text_width(notice, FOLIO_SIZE) + 6
    pen.canvas.setFillGray(0)
    pen.canvas.rect((pen.page.width - width) / 2, MARGIN - 3, width, 5, stroke=0, fill=1)
    pen.text(pen.page.width / 2, MARGIN + 0.7, notice, FOLIO_SIZE, align=0.5, grey=1)
