"""Install a wheel into a clean environment, and run it from an empty folder in a locale without UTF-8.

Given a pip requirement, such as a git URL, this installs that instead.
"""

import os
import re
import subprocess
import sys
import tempfile
import threading
import venv
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
EXPECTED = {
    "build --paper a4 --strict": "creative-writer/cards.pdf",
    "build creative-writer --only cards --ink low --strict": "creative-writer/cards.pdf",
    "chart": "setting-chart.pdf",
    "log fog-index": "fog-index/book.pdf",
    "new kit owls": "../owls/schemas/kit.schema.json",
    "build ../tides": "tides/rules*.pdf",
}
TIDES = {
    "kit.yaml": """
title: Tides
components:
  cards: {kind: deck, design: battle, cards: [{name: Café, text: "Sail **two** spaces :anchor: 🌊"}]}
  rules: {kind: rulebook, text: rules.md}
""",
    "rules.md": "# Setting out\n\nDeal five cards — no more.\n",
}
ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}


def main(work: Path, requirement: str | Path | None) -> None:
    venv.create(work / "environment", with_pip=True)
    programs = work / "environment" / ("Scripts" if os.name == "nt" else "bin")
    pip = [programs / "python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    if requirement is None:
        subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", work, PROJECT], check=True)
        [requirement] = work.glob("*.whl")
    subprocess.run([*pip, "install", requirement], check=True)
    settings = os.environ | ASCII | {"KITGEN_CACHE": str(work / "cache"), "PYTHONPATH": ""}
    (work / "tides").mkdir()
    for name, text in TIDES.items():
        (work / "tides" / name).write_text(text, "utf-8")
    for number, (command, made) in enumerate(EXPECTED.items()):
        (folder := work / str(number) / "output").mkdir(parents=True)
        subprocess.run([programs / "kitgen", *command.split()], cwd=folder.parent, env=settings, check=True)
        if not any(folder.glob(made)):
            sys.exit(f'"kitgen {command}" did not write {made}')
    (work / "empty").mkdir()
    try_studio(programs / "kitgen", work / "empty", settings)


def try_studio(kitgen: Path, folder: Path, settings: dict[str, str]) -> None:
    """See that the studio serves its page, and the scripts and styles that the page names."""
    command = [kitgen, "serve", "--port", "0"]
    with subprocess.Popen(command, cwd=folder, env=settings, stdout=subprocess.PIPE, text=True) as server:
        deadline = threading.Timer(60, server.kill)
        deadline.start()
        try:
            if not (address := re.search(r"http://([\d.]+:\d+)/(\w+)/", server.stdout.readline())):
                sys.exit('"kitgen serve" did not start')
            host, key = address.groups()
            files = re.findall(r'(?:src|href)="([^":]+\.(?:js|css))"', fetch(host, key, ""))
            if not files:
                sys.exit("The studio's page names no script or style")
            for name in files:
                fetch(host, key, name)
            print(f"The studio served its page and {len(files)} files")
        finally:
            deadline.cancel()
            server.terminate()


def fetch(host: str, key: str, name: str) -> str:
    with closing(HTTPConnection(host, timeout=30)) as connection:
        connection.request("GET", f"/{key}/{name}")
        response = connection.getresponse()
        if response.status != 200:
            sys.exit(f"The studio answered {response.status} for /{name}")
        return response.read().decode()


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), next(iter(sys.argv[1:]), None))
