import gc
import json
from typing import Any

import click

import kitgen
from kitgen.cli import console, options


@click.command()
@click.argument("log")
@options.at
@click.option("--kit", metavar="KIT", help="The kit whose cards were played, if not the bundled one.")
@options.game
@options.sessions
@options.player
@options.spoilers
@options.strict
def state(log: str, **chosen: Any) -> None:
    """Replay a log and print where things stand, as JSON.

    LOG is a session's file or a campaign's folder.

    \b
    Example:
      kitgen state my-campaign --at 2.3 --as Ana
    """
    # All that a replay makes is needed until the command ends, and looking for garbage in it takes a sixth of the time.
    gc.disable()
    click.get_current_context().call_on_close(gc.enable)
    with console.reporting():
        result = kitgen.replay(log, **chosen)
    console.show_problems(result.warnings)
    console.show_notes(result.notes, err=True)
    click.echo(json.dumps(result.data, indent=2, ensure_ascii=False).encode())
