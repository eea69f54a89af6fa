import asyncio
import signal

import pytest

from gofish_lan.transports.capacity import MOST_WAITING, Capacity, files_for
from tests.support.hosts import GOFISH, LOOPBACK
from tests.support.waiting import until


@pytest.mark.parametrize("files", [40, 256, 512, 1024, 4096])
def test_the_reserve_and_some_who_are_logging_in_fit_in_the_open_files(files):
    capacity = Capacity(10**6, files)
    assert capacity.limit + capacity.reserve < capacity.most_connections <= files - 20


@pytest.mark.parametrize("connections", [1, 2000, 2048, 10**6])
def test_the_files_asked_for_are_enough(connections):
    capacity = Capacity(connections, files_for(connections))
    assert capacity.limit == connections
    assert capacity.most_connections == connections + capacity.reserve + MOST_WAITING


@pytest.mark.slow
async def test_a_host_short_of_open_files_says_that_it_is_full(service):
    host = await service(command=["/bin/sh", "-c", 'ulimit -n 40 && exec "$@"', "sh", *GOFISH])
    host.process.send_signal(signal.SIGSTOP)  # So that they are all waiting at once.
    crowd = [await asyncio.open_connection(LOOPBACK, host.port) for _ in range(100)]
    host.process.send_signal(signal.SIGCONT)
    for reader, _ in crowd[: -Capacity(10**6, 40).most_connections]:
        assert b"This host is full: it takes 8 connections." in await reader.read()
    await until(lambda: "The host is full" in host.output)
    ada = await host.player("Ada")
    await ada.does("s", then="Your turn")
    for _, writer in crowd:
        writer.close()
    assert await host.signal(signal.SIGTERM) == 0
    assert "Error" not in host.output
    (line,) = [line for line in host.output.splitlines() if "open files" in line]
    assert "The host is full" in line
