"""Find marks that would hide text in some program, but that the reader has not acted on.

Such a mark is broken, is inside code, or belongs to another program. Well-formed marks are removed before this runs.
"""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from kitgen.base.reading.characters import straighten
from kitgen.campaign.marks.cue_words import RUNNERS
from kitgen.campaign.marks.vocabulary import listed, of_kind

_SECRET_WORDS = "|".join(sorted(of_kind("secret"), key=lambda word: (len(word), word)))
_RUNNERS = "|".join(sorted(RUNNERS))
_CUE = rf"(?:{_SECRET_WORDS}|\b(?:{_RUNNERS})(?:\b|only|notes?))"
# A fold is taken to hide its text, unless its summary says that it is a list of loot or the like.
_RECORDS = "|".join(sorted(listed("records") - {"note", "notes"}))
_PLAIN_SUMMARY = rf"[^<>]*>\s*<summary>(?![^\n]*{_CUE})(?:<\w+>)*[^<\n]*\b(?:{_RECORDS})\b"
_DASH = r"[-–—−]"


@dataclass(frozen=True)
class _Mark:
    """An opening mark, and the closing one. In that, `NAME` stands for the opening's first group."""

    opens: re.Pattern[str]
    closes: str = ""


def _mark(opens: str, closes: str = "") -> _Mark:
    return _Mark(re.compile(opens, re.IGNORECASE | re.MULTILINE), closes)


_COMMENT_END = rf"{_DASH} ?!?(?:>|&gt;|›)|→ *$"
_BARS = _mark(
    r"(?<!\\)\| ?\||\\\|\\\||‖"
    r"|^\s*\|[^|\n]+\|\s*$|(?<!\S)\|[^\s|][^|\n]*[^\s|]\|(?!\S)|^\s*(?-i:ll|II)\w.*(?-i:ll|II)$",
    r"\| *$|\|\|",
)
_CODE = re.compile(r"(`+).+?\1|^\s*(~~~+).+?\2", re.DOTALL | re.MULTILINE)
# Code is full of marks, so there only whole pairs count, and a fence that names itself a secret.
_IN_CODE = re.compile(rf"(?is)<!--.*-->|%%[^\n]+%%|\|\|\S[^|]*\S\|\||>!.+!<|\A\s*(?:```+|~~~+)[^\n]*{_CUE}")
_MARKS = (
    _mark(
        rf"(?:<|&lt;|‹) ?[!1] ?{_DASH}|<! ?[\w!]|(?<![\w!?])!{_DASH}{{2}}|←!|<{_DASH}{{1,2}}!"
        rf"|(?:^|[.!?\"] )\s*(?:<{_DASH}{{2}}|<[–—]|←)",
        _COMMENT_END,
    ),
    _mark(rf"(?:{_DASH}{{2}}|[–—]) ?!?> *\Z"),
    _mark(r"(?<![\d\\])% ?%|(?:^|(?<=[^\d\s] ))\s*%(?= ?[^\W\d])(?! ?of\b)|[^\d\s] ?% *\Z", r"%"),
    _mark(r"(?:>|&gt;) ?!(?!\[)|!>|! ?<(?![/3])", r"! ?<|<!|! *$"),
    _mark(r"(?:^|\s)/\*", r"\*/"),
    _mark(
        r"^[\s>*-]*//(?!/ ?(?:caption|figure|admonition|note|tab|html|$))|[.!?\"] +//|\{[#%]|\{>>|^\s*\[(?://|comment)\]"
    ),
    _mark(
        rf"<(details)\b(?!{_PLAIN_SUMMARY})|<(\w+)(?=[^<>]*(?:{_CUE}|display: ?none))[^<>]*>|<({_CUE}[\w-]*)>",
        r"</ ?NAME",
    ),
    _mark(rf"\[({_CUE}\w*)(?:=[^\]]*)?\](?![(\]])", r"\[[/\\]NAME"),
    _mark(rf"\[/{_CUE}|</{_CUE}|\{{\{{ ?[#<%]? ?{_CUE}|\[ ?! ?{_CUE}|![\[ ]?{_CUE}\w*\](?!\()"),
    # One of Dataview's fields.
    _mark(rf"(?:^|[\[(]) ?{_CUE}[\w -]{{0,12}}::"),
    # A forum's or a wiki's tag with a cue in it, and a link that leads to one.
    _mark(rf"\[+(\w+)(?:[^\[\]]*=|:(?! ))[^\[\]]*{_CUE}[^\[\]]*\]", r"\[/NAME"),
    _mark(
        rf"\]\( ?[#/]?(?:{_CUE}s?|sp?)(?: +\"[^\"]*\")?\)|#\+begin_comment|<(?:noinclude|comment)>",
        r"#\+end_|</(?:noinclude|comment)>",
    ),
    _mark(rf"^\s*:::+.*{_CUE}", r"^\s*:::+\s*$"),
    _mark(rf"^\s*(?:!!!|\?\?\?\+?).*{_CUE}|^\s*/w(?:hisper)? "),
)
# A cheap test that rules out most lines.
_ANY_MARK = re.compile(r"[<%{\[!`~?#\x80-\U0010ffff]|-- ?>|::|/[*/wW]")
_ADDRESS = re.compile(r"://\S+|\((?<=\]\()(?:@[^()\s]*|<[^<>]*>)\)")
_ANY_BAR = re.compile(r"\||^\s*(?:ll|II)", re.MULTILINE)


@lru_cache(maxsize=16)
def closing_mark(text: str, *, has_own_bars: bool) -> str | None:
    """None if the text has no such mark. Otherwise a pattern for the mark that is still to come, or "" if none is.

    A table or an event `has_own_bars`.
    """
    text = _ADDRESS.sub("", text)
    if not (_ANY_MARK.search(text) or (not has_own_bars and _ANY_BAR.search(text))):
        return None
    text = unicodedata.normalize("NFKC", straighten(text)).replace("¦", "|")
    if any(_IN_CODE.search(code[0]) for code in _CODE.finditer(text)):
        return ""
    text = re.sub(r"(?<![\w/])[*_]+(?!/)|(?<!/)[*_]+(?![\w/])", "", _CODE.sub("code", text))
    # Tallies, unless two bars hug some words as a spoiler's do.
    if not re.search(r"\|\|[^\s|,.;)]", text):
        text = re.sub(r"(?<=[\w,:] )(?:\|{3,}(?=[ ,.]|$)|\|\|(?=[,.;]))", "tally", text)
    for mark in _MARKS if has_own_bars else (*_MARKS, _BARS):
        if found := mark.opens.search(text):
            closes = mark.closes.replace("NAME", re.escape(next(filter(None, found.groups()), "")))
            is_closed = re.search(closes, text[found.end() :], re.IGNORECASE | re.MULTILINE)
            return "" if is_closed else closes
    return None
