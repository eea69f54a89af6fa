"""A view is what one seat may know. Front ends and bots get views, and never the game."""

from enum import StrEnum
from typing import NamedTuple

from gofish_lan.engine.cards import SUITS, Card, Rank
from gofish_lan.engine.events import Event, with_cards
from gofish_lan.engine.moves import ASKS, Ask
from gofish_lan.engine.rules import Rules

WATCHER = -1
"""This is the seat of somebody who holds no cards, and sees only what is public."""


class Reason(StrEnum):
    """A reason says why a game ended."""

    OUT = "out"
    MAJORITY = "majority"
    POND_EMPTY = "pond-empty"
    ALL_LAID = "all-laid"
    STALLED = "stalled"
    STOPPED = "stopped"


class Outcome(NamedTuple):
    """An outcome is how the cards fell: a place for each seat, and why the game ended."""

    places: tuple[int, ...]
    reason: Reason

    @property
    def winners(self) -> list[int]:
        return [seat for seat, place in enumerate(self.places) if place == 1]


class View(NamedTuple):
    """A view holds one seat's own cards, and all that is public, at one moment of a game."""

    seat: int
    hand: tuple[Card, ...]
    dealt: tuple[Card, ...]
    """This was the seat's hand before any set was laid."""
    drawn: tuple[tuple[int, Card], ...]
    """This has the cards that the seat drew, each after the number of its event."""
    rules: Rules
    dealer: int
    counts: tuple[int, ...]
    sets: tuple[tuple[Rank, ...], ...]
    pond: int
    turn: int | None
    fishing: bool
    step: int
    """This counts the moves that have been made. A move names the step that it answers."""
    events: tuple[Event, ...]
    """These are the public events from number `first_event` on.

    They are the same for every seat.
    """
    outcome: Outcome | None
    first_event: int = 0

    @property
    def event_count(self) -> int:
        return self.first_event + len(self.events)

    @property
    def must_ask(self) -> bool:
        return self.turn == self.seat and not self.fishing

    @property
    def must_fish(self) -> bool:
        return self.turn == self.seat and self.fishing

    @property
    def scores(self) -> tuple[int, ...]:
        return self.rules.scores(self.sets)

    def is_partner(self, seat: int) -> bool:
        """Return whether `seat` is somebody else who plays on this seat's side."""
        is_other = self.seat not in (seat, WATCHER)
        return is_other and self.rules.side_of(seat) == self.rules.side_of(self.seat)

    def ranks(self) -> list[Rank]:
        """Return the ranks in this seat's hand, lowest first."""
        return sorted({card // SUITS for card in self.hand})

    def targets(self) -> list[int]:
        """Return the other seats that hold cards, and so can be asked."""
        me = self.seat
        return [seat for seat, count in enumerate(self.counts) if count and seat != me]

    def legal_asks(self) -> list[Ask]:
        ranks = self.ranks()
        return [ASKS[target][rank] for target in self.targets() for rank in ranks]

    def events_since(self, start: int) -> list[Event]:
        """Return the events from number `start` on, with this seat's own drawn cards shown."""
        start = max(start, self.first_event)
        return list(with_cards(self.events[start - self.first_event :], dict(self.drawn), start))

    def forgetting_before(self, start: int) -> "View":
        """Return this view with nothing left of what happened before event number `start`."""
        return self._replace(
            dealt=(),
            drawn=tuple((number, card) for number, card in self.drawn if number >= start),
            events=self.events[start - self.first_event :],
            first_event=start,
        )
