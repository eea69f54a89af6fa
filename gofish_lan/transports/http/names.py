"""Decide which names the page answers to, and which pages may use it.

Checking `Host` keeps out a site that points its own name at this machine. Checking `Origin` keeps
out one that reaches for this machine from a player's browser, with the player's cookies.
"""

import re
import socket
from collections.abc import Iterable
from ipaddress import ip_address

_HOST_AND_PORT = re.compile(
    r"(\[(?P<ipv6>[0-9a-f:.]+)\]|(?P<name>[a-z0-9_.-]{1,254}))(:[0-9]{1,5})?", re.ASCII
)


class Names:
    """The page answers to this machine's names, any `.local` name or address, and those given."""

    def __init__(self, given: Iterable[str]) -> None:
        own = socket.gethostname().lower()
        own_without_domain, _, _ = own.partition(".")
        self._given = frozenset(given)
        self._known = self._given | {"localhost", own, own_without_domain}

    def answers_to(self, host: str) -> bool:
        name = _name_in(host)
        if not name:
            return False
        return name in self._known or name.endswith(".local") or _is_numeric(name)

    def trusts(self, origin: str | None, host: str) -> bool:
        """Return whether a request with this `Origin` comes from the game's own page."""
        if origin is None:
            return True  # Browsers always send it, and a program has no cookies but its own.
        scheme, _, authority = origin.lower().partition("://")
        if scheme in ("http", "https") and authority == host.lower():
            return True
        # A proxy in front may have changed `Host`.
        return scheme == "https" and _name_in(authority) in self._given


def _name_in(authority: str) -> str:
    found = _HOST_AND_PORT.fullmatch(authority.lower())
    if found is None:
        return ""
    return (found["ipv6"] or found["name"]).removesuffix(".")


def _is_numeric(name: str) -> bool:
    try:
        ip_address(name)
    except ValueError:
        return False
    return True
