"""The sizes of a sheet's rows or columns, to find the cell that a picture lies over."""

from dataclasses import dataclass, field

# No picture reaches across more rows or columns than this.
FARTHEST = 200_000


@dataclass
class Axis:
    """Sizes are in points. `sizes` has those of the rows or columns, counted from 1, that differ from the `usual`."""

    usual: float
    sizes: dict[int, float] = field(default_factory=dict)

    def length(self, first: int, stop: int) -> float:
        """From the start of one to the start of another."""
        return sum(self.sizes.get(index, self.usual) for index in range(first, min(stop, first + FARTHEST)))

    def index_at(self, first: int, distance: float) -> int:
        """The one that lies so far from the start of the first."""
        for index in range(first, first + FARTHEST):
            distance -= self.sizes.get(index, self.usual)
            if distance < 0:
                return index
        return first

    def row_under(self, first: int, top: float, bottom: float) -> int:
        """The row under a picture's middle. One that is far taller than its row hangs from it, over those below."""
        highest = self.index_at(first, top)
        height = self.sizes.get(highest, self.usual)
        if bottom - top > 1.5 * height and top - self.length(first, highest) < height / 2:
            return highest
        return self.index_at(first, (top + bottom) / 2)
