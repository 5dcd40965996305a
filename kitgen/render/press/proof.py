"""Faulty faces, each with its trim line, safe zone and faults outlined."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.base.geometry.shapes import Shape
from kitgen.base.geometry.sizes import POINTS_PER_MM, Size
from kitgen.base.words import Words
from kitgen.render.fonts.letter_widths import wrapped
from kitgen.render.layout.faces import Drawn, Fault, Frame
from kitgen.render.press.marks import Pen
from kitgen.render.press.pdf_builder import PdfBuilder, Placed
from kitgen.render.press.slots import Slot

BORDER, NOTES, TYPE_SIZE, LINE = 14, 95, 3.2, 4.4
INKS = {"error": (0.9, 0, 0), "warning": (1, 0.55, 0), "safe": (0, 0.45, 0.9)}


@dataclass(frozen=True)
class Faulty:
    """One page of a face, and what is wrong on it."""

    title: str
    frame: Frame
    drawn: Drawn
    page: int
    faults: Sequence[Fault]


def proof(faces: Sequence[Faulty], words: Words) -> bytes:
    """A PDF with a page for each faulty face, its faults numbered on it and listed beside it."""
    builder = PdfBuilder(words.say("proof.title"), words)
    if not faces:
        builder.start_page(Size(NOTES, 2 * BORDER))
        builder.pen.text(BORDER, BORDER, words.say("proof.nothing"), TYPE_SIZE)
    for face in faces:
        _add_page(builder, face, _notes(face, words))
    return builder.finish()


def _notes(face: Faulty, words: Words) -> list[str]:
    """The lines of text that go beside a face."""
    notes = [face.title, words.say("proof.key"), ""]
    for number, fault in enumerate(face.faults, 1):
        note = words.say(f"proof.{fault.severity}", number=number, message=fault.message)
        lines, _ = wrapped(note, room=NOTES - 8, most=6, size=TYPE_SIZE * POINTS_PER_MM, family="Fira Sans")
        notes += [*lines, ""]
    return notes


def _add_page(builder: PdfBuilder, face: Faulty, notes: Sequence[str]) -> None:
    pen, frame = builder.pen, face.frame
    trim = Slot(BORDER, BORDER, frame.size)
    builder.start_page(Size(trim.right + BORDER + NOTES, max(trim.bottom, LINE * len(notes)) + 2 * BORDER))
    builder.place(Placed(face.drawn, trim, face.page))
    pen.outline(trim, frame.shape, weight=2)
    if frame.safe:
        _outline_safe_zone(pen, trim.grown(-frame.safe), frame.shape)
    for number, fault in enumerate(face.faults, 1):
        _mark_fault(pen, fault, number)
    for index, line in enumerate(notes):
        pen.text(trim.right + BORDER, BORDER + LINE * (index + 0.6), line, TYPE_SIZE)


def _mark_fault(pen: Pen, fault: Fault, number: int) -> None:
    """Outline where a fault is, and put its number in the border, level with the first outline."""
    for quad in fault.outlines:
        corners = [(BORDER + x, BORDER + y) for x, y in quad]
        pen.canvas.setStrokeColorRGB(*INKS[fault.severity])
        pen.canvas.setLineWidth(0.35)
        pen.canvas.setDash([])
        pen.canvas.lines([(*corners[index - 1], *corners[index]) for index in range(4)])
    if fault.outlines:
        _, top = fault.outlines[0][0]
        pen.badge(BORDER / 2, BORDER + top + 1, str(number), radius=2.4)


def _outline_safe_zone(pen: Pen, slot: Slot, shape: Shape) -> None:
    pen.canvas.setStrokeColorRGB(*INKS["safe"])
    pen.canvas.setLineWidth(0.2)
    pen.canvas.setDash([1, 0.7])
    shape.trace(pen, slot.x, slot.y, slot.size)
