"""`kind: deck` and `kind: tokens`: rows that become small pieces, many to a sheet."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import NamedTuple, get_args

from kitgen.base.geometry.shapes import HEXAGONS, RECTANGLE, SHAPES, Hexagon, Shape
from kitgen.base.geometry.sizes import Size, smallest_paper
from kitgen.base.problem_codes import Code
from kitgen.base.problems import InputError, Place, quoted, refusal
from kitgen.base.reading.models import validate
from kitgen.kit.build.checks import drafts
from kitgen.kit.build.components.piece_faces import PieceFaces
from kitgen.kit.build.face_builder import BASE_STYLES, FaceBuilder
from kitgen.kit.build.plan import Cut, Item, Plan, Printout, Subject
from kitgen.kit.model.components import Deck, TokenForm, Tokens
from kitgen.kit.model.lists.rows import Row
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.press.cutting import SILHOUETTE_MARGINS
from kitgen.render.press.impose import Imposition, Piece
from kitgen.render.press.slots import MARGIN, Packing, pack, pack_one_a_page, pack_to_fold, pack_within


class _ShapedRow(NamedTuple):
    row: Row
    size: Size
    shape: Shape


def plan_pieces(spec: Deck | Tokens, builder: FaceBuilder) -> Plan:
    """Plan a deck or a set of tokens: a front for each row, and a back if it has one."""
    return _plan(spec, cuts_of(spec, builder.rows, builder), builder)


def cuts_of(spec: Deck | Tokens, rows: Sequence[Row], builder: FaceBuilder) -> list[Cut]:
    """Make the faces of some of a component's rows. A token may have a size and a shape of its own."""
    faces, shaped = PieceFaces(spec, _noun(spec), builder), []
    if isinstance(spec, Deck):
        size = faces.deck_size(spec)
        _check_fits("card", size, RECTANGLE, builder.part.name.place, builder)
        shaped = [_ShapedRow(row, size, RECTANGLE) for row in rows]
    else:
        for row in rows:
            with builder.problems.collecting():
                shaped.append(_shaped_token(row, spec, builder))
    cuts = _cuts(faces, shaped, builder)
    faces.finish()
    return cuts


def _noun(spec: Deck | Tokens) -> str:
    return "card" if isinstance(spec, Deck) else "token"


def _shaped_token(row: Row, tokens: Tokens, builder: FaceBuilder) -> _ShapedRow:
    own = validate(TokenForm, row.fields, builder.problems)
    size = own.token_size or tokens.size
    place = row.place if own.token_size else builder.part.name.place
    name = own.token_shape or tokens.shape or ("round" if size.width == size.height else "rectangle")
    if name in ("round", "square", "hex") and size.width != size.height:
        raise refusal(place, "bad-value", f"a {name} token needs one length, such as 25mm, and this is {size}")
    hexagon = HEXAGONS[tokens.top]
    size, shape = (hexagon.box(size.width), hexagon) if name == "hex" else (size, SHAPES[name])
    _check_fits("token", size, shape, place, builder)
    return _ShapedRow(row, size, shape)


def _check_fits(noun: str, size: Size, shape: Shape, place: Place, builder: FaceBuilder) -> None:
    paper, bleed, flat = builder.options.paper.size, builder.options.bleed, shape.flat_size(size)
    if not (pack([flat], paper, bleed, shape) or pack_one_a_page([flat], paper, bleed)):
        what = f"a {noun} of {size}" + ("" if flat == size else f", {flat} when unfolded,")
        larger = smallest_paper(flat.grown(bleed + MARGIN))
        advice = f"use --paper {larger}" if larger else "make it smaller"
        raise refusal(
            place, "too-large-for-paper", f"{what} does not fit within the margins of {paper} paper; {advice}"
        )


def _plan(spec: Deck | Tokens, cuts: Sequence[Cut], builder: FaceBuilder) -> Plan:
    part = builder.part
    noun = "tile" if all(isinstance(cut.shape, Hexagon) for cut in cuts) else _noun(spec)

    def print_cuts(chosen: Sequence[Cut], drawn: Mapping[Face, Drawn], suffix: str) -> list[Printout]:
        pieces = [_piece(cut, drawn) for cut in chosen for _ in range(cut.count)]
        contents = builder.words.say(f"counts.{noun}s", count=len(pieces))
        return _printouts(pieces, f"{part.name}{suffix}", contents, builder)

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        if cuts:
            return print_cuts(cuts, drawn, "")
        builder.problems.warn(
            part.name.place, "nothing-to-print", f'every count in "{part.name}" is 0, so there is nothing to print'
        )
        return []

    def items(drawn: Mapping[Face, Drawn]) -> list[Item]:
        return [_item(spec.kind.lower(), cut, drawn) for cut in cuts]

    return Plan(
        part.name,
        builder.faces,
        finish=finish,
        items=items,
        cuts=cuts,
        print_cuts=print_cuts,
        fresh_pictures=builder.fresh_pictures,
    )


def _cuts(faces: PieceFaces, rows: Sequence[_ShapedRow], builder: FaceBuilder) -> list[Cut]:
    """Make each row's faces. A row with an error is reported and left out, or in a draft gets a stand-in."""
    cuts = []
    for row, size, shape in rows:
        with builder.problems.collecting():
            try:
                sides = faces.sides(row, size, shape)
            except InputError as error:
                # A slip in a template or a design is no one card's.
                if not builder.options.draft or any(problem.place.file != row.place.file for problem in error.problems):
                    raise
                for problem in error.problems:
                    builder.problems.warn(problem.place, problem.code, problem.message)
                frame = builder.frame(
                    BASE_STYLES, size, bleed=builder.options.bleed, shape=shape, allowed=get_args(Code)
                )
                html = drafts.stand_in(row.name, size.width, builder.words)
                sides = [(builder.add_html(html, frame, Subject(quoted(row.name), row.place)), None)]
            cuts += [Cut(row, row.count, size, shape, front=front, back=back) for front, back in sides]
    return cuts


def _piece(cut: Cut, drawn: Mapping[Face, Drawn]) -> Piece:
    return Piece(drawn[cut.front], drawn[cut.back] if cut.back else None, cut.size, cut.shape)


def _item(kind: str, cut: Cut, drawn: Mapping[Face, Drawn]) -> Item:
    return Item(
        kind=kind,
        name=cut.row.name,
        size=cut.size,
        front=drawn[cut.front],
        back=drawn[cut.back] if cut.back else None,
        count=cut.count,
        shape=cut.shape,
        row=cut.row,
    )


def _packing(pieces: Sequence[Piece], builder: FaceBuilder, *, to_fold: bool) -> Packing:
    """Where on the sheets each piece goes."""
    options = builder.options
    sizes = [piece.shape.flat_size(piece.size) for piece in pieces]
    shapes = {piece.shape for piece in pieces}
    shape = shapes.pop() if len(shapes) == 1 else RECTANGLE
    if to_fold:
        packing = pack_to_fold(sizes, options.paper.size, options.bleed, shape)
        why_not = "a front and its back do not fit side by side on this paper; use --backs separate, or larger paper"
    elif options.cutter == "silhouette":
        packing = pack_within(sizes, options.paper.size, SILHOUETTE_MARGINS, options.bleed, shape)
        why_not = "these do not fit between a Silhouette's marks on this paper; use larger paper"
    else:
        packing = pack_one_a_page(sizes, options.paper.size, options.bleed)
        packing = packing or pack(sizes, options.paper.size, options.bleed, shape)
        why_not = "some of these fit only upright and some only sideways; split them in two"
    if packing is None:
        raise refusal(builder.part.name.place, "too-large-for-paper", why_not)
    return packing


def _printouts(pieces: Sequence[Piece], name: str, contents: str, builder: FaceBuilder) -> list[Printout]:
    """The pieces on sheets: one PDF, or two if the backs are printed separately."""
    options, say, spec = builder.options, builder.words.say, builder.part.spec
    assert isinstance(spec, Deck | Tokens)
    backs = options.backs if any(piece.reverse for piece in pieces) else "none"
    packing = _packing(pieces, builder, to_fold=backs == "fold")
    sheets = Imposition(
        pieces,
        packing,
        title=builder.title,
        words=builder.words,
        bleed=options.bleed,
        flip=options.flip,
        offset=options.offset_on(packing.page, builder.part.name.place) if backs in ("duplex", "separate") else (0, 0),
        cutter=None if options.cutter == "none" else options.cutter,
        radius=spec.radius,
    )
    printout = partial(
        builder.printout, pages=packing.sheets, contents=contents, name=name, cut_files=sheets.cut_files()
    )
    if backs == "duplex":
        return [printout(sheets.pdf("front", "back"), pages=2 * packing.sheets, flip=options.flip)]
    if backs == "fold":
        stock = builder.stock.replace(say("contents.card_stock"), say("contents.heavy_paper"))
        return [printout(sheets.pdf("folded"), contents=say("contents.to_fold", pieces=contents), stock=stock)]
    fronts = printout(sheets.pdf("front"))
    if backs == "none":
        return [fronts]
    separate_backs = printout(
        sheets.pdf("back"),
        name=f"{name}-backs",
        title=say("contents.backs_title", title=builder.part.title),
        contents=say(f"contents.backs_{options.flip}"),
        is_second_pass=True,
        cut_files={},
    )
    return [fronts, separate_backs]
