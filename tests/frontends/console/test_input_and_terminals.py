"""Bursts of keys, the mouse, text that looks like markup, and every kind of terminal."""

import pytest

from gofish_lan.frontends.console.list_lines import Rows
from gofish_lan.host.service import overview
from tests.frontends.console.steps import LARGE, choose, open_console
from tests.frontends.tui.test_terminals import TERMINALS, depths_sent
from tests.support.cases import slow_except


async def test_a_burst_of_keys_acts_in_order_across_dialogs_and_pages(room, console):
    ada, _ = await room.talker("Ada"), await room.talker("Ben")
    console.press("ahelo", "left", "l\r", "r\r", "\tppd", "fben\r\rrBo\r", "t\r", "abye\r")
    await ada.hears("From the host: bye")
    assert "From the host: hello" in ada.text
    switches = room.host.runtime.switches
    assert (switches.paused, switches.door_closed) == (False, True)
    assert room.named("Bo")
    assert room.host.events.running


async def test_a_paste_is_typed_into_a_question_and_is_never_keys(room, console):
    ada = await room.talker("Ada")
    console.press("\x1b[200~d\x1b[201~", "a", "\x1b[200~two\nlines\x1b[201~", "enter")
    await ada.hears("From the host: two lines")
    assert not room.host.runtime.switches.door_closed


async def test_the_mouse_alone_will_do(room, console):
    await room.talker("Ada"), await room.talker("Ben")
    await console.sees("2 connected")
    await console.sees("Ben   ")
    for phrase, then in (
        ("Ben   ", "Rename"),
        ("Mute", "Ben is muted"),
        ("Tables: 0", "None yet"),
        ("1 Games", "Seat everybody"),
        ("Start a tournament", "Esc cancel"),
        ("◄", " 2 "),
        ("start", "Round 1 of 2"),
    ):
        console.click(phrase)
        await console.sees(then)


async def test_the_cursor_stays_with_its_player(room, console):
    await room.talker("Ben"), await room.talker("Cy")
    await console.sees("2 connected")
    console.press("down")
    await room.talker("Ada")
    await console.sees("3 connected")
    await console.does("enter", "u", then="Cy is muted")


async def test_find_reaches_those_who_are_not_listed(room, console, monkeypatch):
    monkeypatch.setattr(overview, "_MOST_AWAY", 1)
    for name in ("Ada", "Ben", "Zoe"):
        await (await room.talker(name)).says("quit", then="Rejoin code")
    await console.sees("2 more. Press f")
    await choose(console, "zo", "u")
    await console.sees("Zoe is muted")


@pytest.mark.parametrize("text", slow_except(["[bold]x", "[/]", "[@click=a]x"], "[/]"))
async def test_nothing_typed_is_markup(room, in_a_class, text):
    console, ada = await open_console(room, size=LARGE), await room.talker("Ada")
    await ada.says(f"say said {text}", then=text)
    await ada.says(f"say shit {text}", then="not allowed")
    room.named("Ada").name = text  # No name may hold these today, but the console must not care.
    room.host.runtime.progress.post()
    await console.does("h", then=f"said {text}")
    await console.sees(f"{text} tried in chat: shit {text}")
    await console.does("enter", then=f"─ {text} ─")
    await console.does("c", then=f"becomes {text}")
    console.press("enter", "a", text, "enter")
    await console.sees(f"Announced: {text}", f"From the host: {text}")
    await console.does("f", "?", text, "enter", then=f"No name has '?{text}'")


@pytest.mark.slow
async def test_each_console_gets_its_own_colours(room):
    await room.talker("Ada")
    for depth, terminal in TERMINALS.items():
        console = await open_console(room, terminal=terminal)
        await console.does("enter", then="Rename")
        await console.does("r", then="Type the new name")
        assert depths_sent(console) == {depth}


async def test_an_old_terminal_is_sent_only_ascii(room):
    for number in range(20):
        room.host.journal.lines.append(f"09:00 Zoë {number}")
    console = await open_console(room, terminal={"TERM": "vt100"})
    await console.does("left", then="Zoe 18")
    await console.does("t", "m", "up", then="Lucky draw")
    assert console.received.isascii()


async def test_it_fits_a_short_window_and_follows_a_resize(room):
    console = await open_console(room, size=(80, 23))
    await console.sees("ssh -p 2222 192.168.1.20")
    await console.does("t", "m", "up", then="Lucky draw")
    await console.sees("Esc cancel")
    console.press("esc")
    await console.stops_seeing("Lucky draw")
    console.resize(*LARGE)
    await console.sees("Nobody has said anything")
    await console.does("r", then="Ladder")
    console.resize(80, 24)
    await console.does("enter", then="^C leave")


async def test_a_crash_ends_only_that_console_and_tells_nothing(
    room, console, crashes, monkeypatch
):
    def crash(rows):
        secret = "QH " + "7S"
        raise ValueError(secret)

    ada, other = await room.talker("Ada"), await open_console(room)
    monkeypatch.setattr(Rows, "tables", crash)
    console.press("tab")
    assert await console.ends() == 1
    assert not console.modes_left_on
    assert "QH 7S" not in console.received.decode() + crashes.pop()
    other.press("ahello", "enter")
    await ada.hears("From the host: hello")
