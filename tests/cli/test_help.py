"""Every `--help` shows an example of its own command. tests/test_docs.py parses the examples."""

import click
import pytest

from kitgen.cli import main


def commands(command=main, path=()):
    yield path
    context = click.Context(command)
    for name in command.list_commands(context) if isinstance(command, click.Group) else ():
        yield from commands(command.get_command(context, name), (*path, name))


@pytest.mark.parametrize("path", list(commands()), ids=lambda path: " ".join(("kitgen", *path)))
def test_help_has_an_example_of_the_command(project, path):
    shown = project.run(*path, "--help")
    assert shown.exit_code == 0
    lines = [line.strip() for line in shown.output.splitlines()]
    [heading] = [number for number, line in enumerate(lines) if line in ("Example:", "Examples:")]
    assert lines[heading + 1].split()[: len(path) + 1] == ["kitgen", *path]
