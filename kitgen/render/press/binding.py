"""Documents joined into one PDF, with page numbers and bookmarks."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from hashlib import sha256
from textwrap import shorten

from kitgen.base.cache import store
from kitgen.base.geometry.sizes import Size
from kitgen.base.words import Words
from kitgen.render.layout.faces import Drawn
from kitgen.render.press import marks
from kitgen.render.press.pdf_builder import ANY_SIDES, Bookmark, PdfBuilder, Placed
from kitgen.render.press.slots import MARGIN, Slot

FOLIO_SIZE = 3.2
# A page with an element of this id, such as a cover, counts but shows no number.
UNNUMBERED = "cover"
# A section with the first of these ids may share a page. A page with an id that starts with the second is never moved.
RUNS_ON, WHOLE_PAGES = "runs-on", "map"
# In millimetres: the space between two sections on one page.
BETWEEN = 16


@dataclass(frozen=True)
class Section:
    """One document to bind. Its pages are numbered, and have a footer, only if there is a `running_title`."""

    drawn: Drawn
    running_title: str | None = None


@dataclass(frozen=True)
class Start:
    """The page that a section starts on, counted from 0, and how far down it is moved there, in millimetres."""

    page: int
    drop: float = 0


def starts_of(sections: Sequence[Drawn]) -> list[Start]:
    """Where each section starts. One page that `RUNS_ON` shares the page before, if there is room for it."""
    starts, pages, room = list[Start](), 0, (0.0, 0.0)
    for drawn in sections:
        top, end, foot = drawn.extent
        drop = room[0] + BETWEEN - top
        if len(drawn.pages) == 1 and (RUNS_ON, 0) in drawn.anchors and end + drop <= room[1]:
            starts.append(Start(pages - 1, drop))
        else:
            starts.append(Start(pages))
            pages += len(drawn.pages)
        room = end + starts[-1].drop, foot
    return starts


def bind(
    sections: Sequence[Section], page: Size, title: str, words: Words, notice: str = "", gutter: float = 0
) -> bytes:
    """Join sections into one PDF. A `notice` is stamped at the top of every page.

    Each page but a cover or a map is moved by the `gutter`, away from the spine.
    """
    builder, bookmarks = PdfBuilder(title, words), list[Bookmark]()
    front = [section for section in sections if section.running_title is None]
    starts = starts_of([section.drawn for section in sections[len(front) :]])
    front_pages = sum(len(section.drawn.pages) for section in front)
    starts = [
        *starts_of([section.drawn for section in front]),
        *(Start(one.page + front_pages, one.drop) for one in starts),
    ]
    for section, start in zip(sections, starts, strict=True):
        drawn = section.drawn
        bookmarks += [Bookmark(level, label, start.page + at) for level, label, at in drawn.bookmarks]
        for index in range(len(drawn.pages)):
            number, is_a_cover = start.page + index, (UNNUMBERED, index) in drawn.anchors
            fills_its_page = is_a_cover or any(
                page == index and name.startswith(WHOLE_PAGES) for name, page in drawn.anchors
            )
            aside = 0 if fills_its_page else -gutter if number % 2 else gutter
            if start.drop:
                shown = Slot(
                    0, drawn.extent[0] + start.drop, Size(page.width, drawn.extent[1] - drawn.extent[0] + BETWEEN)
                )
                builder.place(Placed(drawn, Slot(aside, start.drop, page), window=shown))
                continue
            builder.start_page(page)
            builder.place(Placed(drawn, Slot(aside, 0, page), index))
            if section.running_title is not None and not is_a_cover:
                _foot(builder.pen, section.running_title, number - front_pages + 1)
            if notice:
                _stamp(builder.pen, notice)
    return builder.finish(ANY_SIDES, bookmarks=bookmarks, front_pages=front_pages if sections[len(front) :] else 0)


def bind_once(sections: Sequence[Section], page: Size, title: str, words: Words, notice: str = "") -> bytes:
    """As `bind`, but the PDF is kept in the cache."""
    key = store.key_for("bound", *map(_identity, sections), repr((page, str(title), notice)), words.digest)
    pdf: bytes | None = store.load(key)
    if pdf is None:
        store.save(key, pdf := bind(sections, page, title, words, notice))
    return pdf


def _identity(section: Section) -> str:
    """All of a section but its faults and the files that it was made from, which binding does not look at."""
    drawn = replace(section.drawn, pdf=sha256(section.drawn.pdf).digest(), faults=(), files=frozenset())
    return repr(replace(section, drawn=drawn))


def _foot(pen: marks.Pen, running_title: str, number: int) -> None:
    foot = f"{shorten(running_title, 60, placeholder='…')}  ·  {number}"
    pen.text(pen.page.width / 2, pen.page.height - MARGIN - 5, foot, FOLIO_SIZE, align=0.5)


def _stamp(pen: marks.Pen, notice: str) -> None:
    width = marks.text_width(notice, FOLIO_SIZE) + 6
    pen.canvas.setFillGray(0)
    pen.canvas.rect((pen.page.width - width) / 2, MARGIN - 3, width, 5, stroke=0, fill=1)
    pen.text(pen.page.width / 2, MARGIN + 0.7, notice, FOLIO_SIZE, align=0.5, grey=1)
