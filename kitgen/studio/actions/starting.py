"""Starting in a folder that has no kit or log. Each start is made elsewhere first, so that it can be undone whole."""

import re
import shutil
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

from kitgen.base.bundled import TEMPLATES, bundled_kits
from kitgen.base.editing.text_files import Change
from kitgen.base.editing.yaml_edits import YamlFile
from kitgen.base.plugins.registry import game_names
from kitgen.base.problems import Place, refusal
from kitgen.base.results import Result
from kitgen.campaign.new import new_campaign
from kitgen.kit.build.choices.options import Options
from kitgen.kit.build.reprints.record_files import RECORD
from kitgen.kit.designs.files import READY
from kitgen.kit.model.finding import KIT_FILES
from kitgen.kit.new.kits import new_kit
from kitgen.render.pictures.finding import is_picture
from kitgen.render.templating.new_files import render_starter, title_of
from kitgen.studio.card_pictures import thumbnail
from kitgen.studio.open_kits import Edit
from kitgen.studio.uploads import LISTS

GUESSES = "The design and the place of each column are guesses. Correct them on the left and the right."
SAMPLES = TEMPLATES / "new-kit" / "samples"


def lists_in(folder: Path) -> list[str]:
    """The files here that may be lists of cards."""
    files = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in LISTS and path.is_file())
    return [file.name for file in files if not (file.name.startswith((".", "~")) or file.name.endswith(RECORD))][:12]


def from_uploads(folder: Path, uploads: Sequence[Path]) -> Edit:
    """Start a kit from one list and its pictures, or from finished pictures alone."""
    lists = [upload for upload in uploads if upload.suffix.lower() in LISTS]
    if len(lists) > 1 or not (lists or any(map(is_picture, uploads))):
        raise ValueError("drop one spreadsheet, with its pictures if it has any, or only pictures")
    with tempfile.TemporaryDirectory() as gathered:
        for upload in uploads:
            shutil.copyfile(upload, Path(gathered, upload.name))
        source = Path(gathered, lists[0].name) if lists else Path(gathered)
        title = title_of(Path(source.stem)) if lists else ""
        return _made(folder, lambda draft: new_kit(draft, str(source)), title)


def from_list(folder: Path, name: str) -> Edit:
    if name not in lists_in(folder):
        raise ValueError(f'there is no list "{name}" here')
    return _made(folder, lambda draft: new_kit(draft, str(folder / name)))


def from_design(folder: Path, name: str) -> Edit:
    if name not in READY:
        raise ValueError(f'there is no ready design "{name}"')
    kit = render_starter("new-kit/sample-kit.yaml.j2", title=title_of(folder), design=name)
    return _new_files(folder, {KIT_FILES[0]: kit, "cards.csv": (SAMPLES / f"{name}.csv").read_bytes()})


def sample_thumbnail(options: Options, name: str) -> str:
    with tempfile.TemporaryDirectory() as folder:
        for change in from_design(Path(folder), name).changes:
            change.path.write_bytes(change.after or b"")
        return thumbnail(Path(folder, KIT_FILES[0]), options, "cards", 0, name)


def from_game(folder: Path, name: str) -> Edit:
    """A kit that changes nothing, until its owner wants house rules."""
    if name not in bundled_kits():
        raise ValueError(f'there is no bundled game "{name}"')
    return _new_files(folder, {KIT_FILES[0]: f"extends: {name}\n".encode()})


def campaign(folder: Path, name: str) -> Edit:
    if name not in game_names():
        raise ValueError(f'there is no game "{name}"')
    [file] = (changes := _made(folder, lambda draft: new_campaign(draft, name)).changes)
    return Edit(changes, notes=[f"Type your session in {file.path}. This page follows each save."])


def _made(folder: Path, start: Callable[[Path], Result], title: str = "") -> Edit:
    with tempfile.TemporaryDirectory() as scratch:
        result = start(draft := Path(scratch, folder.name or "game"))
        if title and title.casefold() not in ("cards", "deck", "data", "sheet1"):
            file = YamlFile(draft / KIT_FILES[0])
            file.data["title"] = title
            (draft / KIT_FILES[0]).write_bytes(file.change().after or b"")
        files = {path.relative_to(draft).as_posix(): path.read_bytes() for path in draft.rglob("*") if path.is_file()}
    # The page has a control for each line of the table of guesses, so it is told only the rest.
    said = (note for note in result.notes if not re.match(r"  |What kitgen guessed|See it|Print it|From now on", note))
    warnings = (f"{warning.place.brief}: {warning.message}" for warning in result.warnings[:8])
    advice = [GUESSES for note in result.notes if note.startswith("What kitgen guessed")]
    return _new_files(folder, files, [*said, *advice, *warnings])


def _new_files(folder: Path, files: dict[str, bytes], notes: Sequence[str] = ()) -> Edit:
    """Collect a draft kit's files. `kit.yaml` comes last, since the page moves on when it appears."""
    changes = []
    for name in sorted(files, key=lambda name: name in KIT_FILES):
        if not (path := folder / name).exists():
            changes.append(Change(path, None, files[name]))
        elif not path.is_file() or path.read_bytes() != files[name]:
            raise refusal(Place(path), "would-overwrite", "this file exists already, and kitgen will not overwrite it")
    return Edit(changes, notes=notes)
