"""Choose a picture for a name by its meaning, with the help of its type and text. Unsure means a pattern."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random

from kitgen.render.art import icons
from kitgen.render.art.mentions import Mention, mentions_in, self_mentions_in, telling_words
from kitgen.render.art.subject_table import Sense, Subject, language, language_codes, subjects_by_icon

PATTERN = "pattern"
EMBLEMS = ("compass-rose", "flower-lotus", "crown", "shield-star", "sun", "moon-stars", "star-four", "key", "feather")
# How many different cards may share a motif, once their subject has no other.
MOST_USES = 4
# In words. Anything longer is a sentence, and so is what ends like one: its words are seldom meant as they stand.
LONGEST_NAME = 4
_IS_A_SAYING = re.compile(r"\w\W+\w.*[!?]|['’](?:re|ll|t|m|ve)\b")
# Only so much of a text is read, and so many of a deck's cards decide its language and setting.
MOST_LETTERS, MOST_VOTERS = 400, 200
# The kinds of subject that can stand for any card of their type. A house does not stand for every building.
STANDS_FOR_A_TYPE = ("creatures", "people", "craft", "ideas")
LANDSCAPES = ("forest", "mountains", "waves", "dunes", "rain", "starfield")
GROUNDS_IN_THE_FUTURE = {"waves": "starfield", "horizon": "starfield", "skyline": "grid", "dunes": "grid"}


@dataclass(frozen=True)
class Described:
    """The words of something that needs a picture. A `hint` is what its picture's cell says, if that names no icon."""

    name: str
    type: str = ""
    text: str = ""
    hint: str = ""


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
        code = _language_of(voters, lang)
        named = {subject for card in voters for subject in _subjects_named_by(card, code)}
        return cls(code, _setting_from(Counter(subject.setting for subject in named)))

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
            [self._composed(icon, lead, others) for lead in leads for icon in self._icons_of(lead)]
            for leads in self._ranked(card, named)
        ]

    def suggestions(self, card: Described) -> list[str]:
        """Every icon that might suit a card, best first."""
        return list(dict.fromkeys(choice.motif for choices in self.options(card) for choice in choices))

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
            and lead.is_exact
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
        if length > LONGEST_NAME or _IS_A_SAYING.search(card.name) or self._is_out_of_place(lead.subject):
            return False
        if not self._suits_the_type(lead, card):
            return False
        if lead.is_vague:
            # A ring or a staff is what it seems to be in a tale of old, or where nothing else is said.
            is_at_home = self.setting == "old" or (self.setting and lead.subject.setting == self.setting)
            return (
                lead.is_head
                and (lead.is_exact or lead.subject.is_an_idea)
                and bool(length == 1 or (is_at_home and lead.is_exact))
            )
        if not lead.is_head:
            return length < LONGEST_NAME and lead.is_exact and not lead.subject.is_an_idea
        # The trades of today have many phrases of their own, such as "buying frenzy".
        most_words = 3 if lead.subject.is_a_being else 1 if self.setting == "now" else 2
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
        other = next((other for other in others if motif not in self._icons_of(other) and other != lead), None)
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


@lru_cache(maxsize=1024)
def _subjects_named_by(card: Described, code: str) -> list[Subject]:
    """Each sure subject in a card's name and type, and each in its text that has a setting."""
    named = (*mentions_in(card.name, code), *mentions_in(card.type, code))
    in_the_text = mentions_in(card.text[:MOST_LETTERS], code, is_prose=True)
    subjects = []
    for mention in dict.fromkeys((*named, *in_the_text)):
        [sense, *others] = mention.senses
        if not (others or sense.is_vague) and (mention in named or (sense.subject.setting and sense.is_main)):
            subjects.append(sense.subject)
    return subjects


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


def _language_of(cards: Sequence[Described], lang: str) -> str:
    """The kit's language, unless the cards have many more words in another. It may be only a default or a guess."""
    stated = lang[:2].lower() if lang[:2].lower() in language_codes() else "en"

    def words_in(code: str) -> int:
        texts = [f"{card.name}, {card.type}, {card.text[:MOST_LETTERS]}" for card in cards[:30]]
        known, small = language(code).senses, language(code).breaks
        named = {found.words for text in texts for found in mentions_in(text, code) if found.words in known}
        return len(named) + sum(word in small for text in texts for word in text.casefold().split()) // 2

    best = max(language_codes(), key=words_in)
    return best if words_in(best) > 1.5 * words_in(stated) else stated


def _setting_from(votes: Counter[str]) -> str:
    """Old, now or future, if enough subjects say so. The future is full of things that exist now too."""
    old, now, future = votes["old"], votes["now"], votes["future"]
    if max(old, now + future) < max(2, 0.12 * votes.total()) or old == now + future:
        return ""
    if old > now + future:
        return "old"
    return "future" if future >= 0.4 * now else "now"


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
