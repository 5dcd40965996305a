"""The other notes that are published: those in a folder of `pages`, and those that say `publish: true`."""

import re
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kitgen.base.problems import Place
from kitgen.base.reading.characters import AsTyped
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import HEADING, NOTE_PAGE, PICTURE, PROSE, Event
from kitgen.campaign.model.names import words_of
from kitgen.campaign.read.file_kinds import keeper_of
from kitgen.campaign.read.vaults.file_marks import YES
from kitgen.campaign.read.vaults.home import Home
from kitgen.campaign.read.vaults.notes import Note
from kitgen.campaign.read.vaults.properties import PICTURE_KEYS, read_properties
from kitgen.campaign.read.vaults.session_names import name_of_note
from kitgen.campaign.read.vaults.session_search import is_a_template
from kitgen.campaign.read.vaults.titles import plain_title, title_in
from kitgen.campaign.read.vaults.wikilinks import picture_in


def offered_notes(home: Home) -> list[Path]:
    """The notes that are put forward. Their own signs, and their folders', may still keep them back."""

    def is_offered(note: Path) -> bool:
        within = [folder for folder in home.pages if note.is_relative_to(folder)]
        if note in home.found.sessions or keeper_of(note) or is_a_template(note, (within or [home.vault.root])[0]):
            return False
        says = read_properties(note, ("publish",)).text("publish") or ""
        return bool(within) or says.casefold() in YES or home.vault.privacy.is_named_as_public(note)

    return [] if home.lone_file else list(filter(is_offered, home.vault.notes))


def page_events(note: Note) -> Iterator[Event]:
    """A published note as events, so that its secrets are kept just as a session's are."""
    name = _name_of(note)
    yield Event(NOTE_PAGE, Place(note.file, 1), words=name, fields={"status": note.properties.text("status") or ""})
    if picture := picture_in(note.properties.text(*PICTURE_KEYS)):
        yield Event(PICTURE, picture.place, words=picture)
    for event in note.events:
        if event.verb != HEADING:
            yield event
        elif plain_title(event.text).casefold() != name.casefold():
            yield replace(event, verb=PROSE, words="", text=AsTyped(f"### {event.text}"))


def _name_of(note: Note) -> str:
    """The name that the note shows: its title, or a first heading that is like its file's name, or else that name."""
    of_the_file = re.sub(r"\s*[(\[].*[)\]]", "", name_of_note(note.file)) or note.file.stem
    opening = [plain_title(event.text) for event in note.events[:1] if event.is_title and not event.is_withheld]
    headings = [heading for heading in opening if set(words_of(heading)) & set(words_of(of_the_file))]
    shown = title_in(note.properties.text("title")) or next(iter(headings), "")
    return spoiler_spans.without_spans(shown).strip() or of_the_file
