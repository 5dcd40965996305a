import json
import shutil
from pathlib import Path

import pytest


class Released:
    """What release 0.1.0 stored and said. A test that writes anything works on a copy."""

    folder = Path(__file__).parent / "fixtures"

    def copy(self, name, to):
        source = self.folder / name
        Path(to).parent.mkdir(parents=True, exist_ok=True)
        return Path((shutil.copytree if source.is_dir() else shutil.copyfile)(source, to))

    def json(self, name):
        return json.loads((self.folder / name).read_bytes())

    def lost(self, then, now, path=""):
        """Whatever was there then, and is now gone or different. Keys may have been added, at any depth."""
        if isinstance(then, dict) and isinstance(now, dict):
            gone = [f"{path}/{key} is gone" for key in then if key not in now]
            return gone + [
                loss for key in then if key in now for loss in self.lost(then[key], now[key], f"{path}/{key}")
            ]
        if isinstance(then, list) and isinstance(now, list) and len(then) == len(now):
            return [
                loss for n, pair in enumerate(zip(then, now, strict=True)) for loss in self.lost(*pair, f"{path}/{n}")
            ]
        is_same = then == now and isinstance(then, bool) == isinstance(now, bool)
        return [] if is_same else [f"{path} was {then!r} and is {now!r}"]

    def shape(self, value):
        """The keys and types of a JSON value, going by the first item of each list."""
        if isinstance(value, dict):
            return {key: self.shape(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return [self.shape(inner) for inner in value[:1]]
        return "number" if type(value) in (int, float) else type(value).__name__


@pytest.fixture(scope="session")
def released():
    return Released()
