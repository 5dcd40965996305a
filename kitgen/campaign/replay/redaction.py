"""Cut a session's story down to what one edition may see."""

from dataclasses import replace

from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.story import Scene, SessionStory


def redacted(story: SessionStory, edition: Edition) -> SessionStory:
    """A copy of the story without the beats and the spoiler spans that the edition may not see."""
    scenes = [_without_secret_beats(scene, edition) for scene in story.scenes]
    story = replace(story, scenes=[scene for scene in scenes if scene.number or scene.beats])
    story = spoiler_spans.resolved(story, spoilers=edition.spoilers)
    for scene in story.scenes:
        scene.title = _unless_all_hidden(scene.title)
        scene.beats = [beat for beat in scene.beats if beat.text != spoiler_spans.GAP or beat.about]
    return replace(story, title=_unless_all_hidden(story.title))


def _without_secret_beats(scene: Scene, edition: Edition) -> Scene:
    return replace(scene, beats=[beat for beat in scene.beats if edition.sees(beat.keepers)])


def _unless_all_hidden(title: str) -> str:
    return "" if title == spoiler_spans.GAP else title
