"""A line cut at its punctuation into fragments, and how surely the words of each one are a label."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import IntEnum
from functools import cached_property

from kitgen.campaign.marks.cue_words import LITTLE_WORDS, NEAR_MISSES, QUALIFIERS, RUNNERS, is_cue
from kitgen.campaign.marks.phrases import Mark, has_word, mark_of, whole_mark_of
from kitgen.campaign.marks.vocabulary import listed

_DELIMITER = re.compile(r"((?:[^\w' -]|(?<!\w)-|-(?!\w))+(?: +(?:[^\w' ])+)*)")
_NOBODY_ELSE = r"(?:(?:the |my |other )*players?|the table|the pcs|PLAYER)"
_INSTRUCTION = re.compile(
    rf"^(?:please |but |so )?(?:do not|don't|dont|never) (?:(?:publish|post|print|share|include|reveal|export)"
    r"(?: this.*| yet| it)?$"
    r"|read(?: this| out$| aloud$| on$| ahead$| below| past this|$)|put this in"
    rf"|(?:tell|show|let|share with|reveal to) (?:this to )?{_NOBODY_ELSE}\b)"
    rf"|^not (?:for|to be) (?:{_NOBODY_ELSE}|publi\w+|shared|the (?:write up|blog|site|log|recap|book))\b"
    rf"|{_NOBODY_ELSE} (?:don't|dont|do not|doesn't|does not|must not|mustn't|should not|shouldn't|can't|cannot) "
    r"(?:know|see|read|find out)(?: this.*| yet| that.*| it yet)?$"
    rf"|^(?:keep|hide) (?:this|it) (?:\w+ )?from (?:{_NOBODY_ELSE}|the party|the group)"
    r"|^keep this (?:secret|hidden|private|quiet|out of|off)"
    r"|^(?:cut|remove|delete|hide|leave) this(?: \w+)?(?: out| before| from|$)"
    rf"|^{_NOBODY_ELSE} (?:stop reading|keep out|look away|skip this)|^no players\b|^not public\b|^note to self\b"
    r"|^only (?:the [gd]m|PLAYER) knows(?: this)?$"
    rf"|^(?:for )?PLAYER(?:'s eyes)? only$|^(?:unknown|unbeknownst|not known) to (?:{_NOBODY_ELSE}|the party)$"
)
_ASIDES = listed("slips", "asides")
# A fragment is judged with this many of the parts on each side, so that time grows in step with a line's length.
PARTS_AROUND = 16


class Strength(IntEnum):
    """How surely a fragment is a label."""

    NONE = 0
    # Just "GM", which may as well be a speaker.
    RUNNER = 1
    # Such as "hidden", or "secret Marge".
    CUE = 2
    # Such as "GM only", or "don't tell the players".
    SURE = 3


@dataclass(frozen=True)
class Names:
    """The words of the campaign's people's names, and of its players', in lower case."""

    people: frozenset[str] = frozenset()
    players: frozenset[str] = frozenset()


NO_NAMES = Names()


@dataclass(frozen=True)
class Fragment:
    """Some words, the marks before and after them, and the line on each side."""

    typed: list[str]
    left: str
    right: str
    before: str
    after: str

    @cached_property
    def words(self) -> list[str]:
        return [word.casefold() for word in self.typed]

    @property
    def starts_a_sentence(self) -> bool:
        return not re.search(r"\w", self.before) or bool(re.search(r'[.!?;"]', self.left))


def fragments_of(line: str, is_wanted: Callable[[str], bool] = bool) -> Iterator[Fragment]:
    """The fragments of a line whose text is wanted."""
    parts = _DELIMITER.split(line)
    for index in range(0, len(parts), 2):
        if is_wanted(parts[index].strip()) and (typed := _words_in(parts[index])):
            left, right = "".join(parts[max(0, index - 1) : index]), "".join(parts[index + 1 : index + 2])
            before = "".join(parts[max(0, index - PARTS_AROUND) : index]) + (" " if parts[index][:1] == " " else "")
            yield Fragment(typed, left, right, before, "".join(parts[index + 1 : index + PARTS_AROUND]))


def _words_in(fragment: str) -> list[str]:
    return [word for piece in fragment.replace("-", " ").split() if (word := piece.strip("'"))]


def may_be_a_label(names: Names, fragment: str) -> bool:
    """A cheap test that rules out most fragments before `strength_of` judges them."""
    words = _words_in(fragment.casefold())
    if any(is_cue(word) or word in NEAR_MISSES or word.removesuffix("'s") in RUNNERS for word in words):
        return True
    return is_for_one_player(_words_in(fragment)) or mark_of(fragment) == Mark.SURE or is_an_instruction(words, names)


def is_name(word: str, names: Names) -> bool:
    """Whether a word in lower case is part of a person's or a player's name."""
    return word.removesuffix("'s") in names.people or word.removesuffix("'s") in names.players


def are_little(words: list[str], names: Names) -> bool:
    """Whether the words are only names, numbers and the little words that go with a label."""
    return all(word in LITTLE_WORDS or word.isdigit() or is_name(word, names) for word in words)


def strength_of(words: list[str], names: Names) -> Strength:
    """How surely these words, in lower case, are a label."""
    return max(_strength_as_a_slip(words, names), _strength_as_a_mark(words, names))


def _strength_as_a_mark(words: list[str], names: Names) -> Strength:
    """Judge the words as `phrases` does. They are sure only if they name the GM or the players, or forbid sharing."""
    phrase = " ".join(words)
    mark = whole_mark_of(phrase) if names.people.isdisjoint(words) else Mark.NONE
    if mark != Mark.SURE:
        is_a_label = has_word(phrase, "secret") and (len(words) == 2 or has_word(phrase, "role"))
        return Strength.CUE if mark == Mark.SECRET and is_a_label else Strength.NONE
    is_out_of_story = has_word(phrase, "runner", "players", "publish") and not has_word(words[0], "article")
    return Strength.SURE if is_out_of_story else Strength.CUE


def _with_players_marked(words: list[str], names: Names) -> str:
    """The words as the patterns have them, with PLAYER for a player's name."""
    joined = " ".join("PLAYER" if word in names.players else word for word in words)
    if "'s eyes" not in joined:
        return joined
    return re.sub(r"(\w+)'s eyes", lambda own: "PLAYER's eyes" if is_name(own[1], names) else own[0], joined)


def is_an_instruction(words: list[str], names: Names) -> bool:
    """Whether the words are an order such as "do not share this"."""
    return bool(_INSTRUCTION.search(_with_players_marked(words, names)))


def _strength_as_a_slip(words: list[str], names: Names) -> Strength:
    """Judge the words by their cues, which may be mistyped."""
    if is_an_instruction(words, names):
        return Strength.SURE
    cues = [word for word in words if is_cue(word) and word not in names.people]
    runners = [word for word in words if word.removesuffix("'s") in RUNNERS and word not in names.people]
    if not (cues or runners):
        return Strength.NONE
    others = [word for word in words if word not in (*cues, *runners) and not (runners and word in QUALIFIERS)]
    if not are_little(others, names):
        return Strength.NONE
    if runners and len(words) > 1 and (not has_word(" ".join(runners), "runner") or "from" in words):
        # The table of marks decides on these, since a keeper may be in the story, and "from the GM" is for everyone.
        return Strength.NONE
    if runners and not cues and has_word(" ".join(words), "to-all"):
        return Strength.NONE
    if runners and (cues or QUALIFIERS & set(words) or words[0] == "for"):
        return Strength.SURE
    if runners:
        return Strength.RUNNER if len(words) == 1 else Strength.NONE
    if re.search(rf"(?:from|for) {_NOBODY_ELSE}", _with_players_marked(words, names)):
        return Strength.SURE
    # "The secret" and "Marge is hidden" are parts of sentences.
    describes_someone = is_name(words[0], names) and bool({"is", "was"} & set(words))
    is_a_sentence = words[0] in ("the", "a", "and", "all") or describes_someone
    return Strength.NONE if is_a_sentence else Strength.CUE


def is_for_one_player(typed: list[str]) -> bool:
    """As in "Whispered to Kael", "Private note for Kael" and "For Kael's eyes only"."""
    words = [word.casefold() for word in typed]
    if words[-2:] == ["eyes", "only"]:
        return len(typed) > 2 and typed[-3].endswith("'s")
    is_addressed = 3 <= len(words) <= 4 and words[-2] in ("to", "for") and typed[-1].istitle()
    return is_addressed and (is_cue(words[0]) or words[0] in _ASIDES)
