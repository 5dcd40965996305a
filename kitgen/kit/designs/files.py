"""The keys of a design file, and how one is found and read."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any, Literal, Self, get_args

from pydantic import (
    BeforeValidator,
    PlainValidator,
    StringConstraints,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from kitgen.base.bundled import TEMPLATES
from kitgen.base.problems import Problems, quoted, refusal
from kitgen.base.reading.digests import digest_of
from kitgen.base.reading.files import read_data
from kitgen.base.reading.models import ANY_CASE, Located, Model, Unparsed, validate
from kitgen.base.reading.values import Record, Text, number, texts_in
from kitgen.base.reading.versions import without_version
from kitgen.kit.model.components import Measured, Texts, Typefaces

READY = ("classic", "battle", "full-art", "text", "playing-card", "landscape", "reference", "prototype")
# The ready designs for all that is not a card, by the kind of component.
READY_FOR = {
    "deck": READY,
    "tokens": ("token", "hex"),
    "sheet": ("mat", "score-pad", "track", "dial", "divider"),
    "board": ("square", "space", "hex", "label", "middle"),
    "box": ("box", "box-side"),
}
EVERY_READY = tuple(dict.fromkeys(name for names in READY_FOR.values() for name in names))
TERRAIN = "terrain"
USUAL_SMALLEST_SIZE = 6
InBraces = Annotated[str, StringConstraints(pattern=r"\{")]


def ready_file(name: str) -> Path:
    """The file of a ready design."""
    return TEMPLATES / "designs" / f"{name}.yaml"


class Formula(float):
    """Stands for a number that is worked out for each card, and that must then be from `least` to `most`."""

    text: Text
    least: float
    most: float

    def __repr__(self) -> str:
        return repr(str(self.text))


def _amount(given: Any, least: float, most: float) -> float:
    if isinstance(given, Record):
        raise ValueError('expected a number; put quotes round one in braces, as in "{cost * 5}"')
    amount = number(given.removesuffix("mm").removesuffix("pt")) if isinstance(given, Text) else None
    if amount is None or not least <= amount <= most:
        typed = quoted(given) if isinstance(given, Text) else "a list"
        raise ValueError(f"expected a number from {least:g} to {most:g}, not {typed}")
    return float(amount)


def _amount_or_formula(given: Any, least: float, most: float) -> float:
    if not (isinstance(given, Text) and "{" in given):
        return _amount(given, least, most)
    formula = Formula(1)
    formula.text, formula.least, formula.most = given, least, most
    return formula


def _between(least: float, most: float) -> PlainValidator:
    return PlainValidator(lambda given: _amount_or_formula(given, least, most), json_schema_input_type=float | InBraces)


def _numbers(counts: Sequence[int], least: float, advice: str) -> PlainValidator:
    def check(given: Any) -> tuple[float, ...]:
        listed = given if isinstance(given, list) else [given]
        if len(listed) not in counts:
            raise ValueError(advice)
        return tuple(_amount_or_formula(length, least, 2000) for length in listed)

    return PlainValidator(check, json_schema_input_type=float | InBraces | list[float | InBraces])


def _line(given: Any) -> tuple[float, Text]:
    """A width and a colour, in either order, as a list or with a space between."""
    parts = given if isinstance(given, list) else [Text(word, given.place) for word in str(given).split(maxsplit=1)]
    widths = [part for part in parts if isinstance(part, Text) and number(part.removesuffix("mm")) is not None]
    colours = [part for part in parts if isinstance(part, Text) and part not in widths]
    if not parts or len(widths) > 1 or len(colours) > 1 or len(parts) != len(widths) + len(colours):
        raise ValueError("expected a width in millimetres and a colour, such as [0.4, black]")
    width = _amount(widths[0], 0, 50) if widths else 0.4
    colour = colours[0] if colours else Text("black", given.place)
    return width, colour


def _shadow(given: Any) -> tuple[float, float, float, Text] | None:
    if isinstance(given, Text):
        colour = Text("black 60%", given.place) if given.lower() in ("yes", "true") else given
        return None if given.lower() in ("no", "false") else (0.3, 0.4, 0.6, colour)
    if not isinstance(given, list) or len(given) != 4 or not isinstance(given[3], Text):
        raise ValueError("expected yes, a colour, or [right, down, blur, colour]")
    return _amount(given[0], -20, 20), _amount(given[1], -20, 20), _amount(given[2], 0, 20), given[3]


Length = Annotated[float, _between(0, 2000)]
Line = Annotated[tuple[float, Text], PlainValidator(_line, json_schema_input_type=str | float | list[str | float])]
Shadow = Annotated[
    tuple[float, float, float, Text] | None,
    PlainValidator(_shadow, json_schema_input_type=str | bool | list[str | float]),
]
Align = Annotated[
    Literal["left", "centre", "right", "justify", "auto"],
    BeforeValidator(lambda given: str(given).lower().replace("center", "centre")),
]
ShapeName = Annotated[Literal["rectangle", "circle", "diamond", "hexagon", "shield", "star", "banner"], ANY_CASE]
SHAPES = get_args(get_args(ShapeName)[0])


def _unless_in_braces(given: Any, check: ValidatorFunctionWrapHandler) -> Any:
    return given if isinstance(given, Text) and "{" in given else check(given)


class Box(Model):
    """A part of a card. Lengths are millimetres, and type is in points."""

    at: Annotated[tuple[float, ...], _numbers([4], -2000, '"at" is four numbers: [x, y, width, height]')] = ()
    nudge: Annotated[
        tuple[float, ...], _numbers([2, 4], -2000, '"nudge" is [right, down], or [right, down, wider, taller]')
    ] = ()
    width: Length | None = None
    height: Length | None = None
    least: Length = 0
    grow: Length = 0
    pad: Annotated[tuple[float, ...], _numbers([1, 2, 3, 4], 0, '"pad" is one to four numbers, as in CSS')] = (0,)
    gap: Length = 0

    text: Located | None = None
    icon: Located | None = None
    boxes: tuple["Box", ...] = ()
    column: tuple["Box", ...] = ()
    row: tuple["Box", ...] = ()

    picture: Located | None = None
    ground: Located | None = None
    shape: Annotated[ShapeName, WrapValidator(_unless_in_braces, ShapeName | InBraces)] | None = None
    fill: Texts = ()
    fade: Length = 0
    ruled: bool = False
    cut: Annotated[Literal["around", "out"], ANY_CASE] | None = None
    border: Line | None = None
    radius: Annotated[tuple[float, ...], _numbers([1, 2, 3, 4], 0, '"radius" is one to four numbers, as in CSS')] = ()
    opacity: Annotated[float, _between(0, 1)] = 1
    rotate: Annotated[float, _between(-360, 360)] = 0

    font: Located | None = None
    size: Annotated[float, _between(1, 500)] = 9
    fit: Located | None = None
    lines: Annotated[float, _between(1, 20)] | None = None
    leading: Annotated[float, _between(0.5, 3)] = 1.2
    spacing: Annotated[float, _between(-0.2, 2)] = 0
    bold: bool = False
    italic: bool = False
    caps: bool = False
    align: Align | None = None
    valign: Annotated[Literal["top", "middle", "bottom"], ANY_CASE] = "middle"
    colour: Unparsed | None = None
    outline: Line | None = None
    shadow: Shadow = None
    run_on: bool = False

    repeat: Located | None = None
    pips: bool = False
    each: Located | None = None
    when: Unparsed | None = None
    unless: Unparsed | None = None

    @model_validator(mode="after")
    def _holds_one_thing(self) -> Self:
        for group in (("text", "icon", "boxes", "column", "row"), ("repeat", "each")):
            if len(given := [key for key in group if getattr(self, key)]) > 1:
                raise ValueError(f'a box has either "{given[0]}" or "{given[1]}"; make two boxes of it')
        _check_placed(self.boxes)
        return self

    @cached_property
    def formulas(self) -> dict[str, list[Text]]:
        """The text of the formulas under each key that has any."""
        values = {key: value if isinstance(value, tuple) else (value,) for key, value in self}
        found = {key: [part.text for part in parts if isinstance(part, Formula)] for key, parts in values.items()}
        return {key: texts for key, texts in found.items() if texts}

    @property
    def places_its_copies(self) -> bool:
        """Whether each copy is worked out a place of its own, and does not share the box with the others."""
        texts = (text for key in ("at", "rotate") for text in self.formulas.get(key, ()))
        return bool(self.at) and any("index" in text for text in texts)

    @cached_property
    def padding(self) -> tuple[float, ...]:
        """Top, right, bottom and left."""
        return all_four(self.pad)


def all_four(lengths: tuple[float, ...]) -> tuple[float, ...]:
    """A length for each side or corner, from the one to four that are given, as in CSS."""
    return (*lengths, lengths[1]) if len(lengths) == 3 else (lengths * 4)[:4]


def _check_placed(boxes: Sequence[Box]) -> None:
    for box in boxes:
        if not box.at:
            raise refusal(box.place, "missing-key", 'this box needs "at": [x, y, width, height], in millimetres')


class Design(Model):
    """A design for any piece. With a `size`, it is scaled to the deck's; if `elastic`, only part of the way.

    If it is `steady`, the cards of a type share one frame, and photographs are cropped round their subjects.
    `called` is what a rulebook calls a sheet that has it.
    """

    boxes: tuple[Box, ...]
    back: tuple[Box, ...] = ()
    size: Measured | None = None
    elastic: bool = False
    steady: bool = False
    typefaces: Typefaces | None = None
    roomier: Located | None = None
    called: Annotated[Literal["mat", "pad", "track", "dial", "divider"], ANY_CASE] | None = None

    @model_validator(mode="after")
    def _all_placed(self) -> Self:
        _check_placed((*self.boxes, *self.back))
        return self

    @cached_property
    def front_as_text(self) -> str:
        """All that its front depends on, as text that changes when the design does."""
        return repr((self.size, self.elastic, self.steady, self.typefaces, self.boxes))

    @cached_property
    def back_as_text(self) -> str:
        """The same for its back."""
        return repr((self.size, self.elastic, self.steady, self.typefaces, self.back or self.boxes))

    @cached_property
    def looks_for_files(self) -> bool:
        """Whether it has a picture that is neither the card's art nor an emblem, and so depends on what is on disk."""
        return any(box.picture not in (None, "{art}", "{emblem}") for box in every_box((*self.boxes, *self.back)))

    @cached_property
    def shows_terrain(self) -> bool:
        """Whether its pieces take their colour and motif from the kind of land that their names speak of."""
        return any(box.ground == TERRAIN for box in every_box(self.boxes))

    @cached_property
    def invents_art(self) -> bool:
        """Whether it may show a picture for a card that names none."""
        pictures = (box for box in every_box((*self.boxes, *self.back)) if box.picture == "{art}")
        return any(not (box.when and "has_picture" in list(texts_in(box.when))) for box in pictures)


def every_box(boxes: Sequence[Box]) -> Iterator[Box]:
    """These boxes, and all that are inside them."""
    for box in boxes:
        yield box
        yield from every_box((*box.boxes, *box.column, *box.row))


def smallest_size_of(box: Box) -> float:
    """The smallest type that a box's `fit` allows."""
    if not box.fit or box.fit.lower() in ("yes", "true"):
        return USUAL_SMALLEST_SIZE
    if box.fit.lower() in ("no", "false"):
        return box.size
    if (points := number(box.fit.removesuffix("pt"))) is None:
        raise refusal(box.fit.place, "bad-value", 'for text, "fit" is yes, no, or the smallest size in points')
    return points


# By path and digest. The studio asks for the same design several times at every key.
_known: dict[tuple[Path, str], tuple[Design, Problems]] = {}
MOST_KNOWN = 64


def read_design(path: Path, problems: Problems) -> Design:
    """Read and check a design file."""
    if known := _known.get((path, digest := digest_of(path))):
        design, found = known
        problems.take(found)
        return design
    with problems.waiving(()) as found:
        design = validate(Design, without_version(read_data(path, found)), found)
    if len(_known) >= MOST_KNOWN:
        _known.clear()
    # It may have been saved again while it was read.
    if digest_of(path) == digest:
        _known[path, digest] = design, found
    return design
