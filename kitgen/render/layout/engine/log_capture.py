"""WeasyPrint only logs what it cannot draw. This turns its log into faults."""

import logging
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import unquote

from kitgen.base.problems import Place, quoted
from kitgen.render.layout.faces import Fault
from kitgen.render.layout.rewriting.svg_styles import PAINTS

ADD_A_FONT = 'put a font that has it in the kit\'s folder, and list it under "fonts" in kit.yaml'


def describe(letter: str) -> str:
    """A letter for a message, with its code point and its Unicode name."""
    shown = letter if letter.isprintable() else "?"
    return f'"{shown}" (U+{ord(letter):04X}, {unicodedata.name(letter, "unnamed").lower()})'


def no_font_has(letter: str, found_in: str = "") -> str:
    """The message for a letter that cannot be printed."""
    where = f" in {quoted(found_in)}" if found_in else ""
    return f"no font has {describe(letter)}{where}; {ADD_A_FONT}"


class _FaultHandler(logging.Handler):
    def __init__(self, faults: list[Fault], stylesheet: Path | None) -> None:
        super().__init__(logging.WARNING)
        self.faults, self.stylesheet = faults, stylesheet

    def emit(self, record: logging.LogRecord) -> None:
        if fault := self.fault(record.getMessage()):
            self.faults.append(fault)

    def fault(self, message: str) -> Fault | None:
        """The fault that a line of WeasyPrint's log stands for, if it is worth reporting."""
        if "Refused" in message or "HarfBuzz-Subset" in message:
            return None  # The fetcher reports refusals. Without HarfBuzz-Subset, fontTools does the work.
        if glyph := re.search(r"notdef glyph.*U\+(\w+)", message, re.DOTALL):
            letter = chr(int(glyph[1], 16))
            return Fault("error", "missing-letter", no_font_has(letter), glyph=letter)
        if picture := re.match(r"Failed to (?:load|render) .*?(?:image|SVG):? (?:at )?'?([^'\s]*)", message):
            is_file = picture[1].startswith("file:")
            name = f'"{unquote(picture[1]).rpartition("/")[2]}"' if is_file else "written into the page"
            return Fault(
                "error", "bad-picture", f"the picture {name} is damaged, or is not PNG, JPEG or SVG", shared=True
            )
        if (ignored := re.match(r"Ignored `([\w-]+)", message)) and PAINTS.match(ignored[1]):
            return None  # It is carried into the drawings.
        if message.startswith("Font-face"):
            return Fault(
                "error", "bad-font", f"{message}; use a TTF, OTF or WOFF file", shared=True, place=self.place(None)
            )
        return self.ignored_css(message)

    def ignored_css(self, message: str) -> Fault:
        line = None
        if position := re.search(r" at (\d+):\d+", message):
            line = int(position[1])
            message = message.replace(position[0], "")
        sought = found[1] if (found := re.search(r"`([^`:]+)", message)) else ""
        message = f"this CSS has no effect in print: {message.rstrip('.')}"
        return Fault("warning", "ignored-css", message, shared=True, place=self.place(line), sought=sought)

    def place(self, line: int | None) -> Place | None:
        return Place(self.stylesheet, line) if self.stylesheet else None


@contextmanager
def capturing_log(faults: list[Fault], stylesheet: Path | None = None) -> Iterator[None]:
    """Add what WeasyPrint logs during the block to `faults`. Those about CSS are placed in `stylesheet`."""
    logger = logging.getLogger("weasyprint")
    before = logger.handlers, logger.propagate
    logger.handlers, logger.propagate = [_FaultHandler(faults, stylesheet)], False
    try:
        yield
    finally:
        logger.handlers, logger.propagate = before
