"""The home and the projects of one run, each under its own address. A project is opened when it is first visited."""

import os
import re
import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from pydantic import validate_call

from kitgen.base.problems import Problem
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.read.choices import NO_CHOICES
from kitgen.campaign.read.finding import find_log
from kitgen.kit.model.finding import find_kit, kit_file_in
from kitgen.studio.campaigns.desk import Desk
from kitgen.studio.campaigns.logs import Log
from kitgen.studio.home import Home
from kitgen.studio.print_room import PrintRoom
from kitgen.studio.server.keys import Key
from kitgen.studio.server.live import Live
from kitgen.studio.server.sources import Wanted, source_for
from kitgen.studio.shared import Shared
from kitgen.studio.workspace import Project, Workspace

Calls = Mapping[str, Callable[..., object]]


def _calls(*methods: Callable[..., object]) -> Calls:
    return {method.__name__: validate_call(method) for method in methods}


@dataclass
class Site:
    """A page, the calls that it can make, and the files that are made for it."""

    first_page: str
    looking: Calls
    writing: Calls
    is_read_only: bool
    live: Live | None = None
    # Gives the other files that have been made for it.
    made: Callable[[str], bytes | None] | None = None
    is_a_kit: bool = False
    # The problems that the terminal was last told of. None if it is told of none.
    reported: tuple[Problem, ...] | None = ()

    def file(self, address: str) -> bytes | None:
        made = self.made(address) if self.made else None
        return made or (self.live.file(address) if self.live else None)

    def answer(self, name: str, arguments: Mapping[str, Any]) -> object:
        """Carry out a call. A view says which files it is of, so that the page need not ask again for their save."""
        self._make_way_for(name, arguments)
        saved = self.live.state_of_files() if self.live and name == "view" else ""
        answer = (self.looking.get(name) or self.writing[name])(**arguments)
        return answer | {"saved": saved} if saved and isinstance(answer, dict) else answer

    def _make_way_for(self, call: str, arguments: Mapping[str, Any]) -> None:
        """While one card is being edited, the rest can wait, until the page shows them all."""
        wanted = arguments.get("wanted")
        if self.live and self.is_a_kit and call == "edit":
            self.live.hold_back()
        elif self.live and isinstance(wanted, dict) and wanted.get("room") == "all":
            self.live.hold_back(seconds=0)


class Sites:
    """What the command was given is at `/`, the home at `/home/`, and each project in that at `/in/NAME/`."""

    def __init__(self, wanted: Wanted, shared: Shared, *, is_read_only: bool) -> None:
        self.shared, self._wanted, self._is_read_only = shared, wanted, is_read_only
        self._by_folder: dict[Path, Site] = {}
        self._opening, self._wake, self._stop = threading.Lock(), threading.Event(), threading.Event()
        self._watchers: list[threading.Thread] = []
        self._followed: list[Site] = []
        # Each campaign's page for the table, which has a key of its own.
        self.tables: list[tuple[Key, Site]] = []
        first, folder = None, Path(wanted.given).absolute()
        if not wanted.is_a_home:
            first, project = self._open(wanted, is_asked_for=True)
            own = project.folder if project.folder.is_dir() else project.folder.parent
            folder = Path.cwd() if project.is_bundled else own.parent
        self._home = home = Home(folder, wanted.options, shared, is_read_only=is_read_only)
        looking, writing = _calls(home.listing, home.thumbnail), _calls(home.start, home.drop)
        self._home_site = Site("/home.html", looking, writing, is_read_only)
        self._first = first or self._home_site
        self._by_name: dict[str, Site] = {}

    def at(self, address: str) -> tuple[Site, str] | None:
        """The site that an address is in, and the rest of the address."""
        if address.startswith("/home/"):
            return self._home_site, address.removeprefix("/home")
        if not (parts := re.fullmatch(r"/in/([^/]+)(/.*)", address)):
            return self._first, address
        with self._opening:
            if parts[1] not in self._by_name and (folder := self._home.project(parts[1])):
                self._by_name[parts[1]] = self._by_folder.get(folder.resolve()) or self._open_listed(folder)
        return (self._by_name[parts[1]], parts[2]) if parts[1] in self._by_name else None

    def _open_listed(self, folder: Path) -> Site:
        """Options that were given for one project hold for no other, so a campaign shows its public edition."""
        options = replace(
            self._wanted.options, lang="", ink=self._wanted.options.ink if kit_file_in(folder) else "full"
        )
        wanted = replace(self._wanted, given=str(folder), options=options, edition=Edition(), choices=NO_CHOICES)
        return self._open(wanted, is_asked_for=False)[0]

    def _open(self, wanted: Wanted, *, is_asked_for: bool) -> tuple[Site, Project]:
        live = Live(source_for(wanted), "campaign" if wanted.is_a_log else "kit", is_asked_for=is_asked_for)
        kit = None if wanted.is_a_log else find_kit(wanted.given)
        folder = kit.parent if kit else Path(os.path.abspath(find_log(wanted.given)))  # noqa: PTH100 - as for a kit
        project = Project(folder, kit, wanted.options, wanted.jobs, is_read_only=self._is_read_only)
        site = self._of_a_kit(project, live) if kit else self._of_a_campaign(project, wanted, live)
        self._by_folder[folder.resolve()] = self._follow(site)
        return site, project

    def _of_a_kit(self, project: Project, live: Live) -> Site:
        work = Workspace(project, self.shared)
        room = PrintRoom(work, self.shared)
        looking = _calls(work.view, work.thumbnail, work.icons, work.changes)
        looking = {**looking, **_calls(room.build, room.printed_choices, room.calibration)}
        writing = _calls(
            work.edit, work.drop, work.steps.undo, work.steps.redo, room.record, room.export, room.save_offset
        )
        return Site("/index.html", looking, writing, project.is_read_only, live, room.file, is_a_kit=True)

    def _of_a_campaign(self, project: Project, wanted: Wanted, live: Live) -> Site:
        """With `--read-only` it has no calls at all, since they would show its secrets."""
        table = Site("/index.html", {}, {}, True, live)
        if not wanted.edition.is_public:
            table.live = Live(source_for(replace(wanted, edition=Edition())), "campaign", is_asked_for=False)
            self._follow(table, is_reported=False)
        self.tables.append((key := Key(), table))
        if project.is_read_only:
            return replace(table, live=live)
        desk = Desk(project, Log(project.folder, wanted.choices), self.shared, key.text)
        writing = _calls(desk.edit, desk.drop, desk.steps.undo, desk.steps.redo)
        return Site(
            "/index.html", _calls(desk.view, desk.face, desk.picture, desk.take_away), writing, False, live, desk.file
        )

    def _follow(self, site: Site, *, is_reported: bool = True) -> Site:
        assert site.live
        site.reported = () if is_reported else None
        self._followed.append(site)
        self._watchers.append(threading.Thread(target=site.live.watch, args=(self._wake, self._stop), daemon=True))
        self._watchers[-1].start()
        return site

    def follow(self, report: Callable[[tuple[Problem, ...]], None], until: threading.Event) -> None:
        """Look at each open project after every save. `report` is given its problems whenever they change."""
        while not until.is_set():
            # With a time limit, since on Windows nothing else lets Ctrl-C through.
            self._wake.wait(timeout=0.5)
            self._wake.clear()
            for site in list(self._followed):
                if site.live and site.live.is_behind:
                    if (found := site.live.catch_up()) is not None and site.reported not in (None, found):
                        site.reported = found
                        report(found)
                    self._wake.set()

    def close(self) -> None:
        self._stop.set()
        for watcher in self._watchers:
            watcher.join()
