"""Turn a composed picture into a PDF's drawing steps once, however many faces and batches show it."""

from base64 import b64decode
from dataclasses import dataclass
from functools import lru_cache
from hashlib import sha256
from typing import Any
from xml.etree import ElementTree

import pydyf
from weasyprint.images import SVGImage
from weasyprint.pdf.stream import Stream

from kitgen.render.layout.direct.blocks import NeedsLayout
from kitgen.render.layout.engine.streams import shortened
from kitgen.render.layout.faces import COMPOSED
from kitgen.render.layout.pictures.loading import is_composed
from kitgen.render.layout.pictures.svg_as_pixels import needs_pixels

ADDRESS = "data:image/svg+xml;base64,"


@dataclass(frozen=True)
class Drawing:
    """A picture's name in a PDF, its size in CSS pixels, its steps, and the states of opacity that they name."""

    name: str
    width: float
    height: float
    steps: bytes
    states: dict[str, Any]

    def add_to(self, page: Any) -> None:
        """Put it in a page's PDF as a form, unless it is there already."""
        forms = page._resources["XObject"]
        if self.name in forms:
            return
        form = page.add_group(0, 0, self.width, self.height)
        forms[self.name] = forms.pop(form.id)
        # It hides what is under it, so it need not be a group of transparency.
        del form.extra["Group"]
        form.extra["Resources"]["ExtGState"].update(self.states)
        form.stream.append(self.steps)


@lru_cache(maxsize=512)
def drawing_at(address: str) -> Drawing:
    """The composed picture that is written in an address. Raises NeedsLayout for any other picture."""
    if not address.startswith(ADDRESS):
        raise NeedsLayout
    tree = ElementTree.fromstring(b64decode(address.removeprefix(ADDRESS)))
    if not is_composed(tree, address) or needs_pixels(tree):
        raise NeedsLayout
    image = SVGImage(tree, None, None, None)
    width, height, _ = image.get_intrinsic_size(1, 16)
    resources = {kind: pydyf.Dictionary() for kind in ("ExtGState", "XObject", "Pattern", "Shading", "ColorSpace")}
    stream = Stream({}, (0, 0, width, height), resources, {}, None, {}, None)
    image.draw(stream, width, height, None)
    states = resources.pop("ExtGState")
    # The other resources belong to one PDF.
    if any(resources.values()) or any("SMask" in state for state in states.values()):
        raise NeedsLayout
    return Drawing(COMPOSED + sha256(address.encode()).hexdigest()[:16], width, height, shortened(stream), states)
