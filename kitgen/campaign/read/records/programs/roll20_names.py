"""What the name on one of Roll20's messages says. A player's account and their character look much alike there."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

from kitgen.campaign.read.records.messages import RUNNER, Kind, Message
from kitgen.campaign.read.records.programs.markup import plain

_WHISPER = re.compile(r"\((From|To) (.*)\)", re.IGNORECASE)
# An account is called "Ana K." until its owner changes that, perhaps to a handle such as "ana_77".
_NAMED_AS_AN_ACCOUNT = re.compile(r".+ \w\.|\S+ \w \(.*\)\.|[a-z]\S*|\S*[_\d]\S*")
# An account's picture has an address that ends in 30, for its size.
_ACCOUNTS_PICTURE = re.compile(r"/users/avatar/|/30(?:[_(]\d+\)?)?(?:\.\w+)?$")


class Sender(NamedTuple):
    """Who sent a message. Where only the character is known, that name stands for the account too."""

    account: str = ""
    character: str = ""
    is_the_runner: bool = False
    known_to: frozenset[str] | None = None

    @property
    def name(self) -> str:
        return self.character or self.account


@lru_cache(maxsize=1024)
def sender_of(label: str) -> Sender:
    """From a label such as "Ana K.:", "Ben (GM):" or "(To Wren):"."""
    name = plain(label).removesuffix(":").strip()
    if whisper := _WHISPER.fullmatch(name):
        # Nothing says who saved the page, so only the one who is named is sure to know.
        other = sender_of(whisper[2])
        sender = other if whisper[1].lower() == "from" else Sender()
        return sender._replace(known_to=frozenset([other.name]))
    if name.upper().endswith("(GM)") or name.upper() == RUNNER:
        return Sender(name[: -len("(GM)")].strip() or RUNNER, is_the_runner=True)
    return Sender(name) if _NAMED_AS_AN_ACCOUNT.fullmatch(name) else Sender(name, name)


@dataclass
class Roster:
    """What a whole page shows of the names on it: which are characters', and whose."""

    # For each name, the id of the player who used it. Only some messages give one.
    ids: dict[str, str] = field(default_factory=dict)
    accounts: set[str] = field(default_factory=set)
    # The names that were shown with an account's picture, as a character with none of its own is too.
    with_an_accounts_picture: set[str] = field(default_factory=set)
    with_another_picture: set[str] = field(default_factory=set)

    def note(self, sender: Sender, player_id: str, picture: str) -> None:
        if player_id and sender.name:
            self.ids.setdefault(sender.name, player_id)
        if not sender.character:
            self.accounts.add(sender.account)
        if picture:
            is_an_accounts = _ACCOUNTS_PICTURE.search(picture)
            (self.with_an_accounts_picture if is_an_accounts else self.with_another_picture).add(sender.name)

    def _has_a_characters_picture(self, name: str) -> bool:
        """A browser may rename the pictures as it saves them. They tell something only if each account's is known."""
        pictures_tell = self.with_an_accounts_picture and self.accounts.isdisjoint(self.with_another_picture)
        return bool(pictures_tell) and name in self.with_another_picture

    def with_senders_settled(self, messages: Sequence[Message]) -> Iterator[Message]:
        """Give each character's messages to its player's account. A name that may be an account's is taken for one."""
        # A player's first name is their account's, unless another plainly is.
        account_of = {player_id: name for name, player_id in reversed(self.ids.items())}
        account_of |= {player_id: name for name, player_id in self.ids.items() if name in self.accounts}
        actions = " ".join(message.text[:60] for message in messages if message.kind is Kind.ACTION)
        rollers = {message.character for message in messages if message.rolls}
        accounts = {name: account_of.get(self.ids.get(name, ""), name) for name in {one.account for one in messages}}
        characters = {
            name
            for name, account in accounts.items()
            if name
            and name not in (RUNNER, *self.accounts)
            and (self._has_a_characters_picture(name) or account != name or f"{name} " in actions)
        }
        for message in messages:
            name, account = message.account, accounts[message.account]
            # A character who never rolls, and is nobody's, is one whom the GM voices.
            is_an_extra = name in characters and name not in self.ids and name not in rollers
            known_to = message.known_to and frozenset(accounts.get(other, other) for other in message.known_to)
            kind = Kind.UNMARKED if message.kind is Kind.SPEECH and name not in characters else message.kind
            account, character = "" if is_an_extra else account, name if name in characters else ""
            yield replace(message, kind=kind, account=account, character=character, known_to=known_to)
