"""Work out the frame that the cards of one type share: the height of each part, two sizes of text, one alignment."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from statistics import median_low

from kitgen.kit.designs.spacing import spread

BoxPath = tuple[str | int, ...]
# Which of a design's conditional parts and pictures a card has, in order.
Variant = tuple[BoxPath, ...]


@dataclass(frozen=True)
class Squeeze:
    """How far a box's contents are shrunk: text to a share of its size, and pictures to a share of their `least`.

    With `small_flavour`, flavour text is at its smallest whatever the other text does.
    """

    text: float = 1
    pictures: float = 1
    small_flavour: bool = False


# From the largest type to the smallest.
LEVELS = (Squeeze(1.18), Squeeze(1), *(Squeeze(share, small_flavour=True) for share in (1, 0.92, 0.85, 0)))
SMALLEST = len(LEVELS) - 1
# At each level, how much of its usual room the picture must keep. Below that, only its `least` is left to it.
PICTURE_KEEPS = (1, 1, 0.9, 0.8, 0.7, 0)
# The share of a type's cards that may leave its frame for being wordy, before the picture gives up its `least`.
RARE = 0.1
# What is left then: this share of the `least` of the user's picture, or a band so many millimetres tall.
LEAST_PICTURE_SHARE, BAND = 0.6, 10
# What a part's weight is cut to, if it shows little.
LESSER_SHARE = 0.4
# The share of a type's cards whose text must be short, for all of it to be centred.
MOSTLY = 0.75


@dataclass(frozen=True)
class Need:
    """What one part of a column needs on one card: its height at each of the `LEVELS`, and the rules of its box."""

    heights: tuple[float, ...]
    grow: float = 0
    least: float = 0
    # What kind of picture it has, if it has one: "own", "motif" or "pattern".
    picture: str = ""


@dataclass(frozen=True)
class Column:
    """A column of one card, with the height that it has for its parts, and the gap between them."""

    room: float
    gap: float
    parts: Mapping[BoxPath, Need]


@dataclass(frozen=True)
class Measures:
    """What one card needs. Cards share a frame only if they have the same `variant` of their design."""

    columns: Mapping[BoxPath, Column]
    variant: Variant
    # Whether its text is short enough to be centred.
    is_short: bool


@dataclass(frozen=True)
class Frame:
    """What the cards of a type share. `heights` has each column's parts in order, and `sizes` the larger one first."""

    heights: Mapping[BoxPath, Mapping[BoxPath, float]] = field(default_factory=dict)
    sizes: Mapping[BoxPath, tuple[Squeeze, Squeeze]] = field(default_factory=dict)
    is_centred: bool = True


Frames = Mapping[Variant, Frame]
NO_FRAMES: Frames = {}


def frame_for(cards: Sequence[Measures]) -> Frame:
    """The frame that holds these cards, or all but the wordiest of them."""
    heights, sizes = {}, {}
    for path in dict.fromkeys(path for card in cards for path in card.columns):
        columns = sorted((card.columns[path] for card in cards if path in card.columns), key=_smallest_height)
        if planned := _plan(columns):
            heights[path], sizes[path] = planned
    short = sum(card.is_short for card in cards)
    return Frame(heights, sizes, is_centred=short >= MOSTLY * len(cards))


def _smallest_height(column: Column) -> float:
    return sum(need.heights[SMALLEST] for need in column.parts.values())


def _plan(columns: Sequence[Column]) -> tuple[dict[BoxPath, float], tuple[Squeeze, Squeeze]] | None:
    """Share out a column's height. `columns` are its cards, with the wordiest last."""
    every = len(columns)
    rare = max(int(RARE * every), int(every >= 5))
    # A rare wordy card leaves the frame sooner than have all the others set in the smallest type.
    attempts = [(count, SMALLEST - 1, False) for count in _counts(every, every - rare)]
    attempts += [(count, SMALLEST, False) for count in _counts(every, every - rare)]
    attempts += [(count, SMALLEST, True) for count in _counts(every, 1)]
    for count, smallest, is_cramped in attempts:
        if not _heights(columns[:count], smallest, is_cramped=is_cramped):
            continue
        for level in range(smallest + 1):
            if heights := _heights(columns[:count], level, is_cramped=is_cramped):
                return heights, (LEVELS[_larger_level(columns[:count], heights, level)], LEVELS[level])
    return None


def _counts(most: int, fewest: int) -> list[int]:
    """Some numbers of cards to try, downwards."""
    return sorted({*range(most, fewest, -max(1, (most - fewest) // 20)), fewest}, reverse=True)


def _heights(columns: Sequence[Column], level: int, *, is_cramped: bool) -> dict[BoxPath, float] | None:
    """The height of each part, if all these cards fit with their text at this level."""
    needs: dict[BoxPath, list[Need]] = {}
    for column in columns:
        for path, need in column.parts.items():
            needs.setdefault(path, []).append(need)
    parts = [needs[path] for path in sorted(needs)]
    room = columns[0].room - columns[0].gap * (len(parts) - 1)
    grows = [_weight(part, len(columns)) for part in parts]
    tallest = [max(need.heights[level] for need in part) for part in parts]
    tightest = [0 if part[0].grow else max(need.heights[SMALLEST] for need in part) for part in parts]
    usual = spread(tightest, grows, room)
    for index, part in enumerate(parts):
        if part[0].picture:
            kept = max(usual[index] * PICTURE_KEEPS[level], _least_for(part, is_cramped=is_cramped))
            tallest[index] = max(tallest[index], kept)
    if sum(tallest) > room + 0.01:
        return None
    return dict(zip(sorted(needs), spread(tallest, grows, room), strict=True))


def _weight(part: Sequence[Need], cards: int) -> float:
    """A part's share of the spare room. It is less for patterns, and for a part that most cards lack."""
    return part[0].grow * (LESSER_SHARE if _is_mostly_patterns(part) or 2 * len(part) < cards else 1)


def _is_mostly_patterns(part: Sequence[Need]) -> bool:
    return 2 * sum(need.picture == "pattern" for need in part) > len(part)


def _least_for(part: Sequence[Need], *, is_cramped: bool) -> float:
    if any(need.picture == "own" for need in part):
        return part[0].least * (LEAST_PICTURE_SHARE if is_cramped else 1)
    return min(BAND, part[0].least) if is_cramped or _is_mostly_patterns(part) else 0.8 * part[0].least


def _larger_level(columns: Sequence[Column], heights: Mapping[BoxPath, float], level: int) -> int:
    """A larger size that at least half of the cards have room for, and that is not far from the smaller one."""

    def largest_that_fits(column: Column) -> int:
        for larger in range(level):
            if all(need.heights[larger] <= heights[path] + 0.01 for path, need in column.parts.items()):
                return larger
        return level

    return max(median_low(map(largest_that_fits, columns)), min(level, 1 if level > 2 else 0))
