"""Who is served. To meet the gate on loopback, these tests take loopback off the list."""

import asyncio
import logging
from ipaddress import ip_network

import asyncssh
import pytest

from gofish_lan.host.service.concerns import concerns
from gofish_lan.transports import gate, own_network
from gofish_lan.transports.discovery.interfaces import Interface, read_interfaces
from gofish_lan.transports.own_network import is_served, network_around, networks_of
from tests.support.web import Browser

ADVICE = "--allow 127.0.0.0/24"
SERVED = """127.0.0.1 10.255.0.1 172.16.0.1 172.31.255.255 192.168.1.20 169.254.3.4 100.64.0.0
    100.127.255.255 ::1 fd00::7 fe80::1 fe80::1%eth0 ::ffff:192.168.1.20"""
STRANGERS = """198.51.100.7 192.0.2.1 203.0.113.9 198.18.0.1 240.0.0.1 172.32.0.1 100.63.255.255
    100.128.0.0 0.0.0.0 :: 2001:db8::1 2001:db8::1%eth0 2002:c0a8:114::1 ::ffff:198.51.100.7
    unknown"""


@pytest.mark.parametrize("address", SERVED.split())
def test_private_addresses_are_served(address):
    assert is_served(address)


@pytest.mark.parametrize("address", STRANGERS.split())
def test_no_other_is(address):
    assert not is_served(address)


def test_the_networks_of_interfaces_that_are_up_are_served():
    own = networks_of(
        [
            Interface("eth0", "198.51.100.7", prefix=24),
            Interface("eth0", "2001:db8::7", prefix=64),
            Interface("eth1", "203.0.113.7", is_up=False, prefix=24),
        ]
    )
    assert all(is_served(x, own) for x in ("198.51.100.9", "::ffff:198.51.100.9", "2001:db8::9"))
    assert not any(is_served(x, own) for x in ("198.51.101.9", "2001:db8:1::9", "203.0.113.9"))


@pytest.mark.parametrize("prefix", [0, 1, 8, 15])
def test_an_absurd_netmask_lets_in_only_the_machine_itself(prefix):
    own = networks_of(Interface("ppp0", x, prefix=prefix) for x in ("198.51.100.7", "2001:db8::7"))
    assert list(map(str, own)) == ["198.51.100.7/32", "2001:db8::7/128"]


def test_real_interfaces_come_with_their_netmasks():
    assert [x.prefix for x in read_interfaces() if x.address == "127.0.0.1"] == [8]


@pytest.mark.parametrize("address", ["198.51.100.7", "::ffff:198.51.100.7", "2001:db8::1%eth0"])
def test_the_advised_network_lets_the_stranger_in(address):
    assert is_served(address, [ip_network(network_around(address))])


@pytest.fixture
def interfaces(monkeypatch):
    interfaces = []
    monkeypatch.setattr(own_network, "_PRIVATE", ())
    monkeypatch.setattr(gate, "read_interfaces", lambda: interfaces)
    monkeypatch.setattr(gate, "_FRESH_SECONDS", 0)
    return interfaces


async def test_strangers_are_told_why_and_the_host_is_told_once(interfaces, local, caplog):
    caplog.set_level(logging.INFO, "gofish_lan")
    room = await local()
    phone = Browser(room)
    for _ in range(10):
        with pytest.raises(asyncssh.DisconnectError, match=f"only its own network.*{ADVICE}"):
            await room.connect()
        response = await phone.get("/watch")
        assert response.status == 403
        assert ADVICE in response.page
    await phone.close()
    assert not room.capacity.connections
    assert caplog.text.count(ADVICE) == 1
    assert [ADVICE in each.text for each in concerns(room.host)] == [True]


@pytest.mark.needs("ssh")
async def test_openssh_shows_the_reason(interfaces, local):
    room = await local()
    pipe = asyncio.subprocess.PIPE
    ssh = await asyncio.create_subprocess_exec(*room.ssh(), stdin=pipe, stderr=pipe)
    _, said = await ssh.communicate()
    assert ADVICE in said.decode()


async def test_a_network_that_the_laptop_joins_is_served_until_it_leaves(interfaces, local):
    room = await local()
    interfaces.append(Interface("wlan0", "127.0.0.9", prefix=24))
    await room.connect()
    interfaces.clear()
    with pytest.raises(asyncssh.DisconnectError):
        await room.connect()


async def test_an_allowed_network_is_served(interfaces, local):
    room = await local(allow=(ip_network("127.0.0.0/24"),))
    await room.talker("Ada")
