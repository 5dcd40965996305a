"""Building and checking kits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.api.results import PathLike, Written
from kitgen.assembly import reprints, run
from kitgen.assembly.index import print_plan
from kitgen.assembly.options import Options
from kitgen.assembly.plan import Plan, Printout
from kitgen.games import part_of
from kitgen.kit.components import Deck, Tokens
from kitgen.kit.finding import find_kit, or_default
from kitgen.kit.loading import Kit, Part, load_kit
from kitgen.kit.sizes import parse_paper
from kitgen.press.output import own_folder, write_all
from kitgen.press.proof import proof
from kitgen.reading.problems import Place, Problems, suggestion
from kitgen.render.batches import Typesetter
from kitgen.render.faces import Drawn, Face


@dataclass(frozen=True)
class Selection:
    """Which components and cards to print, and whether to record them as printed."""

    only: Sequence[str] = ()
    cards: Sequence[str] = ()
    changed: bool = False
    printed: bool = False

    def __post_init__(self) -> None:
        if self.cards and (self.changed or self.printed):
            raise ValueError("picked cards are spares, so they cannot be combined with what has changed or is printed")

    @property
    def is_reprint(self) -> bool:
        return self.changed or bool(self.cards)


@dataclass
class Made:
    files: dict[Path, bytes] = field(default_factory=dict)
    written: list[Written] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outdated: list[Path] = field(default_factory=list)
    kits: list[Kit] = field(default_factory=list)
    picked: set[str] = field(default_factory=set)


def make(
    given: Sequence[PathLike],
    output: Path,
    options: Options,
    wanted: Selection,
    typesetter: Typesetter,
    problems: Problems,
) -> Made:
    """Everything that a build would write."""
    made = Made(kits=_load(given, problems))
    planned: list[tuple[Kit, list[Plan]]] = []
    for kit, parts in zip(made.kits, chosen_parts(made.kits, wanted.only, problems), strict=True):
        parts = [each for each in parts if not wanted.is_reprint or isinstance(each.spec, Deck | Tokens)]
        with problems.collecting():
            planned.append((kit, run.plan_parts(kit, parts, read_game(kit, problems), options, problems)))
    every = [plan for _, plans in planned for plan in plans]
    subjects = run.subjects_of(every)
    if wanted.cards:
        cuts = [cut for plan in every for cut in reprints.picked(plan.cuts, wanted.cards, made.picked)]
        subjects = {face: subjects[face] for cut in cuts for face in (cut.front, cut.back) if face}
    drawn = run.lay_out(subjects, problems, typesetter)
    problems.stop_if_failed()
    for kit, plans in planned:
        if plans:
            _finish(kit, plans, drawn, own_folder(output, kit.name), wanted, made, problems)
    for name in wanted.cards:
        if name not in made.picked:
            names = {cut.row.name for plan in every for cut in plan.cuts}
            raise ValueError(f'no card is "{name}"{suggestion(name, sorted(names))}')
    return made


def _finish(
    kit: Kit,
    plans: Sequence[Plan],
    drawn: Mapping[Face, Drawn],
    folder: Path,
    wanted: Selection,
    made: Made,
    problems: Problems,
) -> None:
    is_recorded = (folder / reprints.RECORD).exists()
    record = reprints.read_record(folder, problems) if wanted.changed or wanted.printed else {}
    if wanted.is_reprint:
        printouts = [each for plan in plans for each in _reprint(plan, drawn, folder, record, wanted, made)]
    else:
        printouts = run.finish(plans, drawn, problems)
    for each in printouts:
        made.files[folder / f"{each.name}.pdf"] = each.pdf
        made.written.append(Written(folder / f"{each.name}.pdf", each.pages, each.contents, each.advice))
    if not wanted.is_reprint:
        made.files |= print_plan(kit, printouts, folder)
        made.written.append(Written(folder / "index.html", contents="the print plan"))
        names = {each.name for each in printouts}
        made.outdated += [
            folder / f"{plan.name}-backs.pdf" for plan in plans if plan.cuts and f"{plan.name}-backs" not in names
        ]
    if (wanted.printed or not (is_recorded or wanted.is_reprint)) and any(plan.cuts for plan in plans):
        record |= {plan.name: reprints.printed(plan.cuts) for plan in plans if plan.cuts}
        made.files[folder / reprints.RECORD] = reprints.record_bytes(record)
    elif wanted.changed and printouts:
        made.notes.append("Once you have printed these, say so: add --printed to the same command.")
    elif wanted.changed and any(reprints.changes(plan.cuts, record.get(plan.name, ()))[1] for plan in plans):
        made.notes.append("Once you have pulled these, say so: add --printed to the same command.")


def _reprint(
    plan: Plan,
    drawn: Mapping[Face, Drawn],
    folder: Path,
    record: Mapping[str, list[reprints.Printed]],
    wanted: Selection,
    made: Made,
) -> Sequence[Printout]:
    if wanted.cards:
        cuts, suffix = reprints.picked(plan.cuts, wanted.cards, made.picked), "-picked"
    else:
        (cuts, pulls), suffix = reprints.changes(plan.cuts, record.get(plan.name, ())), "-changed"
        made.outdated += [folder / f"{plan.name}{suffix}{end}.pdf" for end in ("", "-backs")]
        if pulls:
            made.notes += [f"Pull from {plan.name}:", *(f"  {each}" for each in pulls)]
        elif not cuts:
            made.notes.append(f"Nothing in {plan.name} has changed.")
    return plan.print_cuts(cuts, drawn, suffix) if cuts and plan.print_cuts else ()


def check_kit(
    given: PathLike, paper: str, problems: Problems, typesetter: Typesetter, proof_file: PathLike | None
) -> None:
    options = Options(parse_paper(paper))
    kit = load_kit(find_kit(given), problems)
    plans = run.plan_parts(kit, list(kit.parts.values()), read_game(kit, problems), options, problems)
    subjects = run.subjects_of(plans)
    drawn = run.lay_out(subjects, problems, typesetter)
    if proof_file:
        write_all({Path(proof_file): proof(run.faulty_pages(subjects, drawn))}, kit.sources)
    problems.stop_if_failed()
    run.finish(plans, drawn, problems)


def read_game(kit: Kit, problems: Problems) -> object:
    """Check the kit's content by its game's rules. The result is `game` in templates."""
    return part_of(kit.game, "content", kit.game.place).read(kit, problems) if kit.game else None


def _load(given: Sequence[PathLike], problems: Problems) -> list[Kit]:
    kits: dict[str, Kit] = {}
    for each in or_default(given):
        with problems.collecting():
            kit = load_kit(find_kit(each), problems)
            if kits.setdefault(kit.name, kit).file != kit.file:
                problems.error(Place(kit.file), f'two kits are in folders called "{kit.name}"; build them one by one')
    return list(kits.values())


def chosen_parts(kits: Sequence[Kit], only: Sequence[str], problems: Problems) -> list[list[Part]]:
    only = [only] if isinstance(only, str) else only
    known = [name for kit in kits for name in kit.parts]
    for name in only:
        if name not in known:
            problems.stop_if_failed()
            raise ValueError(f'there is no component "{name}"{suggestion(name, known)}')
    return [[part for name, part in kit.parts.items() if name in only or not only] for kit in kits]
