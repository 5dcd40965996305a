"""Find the kit that the user means, by its file, its folder or a bundled name."""

import os
from collections.abc import Sequence
from pathlib import Path

from kitgen.base.bundled import bundled_kits
from kitgen.base.problems import Place, refusal, suggestion
from kitgen.render.pictures.finding import pictures_in

KIT_FILES = ("kit.yaml", "kit.yml")


def kit_file_in(folder: Path) -> Path | None:
    """The folder's `kit.yaml`, if it has one."""
    return next((folder / name for name in KIT_FILES if (folder / name).is_file()), None)


def is_implied(file: Path) -> bool:
    """Whether this `kit.yaml` does not exist, because the kit is only a folder of pictures."""
    return not os.path.lexists(file)


def find_kit(given: str | os.PathLike[str]) -> Path:
    """The kit's file, given that file, its folder, the name of a bundled kit, or a folder of pictures."""
    path = Path(os.path.abspath(given))  # noqa: PTH100 - resolve() would rename a kit reached through a symlink
    if path.is_file():
        return path
    if found := kit_file_in(path) or bundled_kits().get(str(given)):
        return found
    if path.is_dir() and pictures_in(path):
        return path / KIT_FILES[0]
    if path.is_dir():
        raise refusal(Place(path), "missing-file", "there is no kit.yaml in this folder, and no picture")
    raise refusal(
        Place(path), "missing-file", f"there is no such folder or bundled kit{suggestion(path.name, bundled_kits())}"
    )


def or_default(given: Sequence[str | os.PathLike[str]]) -> Sequence[str | os.PathLike[str]]:
    """The kits to work on: those given, or else the one in this folder, or else the bundled ones."""
    here = kit_file_in(Path.cwd())
    if given:
        return given
    return [here] if here else list(bundled_kits().values())


def kept_beside(kit_file: Path, name: str) -> Path:
    """A file that kitgen keeps for a kit. A variation in the same folder has its own name in front."""
    return kit_file.with_name(name if kit_file.name in KIT_FILES else f"{kit_file.stem}.{name}")
