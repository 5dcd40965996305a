"""A picture of a whole card: which size it was made for, and how much bleed it has."""

from collections import Counter
from collections.abc import Sequence

from kitgen.base.geometry.sizes import CARD_SIZES, Size

# How far two sets of proportions may differ and count as the same.
NEAR = 0.012
# In millimetres: the bleeds that print services ask for, and the range that is believed.
USUAL_BLEEDS, LEAST_BLEED, MOST_BLEED = (0, 3.175, 3.048, 3, 2), 1.4, 5.2

Pixels = tuple[int, int]


def bleed_in(pixels: Pixels, card: Size) -> float | None:
    """How many millimetres a picture reaches past each side of a card. None if its proportions are another card's."""
    ratio = pixels[0] / pixels[1]
    if abs(ratio * card.height / card.width - 1) <= NEAR:
        # A square card's proportions tell nothing, but its pixels may.
        return next((each for each in USUAL_BLEEDS if _is_at_a_usual_resolution(pixels, card.grown(each))), 0)
    bleed = (ratio * card.height - card.width) / (2 * (1 - ratio)) if ratio != 1 else 0
    return bleed if LEAST_BLEED <= bleed <= MOST_BLEED else None


def _is_at_a_usual_resolution(pixels: Pixels, size: Size) -> bool:
    exact = ((size.width * dpi / 25.4, size.height * dpi / 25.4) for dpi in (300, 600, 1200))
    return any(max(abs(width - pixels[0]), abs(height - pixels[1])) <= 2 for width, height in exact)


def size_for(pictures: Sequence[Pixels]) -> tuple[Size, str]:
    """The card that most of these pictures suit, and its name if it has one."""
    [(pixels, _)] = Counter(pictures).most_common(1)
    sizes = {name: size.turned() if pixels[0] > pixels[1] else size for name, size in CARD_SIZES.items()}
    ways = [(name, size, size.grown(bleed)) for bleed in USUAL_BLEEDS for name, size in sizes.items()]

    def is_in_proportion(whole: Size, near: float) -> bool:
        return abs(pixels[0] / pixels[1] * whole.height / whole.width - 1) <= near

    exact = [way for way in ways if _is_at_a_usual_resolution(pixels, way[2])]
    # Proportions alone are believed only of the sizes that most cards have.
    common = [
        way for way in ways if way[0] in ("poker", "tarot", "bridge", "square") and is_in_proportion(way[2], 0.006)
    ]
    unbled = [way for way in ways[: len(sizes)] if is_in_proportion(way[2], NEAR) and not way[0].startswith("mini")]
    if found := [*exact, *(way for way in common if way[1] == way[2]), *common, *unbled]:
        return found[0][1], found[0][0]
    longest = CARD_SIZES["poker"].height
    return Size(*(max(5, round(longest * each / max(pixels), 1)) for each in pixels)), ""
