import logging

import pytest

from gofish_lan.frontends.console import app
from tests.frontends.console.steps import TEACHER, open_console


@pytest.fixture
async def room(local, caplog, monkeypatch):
    """With its log in the console, which refreshes without the wait."""
    monkeypatch.setattr(app, "REFRESH_SECONDS", 0.05)
    caplog.set_level(logging.INFO, "gofish_lan")
    room = await local(console_key=TEACHER)
    logging.getLogger("gofish_lan").addHandler(journal := room.host.journal)
    yield room
    logging.getLogger("gofish_lan").removeHandler(journal)


@pytest.fixture
def in_a_class(room):
    room.host.runtime.switch(room.host.runtime.switches.as_class())
    room.host.refresh_everyone()


@pytest.fixture
async def console(room):
    return await open_console(room)
