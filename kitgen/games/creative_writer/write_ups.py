"""Which documents a Creative Writer log becomes, and what their templates need to know."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from kitgen.campaign.model.events import DIALOGUE, NOTE, PICTURE, PROSE
from kitgen.campaign.model.story import Scene
from kitgen.campaign.publish.documents import Document
from kitgen.campaign.publish.posting import feed, posted
from kitgen.campaign.summarise.views import CampaignView
from kitgen.games.creative_writer.log.race import Race, race
from kitgen.games.creative_writer.log.view import GameView

# The kinds of beat that are printed even when game events are not.
STORY_KINDS = {PROSE, DIALOGUE, PICTURE, NOTE, "end"}
LONGEST_EPIGRAPH = 90
PRINT, WEB = ("report.css", "report-print.css"), ("report.css", "report-web.css")


@dataclass(frozen=True)
class CreativeWriterSummary:
    """One game, as its templates get it in `report`."""

    number: int
    title: str
    date: str
    stem: str
    state: GameView
    race: Race | None
    scenes: list[Scene]

    @property
    def epigraph(self) -> str:
        """The whole story, if it is one line: too little for a section of its own."""
        beats = [beat for scene in self.scenes for beat in scene.beats]
        is_a_line = len(beats) == 1 and beats[0].kind in (PROSE, NOTE, "end") and "\n" not in beats[0].text
        return beats[0].text if is_a_line and len(beats[0].text) <= LONGEST_EPIGRAPH else ""


def _story(scenes: Sequence[Scene], *, mechanics: bool) -> list[Scene]:
    """The scenes to print. Game events are left out unless there is prose too, since the report shows them anyway."""
    has_words = sum(beat.kind in (PROSE, DIALOGUE) for scene in scenes for beat in scene.beats) > 1
    shows_events = mechanics and has_words
    kept = (
        replace(scene, beats=[beat for beat in scene.beats if shows_events or beat.kind in STORY_KINDS])
        for scene in scenes
    )
    return [scene for scene in kept if scene.beats]


def documents(view: CampaignView[GameView]) -> Iterator[Document]:
    """Each game's report in every format, and then the index and the feed."""
    sessions, title, mechanics = view.sessions, view.title, view.mechanics
    reports: list[CreativeWriterSummary] = []
    pages = []
    for session in sessions:
        story, state, stem = session.story, session.state, session.stem
        scenes = _story(story.scenes, mechanics=mechanics)
        report = CreativeWriterSummary(story.number, story.title, story.date, stem, state, race(state), scenes)
        reports.append(report)
        name = view.words.say("report.document_title", campaign=title, number=story.number, title=story.title)
        context = {"report": report, "session": report}
        pdf = Document(f"{stem}.pdf", "report.html.j2", name, session.place, context, PRINT, is_numbered=True)
        page = Document(f"{stem}.html", "report-web.html.j2", name, session.place, context, WEB)
        pages.append((page, report))
        yield from (pdf, page, *posted(pdf, report))
        yield Document(f"{stem}.md", "report.md.j2", name, session.place, context, PRINT)
    yield Document("index.html", "report-index.html.j2", title, sessions[-1].place, {"reports": reports}, WEB)
    yield from feed(view, pages, {})
