"""A frame's style sheets and fonts, read once and kept for the next face."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path
from typing import Any

from weasyprint import CSS

from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import Place
from kitgen.base.reading.digests import fingerprint
from kitgen.base.reading.text import read_text
from kitgen.render.layout.checks.markup_mistakes import css_faults
from kitgen.render.layout.engine.file_access import Fetcher
from kitgen.render.layout.engine.font_set import FontSet
from kitgen.render.layout.engine.log_capture import capturing_log
from kitgen.render.layout.faces import Face, Fault, Frame, Stylesheet
from kitgen.render.layout.rewriting.css_and_html import asks_for_effects, rewritten_css

# A fixed face is laid out on a page this tall and then cropped, so that overfull text stays where it can be measured.
TALL_PAGE_MM = 100_000
MOST_KEPT = 32
_NO_FRAME = Frame(Size(0, 0), styles=(), folders=(), readable=())


@dataclass(frozen=True)
class Styled:
    """A frame's fonts and parsed style sheets, the faults in them, and the fingerprints of the files that they use."""

    fonts: FontSet
    sheets: list[Any]
    faults: list[Fault]
    files: dict[Path, str]
    has_effects: bool


_kept: dict[object, Styled] = {}


@cache
def bundled_font_set() -> FontSet:
    """The font set that is shared by every face with no fonts of its own."""
    return FontSet((), Fetcher(_NO_FRAME))


def _may_add_fonts(text: str) -> bool:
    lowered = text.lower()
    return "@font-face" in lowered or "@import" in lowered or "<link" in lowered


def _font_rules_in(html: str) -> tuple[str, ...]:
    if not _may_add_fonts(html):
        return ()
    return tuple(re.findall(r"@font-face[^}]*|@import[^;]*|<link[^>]*", html, re.IGNORECASE))


def _is_stale(styled: Styled) -> bool:
    return any(fingerprint(path) != seen for path, seen in styled.files.items())


def styled_for(face: Face) -> Styled:
    """The fonts and style sheets to lay a face out with. They are read again only if a file has changed."""
    frame = face.frame
    # Fonts that a face adds stay in its font set, so it shares one only with faces that add the very same.
    added = _font_rules_in(face.html)
    key = frame.styles, frame.fonts, frame.folders, frame.readable, added
    if key not in _kept or _is_stale(_kept[key]):
        if len(_kept) >= MOST_KEPT:
            _kept.clear()
        has_own_fonts = bool(added or frame.fonts) or any(_may_add_fonts(style.text) for style in frame.styles)
        _kept[key] = _read(frame, has_own_fonts=has_own_fonts)
    styled = _kept[key]
    return replace(styled, sheets=[*styled.sheets, _page_stylesheet(frame.size, frame.bleed, frame.flowing)])


def _read(frame: Frame, *, has_own_fonts: bool) -> Styled:
    fetcher = Fetcher(frame)
    if has_own_fonts:
        with capturing_log(fetcher.faults):
            fonts = FontSet(frame.fonts, fetcher)
    else:
        fonts = bundled_font_set()
    sheets = []
    for sheet in frame.styles:
        if _may_add_fonts(sheet.text) or "url(" in sheet.text.lower():
            sheets += _parsed(sheet, fonts, fetcher)
        else:
            alone = _read_alone(sheet)
            sheets += alone.sheets
            fetcher.faults += alone.faults
            fetcher.has_effects |= alone.has_effects
        imported = [path for path, seen in fetcher.files.items() if seen and path.suffix.lower() == ".css"]
        fetcher.faults[:] = [_located(fault, sheet, imported) for fault in fetcher.faults]
    return Styled(fonts, sheets, fetcher.faults, fetcher.files, fetcher.has_effects)


@lru_cache(maxsize=MOST_KEPT * 2)
def _read_alone(sheet: Stylesheet) -> Styled:
    """Parse a style sheet that names no other file. The result is the same for every frame, so it is shared."""
    fonts, fetcher = bundled_font_set(), Fetcher(_NO_FRAME)
    return Styled(fonts, _parsed(sheet, fonts, fetcher), fetcher.faults, {}, fetcher.has_effects)


def _parsed(sheet: Stylesheet, fonts: FontSet, fetcher: Fetcher) -> list[Any]:
    """The sheet as WeasyPrint has it, or none if it cannot be read. The fetcher is told of its faults."""
    with capturing_log(fetcher.faults, sheet.path):
        fetcher.faults += css_faults(sheet.text, sheet.place)
        text = rewritten_css(sheet.text)
        fetcher.has_effects |= asks_for_effects(text)
        try:
            return [CSS(string=text, base_url=sheet.path.as_uri(), font_config=fonts, url_fetcher=fetcher)]
        except RecursionError:
            message = "the style sheet imports itself, or nests too deeply"
            fetcher.faults.append(Fault("error", "circular-reference", message, shared=True))
            return []


def _located(fault: Fault, sheet: Stylesheet, imported: Sequence[Path]) -> Fault:
    """Give a fault its file. WeasyPrint logs only the line, which may be in a file that the sheet imports."""
    if fault.place is None:
        return fault if fault.sought else replace(fault, place=sheet.place)
    if not (fault.sought and fault.place.line and fault.place.file == sheet.path):
        return fault
    for path, text in ((sheet.path, sheet.text), *((file, read_text(file)) for file in imported)):
        if fault.sought in "".join(text.splitlines()[fault.place.line - 1 :][:1]):
            return replace(fault, place=Place(path, fault.place.line))
    return fault


@lru_cache(maxsize=256)
def _page_stylesheet(size: Size, bleed: float, flowing: bool) -> Any:
    """The style sheet that sets the page's size, and tells templates `--width`, `--height` and `--bleed`."""
    width, height = size.width, size.height
    css = f":root {{ --width: {width}mm; --height: {height}mm; --bleed: {bleed}mm }}"
    if flowing:
        return CSS(string=css + f"@page {{ size: {width}mm {height}mm !important }}")
    return CSS(
        string=css + f"@page {{ size: {width + 2 * bleed}mm {TALL_PAGE_MM}mm !important; margin: 0 !important }}"
        f"body {{ position: absolute !important; top: {bleed}mm !important; left: {bleed}mm !important;"
        f"width: {width}mm !important; height: {height}mm !important; margin: 0 !important; box-sizing: border-box }}"
    )
