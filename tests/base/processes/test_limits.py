import subprocess
import sys

import pytest

from kitgen.base.processes.limits import memory_capped

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="memory is capped only on Linux")

THREADS_UNDER_A_CAP = """
import threading
from kitgen.base.processes.limits import memory_capped

everyone = threading.Barrier(17, timeout=30)
with memory_capped(300):
    for _ in range(16):
        threading.Thread(target=everyone.wait, daemon=True).start()
    everyone.wait()
    print(len(bytearray(50_000_000)))
"""


def test_a_server_can_start_threads_while_a_template_is_capped():
    # In a new process, since an old one has the room of its earlier threads to reuse.
    run = subprocess.run([sys.executable, "-c", THREADS_UNDER_A_CAP], capture_output=True, text=True, check=False)
    assert (run.stdout.strip(), run.stderr) == ("50000000", "")


def test_the_cap_holds_within_the_block_and_not_after_it():
    with memory_capped(300), pytest.raises(MemoryError):
        bytearray(900_000_000)
    assert len(bytes(900_000_000)) == 900_000_000
