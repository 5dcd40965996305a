"""Real PDF form fields over the boxes that a template marked. They are invisible in print."""

import io
import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cache
from itertools import chain

import pikepdf
from pikepdf import Array, Dictionary, Name

from kitgen.base.geometry.sizes import POINTS_PER_MM
from kitgen.render.fonts.bundled import font_file
from kitgen.render.fonts.letter_widths import widths_in
from kitgen.render.layout.faces import Blank

PRINTS, MULTILINE, RADIO = 4, 1 << 12, 1 << 15
INK = "0.1 0.15 0.45 rg"
# A size of 0 has the viewer fit the type to the field.
TYPING, MARKING = f"/Typed 0 Tf {INK}", f"/ZaDb 0 Tf {INK}"
# The round blob in ZapfDingbats.
BLOB = "l"
# In multiples of a box's type size: the height that takes several lines, and the most that one line is given.
TALL, ONE_LINE = 2.6, 1.5
TYPED_LETTERS = (
    range(0x20, 0x7F),
    range(0xA0, 0x250),  # Latin
    range(0x2B9, 0x2BD),  # Apostrophes that are letters
    range(0x384, 0x3CF),  # Greek
    range(0x400, 0x500),  # Cyrillic
    range(0x1E80, 0x1EFA),  # Welsh and Vietnamese
    range(0x2010, 0x203B),  # Dashes and quotes
    range(0x20AC, 0x20BE),  # Currencies
    range(0x2116, 0x2123),  # Numero and trade mark
    range(0x2190, 0x2194),  # Arrows
    range(0x2212, 0x2213),  # Minus
)


@dataclass
class _Choices:
    """The radio buttons of one name on one page, which are a single field, and the states that they have taken."""

    parent: pikepdf.Object
    states: set[str] = field(default_factory=set)


def add_fields(pdf: pikepdf.Pdf, blanks: Sequence[Blank]) -> None:
    """Put a form field over each blank. The Tab key follows their order, which is the template's own."""
    fields = Array()
    names: set[str] = set()
    groups: dict[tuple[int, str], _Choices] = {}

    def add(field: pikepdf.Object, name: str) -> pikepdf.Object:
        # In a field's name, a full stop would mean a parent and a child.
        field.T, field.TU = _unique(name.replace(".", "-") or "field", names), name.replace("-", " ")
        fields.append(field)
        return field

    for blank in blanks:
        if blank.kind == "text":
            add(_add_text_box(pdf, blank), blank.name)
        elif blank.kind == "check":
            box = add(_add_button(pdf, blank, set()), blank.name)
            box.FT, box.V = Name.Btn, Name.Off
        elif blank.kind == "choice":
            key = blank.page, blank.name
            if key not in groups:
                parent = pdf.make_indirect(Dictionary(FT=Name.Btn, Ff=RADIO, V=Name.Off, DA=MARKING, Kids=[]))
                groups[key] = _Choices(add(parent, blank.name))
            button = _add_button(pdf, blank, groups[key].states)
            button.Parent = groups[key].parent
            groups[key].parent.Kids.append(button)
    if len(fields):
        pdf.Root.AcroForm = _form(pdf, fields)


def _form(pdf: pikepdf.Pdf, fields: pikepdf.Object) -> pikepdf.Object:
    """The form as a whole: its fields, and the fonts that a viewer fills them in with."""
    dingbats = Dictionary(Type=Name.Font, Subtype=Name.Type1, BaseFont=Name.ZapfDingbats)
    form = Dictionary(Fields=fields, DR=Dictionary(Font=Dictionary(ZaDb=pdf.make_indirect(dingbats))))
    text_boxes = [box for box in fields.as_list() if box.get("/FT") == Name.Tx]
    if text_boxes:
        form.DR.Font.Typed, form.DA = _embed_font(pdf), TYPING
    if any(box.Ff == MULTILINE for box in text_boxes):
        # Each viewer is to set the answers afresh, or pdf.js would save a long one with its last lines cut off.
        form.NeedAppearances = True
    return pdf.make_indirect(form)


def _add_widget(pdf: pikepdf.Pdf, blank: Blank, most_height: float = float("inf")) -> pikepdf.Object:
    """Add the annotation that shows a blank on its page. One that is too tall keeps its middle."""
    page = pdf.pages[blank.page]
    left, top, right, bottom = (edge * POINTS_PER_MM for edge in blank.edges)
    middle, height = float(page.mediabox[3]) - (top + bottom) / 2, min(bottom - top, most_height)
    rect = [left, middle - height / 2, right, middle + height / 2]
    widget = pdf.make_indirect(Dictionary(Type=Name.Annot, Subtype=Name.Widget, F=PRINTS, Rect=rect, P=page.obj))
    page.obj.Annots = Array([*page.obj.get("/Annots", ()), widget])
    return widget


def _add_text_box(pdf: pikepdf.Pdf, blank: Blank) -> pikepdf.Object:
    """Add a box to type in. A viewer makes one line as tall as its field, so such a field is kept shallow."""
    is_tall = blank.edges.height * POINTS_PER_MM > TALL * blank.size
    widget = _add_widget(pdf, blank) if is_tall else _add_widget(pdf, blank, ONE_LINE * blank.size)
    widget.FT, widget.Ff, widget.DA = Name.Tx, MULTILINE if is_tall else 0, TYPING
    widget.AP = Dictionary(N=_appearance(pdf, widget, "/Tx BMC EMC"))
    return widget


def _add_button(pdf: pikepdf.Pdf, blank: Blank, taken: set[str]) -> pikepdf.Object:
    """Add a button that is off. When it is on, it has a state that is not yet `taken`, and a round blob of ink."""
    widget = _add_widget(pdf, blank)
    taken.add("Off")
    state = _unique(re.sub(r"\W", "_", blank.value, flags=re.ASCII) or "Yes", taken)
    box = pikepdf.Annotation(widget).rect
    middle = f"{box.width / 2:.2f} {box.height / 2:.2f}"
    blob = f"{INK.replace('rg', 'RG')} 1 J {0.62 * min(box.width, box.height):.2f} w {middle} m {middle} l S"
    looks = {f"/{state}": _appearance(pdf, widget, blob), "/Off": _appearance(pdf, widget, "q Q")}
    widget.AP, widget.AS = Dictionary(N=Dictionary(looks)), Name.Off
    # A viewer that draws the button afresh goes by these instead.
    widget.MK, widget.DA = Dictionary(CA=BLOB), MARKING
    return widget


def _unique(stem: str, taken: set[str]) -> str:
    """A name, numbered if it is taken already. It is added to `taken`."""
    chosen, number = stem, 1
    while chosen in taken:
        number += 1
        chosen = f"{stem}-{number}"
    taken.add(chosen)
    return chosen


def _appearance(pdf: pikepdf.Pdf, widget: pikepdf.Object, content: str) -> pikepdf.Object:
    """One look of a widget. Even a blank one needs some `content`: MuPDF warns of an empty stream."""
    box = pikepdf.Annotation(widget).rect
    bounds = [0, 0, box.width, box.height]
    return pdf.make_stream(content.encode(), Type=Name.XObject, Subtype=Name.Form, BBox=bounds, Resources={})


@dataclass(frozen=True)
class _TypingFont:
    """The font for answers. `glyphs` and `widths` are by code point, and lengths are in thousandths of an em."""

    file: bytes
    glyphs: dict[int, int]
    widths: dict[int, int]
    bounds: tuple[int, ...]
    ascent: int
    descent: int
    cap_height: int


@cache
def _typing_font() -> _TypingFont:
    """Fira Sans, cut down to the outlines of the letters that can be typed."""
    from fontTools.subset import Options, Subsetter
    from fontTools.ttLib import TTFont

    options = Options(hinting=False, layout_features=[], notdef_outline=True)
    options.drop_tables += ["GSUB", "GPOS", "GDEF"]
    subsetter, file = Subsetter(options), io.BytesIO()
    subsetter.populate(unicodes=chain(*TYPED_LETTERS))
    widths = widths_in(font_file("Fira Sans")).thousandths
    with TTFont(font_file("Fira Sans"), recalcTimestamp=False, recalcBBoxes=False) as font:
        subsetter.subset(font)
        font.save(file)
        letters, head = sorted(font.getBestCmap().items()), font["head"]
        return _TypingFont(
            file=file.getvalue(),
            glyphs={code: font.getGlyphID(name) for code, name in letters},
            widths={code: round(widths[chr(code)]) for code, _ in letters},
            bounds=(head.xMin, head.yMin, head.xMax, head.yMax),
            ascent=font["hhea"].ascent,
            descent=font["hhea"].descent,
            cap_height=font["OS/2"].sCapHeight,
        )


def _embed_font(pdf: pikepdf.Pdf) -> pikepdf.Object:
    """Add the font for answers. Each letter's code is its code point, which some viewers take for granted."""
    font, name = _typing_font(), Name("/FiraSans-Regular")
    descriptor = Dictionary(
        Type=Name.FontDescriptor,
        FontName=name,
        Flags=32,
        FontBBox=font.bounds,
        ItalicAngle=0,
        Ascent=font.ascent,
        Descent=font.descent,
        CapHeight=font.cap_height,
        StemV=80,
        FontFile2=pdf.make_stream(font.file, Length1=len(font.file)),
    )
    runs = _runs(list(font.glyphs))
    glyph_map = b"".join(font.glyphs.get(code, 0).to_bytes(2) for code in range(max(font.glyphs) + 1))
    outlines = Dictionary(
        Type=Name.Font,
        Subtype=Name.CIDFontType2,
        BaseFont=name,
        CIDSystemInfo=Dictionary(Registry="Adobe", Ordering="Identity", Supplement=0),
        FontDescriptor=pdf.make_indirect(descriptor),
        W=[entry for run in runs for entry in (run[0], [font.widths[code] for code in run])],
        CIDToGIDMap=pdf.make_stream(glyph_map),
    )
    whole = Dictionary(
        Type=Name.Font,
        Subtype=Name.Type0,
        BaseFont=name,
        Encoding=Name("/Identity-H"),
        DescendantFonts=[pdf.make_indirect(outlines)],
        ToUnicode=pdf.make_stream(_to_unicode(runs)),
    )
    return pdf.make_indirect(whole)


def _runs(codes: Sequence[int]) -> list[list[int]]:
    """Sorted codes in unbroken runs. Those of a run differ only in their last byte, as a PDF's ranges must."""
    runs: list[list[int]] = []
    for code in codes:
        if runs and code == runs[-1][-1] + 1 and code % 256:
            runs[-1].append(code)
        else:
            runs.append([code])
    return runs


def _to_unicode(runs: Sequence[Sequence[int]]) -> bytes:
    """The table by which a viewer finds the code of a typed letter."""
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange <0000> <FFFF> endcodespacerange",
        f"{len(runs)} beginbfrange",
        *(f"<{run[0]:04X}> <{run[-1]:04X}> <{run[0]:04X}>" for run in runs),
        "endbfrange endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode()
