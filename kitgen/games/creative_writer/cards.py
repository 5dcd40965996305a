"""Read a kit's deck, and check it by the rules."""

from collections import Counter
from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.models import Located, Model, validate
from kitgen.games.creative_writer.effects import AT_ONCE, LASTING, ON_MANUSCRIPTS, WHEN_PUBLISHING, Effect, Op
from kitgen.games.creative_writer.terms import Terms, check_known
from kitgen.kit.model.lists.rows import Row

CardType = Literal["media", "genre", "setting", "plot", "character", "publishing", "event"]
REQUIRED: tuple[CardType, ...] = ("media", "genre", "setting")
EXTRAS: tuple[CardType, ...] = ("plot", "character")
# The effects that each type may have. A type that is not in OWN has those of ON_MANUSCRIPTS.
OWN: dict[CardType, tuple[Op, ...]] = {"publishing": WHEN_PUBLISHING, "event": AT_ONCE + LASTING}
HOSTILE: dict[CardType, Op] = {"plot": "popularity", "character": "popularity", "publishing": "pitch"}
MOST_PLAYERS = 6
# With fewer of a required type than this for each player, they all end up on the table and the game stalls.
REQUIRED_PER_PLAYER = 6


class DeckCard(Model):
    """A card as the kit gives it: its effects for its `own` player, and the `hostile` one against a rival."""

    model_config = ConfigDict(extra="ignore")
    name: str
    type: CardType
    own: Annotated[tuple[Effect, ...], Field(min_length=1)]
    hostile: Effect | None = None
    medium: Located | None = None
    theme: Located | None = None


def read_deck(rows: Sequence[Row], terms: Terms, problems: Problems) -> list[DeckCard]:
    """Check the cards, and return the valid ones, repeated once for each copy."""
    deck: list[DeckCard] = []
    for row in rows:
        with problems.collecting():
            card = validate(DeckCard, row.fields, problems)
            has_known_terms = _has_known_terms(card, terms, problems)
            suits_its_type = _suits_its_type(card, problems)
            if has_known_terms and suits_its_type:
                deck += [card] * row.count
    return deck


def _has_known_terms(card: DeckCard, terms: Terms, problems: Problems) -> bool:
    themes = [card.theme, *(effect.theme for effect in card.own)]
    known = [check_known(theme, "theme", terms.themes, problems) for theme in themes]
    known.append(check_known(card.medium, "medium", terms.media, problems))
    return all(known)


def _suits_its_type(card: DeckCard, problems: Problems) -> bool:
    """Whether the card has only the effects and keys that its type allows. Each fault is reported."""
    wrong: list[tuple[Place, str]] = []
    allowed = OWN.get(card.type, ON_MANUSCRIPTS)
    for effect in card.own:
        if effect.op not in allowed:
            wrong.append((effect.place, f'cannot have "{effect.op}"; its effects are {", ".join(allowed)}'))
    if allowed is ON_MANUSCRIPTS and card.own[0].op in allowed[1:]:
        wrong.append((card.own[0].place, 'needs "popularity" as its first effect, even with an amount of 0'))
    if allowed is not ON_MANUSCRIPTS and len(card.own) > 1:
        wrong.append((card.own[1].place, "can have only one effect"))
    if card.hostile and card.hostile.op != HOSTILE.get(card.type):
        only = f'can only have "{HOSTILE[card.type]}" as' if card.type in HOSTILE else "cannot have"
        wrong.append((card.hostile.place, f"{only} a hostile effect"))
    if (card.type == "media") != (card.medium is not None):
        wrong.append((card.place, 'cannot have a "medium"' if card.medium else 'needs a "medium"'))
    if card.theme and card.type != "setting":
        wrong.append((card.theme.place, 'cannot have a "theme"; only a setting can'))
    for place, why in wrong:
        problems.error(place, "broken-rule", f'the {card.type} card "{card.name}" {why}')
    return not wrong


def check_supply(rows: Sequence[Row], place: Place, problems: Problems) -> None:
    """Warn if the deck has too few of a required type for a full table."""
    counts: Counter[str] = Counter()
    for row in rows:
        counts[str(row.fields.get("type"))] += row.count
    needed = REQUIRED_PER_PLAYER * MOST_PLAYERS
    for kind in REQUIRED:
        if counts[kind] < needed:
            players = counts[kind] // REQUIRED_PER_PLAYER
            enough = f"enough for {players} players" if players >= 2 else "too few for two players"
            problems.warn(
                place,
                "broken-rule",
                f"the deck has {counts[kind]} {kind} cards, {enough}; {MOST_PLAYERS} need {needed}",
            )
