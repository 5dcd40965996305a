"""The Setting Chart on its own, blank or filled in."""

from collections.abc import Sequence
from pathlib import Path

from kitgen.base.geometry.sizes import parse_paper
from kitgen.base.plugins.game import BlankChart
from kitgen.base.plugins.registry import DEFAULT_GAME
from kitgen.base.problems import Problems
from kitgen.base.processes.isolation import in_own_process
from kitgen.base.results import PathLike, Result
from kitgen.campaign.model.editions import Edition
from kitgen.kit.build.choices.options import Options
from kitgen.kit.model.finding import find_kit


@in_own_process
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
    kit: PathLike = DEFAULT_GAME,
    output: PathLike = "output",
    paper: str = "a4",
    strict: bool = False,
    jobs: int = 1,
) -> Result:
    """Write a Setting Chart: blank, or filled in from `log`. `output` is a PDF's name, or a folder."""
    edition = Edition(player, spoilers)
    if log is not None:
        from kitgen.campaign.pipeline import Request, draft_log
        from kitgen.campaign.publish.writing import write_chart
        from kitgen.campaign.replay.session_loop import Moment
        from kitgen.render.layout.preload import preloading

        if authors is not None or names or fillable:
            raise ValueError("a chart from a log has the log's Authors, and is not fillable")
        problems = Problems()
        # The default kit, unless a folder here has its name, gives way to that of the log's own game.
        own_kit = None if kit == DEFAULT_GAME and not Path(kit).exists() else kit
        request = Request(edition, own_kit, until=None if at is None else Moment.parse(at))
        draft = draft_log(log, request, problems, parse_paper(paper))
        with preloading(jobs):
            return write_chart(draft, title, output, problems, strict=strict, is_poster=poster, jobs=jobs)

    from kitgen.kit.build.charts import write_blank_chart

    if at is not None or not edition.is_public:
        raise ValueError("a moment, a player and spoilers all need a log to fill the chart from")
    if fillable and poster:
        raise ValueError("a poster is cut into tiles, so it cannot be fillable; choose one of the two")
    wanted = BlankChart(authors, names, title, is_fillable=fillable, is_poster=poster)
    return write_blank_chart(wanted, find_kit(kit), Options(parse_paper(paper)), output, strict=strict)
