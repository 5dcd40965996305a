"""The frames of one deck: each type is measured once, and keeps the frames that it was printed in if it can."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from pathlib import Path

from kitgen.base.geometry.sizes import Size
from kitgen.base.problems import InputError
from kitgen.base.reading.digests import digest_of
from kitgen.kit.designs.card_values import DeckCards
from kitgen.kit.designs.frames import NO_FRAMES, Frames, Measures, Variant
from kitgen.kit.designs.palette import kind_of
from kitgen.kit.designs.printed_frames import as_stored, frame_keeping, from_stored
from kitgen.kit.designs.side_inputs import digest_of_text
from kitgen.kit.model.components import Designed
from kitgen.kit.model.kits import Kit
from kitgen.kit.model.lists.rows import Row
from kitgen.kit.model.printed_look import FrameLook


class DeckFrames:
    """`measure` gives what a row needs of a frame, in a design and at a size."""

    def __init__(
        self, kit: Kit, spec: Designed, cards: DeckCards, measure: Callable[[Path, Row, Size], Measures]
    ) -> None:
        self._kit, self._spec, self._cards, self._measure = kit, spec, cards, measure
        # By design, size and type: the frames, and a digest of them.
        self._known: dict[tuple[Path, Size, str], tuple[Frames, str]] = {}

    def of(self, path: Path, row: Row, size: Size, *, is_steady: bool) -> tuple[Frames, str]:
        """The frames of a row's type, and a digest of them. Only a steady design has any."""
        kind = kind_of(self._cards.type_of(row))
        if (path, size, kind) not in self._known:
            by_variant: dict[Variant, list[Measures]] = {}
            for other in self._cards.sample_of(kind) if is_steady else ():
                # A card with an error reports it when its own turn comes.
                with suppress(InputError):
                    measures = self._measure(path, other, size)
                    by_variant.setdefault(measures.variant, []).append(measures)
            stored = self._cards.printed.frames
            printed = from_stored(stored, kind, self._basis(path, size)) if by_variant else NO_FRAMES
            frames = {variant: frame_keeping(printed.get(variant), cards) for variant, cards in by_variant.items()}
            self._known[path, size, kind] = frames, digest_of_text(repr(sorted(frames.items())))
        return self._known[path, size, kind]

    def to_store(self) -> Iterator[FrameLook]:
        for (path, size, kind), (frames, _) in self._known.items():
            yield from as_stored(frames, kind, self._basis(path, size))

    def _basis(self, path: Path, size: Size) -> str:
        """What a frame is made for. If any of this changes, so does every card."""
        typefaces = [typefaces and typefaces.model_dump() for typefaces in (self._kit.typefaces, self._spec.typefaces)]
        return digest_of_text(f"{digest_of(path)} {size} {typefaces} {self._spec.smallest_type}")[:16]
