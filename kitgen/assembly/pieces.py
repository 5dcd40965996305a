"""`kind: deck` and `kind: tokens`: rows that become small pieces, many to a sheet."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from kitgen.assembly.plan import Compositor, Plan, Printout, Subject, counted
from kitgen.kit.components import Deck, TokenForm, Tokens
from kitgen.kit.rows import Row
from kitgen.kit.sizes import Size, smallest_paper
from kitgen.press.impose import Outline, Piece, flat_size, impose, is_two_sided
from kitgen.press.slots import MARGIN, pack
from kitgen.reading.models import validate
from kitgen.reading.problems import Place, quoted, refusal
from kitgen.render.faces import Drawn, Face

SAFE = {"card": 3, "token": 1}


@dataclass(frozen=True)
class Cut:
    """One row, as it will be cut out."""

    row: Row
    size: Size
    outline: Outline
    front: Face
    back: Face | None


def plan_deck(deck: Deck, compositor: Compositor) -> Plan:
    _check_fits("card", deck.size, "rectangle", compositor.part.name.place, compositor)
    return _plan(deck, "card", [(row, deck.size, "rectangle") for row in compositor.rows], compositor)


def plan_tokens(tokens: Tokens, compositor: Compositor) -> Plan:
    forms: list[tuple[Row, Size, Outline]] = []
    for row in compositor.rows:
        with compositor.problems.collecting():
            own = validate(TokenForm, row.fields, compositor.problems)
            size, place = own.token_size or tokens.size, row.place if own.token_size else compositor.part.name.place
            shape = own.token_shape or tokens.shape or ("round" if size.width == size.height else "rectangle")
            if shape in ("round", "square") and size.width != size.height:
                raise refusal(place, f"a {shape} token needs one length, such as 25mm, and this is {size}")
            outline: Outline = "rectangle" if shape == "square" else shape
            _check_fits("token", size, outline, place, compositor)
            forms.append((row, size, outline))
    return _plan(tokens, "token", forms, compositor)


def _check_fits(noun: str, size: Size, outline: Outline, place: Place, compositor: Compositor) -> None:
    paper, bleed, flat = compositor.options.paper.size, compositor.options.bleed, flat_size(size, outline)
    if pack([flat], paper, bleed) is None:
        what = f"a {noun} of {size}" + ("" if flat == size else f", {flat} when unfolded,")
        larger = smallest_paper(flat.grown(bleed + MARGIN))
        advice = f"use --paper {larger}" if larger else "make it smaller"
        raise refusal(place, f"{what} does not fit within the margins of {paper} paper; {advice}")


def _plan(spec: Deck | Tokens, noun: str, forms: Sequence[tuple[Row, Size, Outline]], compositor: Compositor) -> Plan:
    part, options, problems = compositor.part, compositor.options, compositor.problems
    front, back = compositor.templates((spec.front, f"built-in-{noun}.html.j2"), (spec.back, None))
    cuts = []
    for row, size, outline in forms:
        with problems.collecting():
            context = {noun: compositor.fields(row), "types": compositor.types, "shape": outline}
            faces = [
                compositor.set(
                    template,
                    compositor.frame(template, size, bleed=options.bleed, is_round=outline == "round", safe=SAFE[noun]),
                    Subject(f"{side}{noun} {quoted(row.name)}", row.place),
                    **context,
                )
                for side, template in (("", front), ("back of ", back))
                if template
            ]
            cuts.append(Cut(row, size, outline, faces[0], faces[1] if back else None))

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        pieces = [
            Piece(drawn[cut.front], drawn[cut.back] if cut.back else None, cut.size, cut.outline)
            for cut in cuts
            for _ in range(cut.row.count)
        ]
        if not pieces:
            problems.warn(part.name.place, f'every count in "{part.name}" is 0, so there is nothing to print')
            return []
        sizes = [flat_size(piece.size, piece.outline) for piece in pieces]
        packing = pack(sizes, options.paper.size, options.bleed, discs=all(cut.outline == "round" for cut in cuts))
        if packing is None:
            raise refusal(part.name.place, "some of these fit only upright and some only sideways; split them in two")
        pdf = impose(pieces, packing, compositor.title, options.bleed, options.flip)
        flip = options.flip if is_two_sided(pieces) else None
        pages = packing.sheets * (2 if flip else 1)
        return [compositor.printout(pdf, pages, counted(len(pieces), noun), flip=flip)]

    return Plan(compositor.faces, finish)
