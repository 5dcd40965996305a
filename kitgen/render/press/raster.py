"""PDF pages as pictures."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from pathlib import Path

import pypdfium2
from PIL import Image

from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.render.layout.faces import Drawn
from kitgen.render.pictures.encoding import encoded


def page_image(pdf: bytes | Path, page: int, longest_side: int) -> Image.Image:
    """One page as a picture whose longest side has that many pixels."""
    with pypdfium2.PdfDocument(pdf) as document:
        chosen = document[page]
        image: Image.Image = chosen.render(scale=longest_side / max(chosen.get_size())).to_pil().convert("RGB")
    return image


def png_pages(faces: Sequence[Drawn], pixels_per_mm: float) -> Iterator[bytes]:
    """The first page of each face, as a PNG file."""
    for pdf, alike in groupby(faces, lambda face: face.pdf):
        with pypdfium2.PdfDocument(pdf) as document:
            for face in alike:
                image = document[face.pages[0]].render(scale=pixels_per_mm / POINTS_PER_MM).to_pil()
                yield encoded(image.convert("RGB"), "PNG", compress_level=3)


def exact_images(faces: Sequence[Drawn], pixels: tuple[int, int], dpi: float | None) -> Iterator[Image.Image]:
    """The first page of each face, centred and cut to size at that resolution; with none, stretched to size."""
    for pdf, alike in groupby(faces, lambda face: face.pdf):
        with pypdfium2.PdfDocument(pdf) as document:
            for face in alike:
                yield _exact_image(document[face.pages[0]], pixels, dpi)


def _exact_image(page: pypdfium2.PdfPage, pixels: tuple[int, int], dpi: float | None) -> Image.Image:
    whole = [round(side * dpi / 72) for side in page.get_size()] if dpi else pixels
    # An odd pixel over would put the face half a pixel off centre.
    whole = [side + (side - wanted) % 2 for side, wanted in zip(whole, pixels, strict=True)]
    corner = [(wanted - side) // 2 for side, wanted in zip(whole, pixels, strict=True)]
    bitmap = pypdfium2.PdfBitmap.new_native(*pixels, pypdfium2.raw.FPDFBitmap_BGR)
    bitmap.fill_rect((255, 255, 255, 255), 0, 0, *pixels)
    pypdfium2.raw.FPDF_RenderPageBitmap(bitmap, page, *corner, *whole, 0, 0)
    image: Image.Image = bitmap.to_pil()
    return image
