"""A rulebook's Markdown as HTML: its title, a list of its headings, and the parts between its page breaks."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from markupsafe import Markup, escape

from kitgen.base.problems import Problems
from kitgen.render.templating.markdown.files import PAGE_BREAK, MarkdownFile
from kitgen.render.templating.markdown.references import Names
from kitgen.render.templating.markdown.tables import Widths
from kitgen.render.templating.vocabulary import Vocabulary


@dataclass(frozen=True)
class Heading:
    """A line of the contents. The chapters are of level 1."""

    level: int
    anchor: str
    words: Markup


@dataclass(frozen=True)
class RulebookText:
    """`title` is blank unless the file starts with its only heading of the first level."""

    title: Markup
    headings: list[Heading]
    # The HTML between one page break and the next.
    parts: list[Markup]


def read_rulebook(path: Path, vocabulary: Vocabulary, names: Names, widths: Widths, problems: Problems) -> RulebookText:
    """Read a rulebook's Markdown. `names` shows the pieces that it asks for."""
    file = MarkdownFile(path, vocabulary, names, widths, problems)
    blocks, title = file.blocks, escape(file.title)
    if blocks and blocks[0].tag == "h1" and sum(block.tag == "h1" for block in blocks) == 2:
        title, file.blocks = file.html(blocks[1:2]), blocks[3:]
    file.anchor_headings()
    headings = list(_headings(file))
    parts = file.html(file.blocks).split(PAGE_BREAK)
    return RulebookText(title, headings, [part for part in parts if part.strip()])


def _headings(file: MarkdownFile) -> Iterator[Heading]:
    """List the headings, and renumber their levels so that the highest in the file is 1."""
    blocks = file.blocks
    highest = min((int(block.tag[1]) for block in blocks if block.type == "heading_open"), default=1)
    for index, block in enumerate(blocks):
        if block.type == "heading_open":
            level = int(block.tag[1]) - highest + 1
            block.tag = blocks[index + 2].tag = f"h{level}"
            words = re.sub(r"</?a\b[^<>]*>", "", file.html([blocks[index + 1]]))
            yield Heading(level, str(block.attrs["id"]), Markup(words))
