"""Time a build beside plain WeasyPrint and Typst: python benchmarks/build.py [ROUNDS] [--large] [--classic]."""

import os
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from contextlib import suppress
from pathlib import Path
from statistics import median

import psutil
from decks import rows, write_cards, write_kit
from serve_latency import latency

CARDS = 1080
KITGEN = str(Path(sys.executable).with_name("kitgen"))
BUILD = (KITGEN, "build", ".", "-o", "../out")
PLAIN = """
import csv, jinja2, weasyprint
template = jinja2.Environment(loader=jinja2.FileSystemLoader("."), autoescape=True).get_template("sheets.html.j2")
page = template.render(cards=csv.DictReader(open("cards.csv", encoding="utf-8")))
weasyprint.HTML(string=page, base_url="./").write_pdf("../plain.pdf")
"""
TYPST = "import typst; typst.compile('sheets.typ', output='../typst.pdf')"


def seconds(folder: Path, *command: str) -> float:
    start = time.perf_counter()
    subprocess.run(command, cwd=folder, check=True, capture_output=True)
    return time.perf_counter() - start


def seconds_and_megabytes(folder: Path, *command: str) -> tuple[float, float]:
    """The memory is the most that all the processes held at one time."""
    start, most = time.perf_counter(), 0
    process = psutil.Popen(command, cwd=folder, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    while process.poll() is None:
        with suppress(psutil.Error):
            most = max(most, sum(member.memory_info().rss for member in (process, *process.children(recursive=True))))
        time.sleep(0.1)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start, most / 1e6


def one_round(kit: Path, number: int) -> dict[str, float]:
    os.environ["KITGEN_CACHE"] = str(kit.parent / f"cache{number}")
    cards, place = rows(CARDS), 300 + 97 * number
    write_cards(kit, cards)
    (kit / "chosen-pictures.yaml").unlink(missing_ok=True)
    times = {
        "plain WeasyPrint": seconds(kit, sys.executable, "-c", PLAIN),
        "Typst": seconds(kit, sys.executable, "-c", TYPST),
        "cold": seconds(kit, *BUILD),
        "second": seconds(kit, *BUILD),
        "nothing changed": seconds(kit, *BUILD),
        "--help": seconds(kit, KITGEN, "--help"),
    }
    edited, inserted = rows(2, seed=1)
    for case, where, new in (
        ("edit", slice(place, place + 1), [edited]),
        ("insert", slice(place // 2, place // 2), [inserted]),
        ("delete", slice(place + 200, place + 201), []),
    ):
        cards[where] = new
        write_cards(kit, cards)
        times[f"{case} one card"] = seconds(kit, *BUILD)
    return times


def main(work: Path, rounds: int, *, large: bool, design: str) -> None:
    kit, found = write_kit(work / "deck", CARDS, design), defaultdict(list)
    for number in range(rounds):
        for case, taken in one_round(kit, number).items():
            found[case].append(taken)
    times = {case: median(times) for case, times in found.items()} | {"serve, save to picture": latency(kit)}
    print(f"{'':24} seconds  of WeasyPrint  of Typst")
    for case, taken in times.items():
        print(f"{case:24} {taken:7.2f} {taken / times['plain WeasyPrint']:14.3f} {taken / times['Typst']:9.2f}")
    size, plain = ((work / name).stat().st_size / 1e6 for name in ("out/deck/cards.pdf", "plain.pdf"))
    print(f"PDF: {size:.2f} MB, {size / plain:.2f} times plain WeasyPrint's", flush=True)
    print(f"A cold build's memory: {seconds_and_megabytes(kit, *BUILD, '--no-cache')[1]:.0f} MB", flush=True)
    if large:
        taken, memory = seconds_and_megabytes(write_kit(work / "large", 10 * CARDS, design), *BUILD, "--no-cache")
        print(f"{10 * CARDS:,} cards: {taken:.1f} s, {taken / times['cold']:.1f} times cold, {memory:.0f} MB")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        main(
            Path(folder),
            next((int(argument) for argument in sys.argv[1:] if argument.isdigit()), 3),
            large="--large" in sys.argv,
            design="classic" if "--classic" in sys.argv else "",
        )
