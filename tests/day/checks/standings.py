"""The ladder, and the standings of an event, add up the stored results and nothing else."""

from fractions import Fraction

from gofish_lan.host.api import commands as c
from tests.day.registry import check
from tests.day.stored import rounded

_FIRST_RATING = 1000
_GAMES_FOR_A_PLACE = 5


def ladder_line(day, player):
    """The rating, the games and the wins of this season."""
    season = day.stored.seasons[-1]
    seats = day.stored.seats_of(player)
    rated = [(game, seat) for game, seat in seats if seat.rating and game.season == season]
    gain = sum(seat.rating_after - seat.rating_before for _game, seat in rated)
    return _FIRST_RATING + gain, len(rated), _wins(rated)


def event_line(day, event, player):
    """The exact points, the games and the wins."""
    seats = [(game, seat) for game, seat in day.stored.seats_of(player) if game.event == event]
    if day.stored.kind_of(event) == "lesson":
        points = day.stored.pearls(event, player)
    else:
        points = _tournament_points(day, seats)
    return points, len(seats), _wins(seats)


def _tournament_points(day, seats):
    """All the games that a table plays in one round weigh as one."""
    points = Fraction()
    for game, seat in seats:
        sitting = [x for x in day.stored.games.values() if _sitting(x) == _sitting(game)]
        points += game.points(seat) / len(sitting)
    return points


def _sitting(game):
    return game.event, game.round, game.code


def _wins(seats):
    return sum(seat in game.winners for game, seat in seats)


def _rows_shown(day, board):
    """Each row that is on some screen, or that somebody gets by asking."""
    listing = c.ListStandings(board)
    asked = [x.session.do(listing) for x in day.screens if x.snapshot.allows(c.ListStandings)]
    shown = [client.snapshot.standings for client in day.screens]
    lists = [each for each in (*asked, *shown) if each and each.board == board]
    return {row for each in lists for row in (*each.rows, each.own) if row}


@check
def the_ladder_counts_the_rated_games(day):
    if not day.room.console.snapshot.room.has_ladder:
        boards = [client.snapshot.standings for client in day.screens]
        assert not any(each and each.board == "ladder" and each.rows for each in boards)
        return
    rows = _rows_shown(day, "ladder")
    lines = {actor.id: ladder_line(day, actor.id) for actor in day.cast}
    rated = {
        player: (games >= _GAMES_FOR_A_PLACE, points)
        for player, (points, games, _wins) in lines.items()
        if games
    }
    assert {row.id for row in rows} == rated.keys()
    for row in rows:
        assert (row.points, row.games, row.wins) == lines[row.id], row.name
        assert row.place == 1 + sum(merit > rated[row.id] for merit in rated.values())


@check
def the_standings_count_the_games_of_the_event(day):
    room = day.room.console.snapshot.room
    event = room.event.id if room.event else room.ended_event
    if event is None or day.stored.kind_of(event) == "lesson":
        return
    lines = {actor.id: event_line(day, event, actor.id) for actor in day.cast}
    every_total = [points for points, _games, _wins in lines.values()]
    for row in _rows_shown(day, "tournament"):
        points, games, wins = lines[row.id]
        assert (row.points, row.games, row.wins) == (rounded(points), games, wins), row.name
        assert row.place > sum(other > points for other in every_total)
        assert row.place <= sum(other >= points for other in every_total)


@check
def a_pupil_has_the_pearls_that_are_stored(day):
    for actor in day.people:
        table = actor.table
        game = table and day.stored.games.get(table.game)
        if game and actor.has_seat and day.stored.kind_of(game.event) == "lesson":
            pearls, _games, _wins = event_line(day, game.event, actor.id)
            assert table.practice.pearls == pearls, actor


@check
def a_lesson_shows_tables_that_add_up_and_ranks_no_pupil(day):
    now = day.projector.snapshot
    if not (score := now.class_score):
        return
    pearls = {actor.name: day.stored.pearls(now.room.event.id, actor.id) for actor in day.cast}
    assert score.pearls == sum(pearls.values())
    for team in score.teams:
        assert team.pearls == sum(pearls[name] for name in team.names)
    assert {row.name for row in _rows_shown(day, "tournament")} <= {x.code for x in score.teams}
