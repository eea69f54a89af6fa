"""What a connection shows of itself: a login, an address, and perhaps a key or a cookie."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from gofish_lan.host.players.quota import Quota

KEY_PREFIX = "key:"
BROWSER_KEY = b"browser:"
"""Starts the key of a browser, which goes on with the secret in its cookie."""


@dataclass(frozen=True)
class Device:
    login: str
    address: str
    key: bytes | None = None
    """A public key whose signature was checked, or a browser's cookie."""
    quota: Quota = field(default_factory=Quota, compare=False)
    """Every channel of a connection must be given the same one."""
    check_room: Callable[[], None] = field(default=lambda: None, compare=False)
    """Raises a `Refusal` if the host has room only for players who are coming back."""

    @property
    def is_browser(self) -> bool:
        return self.key is not None and self.key.startswith(BROWSER_KEY)

    @property
    def id(self) -> str:
        """What a returning player is recognised by. A whole class may share one."""
        return KEY_PREFIX + _digest(self.key) if self.key else self.origin

    @property
    def origin(self) -> str:
        return "from:" + _digest(f"{self.address} {self.login}".encode(errors="replace"))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]
