"""This module keeps track of what the public events have given away."""

from collections.abc import Sequence

from gofish_lan.engine.cards import RANKS, Rank
from gofish_lan.engine.events import Asked, Drew, Event, Laid
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View

NEVER = -1000


class Memory:
    """A memory holds only certain facts, so it is the same for every seat."""

    def __init__(self, players: int, set_size: int) -> None:
        self.holds = [[0] * len(RANKS) for _ in range(players)]
        """Each seat holds at least so many cards of each rank."""
        self.draws = [0] * players
        self.emptied_at = [[NEVER] * len(RANKS) for _ in range(players)]
        """This is how many cards a seat had drawn when it last surely had none of a rank."""
        self._misses: list[list[Rank]] = [[] for _ in range(players)]
        """These are the ranks that each seat has asked for since its last catch."""
        self._set_size = set_size
        self._last_asked: Rank = 0
        self._seen = 0

    def catch_up(self, events: Sequence[Event]) -> None:
        """Take in those of the game's events that are new since the last call."""
        for event in events[self._seen :]:
            self.note(event)
        self._seen = len(events)

    def note(self, event: Event) -> None:
        if type(event) is Asked:
            seat, target, rank = event.seat, event.target, event.rank
            self.holds[seat][rank] = (self.holds[seat][rank] or 1) + event.got
            self.holds[target][rank] = 0
            self.emptied_at[target][rank] = self.draws[target]
            self._last_asked = rank
            if event.got:
                self._misses[seat].clear()
            else:
                self._misses[seat].append(rank)
        elif type(event) is Drew:
            if event.lucky:
                self.holds[event.seat][self._last_asked] += 1
            else:
                self.draws[event.seat] += 1
        elif type(event) is Laid:
            held = self.holds[event.seat]
            held[event.rank] = max(0, held[event.rank] - self._set_size)

    def lacks(self, seat: int, rank: Rank) -> bool:
        """Return whether a seat surely has no card of a rank."""
        return not self.holds[seat][rank] and self.emptied_at[seat][rank] == self.draws[seat]

    def harps_on(self, seat: int, ask: Ask) -> bool:
        """Return whether this would be the third guess running at a rank that has missed twice."""
        return self._misses[seat][-2:] == [ask.rank] * 2 and not self.holds[ask.target][ask.rank]

    def drawn_since_lacking(self, ask: Ask) -> int:
        """Return how many cards the asked player has drawn since they surely lacked the rank."""
        return self.draws[ask.target] - self.emptied_at[ask.target][ask.rank]

    def sure_hits(self, asks: Sequence[Ask]) -> list[Ask]:
        return [ask for ask in asks if self.holds[ask.target][ask.rank]]

    def not_hopeless(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the asks that may hit, or all of them when none can."""
        return [ask for ask in asks if not self.lacks(ask.target, ask.rank)] or list(asks)

    def likeliest(self, asks: Sequence[Ask]) -> list[Ask]:
        """Return the sure hits if there are any, and otherwise the asks that may hit."""
        return self.sure_hits(asks) or self.not_hopeless(asks)

    def worth_making(self, view: View) -> list[Ask]:
        """Return the legal asks, but only those that may hit once the pond is empty.

        With nothing to draw, missing on purpose could stall the game.
        """
        return view.legal_asks() if view.pond else self.not_hopeless(view.legal_asks())
