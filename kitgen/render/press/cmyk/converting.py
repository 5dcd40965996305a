"""A PDF of kitgen's own in other colours: CMYK for a press, or single plates to measure its ink by.

Whatever a page draws is made again and nothing else is kept, so no colour is left as it was.
"""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

import pikepdf
from pikepdf import ContentStreamInstruction, Dictionary, Name, Operator

from kitgen.render.press.cmyk.paints import BLACK_INK, Colour, Paints, colour_of, colour_of_lab, is_near_black
from kitgen.render.press.cmyk.profiles import Profile, Recolouring

# The operator that sets a fill colour of so many channels. In capitals, each sets a stroke's.
SETS_FILL = {1: "g", 3: "rg", 4: "k"}
SETS_COLOUR = {*SETS_FILL.values(), "cs", "sc", "scn"}
SHOWS_TEXT = {"Tj", "TJ", "'", '"'}
# The operators that name a resource, and its kind.
USES = {"Do": "/XObject", "sh": "/Shading", "gs": "/ExtGState", "Tf": "/Font"}
OF_INTEREST = {"q", "Q", *SETS_COLOUR, *map(str.upper, SETS_COLOUR), *SHOWS_TEXT, *USES}


def convert_to_cmyk(pdf: pikepdf.Pdf, profile: Profile) -> None:
    """Give every colour in the profile's inks, and name the profile as what the PDF is to be printed with."""
    recolour_pages(pdf, profile.separated)
    intent = Dictionary(
        Type=Name.OutputIntent,
        S=Name.GTS_PDFX,
        OutputConditionIdentifier="Custom",
        Info=profile.name,
        DestOutputProfile=pdf.make_stream(profile.data, N=4),
    )
    pdf.Root.OutputIntents = [intent]


def recolour_pages(pdf: pikepdf.Pdf, recolour: Recolouring) -> None:
    """Pass every colour through `recolour`. Black text gets what that makes of black ink alone."""
    copies = _Copies(pdf, recolour, keeps_text_black=True)
    for page in pdf.pages:
        content = _Content(copies, page.Resources)
        page.obj.Contents = pdf.make_stream(content.rewritten(page))
        page.obj.Resources = content.resources
        page.obj.Group = Dictionary(Type=Name.Group, S=Name.Transparency, CS=copies.paints.space)


class _Copies:
    """The recoloured copy of each resource, made once however often it is used."""

    def __init__(self, pdf: pikepdf.Pdf, recolour: Recolouring, *, keeps_text_black: bool) -> None:
        self.paints, self.keeps_text_black = Paints(pdf, recolour), keeps_text_black
        self._pdf = pdf
        self._made: dict[tuple[int, int], pikepdf.Object] = {}
        self._makers: dict[str, Callable[[pikepdf.Object], pikepdf.Object]] = {
            "/XObject": self._form_or_bitmap,
            "/Pattern": self._drawing,
            "/Shading": self.paints.shading,
            "/ExtGState": self._state,
            "/Font": lambda font: font,
        }

    @cached_property
    def _for_masks(self) -> "_Copies":
        """The copies for masks. They are grey, since a mask prints no ink and only its lightness counts."""
        return _Copies(self._pdf, lambda image: image.convert("L"), keeps_text_black=False)

    def copy(self, kind: str, resource: pikepdf.Object) -> pikepdf.Object:
        if not resource.is_indirect:
            return self._makers[kind](resource)
        if resource.objgen not in self._made:
            self._made[resource.objgen] = self._makers[kind](resource)
        return self._made[resource.objgen]

    def _form_or_bitmap(self, drawn: pikepdf.Object) -> pikepdf.Object:
        return self.paints.bitmap(drawn) if drawn.Subtype == Name.Image else self._drawing(drawn)

    def _drawing(self, drawing: pikepdf.Object) -> pikepdf.Object:
        """A form, or the tile of a pattern."""
        content = _Content(self, drawing.get("/Resources", Dictionary()))
        keys = {key: value for key, value in drawing.items() if key not in ("/Length", "/Filter", "/DecodeParms")}
        copy = self._pdf.make_stream(content.rewritten(drawing), Dictionary(keys))
        copy.Resources = content.resources
        if "/Group" in drawing:
            copy.Group = Dictionary(dict(drawing.Group.items()) | {"/CS": self.paints.space})
        return copy

    def _state(self, state: pikepdf.Object) -> pikepdf.Object:
        mask = state.get("/SMask")
        if not isinstance(mask, Dictionary):
            return state
        grey = Dictionary(dict(mask.items()) | {"/G": self._for_masks.copy("/XObject", mask.G)})
        return Dictionary(dict(state.items()) | {"/SMask": grey})


@dataclass(frozen=True)
class _Brush:
    """What fills or strokes are painted with. It has no `colour` if that is a pattern, or is inherited."""

    colour: Colour | None = None
    is_lab: bool = False


class _Content:
    """Rewrites one content stream, and gathers the `resources` that it then needs."""

    def __init__(self, copies: _Copies, resources: pikepdf.Object) -> None:
        self.resources = Dictionary()
        self._copies, self._earlier = copies, resources
        # By whether it is the one for strokes.
        self._brushes = {False: _Brush(), True: _Brush()}
        self._saved: list[dict[bool, _Brush]] = []

    def rewritten(self, stream: pikepdf.Object | pikepdf.Page) -> bytes:
        steps: list[Any] = []
        for step in pikepdf.parse_content_stream(stream):
            operator = str(step.operator)
            steps += self._in_place_of(step, operator) if operator in OF_INTEREST else [step]
        return pikepdf.unparse_content_stream(steps)

    def _in_place_of(self, step: Any, operator: str) -> list[Any]:
        if operator == "q":
            self._saved.append(dict(self._brushes))
        elif operator == "Q":
            self._brushes = self._saved.pop() if self._saved else self._brushes
        elif operator in USES:
            self._use(USES[operator], step.operands[0])
        elif operator in SHOWS_TEXT:
            return self._text(step)
        else:
            return self._colour(step, operator.lower(), is_stroke=operator.isupper())
        return [step]

    def _use(self, kind: str, name: Name) -> None:
        if kind not in self.resources:
            self.resources[kind] = Dictionary()
        if name not in self.resources[kind] and name in self._earlier.get(kind, Dictionary()):
            self.resources[kind][name] = self._copies.copy(kind, self._earlier[kind][name])

    def _colour(self, step: Any, operator: str, *, is_stroke: bool) -> list[Any]:
        operands = list(step.operands)
        if operator == "cs":
            space = self._earlier.get("/ColorSpace", Dictionary()).get(operands[0])
            self._brushes[is_stroke] = _Brush(is_lab=isinstance(space, pikepdf.Array) and space[0] == Name.Lab)
            return [step] if operands[0] == Name.Pattern else []
        if isinstance(operands[-1], Name):
            self._use("/Pattern", operands[-1])
            return [step]
        channels = [float(operand) for operand in operands]
        brush = self._brushes[is_stroke] if operator in ("sc", "scn") else _Brush()
        colour = colour_of_lab(*channels) if brush.is_lab else colour_of(channels)
        self._brushes[is_stroke] = replace(brush, colour=colour)
        return [self._setting(colour, is_stroke=is_stroke)]

    def _text(self, step: Any) -> list[Any]:
        """Print near-black text in black ink alone, then restore the colour for any shapes that follow."""
        before, after = [], []
        for is_stroke, brush in self._brushes.items():
            if self._copies.keeps_text_black and brush.colour and is_near_black(brush.colour):
                before.append(self._setting(BLACK_INK, is_stroke=is_stroke))
                after.append(self._setting(brush.colour, is_stroke=is_stroke))
        return [*before, step, *after]

    def _setting(self, colour: Colour, *, is_stroke: bool) -> ContentStreamInstruction:
        channels = self._copies.paints.colour(colour)
        operator = SETS_FILL[len(channels)]
        return ContentStreamInstruction(list(channels), Operator(operator.upper() if is_stroke else operator))
