"""Motion is short, can be turned off, and never hides or holds up a turn."""

import asyncio
import math
from itertools import pairwise

import pytest

from gofish_lan.frontends.tui.toolkit.cell_row import Row
from gofish_lan.host.api import commands as c
from tests.frontends.tui.apps import app_of, apps_at_table, text_of
from tests.support.waiting import until

HANDS = "Q Q Q 2 3 | Q 7 8 9 J"
SIZES = [(44, 18), (80, 24), (120, 36), (200, 55)]


async def catch(ada):
    await ada.press("q", "enter")
    assert ada.view.sets[0]


@pytest.mark.parametrize("size", SIZES, ids=str)
async def test_cards_fly_briefly_and_your_turn_is_in_every_frame(direct, size):
    room = await direct(HANDS)
    ada, _ben = await apps_at_table(room, "Ada", "Ben", size=size)
    deal = await ada.frames()
    await catch(ada)
    for frames in (deal, await ada.frames()):
        texts = [text_of(each) for each in frames]
        assert len(set(texts)) > 5
        assert all("Your turn" in text for text in texts)
        assert frames[-1].now - frames[0].now < 1.5


async def test_a_key_acts_while_the_cards_are_still_being_dealt(direct):
    ada, _ben = await apps_at_table(await direct(HANDS), "Ada", "Ben")
    assert ada.show().is_moving
    await catch(ada)


@pytest.mark.parametrize("why", ["the key", "the host's choice", "a slow link", "a busy host"])
async def test_nothing_moves(direct, why):
    room = await direct(HANDS, motion=why != "the host's choice")
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    await ada.frames()
    ada.window.link_is_slow = lambda: why == "a slow link"
    if why == "the key":
        await ada.press("v")
    if why == "a busy host":
        room.clock.work(5)
    await catch(ada)
    assert len(await ada.frames()) == 1


async def test_motion_comes_back_when_the_host_has_time_again(direct):
    room = await direct(HANDS)
    room.clock.work(5)
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    assert not ada.show().is_moving
    await room.advance(1)
    await catch(ada)
    assert ada.show().is_moving


async def test_v_stops_motion_at_once_and_is_kept(direct):
    room = await direct(HANDS)
    ada, ben = await apps_at_table(room, "Ada", "Ben")
    await ada.press("v")
    assert "Motion is off." in ada.text
    assert (ada.show().is_moving, ben.show().is_moving) == (False, True)
    code = ada.me.code
    await room.restart()
    ada = await app_of(room, code)
    assert not ada.snapshot.motion
    await ada.press("v")
    await catch(ada)
    assert ada.show().is_moving


async def test_a_win_is_celebrated_and_then_all_is_still(direct):
    ada, _ben = await apps_at_table(await direct("Q Q Q | Q 7 8"), "Ada", "Ben")
    await catch(ada)
    frames = await ada.frames()
    assert len(frames) > 5
    assert all("You win, Ada!" in text_of(each) for each in frames)
    assert ada.snapshot.allows(c.PlayAgain)


async def test_output_that_is_long_on_its_way_marks_the_link_as_slow(room, monkeypatch):
    with monkeypatch.context() as at_first:
        # On a busy machine, the first screens could be slow too.
        at_first.setattr("gofish_lan.transports.ssh.channel._SLOW_RECEIPT_SECONDS", math.inf)
        ada = await room.player("Ada")
        app = room.session("Ada").on_change.__self__.on_change.__self__
        await until(lambda: app.link._receipt is None)
    assert not app.window.link_is_slow()
    socket = ada.process.channel.get_connection()._transport
    socket.pause_reading()
    while not app.link._receipt:  # The host times the link only once enough is on its way.
        ada.press("f3")
        await asyncio.sleep(0.01)
    await asyncio.sleep(0.5)
    socket.resume_reading()
    await until(app.window.link_is_slow)


async def test_a_card_comes_into_the_hand_when_its_flight_ends(direct):
    ada, _ben = await apps_at_table(await direct("Q 2 3 4 5 | Q 7 8 9 J"), "Ada", "Ben")
    await ada.frames()
    await ada.press("q", "enter")
    *in_flight, landed = await ada.frames()

    def queens(canvas):
        """The sprites are left out."""
        return "".join(Row(canvas.row(y), 80).cells[x] for y in (16, 17) for x in range(80)).count(
            "Q"
        )

    assert len(in_flight) > 3
    assert [queens(each) for each in in_flight] == [1] * len(in_flight)
    assert queens(landed) == 2


async def test_cards_fly_in_a_real_terminal_and_leave_nothing_behind(local):
    room = await local(motion=True)
    ada = await room.player("Ada")
    await ada.does("s", then="Your turn")
    await ada.settles()
    after_the_deal = ada.text
    for look in ("light", "high contrast"):  # Each paints the whole screen anew.
        await ada.does("f3", then=f"Colours: {look}")
    assert ada.text.split("\n")[:22] == after_the_deal.split("\n")[:22]


def wakings(canvas):
    """The times at which the app would wake to paint this canvas's film."""
    times = [canvas.now]
    while (when := canvas.film.next_change(times[-1])) < math.inf:
        times.append(when)
    return times[1:]


async def test_a_flight_costs_an_onlooker_four_frames_and_no_new_canvas(direct):
    ada, ben = await apps_at_table(await direct("Q 2 3 4 5 | Q 7 8 9 J"), "Ada", "Ben")
    await ada.frames()
    await ada.press("q", "enter")
    canvas = ben.show()
    assert canvas.again_in is None
    assert [len(canvas.sprites_at(when)) > 0 for when in wakings(canvas)] == [True] * 3 + [False]


async def test_nothing_is_painted_while_a_set_lies_still(direct):
    ada, ben = await apps_at_table(await direct(HANDS), "Ada", "Ben")
    await ada.frames()
    await catch(ada)
    canvas = ben.show()
    frames = [canvas.sprites_at(when) for when in wakings(canvas)]
    assert len(frames) < len(canvas.film.frames)
    assert all(before != after for before, after in pairwise(frames))


@pytest.mark.parametrize("error", [-0.015, 0.015])
async def test_a_timer_that_is_early_or_late_gets_the_frame_that_it_was_set_for(direct, error):
    ada, _ben = await apps_at_table(await direct(HANDS), "Ada", "Ben")
    film = ada.show().film
    for when in wakings(ada.show()):
        assert film.sprites_at(when + error) == film.sprites_at(when)
        assert film.next_change(when + error) == film.next_change(when)
