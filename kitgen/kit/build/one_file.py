"""`--one-file`: a cover that says what to print on what, then the rules, and then every piece."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate

from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.values import Text
from kitgen.kit.build import stages
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.components.piece_sheets import printouts_of
from kitgen.kit.build.components.rulebook_look import look_of
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import ONE_FILE, Cut, Plan, Printout, Subject
from kitgen.kit.build.print_plan import credits_of
from kitgen.kit.build.shared_sheets import shared
from kitgen.kit.model.components import Rulebook
from kitgen.kit.model.kits import Kit, Part
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.press.joining import Section, joined
from kitgen.render.press.pdf_builder import Bookmark, Placed, with_faces_over
from kitgen.render.press.slots import Slot

COVER = "print-and-play.html.j2"
MOST_ON_SHOW = 5


@dataclass(frozen=True)
class _Entry:
    """A printout in the file, from its `first` page to its `last`. Pages count from 1."""

    printout: Printout
    section: Section
    first: int
    last: int
    sheets: int


def one_file(
    kit: Kit,
    plans: Sequence[Plan],
    printouts: Sequence[Printout],
    drawn: Mapping[Face, Drawn],
    options: Options,
    typesetter: Typesetter,
    problems: Problems,
) -> Printout:
    """Join a build's printouts. The file is two-sided if any of them is."""
    if ONE_FILE in map(str.casefold, kit.parts):
        raise refusal(
            Place(kit.file), "name-taken", f'a component is called "{ONE_FILE}", as the one file is; rename it'
        )
    parts = _in_order(_with_sheets_shared(plans, printouts, drawn))
    flip = options.flip if any(part.flip for part in parts) else None
    # How long the cover is decides the numbers of the pages that it lists, so it may have to be made twice.
    cover = Section(b"", 1, is_one_sided=flip != "long")
    for _ in range(2):
        entries = _numbered(parts, len(cover.sides(is_duplex=bool(flip))), flip)
        pdf, pages = _cover(kit, entries, _on_show(plans), drawn, options, flip, typesetter, problems)
        cover, expected = replace(cover, pdf=pdf, pages=pages), cover
        if len(cover.sides(is_duplex=bool(flip))) == len(expected.sides(is_duplex=bool(flip))):
            break
    say, pages = kit.words.say, entries[-1].last if entries else cover.pages
    bookmarks = [Bookmark(1, say("one_file.plan"), 0)]
    bookmarks += [Bookmark(1, entry.printout.title, entry.first - 1) for entry in entries]
    sections = [cover, *(entry.section for entry in entries)]
    return Printout(
        name=ONE_FILE,
        component="",
        title=say("one_file.title"),
        pdf=joined(sections, bookmarks, kit.title, say("language"), flip),
        pages=pages,
        contents=say("one_file.contents"),
        paper=options.paper.name,
        stock=parts[0].stock if len({part.stock for part in parts}) == 1 else say("one_file.stock"),
        flip=flip,
        optional=True,
        cut_files=[
            lines._replace(sheets=tuple(entry.first + (sheet - 1) * (2 if flip else 1) for sheet in lines.sheets))
            for entry in entries
            for lines in entry.printout.cut_files
        ],
    )


def _with_sheets_shared(
    plans: Sequence[Plan], printouts: Sequence[Printout], drawn: Mapping[Face, Drawn]
) -> list[Printout]:
    """The printouts, with new ones in place of those whose pieces can share sheets."""
    lots = shared([plan.lot(plan.cuts, drawn) for plan in plans if plan.lot and plan.cuts])
    by_component = {str(lot.builder.part.name): lot for lot in lots}
    parts: list[Printout] = []
    for plan in plans:
        lot = by_component.get(plan.name)
        if lot and len(lot.titles) > 1:
            parts += printouts_of(lot, plan.name)
        elif lot or not plan.cuts:
            parts += [printout for printout in printouts if printout.component == plan.name]
    return [part for part in parts if not part.optional]


def _in_order(parts: Sequence[Printout]) -> list[Printout]:
    """Plain paper first, with the rules leading. Then each other stock, with its two-sided sheets first."""
    plain = [part for part in parts if part.is_on_plain_paper]
    stocks = list(dict.fromkeys((part.stock, part.paper) for part in (*plain, *parts)))
    return sorted(parts, key=lambda part: (stocks.index((part.stock, part.paper)), not part.is_to_read, not part.flip))


def _numbered(parts: Sequence[Printout], before: int, flip: str | None) -> list[_Entry]:
    """Rules go on both sides of the paper, unless their backs would then be upside down."""
    sections = [
        Section(part.pdf, part.pages, not (part.flip or (part.is_to_read and flip == "long")), part.copies)
        for part in parts
    ]
    ends = list(accumulate((len(section.sides(is_duplex=bool(flip))) for section in sections), initial=before))
    return [
        _Entry(part, section, start + 1, end, 0 if part.is_second_pass else (end - start) // (2 if flip else 1))
        for part, section, start, end in zip(parts, sections, ends, ends[1:], strict=False)
    ]


def _on_show(plans: Sequence[Plan]) -> list[Cut]:
    """A few pieces for the cover, from all through the largest deck."""
    cuts = max(
        (plan.cuts for plan in plans), key=lambda cuts: (bool(cuts) and cuts[0].size.width >= 40, len(cuts)), default=()
    )
    count = min(len(cuts), MOST_ON_SHOW)
    return [cuts[index * len(cuts) // count] for index in range(count)]


def _cover(
    kit: Kit,
    entries: Sequence[_Entry],
    shown: Sequence[Cut],
    drawn: Mapping[Face, Drawn],
    options: Options,
    flip: str | None,
    typesetter: Typesetter,
    problems: Problems,
) -> tuple[bytes, int]:
    """The cover's PDF, and its number of pages. It looks as the kit's rulebook would."""
    name = Text(ONE_FILE, Place(kit.file))
    spec = Rulebook(kind="rulebook", text=name, allow=())
    builder = FaceBuilder(kit, Part(name, spec, styles=()), None, options, problems)
    look, template, size = look_of(spec, builder), kit.template(Text(COVER, name.place)), options.paper.size
    if size.width < 140:
        size = Size(210, 297)
    rows = [
        {key: getattr(entry.printout, key) for key in ("title", "contents", "paper", "stock", "copies")}
        | {"first": entry.first, "last": entry.last, "sheets": entry.sheets}
        for entry in entries
    ]
    frame = builder.frame(template, size, flowing=True, fonts=look.fonts)
    context: dict[str, object] = {
        "look": look.variables,
        "main": look.main,
        "emblem": look.emblem,
        "entries": rows,
        "flip": flip,
    }
    context |= {"pieces": [cut.size for cut in shown], "bring": kit.bring, "credits": credits_of(kit)}
    face = builder.add_face(template, frame, Subject("the cover of the one file", name.place), **context)
    cover = stages.lay_out(builder.faces, problems, typesetter)[face]
    problems.stop_if_failed()
    placed = []
    for cut, blank in zip(shown, (blank for blank in cover.blanks if blank.kind == "figure"), strict=False):
        slot = Slot(blank.edges.left, blank.edges.top, Size(blank.edges.width, blank.edges.height))
        placed.append(
            Placed(drawn[cut.front], slot, window=slot, shape=cut.shape, scale=slot.size.width / cut.size.width)
        )
    return with_faces_over(cover, {0: placed}, kit.title), len(cover.pages)
