"""CSS's filter functions on pixels. The numbers are those of the Filter Effects specification."""

import math
from collections.abc import Callable, Sequence

from PIL import Image, ImageFilter, ImageStat

# A function's name and its amount. That of a blur is a share of the picture's width, and that of a turn is in radians.
# That of a tint, which is kitgen's own, is the colour's code as a number.
Filter = tuple[str, float]
Matrix = Sequence[float]

_SAME = (1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0)
_GREY = (0.2126, 0.7152, 0.0722, 0) * 3
_SEPIA = (0.393, 0.769, 0.189, 0, 0.349, 0.686, 0.168, 0, 0.272, 0.534, 0.131, 0)
_QUARTER_TURN = (0, 0, 1, 0, 0.356, 0.855, -0.211, 0, -0.574, 1.43, 0.144, 0)


def _mixed(first: Matrix, second: Matrix, share: float) -> Matrix:
    return [start + (end - start) * share for start, end in zip(first, second, strict=True)]


def _linear(slope: float, offset: float) -> Matrix:
    lift = 255 * offset
    return (slope, 0, 0, lift, 0, slope, 0, lift, 0, 0, slope, lift)


def _turned(angle: float) -> Matrix:
    parts = zip(_GREY, _SAME, _QUARTER_TURN, strict=True)
    return [grey + math.cos(angle) * (same - grey) + math.sin(angle) * (turn - grey) for grey, same, turn in parts]


_MATRICES: dict[str, Callable[[float], Matrix]] = {
    "grayscale": lambda amount: _mixed(_SAME, _GREY, min(1, amount)),
    "sepia": lambda amount: _mixed(_SAME, _SEPIA, min(1, amount)),
    "saturate": lambda amount: _mixed(_GREY, _SAME, amount),
    "hue-rotate": _turned,
    "invert": lambda amount: _linear(1 - 2 * min(1, amount), min(1, amount)),
    "brightness": lambda amount: _linear(amount, 0),
    "contrast": lambda amount: _linear(amount, (1 - amount) / 2),
}
NAMES = (*_MATRICES, "opacity", "blur")


def filtered(image: Image.Image, filters: Sequence[Filter]) -> Image.Image:
    """The picture after each filter in turn."""
    for name, amount in filters:
        if name == "blur":
            blur = ImageFilter.GaussianBlur(min(amount, 1) * image.width)
            image = image.convert("RGBa").filter(blur).convert("RGBA") if image.mode == "RGBA" else image.filter(blur)
        elif name in ("tint", "tint-if-pale"):
            image = _tinted(image, int(amount), only_if_pale=name == "tint-if-pale")
        elif name == "opacity":
            image = image.convert("RGBA")
            image.putalpha(image.getchannel("A").point([round(level * min(1, amount)) for level in range(256)]))
        else:
            alpha = image.getchannel("A") if image.mode == "RGBA" else None
            image = image.convert("RGB").convert("RGB", tuple(_MATRICES[name](amount)))
            if alpha:
                image.putalpha(alpha)
    return image


def _tinted(image: Image.Image, code: int, *, only_if_pale: bool) -> Image.Image:
    """Repaint a one-colour picture that has a clear background. Any other picture stays as it is."""
    if image.mode not in ("RGBA", "LA"):
        return image
    alpha = image.getchannel("A")
    solid = alpha.point([255 * (level > 127) for level in range(256)])
    if not solid.getbbox():
        return image
    colours = ImageStat.Stat(image.convert("RGB"), solid)
    if max(colours.stddev) > 20 or (only_if_pale and min(colours.mean) < 160):
        return image
    tinted = Image.new("RGBA", image.size, f"#{code:06x}")
    tinted.putalpha(alpha)
    return tinted
