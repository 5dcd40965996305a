"""Whether the user means a kit, a campaign, or a folder that has neither yet."""

from dataclasses import dataclass
from pathlib import Path

from kitgen.base.bundled import CONTENT, bundled_kits
from kitgen.base.plugins.registry import game_names
from kitgen.base.problems import Place, Problems, refusal
from kitgen.base.reading.files import read_data
from kitgen.base.reading.values import plain
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.read.choices import NO_CHOICES, Choices
from kitgen.campaign.read.file_kinds import session_files
from kitgen.campaign.read.finding import find_log, is_log
from kitgen.kit.build.choices.options import Options
from kitgen.kit.designs.files import READY
from kitgen.kit.model.finding import find_kit, kit_file_in
from kitgen.render.pictures.finding import pictures_in
from kitgen.studio.actions.starting import lists_in
from kitgen.studio.overview.campaigns import CampaignSource
from kitgen.studio.overview.kits import KitSource
from kitgen.studio.overview.snapshot import Snapshot, Source, Viewer


@dataclass(frozen=True)
class Wanted:
    """What `kitgen serve` was asked to show, and how."""

    given: str
    paper: str
    options: Options
    edition: Edition
    choices: Choices
    jobs: int

    @property
    def is_a_log(self) -> bool:
        return self.choices != NO_CHOICES or is_log(self.given)

    @property
    def is_empty(self) -> bool:
        """Pictures alone are a deck, but beside a list they are only its artwork."""
        folder = Path(self.given)
        if not folder.is_dir() or self.is_a_log or kit_file_in(folder) or self.given in bundled_kits():
            return False
        return not pictures_in(folder) or any(not name.endswith(".txt") for name in lists_in(folder))

    @property
    def is_kitgen_itself(self) -> bool:
        """Whether this is kitgen's own folder. `pixi run` starts there, and its examples would pass for a vault."""
        folder = Path(self.given).resolve()
        is_unused = folder == CONTENT.parent and not kit_file_in(folder) and not session_files(folder)
        return is_unused and self.choices == NO_CHOICES


def source_for(wanted: Wanted) -> Source:
    """Raises ValueError for an option that is only for the other of kits and campaigns."""
    if wanted.is_kitgen_itself:
        message = "this is kitgen's own folder; name a kit, a campaign, or an empty folder to start one in"
        raise refusal(Place(Path(wanted.given)), "missing-file", message)
    if not wanted.is_a_log:
        file = find_kit(wanted.given)
        if not wanted.edition.is_public:
            raise ValueError("only a log has secrets to show, and this is a kit")
        return KitSource(file, wanted.options, wanted.jobs)
    if wanted.options.lang:
        raise ValueError("only a kit has translations, and this is a log")
    if wanted.options.ink != "full":
        raise ValueError("only a kit has a low-ink version, and this is a log")
    log = find_log(wanted.given).absolute()
    if not log.exists():
        raise refusal(Place(Path(wanted.given)), "missing-file", "there is no such file or folder")
    return CampaignSource(log, wanted.edition, wanted.paper, wanted.choices)


@dataclass(frozen=True)
class StartView:
    """The ways to begin. `lists` are the files in the folder that may hold cards.

    `kits` has the name, the title and a sentence for each bundled one, and `games` the title of each by its name.
    """

    about: str
    lists: list[str]
    kits: list[tuple[str, str, str]]
    games: dict[str, str]
    designs: tuple[str, ...] = READY
    title: str = "Start"
    kind: str = "start"


def _start_view(folder: Path) -> StartView:
    kits = {name: plain(read_data(file, Problems())) for name, file in bundled_kits().items()}
    offered = [(name, file["title"], file["about"].partition(". ")[0].rstrip(".") + ".") for name, file in kits.items()]
    games = {name: kits[name]["title"] if name in kits else f"{name.capitalize()} game" for name in game_names()}
    return StartView(str(folder), lists_in(folder), offered, games)


class FolderSource:
    """A folder that had nothing to show. It shows whatever is started there, until that is undone."""

    def __init__(self, wanted: Wanted) -> None:
        self._wanted, self._folder = wanted, Path(wanted.given).absolute()
        self._started: Source | None = None
        self.watched: tuple[Path, ...] = (self._folder,)

    def look(self, problems: Problems, viewer: Viewer) -> Snapshot:
        if self._wanted.is_empty:
            self._started = None
            viewer.introduce("")
            return Snapshot(_start_view(self._folder), {})
        self._started = self._started or source_for(self._wanted)
        try:
            return self._started.look(problems, viewer)
        finally:
            self.watched = (self._folder, *self._started.watched)
