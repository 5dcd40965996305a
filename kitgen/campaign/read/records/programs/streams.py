"""Read a record a piece at a time, each with its line, so that a large one is never in memory whole."""

import json
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO

from kitgen.base.problems import InputError, Place, refusal
from kitgen.base.reading.text import MOST_BYTES, encoding_of, read_bytes

LARGEST_RECORD, LONGEST_MESSAGE = 1_000_000_000, 20_000_000
_CHUNK = 1_000_000
_SPACE = re.compile(r"\s*")
_DECODER = json.JSONDecoder(strict=False)


def damaged(file: Path, line: int, what: str = "is damaged or cut off here") -> InputError:
    """The error for an export that cannot be read to its end."""
    return refusal(Place(file, line), "bad-syntax", f"this export {what}; save it again from the program")


@contextmanager
def expecting_a_message(file: Path, line: int) -> Iterator[None]:
    """Report a message that lacks a part, or has one of the wrong type, as damage at its line."""
    try:
        yield
    except (KeyError, IndexError, TypeError, ValueError, AttributeError, OverflowError, OSError, RecursionError):
        raise damaged(file, line, "has a message here that lacks a part, or is damaged") from None


@contextmanager
def opened(file: Path) -> Iterator[TextIO]:
    """The file as text. One that is too large for an editor is in UTF-8, as every program writes it."""
    size = file.stat().st_size
    if size > LARGEST_RECORD:
        message = f"this is larger than the limit of {LARGEST_RECORD // 1_000_000:,} MB; export fewer months at a time"
        raise refusal(Place(file), "past-limit", message)
    encoding = encoding_of(read_bytes(file), file) if size <= MOST_BYTES else "utf-8"
    with file.open(encoding="utf-8-sig" if encoding == "utf-8" else encoding, errors="replace") as text:
        yield text


def pieces(file: Path, start: re.Pattern[str]) -> Iterator[tuple[int, str]]:
    """Cut a file wherever the pattern starts. The first piece is what comes before that, and may be empty."""
    with opened(file) as text:
        held, line, searched = "", 1, 0
        # A long piece is read in ever larger steps, so that it is searched only a few times.
        while chunk := text.read(max(_CHUNK, len(held))):
            held, done = held + chunk, 0
            for found in start.finditer(held, searched):
                yield line, held[done : found.start()]
                line += held.count("\n", done, found.start())
                done, searched = found.start(), found.start() + 1
            held, searched = held[done:], searched - done
        yield line, held


class JsonStream:
    """Steps through JSON. Whoever iterates over `keys` or `items` must read or enter each value.

    JSON that is packed into another file is all on its `only_line`.
    """

    def __init__(self, file: Path, text: TextIO, only_line: int = 0) -> None:
        self._file, self._text, self._only_line = file, text, only_line
        self._held, self._at = "", 0
        self.line = 1

    def _damaged(self, line: int) -> InputError:
        return damaged(self._file, self._only_line or line)

    def _read_more(self) -> bool:
        more = self._text.read(_CHUNK)
        self._held, self._at = self._held[self._at :] + more, 0
        return bool(more)

    def _move_to(self, index: int) -> None:
        self.line += self._held.count("\n", self._at, index)
        self._at = index

    def peek(self) -> str:
        """The next mark, or nothing at the end of the file."""
        while True:
            space = _SPACE.match(self._held, self._at)
            assert space
            self._move_to(space.end())
            if self._at < len(self._held) or not self._read_more():
                return self._held[self._at : self._at + 1]

    def _take(self, marks: str) -> str:
        mark = self.peek()
        if not mark or mark not in marks:
            raise self._damaged(self.line)
        self._at += 1
        return mark

    def value(self) -> Any:
        """The next whole value."""
        self.peek()
        while True:
            try:
                value, end = _DECODER.raw_decode(self._held, self._at)
            except json.JSONDecodeError as error:
                line = self.line + self._held.count("\n", self._at, error.pos)
                if len(self._held) - self._at > LONGEST_MESSAGE or not self._read_more():
                    raise self._damaged(line) from None
            except (RecursionError, ValueError):
                raise self._damaged(self.line) from None
            else:
                # A number at the very end may go on in what has not been read.
                if end < len(self._held) or not isinstance(value, int | float):
                    self._move_to(end)
                    return value
                if not self._read_more():
                    raise self._damaged(self.line)

    def members(self, opening: str, closing: str) -> Iterator[None]:
        """Enter a list or an object, and stop before each of its members."""
        self._take(opening)
        if self.peek() == closing:
            self._take(closing)
            return
        yield
        while self._take(f",{closing}") == ",":
            yield

    def keys(self) -> Iterator[str]:
        """Enter an object."""
        for _ in self.members("{", "}"):
            key = str(self.value())
            self._take(":")
            yield key

    def items(self) -> Iterator[tuple[int, Any]]:
        """The values of a list, each with the line that it starts on."""
        for _ in self.members("[", "]"):
            self.peek()
            yield self.line, self.value()

    def rest(self) -> Iterator[tuple[int, Any]]:
        """The values of a file that has one after another."""
        while self.peek():
            yield self.line, self.value()

    def finish(self) -> None:
        """Raise InputError if anything follows."""
        if self.peek():
            raise self._damaged(self.line)
