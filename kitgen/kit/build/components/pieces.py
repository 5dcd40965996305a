"""`kind: deck`, `kind: tokens`, and `kind: sheet` with a design: rows that become pieces to cut out."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple, get_args

from kitgen.base.bundled import BASE_STYLES
from kitgen.base.geometry.shapes import HEXAGONS, RECTANGLE, SHAPES, Hexagon, Shape
from kitgen.base.geometry.sizes import Size, smallest_paper
from kitgen.base.problem_codes import Code
from kitgen.base.problems import InputError, Place, quoted, refusal
from kitgen.base.reading.models import validate
from kitgen.kit.build.checks import drafts
from kitgen.kit.build.components.piece_faces import PieceFaces
from kitgen.kit.build.components.piece_sheets import Lot, fits_the_paper, printouts_of, spacing_of
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Cut, Item, Plan, Printout, Subject
from kitgen.kit.model.components import Deck, DesignedSheet, Pieces, TokenForm, Tokens
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.press.impose import Piece
from kitgen.render.press.slots import arrange


class ShapedRow(NamedTuple):
    """A row, and the piece that it is printed on."""

    row: Row
    size: Size
    shape: Shape


def plan_pieces(spec: Pieces, builder: FaceBuilder) -> Plan:
    """Plan a component's pieces: a front for each row, and a back if it has one."""
    faces = PieceFaces(spec, builder)
    cuts = _cuts(faces, shaped_rows(faces, spec, builder.rows, builder), builder)
    noun = noun_for(faces, spec, [cut.shape for cut in cuts])
    if noun == "pad" and spec.copies is None and len(cuts) == 1 and not set(cuts[0].row.fields) & set(COUNT_FIELDS):
        cuts = [replace(cuts[0], count=_number_to_a_sheet(cuts[0], builder))]
    if noun == "pad" and "stock" not in spec.model_fields_set:
        builder.stock = builder.words.say("contents.plain_paper")
    return _plan(spec, cuts, "score_sheet" if noun == "pad" else noun, builder)


def cuts_of(spec: Pieces, rows: Sequence[Row], builder: FaceBuilder) -> list[Cut]:
    """Make the faces of some of a component's rows."""
    faces = PieceFaces(spec, builder)
    return _cuts(faces, shaped_rows(faces, spec, rows, builder), builder)


def shaped_rows(faces: PieceFaces, spec: Pieces, rows: Sequence[Row], builder: FaceBuilder) -> list[ShapedRow]:
    """Give each row its size and shape. A token may have its own."""
    if isinstance(spec, Deck | DesignedSheet):
        size = faces.size_of(spec)
        if isinstance(spec, Deck):
            _check_fits("card", size, RECTANGLE, builder.part.name.place, builder)
        return [ShapedRow(row, size, RECTANGLE) for row in rows]
    assert isinstance(spec, Tokens)
    shaped = []
    for row in rows:
        with builder.problems.collecting():
            shaped.append(_shaped_token(row, spec, builder))
    return shaped


def noun_for(faces: PieceFaces, spec: Pieces, shapes: Sequence[Shape]) -> str:
    """What one of these pieces is called in a list of what to print, or of what is in the box."""
    if called := next((design.called for design in faces.front_designs if design and design.called), None):
        return called
    if shapes and all(isinstance(shape, Hexagon) for shape in shapes):
        return "tile"
    if shapes and all(shape.is_folded for shape in shapes):
        return "standee"
    return "piece" if isinstance(spec, DesignedSheet) else spec.noun


def _number_to_a_sheet(cut: Cut, builder: FaceBuilder) -> int:
    packing = arrange([cut.size] * 100, spacing_of(builder.options))
    return sum(sheet == 0 for sheet, _ in packing.places) if packing else 1


def _shaped_token(row: Row, tokens: Tokens, builder: FaceBuilder) -> ShapedRow:
    own = validate(TokenForm, row.fields, builder.problems)
    size = own.token_size or tokens.size
    place = row.place if own.token_size else builder.part.name.place
    name = own.token_shape or tokens.shape or ("round" if size.width == size.height else "rectangle")
    if name in ("round", "square", "hex") and size.width != size.height:
        raise refusal(place, "bad-value", f"a {name} token needs one length, such as 25mm, and this is {size}")
    hexagon = HEXAGONS[tokens.top]
    size, shape = (hexagon.box(size.width), hexagon) if name == "hex" else (size, SHAPES[name])
    _check_fits("token", size, shape, place, builder)
    return ShapedRow(row, size, shape)


def _check_fits(noun: str, size: Size, shape: Shape, place: Place, builder: FaceBuilder) -> None:
    """Say that a piece will be tiled, since its size may be a slip. One that is folded cannot be."""
    if fits_the_paper(size, shape, builder):
        return
    paper, flat = builder.options.paper.size, shape.flat_size(size)
    what = f"a {noun} of {size}" + ("" if flat == size else f", {flat} when unfolded,")
    fault = f"{what} does not fit within the margins of {paper} paper"
    larger = smallest_paper(flat.grown(builder.options.bleed + builder.options.margin))
    if shape.is_folded:
        advice = f"use --paper {larger}" if larger else "make it smaller"
        raise refusal(place, "too-large-for-paper", f"{fault}; {advice}")
    advice = f"; with --paper {larger} it is in one piece" if larger else ""
    builder.problems.note(place, f"{fault}, so it is printed in tiles{advice}")


def _plan(spec: Pieces, cuts: Sequence[Cut], noun: str, builder: FaceBuilder) -> Plan:
    part = builder.part

    def lot(chosen: Sequence[Cut], drawn: Mapping[Face, Drawn]) -> Lot:
        pieces: list[Piece] = []
        for cut in chosen:
            pieces += [
                Piece(drawn[cut.front], drawn[cut.back] if cut.back else None, cut.size, cut.shape, spec.radius)
            ] * cut.count
        return Lot(builder, tuple(pieces), Counter({noun: len(pieces)}), (part.title,))

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        if cuts:
            return printouts_of(lot(cuts, drawn), part.name)
        builder.problems.warn(
            part.name.place, "nothing-to-print", f'every count in "{part.name}" is 0, so there is nothing to print'
        )
        return []

    def items(drawn: Mapping[Face, Drawn]) -> list[Item]:
        return [_item("mat" if isinstance(spec, DesignedSheet) else spec.kind.lower(), cut, drawn) for cut in cuts]

    return Plan(
        part.name,
        builder.faces,
        finish=finish,
        items=items,
        cuts=cuts,
        lot=lot,
        fresh_pictures=builder.fresh_pictures,
        look=builder.look,
    )


def _cuts(faces: PieceFaces, rows: Sequence[ShapedRow], builder: FaceBuilder) -> list[Cut]:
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
            cuts += [Cut(row, row.count, size, front.frame.shape, front=front, back=back) for front, back in sides]
    faces.maker.finish()
    return cuts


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
