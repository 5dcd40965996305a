"""Where the project's own files are, for tests that read its docs or its source."""

from pathlib import Path

ROOT = Path(__file__).parents[1]
