"""Users' words as HTML and as Markdown. Whatever they typed stays text in both."""

import html
import re
from functools import cache

from markdown_it import MarkdownIt
from markupsafe import Markup

SAFE_LINK = r"(?:https?://|mailto:)[^\s<>()]+"
OPENS_A_QUOTE = re.compile(r"[\s(\[—–“‘>]|^$")


@cache
def _parser() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False, "typographer": True}).enable(
        ["smartquotes", "strikethrough", "table"]
    )
    parser.disable(["image", "code", "lheading", "reference"])
    parser.validateLink = lambda url: bool(re.fullmatch(SAFE_LINK, url))  # type: ignore[method-assign]
    return parser


def as_html(text: str, *, inline: bool = False) -> Markup:
    # A scene's title is the second level, so the prose's own headings start below it.
    rendered = _parser().renderInline(text) if inline else _parser().render(text)
    return Markup(re.sub(r"<(/?)h[12]>", r"<\1h3>", rendered))


def as_markdown(text: str) -> Markup:
    """The user's emphasis and web links survive; their HTML and any other kind of link do not."""

    def inert(found: re.Match[str]) -> str:
        return {"<": "&lt;", "[": r"\["}.get(found[0], found[0].replace("\\<", "&lt;"))

    return Markup(re.sub(rf"\\.|\[[^\[\]<\\]*\]\({SAFE_LINK}\)|[<\[]", inert, text))


def plain_markdown(value: object) -> Markup:
    """Text in which nothing is markup."""
    if isinstance(value, Markup):
        return value
    escaped = re.sub(r"[\\`*_\[\]|#~]", r"\\\g<0>", " ".join(str(value).split()))
    return Markup(html.escape(escaped, quote=False))


def curled(page: str) -> str:
    """Real quotation marks for the straight ones that autoescaping has marked as coming from a value."""

    def curl(found: re.Match[str]) -> str:
        before = re.sub(r"</?(?:a|b|i|em|strong|span)\b[^<>]*>", "", page[max(0, found.start() - 200) : found.start()])[
            -1:
        ]
        opens = bool(OPENS_A_QUOTE.fullmatch(before))
        return ("“”" if found[1] == "4" else "‘’")[not opens]

    return re.sub(r"&#3([49]);", curl, page)
