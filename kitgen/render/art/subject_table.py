"""Read the subjects that kitgen can picture, and the words for them. `content/art/subjects.yaml` explains the files."""

from dataclasses import dataclass, field, replace
from functools import cache
from typing import NamedTuple

from kitgen.base.bundled import CONTENT
from kitgen.base.reading.values import unaccented
from kitgen.base.word_tables import word_table
from kitgen.render.art import game_icons

TABLE = "art/subjects.yaml"
# In letters. Anything shorter is too often another word: a porter has nothing to do with a port.
SHORTEST_STEM, SHORTEST_ROOT = 3, 5


@dataclass(frozen=True, eq=False)
class Subject:
    """Something that can be pictured. `icons` has each of its icons, best first, with the setting that it suits."""

    icons: tuple[tuple[str, str], ...]
    ground: str = ""
    setting: str = ""
    # The file that it is listed in, such as "creatures" or "ideas".
    kind: str = "things"
    # Its main word in English.
    word: str = ""

    @property
    def is_an_idea(self) -> bool:
        return self.kind == "ideas"

    @property
    def is_a_being(self) -> bool:
        return self.kind in ("creatures", "people")

    @property
    def is_a_craft(self) -> bool:
        """Whether it is a ship or the like, whose own name may be anything."""
        return self.kind == "craft"


class Sense(NamedTuple):
    """One meaning of a word. It `is_main` if the word is the first that is listed for the subject."""

    subject: Subject
    is_vague: bool = False
    is_main: bool = False


@dataclass(frozen=True)
class Language:
    """A language's words, and how they are put together. Every word is `folded`."""

    is_head_last: bool
    breaks: frozenset[str]
    # Each ending, what stands for it in the plain form, and the fewest letters that must come before it.
    endings: tuple[tuple[str, str, int], ...]
    cognates: tuple[tuple[str, str, int], ...]
    denials: frozenset[str]
    selves: frozenset[str]
    characters: frozenset[str]
    words_of_sayings: frozenset[str]
    bearers: frozenset[str]
    nonwords: tuple[str, ...]
    words_of_rules: frozenset[str]
    senses: dict[str, list[Sense]] = field(default_factory=dict)


def folded(text: str) -> str:
    """Text in small letters, without accents, and with œ spelt out."""
    return unaccented(text).replace("œ", "oe")


def _first_word(words: str) -> str:
    return next(iter(words.partition("|")[0].split()), "").lstrip("~")


def language_codes() -> list[str]:
    """The languages that subjects have words in."""
    return list(word_table(TABLE)["languages"])


@cache
def _subjects() -> list[tuple[Subject, list[str]]]:
    """Every subject, with its words in each language."""
    files, subjects = word_table(TABLE)["files"], []
    for name in files:
        ground = setting = ""
        for line in (CONTENT / f"art/subjects/{name}.txt").read_text("utf-8").splitlines():
            if line.startswith("["):
                ground, _, setting = line.strip("[]").partition(" ")
                continue
            written, _, words = line.partition("=")
            tagged = (icon.partition("/") for icon in written.split())
            icons = tuple((icon, own_setting or setting) for icon, _, own_setting in tagged)
            subjects.append((Subject(icons, ground, setting, name, _first_word(words)), words.split("|")))
    return subjects


@cache
def subjects_by_icon() -> dict[str, Subject]:
    """The first subject that each icon belongs to."""
    return {icon: subject for subject, _ in reversed(_subjects()) for icon, _ in subject.icons}


@cache
def small_words(code: str) -> frozenset[str]:
    """A language's words such as "of", which start a new phrase."""
    return frozenset(folded(word_table(TABLE)["languages"][code]["breaks"]).split())


@cache
def language(code: str) -> Language:
    """One of the `language_codes`."""
    written, column = word_table(TABLE)["languages"][code], language_codes().index(code)
    found = Language(
        is_head_last=written["head"] == "last",
        breaks=small_words(code),
        endings=(*_endings(written["endings"], SHORTEST_STEM), *_endings(written["suffixes"], SHORTEST_ROOT)),
        cognates=tuple(_endings(written["cognates"], SHORTEST_ROOT)),
        selves=frozenset(folded(written["selves"]).split()),
        characters=frozenset(folded(written["characters"]).split()),
        words_of_sayings=frozenset(folded(written["sayings"]).split()),
        bearers=frozenset(folded(written["bearers"]).split()),
        nonwords=tuple(written["nonwords"].split()),
        denials=frozenset(folded(written["denials"]).split()),
        words_of_rules=frozenset(folded(written["rules"]).split()),
    )
    for subject, words in _subjects():
        usual = Sense(subject)
        for place, word in enumerate(folded("".join(words[column : column + 1])).split()):
            is_vague = word[0] == "~"
            sense = Sense(subject, is_vague, is_main=not place) if is_vague or not place else usual
            found.senses.setdefault(word.lstrip("~").replace("_", " "), []).append(sense)
    if code == "en":
        ambiguous = set(word_table(TABLE)["ambiguous_names"].split())
        for icon in _self_explaining_icons():
            if (name := icon.replace("-", " ")) not in found.senses:
                found.senses[name] = [Sense(_subject_of_one_icon(icon), is_vague=icon in ambiguous)]
    return found


def _endings(written: str, shortest: int) -> list[tuple[str, str, int]]:
    parted = (ending.partition("=") for ending in folded(written).split())
    return [(ending, plain, shortest) for ending, _, plain in parted]


def _self_explaining_icons() -> list[str]:
    table = word_table(TABLE)
    names, prefixes = set(table["misleading_names"].split()), tuple(table["misleading_prefixes"])
    return [icon for icon in game_icons.names() if icon not in names and not icon.startswith(prefixes)]


def _subject_of_one_icon(icon: str) -> Subject:
    wider = subjects_by_icon().get(icon)
    if wider is None:
        return Subject(((icon, ""),))
    return replace(wider, icons=((icon, dict(wider.icons)[icon]),))
