"""A first card layout for a list of cards, guessed from its columns."""

from collections.abc import Callable

from kitgen.base.reading.column_names import NAME_FIELDS
from kitgen.kit.model.lists.rows import COUNT_FIELDS, Row
from kitgen.render.art import icons, inks
from kitgen.render.pictures.finding import is_picture
from kitgen.render.templating.new_files import render_starter

# The places on the starter's card, and the headers that people give them. The first is the usual one.
PLACES = {
    "name": NAME_FIELDS,
    "type": ("type", "card_type", "kind", "category", "suit", "faction"),
    "cost": ("cost", "price", "mana", "mana_cost"),
    "text": ("text", "rules", "rules_text", "card_text", "effect", "ability", "description"),
    "flavour": ("flavour", "flavor", "flavour_text", "flavor_text", "quote"),
    "picture_file": ("art", "image", "picture", "illustration"),
    "motif": ("icon",),
    "own_colour": ("colour", "color"),
}
# What is not a picture in a picture's column is a note for the artist.
UNPRINTED = {*COUNT_FIELDS, *PLACES["picture_file"], "id", "#", "note", "notes", "comment", "comments"}
# In letters: the longest value that passes for a number, and the width of the row of such numbers.
SHORT, STATS_WIDTH = 4, 30


def columns_of(rows: list[Row]) -> dict[str, list[str]]:
    """Each column's values, without the blanks."""
    columns: dict[str, list[str]] = {}
    for row in rows:
        for key, value in row.fields.items():
            values = columns.setdefault(str(key), [])
            if value != "":
                values.append(str(value))
    return columns


def _accepts(check: Callable[[str], object], value: str) -> bool:
    try:
        check(value)
    except ValueError:
        return False
    return True


def _suits(place: str, value: str) -> bool:
    if place in ("picture_file", "motif"):
        return is_picture(value) or _accepts(icons.known_icon, value)
    if place == "own_colour":
        return _accepts(inks.lightness, value)
    return place != "cost" or len(value) <= SHORT


def places_for(columns: dict[str, list[str]]) -> dict[str, str]:
    """Choose a column for each place on the card that has one: by its header, or else by its values."""
    placed: dict[str, str] = {}
    for place, headers in PLACES.items():
        for header in headers:
            if header in columns and all(_suits(place, each) for each in columns[header]):
                placed.setdefault(place, header)
    for column, values in columns.items():
        if values and column not in placed.values():
            if all(map(is_picture, values)):
                placed.setdefault("picture_file", column)
            elif column not in UNPRINTED and any(value[0].isalpha() for value in values):
                placed.setdefault("name", column)
    return placed


def front(columns: dict[str, list[str]], placed: dict[str, str]) -> bytes:
    """Write a card template that shows every column."""
    shown = {place: _shown_at(place, columns, placed) for place in PLACES}
    stats: dict[str, str] = {}
    details: dict[str, str] = {}
    unprinted = []
    for column, values in columns.items():
        if column in placed.values() or column in COUNT_FIELDS:
            continue
        if column in UNPRINTED or any(map(is_picture, values)):
            unprinted.append(f'{_field(column)} | default("")')
        else:
            label = column.replace("_", " ").capitalize()
            has_room = sum(max(len(each), SHORT) + 2 for each in (*stats, label)) <= STATS_WIDTH
            if has_room and all(len(value) <= SHORT for value in values):
                stats[label] = _field(column)
            else:
                details[label] = _field(column)
    return render_starter("new-kit/front.html.j2.j2", shown=shown, stats=stats, details=details, unprinted=unprinted)


def _shown_at(place: str, columns: dict[str, list[str]], placed: dict[str, str]) -> str:
    """The Jinja expression for a place. One with no column waits for its usual header, unless that is in use."""
    if place in placed:
        return _field(placed[place])
    usual_header = PLACES[place][0]
    return '""' if usual_header in columns else _field(usual_header)


def _field(column: str) -> str:
    return f"card.{column}" if column.isascii() and column.isidentifier() else f"card[{column!r}]"
