"""Time the chart of a large invented campaign of Left Coast: `python -m benchmarks.crowd [PEOPLE]`."""

import statistics
import subprocess
import sys
import tempfile
import time
from itertools import product
from pathlib import Path
from random import Random

FIRST = "Ada Bram Cleo Dov Edie Finn Gus Hana Ivo Jude Kit Lola Milo Nell Otis Pia Quin Rosa Saul Tova"
LAST = "Ashby Birch Crane Dunmore Eckles Fenwick Gorse Halloran Inch Jessop Kettle Larkin Mott Noakes Oyelaran Pruitt"
LABELS = (
    "sister",
    "owes money",
    "landlord",
    "in love with",
    "is following",
    "old army friend",
    "edits",
    "has never forgiven",
    "sells pills to",
    "dreams about every night",
    "rival",
)
THINGS = ("Runs the laundromat", "Hums on the stairs", "Knows a man at the bank", "Keeps bees on the roof")
QUADRANTS = ("family", "nutty", "weird", "money")


def write_campaign(folder: Path, people: int, authors: int = 4, sessions: int = 10, seed: int = 1) -> None:
    """About five connections for every four people, a fifth of them between two Authors' worlds."""
    random = Random(seed)
    names = [" ".join(pair) for pair in product(FIRST.split(), LAST.split())]
    random.shuffle(names)
    worlds = [[name] for name in names[:authors]]
    lines = [[] for _ in range(sessions)]
    lines[0] += [f"/author {people[0]} | player: P{n} | gm: P{(n + 1) % authors}" for n, people in enumerate(worlds)]
    for number, name in enumerate(names[authors:people]):
        session, world = lines[number * sessions // (people - authors)], worlds[number % authors]
        quadrant, thing = random.choice(QUADRANTS), random.choice(THINGS)
        session.append(f"/npc {name} | author: {world[0]} | quadrant: {quadrant} | thing: {thing}")
        for _ in range(1 + (number % 4 == 0)):
            among = random.choice(worlds) if random.random() < 0.25 else world
            other = among[0] if random.random() < 0.3 else random.choice(among)
            session.append(f"/link {name} -> {other}: {random.choice(LABELS)}")
        world.append(name)
    folder.mkdir(parents=True, exist_ok=True)
    for number, session in enumerate(lines, 1):
        (folder / f"session-{number:02}.md").write_text("\n".join(session) + "\n", "utf-8")


def main(people: int = 300, runs: int = 3) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        write_campaign(Path(scratch, "crowd"), people, authors=6)
        seconds = []
        for _ in range(runs):
            start = time.perf_counter()
            command = [sys.executable, "-m", "kitgen", "chart", "--from", "crowd"]
            subprocess.run(command, cwd=scratch, check=True, capture_output=True)
            seconds.append(time.perf_counter() - start)
    print(f"The chart of {people} people: {statistics.median(seconds):.1f} s, the median of {runs}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
