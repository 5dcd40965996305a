"""Kits to printouts: plan every component, lay all the faces out, report their faults, then finish."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import replace

from kitgen.base.bundled import TEMPLATES
from kitgen.base.problems import Place, Problem, Problems
from kitgen.base.reading.text import read_text
from kitgen.base.reading.values import column_name
from kitgen.kit.build.checks.look_alikes import look_alikes
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.components.pieces import plan_pieces
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Plan, Printout, Subject
from kitgen.kit.model.components import Board, Box, Component, Pieces, Rulebook, Sheet
from kitgen.kit.model.kits import Kit, Part
from kitgen.kit.model.lists.rows import Row
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.checks.missing_scripts import script_lacking, with_its_script_named
from kitgen.render.layout.faces import Drawn, Face, Fault
from kitgen.render.press.proof import Faulty


def _planned(spec: Component, builder: FaceBuilder) -> Plan:
    """Plan a component by its kind. Each kind's code is imported only for a kit that has one."""
    if isinstance(spec, Pieces):
        return plan_pieces(spec, builder)
    if isinstance(spec, Sheet):
        from kitgen.kit.build.components.sheets import plan_sheet

        return plan_sheet(spec, builder)
    if isinstance(spec, Board):
        from kitgen.kit.build.components.boards import plan_board

        return plan_board(spec, builder)
    if isinstance(spec, Rulebook):
        from kitgen.kit.build.components.rulebooks import plan_rulebook

        return plan_rulebook(spec, builder)
    from kitgen.kit.build.components.boxes import plan_box

    assert isinstance(spec, Box)
    return plan_box(spec, builder)


def plan_parts(
    kit: Kit,
    parts: Sequence[Part],
    game: object,
    options: Options,
    problems: Problems,
    between_faces: Callable[[], None] | None = None,
    *,
    is_cached: bool = False,
) -> list[Plan]:
    """Plan each component by its kind. One with an error is reported and left out."""
    plans = []
    for part in parts:
        with problems.collecting(), problems.waiving(part.spec.allow) as own:
            on_stock = options.on_precut(part.precut.paper, part.name.place) if part.precut else options
            builder = FaceBuilder(kit, part, game, on_stock, own, is_cached=is_cached)
            builder.between_faces = between_faces
            plans.append(_planned(part.spec, builder))
            # A face that failed may have been the one to print a column.
            if not any(problem.severity == "error" for problem in own):
                builder.check_columns()
            # An unused column is the likeliest reason for two to look alike.
            if isinstance(part.spec, Pieces) and not any(problem.severity == "error" for problem in own):
                for place, message in look_alikes(plans[-1].cuts, part.spec):
                    builder.spoils_the_print(place, "look-alike", message)
            builder.problems = problems
    return plans


def subjects_of(plans: Iterable[Plan]) -> dict[Face, Subject]:
    """Every face of these plans, with what it shows."""
    return {face: subject for plan in plans for face, subject in plan.faces.items()}


def lay_out(
    subjects: Mapping[Face, Subject],
    problems: Problems,
    typesetter: Typesetter,
    judge: Callable[[Fault], Fault] = lambda fault: fault,
) -> dict[Face, Drawn]:
    """Draw the faces, and report their faults. `judge` can reword a fault, or change how much it matters."""
    drawn = typesetter.draw(face for face in subjects if not face.excerpt)
    if excerpts := [face for face in subjects if face.excerpt]:
        from kitgen.render.press.excerpts import draw_excerpts

        drawn |= draw_excerpts(excerpts)
    seen: set[object] = set()
    for face, subject in subjects.items():
        for fault in drawn[face].faults:
            # What is wrong with many faces alike is said of the first.
            kind = (fault.code, fault.glyph) if fault.glyph else (fault.message, fault.place)
            kind = (fault.code, "") if fault.severity == "note" else kind
            if kind in seen and (fault.glyph or fault.shared):
                continue
            seen.add(kind)
            judged = judge(_located(fault, face, drawn[face]))
            # One font mends a whole script. A fault that the judge has reworded speaks only of its own letter.
            if fault.glyph and judged.message == fault.message and (script := script_lacking(fault.glyph)):
                if (fault.code, script) in seen:
                    continue
                seen.add((fault.code, script))
            _report(with_its_script_named(judged), subject, len(drawn[face].pages), problems)
    return drawn


def _located(fault: Fault, face: Face, drawn: Drawn) -> Fault:
    """A fault that a template or a style sheet is to blame for, with its line. Any other is its row's."""
    if fault.place or not fault.sought:
        return fault
    frame = face.frame
    beside = sorted(frame.template.parent.glob("*.j2")) if frame.template else []
    imported = sorted(path for path, seen in drawn.files if seen and path.suffix.lower() == ".css")
    for path in (*filter(None, [frame.template]), *(style.path for style in frame.styles), *imported, *beside):
        if not path.is_relative_to(TEMPLATES) and path.is_file():
            found = re.search(rf"(?<![\w.]){re.escape(fault.sought)}", text := read_text(path))
            if found:
                return replace(fault, place=Place(path, text.count("\n", 0, found.start()) + 1))
    return fault


def _report(fault: Fault, subject: Subject, pages: int, problems: Problems) -> None:
    page = f", page {fault.page + 1}" if pages > 1 and not fault.shared else ""
    place = fault.place or subject.place
    message = fault.message if fault.place else f"{subject.label}{page}: {fault.message}"
    if column := fault.column or _column_with(fault.words, subject.row):
        message += f' (column "{column}")'
    if fault.severity == "note":
        problems.note(place, message)
    else:
        problems.add(Problem(place, fault.severity, message, fault.code))


def _column_with(words: str, row: Row | None) -> str:
    """The header of the one cell that has these words, whatever marks stand among them."""

    def letters(text: object) -> str:
        return "".join(filter(str.isalnum, str(text).casefold()))

    cells = row.fields.items() if row and letters(words) else ()
    found = [key for key, value in cells if letters(words) in letters(value)]
    return column_name(found[0]) if len(found) == 1 else ""


def finish(plans: Sequence[Plan], drawn: Mapping[Face, Drawn], problems: Problems) -> list[Printout]:
    """Make the plans' PDFs from their drawn faces. A plan that fails is reported and left out."""
    printouts: list[Printout] = []
    for plan in plans:
        with problems.collecting():
            printouts += plan.finish(drawn)
    return printouts


def faulty_pages(subjects: Mapping[Face, Subject], drawn: Mapping[Face, Drawn]) -> list[Faulty]:
    """The pages for a proof: each that has an error, or a fault that can be outlined."""
    found = []
    for face, subject in subjects.items():
        result = drawn[face]
        if not result.pdf:
            continue
        title = f"{subject.label}, {subject.place.brief}"
        worth_showing = [fault for fault in result.faults if fault.outlines or fault.severity == "error"]
        for page in range(len(result.pages)):
            faults = [problem for problem in worth_showing if problem.page == page]
            if faults:
                found.append(Faulty(title, face.frame, result, page, faults))
    return found
