"""The projector's live game, in the terminal and on the page."""

from dataclasses import asdict

import pytest

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.tui.apps import App
from tests.support.direct import USUAL_HANDS
from tests.support.tabs import DirectTab

SIX = "Ada", "Ben", "Cyrus", "Dina", "Eve", "Fay"


@pytest.mark.parametrize("size", [(80, 24), (120, 36), (200, 50)])
async def test_a_game_in_teams_shows_its_sides_and_the_other_table(direct, size):
    room = await direct(rules=asdict(PRESETS["teams"]))
    projector = App(room, Purpose.WATCH, size=size)
    await room.table_of(*SIX)
    await room.advance(1)
    await room.table_of("Gus", "Hal", "Ivy", "Jo", code="KELP")
    await room.advance(1)
    names = projector.snapshot.show.live.names
    seats = [f"{sign} {name}" for sign, name in zip("*~*~*~", names, strict=True)]
    async with DirectTab(HostSession(room.host, Device("", "127.0.0.1"), Purpose.WATCH)) as tab:
        for text in (projector.text, tab.text):
            wanted = ["Live at table REEF", "Stars", "Waves", "KELP", *seats]
            assert [each for each in wanted if each not in text] == []


async def test_a_steal_is_asked_for_and_flies_across(direct):
    room = await direct(USUAL_HANDS)
    projector = App(room, Purpose.WATCH, size=(80, 24))
    ada, _ben = await room.table_of("Ada", "Ben")
    await room.advance(1)
    await ada.do(c.AskFor(ada.table.game, ada.view.step, 1, ada.view.ranks()[-1]))
    await room.advance(0.5)
    assert projector.show().film
    await room.advance(3)
    for words in ("Ben, any queens?", "Yes, two of them.", "Ada laid down the queens."):
        assert words in projector.text
