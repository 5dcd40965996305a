"""Finished faces placed on ReportLab's pages, as form XObjects: a copy costs no layout and stays vector."""

import io
import math
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import pikepdf
from pikepdf import Dictionary, Name

from kitgen.base.geometry.rectangles import Point
from kitgen.base.geometry.shapes import RECTANGLE, Loops, Shape
from kitgen.base.geometry.sizes import POINTS_PER_MM, Size
from kitgen.base.words import Words
from kitgen.render.layout.faces import COMPOSED, Drawn
from kitgen.render.press.forms import add_fields
from kitgen.render.press.marks import Pen, closed_path
from kitgen.render.press.run_out import NO_REACH, Reach, run_out
from kitgen.render.press.slots import Slot

# How far a Bézier curve's handles reach to draw a quarter circle.
KAPPA = 0.5523
# For a book, which its reader may print on one side or two.
ANY_SIDES = "any"


@dataclass(frozen=True)
class Placed:
    """A page of a face, centred on a slot. Given a `window`, only that much shows, cut to `shape`.

    Its background is drawn on past the slot as far as `reach` says.
    """

    face: Drawn
    slot: Slot
    page: int = 0
    window: Slot | None = None
    shape: Shape = RECTANGLE
    scale: float = 1
    reach: Reach = NO_REACH


@dataclass(frozen=True)
class Bookmark:
    """An entry in a PDF's outline. Levels count from 1, and pages from 0."""

    level: int
    label: str
    page: int


class PdfBuilder:
    """Builds a PDF page by page, from faces and marks. What the pen draws lies over the faces.

    Each page is given a blank `border` when it is finished.
    """

    def __init__(self, title: str, words: Words, border: float = 0) -> None:
        self.title, self._border = title, border
        self.pen = Pen(words)
        self._pages: list[tuple[Size, list[Placed]]] = []

    def start_page(self, page: Size) -> None:
        """Begin a page of this size. Faces and marks go on it until the next is begun."""
        self.pen.start_page(page)
        self._pages.append((page, []))

    def place(self, placed: Placed) -> None:
        """Put a face on the current page."""
        self._pages[-1][1].append(placed)

    def finish(self, duplex: str | None = None, bookmarks: Sequence[Bookmark] = (), front_pages: int = 0) -> bytes:
        """Return the finished PDF. A viewer numbers the `front_pages` i, ii, and the rest from 1.

        `duplex` is the edge to flip on, `ANY_SIDES`, or None for one side.
        """
        pdf = pikepdf.open(io.BytesIO(self.pen.finish()))
        pdf.Root.Lang = self.pen.say("language")
        forms = _Forms(pdf)
        for page, (size, faces) in zip(pdf.pages, self._pages, strict=True):
            steps, used = forms.drawing(faces, size)
            page.Resources.XObject = Dictionary(used)
            page.contents_add(pdf.make_stream(steps), prepend=True)
            if shift := self._border * POINTS_PER_MM:
                page.contents_add(pdf.make_stream(f"{_numbers(1, 0, 0, 1, shift, shift)} cm\n".encode()), prepend=True)
                page.MediaBox = [
                    0,
                    0,
                    *(round(side * POINTS_PER_MM + 2 * shift, 4) for side in (size.width, size.height)),
                ]
        add_outline(pdf, bookmarks)
        if front_pages:
            pdf.Root.PageLabels = Dictionary(Nums=[0, Dictionary(S=Name.r), front_pages, Dictionary(S=Name.D)])
        return saved(pdf, self.title, duplex)


class _Form(NamedTuple):
    """A page of a face as an XObject, with the name that pages call it by and its size in points."""

    name: str
    xobject: pikepdf.Object
    width: float
    height: float


class _Forms:
    """Copies each page of a face into a PDF once, however often it is placed."""

    def __init__(self, pdf: pikepdf.Pdf) -> None:
        self._pdf = pdf
        self._batches: dict[int, pikepdf.Pdf] = {}
        self._copied: dict[tuple[int, int], _Form] = {}
        self._composed: dict[str, pikepdf.Object] = {}
        self._pictures: dict[tuple[str, int, int], pikepdf.Object] = {}

    def drawing(self, faces: Sequence[Placed], page: Size) -> tuple[bytes, dict[str, pikepdf.Object]]:
        """The operators that draw these faces on a page, and the XObjects that they name."""
        used, steps = {}, [_run_out(placed, page) for placed in faces]
        for placed in faces:
            form = self._form_for(placed)
            used[form.name] = form.xobject
            matrix = _matrix(placed, page, form.width, form.height)
            steps.append(f"q {_clip(placed, page)}{matrix} cm {form.name} Do Q\n")
        return "".join(steps).encode(), used

    def _form_for(self, placed: Placed) -> _Form:
        batch, page = id(placed.face.pdf), placed.face.pages[placed.page]
        if is_a_new_batch := batch not in self._batches:
            self._batches[batch] = pikepdf.open(io.BytesIO(placed.face.pdf))
            if language := self._batches[batch].Root.get("/Lang"):
                self._pdf.Root.Lang = str(language)
        if (batch, page) not in self._copied:
            name = f"/F{len(self._copied)}"
            self._copied[batch, page] = _as_form(self._pdf, self._batches[batch].pages[page], name)
            if is_a_new_batch:
                self._share_composed_pictures(self._copied[batch, page].xobject.Resources)
            if placed.face.pictures:
                self._keep_only_own_pictures(self._copied[batch, page].xobject)
        return self._copied[batch, page]

    def _share_composed_pictures(self, resources: pikepdf.Object) -> None:
        """Point each of a batch's composed pictures at the first copy of it, whichever batch that came from."""
        forms = resources.get("/XObject", Dictionary())
        for name in sorted(name for name in forms.keys() if name.startswith(f"/{COMPOSED}")):  # noqa: SIM118
            forms[name] = self._composed.setdefault(name, forms[name])

    def _keep_only_own_pictures(self, form: pikepdf.Object) -> None:
        """Drop the resources that a face does not use. It shares them with its batch, whose pictures would come too."""
        used = {name.decode() for name in re.findall(rb"/[\w.]+", form.read_bytes())}
        resources = Dictionary(dict(form.Resources.items()))
        for kind in ("/XObject", "/Pattern", "/ExtGState"):
            shared = resources.get(kind, Dictionary())
            resources[kind] = Dictionary({name: resource for name, resource in shared.items() if name in used})
        form.Resources = resources
        self._share_pictures(resources, set())

    def _share_pictures(self, resources: pikepdf.Object, visited: set[tuple[int, int]]) -> None:
        """Point each use of a picture at the first copy of it, whichever batch that came from."""
        for table in (resources[kind] for kind in ("/XObject", "/Pattern") if kind in resources):
            for name, resource in list(table.items()):
                if resource.get("/Subtype") == Name.Image:
                    # A picture's name is made from its content.
                    key = name, int(resource.Width), int(resource.Height)
                    table[name] = self._pictures.setdefault(key, resource)
                elif "/Resources" in resource and resource.objgen not in visited:
                    visited.add(resource.objgen)
                    self._share_pictures(resource.Resources, visited)


def add_outline(pdf: pikepdf.Pdf, bookmarks: Sequence[Bookmark]) -> None:
    """Give a PDF its bookmarks."""
    if not bookmarks:
        return
    with pdf.open_outline() as outline:
        parents = [(0, outline.root)]
        for bookmark in bookmarks:
            parents = [parent for parent in parents if parent[0] < bookmark.level]
            item = pikepdf.OutlineItem(bookmark.label, bookmark.page)
            parents[-1][1].append(item)
            parents.append((bookmark.level, item.children))


def _as_form(pdf: pikepdf.Pdf, page: pikepdf.Page, name: str) -> _Form:
    contents, box = page.obj.Contents, page.mediabox
    width, height = float(box[2]), float(box[3])
    if not isinstance(contents, pikepdf.Stream) or contents.get("/Filter") != Name.FlateDecode:
        return _Form(name, pdf.copy_foreign(page.as_form_xobject()), width, height)
    # The pages of a batch share one resource dictionary, so it is copied once, and the content is not recompressed.
    form = pdf.make_stream(contents.read_raw_bytes(), Type=Name.XObject, Subtype=Name.Form, Filter=Name.FlateDecode)
    form.BBox = [0, 0, width, height]
    form.Resources = pdf.copy_foreign(page.obj.Resources)
    return _Form(name, form, width, height)


def _centre(slot: Slot, page: Size) -> tuple[float, float]:
    """A slot's middle as PDF measures it: in points from the bottom left."""
    return slot.centre[0] * POINTS_PER_MM, (page.height - slot.centre[1]) * POINTS_PER_MM


def _matrix(placed: Placed, page: Size, width: float, height: float) -> str:
    """The PDF matrix that turns and scales a face of this size, and centres it on its slot."""
    angle = math.radians(-placed.slot.turn)
    cos, sin = round(math.cos(angle)) * placed.scale, round(math.sin(angle)) * placed.scale
    x, y = _centre(placed.slot, page)
    x, y = x - (cos * width - sin * height) / 2, y - (sin * width + cos * height) / 2
    return _numbers(cos, sin, -sin, cos, x, y)


def _run_out(placed: Placed, page: Size) -> str:
    if not (placed.face.edges and any(placed.reach)):
        return ""
    size = placed.slot.face_size
    if not (drawing := run_out(placed.face.edges, size, placed.reach.of_a_face_turned(placed.slot.turn))):
        return ""
    width, height = size.width * POINTS_PER_MM, size.height * POINTS_PER_MM
    in_millimetres = _numbers(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height)
    return f"q {_matrix(placed, page, width, height)} cm {in_millimetres} cm {drawing}Q\n"


class _ClippingPath:
    """An outline as PDF operators, in points from the bottom left. `turn` is that of the face, clockwise."""

    def __init__(self, centre: Point, turn: int) -> None:
        self._centre, self._turn, self.operators = centre, math.radians(turn), ""

    def rectangle(self, x: float, y: float, size: Size) -> None:
        self.operators = f"{_numbers(x, y, size.width, size.height)} re "

    def ellipse(self, x: float, y: float, size: Size) -> None:
        across, up = size.width / 2, size.height / 2
        x, y = x + across, y + up
        self.operators = f"{_numbers(x + across, y)} m "
        for cos, sin in ((1, 0), (0, 1), (-1, 0), (0, -1)):
            points = (cos - KAPPA * sin, sin + KAPPA * cos), (KAPPA * cos - sin, KAPPA * sin + cos), (-sin, cos)
            self.operators += " ".join(_numbers(x + across * u, y + up * v) for u, v in points) + " c "

    def polygon(self, corners: Sequence[Point]) -> None:
        self.operators = closed_path(corners)

    def loops(self, loops: Loops) -> None:
        """Unlike the regular shapes, these have a right way up."""
        (x, y), cos, sin = self._centre, math.cos(self._turn), math.sin(self._turn)
        from_the_centre = ([(u - x, v - y) for u, v in loop] for loop in loops)
        turned = ([(x + cos * u - sin * v, y - sin * u - cos * v) for u, v in loop] for loop in from_the_centre)
        self.operators = "".join(map(closed_path, turned))


def _clip(placed: Placed, page: Size) -> str:
    """The PDF operators that hide all but a face's window, if it has one."""
    if placed.window is None:
        return ""
    x, y = _centre(placed.window, page)
    size = Size(placed.window.size.width * POINTS_PER_MM, placed.window.size.height * POINTS_PER_MM)
    path = _ClippingPath((x, y), placed.slot.turn)
    placed.shape.trace(path, x - size.width / 2, y - size.height / 2, size)
    return f"{path.operators}W n "


def _numbers(*values: float) -> str:
    return " ".join(f"{value:.4f}" for value in values)


def saved(pdf: pikepdf.Pdf, title: str, duplex: str | None = None) -> bytes:
    """The file's bytes, with no date or random id, asking viewers to print at actual size."""
    sides = {None: Name.Simplex, "long": Name.DuplexFlipLongEdge, "short": Name.DuplexFlipShortEdge}
    pdf.Root.ViewerPreferences = Dictionary(PrintScaling=Name("/None"), DisplayDocTitle=True)
    if duplex != ANY_SIDES:
        pdf.Root.ViewerPreferences.Duplex = sides[duplex]
    for page in pdf.pages:
        if "/TrimBox" not in page.obj:
            page.obj.TrimBox = list(page.mediabox)
    pdf.trailer.Info = pdf.make_indirect(Dictionary(Title=title, Creator="kitgen"))
    if "/ID" in pdf.trailer:
        del pdf.trailer.ID
    file = io.BytesIO()
    pdf.save(file, min_version="1.7", deterministic_id=True, object_stream_mode=pikepdf.ObjectStreamMode.generate)
    return file.getvalue()


def with_faces_over(document: Drawn, faces: Mapping[int, Sequence[Placed]], title: str) -> bytes:
    """A flowing document with other faces laid on some of its pages, by their index. It keeps its links."""
    pdf = pikepdf.open(io.BytesIO(document.pdf))
    language, forms = str(pdf.Root.Lang), _Forms(pdf)
    for index, on_page in faces.items():
        page = pdf.pages[index]
        size = Size(float(page.mediabox[2]) / POINTS_PER_MM, float(page.mediabox[3]) / POINTS_PER_MM)
        steps, used = forms.drawing(on_page, size)
        resources = Dictionary(dict(page.Resources.items()))
        resources.XObject = Dictionary({**dict(resources.get("/XObject", {}).items()), **used})
        page.Resources = pdf.make_indirect(resources)
        page.Contents = pdf.make_stream(b"q\n" + page.Contents.read_bytes() + b"\nQ\n" + steps)
    pdf.Root.Lang = language
    return saved(pdf, title, ANY_SIDES)


def whole(document: Drawn, title: str, *, fillable: bool = False) -> bytes:
    """A flowing document as it was laid out, with its links and bookmarks."""
    pdf = pikepdf.open(io.BytesIO(document.pdf))
    if fillable and document.blanks:
        add_fields(pdf, document.blanks)
    return saved(pdf, title)
