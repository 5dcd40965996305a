"""Typed models over located values, with pydantic's errors reworded for people."""

from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Annotated, Any, Self, TypeVar

from pydantic import (
    BaseModel,
    BeforeValidator,
    ConfigDict,
    ModelWrapValidatorHandler,
    PlainValidator,
    PrivateAttr,
    ValidationError,
    ValidationInfo,
    model_validator,
)

from kitgen.base.problem_codes import Code
from kitgen.base.problems import InputError, Place, Problem, Problems, nearest, quoted, suggestion
from kitgen.base.reading.values import Items, Record, Text, Value, field_name, number

T = TypeVar("T")


class Model(BaseModel):
    """A group of keys that remembers where it was written. A key left blank counts as not given."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)
    _place: Place = PrivateAttr(Place(Path()))

    @property
    def place(self) -> Place:
        """Where the group was written."""
        return self._place

    @model_validator(mode="wrap")
    @classmethod
    def _from_record(cls, given: Any, build: ModelWrapValidatorHandler[Self], info: ValidationInfo) -> Self:
        """Build a model from a record, whose keys may be spelt loosely. Reports those that are unknown or repeated."""
        if not isinstance(given, Record) or not isinstance(info.context, Problems):
            return build(given)
        known = [field.alias or name for name, field in cls.model_fields.items()]
        fields: dict[str, Value] = {}
        for key, value in given.items():
            name: str | None = field_name(key)
            if name and name not in known and name.replace("color", "colour") in known:
                name = name.replace("color", "colour")
            if name in fields:
                info.context.error(given.place_of(key), "repeated-key", f'"{key}" is given twice; remove one')
            if name not in known:
                if cls.model_config["extra"] == "ignore":
                    continue
                info.context.error(given.place_of(key), "unknown-key", f'unknown key "{key}"{suggestion(key, known)}')
                # Carry on with the likely key, so that one slip is not also reported as a missing key.
                name = nearest(key, set(known) - set(map(field_name, given)))
            if name and value != "":
                fields[name] = value
        model = build(fields)
        model._place = given.place
        return model


M = TypeVar("M", bound=Model)


def validate(model: type[M], value: Value, problems: Problems) -> M:
    """Build a model from what was read. Slips in keys go to `problems`; anything worse raises InputError."""
    try:
        return model.model_validate(value, context=problems)
    except ValidationError as error:
        raise InputError(_reworded(detail, value) for detail in error.errors()) from None


def _reworded(error: Any, whole: Value) -> Problem:
    """One of pydantic's errors as a problem, at the line of the value that it is about."""
    key, value = _follow(error["loc"], whole)
    return Problem(value.place, "error", _message_for(error, key, value), _code_for(error["type"]))


def _follow(steps: Iterable[str | int], value: Value) -> tuple[str, Value]:
    """The last key on a path of keys and indexes, and the innermost value on it that exists."""
    key = ""
    for step in steps:
        if isinstance(value, Record) and isinstance(step, str):
            key = step
            value = next((inner for name, inner in value.items() if step in (name, field_name(name))), value)
        elif isinstance(value, Items) and isinstance(step, int):
            value = value[step]
    return key, value


def _message_for(error: Any, key: str, value: Value) -> str:
    kind, context = error["type"], error.get("ctx", {})
    subject = f'"{key}"' if key else "this"
    typed = quoted(value) if isinstance(value, Text) else "that"
    if kind == "missing":
        return f"{subject} is missing"
    if kind == "value_error":
        reason = str(context["error"])
        return f"{subject}: {reason}" if key and reason.startswith("expected a number") else reason
    if kind in ("literal_error", "enum"):
        choices = context["expected"].replace(" or ", ", ").replace("'", "").split(", ")
        return f"unknown {key} {typed}{suggestion(str(value), choices)}"
    if kind in ("model_type", "dict_type"):
        return f'{subject} should be a group of "key: value" lines'
    if kind in ("list_type", "tuple_type"):
        return f'{subject} should be a list, each entry starting with "- "'
    if kind == "string_type":
        return f"{subject} should be one piece of text; put it in quotes"
    if kind.startswith("bool"):
        return f"{subject} should be yes or no, not {typed}"
    return str(error["msg"]).replace("Input", subject, 1)


def _code_for(kind: str) -> Code:
    if kind in ("model_type", "dict_type", "list_type", "tuple_type", "string_type"):
        return "wrong-structure"
    if kind in ("literal_error", "enum"):
        return "unknown-word"
    return "missing-key" if kind == "missing" else "bad-value"


def from_text(parse: Callable[[Text], T]) -> PlainValidator:
    """A field read from one piece of text by `parse`, which raises ValueError with its own advice."""

    def check(given: Any) -> T:
        if not isinstance(given, Text):
            raise ValueError("expected one piece of text here; put it in quotes")
        return parse(given)

    return PlainValidator(check, json_schema_input_type=str | float)


def whole_number(least: int, most: int) -> PlainValidator:
    """A field that holds a whole number from `least` to `most`."""

    def parse(text: Text) -> int:
        amount = number(text)
        if not isinstance(amount, int) or not least <= amount <= most:
            raise ValueError(f"expected a whole number from {least} to {most}, not {quoted(text)}")
        return amount

    return from_text(parse)


ONE_OR_MANY = BeforeValidator(
    lambda given: given if isinstance(given, list | tuple) else [given], json_schema_input_type=str | list[str]
)
ANY_CASE = BeforeValidator(lambda given: given.strip().lower() if isinstance(given, str) else given)
Located = Annotated[Text, from_text(lambda text: text)]
Unparsed = Annotated[Value, PlainValidator(lambda given: given)]
