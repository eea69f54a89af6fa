"""What one game does to the ratings of those who played it."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import replace

from openskill.models import PlackettLuce

from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import Outcome

_MODEL = PlackettLuce()

Skill = tuple[float, float]
"""A mean and a deviation."""

NEWCOMER: Skill = _MODEL.mu, _MODEL.sigma


def points(skill: Skill) -> int:
    """The skill that a player almost surely has, on a scale that starts at 1000."""
    mean, deviation = skill
    return round(1000 + 40 * (mean - 3 * deviation))


def has_usual_hand(rules: Rules, players: int) -> bool:
    """With other hands the deal can decide a game before anybody has played."""
    return rules.cards_each(players) == replace(rules, hand_size=None).cards_each(players)


def with_walkers_last(places: Sequence[int], walked_out: Sequence[int]) -> list[int]:
    """Whoever gave up their seat first comes last of all, and those who stayed move up."""
    last = len(places) + len(walked_out)
    order = [last - walked_out.index(x) if x in walked_out else at for x, at in enumerate(places)]
    return [1 + sum(other < own for other in order) for own in order]


def rated(skills: Sequence[Skill | None], places: Sequence[int]) -> list[Skill]:
    """Everyone's skill after a game. None stands for a newcomer."""
    teams = [[_MODEL.rating(*(skill or NEWCOMER))] for skill in skills]
    after = _MODEL.rate(teams, ranks=[float(place) for place in places])
    return [(rating.mu, rating.sigma) for (rating,) in after]


def fairly_rated(
    skills: Mapping[int, Skill], places: Sequence[int], may_not_rise: Collection[int]
) -> dict[int, Skill]:
    """By seat. A seat that may not rise is left out if it would."""
    if len(skills) < 2:
        return {}
    after = dict(zip(skills, rated([*skills.values()], [places[x] for x in skills]), strict=True))
    return {
        seat: skill
        for seat, skill in after.items()
        if seat not in may_not_rise or points(skill) <= points(skills[seat])
    }


def won(outcome: Outcome, seat: int) -> bool:
    """A first place, unless everybody shares it."""
    return outcome.places[seat] == 1 and max(outcome.places) > 1
