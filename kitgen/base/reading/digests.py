"""Tell whether the content of a file has changed."""

import hashlib
from pathlib import Path

LARGE_FILE = 500_000


def digest_of(path: Path) -> str:
    """A digest of a file's content. Empty if there is no such file."""
    try:
        if not path.is_file():
            return ""
        with path.open("rb") as file:
            return hashlib.file_digest(file, "sha256").hexdigest()
    except OSError:
        return ""


def fingerprint(path: Path) -> str:
    """What changes whenever the file does: its digest, or the size and dates of a large one."""
    try:
        status = path.stat()
    except OSError:
        return ""
    if status.st_size < LARGE_FILE:
        return digest_of(path)
    return f"{status.st_size} {status.st_ino} {status.st_mtime_ns} {status.st_ctime_ns}"
