"""Number footnotes in the order of their use, and put each under the passage that first uses it."""

from collections.abc import Iterator, Mapping
from itertools import chain
from typing import Any

from markdown_it.token import Token

from kitgen.base.problems import Problems


def with_asides_defined(blocks: list[Token], environment: Mapping[str, Any]) -> list[Token]:
    """The blocks, with a definition after each `^[footnote in place]`, so that it is a footnote like any other."""
    defined = []
    for block in blocks:
        defined.append(block)
        for use in _uses([block]):
            if "label" not in use.meta:
                aside = environment["footnotes"]["list"][use.meta["id"]]
                # No label that is typed has a space in it.
                use.meta["label"] = f"aside {use.meta['id']}"
                words = Token("inline", "", 0, map=block.map, children=aside["tokens"], content=aside["content"])
                opening = Token("footnote_reference_open", "", 1, meta={"label": use.meta["label"]})
                paragraph = [Token("paragraph_open", "p", 1), words, Token("paragraph_close", "p", -1)]
                closing = Token("footnote_reference_close", "", -1)
                defined += with_asides_defined([opening, *paragraph, closing], environment)
    return defined


def with_footnotes_placed(blocks: list[Token], problems: Problems) -> list[Token]:
    """The blocks with each footnote moved to its passage. Its `meta`, and that of each use, has its `number`."""
    used = {use.meta["label"] for use in _uses(blocks)}
    notes: dict[str, list[Token]] = {}
    text = _without_notes(iter(blocks), used, notes)
    numbers: dict[str, int] = {}
    placed: list[Token] = []
    waiting: list[Token] = []
    # A note that only other notes use, and that none of those brings in, comes last, as prose.
    left_over = (block for label, note in notes.items() if label not in numbers for block in note[1:-1])
    for block in chain(text, left_over):
        placed.append(block)
        uses = _uses([block])
        for use in uses:
            label = use.meta["label"]
            if label not in notes:
                message = f'the footnote [^{label}] has no text; add a line that starts with "[^{label}]:"'
                problems.error(use.meta["place"], "unknown-name", message)
            elif label not in numbers:
                numbers[label] = notes[label][0].meta["number"] = len(numbers) + 1
                waiting += notes[label]
                uses += _uses(notes[label])
            use.meta["number"] = numbers.get(label, "?")
        if block.level == 0 and block.nesting < 1:
            placed += waiting
            waiting = []
    return placed + waiting


def _uses(blocks: list[Token]) -> list[Token]:
    spans = [span for block in blocks for span in block.children or ()]
    return [span for span in spans if span.type == "footnote_ref"] + (_uses(spans) if spans else [])


def _without_notes(blocks: Iterator[Token], used: set[str], notes: dict[str, list[Token]]) -> list[Token]:
    """The blocks up to the end of a note, with each note among them moved to `notes`. An unused one stays, as prose."""
    kept = []
    for block in blocks:
        if block.type == "footnote_reference_close":
            break
        if block.type != "footnote_reference_open":
            kept.append(block)
            continue
        inside, label = _without_notes(blocks, used, notes), block.meta["label"]
        if label in used and label not in notes:
            notes[label] = [block, *inside, Token("footnote_reference_close", "", -1)]
        else:
            kept += inside
    return kept
