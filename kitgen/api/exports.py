"""Exporting a kit as pictures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from urllib.parse import quote

from PIL import Image

from kitgen.api.kits import chosen_parts, read_game
from kitgen.api.results import PathLike, Result, Written
from kitgen.assembly import run
from kitgen.assembly.options import Ink, Options
from kitgen.assembly.plan import Plan, counted
from kitgen.exports.images import render_all, slug
from kitgen.exports.singles import SERVICE_DPI, SERVICES, Service, singles
from kitgen.exports.tabletop_simulator import BLANK, Table
from kitgen.kit.components import Board
from kitgen.kit.finding import find_kit
from kitgen.kit.loading import Kit, Part, load_kit
from kitgen.kit.sizes import parse_paper
from kitgen.press.ledger import replace_files
from kitgen.press.output import own_folder
from kitgen.press.raster import encoded
from kitgen.reading.problems import Place, Problems
from kitgen.render.batches import Typesetter

KINDS = {
    "png": ("deck", "tokens", "board", "sheet"),
    "tts": ("deck", "tokens", "board"),
    "gamecrafter": ("deck", "tokens", "board"),
    "mpc": ("deck",),
}


def export(
    kit: PathLike,
    to: str,
    *,
    output: PathLike = "output",
    only: Sequence[str] = (),
    dpi: int | None = None,
    bleed: float | None = None,
    base_url: str | None = None,
    ink: Ink = "full",
    paper: str = "a4",
    strict: bool = False,
    jobs: int = 1,
    cache: bool = True,
    progress: Callable[[int, int], None] | None = None,
) -> Result:
    """Write pictures under `output/<kit>/<to>/`, for "png", "tts", "gamecrafter" or "mpc"."""
    _check_options(to, dpi, bleed, base_url)
    problems, service, typesetter = Problems(), SERVICES.get(to), Typesetter(jobs, progress, cache)
    options = Options(parse_paper(paper), bleed=bleed or 0, ink=ink)
    loaded = load_kit(find_kit(kit), problems)
    [parts] = chosen_parts([loaded], only, problems)
    plans = _plans(loaded, parts, to, options, problems, is_named=bool(only))
    drawn = run.lay_out(run.subjects_of(plans.values()), problems, typesetter)
    problems.stop_if_failed(strict=strict)
    items = {name: plan.items(drawn) for name, plan in plans.items()}

    folder = own_folder(output, loaded.name, to)
    if to == "tts":
        table = Table(
            lambda file: f"{base_url.rstrip('/')}/{quote(file)}" if base_url else (folder / file).resolve().as_uri()
        )
        listing = {f"{slug(loaded.name)}.json": table.saved_object(loaded.title, items)}
        blank = {BLANK: encoded(Image.new("RGB", (64, 64), "#39434d"), "PNG")} if table.needs_blank else {}
        files = render_all(table.pictures, typesetter) | blank
    else:
        pictures, quantities = singles(items, dpi or SERVICE_DPI, options.bleed, service)
        listing, files = {"quantities.csv": quantities}, render_all(pictures, typesetter)
    # With `only`, the other components' pictures stay.
    replace_files(
        folder, files | listing, lambda name: bool(only) and name.partition("/")[0] not in items, loaded.sources
    )
    written = [Written(folder, contents=counted(len(files), "picture")), *(Written(folder / name) for name in listing)]
    return Result(tuple(written), tuple(problems))


def _check_options(to: str, dpi: int | None, bleed: float | None, base_url: str | None) -> None:
    if to not in KINDS:
        raise ValueError(f'unknown target "{to}"; the choices are {", ".join(KINDS)}')
    if to != "png" and (dpi is not None or bleed is not None):
        raise ValueError(f"{to} sets its own resolution and bleed, so those are only for png")
    if dpi is not None and not 10 <= dpi <= 2400:
        raise ValueError("dpi must be from 10 to 2400")
    if base_url is not None and (to != "tts" or not base_url.startswith(("http://", "https://"))):
        raise ValueError(
            "a base URL says where Tabletop Simulator will find the pictures: it is only for tts, and starts with https://"
        )


def _plans(
    kit: Kit, parts: Sequence[Part], to: str, options: Options, problems: Problems, *, is_named: bool
) -> dict[str, Plan]:
    """What cannot be made is left out with a warning. It is an error if it was named, or is all there is."""
    game, service = read_game(kit, problems), SERVICES.get(to)
    kinds = ", ".join(KINDS[to])
    plans: dict[str, Plan] = {}
    refused: list[tuple[Place, str]] = []
    for part in parts:
        kind = part.spec.kind.lower()
        if kind not in KINDS[to]:
            if is_named:
                refused.append((part.name.place, f'"{part.name}" is of kind {kind}, and {to} takes only: {kinds}'))
            continue
        found = run.plan_parts(kit, [part], game, options, problems)
        if service and found:
            found = _for_service(service, kit, part, game, options, found[0], refused, problems)
        plans |= {str(part.name): each for each in found}
    for place, message in refused:
        if is_named or not plans:
            problems.error(place, message)
        else:
            problems.warn(place, f"{message}; it is left out")
    if not plans and not any(each.severity == "error" for each in problems):
        problems.error(Place(kit.file), f"nothing in this kit can be exported to {to}")
    return plans


def _for_service(
    service: Service,
    kit: Kit,
    part: Part,
    game: object,
    options: Options,
    plan: Plan,
    refused: list[tuple[Place, str]],
    problems: Problems,
) -> list[Plan]:
    kind = part.spec.kind.lower()
    forms = (
        [(part.spec.size, "rectangle")]
        if isinstance(part.spec, Board)
        else [(each.size, each.outline) for each in plan.cuts]
    )
    offered = {form: service.upload_size(kind, *form) for form in forms}
    for (size, outline), upload in offered.items():
        if upload is None:
            noun = "standees" if outline == "standee" else {"deck": "cards", "board": "a board"}.get(kind, kind)
            refused.append((part.name.place, f'"{part.name}": {service.refusal(kind, f"{noun} of {size}")}'))
    if not any(offered.values()):
        return []
    if plan.cuts:
        part = replace(part, rows=tuple(cut.row for cut in plan.cuts if offered[cut.size, cut.outline]))
    bleed = service.bleed(kind, [size for size, _ in offered])
    return run.plan_parts(kit, [part], game, replace(options, bleed=bleed), problems)
