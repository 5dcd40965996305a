"""The functions that take a log."""

import json
from collections.abc import Callable, Sequence

from kitgen.journal.choices import Choices
from kitgen.journal.editions import Edition
from kitgen.kit.sizes import parse_paper
from kitgen.processes.isolation import in_own_process
from kitgen.reading.problems import Problems
from kitgen.results import PathLike, Result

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
    from kitgen.journal.playing import kit_for, replayed
    from kitgen.journal.replay import Moment
    from kitgen.write_ups.gate import Gate, words_of_kit

    edition, problems = Edition(player, spoilers), Problems()
    until = None if at is None else Moment.parse(at)
    campaign, table = replayed(log, edition, problems, until=until, kit=kit, choices=Choices(game, sessions))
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
) -> Result:
    """Write a campaign's summaries, chart, book and web pages in `output/<campaign>/`."""
    from kitgen.layout.batches import Typesetter
    from kitgen.layout.preload import preloading
    from kitgen.write_ups.drafts import Draft, draft_of
    from kitgen.write_ups.writing import Order, write_documents

    formats = [formats] if isinstance(formats, str) else formats
    if not formats or not set(formats) <= set(FORMATS):
        raise ValueError(f"the formats are {', '.join(FORMATS)}")
    edition, chosen_paper = Edition(player, spoilers), parse_paper(paper)
    choices = Choices(game, sessions, theme, pages, base_url)

    def draft(chosen: PathLike, problems: Problems) -> Draft:
        return draft_of(chosen, edition, problems, paper=chosen_paper, kit=kit, mechanics=mechanics, choices=choices)

    with preloading(jobs):
        return write_documents(log, draft, Order(tuple(formats), output, strict), Typesetter(jobs, progress, cache))
