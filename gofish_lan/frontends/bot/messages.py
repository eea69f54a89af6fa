"""What the host says to a bot, and how it reads the answer."""

import json
from collections.abc import Sequence

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.cards import card_names, rank_names
from gofish_lan.engine.events import event_to_map
from gofish_lan.engine.moves import Ask, move_from_map, move_to_map
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot.framing import Garbled, Message

PROTOCOL = 1
BAD_ANSWERS = 3


def hello(name: str, rejoin: str) -> Message:
    return {"type": "hello", "protocol": PROTOCOL, "name": name, "rejoin": rejoin}


def error(message: str) -> Message:
    return {"type": "error", "message": message}


def turn(view: View) -> Message:
    return {
        "type": "turn",
        "hand": card_names(view.hand),
        "counts": list(view.counts),
        "sets": [rank_names(sets) for sets in view.sets],
        "pond": view.pond,
        "legal": [move_to_map(ask) for ask in view.legal_asks()],
    }


class GameFeed:
    """One game as one seat is told it: `start`, the events, `end`."""

    def __init__(self, names: Sequence[str]) -> None:
        self.ended = False
        self._names = list(names)
        self._told: int | None = None

    def news(self, view: View, record: Record | None = None) -> list[Message]:
        """`record` is told only with the end."""
        messages: list[Message] = []
        if self._told is None:
            messages.append(
                {
                    "type": "start",
                    "seat": view.seat,
                    "players": self._names,
                    "dealer": view.dealer,
                    "rules": view.rules.options(),
                    "hand": card_names(view.dealt),
                }
            )
        messages += map(event_to_map, view.events_since(self._told or 0))
        self._told = len(view.events)
        if view.outcome and not self.ended:
            self.ended = True
            places, reason = view.outcome
            messages.append({"type": "end", "places": list(places), "reason": reason.value})
            if record:
                messages[-1]["record"] = record.to_map()
        return messages


def read_answer(answer: object, view: View, bad_so_far: int) -> Ask:
    """The ask, or a refusal that teaches: what came, what is wrong, and what was expected."""
    legal = view.legal_asks()
    try:
        if isinstance(answer, Garbled):
            raise Refusal(answer.complaint)
        move = move_from_map(answer)
        if isinstance(move, Ask) and move in legal:
            return move
        raise Refusal(f"You sent {excerpt(answer)}, but {_fault(move, view)}.")
    except Refusal as refusal:
        example = json.dumps(move_to_map(legal[0]))
        advice = f'Answer with one entry of "legal", such as {example}.'
        if bad_so_far + 1 >= BAD_ANSWERS:
            advice += f" After {BAD_ANSWERS} bad answers, a random ask is made for you."
        raise Refusal(f"{refusal} {advice}") from None


def _fault(move: object, view: View) -> str:
    if not isinstance(move, Ask):
        return "a bot only asks: the host fishes for it"
    if move.target == view.seat:
        return f"seat {move.target} is your own"
    if move.target not in range(len(view.counts)):
        return f"the seats are 0 to {len(view.counts) - 1}"
    if not view.counts[move.target]:
        return f"seat {move.target} has no cards"
    return "you hold no card of that rank"
