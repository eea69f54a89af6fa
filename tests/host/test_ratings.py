import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.ladder.rating import rated
from tests.bench.season import mean_of_seasons
from tests.support.direct import USUAL_HANDS


def test_two_newcomers_who_tie_stay_level_and_neither_gains_a_win():
    first, second = rated([None, None], [1, 1])
    winner, loser = rated([None, None], [1, 2])
    assert first == pytest.approx(second)
    assert first[0] == pytest.approx((winner[0] + loser[0]) / 2)
    assert loser[0] < first[0] < winner[0]


def test_a_tie_brings_unequal_players_closer():
    strong, weak = rated([(30, 5), (20, 5)], [1, 1])
    assert 20 < weak[0] < strong[0] < 30


async def test_games_against_bots_do_not_count(direct):
    room = await direct(USUAL_HANDS)
    ada = await room.person("Ada", "REEF")
    for command in (c.AddBot("perch"), c.Deal()):
        await ada.do(command)
    await ada.ask("Perch", "Q")
    await room.order(orders.EndGames())
    assert ada.view.outcome.winners == [0]
    assert await room.standings("ladder") == ()


async def test_the_winner_climbs_the_ladder_and_stays_there_across_a_restart(direct):
    room = await direct(USUAL_HANDS)
    await room.beat(*await room.people("Ada", "Ben"))
    first, second = ladder = await room.standings("ladder")
    assert (first.name, first.wins, first.games) == ("Ada", 1, 1)
    assert first.points > second.points
    await room.restart()
    assert await room.standings("ladder") == ladder
    await room.order(orders.RemovePlayer(first.id))
    assert await room.standings("ladder") == (second._replace(place=1),)
    await room.order(orders.Readmit(first.id))
    assert await room.standings("ladder") == ladder


async def points(room):
    return {row.name: row.points for row in await room.standings("ladder")}


@pytest.mark.parametrize("hands", ["Q | Q", "Q 2 | Q 3", "Q 2 3 4 5 6 7 8 | Q 2 3 4 5 6 7 8"])
async def test_only_the_usual_hand_is_rated(direct, hands):
    room = await direct(hands, rules={"set_size": 2})
    ada, ben = await room.people("Ada", "Ben")
    await room.beat(ada, ben)
    assert await points(room) == {}
    assert [game.rating for game in (await ada.do(c.GetHistory())).games] == [None]


@pytest.mark.parametrize("how", ["leaves", "quits", "drops", "dozes"])
async def test_a_game_that_a_bot_won_for_her_cannot_raise_her_rating(direct, how):
    room = await direct("Q Q Q 2 2 2 3 | Q 2 3 3 3 4 5", rules={"set_size": 4}, turn_seconds=30)
    ann, ben = await room.table_of("Ann", "Ben")
    if how == "drops":
        await ann.drop()
    elif how != "dozes":
        await ann.do(c.Leave() if how == "leaves" else c.Quit())
    while not ben.view.sets[0]:
        await (ben.move() if ben.on_turn else room.advance(30))
    await room.order(orders.EndGames())
    assert ben.view.outcome.winners == [0]
    ratings = await points(room)
    assert "Ben" in ratings
    assert ratings.get("Ann", 1000) <= 1000


async def test_walking_out_is_last_place_even_from_the_lead_and_across_a_restart(direct):
    room = await direct(USUAL_HANDS, pace=60)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    await ada.do(c.Leave())
    [ben] = await room.restart(ben)
    while not ben.on_turn:
        await room.advance(60)
    await ben.move()
    await room.order(orders.EndGames())
    assert [(x.name, x.wins) for x in await room.standings("ladder")] == [("Ben", 1), ("Ada", 0)]
    assert (await points(room))["Ada"] < 1000


async def test_a_bad_deal_that_everyone_leaves_costs_the_first_and_pays_nobody(direct):
    room = await direct(USUAL_HANDS, pace=60)
    for client in await room.table_of("Ada", "Ben"):
        await client.do(c.Leave())
    ((name, rating),) = (await points(room)).items()
    assert name == "Ada"
    assert rating < 1000


async def test_the_result_shows_the_change_in_rating_also_after_a_restart(direct):
    room = await direct(USUAL_HANDS)
    ada, _ = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    assert ada.seat("Ada").rating is None
    await room.order(orders.EndGames())
    changes = {name: (1000, now) for name, now in (await points(room)).items()}
    for client in (ada, *await room.restart(ada)):
        assert {seat.name: seat.rating for seat in client.table.seats} == changes


async def test_a_new_season_starts_a_fresh_ladder_and_keeps_the_old_one(direct):
    room = await direct(USUAL_HANDS)
    ada, ben = await room.people("Ada", "Ben")
    await room.beat(ada, ben)
    old = await room.standings("ladder")
    assert "Season 2" in await room.order(orders.StartSeason())
    await room.advance(1)
    assert ada.snapshot.standings.rows == ()
    with pytest.raises(Refusal, match="still empty"):
        await room.order(orders.StartSeason())
    await room.beat(ben, ada)
    (ada,) = await room.restart(ada)
    assert await points(room) == {"Ben": old[0].points, "Ada": old[1].points}
    first = await ada.do(c.ListStandings("ladder", season=1))
    assert (first.rows, first.own, first.season, first.seasons) == (old, old[0], 1, 2)
    assert (await ada.do(c.GetHistory())).total == 2
    for season in (0, 3):
        with pytest.raises(Refusal, match="1 to 2"):
            await ada.do(c.ListStandings("ladder", season=season))


async def test_a_game_that_is_ended_before_anybody_asks_raises_no_rating(direct):
    room = await direct(USUAL_HANDS)
    await room.table_of("Ada", "Ben")
    await room.order(orders.EndGames())
    assert await points(room) == {}


async def test_whoever_walks_out_is_told_and_is_last_in_their_history(direct):
    room = await direct(USUAL_HANDS)
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    await ada.do(c.Leave())
    await room.order(orders.EndGames())
    assert ada.notices[0] == "You gave up your seat, which counts as last place."
    adas, bens = await ada.do(c.GetHistory()), await ben.do(c.GetHistory())
    assert (adas.games[0].place, bens.games[0].place) == (2, 1)
    assert (adas.rivals, bens.rivals) == ((("Ben", 0, 0, 1),), (("Ada", 1, 0, 0),))


def test_the_order_follows_strength_and_not_attendance():
    strength, attendance = mean_of_seasons(range(30), "most-sets")
    assert strength > 0.75
    assert abs(attendance) < 0.2


async def test_newcomers_come_after_those_with_a_place_however_well_they_have_done(direct):
    room = await direct(USUAL_HANDS)
    ada, ben, cy, di = await room.people("Ada", "Ben", "Cy", "Di")
    for _game in range(5):
        await room.beat(ada, ben)
    await room.beat(cy, di)
    ladder = await room.standings("ladder")
    assert [(row.name, row.is_provisional) for row in ladder] == [
        *(("Ada", False), ("Ben", False), ("Cy", True), ("Di", True))
    ]
    assert [row.points for row in ladder[2:]] == [1006, 994]
    await room.order(orders.StartSeason())
    assert [(x.season, x.names) for x in await di.do(c.ListWinners())] == [(1, ("Ada",))]


async def test_the_winner_of_the_last_tournament_wears_the_crown_until_the_next(direct):
    room = await direct(USUAL_HANDS, pace=1)
    people, winners = await room.people("Ada", "Ben"), []

    def crowned():
        return [each.name for each in room.console.snapshot.show.arrivals if each.is_crowned]

    for winner, loser in (people, people[::-1]):
        await room.order(orders.StartTournament(room.settings.rules, 1, 60, 0))
        await loser.do(c.Resign())
        while not winner.on_turn:
            await room.advance(1)
        await winner.move()
        await room.order(orders.EndEvent())
        await room.advance(3)
        assert crowned() == winners[:1], "The podium has not shown its winner yet."
        await room.advance(6)
        winners.insert(0, winner.me.name)
        assert crowned() == winners[:1]
    ada, _ben = await room.restart(*people)
    await room.advance(1)
    assert crowned() == winners[:1]
    assert [x.names for x in await ada.do(c.ListWinners())] == [(name,) for name in winners]
