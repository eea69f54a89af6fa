"""Work out what a game meant for each seat. The CSV, the workbook and the report all rest on it."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from gofish_lan.engine.result import rounded
from gofish_lan.school.asks import Asks, counted_asks, judged_asks
from gofish_lan.store.archive import FinishedGame
from gofish_lan.store.row_types import Kind


class SeatResult(NamedTuple):
    """A seat's result is one row of an export. The order of the fields is that of the columns."""

    game: int
    finished: datetime
    table: str
    tournament: str | None
    round: int | None
    rules: str
    players: int
    seat: int
    player: str
    kind: Kind
    place: int
    sets: int
    points: int
    player_id: str | None
    """A built-in bot has no id, and nor has somebody who has been erased or forgotten."""
    group: str
    season: int
    rating: int | None
    won: bool
    asks: Asks
    exact_points: float


SHARED_COLUMNS = SeatResult._fields[: SeatResult._fields.index("won")]
"""The CSV and the workbook both show these fields as they are."""


@dataclass
class Totals:
    """Totals add up the results of one player, or of several, in the order of their games."""

    games: int = 0
    wins: int = 0
    sets: int = 0
    places: Counter[int] = field(default_factory=Counter)
    asks: Asks = field(default_factory=Asks)
    last_played: datetime | None = None

    def add(self, result: SeatResult) -> None:
        self.games += 1
        self.sets += result.sets
        self.wins += result.won
        self.places[result.place] += 1
        self.asks.add(result.asks)
        self.last_played = result.finished

    @property
    def average_place(self) -> float | None:
        return sum(self.places.elements()) / self.places.total() if self.places else None


def local_time(moment: float) -> datetime:
    return datetime.fromtimestamp(moment).replace(microsecond=0)


def seat_results(game: FinishedGame, judges_asks: bool = True) -> Iterator[SeatResult]:
    """Yield a result for each seat. Judging the asks is most of the work, so it can be left out."""
    row, record = game.row, game.row.record
    tournament, number, _kind = row.round or (None, None, None)
    ratings = {seat: change.after for seat, change in row.ratings}
    finished, rules = local_time(game.finished_at), record.rules.preset or "custom"
    all_asks = judged_asks(row) if judges_asks else counted_asks(row, game.events)
    for seat, asks in enumerate(all_asks):
        points = game.result.points(seat)
        yield SeatResult(
            game=row.id,
            finished=finished,
            table=row.table,
            tournament=tournament,
            round=number,
            rules=rules,
            players=len(record.players),
            seat=seat,
            player=record.players[seat],
            kind=row.kinds[seat],
            place=game.result.places[seat],
            sets=game.result.sets[seat],
            points=rounded(points),
            player_id=None if row.kinds[seat] == "bot" else row.players[seat],
            group=game.group,
            season=game.season,
            rating=ratings.get(seat),
            won=game.result.won(seat),
            asks=asks,
            exact_points=float(points),
        )
