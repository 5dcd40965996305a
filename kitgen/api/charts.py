"""The Setting Chart on its own."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.api.kits import read_game
from kitgen.api.results import PathLike, Result, Written
from kitgen.assembly import run
from kitgen.assembly.options import Options
from kitgen.games.left_coast.chart import blank_chart, plan_chart
from kitgen.kit.loading import find_kit, load_kit
from kitgen.kit.sizes import parse_paper
from kitgen.press.output import write_all
from kitgen.reading.problems import Problems


def chart(
    *,
    authors: int | None = None,
    names: Sequence[str] = (),
    title: str = "",
    fillable: bool = False,
    poster: bool = False,
    kit: PathLike = "left-coast",
    output: PathLike = "output/setting-chart.pdf",
    paper: str = "a4",
    strict: bool = False,
) -> Result:
    """Write a Left Coast Setting Chart."""
    if fillable and poster:
        raise ValueError("a poster is cut into tiles, so it cannot be fillable; choose one of the two")
    options, problems = Options(parse_paper(paper)), Problems()
    wanted = replace(blank_chart((len(names) or 4) if authors is None else authors, names, title), is_poster=poster)
    loaded = load_kit(find_kit(kit), problems)
    plans = []
    with problems.collecting():
        plans.append(plan_chart(wanted, loaded, read_game(loaded, problems), options, problems, fillable=fillable))
    drawn = run.lay_out(plans, problems, 1, None)
    problems.stop_if_failed(strict=strict)
    [printout] = run.finish(plans, drawn, problems)
    path = Path(output) if Path(output).suffix.lower() == ".pdf" else Path(output, "setting-chart.pdf")
    write_all({path: printout.pdf}, loaded.sources)
    return Result((Written(path, printout.pages, printout.contents, printout.advice),), tuple(problems))
