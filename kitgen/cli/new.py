import click

from kitgen.base.plugins.registry import DEFAULT_GAME, game_names
from kitgen.cli import console


@click.group()
def new() -> None:
    """Start something that builds as it stands. Never overwrites your work.

    \b
    Example:
      kitgen new kit my-game
      kitgen new campaign pink-light
    """


@new.command()
@click.argument("path")
@click.option(
    "--game", type=click.Choice(game_names()), default=DEFAULT_GAME, show_default=True, help="What is played."
)
@click.option("--from", "source", metavar="RECORD", help="A chat log, or one document with many sessions, to import.")
def campaign(path: str, game: str, source: str | None) -> None:
    """Start a campaign's folder, with a first session to type over.

    With --from, the sessions of a chat log or of a long document are written as notes to edit. Run it again on a
    later export to add the new ones. A session that you have edited is never changed.

    \b
    Example:
      kitgen new campaign pink-light
      kitgen new campaign spire --from chatlog.html
    """
    from kitgen.campaign.importing.imports import import_record
    from kitgen.campaign.new import new_campaign

    with console.reporting():
        result = import_record(path, source) if source else new_campaign(path, game)
    console.show_result(result)


@new.command()
@click.argument("path", default=".")
@click.option("--kit", metavar="KIT", help="The kit whose cards were played, if not the bundled one.")
def session(path: str, kit: str | None) -> None:
    """Add the next session to a campaign, with the standing ratings and the Next Scenes list as comments.

    \b
    Example:
      kitgen new session pink-light
    """
    from kitgen.campaign.new import new_session

    with console.reporting():
        result = new_session(path, kit)
    console.show_result(result)


@new.command()
@click.argument("path")
@click.option(
    "--from",
    "source",
    metavar="SOURCE",
    help="A list of cards, a folder of finished pictures, a bundled kit to copy, or a kit's folder to extend.",
)
@click.option(
    "--template", is_flag=True, help="For a list of cards: write an HTML template, in place of using a design."
)
def kit(path: str, source: str | None, template: bool) -> None:
    """Start a kit's folder, with comments that say what each line does.

    A list of cards (XLSX, ODS, XLS, CSV, TSV, YAML, JSON or TXT) is copied in with its pictures. kitgen chooses a
    design, puts the columns in its slots, and says what it guessed.

    \b
    Example:
      kitgen new kit my-game --from cards.xlsx
    """
    from kitgen.kit.new.kits import new_kit

    with console.reporting():
        result = new_kit(path, source, with_template=template)
    console.show_result(result)


@new.command()
@click.argument("name")
@click.argument("kit", default=".")
def design(name: str, kit: str) -> None:
    """Copy a ready design into a kit, to change it.

    NAME is classic, battle, full-art, text, playing-card, landscape or reference.

    \b
    Example:
      kitgen new design battle my-game
    """
    from kitgen.kit.new.designs import new_design

    with console.reporting():
        result = new_design(name, kit)
    console.show_result(result)
