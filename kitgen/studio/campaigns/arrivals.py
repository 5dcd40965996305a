"""Dropped notes, documents and chat logs, as a new campaign or as more of one."""

import re
from contextlib import suppress
from pathlib import Path

from kitgen.base.editing.text_files import Change
from kitgen.base.editing.yaml_writing import inline
from kitgen.base.problems import InputError
from kitgen.campaign.importing.imports import import_record
from kitgen.campaign.read.file_kinds import LISTED
from kitgen.campaign.read.finding import is_log
from kitgen.campaign.read.records.recognising import chats_in, is_a_programs_folder, record_at
from kitgen.campaign.read.records.recorded_sessions import read_record
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.vaults.session_names import read_name
from kitgen.render.pictures.finding import is_picture
from kitgen.studio.campaigns.note_copies import copied_in, files_in
from kitgen.studio.campaigns.session_files import new_session
from kitgen.studio.messages import notes_for_the_page
from kitgen.studio.opened.open_kits import Edit

# A chat may hold whispers, so its copy is kept where no campaign reads it.
RECORDS = ".imported"


def records_in(dropped: Path) -> list[Path]:
    """The chat logs or the document of many sessions that were dropped, if that is what they are."""
    if is_a_programs_folder(dropped):
        return [record_at(dropped)]
    others = [file for file in files_in(dropped) if not is_picture(file)]
    return others if len(others) == 1 and read_record(others[0]) else chats_in(dropped)


def is_a_campaign(dropped: Path) -> bool:
    names = (file for file in files_in(dropped) if file.suffix.lower() not in LISTED and not is_picture(file))
    notes = [file for file in names if file.suffix.lower() in (".md", ".txt", ".docx")]
    with suppress(InputError):
        if (notes and is_log(dropped)) or any(read_name(note.stem).label for note in notes if note.suffix == ".md"):
            return True
    return bool(records_in(dropped)) or (
        bool(notes) and len(notes) == len(files_in(dropped)) and notes[0].suffix != ".txt"
    )


def blank_campaign(folder: Path, game: str, title: str) -> Edit:
    settings = Change(folder / SETTINGS, None, f"title: {inline(title)}\ngame: {game}\n".encode())
    return Edit([new_session(folder, 1), settings])


def take_in(folder: Path, dropped: Path, title: str = "") -> Edit:
    """A record is imported at once, which cannot be undone. Other files are only planned."""
    if records := records_in(dropped):
        # Each evening's log may have the same name, in a folder of its own.
        names = [" ".join(record.relative_to(dropped).parts) if records[1:] else record.name for record in records]
        notes = [note for record, name in zip(records, names, strict=True) for note in _imported(folder, record, name)]
        return Edit([], list(dict.fromkeys(notes)))
    edit = copied_in(folder, dropped)
    if not title:
        return edit
    settings = Change(folder / SETTINGS, None, f"title: {inline(title)}\n".encode())
    changes = [*edit.changes, *([] if (dropped / SETTINGS).exists() else [settings])]
    advice = "This campaign has its own copy of your notes. After you change them, drop them here again."
    return Edit(changes, [*edit.notes, advice])


def _imported(folder: Path, record: Path, name: str) -> list[str]:
    """Import a record, keep a copy of it under this name, and say what came of it."""
    (folder / RECORDS).mkdir(parents=True, exist_ok=True)
    is_new = not (folder / SETTINGS).exists()
    result = import_record(folder, record)
    (folder / RECORDS / name).write_bytes(record.read_bytes())
    sessions = sum(file.path.suffix == ".md" for file in result.files)
    kind = "session" if is_new else "new or changed session"
    said = f"{name} gave {sessions} {kind}{'s' * (sessions != 1)}."
    return [said, *notes_for_the_page(map(_in_the_pages_words, result.notes))]


def _in_the_pages_words(note: str) -> str:
    note = re.sub(r"\. Read each one, delete.*", ". Under Review, read each one and publish it.", note)
    note = re.sub(r'; name them under "speakers".*', ". Name them under Review, in “Look and speakers”.", note)
    return re.sub(r"not imported: this part is under no session.*", "Left out: a part that is in no session", note)


def import_again(folder: Path) -> list[str]:
    """After the speakers have changed. Sessions that have been edited stay as they are."""
    records = sorted((folder / RECORDS).glob("*"), key=lambda path: path.stat().st_mtime)
    for record in records:
        import_record(folder, record)
    return [] if records else ["To use these names, drop the chat log on this page again."]
