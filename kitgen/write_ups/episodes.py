"""A session as one edition sees it: the one model that PDF, HTML and Markdown are all made from."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any, Generic, TypeVar

from kitgen.journal.settings import Settings
from kitgen.journal.story import Chapter
from kitgen.kit.sizes import Size
from kitgen.kit.words import Words
from kitgen.reading.problems import Place
from kitgen.reading.values import Text

V = TypeVar("V")


@dataclass(frozen=True)
class Episode(Generic[V]):
    """`state` is the game's view after the session, and `before` its view after the one before."""

    chapter: Chapter
    state: V
    before: V | None
    place: Place

    @property
    def label(self) -> int | str:
        """Its number, as it is printed."""
        return self.chapter.label or self.chapter.number

    @property
    def stem(self) -> str:
        """The name of its files, such as `session-08` or `session-08-09`."""
        padded = re.sub(r"(?<![.\d])\d+", lambda number: number[0].zfill(2), str(self.label))
        return "session-" + padded.replace("–", "-")


@dataclass(frozen=True)
class Saga(Generic[V]):
    """A whole campaign as one edition sees it, and how it is to be written up."""

    title: str
    episodes: Sequence[Episode[V]]
    paper: Size
    mechanics: bool
    words: Words
    settings: Settings
    # Whether its last session, which is not its only one, has nothing in it yet.
    ends_blank: bool = False

    @property
    def as_played(self) -> "Saga[V]":
        """The campaign without a blank last session."""
        return replace(self, episodes=self.episodes[:-1], ends_blank=False) if self.ends_blank else self


@dataclass(frozen=True)
class Document:
    """A file to make from a template. Its name says which format it is in."""

    file: str
    template: str
    title: str
    place: Place
    context: Mapping[str, Any] = field(default_factory=dict)
    styles: Sequence[str] = ()
    is_numbered: bool = False
    # The file of another document, whose pages are bound in after this one's.
    followed_by: str | None = None
    # The families that it needs beside those that every kit has.
    fonts: Sequence[str] = ()
    # More of its context, which is worked out only if the document is made.
    costly: Mapping[str, Callable[[], Any]] = field(default_factory=dict)
    # Whether it only follows another document, and is no file itself.
    is_bound_in: bool = False
    # Its size, if that is not the paper's. It is then printed in tiles.
    size: Size | None = None


@dataclass(frozen=True)
class AttachedFile:
    """A PDF or a recording that a session shows, and the name that it has on the site. `page` is the only one shown."""

    file: str
    source: Text
    page: int | None = None


@dataclass(frozen=True)
class Book:
    """Numbered documents between a front and a back, whose templates get `page_of(file, anchor)`."""

    file: str
    front: Document
    chapters: Sequence[Document]
    back: Document
