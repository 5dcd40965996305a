"""Filling in the templates that new files start from."""

import json
import re
from pathlib import Path
from typing import Any

import jinja2

from kitgen.base.bundled import TEMPLATES
from kitgen.base.reading.text import title_from


def render_starter(name: str, **context: Any) -> bytes:
    """Fill in one of the bundled templates, as the content of a new file."""
    loader = jinja2.FileSystemLoader(TEMPLATES)
    jinja = jinja2.Environment(
        loader=loader, undefined=jinja2.StrictUndefined, trim_blocks=True, keep_trailing_newline=True
    )
    if name.endswith(".j2.j2"):
        # A template that writes a template leaves the usual marks to that one.
        jinja.block_start_string, jinja.block_end_string = "<%", "%>"
        jinja.variable_start_string, jinja.variable_end_string = "<<", ">>"
        jinja.comment_start_string, jinja.comment_end_string = "<#", "#>"
    # A name must not close the comment that it is quoted in.
    jinja.finalize = lambda value: re.sub(r"-{2,}(?=>)|(?<=<!)--", "–", str(value))
    jinja.filters["tojson"] = lambda text: json.dumps(text, ensure_ascii=False)
    return jinja.get_template(name).render(context).encode()


def title_of(folder: Path) -> str:
    """A title made from a folder's name, even if it was given as `.`."""
    return title_from(folder.resolve().name)
