"""Every problem in a kit or a log, and no files written."""

import re
from collections.abc import Callable
from pathlib import Path

from kitgen.api.results import PathLike
from kitgen.journal.campaigns import TYPED, session_files
from kitgen.journal.editions import Edition
from kitgen.kit.bundled import bundled_campaigns
from kitgen.kit.finding import kit_file_in
from kitgen.reading.problems import Problem, Problems
from kitgen.reading.text import read_text
from kitgen.render.batches import Typesetter


def is_log(given: PathLike) -> bool:
    path = Path(given)
    if path.is_dir():
        return not kit_file_in(path) and bool(session_files(path))
    if not path.exists():
        return str(given) in bundled_campaigns() or path.suffix.lower() in TYPED
    is_named_so = path.suffix.lower() in TYPED or path.name.lower().startswith("session-")
    return is_named_so or (path.stem != "kit" and not re.search(r"components|(?m:^\W*extends\b)", read_text(path)))


def check(
    kit_or_log: PathLike,
    *,
    paper: str = "a4",
    player: str | None = None,
    spoilers: bool = False,
    thorough: bool = False,
    kit: PathLike | None = None,
    proof: PathLike | None = None,
    jobs: int = 1,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> tuple[Problem, ...]:
    """All the errors and warnings. Unlike the other functions, this raises no InputError."""
    if proof and Path(proof).suffix.lower() != ".pdf":
        raise ValueError("a proof is a PDF, so its name ends in .pdf")
    problems = Problems()
    with problems.collecting():
        if is_log(kit_or_log):
            from kitgen.api.replays import check_log

            if proof:
                raise ValueError("a proof shows a kit's faces, and this is a log")
            check_log(kit_or_log, Edition(player, spoilers), problems, thorough=thorough, kit=kit)
        else:
            from kitgen.api.kits import check_kit

            if kit:
                raise ValueError("only a log is checked against another kit, and this is a kit")
            check_kit(kit_or_log, paper, problems, Typesetter(jobs, progress, cache), proof)
    return tuple(problems)
