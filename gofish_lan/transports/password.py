"""Check the password that a host may ask of everybody."""

import hmac
import stringprep
import unicodedata

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.throttle import Throttle

_MOST_TRIES = 6
_LONGEST_BYTES = 1000
"""OpenSSH cuts a typed password at 1,023 bytes."""


class Password:
    """This is the host's password. One that nobody could type is refused when the host starts."""

    def __init__(self, text: str) -> None:
        if any(unicodedata.category(character) in ("Cc", "Cs") for character in text):
            raise Refusal(
                "The password holds a line end, a control character or bytes that are not text, "
                "so nobody could type it."
            )
        if len(text.encode()) > _LONGEST_BYTES:
            raise Refusal(f"The password is longer than the limit of {_LONGEST_BYTES} bytes.")
        self._wanted = _normalised(text)
        if not self._wanted:
            raise Refusal("The password holds only invisible characters.")

    def matches(self, typed: str) -> bool:
        if len(typed) > 2 * _LONGEST_BYTES:
            return False  # Normalising a long run of accents is slow.
        return hmac.compare_digest(_normalised(typed), self._wanted)

    def seal(self, secret: bytes) -> str:
        """Return a digest that changes with the password, but tells nothing without the secret."""
        return hmac.digest(secret, self._wanted, "sha256").hex()


class PasswordTries:
    """This counts one connection's tries at the password.

    Wrong ones are slowed down, and are few.
    """

    def __init__(self, password: Password, throttle: Throttle) -> None:
        self._password = password
        self._throttle = throttle
        self._tries = 0

    async def is_right(self, typed: str, address: str) -> bool:
        """Return whether the password is right, and refuse once the tries are used up."""
        self._tries += 1
        if self._tries > _MOST_TRIES:
            raise Refusal(_("Too many wrong passwords. Ask whoever runs the host."))
        if await self._throttle.guess(address, lambda: self._password.matches(typed)):
            return True
        await self._throttle.penalise(self._tries)
        return False


def _normalised(text: str) -> bytes:
    """Apply the mapping of SASLprep (RFC 4013), which some clients do and some do not.

    Its prohibitions are left out: they bar emoji, and Hebrew or Arabic that ends in a digit.
    """
    spaced = (" " if stringprep.in_table_c12(character) else character for character in text)
    visible = "".join(character for character in spaced if not stringprep.in_table_b1(character))
    return unicodedata.normalize("NFKC", visible).encode(errors="surrogatepass")
