"""The secret in a run's address, which keeps other accounts on this computer out.

It is the first part of every path. It is not a cookie, because a browser sends those to every port of a host.
"""

import secrets
import time

TICKET_SECONDS = 120


class Key:
    """One run's key, and the ticket that `--open` gives to the browser in its place.

    A browser gets its address on its command line, which other accounts can read for as long as it runs. So the
    ticket leads to the key only once, and only for a short while.
    """

    def __init__(self) -> None:
        self.text = _new_secret()
        self._ticket, self._ticket_expires = "", 0.0

    def matches(self, given: str) -> bool:
        return _are_same(given, self.text)

    def new_ticket(self) -> str:
        self._ticket, self._ticket_expires = _new_secret(), time.monotonic() + TICKET_SECONDS
        return self._ticket

    def take_ticket(self, given: str) -> bool:
        """Whether this is the ticket, and still good. If so, it is used up."""
        is_good = time.monotonic() < self._ticket_expires and _are_same(given, self._ticket)
        if is_good:
            self._ticket_expires = 0
        return is_good


def _new_secret() -> str:
    return secrets.token_hex(16)


def _are_same(given: str, secret: str) -> bool:
    return secrets.compare_digest(given.encode(errors="replace"), secret.encode())
