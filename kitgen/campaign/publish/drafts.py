"""One edition of a replayed campaign, ready to be made into documents."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from typing import Any

from kitgen.base.geometry.sizes import Paper
from kitgen.base.plugins.game import Game
from kitgen.base.plugins.registry import find_game, read_by_rules
from kitgen.base.problems import Place, Problems
from kitgen.base.reading.values import Text
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.events import COVER, PICTURE
from kitgen.campaign.publish.document_maker import DocumentMaker
from kitgen.campaign.publish.pictures import Form, PictureStore
from kitgen.campaign.publish.secret_gate import Gate, words_of_kit
from kitgen.campaign.read.campaign import Campaign
from kitgen.campaign.replay.playing import Replay
from kitgen.campaign.secrecy.record import SecrecyRecord
from kitgen.campaign.summarise.portrait_choice import PortraitChooser
from kitgen.campaign.summarise.views import CampaignView, SessionView
from kitgen.kit.build.choices.options import Options
from kitgen.kit.model.kits import Kit


@dataclass(frozen=True)
class Draft:
    """One edition of a campaign, with the game and the kit that it will be set in."""

    campaign: Campaign
    edition: Edition
    game: Game
    kit: Kit
    rules: object
    paper: Paper
    view: CampaignView[Any]
    gate: Gate
    # How many passages of the log this edition lacks.
    kept_back: int
    # This changes whenever anything that the edition shows does.
    digest: str

    @property
    def pictures(self) -> list[Text]:
        """The files of the pictures in the story."""
        return [name for session in self.view.sessions for name in _pictures_in(session)]

    def pictures_for(self, formats: Collection[str]) -> Iterator[tuple[Text, list[Form]]]:
        """Each picture in the story, and the forms in which these formats are likely to show it."""
        for session in self.view.sessions:
            for index, name in enumerate(_pictures_in(session)):
                is_wanted: dict[Form, bool] = {
                    "print": "pdf" in formats,
                    "screen": "html" in formats or "md" in formats,
                    # A site lists each session with its first picture.
                    "square": "html" in formats and index == 0,
                }
                yield name, [form for form in is_wanted if is_wanted[form]]

    def maker(
        self, problems: Problems, pictures: PictureStore | None = None, pdfs: Collection[str] = ()
    ) -> DocumentMaker:
        """A fresh maker of this edition's documents.

        With no store of `pictures`, each page holds its own. `pdfs` are the files that the site can link to.
        """
        options, mechanics = Options(self.paper), self.view.mechanics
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
            likeness_of=PortraitChooser(self.view.sessions),
        )


def new_draft(
    played: Replay,
    sessions: list[SessionView[Any]],
    edition: Edition,
    kit: Kit,
    problems: Problems,
    paper: Paper,
    *,
    mechanics: bool,
) -> Draft:
    """Put a replay together with what its write-ups need. `sessions` are as the edition sees them."""
    campaign, record = played.campaign, played.table.record
    rules = read_by_rules(kit, problems)
    problems.stop_if_failed()
    titles = [campaign.title, *(f"{session.story.title} {session.story.date}" for session in sessions)]
    ends_blank = campaign.ends_blank and len(sessions) == len(campaign.sessions)
    hidden_parts = {part for kept in record.kept_back if not edition.sees(kept.keepers) for part in kept.parts()}
    return Draft(
        campaign=campaign,
        edition=edition,
        game=find_game(campaign.game, Place(campaign.folder)),
        kit=kit,
        rules=rules,
        paper=paper,
        view=CampaignView(campaign.title, sessions, paper.size, mechanics, kit.words, campaign.settings, ends_blank),
        gate=Gate(record, edition, chain(titles, words_of_kit(kit))),
        kept_back=len(hidden_parts) + len(set(record.left_out)),
        digest=_digest(campaign, sessions, record),
    )


def _pictures_in(session: SessionView[Any]) -> list[Text]:
    """The files of its cover, and then of the pictures in its text."""
    beats = [beat for scene in session.story.scenes for beat in scene.beats]
    return [Text(beat.detail, beat.place) for kind in (COVER, PICTURE) for beat in beats if beat.kind == kind]


def _digest(campaign: Campaign, sessions: list[SessionView[Any]], record: SecrecyRecord) -> str:
    """A hash of all that the edition shows. It leaves out line numbers, which adding a secret would change."""
    told = (
        campaign.title,
        campaign.settings.theme,
        campaign.settings.base_url,
        campaign.settings.cover,
        campaign.settings.lang,
        campaign.settings.words,
        campaign.settings.moments,
        [session.story for session in sessions],
        sessions[-1].state,
        campaign.ends_blank,
    )
    story = re.sub(r"Place\(file=\w+\(.*?\), line=\w+\)|frozenset\([^()]*\)", "", repr(told))
    # An earlier session's portraits may since have been replaced.
    public = (event.get(key) for event, _ in record.in_the_open for key in ("look", "picture"))
    return sha256("\n".join((story, *sorted(set(public)))).encode(errors="replace")).hexdigest()
