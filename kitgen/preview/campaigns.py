"""A campaign as its web pages. The latest session is made at once, and everything else on demand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from kitgen.api.write_ups import episodes_of, publisher_for
from kitgen.games import part_of
from kitgen.journal.editions import Edition
from kitgen.journal.episodes import Book, Document
from kitgen.journal.events import Campaign
from kitgen.journal.publishing import Publisher, suffix
from kitgen.preview.showing import Link, Showing
from kitgen.reading.problems import Place, Problems
from kitgen.render.batches import Typesetter

# The pages that only the preview has, by game: each one's title, file and template.
LIVE_PAGES = {
    "left-coast": [("Chart", "chart.html", "live-chart.html.j2"), ("Table", "table.html", "live-table.html.j2")]
}
PANEL = "table.html"


@dataclass(frozen=True)
class CampaignView:
    """The first tab is the latest session. `panel` is the address of a page to stand beside the others."""

    title: str
    about: str
    tabs: list[Link]
    panel: str
    downloads: list[Link]
    kind: str = "campaign"


class CampaignSource:
    def __init__(self, log: Path, edition: Edition, paper: str) -> None:
        self.watched: tuple[Path, ...] = (log if log.is_dir() else log.parent,)
        self._log, self._edition, self._paper = log, edition, paper

    def look(self, problems: Problems, progress: Callable[[int, int], None]) -> Showing:
        campaign, episodes = episodes_of(self._log, self._edition, problems)
        publisher = self._publisher(campaign, problems)
        self.watched = campaign.folder, *publisher.kit.readable
        game = part_of(campaign.game, "write_ups", Place(campaign.folder))
        wanted = game.documents(episodes, campaign.title, publisher.options.paper.size, mechanics=True)
        documents: dict[str, Document | Book] = {each.file: each for each in wanted}
        stem = episodes[-1].stem
        latest = documents[f"{stem}.html"]
        assert isinstance(latest, Document)
        live = {
            title: replace(latest, file=file, template=template)
            for title, file, template in LIVE_PAGES.get(campaign.game, ())
        }
        made = publisher.publish([latest, *live.values()], Typesetter())

        def on_demand(file: str) -> Callable[[], bytes]:
            return cache(partial(self._publish, campaign, documents[file]))

        pdfs = {
            f"{name}{suffix(self._edition)}.pdf": on_demand(f"{name}.pdf")
            for name in (stem, "chart")
            if f"{name}.pdf" in documents
        }
        files = {f"/pdf/{name}": each for name, each in pdfs.items()}
        files |= {_address(file): on_demand(file) for file in documents if file.endswith(".html")}
        files |= {_address(file): partial(bytes, each.data) for file, each in made.items()}
        tabs = {"Write-up": latest.file, **{title: each.file for title, each in live.items()}, "Campaign": "index.html"}
        view = CampaignView(
            campaign.title,
            f"Session {episodes[-1].chapter.number}, {_edition_name(self._edition)}",
            [Link(title, _address(file)) for title, file in tabs.items()],
            _address(PANEL) if PANEL in made else "",
            [Link(name, f"/pdf/{name}") for name in pdfs],
        )
        return Showing(view, files)

    def _publisher(self, campaign: Campaign, problems: Problems) -> Publisher:
        return publisher_for(campaign, None, self._edition, self._paper, problems, mechanics=True)

    def _publish(self, campaign: Campaign, document: Document | Book) -> bytes:
        return self._publisher(campaign, Problems()).publish([document], Typesetter())[document.file].data


def _address(file: str) -> str:
    return f"/pages/{file}"


def _edition_name(edition: Edition) -> str:
    return "public edition" if edition.is_public else "every secret" if edition.spoilers else f"as {edition.player}"
