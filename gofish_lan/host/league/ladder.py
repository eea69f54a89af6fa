"""Ratings that last from day to day."""

from bisect import bisect_left, insort
from collections.abc import Sequence

from openskill.models import PlackettLuce

from gofish_lan.engine.view import Outcome
from gofish_lan.host.league.standings import Standing, won
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import ratings
from gofish_lan.store.rows import RatingRow

_MODEL = PlackettLuce()

Skill = tuple[float, float]
"""A mean and a deviation."""


def rated(skills: Sequence[Skill | None], places: Sequence[int]) -> list[Skill]:
    """Everyone's skill after a game. None stands for a newcomer."""
    teams = [[_MODEL.rating(*(skill or ()))] for skill in skills]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [(rating.mu, rating.sigma) for (rating,) in after]


def points(rating: RatingRow) -> int:
    """The skill that a player almost surely has, on a scale that starts at 1000."""
    return round(1000 + 40 * (rating.mean - 3 * rating.deviation))


class Ladder:
    """Kept in order as games end, so that reading it costs the same however long it is."""

    def __init__(self, runtime: Runtime, roster: Roster) -> None:
        self._runtime = runtime
        self._players = roster.players
        self._ratings = {x.player: x for x in ratings.load(runtime.database, runtime.group.season)}
        self._order = sorted(_rung(x) for x in self._ratings.values() if self._is_listed(x.player))

    def __len__(self) -> int:
        return len(self._order)

    def rows(self, first: int, count: int) -> list[Standing]:
        return [self._standing(key) for *_, key in self._order[first : first + count]]

    def row_of(self, key: str) -> Standing | None:
        return self._standing(key) if key in self._ratings and self._is_listed(key) else None

    def note_result(self, seats: Sequence[Player], outcome: Outcome) -> None:
        people = [seat for seat, player in enumerate(seats) if player.kind == "person"]
        if len(people) < 2:
            return
        before = [self._ratings.get(seats[seat].id) for seat in people]
        skills = [(each.mean, each.deviation) if each else None for each in before]
        after = rated(skills, [outcome.places[seat] for seat in people])
        for seat, old, skill in zip(people, before, after, strict=True):
            player, (games, wins) = seats[seat], (old.games, old.wins) if old else (0, 0)
            if player.id in self._players:
                self._take_off(player)
                new = RatingRow(player.id, *skill, games + 1, wins + won(outcome, seat))
                self._ratings[player.id] = new
                self._runtime.writer.save(ratings.put(self._runtime.group.season, new))
                self.relist(player)

    def relist(self, player: Player) -> None:
        """Call when a player has been removed, let back in or forgotten."""
        self._take_off(player)
        if player.id not in self._players:
            self._ratings.pop(player.id, None)
        elif player.id in self._ratings and not player.removed:
            insort(self._order, _rung(self._ratings[player.id]))

    def clear(self) -> None:
        self._ratings.clear()
        self._order.clear()

    def _take_off(self, player: Player) -> None:
        if rating := self._ratings.get(player.id):
            at = bisect_left(self._order, _rung(rating))
            if self._order[at : at + 1] == [_rung(rating)]:
                del self._order[at]

    def _is_listed(self, key: str) -> bool:
        return key in self._players and not self._players[key].removed

    def _standing(self, key: str) -> Standing:
        rating = self._ratings[key]
        place = bisect_left(self._order, (-points(rating),)) + 1
        name = self._players[key].name
        return Standing(place, key, name, points(rating), rating.games, rating.wins)


def _rung(rating: RatingRow) -> tuple[int, int, str]:
    return -points(rating), -rating.wins, rating.player
