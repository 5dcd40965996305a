"""One run of `kitgen serve`: its source, its studio and its server."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from kitgen.campaign.read.finding import find_log
from kitgen.kit.model.finding import find_kit
from kitgen.studio.server.live import Live
from kitgen.studio.server.routes import Entrance, serving
from kitgen.studio.server.sources import FolderSource, Wanted, source_for
from kitgen.studio.workspace import Project, Workspace


@contextmanager
def running(wanted: Wanted, port: int | None, *, is_read_only: bool) -> Iterator[tuple[Entrance, Live]]:
    """Yields the way in to the page, and what must be told to `follow` the files."""
    is_empty, is_a_log = wanted.is_empty, wanted.is_a_log
    live = Live(FolderSource(wanted) if is_empty else source_for(wanted))
    kit = None if is_empty or is_a_log else find_kit(wanted.given)
    folder = kit.parent if kit else Path(os.path.abspath(find_log(wanted.given)))  # noqa: PTH100 - as `find_kit` does
    # A campaign is only ever shown.
    project = Project(folder, kit, wanted.options, wanted.jobs, is_read_only=is_read_only or is_a_log)
    with (
        tempfile.TemporaryDirectory(prefix="kitgen-", ignore_cleanup_errors=True) as scratch,
        closing(Workspace(project, Path(scratch))) as workspace,
        serving(live, workspace, port) as entrance,
    ):
        yield entrance, live
