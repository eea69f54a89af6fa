"""A player's creature is their own, the same everywhere, and it lasts."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from tests.frontends.screens.players import players_at_table


async def test_ten_players_have_ten_creatures_and_keep_them_at_a_table(direct):
    room = await direct()
    players = [await room.person(f"Pupil {letter}") for letter in "ABCDEFGHIJ"]
    creatures = [player.me.creature for player in players]
    assert len(set(creatures)) == 10
    for player in players[4:8]:
        await player.do(c.Join("REEF"))
    await players[4].do(c.AddBot())
    *people, bot = (seat.creature for seat in players[4].table.seats)
    assert people == creatures[4:8]
    assert bot not in people


async def test_a_chosen_creature_is_seen_at_once_and_after_a_restart(direct):
    room = await direct()
    ada, ben = await players_at_table(room, "Ada", "Ben")
    await ada.press("?", "p", "right", "right", "enter")
    assert ben.table.seats[0].creature == ada.me.creature == "whale"
    code = ada.me.code
    await room.restart()
    assert (await room.person(code)).me.creature == "whale"
    assert (await room.person("Cy")).me.creature == "fish"


async def test_there_is_no_dragon(direct):
    ada = await (await direct()).person("Ada")
    with pytest.raises(Refusal, match="Choose fish, crab"):
        await ada.do(c.Prefer(creature="dragon"))
