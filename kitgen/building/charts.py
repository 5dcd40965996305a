"""A game's chart on its own, to fill in by hand."""

from pathlib import Path

from kitgen.building import run
from kitgen.building.options import Options
from kitgen.kit.loading import load_kit
from kitgen.layout.batches import Typesetter
from kitgen.plugins.game import BlankChart
from kitgen.plugins.registry import DEFAULT_GAME, find_game
from kitgen.press.output import pdf_path
from kitgen.press.written_files import write_pdf
from kitgen.reading.problems import Place, Problems
from kitgen.results import PathLike, Result, Written


def write_blank_chart(
    wanted: BlankChart, kit_file: Path, options: Options, output: PathLike, *, strict: bool
) -> Result:
    """Write the blank chart of the kit's game. `output` is the PDF, or its folder."""
    problems, plans = Problems(), []
    kit = load_kit(kit_file, problems)
    with problems.collecting():
        game = find_game(kit.game or DEFAULT_GAME, Place(kit.file))
        plans.append(game.blank_chart(wanted, kit, options, problems))
    drawn = run.lay_out(run.subjects_of(plans), problems, Typesetter())
    problems.stop_if_failed(strict=strict)
    [printout] = run.finish(plans, drawn, problems)
    path = pdf_path(output, "setting-chart")
    edits = Problems()
    write_pdf(path, printout.pdf, edits, kit.sources)
    written = Written(path, printout.pages, printout.contents, printout.advice)
    return Result((written,), (*problems, *edits), notes=edits.notes)
