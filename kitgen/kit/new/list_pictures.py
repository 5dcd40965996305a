"""The pictures that a list of cards names, before they are copied into a kit."""

from pathlib import Path, PurePosixPath

from kitgen.base.reading.paths import can_name_a_file, is_within, path_in
from kitgen.base.reading.values import Text
from kitgen.render.pictures.finding import PictureFinder, is_picture


class ListPictures:
    """Finds a picture in the list's folder or below it, or in a folder beside that one if the cell names it."""

    def __init__(self, listed: Path) -> None:
        self._folder = listed.parent
        self._finder = PictureFinder([listed.parent])

    def find(self, name: Text) -> Path | None:
        return self._finder.find(name) or self._beside(name.strip().replace("\\", "/"))

    def _beside(self, name: str) -> Path | None:
        """Find a picture beside its list or one folder up: `art/a.jpg` or `../art/a.jpg`, for a list in `data/`."""
        relative, above = PurePosixPath(name.removeprefix("../")), self._folder.parent
        if not (can_name_a_file(name) and is_picture(name)) or len(relative.parts) < 2 or relative.is_absolute():
            return None
        path = path_in(above, str(relative))
        return path if ".." not in relative.parts and is_within(path, [above]) and path.is_file() else None

    def name_in_kit(self, path: Path) -> str:
        """Where the kit's copy of a picture goes."""
        return path.relative_to(self._folder if path.is_relative_to(self._folder) else self._folder.parent).as_posix()
