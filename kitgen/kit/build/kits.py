"""Building and checking kits."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from kitgen.base.editing.text_files import Change
from kitgen.base.output.atomic_writes import own_folder
from kitgen.base.output.origins import Project
from kitgen.base.output.written_files import write_pdf
from kitgen.base.plugins.registry import read_by_rules
from kitgen.base.problems import Place, Problems, shown, suggestion
from kitgen.base.results import PathLike, Written
from kitgen.kit.build import stages
from kitgen.kit.build.checks import drafts
from kitgen.kit.build.checks.unfinished import refuse_untranslated
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.choices.selection import Selection
from kitgen.kit.build.kit_output import project_of
from kitgen.kit.build.plan import ONE_FILE, Plan
from kitgen.kit.build.print_plan import PRINT_PLAN, print_plan
from kitgen.kit.build.reprints import changed_cards
from kitgen.kit.build.reprints.print_record import PrintRecord, language_to_print
from kitgen.kit.build.reprints.record_files import RecordFile
from kitgen.kit.model import chosen_pictures
from kitgen.kit.model.components import Pieces
from kitgen.kit.model.finding import find_kit, is_implied, or_default
from kitgen.kit.model.kits import Kit, Part
from kitgen.kit.model.lists.rows import Row
from kitgen.kit.model.loading import box_for_pictures, load_kit
from kitgen.render.art.subjects import Choice
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.faces import Drawn, Face
from kitgen.render.press.marks import can_write
from kitgen.render.press.proof import proof


@dataclass
class BuildOutput:
    """What a build comes to. `outdated` files are removed, unless they are written again.

    `projects` has each kit by its output folder. `print_records` are not output: later builds read them.
    """

    files: dict[Path, bytes] = field(default_factory=dict)
    written: list[Written] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    outdated: list[Path] = field(default_factory=list)
    kits: list[Kit] = field(default_factory=list)
    projects: dict[Path, Project] = field(default_factory=dict)
    print_records: list[Change] = field(default_factory=list)
    # The pictures to add to each kit's `chosen-pictures.yaml`, by the kit's folder.
    fresh_pictures: dict[Path, dict[str, Choice]] = field(default_factory=dict)


def make(
    given: Sequence[PathLike],
    output: Path,
    options: Options,
    wanted: Selection,
    *,
    typesetter: Typesetter,
    problems: Problems,
) -> BuildOutput:
    """Make everything that a build would write, without writing it."""
    records = _load(given, output, options, wanted, problems)
    made = BuildOutput(kits=[record.kit for record in records])
    planned = _plan_kits(records, wanted, problems, is_cached=typesetter.cache)
    all_plans = [plan for _, plans in planned for plan in plans]
    all_cuts = [cut for plan in all_plans for cut in plan.cuts]
    subjects = stages.subjects_of(all_plans)
    matched: set[str] = set()
    if wanted.cards:
        picked = changed_cards.picked(all_cuts, wanted.cards, matched)
        subjects = {face: subjects[face] for cut in picked for face in (cut.front, cut.back) if face}
    if not options.draft:
        rows = [cut.row for cut in picked] if wanted.cards else _rows_in(planned)
        refuse_untranslated(made.kits, rows, problems)
    drawn = stages.lay_out(
        subjects, problems, typesetter, drafts.as_a_warning if options.draft else lambda fault: fault
    )
    problems.stop_if_failed()
    if options.draft:
        drawn = drafts.stamped(drawn, made.kits[0].words, typesetter)
    for record, plans in planned:
        # A kit with no cards left still has cards to pull.
        if plans or (wanted.changed and not wanted.only):
            _add_files(made, record.kit, plans, drawn, record=record, typesetter=typesetter, problems=problems)
        if not options.draft and chosen_pictures.can_keep_choices(record.kit.folder):
            _add_chosen_pictures(made, record.kit, plans, is_reprint=wanted.is_reprint)
    for name in wanted.cards:
        if name not in matched:
            names = {cut.row.name for cut in all_cuts}
            raise ValueError(f'no card is "{name}"{suggestion(name, sorted(names))}')
    return made


def _plan_kits(
    records: Sequence[PrintRecord], wanted: Selection, problems: Problems, *, is_cached: bool
) -> list[tuple[PrintRecord, list[Plan]]]:
    planned = []
    kits = [record.kit for record in records]
    for record, parts in zip(records, chosen_parts(kits, wanted.only, problems), strict=True):
        if wanted.is_reprint:
            parts = [part for part in parts if isinstance(part.spec, Pieces)]
        with problems.collecting():
            game, plans = read_by_rules(record.kit, problems), []
            for part in parts:
                plans += stages.plan_parts(
                    record.kit, [part], game, record.options_for(part.name), problems, is_cached=is_cached
                )
            planned.append((record, plans))
    return planned


def _rows_in(planned: Sequence[tuple[PrintRecord, Sequence[Plan]]]) -> list[Row]:
    return [row for record, plans in planned for plan in plans for row in record.kit.parts[plan.name].rows]


def _add_files(
    made: BuildOutput,
    kit: Kit,
    plans: Sequence[Plan],
    drawn: Mapping[Face, Drawn],
    *,
    record: PrintRecord,
    typesetter: Typesetter,
    problems: Problems,
) -> None:
    """Add one kit's files to what is to be written."""
    folder, wanted = record.folder, record.wanted
    made.projects[folder] = project_of(kit)
    printouts = record.reprint(plans, drawn) if wanted.is_reprint else stages.finish(plans, drawn, problems)
    if record.options_for("").one_file and not any(problem.severity == "error" for problem in problems):
        from kitgen.kit.build.one_file import one_file

        printouts.insert(0, one_file(kit, plans, printouts, drawn, record.options_for(""), typesetter, problems))
    for printout in printouts:
        path = folder / f"{printout.name}.pdf"
        made.files[path] = printout.pdf
        made.written.append(Written(path, printout.pages, printout.contents, printout.advice))
        for number, lines in enumerate(printout.cut_files, 1):
            stem = f"{printout.name}-cut" if number == 1 else f"{printout.name}-cut-{number}"
            contents = _for_sheets(
                lines.sheets, kit, "contents.cut_lines_by_page" if printout.name == ONE_FILE else "contents.cut_lines"
            )
            for path, data in ((folder / f"{stem}.svg", lines.svg), (folder / f"{stem}.dxf", lines.dxf)):
                made.files[path] = data
                made.written.append(Written(path, contents=contents))
    if not wanted.is_reprint:
        emptied = {plan.name for plan in plans} - {printout.component for printout in printouts}
        made.outdated += [folder / f"{name}{end}.pdf" for name in sorted(emptied) for end in ("", "-backs")]
        made.outdated += [] if ONE_FILE in kit.parts else [folder / f"{ONE_FILE}.pdf"]
        made.files |= print_plan(kit, printouts, folder, emptied)
        made.written.append(Written(folder / PRINT_PLAN, contents="the print plan"))
        made.outdated += [
            folder / f"{plan.name}-{end}.pdf" for plan in plans if plan.cuts for end in _other_files(kit, plan)
        ]
    made.print_records += record.brought_up_to_date(plans, drawn)
    made.notes += record.notes
    made.outdated += record.outdated
    _note_unwritten_titles(kit, problems)


def _other_files(kit: Kit, plan: Plan) -> list[str]:
    """The endings of the files that other choices of paper would give a component."""
    return [end for end in ("backs", "full", "large", "large-full") if f"{plan.name}-{end}" not in kit.parts]


def _add_chosen_pictures(made: BuildOutput, kit: Kit, plans: Sequence[Plan], *, is_reprint: bool) -> None:
    """Add the pictures that the kit has not recorded yet, and say where all of them can be changed."""
    path = kit.folder / chosen_pictures.FILE
    if fresh := {name: choice for plan in plans for name, choice in plan.fresh_pictures.items()}:
        made.fresh_pictures[kit.folder] = fresh
    if plans and not is_reprint and (fresh or path.is_file()):
        made.notes.append(f"To change a picture that kitgen chose, edit its line in {shown(path)}")


def _note_unwritten_titles(kit: Kit, problems: Problems) -> None:
    for title in (kit.title, *(part.title for part in kit.parts.values())):
        if lacking := "".join(letter for letter in title if not (letter.isspace() or can_write(letter))):
            problems.note(Place(kit.file), f'the captions in a sheet\'s margin leave out "{lacking}" from "{title}"')


def _for_sheets(numbers: Sequence[int], kit: Kit, phrase: str) -> str:
    is_a_run = len(numbers) > 2 and numbers[-1] - numbers[0] + 1 == len(numbers)
    sheets = f"{numbers[0]}–{numbers[-1]}" if is_a_run else ", ".join(map(str, numbers))
    return kit.words.say(phrase, count=len(numbers), sheets=sheets)


def check_kit(
    given: PathLike, options: Options, problems: Problems, typesetter: Typesetter, proof_file: PathLike | None
) -> None:
    """Go through a whole build for its problems alone. Nothing is written but the proof, if one is asked for."""
    kit = load_kit(find_kit(given), problems, options.lang)
    parts = list(kit.parts.values())
    refuse_untranslated([kit], [row for part in parts for row in part.rows], problems)
    plans = stages.plan_parts(
        kit, parts, read_by_rules(kit, problems), options.following(kit.print), problems, is_cached=typesetter.cache
    )
    subjects = stages.subjects_of(plans)
    drawn = stages.lay_out(subjects, problems, typesetter)
    if proof_file:
        write_pdf(Path(proof_file), proof(stages.faulty_pages(subjects, drawn), kit.words), problems, kit.sources)
    problems.stop_if_failed()
    stages.finish(plans, drawn, problems)


def _load(
    given: Sequence[PathLike], output: Path, options: Options, wanted: Selection, problems: Problems
) -> list[PrintRecord]:
    """Read each kit, with what has been printed of it."""
    records: dict[str, PrintRecord] = {}
    for name in or_default(given):
        with problems.collecting():
            file = find_kit(name)
            stored = RecordFile(file, wanted.usual_output or output) if wanted.is_reprint or wanted.printed else None
            kit = load_kit(file, problems, language_to_print(stored, options.lang, wanted))
            record = PrintRecord(kit, stored, own_folder(output, kit.name), options, wanted)
            if records.setdefault(kit.name, record).kit.file != kit.file:
                problems.error(
                    Place(kit.file), "name-taken", f'two kits are in folders called "{kit.name}"; build them one by one'
                )
    return list(records.values())


def chosen_parts(kits: Sequence[Kit], only: Sequence[str], problems: Problems) -> list[list[Part]]:
    """For each kit, its components that `only` names, or all of them if it names none."""
    only = [name.strip() for names in ([only] if isinstance(only, str) else only) for name in names.split(",")]
    for kit in kits:
        if is_implied(kit.file) and "box" in only:
            kit.parts["box"] = box_for_pictures(kit)
    known = [name for kit in kits for name in kit.parts]
    for name in only:
        if name not in known:
            problems.stop_if_failed()
            raise ValueError(f'there is no component "{name}"{suggestion(name, known)}')
    return [[part for name, part in kit.parts.items() if name in only or not only] for kit in kits]
