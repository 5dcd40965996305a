"""Building and checking kits."""

from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Literal

from kitgen.api.results import PathLike, Result, Written
from kitgen.assembly import run
from kitgen.assembly.index import print_plan
from kitgen.assembly.options import Options
from kitgen.assembly.plan import Plan
from kitgen.games import part_of
from kitgen.kit.bundled import bundled_kits
from kitgen.kit.loading import Kit, find_kit, kit_file_in, load_kit
from kitgen.kit.sizes import parse_paper
from kitgen.press.output import write_all
from kitgen.press.proof import proof
from kitgen.reading.problems import Place, Problems, suggestion
from kitgen.render.batches import Typesetter


def build(
    *kits: PathLike,
    output: PathLike = "output",
    paper: str = "a4",
    only: Sequence[str] = (),
    flip: Literal["long", "short"] = "long",
    bleed: float = 0,
    strict: bool = False,
    jobs: int = 1,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Write `output/<kit>/<component>.pdf`. Raises InputError, and writes nothing, if the input has errors."""
    options = Options(parse_paper(paper), flip, bleed)
    only = [only] if isinstance(only, str) else only
    problems = Problems()
    loaded = _load(kits, problems)
    _check_names(loaded, only, problems)
    planned: list[tuple[Kit, list[Plan]]] = []
    for kit in loaded:
        parts = [part for name, part in kit.parts.items() if name in only or not only]
        with problems.collecting():
            planned.append((kit, run.plan_parts(kit, parts, read_game(kit, problems), options, problems)))
    drawn = run.lay_out(
        run.subjects_of(plan for _, plans in planned for plan in plans), problems, Typesetter(jobs, progress)
    )
    problems.stop_if_failed(strict=strict)
    finished = [(kit, run.finish(plans, drawn, problems)) for kit, plans in planned if plans]
    problems.stop_if_failed(strict=strict)
    files: dict[Path, bytes] = {}
    written = []
    for kit, printouts in finished:
        folder = Path(output, kit.name)
        for each in printouts:
            files[folder / f"{each.name}.pdf"] = each.pdf
            written.append(Written(folder / f"{each.name}.pdf", each.pages, each.contents, each.advice))
        files |= print_plan(kit, printouts, folder)
        written.append(Written(folder / "index.html", 0, "the print plan", ""))
    write_all(files, [path for kit in loaded for path in kit.sources])
    return Result(tuple(written), tuple(problems))


def check_kit(
    given: PathLike, paper: str, problems: Problems, typesetter: Typesetter, proof_file: PathLike | None
) -> None:
    options = Options(parse_paper(paper))
    kit = load_kit(find_kit(given), problems)
    plans = run.plan_parts(kit, list(kit.parts.values()), read_game(kit, problems), options, problems)
    subjects = run.subjects_of(plans)
    drawn = run.lay_out(subjects, problems, typesetter)
    if proof_file:
        write_all({Path(proof_file): proof(run.faulty_pages(subjects, drawn))}, kit.sources)
    problems.stop_if_failed()
    run.finish(plans, drawn, problems)


def read_game(kit: Kit, problems: Problems) -> object:
    """Check the kit's content by its game's rules. The result is `game` in templates."""
    return part_of(kit.game, "content", kit.game.place).read(kit, problems) if kit.game else None


def _load(given: Sequence[PathLike], problems: Problems) -> list[Kit]:
    here = kit_file_in(Path.cwd())
    kits: dict[str, Kit] = {}
    for each in given or ([here] if here else bundled_kits().values()):
        with problems.collecting():
            kit = load_kit(find_kit(each), problems)
            if kits.setdefault(kit.name, kit).file != kit.file:
                problems.error(Place(kit.file), f'two kits are in folders called "{kit.name}"; build them one by one')
    return list(kits.values())


def _check_names(kits: Sequence[Kit], only: Sequence[str], problems: Problems) -> None:
    known = [name for kit in kits for name in kit.parts]
    for name in only:
        if name not in known:
            problems.stop_if_failed()
            raise ValueError(f'there is no component "{name}"{suggestion(name, known)}')
