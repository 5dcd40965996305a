"""Recognising kitgen's files where there is no record of them: earlier releases kept none for kits or single PDFs."""

import json
from collections.abc import Iterable
from pathlib import Path

from kitgen.base.output.records import UNKNOWN
from kitgen.base.reading.digests import digest_of

PRINT_PLAN, MANIFEST = "index.html", "manifest.json"
MANIFEST_KEYS = {"version", "kit", "title", "about", "bring", "sheets", "files"}
CUT_FILE_START = b"<!-- Cut lines by kitgen -->"
# A build wrote its manifest last. Some drives keep dates only to this many seconds.
DATE_PRECISION = 2


def recognised_in_kit_folder(folder: Path) -> dict[str, str]:
    """The record's entries for what a build left in this folder."""
    found = recognised_pdfs(folder.glob("*.pdf"))
    if _is_manifest(folder / MANIFEST):
        built = (folder / MANIFEST).stat().st_mtime
        cut_files = [path for path in folder.glob("*-cut*.svg") if _content(path).startswith(CUT_FILE_START)]
        plans = [folder / PRINT_PLAN] if (folder / PRINT_PLAN).is_file() else []
        for path in (folder / MANIFEST, *plans, *cut_files):
            is_untouched = path.stat().st_mtime <= built + DATE_PRECISION
            found[path.name] = digest_of(path) if is_untouched else UNKNOWN
    return found


def recognised_pdfs(paths: Iterable[Path]) -> dict[str, str]:
    """The record's entries for those of these PDFs that name kitgen as their creator."""
    return {path.name: digest for path in paths if path.is_file() and (digest := _digest_of_own_pdf(path))}


def _digest_of_own_pdf(path: Path) -> str:
    """The digest of a PDF that kitgen made, `UNKNOWN` if it was edited, or empty if it is not kitgen's.

    A program that saves a PDF again adds to its end, or to its properties.
    """
    # Imported here, so that a build from the cache does not wait for it.
    import pikepdf

    try:
        with pikepdf.open(path) as pdf:
            if pdf.docinfo.get("/Creator") != "kitgen":
                return ""
            is_untouched = set(pdf.docinfo.keys()) == {"/Creator", "/Title"} and _content(path).count(b"%%EOF") == 1
    except (OSError, pikepdf.PdfError, pikepdf.PasswordError):
        return ""
    return digest_of(path) if is_untouched else UNKNOWN


def _is_manifest(path: Path) -> bool:
    try:
        content = json.loads(_content(path))
    except (ValueError, RecursionError):
        return False
    return isinstance(content, dict) and content.keys() >= MANIFEST_KEYS


def _content(path: Path) -> bytes:
    try:
        return path.read_bytes()
    except OSError:
        return b""
