"""Each player's terminal is their own, and nothing that it sends can hurt."""

import asyncio
import os
import re
import subprocess
import sys
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.frontends.tui.app import this_terminal
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.terminal.keyboard import Keyboard
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering
from gofish_lan.frontends.tui.toolkit.looks import LOOKS, palette
from gofish_lan.frontends.tui.toolkit.painted_screen import PaintedScreen
from tests.support.screens import KEYS, MODERN, Screen
from tests.support.waiting import until

_END_OF_A_FRAME = b"\x1b[m"
TERMINALS = {
    "true": MODERN,
    "256": {"TERM": "xterm-256color", "LANG": "C.UTF-8"},
    "16": {"TERM": "xterm"},
    "none": MODERN | {"NO_COLOR": "1"},
}


def depths_sent(screen):
    codes = b";".join(re.findall(rb"\x1b\[([\d;]*)m", screen.received))
    kinds = {"true": rb"[34]8;2(;\d+){3}", "256": rb"[34]8;5;\d+", "16": rb"\b(3|4|9|10)[0-7]\b"}
    found = set()
    for depth, pattern in kinds.items():
        codes, count = re.subn(pattern, b"", codes)
        found |= {depth} if count else set()
    return found or {"none"}


@pytest.mark.slow
@pytest.mark.needs("ssh")
@pytest.mark.parametrize("environment", [{}, {"NO_COLOR": "1", "TERM": "dumb"}, MODERN])
async def test_each_player_gets_their_own_colours_whatever_the_host_has(service, environment):
    host = await service(environment=environment)
    screens = {depth: host.in_terminal(host.ssh(), each) for depth, each in TERMINALS.items()}
    for depth, screen in screens.items():
        await screen.sees("Your name")
        await screen.does("enter", "s", then="Your turn")
        await screen.sees(*"♠♥♣♦")  # Once the cards have been dealt.
        await screen.sees("▲ ask")
        assert depths_sent(screen) == {depth}


async def test_the_linux_console_gets_plain_borders_and_one_key_gives_ascii(room):
    ada = await room.player("Ada", terminal=MODERN | {"TERM": "linux"})
    await ada.does("c", then="┌───")
    assert "╭" not in ada.received.decode()
    assert depths_sent(ada) == {"16"}
    await ada.does("f2", then="+---")
    assert ada.text.isascii()


@pytest.mark.parametrize("term", ["xterm", "xterm-256color", "tmux-256color"])
def test_plain_ssh_gets_the_same_glyphs_as_the_hosts_own_terminal(term):
    over_ssh = Terminal.described_by({"TERM": term})
    assert over_ssh.glyphs == Terminal.described_by({"TERM": term, "LANG": "C.UTF-8"}).glyphs


def test_a_terminal_on_windows_has_full_colour_without_saying_so(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    monkeypatch.setattr(os, "environ", {})
    assert this_terminal()[:2] == ("true", "unicode")


@pytest.mark.parametrize("terminal", [{"TERM": "vt100"}, {"TERM": "xterm", "LANG": "C"}])
async def test_a_terminal_without_unicode_is_sent_none(room, terminal):
    await room.player("Zoë 小明", "REEF")
    ada = await room.player("Ada", terminal=terminal)
    await ada.does("?", then="How to play")
    await ada.does("?", "s", then="Your turn")
    await ada.play_to_the_end()
    await ada.does("r", then="Review")
    assert ada.received.isascii()


async def test_every_look_is_different(room):
    ada = await room.player("Ada")
    for look in [*LOOKS][1:]:
        await ada.does("f3", then=f"Colours: {look}")
    assert len({str(LOOKS[look]) for look in LOOKS}) == 4


@pytest.mark.needs("ssh")
async def test_a_client_that_reports_no_size_is_drawn_at_80_by_24(room):
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    ssh = await asyncio.create_subprocess_exec(*room.ssh("-tt"), env=MODERN, **pipes)
    screen = Screen((200, 60))
    screen.received += await ssh.stdout.readuntil(_END_OF_A_FRAME)
    ssh.kill()
    await ssh.wait()
    assert "^C leave" in screen.text.split("\n")[23]
    assert max(map(len, screen.text.split("\n"))) <= 80


@pytest.mark.parametrize("depth", TERMINALS)
async def test_the_first_screen_is_painted_once_and_in_6000_bytes(room, depth):
    ada = await room.app(terminal=TERMINALS[depth])
    await ada.sees("Your name")
    # The answer to a key comes after all else that was on its way.
    await ada.does("Zed", then="Zed")
    assert ada.received.count(b"Your name") == 1
    assert len(ada.received) <= 6000


async def test_only_clicks_are_asked_for_and_leaving_restores_the_terminal(room):
    ada = await room.player("Ada")
    code = ada.rejoin_code
    ada.press("ctrl+c")
    assert await ada.ends() == 0
    asked_for = set(map(int, re.findall(rb"\x1b\[\?(\d+)", ada.received)))
    assert asked_for == {7, 25, 1000, 1004, 1006, 1049, 2004}, "No motion or synchronised updates."
    assert b"\x1b" not in re.sub(
        rb"\x1b\[\??[\d;]*[HJmhlt]|\x1b\]2;[^\x1b]*\x1b\\", b"", ada.received
    )
    assert not ada.modes_left_on
    assert ada.text.strip() == f"Goodbye! Rejoin code: {code}"


async def test_apps_leave_the_process_as_they_found_it(room):
    streams = sys.stdout, sys.stderr
    players = [await room.player(name) for name in ("Ada", "Ben")]
    for player in players:
        assert (sys.stdout, sys.stderr) == streams
        player.press("ctrl+c")
        await player.ends()
    assert (sys.stdout, sys.stderr) == streams
    assert asyncio.get_running_loop().get_task_factory() is None


async def test_a_character_split_across_packets_arrives_whole(room):
    screen = await room.app()
    await screen.sees("Your name")
    for byte in "小明".encode():
        screen.send(bytes([byte]))
        await asyncio.sleep(0.05)
    await screen.does("enter", then="Hello, 小明!")


async def test_a_paste_that_is_never_closed_swallows_no_later_key(room):
    ada = await room.player("Ada")
    await ada.does("\x1b[200~and so on", then="nowhere to paste")
    await ada.does("s", then="Your turn")


async def test_a_pasted_novel_is_cut_short_and_presses_no_keys(room):
    ada = await room.player("Ada")
    await ada.does("/", "\x1b[200~" + "Call me Ishmael.\r" * 6000 + "\x1b[201~", then="too long")
    await ada.does("enter", then="Ada says: Call me Ishmael.")


async def test_the_size_escape_and_textuals_own_keys_do_nothing(room):
    ada = await room.player("Ada")
    before = len(ada.received)
    await ada.does("\x1b[48;9999;9999;0;0t", "\x10\x11\x1a", "s", then="Your turn")
    assert len(ada.received) - before < 10_000


async def test_an_idle_app_runs_no_timer(local):
    room = await local(keepalive_seconds=600)
    ada = await room.player("Ada")
    await ada.does("s", then="Your turn")
    await ada.settles()
    loop = asyncio.get_running_loop()
    due_in = [timer.when() - loop.time() for timer in loop._scheduled if not timer.cancelled()]
    assert min(due_in) > 5


@pytest.mark.slow
async def test_a_child_who_hammers_the_keys_crashes_nothing(room, crashes):
    random = Random(1)
    keys = [*(KEYS.keys() - {"ctrl+c"}), *"aqk27tbxsnwlrhmcdy/? é", *["enter"] * 8]
    players = [await room.player(name) for name in ("Ada", "Ben", "Cy")]
    for _ in range(600):
        for player in players:
            x, y = random.randint(1, 80), random.randint(1, 23)
            player.press(random.choice(sorted(keys)), f"\x1b[<0;{x};{y}M" * (random.random() < 0.3))
        await asyncio.sleep(0.005)
    await until(lambda: room.host.runtime.writer.saves > 100)
    assert not crashes


PIECES = [b"\x1b", b"\x1b[", b"\x1b[200~", b"\x1b[201~", b"\x1b[<", b"0;", b"999", b"M", b"u", b"t"]


@given(st.lists(st.sampled_from(PIECES) | st.binary(min_size=1, max_size=6), max_size=12))
def test_after_any_fuzzed_input_a_key_still_arrives(packets):
    keyboard = Keyboard(longest_paste=100)
    for packet in packets:
        keyboard.feed(packet)
    keyboard.fell_silent()
    assert [event.key for event in keyboard.feed(b"\x1b[A")][-1:] == ["up"]


def test_esc_arrives_though_the_timer_fires_early_as_on_windows():
    keyboard = Keyboard(longest_paste=100)
    assert not keyboard.feed(b"\x1b")
    assert [event.key for event in keyboard.fell_silent()] == ["escape"]
    assert [event.key for event in keyboard.feed(b"s")] == ["s"]


STROKES = st.lists(
    st.tuples(
        st.integers(0, 11),
        st.integers(0, 1),
        st.text("ab─♠小 ", max_size=6),
        st.sampled_from(["text", "accent", "card", "select"]),
    ),
    max_size=5,
)


@pytest.mark.parametrize("depth", ["true", "none"])
@given(st.lists(STROKES, min_size=2, max_size=4))
def test_painting_the_changes_gives_the_same_screen_as_painting_it_all(depth, frames):
    def as_seen(cell):
        return (cell.bg, cell.reverse) if cell.data in ("", " ") else cell

    def shown_after(frames):
        painted, screen = PaintedScreen(), Screen((12, 2))
        screen.received += b"\x1b[?7l"
        for strokes in frames:
            canvas = Canvas(12, 2, Lettering("unicode"))
            for stroke in strokes:
                canvas.put(*stroke)
            screen.received += painted.changes_for(canvas, palette("sea", depth)).encode()
        rows = screen.emulator.buffer
        return screen.text, [as_seen(rows[y][x]) for y in range(2) for x in range(12)]

    assert shown_after(frames) == shown_after(frames[-1:])
