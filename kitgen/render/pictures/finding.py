"""Finding a kit's pictures."""

import os
import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice
from pathlib import Path

from kitgen.base.output.records import NAME as RECORD
from kitgen.base.output.records import earlier_files
from kitgen.base.reading.paths import can_name_a_file, is_within, path_in
from kitgen.base.reading.spreadsheets.picture_files import embedded_picture
from kitgen.base.reading.values import Text

PICTURE_SUFFIXES = (".svg", ".png", ".jpg", ".jpeg", ".webp", ".gif", ".tif", ".tiff", ".bmp", ".avif")
MOST_FILES = 30_000


def is_picture(name: object) -> bool:
    """Whether a name ends as that of a picture file does."""
    return str(name).lower().endswith(PICTURE_SUFFIXES)


def pictures_in(folder: Path) -> list[Path]:
    """The pictures directly in a folder, without kitgen's output. Numbers sort by value: 2 comes before 10."""
    output = set(earlier_files(folder))
    found = (path for path in folder.iterdir() if is_picture(path.name) and path.is_file() and path.name[0] != ".")
    found = (path for path in found if path.name not in output)
    return sorted(found, key=lambda path: re.sub(r"\d+", lambda digits: digits[0].zfill(12), path.name.casefold()))


def pictures_under(folder: Path) -> Iterator[Path]:
    """Every picture in a folder and those below it, but for hidden ones and kitgen's own output."""
    output = {folder / name for name in earlier_files(folder)}
    for here, below, names in os.walk(folder):
        below[:] = sorted(name for name in below if name[0] != "." and not _is_output(Path(here, name)))
        pictures = (Path(here, name) for name in sorted(names) if is_picture(name) and name[0] != ".")
        yield from (path for path in pictures if path not in output)


def _is_output(folder: Path) -> bool:
    return folder.name == "output" or os.path.lexists(folder / RECORD)


class PictureFinder:
    """Finds the picture that a cell names, whatever its case, and wherever in these folders it is kept."""

    def __init__(self, folders: Sequence[Path]) -> None:
        self._folders = folders

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        by_name: dict[str, list[Path]] = {}
        for path in islice((path for folder in self._folders for path in pictures_under(folder)), MOST_FILES):
            for name in (path.name, path.stem):
                by_name.setdefault(name.casefold(), []).append(path)
        return by_name

    def find(self, name: Text) -> Path | None:
        """The file for a name. None if there is no such picture, or there are several and nothing tells them apart."""
        relative = name.strip().replace("\\", "/")
        if not can_name_a_file(relative):
            return None
        if embedded := embedded_picture(relative, name.place):
            return embedded
        exact = [path_in(folder, relative) for folder in (name.place.file.parent, *self._folders)]
        exact = [path for path in exact if is_picture(path) and is_within(path, self._folders) and path.is_file()]
        alike = [] if exact else self._by_name.get(relative.rpartition("/")[2].casefold(), [])
        if len(alike) > 1:
            alike = [path for path in alike if relative.casefold() in path.as_posix().casefold()]
        found = exact or (alike if len(alike) == 1 else [])
        return found[0] if found and is_within(found[0], self._folders) else None
