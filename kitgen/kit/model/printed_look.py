"""`printed-look.json`: what was decided for each deck as a whole, so that later cards match the printed ones."""

from collections.abc import Mapping
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from kitgen.base.problems import Place, refusal
from kitgen.base.reading.text import read_text
from kitgen.kit.model.finding import kept_beside

FILE = "printed-look.json"
Steps = tuple[str | int, ...]


class _Stored(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class ColumnLook(_Stored):
    """One column of boxes: the height of each part in millimetres, and its two steps of type size."""

    path: Steps
    heights: list[tuple[Steps, Annotated[float, Field(ge=0, le=10_000)]]]
    sizes: tuple[Annotated[int, Field(ge=0, le=5)], Annotated[int, Field(ge=0, le=5)]]


class FrameLook(_Stored):
    """The frame of one type of card. `basis` is a digest of the design, size and typefaces that it was made for."""

    type: str
    basis: str
    variant: tuple[Steps, ...]
    columns: list[ColumnLook]
    is_centred: bool


class DeckLook(_Stored):
    """`types` are in the order in which they took their colours."""

    types: list[str] = []
    big_stats: dict[str, bool] = {}
    frames: list[FrameLook] = []


class _File(_Stored):
    format: Literal[1] = 1
    decks: dict[str, DeckLook]


def look_path(kit_file: Path) -> Path:
    return kept_beside(kit_file, FILE)


def read_looks(kit_file: Path) -> dict[str, DeckLook]:
    if not (path := look_path(kit_file)).is_file():
        return {}
    try:
        return _File.model_validate_json(read_text(path)).decks
    except ValidationError:
        message = "this is damaged, or is from a newer kitgen; delete it, and kitgen chooses colours and frames afresh"
        raise refusal(Place(path), "wrong-structure", message) from None


def as_bytes(looks: Mapping[str, DeckLook]) -> bytes:
    return _File(decks=dict(looks)).model_dump_json().encode()
