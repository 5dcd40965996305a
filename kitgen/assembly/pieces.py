"""`kind: deck` and `kind: tokens`: rows that become small pieces, many to a sheet."""

from collections.abc import Mapping, Sequence
from functools import partial

from kitgen.assembly.compositor import Compositor
from kitgen.assembly.plan import Cut, Item, Plan, Printout, Subject, counted
from kitgen.kit.components import Deck, TokenForm, Tokens
from kitgen.kit.rows import Row
from kitgen.kit.sizes import Size, smallest_paper
from kitgen.press.impose import Imposition, Outline, Piece, flat_size
from kitgen.press.slots import MARGIN, pack, pack_to_fold
from kitgen.reading.models import validate
from kitgen.reading.problems import Place, quoted, refusal
from kitgen.render.faces import Drawn, Face

SAFE = {"card": 3, "token": 1}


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
            cuts.append(Cut(row, row.count, size, outline, faces[0], faces[1] if back else None))

    def print_cuts(chosen: Sequence[Cut], drawn: Mapping[Face, Drawn], suffix: str) -> list[Printout]:
        pieces = [
            Piece(drawn[cut.front], drawn[cut.back] if cut.back else None, cut.size, cut.outline)
            for cut in chosen
            for _ in range(cut.count)
        ]
        return _printouts(pieces, f"{part.name}{suffix}", counted(len(pieces), noun), compositor)

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        if not cuts:
            problems.warn(part.name.place, f'every count in "{part.name}" is 0, so there is nothing to print')
        return print_cuts(cuts, drawn, "") if cuts else []

    def items(drawn: Mapping[Face, Drawn]) -> list[Item]:
        return [
            Item(
                spec.kind.lower(),
                cut.row.name,
                cut.size,
                drawn[cut.front],
                drawn[cut.back] if cut.back else None,
                cut.count,
                cut.outline,
            )
            for cut in cuts
        ]

    return Plan(part.name, compositor.faces, finish, items, cuts, print_cuts)


def _printouts(pieces: Sequence[Piece], name: str, contents: str, compositor: Compositor) -> list[Printout]:
    options = compositor.options
    backs = options.backs if any(piece.reverse for piece in pieces) else "none"
    sizes, discs = (
        [flat_size(each.size, each.outline) for each in pieces],
        all(each.outline == "round" for each in pieces),
    )
    packing = (pack_to_fold if backs == "fold" else pack)(sizes, options.paper.size, options.bleed, discs=discs)
    if packing is None:
        why = "a front and its back do not fit side by side on this paper; use --backs separate, or larger paper"
        mixed = "some of these fit only upright and some only sideways; split them in two"
        raise refusal(compositor.part.name.place, why if backs == "fold" else mixed)
    sheets = Imposition(pieces, packing, compositor.title, options.bleed, options.flip, options.offset_on(packing.page))
    printout = partial(compositor.printout, pages=packing.sheets, contents=contents, name=name)
    if backs == "duplex":
        return [printout(sheets.pdf("front", "back"), pages=2 * packing.sheets, flip=options.flip)]
    if backs == "fold":
        stock = compositor.part.spec.stock.replace("card stock", "heavy paper")
        return [printout(sheets.pdf("folded"), contents=f"{contents}, to fold and glue", stock=stock)]
    printouts = [printout(sheets.pdf("front"))]
    if backs == "separate":
        title, contents = (
            f"{compositor.part.title}, backs",
            f"the backs: turn the same sheets on their {options.flip} edge",
        )
        printouts.append(
            printout(sheets.pdf("back"), name=f"{name}-backs", title=title, contents=contents, is_second_pass=True)
        )
    return printouts
