"""The projector shows the game with the most at stake, does not flit, and gives nothing away."""

import pytest

from gofish_lan.engine.events import Drew
from gofish_lan.engine.rules import PRESETS
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.host.api import commands as c
from gofish_lan.host.tables.spotlight import RESULT_SECONDS, STAY_SECONDS, at_stake
from gofish_lan.narration.story import last_round_start


def view_of(preset, counts=(5, 5, 5, 5), sets=(0, 0, 0, 0)):
    laid = tuple((0,) * each for each in sets)
    return View(WATCHER, (), (), (), PRESETS[preset], 0, counts, laid, 9, 0, False, 0, (), None)


async def two_tables(direct):
    """The projector has settled on the first."""
    room = await direct()
    projector = room.watcher()
    reef = await room.table_of("Ada", "Ben")
    await room.advance(1)
    kelp = await room.table_of("Cy", "Di", code="KELP")
    await room.advance(1)
    return room, projector, reef, kelp


async def play(clients, until=lambda: False):
    while not until() and (mover := next((x for x in clients if x.on_turn), None)):
        await mover.move()


def test_more_is_at_stake_near_the_end_in_a_close_game_and_on_match_point():
    scores = [(0, 0, 0, 0), (1, 1, 1, 1), (3, 0, 3, 0), (3, 3, 3, 2), (3, 3, 3, 3)]
    hands = [(9, 9, 9, 9), (3, 5, 5, 5), (1, 5, 5, 5), (1, 1, 5, 5)]
    in_teams = [at_stake(view_of("teams", sets=each), False) for each in scores]
    first_out = [at_stake(view_of("classic", counts=each), False) for each in hands]
    assert in_teams == sorted(set(in_teams))
    assert first_out == sorted(set(first_out))
    assert at_stake(view_of("teams"), True) > at_stake(view_of("teams"), False)


async def test_it_moves_only_after_a_while_and_for_clearly_more(direct):
    room, projector, _reef, kelp = await two_tables(direct)
    game = room.tables["KELP"].game
    await play(kelp, until=lambda: at_stake(game.view(), False) > 0.4)
    await room.advance(1)
    assert projector.snapshot.show.live.code == "REEF"
    await room.advance(STAY_SECONDS)
    assert projector.snapshot.show.live.code == "KELP"


async def test_a_little_more_at_stake_does_not_move_it(direct):
    room, projector, _reef, kelp = await two_tables(direct)
    game = room.tables["KELP"].game
    await play(kelp, until=lambda: at_stake(game.view(), False) > 0)
    await room.advance(STAY_SECONDS + 1)
    assert projector.snapshot.show.live.code == "REEF"


async def test_a_result_is_seen_even_if_the_table_deals_again_at_once(direct):
    room, projector, reef, _kelp = await two_tables(direct)
    await play(reef)
    ended = reef[0].table.game
    for client in reef:
        await client.do(c.PlayAgain())
    assert reef[0].table.game != ended
    await room.advance(RESULT_SECONDS - 1)
    live = projector.snapshot.show.live
    assert (live.game, bool(live.result)) == (ended, True)
    await room.advance(3)
    assert projector.snapshot.show.live.result is None


async def test_no_card_is_shown_and_only_the_last_round_is_remembered(direct):
    room, projector, reef, _kelp = await two_tables(direct)
    await play(reef, until=lambda: reef[0].view.step >= 12)
    await room.advance(1)
    view = projector.snapshot.show.live.view
    assert (view.seat, view.hand, view.dealt, view.drawn) == (WATCHER, (), (), ())
    assert {event.card for event in view.events if type(event) is Drew} == {None}
    assert view.first_event == last_round_start(reef[0].view) > 0


@pytest.mark.parametrize("private", [False, True])
async def test_a_private_table_is_never_live_even_on_the_console(direct, private):
    room = await direct()
    projector = room.watcher()
    ada, _ben = await room.people("Ada", "Ben", table="REEF")
    await ada.do(c.Configure(private=private))
    await ada.do(c.Deal())
    await room.advance(1)
    for client in (projector, room.console):
        assert (client.snapshot.show.live is None) == private
