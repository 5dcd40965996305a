"""Give everyone without a portrait a device of their own."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import count

from kitgen.campaign.any_game.digest.vocabulary import WORD
from kitgen.campaign.any_game.view import Subject
from kitgen.campaign.marks.hidden_names import JOINING, TITLES


@dataclass(frozen=True)
class Device:
    """A monogram that nobody else has. A theme chooses its colours and its pattern by the `number`."""

    monogram: str
    number: int


def devices_for(entries: Iterable[Subject]) -> dict[str, Device]:
    """By key. Earlier entries choose first, so a newcomer changes nobody's, and hidden ones go last."""
    devices: dict[str, Device] = {}
    taken: set[str] = set()
    for entry in sorted(entries, key=lambda entry: entry.hidden):
        if entry.key not in devices:
            monogram = next(letters for letters in _monograms(entry.name) if letters.casefold() not in taken)
            taken.add(monogram.casefold())
            devices[entry.key] = Device(monogram, len(devices))
    return devices


def _monograms(name: str) -> Iterator[str]:
    words = WORD.findall(name) or [name[:1] or "?"]
    first, *others = [word for word in words if word.casefold() not in TITLES | JOINING] or words
    initial = first[0].upper()
    yield from (initial + other[0].upper() for other in others)
    yield from (initial + letter.lower() for letter in "".join((first[1:], *others)))
    yield initial
    yield from (f"{initial}{number}" for number in count(2))
