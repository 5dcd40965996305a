"""Import a record into a campaign's folder. A session that has been edited, renamed or deleted is left as it is."""

import os
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from kitgen.base.plugins.registry import ANY_GAME
from kitgen.base.problems import Place, Problems, refusal, shown
from kitgen.base.reading.text import read_bytes, read_text
from kitgen.base.results import PathLike, Result, Written
from kitgen.campaign.importing.campaign_folder import CampaignFolder, front_matter
from kitgen.campaign.importing.ledger import Entry, keys_for
from kitgen.campaign.importing.note_text import note_text, screen_for
from kitgen.campaign.model.events import PICTURE
from kitgen.campaign.read.attachments import find_attachment
from kitgen.campaign.read.choices import NO_CHOICES
from kitgen.campaign.read.language import language_of
from kitgen.campaign.read.notation.sessions import parse_body
from kitgen.campaign.read.records.chats import ChatStory, day_of, is_all_secret
from kitgen.campaign.read.records.long_documents import LongDocument, Section
from kitgen.campaign.read.records.messages import Chat
from kitgen.campaign.read.records.recognising import chats_in, record_at
from kitgen.campaign.read.records.recorded_sessions import parts_left_out, read_record, whole_of
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.vaults.foreign_records import refuse_if_a_record, refuse_unless_notes
from kitgen.campaign.read.vaults.home import find_home
from kitgen.campaign.read.vaults.session_names import read_name
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.campaign.read.vaults.wikilinks import with_plain_links

LARGEST_PICTURE = 200_000_000
# How many messages before it tell an undated one from others like it.
CONTEXT = 4


def import_record(folder: PathLike, source: PathLike) -> Result:
    """Write a chat log, a folder of them or a long document as sessions. Run again, it adds what is new."""
    if not Path(source).exists():
        raise refusal(Place(Path(source)), "missing-file", "there is no such file")
    file = record_at(Path(os.path.abspath(source)))  # noqa: PTH100 - as the loader does
    records = list(filter(None, map(read_record, chats_in(file, Path(folder)) if file.is_dir() else [file])))
    if not records:
        _refuse(file)
    problems, written = Problems(), dict[Path, Written]()
    for record in records:
        target = CampaignFolder(Path(folder), problems)
        if isinstance(record, Chat):
            _add_chat(record, target)
        else:
            _add_document(record, target)
        target.finish()
        for one in target.written:
            written.setdefault(one.path, one)
    if not written:
        problems.note(None, "Nothing is new, so no session was written.")
    return Result(tuple(written.values()), tuple(problems), notes=problems.notes)


def _refuse(file: Path) -> None:
    if not file.is_dir():
        refuse_if_a_record(file, read_text(file) if file.suffix.lower() in (".txt", ".md") else "")
        refuse_unless_notes(file)
    message = (
        "kitgen can import a chat that Foundry, Roll20, Fantasy Grounds or DiscordChatExporter saved, a folder of "
        'nothing but such chats, or a document with headings such as "Session 1", and this is none of those'
    )
    raise refusal(Place(file), "not-notes", message)


def _add_chat(chat: Chat, target: CampaignFolder) -> None:
    """What an edited session lacks, because the last export ended in the middle of it, becomes a new session."""
    story = ChatStory(chat, target.settings)
    # Keys are given before anything is left out, so that changing the speakers changes none.
    key_of = dict(zip(map(id, chat.messages), _keys_of(chat), strict=True))
    in_the_record = set(key_of.values())
    sessions = []
    for sitting in story.sittings:
        by_key = {key_of[id(message)]: message for message in sitting}
        entry = _entry_to_rewrite(list(by_key), in_the_record, target)
        if fresh := {key: message for key, message in by_key.items() if target.entry_of.get(key) in (None, entry)}:
            sessions.append((entry, fresh, story.events(list(fresh.values()))))
    screen = None if chat.needs_review else screen_for([event for *_, events in sessions for event in events])
    for entry, fresh, events in sessions:
        date = day_of(list(fresh.values())) or read_name(chat.file.stem).date
        front = front_matter(date, is_private=bool(chat.needs_review) or is_all_secret(list(fresh.values())))
        target.put(
            front + note_text(events, screen), list(dict.fromkeys([*(entry.keys if entry else ()), *fresh])), entry
        )
    target.problems.note(None, story.account())
    if chat.needs_review:
        advice = 'Read each one, delete what the players may not see, and then delete its line "draft: true"'
        target.problems.note(None, f"These sessions are private, since {chat.needs_review}. {advice}.")
    if story.speakers.unnamed:
        advice = f'name them under "speakers" in {shown(target.folder / SETTINGS)}, and run this again'
        target.problems.note(None, f"Some players go by a number, since their characters are not known; {advice}.")
    known = {name.casefold() for name in target.settings.speakers}
    guesses = {name: role for name, role in story.speakers.roles.items() if name.casefold() not in known}
    target.record_settings({"title": chat.title, "game": ANY_GAME, "lang": story.lang}, guesses)


def _keys_of(chat: Chat) -> list[str]:
    """A message is known by its time, which outlasts an edit. One with none is known by it and those just before."""
    said = [f"{message.text} {[roll.total for roll in message.rolls]}" for message in chat.messages]
    return keys_for(
        [
            str(message.time.timestamp())
            if message.time
            else str(said[max(0, at - CONTEXT) : at + 1] if at >= CONTEXT else (at, said[: CONTEXT + 1]))
            for at, message in enumerate(chat.messages)
        ]
    )


def _entry_to_rewrite(keys: list[str], in_the_record: set[str], target: CampaignFolder) -> Entry | None:
    """The session that these were imported as, if it is untouched and this record still has all that it holds."""
    entry = next((target.entry_of[key] for key in keys if key in target.entry_of), None)
    return entry if entry and in_the_record.issuperset(entry.keys) and target.may_rewrite(entry) else None


def _add_document(document: LongDocument, target: CampaignFolder) -> None:
    home = find_home(document.file, NO_CHOICES, Problems())
    is_private = home.vault.privacy.why_private(whole_of(document)) is not None
    keys = _keys_of_sections(document.sections)
    entries = [_imported_as(own, section, target) for own, section in zip(keys, document.sections, strict=True)]
    has_own_numbers = not target.last_number or any(entries)
    for section, own, entry in zip(document.sections, keys, entries, strict=True):
        if entry is None or target.may_rewrite(entry):
            front = front_matter(section.name.date, is_private=is_private or section.is_in_a_private_part)
            label = section.name.label if has_own_numbers else ""
            target.put(f"{front}{section.text.strip()}\n", own, entry, label)
            _copy_pictures(section.text, document, home.vault, target)
    for place, reason in parts_left_out(document):
        target.problems.note(place, f"not imported: {reason}")
    lang = language_of(section.text for section in document.sections)
    target.record_settings({"title": document.title, "lang": lang}, {})


def _keys_of_sections(sections: Sequence[Section]) -> list[list[str]]:
    """A section is known by its heading, and by the lines that no other has."""
    lines = [list(dict.fromkeys(filter(None, map(str.strip, section.text.split("\n"))))) for section in sections]
    uses = Counter(line for own in lines for line in own)
    return [keys_for([own[0], *(line for line in own[1:] if uses[line] == 1)]) for own in lines]


def _imported_as(keys: list[str], section: Section, target: CampaignFolder) -> Entry | None:
    """The session that a section was imported as. "Session 1" alone proves nothing: it may be another document's."""
    found = [target.entry_of[key] for key in keys if key in target.entry_of]
    for file, shared in Counter(entry.file for entry in found).most_common(1):
        entry = next(entry for entry in found if entry.file == file)
        has_its_heading = keys[0] == entry.keys[0]
        fewest = min(len(keys), len(entry.keys)) - 1
        is_named_alike = has_its_heading and (section.name.date or section.name.title or not fewest)
        return entry if is_named_alike or shared - has_its_heading > fewest / 3 else None
    return None


def _copy_pictures(text: str, document: LongDocument, vault: Vault, target: CampaignFolder) -> None:
    """Each keeps its path, so that one which is private by its folder stays so."""
    for event in parse_body(text, Place(document.file, 1), Problems(), with_plain_links):
        if event.verb == PICTURE and event.words in document.pictures.files:
            path, data = target.folder / "pictures" / event.words, document.pictures.files[event.words]
        elif event.verb == PICTURE and (file := find_attachment(event.words, document.file, vault)):
            if vault.privacy.decision_on(file) and vault.privacy.is_a_private_attachment(file):
                continue
            path, data = target.folder / file.relative_to(vault.root), read_bytes(file, LARGEST_PICTURE)
        else:
            continue
        if not os.path.lexists(path):
            target.files[path] = data
