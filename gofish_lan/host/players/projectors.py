"""Projectors are the devices that the console lets watch a room that strangers may not."""

import secrets

from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.clock import Clock

_PASS_SECONDS = 120


class Projectors:
    """Projectors are kept in memory only, so that none outlasts the class it was let in for."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._devices: set[str] = set()
        self._passes: dict[str, float] = {}
        """This has the time at which each secret runs out."""

    def __contains__(self, device: Device) -> bool:
        return device.id in self._devices

    def let_in(self, device: Device) -> None:
        """Remember a device by its key or cookie. A login and an address prove nothing."""
        if device.key:
            self._devices.add(device.id)

    def new_pass(self) -> str:
        """Return a secret that lets one browser in, if it is used soon."""
        secret = secrets.token_urlsafe(16)
        self._passes[secret] = self._clock.now() + _PASS_SECONDS
        return secret

    def redeem(self, secret: str, device: Device) -> None:
        if self._clock.now() < self._passes.pop(secret, -1):
            self.let_in(device)

    def clear(self) -> None:
        self._devices.clear()
        self._passes.clear()
