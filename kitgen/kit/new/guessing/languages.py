"""The language that a card list is in, and the scripts in it that need a font."""

import re
from collections import Counter
from collections.abc import Iterable, Sequence

from kitgen.base.reading.values import Record, texts_in
from kitgen.kit.model.lists.headers import means
from kitgen.kit.model.translating import twin_of
from kitgen.render.layout.checks.missing_scripts import Script, script_lacking

LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl")


def language_of(entries: Sequence[Record]) -> str:
    """The language that most of a list's small words are in."""
    texts = (
        text
        for entry in entries[:200]
        for key, value in entry.items()
        if not twin_of(key, entry)
        for text in texts_in(value)
    )
    words = Counter(word for text in texts if " " in text for word in re.findall(r"\b[^\W\d]{1,5}\b", text.lower()))
    scores = {
        lang: sum(times for word, times in words.most_common(60) if means(word, f"in_{lang}")) for lang in LANGUAGES
    }
    best = max(scores, key=lambda language: scores[language])
    return best if scores[best] >= max(5, 0.15 * words.total()) else "en"


def scripts_lacking(texts: Iterable[str]) -> dict[Script, str]:
    """Each script that no bundled font has, with its letters in the first text that uses it."""
    scripts: dict[Script, str] = {}
    for text in (text for text in texts if not text.isascii()):
        for script in filter(None, map(script_lacking, text)):
            if script not in scripts:
                scripts[script] = "".join(letter for letter in text if script_lacking(letter) == script)
    return scripts
