"""A Markdown file's lines, without what is not for print: front matter, comments and other programs' marks."""

import re
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.markdown import comments
from kitgen.base.reading.markdown.front_matter import read_front_matter
from kitgen.base.reading.no_break_spaces import with_plain_spaces
from kitgen.base.reading.text import read_text
from kitgen.base.reading.values import Text, Value, field_name

# These stand in the text while it is being read: where a comment was, and at the end of each line of fenced code.
_GONE, _CODE = "\0", "\1"
# Text that was copied from a chat or a forum may still have the fence that was round it.
_FENCED_FILE = re.compile(r"(\s*)```(?:md|markdown|(?=\n+#))(\n(?:(?!```).)*)```\s*", re.DOTALL)
# Older programs took `##Setup` for a heading.
_TIGHT_HEADING = re.compile(r"^#{1,6}(?=[^\W\d])")
_ATTRIBUTES = r"\{:? ?(?:(?:[.#][a-z][\w-]*|[\w-]+=[^\s{}]+) ?)++\}"
_REWRITES = [
    (re.compile(rf"(?P<code>{comments.CODE_SPAN})|{pattern}"), replacement)
    for pattern, replacement in (
        # Obsidian's block ids, and a line of its tags.
        (r"(?:^| )\^[A-Za-z0-9-]{4,}[ \t]*$", ""),
        (r"^(?:#[a-z][\w/-]*[ ,]*)+$", ""),
        # A site generator's attributes, after a link or a heading or on a line of their own.
        (rf"(?:(?<=\))|(?= ?\{{[:#.])) ?{_ATTRIBUTES}", ""),
        # The admonitions of MkDocs, and the boxes of Pandoc and Docusaurus.
        (r'^(?:!!!|\?\?\?\+?) (?:[\w -]+ "(?P<title>.+)"|(?P<kind>\w+))$', r"**\g<title>\g<kind>**\n"),
        (r"^:::+ ?[\w-]+[ \[](?P<title>\w[^\]]*)\]?$", r"**\g<title>**\n"),
        (r"^:::+ ?[\w-]* *$", ""),
        # A file's name with spaces in it, and a bar that would end a table's cell.
        (r'(?<=\]\()(?P<file>[^()<>"\s]+ [^()<>"]*\.\w{2,8}(?:#[^()<>"]*)?)(?=\))', r"<\g<file>>"),
        (r"(?<!\\)\|(?=[^\[\]]*\]\])", r"\\|"),
    )
]


@dataclass(frozen=True)
class Source:
    """The Markdown to parse. `places` says where each of its lines is in the file."""

    title: str
    text: str
    places: list[Place]


def read_source(path: Path, problems: Problems) -> Source:
    """Read a file. A comment or a fence that is never closed is an error, and what follows it stays prose."""
    text = with_plain_spaces(read_text(path))
    if fenced := _FENCED_FILE.fullmatch(text):
        text = fenced[1] + fenced[2]
    lines = text.split("\n")
    title, start = _title_and_start(lines, path)
    text = _with_stand_ins("\n" * start + "\n".join(lines[start:]), path, problems)
    has_tight_headings = bool(re.search(rf"(?m)^##+[^\W\d].*(?<!{_CODE})$", text))
    kept: list[str] = []
    places: list[Place] = []
    for number, line in enumerate(text.split("\n"), 1):
        if _GONE in line and not line.replace(_GONE, "").strip():
            continue
        if has_tight_headings and _CODE not in line:
            line = _TIGHT_HEADING.sub(r"\g<0> ", line)
        rewritten = line.replace(_CODE, "") if _CODE in line else _rewritten(line.replace(_GONE, ""))
        kept.append(rewritten)
        places += [Place(path, number)] * (rewritten.count("\n") + 1)
    return Source(title, "\n".join(kept), places)


def _title_and_start(lines: list[str], path: Path) -> tuple[str, int]:
    """The title in the front matter, and the first line after that. A heading between two rules is no front matter."""
    pairs, start = read_front_matter(lines, path)
    keys = [key.place.line or 0 for key, _ in pairs]
    if any(line.startswith("#") for line in lines[: min(keys, default=start)]) and not _is_all_small(pairs):
        return "", 0
    titles = (value for key, value in pairs if field_name(key) == "title" and isinstance(value, Text))
    return next(titles, ""), start


def _is_all_small(pairs: list[tuple[Text, Value]]) -> bool:
    """Whether all the keys are in lower case, as in front matter (`layout`) and not in prose ("Players")."""
    return bool(pairs) and all(key.islower() for key, _ in pairs)


def _with_stand_ins(text: str, path: Path, problems: Problems) -> str:
    """The text with a stand-in for each line of each comment, and another at the end of each line of code."""
    kept, at = list[str](), 0

    def never_closed(mark: re.Match[str], what: str, closer: str) -> None:
        place = Place(path, text.count("\n", 0, mark.start()) + 1)
        problems.error(place, "bad-syntax", f'this {what} is never closed; end it with "{closer}"')

    while mark := comments.FIRST_MARK.search(text, at):
        kept.append(text[at : mark.start()])
        at, stand_in = mark.end(), mark[0]
        if comments.opens_a_comment(mark):
            closer = comments.CLOSERS[mark[0]]
            if (inside := comments.inside_comment(mark)) is None:
                never_closed(mark, "comment", closer)
            else:
                at, stand_in = at + len(inside) + len(closer), f"{_GONE}\n" * inside.count("\n") + _GONE
        elif mark["fence"]:
            if (end := comments.end_of_fence(mark)) is None:
                never_closed(mark, "code", mark["fence"])
                stand_in = ""
            else:
                at, stand_in = end, text[mark.start() : end].replace("\n", f"{_CODE}\n") + _CODE
        kept.append(stand_in)
    return "".join(kept) + text[at:]


def _rewritten(line: str) -> str:
    for pattern, replacement in _REWRITES:
        line = pattern.sub(partial(_unless_code, replacement), line)
    return line


def _unless_code(replacement: str, found: re.Match[str]) -> str:
    return found["code"] or found.expand(replacement)
