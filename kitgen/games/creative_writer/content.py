"""A kit's content as the rules see it. Templates get this as `game`."""

from dataclasses import dataclass

from kitgen.games.creative_writer.cards import Card, check_supply, read_deck
from kitgen.games.creative_writer.terms import Terms
from kitgen.kit.loading import Kit
from kitgen.reading.models import validate
from kitgen.reading.problems import InputError, Place, Problems, refusal


@dataclass(frozen=True)
class Content:
    terms: Terms
    deck: tuple[Card, ...]


def read(kit: Kit, problems: Problems) -> Content:
    if "terms" not in kit.data:
        raise refusal(Place(kit.file, 1), 'a Creative Writer kit needs "terms" under "data", as the bundled one has')
    # Templates trust what the rules have passed, so content with an error goes no further.
    found = Problems()
    terms = validate(Terms, kit.data["terms"], found)
    deck: list[Card] = []
    if cards := kit.parts.get("cards"):
        deck = read_deck(cards.rows, terms, found)
        check_supply(cards.rows, cards.name.place, problems)
    if any(found):
        raise InputError(found)
    return Content(terms, tuple(deck))
