"""Jinja's sandbox, which limits what a template or an expression can reach, and for how long it can run."""

from collections.abc import MutableMapping
from functools import partial
from pathlib import Path
from typing import Any, ClassVar

import jinja2
from jinja2.sandbox import ImmutableSandboxedEnvironment
from jinja2.utils import missing

from kitgen.base.problems import Place, suggestion
from kitgen.render.templating.fields import Cell, Fields
from kitgen.render.templating.imports import LazilyImported

SECONDS, MEGABYTES = 6, 300
MAPPING_METHODS = ("items", "keys", "values", "get")


class UnknownVariable(jinja2.UndefinedError):
    """A name that stands for nothing."""

    def __init__(self, variable: str, message: str) -> None:
        super().__init__(message)
        self.variable = variable


class Undefined(jinja2.StrictUndefined):
    """A missing value. When it is a bare variable's, the error says which."""

    __slots__ = ()

    def __init__(
        self, hint: str | None = None, obj: Any = missing, name: str | None = None, exc: Any = jinja2.UndefinedError
    ) -> None:
        is_bare = name is not None and obj is missing and hint is None
        super().__init__(hint, obj, name, partial(UnknownVariable, str(name)) if is_bare else exc)  # type: ignore[arg-type]


class Sandbox(ImmutableSandboxedEnvironment):
    """Limits what a template can reach. Fields come before methods, so a column called `items` is just a column."""

    intercepted_binops = frozenset(("**", "*"))
    template_class = LazilyImported
    # Whether an attribute is safe, by its owner's type, its name and its own type. Nothing else decides that.
    _verdicts: ClassVar[dict[tuple[type, str, type], bool]] = {}

    def make_globals(self, d: MutableMapping[str, Any] | None) -> MutableMapping[str, Any]:
        # Jinja's own chain of mappings is slow to copy, and it is copied for every import.
        return {**self.globals, **(d or {})}

    def call_binop(self, context: Any, operator: str, left: Any, right: Any) -> Any:
        # Nothing can interrupt one huge multiplication, so its size is checked first.
        if isinstance(left, int) and isinstance(right, int):
            bits = left.bit_length() * abs(right) if operator == "**" else left.bit_length() + right.bit_length()
            if bits > 10_000:
                raise ValueError("this number is too large")
        return super().call_binop(context, operator, left, right)

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Fields):
            return self._field(obj, attribute)
        if isinstance(obj, Cell) and attribute == "place":
            return self.undefined(obj=obj, name=attribute)
        return super().getattr(obj, attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        return self._field(obj, str(argument)) if isinstance(obj, Fields) else super().getitem(obj, argument)

    def is_safe_attribute(self, obj: Any, attr: str, value: Any) -> bool:
        key = type(obj), attr, type(value)
        if key not in self._verdicts:
            self._verdicts[key] = self._is_safe(obj, attr, value)
        return self._verdicts[key]

    def _is_safe(self, obj: Any, attr: str, value: Any) -> bool:
        # A path can read and write files, and pydantic's model_* and parse_* methods can read them.
        if isinstance(obj, Path | Place | type) or isinstance(value, Path | Place):
            return False
        if attr.startswith(("model_", "parse_")):
            return False
        return super().is_safe_attribute(obj, attr, value)

    def _field(self, fields: Fields, name: str) -> Any:
        try:
            return fields[name]
        except KeyError:
            if name in MAPPING_METHODS:
                return getattr(fields, name)
            known = {**fields.columns.places, **fields.record}
            return self.undefined(f'there is no field "{name}"{suggestion(name, known)}')
