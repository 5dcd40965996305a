"""Sizes of cards and paper, in millimetres."""

import re
from dataclasses import dataclass

from kitgen.base.problems import nearest

MM_PER_UNIT = {"mm": 1.0, "cm": 10.0, "in": 25.4, '"': 25.4}
POINTS_PER_MM = 72 / 25.4
SMALLEST, LARGEST = 5, 2000
AMOUNT = r"(\d+(?:[.,]\d+)?|\.\d+)"
UNIT = '(mm|cm|in|")'


@dataclass(frozen=True)
class Size:
    """A width and a height, in millimetres."""

    width: float
    height: float

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} x {round(self.height, 2):g} mm"

    @property
    def is_landscape(self) -> bool:
        """Whether it is wider than it is tall."""
        return self.width > self.height

    def turned(self) -> "Size":
        """The size after a quarter turn."""
        return Size(self.height, self.width)

    def upright(self) -> "Size":
        """The size with its longer side as the height."""
        return self.turned() if self.is_landscape else self

    def grown(self, each_side: float) -> "Size":
        """The size with a margin all round. A negative one shrinks it."""
        return Size(self.width + 2 * each_side, self.height + 2 * each_side)

    def holds(self, other: "Size") -> bool:
        """Whether the other fits inside, without being turned."""
        return other.width <= self.width + 1e-6 and other.height <= self.height + 1e-6


@dataclass(frozen=True)
class Paper:
    """The paper in the printer: its name as the user sees it, and its upright size."""

    name: str
    size: Size


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "tcg": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "euro": Size(59, 92),
    "us": Size(56, 87),
    "japanese": Size(59, 86),
    "mini-us": Size(41, 63),
    "mini-euro": Size(44, 68),
    "mini": Size(44.45, 63.5),
    "tarot": Size(69.85, 120.65),
    "jumbo": Size(88.9, 139.7),
    "square": Size(70, 70),
}
PAPERS = {
    "a5": Size(148, 210),
    "letter": Size(215.9, 279.4),
    "a4": Size(210, 297),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "a3": Size(297, 420),
}


def parse_size(text: str, named: dict[str, Size] | None = None, what: str = "size") -> Size:
    """Read a size such as `poker`, `63x88mm` or `25mm`. `what` is what the error calls it."""
    named = CARD_SIZES | PAPERS if named is None else named
    plain = text.strip().lower()
    if size := named.get(re.sub(r"[\s_]+", "-", plain)):
        return size
    if what == "size" and re.fullmatch(rf"{AMOUNT}\s*{UNIT}", plain):
        plain = f"{plain}x{plain}"
    measured = re.fullmatch(rf"{AMOUNT}\s*{UNIT}?\s*[x×]\s*{AMOUNT}\s*{UNIT}", plain)
    if not measured:
        match = nearest(plain, named)
        hint = f'did you mean "{match}"?' if match else f"use {', '.join(named)}, or one like 63x88mm or 2.5x3.5in"
        raise ValueError(f'unknown {what} "{text}"; {hint}')
    width, width_unit, height, unit = measured.groups()
    size = Size(_mm(width, width_unit or unit), _mm(height, unit))
    if not all(SMALLEST <= side <= LARGEST for side in (size.width, size.height)):
        raise ValueError(f"each side of a {what} must be from {SMALLEST} to {LARGEST} mm, and this is {size}")
    return size


def parse_length(text: str) -> float:
    """Read a length such as `4mm` or `0.25in`, as millimetres. A bare number is in millimetres already."""
    if measured := re.fullmatch(rf"{AMOUNT}\s*{UNIT}?", text.strip().lower()):
        amount, unit = measured.groups()
        length = _mm(amount, unit or "mm")
        if length <= LARGEST:
            return length
    raise ValueError(f'"{text}" is not a length; write one like 4mm or 0.25in')


def parse_points(text: str) -> float:
    """Read a size of type such as `7.5pt`, as points."""
    if measured := re.fullmatch(rf"{AMOUNT}\s*(?:pt)?", text.strip().lower()):
        return float(measured[1].replace(",", "."))
    raise ValueError(f'"{text}" is not a size of type; write one like 7.5pt')


def parse_paper(text: str) -> Paper:
    """Read a paper's name or its measurements."""
    size = parse_size(text, PAPERS, "paper").upright()
    for name, known in PAPERS.items():
        if known == size:
            return Paper(name.capitalize(), size)
    return Paper(str(size), size)


def smallest_paper(holding: Size) -> str | None:
    """The name of the first of `PAPERS` that something of this size fits on, if any."""
    return next((name for name, size in PAPERS.items() if size.holds(holding.upright())), None)


def _mm(amount: str, unit: str) -> float:
    return round(float(amount.replace(",", ".")) * MM_PER_UNIT[unit], 4)
