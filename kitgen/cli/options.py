"""Options that several commands share."""

import os
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any

import click
from click.core import ParameterSource

from kitgen.base.geometry.sizes import parse_paper
from kitgen.campaign.read.choices import THEMES
from kitgen.kit.build.choices.defaults import default
from kitgen.kit.build.choices.regions import paper_of_region


def is_typed(context: click.Context, name: str) -> bool:
    """Whether an option was given on the command line."""
    return context.get_parameter_source(name) is ParameterSource.COMMANDLINE


def _paper(context: click.Context, parameter: click.Parameter, value: str) -> str:
    """Paper that is not typed is only a default, which a kit's own choice replaces."""
    if context.get_parameter_source("paper") is ParameterSource.DEFAULT:
        value = paper_of_region()
    try:
        parse_paper(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return value if is_typed(context, "paper") else default(value)


def paper_choices(chosen: Mapping[str, Any]) -> dict[str, Any]:
    """A command's options without those that were not typed, which are left to the kit. The paper is always there."""
    context = click.get_current_context()
    return {name: value for name, value in chosen.items() if name == "paper" or is_typed(context, name)}


def _offset(context: click.Context, parameter: click.Parameter, value: str | None) -> tuple[float, float] | None:
    if value is None:
        return None
    try:
        x, y = (value or "0,0").replace("−", "-").replace("mm", "").split(",")
        return float(x), float(y)
    except ValueError:
        raise click.BadParameter("give two numbers of millimetres with a comma between, such as 1.5,-2") from None


def _cores() -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(8, cores or 1)


def output_file(name: str) -> Callable[[Callable[..., Any]], Callable[..., Any]]:
    """The `--output` option of a command that writes one PDF: that file, or its folder."""
    return click.option(
        "-o",
        "--output",
        type=click.Path(path_type=Path),
        default="output",
        metavar="FILE",
        help=f"Where to write.  [default: output/{name}]",
    )


output = click.option(
    "-o",
    "--output",
    type=click.Path(file_okay=False, path_type=Path),
    default="output",
    metavar="DIR",
    help="Where to write.  [default: output]",
)
paper = click.option(
    "--paper",
    default="a4",
    envvar="KITGEN_PAPER",
    callback=_paper,
    metavar="PAPER",
    help="a4, letter, a3, tabloid, legal, a5, or a size such as 200x280mm.  "
    "[default: the kit's, KITGEN_PAPER, or your region's]",
)
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
jobs = click.option(
    "--jobs",
    type=click.IntRange(1, 61),
    default=_cores,
    metavar="N",
    help="Processes to use.  [default: one a core, up to 8]",
)
player = click.option("--as", "player", metavar="PLAYER", help="Add the secrets that this player knows.")
spoilers = click.option("--spoilers", is_flag=True, help="Add every secret.")
at = click.option("--at", metavar="WHEN", help="Stop after a session (2) or one of its scenes (2.3).")
only = click.option(
    "--only", multiple=True, metavar="COMPONENT", help="Just this component, or these with commas between."
)
flip = click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    default="long",
    help="The edge that the sheet is turned over on.  [default: long]",
)
back_offset = click.option(
    "--back-offset",
    callback=_offset,
    metavar="X,Y",
    help="Move the backs this many millimetres right and down.  [default: what calibrate has saved]",
)
ink = click.option("--ink", type=click.Choice(["full", "low"]), default="full", help="Low is pale, on a white ground.")
lang = click.option("--lang", default="", metavar="CODE", help="Print a translation: text_ru in place of text, for ru.")
cache = click.option("--no-cache", "cache", flag_value=False, default=True, help="Lay everything out afresh.")
game = click.option("--game", metavar="GAME", help='What was played: a bundled game, "any", or any other name.')
sessions = click.option("--sessions", metavar="FOLDER", help="The folder in a vault that has the sessions.")
theme = click.option("--theme", type=click.Choice(THEMES), help="The look of a campaign of any game.")
pages = click.option(
    "--pages", multiple=True, metavar="FOLDER", help="Also publish this folder's notes. Can be repeated."
)
