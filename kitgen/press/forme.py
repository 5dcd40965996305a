"""Finished faces placed on ReportLab's pages, as form XObjects: a copy costs no layout and stays vector."""

import io
import math
from dataclasses import dataclass

import pikepdf
from pikepdf import Dictionary, Name

from kitgen.kit.sizes import POINTS_PER_MM, Size
from kitgen.press.marks import Pen
from kitgen.press.slots import Slot
from kitgen.render.faces import Drawn


@dataclass(frozen=True)
class _Placed:
    face: Drawn
    page: int
    slot: Slot


class Forme:
    """A PDF being made up. What the pen draws lies over the faces."""

    def __init__(self, title: str) -> None:
        self.title = title
        self.pen = Pen()
        self._pages: list[tuple[Size, list[_Placed]]] = []

    def start_page(self, page: Size) -> None:
        self.pen.start_page(page)
        self._pages.append((page, []))

    def place(self, face: Drawn, slot: Slot, page: int = 0) -> None:
        """Centre a face on a slot."""
        self._pages[-1][1].append(_Placed(face, face.pages[page], slot))

    def finish(self, duplex: str | None = None) -> bytes:
        pdf = pikepdf.open(io.BytesIO(self.pen.finish()))
        sources: dict[int, pikepdf.Pdf] = {}
        forms: dict[tuple[int, int], tuple[str, pikepdf.Object, float, float]] = {}
        for page, (size, placed) in zip(pdf.pages, self._pages, strict=True):
            used, steps = {}, []
            for each in placed:
                key = id(each.face.pdf), each.page
                if key not in forms:
                    if key[0] not in sources:
                        sources[key[0]] = pikepdf.open(io.BytesIO(each.face.pdf))
                    forms[key] = f"/F{len(forms)}", *_as_form(pdf, sources[key[0]].pages[each.page])
                name, used[name], width, height = forms[key][0], *forms[key][1:]
                steps.append(f"q {_matrix(each.slot, size, width, height)} cm {name} Do Q")
            page.Resources.XObject = Dictionary(used)
            page.contents_add(pdf.make_stream("\n".join([*steps, ""]).encode()), prepend=True)
        return saved(pdf, self.title, duplex)


def _as_form(pdf: pikepdf.Pdf, page: pikepdf.Page) -> tuple[pikepdf.Object, float, float]:
    # The pages of a batch share one resource dictionary, so it is copied once, and the content is not recompressed.
    contents, box = page.obj.Contents, page.mediabox
    form = pdf.make_stream(contents.read_raw_bytes(), Type=Name.XObject, Subtype=Name.Form, Filter=Name.FlateDecode)
    width, height = float(box[2]), float(box[3])
    form.BBox = [0, 0, width, height]
    form.Resources = pdf.copy_foreign(page.obj.Resources)
    return form, width, height


def _matrix(slot: Slot, page: Size, width: float, height: float) -> str:
    cos, sin = (round(f(math.radians(-slot.turn))) for f in (math.cos, math.sin))
    x = (slot.x + slot.size.width / 2) * POINTS_PER_MM - (cos * width - sin * height) / 2
    y = (page.height - slot.y - slot.size.height / 2) * POINTS_PER_MM - (sin * width + cos * height) / 2
    return f"{cos} {sin} {-sin} {cos} {x:.4f} {y:.4f}"


def saved(pdf: pikepdf.Pdf, title: str, duplex: str | None = None) -> bytes:
    """The file's bytes, with no date or random id, asking viewers to print at actual size."""
    sides = {None: Name.Simplex, "long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), Duplex=sides[duplex], DisplayDocTitle=True)
    pdf.trailer.Info = pdf.make_indirect(Dictionary(Title=title, Creator="kitgen"))
    if "/ID" in pdf.trailer:
        del pdf.trailer.ID
    file = io.BytesIO()
    pdf.save(file, min_version="1.7", deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


def whole(document: Drawn, title: str) -> bytes:
    """A flowing document as it was laid out, with its links and bookmarks."""
    return saved(pikepdf.open(io.BytesIO(document.pdf)), title)
