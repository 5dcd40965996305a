"""Locate, check and arrange the blocks of a kit's Markdown: paragraphs, code and headings."""

import re
from collections.abc import Sequence
from itertools import pairwise

from markdown_it.common.html_blocks import block_names
from markdown_it.token import Token

from kitgen.base.problems import Problems
from kitgen.render.templating.markdown.source import Source

# What is longer than this may run on to the next column. Kept whole, it would leave a gap, and be slow to place.
MOST_LINES_KEPT_WHOLE, LETTERS_IN_A_LINE, MOST_FIGURES_KEPT_WHOLE = 20, 50, 2
_BLOCK_OF_HTML = re.compile(rf"(?i)</?(?:{'|'.join(block_names)})[\s/>]")
# A line that starts with a label in bold, a step's number or a figure was not wrapped there by an editor.
_STARTS_A_LINE = re.compile(r"\s*(?:\*\*[^*]{1,40}(?::\*\*|\*\*:)|\d+[.)] |!\[\[)")
# These fences hold instructions for a drawing or a query, which mean nothing on paper.
_FOR_OTHER_PROGRAMS = ("mermaid", "plantuml", "dataview", "dataviewjs", "query", "statblock", "leaflet", "base")


def locate(blocks: Sequence[Token], source: Source) -> None:
    """Give each token its `place`, in `meta`."""
    line = 0
    for block in blocks:
        line = block.map[0] if block.map else line
        _locate_spans([block], line, source)


def _locate_spans(tokens: Sequence[Token], line: int, source: Source) -> None:
    for token in tokens:
        line += token.type in ("softbreak", "hardbreak")
        token.meta["place"] = source.places[min(line, len(source.places) - 1)]
        _locate_spans(token.children or (), line, source)


def check_fences(blocks: Sequence[Token], problems: Problems) -> None:
    """Report each block that only another program can draw."""
    for block in blocks:
        if block.type == "fence" and (language := block.info.strip().casefold()) in _FOR_OTHER_PROGRAMS:
            message = f'only another program can draw a "{language}" block; put a picture or a table in its place'
            problems.error(block.meta["place"], "printed-markup", message)


def arrange(blocks: Sequence[Token], source: Source) -> None:
    """Give rows of figures and long blocks their classes, and keep the line ends that were meant."""
    lines = source.text.split("\n")
    for index, block in enumerate(blocks):
        if block.type == "paragraph_open":
            _arrange_paragraph(*blocks[index : index + 3])
        elif block.type in ("fence", "blockquote_open") and block.map:
            height = sum(1 + len(line) // LETTERS_IN_A_LINE for line in lines[slice(*block.map)])
            if height > MOST_LINES_KEPT_WHOLE:
                block.attrs["class"] = "long"


def _arrange_paragraph(opening: Token, words: Token, closing: Token) -> None:
    spans = words.children or []
    shown = [span for span in spans if not _is_a_space(span)]
    if shown and all(span.type in ("image", "embed") for span in shown):
        opening.tag = closing.tag = "div"
        opening.attrs["class"] = "figures long" if len(shown) > MOST_FIGURES_KEPT_WHOLE else "figures"
        words.children = shown
        for figure in shown:
            figure.meta["stands_alone"] = True
    elif _BLOCK_OF_HTML.match(words.content):
        opening.hidden = closing.hidden = True
    else:
        line_ends = (span for span in spans if span.type in ("softbreak", "hardbreak"))
        for line_end, line in zip(line_ends, words.content.split("\n")[1:], strict=False):
            if _STARTS_A_LINE.match(line):
                line_end.type = "hardbreak"


def _is_a_space(span: Token) -> bool:
    return span.type in ("softbreak", "hardbreak") or (span.type == "text" and not span.content.strip())


def anchor_for(heading: str) -> str:
    """A heading's anchor, as GitHub would make it."""
    return re.sub(r"[^\w -]", "", heading.lower()).strip().replace(" ", "-") or "section"


def anchor_headings(blocks: Sequence[Token]) -> list[str]:
    """Give each heading an `id` of its own, and list them."""
    taken: dict[str, int] = {}
    anchors = []
    for heading, words in pairwise(blocks):
        if heading.type == "heading_open":
            stem = anchor_for(words.content)
            taken[stem] = taken.get(stem, -1) + 1
            anchors.append(f"{stem}-{taken[stem]}" if taken[stem] else stem)
            heading.attrs["id"] = anchors[-1]
    return anchors
