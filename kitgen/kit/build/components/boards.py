"""`kind: board`: squares along a track, printed as tiles and as one large page."""

from collections.abc import Mapping
from pathlib import Path

from kitgen.base.problems import quoted, refusal
from kitgen.kit.build.components.hex_boards import draw_grid, place_hexes
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Item, Plan, Printout, Subject
from kitgen.kit.build.text_slots import text_slots
from kitgen.kit.model.components import Board
from kitgen.kit.model.lists.rows import Row
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.press import board_squares
from kitgen.render.press.pdf_builder import PdfBuilder, Placed
from kitgen.render.press.slots import Slot
from kitgen.render.press.tiles import on_paper
from kitgen.render.templating.fields import for_template


def plan_board(board: Board, builder: FaceBuilder) -> Plan:
    """Plan a board. Its ground, its middle and each of its squares is a face of its own."""
    part = builder.part
    is_of_hexes = board.layout == "hex"
    placed = place_hexes(board, builder) if is_of_hexes else _place_faces(board, builder)

    def composed(drawn: Mapping[Face, Drawn], bleed: float) -> bytes:
        pdf = PdfBuilder(builder.title, builder.words)
        pdf.start_page(board.size.grown(bleed))
        for face, slot in placed:
            slot, shape = slot.moved(bleed, bleed), face.frame.shape
            pdf.place(Placed(drawn[face], slot, window=None if shape.fills_its_box else slot, shape=shape))
        if is_of_hexes:
            draw_grid(pdf.pen, board, builder.rows, [slot.moved(bleed, bleed) for _, slot in placed[1:]])
        return pdf.finish()

    def items(drawn: Mapping[Face, Drawn]) -> list[Item]:
        front = Drawn(composed(drawn, builder.options.bleed), range(1))
        return [Item("board", part.title, board.size, front)]

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        full = composed(drawn, 0)
        text = [text_slot for face, slot in placed for text_slot in text_slots(drawn[face], slot)]
        return _printouts(board, full, text, builder)

    return Plan(part.name, builder.faces, finish, items)


def _place_faces(board: Board, builder: FaceBuilder) -> list[tuple[Face, Slot]]:
    """The board's faces and where each goes, from the ground up."""
    part = builder.part
    rows = [row for row in builder.rows for _ in range(row.count)]
    whole = Slot(0, 0, board.size)
    try:
        track = _track(board, rows, whole.grown(-board.border))
    except ValueError as error:
        raise refusal(part.name.place, "bad-board", str(error)) from None
    if board.middle and not track.middle:
        raise refusal(board.middle.place, "misplaced-key", "only a ring has a middle")
    ground, middle, square = builder.templates(
        (None, "built-in-ground.html.j2"),
        (board.middle, "built-in-middle.html.j2"),
        (board.square, "built-in-square.html.j2"),
    )
    assert ground and middle and square
    placed: list[tuple[Face, Slot]] = []

    def place(template: Path, slot: Slot, subject: Subject, **context: object) -> None:
        with builder.problems.collecting():
            bleed = builder.options.bleed if template is ground else 0
            frame = builder.frame(template, slot.face_size, notes_text=True, bleed=bleed)
            placed.append((builder.add_face(template, frame, subject, **context), slot))

    whole_board = Subject(f'board "{part.name}"', part.name.place)
    place(ground, whole, whole_board, ground=for_template(board.colour) if board.colour else "")
    if track.middle:
        place(middle, track.middle, whole_board)
    for index, (row, slot) in enumerate(zip(rows, track.slots, strict=True)):
        place(
            square,
            slot,
            Subject(f"square {quoted(row.name)}", row.place),
            square=builder.fields(row),
            number=index + 1,
            is_corner=index in track.corners,
            types=builder.types,
        )
    return placed


def _printouts(board: Board, full: bytes, text: list[Slot], builder: FaceBuilder) -> list[Printout]:
    """The board as tiles to print at home, and in one piece for a print shop."""
    part, paper, say = builder.part, builder.options.paper, builder.words.say
    pdf, pages, tiles = on_paper(Drawn(full, range(1)), board.size, paper.size, builder.title, builder.words, text)
    tiled = builder.printout(pdf, pages, say("contents.board", count=tiles))
    for_shop = builder.printout(
        full,
        pages=1,
        contents=say("contents.whole_board"),
        name=f"{part.name}-full",
        title=say("contents.whole_title", title=part.title),
        paper=str(board.size),
        stock=say("contents.shop"),
        optional=True,
    )
    return [tiled, for_shop]


def _track(board: Board, rows: list[Row], area: Slot) -> board_squares.Track:
    if not rows:
        raise ValueError("every count is 0, so the board has no squares")
    if min(area.size.width, area.size.height) <= 0:
        raise ValueError(f"a border of {board.border:g} mm leaves no room on a board of {board.size}")
    if board.layout != "ring":
        return board_squares.grid(len(rows), area, board.columns, board.rows, snake=board.layout == "snake")
    corners = [index for index, row in enumerate(rows) if "corner" in row.fields and for_template(row.fields["corner"])]
    sides = board_squares.ring_sides(len(rows), area.size, corners, board.columns, board.rows)
    return board_squares.ring(sides, area, board.depth)
