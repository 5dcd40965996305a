"""Install a wheel into a clean environment, and run it from an empty folder in a locale without UTF-8.

Given a pip requirement, such as a git URL, this installs that instead.
"""

import os
import subprocess
import sys
import tempfile
import venv
from pathlib import Path

PROJECT = Path(__file__).resolve().parent.parent
EXPECTED = {
    "build": "creative-writer/cards.pdf",
    "chart": "setting-chart.pdf",
    "log fog-index": "fog-index/book.pdf",
    "new kit owls": "../owls/schemas/kit.schema.json",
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
    for command, made in EXPECTED.items():
        (folder := work / command / "output").mkdir(parents=True)
        subprocess.run([programs / "kitgen", *command.split()], cwd=folder.parent, env=settings, check=True)
        if not any(folder.glob(made)):
            sys.exit(f'"kitgen {command}" did not write {made}')


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as temporary:
        main(Path(temporary), next(iter(sys.argv[1:]), None))
