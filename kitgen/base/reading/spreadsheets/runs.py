"""Join a cell's runs of styled text into one string with the marks of `emphasis`."""

import re
import unicodedata
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from kitgen.base.reading.emphasis import in_styles, unmarked

# Figures have raised and lowered forms of their own, which keep 10² from being read, searched or exported as 102.
FIGURES = "0123456789+-−=()"
FORMS = {"sup": str.maketrans(FIGURES, "⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾"), "sub": str.maketrans(FIGURES, "₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎")}
# Stands for struck-out text until the spaces round it are tidied.
_GAP = "\0"


class Look(NamedTuple):
    """The style of a run of text. `level` is `sup`, `sub` or blank."""

    is_bold: bool = False
    is_italic: bool = False
    is_struck: bool = False
    level: str = ""


PLAIN = Look()
Run = tuple[str, Look]


def marked_text(runs: Sequence[Run]) -> str:
    """What is not struck out, with the marks of its styles, and with no space at either end."""
    pieces = []
    for look, alike in groupby(runs, lambda run: run[1]):
        text = unmarked("".join(words for words, _ in alike))
        text = unicodedata.normalize("NFC", re.sub(r"(?:_x000D_|\r)\n?", "\n", text))
        pieces.append(_GAP if look.is_struck else "\n".join(_marked_line(line, look) for line in text.split("\n")))
    # Where a word or a line is struck out, also remove one of the spaces or line breaks beside it.
    text = re.sub(rf"([ \n]){_GAP}+\1| {_GAP}+(?=[.,;:!?])", r"\1", "".join(pieces))
    return text.replace(_GAP, "").strip()


def _marked_line(line: str, look: Look) -> str:
    words, level = line.strip(), look.level
    if not words:
        return line
    before, _, after = line.partition(words)
    if level and set(words) <= set(FIGURES):
        words, level = words.translate(FORMS[level]), ""
    styles = (level, "i" if look.is_italic else "", "b" if look.is_bold else "")
    return before + in_styles(words, filter(None, styles)) + after
