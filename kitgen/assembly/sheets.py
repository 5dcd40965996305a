"""`kind: sheet`."""

from collections.abc import Mapping

from kitgen.assembly.plan import Compositor, Plan, Printout, Subject, counted
from kitgen.kit.components import Sheet
from kitgen.kit.sizes import Size, smallest_paper
from kitgen.press import marks
from kitgen.press.forme import Forme, whole
from kitgen.press.slots import Slot
from kitgen.reading.problems import refusal
from kitgen.render.faces import Drawn, Face
from kitgen.render.fields import for_template


def plan_sheet(sheet: Sheet, compositor: Compositor) -> Plan:
    part, paper = compositor.part, compositor.options.paper
    size = sheet.size or paper.size
    if sheet.orientation:
        size = size.upright().turned() if sheet.orientation == "landscape" else size.upright()
    page = paper.size.turned() if size.is_landscape else paper.size
    if not page.holds(size):
        larger = smallest_paper(size) or f"{size.width:g}x{size.height:g}mm"
        raise refusal(part.name.place, f"a sheet of {size} does not fit {paper.size} paper; use --paper {larger}")
    template = compositor.kit.template(sheet.template)
    context = {} if part.data is None else {"data": for_template(part.data)}
    subject = Subject(f'sheet "{part.name}"', part.name.place)
    face = compositor.set(template, compositor.frame(template, size, flowing=True), subject, **context)

    def finish(drawn: Mapping[Face, Drawn]) -> list[Printout]:
        document = drawn[face]
        pages = len(document.pages)
        if sheet.pages and pages > sheet.pages:
            raise refusal(
                part.name.place,
                f'"{part.name}" is declared as {counted(sheet.pages, "page")} but runs to {pages} on {paper.name}; '
                'shorten it, or raise "pages"',
            )
        title = compositor.title
        pdf = whole(document, title) if size == page else _centred(document, size, page, title)
        return [Printout(part.name, pdf, pages, part.title, paper.name, copies=sheet.copies)]

    return Plan(compositor.faces, finish)


def _centred(document: Drawn, size: Size, page: Size, title: str) -> bytes:
    forme = Forme(title)
    slot = Slot((page.width - size.width) / 2, (page.height - size.height) / 2, size)
    for index in range(len(document.pages)):
        forme.start_page(page)
        forme.place(document, slot, index)
        marks.cut_marks(forme.pen, [slot], 0)
        advice = f"sheet {index + 1} of {len(document.pages)}, print at 100%"
        marks.caption(forme.pen, marks.block_edges([slot], 0), title, advice)
    return forme.finish()
