"""A session's lines, without their comments, and with what spoiler marks and stretches hide."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import accumulate, groupby, takewhile
from operator import itemgetter

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.markdown.comments import CODE_SPAN
from kitgen.base.reading.no_break_spaces import with_plain_spaces
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.read.notation.comments import GONE, SAID_PUBLIC, without_comments
from kitgen.campaign.read.notation.event_lines import match_event
from kitgen.campaign.read.notation.stretches import CLOSES, OPENS, Span, stretches

_IN_ONE_PARAGRAPH = r"(?:(?!\n[ \t>]*\n).)+?"
_SPOILER = re.compile(
    rf"(?<![\\|])\|\|(?!\|)(?P<bars>{_IN_ONE_PARAGRAPH})(?<!\\)\|\||>!(?!\[)(?P<reddit>{_IN_ONE_PARAGRAPH})!<",
    re.DOTALL,
)
# In a table or an event, a doubled bar may be just that. A spoiler's bars hug its words, or end the value.
_TIGHT_SPOILER = re.compile(r"(?<![^\s(])\|\|[^\s|](?:[^|]*[^\s|])?\|\|(?![^\s.,;:!?)])|>!.+?!<")
_LAST_SPOILER = re.compile(r"\|\|[^|]+\|\|(?=\s*$|\s+\|)")
# Foundry marks a secret that the GM has shown to the players.
_REVEALED = re.compile(r'<section\b[^<>]*\bclass="(?:secret revealed|revealed secret)"[^<>]*>')
_RULE_OF_A_TABLE = re.compile(r"[\s>]*\|?(?:\s*:?-+:?\s*\|)+(?:\s*:?-+:?\s*)?")


@dataclass(slots=True)
class Line:
    """One line of a session. One that `is_public` has been marked so by its writer."""

    number: int
    text: str
    is_code: bool = False
    is_in_table: bool = False
    is_hidden: bool = False
    is_public: bool = False
    # Whether a comment beside its words marks its whole passage or section as private.
    is_marked_private: bool = False
    is_in_a_stretch: bool = False
    is_a_task: bool = False


def read_lines(text: str, start: Place, problems: Problems, rewrite: Callable[[str], str]) -> list[Line]:
    """The lines of Markdown that begins at `start`. One that held only a comment is left out."""
    text, code_lines = without_comments(spoiler_spans.unwrapped(text), start, problems)
    lines: list[Line] = []
    is_next_public = False
    for index, raw in enumerate(text.split("\n")):
        line = Line((start.line or 1) + index, raw, index in code_lines, is_public=is_next_public or SAID_PUBLIC in raw)
        is_next_public = False
        if GONE in raw:
            line.text = raw.replace(GONE, "").replace(SAID_PUBLIC, "")
            if not line.text.strip():
                if line.is_public and lines and lines[-1].text.strip():
                    lines[-1].is_public = True
                else:
                    is_next_public = line.is_public
                continue
        line.text = line.text if line.is_code else rewrite(_REVEALED.sub("<section>", with_plain_spaces(line.text)))
        lines.append(line)
    _spread_over_fences(lines, {(start.line or 1) + index: first for index, first in code_lines.items()})
    _find_tables(lines)
    _hide_spans(lines, start, problems, has_spoilers="||" in text or ">!" in text)
    return lines


def _spread_over_fences(lines: list[Line], fence_of: dict[int, int]) -> None:
    """Make all of a fenced block public if any line is. A mark can only stand beside the block, not inside it."""
    public = {fence_of[line.number] for line in lines if line.is_code and line.is_public}
    for line in lines:
        line.is_public |= fence_of.get(line.number) in public


def _find_tables(lines: list[Line]) -> None:
    for index, line in enumerate(lines):
        is_under_a_row = index > 0 and "|" in line.text and "|" in lines[index - 1].text
        if is_under_a_row and not line.is_in_table and _RULE_OF_A_TABLE.fullmatch(line.text.rstrip()):
            rows = (lines[at] for at in range(index - 1, len(lines)))
            for row in takewhile(lambda row: "|" in row.text, rows):
                row.is_in_table = True


def _hide_spans(lines: list[Line], start: Place, problems: Problems, *, has_spoilers: bool) -> None:
    starts = [0, *accumulate(len(line.text) + 1 for line in lines)]
    inert = [" " * len(line.text) if line.is_code or line.is_public else line.text for line in lines]
    enclosed = list(stretches(inert, starts))
    for span in enclosed:
        first, last = (bisect_right(starts, offset) - 1 for offset in (span.first, span.last))
        for line in lines[first : last + 1]:
            line.is_in_a_stretch = True
        if span.lacks:
            message = f"this mark is never closed, so it hides the rest of the file; end it with {span.lacks}"
            problems.warn(Place(start.file, lines[first].number), "unclosed-comment", message)
    spans = [*enclosed, *(_spoilers(lines, starts) if has_spoilers else ())]
    # For each character: 1 if it is hidden, and 2 if it is one of the marks that hide it.
    cover = bytearray(starts[-1])
    for span in spans:
        cover[span.first : span.last] = b"\1" * (span.last - span.first)
    for span in spans:
        for mark_start, mark_end in ((span.first, span.opened), (span.closing, span.last)):
            cover[mark_start:mark_end] = b"\2" * (mark_end - mark_start)
    for line, offset in zip(lines, starts, strict=False):
        if any(own := cover[offset : offset + len(line.text)]):
            _hide_covered(line, own)
        line.is_marked_private = OPENS in spoiler_spans.without_spans(line.text)
        line.text = line.text.replace(OPENS, "").replace(CLOSES, "")


def _hide_covered(line: Line, cover: bytearray) -> None:
    parts = []
    for kind, run in groupby(zip(cover, line.text, strict=True), itemgetter(0)):
        text = "".join(letter for _, letter in run)
        parts.append((text, spoiler_spans.wrapped(text), "")[kind])
    line.text = "".join(parts)
    shown = spoiler_spans.without_spans(line.text)
    is_all_hidden = not shown.strip() if line.is_in_table else not re.search(r"[^\W\d_]", shown)
    if is_all_hidden:
        line.text, line.is_hidden = spoiler_spans.unwrapped(line.text), True


def _spoilers(lines: list[Line], starts: list[int]) -> Iterator[Span]:
    prose = []
    continues_an_event = False
    for line, offset in zip(lines, starts, strict=False):
        text = " " * len(line.text) if line.is_code else re.sub(CODE_SPAN, lambda code: "x" * len(code[0]), line.text)
        starts_with_a_bar = bool(re.match(r"\s*\|(?!\|)", text))
        continues_an_event = bool(match_event(line.text)) or (continues_an_event and starts_with_a_bar)
        if line.is_in_table or continues_an_event:
            found = [*_TIGHT_SPOILER.finditer(text), *(() if line.is_in_table else _LAST_SPOILER.finditer(text))]
            yield from (_with_marks(offset + spoiler.start(), offset + spoiler.end()) for spoiler in found)
            text = text.replace("|", "x")
        prose.append(text)
    yield from (_with_marks(*spoiler.span()) for spoiler in _SPOILER.finditer("\n".join(prose)))


def _with_marks(first: int, last: int) -> Span:
    return Span(first, first + 2, last - 2, last)
