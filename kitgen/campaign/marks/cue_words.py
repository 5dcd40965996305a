"""The words that mark something as secret, however they have been typed."""

import re
import unicodedata
from functools import lru_cache

from kitgen.base.reading.characters import straighten
from kitgen.campaign.marks.vocabulary import kinds_in, listed, of_kind

CUES = of_kind("secret") | listed("slips", "cues") | of_kind("prep") - {"prep"}
# The cues that can also describe someone in the story.
CONDITIONS = listed("slips", "conditions")
# Whoever runs the game.
RUNNERS = of_kind("runner") | listed("slips", "runners")
# These make a word for whoever runs the game into a label.
QUALIFIERS = listed("slips", "qualifiers")
LITTLE_WORDS = listed("slips", "little_words")
NEAR_MISSES = listed("slips", "near_misses")
_OFTEN_MISTYPED = listed("slips", "often_mistyped")
_LOOSE_CUES = RUNNERS | NEAR_MISSES | listed("slips", "loose_cues")
_LOOKALIKES = str.maketrans("∕⁄╱¦│∣ǀ‖–—−―：", "///|||||----:", "*~`")
_ANY_HINT = re.compile(
    r"secr|hid|priv|spoil|agen|confid|unpub|unrev|screen|\b[gd]\.?m|\bmc\b|keeper|refer|warden|storyt|master"
    r"|whisper|player|only|this|\bself\b|keep it|sec ret|publi|share|visib|export|unknown|unbek|table"
    r"|(?:not|n'?t|never)[\W_]+(?:for|to|post|print|include|reveal|read|put|tell|show|let|know|see|find)"
)


@lru_cache(maxsize=20_000)
def is_cue(word: str) -> bool:
    """Whether a word in lower case is a cue, or a cue with one slip of the finger in it."""
    word = word.removesuffix("'s")
    if word in CUES or word in NEAR_MISSES or len(word) < 5:
        return word in CUES
    return any(_is_one_slip_from(word, cue) for cue in _OFTEN_MISTYPED)


def _is_one_slip_from(word: str, cue: str) -> bool:
    """A letter is dropped, added, changed or moved."""
    if abs(len(word) - len(cue)) > 1 or (word[0] != cue[0] and word[1:] not in cue):
        return False
    shortened = [
        {spelling, *(spelling[:at] + spelling[at + 1 :] for at in range(len(spelling)))} for spelling in (word, cue)
    ]
    return bool(shortened[0] & shortened[1])


def may_hold_a_label(text: str) -> bool:
    """A cheap test that rules out most lines before the full search for a label."""
    lower = unicodedata.normalize("NFKC", text).lower()
    if _ANY_HINT.search(lower) or any(map(is_cue, re.findall(r"\w{4,}", lower))):
        return True
    meanings = frozenset().union(*kinds_in(text))
    is_a_ban = "not" in meanings and not meanings.isdisjoint(("players", "publish"))
    return is_a_ban or not meanings.isdisjoint(("runner", "role", "secret", "prep", "saying"))


def has_cue(text: str) -> bool:
    """Whether any word is a cue or means whoever runs the game, even in the middle of a sentence."""
    words = re.findall(r"[^\W_]+", plain_line(text).casefold())
    return any(is_cue(word) or word in _LOOSE_CUES for word in words)


@lru_cache(maxsize=64)
def plain_line(line: str) -> str:
    """A line without its Markdown, its web addresses and its look-alike characters."""
    line = unicodedata.normalize("NFKC", straighten(line))
    line = re.sub(r"^(?:\s|>(?!!)|[-*+•] |\d+[.)] |#+ |\[[ xX]\] |\[\^[^\]\s]+\]:)+", "", line)
    line = re.sub(r"\b\w+://\S+|(?<=\])\((?:[^()\s]*|<[^<>]*>)\)", "", line)
    # Bold words that open a line stand apart from it, as a colon would set them.
    line = re.sub(r"^(\*\*|__)([^*_:]+)\1 +(?=[A-Z])", r"\2: ", line).translate(_LOOKALIKES).replace("_", " ")
    line = re.sub(r"(?i)\b(?:game|dungeon) ?master|\b[gd]\.m\.?", "GM", line)
    line = re.sub(r"(?i)\b([gd]m)(only|notes?|eyes|secret|info)\b", r"\1 \2", line)
    line = re.sub(
        r"(?i)\b(?:publish|public|share|visible) ?:+ ?(?:false|no)\b|\bvisib\w+ ?:+ ?[gd]m\b", "(GM only)", line
    )
    line = re.sub(r"(?i)\b(sec) (ret)|\b(hid) (den)\b", r"\1\2\3\4", line)
    line = re.sub(r"(?i)\b([gd]m(?:'?s)?[ -])([a-z]{3,})", _with_qualifier_mended, line)
    # A gap where a bar was.
    line = re.sub(r"(?i)(?<=\w)  +(?=hidden\W*$)", " | ", line)
    # A cue that has run into a name.
    return re.sub(r"\b([Ss]ecret|[Aa]genda)(?=[A-Z][a-z])", r"\1 ", line).strip()


def _with_qualifier_mended(found: re.Match[str]) -> str:
    """Mend a mistyped word after "GM", so that "GM ntoes" becomes "GM notes"."""
    word = found[2].casefold()
    meant = (
        qualifier
        for qualifier in ("notes", "only")
        if sorted(word) == sorted(qualifier) or word in (qualifier[:-2] + qualifier[-1], qualifier + qualifier[-1])
    )
    return found[1] + next(meant, found[2])
