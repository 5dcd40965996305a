"""A chat log or a long document as the sessions of a campaign, under the same rules of privacy as a folder's files."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.base.problems import Place, Problems, refusal, shown
from kitgen.campaign.model.events import PROSE, Event
from kitgen.campaign.read.file_kinds import TYPED
from kitgen.campaign.read.notation.sessions import parse_body, parse_session
from kitgen.campaign.read.records.chats import ChatStory, day_of, is_all_secret
from kitgen.campaign.read.records.long_documents import WORD, LongDocument, Section, read_long_document
from kitgen.campaign.read.records.messages import Chat
from kitgen.campaign.read.records.recognising import reader_for
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.vaults.file_marks import Says, signs_in, signs_of_the_future
from kitgen.campaign.read.vaults.home import Home
from kitgen.campaign.read.vaults.notes import Note
from kitgen.campaign.read.vaults.numbering import SessionFile
from kitgen.campaign.read.vaults.properties import Properties
from kitgen.campaign.read.vaults.session_names import SessionName
from kitgen.campaign.read.vaults.wikilinks import with_plain_links


@dataclass
class Recorded:
    """The sessions of one file. `whole` is what the file says of itself, which may keep it all back."""

    whole: Note
    sessions: list[SessionFile]
    title: str = ""
    is_a_chat: bool = False
    kept_back: list[tuple[Place, str]] = field(default_factory=list)


def read_record(file: Path, *, is_vouched_for: bool = False) -> Chat | LongDocument | None:
    """A file as a chat or as a long document, if it is either."""
    if not (is_vouched_for and file.suffix.lower() in TYPED) and (reader := reader_for(file)):
        return reader(file)
    return read_long_document(file) if file.suffix.lower() in (*TYPED, WORD) else None


def recorded_sessions(file: Path, home: Home, problems: Problems) -> Recorded | None:
    """None if the file is just one session's notes."""
    record = read_record(file, is_vouched_for=home.vault.privacy.is_vouched_for(file))
    if isinstance(record, Chat):
        return _of_a_chat(record, home, problems)
    return _of_a_document(record, home, problems) if record else None


def _of_a_chat(chat: Chat, home: Home, problems: Problems) -> Recorded:
    if chat.needs_review:
        message = (
            f"this chat from {chat.program} cannot be published as it is, since {chat.needs_review}. Import it, and "
            f'read each session before you publish it: kitgen new campaign my-campaign --from "{shown(chat.file)}"'
        )
        raise refusal(Place(chat.file), "not-notes", message)
    story = ChatStory(chat, home.settings)
    sessions = [
        SessionFile(
            Note(chat.file, Properties(), tuple(story.events(sitting))),
            SessionName(str(number), day_of(sitting)),
            is_all_secret(sitting),
        )
        for number, sitting in enumerate(story.sittings, 1)
    ]
    problems.note(Place(chat.file), story.account())
    if story.speakers.unnamed:
        advice = (
            f'to name them, put "speakers:" in a {SETTINGS} beside this file, or import it with kitgen new campaign'
        )
        problems.note(Place(chat.file), f"some players go by a number, since their characters are not known; {advice}")
    return Recorded(Note(chat.file, Properties(), ()), sessions, chat.title, is_a_chat=True)


def whole_of(document: LongDocument) -> Note:
    """A document's front matter and what stands before its first session, as a note to look for signs in."""
    pairs, events = parse_session(
        f"{document.front}\n{document.opening}".removeprefix("\n"), document.file, Problems(), with_plain_links
    )
    # The sessions follow, so a mark over all of the opening is not one over all of the file.
    more = Event(PROSE, Place(document.file), text="…")
    return Note(document.file, Properties(pairs), (*events, more))


def parts_left_out(document: LongDocument) -> Iterator[tuple[Place, str]]:
    """Each part of a document that is in no session, with the reason."""
    for line in document.others:
        yield (
            Place(document.file, line),
            'this part is under no session\'s heading; to publish it, give it one, such as "Session 4"',
        )
    if document.hidden_runs:
        yield Place(document.file), "the text that Word hides, or that is white on the page"


def _of_a_document(document: LongDocument, home: Home, problems: Problems) -> Recorded:
    home.vault.add_files(document.pictures.files)
    recorded = Recorded(whole_of(document), [], document.title, kept_back=list(parts_left_out(document)))
    for section in document.sections:
        events = parse_body(section.text, Place(document.file, section.line), problems, with_plain_links)
        note = Note(document.file, Properties(), tuple(events))
        is_private = _is_private(section, note, [other.name.date for other in document.sections])
        if is_private:
            recorded.kept_back.append((Place(document.file, section.line), "this session is marked as private"))
        recorded.sessions.append(SessionFile(note, section.name, is_private))
    return recorded


def _is_private(section: Section, note: Note, dates: list[str]) -> bool:
    """Raises InputError with a question if the session is in doubt, and its heading is not marked as public."""
    heading = Place(note.file, section.line)
    signs = [sign for sign in signs_in(note) if sign.place.line]
    if any(event.flag("public") for event in note.events[:1]):
        return False
    if section.is_in_a_private_part or any(sign.says is Says.PRIVATE for sign in signs):
        return True
    dated = [(date, heading if date == section.name.date else Place(note.file)) for date in dates]
    for sign in (*signs, *(sign for sign in signs_of_the_future(dated) if sign.place == heading)):
        message = (
            f"may the players read this session? {sign.what.capitalize()} suggests that it is not for them. "
            'At the end of its heading, write either <!-- public --> or "(GM only)"'
        )
        raise refusal(heading, "private-or-public", message)
    return False
