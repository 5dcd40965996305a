"""Noticing an event that was typed without its slash, and so is prose."""

import re
from collections.abc import Iterator

from kitgen.base.problems import Place
from kitgen.base.reading.values import field_name
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import PROSE
from kitgen.campaign.replay.table import Table

_VERB_AND_REST = re.compile(r"\s*(?:[-*+] +)?([A-Za-z]+) +(\S.*)")


def lost_slashes(table: Table) -> Iterator[tuple[Place, str]]:
    """A note for each line of public prose that plainly reads as an event. It quotes only the verb."""
    for event, _ in table.record.in_the_open:
        if event.verb == PROSE and not event.text.startswith(("```", "~~~")):
            for number, line in zip(event.lines, spoiler_spans.lines_of(event.text), strict=False):
                if verb := _verb_meant(spoiler_spans.without_spans(line), table):
                    message = f'this prints as prose; if it is an event, start it with a slash: "/{verb}"'
                    yield Place(event.place.file, number), message


def _verb_meant(line: str, table: Table) -> str | None:
    """The line's first word, if that is a verb, and the rest has one of its keys or is in its plain form."""
    found = _VERB_AND_REST.match(line)
    if not found or not (verb := table.VERBS.get(found[1].casefold())):
        return None
    head, *parts = found[2].split("|")
    keys = table.keys_for(verb)
    has_a_key = any(field_name(part.partition(":")[0]) in keys for part in parts)
    words = head.partition(":")[0].strip()
    is_plain = verb.plain_form and re.fullmatch(verb.plain_form, words, re.IGNORECASE)
    return found[1].casefold() if has_a_key or is_plain else None
