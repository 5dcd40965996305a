"""Choose what to picture for some sentences: a place, a creature or a thing that they plainly name."""

import re
import zlib
from collections import Counter
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from kitgen.base.word_tables import word_table
from kitgen.campaign.any_game.digest.vocabulary import Vocabulary
from kitgen.render.art import icons
from kitgen.render.art.mentions import mentions_in
from kitgen.render.art.subject_table import Subject, language, language_codes
from kitgen.render.art.subjects import GROUNDS_IN_THE_FUTURE, LANDSCAPES

_TOKEN = re.compile(r"[^\W\d_]+|[^\w\s'’-]")
# How much a subject must weigh to be pictured. One mention is enough for a sight, but not for a prop.
LEAST, SIGHT, PROP = 1.3, 1.5, 0.7
TOWNS = ("village", "huts-village", "shop", "tavern-sign")
# The setting that each theme's pictures belong to.
SETTINGS = {"fantasy": "old", "space": "future"}


@dataclass(frozen=True)
class Picture:
    """What a composed picture shows. With no `motif` it is only a ground, which the theme chooses."""

    seed: str
    motif: str = ""
    ground: str = ""

    @property
    def turn(self) -> int:
        """A number that follows from the seed, for a theme to choose its inks by."""
        return zlib.crc32(self.seed.encode(errors="replace"))


@dataclass(frozen=True)
class Sight:
    """Something that can be pictured, and the icon that shows just that."""

    subject: Subject
    icon: str


class Scenery:
    """Pictures for one campaign's language and theme."""

    def __init__(self, words: Vocabulary, theme: str) -> None:
        self._words, self._setting = words, SETTINGS.get(theme, "")

    def weighed(self, texts: Iterable[str], *, are_titles: bool = False) -> Counter[Sight]:
        """What some texts name, by how often and how well it can be pictured."""
        found = Counter[Sight]()
        if self._words.code in language_codes():
            for sight in (sight for text in texts for sight in self._sights(text, is_a_title=are_titles)):
                found[sight] += _pictured()[sight.icon]  # type: ignore[assignment]
        return found

    def _sights(self, text: str, *, is_a_title: bool) -> Iterator[Sight]:
        """Only a noun counts, and not a name such as Raven, unless it ends a place's as in "Harrow Mill"."""
        tokens, code = _TOKEN.findall(text), self._words.code
        for at, token in enumerate(tokens):
            before = [word.casefold() for word in tokens[max(0, at - 3) : at]]
            is_a_noun = not self._words.determiners.isdisjoint(before[-2:] if code in ("en", "de") else before[-1:])
            # In "the box bears a stamp", it is a verb.
            is_a_noun &= not (code == "en" and token.endswith("s") and at > 0 and _is_a_known_noun(before[-1]))
            ends_a_name = code == "en" and at > 0 and token.istitle() and tokens[at - 1].istitle()
            if not (is_a_noun or ends_a_name) or token.casefold() in self._words.unpictured:
                continue
            sight = _sight(token.casefold(), code, self._setting)
            following = tokens[at + 1] if at + 1 < len(tokens) else "."
            # In "the dragon cult" and "the Raven Queen", it only describes the word after it.
            describes = code == "en" and (following.istitle() or _is_a_known_noun(following.casefold()))
            is_a_name = token.istitle() and code != "de" and not is_a_title
            is_right_case = (
                token.istitle() if code == "de" else not is_a_name or bool(sight and sight.subject.kind == "places")
            )
            if sight and is_right_case and not describes:
                yield sight

    def picture(self, weights: Counter[Sight], seed: str, avoiding: Collection[str] = ()) -> Picture:
        """The weightiest subject, on a ground that claims nothing more than the text does."""
        ranked = [sight for sight, weight in weights.most_common() if weight >= LEAST]
        main = next((sight for sight in ranked if _named(sight) not in avoiding), None)
        return Picture(seed, _named(main), self._ground(main)) if main else Picture(seed)

    def names(self, text: str, picture: Picture) -> bool:
        """Whether a text names what a picture shows."""
        return bool(picture.motif) and any(_named(sight) == picture.motif for sight in self.weighed([text]))

    def _ground(self, main: Sight) -> str:
        """A subject's usual landscape may not be where it was met, so only one that is part of it is drawn."""
        landscapes = word_table("summaries.yaml")["landscapes"]
        shown = (name for name, words in landscapes.items() if set(words.split()) & set(main.icon.split("-")))
        usual = main.subject.ground
        ground = next(shown, "") or (
            usual if usual not in (*LANDSCAPES, "skyline", "town", "") or main.icon in TOWNS else ""
        )
        ground = ground or ("horizon" if main.subject.kind == "places" else "sunburst")
        if self._setting == "future":
            return GROUNDS_IN_THE_FUTURE.get(ground, ground)
        # A skyline would put the story in an age that nothing has named.
        return {"skyline": "town" if self._setting else "horizon", "grid": "rings"}.get(ground, ground)


def _named(sight: Sight) -> str:
    return icons.name_of_game_icon(sight.icon)


@lru_cache(maxsize=20_000)
def _is_a_known_noun(word: str) -> bool:
    """One that ends as a verb may, as in "the dragon attacks", is not taken for one."""
    return word in language("en").senses and not word.endswith(("s", "ed", "ing"))


@cache
def _pictured() -> dict[str, float]:
    """The icons that a story may be pictured with, and what one mention of each weighs."""
    table = word_table("summaries.yaml")
    return dict.fromkeys(table["props"].split(), PROP) | dict.fromkeys(table["sights"].split(), SIGHT)


@cache
def _own_words(code: str) -> dict[Subject, list[str]]:
    """Each subject's first word, and a place's first two. The others only mean something like it."""
    own: dict[Subject, list[str]] = {}
    for word, senses in language(code).senses.items():
        for sense in senses:
            own.setdefault(sense.subject, []).append(word)
    return {subject: words[: 2 if subject.kind == "places" else 1] for subject, words in own.items()}


@lru_cache(maxsize=20_000)
def _sight(word: str, code: str, setting: str) -> Sight | None:
    [mention, *others] = mentions_in(word, code) or [None]
    if mention is None or (others and code != "de") or (len(word) > len(mention.words) + 2 and code != "de"):
        return None
    # In a sentence, an article shows a noun. Those that mean something else even then are `unpictured`.
    senses = sorted(mention.senses, key=lambda sense: sense.is_vague)
    sense = next((sense for sense in senses if any(own == setting for _, own in sense.subject.icons)), None)
    if not mention.is_head or not (sense := sense or next(iter(senses), None)):
        return None
    icons_by_setting = [(icon, own) for icon, own in sense.subject.icons if icon in _pictured()]
    settings = {own for _, own in sense.subject.icons}
    # A ship or a city looks different in every age, so it has no picture unless the theme tells which.
    if not setting and len(settings - {""}) > 1:
        return None
    suited = [icon for icon, own in icons_by_setting if own in ("", setting) or (not setting and own != "future")]
    alike = [icon for icon in suited if mention.words in icon.split("-")]
    is_its_own_word = mention.words in _own_words(code).get(sense.subject, ())
    of_the_future = [icon for icon, own in icons_by_setting if setting == own == "future"]
    shown = of_the_future or sorted(alike, key=len) or (suited if is_its_own_word else [])
    return Sight(sense.subject, shown[0]) if shown else None
