import asyncio
import signal
from unittest.mock import Mock

import asyncssh
import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.transports.capacity import DOORSTEP, Capacity, files_for
from tests.support.hosts import GOFISH
from tests.support.waiting import until


async def test_clients_of_another_transport_share_the_places(local):
    room = await local(connections=2)
    capacity, other, sent_away = room.gate.capacity, Mock(), []
    capacity.arrived(other)
    capacity.admit(other)
    for _ in range(2):
        capacity.take_place(other, sent_away.append)
    with pytest.raises(Refusal, match="This host is full"):
        capacity.take_place(other, sent_away.append)
    await room.talker("Ada")
    assert ["several places" in str(each) for each in sent_away] == [True]
    capacity.left(other)
    assert capacity.taken == 1


@pytest.mark.parametrize("files", [40, 256, 512, 1024, 4096])
def test_the_reserve_and_the_doorstep_fit_in_the_open_files(files):
    capacity = Capacity(10**6, files)
    assert capacity.most + capacity.reserve + DOORSTEP <= files - 20


@pytest.mark.parametrize("connections", [1, 2000, 2048, 10**6])
def test_the_files_asked_for_are_enough(connections):
    assert Capacity(connections, files_for(connections)).most == connections


def test_a_client_that_left_while_logging_in_takes_no_place():
    capacity, gone = Capacity(1), Mock()
    capacity.arrived(gone)
    capacity.left(gone)
    capacity.admit(gone)
    assert not capacity.clients


async def test_a_host_short_of_open_files_says_that_it_is_full(service):
    host = await service(command=["/bin/sh", "-c", 'ulimit -n 40 && exec "$@"', "sh", *GOFISH])
    refusals = []

    class Listening(asyncssh.SSHClient):
        def connection_lost(self, exc):
            refusals.append(str(exc))

    tries = (host.connect(client_factory=Listening) for _ in range(45))
    await asyncio.gather(*tries, return_exceptions=True)
    await until(lambda: len(refusals) >= 45 - 8 - Capacity(8).reserve)
    assert all("This host is full: it takes 8 connections." in each for each in refusals)
    await until(lambda: "The host is full" in host.output)
    host.hang_up_everyone()
    ada = await host.player("Ada")
    await ada.does("s", then="Your turn")
    assert await host.signal(signal.SIGTERM) == 0
    (line,) = [line for line in host.output.splitlines() if "open files" in line]
    assert "The host is full" in line
