"""This module builds the messages that the host sends to a program."""

from collections.abc import Sequence

from gofish_lan.engine.cards import card_names, rank_names
from gofish_lan.engine.events import event_to_map
from gofish_lan.engine.moves import move_to_map
from gofish_lan.engine.record import Record
from gofish_lan.engine.view import View
from gofish_lan.frontends.bot.framing import Message

PROTOCOL = 1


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
    """A feed tells one game to one seat: first `start`, then the events, and then `end`."""

    def __init__(self, names: Sequence[str]) -> None:
        self.ended = False
        self._names = list(names)
        self._told: int | None = None

    def news(self, view: View, record: Record | None = None) -> list[Message]:
        """Return the messages that have not been told yet. `record` is told only with the end."""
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
