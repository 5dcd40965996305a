"""Spoiler spans: the words within a text that only `--spoilers` shows.

While the log is replayed they stay in the text, between two Unicode noncharacters. So a roll still counts though its
stakes are secret. `resolved` removes the spans or their marks when the story and the state are copied for an edition.
"""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar

from kitgen.base.reading.characters import AsTyped

T = TypeVar("T")

OPEN, CLOSE = "\ufdd0", "\ufdd1"
# What stands for a name or a label that is hidden whole.
GAP = "…"
# A text may have been cut in the middle of a span, so one mark is enough.
_SPAN = re.compile(f"{OPEN}[^{CLOSE}]*{CLOSE}?|\\A[^{OPEN}]*{CLOSE}")
_MARKS = str.maketrans("", "", OPEN + CLOSE)


def has_span(text: str) -> bool:
    """Whether any of the text is in a spoiler span."""
    return OPEN in text or CLOSE in text


def wrapped(text: str) -> str:
    """The whole text as one spoiler span."""
    return f"{OPEN}{unwrapped(text)}{CLOSE}" if text else ""


def unwrapped(text: str) -> str:
    """The whole text, without the marks of its spans."""
    return text.translate(_MARKS) if has_span(text) else text


def without_spans(text: str) -> str:
    """The text with its spans and their words removed."""
    return _SPAN.sub("", text) if has_span(text) else text


def texts_inside(text: str) -> list[str]:
    """The words of each span."""
    return [unwrapped(span) for span in _SPAN.findall(text)] if has_span(text) else []


def hidden_runs(text: str) -> Iterator[tuple[int, str]]:
    """The words of each span, with the index of the line on which it starts."""
    line = at = 0
    for run in _SPAN.finditer(text):
        line, at = line + text.count("\n", at, run.start()), run.start()
        if words := unwrapped(run[0]).rstrip():
            yield line, words


class Cutter:
    """Slices a text, and closes or reopens any span that a cut passes through. It is quick for many slices."""

    def __init__(self, text: str) -> None:
        self._text = text
        self._opens, self._closes = ([found.start() for found in re.finditer(mark, text)] for mark in (OPEN, CLOSE))

    def __call__(self, start: int, end: int | None = None) -> str:
        part = self._text[start:end]
        if bisect_left(self._opens, start) > bisect_left(self._closes, start):
            part = OPEN + part
        return part + CLOSE if part.count(OPEN) > part.count(CLOSE) else part


def piece(text: str, start: int, end: int | None = None) -> str:
    """One slice of the text. A span that the cut passes through is closed or reopened."""
    return Cutter(text)(start, end) if has_span(text) else text[start:end]


def lines_of(text: str) -> list[str]:
    """The lines of the text. A span that runs over several is closed and reopened on each."""
    lines, is_open = [], False
    for typed in text.split("\n"):
        line = OPEN + typed if is_open else typed
        is_open = line.count(OPEN) > line.count(CLOSE)
        lines.append(line + CLOSE if is_open else line)
    return lines


def resolved(value: T, *, spoilers: bool) -> T:
    """A copy of a view or a story for an edition. With `spoilers` each span's words stay, and otherwise they go."""

    def resolve(part: Any) -> Any:
        if isinstance(part, str):
            return _resolved_text(part, spoilers) if has_span(part) else part
        if isinstance(part, list | tuple):
            return type(part)(map(resolve, part))
        if isinstance(part, dict):
            return {resolve(key): resolve(item) for key, item in part.items()}
        if is_dataclass(part) and not isinstance(part, type):
            return replace(part, **{field.name: resolve(getattr(part, field.name)) for field in fields(part)})
        return part

    result: T = resolve(value)
    return result


def _resolved_text(text: str, spoilers: bool) -> str:
    shown = unwrapped(text) if spoilers else without_spans(text).strip() or GAP
    return AsTyped(shown) if isinstance(text, AsTyped) else shown
