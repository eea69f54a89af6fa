"""An event is one thing that happens in a game. This module also writes events as JSON maps."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from gofish_lan.engine.cards import RANK_NAMES, Card, Rank, card_name


@dataclass(frozen=True, slots=True)
class Asked:
    """A seat asked `target` for a rank, and was given `got` cards of it."""

    seat: int
    target: int
    rank: Rank
    got: int


@dataclass(frozen=True, slots=True)
class Passed:
    """A seat missed without asking for anything, after a wrong answer in practice."""

    seat: int


@dataclass(frozen=True, slots=True)
class Drew:
    """A seat drew a card. The draw is `lucky` if the rules reward it for being the rank asked for.

    The game's own list never holds `card`. `with_cards` adds it for those who may see it.
    """

    seat: int
    lucky: bool
    card: Card | None = None


@dataclass(frozen=True, slots=True)
class Laid:
    """A seat laid down a set."""

    seat: int
    rank: Rank


@dataclass(frozen=True, slots=True)
class Out:
    """A seat has got rid of its cards, in a game where that is the goal."""

    seat: int


Opening = Asked | Passed
"""A turn begins with one of these, and so does each time that its player goes again."""
Event = Opening | Drew | Laid | Out


def with_cards(events: Iterable[Event], drawn: Mapping[int, Card], start: int) -> Iterator[Event]:
    """Yield the events, numbered from `start`, with the card put in wherever `drawn` has it."""
    for number, event in enumerate(events, start):
        if isinstance(event, Drew) and number in drawn:
            yield Drew(event.seat, event.lucky, drawn[number])
        else:
            yield event


def event_to_map(event: Event) -> dict[str, object]:
    match event:
        case Asked(seat, target, rank, got):
            name = RANK_NAMES[rank]
            return {"type": "asked", "seat": seat, "target": target, "rank": name, "got": got}
        case Passed(seat):
            return {"type": "passed", "seat": seat}
        case Drew(seat, lucky, card):
            shown = {} if card is None else {"card": card_name(card)}
            return {"type": "drew", "seat": seat, "lucky": lucky, **shown}
        case Laid(seat, rank):
            return {"type": "laid", "seat": seat, "rank": RANK_NAMES[rank]}
        case Out(seat):
            return {"type": "out", "seat": seat}
