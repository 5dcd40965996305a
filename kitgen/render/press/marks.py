"""Draw cut marks, rulers and captions over the faces, with ReportLab, so that their positions are exact."""

import io
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import product

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont
from reportlab.pdfgen.canvas import Canvas

from kitgen.base.geometry.rectangles import Point
from kitgen.base.geometry.shapes import RECTANGLE, Loops, Shape
from kitgen.base.geometry.sizes import POINTS_PER_MM, Size
from kitgen.base.words import Words
from kitgen.render.fonts.bundled import font_file
from kitgen.render.fonts.letter_widths import widths_in
from kitgen.render.press.slots import MARGIN, Slot

FONT = "FiraSans"
HAIRLINE = 0.1
CROSS_ARM = 1.3
MARK_GAP, MARK_LENGTH = 1.0, 3.0
CAPTION_SIZE = 2.4
CAPTION_ROOM = 3.2

Line = tuple[float, float, float, float]


@cache
def _font() -> TTFont:
    font = TTFont(FONT, font_file("Fira Sans"))
    pdfmetrics.registerFont(font)
    return font


@cache
def can_write(letter: str) -> bool:
    """Whether the pen's font has this letter."""
    return letter in widths_in(font_file("Fira Sans")).units


class Pen:
    """A ReportLab document in millimetres from the top left, as the rest of the press measures."""

    def __init__(self, words: Words) -> None:
        self.say = words.say
        self._file = io.BytesIO()
        # Not compressed here: pikepdf does that faster.
        self.canvas = Canvas(self._file, invariant=1, pageCompression=0, initialFontName=_font().fontName)  # type: ignore[arg-type]
        self.page = Size(0, 0)

    def start_page(self, page: Size) -> None:
        """End the current page, if there is one, and begin one of this size."""
        if self.page.width:
            self.canvas.showPage()
        self.page = page
        self.canvas.setPageSize((page.width * POINTS_PER_MM, page.height * POINTS_PER_MM))
        self.canvas.transform(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, page.height * POINTS_PER_MM)

    def finish(self) -> bytes:
        """End the last page, and return the PDF."""
        self.canvas.showPage()
        self.canvas.save()
        return self._file.getvalue()

    def lines(
        self, lines: Iterable[Line], width: float = HAIRLINE, grey: float = 0, dash: Sequence[float] = ()
    ) -> None:
        """Draw straight lines. The width, grey and dash stay set for whatever is outlined next."""
        self.canvas.setLineWidth(width)
        self.canvas.setStrokeGray(grey)
        self.canvas.setDash(list(dash))
        # ReportLab's own `lines` spends a tenth of a second on the cut marks of a large deck.
        path = "".join("{:.4f} {:.4f} m {:.4f} {:.4f} l\n".format(*line) for line in lines)
        self.canvas.addLiteral(f"{path}S" if path else "")

    def folds(self, lines: Iterable[Line]) -> None:
        """Draw lines to fold along, in dashes that show on dark and light alike."""
        lines = list(lines)
        self.lines(lines, 0.15, grey=1)
        self.lines(lines, 0.15, dash=(1.2, 1.2))

    def rectangle(self, x: float, y: float, size: Size) -> None:
        """Outline a rectangle, from its top left corner."""
        self.canvas.rect(x, y, size.width, size.height)

    def ellipse(self, x: float, y: float, size: Size) -> None:
        """Outline the ellipse that fills a rectangle, from that rectangle's top left corner."""
        self.canvas.ellipse(x, y, x + size.width, y + size.height)

    def polygon(self, corners: Sequence[Point]) -> None:
        """Outline a closed shape."""
        self.canvas.addLiteral(f"{closed_path(corners)}S")

    def loops(self, loops: Loops) -> None:
        """Outline a shape of any form."""
        self.canvas.addLiteral(f"{''.join(map(closed_path, loops))}S")

    def cuts(self, lines: Sequence[Line]) -> None:
        """Draw lines to cut along, which show on dark and light alike."""
        self.lines(lines, 3 * HAIRLINE, grey=1)
        self.lines(lines)

    def outline(self, slot: Slot, shape: Shape = RECTANGLE, weight: float = 1) -> None:
        """A line to cut along, which shows on dark and light alike."""
        for width, grey in ((3 * HAIRLINE, 1), (HAIRLINE, 0)):
            self.lines((), width * weight, grey)
            shape.trace(self, slot.x, slot.y, slot.size)

    def disc(self, x: float, y: float, radius: float) -> None:
        """Draw a white disc with a black edge."""
        self.lines((), 0.15)
        self.canvas.setFillGray(1)
        self.canvas.circle(x, y, radius, fill=1)

    def target(self, x: float, y: float, radius: float) -> None:
        """Draw a disc with a cross in it, to line tiles up by."""
        self.disc(x, y, radius)
        self.lines([(x - radius, y, x + radius, y), (x, y - radius, x, y + radius)], 0.15)

    def badge(self, x: float, y: float, text: str, radius: float) -> None:
        """Draw a disc with a short label in it."""
        self.disc(x, y, radius)
        self.text(x, y + radius * 0.32, text, radius * 0.9, align=0.5)

    def notch(self, x: float, y: float, radius: float) -> None:
        """A half disc to cut away, below a point on an edge."""
        self.lines((), 0.2)
        self.canvas.setFillGray(1)
        path = self.canvas.beginPath()
        path.arc(x - radius, y - radius, x + radius, y + radius, 0, 180)
        self.canvas.drawPath(path, fill=1)

    def text(
        self, x: float, y: float, text: str, size: float = CAPTION_SIZE, align: float = 0, grey: float = 0.15
    ) -> None:
        """Write a line of text on the baseline `y`, leaving out any letter that the font lacks.

        `align` is 0 to start at `x`, 0.5 to centre on it, and 1 to end there.
        """
        self.canvas.saveState()
        self.canvas.transform(1, 0, 0, -1, x - align * text_width(text, size), y)
        self.canvas.setFont(FONT, size)
        self.canvas.setFillGray(grey)
        self.canvas.drawString(0, 0, "".join(filter(can_write, text)))
        self.canvas.restoreState()


def closed_path(corners: Sequence[Point]) -> str:
    """A polygon as PDF operators."""
    return "".join(f"{x:.4f} {y:.4f} {'l' if index else 'm'} " for index, (x, y) in enumerate(corners)) + "h "


def text_width(text: str, size: float = CAPTION_SIZE) -> float:
    """How wide the pen would write this text. The width and `size` are both in millimetres."""
    return widths_in(font_file("Fira Sans")).of_text(text, size)


def cut_marks(pen: Pen, slots: Sequence[Slot], bleed: float, *, has_crosses: bool = True, past: float = 0) -> None:
    """Draw cut marks round the block, and a cross at each corner, which is left when the margin has been cut off.

    The marks go on `past` a background that runs out that far, and show on it whatever its colour.
    """
    left, top = min(slot.x for slot in slots) - bleed, min(slot.y for slot in slots) - bleed
    right, bottom = max(slot.right for slot in slots) + bleed, max(slot.bottom for slot in slots) + bleed
    corners = _distinct_corners(slots)
    near, far = MARK_GAP, max(MARK_GAP + MARK_LENGTH, past + 1.8)
    marks: list[Line] = []
    for x in sorted({x for x, _ in corners}):
        marks += [(x, top - near, x, top - far), (x, bottom + near, x, bottom + far)]
    for y in sorted({y for _, y in corners}):
        marks += [(left - near, y, left - far, y), (right + near, y, right + far, y)]
    pen.lines(marks if past else (), 0.5, grey=1)
    pen.lines(marks, 0.15)
    crosses: list[Line] = []
    for x, y in corners if has_crosses else ():
        crosses += [(x - CROSS_ARM, y, x + CROSS_ARM, y), (x, y - CROSS_ARM, x, y + CROSS_ARM)]
    pen.cuts(crosses)


def _distinct_corners(slots: Sequence[Slot]) -> list[tuple[float, float]]:
    corners = set()
    for slot in slots:
        for x, y in product((slot.x, slot.right), (slot.y, slot.bottom)):
            corners.add((round(x, 3), round(y, 3)))
    return sorted(corners)


def caption(pen: Pen, block: Slot, title: str, advice: str, *, ruler: bool = True, margin: float = MARGIN) -> None:
    """A line of text and a ruler in the wider margin, clear of the cut marks, if a printer can reach there."""
    right, bottom = block.right, block.bottom
    page = pen.page
    below, beside = page.height - bottom - margin, page.width - right - margin
    room = max(below, beside)
    if room < CAPTION_ROOM:
        return
    pen.canvas.saveState()
    if below >= beside:
        pen.canvas.translate(0, bottom)
        length = page.width
    else:
        pen.canvas.transform(0, -1, 1, 0, right, page.height)
        length = page.height
    baseline = min(room - 0.6, MARK_GAP + MARK_LENGTH + 3.4)
    start, end = margin + 8, length - margin - 8
    if ruler and end - start > 110:
        end = _ruler(pen, end, baseline) - 4
    words = caption_text(title, advice, width=end - start)
    pen.canvas.setFillGray(1)
    pen.canvas.rect(start, baseline - CAPTION_SIZE * 0.85, text_width(words), CAPTION_SIZE * 1.1, stroke=0, fill=1)
    pen.text(start, baseline, words)
    pen.canvas.restoreState()


def caption_text(title: str, advice: str, width: float) -> str:
    """The title and the advice on one line. The title is cut short, or left out, to fit the width."""
    while title and text_width(f"{title} · {advice}") > width:
        title = title[:-2].rstrip() + "…" if len(title) > 2 else ""
    return f"{title} · {advice}" if title else advice


def _ruler(pen: Pen, end: float, baseline: float) -> float:
    """Draw a ruler of five centimetres that ends at `end`. Returns where its label starts."""
    start = end - 50
    ticks = [(start + mm, baseline, start + mm, baseline - (2 if mm % 10 == 0 else 1)) for mm in range(0, 51, 5)]
    pen.lines([(start, baseline, end, baseline), *ticks], 0.15)
    label = pen.say("marks.ruler")
    pen.text(start - 1.5, baseline, label, align=1)
    return start - 1.5 - text_width(label)
