"""YAML as it is written: each value with the span of text that it takes."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, TypeAlias

import yaml

from kitgen.base.reading.yaml_and_json import LOADER

_LINE_END = re.compile("\r\n|[\r\n\x85\u2028\u2029]")
_ANCHOR = re.compile(r"&[\w-]+(?:\s|#[^\r\n]*)*")


@dataclass(frozen=True)
class Alias:
    """`*name`, which is left as it is and not looked up."""

    name: str


Data: TypeAlias = str | Alias | list[Any] | dict[str, Any]


@dataclass
class Node:
    """A value and its span in the text. `start` is past any anchor. In a mapping, `keys` pair with `children`."""

    data: Data
    start: int
    end: int
    line: int
    # The quote or block sign of a piece of text, or "flow" for a list or a group in brackets.
    style: str = ""
    anchor: str = ""
    keys: list["Node"] = field(default_factory=list)
    children: list["Node"] = field(default_factory=list)

    def walk(self, path: tuple[str | int, ...] = ()) -> Iterator[tuple[tuple[str | int, ...], "Node"]]:
        """This node and every one inside it, each with the keys and indexes that lead to it."""
        yield path, self
        for index, child in enumerate(self.children):
            yield from child.walk((*path, str(self.keys[index].data) if self.keys else index))


def parse_nodes(text: str) -> Node:
    """Parse the first document of the text. Raises yaml.YAMLError."""
    starts = [0, *(line_end.end() for line_end in _LINE_END.finditer(text)), len(text)]
    wanted_kinds = yaml.NodeEvent, yaml.CollectionEndEvent
    events = (event for event in yaml.parse(text, LOADER) if isinstance(event, wanted_kinds))

    def offset(mark: Any) -> int:
        return int(starts[mark.line] + mark.column)

    def node(event: Any) -> Node:
        start, end, line = offset(event.start_mark), offset(event.end_mark), event.start_mark.line + 1
        if isinstance(event, yaml.AliasEvent):
            return Node(Alias(str(event.anchor)), start, end, line)
        if event.anchor:
            start = end - len(_ANCHOR.sub("", text[start:end], count=1))
        if isinstance(event, yaml.ScalarEvent):
            end = start + len(text[start:end].rstrip())
            return Node(_text_of(event), start, end, line, event.style or "", event.anchor or "")
        made = Node([], start, end, line, "flow" if event.flow_style else "", event.anchor or "")
        while not isinstance(inner := next(events), yaml.CollectionEndEvent):
            made.children.append(node(inner))
        made.end = offset(inner.end_mark) if made.style else made.children[-1].end
        if isinstance(event, yaml.MappingStartEvent):
            made.keys, made.children = made.children[::2], made.children[1::2]
            made.data = {str(key.data): child.data for key, child in zip(made.keys, made.children, strict=True)}
        else:
            made.data = [child.data for child in made.children]
        return made

    first = next(events, None)
    return node(first) if first else Node("", len(text), len(text), 1)


def _text_of(event: yaml.ScalarEvent) -> str:
    """A scalar's text, as `yaml_and_json` reads it."""
    if event.style in ("|", ">"):
        return event.value.rstrip("\n")
    return "" if not event.style and event.value in ("null", "~") else event.value
