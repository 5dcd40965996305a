"""`/fact`, `/link` and `/next`: the Setting Chart and the Next Scenes list."""

from kitgen.base.reading.characters import unquoted
from kitgen.campaign.model.events import Event
from kitgen.campaign.model.names import Index, words_of
from kitgen.campaign.replay.world import links
from kitgen.campaign.replay.world.world import known
from kitgen.games.left_coast.log.state import State
from kitgen.games.left_coast.log.things import Author, ChartEntry, Upcoming

NOT_FOR_PLAYERS = "after set-up, only the GM writes in the Weird quadrant or connects anything to it"


def _index_for(state: State, entry: ChartEntry) -> Index[ChartEntry]:
    return state.facts if entry.keepers is None else state.hidden_facts


def write_fact(state: State, event: Event, author: Author, quadrant: str, owner: str) -> ChartEntry:
    """Put the line's text on the chart, in one of an Author's quadrants."""
    state.entrust(owner)
    text = event.needs(event.text, "the fact, after a colon", "/fact Vern money: Behind on the rent")
    entry = ChartEntry(text, owner, state.secrecy, author=author, quadrant=quadrant)
    state.entries.append(entry)
    state.note_arrival(entry)
    _index_for(state, entry).add(entry, text)
    state.introduced(text)
    state.tell("fact", event, text, who=author.mention, detail=quadrant)
    return entry


def fact(state: State, event: Event) -> None:
    author, quadrant = state.author_and_rating(event, event.words.split(), "/fact Vern money: Behind on the rent")
    if event.flag("ended"):
        _end_fact(state, event, author)
        return
    if event.get("was"):
        _change_fact(state, event, author, quadrant)
        return
    owner = state.owner(event, author.gm if state.secrecy is not None else author.player)
    write_fact(state, event, author, quadrant, owner)
    if state.is_setup or state.resetting() or state.secrecy is not None or not state.play_now:
        return
    if quadrant == "weird" and not (event.get("owner") and owner == author.gm):
        state.breach(event, f"{NOT_FOR_PLAYERS} (house rule)")
    elif state.count("free fact") == 2:
        state.breach(
            event, "the group adds one free fact after a scene; any more cost a victory point, with /spend fact"
        )


def _earlier_fact(state: State, event: Event, typed: str, author: Author | None = None) -> ChartEntry:
    """The fact with these words, of this Author if one is given. A hidden line can mean only a hidden fact."""
    public = [] if state.secrecy is not None else state.facts.matching(typed)
    found = public or known(event, state.hidden_facts.matching(typed))
    entry = state.only_match(event, typed, [fact for fact in found if author in (None, fact.author)], "fact")
    state.hide(entry.keepers)
    return entry


def _end_fact(state: State, event: Event, author: Author) -> None:
    typed = event.needs(event.text, "words of the fact, after a colon", "/fact Vern money: the rent | ended")
    entry = _earlier_fact(state, event, typed, author)
    entry.is_ended, entry.session = True, state.session
    _index_for(state, entry).remove(entry)
    state.tell("unfact", event, entry.name, who=author.mention, detail=entry.quadrant)


def _change_fact(state: State, event: Event, author: Author, quadrant: str) -> None:
    entry = _earlier_fact(state, event, event.get("was"))
    before, index = entry.name, _index_for(state, entry)
    if not (state.is_setup or state.resetting() or state.ender is not None):
        state.breach(event, "a fact changes or moves only in a reset or a Weird advance")
    if (entry.author, entry.quadrant) != (author, quadrant):
        entry.vacated.append((entry.author, entry.quadrant, entry.order))
        entry.author, entry.quadrant = author, quadrant
        state.note_arrival(entry)
    entry.name, entry.owner, entry.session = event.text or before, state.owner(event, entry.owner), state.session
    index.remove(entry)
    index.add(entry, entry.name)
    state.tell("refact", event, entry.name, who=author.mention, detail=quadrant, about=before)


def draw_link(state: State, event: Event, ends: tuple[ChartEntry, ChartEntry], label: str, owner: str) -> None:
    """Make a link, and count it in the scene."""
    links.draw(state, event, ends, label, owner)
    state.count("link")


def home_of(entry: ChartEntry) -> Author | None:
    """The Author whose chart an entry is on."""
    return entry if isinstance(entry, Author) else entry.author


def _link_owner(state: State, event: Event, ends: tuple[ChartEntry, ChartEntry]) -> str:
    """Whom the line names, or else its Author's player. A hidden link is that Author's GM's."""
    home = next((end for end in ends if isinstance(end, Author)), None) or home_of(ends[0]) or home_of(ends[1])
    if home is None:
        return state.owner(event, "")
    return state.owner(event, home.gm if event.is_marked_hidden else home.player)


def link(state: State, event: Event) -> None:
    ends = links.ends_of(state, event, event.words)
    if event.flag("ended"):
        links.end(state, event, ends)
        return
    if event.flag("was"):
        _change_link(state, event, ends)
        return
    draw_link(state, event, ends, event.text, _link_owner(state, event, ends))
    weird = [end.author for end in ends if end.quadrant == "weird" and end.author]
    by_gm = event.get("owner") and any(state.owner(event, "") == fact.gm for fact in weird)
    if (
        weird
        and state.play_now
        and not (by_gm or state.resetting() or state.secrecy is not None or state.ender is not None)
    ):
        state.breach(event, NOT_FOR_PLAYERS)


def _change_link(state: State, event: Event, ends: tuple[ChartEntry, ChartEntry]) -> None:
    if not state.resetting("money", "family") and not state.is_setup:
        state.breach(event, "a connection changes only in a Money or Family reset")
    state.count("changed link")
    if earlier := links.earlier_link(state, event, ends, event.stated("was")):
        links.relabel(state, event, earlier, ends)
    else:
        draw_link(state, event, ends, event.text, _link_owner(state, event, ends))


def list_scene(
    state: State, event: Event, subject: ChartEntry, author: Author, asked: str, *, designated: bool
) -> None:
    """Add a row to the Next Scenes list. `asked` is who asked for it."""
    if event.is_marked_hidden:
        state.entrust(author.gm)
    is_earned = event.verb == "spend" or (state.resetting("weird") and not event.keeper)
    row = Upcoming(
        subject, event.text, author, asked, designated, state.secrecy if event.is_marked_hidden else None, is_earned
    )
    state.upcoming[row] = None
    subject.upcoming[row] = None
    if designated:
        author.designated[row] = None
        state.count("designated")
    state.tell("designate" if designated else "next", event, event.text, who=subject.mention, whom=author.mention)


def strike(state: State, row: Upcoming) -> None:
    """Take a row off the Next Scenes list."""
    del state.upcoming[row]
    row.author.designated.pop(row, None)
    del row.subject.now.upcoming[row]


def next_(state: State, event: Event) -> None:
    """The subject is someone or something on the chart, or, in quotes or after the colon alone, anything at all."""
    if event.words and not event.words.startswith('"'):
        subject = state.entry(event, event.words)
    else:
        text = unquoted(event.needs(event.words or event.text, "a subject", "/next Marge: the leak"))
        subject = state.loose_subjects.setdefault((words_of(text), state.secrecy is None), ChartEntry(text))
        event = event if event.words else Event(event.verb, event.place, fields=event.fields, keeper=event.keeper)
    if event.flag("drop"):
        rows = [row for row in subject.upcoming if links.is_within_reach(state, event, row.secrecy)]
        if not rows:
            raise event.refusal("unknown-name", "that is not on the Next Scenes list")
        strike(state, rows[0])
        return
    author = state.author(event) if event.get("author") or not home_of(subject) else home_of(subject)
    assert author
    by = event.get("by")
    asked = "group" if by.casefold() == "group" else by and state.player(event, by)
    list_scene(state, event, subject, author, asked, designated=event.flag("designated"))
    if state.is_setup or state.secrecy is not None:
        return
    if event.flag("designated") and not state.resetting("weird"):
        state.breach(event, "a Designated scene comes from a GM's victory point (/spend designate) or a Weird reset")
    elif not state.resetting() and (state.count("next") == 3 or (asked and state.count(f"next by {asked}") == 2)):
        state.breach(event, "after a scene, the player and the group add one entry each to the Next Scenes list")
