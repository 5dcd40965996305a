"""Choose a picture for a name by its meaning, with the help of its type and text. Unsure means a pattern."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from kitgen.render.art import icons
from kitgen.render.art.deck_words import MOST_LETTERS, Described, language_of, setting_of
from kitgen.render.art.mentions import Mention, mentions_in, self_mentions_in, telling_words
from kitgen.render.art.subject_table import Sense, Subject, language, language_codes, subjects_by_icon

PATTERN = "pattern"
EMBLEMS = ("compass-rose", "flower-lotus", "crown", "shield-star", "sun", "moon-stars", "star-four", "key", "feather")
# How many different cards may share a motif, once their subject has no other.
MOST_USES = 4
# In words. Anything longer is a sentence, and so is what ends like one: its words are seldom meant as they stand.
LONGEST_NAME = 4
_IS_A_SAYING = re.compile(r"\w\W+\w.*[!?]|['’](?:re|ll|t|m|ve)\b")
# Only so many of a deck's cards decide its language and setting.
MOST_VOTERS = 200
# The kinds of subject that can stand for any card of their type. A house does not stand for every building.
STANDS_FOR_A_TYPE = ("creatures", "people", "craft", "ideas")
LANDSCAPES = ("forest", "mountains", "waves", "dunes", "rain", "starfield")
GROUNDS_IN_THE_FUTURE = {"waves": "starfield", "horizon": "starfield", "skyline": "grid", "dunes": "grid"}


@dataclass(frozen=True)
class Choice:
    """A picture: its motif or `PATTERN`, a small second motif, and its ground."""

    motif: str = PATTERN
    second: str = ""
    ground: str = ""


@dataclass(frozen=True)
class _Lead:
    """A subject that might be pictured, and the words that led to it."""

    subject: Subject
    words: str
    is_vague: bool
    is_head: bool
    # Whether the words say just what is drawn.
    is_exact: bool


class Chooser:
    """Chooses pictures in one language and setting, and gives no motif twice while there is another that suits."""

    def __init__(self, code: str = "en", setting: str = "") -> None:
        self.code, self.setting = code, setting
        self._uses = Counter[str]()

    @classmethod
    def for_deck(cls, cards: Sequence[Described], lang: str) -> "Chooser":
        """A chooser for the language and the setting that most of these cards' words belong to."""
        voters = cards[:MOST_VOTERS]
        code = language_of(voters, lang)
        return cls(code, setting_of(voters, code))

    def note(self, choice: Choice) -> None:
        """Count a picture that some card already has."""
        self._uses[choice.motif] += 1

    def choose(self, card: Described) -> Choice:
        """Choose a card's picture, and note it."""
        for choices in _options(self.code, self.setting, card):
            if choices and self._uses[(choice := min(choices, key=self._times_used)).motif] < MOST_USES:
                self.note(choice)
                return choice
        return Choice()

    def _times_used(self, choice: Choice) -> int:
        return self._uses[choice.motif]

    def options(self, card: Described) -> list[list[Choice]]:
        """The pictures that suit a card, in groups from the surest to the least sure."""
        named = self._leads(mentions_in(card.name, self.code))
        others = [lead for lead in named if self._suits_the_type(lead, card)]
        return [
            [
                self._composed(icon, lead, others)
                for lead in leads
                if not self._needs_a_setting(lead)
                for icon in self._icons_of(lead)
            ]
            for leads in self._ranked(card, named)
        ]

    def suggestions(self, card: Described) -> list[str]:
        """Every icon that might suit a card, best first."""
        sure = (choice.motif for choices in self.options(card) for choice in choices)
        named, is_one_word = self._leads(mentions_in(card.name, self.code)), len(card.name.split()) == 1
        heads = (lead for lead in named if lead.is_head and (is_one_word or lead.is_exact or not lead.is_vague))
        return list(dict.fromkeys((*sure, *(icon for lead in heads for icon in self._icons_of(lead)))))

    def _needs_a_setting(self, lead: _Lead) -> bool:
        """A cruiser may sail the sea or the stars, so it has no picture until the deck tells which."""
        settings = {setting for _, setting in lead.subject.icons}
        return lead.subject.is_a_craft and not self.setting and {"now", "future"} <= settings

    def _leads(self, mentions: Iterable[Mention]) -> list[_Lead]:
        senses = ((mention, max(mention.senses, key=self._suits_the_setting)) for mention in mentions)
        return [
            _Lead(
                sense.subject,
                one.words,
                sense.is_vague,
                one.is_head,
                sense.is_main or bool(_drawings(sense.subject, one.words)),
            )
            for one, sense in senses
        ]

    def _suits_the_setting(self, sense: Sense) -> bool:
        return any(setting == self.setting for _, setting in sense.subject.icons) and bool(self.setting)

    def _is_out_of_place(self, subject: Subject) -> bool:
        """Whether the subject belongs to the past and the deck does not, or the other way round."""
        return bool(subject.setting and self.setting) and (subject.setting == "old") != (self.setting == "old")

    def _ranked(self, card: Described, named: Sequence[_Lead]) -> Iterator[list[_Lead]]:
        """Groups of leads, from the surest to the least sure. Those of one group are about as good as each other."""
        yield [lead for lead in self._leads(mentions_in(card.hint, self.code)) if not lead.is_vague]
        clear = [lead for lead in named if self._is_sure(lead, card)]
        apt = sorted(clear, key=_gives_way)
        typed = [
            lead
            for lead in self._leads(mentions_in(card.type, self.code))
            if lead.subject.kind in STANDS_FOR_A_TYPE
            and lead.is_head
            and (lead.is_exact or not lead.subject.is_an_idea)
            and not (lead.is_vague or self._is_out_of_place(lead.subject))
        ]
        things = [lead for lead in typed if not lead.subject.is_an_idea]
        idle = language(self.code).words_of_rules
        selves = self._leads(self_mentions_in(card.text[:MOST_LETTERS], self.code))
        things += [lead for lead in selves if lead.subject.is_a_craft and not (lead.is_vague or lead.words in idle)]
        # "Admiral Byng", of the type "Ship", is a ship. So is "Jackal", but "Destroyer" keeps its own picture.
        is_a_named_craft = bool(things) and things[0].subject.is_a_craft and not any(map(_is_a_craft, apt))
        if is_a_named_craft or (things and not any(lead.is_head for lead in apt)):
            yield things[:1]
        yield apt[:1] if apt and not apt[0].subject.is_an_idea else apt[:2]
        yield things
        yield clear
        yield typed
        # Rules speak of what a card acts on more often than of what it is, so they decide only if it has no name.
        if not card.name:
            yield from ([lead] for lead in self._in_the_text(card.text))

    def _is_sure(self, lead: _Lead, card: Described) -> bool:
        """Whether a word of a name can carry the picture. The longer the name, the more exact the word must be."""
        length = len(telling_words(card.name, self.code))
        if length > LONGEST_NAME or _IS_A_SAYING.search(card.name) or not self._suits_the_type(lead, card):
            return False
        is_plainly_named = lead.is_head and lead.is_exact
        # A spear is a spear in any age.
        if self._is_out_of_place(lead.subject) and not (is_plainly_named and lead.subject.kind == "things"):
            return False
        if lead.is_vague:
            # A ring or a staff is what it seems to be where nothing else is said, or in a tale of old.
            if length == 1:
                return is_plainly_named or lead.subject.is_an_idea
            return is_plainly_named and self.setting in ("old", lead.subject.setting or "old")
        if not lead.is_head:
            return length < LONGEST_NAME and lead.is_exact and not lead.subject.is_an_idea
        # The trades of today have many phrases of their own, such as "buying frenzy".
        most_words = 3 if lead.subject.is_a_being else 1 if lead.subject.is_an_idea and self.setting == "now" else 2
        return lead.is_exact or length <= most_words

    def _suits_the_type(self, lead: _Lead, card: Described) -> bool:
        """A character called Ash is no fire, and a vehicle called Nighthawk is no bird."""
        if not language(self.code).characters.isdisjoint(telling_words(card.type, self.code)):
            return lead.subject.is_a_being
        is_a_craft = any(map(_is_a_craft, self._leads(mentions_in(card.type, self.code))))
        return lead.subject.is_a_craft or not is_a_craft

    def _in_the_text(self, text: str) -> list[_Lead]:
        """The two subjects that a text has most to say about."""
        idle = language(self.code).words_of_rules
        leads = self._leads(mentions_in(text[:MOST_LETTERS], self.code, is_prose=True))
        leads = [lead for lead in leads if not (lead.is_vague or lead.words in idle)]
        leads = [lead for lead in leads if not self._is_out_of_place(lead.subject)]
        times = Counter(lead.subject for lead in leads)
        # What a card does is an idea. A thing that it names once is more often what it is done to.
        telling = [subject for subject, count in times.most_common() if subject.is_an_idea or count > 1]
        return [next(lead for lead in leads if lead.subject == subject) for subject in telling[:2]]

    def _icons_of(self, lead: _Lead) -> list[str]:
        """A subject's icons that suit the setting: those named after the word itself, if there are any."""
        every = lead.subject.icons
        suited = [icon for icon, setting in every if setting in ("", self.setting or "old", self.setting or "now")]
        of_the_setting = [icon for icon, setting in every if setting == self.setting]
        if self.setting == "future" and of_the_setting:
            suited = of_the_setting
        if not self.setting:
            suited = [icon for icon, setting in every if not setting] or suited
        suited = suited or [icon for icon, _ in every]
        if suited != [icon for icon, _ in every] and lead.words == lead.subject.word:
            return list(map(icons.name_of_game_icon, suited))
        # The subject's other icons may show other things: a dagger is not always a bowie knife.
        variants = [icon for icon in _drawings(lead.subject, lead.subject.word) if icon in suited]
        usual = variants if suited[0] in variants else suited[:1]
        alike = [icon for icon in _drawings(lead.subject, lead.words) if icon in suited] or usual
        has_variety = lead.subject.is_a_being and lead.words == lead.subject.word
        return list(map(icons.name_of_game_icon, dict.fromkeys((*alike, *suited * has_variety))))

    def _composed(self, motif: str, lead: _Lead, named: Sequence[_Lead]) -> Choice:
        """Add what the name's other words offer: a second motif, and perhaps the landscape."""
        others = (
            other for other in named if other.is_exact and not (other.is_vague or self._is_out_of_place(other.subject))
        )
        other = next((other for other in others if other != lead and motif not in self._icons_of(other)), None)
        ground = lead.subject.ground
        if other and other.subject.ground in LANDSCAPES and ground not in LANDSCAPES:
            ground = other.subject.ground
        if self.setting == "future":
            ground = GROUNDS_IN_THE_FUTURE.get(ground, ground)
        elif ground == "skyline" and self.setting != "now":
            ground = "town"
        return Choice(motif, self._icons_of(other)[0] if other else "", ground)


@lru_cache(maxsize=8192)
def _options(code: str, setting: str, card: Described) -> list[list[Choice]]:
    """A card's options, kept because the studio chooses for the whole deck again at every key."""
    return Chooser(code, setting).options(card)


def _drawings(subject: Subject, word: str) -> list[str]:
    """Those of a subject's icons that have a word in their name."""
    return (
        [icon for icon, _ in subject.icons if re.search(rf"{re.escape(word.replace(' ', '-'))}s?\b", icon)]
        if word
        else []
    )


def _is_a_craft(lead: _Lead) -> bool:
    return lead.subject.is_a_craft


def _gives_way(lead: _Lead) -> bool:
    """An idea does to a thing, unless the name's main word is drawn itself."""
    return lead.subject.is_an_idea and not (lead.is_head and _drawings(lead.subject, lead.words))


def ground_for(icon: str) -> str:
    """The ground that suits one of game-icons.net's icons, or blank text."""
    subject = subjects_by_icon().get(icon.removeprefix(icons.GAME_PREFIX))
    return subject.ground if subject else ""


def motif_for(*texts: str, lang: str = "en") -> str | None:
    """The icon that best pictures the first of the texts that has a subject.

    It is often set small, so where Phosphor has a plainer icon of the same name, it is that one.
    """
    code = lang[:2].lower() if lang[:2].lower() in language_codes() else "en"
    suggested = (Chooser(code).suggestions(Described(text)) for text in texts)
    return next((found[0].removeprefix(icons.GAME_PREFIX) for found in suggested if found), None)


def emblem_for(text: str) -> str:
    """An icon that suits anything, always the same one for the same text."""
    return Random(text).choice(EMBLEMS)
