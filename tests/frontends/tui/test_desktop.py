"""What reaches the desktop through a terminal: notifications, and a result for the clipboard."""

import re
from base64 import b64decode

import pytest

from gofish_lan.frontends.screens.result import lines_to_copy
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.terminal.signals import Signals
from gofish_lan.host.api import commands as c
from tests.frontends.screens.players import player_of
from tests.support import pupils
from tests.support.tabs import Devices
from tests.support.waiting import until

BEHIND, IN_FRONT = b"\x1b[O", b"\x1b[I"


def codes(screen, number):
    return re.findall(rb"\x1b\]%d;([^\x1b]*)\x1b\\" % number, screen.received)


@pytest.mark.needs("ssh")
@pytest.mark.parametrize(
    ("sent", "notified"),
    [
        (BEHIND, [b"Go Fish: It is your turn."]),
        (BEHIND + IN_FRONT, []),
        (b"", []),
        (BEHIND + b"\x1bOS", []),
    ],
    ids=["behind", "in front again", "no reports", "bell off"],
)
async def test_a_turn_notifies_only_a_window_that_is_behind(rigged, sent, notified):
    room = await rigged("Q 2 | K 3")
    ada = room.in_terminal([*room.ssh("-t"), "join", "REEF"])
    await ada.sees("Your name")
    await ada.does("Ada", "enter", then="table REEF")
    await room.talker("Ben", "REEF")
    await ada.sees("Ben")
    ada.send(sent)
    await ada.does("enter", then="Your turn")
    await until(lambda: b"Your turn" in codes(ada, 2)[-1])
    await ada.does("f3", then="Colours:")
    assert codes(ada, 9) == notified


async def test_an_invitation_notifies_without_the_name_that_was_typed(room):
    ada = await room.player("Ada")
    ada.send(BEHIND)
    await ada.does("f3", then="Colours:")
    ben = await room.talker("Ben", "REEF")
    ben.types("invite Ada")
    await until(lambda: codes(ada, 9))
    assert codes(ada, 9) == [b"Go Fish: Another table is waiting for you."]


def test_a_terminal_that_might_print_the_codes_gets_none():
    signals = Signals(Terminal.described_by({"TERM": "linux"}))
    signals.is_in_front = False
    assert signals.notification("Go Fish") + signals.clipboard("Go Fish") == ""


async def test_every_front_end_gives_the_same_lines_to_copy(rigged):
    room = await rigged("Q Q Q | Q 2 3 | 4 5 6")
    ada, ben = await room.talker("Ada", "REEF"), await room.player("Ben", "REEF")
    devices = Devices()
    cy = await devices.player(room, "Cy", "REEF")
    await ada.says("start", then="Your turn")
    await ada.says("copy", then="There is no result to copy.")
    await ada.says("ask Ben for queens", then="Game over")
    await ben.sees("play again")
    await ben.does("p", then="Paste this into a chat.")
    await ben.does("f3", then="Colours:")
    [copied] = codes(ben, 52)
    lines = b64decode(copied.removeprefix(b"c;")).decode().split("\n")
    assert (lines[0], lines[2], len(lines)) == ("Go Fish: Ada wins!", "2nd: Ben, 2 cards left", 4)
    assert ben.received.rindex(b"\x1b[?1000l") > ben.received.rindex(b"\x1b[?1000h")
    await ada.says("copy", then=lines[-1])
    await cy.sees("Copy the result")
    await cy.does("copy", then="Select these lines")
    for shown in (ada, ben, cy):
        assert all(line in shown.text for line in lines), shown.text
    await ben.does("esc", then="play again")
    await until(lambda: ben.received.rindex(b"\x1b[?1000l") < ben.received.rindex(b"\x1b[?1000h"))
    await devices.close()


async def test_there_is_nothing_to_copy_after_practice(direct):
    room = await direct("A A A | A 4 5", deck="times:6,7,8", practice=True)
    ada = await room.person("Ada", "REEF")
    ben = await player_of(room, "Ben")
    await ben.do(c.Join("REEF"))
    await ada.do(c.Deal())
    await pupils.ask(ada)
    assert "review" in ben.offered
    assert "copy" not in ben.offered
    assert lines_to_copy(ben.table) == []
