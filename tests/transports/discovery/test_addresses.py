"""Which address is shown, on machines as each system describes them."""

import pytest

from gofish_lan.transports.discovery.addresses import best_of, ranked
from gofish_lan.transports.discovery.interfaces import Interface

WIFI = Interface("Wi-Fi", "192.168.1.20", "Intel(R) Wi-Fi 6 AX201 160MHz")
HYPER_V = "Hyper-V Virtual Ethernet Adapter"
DOCKER = Interface("docker0", "172.17.0.1")
WSL = Interface("vEthernet (WSL)", "172.20.16.1", HYPER_V)


def shown(*interfaces, versions=(4, 6)):
    return best_of(ranked(interfaces, set(versions)))


@pytest.mark.parametrize(
    "other",
    [
        DOCKER,
        WSL,
        Interface("lo", "127.0.0.1"),
        Interface("eth0", "fe80::1"),
        Interface("eth0", "fd00::7"),
        Interface("eth0", "10.0.0.7", is_up=False),
        Interface("eth0", "169.254.3.4"),
        Interface("tun0", "10.8.0.6"),
        Interface("wg0", "10.8.0.6"),
        Interface("office", "10.8.0.6", is_tunnel=True),
        Interface("tailscale0", "100.64.0.7"),
        Interface("utun4", "10.8.0.6"),
        Interface("bridge100", "192.168.64.1"),
        Interface("vnic0", "10.211.55.2"),
        Interface("Ethernet 2", "10.8.0.6", "TAP-Windows Adapter V9"),
        Interface("Ethernet 3", "10.8.0.6", "Cisco AnyConnect Virtual Miniport Adapter"),
        Interface("Ethernet 4", "192.168.56.1", "VirtualBox Host-Only Ethernet Adapter"),
        Interface("LAN-Verbindung* 2", "192.168.137.1", "Microsoft Wi-Fi Direct Virtual Adapter"),
    ],
)
def test_the_rooms_network_comes_before(other):
    assert shown(other, WIFI) == [WIFI.address]


def test_every_real_network_is_shown():
    assert shown(WIFI, DOCKER, Interface("en5", "10.0.0.7")) == ["192.168.1.20", "10.0.0.7"]


@pytest.mark.parametrize(
    "only",
    [
        Interface("eth0", "fd00::7"),
        Interface("eth0", "169.254.3.4"),
        Interface("tun0", "10.8.0.6"),
        Interface("vEthernet (External)", "192.168.1.20", HYPER_V),
    ],
)
def test_without_a_plain_network_the_next_best_is_shown(only):
    assert shown(DOCKER, WSL, only) == [only.address]


def test_an_address_that_nobody_can_reach_is_not_shown():
    assert shown(DOCKER, WSL) == []
    assert shown(Interface("eth0", "fd00::7"), versions=[4]) == []
