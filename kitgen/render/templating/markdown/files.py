"""A Markdown file's tokens, and their HTML with the kit's icons and symbols."""

import re
from collections.abc import Callable, Sequence
from math import inf
from pathlib import Path
from typing import Any

from markdown_it.token import Token
from markupsafe import Markup, escape

from kitgen.base.problems import Place, Problems, quoted
from kitgen.base.reading.values import Text
from kitgen.render.templating.markdown import blocks, footnotes
from kitgen.render.templating.markdown.plain_html import PlainHtml
from kitgen.render.templating.markdown.references import Names, References, split_width
from kitgen.render.templating.markdown.source import read_source
from kitgen.render.templating.markdown.syntax import kit_parser
from kitgen.render.templating.markdown.tables import Widths, check_tables, fit_tables
from kitgen.render.templating.vocabulary import Vocabulary

# In Obsidian, `dice: 1d6` is a button that rolls those dice.
DICE_ROLLER = "dice:"
PAGE_BREAK = Markup('<div class="page-break"></div>')
# A field of a template, or a site generator's macro.
_MACRO = re.compile(r"\{\{ *[^\W\d][^{}]+\}\}|\{% [^{}]+ %\}")


class MarkdownFile:
    """A rulebook's or a sheet's text. Whatever in it cannot be printed is an error at its line."""

    def __init__(self, path: Path, vocabulary: Vocabulary, names: Names, widths: Widths, problems: Problems) -> None:
        self._vocabulary, self._problems = vocabulary, problems
        # The place of the token that is being written.
        self._place = Place(path, 1)
        source = read_source(path, problems)
        self._references = References(path, vocabulary, names, problems)
        self._plain = PlainHtml(source.text, self._words, self._html_picture, self._refuse_element)
        self._parser = kit_parser()
        self._add_writers()
        environment: dict[str, Any] = {}
        tokens = footnotes.with_asides_defined(self._parser.parse(source.text, environment), environment)
        blocks.locate(tokens, source)
        blocks.check_fences(tokens, problems)
        check_tables(tokens, source, problems)
        fit_tables(tokens, widths)
        self.title = source.title
        self.blocks = footnotes.with_footnotes_placed(tokens, problems)
        blocks.arrange(self.blocks, source)

    def anchor_headings(self) -> None:
        """Give an anchor to each heading in `blocks`, so that links can lead to it."""
        self._references.anchors = blocks.anchor_headings(self.blocks)

    def html(self, tokens: Sequence[Token]) -> Markup:
        """The HTML of some of the blocks."""
        return Markup(self._parser.renderer.render(tokens, self._parser.options, {}))

    def _add_writers(self) -> None:
        writers: dict[str, Callable[[Token], str]] = {
            "text": lambda token: "" if self._plain.dropping else self._words(token.content),
            "html_block": lambda token: self._plain.reduced(token.content),
            "html_inline": lambda token: self._plain.reduced(token.content),
            "hardbreak": lambda token: "" if token.meta.get("ends_a_title") else "<br>",
            "page_break": lambda token: '<div class="page-break inner"></div>' if token.level else PAGE_BREAK,
            "table_open": lambda token: f'<div class="{token.meta["class"]}"><table>',
            "table_close": lambda token: "</table></div>",
            "footnote_ref": lambda token: f"<sup>{token.meta['number']}</sup>",
            "footnote_reference_open": lambda token: f'<div class="footnote"><sup>{token.meta["number"]}</sup>',
            "footnote_reference_close": lambda token: "</div>",
            "link_open": lambda token: self._references.link(self._located(token.attrs["href"])),
            "fence": _code,
            "code_inline": lambda token: f"<code>{escape(token.content.removeprefix(DICE_ROLLER).strip())}</code>",
            "mention": self._mention,
            "embed": self._embed,
            "image": self._image,
        }

        def write(renderer: Any, tokens: Sequence[Token], index: int, *settings: Any) -> str:
            token = tokens[index]
            self._place = token.meta.get("place", self._place)
            # The renderer adds its pieces together, and Markup would escape those before it.
            return str(writers[token.type](token))

        for kind in writers:
            self._parser.add_render_rule(kind, write)

    def _located(self, text: object) -> Text:
        return Text(str(text), self._place)

    def _words(self, text: str) -> str:
        words = text.strip()
        before, _, after = text.partition(words) if words else (text, "", "")
        marked = self._marked(re.sub("[*_]", r"\\\g<0>", words).replace("\n", " "))
        if macro := _MACRO.search(marked):
            message = f"{quoted(Markup(macro[0]).unescape())} is not filled in here; write out what it stands for"
            self._problems.error(self._place, "printed-markup", message)
        return f"{before}{marked}{after}"

    def _marked(self, text: str) -> Markup:
        """Apply a card's markup to text. An unknown icon is reported, and the text is then left as typed."""
        with self._problems.collecting():
            return self._vocabulary.markup(self._located(text))
        return escape(text)

    def _mention(self, token: Token) -> Markup:
        return self._references.mention(self._located(token.content), self._marked(token.info))

    def _embed(self, token: Token) -> Markup:
        words, width = split_width(token.info)
        name, caption = self._located(token.content), self._marked(words)
        stands_alone, most_width = "stands_alone" in token.meta, token.meta.get("most_width", inf)
        return self._references.embed(name, caption, width, stands_alone=stands_alone, most_width=most_width)

    def _image(self, token: Token) -> Markup:
        """A picture on a line of its own has its description under it."""
        address, description, width = self._located(token.attrs["src"]), token.children or [], ""
        if description and description[-1].type == "text":
            words, width = split_width(description[-1].content)
            description = [*description[:-1], description[-1].copy(content=words)]
        caption = self.html([token.copy(type="inline", children=description)]) if "stands_alone" in token.meta else None
        return self._references.picture(address, width, caption)

    def _html_picture(self, address: str, width: str) -> str:
        return self._references.picture(self._located(address), width)

    def _refuse_element(self, tag: str) -> None:
        message = f"kitgen cannot print what <{tag}> shows; save it as a picture, and write ![](its-file.png)"
        self._problems.error(self._place, "bad-picture", message)


def _code(fence: Token) -> str:
    return f'<pre class="{fence.attrs.get("class", "")}"><code>{escape(fence.content)}</code></pre>'


def markdown_html(path: Path, vocabulary: Vocabulary, names: Names, widths: Widths, problems: Problems) -> Markup:
    """A sheet's Markdown file as HTML."""
    file = MarkdownFile(path, vocabulary, names, widths, problems)
    file.anchor_headings()
    return file.html(file.blocks)
