"""A campaign's own `campaign.yaml`, and the options that overrule it."""

import re
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Literal

from pydantic import Field

from kitgen.base.problems import Place, Problems, quoted, suggestion
from kitgen.base.reading.files import read_data
from kitgen.base.reading.models import ONE_OR_MANY, Located, Model, from_text, validate, whole_number
from kitgen.base.reading.values import Text
from kitgen.base.reading.versions import without_version
from kitgen.campaign.read.choices import THEMES, Choices

FILE = "campaign.yaml"
_NUMBER = r"(-?\d{1,9})"


@dataclass(frozen=True)
class NumberRange:
    """The whole numbers from `least` to `most`. An end that is None is open."""

    least: int | None = None
    most: int | None = None

    def __contains__(self, amount: int) -> bool:
        return (self.least is None or self.least <= amount) and (self.most is None or amount <= self.most)


def _number_range(text: str) -> NumberRange:
    text = text.replace("−", "-").strip()
    if found := re.fullmatch(rf"{_NUMBER} *(?:[-–]|to|\.\.) *{_NUMBER}", text):
        return NumberRange(*sorted(map(int, found.groups())))
    if found := re.fullmatch(rf"{_NUMBER} *(?:(\+|or more)|(-|or less))?", text):
        return NumberRange(None if found[3] else int(found[1]), None if found[2] else int(found[1]))
    raise ValueError(f"expected a range such as 7-9, 10+ or 6-, not {quoted(text)}")


def _theme(text: str) -> str:
    if text.casefold() not in THEMES:
        raise ValueError(f"unknown theme {quoted(text)}{suggestion(text, THEMES)}")
    return text.casefold()


def _address(text: str) -> str:
    if not re.fullmatch(r"https?://[^\s<>\"']+", text):
        raise ValueError(f"expected the site's address, such as https://example.org/game/, not {quoted(text)}")
    return text.rstrip("/") + "/"


class TrackerRule(Model):
    """How a tracker starts and looks."""

    range: Annotated[NumberRange, from_text(_number_range)] = NumberRange()
    start: Annotated[int, whole_number(-(10**9), 10**9)] | None = None
    look: Literal["number", "bar", "clock"] | None = None


class Excerpt(Model):
    """A passage, by the path of its note and its words. To show `only` some of its sentences, list them."""

    note: str
    text: Located
    only: tuple[str, ...] = ()


class Settings(Model):
    """What `campaign.yaml` can say."""

    title: str = ""
    game: Located | None = None
    theme: Annotated[str, from_text(_theme)] = THEMES[0]
    sessions: Located | None = None
    pages: Annotated[tuple[Located, ...], ONE_OR_MANY] = ()
    # The folders whose notes each give their entry a picture, and nothing else.
    portraits: Annotated[tuple[Located, ...], ONE_OR_MANY] = ()
    # Decisions about files and folders, which overrule whatever those say of themselves.
    withhold: Annotated[tuple[Located, ...], ONE_OR_MANY] = ()
    publish: Annotated[tuple[Located, ...], ONE_OR_MANY] = ()
    # Decisions about passages, and the sentences that were chosen for each session's summary, by its number.
    hide: tuple[Excerpt, ...] = ()
    show: tuple[Excerpt, ...] = ()
    moments: dict[str, Annotated[tuple[str, ...], ONE_OR_MANY]] = Field(default_factory=dict)
    cover: Located | None = None
    base_url: Annotated[str, from_text(_address)] = ""
    lang: str = ""
    words: Located | None = None
    # For a chat log: the character, "GM", "NPC" or "none" for each name, and whether every roll of a fight is told.
    speakers: dict[str, str] = Field(default_factory=dict)
    fights: Literal["condensed", "whole"] = "condensed"
    trackers: dict[str, TrackerRule] = Field(default_factory=dict)
    outcomes: dict[str, Annotated[NumberRange, from_text(_number_range)]] = Field(default_factory=dict)


def read_settings(folder: Path, choices: Choices, problems: Problems) -> Settings:
    """The folder's settings, if it has any, under the user's choices. A bad choice is a ValueError."""
    file, place = folder / FILE, Place(folder)
    written = read_data(file, problems) if file.is_file() else None
    settings = validate(Settings, without_version(written), problems) if written else Settings()
    pages = [choices.pages] if isinstance(choices.pages, str) else choices.pages
    chosen = {
        "game": choices.game and Text(choices.game, place),
        "theme": choices.theme and _theme(choices.theme),
        "sessions": choices.sessions and Text(str(choices.sessions), place),
        "pages": tuple(Text(str(page), place) for page in pages),
        "base_url": choices.base_url and _address(choices.base_url),
    }
    return settings.model_copy(update={key: value for key, value in chosen.items() if value})
