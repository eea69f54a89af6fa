"""A yes or a no holds until its player changes it."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.news import NoSeat
from gofish_lan.host.api.session import NeedsYes
from gofish_lan.host.api.snapshots import Stage
from tests.support.direct import USUAL_HANDS


@pytest.fixture
async def after_a_game(direct):
    room = await direct()
    friends = await room.table_of("Ada", "Ben", "Cy")
    await room.play_out()
    return room, *friends


@pytest.mark.parametrize("restarts", [False, True])
async def test_whoever_sits_out_stays_out_through_a_change_of_rules(after_a_game, restarts):
    room, ada, ben, cy = after_a_game
    await cy.do(c.SkipNextGame())
    await ada.do(c.Reopen())
    await ada.do(c.Configure(rules=PRESETS["pairs"]))
    if restarts:
        ada, ben, cy = await room.restart(ada, ben, cy)
    assert (cy.stage, cy.table.answer, ada.seat("Cy").answer) == (Stage.WAITING, "no", "no")
    await ada.do(c.Deal())
    assert ada.table.names == ["Ada", "Ben"]
    await room.play_out()
    for friend in (ada, ben):
        await friend.do(c.PlayAgain())
    assert (ada.stage, ada.table.names, cy.table.answer) == (Stage.PLAYING, ["Ada", "Ben"], "no")


async def test_sitting_out_can_be_changed_in_the_waiting_room(direct):
    room = await direct()
    ada, ben, _cy = await room.people("Ada", "Ben", "Cy", table="REEF")
    await ada.do(c.SkipNextGame())
    assert ben.table.in_charge
    await ada.do(c.AskForSeat())
    await ada.do(c.Deal())
    assert ada.table.names == ["Ada", "Ben", "Cy"]


async def test_a_latecomers_yes_outlives_a_restart(direct):
    room = await direct()
    ada, ben = await room.table_of("Ada", "Ben")
    cy = await room.person("Cy")
    await cy.do(c.AskForSeat("REEF"))
    ada, ben, cy = await room.restart(ada, ben, cy)
    await room.play_out()
    for friend in (ada, ben):
        await friend.do(c.PlayAgain())
    assert ada.table.names == ["Ada", "Ben", "Cy"]


@pytest.mark.parametrize("yes", [c.PlayAgain(), c.Deal()])
async def test_no_second_yes_starts_without_anybody(after_a_game, yes):
    _room, ada, ben, cy = after_a_game
    with pytest.raises(Refusal, match="Say first"):
        await ada.do(c.StartWithoutThem())
    await ben.do(c.PlayAgain())
    await ada.do(yes)
    await ada.do(yes)
    assert (ada.stage, ada.table.awaited) == (Stage.RESULT, ("Cy",))
    await ada.do(c.StartWithoutThem())
    assert (ada.table.names, cy.table.answer) == (["Ada", "Ben"], "no")


async def test_a_yes_is_waited_for_while_its_link_is_down_but_never_played_by_a_bot(after_a_game):
    room, ada, ben, cy = after_a_game
    await cy.do(c.PlayAgain())
    await cy.drop()
    for friend in (ada, ben):
        await friend.do(c.PlayAgain())
    assert ada.table.awaited == ("Cy",)
    await room.advance(21)
    assert ada.table.names == ["Ada", "Ben"]
    assert (await room.rejoin(cy)).table.answer == "yes"


async def test_lowering_the_goal_of_a_match_asks_before_it_wipes_the_score(direct):
    room = await direct("Q Q Q | Q 2 3")
    ada, ben = await room.people("Ada", "Ben", table="REEF")
    for _game in range(2):
        await ada.do(c.Configure(first_dealer=ben.me.id))
        await ada.do(c.Deal())
        await ada.ask("Ben", "Q")
        await ada.do(c.Reopen())
    with pytest.raises(NeedsYes) as asked:
        await ada.do(c.Configure(wins_needed=2))
    assert (ada.seat("Ada").wins, ada.table.settings.wins_needed) == (2, 3)
    await ada.do(asked.value.then)
    assert (ada.seat("Ada").wins, ada.table.settings.wins_needed) == (0, 2)
    assert ben.notices[-1] == "Ada has wiped the score and started a new match."


async def test_whoever_is_taken_to_the_waiting_room_is_told_that_they_are_in(after_a_game):
    _room, ada, ben, cy = after_a_game
    await ben.do(c.PlayAgain())
    await ada.do(c.Reopen())
    assert (ada.notices, ben.notices) == ([], [])
    assert "You are in the next game, unless you sit out." in cy.notices[0]


async def test_a_tournament_does_not_deal_in_somebody_who_is_sitting_out(after_a_game):
    room, ada, _ben, cy = after_a_game
    await cy.do(c.SkipNextGame())
    await room.order(o.StartTournament(PRESETS["quick"], 1, 60))
    assert sorted(ada.table.names) == ["Ada", "Ben"]
    assert cy.notices == ["You sit this tournament out, as you asked."]


async def test_the_history_tells_a_draw_from_a_win(direct):
    room = await direct(USUAL_HANDS)
    ada, ben = await room.table_of("Ada", "Ben")
    await room.order(o.EndGames())
    for friend in (ada, ben):
        await friend.do(c.Leave())
    await room.beat(ada, ben)
    games = (await ada.do(c.GetHistory())).games
    assert [(game.place, game.is_draw) for game in games] == [(1, False), (1, True)]


async def test_a_latecomers_record_counts_their_own_games(after_a_game):
    room, ada, ben, cy = after_a_game
    di = await room.person("Di", "REEF")
    for friend in (ada, ben, cy):
        await friend.do(c.PlayAgain())
    await room.play_out()
    assert [seat.games for seat in di.table.seats] == [2, 2, 2, 1]


async def test_a_link_to_a_table_that_is_playing_offers_its_next_game(direct):
    room = await direct()
    await room.table_of("Ada", "Ben")
    cy = await room.person("Cy", "REEF")
    assert (cy.stage, [news.code for news in cy.heard(NoSeat)]) == (Stage.LOBBY, ["REEF"])


async def test_a_bot_plays_at_once_for_whoever_signs_out_on_their_turn(direct):
    room = await direct(USUAL_HANDS)
    tom, ben = await room.table_of("Tom", "Ben")
    await tom.do(c.SignOut())
    assert ben.view.step > 0
    assert ben.seat("Tom").stand_in


async def test_the_others_may_deal_once_the_owner_has_been_idle_for_long(direct):
    room = await direct(idle_seconds=45)
    ada = await room.person("Ada", "REEF")
    await room.advance(100)
    ben = await room.person("Ben", "REEF")
    await room.advance(44)
    assert not ben.snapshot.allows(c.Deal)
    await room.advance(2)
    assert ben.snapshot.allows(c.Deal)
    await ada.do(c.ListTables())
    assert not ben.snapshot.allows(c.Deal)
    await room.advance(46)
    await ben.do(c.Deal())
    assert ada.stage is Stage.PLAYING


async def test_clearing_the_room_asks_first_and_says_what_it_did(direct):
    room = await direct()
    await room.table_of("Ada", "Ben")
    cy = await room.person("Cy", "KELP")
    await cy.do(c.Configure(slow=True))
    with pytest.raises(o.GamesInTheWay, match="1 game"):
        await room.order(o.ClearRoom())
    assert len(room.tables) == 2
    done = await room.order(o.ClearRoom(break_off=True))
    assert done == "The door is open. Cleared 1 table, and broke off 1 game. Kept 1 slow table."


async def test_the_podium_goes_when_the_room_moves_on(direct):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben")
    await room.order(o.StartTournament(PRESETS["quick"], 1, 60, 1))
    await room.play_out()
    await room.advance(5)
    await ada.do(c.Leave())
    assert (ada.snapshot.standings.board, ben.stage) == ("ladder", Stage.PODIUM)
    await ada.do(c.PlaySolo())
    assert ben.stage is Stage.PODIUM
    await ada.do(c.Leave())
    for friend in (ada, ben):
        await friend.do(c.Join("REEF"))
    await ada.do(c.Deal())
    assert room.watcher().snapshot.room.event is None
