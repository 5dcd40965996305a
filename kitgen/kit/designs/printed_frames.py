"""A type of card keeps the frames that it was printed in, for as long as most of its cards fit them."""

from collections.abc import Iterable, Iterator, Mapping, Sequence

from kitgen.kit.designs.frames import LEVELS, SMALLEST, BoxPath, Column, Frame, Frames, Measures, frame_for
from kitgen.kit.model.printed_look import ColumnLook, FrameLook


def frame_keeping(printed: Frame | None, cards: Sequence[Measures]) -> Frame:
    if printed and 2 * sum(_holds(printed, card) for card in cards) >= len(cards):
        return printed
    return frame_for(cards)


def _holds(frame: Frame, card: Measures) -> bool:
    return all(_has_room(frame.heights[path], column) for path, column in card.columns.items() if path in frame.heights)


def _has_room(heights: Mapping[BoxPath, float], column: Column) -> bool:
    """Its words may also take the room of a part that the card lacks, but not that of its picture."""
    if not column.parts.keys() <= heights.keys():
        return False
    pictures = {path for path, need in column.parts.items() if need.picture}
    needed = sum(need.heights[SMALLEST] for path, need in column.parts.items() if path not in pictures)
    return needed <= sum(height for path, height in heights.items() if path not in pictures) + 0.05


def as_stored(frames: Frames, kind: str, basis: str) -> Iterator[FrameLook]:
    for variant, frame in frames.items():
        columns = [
            ColumnLook(
                path=path, heights=list(frame.heights[path].items()), sizes=(LEVELS.index(large), LEVELS.index(small))
            )
            for path, (large, small) in frame.sizes.items()
        ]
        yield FrameLook(type=kind, basis=basis, variant=variant, columns=columns, is_centred=frame.is_centred)


def from_stored(stored: Iterable[FrameLook], kind: str, basis: str) -> Frames:
    return {
        frame.variant: Frame(
            {column.path: dict(column.heights) for column in frame.columns},
            {column.path: (LEVELS[column.sizes[0]], LEVELS[column.sizes[1]]) for column in frame.columns},
            frame.is_centred,
        )
        for frame in stored
        if (frame.type, frame.basis) == (kind, basis)
    }
