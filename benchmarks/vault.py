"""Time and peak memory of publishing a vault of 2,000 files, with 39 sessions and 100 pictures, beside MkDocs."""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageFilter

WORDS = "the party went down to a mill where nobody had seen any lamp since autumn and found its door already open"
SIGHTS = [
    "wolf",
    "castle",
    "cave",
    "dragon",
    "church",
    "river",
    "ghost",
    "tavern",
    "spider",
    "bridge",
    "forest",
    "troll",
]
SESSIONS, NAMES, PICTURES, FILES = 39, 300, 100, 2000


def write_session(vault: Path, number: int) -> None:
    chance, words = random.Random(number), WORDS.split()

    def sentence() -> str:
        told = " ".join(chance.choices(words, k=25))
        return f"[[Name {chance.randrange(NAMES)}]] {told} by the {chance.choice(SIGHTS)}."

    parts = [
        f"## Part {part}\n\n{sentence()} {sentence()}\n\n" + "".join(f"- {sentence()}\n" for _ in range(8))
        for part in range(5)
    ]
    shown = [f"![[picture-{picture}.jpg]]" for picture in range(PICTURES) if picture % SESSIONS + 1 == number]
    (vault / "Sessions" / f"Session {number}.md").write_text("\n\n".join(parts + shown))


def write_vault(vault: Path) -> None:
    for folder in ("Sessions", "People", "Pictures"):
        (vault / folder).mkdir(parents=True)
    for number in range(FILES - PICTURES - SESSIONS):
        (vault / "People" / f"Name {number}.md").write_text(f"---\naliases: [Alias {number}]\n---\n{WORDS}")
    bands = [Image.effect_noise((500, 375), 90).filter(ImageFilter.BLUR) for _ in "RGB"]
    picture = Image.merge("RGB", bands).resize((2000, 1500))
    for number in range(PICTURES):
        picture.paste((number, 0, 0), (0, 0, 200, 200))
        picture.save(vault / "Pictures" / f"picture-{number}.jpg", quality=85)
    for number in range(1, SESSIONS + 1):
        write_session(vault, number)


def measure(what: str, command: list[str | Path], cache: Path, beside: float = 0) -> float:
    start = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, env=os.environ | {"KITGEN_CACHE": str(cache)})
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"{what} failed")
    seconds, megabytes = time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{what}: {seconds:.1f} s, {megabytes:.0f} MB" + f", ratio {seconds / (beside or 1):.3f}" * bool(beside))
    return seconds


def write_up(what: str, vault: Path, run: str, *options: str, beside: float = 0) -> float:
    """Runs with the same name share a cache and an output folder."""
    command = [Path(sys.executable).with_name("kitgen"), "log", vault, "-o", vault.parent / run, "--strict", *options]
    return measure(what, command, vault.parent / f"{run}-cache", beside)


def mkdocs(vault: Path) -> float:
    """MkDocs gets only what kitgen publishes: the sessions and their pictures."""
    docs = vault.parent / "mkdocs" / "docs"
    for name in ("Sessions", "Pictures"):
        shutil.copytree(vault / name, docs / name)
    settings = docs.with_name("mkdocs.yml")
    settings.write_text("site_name: Vault")
    return measure("MkDocs", [sys.executable, "-m", "mkdocs", "build", "--quiet", "-f", settings], docs.parent)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "vault")
        write_vault(folder)
        write_up("the site", folder, "site", "--format", "html", beside=mkdocs(folder))
        cold = write_up("everything", folder, "all")
        write_up("nothing changed", folder, "all", beside=cold)
        write_session(folder, SESSIONS + 1)
        write_up("one more session", folder, "all", beside=cold)
        if "--large" in sys.argv:
            for more in range(SESSIONS + 2, 401):
                write_session(folder, more)
            write_up("the site of 400 sessions", folder, "long", "--format", "html")
