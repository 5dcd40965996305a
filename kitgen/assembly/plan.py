"""A component is planned first and finished later, so that the faces of a whole run are laid out together."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from kitgen.assembly.options import Options
from kitgen.kit.bundled import TEMPLATES
from kitgen.kit.loading import Kit, Part
from kitgen.kit.sizes import Size
from kitgen.press.slots import Flip
from kitgen.reading.problems import Place, Problems
from kitgen.reading.text import read_text
from kitgen.reading.values import Record, Text
from kitgen.render.faces import Drawn, Face, Frame, Stylesheet
from kitgen.render.fields import Fields
from kitgen.render.templates import Templates

BASE_STYLES = TEMPLATES / "base.css"


@dataclass(frozen=True)
class Subject:
    """What a face shows, for messages: `card "Pilot"`, and the line that it comes from."""

    label: str
    place: Place


@dataclass(frozen=True)
class Printout:
    """One PDF, and how to print it."""

    name: str
    pdf: bytes
    pages: int
    contents: str
    paper: str
    flip: Flip | None = None
    copies: int = 1

    @property
    def sheets(self) -> int:
        return self.copies * (-(-self.pages // 2) if self.flip else self.pages)

    @property
    def advice(self) -> str:
        sides = f"two-sided, flip on the {self.flip} edge" if self.flip else "one-sided"
        return f"{self.paper} at 100%, {sides}" + (f", {self.copies} copies" if self.copies > 1 else "")


@dataclass(frozen=True)
class Plan:
    faces: Mapping[Face, Subject]
    finish: Callable[[Mapping[Face, Drawn]], Sequence[Printout]]


class Compositor:
    """Sets one component's faces from its templates."""

    def __init__(self, kit: Kit, part: Part, game: object, options: Options, problems: Problems) -> None:
        self.kit, self.part, self.options, self.problems = kit, part, options, problems
        self.faces: dict[Face, Subject] = {}
        self.styles = tuple(Stylesheet(path, read_text(path)) for path in (BASE_STYLES, *part.styles))
        self._templates = Templates(kit.template_folders, kit.readable, "\n".join(each.text for each in self.styles))
        place = Place(kit.file)
        about = Record(place, [*kit.data.items(), ("title", Text(kit.title, place)), ("name", Text(kit.name, place))])
        self._context: dict[str, Any] = {"kit": Fields(about)} | ({"game": game} if game else {})

    @property
    def title(self) -> str:
        return f"{self.kit.title}: {self.part.title}"

    def frame(self, template: Path, size: Size, *, bleed: float = 0, flowing: bool = False) -> Frame:
        beside_rows = [row.place.file.parent for row in self.part.rows[:1]]
        own = [template.parent] if template.is_relative_to(self.kit.folder) else []
        folders = tuple(dict.fromkeys((*own, *beside_rows, *self.kit.template_folders)))
        return Frame(size, self.styles, folders, self.kit.readable, bleed, flowing)

    def set(self, template: Path, frame: Frame, subject: Subject, **context: Any) -> Face:
        face = Face(
            self._templates.render(template, self._context | {"size": frame.size} | context, subject.label), frame
        )
        self.faces.setdefault(face, subject)
        return face


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'' if count == 1 else 'es' if noun.endswith('x') else 's'}"
