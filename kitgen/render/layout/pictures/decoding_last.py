"""Pictures on a page. WeasyPrint is told only their sizes; each is decoded at the end, at the size that it needs."""

import math
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import pydyf
from PIL import Image
from weasyprint.images import RasterImage

from kitgen.base.cache import store
from kitgen.render.layout.engine.file_access import Fetcher, Refused
from kitgen.render.layout.faces import Fault
from kitgen.render.pictures.decoding import Header, NotABitmap, Pixels, Source, UnusablePicture, decoded, header_of
from kitgen.render.pictures.encoding import Streams, streams_of
from kitgen.render.pictures.filters import Filter, filtered
from kitgen.render.pictures.jpeg_segments import segments_of, without_metadata

CSS_DPI = 96
# A picture with no more pixels across than this many times what it needs is not worth scaling.
NEAR_ENOUGH = 1.15
# For a drawing that is made into pixels.
DPI_WITH_NO_LIMIT, MOST_DRAWN_PIXELS = 600, 16_000_000
_STAND_IN = Image.new("L", (1, 1), 255)


@dataclass(frozen=True)
class Original:
    """Where a picture's pixels come from. `digest` is a hash of its content, and `name` is for messages."""

    name: str
    digest: str
    pixels_at: Callable[[Pixels], Image.Image]
    faults: list[Fault] = field(default_factory=list)
    # Only a bitmap has these.
    header: Header | None = None
    source: Source = b""


class Picture(RasterImage):  # type: ignore[misc]
    """What WeasyPrint lays out and draws in place of a bitmap, or of the `drawing` that it would get wrong."""

    def __init__(
        self, original: Original, picture_cache: "PictureCache", filters: tuple[Filter, ...], drawing: Any = None
    ) -> None:
        self.original, self.filters, self._picture_cache, self._drawing = original, filters, picture_cache, drawing
        self.id = sha256(f"{original.digest} {filters}".encode()).hexdigest()[:20]
        self.width, self.height = original.header.size if original.header else (1, 1)
        self.ratio = self.width / self.height
        self._placed = 0.0, 0.0

    def get_intrinsic_size(self, resolution: float, font_size: float) -> Any:
        if self._drawing:
            return self._drawing.get_intrinsic_size(resolution, font_size)
        return super().get_intrinsic_size(resolution, font_size)

    def note_placed(self, width: float, height: float) -> None:
        """Record a size at which the picture is placed on paper, in CSS pixels. The largest is kept."""
        self._placed = max(self._placed[0], width), max(self._placed[1], height)

    def draw(self, stream: Any, concrete_width: float, concrete_height: float, style: Any) -> None:
        if not all(self._placed):
            self.note_placed(concrete_width, concrete_height)
        name = stream.add_image(self, style["image_rendering"] == "auto", 1)
        stream.transform(concrete_width, 0, 0, -concrete_height, 0, concrete_height)
        stream.draw_x_object(name)

    @property
    def needed(self) -> Pixels:
        """How many pixels it is given in the PDF."""
        (width, height), dpi = self._placed, self._picture_cache.dpi
        if self.original.header is None:
            scale = min((dpi or DPI_WITH_NO_LIMIT) / CSS_DPI, math.sqrt(MOST_DRAWN_PIXELS / (width * height or 1)))
            return max(1, round(width * scale)), max(1, round(height * scale))
        scale = max(width / self.width, height / self.height) * dpi / CSS_DPI
        if not dpi or scale * NEAR_ENOUGH >= 1:
            return self.width, self.height
        return max(1, round(self.width * scale)), max(1, round(self.height * scale))

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        key = store.key_for("picture", self.id, str(self.needed)) if self._picture_cache.is_cached else ""
        streams = _loaded(key) if key else None
        if streams is None:
            try:
                streams = self._prepared()
            except UnusablePicture as error:
                self.original.faults.append(_fault(self.original.name, error))
                streams, key = streams_of(_STAND_IN, is_photo=False), ""
            if key:
                store.save(key, (replace(streams, colours=b"", alpha=b""), *map(store.keep, _parts(streams))))
        self._picture_cache.embedded.update(filter(None, _parts(streams)))
        return x_object(streams, is_smooth=interpolate)

    def _prepared(self) -> Streams:
        header, source = self.original.header, self.original.source
        if header and header.is_ready and not self.filters and self.needed == header.size:
            # Only to find out whether it is whole.
            self.original.pixels_at((1, 1))
            file = source.read_bytes() if isinstance(source, Path) else source
            return Streams(header.size, header.is_grey, True, without_metadata(segments_of(file)))
        image = filtered(self.original.pixels_at(self.needed), self.filters)
        return streams_of(image, is_photo=bool(header and header.is_jpeg))


def _parts(streams: Streams) -> tuple[bytes, bytes]:
    return streams.colours, streams.alpha


def _loaded(key: str) -> Streams | None:
    if (found := store.load(key)) is None:
        return None
    colours, alpha = store.load(found[1]), store.load(found[2])
    return None if colours is None or alpha is None else replace(found[0], colours=colours, alpha=alpha)


def _fault(name: str, error: UnusablePicture) -> Fault:
    return Fault("error", error.code, f"the picture {name} {error}", shared=True)


def x_object(streams: Streams, *, is_smooth: bool = True) -> Any:
    """A picture as an object of WeasyPrint's PDF."""
    width, height = streams.size
    extra = {"Type": "/XObject", "Subtype": "/Image", "Width": width, "Height": height, "BitsPerComponent": 8}
    extra |= {"ColorSpace": "/DeviceGray" if streams.is_grey else "/DeviceRGB", "Interpolate": str(is_smooth).lower()}
    if streams.is_jpeg:
        extra["Filter"] = "/DCTDecode"
    else:
        rows = pydyf.Dictionary({"Predictor": 15, "Columns": width, "Colors": 1 if streams.is_grey else 3})
        extra |= {"Filter": "/FlateDecode", "DecodeParms": rows}
    if streams.alpha:
        extra["SMask"] = x_object(Streams(streams.size, True, False, streams.alpha), is_smooth=is_smooth)
    return pydyf.Stream([streams.colours], pydyf.Dictionary(extra))


class PictureCache(dict[str, Any]):
    """WeasyPrint's cache of a batch's pictures. It is asked before anything is loaded, so it supplies the bitmaps.

    `fetcher` is that of the face being laid out, and `embedded` has the streams that went into the PDF.
    `elements_to_look_at` has the size of each drawing that will be searched for unseen parts.
    """

    def __init__(self, fetcher: Fetcher, *, is_cached: bool) -> None:
        super().__init__()
        self.fetcher, self.dpi, self.is_cached = fetcher, fetcher.frame.dpi, is_cached
        self.pictures: dict[object, Picture] = {}
        self.embedded: set[bytes] = set()
        self.elements_to_look_at: list[int] = []

    def __contains__(self, url: object) -> bool:
        if not super().__contains__(url) and isinstance(url, str) and not self.fetcher.is_svg(url):
            try:
                self[url] = self.bitmap(*self.fetcher.locate(url))
            except NotABitmap:
                pass
            except Refused:
                self[url] = None
        return super().__contains__(url)

    def bitmap(self, name: str, source: Source) -> Picture | None:
        """The picture for a file, or else a fault. Raises NotABitmap."""
        try:
            header = header_of(source)
        except NotABitmap:
            raise
        except UnusablePicture as error:
            self.fetcher.faults.append(_fault(name, error))
            return None
        digest = (
            store.digest(source, is_kept=self.is_cached) if isinstance(source, Path) else sha256(source).hexdigest()
        )
        original = Original(name, digest, lambda size: decoded(source, size), self.fetcher.faults, header, source)
        return self.picture(original, ())

    def picture(self, original: Original, filters: tuple[Filter, ...], drawing: Any = None) -> Picture:
        """The batch's one picture that has this content and these filters."""
        key = original.digest, filters
        if key not in self.pictures:
            self.pictures[key] = Picture(original, self, filters, drawing)
        return self.pictures[key]
