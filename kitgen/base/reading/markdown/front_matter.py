"""The keys at the top of a note, in YAML or TOML."""

import re
import tomllib
from collections.abc import Collection, Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.base.problems import InputError, Place, Problems, refusal
from kitgen.base.reading.characters import straighten
from kitgen.base.reading.values import Items, Record, Text, Value, field_name
from kitgen.base.reading.yaml_and_json import parse_yaml

KEY = re.compile(r"""(\s*)["']?(\w[\w -]*?)["']? *:(?:\s+(.*))?""")
QUOTED = re.compile(r"""(?:"(?:[^"\\]|\\.)*"|'(?:[^']|'')*')(?:\s+#.*)?|[|>][+-]?""")
# Under these keys, a value in square brackets is a list. Under any other it is text.
LISTS = ("aliases", "alias", "tags")
TOML_FENCE = "+++"
# What may follow the opening `---`: a comment, a key, the closing `---` or a blank line.
_STARTS_YAML = re.compile(r"""\s*(?:#|["']?\w[\w -]*["']? *:|---|$)""")


def read_front_matter(
    lines: list[str], path: Path, wanted: Collection[str] | None = None
) -> tuple[list[tuple[Text, Value]], int]:
    """Each key with its value, and the index of the first line after them. Naming the `wanted` keys is quicker.

    Front matter is often written for another program, so a value that is not YAML is taken as text.
    """
    first = next((index for index, line in enumerate(lines) if line.strip()), 0)
    if lines[first].strip() == TOML_FENCE:
        return _read_toml(lines, first, path)
    entries, start = _yaml_entries(lines, first, path)
    pairs: list[tuple[Text, Value]] = []
    for key, number, text in entries:
        if wanted is None or field_name(key) in wanted:
            place = Place(path, number)
            value: Value = Text(text.partition(":")[2].strip(), place)
            with suppress(InputError):
                if isinstance(read := parse_yaml(text, path, Problems(), number), Record) and key in read:
                    value = read[key]
            pairs.append((Text(key, place), value))
    return pairs, start


def _read_toml(lines: list[str], first: int, path: Path) -> tuple[list[tuple[Text, Value]], int]:
    """Read TOML front matter, which Hugo and Zola put between two lines of plus signs."""
    last = next((index for index in range(first + 1, len(lines)) if lines[index].strip() == TOML_FENCE), None)
    if last is None or not any("=" in line for line in lines[first:last]):
        return [], 0
    try:
        table = tomllib.loads("\n".join(lines[first + 1 : last]))
    except tomllib.TOMLDecodeError as error:
        raise refusal(Place(path, first + 1), "bad-syntax", f"this front matter is not valid TOML: {error}") from None
    pairs: list[tuple[Text, Value]] = []
    for key, value in table.items():
        index = next((index for index in range(first, last) if lines[index].lstrip('[" ').startswith(key)), first)
        place = Place(path, index + 1)
        pairs.append((Text(key, place), _located(value, place)))
    return pairs, last + 1


def _located(value: object, place: Place) -> Value:
    if isinstance(value, dict):
        return Record(place, ((Text(key, place), _located(inner, place)) for key, inner in value.items()))
    if isinstance(value, list):
        return Items(place, (_located(item, place) for item in value))
    return Text(str(value), place)


def _yaml_entries(lines: list[str], first: int, path: Path) -> tuple[list[tuple[str, int, str]], int]:
    """The entries of YAML front matter, as `_entries` gives them, and the index of the first line after it."""
    second = "".join(lines[first + 1 : first + 2])
    if lines[first].strip() != "---" or not _STARTS_YAML.match(straighten(second)):
        return [], 0
    last = next((index for index in range(first + 1, len(lines)) if lines[index].strip() in ("---", "...")), None)
    if last is None:
        if not KEY.fullmatch(second):
            return [], 0
        raise refusal(
            Place(path, first + 1), "bad-syntax", 'the front matter that opens here needs a line "---" to close it'
        )
    entries = list(_entries([straighten(line) for line in lines[:last]], first + 1, last))
    if not entries and any(line.strip() and not line.lstrip().startswith("#") for line in lines[first + 1 : last]):
        # Two rules with prose between them.
        return [], 0
    return entries, last + 1


def _entries(lines: list[str], start: int, end: int) -> Iterator[tuple[str, int, str]]:
    """Each top-level key, its line, and its YAML with the lines under it."""
    index = start
    while index < end:
        pair, number = KEY.fullmatch(lines[index].rstrip()), index + 1
        index += 1
        if not pair:
            continue
        indent, key, value = len(pair[1]), pair[2], pair[3] or ""
        below = []
        while index < end and _is_under(lines[index], indent, has_value=value[:1] not in ("", "|", ">")):
            below.append(lines[index])
            index += 1
        yield key, number, "\n".join([f"{key}: {_as_yaml(key, value, is_whole=not any(below))}", *below])


def _is_under(line: str, indent: int, *, has_value: bool) -> bool:
    """Whether a line continues the entry whose key has this indent."""
    if not line.strip() or line.lstrip().startswith("- "):
        return True
    return len(line) - len(line.lstrip()) > indent and not (has_value and KEY.fullmatch(line.rstrip()))


def _as_yaml(key: str, value: str, *, is_whole: bool) -> str:
    """Quote a one-line value, so that `title: Dust: A Novel` is read as text."""
    if not value or not is_whole or QUOTED.fullmatch(value) or (key.casefold() in LISTS and value.startswith("[")):
        return value
    return "'" + re.split(r"(?:^|\s)# ", value)[0].strip().replace("'", "''") + "'"
