"""A workbook's pictures are taken out into kitgen's cache, so that they are files like any other art."""

import os
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from hashlib import sha256
from pathlib import Path

from kitgen.base.cache.folder import WORKBOOK_PICTURES, cache_folder
from kitgen.base.problems import Place, refusal

PREFIX = "workbook-picture-"
SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp", ".tif", ".tiff", ".bmp")


@dataclass(frozen=True)
class Picture:
    """A picture's bytes, and the ending of the name that it has in the workbook."""

    data: bytes
    suffix: str

    @cached_property
    def name(self) -> str:
        """Made from its content, so that it changes only when the picture does."""
        return f"{PREFIX}{sha256(self.data).hexdigest()[:12]}{self.suffix}"

    @property
    def is_printable(self) -> bool:
        return self.suffix in SUFFIXES


def pictures_folder(workbook: Path) -> Path:
    """Where this workbook's pictures are put."""
    own_name = sha256(os.fsencode(os.path.realpath(workbook))).hexdigest()[:24]
    return cache_folder().absolute() / WORKBOOK_PICTURES / own_name


def embedded_picture(name: str, place: Place) -> Path | None:
    """The file for a cell that holds a picture."""
    if not name.startswith(PREFIX) or Path(name).name != name:
        return None
    path = pictures_folder(place.file) / name
    return path if os.path.isfile(path) else None  # noqa: PTH113


def take_out(pictures: Iterable[Picture], workbook: Path) -> None:
    """Write the pictures to the workbook's folder in the cache, and remove any others from it."""
    wanted = {picture.name: picture.data for picture in pictures if picture.is_printable}
    folder = pictures_folder(workbook)
    try:
        present = {path.name for path in folder.glob(f"{PREFIX}*")}
        for name in wanted.keys() - present:
            cache_folder().mkdir(mode=0o700, parents=True, exist_ok=True)
            folder.mkdir(parents=True, exist_ok=True)
            draft = folder / f"{os.urandom(6).hex()}.part"
            draft.write_bytes(wanted[name])
            draft.replace(folder / name)
    except OSError as error:
        message = f"its pictures cannot be put in {folder}: {error.strerror}; set KITGEN_CACHE to another folder"
        raise refusal(Place(workbook), "cannot-write", message) from None
    for name in present - wanted.keys():
        with suppress(OSError):
            (folder / name).unlink()
