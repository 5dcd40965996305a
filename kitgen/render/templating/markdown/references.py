"""What a link or a picture in a kit's Markdown leads to: a piece, a heading, a file or the web."""

import re
from collections.abc import Collection
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import Protocol
from urllib.parse import unquote

from markupsafe import Markup

from kitgen.base.problems import InputError, Problems, did_you_mean, refusal
from kitgen.base.reading.values import Text, folded_name
from kitgen.render.pictures.finding import PictureFinder, is_picture
from kitgen.render.templating.markdown.blocks import anchor_for
from kitgen.render.templating.vocabulary import Vocabulary

# A picture's width in pixels or as a share of the column. Its height follows from that.
_WIDTH = re.compile(r"(\d{1,4})(?:x\d+)?(%|px)?")


class Names(Protocol):
    """The kit's pieces. Each method raises InputError for a name that no piece has."""

    @property
    def has_pieces(self) -> bool:
        """Whether there is any card, token or board to name."""

    def shown(self, name: Text, caption: Markup | None, most_width: float) -> Markup:
        """The HTML of a figure of at most so many millimetres, or of the list of components."""

    def mentioned(self, name: Text) -> Text:
        """A piece's name as it is printed on the piece."""


class References:
    """Writes one file's links and pictures. A broken one is an error, and a draft prints its name in its place."""

    def __init__(self, path: Path, vocabulary: Vocabulary, names: Names, problems: Problems) -> None:
        self._path, self._vocabulary, self._names, self._problems = path, vocabulary, names, problems
        self._kit_folder = next(folder for folder in (*vocabulary.readable, path.parent) if path.is_relative_to(folder))
        self._pictures = PictureFinder([self._kit_folder])
        self.anchors: Collection[str] = ()

    def link(self, address: Text) -> Markup:
        """A link's opening tag. One to a heading gets a page number; any other works only if it is to the web."""
        if address.startswith(("http://", "https://", "mailto:")):
            return Markup('<a href="{}">').format(address)
        if address.startswith("#"):
            if anchor := self._anchor(target := unquote(address)):
                return Markup('<a href="#{}" class="see">').format(anchor)
            hint = did_you_mean(target, (f"#{anchor}" for anchor in sorted(self.anchors)))
            self._problems.note(address.place, f'there is no heading "{target}", so this link has no page{hint}')
        return Markup("<a>")

    def mention(self, name: Text, words: Markup) -> Markup:
        """`[[name|words]]`: a piece, or else a heading, or else another note."""
        note, _, heading = name.partition("#")
        try:
            printed = self._names.mentioned(name)
            return Markup('<b class="named">{}</b>').format(words or self._vocabulary.markup(printed))
        except InputError as error:
            stem = PurePosixPath(note).name.removesuffix(".md")
            own_words = heading.rpartition("#")[2] if heading and not heading.startswith("^") else stem
            words = words or Markup.escape(own_words or name)
            is_in_this_file = not heading or folded_name(stem) in ("", folded_name(self._path.stem))
            if is_in_this_file and (anchor := self._anchor(own_words)):
                return Markup('<a href="#{}" class="see">{}</a>').format(anchor, words)
            if not _is_unknown(error) or not (heading or self._may_be_a_note(note)):
                self._report(error)
            return words

    def embed(self, name: Text, caption: Markup, width: str, *, stands_alone: bool, most_width: float) -> Markup:
        """`![[name|caption|width]]`: a piece's figure, or else a picture."""
        file = Text(name.partition("#")[0], name.place)
        if not is_picture(file):
            try:
                return self._names.shown(name, caption or None, most_width)
            except InputError as error:
                if not (_is_unknown(error) and self._pictures.find(file)):
                    self._report(error)
                    return _stand_in(name)
        return self.picture(file, width, caption if stands_alone else None)

    def picture(self, address: Text, width: str, caption: Markup | None = None) -> Markup:
        """A picture. With a caption, even a blank one, it is a figure."""
        found = _WIDTH.fullmatch(width)
        style = Markup(' style="width: {}{}"').format(found[1], found[2] or "px") if found else ""
        picture = _stand_in(address)
        with self._problems.collecting():
            picture = Markup('<img src="{}" alt=""{}>').format(self._file(address), style)
        if caption is None:
            return picture
        return Markup("<figure>{}<figcaption>{}</figcaption></figure>").format(picture, caption)

    def _file(self, address: Text) -> str:
        """A picture's address. It is sought beside the Markdown, then anywhere in the kit's folder, as in Obsidian."""
        if re.match(r"(?i)(?:https?:)?//", address):
            message = "kitgen fetches no pictures; save this one in the kit's folder, and give its file's name here"
            raise refusal(address.place, "network-address", message)
        name = Text(unquote(address).removesuffix("?raw=true"), address.place)
        try:
            return self._vocabulary.picture(name)
        except InputError:
            if elsewhere := self._pictures.find(name):
                return elsewhere.as_uri()
            raise

    def _anchor(self, heading: str) -> str | None:
        spellings = (heading.removeprefix("#").lower(), anchor_for(heading))
        return next((anchor for anchor in spellings if anchor in self.anchors), None)

    def _may_be_a_note(self, name: str) -> bool:
        """Whether a name that no piece has may be a link to another Markdown file, and so is not an error."""
        is_a_path = name.endswith(".md") or name.count("/") > 1
        return is_a_path or not self._names.has_pieces or folded_name(PurePosixPath(name).name) in self._notes

    @cached_property
    def _notes(self) -> set[str]:
        return {folded_name(path.stem) for path in self._kit_folder.rglob("*.md")}

    def _report(self, error: InputError) -> None:
        for problem in error.problems:
            self._problems.add(problem)


def split_width(words: str) -> tuple[str, str]:
    """The caption and the width in Obsidian's "The table|300"."""
    caption, _, last = words.rpartition("|")
    return (caption, last.strip()) if _WIDTH.fullmatch(last.strip()) else (words, "")


def _is_unknown(error: InputError) -> bool:
    return all(problem.code == "unknown-name" for problem in error.problems)


def _stand_in(name: str) -> Markup:
    return Markup('<span class="missing">{}</span>').format(PurePosixPath(name).name[:60])
