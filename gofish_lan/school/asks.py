"""How each seat asked in a finished game."""

from dataclasses import dataclass

from gofish_lan.bots.memory import Memory
from gofish_lan.coach.review import hits_passed_up
from gofish_lan.coach.risks import safe_asks
from gofish_lan.engine.events import Asked
from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Pass
from gofish_lan.store.row_types import GameRow


@dataclass(slots=True)
class Asks:
    made: int = 0
    """A pass counts as an ask, but never as a chance."""
    forced: int = 0
    """Those of them that a bot or the clock made for the seat."""
    chances: int = 0
    """The seat's own asks at which a sure hit was there to be had, with no warning against it."""
    taken: int = 0
    """Those chances that a review does not mark as missed: the ask got cards."""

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


def judged_asks(row: GameRow) -> list[Asks]:
    """It judges as `coach.review` does, which is too slow for thousands of games."""
    record = row.record
    game = Game(record.rules, len(record.players), record.dealer, record.shuffled)
    memory = Memory(game.players, record.rules.set_size)
    seats = [Asks() for _ in record.players]
    for number, move in enumerate(record.moves):
        if not isinstance(move, Ask | Pass):
            game.play(move)
            continue
        seat, told = game.check(move), len(game.events)
        memory.catch_up(game.events)
        view = game.view(seat)
        game.play(move)
        asks, asked = seats[seat], game.events[told]
        asks.made += 1
        if number in row.forced:
            asks.forced += 1
        elif isinstance(move, Pass):
            continue
        elif type(asked) is Asked and not asked.got:
            asks.chances += bool(hits_passed_up(view, memory, move))
        elif memory.sure_hits(safe_asks(view)):
            asks.chances += 1
            asks.taken += 1
    return seats
