"""This module holds what the programs of `simulate` and of `contest` have in common."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import Self

from gofish_lan.engine.moves import Ask
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot.framing import Message
from gofish_lan.frontends.bot.messages import GameFeed
from gofish_lan.frontends.bot.pipes import SILENCE
from gofish_lan.frontends.bot.turn import Turn


class PipedPlayer(ABC):
    """A piped player is a process that plays game after game, and is waited for at each turn.

    A subclass decides how long to wait, and what becomes of a process that fails.
    """

    def __init__(self) -> None:
        self._feed = GameFeed([])
        self._random = Random()

    def sit_down(self, names: Sequence[str], random: Random) -> Self:
        """Begin a game. `random` makes the asks that the process fails to make."""
        self._feed, self._random = GameFeed(names), random
        return self

    def game_over(self, view: View, record: Record) -> None:
        self._send(*self._feed.news(view, record))

    def _own_ask(self, view: View) -> Ask | None:
        """Tell the process that it is its turn, and return its ask if it makes a legal one."""
        turn = Turn(view, self._send, self._note_bad_answer)
        self._send(*self._feed.news(view), turn.question)
        while turn.is_open and (answer := self._next_answer()) is not SILENCE:
            turn.take(answer)
        return turn.ask

    @abstractmethod
    def _send(self, *news: Message) -> None: ...

    @abstractmethod
    def _next_answer(self) -> object:
        """Wait for the next answer, and return `SILENCE` if there will be none in this turn."""

    @abstractmethod
    def _note_bad_answer(self, fault: str, advice: str) -> None: ...
