"""Import a record into a campaign's folder. A session that has been edited, renamed or deleted is left as it is."""

import os
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.output.atomic_writes import write_all
from kitgen.base.plugins.registry import ANY_GAME
from kitgen.base.problems import Place, Problems, refusal, shown
from kitgen.base.reading.text import read_bytes, read_text, title_from
from kitgen.base.results import PathLike, Result, Written
from kitgen.campaign.importing.ledger import FILE as LEDGER
from kitgen.campaign.importing.ledger import Entry, digest_of, keys_for, read_ledger
from kitgen.campaign.importing.note_text import note_text
from kitgen.campaign.model.events import PICTURE
from kitgen.campaign.read.attachments import find_attachment
from kitgen.campaign.read.choices import NO_CHOICES
from kitgen.campaign.read.language import language_of
from kitgen.campaign.read.notation.sessions import parse_body
from kitgen.campaign.read.records.chats import ChatStory, day_of, is_all_secret
from kitgen.campaign.read.records.long_documents import LongDocument
from kitgen.campaign.read.records.messages import Chat, Message
from kitgen.campaign.read.records.recognising import record_at
from kitgen.campaign.read.records.recorded_sessions import parts_left_out, read_record, whole_of
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.settings import read_settings
from kitgen.campaign.read.vaults.foreign_records import refuse_if_a_record, refuse_unless_notes
from kitgen.campaign.read.vaults.home import find_home
from kitgen.campaign.read.vaults.privacy import Privacy
from kitgen.campaign.read.vaults.session_names import order_of, read_name
from kitgen.campaign.read.vaults.session_search import name_of
from kitgen.campaign.read.vaults.vault import Vault
from kitgen.campaign.read.vaults.wikilinks import with_plain_links

LARGEST_PICTURE = 200_000_000
_SETTINGS = """\
# Under "speakers", each name has its character, or GM, or none to leave its lines out. These are guesses.
# Change them and import again: every session that you have not edited is written afresh.
"""
_UNREVIEWED = "draft: true   # Private. Delete what the players may not read, and then this line.\n"


def import_record(folder: PathLike, source: PathLike) -> Result:
    """Write a chat log or a long document as sessions. Run again, it adds what is new."""
    if not Path(source).exists():
        raise refusal(Place(Path(source)), "missing-file", "there is no such file")
    file = record_at(Path(os.path.abspath(source)))  # noqa: PTH100 - as the loader does
    record = None if file.is_dir() else read_record(file)
    if record is None:
        _refuse(file)
    importer = _Importer(Path(folder))
    if isinstance(record, Chat):
        importer.add_chat(record)
    elif record:
        importer.add_document(record)
    return importer.finish()


def _refuse(file: Path) -> None:
    if not file.is_dir():
        refuse_if_a_record(file, read_text(file) if file.suffix.lower() in (".txt", ".md") else "")
        refuse_unless_notes(file)
    message = 'this is neither a chat log nor a document with headings such as "Session 1"; notes need no import'
    raise refusal(Place(file), "not-notes", message)


def _front_matter(date: str, *, is_private: bool) -> str:
    keys = (f"date: {date}\n" if date else "") + (_UNREVIEWED if is_private else "")
    return f"---\n{keys}---\n\n" if keys else ""


def _description(message: Message) -> str:
    """What tells a message from every other, and stays the same if it is edited or its sender is renamed."""
    return str(message.time.timestamp()) if message.time else f"{message.text} {[roll.total for roll in message.rolls]}"


@dataclass
class _Importer:
    folder: Path
    problems: Problems = field(default_factory=Problems)
    files: dict[Path, bytes] = field(default_factory=dict)
    written: list[Written] = field(default_factory=list)

    def __post_init__(self) -> None:
        self.ledger = read_ledger(self.folder)
        self.settings = read_settings(self.folder, NO_CHOICES, self.problems)
        self.problems.stop_if_failed()
        self._entry_of = {key: entry for entry in self.ledger.sessions for key in entry.keys}
        notes = Vault(self.folder, Privacy(self.folder)).notes
        labels = [name_of(note).label for note in notes] + [
            read_name(entry.file).label for entry in self.ledger.sessions
        ]
        self._last_number = int(max(order_of(label)[0] for label in ["", *labels]))

    def add_chat(self, chat: Chat) -> None:
        story = ChatStory(chat, self.settings)
        # Keys are given before anything is left out, so that changing the speakers changes none.
        key_of = dict(zip(map(id, story.chat.messages), self._keys(story.chat.messages, chat), strict=True))
        in_the_record = set(key_of.values())
        for sitting in story.sittings:
            keys = [key_of[id(message)] for message in sitting]
            entry = self._entry_to_rewrite(keys, in_the_record)
            fresh = [pair for pair in zip(keys, sitting, strict=True) if self._entry_of.get(pair[0]) in (None, entry)]
            if fresh:
                messages, shows_whispers = [message for _, message in fresh], not chat.needs_review
                front = _front_matter(
                    day_of(messages) or read_name(chat.file.stem).date,
                    is_private=not shows_whispers or is_all_secret(messages),
                )
                self._put(
                    front + note_text(story.events(messages), shows_whispers=shows_whispers),
                    [key for key, _ in fresh],
                    entry,
                )
        self.problems.note(None, story.account())
        if chat.needs_review:
            advice = 'Read each one, delete what the players may not see, and then delete its line "draft: true"'
            self.problems.note(None, f"These sessions are private, since {chat.needs_review}. {advice}.")
        if story.speakers.unnamed:
            advice = f'name them under "speakers" in {shown(self.folder / SETTINGS)}, and run this again'
            self.problems.note(None, f"Some players go by a number, since their characters are not known; {advice}.")
        known = {name.casefold() for name in self.settings.speakers}
        guesses = {name: role for name, role in story.speakers.roles.items() if name.casefold() not in known}
        self._record_settings({"title": chat.title, "game": ANY_GAME, "lang": story.lang}, guesses)

    @staticmethod
    def _keys(messages: list[Message], chat: Chat) -> list[str]:
        undated = "" if any(message.time for message in messages) else read_name(chat.file.stem).date
        return keys_for([undated + _description(message) for message in messages])

    def _entry_to_rewrite(self, keys: list[str], in_the_record: set[str]) -> Entry | None:
        """The session that these were imported as, if it is untouched and this record still has all that it holds."""
        entry = next((self._entry_of[key] for key in keys if key in self._entry_of), None)
        is_free = entry and self.folder / entry.file not in self.files
        return (
            entry
            if entry and is_free and entry.is_untouched(self.folder) and in_the_record.issuperset(entry.keys)
            else None
        )

    def add_document(self, document: LongDocument) -> None:
        home = find_home(document.file, NO_CHOICES, Problems())
        is_private = home.vault.privacy.why_private(whole_of(document)) is not None
        keys = keys_for([section.name.date or section.name.label for section in document.sections])
        has_own_numbers = not self._last_number or bool(self._entry_of.keys() & keys)
        for key, section in zip(keys, document.sections, strict=True):
            entry = self._entry_to_rewrite([key], {key})
            if entry or key not in self._entry_of:
                front = _front_matter(section.name.date, is_private=is_private or section.is_in_a_private_part)
                self._put(
                    f"{front}{section.text.strip()}\n", [key], entry, section.name.label if has_own_numbers else ""
                )
                self._copy_pictures(section.text, document, home.vault)
        for place, reason in parts_left_out(document):
            self.problems.note(place, f"not imported: {reason}")
        lang = language_of(section.text for section in document.sections)
        self._record_settings({"title": document.title, "lang": lang}, {})

    def _copy_pictures(self, text: str, document: LongDocument, vault: Vault) -> None:
        """Each keeps its path, so that one which is private by its folder stays so."""
        for event in parse_body(text, Place(document.file, 1), Problems(), with_plain_links):
            if event.verb == PICTURE and event.words in document.pictures.files:
                path, data = self.folder / "pictures" / event.words, document.pictures.files[event.words]
            elif event.verb == PICTURE and (file := find_attachment(event.words, document.file, vault)):
                if vault.privacy.decision_on(file) and vault.privacy.is_a_private_attachment(file):
                    continue
                path, data = self.folder / file.relative_to(vault.root), read_bytes(file, LARGEST_PICTURE)
            else:
                continue
            if not os.path.lexists(path):
                self.files[path] = data

    def _put(self, text: str, keys: list[str], entry: Entry | None, label: str = "") -> None:
        if entry is None:
            entry = Entry(file=next(self._free_names(label)), digest="", made_from="")
            self.ledger.sessions.append(entry)
        if entry.digest != digest_of(text):
            self.written.append(Written(self.folder / entry.file, contents="updated" if entry.digest else ""))
            self.files[self.folder / entry.file] = text.encode()
        entry.digest, entry.made_from = digest_of(text), " ".join(dict.fromkeys([*entry.keys, *keys]))

    def _free_names(self, label: str) -> Iterator[str]:
        if not label:
            self._last_number += 1
        stem = f"session-{(label or str(self._last_number)).replace('–', '-'):0>2}"
        taken = {entry.file for entry in self.ledger.sessions}
        for ending in ("", *"bcdef", *(f" part {number}" for number in range(7, 10_000))):
            if (name := f"{stem}{ending}.md") not in taken and not os.path.lexists(self.folder / name):
                yield name

    def _record_settings(self, guesses: Mapping[str, str], speakers: Mapping[str, str]) -> None:
        """Add to campaign.yaml what it does not say yet."""
        path, title = self.folder / SETTINGS, title_from(self.folder.absolute().name)
        is_new = not path.exists()
        file = YamlFile(path, new=f"{_SETTINGS if speakers else ''}title: Title\n" if is_new else "")
        if not isinstance(file.data, dict):
            file.data = {}
        file.data |= {**guesses, "title": guesses["title"] or title} if is_new else {}
        if speakers:
            file.data["speakers"] = {**(file.data.get("speakers") or {}), **speakers}
        change = file.change()
        if change.after is not None and change.after != change.before:
            self.files[path] = change.after
            self.written.append(Written(path, contents="who is who" if speakers else "the title and the language"))

    def finish(self) -> Result:
        write_all({**self.files, self.folder / LEDGER: self.ledger.as_json()})
        if not self.written:
            self.problems.note(None, "Nothing is new, so no session was written.")
        return Result(tuple(self.written), tuple(self.problems), notes=self.problems.notes)
