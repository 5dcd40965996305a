"""Read a kit's publishers and squares, and check them by the rules."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.models import ONE_OR_MANY, Located, Model, validate, whole_number
from kitgen.games.creative_writer.effects import AT_ONCE, Effect
from kitgen.games.creative_writer.terms import Terms, check_known
from kitgen.kit.model.lists.rows import Row

Corner = Literal["home", "library", "tour", "workshop"]
CORNERS: tuple[Corner, ...] = ("home", "library", "tour", "workshop")


class PublisherTerms(Model):
    """What a publisher takes and pays. `score` is the roll that a deal needs, and `base` is added to royalties."""

    model_config = ConfigDict(extra="ignore")
    name: Located
    score: Annotated[int, whole_number(1, 12)]
    base: Annotated[int, whole_number(-20, 20)]
    media: Annotated[tuple[Located, ...], ONE_OR_MANY]
    is_self: bool = Field(False, alias="self")


class _WrittenSquare(Model):
    model_config = ConfigDict(extra="ignore")
    name: Located
    type: Literal[Corner, "publisher", "element"]
    effect: Effect | None = None


@dataclass(frozen=True)
class BoardSquare:
    """One square. An element has an `effect`, and a publisher's square has its `publisher`."""

    name: str
    type: str
    effect: Effect | None
    publisher: PublisherTerms | None


def read_publishers(rows: Sequence[Row], terms: Terms, problems: Problems) -> dict[str, PublisherTerms]:
    """Check the publishers, and return them by name."""
    publishers: dict[str, PublisherTerms] = {}
    for row in rows:
        with problems.collecting():
            publisher = validate(PublisherTerms, row.fields, problems)
            for medium in publisher.media:
                check_known(medium, "medium", terms.media, problems)
            if publishers.setdefault(publisher.name, publisher) is not publisher:
                problems.error(
                    publisher.place, "name-taken", f'there are two publishers called "{publisher.name}"; rename one'
                )
    return publishers


def read_board(
    rows: Sequence[Row], publishers: dict[str, PublisherTerms], place: Place, problems: Problems
) -> list[BoardSquare]:
    """Check the squares, and return them in order. A missing corner is reported at `place`."""
    board: list[BoardSquare] = []
    for row in rows:
        with problems.collecting():
            square = validate(_WrittenSquare, row.fields, problems)
            if square.type == "publisher":
                check_known(square.name, "publisher", publishers, problems)
            acts_at_once = square.effect is not None and square.effect.op in AT_ONCE
            if acts_at_once != (square.type == "element"):
                problems.error(
                    square.place,
                    "broken-rule",
                    f'an element, and no other square, has an "effect": {", ".join(AT_ONCE)}',
                )
            publisher = publishers.get(square.name) if square.type == "publisher" else None
            board += [BoardSquare(str(square.name), square.type, square.effect, publisher)] * row.count
    counts = Counter(str(row.fields.get("type")) for row in rows for _ in range(row.count))
    for corner in CORNERS:
        if counts[corner] != 1:
            problems.error(
                place, "broken-rule", f'the board needs one square of type "{corner}", and has {counts[corner]}'
            )
    return board
