"""Work out which of this machine's addresses friends can reach.

Each address is ranked by the kind of its interface, which is told mostly from its name.
"""

import re
from collections.abc import Iterable, Sequence
from enum import IntEnum
from ipaddress import ip_address
from typing import NamedTuple

from gofish_lan.transports.discovery.interfaces import Interface, read_interfaces

# Each pattern has the names on Linux and macOS, and then words from Windows' names and
# descriptions.
_TUNNEL = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|gpd|cscotun|zt|feth|ham\d|nordlynx)"
    r"|vpn|wireguard|wintun|tailscale|zerotier|hamachi|anyconnect|pangp|fortinet|juniper|teredo"
)
_BRIDGE = re.compile(
    r"^(docker|br-|virbr|veth|vmnet|vmenet|vnic|vboxnet|lxc|lxd|incus|podman|cni|flannel|bridge\d)"
    r"|hyper-v virtual|virtualbox|vmware virtual|wi-fi direct|loopback"
)


class Reach(IntEnum):
    """A reach ranks an address. The lower it is, the likelier somebody in the room gets through."""

    NETWORK = 0
    NETWORK_BY_IPV6 = 1
    SHARED_BRIDGE = 2
    """A bridge may be on the real network, as Hyper-V's external switch is."""
    SELF_ASSIGNED = 3
    TUNNEL = 4
    OWN_BRIDGE = 5
    """This machine is the bridge's router, so only its own guests are on it."""


class Address(NamedTuple):
    text: str
    interface: str
    reach: Reach


def own_addresses(listening_on: Sequence[str], last_known: Sequence[Address] = ()) -> list[Address]:
    """Return the addresses at which the host can be reached, best first.

    There are none if it listens on loopback alone, or if there is no network.
    """
    # A zone is the end of fe80::1%eth0.
    without_zones = [text.partition("%")[0] for text in listening_on]
    bound = [ip_address(text) for text in without_zones]
    listens_on_all = any(address.is_unspecified for address in bound)
    if not listens_on_all:
        return [Address(str(each), "", Reach.NETWORK) for each in bound if not each.is_loopback]
    try:
        return ranked(read_interfaces(), {address.version for address in bound})
    except (OSError, ValueError):  # The files may have run out, or ifaddr cannot read a netmask.
        return list(last_known)


def reachable_addresses(listening_on: Sequence[str]) -> list[str]:
    return best_of(own_addresses(listening_on))


def ranked(interfaces: Iterable[Interface], versions: set[int]) -> list[Address]:
    """Return the usable addresses of these IP versions, best first."""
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
    """Return the addresses that are as good as the first, if that one is any good."""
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
