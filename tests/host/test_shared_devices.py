"""A device is not a person, and a mute belongs to a player."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.players.names import friendly_names
from gofish_lan.language.catalogues import ENGLISH
from tests.support.devices import Tablet


async def test_a_phone_that_was_locked_comes_back_as_its_player(direct):
    room = await direct()
    page = await Tablet(room).player("Tom", "REEF")
    await page.sleep()
    await room.restart()
    await page.wake()
    assert (page.me.name, page.snapshot.table.code) == ("Tom", "REEF")


async def test_a_new_tab_asks_before_it_takes_a_seat(direct):
    room = await direct()
    tablet = Tablet(room)
    tom = await tablet.player("Tom", "REEF")
    following = await tablet.open()
    assert following.me is None
    assert "Are you Tom?" in following.tab.text
    assert tom.me.code not in "".join(following.tab.frames)


async def test_a_pupil_on_a_class_list_needs_the_code_in_a_browser(direct):
    room = await direct()
    tablet = Tablet(room)
    tom = await tablet.player("Tom")
    code = tom.me.code
    room.host.roster.named("Tom").full_name = "Tom Thumb"
    await tom.sleep()
    following = await tablet.player("Tom")
    assert (following.me, following.tab.offers("confirm")) == (None, False)
    await following.press("submit", code)
    assert following.me.name == "Tom"


async def test_a_device_that_two_have_used_needs_the_code(direct):
    room = await direct()
    tablet = Tablet(room)
    page = await tablet.player("Mia")
    await page.sign_out()
    await page.press("submit", "Zoë")
    await page.sleep()
    third = await tablet.player("Zoë")
    assert (third.me, third.tab.offers("confirm")) == (None, False)


@pytest.mark.parametrize("restarts", [False, True])
async def test_signing_out_holds_for_every_tab_and_keeps_the_seat(direct, restarts):
    room = await direct()
    tablet = Tablet(room)
    earlier = await tablet.player("Priya", "REEF")
    code = earlier.me.code
    await room.person("Ben", "REEF")
    await earlier.press("deal")
    await earlier.sleep()
    await (await tablet.player(code)).sign_out()
    if restarts:
        await room.restart()
    await earlier.wake()
    assert earlier.me is None
    assert code not in "".join(earlier.tab.frames)
    assert (await room.person(code)).stage == "playing"


async def test_the_console_signs_the_whole_room_out(direct):
    room = await direct()
    awake, asleep = await Tablet(room, "a").player("Ada"), await Tablet(room, "b").player("Ben")
    cy, robo = await room.person("Cy", login="cy", key=b"cy"), await room.program("Robo")
    await asleep.sleep()
    await room.order(o.SignEveryoneOut())
    await asleep.wake()
    assert (awake.me, asleep.me, cy.me, robo.me.name) == (None, None, None, "Robo")
    assert not room.connect(login="cy", key=b"cy").prompt.returning


async def test_a_request_to_be_let_in_ends_with_its_tab(direct):
    room = await direct()
    await room.order(o.SetNewcomers("ask"))
    tablet = Tablet(room)
    page = await tablet.player("Noah")
    assert len(room.concerns("request")) == 1
    await page.sleep()
    following = await tablet.open()
    assert (room.concerns("request"), following.snapshot.prompt.asked_as) == ([], None)


async def rex_is_muted(room):
    """On a tablet that Nora has used too. Returns the page, Rex's id and Nora's code."""
    page = await Tablet(room).player("Nora")
    code = page.me.code
    await page.sign_out()
    await page.press("submit", "Rex")
    rex = page.me.id
    await room.order(o.MutePlayer(rex, True))
    await page.sign_out()
    return page, rex, code


async def test_a_new_name_on_a_muted_players_device_is_held_and_told_so(direct):
    room = await direct()
    page, _, _ = await rex_is_muted(room)
    await page.press("submit", "Ben is a loser")
    assert not page.snapshot.allows(c.SayPhrase)
    assert page.me.name in friendly_names(ENGLISH)
    assert "you cannot chat until the host allows it" in page.tab.text
    await room.restart()
    await page.wake()
    assert not page.snapshot.allows(c.SayPhrase)
    (concern,) = room.concerns("held")
    await room.order(concern.yes.order)
    assert page.snapshot.allows(c.Say)


async def test_a_mute_never_touches_a_pupil_with_their_own_code(direct):
    page, _, code = await rex_is_muted(await direct())
    await page.press("submit", code)
    assert (page.me.name, page.snapshot.allows(c.Say)) == ("Nora", True)


@pytest.mark.parametrize("lifting", [lambda rex: o.MutePlayer(rex, False), o.ErasePlayer])
async def test_lifting_a_mute_lifts_all_of_it(direct, lifting):
    room = await direct()
    page, rex, _ = await rex_is_muted(room)
    await page.press("submit", "Max")
    await room.order(lifting(rex))
    assert page.snapshot.allows(c.Say)
    await page.sign_out()
    await page.press("submit", "Lea")
    assert page.snapshot.allows(c.Say)


@pytest.mark.parametrize("by", ["the console", "a friend"])
async def test_what_was_muted_stays_gone(direct, by):
    room = await direct()
    rex, ada = await room.people("Rex", "Ada", table="REEF")
    await rex.do(c.Say("boo"))
    for muted in (True, False):
        if by == "a friend":
            await ada.do(c.Mute("Rex", muted))
        else:
            await room.order(o.MutePlayer(rex.me.id, muted))
    await rex.do(c.Say("sorry"))
    assert [line.words for line in ada.snapshot.chat] == ["sorry"]


async def test_a_slip_of_another_class_is_named_as_that(direct):
    room = await direct(group="4A")
    code = (await room.person("Amy")).me.code
    await room.order(o.SwitchGroup("4B"))
    with pytest.raises(Refusal, match="another class"):
        await room.person(code)
    (concern,) = room.concerns("group")
    assert concern.yes.order == o.SwitchGroup("4A")
