"""The sheet that measures a printer."""

from kitgen.base.geometry.sizes import parse_paper
from kitgen.base.output.atomic_writes import pdf_path
from kitgen.base.output.written_files import write_pdf
from kitgen.base.problems import Problems
from kitgen.base.results import PathLike, Result, Written
from kitgen.base.words import bundled_words
from kitgen.kit.build.choices.options import Options
from kitgen.render.press.calibration import calibration_sheet
from kitgen.render.press.slots import Flip, Offset


def calibrate(output: PathLike, paper: str, flip: Flip, offset: Offset, *, landscape: bool) -> Result:
    """Write the two-sided sheet that shows a printer's scale, and how far its backs drift."""
    # Options checks the flip and the offset.
    chosen = Options(parse_paper(paper), flip, portrait_offset=offset).paper
    command_to_save = "kitgen calibrate --back-offset X,Y --save"
    if flip == "short":
        command_to_save += " --flip short"
    if landscape:
        command_to_save += " --landscape"
    page = chosen.size.turned() if landscape else chosen.size
    path = pdf_path(output, "calibration")
    problems = Problems()
    write_pdf(path, calibration_sheet(page, flip, offset, command_to_save, bundled_words()), problems)
    advice = f"{chosen.name} plain paper, two-sided, flip on the {flip} edge"
    written = Written(path, pages=2, contents="scale and offset", advice=advice)
    return Result((written,), tuple(problems), notes=problems.notes)
