"""Who is who in a chat: the GM, the players' characters, and those whom the GM voices."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from itertools import count

from kitgen.base.word_tables import word_table
from kitgen.base.words import Words
from kitgen.campaign.marks.cue_words import RUNNERS
from kitgen.campaign.marks.phrases import has_word
from kitgen.campaign.model.editions import player_key
from kitgen.campaign.read.records.messages import RUNNER, Chat, Kind, Message
from kitgen.campaign.read.records.table_talk import is_told

NOBODY, NOT_A_PLAYERS = "none", "NPC"
FEWEST_VOICES = 5
# In a name, these would mean something to a note.
_MARKS = re.compile(r"""[|:"“”*_`\[\]<>\\%#{}=~/]+""")


@dataclass(frozen=True, slots=True)
class Speaker:
    """Who a message is printed as. The GM has no name, and neither has an action that names its own actor."""

    name: str = ""
    is_a_player: bool = False
    # Whether it is someone whom the GM voices, and not the party's friend or pet.
    may_be_a_foe: bool = False


@lru_cache(maxsize=4096)
def names_a_runner(name: str) -> bool:
    """Whether a name or a role says that its owner runs the game, as "Ben (DM)" and "Storyteller" do."""
    return has_word(name, "runner") or _is_only_a_title(name)


@lru_cache(maxsize=4096)
def _is_only_a_title(name: str) -> bool:
    return name.casefold() in (*RUNNERS, *word_table("records.yaml")["narrators"].split())


def printable(name: str) -> str:
    """A name without the marks that would be read as more."""
    return " ".join(_MARKS.sub(" ", name).split())


class Speakers:
    """`roles` has a character's name, GM or none for each account: as `stated` in campaign.yaml, or else guessed."""

    def __init__(self, chat: Chat, stated: Mapping[str, str], words: Words) -> None:
        roles = {name.casefold(): _role(role) for name, role in stated.items()}
        self._stated = {name: role for name, role in roles.items() if role != NOT_A_PLAYERS}
        self._npcs = roles.keys() - self._stated.keys()
        # The accounts that go by a number, since no character of theirs is known.
        self.unnamed: list[str] = []
        self.roles = self._guessed(chat, words)
        # The names that kitgen gives them, which an import also writes into campaign.yaml.
        most = len(self.roles) + len(self._stated)
        self.numbered = {words.say("records.player", number=number) for number in range(1, most + 1)}
        played = {*self.roles.values(), *self._stated.values()}
        self._party = {name for name in played if name.casefold() not in self._npcs}
        aliases = {**chat.other_names, **{account: account for account in self.roles}}
        self._printed_as = {alias: self.roles[account] for alias, account in aliases.items() if account in self.roles}
        self._an_account = _pattern_for([name for name, role in self._printed_as.items() if name not in role])

    def _guessed(self, chat: Chat, words: Words) -> dict[str, str]:
        voices: dict[str, Counter[str]] = {}
        for message in chat.messages:
            if message.account and is_told(message):
                voice = voices.setdefault(message.account, Counter())
                # A secret must not decide what someone is called in public.
                voice[message.character if message.known_to is None else ""] += 1
        runners = chat.runners or _by_their_many_voices(voices)
        roles, numbered = {}, (words.say("records.player", number=number) for number in count(1))
        for account, voice in voices.items():
            role = self._stated.get(account.casefold()) or _role_of(account, voice, chat, runners)
            self.unnamed += [] if role else [account]
            roles[account] = role or next(name for name in numbered if name not in self._stated.values())
        return roles

    def of(self, message: Message) -> Speaker | None:
        """None if the message is from someone who is to be left out."""
        of_the_account = self.roles.get(message.account, "")
        name = self._stated.get(message.character.casefold()) or printable(message.character) or of_the_account
        if NOBODY in (of_the_account, name):
            return None
        if name == RUNNER or _is_only_a_title(name) or (message.kind is Kind.ACTION and not name):
            return Speaker()
        is_a_friend = any(set(name.split()) <= set(member.split()) for member in self._party)
        return Speaker(name, name in self._party, of_the_account in (RUNNER, "") and not is_a_friend)

    def knowing(self, accounts: frozenset[str]) -> list[str]:
        """The names that `--as` takes for these accounts: each one's own, and its character's. The GM knows anyway."""
        roles = {account: self.roles.get(account) or self._stated.get(account.casefold(), "") for account in accounts}
        names = {name for account, role in roles.items() if role not in (RUNNER, NOBODY) for name in (account, role)}
        return sorted({player_key(name) for name in names if re.search(r"[^\W_]", name) and name != RUNNER})

    def without_accounts(self, text: str) -> str:
        """The text with characters' names for accounts' names, where it plainly means an account."""
        if self._an_account is None:
            return text
        return self._an_account.sub(lambda found: self._printed_as[found[1] or found[2]].replace(NOBODY, "…"), text)


def _role(typed: str) -> str:
    role = printable(typed)
    return {"gm": RUNNER, "dm": RUNNER, "npc": NOT_A_PLAYERS, NOBODY: NOBODY}.get(role.casefold(), role)


def _by_their_many_voices(voices: dict[str, Counter[str]]) -> set[str]:
    """Where a record does not say who the GM is, it is whoever acts as far more characters than anyone else."""
    most, next_most = [*sorted(map(len, voices.values()), reverse=True), 0, 0][:2]
    return {account for account, voice in voices.items() if len(voice) == most >= max(FEWEST_VOICES, 2 * next_most)}


def _role_of(account: str, voice: Counter[str], chat: Chat, runners: set[str]) -> str:
    if account in runners or names_a_runner(account):
        return RUNNER
    played = [name for name, _ in voice.most_common() if name]
    own = chat.characters.get(account, "")
    # Their token's name is the one that the table sees, and may be shorter than their sheet's.
    shown = next((name for name in played if own and set(name.split()) <= set(own.split())), "")
    return printable(shown or next(iter(played), own))


def _pattern_for(accounts: list[str]) -> re.Pattern[str] | None:
    """Any of these after an @. One that cannot be an ordinary word, such as "ana_77", is found without that too."""
    if not accounts:
        return None
    longest_first = sorted(accounts, key=len, reverse=True)
    unusual = [name for name in longest_first if not name.isalpha() and not name.isdecimal()]
    mentioned, bare = ("|".join(map(re.escape, names)) or "(?!)" for names in (longest_first, unusual))
    return re.compile(rf"\\?@({mentioned})(?!\w)|(?<!\w)({bare})(?!\w)")
