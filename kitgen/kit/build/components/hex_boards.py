"""`layout: hex`: a face for each terrain, placed in every cell that has it."""

from collections.abc import Sequence

from kitgen.base.geometry.shapes import HEXAGONS
from kitgen.base.problems import quoted
from kitgen.kit.build.components.piece_faces import BUILT_IN_HEX
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Subject
from kitgen.kit.model.components import Board
from kitgen.kit.model.hex_maps import POSITION_FIELDS, cells_of, extent
from kitgen.kit.model.lists.rows import Row
from kitgen.render.layout.faces import Face
from kitgen.render.press.marks import Pen, text_width
from kitgen.render.press.slots import Slot, centred
from kitgen.render.templating.fields import for_template

# Pale, since a ragged coast leaves much of it showing.
GROUND = "#f3ecda"
# The type of a coordinate, in millimetres: 6 pt on a small hex, and 9 pt on a large one.
SMALLEST_LABEL, LARGEST_LABEL = 2.15, 3.2


def place_hexes(board: Board, builder: FaceBuilder) -> list[tuple[Face, Slot]]:
    """The ground, and then each cell's face, with where each goes."""
    assert board.hex_size
    part, shape = builder.part, HEXAGONS[board.top]
    ground, template = builder.templates((None, "built-in-ground.html.j2"), (board.square, BUILT_IN_HEX))
    assert ground and template
    builder.note_used(POSITION_FIELDS)
    frame = builder.frame(ground, board.size, bleed=builder.options.bleed)
    colour = for_template(board.colour) if board.colour else GROUND
    whole = builder.add_face(ground, frame, Subject(f'board "{part.name}"', part.name.place), ground=colour)
    placed = [(whole, Slot(0, 0, board.size))]
    cells, size = cells_of(builder.rows, board.top), shape.box(board.hex_size)
    (middle_x, middle_y), _ = extent(cells, board.top)
    frame = builder.frame(template, size, shape=shape, notes_text=True)
    for number, (row, cell) in enumerate(zip(builder.rows, cells, strict=True), 1):
        with builder.problems.collecting():
            face = builder.add_face(
                template,
                frame,
                Subject(f"square {quoted(row.name)}", row.place),
                square=builder.fields(row),
                number=number,
                coordinate=cell.label,
                has_coordinates=board.coordinates,
                is_corner=False,
                types=builder.types,
            )
            x, y = cell.centre(board.top)
            placed.append(
                (
                    face,
                    centred(size, board.size).moved((x - middle_x) * board.hex_size, (y - middle_y) * board.hex_size),
                )
            )
    return placed


def draw_grid(pen: Pen, board: Board, rows: Sequence[Row], slots: Sequence[Slot]) -> None:
    """Draw the lines between the cells, and their coordinates as they were written."""
    assert board.hex_size
    pen.lines((), max(0.25, board.hex_size / 80), grey=0.13)
    for slot in slots:
        HEXAGONS[board.top].trace(pen, slot.x, slot.y, slot.size)
    if not board.coordinates:
        return
    size = min(LARGEST_LABEL, max(SMALLEST_LABEL, board.hex_size / 14))
    for row, cell, slot in zip(rows, cells_of(rows, board.top), slots, strict=True):
        label = str(row.fields.get("at") or cell.label)
        (x, y), width = slot.centre, text_width(label, size) + 0.7 * size
        top = y - board.hex_size * (0.44 if board.top == "pointed" else 0.46)
        pen.canvas.setFillGray(1)
        pen.canvas.roundRect(x - width / 2, top, width, 1.1 * size, 0.55 * size, stroke=0, fill=1)
        pen.text(x, top + 0.9 * size, label, size, align=0.5)
