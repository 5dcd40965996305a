"""Choose the few sentences that tell most of what happened: the best from each part of the session."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from textwrap import shorten

from kitgen.campaign.any_game.digest.sentences import Sentence
from kitgen.campaign.any_game.digest.vocabulary import WORD, Vocabulary
from kitgen.campaign.model.events import NOTE
from kitgen.campaign.read.records.table_talk import signs_of_talk

FEWEST, MOST, WORDS_FOR_ONE_MORE = 3, 6, 120
# In letters.
LONGEST, SHORTEST_TELLING_WORD = 260, 5
# In words.
SHORTEST, IDEAL = 4, range(11, 40)
LEAST_PULLED = 1.5
# Such as "Players: Ana, Ben" and "Date: 3 May".
_FIELD = re.compile(r"[\w ]{1,16}: ")


@dataclass(frozen=True)
class Moment:
    """Some of the group's own words. `speaker` is whose they are, if they are a line of dialogue."""

    text: str
    speaker: str = ""
    score: float = 0
    # The sentence that it was made from, if kitgen chose it. That decides its place among the others.
    source: str = ""

    def __str__(self) -> str:
        stop = "." if self.text[-1:].isalnum() or self.text.endswith(")") else ""
        return f"{self.speaker}: {self.text}{stop}" if self.speaker else self.text + stop


class Ranking:
    """Scores one session's sentences by how much each tells."""

    def __init__(self, sentences: Sequence[Sentence], words: Vocabulary, names: frozenset[str]) -> None:
        self._words, self._names = words, names
        once = {sentence.text: sentence for sentence in reversed(sentences)}
        self.sentences = [one for one in sentences if once[one.text] is one and not self._is_under(one, words.asides)]
        self._uses = Counter(word for sentence in self.sentences for word in _telling(sentence))
        self._is_a_script = sum(bool(sentence.speaker) for sentence in sentences) > len(sentences) / 5
        self._speakers = tuple({f"{sentence.speaker} " for sentence in sentences if sentence.speaker})
        self._scores = [self._score(sentence) for sentence in self.sentences]
        # Where it begins and how it ends are worth knowing.
        self._usable = [at for at, score in enumerate(self._scores) if score > -math.inf]
        for at, bonus in ((0, 2), (-1, 1), (-2, 0.5))[: len(self._usable)]:
            self._scores[self._usable[at]] += bonus

    @staticmethod
    def _is_under(sentence: Sentence, starts: tuple[str, ...]) -> bool:
        heading = re.findall(r"[^\W\d_][\w;-]*", sentence.heading.casefold())
        return len(heading) < 6 and any(word.startswith(starts) for word in heading[:1] + heading[-1:])

    def _leans(self, sentence: Sentence) -> bool:
        return sentence.words[0] in self._words.pronouns

    def _score(self, sentence: Sentence) -> float:
        words, text = sentence.words, sentence.text
        if len(words) < SHORTEST or "://" in text or text.endswith(":"):
            return -math.inf
        # In a chat, story is typed with a capital, and talk at the table often without.
        talk = signs_of_talk(text)
        if self._is_a_script and sentence.speaker and (talk or text[0].islower()):
            return -math.inf
        events = sum(word.startswith(self._words.events) for word in words)
        capitals = {word.casefold() for word in WORD.findall(text) if word.istitle()}
        theme = sum(min(self._uses[word] - 1, 4) for word in _telling(sentence)) / (math.sqrt(len(words)) + 2)
        gains = (
            1.3 * min(events, 2),
            0.7 * min(len(capitals & self._names), 3),
            0.6 * theme,
            1.2 * (len(words) in IDEAL),
            0.3 * sentence.starts_a_line,
            # In a chat, a long passage is narration, and a short one a gesture.
            1.5 * (self._is_a_script and not sentence.speaker) * min(1, len(sentence.beat.text) / LONGEST),
            4 * self._is_under(sentence, self._words.digests),
            2.5 * (self._is_a_script and sentence.beat.kind == NOTE),
        )
        losses = (
            2.5 * self._leans(sentence),
            # With nobody named, it is anyone's guess who "he" is.
            1.2 * (not capitals & self._names and not self._words.third_person.isdisjoint(words)),
            1.5 * (len(words) < 7 or len(text) > LONGEST),
            1.5 * talk * (sentence.beat.kind != NOTE),
            2.5 * text.rstrip('"”').endswith("?"),
            2.5 * bool(_FIELD.match(text) and not events),
            1.2 * bool(sentence.speaker or text[0] in '"“„«('),
            0.6 * sentence.depth,
            # In a chat, what starts with a speaker's name is their own gesture. The GM tells what came of it.
            2.5 * (self._is_a_script and not sentence.speaker and text.startswith(self._speakers)),
            1.2 * any(word.startswith(self._words.gestures) for word in words),
        )
        return sum(gains) - sum(losses)

    def moments(self) -> list[Moment]:
        """Three to six, in order. A session with fewer sentences has fewer."""
        summed_up = [at for at in self._usable if self._is_under(self.sentences[at], self._words.digests)]
        if FEWEST <= len(summed_up) <= MOST:
            return [self._alone(at) for at in summed_up]
        usable = summed_up if len(summed_up) > MOST else self._usable
        length = sum(len(self.sentences[at].words) for at in usable)
        wanted = MOST if usable is summed_up else min(len(usable), MOST, FEWEST + length // WORDS_FOR_ONE_MORE)
        chosen: list[int] = []
        for part in range(wanted):
            within = usable[part * len(usable) // wanted : (part + 1) * len(usable) // wanted]
            told = {word for at in chosen for word in _telling(self.sentences[at])}
            chosen.append(max(within, key=lambda at: self._scores[at] - 3 * _share(self.sentences[at], told)))
        return [self._moment(at, chosen) for at in chosen]

    def _alone(self, at: int) -> Moment:
        sentence = self.sentences[at]
        return Moment(cut_short(sentence.text), sentence.speaker, self._scores[at], sentence.text)

    def _moment(self, at: int, chosen: Sequence[int]) -> Moment:
        """A sentence that leans on the one before brings that with it, and a short one brings the next."""
        sentence, text = self.sentences[at], self.sentences[at].text
        before, after = self.sentences[at - 1], self.sentences[(at + 1) % len(self.sentences)]
        if not sentence.starts_a_line and self._leans(sentence) and at - 1 not in chosen:
            text = f"{before.text} {text}" if len(before.text + text) < 1.5 * LONGEST else text
        elif sentence.above and len(sentence.above + text) < LONGEST and at - 1 not in chosen:
            text = f"{sentence.above.rstrip('.:')}: {text}"
        elif after.beat is sentence.beat and after.text != text and not {at + 1, at + 2}.intersection(chosen):
            goes_on = not after.starts_a_line or after.depth > sentence.depth
            is_worth_it = goes_on and at + 1 in self._usable and len(after.text + text) < LONGEST
            text = f"{Moment(text)} {after.text}" if is_worth_it else text
        return replace(self._alone(at), text=cut_short(text))

    def line_to_pull(self, stretch: Sequence[Sentence], taken: Sequence[Moment]) -> Moment | None:
        """A short sentence of a stretch to set large. Speech is best. In a chat, an action would seem to recur."""
        within, used = set(stretch), " ".join(moment.text for moment in taken)
        scored = [
            (score + 2.5 * bool(sentence.speaker or sentence.text[0] in '"“„«'), sentence)
            for sentence, score in zip(self.sentences, self._scores, strict=True)
            if sentence in within
            and 7 <= len(sentence.words) <= 30
            and sentence.text not in used
            and score > LEAST_PULLED
            and (sentence.speaker or not self._is_a_script)
        ]
        best = max(scored, key=lambda pair: pair[0], default=None)
        return best and Moment(best[1].text, best[1].speaker)


def cut_short(text: str, most: int = LONGEST + 130) -> str:
    """A text of at most so many letters, with dots for what is cut. One with no spaces is cut anywhere."""
    shortened = shorten(text, most, placeholder=" …")
    return shortened if len(shortened) > min(len(text), most) / 3 else text[:most] + "…"


def _telling(sentence: Sentence) -> set[str]:
    return {word for word in sentence.words if len(word) >= SHORTEST_TELLING_WORD}


def _share(sentence: Sentence, told: set[str]) -> float:
    """How much of a sentence has been said already."""
    return len(_telling(sentence) & told) / (len(_telling(sentence)) or 1)
