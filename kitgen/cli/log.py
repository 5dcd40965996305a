from pathlib import Path
from typing import Any

import click

import kitgen
from kitgen.base.problems import shown
from kitgen.cli import console, options


def _formats(context: click.Context, parameter: click.Parameter, given: tuple[str, ...]) -> list[str]:
    from kitgen.api.logs import FORMATS

    if not given:
        return list(FORMATS)
    names = ",".join(given).split(",")
    return [name.strip().lower().replace("markdown", "md") for name in names]


@click.command()
@click.argument("log")
@options.output
@options.paper
@click.option("--format", "formats", multiple=True, callback=_formats, metavar="pdf,html,md", help="Only these.")
@click.option(
    "--mechanics",
    type=click.Choice(["on", "off"]),
    default="on",
    help="With off, the summaries leave out dice, ratings and lists.",
)
@click.option("--kit", metavar="KIT", help="A restyled kit to take the templates, cards and words from.")
@options.game
@options.sessions
@options.theme
@options.pages
@click.option("--base-url", metavar="ADDRESS", help="Where the site will be, for the links that chat programs show.")
@click.option("--booklet", is_flag=True, help="Also write the book as a booklet, to print on both sides and fold.")
@options.player
@options.spoilers
@options.strict
@options.jobs
@options.cache
def log(log: str, mechanics: str, **chosen: Any) -> None:
    """Turn a log into illustrated summaries, a chart, a book and a web site.

    LOG is a session's file, a folder of notes of any game, or a bundled example: fog-index, thursday-writers or
    drowned-bell. An edition with secrets goes to a folder of its own.

    \b
    Example:
      kitgen log fog-index --format pdf
      kitgen log drowned-bell --theme horror
    """
    with console.reporting(), console.progress_bar("Laying out") as progress:
        result = kitgen.write_up(log, mechanics=mechanics == "on", progress=progress, **chosen)
    console.show_result(result)
    if result.files:
        has_secrets = chosen["spoilers"] or chosen["player"] is not None
        click.echo(_what_to_upload(result.files[0].path.parent, has_secrets=has_secrets))


def _what_to_upload(folder: Path, *, has_secrets: bool) -> str:
    if has_secrets:
        return f"The folder {shown(folder)} holds secrets. Do not upload it, or any folder that it is in."
    return f"To publish, upload the folder {shown(folder)} and nothing beside it."
