import html
import re
from pathlib import Path

import pytest

import kitgen


class Published:
    """What a log was written up as."""

    def __init__(self, log, formats=("html", "md"), **options):
        self.result = kitgen.write_up(log, formats=formats, **options)
        self.folder = self.result.files[0].path.parent
        self.notes = "\n".join(self.result.notes)

    @property
    def sessions(self):
        return [file.stem for file in sorted(self.folder.glob("session-*.html"))]

    def words(self, number=1):
        page = (self.folder / f"session-{number:02}.html").read_text("utf-8").partition("<main>")[2]
        return " ".join(html.unescape(re.sub("<[^>]*>", " ", re.sub(r"</?(?:a|span)\b[^>]*>", "", page))).split())

    def everything(self):
        files = [file for file in self.folder.rglob("*") if file.suffix in (".html", ".md", ".txt", ".xml", ".js")]
        texts = (re.sub(r"base64,[\w+/=]+", "", file.read_text("utf-8")) for file in files)
        return " ".join((*texts, *map(str, self.folder.rglob("*")))).casefold()


@pytest.fixture
def publish(project, common_cache):
    return Published


@pytest.fixture
def bring_in(project):
    """`bring_in(file)` imports a record into the campaign `game`, and returns what the command printed."""

    def run(file):
        ran = project.run("new", "campaign", "game", "--from", file)
        assert ran.exit_code == 0, ran.output
        return ran.output

    return run


@pytest.fixture
def refusal(project):
    def problem_of(log, **options):
        with pytest.raises(kitgen.InputError) as refused:
            kitgen.write_up(Path(log), formats=["html"], **options)
        return refused.value.problems[0]

    return problem_of
