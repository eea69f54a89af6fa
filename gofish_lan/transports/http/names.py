"""Which names the page answers to, and which pages may use it.

`Host` keeps out a site that points its own name at this machine. `Origin` keeps out one that
reaches for this machine from a player's browser, with the player's cookies.
"""

import re
import socket
from collections.abc import Iterable
from ipaddress import ip_address

_AUTHORITY = re.compile(r"(?:\[([0-9a-f:.]+)\]|([a-z0-9_.-]{1,254}))(?::[0-9]{1,5})?", re.ASCII)


class Names:
    def __init__(self, given: Iterable[str]) -> None:
        own = socket.gethostname().lower()
        self._given = frozenset(given)
        self._known = self._given | {"localhost", own, own.partition(".")[0]}

    def answers_to(self, host: str) -> bool:
        name = _name_in(host)
        return bool(name) and (name in self._known or name.endswith(".local") or _is_numeric(name))

    def trusts(self, origin: str | None, host: str) -> bool:
        if origin is None:
            return True  # Browsers always say. A program has no cookies but its own.
        scheme, _, authority = origin.lower().partition("://")
        if scheme in ("http", "https") and authority == host.lower():
            return True
        # A proxy in front may have changed `Host`.
        return scheme == "https" and _name_in(authority) in self._given


def _name_in(authority: str) -> str:
    found = _AUTHORITY.fullmatch(authority.lower())
    return (found[1] or found[2]).removesuffix(".") if found else ""


def _is_numeric(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
