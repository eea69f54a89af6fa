"""This module plays the games of one table in a contest. Any process may do so, in any order."""

from contextlib import ExitStack
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from tempfile import mkdtemp
from typing import NamedTuple

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.simulation import WHOLE_WIN
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.bot.contestant import Contestant, Faults


class Entry(NamedTuple):
    """An entry is a pupil's file or a built-in level that takes part in a contest."""

    name: str
    file: Path | None = None
    """This is None for a built-in level."""


@dataclass
class Score:
    """A score is how one entry did, at one table or at all of them."""

    wins: int = 0
    """Wins are counted in parts of `WHOLE_WIN`."""
    finished: int = 0
    """This counts the games in which a file asked, and made every ask itself."""
    faults: Faults = field(default_factory=Faults)

    def add(self, later: "Score") -> None:
        self.wins += later.wins
        self.finished += later.finished
        self.faults.add(later.faults)


class Terms(NamedTuple):
    """The terms hold at every table: the rules, the time for an answer, and a scratch folder."""

    rules: Rules
    seconds: float
    scratch: Path


class Table(NamedTuple):
    """A table is a worker's task: four entries, and the games that they are to play."""

    terms: Terms
    entries: list[Entry]
    games: int
    deals: str
    """This is the seed of the cards and the seating, which the tables of a round share."""
    number: int = 0
    absent: frozenset[Entry] = frozenset()

    def play(self) -> list[Score]:
        """Play the games, and return a score for each entry. No file's process outlives this."""
        scores = [Score() for _ in self.entries]
        with ExitStack() as stack:
            files = {}
            for place, entry in enumerate(self.entries):
                if entry.file:
                    seed = f"{self.deals} {self.number} {place}"
                    folder = Path(mkdtemp(dir=self.terms.scratch))
                    files[place] = contestant = Contestant(
                        entry.file, self.terms.seconds, seed, folder, entry in self.absent
                    )
                    stack.callback(contestant.close)
                    scores[place].faults = contestant.faults
            for game in range(self.games):
                self._play_game(game, files, scores)
        return scores

    def _play_game(self, number: int, files: dict[int, Contestant], scores: list[Score]) -> None:
        # A round's tables share the cards and the seating, but not their bots' random choices.
        cards = Random(f"{self.deals} {number}")
        chance = Random(f"{self.deals} {number} {self.number}")
        seating = cards.sample(range(len(self.entries)), len(self.entries))
        names = [self.entries[place].name for place in seating]
        asks_before = {place: file.asks for place, file in files.items()}
        players = [
            files[place].sit_down(names, chance) if place in files else LEVELS[name](chance)
            for place, name in zip(seating, names, strict=True)
        ]
        game = autoplay(self.terms.rules, [player.choose for player in players], 0, cards)
        assert game.outcome is not None
        winners, record = game.outcome.winners, Record.of(game, names)
        for seat, place in enumerate(seating):
            if file := files.get(place):
                file.game_over(game.view(seat), record)
                if file.forfeits:
                    continue
                scores[place].finished += file.asks > asks_before[place]
            if seat in winners:
                scores[place].wins += WHOLE_WIN // len(winners)
