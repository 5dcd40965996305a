"""A face's faults as the user gets them: each once, in millimetres, and without those that the user has allowed."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from kitgen.base.geometry.rectangles import Quad
from kitgen.render.layout.engine import boxes
from kitgen.render.layout.engine.log_capture import no_font_has
from kitgen.render.layout.faces import Fault, Frame


def reported(faults: Iterable[Fault], frame: Frame, svg_properties: Collection[str]) -> tuple[Fault, ...]:
    """`svg_properties` are those that the face's drawings set."""
    real = [fault for fault in dict.fromkeys(faults) if not _is_about_svg_css(fault, svg_properties)]
    found = _with_missing_letters_placed(real)
    return tuple(_fault_in_mm(fault, frame) for fault in found if not _is_waived(fault, frame))


def _is_about_svg_css(fault: Fault, svg_properties: Collection[str]) -> bool:
    """Whether this is WeasyPrint's false warning about a CSS property that is valid inside an SVG."""
    return fault.code == "ignored-css" and not fault.place and fault.sought in svg_properties


def _is_waived(fault: Fault, frame: Frame) -> bool:
    """Whether the user has allowed this fault. A failure to draw the face cannot be allowed."""
    return fault.code in (*frame.allowed, *fault.allowed) and fault.code not in ("layout-failed", "past-limit")


def _with_missing_letters_placed(faults: list[Fault]) -> Iterator[Fault]:
    """Merge the two faults about a letter that no font has: the error, and the warning that knows where it is."""
    borrowed = {fault.glyph: fault for fault in faults if fault.code == "borrowed-letter"}
    missing = {fault.glyph for fault in faults if fault.code == "missing-letter"}
    for fault in faults:
        if fault.code == "missing-letter" and (seen := borrowed.get(fault.glyph)):
            yield replace(seen, severity="error", code=fault.code, message=no_font_has(seen.glyph, seen.found_in))
        elif fault.code != "borrowed-letter" or fault.glyph not in missing:
            yield fault


def in_mm(pixels: float, frame: Frame) -> float:
    """A position on the page, from the trim's top left."""
    return pixels / boxes.PIXELS_PER_MM - frame.bleed


def _fault_in_mm(fault: Fault, frame: Frame) -> Fault:
    return replace(fault, outlines=tuple(_quad_in_mm(quad, frame) for quad in fault.outlines))


def _quad_in_mm(quad: Quad, frame: Frame) -> Quad:
    first, second, third, fourth = ((in_mm(x, frame), in_mm(y, frame)) for x, y in quad)
    return first, second, third, fourth
