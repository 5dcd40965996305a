"""Summarise a session of any game, and record each place where an entry is named."""

import re
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from kitgen.campaign.any_game.digest.digests import Digest
from kitgen.campaign.any_game.digest.sentences import split_sentences
from kitgen.campaign.any_game.pictures import Shown
from kitgen.campaign.any_game.tidying import TASK, without_empty_sections
from kitgen.campaign.any_game.view import NotePage, WorldView
from kitgen.campaign.model.events import COVER, DIALOGUE, PICTURE, PROSE
from kitgen.campaign.model.story import Beat, Scene
from kitgen.campaign.publish.prose import plain_words
from kitgen.campaign.read.vaults.wikilinks import LINK
from kitgen.campaign.summarise.summaries import SceneSummary, SessionSummary
from kitgen.campaign.summarise.views import SessionView

LONGEST_QUOTE = 220
LONGEST_WRAPPED = 3000


@dataclass(frozen=True)
class Sighting:
    """Where an entry is named, and the Markdown of that line."""

    key: str
    scene: str
    anchor: str
    line: str = ""
    words: str = ""

    @cached_property
    def quote(self) -> str:
        """The line in plain words, cut down round the name."""
        return excerpt(plain_words(self.line), plain_words(self.words))


def excerpt(text: str, around: str = "") -> str:
    """The sentence that has these words, with as many of those after it as fit."""
    sentences = split_sentences(text) or [""]
    first = next((index for index, sentence in enumerate(sentences) if around in sentence), 0)
    kept = sentences[first]
    for following in sentences[first + 1 :]:
        if len(kept) + len(following) > LONGEST_QUOTE * 2 / 3:
            break
        kept += f" {following}"
    start = kept.find(around) + len(around) - LONGEST_QUOTE * 2 // 3
    if start > 0 and len(kept) > LONGEST_QUOTE:
        kept = "… " + kept[start:].partition(" ")[2]
    return kept if len(kept) <= LONGEST_QUOTE else kept[:LONGEST_QUOTE].rpartition(" ")[0] + " …"


class AnyGameSummary(SessionSummary[WorldView]):
    """One session. `notes` are the published notes that were played after it, by their entries' keys."""

    # Given once the summary has been made.
    digest: Digest

    TOLD = SessionSummary.TOLD | {"action", "consequence"}
    SETTING_UP = frozenset()
    RECALLED = ()
    BADGED = frozenset()

    def __init__(self, session: SessionView[WorldView], previous: Self | None, *, mechanics: bool) -> None:
        self.sightings: list[Sighting] = []
        scenes = [replace(scene, beats=without_empty_sections(scene.beats)) for scene in session.story.scenes]
        own = [scene for scene in scenes if not isinstance(scene.about, NotePage)]
        super().__init__(replace(session, story=replace(session.story, scenes=own)), previous, mechanics=mechanics)
        self.scenes = [scene for scene in self.scenes if scene.passages]
        self.notes = {
            scene.about.key: SessionSummary._summarised(self, scene)
            for scene in scenes
            if isinstance(scene.about, NotePage) and scene.about.key
        }

    def _summarised(self, scene: Scene) -> SceneSummary:
        anchor, shown = f"scene-{scene.number}", [beat for beat in scene.beats if self._is_shown(beat)]
        told = super()._summarised(replace(scene, beats=[self._anchored(beat, scene, anchor) for beat in shown]))
        if told.passages:
            self.sightings += [Sighting(mention.id, scene.title, anchor) for mention in told.staging.cast]
        return told

    def _anchored(self, beat: Beat, scene: Scene, anchor: str) -> Beat:
        if beat.kind == DIALOGUE and beat.who and beat.who.id:
            beat = replace(beat, anchor=(anchor := f"at-{len(self.sightings)}"))
        for who in filter(None, (beat.who, beat.whom)):
            self.sightings.append(Sighting(who.id, scene.title, anchor, beat.text if beat.kind != "link" else ""))

        def numbered(link: re.Match[str]) -> str:
            own = f"at-{len(self.sightings)}"
            self.sightings.append(Sighting(link["target"], scene.title, own, _line_round(link), link["words"]))
            return f"[{link['words']}](@{link['target']}#{own})"

        return replace(beat, text=type(beat.text)(LINK.sub(numbered, beat.text))) if "](@" in beat.text else beat

    @cached_property
    def pictures(self) -> list[Beat]:
        """The cover, and then the pictures in the text."""
        return [*self.beats(COVER), *self.beats(PICTURE)]

    @cached_property
    def lead_picture(self) -> Beat | None:
        """Its cover, or else its first picture that has the pixels to head a page."""
        for beat in self.pictures:
            if not beat.is_secret and (beat.kind == COVER or (isinstance(beat.about, Shown) and beat.about.is_large)):
                return beat
        return None

    @property
    def shared_picture(self) -> Beat | None:
        """Its own picture for a link preview, which cannot be a drawing."""
        return next((picture for picture in self.pictures if not picture.detail.lower().endswith(".svg")), None)

    @property
    def opens_with_words(self) -> bool:
        """Whether it starts with a real paragraph, which can bear a decorated initial."""
        first = self.scenes[0].passages[0].beats[0] if self.scenes else None
        return bool(first and first.kind == PROSE and re.match(r"[A-Z][^\n:]{80}", first.text))

    @property
    def tasks(self) -> list[str]:
        """The items of its task lists that are not ticked."""
        return [plain_words(task) for beat in self.beats(PROSE) for task in TASK.findall(beat.text)]


def _line_round(link: re.Match[str]) -> str:
    """The line that a link is in, or the whole passage if an editor has wrapped its lines."""
    text = link.string
    if len(text) <= LONGEST_WRAPPED and re.search(r"[^ ]\n[a-z]", text):
        return text
    start, end = text.rfind("\n", 0, link.start()) + 1, text.find("\n", link.end())
    return text[start:end] if end >= 0 else text[start:]
