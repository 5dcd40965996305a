"""Read the tables of natural-language words that are kept in `content/`."""

from functools import cache
from typing import Any

import yaml

from kitgen.base.bundled import CONTENT


@cache
def word_table(name: str) -> dict[str, Any]:
    """A YAML file such as `art/emblems.yaml`, read once. Every value is text, even `no`. Do not change the result."""
    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
    table: dict[str, Any] = yaml.load((CONTENT / name).read_bytes(), loader)
    return table
