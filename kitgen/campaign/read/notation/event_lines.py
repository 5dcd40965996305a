"""`/verb words: text | key: value`."""

import re
from itertools import pairwise

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.characters import straighten, unquoted
from kitgen.base.reading.values import field_name
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import Event

# A list mark, a quote mark or backticks round an event must not turn a secret into prose.
_EVENT = re.compile(r"((?:[-*+>] *|\d+[.)] +)*)(`?)/ ?([^\W\d_][\w-]*)((?:[\s:|].*?)?)\2")
_WORDS = re.compile(r'(?:"[^"]*"|[^:])*')
_BAR = re.compile(r"(?<!\\)\|")


def match_event(line: str) -> re.Match[str] | None:
    """If the line is an event: the marks before it, any backtick, its verb, and the rest."""
    return _EVENT.fullmatch(straighten(line).strip()) if "/" in line else None


def parse_event(
    verb: str, rest: str, place: Place, problems: Problems, *, is_withheld: bool, is_adjacent: bool
) -> Event:
    """The event with that verb. `rest` is what follows the verb, with any lines that continue it."""
    head, *parts = (part.replace("\\|", "|").strip() for part in _split(rest))
    words = _WORDS.match(head)
    assert words
    fields: dict[str, str] = {}
    for part in filter(None, parts):
        key, _, _ = part.partition(":")
        name = field_name(key)
        if name in fields:
            problems.error(place, "repeated-key", "a key is given twice on this line")
        fields[name] = unquoted(spoiler_spans.piece(part, len(key) + 1))
    return Event(
        verb.casefold(),
        place,
        words=" ".join(spoiler_spans.piece(head, 0, words.end()).split()),
        text=unquoted(spoiler_spans.piece(head, words.end() + 1)),
        fields=fields,
        source=f"/{verb}{rest}",
        is_withheld=is_withheld,
        is_adjacent=is_adjacent,
    )


def _split(rest: str) -> list[str]:
    if not spoiler_spans.has_span(rest):
        return _BAR.split(rest) if "\\" in rest else rest.split("|")
    bars = [-1, *(bar.start() for bar in _BAR.finditer(rest)), len(rest)]
    return [spoiler_spans.piece(rest, start + 1, end) for start, end in pairwise(bars)]
