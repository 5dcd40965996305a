"""`kind: box`: tuck boxes that fit a deck."""

from collections.abc import Mapping

from kitgen.base.geometry.sizes import PAPERS, Size
from kitgen.base.problems import InputError, Problems, refusal, suggestion
from kitgen.base.reading.values import Text
from kitgen.kit.build.components.finished_faces import TEMPLATE, finished_picture
from kitgen.kit.build.components.pieces import plan_pieces
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Plan, Printout, Subject
from kitgen.kit.designs.emblems import Emblems
from kitgen.kit.model.components import Box, Deck
from kitgen.kit.model.kits import Part
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.pictures.finding import is_picture
from kitgen.render.press.tuck_box import TuckBox, boxes_for, print_boxes

BUILT_IN = "built-in-box.html.j2"


def plan_box(box: Box, builder: FaceBuilder) -> Plan:
    """Plan as many tuck boxes as the deck needs. Each panel is a face of its own."""
    part, paper = builder.part, builder.options.paper
    boxes = _boxes_to_hold_deck(box, builder)
    front, back, side = builder.templates(
        (box.front, BUILT_IN), (box.back or box.front, BUILT_IN), (box.side, BUILT_IN)
    )
    picture = _shared_back(builder.kit.parts[box.holds], builder)
    emblem = Emblems(builder.kit, getattr(builder.kit.parts[box.holds].spec, "emblem", None)).of_backs()
    faces: list[dict[str, Face]] = []
    for number, held in enumerate(boxes, 1):
        faces.append({})
        for panel, slot in held.panels.items():
            template = {"front": front, "back": back}.get(panel, side)
            assert template
            about = {
                "number": number,
                "of": len(boxes),
                "cards": held.cards,
                "panel": panel,
                "picture": picture,
                "emblem": emblem,
            }
            subject = Subject(f'{panel} of box "{part.name}"', part.name.place, panel)
            context: dict[str, object] = {"box": about}
            if is_picture(template):
                context = finished_picture(template, slot.face_size, builder, may_be_a_logo=True) | {"wanted_bleed": 0}
                template = builder.kit.template(Text(TEMPLATE, part.name.place))
            faces[-1][panel] = builder.add_face(template, builder.frame(template, slot.face_size), subject, **context)

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        panels = [{panel: drawn[face] for panel, face in box_faces.items()} for box_faces in faces]
        pdf = print_boxes(list(zip(boxes, panels, strict=True)), paper.size, builder.title, builder.words)
        return [builder.printout(pdf, len(boxes), builder.words.say("counts.boxes", count=len(boxes)))]

    return Plan(part.name, builder.faces, finish)


def _shared_back(part: Part, builder: FaceBuilder) -> str:
    """The address of the back that a folder of finished pictures has, or else blank text."""
    backs = [row.fields.get("back") for row in part.rows if is_picture(row.place.file)]
    commonest = max(backs, key=backs.count, default=None)
    return builder.vocabulary.picture(commonest) if commonest else ""


def _size_and_count(part: Part, builder: FaceBuilder) -> tuple[Size, int]:
    """A deck of pictures or designs is planned to see, as they may set its size, and text may run on."""
    deck = part.spec
    assert isinstance(deck, Deck)
    if not (deck.design or (part.rows and is_picture(part.rows[0].place.file))):
        return deck.size, part.count
    try:
        cuts = plan_pieces(deck, FaceBuilder(builder.kit, part, None, builder.options, Problems())).cuts
    except InputError:
        cuts = ()
    if not cuts:
        return deck.size, part.count
    return cuts[0].size.upright(), max(part.count, sum(cut.count for cut in cuts))


def _boxes_to_hold_deck(box: Box, builder: FaceBuilder) -> list[TuckBox]:
    kit, part, paper = builder.kit, builder.part, builder.options.paper
    if box.holds in kit.broken:
        # The deck's own error has been reported already.
        raise InputError(())
    decks = {name: other for name, other in kit.parts.items() if isinstance(other.spec, Deck)}
    if box.holds not in decks:
        raise refusal(
            box.holds.place, "unknown-component", f'there is no deck "{box.holds}"{suggestion(box.holds, decks)}'
        )
    size, cards = _size_and_count(decks[box.holds], builder)
    if not cards:
        raise refusal(
            box.holds.place,
            "nothing-to-print",
            f'every count in "{box.holds}" is 0, so there is nothing to put in a box',
        )
    boxes = boxes_for(cards, size, box.thickness, paper.size)
    if not boxes:
        larger = next((name for name, paper in PAPERS.items() if boxes_for(1, size, box.thickness, paper)), None)
        advice = f"; use --paper {larger}" if larger else ""
        raise refusal(
            part.name.place,
            "too-large-for-paper",
            f"a box for cards of {size} does not fit {paper.size} paper{advice}",
        )
    return boxes
