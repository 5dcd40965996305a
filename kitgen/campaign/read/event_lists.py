"""A session as a YAML or JSON list, for programs."""

from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.characters import straighten
from kitgen.base.reading.values import Items, Record, Text, Value, field_name
from kitgen.campaign.model.events import DIALOGUE, Event
from kitgen.campaign.read.notation.sessions import parse_body
from kitgen.campaign.read.vaults.wikilinks import with_plain_links


def parse_listed(value: Value, problems: Problems) -> tuple[Record, list[Event]]:
    """A list of events, or the front matter's keys with the list under `events`. Plain text is read as Markdown."""
    front = Record(value.place)
    if isinstance(value, Record):
        if "events" not in value:
            raise refusal(value.place, "wrong-structure", 'expected a list of events, by itself or under "events"')
        front.update((key, stated) for key, stated in value.items() if key != "events")
        value = value.get("events") or Items(value.place)
    if not isinstance(value, Items):
        raise refusal(
            value.place, "wrong-structure", 'expected a list of events, such as "- {verb: scene, words: family Vern}"'
        )
    events: list[Event] = []
    for entry in value:
        with problems.collecting():
            if isinstance(entry, Text):
                events += parse_body(entry, entry.place, problems, with_plain_links)
            else:
                events.append(_event(entry))
    return front, events


def _event(entry: Items | Record) -> Event:
    if not isinstance(entry, Record) or not isinstance(entry.get("verb"), Text):
        raise refusal(entry.place, "wrong-structure", 'each event needs a "verb"')
    fields = {field_name(key): _flat(value, entry.place) for key, value in entry.items()}
    verb, words, text = (fields.pop(key, "") for key in ("verb", "words", "text"))
    if verb == DIALOGUE and not text.startswith('"'):
        text = f'"{text}"'
    return Event(verb.casefold().removeprefix("/"), entry.place, " ".join(words.split()), text, fields)


def _flat(value: Value, place: Place) -> str:
    if isinstance(value, Record):
        raise refusal(place, "wrong-structure", "an event's values are text or lists of text, not groups of keys")
    if isinstance(value, Items):
        return "; ".join(_flat(item, place) for item in value)
    return with_plain_links(straighten(value).strip())
