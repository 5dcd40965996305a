"""A game's chart on its own, to fill in by hand."""

from pathlib import Path

from kitgen.base.output.atomic_writes import pdf_path
from kitgen.base.output.written_files import write_pdf
from kitgen.base.plugins.game import BlankChart
from kitgen.base.plugins.registry import DEFAULT_GAME, find_game
from kitgen.base.problems import Place, Problems
from kitgen.base.results import PathLike, Result, Written
from kitgen.kit.build import stages
from kitgen.kit.build.choices.options import Options
from kitgen.kit.model.loading import load_kit
from kitgen.render.layout.batches import Typesetter


def write_blank_chart(
    wanted: BlankChart, kit_file: Path, options: Options, output: PathLike, *, strict: bool
) -> Result:
    """Write the blank chart of the kit's game. `output` is the PDF, or its folder."""
    problems, plans = Problems(), []
    kit = load_kit(kit_file, problems)
    with problems.collecting():
        game = find_game(kit.game or DEFAULT_GAME, Place(kit.file))
        plans.append(game.blank_chart(wanted, kit, options, problems))
    drawn = stages.lay_out(stages.subjects_of(plans), problems, Typesetter())
    problems.stop_if_failed(strict=strict)
    [printout] = stages.finish(plans, drawn, problems)
    path = pdf_path(output, "setting-chart")
    edits = Problems()
    write_pdf(path, printout.pdf, edits, kit.sources)
    written = Written(path, printout.pages, printout.contents, printout.advice)
    return Result((written,), (*problems, *edits), notes=edits.notes)
