"""What a connection shows of itself before it has a name."""

from dataclasses import dataclass
from hashlib import sha256

KEY_MARK = "key:"


@dataclass(frozen=True)
class Visitor:
    login: str
    address: str
    key: bytes | None = None
    """A public key whose signature was checked."""

    @property
    def mark(self) -> str:
        """What a returning player is recognised by. A whole class may share one."""
        return KEY_MARK + _digest(self.key) if self.key else self.origin

    @property
    def origin(self) -> str:
        return "from:" + _digest(f"{self.address} {self.login}".encode(errors="replace"))


def _digest(data: bytes) -> str:
    return sha256(data).hexdigest()[:32]
