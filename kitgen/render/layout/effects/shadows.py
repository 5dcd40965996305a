"""A blurred shadow, as a picture of one colour whose transparency is the blur of a shape."""

import math
import zlib
from functools import lru_cache
from hashlib import sha256
from typing import Any

from PIL import ImageFilter

from kitgen.base.geometry.rectangles import Rect
from kitgen.render.layout.effects.values import Shadow
from kitgen.render.layout.pictures.decoding_last import x_object
from kitgen.render.pictures.encoding import Streams, deflated
from kitgen.render.svg.pixels import SVG, drawn

# Pixels for each CSS pixel. A wide blur needs few.
PIXELS_IN_A_SIGMA, FINEST, MOST_PIXELS = 2.5, 4.0, 2_000_000
REACH = 3


class _Blur:
    """What WeasyPrint needs of a picture in order to embed it."""

    def __init__(self, streams: Streams) -> None:
        self.id = sha256(streams.colours + streams.alpha).hexdigest()[:20]
        self._streams = streams

    def get_x_object(self, interpolate: bool, dpi_ratio: float) -> Any:
        return x_object(self._streams)


def draw_blurred(stream: Any, shapes: str, extent: Rect, shadow: Shadow) -> None:
    """Draw the shadow of these SVG shapes, which lie within `extent`."""
    margin = min(REACH * shadow.sigma, 400) + 1
    area = extent.grown(margin)
    red, green, blue = (
        min(255, max(0, round(255 * (channel or 0)))) for channel in shadow.colour.to("srgb").coordinates
    )
    with stream.stacked():
        stream.set_alpha(shadow.colour.alpha)
        name = stream.add_image(_blur(shapes, area, shadow.sigma, bytes((red, green, blue))), True, 1)
        stream.transform(area.width, 0, 0, -area.height, area.left + shadow.x, area.bottom + shadow.y)
        stream.draw_x_object(name)


@lru_cache(maxsize=128)
def _blur(shapes: str, area: Rect, sigma: float, ink: bytes) -> _Blur:
    width, height = area.width, area.height
    scale = min(FINEST, max(1, PIXELS_IN_A_SIGMA / (sigma or 1e-6)), math.sqrt(MOST_PIXELS / (width * height)))
    size = math.ceil(width * scale), math.ceil(height * scale)
    frame = f'width="{size[0]}" height="{size[1]}" viewBox="{area.left} {area.top} {width} {height}"'
    shape = drawn(f'<svg xmlns="{SVG}" {frame} preserveAspectRatio="none">{shapes}</svg>').getchannel("A")
    alpha = shape.filter(ImageFilter.GaussianBlur(min(sigma * scale, max(size))))
    # Each row of a PNG starts with a byte that says how it is packed.
    colours = zlib.compress((b"\0" + ink * size[0]) * size[1])
    return _Blur(Streams(size, is_grey=False, is_jpeg=False, colours=colours, alpha=deflated(alpha)))
