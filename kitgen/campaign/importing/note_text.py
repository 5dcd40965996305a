"""Write a chat's events as a note that reads back as the same story."""

from collections.abc import Sequence
from pathlib import Path

from kitgen.base.problems import Place, Problems
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import DIALOGUE, PROSE, PUBLIC, Event
from kitgen.campaign.read.notation.sessions import parse_body
from kitgen.campaign.read.vaults.file_marks import signs_in
from kitgen.campaign.read.vaults.notes import Note
from kitgen.campaign.read.vaults.properties import Properties
from kitgen.campaign.secrecy.screening import Screen

_MARK = " <!-- public -->"
MOST_WORDS_IN_A_NAME = 5


def note_text(events: Sequence[Event], *, shows_whispers: bool) -> str:
    """A line for each event. If the chat shows its whispers, a public line that looks like one is marked public."""
    lines = list(map(_line, events))
    while shows_whispers and (
        doubted := [at for at in _doubted(lines) if PUBLIC in events[at].fields and _MARK not in lines[at]]
    ):
        for at in doubted:
            lines[at] += _MARK
    return "\n\n".join(lines) + "\n"


def _line(event: Event) -> str:
    if PUBLIC not in event.fields:
        return _as_an_event(event)
    text = event.text.replace(spoiler_spans.OPEN, "||").replace(spoiler_spans.CLOSE, "||").replace("||||", "")
    if event.verb == PROSE:
        return text
    if (
        event.verb == DIALOGUE
        and text.startswith(('"', "“", "„", "«"))
        and len(event.words.split()) <= MOST_WORDS_IN_A_NAME
    ):
        return f"{event.words}: {text}"
    # In an event's line, a bar means something else.
    return f"**{event.words}:** {text}" if spoiler_spans.has_span(event.text) else _as_an_event(event)


def _as_an_event(event: Event) -> str:
    text = spoiler_spans.unwrapped(event.text)
    head = f"/{event.verb} {event.words}".strip() + (f": {text}" if text else "")
    keys = (f"{key}: {value}" if value else key for key, value in event.fields.items() if key != PUBLIC)
    return " | ".join((head, *keys))


def _doubted(lines: Sequence[str]) -> set[int]:
    """The lines that would be kept back, or would put their file in doubt."""
    file, quiet = Path("session.md"), Problems()
    events = parse_body("\n\n".join(lines), Place(file, 1), quiet)
    screened = Screen.of(events, ("pc", "npc"), {}).screened(events, quiet)
    places = [event.place for event in screened if event.is_in_doubt]
    places += [sign.place for sign in signs_in(Note(file, Properties(), tuple(events)))]
    return {place.line // 2 for place in places if place.line}
