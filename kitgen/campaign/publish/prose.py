"""Turn users' Markdown into safe HTML or Markdown. Any HTML that they typed is shown as text."""

import html
import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from markdown_it.tree import SyntaxTreeNode
from markupsafe import Markup

from kitgen.base.reading.characters import AsTyped
from kitgen.base.reading.markdown.dialect import new_parser
from kitgen.campaign.model.note_words import any_note_word
from kitgen.campaign.publish.markdown_writer import MARKS, written

SAFE_LINK = re.compile(r"(?i)(?:https?://|mailto:)[^\s<>]+")
_SIMPLE_LINK = re.compile(r"(?<!!)\[([^\[\]]*)\]\(@[\w#/.-]*\)")
_UNMARKED = re.compile(r"[^\W\d_][^\n\[\]*_`<>&\\~=|]*")
MOST_COLUMNS = 6
MOST_REMEMBERED = 2048
INLINE_TAG = re.compile(r"</?(?:a|b|i|em|strong|span)\b[^<>]*>")
OPENS_A_QUOTE = re.compile(r"[\s(\[—–“‘>]|^$")
# An apostrophe that starts one of these stands for letters left out.
ELIDED = re.compile(rf"(?i)\d\d|(?:{any_note_word('elisions')})\b")


@cache
def _parser(*, curls_quotes: bool) -> MarkdownIt:
    """An event's quotation marks were straightened as it was read, so they are curled again. Prose is left as typed."""
    # A log's pictures, reference links and footnotes in place were dealt with as it was read.
    parser = new_parser(curls_quotes=curls_quotes).disable(["image", "reference", "footnote_inline"])
    parser.add_render_rule("footnote_ref", lambda _, tokens, at, *more: _raised(tokens[at]))
    parser.add_render_rule(
        "footnote_reference_open", lambda _, tokens, at, *more: f'<div class="footnote">{_raised(tokens[at])}'
    )
    parser.add_render_rule("footnote_reference_close", lambda *given: "</div>\n")
    return parser


def _raised(footnote: Token) -> str:
    return f"<sup>{html.escape(footnote.meta['label'])}</sup>"


@lru_cache(maxsize=MOST_REMEMBERED, typed=True)
def _parsed(text: str, *, inline: bool) -> tuple[MarkdownIt, list[Token]]:
    """With `inline`, the first paragraph is only a run of words, whatever it starts with.

    Every format has the same passages, so the tokens are shared, and must not be changed.
    """
    parser = _parser(curls_quotes=not isinstance(text, AsTyped))
    environment: dict[str, Any] = {}
    if inline:
        words, *footnotes = re.split(r"\n\n(?=\[\^)", text, maxsplit=1)
        after = parser.parse(footnotes[0], environment) if footnotes else []
        tokens = [*parser.parseInline(words, environment), *after]
    else:
        tokens = parser.parse(text, environment)
    for token in tokens:
        token.children = token.children and _without_odd_links(token.children)
    return parser, tokens


def _without_odd_links(tokens: list[Token]) -> list[Token]:
    """A link to anything but the web, an email address or an entry is just its words."""
    kept, is_odd = [], False
    for token in tokens:
        if token.type == "link_open":
            is_odd = not (SAFE_LINK.fullmatch(address := str(token.attrs["href"])) or address.startswith("@"))
        if not (is_odd and token.type in ("link_open", "link_close")):
            kept.append(token)
    return kept


def _addressed(token: Token, links: Mapping[str, str], root: str) -> Token:
    """Point a link such as `@key#anchor` at its entry's page, if there is one, and make the anchor its id."""
    if token.type != "link_open" or not (address := unquote(str(token.attrs["href"]))).startswith("@"):
        return token
    key, _, anchor = address[1:].partition("#")
    wanted = {"class": "name", "id": anchor, "href": key in links and root + links[key]}
    return token.copy(attrs={name: value for name, value in wanted.items() if value})


@lru_cache(maxsize=10_000)
def plain_words(text: str) -> str:
    """Markdown as one line of text, with no marks."""
    text = re.sub(r"\[\^\w+\]:?", "", text)
    # Most lines have no mark but a bullet and links to entries, and parsing is slow.
    simple = _SIMPLE_LINK.sub(r"\1", text.strip().removeprefix("- "))
    if _UNMARKED.fullmatch(simple):
        return " ".join(simple.split())
    spans = (token for block in _parsed(AsTyped(text), inline=False)[1] for token in (*(block.children or ()), block))
    return " ".join("".join(map(_plain, spans)).replace("|", " ").split()).lstrip("☐☑ ")


def _plain(token: Token) -> str:
    if token.type in ("text", "code_inline", "fence"):
        return token.content
    return " " if token.block or "break" in token.type else ""


def as_html(text: str, *, inline: bool = False, links: Mapping[str, str] | None = None, root: str = "") -> Markup:
    """Markdown as HTML. A scene's title is the second level of heading, so the prose's own start below it."""
    parser, tokens = _parsed(text, inline=inline)
    tokens = [
        block.copy(children=[_addressed(span, links or {}, root) for span in block.children])
        if block.children
        else block
        for block in tokens
    ]
    rendered = re.sub(r"<(/?)h[12]>", r"<\1h3>", parser.renderer.render(tokens, parser.options, {}))
    rendered = re.sub(r'<div class="footnote">(<sup>[^<]*</sup>)\s*<p>', r'<div class="footnote"><p>\1 ', rendered)
    if inline:
        rendered = re.sub(
            r'<div class="footnote"><p>(.*?)</p>\s*</div>',
            r'<br><small class="footnote">\1</small>',
            rendered,
            flags=re.DOTALL,
        )
    return Markup(re.sub(r"<table>.*?</table>", _table, rendered, flags=re.DOTALL))


def _table(found: re.Match[str]) -> str:
    """A table with more columns than a page can hold becomes a paragraph for each row."""
    head, *rows = (re.findall(r"<t[hd]\b[^>]*>(.*?)</t[hd]>", row) for row in found[0].split("<tr>")[1:])
    if len(head) <= MOST_COLUMNS:
        return found[0]
    labelled = [[f"<b>{name}</b> {cell}" for name, cell in zip(head, row, strict=False) if cell] for row in rows]
    return "".join(f'<p class="record">{" · ".join(row)}</p>' for row in labelled or [head])


def as_markdown(text: str, *, inline: bool = False) -> Markup:
    """Markdown that any blog will show as `as_html` does, with the user's HTML and odd links as plain text."""
    return Markup(written(SyntaxTreeNode(_parsed(text, inline=inline)[1])))


def plain_markdown(value: object) -> Markup:
    """Text in which nothing is markup."""
    if isinstance(value, Markup):
        return value
    escaped = re.sub(MARKS, r"\\\g<0>", re.sub(r"\s+", " ", str(value)))
    return Markup(html.escape(escaped, quote=False))


def curled(page: str) -> str:
    """Curl the straight quotation marks that came from values. Autoescaping has made those `&#34;` and `&#39;`."""

    def curl(found: re.Match[str]) -> str:
        before = INLINE_TAG.sub("", page[max(0, found.start() - 200) : found.start()])
        is_double, after = found[1] == "4", page[found.end() : found.end() + 8]
        # Feet and inches, as in 5'10".
        if is_double:
            is_a_measure = bool(re.search(r"\d(?:'|&#39;)\d+$", before))
        else:
            is_a_measure = before[-1:].isdigit() and after[:1].isdigit()
        if is_a_measure:
            return found[0]
        opens = bool(OPENS_A_QUOTE.fullmatch(before[-1:])) and (is_double or not ELIDED.match(after))
        opening, closing = "“”" if is_double else "‘’"
        return opening if opens else closing

    return re.sub(r"&#3([49]);", curl, page)
