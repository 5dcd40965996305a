"""The faces by which people are picked."""

from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any

from kitgen.base.plugins.registry import ANY_GAME
from kitgen.base.problems import Place
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.publish.pictures import PictureStore
from kitgen.campaign.replay.playing import Replay
from kitgen.campaign.summarise.portrait_choice import PortraitChooser
from kitgen.render.templating.templates import Templates
from kitgen.studio.campaigns.logs import Log, open_log

INKS = ("#1b7480", "#d9662b", "#b23a48", "#5b4b8a")


@dataclass(frozen=True)
class Face:
    """What a face is drawn from."""

    seed: str
    look: str
    picture: str


def faces_in(played: Replay) -> dict[str, Face]:
    """By id. In a game without rules, only those who have been given looks or a picture have one."""
    state = played.table.seen_by(Edition())
    people = [*getattr(state, "leads", ()), *getattr(state, "npcs", ())]
    session: Any = SimpleNamespace(state=state)
    likeness_of, faces = PortraitChooser([session]), {}
    for person in (person for person in people if hasattr(person, "likeness")):
        own = person.likeness
        if own.picture or own.look or played.campaign.game != ANY_GAME:
            chosen = own if own.picture else likeness_of(person)
            faces[person.key] = Face(chosen.seed, chosen.look, str(own.picture or ""))
    return faces


def drawn(log: Log, face: Face) -> str:
    """As a `data:` address."""
    played = open_log(log).played
    if face.picture and played:
        place = Place(played.campaign.sessions[-1].file)
        return PictureStore(played.campaign.vault.folders).embedded(face.picture, place, "square")
    ink = INKS[len(face.seed) % len(INKS)]
    return Templates((), ()).vocabulary.art("", 30, 30, look=face.look, seed=face.seed, ground="rings", inks=ink)
