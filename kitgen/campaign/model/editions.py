"""Editions of a write-up, and which secrets each may show."""

import re
from dataclasses import dataclass
from functools import lru_cache

# Who knows a secret, as `player_key`s. None means that it is no secret.
Keepers = frozenset[str] | None


@lru_cache(maxsize=1024)
def player_key(name: str) -> str:
    """A player's name in the form that it is compared in, and has in the names of files."""
    return re.sub(r"[\W_]+", "-", name.casefold()).strip("-") or name


def keepers(*players: str) -> frozenset[str]:
    """These players, as those who know a secret."""
    return frozenset(player_key(player) for player in players if player)


def jointly(*secrets: Keepers) -> Keepers:
    """The players who know every one of these secrets. None if none of them is a secret."""
    known = [secret for secret in secrets if secret is not None]
    return frozenset.intersection(*known) if known else None


@dataclass(frozen=True)
class Edition:
    """Whom a write-up is for: everyone, one `player`, or with `spoilers` someone who may know it all."""

    player: str | None = None
    spoilers: bool = False

    def __post_init__(self) -> None:
        if self.player is not None and self.spoilers:
            raise ValueError("spoilers show every secret, so they cannot be combined with one player's edition")

    @property
    def is_public(self) -> bool:
        return self.player is None and not self.spoilers

    def sees(self, secret: Keepers) -> bool:
        """Whether it may show what only these players know."""
        return secret is None or self.spoilers or (self.player is not None and player_key(self.player) in secret)
