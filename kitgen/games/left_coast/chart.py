"""The Setting Chart: a page for each Author, and one for the group."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from kitgen.assembly.compositor import Compositor
from kitgen.assembly.options import Options
from kitgen.assembly.plan import Plan
from kitgen.assembly.sheets import plan_sheet
from kitgen.kit.components import Sheet
from kitgen.kit.loading import Kit
from kitgen.kit.sizes import Size
from kitgen.press.seams import CAPTION_ROOM, OVERLAP
from kitgen.press.slots import printable
from kitgen.reading.problems import Place, Problems, refusal

COMPONENT = "setting-chart"
MOST_AUTHORS = 6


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
    panels: tuple[Panel, ...]
    title: str = ""
    story: int | None = None
    is_poster: bool = False


def blank_chart(authors: int, names: Sequence[str] = (), title: str = "") -> Chart:
    if not 1 <= authors <= MOST_AUTHORS:
        raise ValueError(f"a Setting Chart is for 1 to {MOST_AUTHORS} Authors, not {authors}")
    if len(names) > authors:
        raise ValueError(f"{len(names)} names are too many for {authors} Author{'s' * (authors > 1)}")
    padded = [*names, *[""] * (authors - len(names))]
    return Chart(tuple(Panel(name, pen=index) for index, name in enumerate(padded)), title)


def _poster_size(authors: int, paper: Size) -> Size:
    """About a sheet for each Author, and four at least."""
    room = printable(paper)
    return Size(
        (2 if authors in (1, 2, 4) else 3) * int(room.width - OVERLAP), 2 * int(room.height - CAPTION_ROOM - OVERLAP)
    )


def plan_chart(chart: Chart, kit: Kit, game: object, options: Options, problems: Problems, *, fillable: bool) -> Plan:
    part = kit.parts.get(COMPONENT)
    if part is None or not isinstance(part.spec, Sheet):
        problems.stop_if_failed()
        raise refusal(Place(kit.file, 1), f'this kit has no sheet called "{COMPONENT}"')
    size = _poster_size(len(chart.panels), options.paper.size) if chart.is_poster else None
    sheet = part.spec.model_copy(update={"size": size, "pages": None, "fillable": fillable})
    compositor = Compositor(kit, replace(part, spec=sheet), game, options, problems)
    return plan_sheet(sheet, compositor, chart=chart)
