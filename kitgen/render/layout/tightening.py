"""Setting a short document more tightly, where that saves a last page of a few lines."""

from collections.abc import Callable
from xml.etree.ElementTree import Element

from kitgen.render.layout.faces import Frame
from kitgen.render.layout.fit import Layout

# The root is given this class. Only a document whose style sheets have rules for it is tried.
SNUG = "kitgen-snug"
# In a longer document one thin page matters less, and a second layout costs more.
MOST_PAGES = 5
THIN_SHARE = 0.3


def tightened(layout: Layout, lay_out: Callable[[], Layout], root: Element, frame: Frame) -> Layout:
    """The tighter layout if it has fewer pages, or else the one that was given."""
    if not _ends_thinly(layout) or not any(f".{SNUG}" in style.text for style in frame.styles):
        return layout
    root.set("class", f"{root.get('class', '')} {SNUG}")
    tighter = lay_out()
    return tighter if len(tighter.contents) < len(layout.contents) else layout


def _ends_thinly(layout: Layout) -> bool:
    if not 1 < len(layout.contents) <= MOST_PAGES:
        return False
    lowest = max((run.bounds.bottom for run in layout.contents[-1].runs), default=0)
    return bool(lowest < THIN_SHARE * layout.document.pages[-1].height)
