from typing import Any

import click

import kitgen
from kitgen.cli import console, options


@click.command()
@click.argument("kits", nargs=-1, metavar="[KIT]...")
@options.output
@options.paper
@click.option("--only", multiple=True, metavar="COMPONENT", help="Build just this component. Can be repeated.")
@click.option(
    "--flip",
    type=click.Choice(["long", "short"]),
    default="long",
    help="The edge that your printer turns the sheet over on.  [default: long]",
)
@click.option(
    "--bleed",
    type=click.FloatRange(0, 10),
    default=0,
    metavar="MM",
    help="Space the cards out, with this much background past each cut.",
)
@options.strict
@options.jobs
def build(kits: tuple[str, ...], **chosen: Any) -> None:
    """Make print-ready PDFs from a kit.

    KIT is a folder, its kit.yaml, or a bundled kit: creative-writer or left-coast. With none, kitgen builds the kit
    in this folder, or else both bundled kits.

    \b
    Example:
      kitgen build creative-writer --paper letter --only cards
    """
    with console.reporting(), console.progress_bar("Laying out") as progress:
        result = kitgen.build(*kits, progress=progress, **chosen)
    console.show_result(result)
