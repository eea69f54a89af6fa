"""The console may be on the projector."""

from dataclasses import replace

import pytest

from gofish_lan.frontends.console import console as console_module
from gofish_lan.host.api import orders
from tests.frontends.console.steps import LARGE, choose, open_console


@pytest.fixture
async def console(room):
    return await open_console(room, size=LARGE)


async def test_nothing_private_is_sent_until_it_is_asked_for(room, in_a_class):
    ada, _ = await room.talker("Ada", "HUSH"), await room.talker("Ben", "HUSH")
    await room.talker("Grubby", "HUSH")
    room.table("HUSH").settings = replace(room.table("HUSH").settings, private=True)
    room.named("Ada").full_name = "Ada Lovelace"
    await ada.says("say meet at noon", then="noon")
    await ada.says("say shit", then="not allowed")
    await ada.says("start", then="dealt")
    room.order(orders.RemovePlayer(room.named("Grubby").id))
    room.order(orders.ListWord("broccoli", blocked=True))
    secrets = ("HUSH", "Lovelace", "meet at noon", "shit", "Grubby")

    console = await open_console(room, size=LARGE)
    await console.sees("(removed)")
    await console.does("g", "b", then="Your list of 1 is hidden")
    await console.does("esc", then="1 line hidden")
    await console.stops_seeing("Block a word")
    await choose(console, "Grub", "c")
    await console.sees("becomes (removed)")
    await console.does("enter", "v", then="To play, type this")
    await console.does("esc", then="Console")
    assert [x for x in (*secrets, "broccoli") if x.encode() in console.received] == []

    await console.does("h", then="Is the projector off?")
    console.press("h", "enter")
    await console.settles()
    assert b"Lovelace" not in console.received
    await console.does("y", then="PRIVATE THINGS ARE SHOWING")
    for secret in secrets:
        await console.sees(secret)
    await console.does("g", "b", then="broccoli")


async def test_the_log_does_not_name_a_private_table(room, console):
    ada, _ = await room.talker("Ada", "HUSH"), await room.talker("Ben", "HUSH")
    room.table("HUSH").settings = replace(room.table("HUSH").settings, private=True)
    await ada.says("start", then="dealt")
    await console.sees("Table (private): a game began")


async def test_all_is_hidden_again_by_itself(room, console, monkeypatch):
    monkeypatch.setattr(console_module, "REVEAL_SECONDS", 1.5)
    await (await room.talker("Ada")).says("say meet at noon", then="noon")
    await console.does("h", then="meet at noon")
    await console.sees("1 line hidden")
    await console.stops_seeing("PRIVATE")


async def test_all_is_hidden_after_the_projector(room, console):
    await (await room.talker("Ada")).says("say meet at noon", then="noon")
    await console.does("h", then="meet at noon")
    await console.does("v", then="To play, type this")
    console.received.clear()
    console._emulated = 0
    await console.does("esc", then="1 line hidden")
    assert b"noon" not in console.received


async def test_a_line_of_chat_leads_to_whoever_said_it(room, console):
    await room.talker("Ada")
    await (await room.talker("Ben")).says("say you smell", then="smell")
    await console.does("h", "tab", "tab", then="you smell")
    await console.does("enter", "u", then="Ben is muted")
