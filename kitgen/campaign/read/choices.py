"""What a command's options say about a campaign."""

from collections.abc import Sequence
from dataclasses import dataclass

from kitgen.base.results import PathLike

# The first is the default.
THEMES = ("plain", "fantasy", "horror", "space")


@dataclass(frozen=True)
class Choices:
    """Each overrules the key of its name in `campaign.yaml`."""

    game: str | None = None
    sessions: PathLike | None = None
    theme: str | None = None
    pages: Sequence[PathLike] = ()
    base_url: str | None = None


NO_CHOICES = Choices()
