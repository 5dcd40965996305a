"""A title as it is printed: with the characters that were typed, and without markup or what a mark hides."""

import re
from functools import cache

from markdown_it import MarkdownIt

from kitgen.base.problems import Problems
from kitgen.base.reading.markdown.dialect import new_parser
from kitgen.base.reading.values import Text
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.read.notation.lines import read_lines
from kitgen.campaign.read.vaults.wikilinks import with_plain_links, without_links

_TAG = re.compile(r"(?i)</?(?:a|b|i|u|em|strong|span|font|center|small|big|sup|sub|mark|br)\b[^<>]*>")


@cache
def _parser() -> MarkdownIt:
    """Plain text cannot be struck out or have a footnote, so those marks stay as they were typed."""
    return new_parser().disable(["strikethrough", "footnote_inline"])


def plain_title(markdown: str) -> str:
    """A heading's words. A mark that is not half of a pair is a character: "The 5*5 Grid"."""
    text = _TAG.sub("", without_links(markdown))
    spans = _parser().parseInline(text)[0].children or []
    return "".join(span.content for span in spans if span.type in ("text", "code_inline")).strip()


def title_in(value: Text | None) -> str:
    """A title or a date from front matter, where the marks that hide text work as they do in prose."""
    if not value:
        return ""
    lines = read_lines(value, value.place, Problems(), with_plain_links)
    return plain_title(" ".join(spoiler_spans.wrapped(line.text) if line.is_hidden else line.text for line in lines))
