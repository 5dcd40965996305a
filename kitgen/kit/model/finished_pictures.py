"""Work out the size of card that a picture of a whole card was made for, and how much bleed it has."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from kitgen.base.geometry.sizes import CARD_SIZES, Size

# How far two sets of proportions may differ and count as the same.
NEAR = 0.012
# In millimetres: the bleeds that print services ask for, and the range that a measured bleed must be in.
USUAL_BLEEDS, LEAST_BLEED, MOST_BLEED = (0, 3.175, 3.048, 3, 2), 1.4, 5.2

# Only these sizes are recognised with a bleed by their proportions alone.
COMMON_SIZES = ("poker", "tarot", "bridge", "square")
Pixels = tuple[int, int]


class _Candidate(NamedTuple):
    """A named size of card, with one of the usual bleeds."""

    name: str
    size: Size
    with_bleed: Size


def bleed_in(pixels: Pixels, card: Size) -> float | None:
    """How many millimetres a picture reaches past each side of a card. None if its proportions are another card's."""
    ratio = pixels[0] / pixels[1]
    if abs(ratio * card.height / card.width - 1) <= NEAR:
        # A square card's proportions tell nothing, but its pixels may.
        return next((bleed for bleed in USUAL_BLEEDS if _is_at_a_usual_resolution(pixels, card.grown(bleed))), 0)
    bleed = (ratio * card.height - card.width) / (2 * (1 - ratio)) if ratio != 1 else 0
    return bleed if LEAST_BLEED <= bleed <= MOST_BLEED else None


def _is_at_a_usual_resolution(pixels: Pixels, size: Size) -> bool:
    exact = ((size.width * dpi / 25.4, size.height * dpi / 25.4) for dpi in (300, 600, 1200))
    return any(max(abs(width - pixels[0]), abs(height - pixels[1])) <= 2 for width, height in exact)


def size_for(pictures: Sequence[Pixels]) -> tuple[Size, str]:
    """The card that most of these pictures suit, and its name if it has one."""
    [(pixels, _)] = Counter(pictures).most_common(1)
    sizes = {name: size.turned() if pixels[0] > pixels[1] else size for name, size in CARD_SIZES.items()}
    candidates = [_Candidate(name, size, size.grown(bleed)) for bleed in USUAL_BLEEDS for name, size in sizes.items()]

    def is_in_proportion(card: _Candidate, tolerance: float) -> bool:
        return abs(pixels[0] / pixels[1] * card.with_bleed.height / card.with_bleed.width - 1) <= tolerance

    exact = [card for card in candidates if _is_at_a_usual_resolution(pixels, card.with_bleed)]
    common = [card for card in candidates if card.name in COMMON_SIZES and is_in_proportion(card, 0.006)]
    common_without_bleed = [card for card in common if card.size == card.with_bleed]
    without_bleed = [
        card for card in candidates[: len(sizes)] if is_in_proportion(card, NEAR) and not card.name.startswith("mini")
    ]
    if found := [*exact, *common_without_bleed, *common, *without_bleed]:
        return found[0].size, found[0].name
    longest = CARD_SIZES["poker"].height
    return Size(*(max(5, round(longest * side / max(pixels), 1)) for side in pixels)), ""
