"""Which encoding a file is in."""

import codecs
import re
from dataclasses import dataclass

from kitgen.base.problems import quoted

USUAL = "windows-1252"
# What spreadsheets and editors save in.
CANDIDATES = (
    *("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp874", "cp932", "cp949", "gb18030"),
    *("big5hkscs", *(f"windows-{page}" for page in range(1250, 1258))),
)
# Most files are in the usual encoding, so another is taken only if chardet rates it this many times as likely.
CLEAR_LEAD = 2


@dataclass(frozen=True)
class Guess:
    """An encoding, and any `rival` that chardet rates higher, but not by enough to be taken."""

    encoding: str
    rival: str = ""

    @property
    def is_unicode(self) -> bool:
        return self.encoding.startswith("utf")


def guess_for(data: bytes) -> Guess:
    """The likeliest encoding of some bytes that are not plain UTF-8."""
    # Imported here, since most files never need it.
    import chardet

    # Many lines of plain ASCII would drown the others. In UTF-16 none can be left out.
    first, *rest = data.splitlines(keepends=True)
    sample = data if b"\0" in data[:400] else first + b"".join(line for line in rest if not line.isascii())
    ranked = chardet.detect_all(sample, ignore_threshold=True, include_encodings=CANDIDATES)
    ratings = {(found["encoding"] or USUAL).lower(): found["confidence"] for found in ranked}
    best = next(iter(ratings))
    if data.decode(best, "replace") == data.decode(USUAL, "replace"):
        return Guess(USUAL)
    return Guess(best) if ratings[best] > CLEAR_LEAD * ratings.get(USUAL, 0) else Guess(USUAL, rival=best)


def sample_of(text: str) -> str:
    """A few of the words that depend on the encoding, in quotes."""
    words = (word for word in re.split(r'[\s,;|"]', text) if not word.isascii() and word.isprintable())
    return quoted(" ".join(list(dict.fromkeys(words))[:3]), 30)


def known_encoding(name: str) -> str:
    """Python's name for an encoding of text. Raises ValueError if there is none."""
    try:
        b"a".decode(name, "replace")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise ValueError(f'unknown encoding "{name}"; use one such as windows-1250, shift_jis or mac-roman') from None
