"""Publishing a campaign."""

from collections.abc import Callable, Sequence
from typing import Any

from kitgen.api.kits import read_game
from kitgen.api.replays import replayed
from kitgen.api.results import PathLike, Result, Written
from kitgen.assembly.options import Options
from kitgen.games import part_of
from kitgen.journal.campaigns import session_files
from kitgen.journal.editions import Edition
from kitgen.journal.episodes import Episode
from kitgen.journal.events import Campaign
from kitgen.journal.gallery import FOLDER
from kitgen.journal.publishing import FORMATS, Publisher, suffix
from kitgen.journal.replay import redacted
from kitgen.journal.story import Chapter
from kitgen.journal.table import Table
from kitgen.kit.bundled import bundled_kits
from kitgen.kit.finding import find_kit
from kitgen.kit.loading import load_kit
from kitgen.kit.sizes import parse_paper
from kitgen.press.ledger import replace_files
from kitgen.press.output import own_folder
from kitgen.reading.problems import Place, Problems
from kitgen.render.batches import Typesetter


def episodes_of(
    log: PathLike, edition: Edition, problems: Problems, at: str | None = None, kit: PathLike | None = None
) -> tuple[Campaign, list[Episode[Any]]]:
    """Secrets go no further than this function: what it returns holds only what the edition may see."""
    seen: dict[int, tuple[Chapter, Any]] = {}

    def note(table: Table) -> None:
        seen[table.chapters[-1].number] = redacted(table.chapters[-1], edition), table.view(edition)

    campaign, table = replayed(log, edition, problems, at=at, kit=kit, each_session=note)
    if table.chapters[-1].number not in seen:
        note(table)
    episodes: list[Episode[Any]] = []
    for (chapter, state), session in zip(seen.values(), campaign.sessions, strict=False):
        episodes.append(Episode(chapter, state, episodes[-1].state if episodes else None, Place(session.file, 1)))
    return campaign, episodes


def publisher_for(
    campaign: Campaign, kit: PathLike | None, edition: Edition, paper: str, problems: Problems, **context: Any
) -> Publisher:
    loaded = load_kit(find_kit(kit) if kit else bundled_kits()[campaign.game], problems)
    game = read_game(loaded, problems)
    problems.stop_if_failed()
    return Publisher(campaign, loaded, game, edition, Options(parse_paper(paper)), problems, **context)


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
) -> Result:
    """Write a campaign's summaries, chart, book and web pages in `output/<campaign>/`."""
    formats = [formats] if isinstance(formats, str) else formats
    if not formats or not set(formats) <= set(FORMATS):
        raise ValueError(f"the formats are {', '.join(FORMATS)}")
    edition, problems = Edition(player, spoilers), Problems()
    campaign, episodes = episodes_of(log, edition, problems, kit=kit)
    publisher = publisher_for(campaign, kit, edition, paper, problems, mechanics=mechanics)
    game = part_of(campaign.game, "write_ups", Place(campaign.folder))
    documents = list(game.documents(episodes, campaign.title, publisher.options.paper.size, mechanics=mechanics))
    # The cache may be anywhere, so nothing secret goes into it.
    typesetter = Typesetter(jobs, progress, cache and edition.is_public)
    made = publisher.publish([each for each in documents if each.file.rpartition(".")[2] in formats], typesetter)
    problems.stop_if_failed(strict=strict)

    folder = own_folder(output, campaign.name + suffix(edition))
    expected = {each.file for each in documents}
    is_one_of_many = campaign.sessions[-1].file.name.lower().startswith("session-")
    has_later_sessions = is_one_of_many and len(session_files(campaign.folder)) > len(episodes)

    def keep(name: str) -> bool:
        """What this run did not make, because of its formats or because it stopped at an earlier session."""
        owner = "md" if name.startswith(FOLDER) else "html" if name.startswith("fonts") else None
        return has_later_sessions or (owner not in formats if owner else name in expected)

    inputs = {*campaign.sources, *publisher.gallery.sources}
    replace_files(folder, {name: each.data for name, each in made.items()}, keep, inputs)
    advice = f"{publisher.options.paper.name} plain paper"
    listed = [(name, each) for name, each in sorted(made.items()) if "/" not in name]
    return Result(
        tuple(Written(folder / name, each.pages, each.title, advice if each.pages else "") for name, each in listed),
        tuple(problems),
    )
