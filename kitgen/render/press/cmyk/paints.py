"""Recolour a PDF's flat colours, gradients and bitmaps."""

import io
import zlib
from collections.abc import Sequence

import pikepdf
from pikepdf import Dictionary, Name
from PIL import Image, ImageCms

from kitgen.render.pictures.encoding import encoded
from kitgen.render.press.cmyk.profiles import Recolouring

# By Pillow's name for each.
SPACES = {"L": Name.DeviceGray, "RGB": Name.DeviceRGB, "CMYK": Name.DeviceCMYK}
MODES = {1: "L", 3: "RGB", 4: "CMYK"}
# A blend that is linear in RGB is not linear in ink, so it is sampled in this many steps.
GRADIENT_STEPS = 64
JPEG_QUALITY = 95
# Of 255: the brightest that a channel of black text may be, and how far apart its channels.
BLACK_BRIGHTEST, BLACK_SPREAD = 64, 22

# A grey, RGB or CMYK colour, each channel from 0 to 255.
Colour = tuple[int, ...]
BLACK_INK: Colour = (0, 0, 0, 255)


def colour_of(shares: Sequence[float]) -> Colour:
    """A colour from channels that run from 0 to 1."""
    return tuple(_byte(255 * share) for share in shares)


def colour_of_lab(lightness: float, a: float, b: float) -> Colour:
    """The sRGB colour nearest to one that CSS gave in Lab, LCH or their relatives."""
    to_srgb = ImageCms.buildTransform(ImageCms.createProfile("LAB"), ImageCms.createProfile("sRGB"), "LAB", "RGB")
    signed = ((_byte(axis + 128) - 128) % 256 for axis in (a, b))
    return tuple(to_srgb.apply(Image.frombytes("LAB", (1, 1), bytes([_byte(lightness * 2.55), *signed]))).tobytes())


def is_near_black(colour: Colour) -> bool:
    """Whether text of this colour should print in black ink alone. A CMYK colour is never changed."""
    return len(colour) < 4 and max(colour) <= BLACK_BRIGHTEST and max(colour) - min(colour) <= BLACK_SPREAD


def _byte(value: float) -> int:
    return min(255, max(0, round(value)))


class Paints:
    """Makes copies of a PDF's colours, gradients and bitmaps, passed through `recolour`."""

    def __init__(self, pdf: pikepdf.Pdf, recolour: Recolouring) -> None:
        self._pdf, self._recolour = pdf, recolour
        self._colours: dict[Colour, tuple[float, ...]] = {}
        self.space = SPACES[recolour(Image.new("RGB", (1, 1))).mode]

    def colour(self, colour: Colour) -> tuple[float, ...]:
        """A flat colour's new channels, from 0 to 1."""
        if colour not in self._colours:
            self._colours[colour] = tuple(round(channel / 255, 4) for channel in self._row([colour]).tobytes())
        return self._colours[colour]

    def shading(self, shading: pikepdf.Object) -> pikepdf.Object:
        """A gradient, with its stops where they were."""
        changes = {"/ColorSpace": self.space, "/Function": self._function(shading.Function)}
        return self._pdf.make_indirect(Dictionary(dict(shading.items()) | changes))

    def bitmap(self, bitmap: pikepdf.Object) -> pikepdf.Object:
        """A picture, with the transparency that it had. A photograph stays a JPEG."""
        if bitmap.get("/ImageMask"):
            return bitmap
        size, is_jpeg = (int(bitmap.Width), int(bitmap.Height)), bitmap.get("/Filter") == Name.DCTDecode
        if is_jpeg:
            image = self._recolour(Image.open(io.BytesIO(bitmap.read_raw_bytes())))
        else:
            mode = next(mode for mode, space in SPACES.items() if space == bitmap.ColorSpace)
            image = self._recolour(Image.frombytes(mode, size, bitmap.read_bytes()))
        kept = ("/Type", "/Subtype", "/Width", "/Height", "/Interpolate", "/SMask")
        keys = Dictionary({key: bitmap[key] for key in kept if key in bitmap})
        keys.ColorSpace, keys.BitsPerComponent = self.space, 8
        if not is_jpeg:
            keys.Filter = Name.FlateDecode
            return self._pdf.make_stream(zlib.compress(image.tobytes(), 3), keys)
        if image.mode == "CMYK":
            # A JPEG holds its inks inverted.
            keys.Decode = [1, 0] * 4
        keys.Filter = Name.DCTDecode
        return self._pdf.make_stream(encoded(image, "JPEG", quality=JPEG_QUALITY, subsampling=0), keys)

    def _row(self, colours: Sequence[Colour]) -> Image.Image:
        channels = bytes(channel for colour in colours for channel in colour)
        return self._recolour(Image.frombytes(MODES[len(colours[0])], (len(colours), 1), channels))

    def _function(self, function: pikepdf.Object) -> pikepdf.Object:
        """Recolour a gradient's function. The blend between two stops becomes a table of samples."""
        if "/Functions" in function:
            parts = [self._function(part) for part in function.Functions.as_list()]
            return Dictionary(dict(function.items()) | {"/Functions": pikepdf.Array(parts)})
        ends = list(zip(_floats(function.C0), _floats(function.C1), strict=True))
        first, last = _floats(function.Domain)
        steps = (first + (last - first) * step / GRADIENT_STEPS for step in range(GRADIENT_STEPS + 1))
        shares = (max(0, step) ** float(function.N) for step in steps)
        row = self._row([colour_of([start + (end - start) * share for start, end in ends]) for share in shares])
        limits = [0, 1] * len(row.getbands())
        return self._pdf.make_stream(
            row.tobytes(), FunctionType=0, Domain=[first, last], Range=limits, Size=[row.width], BitsPerSample=8
        )


def _floats(array: pikepdf.Object) -> list[float]:
    return [float(number) for number in array.as_list()]
