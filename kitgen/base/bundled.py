"""Where the templates and kits that ship with kitgen are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# Inside the package in a wheel; beside it in a checkout.
_HOME = _PACKAGE if (_PACKAGE / "templates").is_dir() else _PACKAGE.parent
TEMPLATES = _HOME / "templates"
# Comes before every kit's own style sheets.
BASE_STYLES = TEMPLATES / "base.css"
# Every game has these, unless its own folder has one of the same name.
WRITE_UP_TEMPLATES = TEMPLATES / "write-up"
CONTENT = _HOME / "content"
SCHEMAS = _HOME / "schemas"


def bundled_kits() -> dict[str, Path]:
    """The `kit.yaml` of each kit that ships with kitgen, by the kit's name."""
    return {file.parent.name: file for file in sorted(CONTENT.glob("*/kit.yaml"))}


def bundled_campaigns() -> dict[str, Path]:
    """The folder of each example campaign, by its name."""
    files = (*CONTENT.glob("*/session-01.md"), *CONTENT.glob("*/campaign.yaml"))
    return {file.parent.name: file.parent for file in sorted(files)}
