"""`--draft`: a face with an error is printed all the same, under a stamp, and the error is a warning."""

from collections.abc import Mapping
from dataclasses import replace

from markupsafe import Markup

from kitgen.base.words import Words
from kitgen.render.layout.batches import Typesetter
from kitgen.render.layout.faces import Drawn, Face, Fault

_STAMP = Markup(
    '<div style="position: {place}; z-index: 9999; left: 15%; top: 20%; width: 70%; border: 0.6mm solid; '
    "color: #d11; background: #fffb; text-align: center; font: bold {size}mm/1.3 'Fira Sans'; "
    'transform: rotate(-12deg)">{word}</div>'
)
_MESSAGE = Markup("<p style=\"margin: 5mm; font: bold 9pt 'Fira Sans'\">{name}</p>")


def as_a_warning(fault: Fault) -> Fault:
    """An error as a draft reports it. One that is fatal stays an error."""
    return replace(fault, severity="warning") if fault.severity == "error" and not fault.is_fatal else fault


def stand_in(name: str, face_width: float, words: Words) -> str:
    """The HTML for a face that could not be made at all."""
    return str(_MESSAGE.format(name=name[:60]) + _stamp(face_width, words, is_flowing=False))


def stamped(drawn: Mapping[Face, Drawn], words: Words, typesetter: Typesetter) -> dict[Face, Drawn]:
    """The faces, with each that has an error drawn again under a stamp."""
    again = {}
    for face, result in drawn.items():
        if any(fault.severity == "error" for fault in result.faults):
            stamp = str(_stamp(face.frame.size.width, words, is_flowing=face.frame.flowing))
            # The stamp comes first, so that no broken tag can swallow it.
            again[face] = replace(face, html=stamp + (face.html if result.pdf and result.pages else ""))
    redrawn = replace(typesetter, progress=None).draw(again.values())
    return {**drawn, **{face: redrawn[twin] for face, twin in again.items()}}


def _stamp(face_width: float, words: Words, *, is_flowing: bool) -> Markup:
    word = words.say("designs.draft")
    size = f"{0.8 * face_width / max(len(word), 7):.1f}"
    return _STAMP.format(place="fixed" if is_flowing else "absolute", size=size, word=word)
