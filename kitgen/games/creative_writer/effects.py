"""Every effect that a card or a square can have. Their printed rules are generated from these."""

from typing import Annotated, Literal, Self

from pydantic import model_validator

from kitgen.base.reading.models import Located, Model, whole_number

Op = Literal[
    "popularity",
    "popularity_if",
    "popularity_with",
    "pitch",
    "reroll",
    "similar_media",
    "market",
    "close",
    "money",
    "draw",
    "restore",
    "scrap",
]
Family = Literal["paper", "electronic", "games"]

ARGUMENTS: dict[Op, tuple[str, ...]] = {
    "popularity": ("amount",),
    "popularity_if": ("family", "amount"),
    "popularity_with": ("theme", "amount"),
    "pitch": ("amount",),
    "market": ("family", "amount"),
    "money": ("amount",),
    "draw": ("amount",),
}
ON_MANUSCRIPTS: tuple[Op, ...] = ("popularity", "popularity_if", "popularity_with")
WHEN_PUBLISHING: tuple[Op, ...] = ("pitch", "reroll", "similar_media")
AT_ONCE: tuple[Op, ...] = ("money", "draw", "restore", "scrap")
LASTING: tuple[Op, ...] = ("market", "close")


class Effect(Model):
    """One thing that a card or a square does. `op` says what, and which of the other keys it takes."""

    op: Op
    amount: Annotated[int, whole_number(-99, 99)] = 0
    family: Family | None = None
    theme: Located | None = None

    @model_validator(mode="after")
    def _has_its_arguments(self) -> Self:
        needed = ARGUMENTS.get(self.op, ())
        if self.model_fields_set - {"op"} != set(needed):
            raise ValueError(f'"{self.op}" takes {" and ".join(needed) or "nothing more"}')
        if self.op == "draw" and self.amount < 1:
            raise ValueError('"draw" needs an amount of 1 or more')
        return self
