"""Somebody who hosts for friends, in their own terminal."""

import pytest

from tests.support.hosts import HostInTerminal

pytestmark = pytest.mark.slow


async def test_the_host_plays_with_one_key_and_keeps_the_seat_at_the_console(start):
    host = await start(HostInTerminal)
    hana = host.terminal
    await hana.sees("Enter: play")
    assert "erase" not in hana.text
    await hana.does("enter", then="Your name")
    await hana.does("Hana", "enter", then="Tables")
    await hana.does("enter", then="Friends type")
    ben = await host.player("Ben")
    await ben.does("enter", then="Hana will deal")
    await hana.does("ctrl+c", then="back to your table")
    await hana.does("tab", then="4 Room")
    assert "(away)" not in ben.text
    await hana.does("esc", then="Enter: back to your table")
    await hana.does("enter", then="Press Enter to deal")
    await hana.does("esc", then="Tables")
    await hana.does("ctrl+c", then="Enter: play")
    await hana.does("enter", then="Hello, Hana")
