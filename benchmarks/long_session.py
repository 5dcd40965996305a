"""Time and peak memory of `kitgen check` on one session with no empty line, at two lengths."""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

LINES = {
    "talk": "Wren: Only this door, then; we go in by the light of lamp {n}.\nGM: It opens on room {n}.",
    "prose": "The keeper of lamp {n} had hidden the key, and only the players of the band knew where.",
    "links": "We met [[Trader {few}]] at [[Places/Quay {few}|the quay]] on day {n}.",
    "list": "- Bought rope {n}, and did not tell the table about it",
    "table": "| Goblin {n} | hidden | 7 |",
    "labels": "Trader {n} lies about the rope (GM only)",
    "spoilers": "Lamp {n} is lit ||by a ghost|| at dusk. <!-- ask about {n} -->",
}
OPENINGS = {"table": "| Who | State | Wounds |\n|---|---|---|\n"}


def measure(kind: str, length: int) -> tuple[float, float]:
    repeats = length // (LINES[kind].count("\n") + 1)
    lines = (LINES[kind].format(n=n, few=n % 200) for n in range(repeats))
    with tempfile.TemporaryDirectory() as scratch:
        Path(scratch, "Session 1.md").write_text("We set out.\n\n" + OPENINGS.get(kind, "") + "\n".join(lines))
        start = time.perf_counter()
        command = [Path(sys.executable).with_name("kitgen"), "check", scratch]
        process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        sys.exit(f"the check of {kind} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    for kind in sys.argv[1:] or LINES:
        (short, small), (long, large) = measure(kind, 5_000), measure(kind, 50_000)
        print(f"{kind}: 5,000 lines {short:.1f} s, {small:.0f} MB; 50,000 {long / short:.1f} times, {large:.0f} MB")
