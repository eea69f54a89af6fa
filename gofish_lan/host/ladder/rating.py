"""What one game does to the ratings of those who played it."""

from collections.abc import Collection, Mapping, Sequence

from openskill.models import PlackettLuce

_MODEL = PlackettLuce()

Skill = tuple[float, float]
"""A mean and a deviation."""

NEWCOMER: Skill = _MODEL.mu, _MODEL.sigma


def points(skill: Skill) -> int:
    """The skill that a player almost surely has, on a scale that starts at 1000."""
    mean, deviation = skill
    return round(1000 + 40 * (mean - 3 * deviation))


def rated(skills: Sequence[Skill | None], places: Sequence[int]) -> list[Skill]:
    """Everyone's skill after a game. None stands for a newcomer."""
    teams = [[_MODEL.rating(*(skill or NEWCOMER))] for skill in skills]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [(rating.mu, rating.sigma) for (rating,) in after]


def fairly_rated(
    skills: Mapping[int, Skill], places: Sequence[int], may_not_rise: Collection[int]
) -> dict[int, Skill]:
    """By seat. A seat that may not rise is left out if it would."""
    after = dict(zip(skills, rated([*skills.values()], [places[x] for x in skills]), strict=True))
    return {
        seat: skill
        for seat, skill in after.items()
        if seat not in may_not_rise or points(skill) <= points(skills[seat])
    }
