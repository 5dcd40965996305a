import click

from kitgen.cli import console


@click.command()
@click.argument("kit", default=".")
def pull(kit: str) -> None:
    """Fetch a kit's card lists from the Google Sheets, or other addresses, that its "source" lines name.

    No other command uses the network. If anything fails, the local files stay as they were.

    \b
    Example:
      kitgen pull my-game
    """
    from kitgen.kit.pull.saving import pull_kit

    with console.reporting():
        result = pull_kit(kit, click.echo)
    console.show_result(result)
