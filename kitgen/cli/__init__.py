"""The command line: one thin file for each command."""

import atexit
import gc
import io
import sys

import click

from kitgen.cli.build import build
from kitgen.cli.calibrate import calibrate
from kitgen.cli.chart import chart
from kitgen.cli.check import check
from kitgen.cli.export import export
from kitgen.cli.log import log
from kitgen.cli.new import new
from kitgen.cli.playtest import playtest
from kitgen.cli.pull import pull
from kitgen.cli.serve import serve
from kitgen.cli.state import state


@click.group(context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100})
@click.version_option(package_name="kitgen", prog_name="kitgen")
@click.pass_context
def main(context: click.Context) -> None:
    """Get a tabletop game onto paper, and a campaign into print.

    \b
    Example:
      kitgen build creative-writer --paper letter
    """
    from kitgen.base.processes.isolation import owning_the_process

    context.with_resource(owning_the_process())
    # Most of what a command makes lasts until it ends, so looking often for garbage only slows it.
    gc.set_threshold(1_000_000 if context.invoked_subcommand in ("build", "log") else 50_000)
    atexit.register(gc.freeze)
    # A pipe on Windows is not UTF-8, and a name that it cannot spell must not fail a run that has done its work.
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")


for command in (build, calibrate, chart, check, export, log, new, playtest, pull, serve, state):
    main.add_command(command)
