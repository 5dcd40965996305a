"""Run the stages for one deck: fill, arrange and write a design for each of its rows."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import InputError, Problems, quoted, refusal, suggestion
from kitgen.base.reading.values import Record, Text, Value, number, untranslated
from kitgen.kit.designs.arranging import Arranger, run_on_text
from kitgen.kit.designs.column_use import Uses, uses_of
from kitgen.kit.designs.emblems import Emblems
from kitgen.kit.designs.files import READY, Box, Design, read_design, ready_file
from kitgen.kit.designs.filling import Filler, Node
from kitgen.kit.designs.frames import BoxPath, Frame, Measures, frame_for
from kitgen.kit.designs.html import Writer
from kitgen.kit.designs.measured_text import Typeface
from kitgen.kit.designs.palette import NAMES, Colours, Palette, kind_of
from kitgen.kit.designs.pictures import ArtChooser
from kitgen.kit.designs.slots import Card, Slots
from kitgen.kit.designs.typefaces import typeface_called
from kitgen.kit.model.chosen_pictures import NONE
from kitgen.kit.model.components import Pieces
from kitgen.kit.model.kits import Kit, Part
from kitgen.kit.model.lists.rows import Row
from kitgen.render.fonts.bundled import THEME_FAMILIES, Font
from kitgen.render.templating.vocabulary import Vocabulary

MOST_PARTS = 40
# An elastic design is scaled by this power of the change in size, so that a small card's type stays legible.
ELASTICITY = 0.6
# Stats are set large if there are few enough, and they leave room for the text.
MOST_BIG_STATS, LETTERS_A_STAT, ROOM_IN_LETTERS = 9, 16, 170
USUAL_TYPEFACES = {"title": "Zilla Slab", "text": "Fira Sans"}


@dataclass(frozen=True)
class Side:
    """One face, and the text that runs on from it."""

    html: str
    rest: str
    is_overfull: bool
    nodes: Sequence[Node]


class DesignedDeck:
    """Fills designs from one component's rows. `fonts` gathers the bundled ones that are loaded only on request."""

    def __init__(
        self,
        kit: Kit,
        part: Part,
        vocabulary: Vocabulary,
        own_fonts: Sequence[Font],
        problems: Problems,
        *,
        low_ink: bool,
    ) -> None:
        assert isinstance(part.spec, Pieces)
        self._kit, self._spec, self._vocabulary, self._problems = kit, part.spec, vocabulary, problems
        self._own_fonts, self._rows = own_fonts, part.rows
        self.slots = Slots(part.spec.slots, part.rows, kit.words)
        self.fonts: dict[Font, None] = {}
        self._designs: dict[Path, Design] = {}
        self._uses: dict[tuple[Path, bool], Uses] = {}
        self._own_colours = [key for key in ("colour", "color") if key in self.slots.keys and not self.slots.holds(key)]
        self._types: dict[object, str] = {}
        wants_none = (part.spec.art or kit.art) == NONE
        self.pictures = ArtChooser(kit, self._bare_cards, vocabulary, problems, wants_none=wants_none)
        self._emblems = Emblems(kit, part.spec.emblem)
        self._frames: dict[tuple[Path, Size, str], dict[frozenset[BoxPath], Frame]] = {}
        self._variants: dict[tuple[Path, Size, int], frozenset[BoxPath]] = {}
        self._typefaces: dict[tuple[Text | None, int], Typeface] = {}
        self._has_big_stats: dict[str, bool] = {}
        self._extras = {"kit.title": kit.title, "deck.title": part.title, "low_ink": _flag(low_ink)}
        types = [self.type_of(row) for row in part.rows]
        self._colours = Colours(part.spec.colours or kit.colours, types, low_ink=low_ink)
        _check_colours(part.spec.colours, types, problems)

    def _bare_cards(self) -> list[Card]:
        return [self.bare_card(row) for row in self._rows]

    def bare_card(self, row: Row) -> Card:
        """A row with its slots, but none of the values that depend on the rest of the deck."""
        return Card(row, self.slots, self._extras | dict.fromkeys(("number", "total"), ""))

    @cached_property
    def _rows_by_kind(self) -> dict[str, list[Row]]:
        rows: dict[str, list[Row]] = {}
        for row in self._rows:
            rows.setdefault(kind_of(self.type_of(row)), []).append(row)
        return rows

    def type_of(self, row: Row) -> str:
        sources = self.slots.sources("type") or []
        # Many rows share their type, and a deck may have thousands.
        cells = [
            untranslated(row.fields.get(source, "")) if source in self.slots.keys else id(row) for source in sources
        ]
        if (key := tuple(cells)) not in self._types:
            self._types[key] = self.bare_card(row).original("type")
        return self._types[key]

    def design(self, path: Path) -> Design:
        if path not in self._designs:
            self._designs[path] = read_design(path, self._problems)
        return self._designs[path]

    def file_of(self, name: Text) -> Path:
        """A ready design's file, or one of the kit's."""
        if (ready := name.strip().lower().replace(" ", "-").replace("_", "-")) in READY:
            return ready_file(ready)
        if "." not in name:
            raise refusal(name.place, "unknown-word", f'there is no ready design "{name}"{suggestion(name, READY)}')
        return self._kit.template(name)

    def fronts(self, path: Path, row: Row, size: Size, numbering: tuple[int, int]) -> list[Side]:
        """A row's face, and those that its text runs on to. A card that is too wordy gets a roomier design."""
        design = self.design(path)
        card, palette = self._card(row, numbering)
        sides = self._sides(design, card, palette, size, frame=self._frame(path, row, size))
        if sides[0].is_overfull and design.roomier:
            sides = self._sides(self.design(self.file_of(design.roomier)), card, palette, size, like=design)
            what = f"runs on over {len(sides)} faces" if len(sides) > 1 else f'has the design "{design.roomier}"'
            self._problems.note(row.place, f'{quoted(row.name)} is too wordy for "{path.stem}", so it {what}')
        return sides

    def back(self, path: Path, row: Row, size: Size, numbering: tuple[int, int]) -> Side:
        """A design's `back`, or all of a design that is only a back."""
        return self._back(self.design(path), row, size, numbering)

    def uses(self, path: Path, *, is_back: bool) -> Uses:
        """The columns that one side of a design uses. Every design takes a card's colours from its row."""
        if (path, is_back) not in self._uses:
            design = self.design(path)
            boxes = (is_back and design.back) or design.boxes
            colours = frozenset((*self._own_colours, *self.slots.columns_in("{type}")))
            self._uses[path, is_back] = uses_of(boxes, self.slots) | Uses(steering=colours)
        return self._uses[path, is_back]

    def arranged(self, path: Path, row: Row, size: Size, *, is_back: bool) -> tuple[Sequence[Node], float]:
        """Arrange a face, and return its boxes and its scale.

        There are no boxes if the row needs the roomier design.
        """
        design, numbering = self.design(path), (1, 1)
        if is_back:
            return self._back(design, row, size, numbering).nodes, _scale(design, size)
        side = self._sides(design, *self._card(row, numbering), size, frame=self._frame(path, row, size))[0]
        return () if side.is_overfull and design.roomier else side.nodes, _scale(design, size)

    def palette_for(self, kind: str) -> Palette:
        """The palette of the cards of one type."""
        return self._colours.palette(kind)

    def _back(self, design: Design, row: Row, size: Size, numbering: tuple[int, int]) -> Side:
        card, _ = self._card(row, numbering)
        card = replace(card, extras={**card.extras, "emblem": self.look_of_backs()["emblem"]})
        palette = self._colours.for_backs(card.original("back"))
        return self._side(design, design.back or design.boxes, card, palette, size, "", design)

    def look_of_backs(self) -> dict[str, str]:
        """The kit's emblem, and the colours that go with it."""
        palette = self._colours.for_backs("")
        return {"emblem": self._emblems.of_backs(), "main": palette.main, "accent": palette.accent}

    def _frame(self, path: Path, row: Row, size: Size) -> Frame | None:
        """The frame of a row's type, for which all the cards of that type are measured once.

        Only an elastic design has one, and not if its text runs on, since each face then takes what fits.
        """
        design, kind = self.design(path), kind_of(self.type_of(row))
        if not design.elastic or design.runs_on:
            return None
        if (path, size, kind) not in self._frames:
            by_variant: dict[frozenset[BoxPath], list[Measures]] = {}
            for other in self._rows_by_kind.get(kind, ()):
                # A card with an error reports it when its own turn comes.
                with suppress(InputError):
                    measures = self._measure(design, other, size)
                    self._variants[path, size, id(other.fields)] = measures.variant
                    by_variant.setdefault(measures.variant, []).append(measures)
            self._frames[path, size, kind] = {variant: frame_for(cards) for variant, cards in by_variant.items()}
        variant = self._variants.get((path, size, id(row.fields)))
        return None if variant is None else self._frames[path, size, kind][variant]

    def _measure(self, design: Design, row: Row, size: Size) -> Measures:
        card, palette = self._card(row, (len(self._rows), len(self._rows)))
        scale = _scale(design, size)
        nodes = self._filler(design, palette).nodes(design.boxes, card)
        return Arranger(self._smallest(design, scale)).measure(nodes, (0, 0, size.width / scale, size.height / scale))

    def _big_stats(self, kind: str) -> bool:
        """Whether the cards of a type are played by their numbers, which then deserve more than a strip."""
        if kind not in self._has_big_stats:
            cards = (
                [self.bare_card(row) for row in self._rows_by_kind.get(kind, ())] if self.slots.sources("stats") else []
            )
            stats = max((len(card.entries("stats", card.row.place)) for card in cards), default=0)
            letters = sorted(len(card.words("text", card.row.place)) for card in cards) or [0]
            usual_letters = letters[int(0.9 * len(letters))]
            self._has_big_stats[kind] = (
                0 < stats <= MOST_BIG_STATS and usual_letters + LETTERS_A_STAT * stats <= ROOM_IN_LETTERS
            )
        return self._has_big_stats[kind]

    def _card(self, row: Row, numbering: tuple[int, int]) -> tuple[Card, Palette]:
        extras = self._extras | {"number": str(numbering[0]), "total": str(numbering[1])}
        card = Card(row, self.slots, extras)
        kind, rank = card.original("type"), card.original("top_left")
        extras["emblem"] = self._emblems.of_type(kind, self._colours)
        extras["big_stats"] = _flag(self._big_stats(kind_of(kind)))
        extras |= dict.fromkeys(("continued", "part", "has_picture", "has_words"), "")
        extras["has_words"] = _flag(any(card.entries(slot, row.place) for slot in ("text", "flavour", "stats")))
        extras["pips"] = _pips_for(rank)
        art = self.pictures.own_art(card)
        extras["has_picture"] = _flag(art and (art.file or art.missing))
        colour_keys = [key for key in self._own_colours if key in row.fields]
        return card, self._colours.palette(kind, row.fields[colour_keys[0]] if colour_keys else None)

    def _sides(
        self,
        design: Design,
        card: Card,
        palette: Palette,
        size: Size,
        like: Design | None = None,
        frame: Frame | None = None,
    ) -> list[Side]:
        """Make as many faces as the card's text needs."""

        def filled(total: int) -> list[Side]:
            sides: list[Side] = []
            while not sides or sides[-1].rest:
                if len(sides) == MOST_PARTS:
                    raise refusal(card.row.place, "past-limit", f"this text runs on over more than {MOST_PARTS} faces")
                part = self._kit.words.say("designs.part", number=len(sides) + 1, total=total) if total else ""
                numbered = replace(card, extras={**card.extras, "continued": _flag(sides), "part": part})
                carried = sides[-1].rest if sides else ""
                sides.append(self._side(design, design.boxes, numbered, palette, size, carried, like or design, frame))
            return sides

        # The label that numbers the faces takes room too, so it may add a face.
        sides = filled(0)
        return sides if len(sides) == 1 else filled(len(filled(len(sides))))

    def _side(
        self,
        design: Design,
        boxes: Sequence[Box],
        card: Card,
        palette: Palette,
        size: Size,
        carried: str,
        like: Design,
        frame: Frame | None = None,
    ) -> Side:
        """One face, with the typefaces of the design that it is to look `like`."""
        scale = _scale(design, size)
        canvas, smallest = Size(size.width / scale, size.height / scale), self._spec.smallest_type
        nodes = self._filler(like, palette, carried).nodes(boxes, card)
        arranger = Arranger(self._smallest(design, scale), frame)
        arranger.arrange(nodes, (0, 0, canvas.width, canvas.height))
        html = Writer(self._vocabulary, palette, canvas, scale, smallest, finds_subjects=design.elastic).html(nodes)
        return Side(html, run_on_text(nodes), arranger.is_overfull, nodes)

    def _filler(self, like: Design, palette: Palette, carried: str = "") -> Filler:
        return Filler(self._vocabulary, self.pictures, lambda name: self._typeface(name, like), palette, carried)

    def _smallest(self, design: Design, scale: float) -> float:
        """The smallest type that the arranger may choose, in the design's own points."""
        return (self._spec.smallest_type + 0.05) / scale if design.elastic else 0

    def _typeface(self, name: Text | None, design: Design) -> Typeface:
        if (key := (name, id(design))) not in self._typefaces:
            self._typefaces[key] = self._find_typeface(name, design)
        return self._typefaces[key]

    def _find_typeface(self, name: Text | None, design: Design) -> Typeface:
        role = (name or "text").lower()
        if role in USUAL_TYPEFACES:
            choices = (self._spec.typefaces, self._kit.typefaces, design.typefaces)
            chosen = (getattr(typefaces, role) for typefaces in choices if typefaces)
            name = next(filter(None, chosen), Text(USUAL_TYPEFACES[role], design.place))
        assert name
        typeface = typeface_called(name, self._own_fonts)
        if typeface.family in THEME_FAMILIES:
            self.fonts |= dict.fromkeys(typeface.cuts)
        return typeface


def _flag(condition: object) -> str:
    """A value for a design's `when` to test."""
    return "yes" if condition else ""


def _pips_for(rank: str) -> str:
    """How many pips a playing card of this rank has. A court card has none."""
    if rank.upper() == "A":
        return "1"
    pips = number(rank)
    return str(pips) if isinstance(pips, int) and 0 < pips <= 10 else ""


def _check_colours(given: Value | None, types: Sequence[str], problems: Problems) -> None:
    """Warn if `colours` lists types of card, and no card has any of them."""
    if not isinstance(given, Record):
        return
    named = [key for key in given if kind_of(key) not in (*NAMES, "back", "default")]
    if named and not set(map(kind_of, named)) & set(map(kind_of, types)):
        advice = 'colours follow the column that is under "type" in "slots"'
        problems.warn(given.place, "unknown-word", f'no card is of the type "{named[0]}"; {advice}')


def _scale(design: Design, size: Size) -> float:
    if design.size is None:
        return 1
    own, given = (design.size.upright(), size.upright()) if design.elastic else (design.size, size)
    scale = min(given.width / own.width, given.height / own.height)
    return float(scale**ELASTICITY) if design.elastic else scale
