"""A bitmap file as pixels: upright, in sRGB, with eight bits a channel, and no larger than is needed."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from PIL import ExifTags, Image, ImageCms, ImageFile, ImageOps, ImageStat, UnidentifiedImageError

from kitgen.base.problem_codes import Code

MOST_BYTES = 100_000_000
# A JPEG can be decoded at a fraction of its size, and the others cannot.
MOST_JPEG_PIXELS, MOST_OTHER_PIXELS = 110_000_000, 36_000_000
JPEGS = ("JPEG", "MPO")
FORMATS = (*JPEGS, "PNG", "GIF", "WEBP", "BMP", "TIFF", "AVIF")
# A pixel with less alpha than this, of 255, cannot be seen.
LEAST_ALPHA = 4

Source = Path | bytes
Pixels = tuple[int, int]


class UnusablePicture(Exception):
    """What is wrong with a picture, in words that follow its name."""

    def __init__(self, code: Code, words: str) -> None:
        super().__init__(words)
        self.code = code


class NotABitmap(UnusablePicture):
    """A file that Pillow does not recognise. It may still be an SVG."""


@dataclass(frozen=True)
class Header:
    """What can be told without decoding. `size` is upright. A JPEG that `is_ready` needs no turning or converting."""

    size: Pixels
    is_jpeg: bool
    is_ready: bool
    is_grey: bool
    is_opaque: bool = True


@contextmanager
def decoding_strictly() -> Iterator[None]:
    """Make Pillow refuse a file that is cut short. WeasyPrint tells it to accept one, which would print half grey.

    The setting is the whole process's, so enter this before starting any threads that use it.
    """
    was_lenient, ImageFile.LOAD_TRUNCATED_IMAGES = ImageFile.LOAD_TRUNCATED_IMAGES, False
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    finally:
        ImageFile.LOAD_TRUNCATED_IMAGES = was_lenient


@contextmanager
def _opened(source: Source) -> Iterator[Image.Image]:
    """Open a bitmap, within the limits on size. A failure to read it in the block is raised as UnusablePicture."""
    try:
        if isinstance(source, Path) and source.stat().st_size > MOST_BYTES:
            raise UnusablePicture("past-limit", f"is larger than {MOST_BYTES // 1_000_000} MB; scale it down")
        with decoding_strictly(), Image.open(source if isinstance(source, Path) else io.BytesIO(source)) as image:
            most = MOST_JPEG_PIXELS if image.format in JPEGS else MOST_OTHER_PIXELS
            if image.width * image.height > most:
                size = f"{image.width} x {image.height} pixels"
                raise UnusablePicture("past-limit", f"is {size}, and the limit is {most // 1_000_000} million")
            if image.format not in FORMATS:
                raise UnusablePicture("bad-picture", f"is {image.format}; save it as PNG or JPEG")
            yield image
    except UnidentifiedImageError:
        raise NotABitmap("bad-picture", "is damaged, or is not a picture; save it as JPEG or PNG") from None
    except Image.DecompressionBombError:
        raise UnusablePicture("past-limit", "has too many pixels; scale it down") from None
    except MemoryError:
        raise UnusablePicture("past-limit", "needs more memory than there is; scale it down") from None
    except (OSError, SyntaxError, ValueError):
        raise UnusablePicture("bad-picture", "is damaged; save it again") from None


def header_of(source: Source) -> Header:
    """Read a bitmap's size and kind without decoding it. Raises UnusablePicture."""
    with _opened(source) as image:
        turn, is_jpeg = _orientation(image), image.format in JPEGS
        is_ready = is_jpeg and turn == 1 and image.mode in ("RGB", "L") and _foreign_profile(image) is None
        size = (image.height, image.width) if turn > 4 else image.size
        return Header(size, is_jpeg, is_ready, is_grey=image.mode == "L", is_opaque=not image.has_transparency_data)


def _orientation(image: Image.Image) -> int:
    # Pillow would decode a whole PNG to look for tags that are not at its start.
    has_tags = image.format != "PNG" or "exif" in image.info
    turn = image.getexif().get(ExifTags.Base.Orientation) if has_tags else 1
    return turn if isinstance(turn, int) and 1 <= turn <= 8 else 1


def _foreign_profile(image: Image.Image) -> ImageCms.ImageCmsProfile | None:
    """Its colour profile, unless that is sRGB or cannot be read."""
    with suppress(OSError, KeyError, TypeError, ImageCms.PyCMSError):
        profile = ImageCms.ImageCmsProfile(io.BytesIO(image.info["icc_profile"]))
        return None if "srgb" in ImageCms.getProfileDescription(profile).lower() else profile
    return None


def decoded(source: Source, size: Pixels) -> Image.Image:
    """What the first frame shows at this upright size, in mode L, RGB or RGBA. Raises UnusablePicture."""
    with _opened(source) as opened:
        turn, profile = _orientation(opened), _foreign_profile(opened)
        stored = (size[1], size[0]) if turn > 4 else size
        opened.draft(None, stored)
        image = _in_eight_bits(opened)
        image = image.resize(stored, Image.Resampling.LANCZOS, reducing_gap=3)
        image = _in_srgb(image, profile)
        image.info.clear()
        image.getexif()[ExifTags.Base.Orientation] = turn
        return _without_idle_alpha(_without_erased_colours(ImageOps.exif_transpose(image)))


def _in_eight_bits(image: Image.Image) -> Image.Image:
    if image.mode.startswith("I"):
        return image.convert("I").point(lambda value: value * (1 / 257) + 0.5).convert("L")
    if image.has_transparency_data:
        return image if image.mode == "RGBA" else image.convert("RGBA")
    return image if image.mode in ("L", "RGB", "CMYK") else image.convert("L" if image.mode in "1F" else "RGB")


def _in_srgb(image: Image.Image, profile: ImageCms.ImageCmsProfile | None) -> Image.Image:
    if profile:
        with suppress(ImageCms.PyCMSError):
            mode = "RGBA" if image.mode == "RGBA" else "RGB"
            return ImageCms.profileToProfile(image, profile, ImageCms.createProfile("sRGB"), outputMode=mode) or image
    return image.convert("RGB") if image.mode == "CMYK" else image


def _without_erased_colours(image: Image.Image) -> Image.Image:
    """Paint over what an eraser left under clear pixels. The mean colour keeps a cut-out's edges from darkening."""
    if image.mode != "RGBA":
        return image
    alpha = image.getchannel("A")
    shown = alpha.point(lambda value: 255 * (value >= LEAST_ALPHA))
    mean = ImageStat.Stat(image, shown).mean if shown.getbbox() else [0] * 4
    cleaned = Image.new("RGBA", image.size, tuple(map(round, mean)))
    cleaned.paste(image, mask=shown)
    cleaned.putalpha(alpha)
    return cleaned


def _without_idle_alpha(image: Image.Image) -> Image.Image:
    is_opaque = image.mode == "RGBA" and image.getchannel("A").getextrema() == (255, 255)
    image = image.convert("RGB") if is_opaque else image
    image.info.clear()
    return image
