"""The QR code is read back from a picture of what the host sent to a terminal."""

import struct
import zlib

import pytest

from gofish_lan.frontends.tui.toolkit.looks import LOOKS
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.console.steps import TEACHER, open_console
from tests.frontends.tui.apps import App, app_of, apps_at_table
from tests.support.browsers import read_qr
from tests.support.screens import MODERN

ADDRESS = "http://192.168.1.20:2280"
ADDRESSES = (ADDRESS, "http://gofish.local:2280")
TERMINALS = {
    "true colour": (MODERN, (80, 24)),
    "256": ({"TERM": "xterm-256color", "LANG": "C.UTF-8"}, (170, 50)),
    "16": ({"TERM": "linux"}, (100, 30)),
    "no colour": (MODERN | {"NO_COLOR": "1"}, (80, 24)),
    "ASCII": ({"TERM": "xterm", "LANG": "C"}, (120, 48)),
}
WHITES = ("ffffff", "brightwhite")


def photograph(screen):
    """A PNG in which all but pure white is black, so a code without its own margin is lost."""
    _ = screen.text
    emulator, lines = screen.emulator, []
    for y in range(emulator.lines):
        for blocks in ("▀█", "▄█"):
            line = b"\0"
            for cell in (emulator.buffer[y][x] for x in range(emulator.columns)):
                is_front = (cell.data in blocks) != cell.reverse
                is_white = cell.fg in (*WHITES, "default") if is_front else cell.bg in WHITES
                line += (b"\xff" if is_white else b"\0") * 4
            lines += [line] * 4
    header = struct.pack(">2I5B", emulator.columns * 4, len(lines), 8, 0, 0, 0, 0)
    chunks = (b"IHDR" + header, b"IDAT" + zlib.compress(b"".join(lines)), b"IEND")
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(x) - 4) + x + struct.pack(">I", zlib.crc32(x)) for x in chunks
    )


def corner_is_white(screen):
    """Some readers cope with a code that is light on dark, so reading it does not show this."""
    rows = (screen.emulator.buffer[y] for y in range(1, screen.emulator.lines))
    cells = (row[screen.emulator.columns - 3] for row in rows)
    inked = (*WHITES, "000000")
    first = next(
        x for x in cells if x.reverse or x.bg in inked or (x.data, x.bg) == ("▄", "default")
    )
    return first.reverse or first.bg in WHITES


@pytest.mark.needs("zbar")
@pytest.mark.parametrize("kind", TERMINALS)
async def test_the_projectors_code_is_read_in_every_look(room, kind):
    room.host.web_addresses = ADDRESSES
    terminal, size = TERMINALS[kind]
    screen = await room.app("watch", size, terminal)
    await screen.sees(ADDRESS)
    for look in [*[*LOOKS][1:], "sea"]:
        await screen.does("f3", then=f"Colours: {look}.")
        screen.press("x")
        await screen.stops_seeing("Colours:")
        assert read_qr(photograph(screen)) == [ADDRESS], look
        assert look == "high contrast" or corner_is_white(screen)


@pytest.mark.needs("zbar")
async def test_a_large_projector_keeps_the_code_during_play(room):
    room.host.web_addresses = ADDRESSES
    await room.table_of("Ada", "Ben")
    screen = await room.app("watch", (112, 32))
    await screen.sees("Big moments")
    assert read_qr(photograph(screen)) == [ADDRESS]


@pytest.mark.parametrize("playing", [False, True])
async def test_in_any_window_the_code_is_whole_or_absent(direct, playing):
    room = await direct("Q Q 2 3 4 5 6 | Q Q 7 8 9 J K")
    room.host.web_addresses = ADDRESSES
    await room.beat(*await room.people("Cy", "Di"))
    if playing:
        await apps_at_table(room, "Ada", "Ben")
    projector, with_code = App(room, Purpose.WATCH), 0
    for size in ((x, y) for x in range(44, 240, 17) for y in range(18, 70, 3)):
        projector.size = size
        canvas = projector.show()
        assert playing or ADDRESS in projector.text
        for box in (x for x, y in canvas.tiles.items() if "'qr dark'" in str(y.rows)):
            with_code += 1
            assert box.right <= canvas.width and box.bottom <= canvas.height
            for y in range(box.y, box.bottom):
                for x, cells, ink in canvas.row(y):
                    assert ink.startswith("qr") or x >= box.right or x + len(cells) <= box.x, size
    assert with_code > 50


@pytest.mark.needs("zbar")
async def test_the_console_names_the_page_and_shows_its_code(local):
    room = await local(console_key=TEACHER)
    room.host.web_addresses = ADDRESSES
    console = await open_console(room)
    assert ADDRESS in console.text
    console.click("QR code")
    await console.sees("To play in a browser")
    await console.stops_seeing("4 Room")
    assert read_qr(photograph(console)) == [ADDRESS]
    await console.does("esc", then="4 Room")
    await console.does("q", "f2", then="Make the window larger")
    assert ADDRESS in console.text


@pytest.mark.needs("zbar")
async def test_without_a_page_nothing_speaks_of_one(local):
    room = await local(console_key=TEACHER)
    console, projector = await open_console(room), await room.app("watch")
    await projector.sees("players are here")
    assert not any(x in console.text + projector.text for x in ("QR", "browser", "scan"))
    assert read_qr(photograph(projector)) == []
    await console.does("q", then="serves no page")


async def test_the_waiting_room_gives_a_link_to_its_table(direct):
    room = await direct()
    room.host.web_addresses = ADDRESSES
    app = await app_of(room, "Ada", "REEF", (80, 24))
    assert f"{ADDRESS}/join/REEF" in app.text
    app.size = (76, 24)
    assert "http" not in app.text
