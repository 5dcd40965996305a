"""Time and peak memory of publishing a vault of 2,000 files, with 40 sessions of 1,500 words and 100 pictures."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from PIL import Image, ImageFilter

WORDS = "the party went down to a mill where nobody had seen any lamp since autumn and found its door already open"
NAMES, PICTURES, FILES = 300, 100, 2000


def write_session(vault: Path, number: int) -> None:
    chance, words = random.Random(number), WORDS.split()

    def sentence() -> str:
        return f"[[Name {chance.randrange(NAMES)}]] {' '.join(chance.choices(words, k=28))}."

    parts = [
        f"## Part {part}\n\n{sentence()} {sentence()}\n\n" + "".join(f"- {sentence()}\n" for _ in range(8))
        for part in range(5)
    ]
    shown = [f"![[picture-{picture}.jpg]]" for picture in range(PICTURES) if picture % 40 + 1 == number]
    (vault / "Sessions" / f"Session {number}.md").write_text("\n\n".join(parts + shown))


def write_vault(vault: Path) -> None:
    for folder in ("Sessions", "People", "Pictures"):
        (vault / folder).mkdir(parents=True)
    for number in range(FILES - PICTURES - 40):
        (vault / "People" / f"Name {number}.md").write_text(f"---\naliases: [Alias {number}]\n---\n{WORDS}")
    bands = [Image.effect_noise((500, 375), 90).filter(ImageFilter.BLUR) for _ in "RGB"]
    picture = Image.merge("RGB", bands).resize((2000, 1500))
    for number in range(PICTURES):
        picture.paste((number, 0, 0), (0, 0, 200, 200))
        picture.save(vault / "Pictures" / f"picture-{number}.jpg", quality=85)
    for number in range(1, 41):
        write_session(vault, number)


def measure(what: str, vault: Path, run: str, *options: str) -> None:
    """Runs with the same name share a cache and an output folder."""
    command = [Path(sys.executable).with_name("kitgen"), "log", vault, "-o", vault.parent / run, "--strict", *options]
    environment = os.environ | {"KITGEN_CACHE": str(vault.parent / f"{run}-cache")}
    start = time.perf_counter()
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL, env=environment).pid, 0)
    if status:
        sys.exit("the write-up failed")
    megabytes = usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)
    print(f"{what}: {time.perf_counter() - start:.1f} s, {megabytes:.0f} MB", flush=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch, "vault")
        write_vault(folder)
        measure("the site", folder, "site", "--format", "html")
        measure("everything", folder, "all")
        write_session(folder, 41)
        measure("one more session", folder, "all")
        for more in range(42, 401):
            write_session(folder, more)
        measure("the site of 400 sessions", folder, "long", "--format", "html")
