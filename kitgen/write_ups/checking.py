"""Finding what would stop a log from being written up, without laying it out."""

from kitgen.journal.choices import Choices
from kitgen.journal.editions import Edition
from kitgen.journal.events import COVER, PICTURE
from kitgen.journal.playing import replayed
from kitgen.journal.vaults.wikilinks import without_links
from kitgen.reading.problems import Problems, quoted
from kitgen.reading.values import Text
from kitgen.results import PathLike


def check_log(
    log: PathLike, edition: Edition, problems: Problems, *, thorough: bool, kit: PathLike | None, choices: Choices
) -> None:
    """Replay the log, and open each picture that the edition shows. With spoilers, list what the public one lacks."""
    campaign, table = replayed(log, edition, problems, thorough=thorough, kit=kit, choices=choices)
    beats = (beat for chapter in table.chapters for scene in chapter.scenes for beat in scene.beats)
    pictures = [
        Text(beat.detail, beat.place) for beat in beats if beat.kind in (PICTURE, COVER) and edition.sees(beat.keepers)
    ]
    for name in (*pictures, *table.portraits(edition)):
        # Imported here, so that a log with no pictures does not wait for the press.
        from kitgen.write_ups.gallery import PictureStore

        with problems.collecting():
            PictureStore(campaign.folder).embedded(name, name.place)
    if edition.spoilers:
        passages = [
            (place, quoted(without_links(words), 70))
            for kept in table.record.kept_back
            for place, words in kept.parts()
        ]
        for place, what in sorted(
            [*passages, *table.record.left_out], key=lambda item: (item[0].file, item[0].line or 0)
        ):
            problems.note(place, f"kept back: {what}")
