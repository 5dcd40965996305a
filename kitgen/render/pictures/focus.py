"""Find the subject of a photograph, so that it can be cropped round it."""

from functools import lru_cache
from pathlib import Path

from PIL import Image, ImageChops, ImageFilter, ImageStat

from kitgen.base.cache import store
from kitgen.base.geometry.rectangles import Point
from kitgen.base.reading.digests import fingerprint
from kitgen.render.pictures.decoding import decoded, header_of

SIDE = 48
# A subject is seldom at the very edge, and heads are high up.
USUAL_FOCUS, PULL = (0.5, 0.38), 0.9
SKIN_WEIGHT = 90


def position_for(path: Path, shape: float, focus: Point | None = None) -> Point:
    """Where to hold a picture in a box that is `shape` times as wide as it is tall, as CSS's `object-position`.

    `focus` is the subject's place in the picture, in shares of its width and height. Without it, the crop keeps what
    stands out most. Raises UnusablePicture.
    """
    width, height = header_of(path).size
    is_too_wide = width / height > shape
    axis, kept = (0, shape * height / width) if is_too_wide else (1, width / height / shape)
    if kept > 0.99:
        return 0.5, 0.5
    middle = focus[axis] if focus else _best_middle(_interest(path, fingerprint(path))[axis], kept)
    share = round(min(1, max(0, (middle - kept / 2) / (1 - kept))), 2)
    return (share, 0.5) if is_too_wide else (0.5, share)


def _best_middle(interest: list[float], kept: float) -> float:
    """The middle of the stretch that holds the most interest, with what is near its middle counting for more."""
    length = max(1, round(kept * SIDE))
    weights = [1 - 0.6 * abs(2 * (step + 0.5) / length - 1) ** 2 for step in range(length)]

    def held(start: int) -> float:
        return sum(weight * amount for weight, amount in zip(weights, interest[start:], strict=False))

    return (max(range(SIDE - length + 1), key=held) + length / 2) / SIDE


@lru_cache(maxsize=2048)
def _interest(path: Path, version: str) -> tuple[list[float], list[float]]:
    """How much stands out in each column, and in each row, of a small copy. It is kept in the cache."""
    key = store.key_for("focus", str(path), version)
    if (found := store.load(key)) is None:
        standing_out = _standing_out(decoded(path, (SIDE, SIDE)).convert("RGB"))
        found = _profile(standing_out, 0), _profile(standing_out, 1)
        store.save(key, found)
    profiles: tuple[list[float], list[float]] = found
    return profiles


def _standing_out(image: Image.Image) -> Image.Image:
    """A grey picture that is light where there is detail, a colour unlike the usual one, or skin."""
    usual = Image.new("RGB", image.size, tuple(map(int, ImageStat.Stat(image).median)))
    unusual = ImageChops.difference(image, usual).convert("L").point(lambda level: level // 2)
    detail = ImageChops.difference(image, image.filter(ImageFilter.BoxBlur(2))).convert("L")
    _, blue, red = image.convert("YCbCr").split()
    skin = ImageChops.darker(
        blue.point(lambda level: SKIN_WEIGHT * (85 <= level <= 122)),
        red.point(lambda level: SKIN_WEIGHT * (138 <= level <= 170)),
    )
    # Sand and wood have the colour of skin too, but then there is a great deal of it.
    if ImageStat.Stat(skin).mean[0] < SKIN_WEIGHT * 0.3:
        unusual = ImageChops.add(unusual, skin)
    return ImageChops.add(unusual, detail.point(lambda level: 2 * level))


def _profile(image: Image.Image, axis: int) -> list[float]:
    pixels = image.tobytes()
    lines = (pixels[at::SIDE] if axis == 0 else pixels[at * SIDE : (at + 1) * SIDE] for at in range(SIDE))
    return [
        (1 + sum(level**2 for level in line)) * (1 - PULL * abs((at + 0.5) / SIDE - USUAL_FOCUS[axis]))
        for at, line in enumerate(lines)
    ]
