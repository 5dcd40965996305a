"""One card's picture, from the same PDF that a build would place on a sheet."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from kitgen.base.geometry.rectangles import Quad
from kitgen.base.problems import Problem, Problems
from kitgen.base.reading.values import Text
from kitgen.kit.build import stages
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.components.pieces import cuts_of
from kitgen.kit.build.components.single_sides import single_side
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.model.components import Deck, Pieces
from kitgen.kit.model.kits import Part
from kitgen.kit.model.lists.rows import Row
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.faces import Face
from kitgen.render.pictures.encoding import data_address, encoded
from kitgen.render.press.cutting import svg_outline
from kitgen.render.press.raster import page_image
from kitgen.studio.opened.open_kits import OpenKit, open_kit

THUMBNAIL_PIXELS = 300


@dataclass(frozen=True)
class Picture:
    """Lengths are millimetres. `image` is a `data:` address, and shows `bleed` beyond each edge."""

    image: str
    width: float
    height: float
    bleed: float
    safe: float
    trim_line: str
    safe_line: str
    faults: list[Quad] = field(default_factory=list)


def picture_of(
    opened: OpenKit, part: Part, row: Row, *, is_back: bool = False, bleed: float = 0, pixels: int = 1000
) -> tuple[Picture | None, list[Problem], tuple[str, ...]]:
    """A face, if there is one that can be drawn, with its problems and notes."""
    problems, picture = Problems(), None
    options: Options = replace(opened.options, bleed=bleed)
    # A card with no copies is shown too.
    shown = replace(row, count=row.count or 1)
    rows = tuple(shown if other is row else other for other in part.rows)
    with problems.collecting(), problems.waiving(part.spec.allow) as own:
        builder = opened.builder(replace(part, rows=rows), own, options)
        if face := _face_of(shown, builder, is_back=is_back):
            drawn = stages.lay_out({face: builder.faces[face]}, own, Typesetter(keeps_pictures=True))[face]
            frame = face.frame
            if drawn.pdf and drawn.pages:
                picture = Picture(
                    image=_address_of(drawn.pdf, drawn.pages[0], pixels),
                    width=frame.size.width,
                    height=frame.size.height,
                    bleed=frame.bleed,
                    safe=frame.safe,
                    trim_line=svg_outline(frame.shape, frame.size),
                    safe_line=svg_outline(frame.shape, frame.size, frame.safe),
                    faults=[quad for fault in drawn.faults if fault.severity != "note" for quad in fault.outlines],
                )
    return picture, list(problems), problems.notes


def _face_of(row: Row, builder: FaceBuilder, *, is_back: bool) -> Face | None:
    spec = builder.part.spec
    if isinstance(spec, Pieces):
        return next((cut.back if is_back else cut.front for cut in cuts_of(spec, [row], builder)), None)
    side = single_side(row, builder, is_back=is_back)
    return side.maker.made(side.layout, side.wanted).faces[0] if side else None


def png_of(pdf: bytes | Path, page: int, pixels: int) -> bytes:
    return encoded(page_image(pdf, page, pixels), "PNG", compress_level=1)


def _address_of(pdf: bytes, page: int, pixels: int) -> str:
    """As a JPEG, which is made several times faster than a PNG. Kept in RGB, it does not shift a flat colour."""
    return data_address(encoded(page_image(pdf, page, pixels), "JPEG", quality=95, keep_rgb=True), "jpeg")


def cover(file: Path, options: Options) -> str:
    """A kit's first card, as a `data:` address. Blank if there is none that can be drawn."""
    with Problems().collecting():
        opened = open_kit(file, options)
        for part in sorted(opened.decks, key=lambda part: not isinstance(part.spec, Deck))[:1]:
            for row in part.rows_and_panels[:1]:
                picture, _, _ = picture_of(opened, part, row, pixels=THUMBNAIL_PIXELS)
                return picture.image if picture else ""
    return ""


def thumbnail(file: Path, options: Options, deck: str, index: int, design: str) -> str:
    """One of the user's own cards in another design, as a `data:` address. Blank if it cannot be drawn."""
    opened = open_kit(file, options)
    part, spec = opened.deck(deck)
    other = replace(part, spec=spec.model_copy(update={"design": Text(design, part.name.place)}))
    picture, _, _ = picture_of(
        opened, other, part.rows_and_panels[index % len(part.rows or part.panels)], pixels=THUMBNAIL_PIXELS
    )
    return picture.image if picture else ""
