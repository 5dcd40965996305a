"""A paragraph's sentences, so that some of them can be shown and the rest kept back."""

import re
from dataclasses import replace

from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import PROSE
from kitgen.campaign.secrecy.passages import Passage

# A link and emphasis are never cut.
_WHOLE = r"!?\[[^\]\n]*\]\([^)\n]*\)|\*+[^*\n]+\*+"
_ASIDE = r"\([^()]*\)[.,;]?"
_SENTENCE = re.compile(
    rf"""{_ASIDE}|(?=\S)(?:{_WHOLE}|(?!\s+{_ASIDE}).)+?(?:(?<=[.!?…])["”’»]*(?=\s)|(?=\s+{_ASIDE})|\Z)""", re.DOTALL
)
# In letters.
LONGEST = 5000


def sentences_of(passage: Passage) -> list[Passage]:
    """An aside in brackets counts as one. There are none unless the passage is a plain paragraph."""
    is_plain = passage.event.verb == PROSE and passage.end is None and not spoiler_spans.has_span(passage.text)
    if not is_plain or len(passage.text) > LONGEST or passage.text.startswith(("#", ">", "|", "-", "```", "~~~")):
        return []
    return [
        replace(passage, text=found[0], start=found.start(), end=found.end())
        for found in _SENTENCE.finditer(passage.text)
    ]
