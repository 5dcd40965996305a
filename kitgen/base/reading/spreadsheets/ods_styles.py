"""The styles of an OpenDocument file, each with what it inherits."""

import re
from collections.abc import Iterable
from xml.etree.ElementTree import Element

from kitgen.base.reading.spreadsheets.runs import Look

OFFICE, TABLE, TEXT, STYLE, SVG, FO = (
    f"{{urn:oasis:names:tc:opendocument:xmlns:{name}:1.0}}"
    for name in ("office", "table", "text", "style", "svg-compatible", "xsl-fo-compatible")
)
POINTS_PER = {"in": 72, "cm": 72 / 2.54, "mm": 72 / 25.4, "pt": 1, "pc": 12, "px": 0.75}
MOST_ANCESTORS = 20


class Styles:
    """The properties of each named style in these documents."""

    def __init__(self, roots: Iterable[Element]) -> None:
        self._properties: dict[str | None, dict[str, str]] = {}
        self._parents: dict[str | None, str | None] = {}
        for style in (style for root in roots for style in root.iter(f"{STYLE}style")):
            name = style.get(f"{STYLE}name")
            self._properties[name] = {key: value for group in style for key, value in group.attrib.items()}
            self._parents[name] = style.get(f"{STYLE}parent-style-name")

    def get(self, name: str | None, key: str) -> str | None:
        """A property of a style, or else of its nearest ancestor that has it."""
        for _ in range(MOST_ANCESTORS):
            if name is None or name not in self._properties:
                break
            if key in self._properties[name]:
                return self._properties[name][key]
            name = self._parents[name]
        return None

    def look(self, name: str | None, outer: Look) -> Look:
        """The outer look, with what this style changes."""
        look = outer
        if weight := self.get(name, f"{FO}font-weight"):
            look = look._replace(is_bold=weight in ("bold", "600", "700", "800", "900"))
        if slant := self.get(name, f"{FO}font-style"):
            look = look._replace(is_italic=slant != "normal")
        line_through = f"{STYLE}text-line-through"
        if line := self.get(name, f"{line_through}-style") or self.get(name, f"{line_through}-type"):
            look = look._replace(is_struck=line != "none")
        if position := self.get(name, f"{STYLE}text-position"):
            is_lowered, is_level = position.startswith(("sub", "-")), re.match(r"-?0+%", position)
            look = look._replace(level="" if is_level else "sub" if is_lowered else "sup")
        return look


def points(length: str | None) -> float:
    """A length such as `2.5cm`, or 0 if there is none."""
    found = re.fullmatch(r"(-?\d*\.?\d+)([a-z]{2})", length or "")
    return float(found[1]) * POINTS_PER.get(found[2], 0) if found else 0
