"""The Setting Chart: a page for each Author, and one for the group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from kitgen.base.geometry.sizes import Size
from kitgen.base.plugins.game import BlankChart
from kitgen.base.plugins.registry import read_by_rules
from kitgen.base.problems import Place, Problems, refusal
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.components.sheets import plan_sheet
from kitgen.kit.build.face_builder import FaceBuilder
from kitgen.kit.build.plan import Plan
from kitgen.kit.model.components import Sheet
from kitgen.kit.model.kits import Kit
from kitgen.render.press.seams import poster_size

COMPONENT = "setting-chart"
USUAL_AUTHORS, MOST_AUTHORS = 4, 6


@dataclass(frozen=True)
class Panel:
    """One Author's part of the chart. What is not known is left to write in."""

    name: str = ""
    player: str = ""
    gm: str = ""
    pen: int = 0
    ratings: Mapping[str, int | None] = field(default_factory=dict)


@dataclass(frozen=True)
class Chart:
    """What the chart's template is given: a panel for each Author, and the group's Story rating if known."""

    panels: tuple[Panel, ...]
    title: str = ""
    story: int | None = None
    is_poster: bool = False


def blank_chart(authors: int, names: Sequence[str] = (), title: str = "") -> Chart:
    """A chart with nothing on it but the title and any names that are given."""
    if not 1 <= authors <= MOST_AUTHORS:
        raise ValueError(f"a Setting Chart is for 1 to {MOST_AUTHORS} Authors, not {authors}")
    if len(names) > authors:
        noun = "Authors" if authors > 1 else "Author"
        raise ValueError(f"{len(names)} names are too many for {authors} {noun}")
    padded = [*names, *[""] * (authors - len(names))]
    return Chart(tuple(Panel(name, pen=index) for index, name in enumerate(padded)), title)


def chart_poster_size(authors: int, paper: Size) -> Size:
    """The size of a poster that takes about a sheet for each Author, and four at least."""
    return poster_size(2 if authors in (1, 2, 4) else 3, paper)


def plan_chart(wanted: BlankChart, kit: Kit, options: Options, problems: Problems) -> Plan:
    """Plan a blank chart, from the kit's own sheet for it."""
    authors = wanted.authors
    if authors is None:
        authors = len(wanted.names) or USUAL_AUTHORS
    chart = replace(blank_chart(authors, wanted.names, wanted.title), is_poster=wanted.is_poster)
    part = kit.parts.get(COMPONENT)
    if part is None or not isinstance(part.spec, Sheet):
        problems.stop_if_failed()
        raise refusal(Place(kit.file, 1), "unknown-component", f'this kit has no sheet called "{COMPONENT}"')
    size = chart_poster_size(authors, options.paper.size) if chart.is_poster else None
    sheet = part.spec.model_copy(update={"size": size, "pages": None, "fillable": wanted.is_fillable})
    builder = FaceBuilder(kit, replace(part, spec=sheet), read_by_rules(kit, problems), options, problems)
    return plan_sheet(sheet, builder, chart=chart)
