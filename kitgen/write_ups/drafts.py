"""From a log to one edition of it, ready to be made into documents."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from typing import Any

from kitgen.building.options import Options
from kitgen.journal.campaign import Campaign
from kitgen.journal.choices import NO_CHOICES, Choices
from kitgen.journal.editions import Edition
from kitgen.journal.events import COVER, PICTURE
from kitgen.journal.playing import kit_for, replayed
from kitgen.journal.replay import Moment, redacted
from kitgen.journal.secrecy.record import SecrecyRecord
from kitgen.journal.story import Chapter
from kitgen.journal.table import Table
from kitgen.kit.kits import Kit
from kitgen.kit.sizes import Paper
from kitgen.plugins.game import Game
from kitgen.plugins.registry import find_game, read_by_rules
from kitgen.reading.problems import Place, Problems
from kitgen.reading.values import Text
from kitgen.results import PathLike
from kitgen.write_ups.casting import Casting
from kitgen.write_ups.episodes import Episode, Saga
from kitgen.write_ups.gallery import PictureStore
from kitgen.write_ups.gate import Gate, words_of_kit
from kitgen.write_ups.publishing import DocumentMaker


@dataclass(frozen=True)
class Draft:
    """One edition of a campaign, with the game and the kit that it will be set in."""

    campaign: Campaign
    edition: Edition
    game: Game
    kit: Kit
    rules: object
    paper: Paper
    saga: Saga[Any]
    gate: Gate
    # How many passages of the log this edition lacks.
    kept_back: int
    # This changes whenever anything that the edition shows does.
    digest: str

    @property
    def pictures(self) -> Iterator[Text]:
        """The files of the pictures in the story."""
        beats = (beat for each in self.saga.episodes for scene in each.chapter.scenes for beat in scene.beats)
        return (Text(each.detail, each.place) for each in beats if each.kind in (PICTURE, COVER))

    def maker(
        self, problems: Problems, pictures: PictureStore | None = None, pdfs: Collection[str] = ()
    ) -> DocumentMaker:
        """A fresh maker of this edition's documents.

        With no store of `pictures`, each page holds its own. `pdfs` are the files that the site can link to.
        """
        options, mechanics = Options(self.paper), self.saga.mechanics
        return DocumentMaker(
            self.campaign,
            self.kit,
            self.rules,
            self.edition,
            options,
            problems,
            gate=self.gate,
            pictures=pictures,
            mechanics=mechanics,
            pdfs=pdfs,
            likeness_of=Casting(self.saga.episodes),
        )


def draft_of(
    log: PathLike,
    edition: Edition,
    problems: Problems,
    *,
    paper: Paper,
    kit: PathLike | None = None,
    until: Moment | None = None,
    mechanics: bool = True,
    choices: Choices = NO_CHOICES,
) -> Draft:
    """Replay a log, and load what its write-ups need."""
    campaign, episodes, record = episodes_of(log, edition, problems, until, kit, choices)
    loaded = kit_for(campaign, kit, problems)
    rules = read_by_rules(loaded, problems)
    problems.stop_if_failed()
    titles = [campaign.title, *(f"{each.chapter.title} {each.chapter.date}" for each in episodes)]
    ends_blank = campaign.ends_blank and len(episodes) == len(campaign.sessions)
    hidden_parts = {part for kept in record.kept_back if not edition.sees(kept.keepers) for part in kept.parts()}
    return Draft(
        campaign=campaign,
        edition=edition,
        game=find_game(campaign.game, Place(campaign.folder)),
        kit=loaded,
        rules=rules,
        paper=paper,
        saga=Saga(campaign.title, episodes, paper.size, mechanics, loaded.words, campaign.settings, ends_blank),
        gate=Gate(record, edition, chain(titles, words_of_kit(loaded))),
        kept_back=len(hidden_parts) + len(set(record.left_out)),
        digest=_digest(campaign, episodes, record),
    )


def _digest(campaign: Campaign, episodes: list[Episode[Any]], record: SecrecyRecord) -> str:
    """Without places, so that a secret that only moves the lines below it changes nothing."""
    told = (
        campaign.title,
        campaign.settings.theme,
        campaign.settings.base_url,
        campaign.settings.cover,
        campaign.settings.lang,
        campaign.settings.words,
        [each.chapter for each in episodes],
        episodes[-1].state,
        campaign.ends_blank,
    )
    story = re.sub(r"Place\(file=\w+\(.*?\), line=\w+\)|frozenset\([^()]*\)", "", repr(told))
    # An earlier session's portraits may since have been replaced.
    public = (event.get(key) for event, _ in record.in_the_open for key in ("look", "picture"))
    return sha256("\n".join((story, *sorted(set(public)))).encode(errors="replace")).hexdigest()


def episodes_of(
    log: PathLike,
    edition: Edition,
    problems: Problems,
    until: Moment | None = None,
    kit: PathLike | None = None,
    choices: Choices = NO_CHOICES,
) -> tuple[Campaign, list[Episode[Any]], SecrecyRecord]:
    """The sessions with only what the edition may see, and the record that a gate can check them by."""
    seen: dict[int, tuple[Chapter, Any]] = {}

    def note(table: Table) -> None:
        seen[table.chapters[-1].number] = redacted(table.chapters[-1], edition), table.seen_by(edition)

    campaign, table = replayed(log, edition, problems, until=until, kit=kit, choices=choices, each_session=note)
    if until and until.scene < float("inf"):
        note(table)
    episodes: list[Episode[Any]] = []
    for (chapter, state), session in zip(seen.values(), campaign.sessions, strict=False):
        episodes.append(Episode(chapter, state, episodes[-1].state if episodes else None, Place(session.file, 1)))
    return campaign, episodes, table.record
