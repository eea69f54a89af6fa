"""Results and ratings that last from day to day."""

from collections.abc import Sequence
from typing import NamedTuple

from openskill.models import PlackettLuce

from gofish_lan.engine.view import Outcome
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster

_MODEL = PlackettLuce()


class Standing(NamedTuple):
    """A line of the ladder, or of a tournament's standings."""

    place: int
    id: str
    name: str
    points: int
    games: int
    wins: int


def ranked(rows: Sequence[Standing]) -> list[Standing]:
    """Best first, with equal points sharing a place."""
    result: list[Standing] = []
    for place, row in enumerate(sorted(rows, key=lambda row: (-row.points, -row.wins)), 1):
        tied = result and result[-1].points == row.points
        result.append(row._replace(place=result[-1].place if tied else place))
    return result


class League:
    def __init__(self, roster: Roster) -> None:
        self._roster = roster
        self._rated: list[Player] | None = None

    def note_result(self, seats: Sequence[Player], outcome: Outcome) -> None:
        people = [seat for seat, player in enumerate(seats) if player.kind == "person"]
        if len(people) > 1:
            teams = [[_MODEL.rating(*(seats[seat].skill or ()))] for seat in people]
            places = [float(outcome.places[seat]) for seat in people]
            for seat, (rating,) in zip(people, _MODEL.rate(teams, ranks=places), strict=True):
                seats[seat].skill = [rating.mu, rating.sigma]
                seats[seat].rated_games += 1
                seats[seat].rated_wins += won(outcome, seat)
            self._rated = None
        for player in seats:
            player.games += 1
            self._roster.store(player)

    def ladder(self) -> list[Standing]:
        players = self._roster.players
        if self._rated is None:
            self._rated = [player for player in players.values() if player.skill]
        return ranked(
            [
                Standing(0, each.id, each.name, _points(each), each.rated_games, each.rated_wins)
                for each in self._rated
                if each.id in players and not each.removed
            ]
        )


def rated(
    ratings: list[tuple[float, float] | None], places: list[int]
) -> list[tuple[float, float]]:
    """Each mean and deviation after a game. None is a newcomer."""
    teams = [[_MODEL.rating(*(rating or ()))] for rating in ratings]
    ranks = [float(place) for place in places]
    return [(rating.mu, rating.sigma) for (rating,) in _MODEL.rate(teams, ranks=ranks)]


def won(outcome: Outcome, seat: int) -> bool:
    """A first place, unless everybody shares it."""
    return outcome.places[seat] == 1 and max(outcome.places) > 1


def _points(player: Player) -> int:
    """The skill that a player almost surely has, on a scale that starts at 1000."""
    mean, deviation = player.skill or (_MODEL.mu, _MODEL.sigma)
    return round(1000 + 40 * (mean - 3 * deviation))
