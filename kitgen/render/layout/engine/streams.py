"""WeasyPrint's drawing commands, written more briefly."""

import re
from typing import Any

from weasyprint.pdf.stream import Stream

# From ten up, a fourth decimal place is finer than any printer. Smaller numbers may be scales, and stay exact.
_SPARE_DIGITS = re.compile(rb"(?<=\d\d\.\d\d\d)\d+")
# Kerns of nothing, and a move to the same place.
_IDLE = {b">0<": b"", b">0]": b">]", b"\n1 0 0 1 0 0 cm\n": b"\n"}


def shorten(_document: Any, pdf: Any) -> None:
    """Shorten all of a PDF's drawing commands. WeasyPrint calls this before it writes."""
    for pdf_object in pdf.objects:
        # What is in one piece has been shortened already.
        if isinstance(pdf_object, Stream) and len(pdf_object.stream) > 1:
            pdf_object.stream = [shortened(pdf_object)]


def shortened(stream: Any) -> bytes:
    """A stream's commands without needless digits and steps.

    Letters are in hexadecimal here, so no text can be taken for a number.
    """
    steps = b"\n".join(step if isinstance(step, bytes) else str(step).encode() for step in stream.stream)
    steps = _SPARE_DIGITS.sub(b"", steps)
    for idle, rest in _IDLE.items():
        steps = steps.replace(idle, rest)
    return steps
