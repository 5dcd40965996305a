"""What the Review room is shown."""

from dataclasses import dataclass, field

from kitgen.studio.messages import Remark
from kitgen.studio.questions import Question, Reply


@dataclass(frozen=True)
class Split:
    """A paragraph that can be shown in part: its note, its words, and each sentence with whether it is shown."""

    note: str
    text: str
    sentences: list[tuple[str, bool]]


@dataclass(frozen=True)
class Shown:
    """A passage, a name or a picture. `why` says why it is kept back, if it is. `reply` changes that."""

    text: str
    line: int = 0
    why: str = ""
    reply: Reply | None = None
    is_new: bool = False
    split: Split | None = None


@dataclass
class NoteView:
    """A session or a published note. `page` is its address on the site."""

    name: str
    title: str
    page: str = ""
    why: str = ""
    reply: Reply | None = None
    passages: list[Shown] = field(default_factory=list)
    session: str = ""
    # Each sentence that its summary could have, and whether it has it.
    moments: list[tuple[str, bool]] = field(default_factory=list)
    are_moments_chosen: bool = False


@dataclass
class ReviewView:
    notes: list[NoteView] = field(default_factory=list)
    names: list[Shown] = field(default_factory=list)
    pictures: list[Shown] = field(default_factory=list)
    questions: list[Question] = field(default_factory=list)
    problems: list[Remark] = field(default_factory=list)
    has_themes: bool = False
    can_publish: bool = False
    was_reviewed: bool = False
    # Digests of all that is public now.
    marks: list[str] = field(default_factory=list)
