"""YAML and JSON. Built from the parser's events, so that no scalar is ever converted and no tag is ever run."""

import json
import re
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any

import yaml

from kitgen.base.problems import InputError, Place, Problems, quoted, refusal
from kitgen.base.reading.text import CONTROL
from kitgen.base.reading.values import Items, Record, Text, Value, copied, number

MOST_DEPTH = 40
MOST_VALUES = 500_000
LONGEST_CACHED = 200_000
TOO_MANY = f"the file is past the limit of {MOST_VALUES:,} values"
TOO_DEEP = f"values are nested more than {MOST_DEPTH} deep"
LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
PAIR = re.compile(r"\s*(?:- +)*(?P<key>[\w][\w \-]*): +(?P<value>\S.*?)\s*")
COLOUR = re.compile(r"\s*(#(?:[0-9a-fA-F]{3}){1,2})(\s+#.*|\s*)")
# Such as `poker`, `63x88mm` or `Cards.csv`.
SETTING = re.compile(r"[a-z0-9][a-z0-9.-]*|.*\w\.[a-z][a-z0-9]{1,3}")
# A value that YAML reads as something other than text, unless it is in quotes.
NEEDS_QUOTES = re.compile(r"""^(?:[*&!%@`|>,?-]|(["']).*\1.+|\[.*\].+|\{.*\}.+)|: |:$""")
# In JSON: an escaped backslash, or a character such as an emoji written as two escapes.
BACKSLASH_OR_SURROGATES = re.compile(r"\\\\|\\u[dD][89abAB]\w\w\\u[dD][c-fC-F]\w\w")


def parse_yaml(text: str, path: Path, problems: Problems, first_line: int = 1) -> Value:
    """Read YAML as located values. `first_line` is the line of the file on which `text` starts."""
    if len(text) > LONGEST_CACHED:
        return _read_yaml(text, path, problems, first_line)
    value, found = _cached_yaml(text, path, first_line)
    problems.take(found)
    if isinstance(value, InputError):
        raise InputError(value.problems)
    return copied(value)


@lru_cache(maxsize=64)
def _cached_yaml(text: str, path: Path, first_line: int) -> tuple[Value | InputError, Problems]:
    """Parse a text only once. A preview reads every file again at each save, and most have not changed."""
    found = Problems()
    try:
        return _read_yaml(text, path, found, first_line), found
    except InputError as error:
        return error, found


def _read_yaml(text: str, path: Path, problems: Problems, first_line: int) -> Value:
    # Indentation pasted from a web page comes as no-break spaces; after a colon, French typing makes them too.
    text = re.sub(r"(?m)^[ \xa0-]*(?:[\w ]+:\xa0)?", lambda lead: lead[0].replace("\xa0", " "), text)
    return _TreeBuilder(text, path, problems, first_line).document()


def parse_json(text: str, path: Path, problems: Problems) -> Value:
    """Read JSON as located values."""
    if text.count("[") + text.count("{") > MOST_VALUES:
        raise refusal(Place(path, 1), "past-limit", TOO_MANY)
    try:
        # Only the syntax is checked here, so numbers, which may be huge, are not converted.
        json.loads(text, parse_int=len, parse_float=len)
    except json.JSONDecodeError as error:
        message = f"this is not valid JSON: {_json_advice(error)}"
        raise refusal(Place(path, error.lineno), "bad-syntax", message) from None
    except RecursionError:
        raise refusal(Place(path, 1), "past-limit", TOO_DEEP) from None
    # The YAML parser gives line numbers, and reads any JSON once tabs and emoji written as two escapes are replaced.
    text = BACKSLASH_OR_SURROGATES.sub(_joined_surrogates, text).replace("\t", " ")
    return _TreeBuilder(text, path, problems, first_line=1).document()


def _joined_surrogates(found: re.Match[str]) -> str:
    is_backslash = len(found[0]) == 2
    return found[0] if is_backslash else str(json.loads(f'"{found[0]}"'))


def _json_advice(error: json.JSONDecodeError) -> str:
    before, after = error.doc[: error.pos].rstrip(), error.doc[error.pos :]
    if not before and not after:
        return "the file is empty"
    if after.startswith(("/", "#")):
        return "it cannot hold comments; remove this one, or use YAML"
    if before.endswith(",") and after.startswith(("]", "}")):
        return f'remove the comma before "{after[0]}"'
    return error.msg.lower()


class _TreeBuilder:
    """Builds values from YAML's events. A `line_index` counts the lines of the text from 0."""

    def __init__(self, text: str, path: Path, problems: Problems, first_line: int) -> None:
        self.lines = [*text.split("\n"), ""]
        self.path, self.problems, self.first_line = path, problems, first_line
        self.events: Iterator[Any] = yaml.parse(text, LOADER)
        self.anchors: dict[str, tuple[Value, int]] = {}
        self.value_count = 0

    def place(self, line_index: int) -> Place:
        return Place(self.path, line_index + self.first_line)

    def document(self) -> Value:
        """The file's one document, or blank text if it has none."""
        documents = []
        try:
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent):
                    documents.append(self.value(next(self.events), depth=0))
        except yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        except yaml.YAMLError as error:
            message = f"this is not valid YAML: {str(error).splitlines()[0]}"
            raise refusal(self.place(0), "bad-syntax", message) from None
        documents = [document for document in documents if document != ""]
        if len(documents) > 1:
            message = 'a second document starts here; remove the "---" line above it'
            raise refusal(documents[1].place, "bad-syntax", message)
        return documents[0] if documents else Text("", self.place(0))

    def value(self, event: Any, depth: int) -> Value:
        """The value that starts with this event."""
        line_index = event.start_mark.line
        count_before = self.value_count
        self.value_count += 1
        if self.value_count > MOST_VALUES:
            raise refusal(self.place(line_index), "past-limit", TOO_MANY)
        if depth > MOST_DEPTH:
            raise refusal(self.place(line_index), "past-limit", TOO_DEEP)
        if isinstance(event, yaml.AliasEvent):
            return self.alias(str(event.anchor), line_index)
        if event.tag and event.tag != "tag:yaml.org,2002:str":
            message = f'YAML takes "!" for a tag, and kitgen reads none{self.quoting_advice(line_index)}'
            raise refusal(self.place(line_index), "bad-syntax", message)
        value: Value
        if isinstance(event, yaml.ScalarEvent):
            value = self.scalar(event)
        elif isinstance(event, yaml.SequenceStartEvent):
            value = Items(self.place(line_index), (self.value(start, depth + 1) for start in self.events_until_end()))
        else:
            value = self.record(line_index, depth)
        if event.anchor:
            self.anchors[event.anchor] = value, self.value_count - count_before
        return value

    def events_until_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield event

    def alias(self, name: str, line_index: int) -> Value:
        """The value that `*name` refers to. All that is in it counts towards the limit again."""
        if name not in self.anchors:
            message = f'YAML takes "*" for a reference to another value{self.quoting_advice(line_index)}'
            raise refusal(self.place(line_index), "bad-syntax", message)
        value, size = self.anchors[name]
        self.value_count += size
        if self.value_count > MOST_VALUES:
            message = f"references repeat values past the limit of {MOST_VALUES:,}"
            raise refusal(self.place(line_index), "past-limit", message)
        return value

    def scalar(self, event: Any) -> Text:
        """A piece of text. A bare colour such as `#f80`, which YAML takes for a comment, is kept."""
        text, place = event.value, self.place(event.start_mark.line)
        if event.style in ("|", ">"):
            return Text(text.rstrip("\n"), place)
        if event.style:
            if stray := CONTROL.search(text):
                raise refusal(
                    place, "bad-encoding", f"this text holds the control code U+{ord(stray[0]):04X}; remove it"
                )
            return Text(text, place)
        rest = self.lines[event.end_mark.line][event.end_mark.column :]
        if not text and (colour := COLOUR.fullmatch(rest)):
            return Text(colour[1], place)
        if re.match(r" #\w", rest):
            self.check_comment(text, rest, event.end_mark.line)
        return Text("" if text in ("null", "~") else text, place)

    def check_comment(self, text: str, rest: str, line_index: int) -> None:
        """Refuse what may be the end of a text, as in `Go to space #3`. After a setting, it is only a comment."""
        said, place = f"YAML drops {quoted(rest)} as a comment", self.place(line_index)
        if number(text) is not None or (SETTING.fullmatch(text) and not rest[2].isdigit()):
            self.problems.note(place, said)
        else:
            message = f"{said}, which is written with a space after its #{self.quoting_advice(line_index)}"
            self.problems.error(place, "text-as-comment", message)

    def record(self, line_index: int, depth: int) -> Record:
        """A group of keys, with those of any groups that `<<` merges into it."""
        record = Record(self.place(line_index))
        merged: list[Value] = []
        for event in self.events_until_end():
            key, value = self.value(event, depth + 1), self.value(next(self.events), depth + 1)
            if not isinstance(key, Text):
                raise refusal(
                    key.place,
                    "bad-syntax",
                    f"YAML takes braces for a group of keys{self.quoting_advice(event.start_mark.line)}",
                )
            if key == "<<":
                merged += value if isinstance(value, Items) else [value]
            elif key in record:
                advice = 'remove one, or put "- " before this line if it starts a new entry'
                self.problems.error(
                    key.place, "repeated-key", f'"{key}" is already given on line {record.place_of(key).line}; {advice}'
                )
            else:
                record[key] = value
        for other in merged:
            if not isinstance(other, Record):
                raise refusal(other.place, "bad-syntax", '"<<" can only merge a group of keys')
            record.update({key: value for key, value in other.items() if key not in record})
        return record

    def quoting_advice(self, line_index: int) -> str:
        """The end of a message that says to use quotes, with the line as it should be if that is clear."""
        pair = PAIR.fullmatch(self.lines[line_index])
        if not pair:
            return "; put the text in quotes"
        return f"; put the text in quotes: {pair['key']}: {json.dumps(pair['value'], ensure_ascii=False)}"

    def syntax_error(self, error: yaml.MarkedYAMLError) -> InputError:
        """The parser's error, reworded for people and moved to the line that most likely caused it."""
        what, context = error.problem or "", error.context or ""
        line_index = min(error.problem_mark.line if error.problem_mark else 0, len(self.lines) - 1)
        if error.context_mark and re.search("quoted scalar|flow|simple key", context):
            line_index = error.context_mark.line
        line = self.lines[line_index]
        pair = PAIR.fullmatch(line)
        if re.match(r"[ -]*\t", line):
            message = "YAML cannot be indented with a tab; use spaces"
        elif "depth" in what:
            message = TOO_DEEP
        elif "escape" in what:
            message = "in double quotes a backslash starts a code; write two (\\\\), or use single quotes"
        elif "quoted scalar" in context:
            message = "this quotation mark is never closed"
        elif "simple key" in context:
            message = 'expected "key: value" here, with a space after the colon; indent a line that continues a text'
        elif "flow" in context and (colour := re.search(r"[:,\[] (#[0-9a-fA-F]{3,6})\b", line)):
            message = f'YAML takes {colour[1]} for a comment; put it in quotes: "{colour[1]}"'
        elif "flow" in context:
            message = "a bracket that opens here is not closed, or a comma is missing after it"
        elif pair and NEEDS_QUOTES.search(pair["value"]):
            message = f"YAML cannot read {quoted(pair['value'])} as plain text{self.quoting_advice(line_index)}"
        else:
            message = f"this is not valid YAML ({what}); check that the line is indented like its neighbours"
        return refusal(self.place(line_index), "bad-syntax", message)
