"""A floated `::first-letter`, which WeasyPrint prints under the first line: the letter gets an element of its own."""

import re
from typing import Any
from xml.etree.ElementTree import Element

from kitgen.render.layout.effects import values
from kitgen.render.layout.engine.boxes import descendants
from kitgen.render.layout.rewriting.css_and_html import LETTER_TAG

_FIRST_LETTER = re.compile(r"\s*[^\w\s]*\w[^\w\s]*")


def set_first_letters_apart(page_box: Any) -> None:
    """Rewrite each element that has a drop cap. `page_box` is a first layout, which tells which they are."""
    boxes = (box for box in descendants(page_box) if box.element is not None)
    for element in dict.fromkeys(box.element for box in boxes if values.own_tokens(box.style, "drop-cap")):
        with_text = (inner for inner in element.iter() if isinstance(inner.tag, str) and (inner.text or "").strip())
        holder = next(with_text, None)
        if holder is not None and holder.tag != LETTER_TAG and (found := _FIRST_LETTER.match(holder.text)):
            letter = Element(LETTER_TAG)
            letter.text, letter.tail, holder.text = found[0].lstrip(), holder.text[found.end() :], None
            holder.insert(0, letter)
