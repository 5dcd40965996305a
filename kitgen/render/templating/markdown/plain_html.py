"""The HTML that people put in Markdown, reduced to its structure, its words and its pictures."""

import re
from collections.abc import Callable
from html import escape
from html.parser import HTMLParser

from markdown_it.common.html_blocks import block_names

from kitgen.base.reading.markdown.tasks import EMPTY_BOX, TICKED_BOX

KEPT = {"b", "strong", "i", "em", "u", "s", "strike", "del", "mark", "sub", "sup", "br", "hr", "p", "div", "blockquote"}
KEPT |= {"code", "pre", "ul", "ol", "li", "dl", "dt", "dd", "figure", "figcaption"}
KEPT |= {"table", "caption", "thead", "tbody", "tfoot", "tr", "th", "td", *(f"h{level}" for level in range(1, 7))}
KEPT_NUMBERS = ("colspan", "rowspan", "start", "value")
# These are HTML even where nothing closes them. Any other word in angle brackets, such as <player>, is then text.
LEFT_OPEN = {"img", "input", "meta", "link", "col", "source", "wbr", "center", "font", "span", "html", "body"}
# These hold nothing to print.
DROPPED = {"script", "style", "title", "noscript"}
# These show something that kitgen cannot print.
UNPRINTABLE = {"svg", "iframe", "video", "audio", "canvas"}
# Any other element leaves its words, on a line of their own if it is one of these.
BLOCKS = set(block_names) - {"html", "head", "body", "col", "colgroup", "link", "source"}


class PlainHtml(HTMLParser):
    """Reduces the HTML of one `document`, piece by piece.

    `words` writes text, `picture` writes an address with its width, and `refuse` is told of what cannot be printed.
    """

    def __init__(
        self,
        document: str,
        words: Callable[[str], str],
        picture: Callable[[str, str], str],
        refuse: Callable[[str], None],
    ) -> None:
        super().__init__()
        self._words, self._picture, self._refuse = words, picture, refuse
        self._known = KEPT | LEFT_OPEN | set(re.findall(r"</([\w-]+)", document.lower()))
        self._written: list[str] = []
        self._is_preformatted = False
        # The element whose content is being left out.
        self.dropping = ""

    def reduced(self, html: str) -> str:
        """Reduce the next piece of the document. An element may stay open from one piece to the next."""
        self.reset()
        self._written = []
        self.feed(html)
        self.close()
        return "".join(self._written)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given, typed = {name: value or "" for name, value in attrs}, self.get_starttag_text() or ""
        if self.dropping:
            return
        if tag not in self._known or _is_a_phrase(tag, attrs):
            self.handle_data(typed)
        elif tag in DROPPED | UNPRINTABLE:
            self.dropping = tag
            if tag in UNPRINTABLE:
                self._refuse(tag)
        elif tag == "img":
            self._written.append(self._picture(given.get("src", ""), given.get("width", "")))
        elif tag == "input" and given.get("type") in ("checkbox", "radio"):
            self._written.append(TICKED_BOX if "checked" in given else EMPTY_BOX)
        elif tag in KEPT:
            kept = [f' {name}="{given[name]}"' for name in KEPT_NUMBERS if given.get(name, "").isdecimal()]
            if tag == "ol" and given.get("type") in ("a", "A", "i", "I"):
                kept.append(f' type="{given["type"]}"')
            self._written.append(f"<{tag}{''.join(kept)}>")
            self._is_preformatted |= tag == "pre"
        elif tag in BLOCKS:
            self._written.append("<div>")

    def handle_endtag(self, tag: str) -> None:
        self._is_preformatted &= tag != "pre"
        if self.dropping:
            if tag == self.dropping:
                self.dropping = ""
        elif tag in KEPT - {"hr"}:
            # A browser takes `</br>` for a line break, and people rely on that.
            self._written.append(f"</{tag}>")
        elif tag in BLOCKS - {"hr"}:
            self._written.append("</div>")

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)
        if tag != "br" and tag in self._known:
            self.handle_endtag(tag)

    def handle_data(self, data: str) -> None:
        if not self.dropping:
            self._written.append(escape(data) if self._is_preformatted else self._words(data))


def _is_a_phrase(tag: str, attributes: list[tuple[str, str | None]]) -> bool:
    """Whether what looks like a tag is only words in angle brackets, as in "Play <a card>"."""
    return tag in ("a", "i") and bool(attributes) and all(value is None for _, value in attributes)
