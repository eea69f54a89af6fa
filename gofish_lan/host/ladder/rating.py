"""Work out what one game does to the ratings of those who played it."""

from collections.abc import Mapping, Sequence

from openskill.models import BradleyTerryFull

from gofish_lan.engine.result import Result
from gofish_lan.store.row_types import RatingRow

_MODEL = BradleyTerryFull(beta=40)
"""`beta` is the luck in a game. Go Fish has ten times the usual, so one game moves little."""

Skill = tuple[float, float]
"""A skill is a mean and a deviation, which says how unsure the mean is."""

NEWCOMER: Skill = _MODEL.mu, _MODEL.sigma


def points(skill: Skill) -> int:
    """Return the rating that players see. Playing often makes it surer, but not higher."""
    mean, _deviation = skill
    return round(1000 + 10 * (mean - _MODEL.mu))


def rating_points(rating: RatingRow) -> int:
    return points((rating.mean, rating.deviation))


def rated(skills: Sequence[Skill | None], places: Sequence[int]) -> list[Skill]:
    """Return everyone's skill after a game. None stands for a newcomer."""
    teams = [[_MODEL.rating(*(skill or NEWCOMER))] for skill in skills]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [(rating.mu, rating.sigma) for (rating,) in after]


def fairly_rated(skills: Mapping[int, Skill], result: Result) -> dict[int, Skill]:
    """Return the new skills by seat. A seat that was not played is left out unless it falls."""
    if result.has_teams:
        after = {seat: _rated_with_side(seat, skills, result) for seat in skills}
    else:
        places = [result.places[seat] for seat in skills]
        after = dict(zip(skills, rated([*skills.values()], places), strict=True))
    return {
        seat: skill
        for seat, skill in after.items()
        if seat not in result.unplayed or skill[0] < skills[seat][0]
    }


def _rated_with_side(seat: int, skills: Mapping[int, Skill], result: Result) -> Skill:
    """Return one seat's new skill after a game in teams.

    It goes by the seat's own place, so whoever gave up has lost even if their side won.
    """
    own = [at for at, side in enumerate(result.sides) if side == result.sides[seat]]
    opponents = [at for at in range(len(result.sides)) if at not in own]
    teams = [[_MODEL.rating(*skills.get(at, NEWCOMER)) for at in side] for side in (own, opponents)]
    places = result.places[seat], min(result.places[at] for at in opponents)
    after, _theirs = _MODEL.rate(teams, ranks=[float(place) for place in places])
    rating = after[own.index(seat)]
    return rating.mu, rating.sigma
