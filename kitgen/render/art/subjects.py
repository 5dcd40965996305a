"""Choose a picture for a name by its meaning, with the help of its type and text. Unsure means a pattern."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from kitgen.render.art import icons
from kitgen.render.art.deck_words import MOST_LETTERS, Described, language_of, setting_of
from kitgen.render.art.mentions import Mention, is_a_saying, mentions_in, self_mentions_in, telling_words
from kitgen.render.art.subject_table import Sense, Subject, language, language_codes, subjects_by_icon

PATTERN = "pattern"
EMBLEMS = ("compass-rose", "flower-lotus", "crown", "shield-star", "sun", "moon-stars", "star-four", "key", "feather")
# How many different cards may share a motif, once their subject has no other.
MOST_USES = 4
# In words. The words of a longer name are seldom meant as they stand.
LONGEST_NAME = 3
# Only so many of a deck's cards decide its language and setting.
MOST_VOTERS = 100
# A deck of at least so many cards is doubted, if less than this share of its names could be pictured.
FEWEST_TO_DOUBT, UNDERSTOOD = 12, 0.4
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
    is_main: bool


class Chooser:
    """Chooses pictures in one language and setting, and gives no motif twice while there is another that suits.

    One that `is_wary` trusts only a subject's own main word, and set phrases.
    """

    def __init__(self, code: str = "en", setting: str = "", *, is_wary: bool = False) -> None:
        self.code, self.setting, self.is_wary = code, setting, is_wary
        self._uses = Counter[str]()

    @classmethod
    def for_deck(cls, cards: Sequence[Described], lang: str) -> "Chooser":
        """A chooser for the language and the setting that most of these cards' words belong to."""
        voters = cards[:MOST_VOTERS]
        code = language_of(voters, lang)
        setting = setting_of(voters, code)
        understood = sum(bool(_options(code, setting, False, card)) for card in voters)
        # Where few names are understood, they are names of people and places, or a trade's own terms. So are those few.
        is_wary = len(voters) >= FEWEST_TO_DOUBT and understood < UNDERSTOOD * len(voters)
        return cls(code, setting, is_wary=is_wary)

    def note(self, choice: Choice) -> None:
        """Count a picture that some card already has."""
        self._uses[choice.motif] += 1

    def choose(self, card: Described) -> Choice:
        """Choose a card's picture, and note it."""
        for choices in _options(self.code, self.setting, self.is_wary, card):
            if choices and self._uses[(choice := min(choices, key=self._times_used)).motif] < MOST_USES:
                self.note(choice)
                return choice
        return Choice()

    def _times_used(self, choice: Choice) -> int:
        return self._uses[choice.motif]

    def options(self, card: Described) -> list[list[Choice]]:
        """The pictures that suit a card, in groups from the surest to the least sure."""
        named = self._leads(mentions_in(card.name, self.code))
        return [
            [self._composed(icon, lead, named) for icon in self._icons_of(lead)]
            for lead in self._ranked(card, named)
            if not self._needs_a_setting(lead)
        ]

    def suggestions(self, card: Described) -> list[str]:
        """Every icon that might suit a card, best first."""
        sure = (choice.motif for choices in self.options(card) for choice in choices)
        likely = (lead for lead in self._leads(mentions_in(card.name, self.code)) if lead.is_head)
        return list(dict.fromkeys((*sure, *(icon for lead in likely for icon in self._icons_of(lead)))))

    def _needs_a_setting(self, lead: _Lead) -> bool:
        """A cruiser may sail the sea or the stars, so it has no picture until the deck tells which."""
        settings = {setting for _, setting in lead.subject.icons}
        return lead.subject.is_a_craft and not self.setting and {"now", "future"} <= settings

    def _leads(self, mentions: Iterable[Mention]) -> list[_Lead]:
        senses = ((mention, max(mention.senses, key=self._suits_the_setting)) for mention in mentions)
        return [_Lead(sense.subject, one.words, sense.is_vague, one.is_head, sense.is_main) for one, sense in senses]

    def _suits_the_setting(self, sense: Sense) -> bool:
        return any(setting == self.setting for _, setting in sense.subject.icons) and bool(self.setting)

    def _is_out_of_place(self, subject: Subject) -> bool:
        """Whether the subject belongs to the past and the deck does not, or the other way round."""
        return bool(subject.setting and self.setting) and (subject.setting == "old") != (self.setting == "old")

    def _ranked(self, card: Described, named: Sequence[_Lead]) -> Iterator[_Lead]:
        """What a card may be pictured as, from the surest to the least sure."""
        yield from (lead for lead in self._leads(mentions_in(card.hint, self.code)) if not lead.is_vague)
        # In "Wolf Totem", both are main words, and the wolf says more.
        yield from (lead for lead in reversed(named) if self._is_sure(lead, card))
        yield from self._kinds_of(card)
        # Rules speak of what a card acts on more often than of what it is, so they decide only if it has no name.
        if not card.name:
            yield from self._in_the_text(card.text)

    def _is_sure(self, lead: _Lead, card: Described) -> bool:
        """Whether a word of a name can carry the picture. Only its main word can: a snow crane is no snow."""
        length = len(telling_words(card.name, self.code))
        if not lead.is_head or length > LONGEST_NAME or is_a_saying(card.name, self.code):
            return False
        if self.is_wary and (lead.is_vague or not (lead.is_main or " " in lead.words)):
            return False
        # A spear is a spear in any age.
        if not self._suits_the_type(lead, card) or (
            self._is_out_of_place(lead.subject) and lead.subject.kind != "things"
        ):
            return False
        # A ring or a staff is what it seems to be in a tale of old.
        is_old_gear = length == 2 and lead.subject.kind == "things" and self.setting == "old"
        return not lead.is_vague or length == 1 or is_old_gear

    def _kinds_of(self, card: Described) -> Iterator[_Lead]:
        """What a card's type says it is, and the craft that its text calls it, as in "this spacecraft"."""
        idle = language(self.code).words_of_rules
        is_all_that_is_known = len(telling_words(card.type, self.code)) == 1 and not mentions_in(card.name, self.code)
        for lead in self._leads(mentions_in(card.type, self.code)):
            # A dragon stands for any dragon, but a house not for any building, nor an imp for any minion.
            is_a_species = lead.subject.kind == "creatures" and lead.words not in idle
            can_stand_for_it = lead.subject.is_a_craft or (is_a_species and is_all_that_is_known and lead.is_main)
            if can_stand_for_it and lead.is_head and not (lead.is_vague or self._is_out_of_place(lead.subject)):
                yield lead
        for lead in self._leads(self_mentions_in(card.text[:MOST_LETTERS], self.code)):
            if lead.subject.is_a_craft and not (lead.is_vague or lead.words in idle):
                yield lead

    def _suits_the_type(self, lead: _Lead, card: Described) -> bool:
        """A character called Ash is no fire, and a vehicle called Nighthawk is no bird."""
        if not language(self.code).characters.isdisjoint(telling_words(card.type, self.code)):
            return lead.subject.is_a_being
        return lead.subject.is_a_craft or not any(kind.subject.is_a_craft for kind in self._kinds_of(card))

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
        """A subject's icons that suit the setting, with any that are named after the word itself first."""
        settings = [{"future"}] if self.setting == "future" else []
        settings += [{"", self.setting}, {"old"}, {"now"}, {"future"}]
        groups = ([icon for icon, own in lead.subject.icons if own in wanted] for wanted in settings)
        suited = sorted(next(filter(None, groups)), key=lambda icon: lead.words.replace(" ", "-") not in icon)
        return list(map(icons.name_of_game_icon, suited))

    def _composed(self, motif: str, lead: _Lead, named: Sequence[_Lead]) -> Choice:
        """Add what the name's other words offer: a second motif, and perhaps the landscape."""
        others = (other for other in named if self._is_an_attribute(other, lead))
        other = next((other for other in others if motif not in self._icons_of(other)), None)
        ground = lead.subject.ground
        if other and other.subject.ground in LANDSCAPES and ground not in LANDSCAPES:
            ground = other.subject.ground
        if self.setting == "future":
            ground = GROUNDS_IN_THE_FUTURE.get(ground, ground)
        elif ground == "skyline" and self.setting != "now":
            ground = "town"
        return Choice(motif, self._icons_of(other)[0] if other else "", ground)

    def _is_an_attribute(self, other: _Lead, lead: _Lead) -> bool:
        """Whether a word says more about the main one. A ship that is called Dagger has nothing to do with daggers."""
        is_plain = not (other.is_head or other.is_vague or self._is_out_of_place(other.subject))
        is_plain &= other.words not in language(self.code).words_of_rules
        # A hermit crab is no hermit, and a wolf spider no wolf.
        makes_a_species = lead.subject.kind == "creatures" and not (
            other.subject.is_an_idea or other.subject.kind == "places"
        )
        return is_plain and lead.is_head and not (lead.subject.is_a_craft or makes_a_species)


@lru_cache(maxsize=8192)
def _options(code: str, setting: str, is_wary: bool, card: Described) -> list[list[Choice]]:
    """A card's options, kept because the studio chooses for the whole deck again at every key."""
    return Chooser(code, setting, is_wary=is_wary).options(card)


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
