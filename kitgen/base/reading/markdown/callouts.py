"""A quotation that starts with `[!kind] A title`."""

import re

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

# Obsidian allows words for a style sheet after a bar, and a sign that folds the callout.
_KIND = re.compile(r"\[!([\w -]+)(?:\|[^\]]*)?\][+-]? *(?:#+ +)?")


def mark_callouts(state: StateCore) -> None:
    """Give each callout its `data-kind`, and a title in bold. With no title of its own, its kind is the title."""
    for quotation, paragraph, words in zip(state.tokens, state.tokens[1:], state.tokens[2:], strict=False):
        if quotation.type != "blockquote_open" or paragraph.type != "paragraph_open" or not words.children:
            continue
        first = words.children[0]
        if first.type == "text" and (kind := _KIND.match(first.content)):
            quotation.attrs["data-kind"] = kind[1].lower()
            first.content = first.content[kind.end() :]
            words.children = _with_a_title(words.children, kind[1].capitalize())


def _with_a_title(spans: list[Token], default: str) -> list[Token]:
    breaks = (index for index, span in enumerate(spans) if span.type.endswith("break") and not span.level)
    end = next(breaks, len(spans))
    title, body = spans[:end], spans[end + 1 :]
    if len(title) == 1:
        title[0].content = title[0].content or default
    opening = Token("strong_open", "strong", 1, attrs={"class": "call-out"}, markup="**")
    closing = Token("strong_close", "strong", -1, markup="**")
    line_end = [Token("hardbreak", "br", 0, meta={"ends_a_title": True})] if body else []
    return [opening, *title, closing, *line_end, *body]
