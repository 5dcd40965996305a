"""Time and peak memory of `kitgen check` on a chat of 10,000 messages and of 100,000, from each program."""

import os
import subprocess
import sys
import tempfile
import time
from dataclasses import replace
from multiprocessing import get_context
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parent.parent / "tests"))
import chats

PROGRAMS = ("foundry", "roll20", "roll20_data", "fantasy_grounds", "discord", "discord_html")
IN_A_SESSION = 400


def write(program: str, messages: int, file: Path) -> None:
    """Nearly all of it is story, which costs more to read than the cards and dice that fill a real chat."""
    evening = chats.evening()
    # On Discord a roll is two messages: the command, and the bot's answer.
    rolls = sum(bool(line.face) for line in evening) if "discord" in program else 0
    messages = messages * len(evening) // (len(evening) + rolls)
    lines = [replace(evening[n % len(evening)], day=7 * (n // IN_A_SESSION) - 2000) for n in range(messages)]
    numbered = [line if line.face else replace(line, text=f"{line.text} {n}") for n, line in enumerate(lines)]
    file.write_text(getattr(chats, program)(numbered), "utf-8")


def measure(*arguments: object) -> tuple[float, float]:
    start = time.perf_counter()
    command = [Path(sys.executable).with_name("kitgen"), *map(str, arguments)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"{arguments} failed")
    return time.perf_counter() - start, usage.ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


if __name__ == "__main__":
    for program in sys.argv[1:] or PROGRAMS:
        with tempfile.TemporaryDirectory() as scratch, get_context("spawn").Pool(1) as elsewhere:
            small, large = Path(scratch, "small.dat"), Path(scratch, "large.dat")
            # In another process, since a child's peak memory starts as its parent's.
            elsewhere.starmap(write, [(program, 10_000, small), (program, 100_000, large)])
            (short, _), (long, memory) = measure("check", small), measure("check", large)
            imported, _ = measure("new", "campaign", Path(scratch, "notes"), "--from", large)
        print(f"{program}: {long:.1f} s, {long / short:.1f} times, {memory:.0f} MB; imported in {imported:.1f} s")
