"""A code means one table for as long as that table exists."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o


@pytest.mark.parametrize("private", [False, True])
@pytest.mark.parametrize("seconds", [2, 25, 599])
async def test_a_table_waits_for_an_owner_who_is_sending_its_code(direct, private, seconds):
    room = await direct()
    ada = await room.person("Ada")
    await ada.do(c.Join())
    await ada.do(c.Configure(rules=PRESETS["pairs"], private=private))
    code = ada.table.code
    await ada.drop()
    await room.advance(seconds)
    ben = await room.person("Ben", code)
    ada = await room.rejoin(ada)
    assert (ada.table.code, ada.table.names, ada.table.in_charge) == (code, ["Ada", "Ben"], True)
    assert (ben.table.settings.rules, ben.table.settings.private) == (PRESETS["pairs"], private)


async def test_the_others_may_start_without_an_owner_who_stays_away(direct):
    room = await direct(grace_seconds=20)
    ada, ben, _ = await room.people("Ada", "Ben", "Cy", table="REEF")
    await ada.drop()
    await room.advance(19)
    assert not ben.snapshot.allows(c.Deal)
    await room.advance(1)
    assert not ben.snapshot.allows(c.Configure)
    await ben.do(c.Deal())
    assert ben.table.names == ["Ben", "Cy"]
    ada = await room.rejoin(ada)
    assert (ada.table.code, ada.table.has_seat, ada.view.hand) == ("REEF", True, ())


async def test_an_unfinished_game_keeps_its_code(direct):
    room = await direct()
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.drop()
    await ben.drop()
    with pytest.raises(Refusal, match="keeping an unfinished game"):
        await (await room.person("Cy")).do(c.Join("REEF"))
    assert (await room.rejoin(ada)).table.code == "REEF"


async def test_a_private_table_puts_its_watchers_out(direct):
    room = await direct()
    ada, gus = await room.person("Ada", "HR"), await room.person("Gus")
    await gus.do(c.Watch("HR"))
    screen = room.watcher("HR")
    await ada.do(c.Configure(private=True))
    assert (gus.table, screen.table) == (None, None)
    assert gus.notices == ["Table HR is private, so nobody can watch it."]
    with pytest.raises(Refusal, match="is private"):
        await gus.do(c.Watch(ada.table.code))


async def test_a_private_table_takes_only_those_who_have_its_new_code(direct):
    room = await direct()
    mia, ben = await room.people("Mia", "Ben", table="PIER")
    await mia.do(c.Configure(private=True))
    secret = mia.table.code
    assert ben.notices == [f"The table's new code is {secret}. Give it only to friends."]
    await ben.do(c.Join("PIER"))
    assert (await room.person("Gus", "PIER")).table.names == ["Gus"]
    assert (await room.person("Cy", secret)).table.names == ["Mia", "Ben", "Cy"]
    await mia.do(c.PutOut("cy"))
    await room.clients[-1].do(c.Join(secret))
    assert mia.table.names == ["Mia", "Ben"]
    with pytest.raises(Refusal, match="Mia is in charge"):
        await ben.do(c.PutOut("Mia"))


async def test_a_code_that_the_console_hides_still_leads_there_and_the_table_is_told(direct):
    room = await direct()
    ada = await room.person("Ada", "BENSMELLS")
    await room.order(o.HideTableCode("BENSMELLS"))
    assert ada.table.code in ada.notices[-1]
    assert (await room.person("Cy", "BENSMELLS")).table.names == ["Ada", "Cy"]
