"""`phrase(key, …)`: a kit's words, as templates get them."""

import re
from collections.abc import Callable, Sequence
from itertools import chain
from typing import Any

from markupsafe import Markup, escape

from kitgen.base.words import Words, games_words

_EMPHASIS = re.compile(r"(</?[bi]>|<br>)")


def phrase_function(words: Words, finalize: Callable[[Any], Any] | None) -> Callable[..., Markup]:
    """Make the `phrase` function that templates call.

    A value is written just as `{{ value }}` would be. The phrase is text, apart from `<b>`, `<i>` and `<br>`.
    """

    def value_text(value: object) -> str:
        return str(escape(finalize(value) if finalize else value))

    def phrase(key: str | Sequence[str], /, **values: object) -> Markup:
        # A kit can borrow a template from a game that is not its own, and then needs that game's words.
        source = next((table for table in chain([words], games_words(words.lang)) if table.has(key)), words)
        return Markup(source.filled(key, values, _escaped_but_for_emphasis, value_text))

    return phrase


def _escaped_but_for_emphasis(text: str) -> str:
    parts = _EMPHASIS.split(text)
    parts[::2] = map(escape, parts[::2])
    return "".join(parts)
