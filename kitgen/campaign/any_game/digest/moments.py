"""Choose the few short passages that tell most of what happened, from all through the session."""

import math
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby, takewhile
from textwrap import shorten
from typing import NamedTuple

from kitgen.campaign.any_game.digest.sentences import OPENING_QUOTES, Sentence
from kitgen.campaign.any_game.digest.signs import Signs
from kitgen.campaign.any_game.digest.vocabulary import WORD, Vocabulary

FEWEST, MOST, WORDS_FOR_ONE_MORE = 3, 6, 80
# A moment has at most so many sentences, and so many letters unless it is a single sentence.
MOST_SENTENCES, LONGEST = 4, 330
# In letters: where even a single sentence is cut short.
CUT_AT = 390
# A moment is worth the chance that each of its sentences tells a main event, less this for every 100 letters.
PRICE_OF_ROOM = 0.02
# A further sentence is padding unless it has this share of the best one's chance. One in doubt needs that much more.
PADDING, DOUBTED = 0.2, 0.5
# The shares of its worth that it loses for saying what has been said, and for being next to another.
REPEATING, CROWDING = 0.5, 0.3
# Moments are next to each other if less than this share of the session is between them.
NEAR = 0.12
# The share of its worth that it keeps if it says "he" before it names anyone, and so leans on what is not shown.
LEANING = 0.6
# The same, for what a chat's narrator says before anyone speaks. That is usually a recap of the session before.
OPENING = 0.4
# The ending of a session is in its last so many sentences.
ENDING = 3
# The least chance of a line that is pulled out and set large.
LEAST_PULLED = 0.06


@dataclass(frozen=True)
class Moment:
    """Some of the group's own words. `speaker` is whose they are, if they are a line of dialogue."""

    text: str
    speaker: str = ""
    score: float = 0
    # The sentence that it was made from, if kitgen chose it. That decides its place among the others.
    source: str = ""
    # Its most telling sentence, if it has several and that one can stand alone.
    gist: str = ""

    @property
    def in_brief(self) -> str:
        return str(Moment(self.gist or self.text, self.speaker))

    def __str__(self) -> str:
        return f"{self.speaker}: {_with_a_stop(self.text)}" if self.speaker else _with_a_stop(self.text)


class _Candidate(NamedTuple):
    """A run of sentences, and what counts against it whatever else is chosen."""

    passage: range
    padding: float
    share_kept: float
    price: float


class Ranking:
    """Finds one session's moments. `names` are the words of the names that it has, in small letters."""

    def __init__(self, sentences: Sequence[Sentence], words: Vocabulary, names: frozenset[str]) -> None:
        self._words, self._names = words, names
        once = {sentence.text: sentence for sentence in reversed(sentences)}
        distinct = [one for one in sentences if once[one.text] is one]
        story = [one for one in distinct if not _is_under(one, words.asides)]
        # A label such as "Last time:" may stand over everything, with nothing to say where it ends.
        self.sentences = story if 4 * len(story) >= len(distinct) else distinct
        signs = Signs(self.sentences, words, names)
        self._is_a_script = signs.is_a_script
        self._first_speech = next((at for at, one in enumerate(self.sentences) if one.speaker), 0)
        self._chances = [_chance(signs.score(at)) for at in range(len(self.sentences))]

    def moments(self) -> list[Moment]:
        """Three to six, in order. A session with fewer sentences has fewer."""
        own = self._own_summary()
        if FEWEST <= len(own) <= MOST:
            return self._as_moments([range(at, at + 1) for at in own])
        usable = own or [at for at, chance in enumerate(self._chances) if chance]
        length = sum(len(self.sentences[at].words) for at in usable)
        wanted = MOST if own else min(MOST, FEWEST + length // WORDS_FOR_ONE_MORE)
        # In a short session, longer moments would be most of it.
        most = max(1, min(MOST_SENTENCES, len(usable) // (wanted + 1)))
        left, chosen = list(map(self._candidate, self._passages(usable, most))), list[range]()
        while left and len(chosen) < wanted:
            among = self._with_the_ending(left, chosen, usable) if len(chosen) == wanted - 1 else left
            best = self._best(among, chosen, reach=NEAR * len(usable))
            chosen.append(best)
            left = [one for one in left if one.passage.stop <= best.start or one.passage.start >= best.stop]
        return self._as_moments(sorted(chosen, key=lambda passage: passage.start))

    def _best(self, candidates: Sequence[_Candidate], chosen: Sequence[range], reach: float) -> range:
        """The passage that adds most to those that are chosen."""
        told = {stem for passage in chosen for at in passage for stem in self.sentences[at].stems}
        news = [
            chance * (1 - REPEATING * _share(sentence, told))
            for sentence, chance in zip(self.sentences, self._chances, strict=True)
        ]

        def worth(one: _Candidate) -> float:
            start, stop = one.passage.start, one.passage.stop
            gap = min([reach, *(max(other.start - stop, start - other.stop) for other in chosen)])
            uncrowded = 1 - CROWDING * (1 - gap / reach)
            return (sum(news[start:stop]) - one.padding) * uncrowded * one.share_kept - one.price

        return max(candidates, key=worth).passage

    def _with_the_ending(
        self, candidates: list[_Candidate], chosen: Sequence[range], usable: Sequence[int]
    ) -> list[_Candidate]:
        """What the last choice is made from. Notes would seem to end where their summary does; a chat just fades."""
        ending = usable[-max(1, min(ENDING, len(usable) // 10))]
        if self._is_a_script or any(passage.stop > ending for passage in chosen):
            return candidates
        return [one for one in candidates if one.passage.stop > ending] or candidates

    def _own_summary(self) -> list[int]:
        """The sentences of the group's shortest summary, if it has one of a few sentences."""
        under = [
            at for at, one in enumerate(self.sentences) if self._chances[at] and _is_under(one, self._words.digests)
        ]
        sections = [list(section) for _, section in groupby(under, lambda at: self.sentences[at].heading)]
        return min((section for section in sections if len(section) >= FEWEST), key=len, default=[])

    def _passages(self, usable: Sequence[int], most: int) -> Iterator[range]:
        """Each run of up to so many sentences that could be a moment."""
        within = set(usable)
        for start in usable:
            first, letters = self.sentences[start], 0
            for end in range(start, start + most):
                if end not in within:
                    break
                last = self.sentences[end]
                letters += len(last.text) + 1
                if end > start and not (last.is_in_the_voice_of(first) and letters <= LONGEST):
                    break
                yield range(start, end + 1)

    def _candidate(self, passage: range) -> _Candidate:
        sentences = [self.sentences[at] for at in passage]
        best = max(passage, key=self._chances.__getitem__)
        # Beside what happened, what was only planned would seem to have happened too.
        doubted = sum(not self._words.doubts.isdisjoint(self.sentences[at].words) for at in passage if at != best)
        is_the_opening = self._is_a_script and passage.start < self._first_speech
        return _Candidate(
            passage,
            padding=self._chances[best] * (PADDING * (len(passage) - 1) + DOUBTED * doubted),
            share_kept=(LEANING if self._leans(sentences[0]) else 1) * (OPENING if is_the_opening else 1),
            price=PRICE_OF_ROOM * sum(len(sentence.text) for sentence in sentences) / 100,
        )

    def _as_moments(self, passages: Sequence[range]) -> list[Moment]:
        moments: list[Moment] = []
        for passage in passages:
            moments.append(self._moment(passage, said=" ".join(moment.text for moment in moments)))
        return moments

    def _moment(self, passage: range, said: str) -> Moment:
        """A passage's words. One in a list brings the item that it is under, unless that has been said."""
        sentences = [self.sentences[at] for at in passage]
        first = sentences[0]
        text = " ".join([*(_with_a_stop(one.text) for one in sentences[:-1]), sentences[-1].text])
        above = first.above.rstrip(".:")
        if above not in said and len(above + text) < CUT_AT:
            text = f"{above}: {text}"
        best = max(passage, key=self._chances.__getitem__)
        stands_alone = len(passage) > 1 and not first.above and not self._leans(self.sentences[best])
        gist = self.sentences[best].text if stands_alone else ""
        return Moment(cut_short(text), first.speaker, self._chances[best], first.text, gist)

    def _leans(self, sentence: Sentence) -> bool:
        unnamed = takewhile(lambda word: not word.istitle(), WORD.findall(sentence.text)[1:])
        starts_with_a_name = sentence.words[0] in self._names
        is_about_someone_unnamed = not (starts_with_a_name or self._words.persons.isdisjoint(unnamed))
        is_nobodys_speech = self._is_a_script and not sentence.speaker and sentence.text.startswith(OPENING_QUOTES)
        return sentence.words[0] in self._words.pronouns or is_about_someone_unnamed or is_nobodys_speech

    def line_to_pull(self, stretch: Sequence[Sentence], taken: Sequence[Moment]) -> Moment | None:
        """A short sentence of a stretch to set large. Speech is best. In a chat, an action would seem to recur."""
        within, used = set(stretch), " ".join(moment.text for moment in taken)
        scored = [
            (chance + bool(sentence.speaker or sentence.text.startswith(OPENING_QUOTES)), sentence)
            for sentence, chance in zip(self.sentences, self._chances, strict=True)
            if sentence in within
            and 7 <= len(sentence.words) <= 30
            and sentence.text not in used
            and chance > LEAST_PULLED
            and (sentence.speaker or not self._is_a_script)
        ]
        best = max(scored, key=lambda pair: pair[0], default=None)
        return best and Moment(best[1].text, best[1].speaker)


def cut_short(text: str, most: int = CUT_AT) -> str:
    """A text of at most so many letters, with dots for what is cut. One with no spaces is cut anywhere."""
    shortened = shorten(text, most, placeholder=" …")
    return shortened if len(shortened) > min(len(text), most) / 3 else text[:most] + "…"


def _with_a_stop(text: str) -> str:
    return f"{text}." if text[-1:].isalnum() or text.endswith(")") else text


def _chance(score: float) -> float:
    """From 0 to 1."""
    return (1 + math.tanh(score / 2)) / 2


def _is_under(sentence: Sentence, starts: tuple[str, ...]) -> bool:
    """Whether a sentence is under a short heading whose first or last word starts with one of these."""
    heading = re.findall(r"[^\W\d_][\w;-]*", sentence.heading.casefold())
    return len(heading) < 6 and any(word.startswith(starts) for word in heading[:1] + heading[-1:])


def _share(sentence: Sentence, told: set[str]) -> float:
    """How much of a sentence has been said already."""
    return len(told.intersection(sentence.stems)) / (len(sentence.stems) or 1)
