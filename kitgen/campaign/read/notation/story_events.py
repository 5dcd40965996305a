"""A block of Markdown as the story's own events: prose, dialogue and pictures."""

import re
from bisect import bisect_left
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from kitgen.base.problems import Place
from kitgen.base.reading.characters import AsTyped, straighten
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.marks.phrases import Mark, mark_in
from kitgen.campaign.model.events import DIALOGUE, PICTURE, PROSE, Event
from kitgen.campaign.model.note_words import any_note_word
from kitgen.campaign.read.notation.definitions import Definitions
from kitgen.campaign.read.notation.lines import Line
from kitgen.campaign.read.notation.structure import Block

_SPEECH = re.compile(
    r"""\s*[*_]{0,2}([^\W\d_][^:"“”„«»*_|!?\n]{0,48}?)[*_]{0,2}\s?:[*_]{0,2}\s*(["“”„‟«].*)""", re.DOTALL
)
_NOT_A_SPEAKER = re.compile(
    rf"(?i)\b(?:{any_note_word('not_a_speaker', 'endings')})$|^(?:{any_note_word('not_a_speaker', 'labels')})$"
)
# A few quoted words that the sentence goes on from are a title, and not something said.
_QUOTED_TITLE = re.compile(r'"[^"]*\w" +\w[^"]*')
_IMAGE = r"!\[(?P<caption>(?:[^\[\]]|\[[^\[\]]*\])*)\]\((?P<file>(?:[^()]|\([^()]*\))*)\)"
_PICTURE = re.compile(rf"(`+).+?\1|\\.|(?P<link>\[)?{_IMAGE}(?(link)\]\([^()]*\))", re.DOTALL)
MOST_WORDS_IN_A_NAME = 5


def story_events(block: Block, definitions: Definitions, file: Path) -> Iterator[Event]:
    """The events of any block but an event or a title."""
    for lines in _speeches_apart(block.lines) if block.kind == "paragraph" else [block.lines]:
        while lines and not lines[-1].text.strip(" \t>"):
            lines = lines[:-1]
        while lines and not lines[0].text.strip(" \t>"):
            lines = lines[1:]
        if lines:
            yield from _passage(definitions.resolved(lines), block.kind, file)


def _speeches_apart(lines: list[Line]) -> Iterator[list[Line]]:
    """A line that starts with a speaker starts a paragraph, and the speech ends with its quotation marks."""
    held, is_speech, quotes = list[Line](), False, 0
    for line in lines:
        speaks = bool(_SPEECH.match(line.text))
        speech_is_over = is_speech and quotes % 2 == 0 and not line.text.lstrip()[:1].islower()
        if held and (speaks or speech_is_over):
            yield held
            held = []
        if not held:
            is_speech, quotes = speaks, 0
        quotes += straighten(line.text).count('"')
        held.append(line)
    yield held


def _passage(lines: list[Line], kind: str, file: Path) -> Iterator[Event]:
    """The events of one passage: its words and its pictures."""
    is_hidden = all(line.is_hidden for line in lines if line.text.strip())
    text = _joined(lines, is_hidden=is_hidden)
    numbers = tuple(line.number for line in lines)
    public = frozenset(line.number for line in lines if line.is_public)
    is_a_task = all(line.is_a_task for line in lines if line.text.strip())
    cut, line_ends = spoiler_spans.Cutter(text), [found.start() for found in re.finditer("\n", text)]

    def event(verb: str, start: int, end: int | None) -> Event:
        source = cut(start, end)
        lines_before = min(len(numbers) - 1, bisect_left(line_ends, start + len(source) - len(source.lstrip())))
        return Event(
            verb,
            Place(file, numbers[lines_before]),
            source=source.strip(),
            lines=numbers[lines_before : lines_before + source.strip().count("\n") + 1],
            public_lines=public,
            is_a_task=is_a_task,
            is_in_a_stretch=lines[0].is_in_a_stretch,
            is_withheld=is_hidden or not spoiler_spans.without_spans(source).strip(),
        )

    pictures = [found for found in _PICTURE.finditer(text) if found["file"] is not None and not lines[0].is_code]
    start = 0
    for found in pictures if kind == "paragraph" else ():
        yield from _words(event(PROSE, start, found.start()), kind)
        yield _picture(event(PICTURE, *found.span()), found)
        start = found.end()
    rest = event(PROSE, start, None)
    if kind == "paragraph" or not pictures:
        yield from _words(rest, kind)
        return
    # In a list, a quotation or a table, the pictures come after the whole block.
    words = _PICTURE.sub(lambda found: found[0] if found["file"] is None else "\n" * found[0].count("\n"), rest.source)
    if re.search(r"[^\W\d_]", words):
        yield from _words(replace(rest, source=words), kind)
    yield from (_picture(event(PICTURE, *picture.span()), picture) for picture in pictures)


def _joined(lines: list[Line], *, is_hidden: bool) -> str:
    """Join the lines without their common indent. If only some are hidden, each of those becomes a spoiler span."""
    texts = [re.sub(r"^[ \t]+", lambda indent: indent[0].expandtabs(4), line.text) for line in lines]
    indent = min(len(text) - len(text.lstrip()) for text in texts if text.strip())
    texts = [text[indent:] + "\n" for text in texts]
    return "".join(
        spoiler_spans.wrapped(text) if line.is_hidden and not is_hidden else text
        for line, text in zip(lines, texts, strict=True)
    )


def _picture(event: Event, found: re.Match[str]) -> Event:
    file = re.sub(r"""\s["'“][^"]*["'”]$""", "", found["file"].strip()).strip().removeprefix("<").removesuffix(">")
    is_marked = mark_in(found["file"].strip().removeprefix(f"<{file}>").removeprefix(file)) >= Mark.SECRET
    caption = AsTyped(found["caption"].strip())
    return replace(
        event, words=spoiler_spans.unwrapped(file).strip(), text=caption, is_withheld=event.is_withheld or is_marked
    )


def _words(event: Event, kind: str) -> Iterator[Event]:
    text = event.source
    speech = _SPEECH.fullmatch(text) if kind == "paragraph" else None
    if speech and _is_speech(speech[1], speech[2]):
        said, blank_line, footnotes = speech[2].partition("\n\n")
        words = " ".join(said.split()) + blank_line + footnotes
        yield replace(event, verb=DIALOGUE, words=straighten(speech[1]).strip(), text=AsTyped(words))
    elif spoiler_spans.unwrapped(text).strip():
        yield replace(event, text=AsTyped(text))


def _is_speech(speaker: str, words: str) -> bool:
    is_a_name = len(speaker.split()) <= MOST_WORDS_IN_A_NAME and not _NOT_A_SPEAKER.search(speaker.strip())
    return is_a_name and not spoiler_spans.has_span(speaker) and not _QUOTED_TITLE.fullmatch(straighten(words))
