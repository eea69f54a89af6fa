"""Visitors who are waiting for the console to let them in."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.broadcast import Broadcast


class Request(NamedTuple):
    name: str
    player: Player | None
    """Whom the visitor claims to be. None for a newcomer."""
    device: Device
    answer: Callable[[bool], None]


class Requests:
    def __init__(self, progress: Broadcast) -> None:
        self.waiting: dict[int, Request] = {}
        self._numbers = count(1)
        self._progress = progress

    def add(self, request: Request) -> int:
        self.waiting[number := next(self._numbers)] = request
        self._progress.post()
        return number

    def withdraw(self, number: int | None) -> None:
        if number in self.waiting:
            del self.waiting[number]
            self._progress.post()
