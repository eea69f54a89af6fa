"""What carries over from one game at a table to the next: the score and the deal."""

import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from datetime import date

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.view import Outcome
from gofish_lan.host.players.player import Player
from gofish_lan.host.settings import TableSettings
from gofish_lan.host.tables.birthdays import MonthAndDay, nearness
from gofish_lan.store.documents import Document


@dataclass
class Series:
    games: int = 0
    wins: dict[str, int] = field(default_factory=dict)
    left_of_dealer: list[str] = field(default_factory=list)
    """The last game's players in turn, ending with its dealer."""
    last_winners: list[str] = field(default_factory=list)
    birthdays: dict[str, MonthAndDay] = field(default_factory=dict)
    """Never stored, and dropped at the deal."""

    def note_result(self, seats: Sequence[Player], dealer: int, outcome: Outcome) -> None:
        ids = [player.id for player in seats]
        self.games += 1
        self.left_of_dealer = ids[dealer + 1 :] + ids[: dealer + 1]
        self.last_winners = [
            each for each in self.left_of_dealer if ids.index(each) in outcome.winners
        ]
        if len(outcome.winners) < len(seats):
            for winner in self.last_winners:
                self.wins[winner] = self.wins.get(winner, 0) + 1

    def choose_dealer_afresh(self) -> None:
        self.left_of_dealer, self.last_winners = [], []

    def next_dealer(self, seats: Sequence[Player], settings: TableSettings) -> int:
        ids = [player.id for player in seats]
        in_line = self.last_winners if settings.deal_passes == "winner" else []
        for candidate in (*in_line, *self.left_of_dealer, settings.first_dealer):
            if candidate in ids:
                return ids.index(candidate)
        if settings.first_dealer != "birthday":
            return secrets.randbelow(len(ids))
        given = [each for each in ids if each in self.birthdays]
        if not given:
            raise Refusal("The next birthday deals, but nobody has given their birthday yet.")
        return ids.index(min(given, key=lambda each: nearness(self.birthdays[each], date.today())))

    def to_document(self) -> Document:
        return {key: value for key, value in vars(self).items() if key != "birthdays"}
