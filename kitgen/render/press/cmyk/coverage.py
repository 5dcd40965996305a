"""How much ink a PDF lays on one spot, once it is in CMYK.

PDFium draws only in RGB. So the pages are drawn twice, with the plates standing in for its channels: first cyan,
magenta and yellow, then black. Transparency and overlaps then add up as they do on the press.
"""

import io
from collections.abc import Iterable

import pikepdf
import pypdfium2
from PIL import Image, ImageChops, ImageMath

from kitgen.render.press.cmyk.converting import recolour_pages
from kitgen.render.press.cmyk.profiles import Profile, Recolouring

DPI, LONGEST_SIDE = 100, 2400


def ink_by_page(pdf: bytes, pages: Iterable[int], profile: Profile) -> dict[int, int]:
    """For these pages of an RGB PDF, the most ink on any spot: the sum of the four inks, from 0 to 400 per cent."""

    def coloured_plates(image: Image.Image) -> Image.Image:
        return ImageChops.invert(Image.merge("RGB", profile.separated(image).split()[:3]))

    def black_plate(image: Image.Image) -> Image.Image:
        return ImageChops.invert(profile.separated(image).getchannel("K")).convert("RGB")

    with _recoloured(pdf, coloured_plates) as coloured, _recoloured(pdf, black_plate) as black:
        return {page: _most_ink([*_drawn(coloured[page]).split(), _drawn(black[page]).split()[0]]) for page in pages}


def _recoloured(pdf: bytes, recolour: Recolouring) -> pypdfium2.PdfDocument:
    file = io.BytesIO()
    with pikepdf.open(io.BytesIO(pdf)) as opened:
        recolour_pages(opened, recolour)
        opened.save(file, compress_streams=False, stream_decode_level=pikepdf.StreamDecodeLevel.none)
    return pypdfium2.PdfDocument(file.getvalue())


def _drawn(page: pypdfium2.PdfPage) -> Image.Image:
    image: Image.Image = page.render(scale=min(DPI / 72, LONGEST_SIDE / max(page.get_size()))).to_pil().convert("RGB")
    page.close()
    return image


def _most_ink(plates: list[Image.Image]) -> int:
    """The highest sum of the four inks on any spot, in per cent. On each plate, white is bare paper."""
    named = dict(zip("cmyk", plates, strict=True))
    paper = ImageMath.lambda_eval(lambda plate: plate["c"] + plate["m"] + plate["y"] + plate["k"], **named)
    least, _ = paper.getextrema()
    return round(400 - float(least) / 2.55)
