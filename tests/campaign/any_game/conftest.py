import html
import re
from pathlib import Path

import pytest

import kitgen


class Notes:
    """A vault to write notes in. Everyone in them is invented."""

    def __init__(self, project):
        self.project, self.folder = project, Path("output/vault")

    def write(self, files):
        for name, content in files.items():
            self.project.write(f"vault/{name}", content)
        return self

    def publish(self, files=None, formats=("html", "md"), **options):
        self.write({"Session 1.md": files} if isinstance(files, str) else files or {})
        self.result = kitgen.write_up("vault", formats=formats, **options)
        return self

    def page(self, name="session-01"):
        return re.sub(r"(?s)<style>.*?</style>|data:[^\"]*", "", (self.folder / f"{name}.html").read_text("utf-8"))

    def words(self, name="session-01"):
        return " ".join(html.unescape(re.sub("<[^>]*>", "", self.page(name).partition("<main>")[2])).split())

    def everything(self):
        files = [file for file in self.folder.rglob("*") if file.suffix in (".html", ".md")]
        return " ".join(f"{file} {file.read_text('utf-8')}" for file in files).casefold()

    def named(self, pattern):
        return sorted(file.stem for file in self.folder.glob(pattern))

    @property
    def codes(self):
        return [warning.code for warning in self.result.warnings]


@pytest.fixture
def notes(project, common_cache):
    return Notes(project)
