"""Requests come from those who wait for the console to let them in. Each ends with its session."""

from collections.abc import Callable
from itertools import count
from typing import Literal, NamedTuple

from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime


class Wish(NamedTuple):
    """A wish is what somebody asks to be let in as. Only the console is told which kind it is."""

    kind: Literal["player", "newcomer", "namesake", "projector"]
    """A namesake is a visitor who has typed a name that fits more than one player."""
    name: str = ""
    """This name is fit for the room to see."""
    player: Player | None = None


class Request(NamedTuple):
    """A request is a wish that waits for its answer, under a number that both sides are shown."""

    number: int
    wish: Wish
    device: Device
    on_answer: Callable[[Wish, bool], None]

    def answer(self, let_in: bool) -> None:
        self.on_answer(self.wish, let_in)


class Requests:
    def __init__(self, runtime: Runtime) -> None:
        self.waiting: dict[int, Request] = {}
        self._runtime = runtime
        self._numbers = count(1)

    def add(self, wish: Wish, device: Device, on_answer: Callable[[Wish, bool], None]) -> Request:
        request = Request(next(self._numbers), wish, device, on_answer)
        self.waiting[request.number] = request
        self._runtime.progress.post()
        return request

    def is_waiting(self, request: Request | None) -> bool:
        return request is not None and self.waiting.get(request.number) is request

    def withdraw(self, request: Request | None) -> None:
        if request and self.is_waiting(request):
            del self.waiting[request.number]
            self._runtime.progress.post()

    def clear(self) -> None:
        self.waiting.clear()
