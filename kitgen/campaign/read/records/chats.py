"""A chat as sessions of events, with a count of all that is left out."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from kitgen.base.plugins.registry import ANY_GAME
from kitgen.base.problems import Place, refusal
from kitgen.base.words import bundled_words
from kitgen.campaign.marks import spoiler_spans
from kitgen.campaign.model.events import Event
from kitgen.campaign.read.language import language_of
from kitgen.campaign.read.records.messages import Chat, Kind, Message
from kitgen.campaign.read.records.sittings import Sitting, sessions_in
from kitgen.campaign.read.records.speakers import Speakers
from kitgen.campaign.read.records.table_talk import is_told, sorted_out
from kitgen.campaign.read.records.telling import Teller
from kitgen.campaign.read.settings import Settings


class ChatStory:
    """A chat's `sittings`, one for each session, which `events` tells in turn. Raises InputError if it has none."""

    def __init__(self, chat: Chat, settings: Settings) -> None:
        self.chat = chat
        chat.messages = sorted_out(chat.messages)
        said = (message.text for message in chat.messages if message.known_to is None and is_told(message))
        self.lang = settings.lang or language_of(map(spoiler_spans.without_spans, filter(None, said)))
        words = bundled_words(ANY_GAME, self.lang)
        self.speakers = Speakers(chat, settings.speakers, words)
        self._teller = Teller(chat.file, self.speakers, words, condenses=settings.fights != "whole")
        self._left_out = Counter(message.kind.value for message in chat.messages if not is_told(message))
        chat.messages = list(map(self._as_secret_as_it_may_be, chat.messages))
        told = [message for message in chat.messages if is_told(message)]
        wanted = [message for message in told if self.speakers.of(message)]
        self.sittings, strays = sessions_in(wanted)
        self._left_out.update({"from speakers set to none": len(told) - len(wanted), "between sessions": len(strays)})
        if not self.sittings:
            raise refusal(Place(chat.file), "not-notes", f"there is no story or roll in this chat. {self.account()}")

    def _as_secret_as_it_may_be(self, message: Message) -> Message:
        speaker = self.speakers.of(message)
        may_be_hidden = message.rolls and self.chat.hides_rolls_unmarked and not (speaker and speaker.is_a_player)
        is_in_doubt = message.known_to is None and (may_be_hidden or message.kind is Kind.UNKNOWN)
        return replace(message, known_to=frozenset()) if is_in_doubt else message

    def events(self, sitting: Sitting) -> list[Event]:
        return self._teller.events(sitting)

    def account(self) -> str:
        """A sentence that says what became of the messages, once every session has been told."""
        counts = self._left_out + Counter({"rolls in long fights": self._teller.rolls_left_out})
        left_out = ", ".join(f"{what} {count:,}" for what, count in counts.most_common()) or "none"
        return f"Read {len(self.chat.messages):,} messages from {self.chat.program}. Left out: {left_out}."


def is_all_secret(sitting: Sequence[Message]) -> bool:
    """Whether a session has nothing for the public edition."""
    return all(message.known_to is not None for message in sitting)


def day_of(sitting: Sequence[Message]) -> str:
    """The date of a session's first public line or roll, if the chat has dates."""
    rolled = (message.time for message in sitting if message.known_to is None and message.time)
    return next((time.date().isoformat() for time in rolled), "")
