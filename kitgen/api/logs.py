"""The functions that take a log."""

import json
from collections.abc import Callable, Sequence

from kitgen.base.geometry.sizes import parse_paper
from kitgen.base.problems import Problems
from kitgen.base.processes.isolation import in_own_process
from kitgen.base.results import PathLike, Result
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.read.choices import Choices

FORMATS = ("pdf", "html", "md")


@in_own_process
def replay(
    log: PathLike,
    *,
    at: str | None = None,
    player: str | None = None,
    spoilers: bool = False,
    kit: PathLike | None = None,
    strict: bool = False,
    game: str | None = None,
    sessions: PathLike | None = None,
) -> Result:
    """Replay a session or a campaign. The result's `data` is the state, as `kitgen state` prints it."""
    from kitgen.campaign.game_kits import kit_for
    from kitgen.campaign.pipeline import Request, replay_log
    from kitgen.campaign.publish.secret_gate import Gate, words_of_kit
    from kitgen.campaign.replay.session_loop import Moment

    edition, problems = Edition(player, spoilers), Problems()
    until = None if at is None else Moment.parse(at)
    played = replay_log(log, Request(edition, kit, Choices(game, sessions), until), problems)
    campaign, table = played.campaign, played.table
    problems.stop_if_failed(strict=strict)
    state = {"game": campaign.game, "campaign": campaign.title, **table.seen_by(edition).as_json()}
    data = json.loads(json.dumps(state))
    if table.record.has_secrets and not spoilers:
        vocabulary = [campaign.title, *words_of_kit(kit_for(campaign, kit, Problems()))]
        Gate(table.record, edition, vocabulary).check_state(data)
    return Result(warnings=tuple(problems), data=data, notes=problems.notes)


@in_own_process
def write_up(
    log: PathLike,
    *,
    output: PathLike = "output",
    paper: str = "a4",
    formats: Sequence[str] = FORMATS,
    mechanics: bool = True,
    player: str | None = None,
    spoilers: bool = False,
    kit: PathLike | None = None,
    strict: bool = False,
    jobs: int = 1,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
    game: str | None = None,
    sessions: PathLike | None = None,
    theme: str | None = None,
    pages: Sequence[PathLike] = (),
    base_url: str | None = None,
    booklet: bool = False,
) -> Result:
    """Write a campaign's summaries, chart, book and web pages in `output/<campaign>/`."""
    from kitgen.campaign.pipeline import Request, write_up_log
    from kitgen.campaign.publish.orders import Order
    from kitgen.render.layout.batches import Typesetter

    formats = [formats] if isinstance(formats, str) else formats
    if not formats or not set(formats) <= set(FORMATS):
        raise ValueError(f"the formats are {', '.join(FORMATS)}")
    if booklet and "pdf" not in formats:
        raise ValueError("a booklet is a PDF, so the formats must include pdf")
    request = Request(Edition(player, spoilers), kit, Choices(game, sessions, theme, pages, base_url))
    order = Order(tuple(formats), output, parse_paper(paper), mechanics, strict, booklet)
    return write_up_log(log, request, order, Typesetter(jobs, progress, cache))
