"""Whatever is dropped on the page: sorting it, and taking each part into a kit in turn."""

import filecmp
import re
import shutil
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from platformdirs import user_desktop_path, user_documents_path, user_downloads_path

from kitgen.base.problems import InputError
from kitgen.base.reading.spreadsheets.workbooks import WORKBOOKS
from kitgen.kit.build.reprints.record_files import RECORDS
from kitgen.kit.model.finding import KIT_FILES
from kitgen.render.pictures.finding import is_picture
from kitgen.studio.actions.dropped_extras import PicturesTaken, take_font, take_pictures, take_rules
from kitgen.studio.actions.dropped_lists import take_list
from kitgen.studio.messages import reason_for
from kitgen.studio.opened.open_kits import Edit
from kitgen.studio.uploads import FONTS, LISTS, LOOSE

_NOT_CARDS = re.compile(r"(?i)read.?me|licen[cs]e|changelog|credits|^todo|^notes$|^package|^manifest")
_OF_RULES = re.compile(r"(?i)rule|manual|instruction|regel|r[eè]gl")
_OF_CARDS = re.compile(r"(?i)card|deck|list|kart|cart")
_OF_ARTWORK = re.compile(r"(?i)art(?:work)?|images?|img|icons?|pictures?|illustrations?|assets")
NO_CARD = "no card has that name. To print pictures as whole cards, press “Pictures of finished cards…” under Pieces"
MOST_NAMED = 12
# Plans an action with these arguments, and writes it.
Carry = Callable[..., Edit]


@dataclass
class Drop:
    """The files in a folder, by their use. `skipped` has the names of the others, by the reason."""

    folder: Path
    lists: list[Path] = field(default_factory=list)
    pictures: list[Path] = field(default_factory=list)
    fonts: list[Path] = field(default_factory=list)
    rules: list[Path] = field(default_factory=list)
    skipped: dict[str, list[str]] = field(default_factory=dict)
    # What has been done with them.
    done: list[Edit] = field(default_factory=list)

    def skip(self, file: Path, why: str) -> None:
        self.skipped.setdefault(why, []).append(file.name)

    def attempt(self, carry: Carry, action: Callable[..., Edit], file: Path, *others: Any) -> bool:
        """A file that cannot be used does not stop the rest."""
        try:
            self.done.append(carry(action, file, *others))
        except (InputError, ValueError) as error:
            self.skip(file, reason_for(error))
            return False
        return True

    @property
    def notes(self) -> list[str]:
        said = list(dict.fromkeys(note for edit in self.done for note in edit.notes))
        for why, names in self.skipped.items():
            more = f" and {len(names) - MOST_NAMED} more" if len(names) > MOST_NAMED else ""
            said.append(f"Skipped {', '.join(names[:MOST_NAMED])}{more}: {why[:1].lower()}{why[1:].rstrip('.')}.")
        return said


def sorted_out(folder: Path) -> Drop:
    """Workbooks come first among the lists, since others may have been exported from them."""
    drop, files = Drop(folder), sorted(path for path in folder.rglob("*") if path.is_file())
    if any(file.name in KIT_FILES for file in files):
        raise ValueError("that is a kit already; move its folder beside your other games, and Home lists it")
    for file in files:
        suffix, is_alone = file.suffix.lower(), len(files) == 1
        if is_picture(file):
            drop.pictures.append(file)
        elif suffix in FONTS:
            drop.fonts.append(file)
        elif suffix == ".md" and not _NOT_CARDS.search(file.stem) and (is_alone or _OF_RULES.search(file.stem)):
            drop.rules.append(file)
        elif suffix in LISTS and _may_be_cards(file, is_alone=is_alone):
            drop.lists.append(file)
        else:
            drop.skip(file, "not a list of cards")
    drop.lists.sort(key=lambda file: (file.suffix.lower() not in WORKBOOKS, file.suffix.lower() == ".pdf"))
    return drop


def _may_be_cards(file: Path, *, is_alone: bool) -> bool:
    if _NOT_CARDS.search(file.stem) or file.name.endswith(RECORDS):
        return False
    if is_alone or _OF_CARDS.search(file.stem):
        return True
    return file.suffix.lower() != ".txt" and not _OF_RULES.search(file.stem)


def folders_of_cards(pictures: Sequence[Path]) -> list[Path]:
    """The folders that these are in. Those in a folder of backs are first copied to the only other one."""
    folders = list(dict.fromkeys(picture.parent for picture in pictures))
    fronts = [folder for folder in folders if folder.name.lower() not in ("back", "backs")]
    if len(fronts) != 1:
        return folders
    backs = [picture for picture in pictures if picture.parent != fronts[0]]
    for back in backs:
        shutil.copyfile(back, fronts[0] / f"{'back' if len(backs) == 1 else f'{back.stem}[back]'}{back.suffix}")
    return fronts


def original_of(dropped: Path, home: Path) -> Path | None:
    """A browser does not tell where a file is, so the usual places are tried for one just like it."""
    places = home, Path.cwd(), user_downloads_path(), user_desktop_path(), user_documents_path()
    twins = (place / dropped.name for place in places)
    return next((twin for twin in twins if twin.is_file() and filecmp.cmp(twin, dropped, shallow=False)), None)


def take_into_a_kit(drop: Drop, carry: Carry, home: Path, deck: str = "", taken: Sequence[Path] = ()) -> None:
    """Lists go first, so that pictures find their cards. `taken` are the lists that the kit has just been made of."""
    taken = list(taken)
    for source in drop.lists:
        if drop.attempt(carry, take_list, source, taken, original_of(source, home)):
            taken.append(source)
    for font in drop.fonts:
        drop.attempt(carry, take_font, font)
    for rules in drop.rules:
        drop.attempt(carry, take_rules, rules)
    if not drop.pictures:
        return
    result = carry(take_pictures, drop.pictures, deck)
    assert isinstance(result, PicturesTaken)
    drop.done.append(result)
    folders = {picture.parent for picture in result.unused}
    is_a_deck = len(result.unused) == len(drop.pictures) > 1 and not taken
    if is_a_deck and drop.folder.name != LOOSE and not any(_OF_ARTWORK.fullmatch(folder.name) for folder in folders):
        take_finished_cards(drop, carry, result.unused)
    else:
        for picture in result.unused:
            drop.skip(picture, NO_CARD)


def take_finished_cards(drop: Drop, carry: Carry, pictures: Sequence[Path]) -> None:
    for folder in folders_of_cards(pictures):
        drop.attempt(carry, take_list, folder, [])
