"""The fonts for a drawing that stands alone: those that it carries, as Excalidraw's do, and the bundled ones."""

import io
import re
from base64 import b64decode
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from xml.etree.ElementTree import Element

from kitgen.render.fonts.bundled import bundled_files, bundled_fonts, code_points
from kitgen.render.pictures.decoding import UnusablePicture

_FAMILY_NAMES = (1, 16)


@contextmanager
def font_files(svg: Element) -> Iterator[list[Path]]:
    """Give the font files for a drawing, which last as long as the block. Raises UnusablePicture."""
    css = " ".join(style.text or "" for style in svg.iterfind(".//{*}style"))
    with TemporaryDirectory() as folder:
        own = []
        for number, rule in enumerate(re.findall(r"@font-face\s*{([^}]*)}", css)):
            family = re.search(r"""font-family\s*:\s*["']?([^;"']+)""", rule)
            data = re.search(r"base64,([\w+/=\s]+)", rule)
            if family and data:
                own.append(Path(folder, f"{number}.ttf"))
                _unpack(data[1], family[1].strip(), own[-1])
        yield [*own, *sorted(bundled_files())]


def _unpack(data: str, family: str, file: Path) -> None:
    """Save an embedded font as a TTF named `family`. resvg reads no WOFF, and knows only a font's inner name."""
    from fontTools.ttLib import TTFont

    try:
        font = TTFont(io.BytesIO(b64decode(data)))
        font.flavor = None
        for name in _FAMILY_NAMES:
            font["name"].removeNames(nameID=name)
        font["name"].setName(family, 1, 3, 1, 0x409)
        font["name"].setName(f"carried-{file.stem}", 6, 3, 1, 0x409)
        font.save(file)
    except Exception:  # fontTools reports a damaged file in many ways.
        raise UnusablePicture("bad-picture", "has a damaged font in it; save it again, or as PNG") from None


def needs_other_fonts(words: str) -> bool:
    """Whether a letter is in no bundled font."""
    letters = {letter for letter in words if not letter.isascii() and letter.isprintable()}
    return any(all(ord(letter) not in code_points(font.path) for font in bundled_fonts()) for letter in letters)
