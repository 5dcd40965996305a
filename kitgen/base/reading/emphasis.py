"""Text with bold, italic, raised or lowered parts. Its value is the bare text, so it compares and counts as usual."""

from collections.abc import Iterable
from typing import Any

from kitgen.base.problems import Place
from kitgen.base.reading.values import Text

# Private-use characters open and close each style, so that no typed sign can be taken for one.
MARKS = {
    "b": ("\U0010ffe0", "\U0010ffe1"),
    "i": ("\U0010ffe2", "\U0010ffe3"),
    "sup": ("\U0010ffe4", "\U0010ffe5"),
    "sub": ("\U0010ffe6", "\U0010ffe7"),
}
_WITHOUT_MARKS = dict.fromkeys(ord(mark) for pair in MARKS.values() for mark in pair)


class Emphasised(Text):
    """`marked` is the same text with the marks of its styles."""

    marked: str

    def __reduce__(self) -> tuple[Any, ...]:
        return emphasised, (self.marked, self.place)


def emphasised(marked: str, place: Place) -> Text:
    """Make located text from text with marks. It is `Emphasised` only if there were any."""
    bare = unmarked(marked)
    if len(bare) == len(marked):
        return Text(bare, place)
    text = Emphasised(bare, place)
    text.marked = marked
    return text


def marked_of(text: object) -> str:
    """The text with its marks if it is `Emphasised`, or else as it is."""
    return str(getattr(text, "marked", text))


def unmarked(text: str) -> str:
    return text.translate(_WITHOUT_MARKS)


def in_styles(text: str, styles: Iterable[str]) -> str:
    """The text between the marks of these styles."""
    for style in styles:
        text = MARKS[style][0] + text + MARKS[style][1]
    return text
