"""Finding what would stop a log from being written up, without laying it out."""

from kitgen.base.problems import Problems, quoted
from kitgen.base.reading.values import Text
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.events import COVER, PICTURE
from kitgen.campaign.read.vaults.wikilinks import without_links
from kitgen.campaign.replay.playing import Replay


def check_replay(played: Replay, edition: Edition, problems: Problems) -> None:
    """Open each picture that the edition shows. With spoilers, list what the public edition lacks."""
    campaign, table = played.campaign, played.table
    beats = (beat for story in table.stories for scene in story.scenes for beat in scene.beats)
    pictures = [
        Text(beat.detail, beat.place) for beat in beats if beat.kind in (PICTURE, COVER) and edition.sees(beat.keepers)
    ]
    for name in (*pictures, *table.portraits(edition)):
        # Imported here, so that a log with no pictures does not wait for the press.
        from kitgen.campaign.publish.pictures import PictureStore

        with problems.collecting():
            PictureStore(campaign.vault.folders).embedded(name, name.place)
    if edition.spoilers:
        passages = [
            (place, quoted(without_links(words), 70))
            for kept in table.record.kept_back
            for place, words in kept.parts()
        ]
        lacking = [*passages, *table.record.left_out]
        lacking.sort(key=lambda item: (item[0].file, item[0].line or 0))
        for place, what in lacking:
            problems.note(place, f"kept back: {what}")
