"""Which log the user means, and whether it is a log at all."""

import re
from pathlib import Path

from kitgen.base.bundled import bundled_campaigns
from kitgen.base.output.written_files import NAME as RECORD
from kitgen.base.reading.text import read_text
from kitgen.base.results import PathLike
from kitgen.campaign.read.file_kinds import LISTED, TYPED, is_named_as_a_session, session_files
from kitgen.campaign.read.records.recognising import is_a_programs_folder, reader_for
from kitgen.campaign.read.vaults.home import is_a_vaults_top
from kitgen.campaign.read.vaults.session_names import read_name
from kitgen.kit.model.finding import kit_file_in


def is_log(given: PathLike) -> bool:
    """Whether a path or a bundled name is a log, rather than a kit."""
    path = Path(given)
    if path.is_dir():
        return not kit_file_in(path) and (
            is_a_programs_folder(path) or bool(session_files(path)) or _has_sessions_in_notes(path)
        )
    if not path.exists():
        return str(given) in bundled_campaigns() or path.suffix.lower() in TYPED
    if (
        path.suffix.lower() not in LISTED
        or is_named_as_a_session(path)
        or (path.suffix == ".json" and reader_for(path))
    ):
        return True
    return path.stem != "kit" and not re.search(r"components|(?m:^\W*extends\b)", read_text(path))


def _has_sessions_in_notes(folder: Path) -> bool:
    if is_a_vaults_top(folder):
        return True
    notes = (note for pattern in ("*.md", "*/*.md", "*/*/*.md") for note in folder.glob(pattern))
    return any(read_name(note.stem) for note in notes if not (note.parent / RECORD).exists())


def find_log(given: PathLike) -> Path:
    """The path itself or, if there is nothing there, the bundled campaign of that name."""
    return Path(given) if Path(given).exists() else bundled_campaigns().get(str(given), Path(given))
