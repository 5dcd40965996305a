"""`kitgen.build`."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from kitgen.api.results import PathLike, Result


def build(
    *kits: PathLike,
    output: PathLike = "output",
    paper: str = "a4",
    only: Sequence[str] = (),
    backs: Literal["duplex", "fold", "separate", "none"] = "duplex",
    flip: Literal["long", "short"] = "long",
    back_offset: tuple[float, float] | None = None,
    landscape_offset: tuple[float, float] | None = None,
    bleed: float = 0,
    ink: Literal["full", "low"] = "full",
    changed: bool = False,
    printed: bool = False,
    cards: Sequence[str] = (),
    strict: bool = False,
    jobs: int = 1,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Write `output/<kit>/<component>.pdf`. Raises InputError, and writes nothing, if the input has errors."""
    from kitgen.api.kits import Selection, make, write
    from kitgen.assembly.options import Options
    from kitgen.kit.sizes import parse_paper
    from kitgen.reading.problems import Problems
    from kitgen.render.batches import Typesetter

    offset = back_offset or (0, 0)
    options = Options(parse_paper(paper), flip, bleed, backs, ink, offset, landscape_offset or offset)
    wanted = Selection(only, [cards] if isinstance(cards, str) else cards, changed, printed)
    problems = Problems()
    made = make(kits, Path(output), options, wanted, Typesetter(jobs, progress, cache), problems)
    problems.stop_if_failed(strict=strict)
    return write(made, problems)
