"""Withholding the lines that hold a hidden person's name. Only a replay can tell who is hidden, so this follows one."""

import re
from collections.abc import Iterator
from dataclasses import replace

from kitgen.base.problems import Place, Problems
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.marks.hidden_names import JOINING, NEVER, HiddenName, NameFinder, Position, bare_words
from kitgen.campaign.marks.labels import ADVICE
from kitgen.campaign.model.events import HEADING, PUBLIC, Event, Session
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.read.vaults.wikilinks import without_links
from kitgen.campaign.replay.table import Table
from kitgen.campaign.secrecy.passages import passages_of, withholding
from kitgen.campaign.secrecy.screening import STORY


def without_hidden_names(campaign: Campaign, table: Table, problems: Problems) -> Campaign | None:
    """The campaign with each such line withheld, to be replayed again. None if there is no such line."""
    record = table.record
    if not record.hidden_names:
        return None
    texts = (text for event, _ in record.in_the_open for text in event.texts)
    finder = NameFinder(record.hidden_names, _public_names(table), texts)
    changed: dict[int, Event] = {}
    for event, position in record.in_the_open:
        if not event.flag(PUBLIC) and finder.may_be_in(" ".join(event.texts)):
            censor = _Censor(finder, position, problems)
            new = censor.story(event) if event.verb in STORY else censor.event(event, table)
            if new is not event:
                changed[id(event)] = new
    sessions = tuple(_session(session, changed, finder, problems) for session in campaign.sessions)
    is_same = not changed and all(new.title == old.title for new, old in zip(sessions, campaign.sessions, strict=True))
    return None if is_same else replace(campaign, sessions=sessions)


def _public_names(table: Table) -> Iterator[str]:
    """The names whose words anyone may use. A description such as "Ida Grey's sister" does not count as one."""
    hidden = {" ".join(bare_words(name.name)) for name in table.record.hidden_names if name.until == NEVER}
    for name in table.record.public_names:
        has_small_words = any(word.islower() and word not in JOINING - {"of"} for word in name.split())
        is_a_description = has_small_words or re.search(r"['’]s\b", name)
        words = f" {' '.join(bare_words(name))} "
        if not (is_a_description or any(f" {secret} " in words for secret in hidden if " " in secret)):
            yield name
    yield from table.players.values()


def _session(session: Session, changed: dict[int, Event], finder: NameFinder, problems: Problems) -> Session:
    title = _Censor(finder, (session.number, 0), problems).value(session.title, Place(session.file, 1))
    return replace(session, title=title, events=tuple(changed.get(id(event), event) for event in session.events))


class _Censor:
    """Withholds the names that are hidden at one point of the campaign, with a warning for each line."""

    def __init__(self, finder: NameFinder, position: Position, problems: Problems) -> None:
        self._finder, self._position, self._problems = finder, position, problems

    def _name_in(self, text: str) -> HiddenName | None:
        return next(self._finder.found_in(without_links(spoiler_spans.without_spans(text)), self._position), None)

    def _warn(self, name: HiddenName, place: Place, advice: str) -> None:
        self._problems.warn(
            place, "hidden-name", f"this names someone who is hidden (see {name.place.brief}), {advice}"
        )

    def value(self, text: str, place: Place) -> str:
        """The text, as a spoiler span if it holds a hidden name. Each item of a list is a span of its own."""
        if not (name := self._name_in(text)):
            return text
        self._warn(name, place, ADVICE)
        if text.startswith('"') and text.endswith('"'):
            return f'"{spoiler_spans.wrapped(text[1:-1])}"'
        return ";".join(map(spoiler_spans.wrapped, text.split(";")))

    def story(self, event: Event) -> Event:
        """Prose, dialogue or a picture, without each passage that holds a name."""
        found = []
        for passage in passages_of(event, 0):
            if not passage.is_public and (name := self._name_in(passage.open_text())):
                found.append(passage.at_the_doubt(self._name_in))
                self._warn(name, found[-1].place, passage.advice)
        return withholding([event], found)[0]

    def event(self, event: Event, table: Table) -> Event:
        """Withhold an event that only adds words to the story. One that the game depends on loses just the words."""
        words, text = (self.value(typed, event.place) for typed in (event.words, event.text))
        fields = {
            key: value if key in table.NAMING_KEYS else self.value(value, event.place)
            for key, value in event.fields.items()
        }
        if (words, text, fields) == (event.words, event.text, event.fields):
            return event
        if event.verb != HEADING and table.can_do_without(event, has_hidden_words=words != event.words):
            return replace(event, is_withheld=True, is_in_doubt=True)
        return replace(event, words=words, text=text, fields=fields)
