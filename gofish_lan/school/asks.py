"""Count and judge the asks that each seat made in a finished game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace
from random import Random

from gofish_lan.bots.memory import Memory
from gofish_lan.coach.risks import is_risky
from gofish_lan.engine.cards import rank_of
from gofish_lan.engine.events import Asked, Event, Passed
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import ASKS, Ask, Pass
from gofish_lan.store.row_types import GameRow


@dataclass(slots=True)
class Asks:
    """These figures count the asks of one seat, or of several when they are added up."""

    made: int = 0
    """A pass counts as an ask, but never as a chance."""
    forced: int = 0
    """So many of the asks were made for the seat by a bot or the clock."""
    chances: int = 0
    """At so many of the seat's own asks, a sure hit was to be had with no warning against it."""
    taken: int = 0
    """At so many of the chances, the ask got cards. A review marks the others as missed."""

    def add(self, other: "Asks") -> None:
        self.made += other.made
        self.forced += other.forced
        self.chances += other.chances
        self.taken += other.taken

    @property
    def forced_share(self) -> float | None:
        return self.forced / self.made if self.made else None

    @property
    def taken_share(self) -> float | None:
        return self.taken / self.chances if self.chances else None


def counted_asks(row: GameRow, events: Sequence[Event]) -> list[Asks]:
    """Return how many asks each seat made and how many were forced, but judge none of them."""
    seats = [Asks() for _ in row.record.players]
    numbers = (number for number, move in enumerate(row.record.moves) if type(move) in (Ask, Pass))
    askers = (event.seat for event in events if type(event) in (Asked, Passed))
    for number, seat in zip(numbers, askers, strict=True):
        seats[seat].made += 1
        seats[seat].forced += number in row.forced
    return seats


def judged_asks(row: GameRow) -> list[Asks]:
    """Return each seat's asks, with the sure hits that it had and those that it took.

    It judges as `coach.review` does, which is too slow for thousands of games.
    """
    # The coach needs numpy, which is slow to import.
    from gofish_lan.bots.shark import Shark
    from gofish_lan.coach.review import has_passed_up_a_hit

    record = row.record
    game = Game(record.rules, len(record.players), record.dealer, record.shuffled)
    memory, shark = Memory(game.players, record.rules.set_size), Shark(Random(0))
    taken, passed_up = Counter[int](), Counter[int]()
    for number, move in enumerate(record.moves):
        if type(move) is Ask and number not in row.forced:
            seat = game.check(move)
            memory.catch_up(game.events)
            if hits := _sure_hits(game, seat, memory):
                view = game.view(seat)
                safe_hits = [hit for hit in hits if not is_risky(view, hit)]
                if move.rank in map(rank_of, game.hands[move.target]):
                    taken[seat] += bool(safe_hits)
                else:
                    passed_up[seat] += has_passed_up_a_hit(view, move, safe_hits, memory, shark)
        game.play(move)
    return [
        replace(asks, chances=taken[seat] + passed_up[seat], taken=taken[seat])
        for seat, asks in enumerate(counted_asks(row, game.events))
    ]


def _sure_hits(game: Game, seat: int, memory: Memory) -> list[Ask]:
    """Return the asks that the log proves to be hits. This is quicker than trying every ask."""
    ranks = set(map(rank_of, game.hands[seat]))
    others = (other for other in range(game.players) if other != seat)
    return [ASKS[other][rank] for other in others for rank in ranks if memory.holds[other][rank]]
