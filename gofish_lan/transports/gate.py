"""What every transport applies to its clients. A host has one gate."""

from gofish_lan.host.host import Host
from gofish_lan.transports.capacity import Capacity
from gofish_lan.transports.password import Password, PasswordTries


class Gate:
    def __init__(
        self, host: Host, password: Password | None = None, open_files: int | None = None
    ) -> None:
        """`open_files` is the system's limit for this process, if it has one."""
        self.capacity = Capacity(host.runtime.limits.connections, open_files)
        self._password = password
        self._throttle = host.throttle

    def password_tries(self, address: str) -> PasswordTries | None:
        """For one new connection. None if the host asks for no password."""
        if self._password is None:
            return None
        return PasswordTries(self._password, self._throttle, address)

    def password_seal(self, secret: bytes) -> str | None:
        """For a client to keep in place of the password. None if the host asks for none."""
        return None if self._password is None else self._password.seal(secret)
