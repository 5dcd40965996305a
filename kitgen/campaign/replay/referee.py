"""Handing events to a table, and deciding what becomes of one that is withheld or that the table refuses."""

import re
from contextlib import suppress
from dataclasses import replace

from kitgen.base.problems import InputError, Problem, nearest
from kitgen.base.reading.characters import AsTyped
from kitgen.campaign.marks import cue_words, labels, spoiler_spans
from kitgen.campaign.marks.hidden_names import NEVER
from kitgen.campaign.model.editions import Edition
from kitgen.campaign.model.events import HEADING, NOTE_PAGE, PROSE, RECAP, SECRET_VERBS, Event
from kitgen.campaign.model.names import words_of
from kitgen.campaign.replay.table import Remark, Table, UnknownName, Verb
from kitgen.campaign.secrecy.screening import STORY, bare_name

# The messages of these quote a name as it was typed, and it may be a slip for a hidden one.
_MAY_QUOTE_A_SECRET = ("unknown-name", "ambiguous-name", "unknown-key", "unknown-word")
_FOLLOW_A_FAILED_SCENE = ("incomplete-event", "broken-rule", "omission")
_OF_ONE_KEY = ("unknown-key", "unknown-word", "bad-value")


class Referee:
    """Plays events onto a table for one edition. Only `--spoilers` plays those that are withheld."""

    def __init__(self, table: Table, edition: Edition) -> None:
        self._table, self._edition = table, edition
        self._words_met: set[str] = set()
        self._waiting: dict[str, list[Event]] = {}
        self._words_refused: set[str] = set()
        self._words_withheld: set[str] = set()
        self._is_scene_withheld = self._has_scene_failed = False

    def start_session(self) -> None:
        """Forget any scene of the last session that failed or was withheld."""
        self._is_scene_withheld = self._has_scene_failed = False

    def play(self, event: Event) -> None:
        """Play an event, and then any private lines that were waiting for the names that it brought."""
        queue = [event]
        while queue:
            self._play(queue.pop(0))
            if words := self._table.words_introduced:
                self._words_met.update(words)
                ready = [waiting for word in words for waiting in self._waiting.pop(word, ())]
                queue += sorted(ready, key=lambda waiting: (waiting.place.file, waiting.place.line))
                words.clear()

    def give_up_waiting(self) -> None:
        """Warn the owner of each private line that still waits. It may be for someone whom nobody has met yet."""
        self._table.may_wait = False
        for event in [event for events in self._waiting.values() for event in events]:
            self._play(event)

    def _play(self, event: Event) -> None:
        table = self._table
        if event.verb in (HEADING, "scene"):
            self._is_scene_withheld = False
        if event.is_withheld or (self._is_scene_withheld and not event.keeper):
            self._withhold(event)
            return
        scene, remarks = table.scene, len(table.remarks)
        told = len(scene.beats)
        try:
            table.act(event)
            beats = scene.beats[told:] if table.scene is scene else table.scene.beats
            # A recap looks back, so it may name someone who is revealed in its session.
            position = (table.position[0], NEVER[0]) if event.verb == RECAP else table.position
            table.record.note_played(event, table.secrecy, beats, position)
        except InputError as error:
            self._failed(event, error)
        if self._has_scene_failed:
            table.remarks[remarks:] = [
                remark for remark in table.remarks[remarks:] if remark.problem.code not in _FOLLOW_A_FAILED_SCENE
            ]
        if event.verb == "scene" and any(remark.problem.severity == "error" for remark in table.remarks[remarks:]):
            self._has_scene_failed = True
        table.secrecy = None

    def _failed(self, event: Event, error: InputError) -> None:
        table, problem = self._table, error.problems[0]
        missing = words_of(error.typed) if isinstance(error, UnknownName) else ()
        colon = self._missing_colon(event) if missing else ""
        if event.keeper and missing and table.may_wait:
            awaited = min(missing, key=lambda word: (word in self._words_met, -len(word)))
            self._waiting.setdefault(awaited, []).append(event)
        elif event.keeper and missing:
            table.warn(event, "no-effect", f"this line has no effect yet: {colon or problem.message}")
        elif not event.keeper and self._looks_secret(event, problem):
            reason = problem.message if self._edition.spoilers else "check with --spoilers to see what is wrong"
            message = f"this looks like a secret with a slip in it, so only --spoilers shows it: {colon or reason}"
            table.remarks.append(Remark(Problem(event.place, "warning", message, "possible-secret"), is_quotable=True))
            self._withhold(replace(event, is_withheld=True, is_in_doubt=True))
        else:
            # A slip in the line that introduces someone is reported once, not at each later use of the name.
            if not (missing and self._words_refused.issuperset(missing)):
                has_a_secret_key = any(key in event.source for key in table.SECRET_KEYS.get(event.verb, ()))
                may_hold_a_secret = has_a_secret_key or cue_words.has_cue(event.source)
                is_quotable = problem.code not in _MAY_QUOTE_A_SECRET and not may_hold_a_secret
                table.remarks += (Remark(problem, is_quotable=is_quotable) for problem in error.problems)
            if event.verb in table.INTRODUCTIONS and not event.keeper:
                self._words_refused.update(words_of(event.words))
                if problem.code in _OF_ONE_KEY:
                    self._introduce_anyway(event)

    def _missing_colon(self, event: Event) -> str:
        """What to say, in none of the line's words, if a secret has run into its name."""
        first, *rest = event.words.split() or [""]
        if event.verb not in SECRET_VERBS or event.text or not rest:
            return ""
        if len(rest) < 2 and (event.fields or rest[0].istitle()):
            return ""
        if event.fields and not self._table.speaker(first).id:
            return ""
        return f'a colon is missing after the name, as in "/{event.verb} Name: words"'

    def _introduce_anyway(self, event: Event) -> None:
        """Bring in someone whose line has a faulty key, so that the lines that need them are not faulted too.

        Not one who could be hidden: the faulty key may have been meant to hide them, and later messages name people.
        """
        table, verb = self._table, self._table.verb_of(event)
        if not verb or verb.can_hide:
            return
        remarks, kept = len(table.remarks), dict[str, str]()
        for key, value in (("", ""), *(self._as_meant(verb, *pair) for pair in event.fields.items())):
            fields = {**kept, key: value} if key else kept
            with suppress(InputError):
                table.act(replace(event, fields=fields))
                kept = fields
        del table.remarks[remarks:]

    def _as_meant(self, verb: Verb, typed: str, value: str) -> tuple[str, str]:
        """The likeliest key and value for what was typed after a bar."""
        if key := self._table.key_without_colon(verb, typed):
            return key, typed.removeprefix(key).replace("_", " ").strip().title()
        return nearest(typed, self._table.keys_for(verb)) or "", value

    def _looks_secret(self, event: Event, problem: Problem) -> bool:
        """Whether a refused line is hidden, has a cue where the notation has none, or rests on a withheld line."""
        table = self._table
        if (
            event.holds_a_secret
            or table.secrecy is not None
            or spoiler_spans.has_span(event.source)
            or "||" in event.source
        ):
            return True
        if table.verb_of(event) is None:
            is_short_for_one = any(cue.startswith(event.verb) for cue in cue_words.CUES) and len(event.verb) < 5
            return is_short_for_one or cue_words.has_cue(event.source) or labels.has_label(event.source)
        unknown = (key for key in table.unknown_keys(event) if not self._names_a_gm(event, key))
        strays = [f"{key.replace('_', ' ')}: {event.fields[key]}" for key in unknown]
        if problem.code == "unknown-word":
            strays += [value for value in event.fields.values() if len(value.split()) <= 3]
        if any(cue_words.has_cue(typed) or labels.has_label(typed) for typed in (event.words, *strays)):
            return True
        named = set(words_of(" ".join(event.texts)))
        return problem.code == "unknown-name" and not self._words_withheld.isdisjoint(named - self._words_met)

    def _names_a_gm(self, event: Event, key: str) -> bool:
        """Whether an unknown key is just `| gm Ben`, on a line that takes a GM and has no GM yet."""
        verb, name = self._table.verb_of(event), key.removeprefix("gm_")
        takes_one = verb and not verb.can_hide and self._table.key_without_colon(verb, key) == "gm"
        is_a_name = re.search(r"\| *[gG][mM] +[A-Z][a-z]+ *(?:\||$)", event.source) and name.isalpha()
        is_a_label = cue_words.has_cue(name) or labels.is_sure_heading(f"gm {name}")
        return bool(takes_one and is_a_name) and not (is_a_label or event.fields[key] or "gm" in event.fields)

    def _withhold(self, event: Event) -> None:
        table, verb = self._table, self._table.verb_of(event)
        table.record.note_withheld(event)
        self._is_scene_withheld |= event.verb == "scene" and event.is_in_doubt
        if event.verb not in (*STORY, HEADING):
            self._words_withheld.update(words_of(f"{event.words} {event.text}"))
        if verb and not (verb.can_hide or event.is_in_doubt or event.verb == HEADING):
            table.notes.append((event.place, "this event is in a hidden passage, so only --spoilers plays it"))
        newcomer = self._hidden_newcomer(event)
        if self._edition.spoilers:
            whole = replace(event, words=newcomer.words, fields={**event.fields, "hidden": ""}) if newcomer else event
            if self._try_in_secret(whole if newcomer and event.verb == newcomer.verb else event):
                newcomer = None if event.verb != PROSE else newcomer
            else:
                as_typed = _as_code(event.source or " ".join(event.texts))
                self._try_in_secret(Event(PROSE, event.place, text=AsTyped(as_typed)))
        elif event.verb in (HEADING, NOTE_PAGE):
            table.act(replace(event, words="", text=""))
        if newcomer:
            self._try_in_secret(newcomer)
        table.secrecy = None

    def _hidden_newcomer(self, event: Event) -> Event | None:
        """If a withheld line introduces someone, a bare line that does so in hiding. Their name is then kept too."""
        table = self._table
        typed = re.match(r"\W*(\w+) +([A-Z][^|:\n]*)", event.source) if event.is_in_doubt else None
        for name in table.INTRODUCTIONS:
            if event.verb == name:
                words = event.text if cue_words.is_cue(event.words.casefold()) else event.words
            elif typed and sorted(typed[1].casefold()) == sorted(name):
                words = typed[2]
            else:
                continue
            words = bare_name(words)
            if words and table.VERBS[name].can_hide and not table.speaker(words).id:
                return Event(name, event.place, words, fields={"hidden": ""})
        return None

    def _try_in_secret(self, event: Event) -> bool:
        """Play an event, with its beats hidden from every player. False if the table refuses it."""
        table = self._table
        scene, remarks = table.scene, len(table.remarks)
        told = len(scene.beats)
        try:
            table.act(event)
        except InputError:
            return False
        finally:
            del table.remarks[remarks:]
        told = told if table.scene is scene else 0
        table.scene.beats[told:] = [replace(beat, keepers=frozenset()) for beat in table.scene.beats[told:]]
        return True


def _as_code(line: str) -> str:
    return f"````\n{line}\n````"
