"""Playing with somebody who is not there, and being told what happened meanwhile."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.news import HappenedElsewhere
from gofish_lan.host.api.snapshots import Stage
from tests.support.direct import USUAL_HANDS

WEEK = 7 * 86_400


def missed(client):
    return [str(each.text) for each in client.snapshot.missed]


def states(client):
    return [listing.state for listing in client.snapshot.listings]


@pytest.fixture
async def office(direct):
    """Ada has challenged Ben, who has gone home."""
    room = await direct(USUAL_HANDS)
    ada, ben = await room.people("Ada", "Ben")
    await ben.do(c.Quit())
    assert await ada.do(c.ListColleagues()) == ("Ben",)
    await ada.do(c.Challenge("ben"))
    return room, ada, ben


async def test_a_challenge_waits_through_a_restart_and_deals_when_it_is_accepted(office):
    room, ada, ben = office
    assert (ada.stage, states(ada)) == (Stage.LOBBY, ["challenged"])
    await room.advance(WEEK / 2)
    (ben,) = await room.restart(ben)
    assert (states(ben), states(await room.person("Cy"))) == (["challenge"], [])
    assert missed(ben) == ["Ada has challenged you to a slow game."]
    await ben.do(c.Join(ben.snapshot.listings[0].code))
    assert (ben.table.names, ben.table.settings.slow, ben.on_turn) == (["Ada", "Ben"], True, True)
    assert missed(ben) == []


async def test_looking_at_ones_own_challenge_does_not_end_it(office):
    _room, ada, _ben = office
    await ada.do(c.Join(ada.snapshot.listings[0].code))
    assert ada.table.to_come == ("Ben",)
    await ada.do(c.Leave())
    assert states(ada) == ["challenged"]
    with pytest.raises(Refusal, match="already challenged Ben"):
        await ada.do(c.Challenge("Ben"))


async def test_only_the_two_can_call_it_off(office):
    room, ada, ben = office
    code = ada.snapshot.listings[0].code
    with pytest.raises(Refusal, match="no such challenge"):
        await (await room.person("Cy")).do(c.CallOff(code))
    await (await room.rejoin(ben)).do(c.CallOff(code))
    await room.advance(1)
    assert (states(ada), missed(ada)) == ([], ["The challenge is off, since Ben has said no."])
    assert len(ada.heard(HappenedElsewhere)) == 1


async def test_a_challenge_that_is_not_answered_lapses_with_a_word(office):
    room, ada, _ben = office
    await ada.do(c.Quit())
    await room.advance(WEEK + 1)
    (ada,) = await room.restart(ada)
    assert (states(ada), missed(ada)) == ([], ["Ben did not answer your challenge."])
    (ada,) = await room.restart(ada)
    assert missed(ada) == []


async def test_a_missed_deadline_and_its_result_are_told_on_coming_back(office):
    room, ada, ben = office
    ben = await room.rejoin(ben)
    await ben.do(c.Join(ada.snapshot.listings[0].code))
    await ben.do(c.Quit())
    await room.advance(WEEK + 1)
    await ada.do(c.Join(ada.snapshot.listings[0].code))
    await room.play_out()
    assert missed(ada) == []
    (ben,) = await room.restart(ben)
    deadline, result = missed(ben)
    assert "waited a week for your move" in deadline
    assert result == "Your game against Ada is over. Ada wins! Rating 994 (-6)."


async def test_a_waiting_table_that_closes_is_told_but_a_game_against_bots_is_not(direct):
    room = await direct()
    ada, ben = await room.people("Ada", "Ben", table="SLOW")
    await ada.do(c.Configure(slow=True))
    await ben.do(c.PlaySolo())
    for each in (ada, ben):
        await each.drop()
    await room.advance(WEEK + 1)
    assert missed(await room.rejoin(ben)) == [
        "A table of yours has closed, since nobody came to play."
    ]


async def test_an_erased_challenger_is_not_named(office):
    room, ada, ben = office
    ben = await room.rejoin(ben)
    await room.order(o.ErasePlayer(ada.me.id))
    await room.advance(1)
    assert "Ada" not in repr(ben.snapshot)


async def test_in_a_class_nobody_gets_a_list_of_those_who_are_away(direct):
    room = await direct(is_class=True)
    ada, _ben = await room.people("Ada", "Ben")
    for command in (c.ListColleagues(), c.Challenge("Ben")):
        with pytest.raises(Refusal, match="In a class"):
            await ada.do(command)
