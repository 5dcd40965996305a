"""Reading a real PDF back, in millimetres from the top left of a page."""

import io
import math
from dataclasses import dataclass

import pikepdf
import pypdfium2 as pdfium
import pypdfium2.raw as raw
from PIL import ImageChops

MM = 72 / 25.4


@dataclass
class Found:
    """Some words on a page: their box, their size in points, and their angle in degrees."""

    x: float
    y: float
    right: float
    bottom: float
    size: float
    angle: int

    @property
    def centre(self):
        return (self.x + self.right) / 2, (self.y + self.bottom) / 2


class Pdf:
    """A PDF to inspect, from its path or its bytes."""

    def __init__(self, source):
        self.data = source if isinstance(source, bytes) else source.read_bytes()
        self.document = pdfium.PdfDocument(self.data)
        self.document.init_forms()

    def __len__(self):
        return len(self.document)

    def size(self, page=0):
        return tuple(side / MM for side in self.document[page].get_size())

    def text(self, page=None):
        pages = range(len(self)) if page is None else [page]
        return " ".join(word for page in pages for word in self.document[page].get_textpage().get_text_range().split())

    def find(self, words, page=0):
        """Each place on a page where these words are printed."""
        text, height = self.document[page].get_textpage(), self.document[page].get_height()
        search, found = text.search(words, match_case=True), []
        while hit := search.get_next():
            boxes = [text.get_charbox(index) for index in range(hit[0], sum(hit))]
            left, low, right, high = zip(*(box for box in boxes if box[2] > box[0]), strict=True)
            matrix = raw.FS_MATRIX()
            raw.FPDFText_GetMatrix(text, hit[0], matrix)
            size = raw.FPDFText_GetFontSize(text, hit[0]) * math.hypot(matrix.a, matrix.b)
            angle = round(math.degrees(math.atan2(-matrix.b, matrix.a))) % 360
            edges = min(left), height - max(high), max(right), height - min(low)
            found.append(Found(*(edge / MM for edge in edges), size, angle))
        return found

    def smallest_type(self):
        """The size in points of the smallest letter or digit."""
        sizes = []
        for page in self.document:
            text, matrix = page.get_textpage(), raw.FS_MATRIX()
            for index in range(text.count_chars()):
                if chr(raw.FPDFText_GetUnicode(text, index)).isalnum():
                    raw.FPDFText_GetMatrix(text, index, matrix)
                    sizes.append(raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b))
        return min(sizes)

    def image(self, page=0, per_mm=4):
        return self.document[page].render(scale=per_mm / MM).to_pil().convert("RGB")

    def patch(self, colour, page=0, per_mm=4):
        """The bounds of everything in one pure colour."""
        image = self.image(page, per_mm)
        bands = [_mask_near(level, band) for band, level in zip(image.split(), colour, strict=True)]
        box = ImageChops.darker(ImageChops.darker(bands[0], bands[1]), bands[2]).getbbox()
        return box and tuple(edge / per_mm for edge in box)

    def objects(self):
        """The same PDF in pikepdf, for its structure."""
        return pikepdf.open(io.BytesIO(self.data))


def _mask_near(level, band):
    """White wherever one band of a picture is near this level."""
    return band.point(lambda value: 255 * (abs(value - level) < 100))


def same_pixels(first, second):
    return ImageChops.difference(first, second).getbbox() is None
