"""Taking out of a drawing whatever cannot be seen, so that it can stay shapes and text in a PDF."""

from collections.abc import Collection, Iterator, Sequence
from copy import deepcopy
from pathlib import Path
from xml.etree.ElementTree import Element

from PIL import Image, ImageChops

from kitgen.render.layout.pictures.svg_parts import TEXTS, ColourKey, Part
from kitgen.render.pictures.decoding import Pixels, UnusablePicture
from kitgen.render.svg.pixels import address_in, drawn, framed, local_name, words_in

# Each layer of see-through parts, and each bitmap, is drawn once more.
MOST_LAYERS, MOST_BITMAPS = 12, 12
# The share of a line of text, and of a bitmap, that must be in sight.
WHOLE_TEXT, WHOLE_BITMAP = 0.98, 0.999
# A pixel that changes by no more than this, of 255, looks the same.
SLIGHT = 4
# A covered shape with the same edge as its cover can tint the smoothing of that edge by up to this much.
FRINGE = 64


def unseen_elements(svg: Element, size: tuple[float, float], pixels: Pixels, fonts: Sequence[Path]) -> list[int] | None:
    """The index of each element that is hidden, clear, covered or off the canvas.

    None if leaving those out is not enough, as when a text or a bitmap is half covered, or if it changes the picture.
    """
    try:
        return _unseen_elements(svg, size, pixels, fonts if words_in(svg) else ())
    except (UnusablePicture, ValueError):
        # It holds another drawing, or has a value that cannot be read.
        return None


def _unseen_elements(
    svg: Element, size: tuple[float, float], pixels: Pixels, fonts: Sequence[Path]
) -> list[int] | None:
    key = ColourKey(svg, size, pixels, fonts)
    seen = _pixels_in_sight(key)
    if _repeats_texts_or_bitmaps(svg, seen) or not _texts_and_bitmaps_are_whole(key, seen):
        return None
    unseen = [part.index for part in key.parts if part not in seen]
    if unseen:
        before, after = (drawn(framed(version, size, pixels), fonts) for version in (svg, without(svg, unseen)))
        bands = zip(before.convert("RGBa").split(), after.convert("RGBa").split(), strict=True)
        if not all(_looks_the_same(old, new) for old, new in bands):
            return None
    return unseen


def _looks_the_same(before: Image.Image, after: Image.Image) -> bool:
    """Whether one channel has changed only slightly, or only in the fringes of edges that are still there."""
    change = unexplained = ImageChops.difference(before, after)
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        edges = ImageChops.difference(after, ImageChops.offset(after, *step))
        fringes = edges.point(lambda contrast: FRINGE * (contrast > SLIGHT))
        unexplained = ImageChops.darker(unexplained, ImageChops.subtract(change, fringes))
    return not any(unexplained.histogram()[SLIGHT + 1 :])


def without(svg: Element, indexes: Collection[int]) -> Element:
    """A copy in which these elements are empty and not displayed."""
    pruned = deepcopy(svg)
    elements = list(pruned.iter())
    for index in indexes:
        element, following_text = elements[index], elements[index].tail
        element.clear()
        element.set("style", "display:none !important")
        element.tail = following_text
    return pruned


def _pixels_in_sight(key: ColourKey) -> dict[Part, int]:
    """Each part that shows. See-through parts are lifted off, layer by layer, to find those below them."""
    seen: dict[Part, int] = {}
    left = set(key.parts)
    for _ in range(MOST_LAYERS):
        on_top = {part: count for part, count in key.count(left).items() if count}
        seen |= on_top
        see_through = {part for part in on_top if not part.is_solid}
        if not see_through:
            break
        left -= see_through
    return seen


def _texts_and_bitmaps_are_whole(key: ColourKey, seen: dict[Part, int]) -> bool:
    texts = {part for part in seen if part.name in TEXTS}
    bitmaps = [part for part in seen if part.name == "image"]

    def are_whole(parts: Collection[Part], share: float) -> bool:
        return all(seen[part] >= share * whole for part, whole in key.count(parts, is_uncut=True).items())

    if len(bitmaps) > MOST_BITMAPS or (texts and not are_whole(texts, WHOLE_TEXT)):
        return False
    return all(are_whole([bitmap], WHOLE_BITMAP) for bitmap in bitmaps)


def _repeats_texts_or_bitmaps(svg: Element, seen: Collection[Part]) -> bool:
    """Whether a visible `use` repeats a text or a bitmap. A `use` counts as one part, so those could be hidden."""
    elements = list(svg.iter())
    by_address = {f"#{element.get('id')}": element for element in elements}

    def repeated_by(use: Element) -> Iterator[Element]:
        target = by_address.pop(address_in(use), None)
        for element in target.iter() if target is not None else ():
            yield from repeated_by(element) if local_name(element) == "use" else (element,)

    uses = (elements[part.index] for part in seen if part.name == "use")
    return any(local_name(element) in ("text", "image") for use in uses for element in repeated_by(use))
