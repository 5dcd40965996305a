"""The architecture page's game, added to a copy of the project in which no other file is changed."""

import ast
import json
import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

from checkout import ROOT
from paper import Pdf

SECOND_SESSION = """
/npc Ida Grey | hidden
/link Ida -> Dot: her twin
/npc Sal Orr: Mends nets | alias: Salty
/link Salty -> Dot: rival

## The pike
/boast Dot: I rode a pike
/boast Dot: It was twelve feet long
/boast Dot: It sang
/boast Ida: I am the pike
"""


def test_the_architecture_pages_game_plugs_in(project):
    copy = project.folder / "copy"
    for folder in ("kitgen", "templates", "content"):
        shutil.copytree(ROOT / folder, copy / folder)
    for name, text in re.findall(
        r"```\w+\n# (\S+)\n(.*?)```", (ROOT / "docs/architecture.md").read_text("utf-8"), re.S
    ):
        project.write(f"copy/{name}", text)
    project.write("copy/kitgen/games/tall_tales/__init__.py", "")

    def run(*arguments):
        settings = os.environ | {"PYTHONPATH": str(copy)}
        return subprocess.run(
            [sys.executable, "-m", "kitgen", *arguments], env=settings, capture_output=True, text=True, check=True
        )

    run("new", "campaign", "yarns", "--game", "tall-tales")
    run("new", "session", "yarns")
    with Path("yarns/session-02.md").open("a") as file:
        file.write(SECOND_SESSION)
    assert "nobody boasts more than twice" in run("log", "yarns").stderr
    book = Pdf(Path("output/yarns/book.pdf")).text()
    assert "Dot Keeler swears that it is true: I rode a pike." in book and "Sal Orr" in book
    assert "rival" in Path("output/yarns/people/dot-keeler.html").read_text("utf-8")
    pages = [path.read_text("utf-8") for path in Path("output").rglob("*") if path.suffix in (".html", ".md")]
    assert not [text for text in (book, *pages) if re.search("Ida Grey|her twin|every door|Left Coast", text)]
    assert json.loads(run("state", "yarns").stdout)["boasts"] == {"Dot Keeler": 3}
    assert "every door" in json.loads(run("state", "yarns", "--spoilers").stdout)["npcs"]["Dot Keeler"]["secret"]


def test_only_the_games_and_their_registry_name_a_game():
    """The commands' help may, to give an example."""
    naming = set()
    for file in ROOT.glob("kitgen/**/*.py"):
        if file.relative_to(ROOT).parts[1] not in ("games", "cli"):
            texts = [node.value for node in ast.walk(ast.parse(file.read_bytes())) if isinstance(node, ast.Constant)]
            if re.search("(?i)left.coast|creative.writer", str(texts)):
                naming.add(file.name)
    shared = [*ROOT.glob("templates/write-up/*"), *ROOT.glob("kitgen/studio/page/*.js")]
    naming |= {path.name for path in shared if re.search("(?i)left.coast|creative.writer", path.read_text("utf-8"))}
    assert naming == {"registry.py"}
