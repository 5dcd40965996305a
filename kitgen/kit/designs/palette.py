"""A card's colours, which follow its type."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache

from kitgen.base.problems import did_you_mean, refusal
from kitgen.base.reading.values import Record, Text, Value
from kitgen.base.word_tables import word_table
from kitgen.render.art import inks

SERIES = ("#1f6f85", "#b5432e", "#3d7a45", "#62479a", "#a06c12", "#a83263", "#34508f", "#5c5650", "#17796a", "#7a4526")
INK, PAPER, ACCENT = "#1c1a22", "#fdf8ec", "#f2b134"
SUITS: dict[str, str] = word_table("card-lists.yaml")["suits"]
TYPE_COLOURS: dict[str, str] = word_table("card-lists.yaml")["type_colours"]
ORNAMENTS: list[str] = word_table("card-lists.yaml")["ornaments"]
NAMES = ("main", "deep", "dark", "pale", "paper", "ink", "accent", "on-main")
LIGHT = 0.62


@lru_cache(maxsize=1000)
def kind_of(typed: str) -> str:
    """Reduce a card's type to small letters, without its subtypes: `Equipment - Weapon` is `equipment`."""
    kind = re.split(r"\s+[-–—/|]+\s+|[,:(]", typed.casefold())[0].strip()
    return next((name for name, sign in SUITS.items() if kind.rstrip("\ufe0f") in (sign, f"{name}s")), kind)


def checked_colour(colour: Value) -> str:
    """Return a colour's hex code, or refuse a value that is not a colour."""
    try:
        return inks.hex_code(inks.rgb(colour if isinstance(colour, Text) else "a list"))
    except ValueError as error:
        raise refusal(colour.place, "bad-value", f"{error}{did_you_mean(str(colour), NAMES)}") from None


@dataclass(frozen=True)
class Palette:
    """The named colours of one card. In `low_ink`, backgrounds are white and light marks are made dark."""

    main: str
    paper: str
    accent: str
    low_ink: bool
    # The user's own choice for any of the other `NAMES`.
    chosen: Mapping[str, str] = field(default_factory=dict)

    @cached_property
    def _named(self) -> dict[str, str]:
        lightness = inks.lightness(self.main)
        return {
            "main": self.main,
            "deep": inks.mix(self.main, "#14121c", max(0.25, 1 - 0.24 / max(lightness, 0.01))),
            "dark": inks.mix(self.main, "#14121c", 0.8),
            "pale": inks.mix(self.paper, self.main, 0.14),
            "paper": self.paper,
            "ink": INK,
            "accent": self.accent,
            "on-main": INK if lightness > 0.56 else "#ffffff",
            **self.chosen,
        }

    def code(self, colour: Text) -> str:
        """A colour of the palette or any other, perhaps with a strength, as in `dark 80%`."""
        found = re.fullmatch(r"(.*?)\s+(\d{1,2})%", colour)
        name = found[1] if found else str(colour)
        code = self._named.get(name.lower()) or checked_colour(Text(name, colour.place))
        return f"{code}{round(2.55 * int(found[2])):02x}" if found else code

    def for_ground(self, colour: Text) -> str:
        code = self.code(colour)
        return f"#ffffff{code[7:]}" if self.low_ink else code

    def for_marks(self, colour: Text) -> str:
        """For text, icons and lines."""
        code = self.code(colour)
        return self._named["deep"] if self.low_ink and inks.lightness(code[:7]) > LIGHT else code


class Colours:
    """Chooses a deck's palettes from its `colours` key, which is one colour, or one for each type or role.

    Other types take the usual colours in their `order`, which starts from the one that they were `printed` in.
    """

    def __init__(
        self, given: Value | None, types: Sequence[str], *, low_ink: bool, printed: Sequence[str] = ()
    ) -> None:
        for_all: dict[str, Value] = {"main": given} if given else {}
        named = given if isinstance(given, Record) else for_all
        self.backs_follow_types = any(kind_of(key) == "back" and str(named[key]).lower() == "type" for key in named)
        colours = {key: named[key] for key in named if not (self.backs_follow_types and kind_of(key) == "back")}
        self._given = {kind_of(key): checked_colour(colour) for key, colour in colours.items()}
        # Sorted, so that reordering the rows changes no card's colour.
        self._kinds, self._low_ink = sorted(set(map(kind_of, types))), low_ink
        self.order = _in_order(self._kinds, printed)

    def palette(self, typed: str, own: Value | None = None) -> Palette:
        """For a card of this type, which may have a colour of its own."""
        kind = kind_of(typed)
        usual = TYPE_COLOURS.get(kind) or SERIES[self._index(kind) % len(SERIES)]
        own_code = (TYPE_COLOURS.get(str(own).lower()) or checked_colour(own)) if own else ""
        for_others = self._given.get("main") or self._given.get("default")
        return self._built_on(own_code or self._given.get(kind) or for_others or usual)

    def for_backs(self, typed: str) -> Palette:
        """Backs are alike, unless the `back` slot tells them apart."""
        if kind_of(typed) in self._kinds and typed and "back" not in self._given:
            return self.palette(typed)
        return self._built_on(self._given.get("back") or self._given.get("main") or SERIES[0])

    def of_a_link(self, typed: str, index: int) -> str | None:
        """For one of a board's types of link. The first has no colour of its own, unless it is given one."""
        return self._given.get(kind_of(typed)) or (SERIES[index % len(SERIES)] if index else None)

    def ornament(self, typed: str) -> str:
        """A sign that tells a type of card from the others, and means nothing."""
        return ORNAMENTS[self._index(kind_of(typed)) % len(ORNAMENTS)]

    def _index(self, kind: str) -> int:
        return self.order.index(kind) if kind in self._kinds else 0

    def _built_on(self, main: str) -> Palette:
        # If a type of card is called "dark", say, then that key is the type's colour and not the role's.
        chosen = {key: code for key, code in self._given.items() if key in NAMES[1:] and key not in self._kinds}
        return Palette(main, self._given.get("paper", PAPER), self._given.get("accent", ACCENT), self._low_ink, chosen)


def _in_order(kinds: Sequence[str], printed: Sequence[str]) -> list[str]:
    """A new type takes the place of one that is gone, as when it has been renamed, or else comes last."""
    new = (kind for kind in kinds if kind not in printed)
    return [*(kind if kind in kinds else next(new, kind) for kind in printed), *new]
