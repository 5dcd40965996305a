"""A campaign's calls from the scribe's page. The table's page can make none of them."""

from functools import partial
from pathlib import Path
from typing import Any, Literal
from urllib.parse import quote
from uuid import uuid4

from kitgen.base.editing.history import Step
from kitgen.base.problems import Place
from kitgen.campaign.publish.pictures import PictureStore
from kitgen.studio.actions.dispatch import Action, called
from kitgen.studio.campaigns import arrivals, deciding, faces, reviewing, scribing, taking_away
from kitgen.studio.campaigns.logs import Log
from kitgen.studio.shared import Shared
from kitgen.studio.steps import Steps
from kitgen.studio.workspace import Project

ACTIONS: tuple[Action, ...] = (
    *(scribing.tap, scribing.add_prose, scribing.change_entry, scribing.name_session, scribing.next_session),
    *(deciding.hide, deciding.unhide, deciding.show, deciding.show_only),
    *(deciding.withhold, deciding.publish, deciding.forget),
    *(deciding.set_setting, deciding.set_cover, deciding.set_moments, deciding.set_speaker, reviewing.mark_reviewed),
)
BUNDLED = "This is kitgen’s own example, so it cannot be changed. To start a campaign, go Home."


class Desk:
    """`table_key` is the key of the address that shows only the public edition."""

    def __init__(self, project: Project, log: Log, shared: Shared, table_key: str) -> None:
        self._project, self._log, self._shared, self._table_key = project, log, shared, table_key
        self._scratch, self._files = shared.scratch / uuid4().hex, dict[str, Path]()
        self.steps = Steps([log.folder])

    def view(self, wanted: dict[str, Any], page: str = "") -> object:
        room: Literal["all", "record", "review"] = wanted.get("room", "all")
        locked = BUNDLED if self._project.is_bundled else ""
        view = self.steps.labels(page) | {
            "locked": locked,
            "table": f"/{self._table_key}/",
            "version": "",
            "questions": [],
        }
        if room == "record":
            return view | vars(self._shared.quick.call(scribing.record_view, self._log))
        if room == "review":
            review = self._shared.quick.call(reviewing.review_view, self._log, self._project.options.paper)
            return view | vars(review) | {"settings": self._shared.quick.call(deciding.settings_view, self._log)}
        return view

    def face(self, face: faces.Face) -> str:
        return self._shared.slow.call(faces.drawn, self._log, face)

    def picture(self, name: str) -> str:
        """One of the campaign's pictures, small, as a `data:` address."""
        return self._shared.slow.call(_small_picture, self._log.folder, name)

    def edit(
        self, action: str, label: str, arguments: dict[str, Any], series: str = "", page: str = "", shown: Any = None
    ) -> object:
        if self._project.is_bundled:
            raise ValueError(BUNDLED)
        if "upload" in arguments:
            arguments = arguments | {"upload": self._shared.uploads.path(arguments["upload"])}
        plan = partial(self._shared.quick.call, called, ACTIONS, self._log, action, arguments)
        if action == deciding.set_speaker.__name__:
            # An import cannot be undone, so this is no step of the page's.
            Steps([self._log.folder]).take(Step(label, []), page, plan)
            return {"notes": self._shared.quick.call(arrivals.import_again, self._log.folder)}
        edit = self.steps.take(Step(label, [], series, shown), page, plan)
        return {"notes": edit.notes, "entries": getattr(edit, "entries", ())}

    def drop(self, uploads: list[int], deck: str = "", page: str = "", shown: Any = None) -> object:
        if self._project.is_bundled or not self._log.path.is_dir():
            raise ValueError("only a campaign in a folder of your own takes files; drop them on Home to start one")
        plan = partial(
            self._shared.quick.call, arrivals.take_in, self._log.folder, self._shared.uploads.gathered(uploads)
        )
        return {"notes": self.steps.take(Step("Drop files", [], "", shown), page, plan).notes}

    def take_away(self, thing: taking_away.Thing, stem: str = "") -> object:
        """Make it from the files as they are now."""
        paper, jobs = self._project.options.paper, self._project.jobs
        path = self._shared.slow.call(taking_away.made, self._log, thing, stem, paper, jobs, self._scratch)
        title = path.name if thing == "site" else f"{self._log.folder.name}-{path.name}"
        self._files[address := f"/made/{path.name}"] = path
        return {"title": title, "address": quote(address)}

    def file(self, address: str) -> bytes | None:
        return self._files[address].read_bytes() if address in self._files else None


def _small_picture(folder: Path, name: str) -> str:
    return PictureStore([folder]).embedded(name, Place(folder / "-"))
