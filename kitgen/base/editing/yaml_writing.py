"""New values as YAML. Every scalar is text, and is quoted only if it must be."""

import json
import re

from kitgen.base.editing.yaml_nodes import Alias, Data

_PLAIN = re.compile(r"(?:[\w(/$+.]|-(?=[\w.]))[^\x00-\x1f]*")
_NEVER_PLAIN = re.compile(r": |:$| #|\s$|^null$|^\.\.\.|\xa0")
# A longer group of keys is given a line for each.
LONGEST_LINE = 130


def inline(data: Data, *, is_in_brackets: bool = False, quote: str = "") -> str:
    """Write a value on one line. Text keeps the `quote` that it had, if it can."""
    if isinstance(data, Alias):
        return f"*{data.name} " if is_in_brackets else f"*{data.name}"
    if isinstance(data, list):
        return f"[{', '.join(inline(item, is_in_brackets=True) for item in data)}]"
    if isinstance(data, dict):
        pairs = (f"{as_key(key)}: {inline(value, is_in_brackets=True)}" for key, value in data.items())
        return f"{{{', '.join(pairs)}}}"
    if quote == "'" and data.isprintable():
        return "'{}'".format(data.replace("'", "''"))
    is_plain = _PLAIN.fullmatch(data) and not _NEVER_PLAIN.search(data)
    if is_plain and not quote and not (is_in_brackets and re.search(r"[,\[\]{}:?]", data)):
        return data
    return json.dumps(data, ensure_ascii=False)


def as_key(key: str) -> str:
    return key if key == "<<" else inline(key, is_in_brackets=True)


def pair_lines(key: str, data: Data) -> list[str]:
    """The lines for a key and its value. Nested groups get lines of their own."""
    if not _is_nested(data):
        return [f"{as_key(key)}: {inline(data)}"]
    return [f"{as_key(key)}:", *(f"  {line}" for line in block_lines(data))]


def item_lines(data: Data, *, is_inline: bool) -> list[str]:
    """The lines for one entry of a list."""
    if not (isinstance(data, dict) and data) or (is_inline and not any(map(_is_nested, data.values()))):
        return [f"- {inline(data)}"]
    first, *others = block_lines(data)
    return [f"- {first}", *(f"  {line}" for line in others)]


def block_lines(data: Data) -> list[str]:
    if isinstance(data, dict):
        return [line for key, value in data.items() for line in pair_lines(key, value)]
    assert isinstance(data, list)
    return [line for item in data for line in item_lines(item, is_inline=True)]


def _is_nested(data: Data) -> bool:
    """Whether a value needs several lines: it holds a group of keys, or is a long one."""
    if isinstance(data, list):
        return any(isinstance(item, dict) for item in data)
    if not isinstance(data, dict):
        return False
    is_long = len(inline(data)) > LONGEST_LINE
    return is_long or any(isinstance(value, dict) or _is_nested(value) for value in data.values())
