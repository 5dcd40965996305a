"""Find the signs that a file is private or public, in its name, its front matter, its tags and its first lines."""

import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date, timedelta
from enum import Enum, auto

from kitgen.base.problems import Place
from kitgen.base.reading.values import Record, Text, Value, field_name, texts_in
from kitgen.campaign.marks import labels, spoiler_spans
from kitgen.campaign.marks.notices import LONGEST_NOTICE, is_a_notice, is_a_warning
from kitgen.campaign.marks.phrases import (
    BRACKETED,
    Mark,
    bracketed_mark_in,
    has_word,
    mark_in,
    mark_of,
    phrases_in,
    whole_mark_in,
    whole_mark_of,
)
from kitgen.campaign.marks.vocabulary import kinds_in, listed, plain_words
from kitgen.campaign.model.events import HEADING, PROSE, Event
from kitgen.campaign.read.dates import find_date
from kitgen.campaign.read.vaults.notes import Note
from kitgen.campaign.read.vaults.session_names import read_name
from kitgen.campaign.read.vaults.titles import plain_title

YES, NO = listed("yes"), listed("no")
_AT_THE_TABLE = listed("at_the_table")
_KEYS = {
    kind: frozenset(map(field_name, listed("keys", kind)))
    for kind in ("private", "public", "audience", "state", "tags", "date")
}
# Logseq, Dataview and Notion's exports put a page's properties in its first lines.
_FIELD = re.compile(r"[\s>*_-]*([^\W\d][\w -]{0,30}?)[*_]*(::?)[*_]* +(\S.*)")
_ONLY_TAGS = re.compile(r"(?:\W*tags?\W*?)?(?:#[^\W\d][\w/-]*[\s,]*)+", re.IGNORECASE)
MOST_WORDS_IN_A_BANNER = 60


class Says(Enum):
    """What a sign says of its file."""

    PUBLIC = auto()
    # Perhaps private. The user is asked.
    DOUBT = auto()
    PRIVATE = auto()


@dataclass(frozen=True)
class Sign:
    """Evidence that a whole file is private or public. `what` names it for a message, without quoting the file."""

    says: Says
    place: Place
    what: str


def signs_in(note: Note) -> Iterator[Sign]:
    """Every sign that a note gives, for or against."""
    if says := name_says(note.file.stem):
        yield Sign(says, Place(note.file), "its name")
    titles = [(text, text.place) for text in note.properties.texts("title")]
    for title, place in titles + [(event.text, event.place) for event in note.events[:1] if _is_a_title(event)]:
        if says := name_says(plain_title(spoiler_spans.without_spans(title))):
            yield Sign(says, place, "its title")
    yield from _in_properties(note.properties.pairs)
    body = [event for event in note.events if not _is_a_title(event)]
    yield from _in_first_lines(body)
    for event in body:
        is_unmarked_prose = event.verb == PROSE and not event.public_lines and not event.is_withheld
        if is_unmarked_prose and has_word(event.text[:LONGEST_NOTICE], "whole") and is_a_notice(event.text):
            yield Sign(Says.DOUBT, event.place, "a line in it")
    if body[2:] and not body[-1].is_withheld and _has_a_private_tag_line(body[-1]):
        yield Sign(Says.DOUBT, body[-1].place, "the tag at its end")
    if body and all(event.is_withheld and not event.is_a_task for event in body):
        # A title that is surely a mark has given its own sign.
        first = note.events[0]
        is_by_its_title = first.is_title and first.is_withheld and not body[0].is_in_a_stretch
        yield Sign(Says.DOUBT if is_by_its_title else Says.PRIVATE, first.place, "a mark over all of its text")


def _is_a_title(event: Event) -> bool:
    return event.is_title and not event.flag("public")


def name_says(name: str) -> Says | None:
    """What a file's name or a title says. "Session 4 prep" is private, and "Session 4 - Secrets" may be a title."""
    first, *later = re.split(r"\s[-–—]+\s|[:–—]", BRACKETED.sub(" ", name))
    in_brackets = bracketed_mark_in(name)
    if in_brackets >= Mark.UNREADY or mark_in(_without_number(first)) or Mark.SURE in map(mark_in, later):
        return Says.PRIVATE
    if any(has_word(title, "runner") and whole_mark_in(title) for title in later):
        return Says.PRIVATE
    least = Mark.PLANS if all(len(title.split()) == 1 for title in later) else Mark.UNREADY
    is_a_mark = in_brackets or any(whole_mark_in(title) >= least for title in later)
    is_a_mark = is_a_mark or any(map(is_a_warning, (*BRACKETED.findall(name), *later)))
    if is_a_mark or _has_a_working_word(name) or name.startswith("_"):
        return Says.DOUBT
    return None


def _without_number(name: str) -> str:
    """What follows "Session 4", in whichever language."""
    session = read_name(name)
    return session.title if session else name


def _has_a_working_word(name: str) -> bool:
    """Whether a name has a word such as "prep" or "GM" among others, as "4 - heist prep" does."""
    phrases = phrases_in(name)
    ends = (word for phrase in phrases for word in re.split(r"[\s_-]+", phrase)[-1:])
    return has_word(name, "prep") or _has_spoilers(name) or any(has_word(word, "runner") for word in ends)


def _has_spoilers(name: str) -> bool:
    return bool(re.search(r"(?i)spoiler(?!.?free)", name)) and not has_word(name, "not")


def folder_says(name: str) -> Says | None:
    """What a folder's name says. It is seldom a title, so "Villain secrets" is private too."""
    last_word = re.split(r"[\s_-]+", name.strip())[-1]
    mark = max(mark_in(name), whole_mark_of(last_word))
    if mark >= Mark.UNREADY or mark_of(name) == Mark.ROLE or has_word(name, "runner", "prep"):
        return Says.PRIVATE
    return Says.DOUBT if mark_of(name) == Mark.PLANS else None


def picture_says(name: str) -> Says | None:
    """What the name of a picture or a recording says. "Keeper" and "floor plan" are what they show."""
    if has_word(name, "not") and mark_in(name) < Mark.SURE:
        return None
    words = re.split(r"[\s_.-]+", name.strip())
    is_a_title = has_word(words[0], "article") or words[-2:-1] == ["of"]
    marked_ends = () if is_a_title else (whole_mark_of(" ".join(words[1:][-count:])) for count in (1, 2))
    is_of_the_table = not _AT_THE_TABLE.isdisjoint(plain_words(name))
    is_the_runners = has_word(name, "runner", "prep") or mark_in(name) == Mark.SURE
    is_private = is_the_runners or max((mark_in(name), *marked_ends)) >= Mark.UNREADY or _has_spoilers(name)
    return Says.PRIVATE if is_private and not (is_of_the_table and not has_word(name, "secret", "only")) else None


def _in_properties(pairs: Iterable[tuple[str, Value]]) -> Iterator[Sign]:
    for key, value in pairs:
        if isinstance(value, Record):
            # Foundry's `ownership` has the players' share under `default`.
            inner = [(key if name == "default" else name, held) for name, held in value.items()]
            yield from (sign for sign in _in_properties(inner) if sign.says is not Says.PUBLIC)
        for text in texts_in(value):
            if text and not isinstance(value, Record) and (says := _property_says(key, text)):
                yield Sign(says, text.place, f'"{key}"')


def _property_says(typed_key: str, value: str) -> Says | None:
    key, answer = field_name(typed_key), value.casefold().strip()
    if key == "publish":
        return Says.PUBLIC if answer in YES else Says.PRIVATE
    if key in _KEYS["private"]:
        return None if answer in NO else Says.PRIVATE
    if key in _KEYS["public"] | _KEYS["audience"] and answer in NO - {"0", "none"}:
        return Says.PRIVATE
    if key in _KEYS["audience"] or key == "share":
        return Says.PRIVATE if answer in ("none", "0") or whole_mark_in(value) >= Mark.ROLE else None
    if key in _KEYS["state"]:
        return _private_or_doubt(mark_in(value), least=Mark.PLANS)
    if key in _KEYS["tags"]:
        return _tags_say(value)
    is_about_sharing = all(kinds_in(typed_key)) and has_word(typed_key, "players", "publish", "learn")
    if answer in YES and whole_mark_of(typed_key) >= Mark.UNREADY:
        return Says.PRIVATE
    if answer in NO - {"0"} and is_about_sharing and not whole_mark_of(typed_key):
        return Says.PRIVATE
    # Under a key of the writer's own, as in `note: GM only`.
    is_a_mark = not mark_of(typed_key) and key != "title" and (whole_mark_in(value) == Mark.SURE or is_a_notice(value))
    return Says.DOUBT if is_a_mark else None


def _private_or_doubt(mark: Mark, least: Mark) -> Says | None:
    if mark >= Mark.UNREADY:
        return Says.PRIVATE
    return Says.DOUBT if mark >= least else None


def _tags_say(tags: str) -> Says | None:
    """A tag may be nested, as in `visibility/gm`, and several may share a line."""
    parts = re.split(r"[,/#]" if "," in tags or "#" in tags else r"/", tags)
    marks = [whole_mark_of(part) for part in parts] + [whole_mark_of(word) for word in tags.split() if "-" in word]
    return _private_or_doubt(max(marks), least=Mark.ROLE)


def _has_a_private_tag_line(event: Event) -> bool:
    return event.verb == PROSE and bool(_ONLY_TAGS.fullmatch(event.text)) and bool(_tags_say(event.text))


def _in_first_lines(body: Sequence[Event]) -> Iterator[Sign]:
    """The signs in the tags, fields and banners that come before a file's story starts."""
    for event in body[:3]:
        if event.verb == HEADING or event.public_lines:
            return
        fields = list(_fields_in(event))
        yield from (sign for sign in _in_properties(fields) if sign.says is not Says.PUBLIC)
        if _has_a_private_tag_line(event):
            yield Sign(Says.PRIVATE, event.place, "its tag")
        elif _is_a_banner(event):
            yield Sign(Says.DOUBT, event.place, "its opening line")
        elif not (fields or _ONLY_TAGS.fullmatch(event.text)):
            return


def _fields_in(event: Event) -> Iterator[tuple[str, Value]]:
    """Lines such as `private:: true` or `Status: Planned`. `Secret: she lies` is not about the file."""
    for number, line in zip(event.lines, event.text.split("\n"), strict=False):
        if field := _FIELD.fullmatch(line):
            key, value = field[1], field[3].strip("*_ ")
            if field_name(key) not in _KEYS["private"] or value.casefold() in YES:
                yield key, Text(value, Place(event.place.file, number))


def _is_a_banner(event: Event) -> bool:
    """Whether a short passage is only a warning to keep out, or gives one about "this file"."""
    text = re.sub(r"\[![\w-]+\]", "", spoiler_spans.unwrapped(event.text))
    if event.verb != PROSE or len(text.split()) > MOST_WORDS_IN_A_BANNER or event.is_in_a_stretch:
        return False
    if text.startswith("#") or not (labels.has_label(text) or text.isupper() or has_word(text, "whole")):
        return False
    if is_a_notice(text) and not re.search(r":\W*\w|\bthat\b", text):
        return True
    if whole_mark_in(text) >= Mark.UNREADY or (labels.has_label(text) and labels.is_only_a_label(text)):
        return True
    marks = [phrase for phrase in phrases_in(text)[:3] if mark_of(phrase) == Mark.SURE]
    return bool(marks) and (has_word(text, "whole") or any(has_word(phrase, "not") for phrase in marks))


def signs_of_the_future(dates: Iterable[tuple[str, Place]]) -> Iterator[Sign]:
    """A session that is dated after today may not have been played, unless the whole story is set in the future."""
    days = [(found.readings[0], place) for text, place in dates if (found := find_date(read_name(text).date))]
    today = date.today()
    if min((day for day, _ in days), default=date.min) <= today + timedelta(days=3 * 365):
        yield from (Sign(Says.DOUBT, place, "its date, which has not come yet,") for day, place in days if day > today)


def dates_of(note: Note) -> Iterator[tuple[str, Place]]:
    """Each text that may hold a session's date, with its place."""
    yield from ((text, text.place) for text in note.properties.texts(*_KEYS["date"]))
    yield note.file.stem, Place(note.file)
