"""A document about a kit, in the kit's own look, that is no component of it."""

from kitgen.base.geometry.sizes import Paper
from kitgen.base.problems import Place, Problems
from kitgen.base.reading.values import Text
from kitgen.kit.build import stages
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.components.sheets import plan_sheet
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.model.components import Sheet
from kitgen.kit.model.kits import Kit, Part
from kitgen.render.layout.batches import Typesetter


def report(kit: Kit, name: str, paper: Paper, problems: Problems, **context: object) -> bytes:
    """Make a PDF from the kit's template and style sheet of that name."""
    place = Place(kit.file, 1)
    sheet = Sheet(kind="sheet", template=Text(f"{name}.html.j2", place))
    part = Part(Text(name, place), sheet, (*kit.styles, kit.template(Text(f"{name}.css", place))))
    builder = FaceBuilder(kit, part, game=None, options=Options(paper), problems=problems)
    plan = plan_sheet(sheet, builder, **context)
    drawn = stages.lay_out(plan.faces, problems, Typesetter())
    problems.stop_if_failed()
    return plan.finish(drawn)[0].pdf
