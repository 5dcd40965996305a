"""A kit's content as the rules see it. Templates get this as `game`."""

from dataclasses import dataclass

from kitgen.base.problems import InputError, Place, Problems, refusal
from kitgen.base.reading.models import validate
from kitgen.games.creative_writer.board import BoardSquare, PublisherTerms, read_board, read_publishers
from kitgen.games.creative_writer.cards import DeckCard, check_supply, read_deck
from kitgen.games.creative_writer.terms import Terms
from kitgen.kit.model.kits import Kit
from kitgen.kit.model.lists.rows import read_rows


@dataclass(frozen=True)
class Content:
    """The terms, deck, publishers and board, once the rules have passed them."""

    terms: Terms
    deck: tuple[DeckCard, ...]
    publishers: tuple[PublisherTerms, ...]
    board: tuple[BoardSquare, ...]


def read(kit: Kit, problems: Problems) -> Content:
    """Check a kit's content by the rules. Raises InputError if any of it breaks them."""
    for key in ("terms", "publishers"):
        if key not in kit.data:
            raise refusal(
                Place(kit.file, 1),
                "missing-key",
                f'a Creative Writer kit needs "{key}" under "data", like the bundled one',
            )
    # Templates trust what the rules have passed, so content with an error goes no further.
    found = Problems()
    terms = validate(Terms, kit.data["terms"], found)
    deck: list[DeckCard] = []
    components = kit.parts | kit.omitted
    if cards := components.get("cards"):
        deck = read_deck(cards.rows, terms, found)
        check_supply(cards.rows, cards.name.place, problems)
    publishers = read_publishers(read_rows(kit.data["publishers"], found), terms, found)
    squares = components.get("board")
    board = read_board(squares.rows, publishers, squares.name.place, found) if squares else []
    if any(found):
        raise InputError(found)
    return Content(terms, tuple(deck), tuple(publishers.values()), tuple(board))
