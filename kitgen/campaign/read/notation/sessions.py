"""A whole session's text to its front matter and events."""

import re
from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import pairwise
from pathlib import Path

from markdown_it.common.utils import normalizeReference

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.characters import indent_of, straighten
from kitgen.base.reading.markdown.front_matter import read_front_matter
from kitgen.base.reading.values import Text, Value
from kitgen.campaign.model.events import COVER, DIALOGUE, HEADING, PROSE, PUBLIC, RECAP, Event
from kitgen.campaign.read.notation.definitions import Definitions
from kitgen.campaign.read.notation.event_lines import match_event, parse_event
from kitgen.campaign.read.notation.lines import Line, read_lines
from kitgen.campaign.read.notation.story_events import story_events
from kitgen.campaign.read.notation.structure import Block, read_structure

# A log that was copied from a chat or a forum may still have the fence that was round it.
_FENCED_LOG = re.compile(r"(\s*)```(?:md|markdown|text)?(\n(?:(?!```).)*)```\s*", re.DOTALL)
_DEFINITIONS = ("reference", "footnote_reference")


def parse_session(
    text: str, path: Path, problems: Problems, rewrite: Callable[[str], str] = str
) -> tuple[list[tuple[Text, Value]], list[Event]]:
    """The keys and values of the front matter, and the events."""
    fenced = _FENCED_LOG.fullmatch(text)
    if fenced and sum(bool(match_event(line)) for line in fenced[2].split("\n")) > 1:
        text = fenced[1] + fenced[2]
    lines = text.split("\n")
    front, start = read_front_matter(lines, path)
    return front, parse_body("\n".join(lines[start:]), Place(path, start + 1), problems, rewrite)


def recap_and_cover(summary: Text | None, cover: Text | None, problems: Problems) -> list[Event]:
    """The events that a session's `summary` and `cover` stand for."""
    told = parse_body(summary, summary.place, problems) if summary else []
    events = [replace(event, verb=RECAP, lines=()) for event in told if event.verb in (PROSE, DIALOGUE)]
    return [*events, Event(COVER, cover.place, words=cover)] if cover else events


def parse_body(text: str, start: Place, problems: Problems, rewrite: Callable[[str], str] = str) -> list[Event]:
    """The events of Markdown that begins at `start`. `rewrite` turns a line of another dialect into Markdown."""
    lines = read_lines(text, start, problems, rewrite)
    structure = read_structure(lines, start, problems)
    definitions, blocks = Definitions(structure), structure.blocks
    _promote_underlined_headings(blocks)
    adjacent = {line.number for before, line in pairwise(lines) if before.text.strip(" \t>")}
    # What is indented under an event belongs to it, even after an empty line.
    for above, block in pairwise(blocks):
        if above.kind == "event" and indent_of(block.lines[0].text) > indent_of(above.lines[0].text) + 1:
            adjacent.add(block.lines[0].number)
    found = {
        index: list(_events(block, definitions, start.file, adjacent, problems))
        for index, block in enumerate(blocks)
        if block.kind not in _DEFINITIONS
    }
    for index, block in enumerate(blocks):
        if block.kind in _DEFINITIONS and not _is_a_definition(block.lines[0], definitions):
            found[index] = list(_events(replace(block, kind="paragraph"), definitions, start.file, adjacent, problems))
    return [event for index in sorted(found) for event in found[index]]


def _is_a_definition(line: Line, definitions: Definitions) -> bool:
    """What only looks like one, such as `[Vern]: Hello.`, is prose. `[//]: # (…)` is an old way to write a comment."""
    label = re.match(r"\s*\[([^\]]+)\]:\s*(\S*)", line.text)
    if not label:
        return True
    is_used = label[1] in definitions.used or normalizeReference(label[1]) in definitions.used
    return is_used or label[2] in ("", "#", "<>") or "/" in label[2]


def _promote_underlined_headings(blocks: list[Block]) -> None:
    """A line with a rule under it starts a scene if `/scene` follows, or if the session has no events to disturb."""
    has_events = any(block.kind == "event" for block in blocks)
    for block, following in zip(blocks, [*blocks[1:], None], strict=False):
        is_a_scenes = following and following.lines[0].text.lstrip().casefold().startswith("/scene")
        if block.kind == "heading" and block.level <= 2 and len(block.lines) == 2 and (is_a_scenes or not has_events):
            block.kind, block.words = "title", block.lines[0].text.strip()


def _events(
    block: Block, definitions: Definitions, file: Path, adjacent: set[int], problems: Problems
) -> Iterator[Event]:
    first = block.lines[0]
    place, is_public = Place(file, first.number), any(line.is_public for line in block.lines)
    if block.kind == "title":
        words, fields = "session" if block.level == 1 else "", {PUBLIC: ""} if is_public else {}
        yield Event(HEADING, place, words, block.words, fields, source=first.text, is_withheld=first.is_hidden)
    elif block.kind == "event":
        said = match_event(first.text)
        assert said
        more = [straighten(line.text).lstrip(" \t>").rstrip() for line in block.lines[1:]]
        is_withheld = any(line.is_hidden for line in block.lines)
        event = parse_event(
            said[3],
            " ".join([said[4], *more]),
            place,
            problems,
            is_withheld=is_withheld,
            is_adjacent=first.number in adjacent,
        )
        yield replace(event, fields={**event.fields, PUBLIC: ""}) if is_public else event
    else:
        for index, event in enumerate(story_events(block, definitions, file)):
            yield replace(event, is_adjacent=True) if index or first.number in adjacent else event
