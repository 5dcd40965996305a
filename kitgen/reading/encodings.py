"""Which encoding a file is in. chardet ranks the readings, and one is taken only if it is beyond fair doubt."""

import codecs
import re
from dataclasses import dataclass

from kitgen.reading.alphabets import ALPHABETS, has_familiar_accents, is_spelt_in
from kitgen.reading.problems import quoted

USUAL, NEXT_MOST_USUAL = "windows-1252", "windows-1250"
UNICODE = ("utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "utf-32-le", "utf-32-be")
SAMPLE_BYTES = 100_000
# These are taken only on the evidence of many letters.
SELDOM = ("mac-roman", "cp850", "cp874")
# How far a reading must lead the next in chardet's rating: in a file with few letters beyond ASCII, and with many.
WIDE_LEAD, NARROW_LEAD, MANY_BYTES = 1.5, 1.05, 20
# Most files are in the usual encoding, so it may trail a little, and far if its accents stand where they often do.
USUAL_ALLOWANCE, FAMILIAR_ALLOWANCE = 1.1, 2.5
# Turkish and Lithuanian, misread as the usual encoding, look like Icelandic.
ICELANDIC = re.compile("[ðþý]", re.IGNORECASE)


@dataclass(frozen=True)
class Reading:
    """What a sample of a file says in one encoding, and how likely chardet finds that."""

    encoding: str
    text: str
    rating: float


def sample_of(text: str) -> str:
    """A few of the words that depend on the encoding, in quotes."""
    words = (word for word in re.split(r'[\s,;|"]', text) if not word.isascii() and word.isprintable())
    return quoted(" ".join(list(dict.fromkeys(words))[:3]), 30)


def _telling_lines(data: bytes) -> bytes:
    """Lines of plain ASCII are the same in every code page, and would only blur the ratings. UTF-16 has none."""
    if b"\0" not in data:
        data = b"".join(line for line in data.splitlines(keepends=True) if not line.isascii())
    return data[: data.find(b"\n", SAMPLE_BYTES) + 1 or None]


def readings_of(data: bytes) -> list[Reading]:
    """The different texts that the bytes could be, the likeliest first."""
    import chardet

    sample = _telling_lines(data)
    names = {codecs.lookup(name).name: name for name in (*UNICODE, *ALPHABETS)}
    ranked = chardet.detect_all(sample, ignore_threshold=True, include_encodings=names.values(), compat_names=False)
    readings: dict[str, Reading] = {}
    for result in ranked:
        name = names[codecs.lookup(result["encoding"] or USUAL).name]
        try:
            text = (data if name in UNICODE else sample).decode(name)
        except UnicodeError:
            continue
        # Code pages share many letters. Of those that give one text, the commonest is named.
        rating = readings[text].rating if text in readings else result["confidence"]
        if text not in readings or name == USUAL:
            readings[text] = Reading(name, text, rating)
    return list(readings.values())


def sure_reading(data: bytes, readings: list[Reading]) -> Reading | None:
    """The reading that can be printed without asking, if any. A rating alone is often wrong on a short list."""
    spelt = [reading for reading in readings if is_spelt_in(reading.text, reading.encoding)]
    if not spelt:
        return None
    best, *others = spelt
    usual = next((reading for reading in spelt if reading.encoding == USUAL), None)
    has_many = len(data) - len(data.decode("ascii", "ignore")) >= MANY_BYTES
    if usual:
        allowance = FAMILIAR_ALLOWANCE if has_familiar_accents(usual.text) else USUAL_ALLOWANCE
        if usual.rating * allowance >= best.rating:
            return usual if has_many or not (others and ICELANDIC.search(usual.text)) else None
    if (not has_many and (usual or best.encoding in SELDOM)) or best.rating * WIDE_LEAD < readings[0].rating:
        return None
    lead = NARROW_LEAD if has_many or best.encoding == NEXT_MOST_USUAL else WIDE_LEAD
    rivals = [other for other in others if has_many or other.encoding not in SELDOM]
    return best if all(best.rating >= lead * rival.rating for rival in rivals) else None


def likeliest(readings: list[Reading]) -> list[Reading]:
    """A few readings to choose among, with those that are well spelt first."""
    return sorted(readings, key=lambda reading: not is_spelt_in(reading.text, reading.encoding))[:3]


def known_encoding(name: str) -> str:
    """Python's name for an encoding of text. Raises ValueError if there is none."""
    try:
        b"a".decode(name, "replace")
        return codecs.lookup(name).name
    except (LookupError, ValueError):
        raise ValueError(f'unknown encoding "{name}"; use one such as windows-1250, shift_jis or mac-roman') from None
