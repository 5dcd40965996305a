"""Which column of a card list goes in which slot, and which design suits it."""

import re
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, field

from kitgen.base.reading.values import Record, Text, label_of
from kitgen.kit.designs.slots import SLOTS, label_for
from kitgen.kit.model.lists.columns import numbers_the_rows, unheaded
from kitgen.kit.model.lists.copies import column_of_copies, copies_in_another_language, possible_copies
from kitgen.kit.model.lists.rows import COUNT_FIELDS
from kitgen.kit.model.lists.workbook_formatting import is_hidden
from kitgen.kit.model.translating import language_in, twin_of
from kitgen.kit.new.guessing.blank_cards import blank_cards
from kitgen.kit.new.guessing.columns import Column, columns_of, name_column
from kitgen.kit.new.guessing.unprinted import is_a_colour_code, is_colours, why_unprinted
from kitgen.render.art.deck_words import Described
from kitgen.render.art.subjects import MOST_VOTERS, Chooser
from kitgen.render.fonts.emoji import emoji_address
from kitgen.render.pictures.finding import is_picture

# In letters: the most in a corner and among the stats; and the text that needs a design for reference.
CORNER, STAT, WORDY = 6, 10, 420
CORNERS = ("top_left", "top_right", "bottom_left", "bottom_right")


@dataclass
class Guess:
    """What a deck's keys should say. `ignored` has the reason for each header, and `unnamed` counts rows left out.

    `blanks` counts the cards with no name that are kept. `perhaps_copies` is the header that is to be asked about.
    """

    columns: dict[str, str] = field(default_factory=dict)
    slots: dict[str, list[str]] = field(default_factory=lambda: {slot: [] for slot in SLOTS})
    ignored: dict[str, str] = field(default_factory=dict)
    empty: list[str] = field(default_factory=list)
    translations: list[str] = field(default_factory=list)
    languages: list[str] = field(default_factory=list)
    design: str = "classic"
    back: str = ""
    unnamed: int = 0
    blanks: int = 0
    perhaps_copies: str = ""


class _Guesser:
    """Takes the columns one kind at a time, the surest first. `calculated` are the keys of those made by formulas."""

    def __init__(self, entries: Sequence[Record], calculated: Collection[str]) -> None:
        self.guess, self._entries, self._calculated = Guess(), entries, calculated
        self._left = columns_of(entries)
        self._all = list(self._left)

    def _take(self, test: Callable[[Column], object], most: int | None = None) -> list[Column]:
        taken = [column for column in self._left if test(column)][:most]
        self._left = [column for column in self._left if column not in taken]
        return taken

    def _put(self, slot: str, test: Callable[[Column], object], most: int | None = None) -> None:
        self.guess.slots[slot] += [column.header for column in self._take(test, most)]

    def _ignore(self, why: str, test: Callable[[Column], object]) -> None:
        self.guess.ignored |= {column.header: why for column in self._take(test)}

    def take_identity(self, aside: Collection[str]) -> None:
        self._ignore("in a table of its own", lambda column: column.key in aside and column.values)
        keys = [column.key for column in self._all]
        translations = self._take(lambda column: twin_of(column.key, keys) and not _numbers_the_cards(column))
        self.guess.translations = [column.header for column in translations]
        languages = dict.fromkeys(language_in(column.key) for column in translations)
        self.guess.languages = [column for column in languages if column != "en"]
        self.guess.empty = [column.header for column in self._take(lambda column: not column.values)]
        without_headers = unheaded(keys)
        self._ignore(
            "it numbers the rows",
            lambda column: column.key in without_headers and numbers_the_rows(column.key, self._entries),
        )
        self._ignore(
            "it has no header, and few values",
            lambda column: column.key in without_headers and 2 * len(column.values) < len(self._entries),
        )
        copies = self._take_copies()
        self._ignore("hidden in the workbook", lambda column: is_hidden(column.values) and not column.means("name"))
        name = name_column(self._left, len(self._entries))
        for candidate in self._take(lambda column: column is name):
            self.guess.columns["name"] = candidate.header
            self.guess.blanks = blank_cards(self._entries, candidate.key, copies.key) if copies else 0
            self.guess.unnamed = 0 if self.guess.blanks else self._count_unnamed(candidate)
        self._ignore("the same on every card", lambda column: not label_of(column.key) and set(column.values) == {"1"})

    def _take_copies(self) -> Column | None:
        """Find the column of copies. With no headers, it is the numbers at the start of each row."""
        by_key = {column.key: column for column in self._left}
        keys = possible_copies(self._entries) or copies_in_another_language(self._entries)
        possible = [by_key[key] for key in keys if key in by_key]
        headed = by_key.get(column_of_copies(self._entries) or "")
        sure = [column for column in self._left if column.key in COUNT_FIELDS]
        sure += [headed] if headed and (headed.means("copies") or headed.key == "amount") else []
        if self._all[0] in possible and not any(label_of(column.key) for column in self._all):
            sure.append(self._all[0])
        self._take(_among((sure or possible)[:1]))
        if sure:
            self.guess.columns["count"] = sure[0].header
        elif possible:
            self.guess.perhaps_copies = possible[0].header
        return next(iter(sure), None)

    def _count_unnamed(self, name: Column) -> int:
        """Rows with no name are left out, unless one of them has a text that would make it a card."""
        unnamed = [entry for entry in self._entries if entry.get(name.key, "") == ""]
        prose = [
            column.key
            for column in self._left
            if column.is_plain_text or (column.usual_length > 25 and not column.means("helper"))
        ]
        return 0 if any(column.get(key, "") != "" for column in unnamed for key in prose) else len(unnamed)

    def take_pictures(self) -> None:
        self._ignore(
            "a part of another layout",
            lambda column: (
                (column.means("helper") or column.means("layout"))
                and column.mostly(is_picture)
                and not column.means("art")
            ),
        )
        self._ignore(
            "web addresses, which kitgen does not fetch", lambda column: column.mostly(lambda text: "://" in text)
        )
        for column in self._take(lambda column: column.means("back") and column.mostly(is_picture), 1):
            self.guess.back = f"{{{column.header}}}"
        self._put("back", lambda column: column.means("back") and column.distinct <= 12, 1)
        self._put("art", lambda column: any(map(is_picture, column.values)) and not column.means("icon"), 1)
        self._put(
            "art", lambda column: (column.means("art") or column.means("icon")) and column.mostly(_is_a_pictures_name)
        )
        self._ignore("pictures", lambda column: column.mostly(is_picture))
        self._ignore("a note for the artist", lambda column: column.means("art") and column.is_words)

    def take_colours(self) -> None:
        has_a_ground = any(column.means("ground_colour") for column in self._left)
        for column in self._take(
            lambda column: column.means("colour") and all(map(is_a_colour_code, column.values)), 1
        ):
            self.guess.columns["colour"] = column.header
        self._ignore("colours", is_colours)
        # Beside a background's colour, a plain "color" is that of the text, as in CSS.
        self._ignore(
            "colours",
            lambda column: (
                has_a_ground
                and column.means("colour")
                and {"white", "black"} >= {text.lower() for text in column.values}
            ),
        )

    def take_playing_cards(self) -> None:
        suit = next((column for column in self._left if column.key in ("suit", "suite")), None)
        rank = next((column for column in self._left if column.means("rank") and column.longest <= 3), None)
        if suit and rank and not any(column.usual_length > 90 for column in self._left):
            self._put("type", lambda column: column is suit)
            self._put("top_left", lambda column: column is rank)
            self.guess.design = "playing-card"

    def take_helpers(self) -> None:
        if not any(column.means("type") for column in self._left):
            # Cards that had a template for each kind have no other column to tell the kinds apart.
            self._put(
                "type", lambda column: column.means("template") and column.distinct > 1 and _is_plain_words(column), 1
            )
        for column in self._left:
            if why := why_unprinted(column, is_calculated=column.key in self._calculated):
                self._ignore(why, _among([column]))
        self._put("footer", lambda column: column.is_codes)

    def take_headings(self) -> None:
        headings = [column for column in self._left if column.is_words and column.longest <= 32]
        # A colour's name comes first, so that the card takes that colour.
        self._put("type", lambda column: column.means("colour") and column in headings, 1)
        self._put("type", lambda column: column.means("type") and column.longest <= 40 and not column.is_numbers, 2)
        room = max(0, 3 - len(self.guess.slots["type"]))
        self._put("type", lambda column: column.means("subtype") and column in headings, room)
        if not self.guess.slots["type"]:
            kinds = [
                heading
                for heading in headings
                if heading.distinct < min(13, len(heading.values)) and not heading.is_prose
            ]
            self._put("type", lambda column: not label_of(column.key) and column in kinds, 1)
        self._put("flavour", lambda column: column.means("flavour") and column.is_words)
        for corner in (corner for corner in CORNERS if not self.guess.slots[corner]):
            suited = [column for column in self._left if column.means(corner) and column.longest <= CORNER]
            self._put(corner, _among(suited), 1)
        self._put("footer", lambda column: (column.means("footer") or column.means("name")) and column.longest <= 32)

    def take_the_rest(self) -> None:
        pairs = [*self._pairs(), *self._spans()]
        if not any(column.is_plain_text for column in self._all):
            for column in self._take(lambda column: column.means("main_text") and column.is_words, 1):
                self.guess.columns["text"] = column.header
                self.guess.slots["text"].append(column.header)
        self._put("text", lambda column: column.is_plain_text)
        self._put("text", lambda column: column.is_nested and not column.means("stats"))
        # A word between two longer texts is part of what they say.
        threes = zip(self._left, self._left[1:], self._left[2:], strict=False)
        linking = [own for before, own, after in threes if min(before.usual_length, after.usual_length) > 15]
        short = [
            column
            for column in self._left
            if column.is_nested or column.longest <= (28 if column.means("detail") else STAT)
        ]
        self._put(
            "stats",
            lambda column: column in short and not column.is_ticks and not (column in linking and column.is_words),
        )
        rest, text = (
            sorted(self._take(lambda column: True), key=lambda column: column.is_ticks),
            self.guess.slots["text"],
        )
        text += [*pairs, *(column.header for column in rest)]
        # A lone column of text has no label, which short words need.
        lone = rest[0] if len(text) == len(rest) == 1 and "name" in self.guess.columns else None
        if lone and lone.usual_length < 20 and label_of(lone.key) and not lone.is_ticks:
            text[0] = f"**{label_for(lone.key)}:** {{{lone.header}}}"
        elif len(text) == 1 and any(column.is_nested and column.header in text for column in self._all):
            self.guess.slots["stats"].append(text.pop())

    def _pairs(self) -> list[str]:
        """A pattern for each number that has a column for what it counts, as `bonus_num` has `bonus_type`."""
        patterns = []
        for amount in list(self._left):
            stem = re.sub(r"_?(?:num|amount|qty|count|value|n)$", "", amount.key)
            kinds = [f"{stem}{gap}{end}" for gap in ("", "_") for end in ("type", "kind", "resource")]
            if stem != amount.key and (kind := next((column for column in self._left if column.key in kinds), None)):
                self._take(_among([amount, kind]))
                label = label_for(stem.rstrip("_0123456789") or stem)
                patterns.append(f"**{label}:** {{{amount.header}}} {{{kind.header}}}")
        self._ignore(
            "it only repeats its header",
            lambda column: {text.strip(".… ").lower() for text in column.values} == {column.key},
        )
        return patterns

    def _spans(self) -> list[str]:
        """A pattern for each least and most, such as `range_min` and `range_max`."""
        patterns = []
        for least in [column for column in self._left if re.search("^min_|_min$", column.key)]:
            key = re.sub("^min(?=_)|(?<=_)min$", "max", least.key)
            most = next((column for column in self._left if column.key == key), None)
            if most and len(least.values) == len(most.values):
                self._take(_among([least, most]))
                label = label_for(re.sub("^min_|_min$", "", least.key))
                patterns.append(f"**{label}:** {{{least.header}}}–{{{most.header}}}")
        return patterns

    def choose_design(self, fills_a_card: Callable[[Text], bool]) -> None:
        slots = self.guess.slots
        in_text = [column for column in self._all if column.header in slots["text"]]
        lengths = sorted(sum(len(str(entry.get(column.key, ""))) for column in in_text) for entry in self._entries)
        wordy = lengths[len(lengths) * 3 // 4]
        pictured = max(
            (sum(map(fills_a_card, column.values)) for column in self._all if column.header in slots["art"]), default=0
        )
        has_numbers = any(slots[column] for column in ("stats", *CORNERS))
        is_titled = "name" in self.guess.columns and (slots["text"] or self._has_names_to_picture())
        if self.guess.design == "playing-card":
            return
        if wordy > WORDY:
            self.guess.design = "reference"
        elif slots["bottom_left"] and slots["bottom_right"]:
            self.guess.design = "battle"
        elif pictured > 0.8 * len(self._entries) and wordy < 60:
            self.guess.design = "full-art"
        elif not (has_numbers or slots["art"] or is_titled):
            self.guess.design = "text"

    def _has_names_to_picture(self) -> bool:
        """Whether the names are short, or a good third of them say what to draw."""
        named = [column for column in self._all if column.header == self.guess.columns["name"]]
        if any(column.usual_length < 16 for column in named):
            return True
        cards = [Described(str(name)) for column in named for name in column.values][:MOST_VOTERS]
        chooser = Chooser.for_deck(cards, "en")
        return 3 * sum(bool(chooser.options(card)) for card in cards) > len(cards)


def guess_for(
    entries: Sequence[Record],
    calculated: Collection[str] = (),
    aside: Collection[str] = (),
    fills_a_card: Callable[[Text], bool] = is_picture,
) -> Guess:
    """Guess which column goes where. `fills_a_card` says whether a cell names a picture as large as a card."""
    guesser = _Guesser(entries, calculated)
    guesser.take_identity(aside)
    guesser.take_pictures()
    guesser.take_colours()
    guesser.take_playing_cards()
    guesser.take_helpers()
    guesser.take_headings()
    guesser.take_the_rest()
    guesser.choose_design(fills_a_card)
    return guesser.guess


def _numbers_the_cards(column: Column) -> bool:
    """Whether it is such as `Card No` or `Type ID`, which only end as Norwegian and Indonesian would."""
    return language_in(column.key) in ("no", "id") and (column.is_numbers or column.is_codes)


def _among(columns: Sequence[Column]) -> Callable[[Column], bool]:
    return lambda column: column in columns


def _is_a_pictures_name(text: str) -> bool:
    return is_picture(text) or bool(emoji_address(text) or re.fullmatch(r"[A-Za-z][\w/-]{2,40}", text))


def _is_plain_words(column: Column) -> bool:
    return all(re.fullmatch(r"[^\W\d_]{2,16}(?: [^\W\d_]{2,16})?", value) for value in column.values)
