"""Tell what a header, or a sheet's name, usually means, by the patterns in `content/headers.yaml`."""

import re
from functools import cache

from kitgen.base.bundled import CONTENT
from kitgen.base.problems import Problems
from kitgen.base.reading.files import read_data
from kitgen.base.reading.values import Record, field_name

_NOT_OF_HEADERS = ("progress_value", "cards_sheet", "scratch_sheet")


@cache
def _patterns() -> dict[str, re.Pattern[str]]:
    written = read_data(CONTENT / "headers.yaml", Problems())
    assert isinstance(written, Record)
    return {meaning: re.compile(str(pattern).replace(" ", "")) for meaning, pattern in written.items()}


def means(header: str, meaning: str) -> bool:
    """Whether a header matches the pattern that `content/headers.yaml` has under the key `meaning`."""
    spellings = field_name(header), field_name(re.sub(r"(?<=[a-z])(?=[A-Z])", " ", header))
    return any(_patterns()[meaning].fullmatch(spelling) for spelling in spellings)


def is_a_known_header(text: str) -> bool:
    """Whether it is one of the words that people head their columns with."""
    columns = (meaning for meaning in _patterns() if not meaning.startswith("in_") and meaning not in _NOT_OF_HEADERS)
    return any(means(text, meaning) for meaning in columns)
