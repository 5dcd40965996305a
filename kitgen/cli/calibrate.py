from pathlib import Path

import click

from kitgen.cli import console, options
from kitgen.kit.build.choices import printer_offsets
from kitgen.render.press.slots import Flip, Offset


@click.command()
@options.output_file("calibration.pdf")
@options.paper
@options.flip
@options.back_offset
@click.option("--landscape", is_flag=True, help="Measure for sheets that lie sideways, as cards with bleed do.")
@click.option("--save", is_flag=True, help="Make this back offset the default for every build.")
def calibrate(*, output: Path, paper: str, flip: Flip, back_offset: Offset | None, landscape: bool, save: bool) -> None:
    """Make a two-sided sheet that measures your printer's scale, and how far its backs drift.

    \b
    Example:
      kitgen calibrate --back-offset 1.5,-2 --save
    """
    from kitgen.kit.build import calibrating

    if save and back_offset is None:
        raise click.UsageError("--save needs the --back-offset that you read from the sheet")
    with console.reporting():
        offset = back_offset or printer_offsets.saved_offset(flip, landscape=landscape)
        result = calibrating.calibrate(output, paper, flip, offset, landscape=landscape)
        if save:
            printer_offsets.save_offset(offset, flip, landscape=landscape)
            click.echo(
                f"Saved in {printer_offsets.settings_file()}. Print the new sheet to confirm: it should read the same."
            )
    console.show_result(result)
