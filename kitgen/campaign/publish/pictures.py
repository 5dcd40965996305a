"""The pictures of a write-up, in the form that each format needs."""

from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from kitgen.base.cache import store
from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import InputError, Place, refusal
from kitgen.base.reading.paths import locate
from kitgen.base.reading.text import read_bytes
from kitgen.base.reading.values import Text
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Subject
from kitgen.render.layout.faces import Face
from kitgen.render.pictures.decoding import UnusablePicture, decoding_strictly
from kitgen.render.pictures.encoding import data_address, for_the_web
from kitgen.render.svg.flattening import flattened

# For the Markdown files, and for the site.
FOLDER, WEB_FOLDER = "pictures", "images"
COVER_PIXELS, PHOTO_PIXELS, PORTRAIT_PIXELS = 2600, 1600, 480
# A picture takes a hundred megabytes or more while it is being scaled.
MOST_AT_ONCE = 2


class PictureStore:
    """Prepares each picture once. A site's can be files beside its pages only if the store `has_files`."""

    def __init__(self, folders: Sequence[Path], *, has_files: bool = False, cache: bool = False) -> None:
        self._folders, self._has_files, self._cache = folders, has_files, cache
        self.sources: set[Path] = set()
        self.files: dict[str, bytes] = {}
        self.snapshots: dict[str, Face] = {}
        self._paths: dict[tuple[str, Path], Path] = {}
        self._prepared: dict[tuple[Path, bool], tuple[bytes, str]] = {}

    def _photo(self, name: Text, square: bool) -> tuple[bytes, str]:
        if "://" in name:
            raise refusal(
                name.place, "network-address", f'kitgen never uses the network; save "{name}" in the campaign\'s folder'
            )
        path = self._located(name)
        if (path, square) not in self._prepared:
            self._prepared[path, square] = self._prepare(name, path, square)
        return self._prepared[path, square]

    def _located(self, name: Text) -> Path:
        key = str(name), name.place.file
        if key not in self._paths:
            unspaced = Text(name.replace("%20", " "), name.place)
            self._paths[key] = locate(name if (name.place.file.parent / name).exists() else unspaced, self._folders)
            self.sources.add(self._paths[key])
        return self._paths[key]

    def prepare_all(self, names: Iterable[Text], jobs: int) -> None:
        """Prepare pictures in parallel, before they are needed. A faulty one is reported later, where it is used."""

        def attempt(name: Text) -> None:
            with suppress(InputError):
                self._photo(name, square=False)

        with decoding_strictly(), ThreadPoolExecutor(max(1, min(jobs, MOST_AT_ONCE))) as threads:
            list(threads.map(attempt, names))

    def _prepare(self, name: Text, path: Path, square: bool) -> tuple[bytes, str]:
        key = store.key_for("photo", store.digest(path, is_kept=True), str(square)) if self._cache else ""
        found: tuple[bytes, str] | None = store.load(key) if key else None
        if found is None:
            # A square is cut from the scaled picture, which is usually needed too.
            data = self._photo(name, square=False)[0] if square and not _is_a_drawing(path) else path
            found = _prepared(name, data, _longest_side(path, square=square), square=square)
            if key:
                store.save(key, found)
        return found

    def whole_page(self, name: Text) -> str:
        """The address of a picture that has enough pixels for a cover."""
        path = self._located(name)
        if _is_a_drawing(path):
            return self.embedded(name, name.place)
        return data_address(*_prepared(name, path, COVER_PIXELS, square=False))

    def on_the_site(self, name: Text, root: str, *, square: bool) -> str:
        """The address of a picture that many pages may show. A drawing is embedded."""
        data, kind = self._photo(name, square)
        if kind == "svg+xml" or not self._has_files:
            return self.embedded(name, name.place, square=square)
        return root + self._file(WEB_FOLDER, data, kind)

    def _file(self, folder: str, data: bytes, kind: str) -> str:
        """Keep a picture as a file to publish. It is named by its hash, since its own name may be a spoiler."""
        file = f"{folder}/{sha256(data).hexdigest()[:12]}.{'jpg' if kind == 'jpeg' else 'png'}"
        self.files[file] = data
        return file

    def embedded(self, name: str, place: Place, *, square: bool = False) -> str:
        """An address that holds the picture itself."""
        return data_address(*self._photo(Text(name, place), square))

    def beside(self, name: str, place: Place, builder: FaceBuilder, *, square: bool = False) -> Markup:
        """A file next to a Markdown page."""
        data, kind = self._photo(Text(name, place), square)
        if kind == "svg+xml":
            image = Markup('<img src="{}" style="width: 100%; height: 100%; object-fit: contain">')
            return self.snapshot(image.format(self.embedded(name, place)), 150, 100, builder, place)
        return Markup(self._file(FOLDER, data, kind))

    def snapshot(self, html: str, width: float, height: float, builder: FaceBuilder, place: Place) -> Markup:
        """The name of a PNG file that will show this piece of HTML."""
        size = Size(float(width), float(height))
        frame = builder.frame(self._folders[0] / "snapshot", size, allowed=("hidden-text", "low-contrast"))
        face = Face(str(html), frame)
        builder.faces.setdefault(face, Subject("a picture", place))
        file = f"{FOLDER}/{sha256(f'{width} {height} {html}'.encode()).hexdigest()[:12]}.png"
        self.snapshots[file] = face
        return Markup(file)


@dataclass(frozen=True)
class PictureAddresses:
    """How one document's template gets the address of a user's picture."""

    store: PictureStore
    builder: FaceBuilder
    medium: str
    root: str
    base_url: str

    def photo(self, source: Any) -> str:
        """A picture beat's file, or a person's own portrait. Only Markdown has it as a file."""
        return self._embedded_or_beside(_file_of(source), square=isinstance(source, Text))

    def illustration(self, source: Any, square: bool = False) -> str:
        """A file's name, or a beat that has one. A site has each picture only once, as a file."""
        name = _file_of(source)
        if self.medium == "html":
            return self.store.on_the_site(name, self.root, square=square)
        return self._embedded_or_beside(name, square=square)

    def _embedded_or_beside(self, name: Text, *, square: bool) -> str:
        if self.medium == "md":
            return self.beside(self.store.beside(name, name.place, self.builder, square=square))
        return self.store.embedded(name, name.place, square=square)

    def whole_page(self, source: Any) -> str:
        """As `illustration`, but embedded, and with enough pixels for a cover."""
        return self.store.whole_page(_file_of(source))

    def beside(self, file: str) -> Markup:
        """A file next to a Markdown page, which a blog can find only by its whole address."""
        return Markup(quote(self.base_url, safe="/:%~?&=#@+,;") + str(file))


def _is_a_drawing(path: Path) -> bool:
    return path.suffix.lower() == ".svg"


def _longest_side(path: Path, *, square: bool) -> int:
    """In pixels. A drawing's lines and lettering need as many as a cover."""
    if square:
        return PORTRAIT_PIXELS
    return COVER_PIXELS if _is_a_drawing(path) else PHOTO_PIXELS


def _prepared(name: Text, source: Path | bytes, longest: int, *, square: bool) -> tuple[bytes, str]:
    """A file that holds only what the picture shows, and its kind."""
    try:
        if isinstance(source, Path) and _is_a_drawing(source):
            return flattened(read_bytes(source), longest), "svg+xml"
        return for_the_web(source, longest, square=square)
    except UnusablePicture as error:
        raise refusal(name.place, error.code, f'"{name}" {error}') from None


def _file_of(source: Any) -> Text:
    return source if isinstance(source, Text) else Text(source.detail, source.place)
