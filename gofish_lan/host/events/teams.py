"""Work out how the tables of a lesson stand. They are compared by their pearls for each pupil.

A latecomer counts for as much of a pupil as was left of the lesson.
"""

from collections.abc import Mapping

from gofish_lan.host.api.snapshots import ClassScore, Team
from gofish_lan.host.events.event import Event
from gofish_lan.host.players.player import Player
from gofish_lan.values.results import Standing

_GOAL_A_MINUTE = {"pick": 4, "mixed": 3.5, "type": 3}
"""Each pupil adds this many pearls a minute to the goal, by the kind of question."""
_PODIUM = 3


def class_score(lesson: Event, players: Mapping[str, Player]) -> ClassScore:
    members: dict[str, list[Player]] = {}
    for key, entrant in lesson.scores.entrants.items():
        if entrant.team and key in players:
            members.setdefault(entrant.team, []).append(players[key])
    teams = tuple(_team(code, members[code], lesson) for code in sorted(members))
    return ClassScore(teams, sum(team.pearls for team in teams), sum(team.goal for team in teams))


def podium(score: ClassScore) -> tuple[Standing, ...]:
    """Return the best tables, from the better half only, so that none can be told for the last."""
    ranked = sorted(score.teams, key=lambda team: -team.each)
    lowest = min(_PODIUM, max(1, len(ranked) // 2))
    rows = []
    for team in ranked:
        place = 1 + sum(other.each > team.each for other in ranked)
        is_last = team.each == ranked[-1].each and place > 1
        if team.pearls and place <= lowest and not is_last:
            rows.append(Standing(place, team.code, team.code, team.each, 0, 0, "", in_pearls=True))
    return tuple(rows)


def _team(code: str, members: list[Player], lesson: Event) -> Team:
    entrants = [lesson.scores.entrants[player.id] for player in members]
    minutes = sum(lesson.round_seconds - each.seconds_late for each in entrants) / 60
    pearls = sum(each.pearls.count for each in entrants)
    in_order = sorted((x for x in members if not x.removed), key=lambda x: x.name.casefold())
    return Team(
        code=code,
        names=tuple(player.name for player in in_order),
        pearls=pearls,
        goal=max(1, round(minutes * _GOAL_A_MINUTE[lesson.questions])),
        each=round(pearls * lesson.round_seconds / 60 / minutes) if minutes else 0,
    )
