import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from tests.support.direct import USUAL_HANDS


async def test_whoever_comes_back_is_rated_by_their_place_even_after_a_restart(direct):
    room = await direct(USUAL_HANDS, pace=60)
    ada, _ben = await room.table_of("Ada", "Ben")
    await ada.ask("Ben", "Q")
    hand = ada.view.hand
    await ada.do(c.Leave())
    await room.advance(5)
    assert [(x.code, x.state) for x in ada.snapshot.listings] == [("REEF", "yours")]
    await ada.do(c.Join("REEF"))
    (ada,) = await room.restart(ada)
    assert ada.seat("Ada").tag == "" and len(ada.view.hand) == len(hand)
    await room.order(orders.EndGames())
    assert ada.seat("Ada").rating.after > ada.seat("Ben").rating.after
    assert (await ada.do(c.GetHistory())).games[0].place == 1


async def test_the_order_of_those_who_stay_away_is_kept(direct):
    room = await direct(pace=60)
    ada, ben, cy, _dan = await room.table_of("Ada", "Ben", "Cy", "Dan")
    for client, command in ((ada, c.Leave()), (cy, c.Leave()), (ada, c.Join("REEF"))):
        await client.do(command)
    await ben.do(c.Leave())
    (ben,) = await room.restart(ben)
    assert room.tables["REEF"].game.gave_up == [2, 1]
    await ben.do(c.Join("REEF"))  # Though nobody else is connected.
    assert ben.view.hand


async def test_only_its_owner_takes_a_seat_back_and_only_while_the_game_lasts(direct):
    room = await direct(USUAL_HANDS, pace=60)
    ada, _ben = await room.table_of("Ada", "Ben")
    await ada.do(c.Leave())
    with pytest.raises(Refusal, match="already playing"):
        await (await room.person("Cy")).do(c.Join("REEF"))
    await room.order(orders.EndGames())
    await ada.do(c.Join("REEF"))
    assert (await ada.do(c.GetHistory())).games[0].place == 2


async def test_leaving_does_not_undo_being_benched(direct):
    room = await direct(USUAL_HANDS, pace=60)
    ada, _ben = await room.table_of("Ada", "Ben")
    for _time in range(2):
        await ada.do(c.ListTables())
        await room.order(orders.LetBotPlay(ada.me.id))
    await ada.do(c.Leave())
    await ada.do(c.Join("REEF"))
    await ada.do(c.ListTables())
    assert ada.seat("Ada").tag == "idle"
