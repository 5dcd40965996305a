"""Links between notes, and pictures in them, rewritten as one kind of Markdown: `[words](@target)` and `![…](file)`."""

import html
import re
from pathlib import PurePosixPath
from urllib.parse import quote, unquote

from kitgen.base.reading.values import Text
from kitgen.campaign.marks import cue_words, spoiler_spans
from kitgen.campaign.marks.phrases import Mark, mark_in

PICTURES = (".png", ".jpg", ".jpeg", ".webp", ".gif", ".svg", ".bmp", ".avif", ".heic", ".tif", ".tiff", ".jfif")
ATTACHMENTS = (
    ".pdf",
    ".mp3",
    ".wav",
    ".ogg",
    ".m4a",
    ".flac",
    ".mp4",
    ".webm",
    ".mov",
    ".canvas",
    ".excalidraw",
    ".base",
)
# Starts the target of a link to an attachment that the note shows, and does not just name.
SHOWN = "!"
_WORDS = r"(?:[^\[\]\\]|\\.|\[[^\[\]]*\])*"
# A link once it has been rewritten.
LINK = re.compile(rf"\[(?P<words>{_WORDS})\]\(@(?P<target>[^()\s]*)\)")
_WRITTEN = re.compile(
    r"(`+).+?\1|\\."
    r"|(?P<embed>!)?\[\[(?P<wiki>(?:[^\[\]]|\[[^\[\]]*\])+?)\]\](?!\(\w+:)"
    rf"|(?P<image>!)?\[(?P<words>{_WORDS})\]\((?P<address><[^<>]*>|(?:[^()]|\([^()]*\))*)\)"
    r"|(?P<img><img\b[^<>]*>)|<a\b[^<>]*\bhref=[\"'](?P<href>https?://[^\"'\s]*)[^<>]*>(?P<anchor>[^<>]*)</a>"
)


def link_to(target: str, words: str) -> str:
    """The Markdown of a link to a note."""
    return f"[{words}](@{quote(target)})"


def without_links(text: str) -> str:
    """The text with just the words of its links to notes."""
    return LINK.sub(r"\g<words>", text)


def picture_in(value: Text | None) -> Text | None:
    """The file in a key's value, such as `map.png` or `![[map.png|300]]`."""
    if not value:
        return None
    rewritten = re.fullmatch(r"!?\[.*\]\(<?@?(.*?)>?\)", value)
    return Text(rewritten[1] if rewritten else value.strip("![] ").partition("|")[0], value.place)


def with_plain_links(line: str) -> str:
    """A line of a note, with `[[Name#part|words]]`, `![[map.png|300]]` and the like rewritten."""
    return _WRITTEN.sub(_rewritten, line) if "[" in line or "<" in line else line


def _rewritten(found: re.Match[str]) -> str:
    if found["wiki"]:
        return _from_wiki(found["wiki"], is_embedded=bool(found["embed"]))
    if found["href"]:
        return f"[{found['anchor']}](<{html.unescape(found['href'])}>)"
    if found["img"]:
        attributes = {key: value for key, _, value in re.findall(r"""(\w+)=(["'])(.*?)\2""", found["img"])}
        source = html.unescape(attributes.pop("src", ""))
        # One that is marked as hidden is left for the check on slips.
        is_marked = cue_words.has_cue(re.sub(r"""src=(["']).*?\1""", "", found["img"]))
        if is_marked or "none" in attributes.get("style", "") or not source:
            return found[0]
        return _picture(source, attributes.get("width", ""))
    if found["address"] is None or "![" in found["words"] or found["address"].startswith("@"):
        return found[0]
    address, _, part = unquote(found["address"].strip("<> ")).partition("#")
    if found["image"]:
        is_an_attachment = ":" not in address and address.lower().endswith(ATTACHMENTS)
        return _embedded(address, part, found["words"]) if is_an_attachment else found[0]
    # Some forums hide words with a link such as `[words](/spoiler)`, which is left for the check on slips.
    is_in_the_vault = (
        ":" not in address
        and not re.match(r"/[^/.]*$|//|sp?$|\s*$", address)
        and not cue_words.is_cue(address.split()[0])
    )
    return link_to(re.sub(r"(?i)\.md$", "", address), found["words"]) if is_in_the_vault else found[0]


def _from_wiki(inside: str, *, is_embedded: bool) -> str:
    address, _, words = (piece.strip() for piece in inside.replace("\\|", "|").partition("|"))
    target, _, part = address.partition("#")
    target, path = target.strip(), PurePosixPath(target.strip())
    if is_embedded and path.suffix.lower() in PICTURES:
        # What follows the bar is usually a size, or a style sheet's classes.
        picture = _picture(target, " ".join(piece for piece in words.split("|") if re.match(r"\d|[A-Z]\w* ", piece)))
        return spoiler_spans.wrapped(picture) if mark_in(f"{part}|{words}") >= Mark.SECRET else picture
    if is_embedded and target:
        return _embedded(target, part, words)
    name = path.name.removesuffix(".md") or part.rpartition("#")[2].lstrip("^")
    if not words and (mark_in(name) == Mark.SURE or any(mark_in(part) >= Mark.SECRET for part in path.parts[:-1])):
        # With no other words, the link would show the name of something that its own path calls private.
        return spoiler_spans.wrapped(name)
    words = words.replace("|", " ") or _escaped(name)
    return link_to(target.removesuffix(".md"), words) if target else words


def _embedded(target: str, part: str, words: str) -> str:
    """A note with no words goes by whatever its entry is called so far. An attachment keeps its page."""
    words = words if re.match(r"[A-Z]", words) else ""
    if PurePosixPath(target).suffix.lower() in ATTACHMENTS:
        return link_to(f"{SHOWN}{target}#{part}", words or _escaped(PurePosixPath(target).name))
    return link_to(target.removesuffix(".md"), words)


def _escaped(name: str) -> str:
    return re.sub(r"[*_`]", r"\\\g<0>", name)


def _picture(file: str, caption: str) -> str:
    return f"![{re.sub(r'[][]', '', caption)}](<{file.replace('(', '%28').replace(')', '%29')}>)"
