"""The sheets of a kit's workbooks that nothing prints."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from kitgen.base.problems import Place, Problems, quoted
from kitgen.base.reading.spreadsheets.workbooks import grids_in
from kitgen.kit.model.components import Listed
from kitgen.kit.model.lists.headers import means
from kitgen.kit.model.lists.questions import Questions


@dataclass(frozen=True)
class WorkbookUse:
    """A workbook that a component reads, for its own list or under `add`."""

    path: Path
    component: str
    spec: Listed
    is_added: bool = False

    @property
    def sheet(self) -> str:
        """The sheet that was asked for, if any."""
        return "" if self.is_added else self.spec.sheet or ""


def check_sheets(uses: Sequence[WorkbookUse], of_data: Sequence[tuple[Path, str]], problems: Problems) -> None:
    """Ask which sheet is meant where none is named, unless the others are printed too or are plainly notes."""
    for path in dict.fromkeys(use.path for use in uses):
        own_uses = [use for use in uses if use.path == path]
        names = [grid.name for grid in grids_in(path) if grid.cells and not grid.is_hidden]
        asked = [*(use.sheet for use in own_uses), *(sheet for file, sheet in of_data if file == path)]
        read = {(sheet or next(iter(names), "")).casefold() for sheet in asked}
        unread = [name for name in names if name.casefold() not in read and not means(name, "scratch_sheet")]
        if not unread:
            continue
        message = f"nothing prints the sheet {' or '.join(map(quoted, unread))}"
        unsettled = [use for use in own_uses if not use.sheet and "sheets-left-out" not in use.spec.allow]
        if not unsettled:
            problems.note(Place(path), f"left out the sheet {' and '.join(map(quoted, unread))}")
        elif unsettled[0].is_added:
            advice = 'save it as a file of its own to add it, or write "allow: sheets-left-out" in kit.yaml'
            problems.error(Place(path), "sheets-left-out", f'{message}, as "add" reads only the first; {advice}')
        else:
            Questions(unsettled[0].component, problems).about_sheets(Place(path), names[0], unread)
