"""Time and peak memory of `kitgen log`, cold."""

import os
import resource
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

SCENES_A_SESSION = 8
AUTHORS = ("Vern", "Lois", "Amos")
PLACES = ("A diner", "Ocean Beach", "The garage", "A motel", "The library", "A bus", "The desert")
WEATHERS = ("fog", "rain", "night", "wind", "clear")
SETUP = """/author Vern K. Dace | player: Ana | gm: Ben | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Lois T. Quill | player: Ben | gm: Cy | family: 2 | nutty: 4 | weird: 6 | money: 2
/author Amos J. Reed | player: Cy | gm: Ana | family: 2 | nutty: 4 | weird: 6 | money: 2
"""
OPENING = """/npc Neighbour No{session} | author: {author} | quadrant: family | thing: Hums tune {session}
/link {author} -> No{session}: friend
"""
PROSE = "The fog has not lifted by noon, and somebody is up a ladder, listening to the gutters. " * 4
SCENE = """## Scene {n} of the evening
/scene wide {author} | with: No{session} | place: {place} | weather: {weather}

{prose}

{author}: "Friday, or the typewriter sleeps on the kerb."

/roll family 6 5 vs 4 4 3 2 1: to borrow a ladder

{prose}

/spend fact {quadrant}: Hears voice {n} in the pipes
/spend story
"""
SALE = "/sell The Landlords of Moon {session} | genre: satire | format: novella | points: 2\n"


def write_campaign(folder: Path, sessions: int) -> None:
    folder.mkdir()
    for session in range(1, sessions + 1):
        text = SETUP * (session == 1) + OPENING.format(session=session, author=AUTHORS[session % 3])
        for n in range(session * SCENES_A_SESSION, (session + 1) * SCENES_A_SESSION):
            setting = {"place": PLACES[n % 7], "weather": WEATHERS[n % 5], "quadrant": ("family", "nutty")[n % 2]}
            text += SCENE.format(n=n, session=session, author=AUTHORS[n % 3], prose=PROSE, **setting)
        (folder / f"session-{session:02}.md").write_text(text + SALE.format(session=session))


def memory(process: psutil.Process) -> int:
    with suppress(psutil.Error):
        return sum(member.memory_info().rss for member in (process, *process.children(recursive=True)))
    return 0


def cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def measure(scratch: Path) -> str:
    command = [Path(sys.executable).with_name("kitgen"), "log", scratch / "campaign", "-o", scratch / "output"]
    cold = os.environ | {"KITGEN_CACHE": str(scratch / "cache")}
    start, cpu, peak = time.perf_counter(), cpu_seconds(), 0
    with (scratch / "said").open("w") as said:
        process = psutil.Popen(command, stdout=said, stderr=said, env=cold)
        while process.poll() is None:
            peak = max(peak, memory(process))
            time.sleep(0.1)
    if process.returncode:
        sys.exit((scratch / "said").read_text())
    return f"{time.perf_counter() - start:.1f} s ({cpu_seconds() - cpu:.1f} s of CPU), {peak / 2**20:.0f} MB"


if __name__ == "__main__":
    for sessions in (1, 30):
        with tempfile.TemporaryDirectory() as scratch:
            write_campaign(Path(scratch, "campaign"), sessions)
            print(f"{sessions} of {SCENES_A_SESSION} scenes, in every format: {measure(Path(scratch))}", flush=True)
