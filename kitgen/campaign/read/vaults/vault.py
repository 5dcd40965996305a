"""The files of a folder of notes, found by name as Obsidian finds them."""

import glob
import os
import shutil
import tempfile
import unicodedata
import weakref
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from functools import cached_property
from pathlib import Path

from kitgen.base.output.written_files import NAME as RECORD
from kitgen.base.output.written_files import earlier_files
from kitgen.base.problems import Place, refusal
from kitgen.base.reading.paths import is_within
from kitgen.campaign.read.file_kinds import LISTED, TYPED, is_named_as_a_session
from kitgen.campaign.read.vaults.privacy import Privacy
from kitgen.campaign.read.vaults.properties import read_properties

MOST_FILES = 100_000


def _key(name: str) -> str:
    return unicodedata.normalize("NFC", name).casefold()


def _walk(root: Path, *, is_deep: bool) -> Iterator[Path]:
    """Every file, but not those that kitgen wrote, that are in hidden folders, or that are linked from outside."""
    written_here = {root / name for name in earlier_files(root)}
    for folder, inside, names in os.walk(root):
        is_output = RECORD in names and Path(folder) != root
        entered = inside if is_deep and not is_output else []
        inside[:] = sorted(name for name in entered if name[0] != "." and name != "node_modules")
        for name in () if is_output else sorted(names):
            path = Path(folder, name)
            is_own = not path.is_symlink() or (path.is_file() and is_within(path, [root]))
            if name[0] != "." and is_own and path not in written_here:
                yield path


def _is_a_note(file: Path) -> bool:
    ending = file.suffix.lower()
    return ending in TYPED or (ending in LISTED and is_named_as_a_session(file))


class Vault:
    """A folder and, if it `is_deep`, the folders in it. Nothing is read until it is asked for."""

    def __init__(self, root: Path, privacy: Privacy, *, is_deep: bool = True) -> None:
        self.root, self.privacy, self._is_deep = root, privacy, is_deep
        # The folders that its pictures may be in.
        self.folders = [root]
        self._added: dict[str, Path] = {}

    def add_files(self, files: Mapping[str, bytes]) -> None:
        """Let links find the pictures that a document holds. They are in a temporary folder while the vault lasts."""
        if not files:
            return
        folder = Path(tempfile.mkdtemp(prefix="kitgen-"))
        weakref.finalize(self, shutil.rmtree, folder, ignore_errors=True)
        self.folders.append(folder)
        for name, data in files.items():
            (folder / name).write_bytes(data)
            self._added[name] = folder / name

    @cached_property
    def files(self) -> list[Path]:
        """Every file that is the user's."""
        found = []
        for path in _walk(self.root, is_deep=self._is_deep):
            found.append(path)
            if len(found) > MOST_FILES:
                message = f"there are more than {MOST_FILES:,} files here; name the campaign's own folder"
                raise refusal(Place(self.root), "past-limit", message)
        return found

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for path in self.files:
            found.setdefault(_key(path.name), []).append(path)
        return found

    @cached_property
    def notes(self) -> list[Path]:
        """Every Markdown or text file, and the sessions that programs wrote."""
        return sorted(filter(_is_a_note, self.files))

    def find(self, target: str, source: Path) -> Path | None:
        """The file that a link in `source` leads to: by its path, or else the nearest public one of that name."""
        target = target.replace("\\", "/").strip()
        if added := self._added.get(target.rpartition("/")[2]):
            return added
        for written in (f"{target}.md", target):
            named = self._by_name.get(_key(written.rpartition("/")[2]), [])
            if len(named) > 1:
                named = self._best(named, written, source)
            if named:
                return named[0]
        return None

    def _best(self, named: list[Path], written: str, source: Path) -> list[Path]:
        if "/" not in written:
            named = [file for file in named if not self.privacy.is_in_a_private_folder(file)] or named
        starts = [source.parent] if written.startswith(".") else [self.root, source.parent]
        for start in starts:
            wanted = _key(os.path.normpath(start / written.lstrip("/")))
            if exact := [file for file in named if _key(str(file)) == wanted]:
                return exact
        fitting = [file for file in named if _key(file.as_posix()).endswith(_key(f"/{written.lstrip('./')}"))]
        return sorted(
            fitting,
            key=lambda file: (
                self.privacy.is_in_a_private_folder(file),
                not file.is_relative_to(source.parent),
                len(file.parts),
            ),
        )

    def paths_called(self, name: str) -> list[Path]:
        """The file or folder at this path from the top, or else all whose paths end so. A note needs no ending."""
        wanted = _key(name.replace("\\", "/").removeprefix("./").strip("/"))
        for spelling in (f"/{wanted}", f"/{wanted}.md"):
            fitting = [path for key, path in self._by_path.items() if key.endswith(spelling)]
            if fitting:
                return [self._by_path[spelling]] if spelling in self._by_path else fitting
        return []

    def matching(self, pattern: str) -> list[Path]:
        """The files and folders whose paths end as a pattern does, in which `*` stands for any letters."""
        if "*" not in pattern:
            return []
        wanted = "*/" + "*".join(map(glob.escape, _key(pattern.replace("\\", "/")).split("*")))
        return [
            path for key, path in self._by_path.items() if fnmatchcase(key, wanted) or fnmatchcase(key, f"{wanted}.md")
        ]

    @cached_property
    def _by_path(self) -> dict[str, Path]:
        files = (file.relative_to(self.root) for file in self.files)
        inside = {path for file in files for path in (file, *file.parents)}
        return {_key(f"/{path.as_posix()}"): self.root / path for path in inside}

    def note_called(self, alias: str) -> Path | None:
        """The one note that has this among its `aliases`."""
        found = self._by_alias.get(_key(alias), [])
        return found[0] if len(found) == 1 else None

    @cached_property
    def _by_alias(self) -> dict[str, list[Path]]:
        found: dict[str, list[Path]] = {}
        for note in self.notes:
            for alias in dict.fromkeys(map(_key, read_properties(note, ("alias", "aliases")).aliases)):
                found.setdefault(alias, []).append(note)
        return found
