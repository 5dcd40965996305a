"""`kind: deck`."""

from collections.abc import Mapping

from kitgen.assembly.plan import Compositor, Plan, Printout, Subject, counted
from kitgen.kit.components import Deck
from kitgen.kit.sizes import smallest_paper
from kitgen.press.impose import Piece, impose, sheets_needed
from kitgen.press.slots import MARGIN, grid
from kitgen.reading.problems import quoted, refusal
from kitgen.reading.values import Text
from kitgen.render.faces import Drawn, Face
from kitgen.render.fields import Fields, columns_of

BUILT_IN_CARD = "built-in-card.html.j2"


def plan_deck(deck: Deck, compositor: Compositor) -> Plan:
    part, options, problems = compositor.part, compositor.options, compositor.problems
    layout = grid(deck.size, options.paper.size, options.bleed)
    if layout is None:
        larger = smallest_paper(deck.size.grown(options.bleed + MARGIN))
        raise refusal(
            part.name.place,
            f"a card of {deck.size} does not fit within the margins of {options.paper.size} paper"
            + (f"; use --paper {larger}" if larger else ""),
        )
    sides = []
    for label, name in (("card", deck.front or Text(BUILT_IN_CARD, deck.place)), ("back of card", deck.back)):
        with problems.collecting():
            if name:
                template = compositor.kit.template(name)
                sides.append((label, template, compositor.frame(template, deck.size, bleed=options.bleed)))

    columns = columns_of(row.fields for row in part.rows)
    types = list(dict.fromkeys(str(row.fields.get("type", "")) for row in part.rows))
    cards: list[list[Face]] = []
    for row in part.rows:
        with problems.collecting():
            context = {"card": Fields(row.fields, columns), "types": types}
            cards += row.count * [
                [
                    compositor.set(template, frame, Subject(f"{label} {quoted(row.name)}", row.place), **context)
                    for label, template, frame in (sides if row.count else ())
                ]
            ]

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        if not cards:
            problems.warn(part.name.place, f'every count in "{part.name}" is 0, so there is nothing to print')
            return []
        pieces = [Piece(*(drawn[face] for face in faces)) for faces in cards]
        pdf = impose(pieces, layout, compositor.title, options.bleed, options.flip)
        pages = sheets_needed(len(cards), layout) * len(sides)
        flip = options.flip if deck.back else None
        return [Printout(part.name, pdf, pages, counted(len(cards), "card"), options.paper.name, flip)]

    return Plan(compositor.faces, finish)
