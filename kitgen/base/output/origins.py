"""Telling whether an output folder was made from this project, or from another of the same name.

A record has the route from its folder to the project, so the two can be moved or cloned together. The names on the
route are short digests: enough to follow it on this computer, without saying what the folders are called.
"""

import os
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Literal

from kitgen.base.bundled import CONTENT
from kitgen.base.output.records import Origin
from kitgen.base.reading.paths import is_within

UP = ".."
# These start a route that cannot be followed. Where kitgen is installed makes no difference to a bundled project.
BUNDLED, OTHER_DRIVE = "bundled", "other drive"
DIGITS = 5


@dataclass(frozen=True)
class Project:
    """A kit or a campaign. `path` is its folder, or the file of a log that stands alone."""

    kind: Literal["kit", "campaign"]
    path: Path
    # Empty if the project has not been read. It then matches any record whose route leads nowhere.
    title: str = ""

    def seen_from(self, folder: Path) -> Origin:
        """How the record in an output folder names this project."""
        return Origin(self.kind, _short_digest(self.title), _route(folder, self.path))

    def is_origin_of(self, folder: Path, recorded: Origin) -> bool:
        """Whether the folder's record means this project.

        If the route leads nowhere, something has been moved, and the title decides.
        """
        own = self.seen_from(folder)
        if recorded.kind != own.kind:
            return False
        if recorded.route == own.route:
            return True
        if BUNDLED in (*recorded.route, *own.route) or OTHER_DRIVE in recorded.route:
            return False
        try:
            ends = _follow(folder, recorded.route)
            if ends:
                return any(end.samefile(self.path) for end in ends)
        except OSError:
            return False
        return not self.title or recorded.title == own.title


def _short_digest(name: str) -> str:
    return sha256(name.encode(errors="replace")).hexdigest()[:DIGITS]


def _route(folder: Path, project: Path) -> tuple[str, ...]:
    """The steps from the folder to the project. The last is always its name, even if the folder is inside it."""
    project = project.resolve()
    if is_within(project, [CONTENT]):
        return BUNDLED, _short_digest(project.name)
    try:
        steps = Path(os.path.relpath(project.parent, folder.resolve()), project.name).parts
    except ValueError:
        return OTHER_DRIVE, _short_digest(str(project))
    return tuple(step if step == UP else _short_digest(step) for step in steps)


def _follow(folder: Path, route: tuple[str, ...]) -> list[Path]:
    """What lies at the end of a route now."""
    reached = [folder.resolve()]
    for step in route:
        if step == UP:
            reached = [path.parent for path in reached]
        else:
            inside = (entry for path in reached if path.is_dir() for entry in path.iterdir())
            reached = [entry for entry in inside if _short_digest(entry.name) == step and entry.exists()]
    return reached
