"""This module reads a program's answers to one turn, and asks again after a bad one."""

import json
from collections.abc import Callable

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.moves import Ask, move_from_map, move_to_map
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot import messages
from gofish_lan.frontends.bot.framing import Garbled, Message

_TRIES = 3


class Turn:
    """A turn takes answers until one is legal or three were bad. It never waits for one."""

    def __init__(
        self,
        view: View,
        send: Callable[[Message], None],
        on_bad_answer: Callable[[str, str], None] = lambda fault, advice: None,
    ) -> None:
        """The caller sends `question` the first time, and the turn uses `send` after that."""
        self.question = messages.turn(view)
        self.ask: Ask | None = None
        self._view = view
        self._send = send
        self._on_bad_answer = on_bad_answer
        self._tries_left = _TRIES

    @property
    def is_open(self) -> bool:
        return self.ask is None and self._tries_left > 0

    def take(self, answer: object) -> None:
        """Keep a legal ask, or tell the program what came, what is wrong and what is expected."""
        self._tries_left -= 1
        try:
            self.ask = _legal_ask(answer, self._view)
        except Refusal as fault:
            example = json.dumps(move_to_map(self._view.legal_asks()[0]))
            advice = f'Answer with one entry of "legal", such as {example}.'
            if not self.is_open:
                advice += f" After {_TRIES} bad answers, a random ask is made for you."
            self._on_bad_answer(str(fault), advice)
            self._send(messages.error(f"{fault} {advice}"))
            if self.is_open:
                self._send(self.question)


def _legal_ask(answer: object, view: View) -> Ask:
    if isinstance(answer, Garbled):
        raise Refusal(answer.complaint)
    move = move_from_map(answer)
    if not isinstance(move, Ask):
        fault = "a bot only asks: the host fishes for it"
    elif move.target == view.seat:
        fault = f"seat {move.target} is your own"
    elif move.target not in range(len(view.counts)):
        fault = f"the seats are 0 to {len(view.counts) - 1}"
    elif not view.counts[move.target]:
        fault = f"seat {move.target} has no cards"
    elif move.rank not in view.ranks():
        fault = "you hold no card of that rank"
    else:
        return move
    raise Refusal(f"You sent {excerpt(answer)}, but {fault}.")
