"""Which of this machine's addresses friends can reach."""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from ipaddress import ip_address
from typing import NamedTuple

from gofish_lan.transports.discovery.interfaces import Interface, read_interfaces

# Each has the names of Linux and macOS, and then words from Windows' names and descriptions.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|gpd|cscotun|zt|feth|ham\d|nordlynx)"
    r"|vpn|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|juniper|teredo"
)
_BRIDGE = re.compile(
    r"^(docker|br-|virbr|veth|vmnet|vmenet|vnic|vboxnet|lxc|lxd|incus|podman|cni|flannel|bridge\d)"
    r"|hyper-v virtual|virtualbox|vmware virtual|wi-fi direct|loopback"
)


class Reach(IntEnum):
    """The likelier to be reached from the same room, the lower."""

    NETWORK = 0
    NETWORK_BY_IPV6 = 1
    SHARED_BRIDGE = 2
    """Hyper-V's external switch, for one, takes over the real network's address."""
    SELF_ASSIGNED = 3
    TUNNEL = 4
    OWN_BRIDGE = 5
    """This machine is its router, so only its own guests are on it."""


class Address(NamedTuple):
    text: str
    interface: str
    reach: Reach


def own_addresses(listening_on: Sequence[str], last_known: Sequence[Address] = ()) -> list[Address]:
    """Best first. Empty if the host listens on loopback alone, or there is no network."""
    without_zones = [text.partition("%")[0] for text in listening_on]  # As in fe80::1%eth0.
    bound = [ip_address(text) for text in without_zones]
    listens_on_all = any(address.is_unspecified for address in bound)
    if not listens_on_all:
        return [Address(str(each), "", Reach.NETWORK) for each in bound if not each.is_loopback]
    try:
        return ranked(read_interfaces(), {address.version for address in bound})
    except (OSError, ValueError):  # Out of files, say, or a netmask that ifaddr cannot read.
        return list(last_known)


def reachable_addresses(listening_on: Sequence[str]) -> list[str]:
    return best_of(own_addresses(listening_on))


def ranked(interfaces: Iterable[Interface], versions: set[int]) -> list[Address]:
    found = []
    for interface in interfaces:
        address = ip_address(interface.address)
        if address.is_loopback or address.is_unspecified:
            continue
        if address.version == 6 and address.is_link_local:
            continue  # It would need the name of the friend's own interface.
        if interface.is_up and address.version in versions:
            found.append(Address(interface.address, interface.name, _reach(interface)))
    return sorted(found, key=lambda each: (each.reach, ip_address(each.text).version))


def best_of(addresses: Sequence[Address]) -> list[str]:
    """Those that are as good as the first, if that is any good."""
    if not addresses or addresses[0].reach is Reach.OWN_BRIDGE:
        return []
    return [each.text for each in addresses if each.reach is addresses[0].reach]


def _reach(interface: Interface) -> Reach:
    address = ip_address(interface.address)
    names = (interface.name.lower(), interface.description.lower())
    if interface.is_tunnel or any(_TUNNEL.search(name) for name in names):
        return Reach.TUNNEL
    if any(_BRIDGE.search(name) for name in names):
        is_the_router = address.packed.endswith(b"\x01")
        is_own = is_the_router or address.is_link_local
        return Reach.OWN_BRIDGE if is_own else Reach.SHARED_BRIDGE
    if address.is_link_local:
        return Reach.SELF_ASSIGNED
    return Reach.NETWORK if address.version == 4 else Reach.NETWORK_BY_IPV6
