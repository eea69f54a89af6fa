"""A name from a terminal that is not set to UTF-8 is not entered with letters missing."""

import pytest

from gofish_lan.frontends.tui.terminal.keyboard import Keyboard


@pytest.mark.parametrize("name", ["Zoë Müller", "René"])
@pytest.mark.parametrize("command", [(), "text"])
async def test_a_line_says_so_and_nothing_is_entered(room, name, command):
    screen = await room.app(command)
    await screen.sees("Your name")
    screen.send(name.encode("latin-1") + b"\r")
    await screen.sees("not set to UTF-8")
    assert not any(x.kind == "person" for x in room.host.roster.players.values())


def test_enter_does_not_overtake_a_last_letter_that_cannot_be_read():
    keyboard = Keyboard(100)
    keys = keyboard.feed("é".encode("latin-1")) + keyboard.feed(b"\r")
    assert [key.character for key in keys] == ["\N{REPLACEMENT CHARACTER}", "\r"]
