import asyncio
import signal
from unittest.mock import Mock

import asyncssh
import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.transports.capacity import Capacity
from tests.support.hosts import GOFISH
from tests.support.waiting import until


async def test_clients_of_another_transport_share_the_count(local):
    room = await local(connections=1)
    capacity, other = room.gate.capacity, Mock()
    capacity.arrived(other)
    capacity.admit(other)
    with pytest.raises(asyncssh.DisconnectError, match="This host is full"):
        await room.connect()
    capacity.left(other)
    await room.connect()
    capacity.arrived(other)
    with pytest.raises(Refusal, match="This host is full"):
        capacity.admit(other)


def test_a_client_that_left_while_logging_in_takes_no_place():
    capacity, gone = Capacity(1), Mock()
    capacity.arrived(gone)
    capacity.left(gone)
    capacity.admit(gone)
    assert not capacity.clients


async def test_a_host_short_of_open_files_says_that_it_is_full(service):
    host = await service(command=["/bin/sh", "-c", 'ulimit -n 40 && exec "$@"', "sh", *GOFISH])
    tries = await asyncio.gather(*(host.connect() for _ in range(45)), return_exceptions=True)
    refusals = [each.reason for each in tries if isinstance(each, Exception)]
    assert len(refusals) == 37
    assert all("This host is full: it takes 8 connections." in each for each in refusals)
    await until(lambda: "The host is full" in host.output)
    host.hang_up_everyone()
    ada = await host.player("Ada")
    await ada.does("s", then="Your turn")
    assert await host.signal(signal.SIGTERM) == 0
    (line,) = [line for line in host.output.splitlines() if "open files" in line]
    assert "The host is full" in line
