"""Where kitgen's cache is."""

import os
from pathlib import Path

# The folder inside it for the pictures that were taken out of workbooks.
WORKBOOK_PICTURES = "workbook-pictures"


def cache_folder() -> Path:
    """Where entries are kept: in `KITGEN_CACHE` if that is set, or else in the user's own cache."""
    if chosen := os.environ.get("KITGEN_CACHE"):
        return Path(chosen)
    from platformdirs import user_cache_path

    return user_cache_path("kitgen", appauthor=False)
