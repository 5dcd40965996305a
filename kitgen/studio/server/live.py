"""The last good snapshot, kept up to date, and the news that the page waits for."""

import json
import re
import threading
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from hashlib import sha256
from pathlib import Path
from typing import Any
from uuid import uuid4

from kitgen.base.problems import Place, Problem, Problems
from kitgen.studio.messages import ADVICE, remark_on
from kitgen.studio.overview.snapshot import Snapshot, Source, Viewer
from kitgen.studio.watching import saves, stamps

LONGEST_WAIT = 25
# While the studio is being typed in, the whole kit is not laid out again until a pause of this long.
PAUSE_SECONDS = 3
# Fewer faces than this are laid out before anyone could read a count of them.
WORTH_COUNTING = 30
# How long the page is given to fetch an early snapshot, before the rest of the work competes with it.
EARLY_SECONDS = 0.5


class _SavedAgain(BaseException):
    """What is being laid out is out of date already."""


@dataclass(frozen=True)
class News:
    """Where things stand, as the page is told it.

    `version` changes with anything here, `saved` as soon as a file does, and `shown` only with the snapshot.
    If `is_stale`, that is an old one.
    """

    kind: str
    version: str
    shown: str = ""
    saved: str = ""
    # A kit's, as soon as it is read, so that the studio need not wait for every card.
    kit_title: str = ""
    snapshot: Snapshot | None = None
    problems: tuple[Problem, ...] = ()
    is_stale: bool = False
    progress: tuple[int, int] | None = None

    def as_json(self, already_shown: str, *, has_rooms: bool) -> bytes:
        """The news for the page. The view is left out if the page has it already."""
        problems = [
            {"place": str(problem.place), "severity": problem.severity, "message": _in_the_pages_words(problem)}
            for problem in self.problems
        ]
        view = self.snapshot.view if self.snapshot and self.shown != already_shown else None
        news = {
            "kind": self.kind,
            "has_rooms": has_rooms,
            "version": self.version,
            "shown": self.shown,
            "saved": self.saved,
            "kit_title": self.kit_title,
            "is_stale": self.is_stale,
            "progress": self.progress,
            "problems": problems,
            "view": view,
        }
        return json.dumps(news, default=vars).encode()


def _in_the_pages_words(problem: Problem) -> str:
    return remark_on(problem).message if problem.code in ADVICE else problem.message


def _for_the_page(problems: Problems) -> tuple[Problem, ...]:
    """The whole table may be watching the page, so of a problem that could quote a secret it gets only the place."""
    said = "there is a mistake on this line; the terminal says what it is"
    shown = (replace(problem, message=said) if problem in problems.confidential else problem for problem in problems)
    if problems.are_file_names_confidential:
        return tuple(replace(problem, place=_by_number(problem.place)) for problem in shown)
    return tuple(shown)


def _by_number(place: Place) -> Place:
    """The place, with its file's name cut off after its number: "Session 5 - Orla dies.md" is "Session 5….md"."""
    file = place.file
    if file.suffix == ".j2" or file.name == "campaign.yaml" or file.name.startswith("secrets-"):
        return place
    start = re.match(r"[^\W\d]*[\W_]*\d[\d.-]*(?<=\d)", file.stem)
    kept = start[0] if start else ""
    return Place(Path(kept + ("" if kept == file.stem else "…") + file.suffix), place.line)


def _differ(watched: tuple[Path, ...], seen: object) -> bool:
    return stamps(watched) != seen


class Live:
    """Keeps a source's snapshot up to date in one thread, while others ask for its news and files.

    If it `is_asked_for` by the command, an option that does not suit it stops the run.
    """

    # WeasyPrint, Jinja and pdfium may each be used by only one thread at a time.
    _drawing_lock = threading.Lock()

    def __init__(self, source: Source, kind: str, *, is_asked_for: bool) -> None:
        self._source, self._is_asked_for = source, is_asked_for
        self._news = News(kind, uuid4().hex)
        self._changed = threading.Condition()
        self._was_saved, self._held_until = threading.Event(), 0.0
        self.on_screen: Sequence[str] = ()

    def hold_back(self, seconds: float = PAUSE_SECONDS) -> None:
        """Leave the cores to the studio for a while."""
        self._held_until = time.monotonic() + seconds

    @property
    def _is_held_back(self) -> bool:
        return time.monotonic() < self._held_until

    def news(self, after: str) -> News:
        """The latest news. Waits, for a while, until its version is other than `after`."""
        with self._changed:
            self._changed.wait_for(lambda: self._news.version != after, LONGEST_WAIT)
            return self._news

    def file(self, address: str) -> bytes | None:
        """Make the snapshot's file at this address, if it has one. Raises InputError if that cannot be made."""
        snapshot = self._news.snapshot
        if snapshot is None or address not in snapshot.files:
            return None
        if address in snapshot.ready:
            return snapshot.ready[address]
        with self._drawing_lock:
            return snapshot.files[address]()

    def watch(self, wake: threading.Event, stop: threading.Event) -> None:
        """Set `wake` now and after every save, until `stop` is set."""
        for _ in saves(lambda: self._watched, stop):
            self._was_saved.set()
            wake.set()
            self._tell(saved=self.state_of_files())

    def state_of_files(self) -> str:
        """A mark that differs after any save of what is watched."""
        return sha256(repr(sorted(stamps(self._watched).items())).encode(errors="replace")).hexdigest()

    @property
    def is_behind(self) -> bool:
        return self._was_saved.is_set()

    def catch_up(self) -> tuple[Problem, ...] | None:
        """Look at the source, and tell the page. Returns its problems, or None if it was saved again meanwhile."""
        while self._is_held_back:
            time.sleep(0.05)
        self._was_saved.clear()
        was_saved_again = partial(_differ, watched := self._watched, stamps(watched))
        try:
            snapshot, found = self._look(was_saved_again)
        except _SavedAgain:
            self._was_saved.set()
            return None
        problems = _for_the_page(found)
        if snapshot:
            self._tell(shown=uuid4().hex, snapshot=snapshot, is_stale=False, problems=problems, progress=None)
        elif was_saved_again():
            # An editor may have been caught half way through a save.
            self._was_saved.set()
            return None
        else:
            self._tell(is_stale=True, problems=problems, progress=None)
        return tuple(found)

    @property
    def _watched(self) -> tuple[Path, ...]:
        """What the source depends on, and each file with a problem, whose folder may not be known yet."""
        return *self._source.watched, *(problem.place.file for problem in self._news.problems)

    def _look(self, was_saved_again: Callable[[], bool]) -> tuple[Snapshot | None, Problems]:
        problems, snapshot, is_partly_shown = Problems(), None, False

        def show_early(early: Snapshot) -> None:
            nonlocal is_partly_shown
            is_partly_shown = True
            self._tell(shown=uuid4().hex, snapshot=early, is_stale=False, progress=None)
            time.sleep(EARLY_SECONDS)

        def give_way() -> None:
            while self._is_held_back:
                if self._news.progress:
                    self._tell(progress=None)
                if self._was_saved.wait(timeout=0.05):
                    raise _SavedAgain

        def progress(done: int, total: int) -> None:
            give_way()
            if is_partly_shown and was_saved_again():
                raise _SavedAgain
            if total >= WORTH_COUNTING:
                self._tell(progress=(done, total))

        def introduce(title: str) -> None:
            if title != self._news.kit_title:
                self._tell(kit_title=title)

        with self._drawing_lock:
            try:
                with problems.collecting():
                    snapshot = self._source.look(
                        problems, Viewer(progress, show_early, self.on_screen, introduce, give_way)
                    )
            except (ValueError, OSError) as error:
                if self._is_asked_for and self._news.snapshot is None and isinstance(error, ValueError):
                    raise
                problems.error(Place(self._source.watched[0]), "unreadable-file", str(error))
        return snapshot, problems

    def _tell(self, **changes: Any) -> None:
        with self._changed:
            self._news = replace(self._news, version=uuid4().hex, **changes)
            self._changed.notify_all()
