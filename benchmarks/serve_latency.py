"""How long `kitgen serve` takes from a save to the changed card. Usage: python benchmarks/serve_latency.py KIT"""

import csv
import io
import json
import re
import statistics
import subprocess
import sys
import time
from http.client import HTTPConnection
from pathlib import Path

EDITS = 5


def _fetch(server: HTTPConnection, address: str) -> bytes:
    server.request("GET", address)
    response = server.getresponse()
    data = response.read()
    if response.status != 200:
        raise RuntimeError(f"{address}: {data.decode()}")
    return data


def _image_of(server: HTTPConnection, words: str) -> str:
    """Waits, as the page does, for a card with these words in its fields."""
    news = {"version": "", "shown": ""}
    while True:
        news = json.loads(_fetch(server, f"/news.json?after={news['version']}&shown={news['shown']}"))
        if news["is_stale"]:
            raise RuntimeError(news["problems"])
        for shelf in news["view"]["shelves"] if news["view"] else ():
            for exhibit in shelf["exhibits"]:
                if words in exhibit["words"]:
                    return exhibit["front"]["image"]


def _edited(cards: bytes, name: str) -> bytes:
    """With a new first field for the card in the middle."""
    rows = list(csv.reader(io.StringIO(cards.decode(), newline="")))
    rows[len(rows) // 2][0] = name
    csv.writer(text := io.StringIO()).writerows(rows)
    return text.getvalue().encode()


def latency(kit_folder: Path) -> float:
    """The median seconds from saving cards.csv to having the changed card's PNG. The file is put back afterwards."""
    file = kit_folder / "cards.csv"
    original, times = file.read_bytes(), []
    command = [sys.executable, "-m", "kitgen", "serve", str(kit_folder), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            server = HTTPConnection(re.search(r"127\.0\.0\.1:\d+", process.stdout.readline())[0], timeout=120)
            _fetch(server, _image_of(server, ""))
            for number in range(EDITS):
                cards = _edited(original, name := f"Edited {number}")
                time.sleep(0.7)
                started = time.perf_counter()
                file.write_bytes(cards)
                _fetch(server, _image_of(server, name))
                times.append(time.perf_counter() - started)
        finally:
            process.terminate()
            file.write_bytes(original)
    return statistics.median(times)


if __name__ == "__main__":
    print(f"{latency(Path(sys.argv[1])):.3f} s from a save to the changed card")
