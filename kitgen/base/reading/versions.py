"""Format versions. A file that names none is version 1."""

from kitgen.base.problems import refusal
from kitgen.base.reading.values import Record, Text, Value, number

KEY = "format"
NEWEST = 1


def without_version(value: Value) -> Value:
    """A file's content without its `format` key. A newer file is refused before its other keys can be misread."""
    if not isinstance(value, Record) or KEY not in value:
        return value
    given = value[KEY]
    version = number(given) if isinstance(given, Text) else None
    if not isinstance(version, int) or version < 1:
        raise refusal(
            given.place,
            "format-version",
            f'"{KEY}" is the version of the file\'s format; write "{KEY}: {NEWEST}" or leave it out',
        )
    if version > NEWEST:
        raise refusal(
            given.place,
            "format-version",
            f"this file is format {version}, and this kitgen reads up to {NEWEST}; upgrade kitgen",
        )
    return Record(value.place, ((key, inner) for key, inner in value.items() if key != KEY))
