"""Options that several commands share."""

import os
from pathlib import Path

import click

from kitgen.kit.sizes import parse_paper


def _known_paper(context: click.Context, parameter: click.Parameter, value: str) -> str:
    try:
        parse_paper(value)
    except ValueError as error:
        raise click.BadParameter(str(error)) from None
    return value


def _cores() -> int:
    return min(8, len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1)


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
    callback=_known_paper,
    metavar="PAPER",
    help="a4, letter, a3, tabloid, legal, a5, or a size such as 200x280mm.  [default: a4, or KITGEN_PAPER]",
)
strict = click.option("--strict", is_flag=True, help="Fail on warnings too.")
jobs = click.option(
    "--jobs", type=click.IntRange(1, 61), default=_cores, metavar="N", help="Processes to use.  [default: one a core]"
)
player = click.option("--as", "player", metavar="PLAYER", help="Add the secrets that this player knows.")
spoilers = click.option("--spoilers", is_flag=True, help="Add every secret.")
at = click.option("--at", metavar="WHEN", help="Stop after a session (2) or one of its scenes (2.3).")
