"""A PDF or a recording, as the site has it. A PDF is drawn again, so that it holds only what its pages show."""

import io
from pathlib import Path

from kitgen.base.reading.text import read_bytes

FOLDER = "files"
RECORDINGS = (".mp3", ".wav", ".ogg", ".m4a", ".flac")
_ABOUT_THE_SOUND = frozenset(
    ("filename", "filesize", "mime_type", "duration", "channels", "bitrate", "bitdepth", "samplerate", "is_lossless")
) | {"encoder_settings", "encoded_by"}
MOST_PAGES, MOST_BYTES = 20, 100_000_000
DPI, MOST_PIXELS = 150, 3000


def why_it_cannot_be_shown(path: Path, page: int | None) -> str:
    """The end of a sentence about the file. Empty if it can be shown."""
    if path.stat().st_size > MOST_BYTES:
        return f"is larger than the limit of {MOST_BYTES // 1_000_000} MB"
    if path.suffix.lower() != ".pdf":
        return "" if path.suffix.lower() in RECORDINGS else "is not a picture, a PDF or a recording of sound"
    # Imported here, so that a log with no PDF does not wait for it.
    import pypdfium2

    try:
        with pypdfium2.PdfDocument(read_bytes(path, MOST_BYTES)) as document:
            count = len(document)
    except pypdfium2.PdfiumError:
        return "is damaged or locked"
    if page is None and count > MOST_PAGES:
        return f"has more than {MOST_PAGES} pages (to show one, add #page=3 to its name)"
    return "" if page is None or 1 <= page <= count else f"has no page {page}"


def has_tags(path: Path) -> bool:
    """Whether a recording carries words or a picture that listeners can find, such as a title or a comment."""
    if path.suffix.lower() not in RECORDINGS:
        return False
    # Imported here, so that a log with no recording does not wait for it.
    from tinytag import TinyTag, TinyTagException

    try:
        tags = TinyTag.get(path, duration=False, image=True)
    except TinyTagException:
        return True
    return bool(tags.as_dict().keys() - _ABOUT_THE_SOUND or tags.images.any)


def prepared(path: Path, page: int | None) -> tuple[bytes, str]:
    """The file to publish, and any words that it has. With a `page`, a PDF has only that one."""
    data = read_bytes(path, MOST_BYTES)
    if path.suffix.lower() != ".pdf":
        return data, ""
    import pypdfium2

    with pypdfium2.PdfDocument(data) as document:
        document.init_forms()
        pages = [document[index] for index in (range(len(document)) if page is None else [page - 1])]
        words = " ".join(shown.get_textpage().get_text_range() for shown in pages)
        scale = min(DPI / 72, MOST_PIXELS / max(side for shown in pages for side in shown.get_size()))
        first, *rest = (shown.render(scale).to_pil().convert("RGB") for shown in pages)
    redrawn = io.BytesIO()
    first.save(
        redrawn,
        "PDF",
        save_all=True,
        append_images=rest,
        resolution=72 * scale,
        quality=90,
        creationDate=None,
        modDate=None,
    )
    return redrawn.getvalue(), words
