"""`==Highlighted words==`."""

import re
from itertools import cycle

from markdown_it.rules_core import StateCore
from markdown_it.token import Token

_MARK = re.compile(r"(?<![= ])==(?![=>])|(?<!=)==(?![= >])")


def mark_highlights(state: StateCore) -> None:
    """Put `mark` tokens round the highlighted words of each paragraph whose marks pair off."""
    for block in state.tokens:
        if block.children and "==" in block.content and _marks_pair_off(block.children):
            block.children = _highlighted(block.children)


def _marks_pair_off(spans: list[Token]) -> bool:
    levels = [span.level for span in spans if span.type == "text" for _ in _MARK.finditer(span.content)]
    return levels[::2] == levels[1::2]


def _highlighted(spans: list[Token]) -> list[Token]:
    marks = cycle((Token("mark_open", "mark", 1, markup="**"), Token("mark_close", "mark", -1, markup="**")))
    marked = []
    for span in spans:
        first, *rest = _MARK.split(span.content) if span.type == "text" else [span.content]
        marked.append(span.copy(content=first))
        for words in rest:
            marked += [next(marks).copy(), span.copy(content=words)]
    return marked
