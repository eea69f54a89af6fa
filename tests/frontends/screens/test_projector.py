"""The projector follows the lesson, whatever single pupils are doing."""

from contextlib import suppress
from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.screens.players import Player

WHIMS = (c.PlaySolo(), c.Leave(), c.Join(), c.AddBot(), c.Deal(), c.Resign(), c.Watch())


async def phases_while_pupils_play_alone(room, pupils, seed):
    projector, random, phases = Player(room, purpose=Purpose.WATCH), Random(seed), set()
    for _step in range(40):
        with suppress(Refusal):
            await random.choice(pupils).do(random.choice(WHIMS))
        await room.advance(1)
        phases.add(projector.front.phase)
    assert any(table.game for table in room.tables.values())
    return phases


@pytest.mark.parametrize("seed", range(2))
async def test_arrivals_and_the_podium_stay_up(direct, seed):
    room = await direct(pace=1)
    pupils = await room.people("Ada", "Ben", "Cy", "Di")
    assert await phases_while_pupils_play_alone(room, pupils, seed) == {"gathering"}
    await room.order(o.StartTournament(PRESETS["quick"], 1, 60, 1, break_off=True))
    await room.advance(2)
    await room.first_move()
    await room.order(o.EndEvent())
    await room.advance(5)
    assert await phases_while_pupils_play_alone(room, pupils, seed) == {"finale"}


async def test_games_are_shown_once_most_of_the_room_is_in_them(direct):
    room = await direct()
    projector = Player(room, purpose=Purpose.WATCH)
    await room.people("Eve", "Fay")
    await room.table_of("Ada", "Ben")
    await room.advance(1)
    assert projector.front.phase == "gathering"
    await room.table_of("Cy", "Di", code="KELP")
    await room.advance(1)
    assert projector.front.phase == "racing"
