"""Every change that the page can ask for, by name. An action only says what is to be written."""

import inspect
from collections.abc import Callable, Mapping
from functools import cache
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, ValidationError, create_model

from kitgen.base.editing.history import ChangedOnDisk
from kitgen.kit.build.choices.options import Options
from kitgen.studio.actions import answers, boxes, cards, columns, settings, starting
from kitgen.studio.open_kits import Edit, open_kit

Action = Callable[..., Edit]
ON_A_KIT: tuple[Action, ...] = (
    *(cards.set_field, cards.add_card, cards.copy_card, cards.remove_card, cards.set_picture),
    *(settings.set_title, settings.set_size, settings.set_design, settings.set_back, settings.set_colour),
    *(settings.set_typeface, settings.set_symbol, settings.add_sheet, settings.remove_deck, columns.place_column),
    *(boxes.move_box, boxes.style_box, boxes.add_box, boxes.remove_box, boxes.put_back, columns.forget_lost_columns),
    answers.answer,
)
ON_AN_EMPTY_FOLDER: tuple[Action, ...] = (
    *(starting.from_uploads, starting.from_list, starting.from_design, starting.from_game, starting.campaign),
)


def planned(kit: Path, options: Options, version: str, name: str, arguments: Mapping[str, Any]) -> Edit:
    """Work out what an action would write. `version` is that of the kit as the page last showed it."""
    opened = open_kit(kit, options)
    if opened.version != version:
        raise ChangedOnDisk("the kit")
    edit = _called(ON_A_KIT, name, opened, arguments)
    if opened.version_on_disk() != version:
        raise ChangedOnDisk("the kit")
    return edit


def planned_start(folder: Path, name: str, arguments: Mapping[str, Any]) -> Edit:
    return _called(ON_AN_EMPTY_FOLDER, name, folder, arguments)


def _called(actions: tuple[Action, ...], name: str, subject: object, arguments: Mapping[str, Any]) -> Edit:
    """The page's arguments are held to the action's own types."""
    action = next((action for action in actions if action.__name__ == name), None)
    if action is None:
        raise ValueError(f'"{name}" cannot be done here')
    try:
        checked = _arguments_of(action).model_validate(arguments)
    except ValidationError:
        raise ValueError(f'those are not the arguments of "{name}"') from None
    return action(subject, **dict(checked))


@cache
def _arguments_of(action: Action) -> type[BaseModel]:
    _, *others = inspect.signature(action).parameters.values()
    fields: dict[str, Any] = {
        other.name: (other.annotation, ... if other.default is other.empty else other.default) for other in others
    }
    return create_model(action.__name__, __config__=ConfigDict(extra="forbid", allow_inf_nan=False), **fields)
