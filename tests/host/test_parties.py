"""Tables that came from one table stay one party."""

from collections import Counter

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.result import match_line
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import Notice
from gofish_lan.values.table_settings import Party
from tests.support.parties import split_party


def heard(client):
    return [str(remark.text) for remark in client.snapshot.chat]


async def play_at_both(room, people):
    for owner in (people[0], people[-1]):
        await owner.do(c.Deal())
    await room.play_out()


async def test_they_keep_one_chat_until_one_of_them_turns_private(direct):
    room = await direct()
    ada, *_others, eve = await split_party(room)
    (outsider,) = await room.people("Olga", table="PIER")
    await ada.do(c.Say("hello"))
    assert ada.table.code != eve.table.code
    assert (heard(eve), heard(outsider)) == (["Ada says: hello"], [])
    await ada.do(c.Configure(private=True))
    await ada.do(c.Say("a secret"))
    assert heard(eve) == ["Ada says: hello"]


async def test_they_keep_one_score_through_a_restart(direct):
    room = await direct()
    people = await split_party(room)
    await play_at_both(room, people)
    tables = people[0].table, people[-1].table
    wins = Counter(table.names[seat] for table in tables for seat in table.result.winners)
    assert len(wins) >= 2
    assert [dict(table.party_wins) for table in tables] == [wins, wins]
    await room.restart()
    stored = [table.match.party for table in room.tables.values()]
    assert stored[0] == stored[1]
    assert sum(stored[0].wins.values()) == wins.total()


async def test_the_best_of_each_table_meet_in_a_final_that_has_a_champion(direct):
    room = await direct()
    people = await split_party(room)
    with pytest.raises(Refusal, match="needs a winner first"):
        await people[0].do(c.CallFinal())
    await play_at_both(room, people)
    winners = [each for each in people if each.table.me in each.table.result.winners]
    assert [each for each in people if each.snapshot.allows(c.CallFinal)] == winners
    caller, rival = winners
    await caller.do(c.CallFinal())
    assert [each for each in people if each.snapshot.invitations] == [rival]
    assert not rival.snapshot.allows(c.CallFinal)
    assert "to the final" in str(rival.snapshot.invitations[0].text)
    assert caller.table.to_come == (rival.me.name,)
    onlooker = next(each for each in people if each not in winners)
    assert onlooker.table.final_at == caller.table.code
    with pytest.raises(Refusal, match="for the finalists"):
        await onlooker.do(c.Join(caller.table.code))
    assert not caller.snapshot.allows(c.AddBot)
    tally = dict(onlooker.table.party_wins)
    await rival.do(c.AcceptInvitation())
    await caller.do(c.Deal())
    await room.play_out()
    assert caller.table.match_winners in ((caller.me.id,), (rival.me.id,))
    verdict = f"{caller.table.names[caller.table.result.winners[0]]} wins the final!"
    assert str(onlooker.heard(Notice)[-1].text) == verdict
    assert str(match_line(caller.table)) == verdict
    assert dict(caller.table.party_wins) == tally
    for finalist in winners:
        await finalist.do(c.PlayAgain())
    assert (caller.table.result, caller.table.is_final) == (None, False)


async def test_whoever_is_level_with_a_finalist_goes_through_too(direct):
    room = await direct()
    people = await split_party(room)
    first, second, third, *_others, last = people
    wins = {first.me.id: 2, second.me.id: 1, third.me.id: 1, last.me.id: 1}
    for table in room.tables.values():
        table.set_party(Party("party", wins))
    await room.settle()
    assert first.table.finalists == tuple(x.me.name for x in (first, last, second, third))
