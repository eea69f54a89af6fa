"""Write the move log as one seat reads it."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from gofish_lan.common.messages import Message
from gofish_lan.engine.events import Drew, Event
from gofish_lan.engine.view import View
from gofish_lan.narration.story import is_miss, is_private, sentence

# Everyone at a table reads the same lines, move after move.
_sentence = lru_cache(maxsize=8192)(sentence)


class LogLine(NamedTuple):
    number: int
    event: Event
    text: Message
    goes_without_saying: bool
    """This marks a draw of an unseen card, which the line about the miss has already told."""
    is_pond_empty: bool


def log_lines(view: View, names: Sequence[str], start: int) -> list[LogLine]:
    """Return a line for each event that is not private, from event number `start` on."""
    start = max(start, view.first_event)
    events = view.events_since(start)
    draws_to_come = view.pond + sum(type(event) is Drew for event in events)
    previous = view.events[start - view.first_event - 1] if start > view.first_event else None
    lines, named = [], tuple(names)
    for number, event in enumerate(events, start):
        # The pond then held what it holds now, and all that has been drawn since.
        dry = not draws_to_come
        text = _sentence(event, is_miss(previous), named, view.rules.set_size, dry)
        plain_draw = type(event) is Drew and event.card is None and not event.lucky
        if not is_private(view, number):
            lines.append(LogLine(number, event, text, plain_draw and is_miss(previous), dry))
        if type(event) is Drew:
            draws_to_come -= 1
        previous = event
    return lines
