"""Choose what a box's `picture` shows: the user's own file, a placeholder for it, or a generated picture."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from kitgen.base.problems import Place, Problems
from kitgen.base.reading.values import Text, untranslated
from kitgen.kit.designs.palette import ORNAMENTS
from kitgen.render.art import icons, subjects
from kitgen.render.art.icons import icon_name
from kitgen.render.fonts.emoji import emoji_address
from kitgen.render.pictures.decoding import UnusablePicture, decoded, header_of
from kitgen.render.pictures.finding import PictureFinder, is_picture
from kitgen.render.templating.vocabulary import Vocabulary, not_drawn_yet


@dataclass(frozen=True)
class Art:
    """`file` is the user's own picture, which `is_a_cut_out` if it has clear parts. `icon` is one of the kit's."""

    file: Path | None = None
    is_a_cut_out: bool = False
    icon: str = ""
    motif: str = ""
    seed: str = ""
    # The name of a file that is not there yet.
    missing: str = ""

    @property
    def is_the_users(self) -> bool:
        """Whether it is a picture that the user has chosen, and not one that kitgen composes."""
        return bool(self.file or self.icon or self.missing)


class ArtChooser:
    """Chooses a deck's pictures. Words choose a motif only if they are English."""

    def __init__(self, finder: PictureFinder, vocabulary: Vocabulary, problems: Problems, *, is_english: bool) -> None:
        self._finder, self._vocabulary, self._problems, self._is_english = finder, vocabulary, problems, is_english

    def choose(self, named: Sequence[Text], name: str, emblem: str) -> Art:
        """Take the first picture or icon in `named` that exists.

        Failing that, take a motif that suits the card's name, then the emblem, then an ornament.
        """
        for picture in named:
            if path := self._finder.find(picture):
                if not is_picture(picture) and (icon := self._vocabulary.own_icon(picture)):
                    return Art(icon=icon, seed=name)
                return Art(path, _has_clear_parts(path), seed=name)
            if picture.startswith(("http:", "https:")):
                message = (
                    "kitgen fetches no pictures, so those on the web get placeholders; save them in the kit's folder"
                )
                self._problems.warn(Place(picture.place.file), "network-address", message)
                return Art(missing=picture)
            if is_picture(picture):
                self._problems.warn(picture.place, "missing-file", not_drawn_yet(picture))
                return Art(missing=picture)
        for value in named:
            if own := self._vocabulary.own_icon(value) or emoji_address(value):
                return Art(icon=own, seed=name)
            if icon_name(value) in icons.icon_names():
                return Art(motif=icon_name(value), seed=name)
        hints = [untranslated(picture) for picture in named if "://" not in picture and len(picture) < 40]
        apt = subjects.sure_motif_for(*hints, *([name] if self._is_english else []))
        return Art(motif=apt or emblem or Random(name).choice(ORNAMENTS), seed=name)


def _has_clear_parts(path: Path) -> bool:
    try:
        return not header_of(path).is_opaque and _corners_are_clear(path)
    except UnusablePicture:
        # A drawing is shown whole, whatever it holds. Layout reports a damaged file.
        return path.suffix.lower() == ".svg"


def _corners_are_clear(path: Path) -> bool:
    small = decoded(path, (8, 8))
    return small.mode == "RGBA" and small.getchannel("A").histogram()[255] < 48
