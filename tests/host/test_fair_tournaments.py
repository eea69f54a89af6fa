from dataclasses import replace
from fractions import Fraction

import pytest

from gofish_lan.engine.rules import PRESETS, Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.players.player import Player
from gofish_lan.values.group_settings import Choices
from tests.support.results import scored

DUELS = orders.StartTournament(Rules(hand_size=20), rounds=2, round_seconds=600)
"""Only two such hands can be dealt from a deck, so every table seats two."""


def sheet(*games):
    """Each game is its players in the order in which they finished."""
    players = {key: Player(key, key, "person") for game in games for key in game}
    tournament = scored(players, enumerate(games))
    return tournament, {row.name: row for row in tournament.standings(players)}


def test_points_are_exact_and_a_tie_goes_to_wins():
    tournament, rows = sheet("Acde", "fghA", "ijkA", "lmBn", "opBq", "rsBt")
    assert tournament.points_of("A") == tournament.points_of("B") == Fraction(100)
    assert rows["A"].points == rows["B"].points == 100
    assert rows["A"].place < rows["B"].place


def test_then_a_tie_goes_to_the_stronger_opponents_and_then_it_is_shared():
    _, rows = sheet("Ac", "Bd", "Ce", "cf")
    assert [rows[name].place for name in "ABC"] == [1, 3, 3]


async def points(room):
    return {row.name: row.points for row in await room.standings("tournament")}


async def test_the_form_starts_with_a_clock_and_most_sets_unless_the_host_chose(direct):
    room = await direct()
    plan = room.overview().tournament_plan
    assert (plan.rules, plan.turn_seconds) == (PRESETS["most-sets"], 30)
    await room.restart(given=Choices(rules=Rules()), turn_seconds=10)
    plan = room.overview().tournament_plan
    assert (plan.rules, plan.turn_seconds) == (Rules(), 10)


@pytest.mark.parametrize("turn_seconds", [0, 30])
async def test_a_table_at_which_nobody_moves_scores_nothing(direct, turn_seconds):
    room = await direct()
    await room.people("Ada", "Ben", "Cy")
    await room.order(orders.StartTournament(Rules(), 1, 600, turn_seconds=turn_seconds))
    await room.advance(601)
    await room.restart()
    assert {(x.points, x.games, x.wins) for x in await room.standings("tournament")} == {(0, 1, 0)}


async def test_whoever_dozes_off_holds_the_table_up_twice_and_gains_nothing(direct):
    room = await direct(pace=1)
    ada, ben = await room.people("Ada", "Ben")
    await room.order(replace(DUELS, turn_seconds=30, round_seconds=3600))
    while not ada.view.outcome:
        await (ada.move() if ada.on_turn else room.advance(1))
    assert ben.notices == ["Time ran out, so a move was made for you."] * 2
    assert ada.seat("Ben").points == 0
    assert ada.table.result.unplayed == {ben.table.me}


async def test_whoever_freezes_a_table_after_playing_scores_nothing(direct):
    room = await direct()
    pupils = await room.people("Ada", "Ben")
    await room.order(DUELS)
    movers = set()
    while len(movers) < 2:
        mover = next(each for each in pupils if each.on_turn)
        movers.add(mover)
        await mover.move()
    [idler] = [each.me.name for each in pupils if each.on_turn]
    await room.advance(601)
    assert [pupils[0].table.names[seat] for seat in pupils[0].table.result.unplayed] == [idler]


async def test_sitting_out_lasts_for_one_tournament_and_is_shown(direct):
    room = await direct()
    ada, *_ = await room.people("Ada", "Ben", "Cy")
    await ada.do(c.SitOut(True))
    assert ada.snapshot.allows(c.SitOut) and room.overview().players[0].sits_out
    await room.order(DUELS)
    assert (ada.table, ada.notices) == (None, ["You sit this tournament out, as you asked."])
    await room.order(orders.EndEvent())
    await room.advance(20)
    [ada] = await room.restart(ada)
    assert not ada.me.sits_out


async def test_it_asks_before_breaking_off_games_among_people(direct):
    room = await direct(pace=60)
    ada, _ = await room.table_of("Ada", "Ben")
    await (await room.person("Cy")).do(c.PlaySolo())
    with pytest.raises(orders.GamesInTheWay, match="1 game among people"):
        await room.order(DUELS)
    assert ada.table.code == "REEF"
    await room.order(replace(DUELS, break_off=True))
    assert ada.table.round == 1


@pytest.mark.parametrize("how", ["empty", "paused"])
async def test_it_ends_when_told_to_though_its_clock_stands_still(direct, how):
    room = await direct()
    await room.people("Ada", "Ben")
    await room.order(DUELS)
    await (room.restart() if how == "empty" else room.order(orders.Pause(True)))
    await room.order(orders.EndEvent())
    await room.advance(2)
    assert room.console.snapshot.room.ended_event


async def test_early_finishers_watch_or_practise_and_are_fetched_back(direct):
    room = await direct(pace=600)
    pupils = await room.people("Ada", "Ben", "Cy", "Di")
    await room.order(DUELS)
    early = [each for each in pupils if "Ada" in each.table.names]
    while mover := next((each for each in early if each.on_turn), None):
        await mover.move()
    watcher, practiser = early
    await watcher.do(c.Watch())
    await practiser.do(c.PlaySolo())
    assert (watcher.table.round, watcher.table.me, watcher.stage) == (1, -1, "playing")
    assert (practiser.table.round, practiser.stage) == (None, "playing")
    await room.order(orders.LetBotPlay(practiser.me.id))
    while mover := next((x for x in pupils if x.on_turn and x not in early), None):
        await mover.move()
    await room.advance(16)
    assert [(each.table.round, each.table.me >= 0) for each in pupils] == [(2, True)] * 4
    assert practiser.notices == ["Round 2 is starting, and this is your table."]
    assert sum((await points(room)).values()) == 200
