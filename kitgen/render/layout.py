"""Faces through WeasyPrint. Each is a document of its own, so nothing on one can move or spill onto another."""

import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from weasyprint import CSS, HTML
from weasyprint.text.fonts import FontConfiguration

from kitgen.render import shortcuts
from kitgen.render.access import Fetcher
from kitgen.render.boxes import PIXELS_PER_MM, Rect, blanks, colour_inline_svg, text_runs
from kitgen.render.complaints import listening
from kitgen.render.faces import Drawn, Face, Fault, Frame
from kitgen.render.fit import Layout, fit
from kitgen.render.fonts import font_faces
from kitgen.render.preflight import Trim, text_faults

# A fixed face is laid out on a page this tall and then cropped, so that overfull text stays where it can be measured.
TALL_PAGE_MM = 100_000


@dataclass(frozen=True)
class _Styled:
    fonts: Any
    sheets: list[Any]
    faults: list[Fault]


def _font_configuration(fetcher: Fetcher) -> Any:
    fonts = FontConfiguration()
    CSS(string=font_faces(), font_config=fonts, url_fetcher=fetcher)
    return fonts


_shared_fonts: list[Any] = []


def _adds_fonts(text: str) -> bool:
    return any(sign in text.lower() for sign in ("@font-face", "@import", "<link"))


def _style(frame: Frame, *, own_fonts: bool) -> _Styled:
    fetcher = Fetcher(frame)
    if own_fonts or any(_adds_fonts(sheet.text) for sheet in frame.styles):
        fonts = _font_configuration(fetcher)
    else:
        _shared_fonts[:] = _shared_fonts or [_font_configuration(fetcher)]
        fonts = _shared_fonts[0]
    sheets = []
    for sheet in frame.styles:
        with listening(fetcher.faults, sheet.path):
            sheets.append(CSS(string=sheet.text, base_url=sheet.path.as_uri(), font_config=fonts, url_fetcher=fetcher))
        fetcher.faults[:] = [replace(each, place=each.place or sheet.place) for each in fetcher.faults]
    return _Styled(fonts, [*sheets, CSS(string=_geometry(frame))], fetcher.faults)


_shared_style = lru_cache(maxsize=64)(_style)


def _geometry(frame: Frame) -> str:
    width, height, bleed = frame.size.width, frame.size.height, frame.bleed
    css = f":root {{ --width: {width}mm; --height: {height}mm; --bleed: {bleed}mm }}"
    if frame.flowing:
        return css + f"@page {{ size: {width}mm {height}mm !important }}"
    return css + (
        f"@page {{ size: {width + 2 * bleed}mm {TALL_PAGE_MM}mm !important; margin: 0 !important }}"
        f"body {{ position: absolute !important; top: {bleed}mm !important; left: {bleed}mm !important;"
        f"width: {width}mm !important; height: {height}mm !important; margin: 0 !important; box-sizing: border-box }}"
    )


def _lay_out(face: Face, pictures: dict[str, Any]) -> tuple[Layout, list[Fault]]:
    frame = face.frame
    styled = _style(frame, own_fonts=True) if _adds_fonts(face.html) else _shared_style(frame, own_fonts=False)
    fetcher = Fetcher(frame)
    faults = fetcher.faults
    faults += styled.faults
    source = f'<!doctype html><html lang="en"><body>{fetcher.set_aside(face.html)}'
    html = HTML(string=source, base_url=f"{frame.folders[0].as_uri()}/", url_fetcher=fetcher)
    left, (width, height) = frame.bleed, (frame.size.width, frame.size.height)
    trim = Trim(Rect(*(each * PIXELS_PER_MM for each in (left, left, left + width, left + height))), frame.is_round)

    def once() -> Layout:
        html.wrapper_element = type(html.wrapper_element).from_html_root(html.etree_element)
        document = html.render(font_config=styled.fonts, stylesheets=styled.sheets, cache=pictures)
        return Layout(document, [text_runs(page) for page in document.pages])

    with listening(faults):
        layout = fit(once, trim, html.etree_element if frame.flowing else None)
    document = layout.document
    for index, (page, runs) in enumerate(zip(document.pages, layout.runs, strict=True)):
        faults += text_faults(runs, trim, index)
        colour_inline_svg(page)
        _listen_while_painting(page, faults)
    if not frame.flowing:
        if any(layout.runs[1:]):
            faults.append(Fault("error", "the template breaks the page, and what follows the break would be lost"))
        document.pages = document.pages[:1]
        document.pages[0].height = trim.edges.bottom + frame.bleed * PIXELS_PER_MM
        document.pages[0].anchors, document.pages[0].links, document.pages[0].bookmarks = {}, [], []
    return layout, faults


def _listen_while_painting(page: Any, faults: list[Fault]) -> None:
    paint = page.paint

    def listened(*args: Any, **options: Any) -> None:
        with listening(faults):
            paint(*args, **options)

    page.paint = listened


@contextmanager
def _stopped_clock() -> Iterator[None]:
    """fontTools stamps the time on a font that it rewrites, unless this variable gives it one."""
    before = os.environ.get("SOURCE_DATE_EPOCH")
    os.environ["SOURCE_DATE_EPOCH"] = "0"
    try:
        yield
    finally:
        del os.environ["SOURCE_DATE_EPOCH"]
        if before is not None:
            os.environ["SOURCE_DATE_EPOCH"] = before


def draw_batch(faces: Sequence[Face]) -> list[Drawn]:
    # Style sheets outlive the batch, so they are read before the shortcuts start.
    for frame in dict.fromkeys(face.frame for face in faces):
        _shared_style(frame, own_fonts=False)
    with shortcuts.taken():
        return _draw(faces)


def _draw(faces: Sequence[Face]) -> list[Drawn]:
    pictures: dict[str, Any] = {}
    documents, pages = [], list[Any]()
    results: list[tuple[Drawn, list[Fault]]] = []
    for face in faces:
        try:
            layout, faults = _lay_out(face, pictures)
        except Exception as error:  # WeasyPrint asserts and recurses; a stranger's HTML can trip either.
            fault = Fault("error", f"WeasyPrint could not lay this out ({error!r}); simplify the template")
            results.append((Drawn(b"", range(0)), [fault]))
            continue
        own = layout.document.pages
        lines = [run.bounds for runs in layout.runs for run in runs] if face.frame.notes_text else []
        text = tuple(tuple(edge / PIXELS_PER_MM - face.frame.bleed for edge in line) for line in lines)
        to_fill = tuple(blanks(own)) if face.frame.flowing else ()
        anchors = tuple((name, index) for index, page in enumerate(own) for name in page.anchors)
        bookmarks = tuple((each[0], each[1], index) for index, page in enumerate(own) for each in page.bookmarks)
        drawn = Drawn(b"", range(len(pages), len(pages) + len(own)), (), text, to_fill, anchors, bookmarks)
        results.append((drawn, faults))
        documents.append(layout.document)
        pages += own
    pdf, first_faults = b"", results[0][1]
    if documents:
        try:
            with _stopped_clock(), listening(first_faults):
                pdf = documents[0].copy(pages).write_pdf()
        except Exception as error:
            first_faults.append(Fault("error", f"WeasyPrint could not draw this or a later face ({error!r})"))
    return [replace(drawn, pdf=pdf, faults=tuple(dict.fromkeys(faults))) for drawn, faults in results]
