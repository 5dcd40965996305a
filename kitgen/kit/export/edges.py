"""Bleed for a page that was laid out without any: the colours at its edges are drawn on outwards."""

import pikepdf
from pikepdf import Name
from PIL import Image

from kitgen.base.geometry.sizes import POINTS_PER_MM, Size
from kitgen.render.layout.faces import Drawn
from kitgen.render.press.raster import exact_images

PIXELS_PER_MM, LONGEST_SIDE = 6, 3000
# In points: how far each strip runs under the page, so that no paper shows between them.
OVERLAP = 0.3


def extend_edges(pdf: pikepdf.Pdf, page: pikepdf.Page, face: Drawn, size: Size, bleed: float) -> None:
    """Fill the bleed round a face of this size, which is in the middle of the page. A white edge needs nothing."""
    scale = min(PIXELS_PER_MM, LONGEST_SIDE / max(size.width, size.height))
    across, down = (max(4, round(side * scale)) for side in (size.width, size.height))
    [image] = exact_images([face], (across, down), None)
    margin = bleed * POINTS_PER_MM
    # The outermost pixels may be only partly covered, so those next to them are taken.
    columns = _spans(across, size.width * POINTS_PER_MM, margin)
    rows = _spans(down, size.height * POINTS_PER_MM, margin)
    page_height, steps = size.grown(bleed).height * POINTS_PER_MM, []
    for column, (left, right, x, width) in enumerate(columns):
        for row, (top, bottom, y, height) in enumerate(rows):
            strip = image.crop((left, top, right, bottom)).convert("RGB")
            if (column, row) != (1, 1) and min(strip.tobytes()) < 255:
                name = page.add_resource(_bitmap(pdf, strip), Name.XObject, Name(f"/Bleed{column}{row}"))
                steps.append(f"q {width:.3f} 0 0 {height:.3f} {x:.3f} {page_height - y - height:.3f} cm {name} Do Q\n")
    if steps:
        page.contents_add(pdf.make_stream("".join(steps).encode()), prepend=True)


def _spans(pixels: int, length: float, margin: float) -> list[tuple[int, int, float, float]]:
    """For the bleed before a side, the side, and the bleed after it: the pixels to take, and their start and length."""
    return [
        (1, 2, 0, margin + OVERLAP),
        (1, pixels - 1, margin, length),
        (pixels - 2, pixels - 1, margin + length - OVERLAP, margin + OVERLAP),
    ]


def _bitmap(pdf: pikepdf.Pdf, image: Image.Image) -> pikepdf.Object:
    return pdf.make_stream(
        image.tobytes(),
        Type=Name.XObject,
        Subtype=Name.Image,
        Width=image.width,
        Height=image.height,
        ColorSpace=Name.DeviceRGB,
        BitsPerComponent=8,
    )
