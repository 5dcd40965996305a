"""Whether each letter can be seen on the finished page, judged by drawing it with its text and without."""

import ctypes
import math
import unicodedata
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache
from typing import Any

import pypdfium2
from PIL import Image, ImageChops
from pypdfium2 import raw

from kitgen.base.geometry.rectangles import Rect, bounds
from kitgen.base.problems import quoted
from kitgen.render.layout.checks.text_placement import SMALLEST_LEGIBLE, WATERMARK, Trim, is_ornament
from kitgen.render.layout.checks.text_to_check import TextToCheck, contrast
from kitgen.render.layout.engine.boxes import POINTS_PER_PIXEL, Run
from kitgen.render.layout.faces import SLACK, Fault, Frame

DPI, MOST_PIXELS = 200, 5_000_000
# Pixels that are drawn beyond the outermost letters.
SPARE = 4
# Contrast ratios, as the web's guidelines measure them. Under the first, a letter is not there at all.
UNSEEN, FAINT, BUSY = 1.09, 1.6, 2.5
# Ink spreads, so small dark type on a dark ground needs more. Dark is this contrast with black, and small is in pixels.
FAINT_IN_THE_DARK, DARK, SMALL = 2.3, 3, 19
# From this size in CSS pixels, faint type is taken for a decoration.
LARGE = 40
# How much of a letter's width and height must show.
LEAST_SHOWING = 0.6

_LINEAR = [
    round(255 * (level / 3294 if level < 11 else ((level / 255 + 0.055) / 1.055) ** 2.4)) for level in range(256)
]
_STEPS = 255 / math.log(21)
_LOGARITHM = [round(_STEPS * math.log(level / 255 / 0.05 + 1)) for level in range(256)]


@dataclass(eq=False)
class _Letter:
    """One letter in the PDF. `edges` are in CSS pixels. `run` is None for a letter in a drawing."""

    text: str
    edges: Rect
    index: int
    run: Run | None
    trouble: str = ""


@dataclass(frozen=True)
class _Window:
    """The part of a page that is drawn. `pixels` are its edges in a picture of the whole page at that `scale`."""

    page: Any
    scale: float
    pixels: Rect

    @classmethod
    def around(cls, letters: Sequence[_Letter], page: Any) -> "_Window":
        scale = min(DPI / 72, math.sqrt(MOST_PIXELS / math.prod(page.get_size())))
        width, height = (math.ceil(side * scale) for side in page.get_size())
        edges = bounds([corner for letter in letters for corner in letter.edges.quad()])
        left, top, right, bottom = (round(edge * scale * POINTS_PER_PIXEL) for edge in edges)
        left, top = max(0, min(left - SPARE, width - 1)), max(0, min(top - SPARE, height - 1))
        right, bottom = min(width, max(right + SPARE, 1)), min(height, max(bottom + SPARE, 1))
        return cls(page, scale, Rect(left, top, right, bottom))

    def edges_of(self, letter: _Letter) -> Rect:
        """A letter's edges, in the window's own pixels."""
        left, top, right, bottom = (edge * self.scale * POINTS_PER_PIXEL for edge in letter.edges)
        return Rect(left, top, right, bottom).moved(-self.pixels.left, -self.pixels.top)

    def lightness(self) -> Image.Image:
        left, top, right, bottom = self.pixels
        whole = (math.ceil(side * self.scale) for side in self.page.get_size())
        bitmap = pypdfium2.PdfBitmap.new_native(right - left, bottom - top, raw.FPDFBitmap_BGR, rev_byteorder=True)
        bitmap.fill_rect((255, 255, 255, 255), 0, 0, bitmap.width, bitmap.height)
        raw.FPDF_RenderPageBitmap(bitmap, self.page, -left, -top, *whole, 0, raw.FPDF_REVERSE_BYTE_ORDER)
        return lightness_of(bitmap.to_pil())

    def lightness_without(self, objects: Sequence[Any]) -> Image.Image:
        modes = [raw.FPDFTextObj_GetTextRenderMode(text_object) for text_object in objects]
        for text_object in objects:
            raw.FPDFTextObj_SetTextRenderMode(text_object, raw.FPDF_TEXTRENDERMODE_INVISIBLE)
        picture = self.lightness()
        for text_object, mode in zip(objects, modes, strict=True):
            raw.FPDFTextObj_SetTextRenderMode(text_object, mode)
        return picture


def lightness_of(picture: Image.Image) -> Image.Image:
    """The logarithm of each pixel's luminance, so that a difference is a contrast ratio."""
    return picture.point(_LINEAR * 3).convert("L", (0.2126, 0.7152, 0.0722, 0)).point(_LOGARITHM)


def stands_out(change: Image.Image, ratio: float) -> Image.Image:
    """White wherever a difference of lightness is more than this contrast ratio."""
    return change.point(_steps_above(ratio))


@cache
def _steps_above(ratio: float) -> list[int]:
    return [255 * (step > _STEPS * math.log(ratio)) for step in range(256)]


def visibility_faults(document: Any, index: int, to_check: TextToCheck, frame: Frame, number: int) -> Iterator[Fault]:
    """What cannot be read on one page of a PDF. That is page `number` of its face."""
    page = document[index]
    text = page.get_textpage()
    letters = list(_letters(text, page.get_height(), to_check))
    if letters:
        _find_troubles(letters, text, _Window.around(letters, page))
    yield from _faults(letters, to_check, number)
    yield from _faults_in_drawings([letter for letter in letters if letter.run is None], text, frame, number)
    page.close()


def _letters(text: Any, page_height: float, to_check: TextToCheck) -> Iterator[_Letter]:
    runs = [(run, run.bounds.grown(0.35 * run.size)) for run in to_check.every_run]
    wanted_runs = {id(run) for run in to_check.runs}
    for index in range(text.count_chars()):
        letter = chr(raw.FPDFText_GetUnicode(text, index))
        if not letter.isalnum() and (letter.isascii() or unicodedata.category(letter)[0] != "S"):
            continue
        left, bottom, right, top = (edge / POINTS_PER_PIXEL for edge in text.get_charbox(index))
        edges = Rect(left, page_height / POINTS_PER_PIXEL - top, right, page_height / POINTS_PER_PIXEL - bottom)
        x, y = (left + right) / 2, (edges.top + edges.bottom) / 2
        near = [
            run for run, box in runs if box.top < y < box.bottom and box.left < x < box.right and letter in run.text
        ]
        if len(near) > 1:
            size = _size_of(text, index) / POINTS_PER_PIXEL
            near.sort(key=lambda run: (abs(run.size - size) > 0.1, abs(run.bounds.top + run.bounds.bottom - 2 * y)))
        run = next(iter(near), None)
        is_wanted = id(run) in wanted_runs if run else letter in to_check.drawn_words
        if is_wanted and right > left and top > bottom:
            yield _Letter(letter, edges, index, run)


def _size_of(text: Any, index: int) -> float:
    """A letter's size on the page, in points."""
    raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix := raw.FS_MATRIX()))
    return float(raw.FPDFText_GetFontSize(text, index) * math.sqrt(abs(matrix.a * matrix.d - matrix.b * matrix.c)))


def _text_objects(holder: Any, count: Any, get: Any) -> Iterator[Any]:
    for page_object in (get(holder, index) for index in range(count(holder))):
        kind = raw.FPDFPageObj_GetType(page_object)
        if kind == raw.FPDF_PAGEOBJ_TEXT:
            yield page_object
        elif kind == raw.FPDF_PAGEOBJ_FORM:
            yield from _text_objects(page_object, raw.FPDFFormObj_CountObjects, raw.FPDFFormObj_GetObject)


def _find_troubles(letters: Sequence[_Letter], text: Any, window: _Window) -> None:
    whole = window.lightness()
    everything = list(_text_objects(window.page.raw, raw.FPDFPage_CountObjects, raw.FPDFPage_GetObject))
    ground = window.lightness_without(everything)
    _judge(letters, ImageChops.difference(whole, ground), window)
    # A letter that lies on another, like a number on a heart, is judged against that one.
    if letters_in_doubt := [letter for letter in letters if letter.trouble]:
        own = [raw.FPDFText_GetTextObject(text, letter.index) for letter in letters_in_doubt]
        _judge(letters_in_doubt, ImageChops.difference(whole, window.lightness_without(own)), window)
    _judge_grounds(letters, ground, window)


def _judge(letters: Sequence[_Letter], change: Image.Image, window: _Window) -> None:
    seen, clear, clear_in_the_dark = (stands_out(change, least) for least in (UNSEEN, FAINT, FAINT_IN_THE_DARK))
    for letter in letters:
        left, top, right, bottom = window.edges_of(letter)
        box = math.floor(left), math.floor(top), math.ceil(right), math.ceil(bottom)
        run = letter.run
        is_large = bool(run and run.size >= LARGE) or letter.edges.height >= LARGE
        if (showing := seen.crop(box).getbbox()) is None or not _fills(Rect(*showing), right - left, bottom - top):
            letter.trouble = "unseen"
        else:
            is_small_and_dark = run and run.size < SMALL and run.opacity == 1 and contrast(run.colour, (0, 0, 0)) < DARK
            if not is_large or (run and run.is_needed):
                showing = (clear_in_the_dark if is_small_and_dark else clear).crop(box).getbbox()
            is_clear = showing and _fills(Rect(*showing), (right - left) / 2, (bottom - top) / 2)
            letter.trouble = "" if is_clear else "faint"


def _judge_grounds(letters: Sequence[_Letter], ground: Image.Image, window: _Window) -> None:
    """A plain letter is hard to read if a pattern behind it is partly of its own lightness."""
    for letter in letters:
        run = letter.run
        if letter.trouble or run is None or run.has_effects or run.opacity < 1 or run.size >= LARGE:
            continue
        left, top, right, bottom = map(round, window.edges_of(letter))
        counts = ground.crop((left, top, right + 1, bottom + 1)).histogram()
        own, near = _STEPS * math.log(contrast(run.colour, (0, 0, 0))), _STEPS * math.log(BUSY)
        pixels_like_the_letter = sum(counts[max(0, round(own - near)) : round(own + near)])
        if 0.25 < pixels_like_the_letter / sum(counts) < 0.9:
            letter.trouble = "faint"


def _fills(showing: Rect, width: float, height: float) -> bool:
    """Whether enough of a letter of this size is showing."""
    return showing.width >= LEAST_SHOWING * width - 1 and showing.height >= LEAST_SHOWING * height - 1


def _faults(letters: Sequence[_Letter], to_check: TextToCheck, page: int) -> Iterator[Fault]:
    """A fault for each block that has letters which cannot be read."""
    by_run: dict[int, list[_Letter]] = {}
    for letter in letters:
        by_run.setdefault(id(letter.run), []).append(letter)
    blocks: dict[object, list[list[_Letter]]] = {}
    for own in filter(_is_spoilt, by_run.values()):
        run = own[0].run
        if run is None or not _is_excused(run, to_check.every_run, by_run):
            blocks.setdefault(run and run.block, []).append(own)
    for lines in blocks.values():
        spoilt = [letter for own in lines for letter in own if letter.trouble]
        runs = [own[0].run for own in lines if own[0].run]
        words = " ".join(run.text for run in runs) or to_check.drawn_words
        where = tuple(run.quad for run in runs) or tuple(letter.edges.quad() for letter in spoilt[:40])
        allowed = frozenset[str]().union(*(run.allowed for run in runs))
        part = "part of " if len(spoilt) < sum(map(len, lines)) else ""
        if any(letter.trouble == "unseen" for letter in spoilt):
            why = "cannot be seen: it is covered, cut off, or the colour of its background"
            fault = Fault("error", "hidden-text", why)
        else:
            # A word can be read without one letter in three.
            is_unreadable = any(sum(bool(letter.trouble) for letter in own) > len(own) / 3 for own in lines)
            why = "is hard to read against its background; make one of them darker or lighter"
            fault = Fault("error" if is_unreadable else "warning", "low-contrast", why)
        column, first_line = (runs[0].column, runs[0].text) if runs else ("", "")
        message = f"{part}{quoted(words)} {why}"
        yield replace(
            fault, message=message, page=page, outlines=where, allowed=allowed, column=column, words=first_line
        )


def _is_spoilt(letters: Sequence[_Letter]) -> bool:
    """Whether a line is hard to read. One faint letter in a long line is not enough: it may lie on a speck."""
    troubles = [letter.trouble for letter in letters if letter.trouble]
    return "unseen" in troubles or len(troubles) > len(letters) / 8


def _is_excused(run: Run, others: Sequence[Run], by_run: dict[int, list[_Letter]]) -> bool:
    """Whether the text need not be legible: a watermark, an ornament, or a copy that is stacked for an effect."""
    if (0 < run.opacity <= WATERMARK and run.size >= LARGE / 2 and not run.is_needed) or is_ornament(run):
        return True
    copies = (other for other in others if other is not run and other.text == run.text)
    near = (copy for copy in copies if run.bounds.grown(run.size / 3).holds(copy.bounds, SLACK))
    return any(not _is_spoilt(by_run.get(id(copy), ())) for copy in near)


def _faults_in_drawings(letters: Sequence[_Letter], text: Any, frame: Frame, page: int) -> Iterator[Fault]:
    """Check the place and size of the text in inline drawings, which has no boxes to be checked by."""
    trim = Trim.of(frame)
    outside, small = [], []
    for letter in letters:
        if not letter.trouble and letter.edges.height < LARGE:
            if not trim.shape.holds(trim.edges, letter.edges.quad(), SLACK):
                outside.append(letter)
            if round(_size_of(text, letter.index), 1) < frame.smallest_type:
                small.append(letter)
    if outside:
        message = f"{quoted(''.join(letter.text for letter in outside))} in a drawing runs off the edge; move it in"
        yield Fault("error", "hidden-text", message, page, (_outline_of(outside),))
    if small:
        words = quoted("".join(letter.text for letter in small))
        message = f"{words} in a drawing is below the legible size of {frame.smallest_type:g} pt; enlarge it"
        is_legible = min(_size_of(text, letter.index) for letter in small) >= SMALLEST_LEGIBLE
        yield Fault("warning" if is_legible else "error", "small-type", message, page, (_outline_of(small),))


def _outline_of(letters: Sequence[_Letter]) -> Any:
    return bounds([corner for letter in letters for corner in letter.edges.quad()]).quad()


def opened(pdf: bytes) -> Any:
    """A PDF, to be judged page by page."""
    return pypdfium2.PdfDocument(pdf)
