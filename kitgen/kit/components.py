"""What `kit.yaml` can say."""

from typing import Annotated, Literal

from kitgen.kit.sizes import CARD_SIZES, Size, parse_size
from kitgen.reading.models import ANY_CASE, ONE_OR_MANY, Located, Model, Unparsed, from_text, whole_number

Measured = Annotated[Size, from_text(parse_size)]
Files = Annotated[tuple[Located, ...], ONE_OR_MANY]


class Component(Model):
    kind: str
    title: str | None = None
    styles: Files = ()


class Deck(Component):
    cards: Unparsed
    size: Measured = CARD_SIZES["poker"]
    front: Located | None = None
    back: Located | None = None


class Sheet(Component):
    template: Located
    data: Unparsed | None = None
    size: Measured | None = None
    orientation: Annotated[Literal["portrait", "landscape"], ANY_CASE] | None = None
    pages: Annotated[int, whole_number(1, 500)] | None = None
    copies: Annotated[int, whole_number(1, 100)] = 1


KINDS: dict[str, type[Component]] = {"deck": Deck, "sheet": Sheet}


class KitFile(Model):
    title: str | None = None
    game: Located | None = None
    styles: Files = ()
    data: dict[str, Unparsed] = {}  # noqa: RUF012 - pydantic copies defaults
    components: dict[Located, Unparsed]
