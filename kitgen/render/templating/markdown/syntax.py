"""What a kit adds to kitgen's Markdown: pieces by name, page breaks and HTML."""

import re
from functools import partial

from markdown_it import MarkdownIt, rules_block
from markdown_it.rules_block import StateBlock
from markdown_it.rules_inline import StateInline
from mdit_py_plugins.footnote.index import footnote_ref

from kitgen.base.reading.markdown.dialect import new_parser

# `![[Name]]` shows a piece and `[[Name]]` mentions it. After a bar come other words for it.
NAMED = re.compile(r"(!?)\[\[([^\[\]|\n]+?)(?:\\?\|([^\[\]\n]*))?\]\]")
_PAGE_BREAK = re.compile(r"\\(?:newpage|pagebreak|page)|<div [^<>]*break-\w+: ?(?:always|page)[^<>]*></div>")
# Elements whose content is not Markdown.
_VERBATIM = re.compile(r"(?i)<(script|pre|style|textarea)\b|<!doctype")
_DEFINITION = re.compile(r"\[[^\]]+\]:\s*(?:$|<|\S*(?:[/#:]|\.\w))")


def kit_parser() -> MarkdownIt:
    """A parser for a rulebook or a sheet."""
    parser = new_parser(reads_html=True)
    parser.inline.ruler.before("link", "named", _named)
    # A footnote that is not defined is parsed too, so that it can be reported.
    parser.inline.ruler.at("footnote_ref", partial(footnote_ref, always_match=True))
    blocks = parser.block.ruler
    blocks.before("table", "page_break", _page_break, {"alt": ["paragraph", "reference", "blockquote", "list"]})
    blocks.before("table", "end_of_table", _end_of_table, {"alt": ["blockquote"]})
    blocks.at("html_block", _verbatim_html, {"alt": ["paragraph", "reference", "blockquote"]})
    blocks.at("reference", _definition)
    return parser


def _line(state: StateBlock, index: int) -> str:
    return state.src[state.bMarks[index] + state.tShift[index] : state.eMarks[index]].rstrip()


def _named(state: StateInline, is_silent: bool) -> bool:
    found = NAMED.match(state.src, state.pos, state.posMax)
    # `[[1]](address)` is a link whose words are in brackets.
    if not found or re.match(r"\((?:#|\w+:/)", state.src[found.end() : found.end() + 12]):
        return False
    state.pos = found.end()
    if not is_silent:
        token = state.push("embed" if found[1] else "mention", "", 0)
        token.content, token.info = found[2].strip(), (found[3] or "").replace("\\|", "|").strip()
    return True


def _page_break(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    if not _PAGE_BREAK.fullmatch(_line(state, start)):
        return False
    if not is_silent:
        state.line = start + 1
        state.push("page_break", "", 0).map = [start, state.line]
    return True


def _end_of_table(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """End a table at a line that has no bar, even with no empty line above it."""
    return is_silent and state.parentType == "table" and "|" not in NAMED.sub("", _line(state, start))


def _verbatim_html(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """Take only elements such as `<pre>` as HTML blocks, so that `<center>**Bold**</center>` is read as Markdown."""
    found = _VERBATIM.match(_line(state, start))
    if not found or (found[1] and f"</{found[1]}" not in state.src):
        return False
    return rules_block.html_block(state, start, end, is_silent)


def _definition(state: StateBlock, start: int, end: int, is_silent: bool) -> bool:
    """Take a line as a link definition only if it gives an address. `[Action]: Move.` is prose."""
    return bool(_DEFINITION.match(_line(state, start))) and rules_block.reference(state, start, end, is_silent)
