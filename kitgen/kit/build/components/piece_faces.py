"""The faces of a deck's or a set of tokens' rows, each from a template, a design or a finished picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce
from operator import or_
from pathlib import Path
from typing import TYPE_CHECKING, Any, Literal

from kitgen.base.geometry.shapes import Hexagon, Shape
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import quoted, refusal, suggestion
from kitgen.base.reading.column_names import NAME_FIELDS
from kitgen.base.reading.paths import locate, locate_folder
from kitgen.base.reading.values import Items, Record, Text, Value
from kitgen.kit.build.components import finished_faces
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Subject
from kitgen.kit.model.components import Deck, Pieces
from kitgen.kit.model.lists.columns import keys_of, known_column
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.render.layout.faces import Face, Fault
from kitgen.render.pictures.finding import PictureFinder, is_picture

if TYPE_CHECKING:
    from kitgen.kit.designs.column_use import Uses
    from kitgen.kit.designs.decks import DesignedDeck, Side

# How far text keeps from the cut, in millimetres.
SAFE_MARGIN = {"card": 3, "token": 1}
BUILT_IN_HEX, PLAIN_BACK = "built-in-hex.html.j2", "built-in-back.html.j2"
OTHER_TYPES = ("default", "other", "*")


@dataclass(frozen=True)
class Layout:
    """What a face is made from."""

    kind: Literal["template", "design", "picture"]
    path: Path


class PieceFaces:
    """Makes the faces of one component. `noun` is what its templates call a row."""

    def __init__(self, spec: Pieces, noun: str, builder: FaceBuilder) -> None:
        self._spec, self._noun, self._builder = spec, noun, builder
        listed = getattr(spec, spec.rows_key or "")
        is_a_folder = isinstance(listed, Text) and locate_folder(listed, builder.kit.readable)
        self._is_of_pictures = bool(is_a_folder and not (spec.front or spec.design))
        self._finder = PictureFinder(builder.kit.own_folders)
        # What the designs have made of the row in hand.
        self._designed: list[Side] = []
        self._numbers = {id(row): number for number, row in enumerate(builder.rows, 1)}
        self._has_two_fronts = isinstance(spec.back, Text) and spec.back.lower() == "same"
        self._column_of_backs = _column_named_in(spec.back, builder.rows)
        with builder.problems.stopping():
            fronts = spec.design or spec.front or Text(f"built-in-{noun}.html.j2", builder.part.name.place)
            self._fronts = self._by_type(fronts)
            self._backs = self._by_type(None if self._column_of_backs or self._has_two_fronts else spec.back)
        designs = [layout for layout in self._fronts.values() if layout and layout.kind == "design"]
        if spec.front and spec.design:
            self._fronts.setdefault("", self._layout(spec.front))
        if designs and (self._column_of_backs or not spec.back) and self.designs.design(designs[0].path).back:
            self._backs = {"": designs[0]}

    @cached_property
    def designs(self) -> "DesignedDeck":
        from kitgen.kit.designs.decks import DesignedDeck

        builder = self._builder
        is_low_ink = builder.options.ink == "low"
        return DesignedDeck(
            builder.kit,
            builder.part,
            builder.vocabulary,
            builder.fonts,
            builder.problems,
            low_ink=is_low_ink,
            is_cached=builder.is_cached,
        )

    def finish(self) -> None:
        """Keep what the designs have made for next time, and tell the builder which pictures were chosen."""
        if "designs" in vars(self):
            self.designs.memory.keep()
            self._builder.fresh_pictures = self.designs.cards.pictures.fresh

    def _by_type(self, given: Value | None) -> dict[str, Layout | None]:
        """The layout for each type. That for any other has the key ""."""
        if not given:
            return {}
        layouts: dict[str, Layout | None] = {}
        for kind, name in given.items() if isinstance(given, Record) else [("", given)]:
            with self._builder.problems.collecting():
                if isinstance(name, Items | Record):
                    raise refusal(name.place, "wrong-structure", 'expected one name, or "type: name" for each type')
                layouts["" if kind.casefold() in OTHER_TYPES else kind.casefold()] = self._layout(name)
        return layouts

    def _layout(self, name: Text) -> Layout | None:
        kit = self._builder.kit
        is_a_template = "." in name or any(
            (folder / name).is_file() for folder in kit.template_folders if len(name) < 250
        )
        if is_picture(name):
            return Layout("picture", kit.template(name))
        if is_a_template and not name.lower().endswith((".yaml", ".yml")):
            return Layout("template", kit.template(name))
        if name.lower() in ("none", "no"):
            return None
        if name.lower() == "plain":
            return Layout("template", kit.template(Text(PLAIN_BACK, name.place)))
        self.designs.design(path := self.designs.file_of(name))
        return Layout("design", path)

    def deck_size(self, deck: Deck) -> Size:
        """The size that is given, or else that of the pictures or the design. It lies as the designs do."""
        layouts = list(self._fronts.values())
        sizes = [
            self.designs.design(layout.path).size if layout and layout.kind == "design" else None for layout in layouts
        ]
        if "size" not in deck.model_fields_set and self._is_of_pictures:
            pictures = [row.place.file for row in self._builder.rows]
            return finished_faces.guessed_size(pictures, self._builder) or deck.size
        size = deck.size if "size" in deck.model_fields_set else (sizes[0] or deck.size).upright()
        return size.upright().turned() if all(size and size.is_landscape for size in sizes) else size

    def layout_of(self, row: Row, *, is_back: bool) -> Layout | None:
        """What the component's keys give for a row's front or back."""
        return self._for_row(self._backs if is_back else self._fronts, row)

    def _for_row(self, layouts: dict[str, Layout | None], row: Row) -> Layout | None:
        if list(layouts) in ([], [""]):
            return layouts.get("")
        from kitgen.kit.designs.palette import kind_of

        typed = self.designs.cards.type_of(row)
        for kind in (typed.casefold(), kind_of(typed), ""):
            if kind in layouts:
                return layouts[kind]
        if layouts is self._backs:
            return None
        message = f'{quoted(row.name)} is of the type "{typed}", which has no design{suggestion(typed, layouts)}'
        raise refusal(row.place, "unknown-word", f'{message}. "default" gives one for all other types')

    def sides(self, row: Row, size: Size, shape: Shape) -> list[tuple[Face, Face | None]]:
        """A row's front and back. Text that runs on takes the back, if it is a design for reference, or more cards."""
        label = f"{self._noun} {quoted(row.name)}"
        front, back = self._for_row(self._fronts, row), self._for_row(self._backs, row)
        if self._is_of_pictures:
            front, own_back = (self._own_picture(row, key) for key in ("art", "back"))
            back = own_back if own_back and (not back or self._is_its_own(row, own_back)) else back
        if self._column_of_backs:
            back = self._own_picture(row, self._column_of_backs) or back
        if front is None:
            raise refusal(row.place, "bad-value", f"{label} needs a front")
        self._designed = []
        fronts = self._faces(front, row, size, shape, label, is_back=False)
        pairs: list[tuple[Face, Face | None]] = [(face, face) for face in fronts]
        if not self._has_two_fronts:
            pairs = self._paired(fronts, front, back, row, size, shape)
        if front.kind == "design" and (lost := self._lost_cells(row, back)):
            faulty = self._builder.with_faults(fronts[0], lost, Subject(label, row.place))
            pairs[0] = faulty, faulty if self._has_two_fronts else pairs[0][1]
        return pairs

    def _lost_cells(self, row: Row, back: Layout | None) -> list[Fault]:
        """The errors for values that the deck's designs print on other cards, or would print if there were room."""
        from kitgen.kit.designs.column_use import lost_cells

        if back and back.kind == "template":
            return []
        wanted = self._on_fronts.printed | (
            self._uses(back, is_back=True).printed if back and back.kind == "design" else set()
        )
        in_order = (key for key in self.designs.slots.keys if key in wanted)
        return list(lost_cells(row, in_order, [side.columns for side in self._designed]))

    @cached_property
    def _on_fronts(self) -> "Uses":
        designs = (layout for layout in self._fronts.values() if layout and layout.kind == "design")
        return reduce(or_, (self._uses(layout, is_back=False) for layout in designs))

    def _uses(self, design: Layout, *, is_back: bool) -> "Uses":
        uses = self.designs.uses(design.path, is_back=is_back)
        # On a front that has only pictures, a name is just what the card is called.
        labels = NAME_FIELDS if not (is_back or uses.has_words) else ()
        self._builder.note_used((*uses.printed, *uses.steering, *labels), in_a_design=True)
        return uses

    def _paired(
        self, fronts: Sequence[Face], front: Layout, back: Layout | None, row: Row, size: Size, shape: Shape
    ) -> list[tuple[Face, Face | None]]:
        label = f"back of {self._noun} {quoted(row.name)}"
        pairs: list[tuple[Face, Face | None]] = []
        if len(fronts) > 1 and self._builder.options.backs != "none" and self._may_run_on_to_its_back(front):
            pairs += zip(fronts[::2], fronts[1::2], strict=False)
        if rest := fronts[2 * len(pairs) :]:
            [back_face] = self._faces(back, row, size, shape, label, is_back=True) if back else [None]
            pairs += [(face, back_face) for face in rest]
        return pairs

    def _may_run_on_to_its_back(self, front: Layout) -> bool:
        """A card that only fell back on a roomier design is shuffled with the others, so it keeps their back."""
        return bool(self._backs) and not self.designs.design(front.path).roomier

    def _own_picture(self, row: Row, key: str) -> Layout | None:
        self._builder.note_used([key])
        name = row.fields.get(key)
        if not (isinstance(name, Text) and name):
            return None
        return Layout("picture", self._finder.find(name) or locate(name, self._builder.kit.readable))

    def _is_its_own(self, row: Row, back: Layout) -> bool:
        return back.path.stem.casefold().startswith(row.name.casefold())

    def _faces(
        self, layout: Layout, row: Row, size: Size, shape: Shape, label: str, *, is_back: bool
    ) -> Sequence[Face]:
        builder, subject = self._builder, Subject(label, row.place, row=row)
        numbering = self._numbers[id(row)], len(self._numbers)
        traits: dict[str, Any] = {"bleed": builder.options.bleed, "shape": shape, "safe": SAFE_MARGIN[self._noun]}
        if not is_back and any(value != "" for key, value in row.fields.items() if key not in COUNT_FIELDS):
            traits["needs_ink"] = True
        has_own_front = self._spec.front or self._spec.design or self._is_of_pictures
        if isinstance(shape, Hexagon) and not (is_back or has_own_front):
            layout = Layout("template", builder.kit.template(Text(BUILT_IN_HEX, builder.part.name.place)))
        if layout.kind == "template":
            context: dict[str, Any] = {self._noun: builder.fields(row), "types": builder.types, "shape": shape.name}
            context |= dict(zip(("number", "total"), numbering, strict=True))
            if layout.path.name == PLAIN_BACK:
                context |= self.designs.look_of_backs()
            elif layout.path.name == f"built-in-{self._noun}.html.j2":
                context["chosen"] = lambda: self.designs.cards.pictures.motifs.of(row)
            return [builder.add_face(layout.path, builder.frame(layout.path, size, **traits), subject, **context)]
        if layout.kind == "picture":
            [template] = builder.templates((None, finished_faces.TEMPLATE))
            assert template
            is_a_logo = is_back and not self._is_of_pictures
            context = finished_faces.finished_picture(layout.path, size, builder, may_be_a_logo=is_a_logo)
            frame = builder.frame(template, size, is_a_finished_picture=not is_back, **traits)
            return [builder.add_face(template, frame, subject, wanted_bleed=builder.options.bleed, **context)]
        designs, own = self.designs, self.designs.design(layout.path).size
        is_turned = bool(own and own.is_landscape and size.height > size.width)
        drawn_at = size.turned() if is_turned else size
        if is_back:
            pages = [designs.back(layout.path, row, drawn_at, numbering)]
        else:
            pages = designs.fronts(layout.path, row, drawn_at, numbering)
        self._designed += pages
        self._uses(layout, is_back=is_back)
        frame = builder.frame(layout.path, size, fonts=(*builder.fonts, *designs.fonts), **traits)
        return [
            builder.add_html(_turned(page.html, size) if is_turned else page.html, frame, subject) for page in pages
        ]


def _column_named_in(back: Value | None, rows: Sequence[Row]) -> str:
    """The key of the column that `back: "{Back}"` takes each card's picture from."""
    if not (rows and isinstance(back, Text) and back.startswith("{") and back.endswith("}")):
        return ""
    return known_column(Text(back[1:-1], back.place), keys_of(row.fields for row in rows))


def _turned(html: str, size: Size) -> str:
    """A sideways design on an upright card."""
    box = f"position:absolute;top:{size.height}mm;width:{size.height}mm;height:{size.width}mm"
    return f'<div style="{box};transform-origin:0 0;transform:rotate(-90deg)">{html}</div>'
