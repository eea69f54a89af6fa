"""A device is what a connection shows of itself: a login, an address, perhaps a key or cookie."""

from collections.abc import Callable
from dataclasses import dataclass, field
from hashlib import sha256

from gofish_lan.host.players.quota import Quota

KEY_PREFIX = "key:"
BROWSER_KEY = b"browser:"
"""A browser's key starts with this, and goes on with the secret in its cookie."""


@dataclass(frozen=True)
class Device:
    """A device is not a player: several players may share one, and one may use several."""

    login: str
    address: str
    key: bytes | None = None
    """This is a public key whose signature was checked, or a browser's cookie."""
    quota: Quota = field(default_factory=Quota, compare=False)
    """Every channel of a connection must be given the same quota."""
    check_room: Callable[[], None] = field(default=lambda: None, compare=False)
    """This raises a `Refusal` if the host has room only for players who are coming back."""

    @property
    def is_browser(self) -> bool:
        return self.key is not None and self.key.startswith(BROWSER_KEY)

    @property
    def id(self) -> str:
        """Return what a returning player is recognised by. A whole class may share one id."""
        return KEY_PREFIX + _digest(self.key) if self.key else self.origin

    @property
    def origin(self) -> str:
        """Return a digest of the address and the login, which is the id if there is no key."""
        return "from:" + _digest(f"{self.address} {self.login}".encode(errors="replace"))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]
