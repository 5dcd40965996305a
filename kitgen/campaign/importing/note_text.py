"""Write a chat's events as a note that reads back as the same story."""

from collections.abc import Sequence
from pathlib import Path

from kitgen.base.problems import Place, Problems
from kitgen.campaign.marks import cue_words, spoiler_spans
from kitgen.campaign.marks.phrases import has_word
from kitgen.campaign.model.events import DIALOGUE, PROSE, PUBLIC, Event
from kitgen.campaign.read.notation.sessions import parse_body
from kitgen.campaign.read.vaults.file_marks import signs_in
from kitgen.campaign.read.vaults.notes import Note
from kitgen.campaign.read.vaults.properties import Properties
from kitgen.campaign.secrecy.screening import Screen

_MARK = " <!-- public -->"
MOST_WORDS_IN_A_NAME = 5


def screen_for(events: Sequence[Event]) -> Screen:
    """The screen that notes with these events will be read with."""
    return Screen.of(events, ("pc", "npc"), {})


def note_text(events: Sequence[Event], screen: Screen | None) -> str:
    """A line for each event. A public one that the `screen` would keep back is marked as public."""
    lines = list(map(_line, events))
    # Screening is slow, so it gets only the lines that it might stop, each with the one before.
    suspects = [
        at for at, line in enumerate(lines) if screen and (PUBLIC not in events[at - 1].fields or _has_a_cue(line))
    ]
    chosen = sorted({at for suspect in suspects for at in (suspect - 1, suspect) if at >= 0})
    while screen:
        doubted = (chosen[at] for at in _doubted([lines[at] for at in chosen], screen))
        unmarked = [at for at in doubted if PUBLIC in events[at].fields and _MARK not in lines[at]]
        if not unmarked:
            break
        for at in unmarked:
            lines[at] += _MARK
    return "\n\n".join(lines) + "\n"


def _has_a_cue(line: str) -> bool:
    return cue_words.may_hold_a_label(line) or has_word(line, "whole", "not")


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


def _doubted(lines: Sequence[str], screen: Screen) -> set[int]:
    """The lines that would be kept back, or would put their file in doubt."""
    file, quiet = Path("session.md"), Problems()
    events = parse_body("\n\n".join(lines), Place(file, 1), quiet)
    screened = screen.screened(events, quiet)
    places = [event.place for event in screened if event.is_in_doubt or event.is_withheld]
    places += [sign.place for sign in signs_in(Note(file, Properties(), tuple(events)))]
    return {place.line // 2 for place in places if place.line}
