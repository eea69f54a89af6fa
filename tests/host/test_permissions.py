"""What is not on offer is refused, by the same check."""

from contextlib import nullcontext

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from gofish_lan.host.service import permissions
from tests.frontends.situations import SITUATIONS, rehearsal


@pytest.mark.parametrize("situation", SITUATIONS)
async def test_a_command_is_on_offer_exactly_if_it_is_not_refused(situation):
    async with rehearsal(situation) as scene:
        for command in permissions.NEEDS:
            with nullcontext() if scene.me.snapshot.allows(command) else pytest.raises(Refusal):
                scene.me.check(command)


@pytest.mark.parametrize(
    "command",
    [c.Join("KELP"), c.AddBot(), c.Configure(rules=PRESETS["pairs"]), c.Leave(), c.SitOut(True)],
)
async def test_a_pause_holds_whatever_the_front_end(direct, command):
    room = await direct()
    ada = await room.person("Ada", "REEF")
    await room.order(o.Pause(True))
    with pytest.raises(Refusal, match="paused"):
        await ada.do(command)


async def test_a_link_to_a_table_does_not_get_round_a_pause(direct):
    room = await direct()
    await room.order(o.Pause(True))
    ada = await room.person("Ada", "REEF")
    assert (ada.table, ada.notices) == (None, ["The host has paused all games."])


async def test_whoever_sees_the_result_finds_the_game_in_their_history(direct):
    room = await direct("Q | Q")
    ada, ben = await room.table_of("Ada", "Ben")
    totals = []

    def look():
        ben.look()
        if ben.stage is Stage.RESULT:
            totals.append(ben.session.do(c.GetHistory()).total)

    ben.session.on_change = look
    await ada.ask("Ben", "Q")
    assert set(totals) == {1}
