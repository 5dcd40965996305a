"""Find the files that a user names, and keep every path inside the folders that may be read."""

import os
import re
from collections.abc import Iterable, Sequence
from pathlib import Path, PurePath, PureWindowsPath
from urllib.parse import urlsplit

from kitgen.base.problems import did_you_mean, refusal
from kitgen.base.reading.values import Text

LONGEST_NAME = 250


def is_within(path: Path, folders: Sequence[Path]) -> bool:
    """Whether a path is in one of these folders, once every link is followed."""
    real = Path(os.path.realpath(path))
    # A folder that the real path starts with has no link in it, and need not be looked up on disk.
    if any(real.is_relative_to(folder) for folder in folders):
        return True
    return any(real.is_relative_to(os.path.realpath(folder)) for folder in folders)


def path_from_address(address: str, own_folders: Iterable[PurePath]) -> Path | None:
    """The path that a `file:` address names. None for any other address, and for one on a stranger's host.

    A kit on a Windows share has a host in its addresses. That is judged by spelling alone, since even to look at a path
    on another host is to call it.
    """
    parts = urlsplit(address)
    if parts.scheme != "file":
        return None
    # Imported here, since it brings the whole HTTP library with it.
    from urllib.request import url2pathname

    name = url2pathname(parts.path).replace("\\", "/")
    if parts.netloc:
        name = f"//{parts.netloc}{name}"
        shares = (PureWindowsPath(folder).drive for folder in own_folders)
        if not any(PureWindowsPath(name).is_relative_to(f"{share}/") for share in shares if share):
            return None
    return Path(os.path.normpath(name))


def can_name_a_file(name: str) -> bool:
    """Whether the system can be asked for a file of this name at all."""
    return "\0" not in name and len(name) <= LONGEST_NAME


def path_in(folder: Path, name: str) -> Path:
    """The path that a user's file name means in a folder. It may have either kind of slash."""
    return Path(os.path.normpath(folder / name.replace("\\", "/")))


def locate(name: Text, readable: Sequence[Path], also_in: Sequence[Path] = ()) -> Path:
    """The file of that name beside the file that names it, or else in one of `also_in`."""
    if not can_name_a_file(name):
        raise refusal(name.place, "bad-value", "this is not a file name")
    candidates = [path_in(folder, name) for folder in (name.place.file.parent, *also_in)]
    if not is_within(candidates[0], readable):
        raise refusal(name.place, "outside-folder", f'"{name}" is outside the kit\'s folder; move the file into it')
    allowed = [path for path in candidates if is_within(path, readable)]
    for path in allowed:
        if path.is_file():
            return path
    raise refusal(name.place, "missing-file", f'there is no file "{name}"{similar_file(allowed)}')


def locate_folder(name: Text, readable: Sequence[Path]) -> Path | None:
    """The folder of that name beside the file that names it, if there is one that may be read."""
    if not can_name_a_file(name):
        return None
    path = path_in(name.place.file.parent, name)
    return path if is_within(path, readable) and path.is_dir() else None


def similar_file(missing: Sequence[Path]) -> str:
    """A suggestion from the folders in which a file was looked for."""
    names = sorted({entry.name for path in missing if path.parent.is_dir() for entry in path.parent.iterdir()})
    return did_you_mean(missing[0].name, names)


def is_device(name: str) -> bool:
    """Whether Windows keeps this name for a device, as it does `con` and `aux` with any ending."""
    return bool(re.fullmatch(r"(?i)(con|prn|aux|nul|com\d|lpt\d) *(\..*)?", name))
