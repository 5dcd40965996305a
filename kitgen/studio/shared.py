"""What the projects of one run of the studio have in common."""

from pathlib import Path

from kitgen.base.processes.standby import Standby
from kitgen.studio.uploads import Uploads


class Shared:
    """A temporary folder, the dropped files, and two workers, so that a card's picture never waits for a build."""

    def __init__(self, scratch: Path) -> None:
        self.scratch, self.uploads = scratch, Uploads(scratch / "uploads")
        self.quick, self.slow = Standby(), Standby(gives_way=True)

    def close(self) -> None:
        self.quick.stop()
        self.slow.stop()
