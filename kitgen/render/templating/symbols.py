"""A kit's own signs, such as `%n` or `@[Coin]`, turned into the marks that kitgen reads."""

import re
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field

from kitgen.base.problems import nearest, refusal
from kitgen.base.reading.values import Text
from kitgen.render.art.icon_sets import IconSet
from kitgen.render.art.icons import icon_name, icon_names
from kitgen.render.pictures.finding import is_picture


@dataclass(frozen=True)
class Signs:
    """What a kit adds to marked-up text."""

    symbols: Mapping[Text, Text] = field(default_factory=dict)
    icon_sets: Sequence[IconSet] = ()
    # The language that its cards were written in, for choosing icons by their words.
    lang: str = "en"


NO_SIGNS = Signs()


class Symbols:
    """Each symbol stands for an icon, a picture or other text. `pictures` are those that need a name as an icon."""

    def __init__(self, symbols: Mapping[Text, Text], is_icon: Callable[[str], bool]) -> None:
        self.pictures: dict[str, Text] = {}
        self._marks = {str(sign): self._mark_for(meaning, is_icon) for sign, meaning in symbols.items() if sign}
        self._pattern = re.compile("|".join(map(_pattern_for, sorted(self._marks, key=len, reverse=True))))

    def _mark_for(self, meaning: Text, is_icon: Callable[[str], bool]) -> str:
        if is_picture(meaning):
            self.pictures[name := f"kitgen-symbol-{len(self.pictures)}"] = meaning
            return f":{name}:"
        if not re.fullmatch(r"[a-z0-9][a-z0-9_-]+", meaning):
            return meaning
        if is_icon(meaning):
            return f":{icon_name(meaning)}:"
        if near := nearest(meaning, icon_names(), closeness=0.85):
            advice = f'did you mean "{near}"? For the word itself, give it a capital letter'
            raise refusal(meaning.place, "bad-value", f'there is no icon "{meaning}"; {advice}')
        return meaning

    def replaced(self, text: str) -> str:
        if not self._marks:
            return text
        return self._pattern.sub(lambda found: self._marks.get(found[0]) or self._marks.get(found[0][:-1], ""), text)


def _pattern_for(sign: str) -> str:
    """A word stands for something only as a whole word. An emoji may have a mark after it that asks for colour."""
    is_a_word = sign.isascii() and sign.isalpha()
    return rf"(?<![^\W\d]){sign}(?![^\W\d])" if is_a_word else re.escape(sign) + "\ufe0f?"
