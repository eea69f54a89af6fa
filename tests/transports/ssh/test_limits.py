"""Past a limit one client is refused or dropped, and the others notice nothing."""

import asyncio
import gc
import signal
from collections import Counter
from contextlib import suppress

import asyncssh
import pytest

from gofish_lan.frontends.tui.app import GoFishApp
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.service.session import HostSession
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.transports.ssh.channel import SshChannel
from gofish_lan.transports.ssh.connection import SshConnection
from tests.support.hosts import LOOPBACK
from tests.support.waiting import until


@pytest.mark.needs("ssh")
async def test_connections(local):
    room = await local(connections=2)
    ada, ben = await room.player("Ada"), await room.player("Ben")
    turned_away = room.in_terminal(room.ssh())
    await turned_away.sees("Your name")
    await turned_away.does("Cy", "enter", then="The host is full")
    ben.drop()
    await until(lambda: room.is_away("Ben"))
    await room.player("Cy")
    await ada.does("s", then="Your turn")


async def test_connections_that_never_log_in_keep_nobody_out(local, monkeypatch):
    monkeypatch.setattr("gofish_lan.transports.capacity.MOST_WAITING", 8)
    room = await local(connections=3)
    ben = await room.talker("Ben")
    silent = [await asyncio.open_connection(LOOPBACK, room.port) for _ in range(20)]
    assert "Tables" in (await room.player("Ada")).text
    assert len(room.capacity.connections) == 3 + room.capacity.reserve + 8
    oldest, _ = silent[0]
    assert b"This host is full" in await oldest.read()
    await ben.says("solo", then="dealt")
    for _, writer in silent:
        writer.close()


async def test_time_to_log_in(local):
    room = await local(login_seconds=0.3)
    reader, writer = await asyncio.open_connection(LOOPBACK, room.port)
    assert (await asyncio.wait_for(reader.read(), 30)).startswith(b"SSH-2.0")
    writer.close()


async def test_the_time_to_log_in_stops_running_once_logged_in(room):
    await room.connect()
    (connection,) = room.capacity.connections
    assert connection._deadline.cancelled()


async def test_sixty_who_connect_at_once_all_get_in(room):
    await asyncio.gather(*(room.talker(f"Pupil {number}") for number in range(60)))
    assert len(room.host.attendance.present) == 60


@pytest.mark.parametrize("most", [Limits.channels, 12])
async def test_channels(local, most):
    connection = await (await local(channels=most)).connect()
    for _ in range(most):
        await connection.create_process("text")
    with pytest.raises(asyncssh.ChannelOpenError, match="Too many open sessions"):
        await connection.create_process("text")


async def test_environment_variables(room):
    sent = {"LONG": "x" * 1000} | {f"V{number}": "y" for number in range(100)}
    await (await room.connect()).create_process("text", env=sent)
    (channel,) = room.capacity.channels
    assert set(channel.environment) == {"TERM", *(f"V{number}" for number in range(64))}


async def test_tables_and_names(local):
    room = await local(tables=1, names=2)
    await room.talker("Ada", "REEF")
    ben = await room.talker("Ben")
    await ben.says("join KELP", then="limit of 1 tables")
    await (await room.text()).says("Cy", then="limit of 2 names")


async def test_line_length(room):
    ada = await room.talker("Ada")
    await ada.says("say " + "la" * 50_000, then="The limit is 1000 characters")
    await ada.says("tables", then="Tables")
    done = await (await room.connect()).run("join " + "x" * 5000)
    assert "The limit is 1000" in done.stderr


@pytest.mark.parametrize("size", [(5000, 5000), (2**31, 2**31)])
async def test_window_size(room, size):
    connection = await room.connect()
    process = await connection.create_process(term_type="xterm", term_size=size, encoding=None)
    screen = await process.stdout.readuntil(b"leave")
    assert Limits.window_columns * Limits.window_rows * 0.9 < len(screen) < 100_000


async def test_input_rate(local):
    # On a busy machine a flood may come no faster than the usual rate allows.
    room = await local(input_bytes_per_second=1)
    ada, flooder = await room.player("Ada"), await room.player("Eve")
    flooder.send(b"\x1b[200~" + b"x" * 2 * Limits.input_burst_bytes)
    await ada.does("s", then="Your turn")
    await flooder.ends()
    assert "too much, too fast" in flooder.text
    assert not flooder.modes_left_on


async def test_a_heap_of_typing_is_left_out_and_the_keys_still_work(room):
    ada = await room.player("Ada")
    await ada.does("/", "x" * 100_000, then="too much typing")
    await asyncio.sleep(0.5)
    await ada.does("esc", then="solo")
    await ada.does("s", then="Your turn")


async def suspended_player(room, table):
    screen = room.in_terminal([*room.ssh("-t"), "join", table])
    await screen.sees("Your name")
    await screen.does("Sleepy", "enter", then="Waiting")
    screen.process.send_signal(signal.SIGSTOP)
    return screen


@pytest.mark.needs("ssh")
async def test_a_client_that_stops_reading_gets_the_latest_screen_not_a_backlog(local):
    room = await local(keepalive_seconds=600)
    ada = await room.player("Ada", "REEF")
    sleepy = await suspended_player(room, "REEF")
    await ada.does("b", "enter", then="Pond ")
    room.table().seats.hand_over(room.named("Sleepy"))
    room.table().changed()
    asleep_at = len(sleepy.received)
    await ada.play_to_the_end()
    sleepy.process.send_signal(signal.SIGCONT)
    await sleepy.sees("Game over")
    assert len(sleepy.received) - asleep_at < 24_000 < len(ada.received)


async def test_text_waiting_for_a_client_that_stopped_reading_is_bounded(local):
    room = await local(output_bytes=16_384)
    process = await (await room.connect()).create_process("text", window=4096)
    process.stdin.write("Eve\n" + "help all\n" * 100)
    await until(lambda: room.is_away("Eve"))
    assert "Tables" in (await room.player("Ada")).text


@pytest.mark.needs("ssh")
async def test_keepalives_find_a_dead_connection(local):
    room = await local(keepalive_seconds=1)
    ada = await room.player("Ada", "REEF")
    await suspended_player(room, "REEF")
    await ada.sees("Sleepy (away)")
    await ada.settles()
    assert not room.is_away("Ada")
    assert 2 * Limits.keepalive_seconds < 30


@pytest.mark.slow
async def test_nothing_is_left_behind_by_2000_joins_and_abrupt_leaves(local):
    room = await local(names=40, tables=20)

    async def come_and_go(number):
        connection = await room.connect("guest")
        command = ((), "join T" + str(number % 7), "text", "watch")[number % 4]
        process = await connection.create_process(command, term_type="xterm", encoding=None)
        process.stdin.write(b"\r" * (number % 3))
        with suppress(asyncssh.Error):
            await process.stdout.read(number % 5 * 1000)
        connection.abort()

    async def churn(joins):
        for first in range(0, joins, 20):
            await asyncio.gather(*map(come_and_go, range(first, first + 20)))
        await until(lambda: len(asyncio.all_tasks()) <= tasks_before, asyncio.all_tasks)
        await until(lambda: not room.capacity.connections)
        for table in list(room.host.lobby.tables.values()):
            table.close()
        await asyncio.sleep(1)
        room.hang_up_everyone()
        ENGLISH._words.cache_clear()  # It is bounded, but takes longer than this to fill.
        gc.collect()
        return gc.get_objects()

    def ours(objects):
        kinds = (SshChannel, SshConnection, GoFishApp, HostSession)
        return Counter(type(each) for each in objects if issubclass(type(each), kinds))

    def left_behind():
        gc.collect()
        return ours(gc.get_objects()) - left_by_other_tests

    tasks_before = len(asyncio.all_tasks())
    objects = await churn(200)
    warm, left_by_other_tests = len(objects), ours(objects)
    del objects
    objects = await churn(1800)
    assert not room.host.attendance.sessions
    grown = len(objects)
    del objects
    # One connection may linger, but what piles up with the joins is a leak.
    await until(lambda: max(left_behind().values(), default=0) <= 1, left_behind)
    assert grown - warm < 1800, "That is an object for each join."
