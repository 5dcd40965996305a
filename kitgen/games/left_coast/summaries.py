"""A session of Left Coast arranged for telling: its own kinds of beat, the ratings' moves, and its cover."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from kitgen.campaign.model.story import Beat, Scene, Staging
from kitgen.campaign.summarise.summaries import Badge, SessionSummary
from kitgen.games.left_coast.covers import Cover, Setting, covers_for
from kitgen.games.left_coast.log.marks import Change, TurnStaging
from kitgen.games.left_coast.log.view import LeftCoastView, Writer
from kitgen.games.left_coast.terms import BEATS, RATINGS
from kitgen.render.templating.fields import Fields
from kitgen.render.templating.vocabulary import keyword


class LeftCoastSummary(SessionSummary[LeftCoastView]):
    """One session, as a number of the magazine."""

    TOLD = SessionSummary.TOLD | {"sale", "cut", "answer", "stance", "want", "agenda", "truth", *BEATS}
    SETTING_UP = SessionSummary.SETTING_UP | {"author", "fact", "goal", "next", "designate", "correction", "problem"}
    RECALLED = (*SessionSummary.RECALLED, "sale", "achieved", "step", "answer")
    ALSO_RECALLED = ("problem", "fact", "unfact", *SessionSummary.ALSO_RECALLED)
    BADGED = SessionSummary.BADGED | {"fact", "refact", "unfact", "problem", "eased", "solved", "need"}
    BADGED |= {"goal", "next", "designate"}
    COUNTED = frozenset(("bank",))
    PRESENT_IN = SessionSummary.PRESENT_IN | {"roll", "sale", "backstory", "answer"}
    UNSTAGED = TurnStaging()

    def is_setting_up(self, scene: Scene, staging: Staging) -> bool:
        return not staging.named and self.previous is None and all(beat.kind != "roll" for beat in scene.beats)

    def variant(self, beat: Beat) -> str:
        match beat.kind:
            case "npc" if beat.whom:
                return "in_quadrant" if beat.detail else "in_life"
            case "answer" if beat.whom:
                return "honest"
            case "backstory" if beat.who:
                return "of_someone"
            case "refact" if beat.about == beat.text:
                return "moved"
            case "step" if not beat.text:
                return "unnamed"
            case "reveal" if not beat.text:
                return "untold"
        return super().variant(beat)

    def is_badged(self, beat: Beat) -> bool:
        is_a_move = beat.kind in ("rating", "reset") and not (beat.text or beat.is_secret)
        return is_a_move or super().is_badged(beat)

    def badges(self, beats: Sequence[Beat]) -> list[Badge]:
        """The session's badges. First comes each rating that has moved, with its whole move."""
        moves: dict[tuple[str, str], Beat] = {}
        for beat in beats:
            if isinstance(move := beat.about, Change):
                key = beat.who.id if beat.who else "", move.rating
                if key in moves and isinstance(so_far := moves[key].about, Change):
                    move = replace(move, before=so_far.before, step=so_far.step + move.step)
                moves[key] = replace(beat, kind="rating", about=move)
        totals = [Badge(move) for move in moves.values() if isinstance(move.about, Change) and move.about.has_moved]
        return totals + super().badges([beat for beat in beats if not isinstance(beat.about, Change)])

    def cover_art(self, places: Iterable[Fields]) -> Cover:
        """What its cover shows, if the log gives no picture. `places` is the kit's table of them."""
        summaries, table = [self], list(places)
        while summaries[-1].previous:
            summaries.append(summaries[-1].previous)
        return covers_for([summary._settings(table) for summary in reversed(summaries)])[-1]

    def _settings(self, places: Sequence[Fields]) -> list[Setting]:
        """The known settings of the session's scenes, with those out of doors first."""
        rows = filter(None, (keyword(scene.staging.setting, places) for scene in self.scenes if scene.staging.place))
        return sorted(
            ((str(row["motif"]), str(row["ground"])) for row in rows if row["motif"]),
            key=lambda pair: pair[1] == "room",
        )

    def _standings(self) -> list[TurnStaging]:
        staged = [
            scene.about for scene in self._session.story.scenes if scene.number and isinstance(scene.about, TurnStaging)
        ]
        return [staging for staging in staged if staging.author]

    @property
    def story_line(self) -> list[int]:
        """Story at the start, and after each scene that was played."""
        return [1, *(standing.after.story for standing in self._standings() if standing.after)]

    def rating_lines(self, author: Writer) -> dict[str, list[int]]:
        """Each of an Author's ratings at the start, and after each scene that was played."""
        start: dict[str, int] = {}
        for earlier in self._session.before.authors if self._session.before else ():
            if earlier.key == author.key:
                start = {key: value for key, value in earlier.ratings.items() if value is not None}
        for scene in self._session.story.scenes:
            if not isinstance(scene.about, TurnStaging) or scene.about.author:
                break
            start |= scene.about.after.ratings.get(author.key, {}) if scene.about.after else {}
        after = [standing.after.ratings.get(author.key, {}) for standing in self._standings() if standing.after]
        lines = {key: [value for state in (start, *after) if (value := state.get(key)) is not None] for key in RATINGS}
        return {key: line for key, line in lines.items() if line}

    def moving_lines(self, author: Writer) -> dict[str, list[int]]:
        """An Author's `rating_lines`, without the flat ones."""
        return {key: line for key, line in self.rating_lines(author).items() if len(set(line)) > 1}

    @property
    def has_movement(self) -> bool:
        """Whether there is any line worth plotting."""
        return len(set(self.story_line)) > 1 or any(map(self.moving_lines, self.state.authors))
