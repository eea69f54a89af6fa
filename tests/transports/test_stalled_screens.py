"""No screen at the other end of a connection can hold up the games."""

import asyncio

import pytest

from tests.frontends.console.steps import TEACHER, open_console
from tests.support.waiting import PATIENCE_SECONDS, until
from tests.support.web import Wire

pytestmark = pytest.mark.slow


@pytest.fixture
async def room(local):
    return await local(console_key=TEACHER, keepalive_seconds=600)


def only_channel(room):
    (channel,) = (each for connection in room.capacity.connections for each in connection.channels)
    return channel


async def play_once_it_is_congested(room, send_more):
    channel = only_channel(room)
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not channel.congested:
            send_more(channel)
            await asyncio.sleep(0.02)
    ada = await room.player("Ada")
    await ada.does("s", then="Pond ")
    await ada.play_to_the_end()
    assert channel.congested


async def stall(room, screen, *keys):
    await until(lambda: only_channel(room)._receipt is None)  # No answer is still on its way.
    screen.process.channel.get_connection()._transport.pause_reading()
    await play_once_it_is_congested(room, lambda channel: screen.press(*keys))


async def test_an_app_that_reads_nothing(room):
    await stall(room, await room.player("Sleepy"), "f3")


async def test_a_console_that_reads_nothing(room):
    await stall(room, await open_console(room), "a", "Hush", "enter")


async def test_a_browser_that_reads_nothing(room):
    with Wire(room) as wire:
        await wire.upgrade()
        await play_once_it_is_congested(room, lambda channel: channel.write(" " * 8000))
