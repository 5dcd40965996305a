"""Which columns of a card list are not for the players.

To lose a column is worse than to print one too many, so a header that a game could use needs values that agree.
"""

import re

from kitgen.base.reading.tables import BrokenCell
from kitgen.base.reading.values import label_of, number
from kitgen.kit.model.lists.headers import means
from kitgen.kit.new.guessing.columns import Column
from kitgen.kit.new.guessing.symbols import PLACEHOLDER, names_an_icon
from kitgen.render.art import inks

_FOR_PLAYERS = ("type", "flavour", "top_left", "top_right", "bottom_left", "bottom_right")


def why_unprinted(column: Column, *, is_calculated: bool) -> str:
    """Why a column should be left off the cards, or nothing if it should not. One that `is_calculated` is formulas."""
    if column.is_plain_text or column.is_codes:
        return ""
    if _is_for_another_layout(column):
        return "a part of another layout"
    if column.means("helper") or _is_an_identifier(column) or _is_progress(column):
        return "for the designer"
    if any(map(column.means, _FOR_PLAYERS)):
        return ""
    if any(isinstance(value, BrokenCell) for value in column.values):
        return "its formulas have no results; open the workbook and save it"
    signs = column.means("tally"), is_calculated, any(isinstance(number(value), float) for value in column.values)
    return "a calculation" if sum(signs) > 1 else ""


def is_colours(column: Column) -> bool:
    """Whether it holds colours for a program to use, and not just their names, which a game may have a use for."""
    coded = [value for value in column.values if is_a_colour_code(value) or _is_a_setting(value)]
    if column.means("colour"):
        return bool(coded) or any("_" in value for value in column.values)
    return all(re.fullmatch(r"#[0-9a-fA-F]{6}|(?:rgb)?\(\d+, *\d+, *\d+\)", value) for value in column.values)


def is_a_colour_code(text: str) -> bool:
    """Whether it gives a colour by its numbers, not by its name."""
    try:
        return bool(inks.rgb(text)) and not text.replace(" ", "").isalpha()
    except ValueError:
        return False


def _is_a_setting(text: str) -> bool:
    """Whether a cell is only a placeholder, which another program would fill with a path or a colour."""
    return bool(PLACEHOLDER.fullmatch(text)) and not names_an_icon(text)


def _is_for_another_layout(column: Column) -> bool:
    is_marked = label_of(column.key).startswith("@") or column.means("layout")
    return (is_marked and not column.is_prose) or (column.mostly(_is_a_setting) and not column.means("icon"))


def _is_an_identifier(column: Column) -> bool:
    """A `Row` or an `Order` that cards share is one of the game's."""
    is_unique = column.distinct > 0.8 * len(column.values)
    return column.means("identifier") and not column.is_prose and (is_unique or column.means("surely_identifier"))


def _is_progress(column: Column) -> bool:
    """A `Status` may be "draft", or "poisoned"."""
    return column.means("progress") and (
        column.is_ticks or column.distinct == 1 or column.mostly(lambda text: means(text, "progress_value"))
    )
