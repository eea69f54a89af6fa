import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.tables.timer import SEAT_SECONDS
from gofish_lan.store import database
from tests.support.direct import USUAL_HANDS


async def switch(room, name):
    await room.order(orders.SwitchGroup(name))
    await room.advance(1)


async def test_each_group_has_its_own_names_codes_ladder_and_games(direct):
    room = await direct(USUAL_HANDS, group="4A")
    mia, ben = await room.people("Mia", "Ben")
    game, first = await room.beat(mia, ben), mia.me
    await room.order(orders.ShowLadder(True))
    ladder = await room.standings("ladder")
    await switch(room, "4B")
    assert (mia.stage, mia.me) == ("name", None)
    with pytest.raises(Refusal, match="belongs to another class"):
        await room.person(first.code)
    await mia.do(c.Enter("Mia"))
    assert mia.me.id != first.id
    await room.order(orders.ShowLadder(True))
    assert (await room.standings("ladder"), (await mia.do(c.GetHistory())).total) == ((), 0)
    with pytest.raises(Refusal, match="no such game"):
        await mia.do(c.ReviewPast(game))
    await room.restart(group=None)
    assert room.overview().groups == ("4B", "4A", "main")
    await switch(room, "4 a")
    assert (await room.person(first.code)).me == first
    assert await room.standings("ladder") == ladder


async def test_a_switch_while_the_podium_is_revealed_wakes_no_table_of_the_old_group(direct):
    room = await direct(USUAL_HANDS, pace=1)
    await room.people("Ada", "Ben")
    await room.order(orders.StartTournament(room.settings.rules, 1, 60, 0))
    await room.first_move()
    await room.person("Cy", table="LATE")
    await room.order(orders.EndEvent())
    await room.advance(2)
    assert room.host.events.status().places_hidden(room.clock.now())
    await switch(room, "4B")
    await room.person("Dee", table="LATE")
    await room.advance(SEAT_SECONDS + 10)
    await room.restart(group=None)
    assert list(room.tables) == ["LATE"]


async def test_nobody_sees_another_groups_names(direct):
    room = await direct(USUAL_HANDS)
    ada, ben = await room.person("Adelheid", login="desk"), await room.person("Benedikt")
    await room.beat(ada, ben)
    await ada.do(c.Say("Benedikt lost"))
    await ada.do(c.Invite("Benedikt"))
    await (await room.person("Adelheid")).do(c.AskToBeLetIn())
    await room.order(orders.StartTournament(room.settings.rules, 1, 60))
    room.watcher()
    room.watcher(ada.table.code)
    room.host.journal.lines.append("Adelheid came in.")
    for client in (*room.clients, room.console):
        client.news.clear()
    await switch(room, "4B")
    await ben.do(c.Enter("Cy"))
    room.connect(login="desk")
    seen = repr([room.overview(), *((x.snapshot, x.news) for x in (*room.clients, room.console))])
    assert "Cy" in seen
    assert "Adelheid" not in seen
    assert "Benedikt" not in seen


async def test_a_game_waits_while_another_group_plays_at_the_same_code(direct):
    room = await direct(pace=1)
    ada, ben = await room.table_of("Ada", "Ben")
    robo, codes = await room.program("Robo"), (ada.me.code, ben.me.code)
    mover = ada if ada.on_turn else ben
    step = mover.view.step
    mover.session.do(mover.any_move())
    await switch(room, "4B")
    assert not robo.connected
    await room.table_of("Cy", "Di")
    await room.advance(3 * 3600)
    await switch(room, "main")
    for client, code in zip((ada, ben), codes, strict=True):
        await client.do(c.Enter(code))
    assert (ada.table.code, ada.table.names, ada.view.step) == ("REEF", ["Ada", "Ben"], step + 1)
    await (ada if ada.on_turn else ben).move()
    assert ada.view.step == step + 2


async def test_a_tournament_waits_with_its_clock_and_is_finished_later(direct):
    room = await direct()
    codes = [each.me.code for each in await room.people("Ada", "Ben")]
    await room.order(orders.StartTournament(PRESETS["quick"], 1, 20, 1))
    await room.advance(5)
    await switch(room, "4B")
    assert (await room.person("Cy")).snapshot.room.event is None
    await room.advance(100)
    await switch(room, "main")
    ada, _ = await room.people(*codes)
    assert ada.stage == "playing"
    assert ada.snapshot.room.event.seconds_left == pytest.approx(15, abs=1)
    await room.first_move()
    await room.advance(20)
    assert ada.stage == "podium"
    assert {row.name for row in await room.standings("tournament")} == {"Ada", "Ben"}


async def test_what_the_console_sets_stays_with_its_group(direct):
    def settings():
        seen = room.console.snapshot.room
        return seen.chat, seen.door_closed, seen.paused, room.overview().newcomers

    room = await direct()
    await room.order(orders.SetChat("off"))
    for order in (orders.CloseDoor(True), orders.Pause(True), orders.SetNewcomers("ask")):
        await room.order(order)
    await switch(room, "4B")
    assert settings() == ("free", False, False, "open")
    await room.restart(group="main")
    assert settings() == ("off", True, True, "ask")


async def test_deleting_a_group_erases_it_and_no_other(direct):
    room = await direct(USUAL_HANDS, group="4A")
    await room.beat(*await room.people("Adelheid", "Benedikt"))
    await room.order(orders.StartTournament(room.settings.rules, 1, 60))
    for name, cause in [("4a", "in use"), ("5C", "no such group"), (" ", "1 to 24")]:
        with pytest.raises(Refusal, match=cause):
            await room.order(orders.DeleteGroup(name))
    await switch(room, "4B")
    cy = await room.person("Cy")
    await room.order(orders.DeleteGroup("4A"))
    assert room.overview().groups == ("4B", "main")
    assert (await room.restart(cy, group=None))[0].me == cy.me
    assert b"Adelheid" not in (room.folder / database.FILE_NAME).read_bytes()
    assert "new and empty" in await room.order(orders.SwitchGroup("4A"))
    assert room.overview().players == ()


@pytest.mark.parametrize("computer", [{"login": "window-seat"}, {"login": "x", "key": b"pc 3"}])
@pytest.mark.parametrize(("other", "returning"), [("Ben", False), ("Ada", True)])
async def test_a_computer_that_two_classes_use_is_nobodys_own(direct, computer, other, returning):
    """The same name in both is somebody who belongs to two groups."""
    room = await direct()
    for name, group in [("Ada", "4B"), (other, "main")]:
        await (await room.person(name, **computer)).do(c.Quit())
        await switch(room, group)
    assert room.connect(**computer).prompt.returning == returning
