"""The console may be told to stop at any point of a refresh."""

import asyncio
import gc

from gofish_lan.frontends.console import listing
from gofish_lan.frontends.console.app import ConsoleApp


async def test_a_stop_in_the_middle_of_a_refresh_is_no_crash(room, console, monkeypatch):
    app = running_app()
    session, players = app.navigator.session, app.query_one("#players")

    async def stop_and_go_on_late():
        session.dismiss("The host has stopped.")
        while players.is_attached:
            await asyncio.sleep(0)

    monkeypatch.setattr(listing, "let_players_in", stop_and_go_on_late)
    await room.talker("Ada")
    await console.sees("The host has stopped")


def running_app():
    return next(
        each for each in gc.get_objects() if isinstance(each, ConsoleApp) and each.is_running
    )
