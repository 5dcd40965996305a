"""`layout: free` and `layout: path`: spaces and links over a picture or a drawn land, with their names beside them."""

from collections.abc import Callable, Sequence
from functools import partial

from kitgen.base.bundled import BASE_STYLES
from kitgen.base.geometry.rectangles import Point, Rect
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import quoted
from kitgen.base.reading.values import Record, Text
from kitgen.kit.build.components.board_faces import BoardFaces
from kitgen.kit.build.components.map_lines import Labels, ways_of
from kitgen.kit.model.free_maps import POSITION_FIELDS, Map, read_map
from kitgen.kit.model.lists.rows import Row
from kitgen.render.art import map_art
from kitgen.render.press.slots import Slot
from kitgen.render.templating.vocabulary import svg_address

# Each try at a label: its width as a share of the usual, and its type as a share of the usual.
LABEL_TRIES = ((1, 1), (0.62, 1), (0.8, 0.8), (0.5, 0.8))
TITLE_TRIES = ((3.6, 3.2), (2.4, 2.4), (1.7, 1.7))
LABEL_ROOM = Size(46, 40)


def place_map(faces: BoardFaces) -> None:
    """Make a map's faces, from the ground up."""
    board, builder = faces.board, faces.builder
    builder.note_used(POSITION_FIELDS)
    plan = read_map(board, builder.rows, builder.part.name, builder.problems)
    whole = Rect(0, 0, board.size.width, board.size.height).grown(-min(board.border, 3))
    ways = ways_of(plan, whole)
    land, (track, links) = _land(faces, plan, ways), _lines(faces, plan, ways)
    if board.middle and land:
        # The user's own boxes, such as a calendar or places for cards, lie on the land.
        _add_drawing(faces, land)
        land = []
    faces.middle(Slot(0, 0, board.size))
    _add_drawing(faces, land + (track or links))
    for space in plan.spaces:
        slot = Slot(space.box.left, space.box.top, space.size)
        faces.square(space.row, space.number, slot, plan.shape, is_corner=False, on_a_path=bool(plan.path))
    # Under the spaces, an arrow would seem to stop at each one that it passes.
    _add_drawing(faces, links if track else [])
    _add_labels(faces, plan, ways, Labels(plan, ways, whole))


def _land(faces: BoardFaces, plan: Map, ways: Sequence[Sequence[Point]]) -> list[str]:
    """A ground that is drawn round the spaces. With a picture or a middle of the user's, there is none unasked."""
    board, palette = faces.board, faces.maker.designs.cards.colours.for_backs("")
    ground = board.ground or ("" if board.picture or board.middle else map_art.LANDS[0])
    if ground not in map_art.LANDS:
        return []
    lines = [*ways, *([space.centre] for space in plan.spaces), plan.path]
    reach = max(0.8 * plan.smallest, min(board.size.width, board.size.height) / 22)
    paper = palette.for_ground(Text("paper", faces.subject.place))
    return map_art.land(ground, lines, reach, board.size, main=palette.main, paper=paper, low_ink=palette.low_ink)


def _lines(faces: BoardFaces, plan: Map, ways: Sequence[Sequence[Point]]) -> tuple[list[str], list[str]]:
    """The track and the links. On a track, a link is an arrow."""
    colours, place = faces.maker.designs.cards.colours, faces.subject.place
    palette, side = colours.for_backs(""), plan.smallest
    ink, paper = palette.code(Text("deep", place)), palette.for_ground(Text("paper", place))
    parts, width = list[str](), min(2, max(1, side / 13))
    ribbon = palette.for_ground(Text("accent", place))
    track = map_art.track(plan.path, 0.45 * side, ink=ink, paper=ribbon) if plan.path else []
    kinds = list(dict.fromkeys(link.type for link in plan.links))
    for index, kind in enumerate(kinds):
        own = [(link, way) for link, way in zip(plan.links, ways, strict=True) if link.type == kind]
        colour = colours.of_a_link(kind, index) or ink
        if not plan.path:
            parts += map_art.links([way for _, way in own], index, width, ink=colour, paper=paper)
        for link, way in own if plan.path else ():
            gap = 0.42 * link.end.size.width
            parts += map_art.links(
                [map_art.trimmed(way, link.start.size.width / 2, gap + 2 * width)],
                index,
                width,
                ink=colour,
                paper=paper,
            )
            parts.append(map_art.arrow(way, gap, 1.3 * width, ink=colour, paper=paper))
    return track, parts


def _add_drawing(faces: BoardFaces, parts: Sequence[str]) -> None:
    builder, size, bleed = faces.builder, faces.board.size, faces.builder.options.bleed
    if parts:
        address = svg_address(map_art.svg_of(size, bleed, parts))
        frame = builder.frame(BASE_STYLES, size, bleed=bleed)
        face = builder.add_html(f'<img class="full-bleed" src="{address}" alt="">', frame, faces.subject)
        faces.placed.append((face, Slot(0, 0, size)))


def _add_labels(faces: BoardFaces, plan: Map, ways: Sequence[Sequence[Point]], labels: Labels) -> None:
    """Words on links have the least choice of place, so they go first. The title takes a corner if one is left."""
    builder, board = faces.builder, faces.board
    grown = min(1.3, max(1, plan.smallest / 19))
    tries = [(grown, grown), *LABEL_TRIES] if grown > 1 else LABEL_TRIES
    for link, way in zip(plan.links, ways, strict=True):
        if link.text:
            row = Row(Record(link.text.place, [("label", link.text)]), 1)
            _add_label(faces, row, tries, partial(labels.along, way), {"face.words": link.text})
    for space in plan.spaces if faces.has_labels else ():
        with builder.problems.collecting():
            _add_label(faces, space.row, tries, partial(labels.beside, space), {})
    if not (board.picture or board.middle or board.label):
        title = Row(Record(faces.subject.place), 1, panel="label")
        _add_label(faces, title, TITLE_TRIES, labels.in_a_corner, {"face.title": builder.kit.title})


def _add_label(
    faces: BoardFaces,
    row: Row,
    tries: Sequence[tuple[float, float]],
    find_room: Callable[[float, float], Rect | None],
    extras: dict[str, str],
) -> None:
    """Set a label narrower and smaller until there is room for it."""
    builder = faces.builder
    for width, scale in tries:
        room, earlier = Size(LABEL_ROOM.width * width, LABEL_ROOM.height * max(1, scale)), len(builder.faces)
        made = faces.label(row, room, {"face.words": "", "face.title": "", "face.scale": f"{scale:.4f}"} | extras)
        inked = made.inked
        is_whole = not any(side.is_overfull for side in made.sides)
        if inked.area and is_whole and (place := find_room(inked.width, inked.height)):
            faces.placed.append((made.faces[0], Slot(place.left - inked.left, place.top - inked.top, room)))
            return
        if len(builder.faces) > earlier:
            del builder.faces[made.faces[0]]
        if not inked.area:
            return
    if not row.panel:
        message = f'there is no room for the label {quoted(row.name)}; move its space, or give a smaller "square_size"'
        builder.problems.error(row.place, "bad-board", f"{message} or a larger board")
