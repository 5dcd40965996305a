"""Check the cards of a published book against the rules."""

from collections.abc import Iterator

from kitgen.campaign.model.names import either
from kitgen.games.creative_writer.cards import EXTRAS, REQUIRED
from kitgen.games.creative_writer.log.view import PublishedBook


def breaches(book: PublishedBook) -> Iterator[str]:
    """A message for each rule that the book's cards break."""
    for kind in REQUIRED:
        names = [card.name for card in book.cards if card.type == kind]
        if len(names) > 1:
            yield f"a book has only one {kind} card: {either(names)} (house rule)"
    for card in book.cards:
        if card.type not in (*REQUIRED, *EXTRAS):
            yield f'{card.type} cards, such as "{card.name}", are never part of a book'
    for card in book.hostile:
        if card.type not in EXTRAS:
            yield f'only plots and characters are played on a rival\'s book, and "{card.name}" is neither'


def omissions(book: PublishedBook) -> Iterator[str]:
    """A message about what the log does not say of the book, if anything."""
    missing = [f"{kind} card" for kind in REQUIRED if all(card.type != kind for card in book.cards)]
    missing += [what for what in ("publisher", "royalty") if getattr(book, what) is None]
    if missing:
        yield f"the log does not give this book's {', '.join(missing)}"
