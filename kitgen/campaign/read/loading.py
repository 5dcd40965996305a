"""Read a campaign. Every layout of files goes through the same steps and the same rule of privacy."""

import os
import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TypeVar

from kitgen.base.languages import ENGLISH, name_in_english
from kitgen.base.plugins.registry import ANY_GAME
from kitgen.base.problems import InputError, Place, Problems, refusal
from kitgen.base.reading.characters import AsTyped, straighten
from kitgen.base.reading.text import title_from
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import DIALOGUE, HEADING, PROSE, Event, Session
from kitgen.campaign.read.attachments import find_attachment, with_public_pictures
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.read.choices import NO_CHOICES, Choices
from kitgen.campaign.read.file_kinds import keeper_of, players_files
from kitgen.campaign.read.game_choice import bundled_name, game_by_verbs, stated_game
from kitgen.campaign.read.language import language_of
from kitgen.campaign.read.records.recognising import record_at
from kitgen.campaign.read.records.recorded_sessions import Recorded, recorded_sessions
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.vaults.file_marks import Sign, dates_of, signs_of_the_future
from kitgen.campaign.read.vaults.home import Home, find_home
from kitgen.campaign.read.vaults.notes import Note, read_note
from kitgen.campaign.read.vaults.numbering import (
    SessionFile,
    doubts_about_shared_numbers,
    sessions_of,
    with_shared_numbers_joined,
)
from kitgen.campaign.read.vaults.pages import offered_notes, page_events
from kitgen.campaign.read.vaults.session_names import (
    SessionName,
    in_order,
    read_name,
)
from kitgen.campaign.read.vaults.site_titles import site_title
from kitgen.campaign.read.vaults.titles import title_in
from kitgen.campaign.read.vaults.wikilinks import without_links

T = TypeVar("T")
R = TypeVar("R")


def load_campaign(
    given: str | os.PathLike[str], problems: Problems, *, spoilers: bool = False, choices: Choices = NO_CHOICES
) -> Campaign:
    """The campaign up to the session named. Raises InputError unless every session could be read."""
    path = Path(os.path.abspath(given))  # noqa: PTH100 - resolve() would rename a campaign reached through a symlink
    if not path.exists():
        raise refusal(Place(path), "missing-file", "there is no such file or folder")
    named, path = path, record_at(path)
    if keeper_of(path) and path.is_file():
        message = "this is a player's private file; name the campaign's folder instead"
        raise refusal(Place(path), "private-file", message)
    campaign = _Reader(path, find_home(path, choices, problems), problems, spoilers=spoilers).campaign()
    return campaign if path == named else replace(campaign, name=named.name)


class _Reader:
    """Reads one campaign for one edition, and keeps the list of the files that the public one lacks."""

    def __init__(self, path: Path, home: Home, problems: Problems, *, spoilers: bool) -> None:
        self._path, self._home, self._problems, self._spoilers = path, home, problems, spoilers
        self._privacy = home.vault.privacy
        self._kept_back: list[tuple[Place, str]] = []
        self._game = ANY_GAME

    def campaign(self) -> Campaign:
        home = self._home
        files = in_order(home.found.sessions)
        wanted = _up_to(self._path, files, home.found.sessions)
        recorded = recorded_sessions(home.lone_file, home, self._problems) if home.lone_file else None
        notes = [recorded.whole, *(session.note for session in recorded.sessions)] if recorded else self._read(wanted)
        stated = home.settings.game or stated_game(notes)
        others = _read_quietly(self._other_sessions(wanted))
        later = [note for note in others if note.file in home.found.sessions]
        if not (recorded and recorded.is_a_chat):
            self._game = bundled_name(stated) if stated else game_by_verbs([*notes, *later])
        session_files = self._sessions_in(recorded) if recorded else self._session_files(notes)
        every = sessions_of(session_files, self._problems, has_rules=self._has_rules)
        shown = [session for session in every if self._spoilers or not session.is_private]
        if not shown:
            message = "there is no public session here; add --spoilers to see this one"
            raise refusal(Place(notes[0].file), "private-file", message)
        pages = [] if self._has_rules else self._published_notes()
        sessions = self._with_pages(with_shared_numbers_joined(shown), pages)
        self._account_for_the_rest({note.file for note in pages})
        self._check_the_cover()
        players = _players_files_of(home)
        name = home.lone_file.stem if home.lone_file else home.vault.root.name
        unplayed = [session.events for session in every if session.is_private and not self._spoilers]
        unplayed += [note.events for note in others]
        return Campaign(
            folder=home.vault.root,
            name=name,
            title=home.settings.title or _stated_title(notes, shown) or self._found_title(recorded) or title_from(name),
            game=self._game,
            sessions=tuple(sessions),
            private=self._private_events(players, sessions[0].number),
            is_whole=len(wanted) == len(home.found.sessions) and not home.lone_file,
            sources=(*home.found.sessions, *(note.file for note in pages), *players),
            settings=home.settings.model_copy(
                update={"game": stated, "lang": home.settings.lang or self._guessed_language(every)}
            ),
            vault=home.vault,
            left_out=tuple(event for events in unplayed for event in events),
            later_files={
                file: home.found.sessions[file].label or str(number)
                for number, file in enumerate(files[len(wanted) :], len(wanted) + 1)
            },
            kept_back=tuple(self._kept_back),
        )

    @property
    def _has_rules(self) -> bool:
        return self._game != ANY_GAME

    def _for_each(self, items: Iterable[T], step: Callable[[T], R]) -> list[R]:
        """Take a step with each item. If any is refused, raise InputError with all the refusals at once."""
        results, has_failed = [], False
        for item in items:
            try:
                results.append(step(item))
            except InputError as error:
                has_failed = True
                for problem in error.problems:
                    self._problems.add(problem)
        if has_failed:
            raise InputError(self._problems)
        return results

    def _read(self, files: Iterable[Path]) -> list[Note]:
        def read(file: Path) -> Note:
            return read_note(file, self._problems, is_vouched_for=self._privacy.is_vouched_for(file))

        return self._for_each(files, read)

    def _other_sessions(self, wanted: Sequence[Path]) -> list[Path]:
        """Those that are not asked for, and with a part that is read alone, all that the campaign around it has."""
        files = list(self._home.found.sessions)
        if around := self._home.around:
            files += [*around.found.sessions, *_players_files_of(around)]
        asked_for = set(wanted)
        return [file for file in dict.fromkeys(files) if file not in asked_for]

    def _session_files(self, notes: Sequence[Note]) -> list[SessionFile]:
        """Each session's file with its name and its privacy."""
        found = self._home.found
        signs = [*found.signs.values(), *signs_of_the_future(date for note in notes for date in dates_of(note))]

        def session_file_of(note: Note) -> SessionFile | None:
            if self._has_rules:
                note.properties.check(note.file, self._problems)
            name = _with_stated_number(found.sessions[note.file], note)
            is_private = self._is_private(note, [sign for sign in signs if sign.place.file == note.file])
            if name or is_private or len(notes) == 1:
                return SessionFile(note, name, is_private)
            if self._has_rules:
                message = 'this session has no number; give it one, as in "session-02.md"'
                raise refusal(Place(note.file, 1), "unnumbered-session", message)
            self._keep_back(note.file, "it has no number or date, so it is not a session")
            return None

        session_files = [session_file for session_file in self._for_each(notes, session_file_of) if session_file]
        if not self._has_rules:
            self._for_each(doubts_about_shared_numbers(session_files), lambda doubt: self._is_private(*doubt))
        return session_files

    def _sessions_in(self, recorded: Recorded) -> list[SessionFile]:
        self._kept_back += recorded.kept_back
        is_private = self._is_private(recorded.whole)
        return [replace(session, is_private=is_private or session.is_private) for session in recorded.sessions]

    def _found_title(self, recorded: Recorded | None) -> str:
        return recorded.title if recorded else site_title(self._home.vault.root)

    def _guessed_language(self, sessions: Sequence[Session]) -> str:
        """The language of the public sessions' words. It is left blank for English, which a kit may overrule."""
        told = (event for session in sessions if not session.is_private for event in session.events)
        lang = language_of(without_links(event.text) for event in told if event.verb in (PROSE, DIALOGUE))
        if lang == ENGLISH:
            return ""
        message = (
            f"This seems to be in {name_in_english(lang)}, so kitgen's own words are too. They are model-translated."
        )
        self._problems.note(None, f'{message} To choose, write a line such as "lang: {lang}" in {SETTINGS}.')
        return lang

    def _is_private(self, note: Note, more: Sequence[Sign] = ()) -> bool:
        sign = self._privacy.why_private(note, more)
        if sign:
            advice = self._privacy.line_that_publishes(note.file)
            reason = f"{sign.what} says that it is private; if it is not, {advice}"
            self._keep_back(note.file, f"{SETTINGS} withholds it" if sign.what == SETTINGS else reason)
        return sign is not None

    def _keep_back(self, path: Path, reason: str) -> None:
        self._kept_back.append((Place(path), reason))

    def _published_notes(self) -> list[Note]:
        notes = self._read(offered_notes(self._home))
        are_private = self._for_each(notes, self._is_private)
        return [note for note, is_private in zip(notes, are_private, strict=True) if not is_private]

    def _with_pages(self, sessions: list[Session], pages: Sequence[Note]) -> list[Session]:
        """Add the published notes' events to the last session that is not blank, and finish every event."""
        more = [event for note in pages for event in page_events(note)]
        last = -2 if len(sessions) > 1 and not sessions[-1].events else -1
        sessions[last] = replace(sessions[last], events=(*sessions[last].events, *more))
        finished = []
        for session in sessions:
            events = tuple(self._finished(event, is_private=session.is_private) for event in session.events)
            finished.append(replace(session, events=events))
        return finished

    def _finished(self, event: Event, *, is_private: bool) -> Event:
        """The event with its picture found. A game with rules has no pages for notes, so a link is just its words."""
        event = with_public_pictures(event, self._home.vault, Problems() if is_private else self._problems)
        if not self._has_rules or "](@" not in "".join(event.texts):
            return event
        return replace(
            event,
            words=without_links(event.words),
            text=type(event.text)(without_links(event.text)),
            fields={key: without_links(value) for key, value in event.fields.items()},
            source=without_links(event.source),
        )

    def _account_for_the_rest(self, published: set[Path]) -> None:
        """List as kept back each file that was passed over and is not listed or published already."""
        listed = {place.file for place, _ in self._kept_back} | published
        for path, reason in self._home.found.passed_over.items():
            if path not in listed:
                self._keep_back(path, reason)

    def _check_the_cover(self) -> None:
        cover = self._home.settings.cover
        file = cover and find_attachment(cover, cover.place.file, self._home.vault)
        if cover and file and self._privacy.is_a_private_attachment(file):
            raise self._privacy.question(file, cover.place, "it is the cover, but its name or its folder says private")

    def _private_events(self, files: list[Path], first: int) -> dict[int, tuple[Event, ...]]:
        """The lines of the players' own files, by the session that they date from."""
        by_session: dict[int, list[Event]] = {}
        for note in self._read(files):
            stated = note.properties.text("session") or ""
            number = int(stated) if re.fullmatch(r"[0-9]{1,4}", stated) else first
            for event in note.events:
                if event.verb == HEADING:
                    if dated := re.match(r"session\W*(\d{1,4})", event.text, re.IGNORECASE):
                        number = int(dated[1])
                        continue
                    event = Event(PROSE, event.place, text=AsTyped(f"### {event.text}"))
                # Every line is its player's already, so nothing in the file is kept from them.
                whole = spoiler_spans.resolved(event, spoilers=True)
                own = replace(whole, keeper=keeper_of(note.file), is_withheld=False)
                by_session.setdefault(max(number, first), []).append(self._finished(own, is_private=True))
        return {number: tuple(events) for number, events in by_session.items()}


def _up_to(named: Path, files: list[Path], sessions: dict[Path, SessionName]) -> list[Path]:
    """The files as far as the one that is named, with any others that have its number."""
    if named not in sessions:
        return files
    label = sessions[named].label
    last = max(index for index, file in enumerate(files) if file == named or (label and sessions[file].label == label))
    return files[: last + 1]


def _with_stated_number(name: SessionName, note: Note) -> SessionName:
    """A session that a program wrote gives its number among its other keys."""
    stated = note.properties.text("session") or ""
    return replace(name, label=read_name(stated).label) if stated.isdecimal() else name


def _read_quietly(files: Iterable[Path]) -> list[Note]:
    """Those that can be read. A mistake in a session that was not asked for stops nothing."""
    notes = []
    for file in files:
        with suppress(InputError):
            note = read_note(file, Problems(), is_vouched_for=True)
            notes.append(replace(note, events=tuple(replace(event, keeper=keeper_of(file)) for event in note.events)))
    return notes


def _stated_title(notes: Sequence[Note], shown: Sequence[Session]) -> str:
    """The campaign's title, as the latest session that the edition has gives it."""
    files = {session.file for session in shown}
    titles = [title_in(note.properties.text("campaign")) for note in notes if note.file in files]
    return straighten(spoiler_spans.without_spans(next(filter(None, reversed(titles)), ""))).strip()


def _players_files_of(home: Home) -> list[Path]:
    folders = {home.vault.root, *(file.parent for file in home.found.sessions)}
    return [file for folder in sorted(folders) for file in players_files(folder)]
