"""What the words of a whole deck tell: its language, and whether it is set in the past, the present or the future."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from kitgen.render.art.mentions import mentions_in
from kitgen.render.art.subject_table import Subject, folded, language, language_codes, small_words

# Only so much of a text is read.
MOST_LETTERS = 400
# A deck is plainly in a language if it has so many times more of its small words than of any other's.
PLAINLY = 2


@dataclass(frozen=True)
class Described:
    """The words of something that needs a picture. A `hint` is what its picture's cell says, if that names no icon."""

    name: str
    type: str = ""
    text: str = ""
    hint: str = ""


def language_of(cards: Sequence[Described], lang: str) -> str:
    """The kit's language, unless the cards have many more words in another. It may be only a default or a guess."""
    stated = lang[:2].lower() if lang[:2].lower() in language_codes() else "en"
    texts = [f"{card.name}, {card.type}, {card.text[:MOST_LETTERS]}" for card in cards[:30]]

    words = folded(" ".join(texts)).split()
    small = {code: sum(map(small_words(code).__contains__, words)) for code in language_codes()}
    # That is usually enough to tell, and it saves reading the other languages' subjects.
    if all(small[stated] > PLAINLY * (count + 1) for code, count in small.items() if code != stated):
        return stated

    def words_in(code: str) -> int:
        known = language(code).senses
        named = {found.words for text in texts for found in mentions_in(text, code) if found.words in known}
        return len(named) + small[code] // 2

    counts = {code: words_in(code) for code in language_codes()}
    best = max(counts, key=counts.__getitem__)
    return best if counts[best] > 1.5 * counts[stated] else stated


def setting_of(cards: Sequence[Described], code: str) -> str:
    """Old, now or future, if enough subjects say so. The future is full of things that exist now too."""
    named = {subject for card in cards for subject in _subjects_named_by(card, code)}
    votes = Counter(subject.setting for subject in named if subject.setting or not subject.is_an_idea)
    old, now, future = votes["old"], votes["now"], votes["future"]
    if max(old, now + future) < max(2, 0.12 * votes.total()) or old == now + future:
        return ""
    if old > now + future:
        return "old"
    return "future" if future >= 0.4 * now else "now"


@lru_cache(maxsize=1024)
def _subjects_named_by(card: Described, code: str) -> list[Subject]:
    """Each sure subject in a card's name and type, and each in its text that has a setting."""
    named = mentions_in(card.type, code)
    # A starship may be called Crusader.
    if not any(sense.subject.is_a_craft for mention in named for sense in mention.senses):
        named += mentions_in(card.name, code)
    in_the_text = mentions_in(card.text[:MOST_LETTERS], code, is_prose=True)
    subjects = []
    for mention in dict.fromkeys((*named, *in_the_text)):
        [sense, *others] = mention.senses
        if not (others or sense.is_vague) and (mention in named or (sense.subject.setting and sense.is_main)):
            subjects.append(sense.subject)
    return subjects
