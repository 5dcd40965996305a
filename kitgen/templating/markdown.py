"""A Markdown file as the HTML of a sheet or a rulebook."""

import re
from collections.abc import Sequence
from pathlib import Path
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markupsafe import Markup, escape

from kitgen.reading.no_break_spaces import with_plain_spaces
from kitgen.reading.problems import Place, Problems
from kitgen.reading.text import read_text
from kitgen.reading.values import Text
from kitgen.templating.plain_html import PlainHtml
from kitgen.templating.vocabulary import Vocabulary

_FRONT_MATTER = re.compile(r"\A---\n(?:[\w-]+:.*\n(?:[ -].*\n)*|\n)+---$", re.MULTILINE)
_FENCE = r"^```[\s\S]*?^```"
_COMMENT = re.compile(rf"({_FENCE})|<!--[\s\S]*?-->", re.MULTILINE)
# Older programs took `##Setup` for a heading.
_TIGHT_HEADING = re.compile(rf"({_FENCE})|^(#{{1,6}})(?=[^\W\d])", re.MULTILINE)


class MarkdownFile:
    """Markdown to render with the kit's icons and symbols. A missing picture or icon is an error at its line."""

    def __init__(self, path: Path, vocabulary: Vocabulary, problems: Problems, *, reads_html: bool) -> None:
        self._vocabulary, self._problems, self._place = vocabulary, problems, Place(path, 1)
        text = with_plain_spaces(read_text(path))
        front_matter = found[0] if (found := _FRONT_MATTER.match(text)) else ""
        self.title = found[1].strip("\"' ") if (found := re.search(r"(?m)^title:(.*)", front_matter)) else ""
        text = "\n" * front_matter.count("\n") + text.removeprefix(front_matter)
        self._text = _COMMENT.sub(lambda found: found[1] or "\n" * found[0].count("\n"), text)
        if re.search(r"(?m)^##+[^\W\d]", self._text):
            self._text = _TIGHT_HEADING.sub(lambda found: found[1] or f"{found[2]} ", self._text)
        self._plain = PlainHtml(self._words, self._picture)
        self.parser = MarkdownIt("commonmark", {"html": reads_html}).enable(["table", "strikethrough"])
        for kind in ("text", "image", "html_block", "html_inline"):
            self.parser.add_render_rule(kind, lambda _, tokens, index, *rest: self._rendered(tokens[index]))

    def blocks(self) -> list[Token]:
        """Its tokens, each with its `place` in `meta`."""
        blocks = self.parser.parse(self._text)
        line = 1
        for block in blocks:
            line = block.map[0] + 1 if block.map else line
            for token in (block, *(block.children or ())):
                line += token.type.endswith("break")
                for each in (token, *(token.children or ())):
                    each.meta["place"] = Place(self._place.file, line)
        return blocks

    def html(self, blocks: Sequence[Token]) -> Markup:
        return Markup(self.parser.renderer.render(blocks, self.parser.options, {}))

    def _rendered(self, token: Token) -> str:
        self._place = token.meta["place"]
        if token.type == "image":
            return self._picture(str(token.attrs["src"]), width="")
        return self._words(token.content) if token.type == "text" else self._plain.reduced(token.content)

    def _words(self, text: str) -> str:
        words = text.strip()
        before, _, after = text.partition(words) if words else (text, "", "")
        marked = self._vocabulary.markup(Text(re.sub("[*_]", r"\\\g<0>", words).replace("\n", " "), self._place))
        return f"{before}{marked}{after}"

    def _picture(self, address: str, width: str) -> str:
        if re.match(r"(?i)(?:https?:)?//", address):
            message = "kitgen fetches no pictures, so this one is left out; save it in the kit's folder"
            self._problems.warn(self._place, "network-address", message)
            return ""
        found = re.fullmatch(r"(\d{1,4})(%|px)?", width)
        style = f' style="width: {found[1]}{found[2] or "px"}"' if found else ""
        with self._problems.collecting():
            name = Text(unquote(address).removesuffix("?raw=true"), self._place)
            return f'<img src="{escape(self._vocabulary.picture(name))}" alt=""{style}>'
        return ""


def markdown_html(path: Path, vocabulary: Vocabulary, problems: Problems) -> Markup:
    """A sheet's Markdown file as HTML. Any HTML that is in it stays text."""
    file = MarkdownFile(path, vocabulary, problems, reads_html=False)
    return file.html(file.blocks())
