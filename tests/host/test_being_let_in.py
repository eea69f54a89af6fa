"""Claims, requests to the console, the rules for newcomers, and class lists."""

from contextlib import closing
from dataclasses import replace

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.players.codes import new_rejoin_code
from gofish_lan.host.players.names import friendly_names
from gofish_lan.host.players.player import Player
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.store import database, groups, imports


async def asks_as(room, name):
    device = await room.person(name)
    await device.do(c.AskToBeLetIn())
    return device


async def answer(room, let_in):
    return await room.order(replace(room.concerns("request")[0].yes.order, let_in=let_in))


def import_pupil(room, name, full_name):
    """As another process would. Returns the code on the slip."""
    pupil, group = Player(name, name, "person", new_rejoin_code()), room.host.runtime.group.id
    pupil.full_name = full_name
    with closing(database.open_for_writing(room.folder / database.FILE_NAME)) as other, other:
        other.execute("BEGIN IMMEDIATE")
        imports.add(group, [pupil.to_row()], [])(other)
    return pupil.code


async def test_a_taken_name_leads_to_the_code_or_another_name(direct):
    room = await direct()
    mia = await room.person("Mia")
    first, second = await room.people("mia", "Mia")
    assert first.prompt.claim == ("Mia", "Mia 2", False, True)
    await first.do(c.ChooseAnotherName())
    assert first.prompt.claim is None
    await first.do(c.Enter("Mia 2"))
    await second.do(c.Enter(mia.me.code))
    assert (first.me.name, second.me) == ("Mia 2", mia.me)


@pytest.mark.parametrize("still_there", [True, False])
async def test_the_console_sees_who_asks_and_lets_her_back_to_her_hand(direct, still_there):
    room = await direct()
    mia, _ = await room.table_of("Mia", "Ben")
    if not still_there:
        await mia.drop()
    device = await asks_as(room, "mia")
    [request] = room.concerns("request")
    assert request.text.startswith("No. 1: Mia asks to be let in from student@127.0.0.1.")
    assert ("ALREADY PLAYING" in request.text) == still_there
    assert (device.me, device.prompt.asked_as) == (None, "Mia")
    with pytest.raises(Refusal, match="has been asked"):
        await device.do(c.AskToBeLetIn())
    await answer(room, True)
    assert (device.me.id, device.view.hand) == (mia.me.id, mia.view.hand)
    assert (mia.connected, room.concerns("request")) == (False, [])
    assert (device.me.code != mia.me.code) == still_there, "Whoever was there may be the thief."


async def test_two_who_ask_for_one_name_are_told_apart_and_only_one_gets_in(direct):
    room = await direct()
    await (await room.person("Mia")).drop()
    pretender, mia = await asks_as(room, "Mia"), await asks_as(room, "Mia")
    shown = [each.yes.order.request for each in room.concerns("request")]
    assert shown == [pretender.prompt.request, mia.prompt.request] == [1, 2]
    await room.order(orders.Answer(2, True))
    assert (mia.me.name, pretender.me, room.concerns("request")) == ("Mia", None, [])


async def test_whoever_is_refused_is_told_and_may_choose_another_name(direct):
    room = await direct()
    mia = await room.person("Mia")
    device = await asks_as(room, "Mia")
    await answer(room, False)
    assert device.notices[0].startswith("The host has not let you in as Mia.")
    await device.do(c.Enter("Noa"))
    assert (device.me.name, mia.connected) == ("Noa", True)


@pytest.mark.parametrize("how", [c.ChooseAnotherName(), c.Quit(), c.Enter("Noa"), c.Enter("Ben")])
async def test_a_request_is_withdrawn_with_whoever_made_it(direct, how):
    room = await direct()
    mia, _ = await room.people("Mia", "Ben")
    await (await asks_as(room, "Mia")).do(how)
    assert room.concerns("request") == []
    with pytest.raises(Refusal, match="no longer waiting"):
        await room.order(orders.Answer(1, True))
    assert mia.connected


@pytest.mark.parametrize("how", ["erased", "removed", "all erased", "lapsed"])
async def test_nobody_is_let_in_as_a_player_who_has_gone_meanwhile(direct, how):
    room = await direct(names=2)
    ben, mia = await room.person("Ben"), await room.person("Mia", login="mia")
    await mia.do(c.Quit())
    asker, claimant = await asks_as(room, "Mia"), await room.person("Mia")
    welcomed = room.connect(login="mia")
    if how == "lapsed":
        await room.person("Noa")
    else:
        kind = orders.ErasePlayer if how == "erased" else orders.RemovePlayer
        await room.order(orders.EraseEverything() if how == "all erased" else kind(mia.me.id))
        assert (claimant.prompt.claim, welcomed.prompt.returning) == (None, False)
        assert welcomed.prompt.suggestion != "(erased)"
    assert room.concerns("request") == []
    assert (asker.me, asker.prompt.asked_as) == (None, None)
    with pytest.raises(Refusal, match="Type your name first"):
        await claimant.do(c.AskToBeLetIn())
    assert ben.connected == (how != "all erased")


async def test_under_ask_each_newcomer_waits_for_the_console(direct):
    room = await direct(newcomers="ask")
    first, twin, refused = await room.people("Mia", "Mia", "Rex")
    assert "A newcomer, Rex, asks" in room.concerns("request")[2].text
    assert not room.host.roster.players
    await answer(room, True)
    await answer(room, True)
    await answer(room, False)
    assert (first.me.name, twin.me.name, refused.me) == ("Mia", "Mia 2", None)


async def test_under_made_up_no_typed_name_gets_in(direct):
    room = await direct(newcomers="made-up")
    device = room.connect(login="mia")
    offered = device.prompt.suggestion
    await device.do(c.Enter("Mia Berger"))
    assert device.me.name == offered
    assert offered in friendly_names(ENGLISH)
    assert (await room.program("MiaBot")).me.name in friendly_names(ENGLISH)


@pytest.mark.parametrize("policy", ["ask", "list", "made-up"])
async def test_a_policy_is_kept_lets_codes_in_and_stops_renaming(direct, policy):
    room = await direct()
    mia = await room.person("Mia")
    await room.order(orders.SetNewcomers(policy))
    (mia,) = await room.restart(mia)
    assert (room.overview().newcomers, mia.me.name) == (policy, "Mia")
    with pytest.raises(Refusal, match="Only the host"):
        await mia.do(c.Rename("Rex"))
    if policy != "made-up":
        with pytest.raises(Refusal, match="not taking new bots"):
            await room.program("Robo")
    await room.order(orders.SetNewcomers("open"))
    assert await mia.do(c.Rename("Rex")) == "Rex"


async def test_a_list_imported_while_the_host_runs_is_all_that_gets_in(direct):
    room = await direct()
    code = import_pupil(room, "Mia B", "Mia Berger")
    import_pupil(room, "Mia K", "Mia Kaya")
    import_pupil(room, "Zoë", "Zoë Smit")
    mia = await room.person(code)
    assert mia.me.name == "Mia B"
    rex = await room.person("Rex")
    assert rex.me is None
    await answer(room, False)
    vague = await room.person("mia")
    assert "One of several called mia" in room.concerns("request")[0].text
    await answer(room, True)
    assert (vague.me, vague.notices) == (
        None,
        ["The host asks you to type your whole name."],
    )
    for typed, name in [("zoe", "Zoë"), ("mia kaya", "Mia K"), ("miak", "Mia K")]:
        await room.person(typed)
        assert f": {name} asks" in room.concerns("request")[-1].text
    assert "Berger" not in repr([(each.snapshot, each.news) for each in room.clients])
    await room.restart()
    assert {x.full_name for x in room.overview().players} == {"Mia Berger", "Mia Kaya", "Zoë Smit"}


async def test_the_teacher_can_let_in_a_child_who_is_not_on_the_list(direct):
    room = await direct(newcomers="list")
    rex = await room.person("Rex")
    await answer(room, True)
    assert rex.me.name == "Rex"


async def test_undoing_an_import_sends_away_a_pupil_who_has_only_come_in(direct):
    room = await direct()
    mia = await room.person(import_pupil(room, "Mia", "Mia Berger"))
    await room.order(orders.UndoImport(1))
    assert mia.me is None
    assert "off the list" in repr(mia.news)
    await room.restart()
    assert not room.overview().players


async def test_an_import_stands_once_a_pupil_has_played(direct):
    room = await direct()
    mia = await room.person(import_pupil(room, "Mia", "Mia Berger"))
    await room.order(orders.SeatEveryone(with_bots=True))
    assert mia.table.view
    with pytest.raises(Refusal, match="Mia has played"):
        await room.order(orders.UndoImport(1))


async def test_a_listed_name_never_lapses_and_no_login_stands_for_it(direct):
    room = await direct()
    mia = await room.person(import_pupil(room, "Mia", "Mia Berger"), login="window-seat")
    await mia.do(c.Quit())
    await room.advance(30 * 86_400)
    device = await room.person("Mia", login="window-seat")
    assert (device.me, device.prompt.claim) == (None, None)


async def test_an_import_neither_takes_a_players_name_nor_brings_back_the_erased(direct):
    room = await direct()
    mia, gone = await room.person("Mia"), await room.person(import_pupil(room, "Rex", "Rex Roy"))
    await room.order(orders.ErasePlayer(gone.me.id))
    listed = await room.person(import_pupil(room, "Mia", "Mia Berger"))
    assert (mia.me.name, listed.me.name) == ("Mia", "Mia 2")
    await room.restart()
    assert [each.name for each in room.overview().players] == ["Mia", "Mia 2"]


async def test_nobody_can_rename_themselves_to_a_listed_classmates_full_name(direct):
    room = await direct()
    import_pupil(room, "Mia", "Mia Berger")
    room.host.take_up_imports()
    await room.order(orders.SetNewcomers("open"))
    rex = await room.person("Rex")
    with pytest.raises(Refusal, match="somebody else's name"):
        await rex.do(c.Rename("Mia Berger"))


async def test_the_console_lists_a_group_that_is_imported_while_the_host_runs(direct):
    room = await direct()
    assert room.overview().groups == ("main",)
    with closing(database.open_for_writing(room.folder / database.FILE_NAME)) as other, other:
        groups.ensure(other, "4B", 0)
    room.host.take_up_imports()
    assert room.overview().groups == ("main", "4B")
