"""Reference links and footnotes. Each passage is given its own, so that it can be printed, or withheld, alone."""

import re
from dataclasses import replace

from markdown_it.common.utils import normalizeReference

from kitgen.campaign.marks import cue_words, spoiler_spans
from kitgen.campaign.read.notation.lines import Line
from kitgen.campaign.read.notation.structure import Structure

_USE = re.compile(
    r"(`+).+?\1|\\.|\[\[.*?\]\]|\^\[(?P<aside>(?:[^\[\]]|\[+[^\[\]]*\]+)+)\]|\[\^(?P<note>[^\s\]]+)\](?!:)"
    r"|\[(?P<text>(?:[^\[\]]|\[[^\[\]]*\])*)\](?:\[(?P<label>[^\[\]]*)\])?(?![(:])"
)


class Definitions:
    """Rewrites one session's passages. Footnotes are numbered in order, and hidden ones apart, so that no gap shows."""

    def __init__(self, structure: Structure) -> None:
        self._structure = structure
        self._numbers: dict[tuple[bool, str], str] = {}
        self.used: set[str] = set()

    def resolved(self, lines: list[Line]) -> list[Line]:
        """The lines with their reference links written out, followed by their footnotes."""
        notes: dict[str, list[Line]] = {}
        written = [self._line(line, notes) for line in lines]
        for number, (first, *rest) in list(notes.items()):
            opening = replace(first, text=f"[^{number}]: " + re.sub(r"^\s*\[\^[^\]]+\]:\s*", "", first.text))
            written += [replace(first, text=""), *(self._line(note_line, {}) for note_line in (opening, *rest))]
        return written

    def _line(self, line: Line, notes: dict[str, list[Line]]) -> Line:
        if line.is_code or "[" not in line.text:
            return line

        def rewrite(use: re.Match[str]) -> str:
            if use["text"] is not None:
                return self._link(use)
            note = [replace(line, text=use["aside"])] if use["aside"] else self._structure.footnotes.get(use["note"])
            if not note:
                return use[0]
            self.used.add(f"^{use['note']}")
            before = line.text[: use.start()]
            is_hidden = line.is_hidden or before.count(spoiler_spans.OPEN) > before.count(spoiler_spans.CLOSE)
            # A hidden note on a public line takes its number with it.
            is_a_hidden_note = not is_hidden and (
                all(note_line.is_hidden for note_line in note) or cue_words.has_cue(use["note"] or "")
            )
            is_hidden |= is_a_hidden_note
            number = self._number(use[0], is_hidden=is_hidden)
            notes.setdefault(
                number, [replace(note_line, is_hidden=note_line.is_hidden or is_hidden) for note_line in note]
            )
            return spoiler_spans.wrapped(f"[^{number}]") if is_a_hidden_note else f"[^{number}]"

        return replace(line, text=_USE.sub(rewrite, line.text))

    def _number(self, use: str, *, is_hidden: bool) -> str:
        count = 1 + sum(hidden == is_hidden for hidden, _ in self._numbers)
        return self._numbers.setdefault((is_hidden, use), f"s{count}" if is_hidden else str(count))

    def _link(self, use: re.Match[str]) -> str:
        label = normalizeReference(use["label"] or use["text"])
        target = self._structure.references.get(label)
        if not target:
            return use[0]
        self.used.add(label)
        title = re.sub(r'["\\]', r"\\\g<0>", " ".join(target["title"].split()))
        return f"[{use['text']}](<{target['href']}>" + (f' "{title}")' if title else ")")
