"""Those who are waiting for the console to let them in."""

from collections.abc import Callable
from itertools import count
from typing import NamedTuple

from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime

_RELOAD_SECONDS = 60


class Request(NamedTuple):
    number: int
    name: str
    player: Player | None
    """Whom they claim to be. None for a newcomer."""
    device: Device
    on_answer: Callable[["Request", bool], None]

    def answer(self, let_in: bool) -> None:
        self.on_answer(self, let_in)


class Requests:
    def __init__(self, runtime: Runtime) -> None:
        self.waiting: dict[int, Request] = {}
        self._runtime = runtime
        self._numbers = count(1)
        self._left: dict[str, tuple[Request, float]] = {}
        """By device: a request whose page has gone, and until when it may be taken up again."""

    def add(
        self,
        name: str,
        player: Player | None,
        device: Device,
        on_answer: Callable[[Request, bool], None],
        number: int | None = None,
    ) -> Request:
        request = Request(number or next(self._numbers), name, player, device, on_answer)
        self.waiting[request.number] = request
        self._runtime.progress.post()
        return request

    def is_waiting(self, request: Request | None) -> bool:
        return request is not None and self.waiting.get(request.number) is request

    def withdraw(self, request: Request | None) -> None:
        if request and self.is_waiting(request):
            del self.waiting[request.number]
            self._runtime.progress.post()

    def keep_for_reload(self, request: Request | None) -> None:
        now = self._runtime.clock.now()
        self._left = {
            key: (kept, until) for key, (kept, until) in self._left.items() if until > now
        }
        if request and request.device.is_browser and self.is_waiting(request):
            self._left[request.device.id] = request, now + _RELOAD_SECONDS

    def left_by(self, device: Device) -> Request | None:
        """A reloaded page may connect before its old connection has closed, or soon after."""
        if not device.is_browser:
            return None
        kept, until = self._left.pop(device.id, (None, 0))
        if until > self._runtime.clock.now():
            return kept
        return next((each for each in self.waiting.values() if each.device.id == device.id), None)

    def clear(self) -> None:
        self.waiting.clear()
        self._left.clear()
