"""A passage of notes, told as prose or played as another notation's mechanics."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from kitgen.base.problems import Place
from kitgen.base.reading.characters import AsTyped
from kitgen.campaign.any_game.notations import iron_vault, lonelog
from kitgen.campaign.any_game.notations.mechanics import Mechanic, Told
from kitgen.campaign.any_game.notations.passage_player import PassagePlayer
from kitgen.campaign.any_game.tidying import has_a_player, has_a_query, is_a_rule, tidied
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import PROSE, Event
from kitgen.campaign.read.vaults.navigation import is_navigation
from kitgen.campaign.read.vaults.wikilinks import with_plain_links, without_links

if TYPE_CHECKING:
    from kitgen.campaign.any_game.table import AnyTable

_FENCE = re.compile(
    r"^(?P<margin>[ \t>]*)(?P<fence>`{3,}|~{3,}) *(?P<language>[\w-]*)[^\n`]*\n"
    r"(?P<body>.*?)(?:^[ \t>]*(?P=fence)+[ \t]*$|\Z)",
    re.DOTALL | re.MULTILINE,
)
_TEXT = ("", "text", "txt", "plain", "plaintext", "md", "markdown")


def tell_passage(table: AnyTable, event: Event) -> None:
    """Tell a passage, which may have fenced blocks in it."""
    start = 0
    for block in _FENCE.finditer(event.text):
        _tell_prose(table, event, spoiler_spans.piece(event.text, start, block.start()))
        if spoiler_spans.has_span(spoiler_spans.piece(event.text, *block.span())):
            table.tell(PROSE, event, AsTyped(spoiler_spans.wrapped(block[0])))
        else:
            _tell_block(table, event, block)
        start = block.end()
    _tell_prose(table, event, spoiler_spans.piece(event.text, start))


def _tell_block(table: AnyTable, event: Event, block: re.Match[str]) -> None:
    language = block["language"].casefold()
    body = re.sub(rf"(?m)^[ \t>]{{0,{len(block['margin'])}}}", "", block["body"])
    if language in iron_vault.LANGUAGES:
        try:
            PassagePlayer(table, event).play(iron_vault.read_block(body))
        except ValueError:
            table.warn(event, "bad-syntax", "Iron Vault would not read this block either, so it is left out")
            table.leave_out(event.place, "a block that cannot be read")
    elif language in lonelog.LANGUAGES or (not language and lonelog.is_notation(body.split("\n"), is_fenced=True)):
        PassagePlayer(table, event).play(lonelog.read_lines(with_plain_links(body)))
    elif language not in _TEXT:
        table.notes.append((event.place, f'this "{language}" block is for another program, so it is left out'))
        table.leave_out(event.place, "a block for another program")
    elif body.strip():
        table.tell(PROSE, event, AsTyped(f"````\n{without_links(with_plain_links(body)).rstrip()}\n````"))


def _is_plain_navigation(line: str) -> bool:
    return not spoiler_spans.has_span(line) and is_navigation(line)


def _tell_prose(table: AnyTable, event: Event, text: str) -> None:
    if not spoiler_spans.has_span(text) and lonelog.is_notation(text.split("\n"), is_fenced=False):
        PassagePlayer(table, event).play(lonelog.read_lines(text))
        return
    if "](@" in text and any(are_navigation := [_is_plain_navigation(line) for line in text.split("\n")]):
        table.leave_out(event.place, "a line that only leads to other notes")
        text = "\n".join(
            line for line, is_dropped in zip(text.split("\n"), are_navigation, strict=True) if not is_dropped
        )
    if has_a_player(text):
        table.leave_out(event.place, "a video, a recording or a page from elsewhere")
    if has_a_query(text):
        table.leave_out(event.place, "code for another program")
        table.notes.append(
            (Place(event.place.file), "this has code that only another program can run, so its results are missing")
        )
    mechanics: list[Mechanic] = []

    def taken_out(span: re.Match[str]) -> str:
        """A span leaves its words in the sentence, and its dice come after."""
        if spoiler_spans.has_span(spoiler_spans.piece(text, *span.span())):
            return span[0]
        try:
            found = iron_vault.read_span(span[1], span[2])
        except ValueError:
            table.notes.append((event.place, "an Iron Vault span here cannot be read, so it is left out"))
            table.leave_out(event.place, "a span that cannot be read")
            return ""
        line = text[text.rfind("\n", 0, span.start()) + 1 :].partition("\n")[0]
        if re.search(r"\w", iron_vault.SPAN.sub("", line)) and len(found) == 1 and isinstance(found[0], Told):
            return f"*{found[0].text.strip()}*"
        mechanics.extend(found)
        return ""

    words = tidied(iron_vault.SPAN.sub(taken_out, text))
    if is_a_rule(text) or re.search(r"[^\s>*_-]", spoiler_spans.unwrapped(words).replace("&nbsp;", "")):
        table.tell(PROSE, event, table.with_entries(event, AsTyped(words)))
    PassagePlayer(table, event).play(mechanics)
