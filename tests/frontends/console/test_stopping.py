"""The console may be told to stop at any point of a refresh."""

import asyncio

import pytest

from gofish_lan.frontends.console import listing
from gofish_lan.host.service.admin_session import HostAdminSession
from tests.frontends.console.steps import LARGE, open_console


@pytest.mark.parametrize("turns", [8, 16, 30])
async def test_a_stop_in_the_middle_of_a_refresh_is_no_crash(room, monkeypatch, turns):
    console = await open_console(room, size=LARGE)
    (session,) = (x for x in room.host.attendance.sessions if isinstance(x, HostAdminSession))

    async def stop_and_go_on_late():
        session.dismiss("The host has stopped.")
        for _turn in range(turns):
            await asyncio.sleep(0)

    monkeypatch.setattr(listing, "let_players_in", stop_and_go_on_late)
    await room.talker("Ada")
    await console.sees("The host has stopped")
