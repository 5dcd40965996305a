"""How long `kitgen serve` takes from a save to the changed card. Usage: python benchmarks/serve_latency.py KIT"""

import csv
import io
import json
import re
import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from http.client import HTTPConnection
from pathlib import Path

EDITS, SCREENFUL = 5, 18


@dataclass(frozen=True)
class Server:
    connection: HTTPConnection
    key: str


def _fetch(server: Server, address: str) -> bytes:
    server.connection.request("GET", f"/{server.key}{address}")
    response = server.connection.getresponse()
    data = response.read()
    if response.status != 200:
        raise RuntimeError(f"{address}: {data.decode()}")
    return data


def _image_of(server: Server, words: str) -> str:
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


@contextmanager
def _serving(kit_folder: Path, edited: Path) -> Iterator[Server]:
    """The file that is edited is put back afterwards."""
    original, command = edited.read_bytes(), [sys.executable, "-m", "kitgen", "serve", str(kit_folder), "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            host, key = re.search(r"http://(\S+)/(\w+)/", process.stdout.readline()).groups()
            yield Server(HTTPConnection(host, timeout=120), key)
        finally:
            process.terminate()
            edited.write_bytes(original)


def latency(kit_folder: Path) -> float:
    """The median seconds from saving cards.csv to having the changed card's PNG."""
    file = kit_folder / "cards.csv"
    original, times = file.read_bytes(), []
    with _serving(kit_folder, file) as server:
        _fetch(server, _image_of(server, ""))
        for number in range(EDITS):
            cards = _edited(original, name := f"Edited {number}")
            time.sleep(0.7)
            started = time.perf_counter()
            file.write_bytes(cards)
            _fetch(server, _image_of(server, name))
            times.append(time.perf_counter() - started)
    return statistics.median(times)


def _images(server: Server, at: int = 0, unless: str = "") -> list[str]:
    """Waits for a view in which the picture at this place is not that one. Returns every card's."""
    news = {"version": "", "shown": ""}
    while True:
        news = json.loads(_fetch(server, f"/news.json?after={news['version']}&shown={news['shown']}"))
        exhibits = news["view"]["shelves"][0]["exhibits"] if news["view"] else ()
        if exhibits and exhibits[at]["front"]["image"] != unless:
            return [exhibit["front"]["image"] for exhibit in exhibits]


def restyling(kit_folder: Path) -> float:
    """The median seconds from saving card.css to having the PNGs of the cards on screen."""
    file = kit_folder / "card.css"
    original, times = file.read_text(), []
    with _serving(kit_folder, file) as server:
        shown = _images(server)
        for number in range(EDITS):
            time.sleep(0.7)
            started = time.perf_counter()
            file.write_text(f"{original} html {{ color: #{number}00 }}")
            for address in _images(server, unless=shown[0])[:SCREENFUL]:
                _fetch(server, address)
            times.append(time.perf_counter() - started)
            shown = _images(server, at=-1, unless=shown[-1])
    return statistics.median(times)


if __name__ == "__main__":
    print(f"{latency(Path(sys.argv[1])):.3f} s from a save to the changed card")
    print(f"{restyling(Path(sys.argv[1])):.3f} s from saving the style sheet to the cards on screen")
