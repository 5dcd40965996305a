"""Stretches of text between two marks, such as `<!-- gm-only -->` and `<!-- /gm-only -->`.

The marks may be comments, lines of their own or HTML. Whatever their punctuation, their words are judged by one table.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from kitgen.base.reading.characters import indent_of
from kitgen.campaign.marks.labels import has_label, is_only_a_label
from kitgen.campaign.marks.notices import is_a_notice
from kitgen.campaign.marks.phrases import Mark, has_word, mark_in, mark_of, phrases_in, whole_mark_in
from kitgen.campaign.marks.vocabulary import kinds_in, plain_words
from kitgen.campaign.read.notation.event_lines import match_event

# These stand in the text while it is being read, where a comment opened or closed a stretch.
OPENS, CLOSES = "\2", "\3"
LONGEST_MARK, MOST_OTHER_WORDS = 300, 2
_TELLING = ("runner", "role", "secret", "prep", "saying", "not", "players")
_ELEMENT = re.compile(r"<(/?)(section|div|aside|article|details|blockquote|figure|table)\b([^<>]*)>", re.IGNORECASE)
_ATTRIBUTE = re.compile(r"""([\w-]+)(?:\s*=\s*("[^"]*"|'[^']*'|\S+))?""")
_ADMONITION = re.compile(r"\s*(?:!!!|\?\?\?\+?) ")


@dataclass(frozen=True)
class Span:
    """Where a hidden stretch starts, where its opening mark ends, and the same for its closing mark.

    If it is not closed, `lacks` is what would close it.
    """

    first: int
    opened: int
    closing: int
    last: int
    lacks: str = ""


def end_of_a_stretch(words: str) -> str:
    """Whether a comment or a line `OPENS` or `CLOSES` a stretch. Empty if it does neither."""
    if len(words) > LONGEST_MARK or not has_word(words, *_TELLING, "end"):
        return ""
    is_a_sentence = sum(not meanings for meanings in kinds_in(words)) > MOST_OTHER_WORDS
    if is_a_sentence and not has_word(words, "begin", "end", "below") and "/" not in words:
        return ""
    bare = re.sub(r"(?i)\bof\b", " ", words)
    first, *rest = plain_words(bare)
    mark = whole_mark_in(" ".join(phrases_in(bare)))
    says_end = bool(re.match(r"[^\w/]*/", words)) or has_word(" ".join((first, *rest[-1:])), "end")
    if says_end and not has_word(words, "below"):
        is_a_bare_end = not rest and has_word(first, "end")
        return CLOSES if mark >= Mark.ROLE or mark_in(bare) == Mark.SURE or is_a_bare_end else ""
    points_on = any(map(_points_on, phrases_in(words))) or (has_word(words, "below") and is_a_notice(words))
    return OPENS if max(mark, whole_mark_in(bare)) >= Mark.SECRET or points_on else ""


def _points_on(phrase: str) -> bool:
    """Whether a phrase marks what follows it, as "Begin GM notes" and "GM notes on the heist below" do."""
    words = plain_words(phrase)
    is_at_an_end = has_word("".join(words[:1]), "begin") or has_word(" ".join(words[-2:]), "begin", "below")
    is_at_an_end = is_at_an_end or (has_word(phrase, "below") and not has_word("".join(words[:1]), "article"))
    return is_at_an_end and mark_of(phrase) == Mark.SURE


def stretches(lines: Sequence[str], starts: Sequence[int]) -> Iterator[Span]:
    """The hidden stretches of these lines. `starts` has where each begins in the whole text, and then its end."""
    text = "\n".join(lines)
    yield from _between_comments(text)
    yield from _between_lines(lines, starts)
    yield from _in_elements(text)
    yield from _under_admonitions(lines, starts)


def _between_comments(text: str) -> Iterator[Span]:
    """The stretches between two comments.

    An opening comment that is never closed hides the rest of the file. If it stands beside words, it marks only their
    passage.
    """
    unclosed: list[int] = []
    for mark in re.finditer(f"[{OPENS}{CLOSES}]", text):
        if mark[0] == OPENS:
            unclosed.append(mark.start())
        elif unclosed:
            first = unclosed.pop()
            yield Span(first, first + 1, *mark.span())
    for first in unclosed:
        before, after = text[text.rfind("\n", 0, first) + 1 : first], text[first + 1 : first + 200].partition("\n")[0]
        if not re.search(r"\w", before + after):
            yield Span(first, first + 1, len(text), len(text), lacks="a comment such as <!-- end -->")
            return


def _between_lines(lines: Sequence[str], starts: Sequence[int]) -> Iterator[Span]:
    """A line that is only a mark, up to one such as "END GM NOTES". With no end, it must say "begin" or "below"."""
    unclosed: list[int] = []
    # The latest line with a mark among other words. It opens a stretch only if one is closed that nothing else opened.
    wordier: list[int] = []
    for index, line in enumerate(lines):
        kind = "" if match_event(line) else end_of_a_stretch(line)
        if line.strip() == ":::" and unclosed and lines[unclosed[-1]].startswith(":::"):
            kind = CLOSES
        if kind == OPENS:
            unclosed.append(index)
        elif kind == CLOSES and (unclosed or wordier):
            # A heading's section has an end of its own, so the earliest other mark is the likelier.
            first = next((at for at in unclosed if not re.match(r"\s*#+ ", lines[at])), max(*unclosed, *wordier, 0))
            yield Span(starts[first], starts[first], starts[index + 1] - 1, starts[index + 1] - 1)
            unclosed, wordier = [at for at in unclosed if at < first], []
        elif len(line) <= LONGEST_MARK and has_word(line, *_TELLING) and mark_in(line) >= Mark.SECRET:
            wordier = [index]
    for first in unclosed:
        if has_word(lines[first], "begin", "below"):
            lacks = "" if has_word(lines[first], "below") else 'a line such as "End"'
            yield Span(starts[first], starts[first], starts[-1] - 1, starts[-1] - 1, lacks)
            return


def _in_elements(text: str) -> Iterator[Span]:
    opened, depth = None, 0
    for tag in _ELEMENT.finditer(text):
        if opened and tag[2].casefold() == opened[2].casefold():
            depth += -1 if tag[1] else 1
            if not depth:
                yield Span(*opened.span(), *tag.span())
                opened = None
        elif not opened and not tag[1] and (_hides_its_content(tag[3]) or _opens_with_a_mark(text, tag.end())):
            opened, depth = tag, 1
    if opened:
        yield Span(*opened.span(), len(text), len(text), lacks=f'"</{opened[2]}>"')


def _opens_with_a_mark(text: str, start: int) -> bool:
    """Whether the first line in an element is a mark, as in Notion's `<aside>` with a lock."""
    first_line = re.sub(r"<[^<>]*>", " ", text[start : start + LONGEST_MARK]).strip().partition("\n")[0]
    return (
        not text[start : start + LONGEST_MARK].lstrip().startswith("<t")
        and is_only_a_label(first_line)
        and has_label(first_line)
    )


def _hides_its_content(attributes: str) -> bool:
    for name, value in _ATTRIBUTE.findall(attributes):
        words = [name.removeprefix("data-"), *value.strip("\"'").split()]
        if name.casefold() != "style" and any(whole_mark_in(word) >= Mark.ROLE for word in words):
            return True
    return bool(re.search(r"display: ?none|visibility: ?hidden", attributes))


def _under_admonitions(lines: Sequence[str], starts: Sequence[int]) -> Iterator[Span]:
    """MkDocs has `!!! secret`, with its text indented below."""
    for first, line in enumerate(lines):
        if _ADMONITION.match(line) and mark_in(line) >= Mark.ROLE:
            end = first + 1
            while end < len(lines) and (not lines[end].strip() or indent_of(lines[end]) > indent_of(line)):
                end += 1
            yield Span(starts[first], starts[first], starts[end] - 1, starts[end] - 1)
