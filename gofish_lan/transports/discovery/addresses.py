"""The addresses that friends can reach, read from the interfaces."""

from collections.abc import Iterable, Sequence
from ipaddress import ip_address

import ifaddr

_VIRTUAL = ("docker", "br-", "virbr", "vmnet", "vboxnet", "lxc", "lxd", "podman", "cni", "utun")
_VIRTUAL_ON_WINDOWS = ("hyper-v", "virtualbox", "vmware", "loopback")


def reachable_addresses(listening_on: Sequence[str]) -> list[str]:
    """Best first. Empty if the host listens on loopback alone, or there is no network."""
    bound = [ip_address(address.partition("%")[0]) for address in listening_on]
    if not any(address.is_unspecified for address in bound):
        return [str(address) for address in bound if not address.is_loopback]
    found = [
        (adapter.nice_name, each.ip if isinstance(each.ip, str) else each.ip[0])
        for adapter in ifaddr.get_adapters()
        for each in adapter.ips
    ]
    return best_of(found, {address.version for address in bound})


def best_of(interfaces: Iterable[tuple[str, str]], versions: set[int]) -> list[str]:
    """IPv4 on real interfaces if there is any; else whatever comes closest."""
    tiers: dict[tuple[bool, bool, int], list[str]] = {}
    for name, text in interfaces:
        address, name = ip_address(text), name.lower()
        # A link-local IPv6 address would need the friend's own interface name.
        unusable = address.is_loopback or (address.version == 6 and address.is_link_local)
        if address.version in versions and not unusable:
            virtual = name.startswith(_VIRTUAL) or any(x in name for x in _VIRTUAL_ON_WINDOWS)
            tiers.setdefault((virtual, address.is_link_local, address.version), []).append(text)
    return tiers[min(tiers)] if tiers else []
