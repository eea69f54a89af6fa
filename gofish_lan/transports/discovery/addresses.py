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
    bound = [ip_address(address.partition("%")[0]) for address in listening_on]
    if not any(address.is_unspecified for address in bound):
        return [Address(str(x), "", Reach.NETWORK) for x in bound if not x.is_loopback]
    try:
        return ranked(read_interfaces(), {address.version for address in bound})
    except (OSError, ValueError):  # Out of files, say, or a netmask that ifaddr cannot read.
        return list(last_known)


def reachable_addresses(listening_on: Sequence[str]) -> list[str]:
    return best_of(own_addresses(listening_on))


def ranked(interfaces: Iterable[Interface], versions: set[int]) -> list[Address]:
    found = []
    for each in interfaces:
        address = ip_address(each.address)
        # A link-local IPv6 address would need the friend's own interface name.
        unusable = address.is_loopback or (address.version == 6 and address.is_link_local)
        if each.is_up and address.version in versions and not (unusable or address.is_unspecified):
            found.append(Address(each.address, each.name, _reach(each)))
    return sorted(found, key=lambda each: (each.reach, ":" in each.text))


def best_of(addresses: Sequence[Address]) -> list[str]:
    """Those that are as good as the first, if that is any good."""
    return [x.text for x in addresses if x.reach == addresses[0].reach != Reach.OWN_BRIDGE]


def _reach(interface: Interface) -> Reach:
    address = ip_address(interface.address)
    names = (interface.name.lower(), interface.description.lower())
    if interface.is_tunnel or any(map(_TUNNEL.search, names)):
        return Reach.TUNNEL
    if any(map(_BRIDGE.search, names)):
        is_own = address.packed[-1] == 1 or address.is_link_local
        return Reach.OWN_BRIDGE if is_own else Reach.SHARED_BRIDGE
    if address.is_link_local:
        return Reach.SELF_ASSIGNED
    return Reach.NETWORK if address.version == 4 else Reach.NETWORK_BY_IPV6
