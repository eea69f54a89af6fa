"""A class is private unless its teacher says otherwise."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.pupils import from_whole
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.session_state import Purpose
from tests.store.samples import frozen, run_sql
from tests.support.devices import Tablet
from tests.support.direct import DirectHost
from tests.support.pupils import start_lesson

REGISTER = ("Zara Hussain", "Mia Lee", "Mia Okafor", "Noah Berg")


async def import_register(room):
    await room.order(o.ImportPupils(tuple(from_whole(x, None, False) for x in REGISTER)))


def slip(room, name):
    return room.host.roster.named(name).code


@pytest.fixture
async def room(direct):
    room = await direct()
    await import_register(room)
    return room


def switches(room):
    return room.host.runtime.is_class, room.overview().newcomers


async def test_what_makes_a_group_a_class(direct):
    friends, named, taught, office = [
        await direct(**flags) for flags in ({}, {"group": "4B"}, {}, {"is_class": False})
    ]
    for each in (taught, office):
        await each.person("Ada")
        await start_lesson(each)
    assert [each.host.runtime.is_class for each in (friends, named, taught, office)] == [
        *(False, True, True, False)
    ]
    await import_register(friends)
    await friends.restart()
    assert switches(friends) == (True, "list")
    await friends.restart(is_class=False)
    await friends.restart(is_class=None)
    assert switches(friends) == (False, "list")


async def test_made_up_names_stay_so_once_only_the_list_may_come_in(direct):
    room = await direct(newcomers="made-up")
    await import_register(room)
    await room.order(o.ImportPupils((from_whole("Tess Lund", None, False),)))
    assert switches(room) == (True, "list")
    assert not {"Zara", "Tess"} & {player.name for player in room.overview().players}


@pytest.mark.parametrize("door_closed", [False, True])
async def test_the_name_prompt_answers_alike_whoever_is_on_the_list(room, door_closed):
    await room.person(slip(room, "Zara"))
    await room.order(o.RemovePlayer(room.host.roster.named("Noah").id))
    await room.order(o.CloseDoor(door_closed))
    answers = set()
    for typed in ("Zara Hussain", "Zara Smith", "Zara", "Mia", "Noah", "Rex", "rrpakk"):
        visitor = room.connect(login=typed.split()[0].lower())
        is_offered_own_name = visitor.prompt.suggestion.lower() == typed.split()[0].lower()
        try:
            await visitor.do(c.Enter(typed))
            prompt = visitor.prompt._replace(suggestion="", request=0, asked_as="")
            said = prompt, visitor.prompt.asked_as == typed, visitor.snapshot.offers
        except Refusal as refusal:
            said = str(refusal)
        answers.add((said, is_offered_own_name, *visitor.notices))
    assert len(answers) == 1
    assert len(room.host.roster.players) == len(REGISTER)


async def test_a_newcomer_who_is_let_in_never_plays_under_their_whole_name(room):
    zara = await room.person("Zara Smith")
    (request,) = room.concerns("request")
    assert "A newcomer, Zara S, asks" in request.text
    await room.order(request.yes.order)
    assert (zara.me.name, zara.notices) == (
        "Zara S",
        [f"Write it down. Rejoin code: {zara.me.code}"],
    )


async def test_a_class_without_a_list_shows_no_whole_name_either(direct):
    room = await direct(is_class=True)
    typed = "Zara Hussain", "Mia L", "Pupil 12"
    assert [x.me.name for x in await room.people(*typed)] == ["Zara H", "Mia L", "Pupil 12"]
    again = await room.person("Zara Hussain")
    assert again.prompt.claim.name == "Zara H"
    offered = room.connect()
    made_up = offered.prompt.suggestion
    await offered.do(c.Enter(made_up))
    assert offered.me.name == made_up


@pytest.mark.parametrize("table", [None, "REEF"])
async def test_a_projector_sees_names_only_after_a_yes(room, table):
    await room.person(slip(room, "Zara"), "REEF")
    screen, stranger = (room.connect(Purpose.WATCH, table) for _each in range(2))
    await room.advance(1)
    assert (screen.stage, "Zara" in repr((screen.snapshot, screen.news))) == (Stage.OUTSIDE, False)
    first, second = room.concerns("request")
    assert first.text.startswith(f"No. {screen.snapshot.request}: Somebody who would watch")
    await room.order(first.yes.order)
    await room.order(second.no.order)
    assert "Zara" in repr(screen.snapshot)
    assert (screen.table and screen.table.code, stranger.connected) == (table, False)
    assert room.connect(Purpose.WATCH).stage is Stage.OUTSIDE
    await room.order(o.SwitchGroup("7A"))
    assert screen.stage is Stage.OUTSIDE


async def test_a_pass_lets_one_browser_watch_and_only_for_a_while(room):
    projectors = room.host.projectors
    used, stale = projectors.new_pass(), projectors.new_pass()
    for secret, key in ((used, b"teacher"), (used, b"second"), ("guess", b"third")):
        projectors.redeem(secret, Device("", "", key))
    await room.advance(121)
    projectors.redeem(stale, Device("", "", b"late"))
    keys = b"teacher", b"second", b"third", b"late"
    stages = [room.connect(Purpose.WATCH, key=key).stage for key in keys]
    assert stages == [Stage.PROJECTOR, Stage.OUTSIDE, Stage.OUTSIDE, Stage.OUTSIDE]


async def test_friends_can_be_watched_until_their_door_is_closed(direct):
    room = await direct()
    await room.table_of("Ada", "Ben")
    screen = room.connect(Purpose.WATCH, "REEF")
    assert screen.table.names == ["Ada", "Ben"]
    await room.order(o.CloseDoor(True))
    assert (screen.stage, screen.table) == (Stage.OUTSIDE, None)


async def test_whoever_typed_a_name_before_the_import_does_not_keep_it(direct):
    room = await direct()
    visitor = await room.person("Noah", login="noah", key=b"visitor")
    seen = visitor.me.code
    await import_register(room)
    assert (visitor.me, slip(room, "Noah") == seen) == (None, False)
    await room.restart()
    assert not room.connect(login="noah", key=b"visitor").prompt.returning
    with pytest.raises(Refusal, match="Nobody has that rejoin code"):
        await room.person(seen)


async def test_in_a_class_a_browser_is_never_a_person(direct):
    room = await direct(is_class=True)
    tablet = Tablet(room)
    tess = await tablet.player("Tess")
    code = tess.me.code
    assert f"Write it down. Rejoin code: {code}" in tess.tab.text
    await tess.sleep()
    following = await tablet.open()
    assert "Tess" not in following.tab.text
    await following.press("submit", "tess")
    assert (following.me, following.tab.offers("confirm")) == (None, False)
    await following.press("submit", code)
    assert (following.me.name, code in following.tab.text) == ("Tess", False)
    await following.press("help")
    assert code in following.tab.text


async def test_signing_in_signs_out_whoever_was_there_before(room):
    tablet = Tablet(room)
    asleep = await tablet.player(slip(room, "Noah"))
    await asleep.sleep()
    awake = await tablet.player(slip(room, "Mia O"))
    zara = await tablet.player(slip(room, "Zara"))
    await asleep.wake()
    assert (asleep.me, awake.me, zara.me.name) == (None, None, "Zara")


async def test_a_notice_belongs_to_its_player(room):
    page = await Tablet(room).player(slip(room, "Noah"))
    await room.order(o.MutePlayer(page.me.id, True))
    assert "muted" in page.tab.text
    await page.sign_out()
    assert "muted" not in page.tab.text


async def test_a_tab_that_reconnects_is_not_a_slip(room):
    code = slip(room, "Noah")
    page = await Tablet(room).player(code)
    await page.sleep()
    await room.order(o.SwitchGroup("7A"))
    await page.wake()
    assert not room.concerns("group")
    with pytest.raises(Refusal, match="another class"):
        await room.person(code)
    assert len(room.concerns("group")) == 1


async def test_the_filter_goes_by_the_language_on_the_screen(direct):
    room = await direct()
    english, french = await room.people("Ada", "Ben")
    french.session.start_in(["fr"])
    await english.do(c.Say("bite"))
    with pytest.raises(Refusal, match="not allowed"):
        await french.do(c.Say("bite"))
    visitor = room.connect()
    visitor.session.start_in(["fr"])
    with pytest.raises(Refusal, match="not allowed"):
        await visitor.do(c.Enter("Bite"))


async def test_a_whole_name_that_was_typed_before_the_import_is_shortened(direct):
    room = await direct()
    await room.person("Noah Berg")
    await import_register(room)
    for _restart in range(2):
        assert [x.name for x in room.overview().players if x.full_name == "Noah Berg"] == ["Noah"]
        await room.restart()


@pytest.mark.parametrize(("has_list", "wanted"), [(False, (False, "open")), (True, (True, "list"))])
async def test_upgrading_a_group_with_a_list_admits_only_that_list(tmp_path, has_list, wanted):
    path = frozen(tmp_path / "old", 3)
    run_sql(path, "UPDATE groups SET switches = x'80', used_at = id = 1")
    run_sql(path, "UPDATE tournaments SET table_size = NULL")
    run_sql(path, "UPDATE players SET full_name = ?", "Some Pupil" if has_list else None)
    room = await DirectHost(tmp_path / "old").start()
    assert switches(room) == wanted
    await room.stop()


async def test_the_waiting_number_is_shown_whatever_went_wrong_before(room):
    page = await Tablet(room).player("Mia")
    await room.order(room.concerns("request")[0].yes.order)
    assert "type your whole name." in page.tab.text
    await page.press("submit", "Mia Okafor")
    assert ("You are number 2." in page.tab.text, "whole name" in page.tab.text) == (True, False)
