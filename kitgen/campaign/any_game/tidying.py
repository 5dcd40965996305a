"""A passage of someone's notes without the marks that only their own program understands.

This comes after the check for secrets, which needs to see those marks.
"""

import re

from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import PROSE
from kitgen.campaign.model.story import Beat

_CODE = re.compile(r"((`+)[^`].*?\2)", re.DOTALL)
_QUERY = re.compile(r"`(?:\$?=|dice(?:-mod|\+|-)?:|(?:INPUT|VIEW|BUTTON)\[|button-)[^`]*`")
# A line with no more than a label and a query says nothing without the query's result.
_LABELLED_QUERY = re.compile(rf"(?m)^(?:#+ [^`\n]{{0,20}}|[^`\n]{{0,40}}[:*] *)?(?:{_QUERY.pattern}[ :*]*)+$\n?")
# A site generator's macro, which only that site can run.
_MACRO = re.compile(r"\{\{ *(?P<path>[^\W\d][\w.]*)(?:\((?P<given>[^{}]*)\))?[\w.]* *\}\}")
_TAGS = (
    "a|abbr|article|aside|big|blockquote|center|cite|code|del|details|div|figcaption|figure|font|h[1-6]|hr|img|ins|kbd"
    "|li|mark|ol|p|pre|s|section|small|span|strike|sub|summary|sup|table|tbody|td|th|thead|tr|u|ul"
)
_HASH_TAG = r"#[^\W\d][\w/-]*"
_QUOTED = rf"[-* \t>{spoiler_spans.OPEN}{spoiler_spans.CLOSE}]*>"
_ITEM = rf"[ \t>{spoiler_spans.OPEN}{spoiler_spans.CLOSE}]*(?:[-*+]|\d+[.)]) +"
_REWRITES = [
    (re.compile(pattern, re.MULTILINE), replacement)
    for pattern, replacement in (
        # HTML, and the templates of Templater and of site generators.
        (r"(?is)<(style|script|iframe|audio|video)\b.*?(?:</\1>|\Z)|<%.*?%>", ""),
        (r"(?i)</?(?:b|strong)>", "**"),
        (r"(?i)</?(?:i|em)>", "*"),
        (rf"(?i)</?(?:{_TAGS})(?:\s[^<>]*)?/?>", ""),
        (r"\{:? ?(?:[.#][a-z][\w-]* ?|[\w-]+=\S+? ?)+\}", ""),
        # The icons of Iconize and of MkDocs.
        (r":(?:(?:Fa[bsr]|Li|Ti|Ri|Ra|Bo|Ib|Si|Co|Oc)[A-Z]\w*|(?:material|fontawesome|octicons)-[\w-]+): ?", ""),
        # The titles of callouts and admonitions.
        (rf"^({_QUOTED})[ \t]*\[![^\]]*\][+-]?[ \t]*$", r"\1"),
        (rf"^({_QUOTED})[ \t]*\[![^\]]*\][+-]?[ \t]*[*# ]*(.*?)[* \t]*$", r"\1 **\2**  "),
        (r"^(?:!!!|\?\?\?\+?) \w[\w -]*(?:\"(.*)\")?$", r"\1"),
        (r"^///+ ?(?:figure-)?caption\n(.+)\n///+$", r"*\1*"),
        (r"^(?:///+|:::+).*", ""),
        # Obsidian's block ids and tags, and Dataview's fields.
        (r"(?:^| )\^[A-Za-z0-9-]+[ \t]*$", ""),
        (rf"(?i)^[ \t>]*(?:\W*tags?\W*?)?(?:{_HASH_TAG}[ ,]*)+$", ""),
        # A tag that stands before or after a sentence is a label. One inside it is a word.
        (rf"^([ \t>]*(?:[-*+] +)?)(?:{_HASH_TAG} +)+(?=[A-Z\[])", r"\1"),
        (rf"(?<=[.!?])(?: +{_HASH_TAG})+ *$", ""),
        (r"(?<!\S)#(?:[^\W\d][\w-]*/)*([^\W\d][\w-]*)", r"\1"),
        (r"\[([\w -]+):: ?((?:[^\[\]\n]|\[[^\[\]\n]*\])*)\]", r"\1: \2"),
        (r"\([\w -]+:: ?((?:[^()\n]|\([^()\n]*\))*)\)", r"\1"),
        (r"\([\w -]+::(?=\S)", "("),
        (r"(?<=[\w*])::(?=\s|$)", ":"),
        # Tasks, and the empty items that a template leaves.
        (rf"^({_ITEM})\[ \] ?(?=\S)", r"\1☐ "),
        (rf"^({_ITEM})\[[^\] ]\] +", r"\1☑ "),
        (r"^[ \t]*[-*+](?: +\[.\])?[ \t]*(?:\n(?![ \t])|\Z)", ""),
        (r"(?<![^\s])(https?://[^\s<>]*[^\s<>.,;:!?)*_])", r"<\1>"),
    )
]
# None of the rewrites can change this, so it is spared them.
_PLAIN_SENTENCE = re.compile(r"\w[^<{:\[#^`\n\0]*")
_BREAK = re.compile(r"(?i)</?br ?/?>")
# A long line that a small letter follows was wrapped by an editor, and not ended by its writer.
_WRAPPED = re.compile(r"(?m)^.{50,}[^.!?:\n]\n[ \t>]*[a-z]")
# An unticked task, once it has been tidied.
TASK = re.compile(r"☐ (.+)")
# What is no heading ranks below the sixth level.
_BODY_LEVEL = 7
_HEADING = re.compile(r"(#{1,6})(?: [^\n]*)?")


def has_a_query(text: str) -> bool:
    """Whether there is code in it that a plug-in would have run."""
    return bool(_QUERY.search(text) or _MACRO.search(text))


def has_a_player(text: str) -> bool:
    """Whether it has HTML that shows something from elsewhere, such as a video or another page."""
    return bool(re.search(r"(?i)<(?:iframe|audio|video)\b", text))


def is_a_rule(text: str) -> bool:
    """Whether it is just a line across the page, such as `---`."""
    return bool(re.fullmatch(r"[-*_ ]{3,}", text.strip()))


def without_empty_sections(beats: list[Beat]) -> list[Beat]:
    """Drop the headings that have nothing under them, and the rules that end a section. Templates leave both."""
    kept: list[Beat] = []
    level_below = 1
    for beat in reversed(beats):
        heading = _HEADING.fullmatch(beat.text.strip()) if beat.kind == PROSE else None
        is_rule = beat.kind == PROSE and is_a_rule(beat.text)
        if not ((heading and level_below <= len(heading[1])) or (is_rule and level_below < _BODY_LEVEL)):
            kept.append(beat)
            level_below = len(heading[1]) if heading else _BODY_LEVEL
    return kept[::-1]


def _words_of_a_macro(macro: re.Match[str]) -> str:
    """`{{ people.old_tom.link }}` is "Old Tom", and `{{ coin(8) }}` is "coin 8"."""
    path = [part for part in macro["path"].split(".") if part not in ("link", "name", "title", "url")] or [""]
    name = path[-1].replace("_", " ")
    if macro["given"] is None:
        return name.title()
    return " ".join((name, re.sub(r"""\w+ ?=|["'\[\]]""", "", macro["given"]))).strip()


def tidied(text: str) -> str:
    """The passage as plain Markdown. As in Obsidian, a line's end is a line break."""
    if _PLAIN_SENTENCE.fullmatch(text):
        return text
    spans: list[str] = []

    def set_aside(code: re.Match[str]) -> str:
        spans.append(code[0])
        return "\0"

    text = _QUERY.sub("", _LABELLED_QUERY.sub("", text.replace("\0", "")))
    text = _CODE.sub(set_aside, text)
    text = _MACRO.sub(_words_of_a_macro, text)
    for pattern, replacement in _REWRITES:
        text = pattern.sub(replacement, text)
    text = "\n".join(_BREAK.sub(" " if "|" in line else "\n", line) for line in text.split("\n"))
    if not _WRAPPED.search(text):
        text = re.sub(r"(?<=[^\s\\]) *\n", "  \n", text)
    kept = iter(spans)
    return re.sub("\0", lambda _: next(kept, ""), text).strip("\n")
