"""The one rule that says whether a file is public.

A decision in `campaign.yaml` comes first. Otherwise any private sign, on the file or on a folder above it, keeps the
file back. Where a public sign disagrees, or a sign may mean something else, the user is asked.
"""

import json
from collections.abc import Collection, Iterable, Iterator
from pathlib import Path

from kitgen.base.problems import InputError, Place, refusal, shown
from kitgen.campaign.read.settings import FILE as SETTINGS
from kitgen.campaign.read.vaults.file_marks import Says, Sign, folder_says, picture_says, signs_in
from kitgen.campaign.read.vaults.notes import Note


class Privacy:
    """Judges the files under `top`. The `chosen` folders were named by the user, so their own names are no sign."""

    def __init__(
        self,
        top: Path,
        withheld: Collection[Path] = (),
        published: Collection[Path] = (),
        chosen: Collection[Path] = (),
    ) -> None:
        self._top, self._chosen = top, chosen
        self._decisions = dict.fromkeys(published, Says.PUBLIC) | dict.fromkeys(withheld, Says.PRIVATE)

    def decision_on(self, path: Path) -> Says | None:
        """What `campaign.yaml` says of a file, or else of the nearest folder above it that it names."""
        return next((self._decisions[part] for part in (path, *path.parents) if part in self._decisions), None)

    def is_vouched_for(self, file: Path) -> bool:
        """Whether `campaign.yaml` decides on this very file, or withholds it, so that nothing need be asked."""
        return file in self._decisions or self.decision_on(file) is Says.PRIVATE

    def signs_on_folders(self, path: Path) -> Iterator[Sign]:
        """What is said of the folders that a file is in, from the nearest up to one that the user has chosen."""
        is_below_the_choice = True
        for folder in path.parents:
            if folder == self._top or self._decisions.get(folder) is Says.PUBLIC or self._top not in folder.parents:
                return
            is_below_the_choice &= folder not in self._chosen
            if folder in self._decisions:
                yield Sign(Says.PRIVATE, Place(folder), SETTINGS)
            elif is_below_the_choice and (says := folder_says(folder.name)):
                yield Sign(says, Place(folder), f'the name of its folder, "{folder.name}",')

    def is_in_a_private_folder(self, path: Path) -> bool:
        """Whether a folder keeps the file back, and `campaign.yaml` makes no exception of it."""
        is_private = any(sign.says is Says.PRIVATE for sign in self.signs_on_folders(path))
        return is_private and self._decisions.get(path) is not Says.PUBLIC

    def why_private(self, note: Note, more: Iterable[Sign] = ()) -> Sign | None:
        """The sign that keeps a note back, if any. Raises InputError with a question if the signs do not settle it."""
        if self.decision_on(note.file) is Says.PRIVATE:
            return Sign(Says.PRIVATE, Place(note.file), SETTINGS)
        if note.file in self._decisions:
            return None
        by_verdict = {sign.says: sign for sign in reversed([*signs_in(note), *self.signs_on_folders(note.file), *more])}
        private, doubt, public = (by_verdict.get(says) for says in (Says.PRIVATE, Says.DOUBT, Says.PUBLIC))
        if private and public:
            raise self.question(note.file, public.place, f"this says publish, but {private.what} says private")
        if doubt and not (private or public):
            raise self.question(note.file, doubt.place, f"{doubt.what} suggests that it is not for the players")
        return private

    def is_a_private_attachment(self, file: Path) -> bool:
        """Whether a picture or another file that is not a note is kept back, by its folder or its name."""
        if file in self._decisions:
            return self._decisions[file] is Says.PRIVATE
        return self.is_in_a_private_folder(file) or picture_says(file.stem) is Says.PRIVATE

    def is_named_as_public(self, file: Path) -> bool:
        """Whether `publish` in `campaign.yaml` has this very file."""
        return self._decisions.get(file) is Says.PUBLIC

    def line_that_publishes(self, path: Path) -> str:
        """The end of a message, which says how to overrule a sign."""
        return f"write publish: [{self._name_of(path)}] in {shown(self._top / SETTINGS)}"

    def _name_of(self, path: Path) -> str:
        return json.dumps(path.relative_to(self._top).as_posix(), ensure_ascii=False)

    def question(self, path: Path, place: Place, reason: str) -> InputError:
        """An error that gives the two lines of which either settles it."""
        name = self._name_of(path)
        message = (
            f"may the players read {name}? {reason[:1].upper()}{reason[1:]}. Write one of these in "
            f"{shown(self._top / SETTINGS)}, or add to the list there: publish: [{name}] or withhold: [{name}]"
        )
        return refusal(place if place.file.is_relative_to(path) else Place(path), "private-or-public", message)
