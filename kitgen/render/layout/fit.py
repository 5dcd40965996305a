"""`data-fit`: the largest type, in quarter points, at which an element's text fits."""

import math
from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any
from xml.etree.ElementTree import Element

from kitgen.base.reading.values import number
from kitgen.render.layout.checks.text_placement import Trim, is_lost
from kitgen.render.layout.engine.box_metrics import Metrics, metrics
from kitgen.render.layout.engine.boxes import POINTS_PER_PIXEL, Contents

FLOOR = 6
STEP = 0.25 / POINTS_PER_PIXEL


@dataclass(frozen=True)
class Layout:
    """One attempt at laying out a face: WeasyPrint's document, and what is on each of its pages."""

    document: Any
    contents: list[Contents]

    def unfitted(self, trim: Trim) -> dict[Element, float]:
        """Each overfull element, and the share of its widest word that it holds."""
        found: dict[Element, float] = {}
        for page in self.contents:
            for run in page.runs:
                if run.fitted is not None and is_lost(run, trim):
                    found[run.fitted] = min(run.share, found.get(run.fitted, 1))
        return found


class _SizeSearch:
    """Bisects the number of steps down from full size. `most` is known to fit, or is the floor."""

    def __init__(self, element: Element, share: float, at_full_size: dict[Element, Metrics]) -> None:
        self.element = element
        # The element and each one inside it, with its type and its `style` attribute before any shrinking.
        self.originals = {
            inner: (at_full_size[inner], inner.get("style", "")) for inner in element.iter() if inner in at_full_size
        }
        self.floor = (number(element.get("data-fit", "").removesuffix("pt")) or FLOOR) / POINTS_PER_PIXEL
        self.largest = max(own.size for own, _ in self.originals.values())
        self.most = max(0, math.ceil((self.largest - self.floor) / STEP - 1e-6))
        self.steps = 0
        # Width follows size, so for a word that is too wide the answer is known, and is tried first.
        self.guess = math.ceil(self.largest * (1 - share) / STEP) if 0.4 < share < 1 else None
        self.least = self.guess or 1

    def try_next(self) -> bool:
        """Set the next size to try, or the final one. False if the size stays as it is."""
        steps = min(self.most, self.guess or (self.least + self.most) // 2)
        self.guess = None
        if steps == self.steps:
            return False
        self.steps = steps
        scale = 1 - steps * STEP / self.largest
        for element, (own, style) in self.originals.items():
            size = min(own.size, max(self.floor, own.size * scale))
            leading = f"line-height:{own.leading * size / own.size}px!important;" if own.leading and own.size else ""
            # A box measured in em must not shrink with its text.
            fixed = own.fixed if element is self.element else ""
            element.set("style", f"{style};{fixed}{leading}font-size:{size}px!important")
        return True

    def note(self, *, fits: bool) -> None:
        """Narrow the search, now that the size has been tried."""
        if fits:
            self.most = self.steps
        else:
            self.least = self.steps + 1


@contextmanager
def _emptied_except(wanted: Collection[Element], root: Element, at_full_size: dict[Element, Metrics]) -> Iterator[None]:
    """Empty whatever has no bearing on the wanted elements, so that a long document is quick to lay out again."""
    emptied: list[tuple[Element, list[Element], str]] = []

    def prune(element: Element) -> None:
        is_apart = element in at_full_size and at_full_size[element].is_apart
        if is_apart and not any(inner in wanted for inner in element.iter()):
            emptied.append((element, list(element), element.get("style", "")))
            element[:] = []
            element.set("style", "display: none")
        elif element not in wanted:
            for child in element:
                prune(child)

    prune(root)
    try:
        yield
    finally:
        for element, children, style in emptied:
            element[:] = children
            element.set("style", style)


def fit(lay_out: Callable[[], Layout], trim: Trim, long_document: Element | None) -> Layout:
    """Lay out again and again, shrinking every overfull element at once. `long_document` is a flowing face's root."""
    layout = lay_out()
    unfitted = layout.unfitted(trim)
    if not unfitted:
        return layout
    at_full_size = metrics(layout.document.pages)
    searches = [_SizeSearch(element, share, at_full_size) for element, share in unfitted.items()]
    if long_document is None:
        return _shrink(searches, lay_out, trim) or layout
    with _emptied_except(unfitted, long_document, at_full_size):
        _shrink(searches, lay_out, trim)
    return lay_out()


def _shrink(searches: list[_SizeSearch], lay_out: Callable[[], Layout], trim: Trim) -> Layout | None:
    """Run the searches in step until none changes its size. Returns the last layout, if any was needed."""
    layout = None
    while True:
        changed = [search.try_next() for search in searches]
        if not any(changed):
            return layout
        layout = lay_out()
        unfitted = layout.unfitted(trim)
        for search in searches:
            search.note(fits=search.element not in unfitted)
