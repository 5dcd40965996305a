"""Replace the unwanted no-break spaces in text that was pasted from a web page or a word processor."""

import re

# Words that are joined on purpose, such as "5 km", come to no more than this. A longer run may not fit a column.
LONGEST_JOINED = 30

_MARK = r">|(?:[-*+]|\d{1,9}[.)]|#{1,6})(?=[ \xa0])"
_CHECKBOX = r"\[[ \xa0xX]\]\xa0"
_LINE_START = re.compile(rf"(?m)^(?:[ \t\xa0]*(?:{_MARK}))+[ \xa0]*(?:{_CHECKBOX})?")
_JOINED = re.compile(r"(?<!\S)\S+(?:\xa0+\S+){2,}")


def wrappable(text: str) -> str:
    """The text with plain spaces in each long run of words that no-break spaces join."""
    if "\xa0" not in text:
        return text
    return _JOINED.sub(lambda run: _with_breaking_spaces(run) if len(run[0]) > LONGEST_JOINED else run[0], text)


def with_plain_spaces(markdown: str) -> str:
    """Markdown that is wrappable, with plain spaces round the marks of its lists, quotations and headings."""
    return wrappable(_LINE_START.sub(_with_breaking_spaces, markdown)) if "\xa0" in markdown else markdown


def _with_breaking_spaces(found: re.Match[str]) -> str:
    return found[0].replace("\xa0", " ")
