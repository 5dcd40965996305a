"""The emblem of a deck's backs, and that of each type of card."""

from kitgen.base.problems import refusal
from kitgen.base.reading.values import Record, Text, Value
from kitgen.kit.designs.palette import ORNAMENTS, SUITS, Colours, kind_of
from kitgen.kit.model.kits import Kit
from kitgen.render.art.subjects import motif_for
from kitgen.render.templating.vocabulary import Vocabulary


class Emblems:
    """Chooses emblems from the `emblem` key, which is one for the backs, or one for each type and for `back`."""

    def __init__(self, kit: Kit, own: Value | None) -> None:
        self._kit, self._chosen = kit, dict[str, str]()
        self._given = _by_kind(kit.emblem) | _by_kind(own)

    def check(self, vocabulary: Vocabulary) -> None:
        """Refuse an emblem that is neither an icon nor a picture in the kit."""
        for name in self._given.values():
            vocabulary.icon(name)

    def of_backs(self) -> str:
        """An icon's name or a picture's. Without the key it is an ornament, since a title seldom means what it says."""
        return self._given.get("back") or ORNAMENTS[0]

    def of_type(self, typed: str, colours: Colours) -> str:
        """Without the key, it pictures the type's name if it can, and is otherwise an ornament."""
        kind = kind_of(typed)
        if given := self._given.get(kind) or (not kind and self._given.get("back")):
            return given
        return kind if kind in SUITS else self._pictured(kind) or colours.ornament(typed)

    def _pictured(self, words: str) -> str:
        if words not in self._chosen:
            self._chosen[words] = motif_for(words, lang=self._kit.own_lang) or ""
        return self._chosen[words]


def _by_kind(given: Value | None) -> dict[str, Text]:
    emblems = {}
    for kind, name in given.items() if isinstance(given, Record) else [("back", given)] if given else []:
        if not isinstance(name, Text):
            raise refusal(name.place, "wrong-structure", 'expected an icon or a picture, or "type: icon" for each type')
        emblems[kind_of(kind)] = name
    return emblems
