"""PDF pages as pictures."""

import io

import pypdfium2
from PIL import Image


def page_image(pdf: bytes, page: int, longest_side: int) -> Image.Image:
    with pypdfium2.PdfDocument(pdf) as document:
        chosen = document[page]
        image: Image.Image = chosen.render(scale=longest_side / max(chosen.get_size())).to_pil().convert("RGB")
    return image


def encoded(image: Image.Image, kind: str, **options: object) -> bytes:
    file = io.BytesIO()
    image.save(file, kind, **options)
    return file.getvalue()
