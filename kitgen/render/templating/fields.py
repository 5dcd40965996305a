"""Values as templates see them: printed as typed, yet usable as numbers and as yes or no."""

import operator
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from typing import Any

from kitgen.base.problems import Place, quoted
from kitgen.base.reading.column_names import NAME_FIELDS, column_called
from kitgen.base.reading.emphasis import marked_of
from kitgen.base.reading.values import Items, Record, Text, Translation, Value, field_name, number
from kitgen.base.word_tables import word_table


@cache
def _false_cells() -> frozenset[str]:
    return frozenset(word_table("spreadsheets.yaml")["false_cells"])


def _amount(value: object) -> int | float | None:
    """What a value counts as in a sum, or None if it is no number."""
    if isinstance(value, Cell):
        return number(value) if value != "" else 0
    return value if isinstance(value, int | float) else None


def _arithmetic(operation: Callable[[Any, Any], Any], *, reflected: bool = False) -> Callable[["Cell", Any], Any]:
    """An operator for cells. It works on numbers where it can; otherwise `+` joins text and `*` repeats it."""

    def method(self: "Cell", other: Any) -> Any:
        left, right = (other, self) if reflected else (self, other)
        left_amount, right_amount = _amount(left), _amount(right)
        if left_amount is not None and right_amount is not None:
            return round(operation(left_amount, right_amount), 10)
        if operation is operator.add and isinstance(left, str) and isinstance(right, str):
            return _plain(left) + _plain(right)
        not_a_number, times = (left, right_amount) if left_amount is None else (right, left_amount)
        if operation is operator.mul and times is not None and isinstance(not_a_number, str | list):
            return _plain(not_a_number) * times
        raise ValueError(f"{quoted(str(not_a_number))} is not a number, so it cannot be used in a sum")

    return method


def _plain(value: Any) -> Any:
    return str(value) if isinstance(value, Cell) else value


def _comparison(operation: Callable[[Any, Any], bool]) -> Callable[["Cell", Any], bool]:
    """A comparison for cells: as numbers if both sides are, and otherwise as text."""

    def method(self: "Cell", other: Any) -> bool:
        own_amount, other_amount = _amount(self), _amount(other)
        if own_amount is not None and other_amount is not None:
            return operation(own_amount, other_amount)
        # A cost of "X" is neither more nor less than 3.
        return operation(str(self), str(other)) if isinstance(other, str) else False

    return method


class Cell(Text):
    """One value, which prints as typed and also works as a number or as yes or no. A blank is 0 in sums."""

    # Only a translated one has this.
    original: str
    # Only one with a workbook's emphasis has this.
    marked: str

    __add__, __radd__ = _arithmetic(operator.add), _arithmetic(operator.add, reflected=True)
    __sub__, __rsub__ = _arithmetic(operator.sub), _arithmetic(operator.sub, reflected=True)
    __mul__, __rmul__ = _arithmetic(operator.mul), _arithmetic(operator.mul, reflected=True)
    __truediv__, __rtruediv__ = _arithmetic(operator.truediv), _arithmetic(operator.truediv, reflected=True)
    __floordiv__, __rfloordiv__ = _arithmetic(operator.floordiv), _arithmetic(operator.floordiv, reflected=True)
    __mod__ = _arithmetic(operator.mod)
    __lt__, __le__ = _comparison(operator.lt), _comparison(operator.le)
    __gt__, __ge__ = _comparison(operator.gt), _comparison(operator.ge)
    __hash__ = str.__hash__

    def __eq__(self, other: object) -> bool:
        if isinstance(other, bool):
            return bool(self) is other
        if isinstance(other, int | float):
            return number(self) == other
        return str.__eq__(self, other) is True

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __bool__(self) -> bool:
        return self.strip().casefold() not in _false_cells() and number(self) != 0

    def __neg__(self) -> Any:
        return 0 - self

    def __abs__(self) -> Any:
        return abs(self + 0)

    def __round__(self, digits: int | None = None) -> Any:
        return round(self + 0, digits)

    def __float__(self) -> float:
        return float(self + 0)

    def __index__(self) -> int:
        return int(self + 0)

    def lower(self) -> str:
        """Lower case, but still a cell: Jinja's sort, min and max call this, and 10 must still come after 9."""
        return Cell(str.lower(self), self.place)


class Name(Cell):
    """A row's name or title, which is true unless it is blank: a card called "No" still has a name."""

    def __bool__(self) -> bool:
        return len(self) > 0


class Cells(list[Any]):
    """A list that prints with commas between its values."""

    def __str__(self) -> str:
        return ", ".join(map(str, self))


class Columns:
    """The keys that a list's rows have between them, and those that templates have asked for."""

    def __init__(self, records: Iterable[Value] = ()) -> None:
        self.places: dict[str, Place] = {}
        self.asked_for: set[str] = set()
        for record in records:
            if not isinstance(record, Record):
                continue
            for key in record:
                if key not in self.places:
                    self.places[key] = key.place if isinstance(key, Text) else record.place


class Fields(Mapping[str, Any]):
    """A row, or any other group of keys. A key that only its siblings have is blank here."""

    def __init__(self, record: Record, columns: Columns | None = None) -> None:
        self.record = record
        self.columns = columns or Columns()

    @property
    def place(self) -> Place:
        """Where the row was written."""
        return self.record.place

    def __getitem__(self, key: str) -> Any:
        key = str(key)
        spellings = (key,) if key in self.record else (key, field_name(key))
        for name in spellings:
            self.columns.asked_for.add(name)
            if name in self.record:
                value = self.record[name]
                return _cell(Name, value) if name in NAME_FIELDS and isinstance(value, Text) else for_template(value)
            if name in self.columns.places:
                return Cell("", self.place)
        # A column that `columns` has renamed still answers to its header.
        if (renamed := column_called(key, self.columns.places)) and renamed not in spellings:
            return self[renamed]
        raise KeyError(key)

    def __iter__(self) -> Iterator[str]:
        return iter(self.record)

    def __len__(self) -> int:
        return len(self.record)

    def __str__(self) -> str:
        return ", ".join(f"{key}: {value}" for key, value in self.items())


def for_template(value: Value) -> Any:
    """A value as a template sees it: a list is `Cells`, a group of keys is `Fields`, and text is a `Cell`."""
    if isinstance(value, Items):
        columns = Columns(value)
        return Cells(Fields(item, columns) if isinstance(item, Record) else for_template(item) for item in value)
    if isinstance(value, Record):
        return Fields(value)
    return _cell(Cell, value)


def _cell(kind: type[Cell], text: Text) -> Cell:
    cell = kind(text, text.place)
    if isinstance(text, Translation):
        cell.original = text.original
    if (marked := marked_of(text)) != text:
        cell.marked = marked
    return cell
