"""A campaign as its web pages. The latest session is made at once, and everything else on demand."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from kitgen.base.bundled import WRITE_UP_TEMPLATES
from kitgen.base.geometry.sizes import parse_paper
from kitgen.base.problems import Problems
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.pipeline import Request, draft_log
from kitgen.campaign.publish.attached_files import FOLDER
from kitgen.campaign.publish.document_maker import suffix
from kitgen.campaign.publish.documents import AttachedFile, Book, Document
from kitgen.campaign.publish.drafts import Draft
from kitgen.campaign.publish.publisher import Publisher
from kitgen.campaign.read.choices import Choices
from kitgen.render.layout.batches import Typesetter
from kitgen.studio.overview.snapshot import PageLink, Snapshot, Viewer

SITE_TABS = {"Map": "map.html", "Campaign": "index.html", "Search": "search.html"}
SITE_SCRIPTS = ("search", "map")


@dataclass(frozen=True)
class CampaignOverview:
    """The first tab is the latest session. `panel` is the address of a page to stand beside the others."""

    title: str
    about: str
    tabs: list[PageLink]
    panel: str
    downloads: list[PageLink]
    kind: str = "campaign"


class CampaignSource:
    """A log, read again at each look. It is replayed just as `log` replays it, so the two cannot disagree."""

    def __init__(self, log: Path, edition: Edition, paper: str, choices: Choices) -> None:
        self.watched: tuple[Path, ...] = (log if log.is_dir() else log.parent,)
        self._log, self._edition, self._paper = log, edition, parse_paper(paper)
        self._choices = choices

    def look(self, problems: Problems, viewer: Viewer) -> Snapshot:
        problems.are_file_names_confidential = not self._edition.spoilers
        draft = draft_log(self._log, Request(self._edition, choices=self._choices), problems, self._paper)
        maker, live_pages = draft.maker(problems), draft.game.live_pages
        self.watched = draft.campaign.folder, *maker.kit.readable
        documents = {document.file: document for document in draft.game.documents(draft.view)}
        session = draft.view.sessions[-1]
        latest = documents[f"{session.stem}.html"]
        assert isinstance(latest, Document)
        live = [replace(latest, file=page.file, template=page.template) for page in live_pages]
        made = Publisher(maker).publish([latest, *live], Typesetter())
        problems.confidential.update(problem for problem in problems if draft.gate.secret_in(problem.message))

        on_demand = {file: cache(partial(_publish, draft, document)) for file, document in documents.items()}
        pdfs = {
            f"{name}{suffix(self._edition)}.pdf": on_demand[f"{name}.pdf"]
            for name in (session.stem, "chart")
            if f"{name}.pdf" in documents
        }
        files: dict[str, Callable[[], bytes]] = {f"/pdf/{name}": pdf for name, pdf in pdfs.items()}
        files |= {
            _address(file): document
            for file, document in on_demand.items()
            if file.endswith(".html") or file.startswith(f"{FOLDER}/")
        }
        files |= {_address(file): partial(bytes, content.data) for file, content in made.items()}
        files["/site-scripts.js"] = _site_scripts
        tabs = {"Write-up": latest.file, **{page.title: page.file for page in live_pages}}
        tabs |= {title: file for title, file in SITE_TABS.items() if file in documents}
        view = CampaignOverview(
            title=draft.campaign.title,
            about=f"Session {session.label}, {_edition_name(self._edition)}",
            tabs=[PageLink(title, _address(file)) for title, file in tabs.items()],
            panel=next((_address(page.file) for page in live_pages if page.is_panel), ""),
            downloads=[PageLink(name, f"/pdf/{name}") for name in pdfs],
        )
        return Snapshot(view, files)


def _publish(draft: Draft, document: Document | Book | AttachedFile) -> bytes:
    return Publisher(draft.maker(Problems())).publish([document], Typesetter())[document.file].data


def _site_scripts() -> bytes:
    """The site's scripts as a module, with a function for each, which the studio's page runs on a frame.

    They run with the studio's rights, so they are always the bundled files, and never a campaign's own.
    """
    scripts = {name: (WRITE_UP_TEMPLATES / f"{name}.js").read_text("utf-8") for name in SITE_SCRIPTS}
    functions = (f"export function {name}(window, document) {{\n{script}}}\n" for name, script in scripts.items())
    return "".join(functions).encode()


def _address(file: str) -> str:
    return f"/pages/{file}"


def _edition_name(edition: Edition) -> str:
    if edition.is_public:
        return "public edition"
    return "every secret" if edition.spoilers else f"as {edition.player}"
