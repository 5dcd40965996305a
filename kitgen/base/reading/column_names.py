"""Finding the column that a user means by a name."""

from collections.abc import Collection

from kitgen.base.reading.values import field_name, label_of, name_by_position

# The columns that give a card its name, the likeliest first.
NAME_FIELDS = ("name", "title", "card_name", "card")


def column_called(name: str, keys: Collection[str]) -> str | None:
    """The key that a name means, which may be kitgen's name for it, the header as it was typed, or its position."""
    if name in keys:
        return next(key for key in keys if key == name)
    for normalised in (str, str.casefold, field_name):
        for text_of in (label_of, str):
            if found := [key for key in keys if normalised(text_of(key)) == normalised(name)]:
                return found[0]
    return next((key for key in keys if name and name_by_position(key) == name), None)
