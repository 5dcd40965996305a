"""The blank cards that a list asks for."""

from collections.abc import Sequence

from kitgen.base.reading.values import Record
from kitgen.kit.model.lists.rows import copies_in


def blank_cards(entries: Sequence[Record], name: str, copies: str) -> int:
    """How many copies the rows with no name ask for. A lone 1 is a row made ready, and a sum is a row of totals."""
    blanks = section = whole = 0
    for entry in entries:
        count = (copies_in(entry[copies]) if copies in entry else 0) or 0
        if entry.get(name, "") != "":
            section, whole = section + count, whole + count
        elif count > 1 and count in (section, whole):
            return 0
        else:
            blanks, section = blanks + (count if count > 1 else 0), 0
    return blanks
