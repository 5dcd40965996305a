"""The title that a site generator gives the notes, from its own settings."""

import re
from contextlib import suppress
from pathlib import Path

from kitgen.base.problems import InputError
from kitgen.base.reading.text import read_text
from kitgen.campaign.model.note_words import note_table


def site_title(notes: Path) -> str:
    """The title in a file such as `quartz.config.ts`, in the folder of notes or just above it. It may have none."""
    sites = note_table("sites")
    folders = [notes, notes.parent] if notes.name in sites["folders"] else [notes]
    for folder in folders:
        for name, key in sites["files"].items():
            with suppress(InputError):
                text = read_text(folder / name) if (folder / name).is_file() else ""
                found = re.search(
                    rf"""(?m)^{key} *[:=] *(?:"(.+?)"|'(.+?)'|`(.+?)`|([^\s"'#>|].*?) *(?: #.*)?$)""", text
                )
                title = "".join(found.groups("")).strip() if found else ""
                if title and not re.fullmatch(sites["placeholders"], title):
                    return title
    return ""
