"""The Setting Chart on its own, blank or filled in."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from kitgen.api.kits import read_game
from kitgen.api.results import PathLike, Result, Written
from kitgen.assembly import run
from kitgen.assembly.options import Options
from kitgen.games.left_coast.chart import blank_chart, plan_chart
from kitgen.journal.editions import Edition
from kitgen.kit.finding import find_kit
from kitgen.kit.loading import load_kit
from kitgen.kit.sizes import parse_paper
from kitgen.press.output import pdf_path, write_all
from kitgen.reading.problems import Place, Problems, refusal
from kitgen.render.batches import Typesetter

NAME = "setting-chart"


def chart(
    *,
    authors: int | None = None,
    names: Sequence[str] = (),
    title: str = "",
    fillable: bool = False,
    poster: bool = False,
    log: PathLike | None = None,
    at: str | None = None,
    player: str | None = None,
    spoilers: bool = False,
    kit: PathLike = "left-coast",
    output: PathLike = "output",
    paper: str = "a4",
    strict: bool = False,
) -> Result:
    """Write a Left Coast Setting Chart: blank, or filled in from `log`. `output` is a PDF's name, or a folder."""
    edition = Edition(player, spoilers)
    if log is not None:
        if authors is not None or names or fillable or poster:
            raise ValueError("a chart from a log has the log's Authors, and is neither fillable nor a poster")
        return _filled(log, at, edition, title, kit, Path(output), paper, strict)
    if at is not None or not edition.is_public:
        raise ValueError("a moment, a player and spoilers all need a log to fill the chart from")
    if fillable and poster:
        raise ValueError("a poster is cut into tiles, so it cannot be fillable; choose one of the two")
    options, problems = Options(parse_paper(paper)), Problems()
    wanted = replace(blank_chart((len(names) or 4) if authors is None else authors, names, title), is_poster=poster)
    loaded = load_kit(find_kit(kit), problems)
    plans = []
    with problems.collecting():
        plans.append(plan_chart(wanted, loaded, read_game(loaded, problems), options, problems, fillable=fillable))
    drawn = run.lay_out(run.subjects_of(plans), problems, Typesetter())
    problems.stop_if_failed(strict=strict)
    [printout] = run.finish(plans, drawn, problems)
    path = pdf_path(output, NAME)
    write_all({path: printout.pdf}, loaded.sources)
    return Result((Written(path, printout.pages, printout.contents, printout.advice),), tuple(problems))


def _filled(
    log: PathLike, at: str | None, edition: Edition, title: str, kit: PathLike, output: Path, paper: str, strict: bool
) -> Result:
    # Imported here, so that a blank chart does not wait for the whole journal.
    from kitgen.api.write_ups import episodes_of, publisher_for
    from kitgen.games.left_coast.write_ups import chart_document
    from kitgen.journal.publishing import suffix

    problems = Problems()
    campaign, episodes = episodes_of(log, edition, problems, at)
    if campaign.game != "left-coast":
        raise refusal(Place(campaign.sessions[0].file, 1), "only a Left Coast campaign has a Setting Chart")
    publisher = publisher_for(campaign, kit, edition, paper, problems)
    document = chart_document(episodes, title or campaign.title, publisher.options.paper.size)
    made = publisher.publish([document], Typesetter())[document.file]
    problems.stop_if_failed(strict=strict)
    path = pdf_path(output, NAME + suffix(edition))
    write_all({path: made.data}, campaign.sources)
    return Result(
        (Written(path, made.pages, made.title, f"{publisher.options.paper.name} plain paper"),), tuple(problems)
    )
