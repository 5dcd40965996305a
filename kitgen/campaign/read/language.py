"""Guess the language that a campaign is written in, by its commonest words."""

import re
from collections import Counter
from collections.abc import Iterable
from itertools import islice

from kitgen.base.languages import ENGLISH
from kitgen.campaign.model.note_words import note_table, note_words

MOST_TEXTS, FEWEST_HITS, FEWEST_WORDS = 3000, 8, 6
# Of all the words. In a language that is not listed, a few still look like another's.
LEAST_SHARE = 0.08


def language_of(texts: Iterable[str]) -> str:
    """The code of the language that most of the texts are in. English, if that is not plain."""
    words = Counter(word for text in islice(texts, MOST_TEXTS) for word in re.findall(r"[^\W\d_]+", text.casefold()))
    hits = {lang: sum(words[word] for word in note_words("common_words", lang)) for lang in note_table("common_words")}
    best = max(hits, key=hits.__getitem__)
    variety = sum(word in words for word in note_words("common_words", best))
    return best if variety >= FEWEST_WORDS and hits[best] >= max(FEWEST_HITS, LEAST_SHARE * words.total()) else ENGLISH
