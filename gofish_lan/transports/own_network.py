"""A host serves private addresses, those of its own networks, and any that it is told to allow."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network

from gofish_lan.host.settings import IpNetwork
from gofish_lan.transports.discovery.interfaces import Interface

# Python's `is_private` counts the ranges for documentation and 6to4, but not 100.64.0.0/10.
_PRIVATE = tuple(
    ip_network(text)
    for text in (
        *("127.0.0.0/8", "10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"),
        *("169.254.0.0/16", "100.64.0.0/10", "::1/128", "fc00::/7", "fe80::/10"),
    )
)
_SHORTEST_PREFIX = {4: 16, 6: 48}
"""Some VPNs and modems claim a netmask that spans much of the internet."""
_USUAL_PREFIX = {4: 24, 6: 64}


def is_served(peer: str, networks: Iterable[IpNetwork] = ()) -> bool:
    """Return whether the address is private, or in one of the networks."""
    try:
        address = _plain(peer)
    except ValueError:
        return False
    return any(address in network for network in (*_PRIVATE, *networks))


def networks_of(interfaces: Iterable[Interface]) -> list[IpNetwork]:
    """Return the interfaces' networks. One that is too wide to believe counts as one address."""
    networks = []
    for interface in interfaces:
        address = _plain(interface.address)
        if interface.is_up and not address.is_unspecified:
            is_credible = _SHORTEST_PREFIX[address.version] <= interface.prefix
            prefix = interface.prefix if is_credible else address.max_prefixlen
            networks.append(ip_network((address, prefix), strict=False))
    return networks


def network_around(peer: str) -> str:
    """Return the network to give `--allow`, so that the rest of the peer's room gets in too."""
    address = _plain(peer)
    return str(ip_network((address, _USUAL_PREFIX[address.version]), strict=False))


def _plain(text: str) -> IPv4Address | IPv6Address:
    """Read an address without its zone, as in fe80::1%eth0, and ::ffff:10.0.0.7 as 10.0.0.7."""
    address = ip_address(text.partition("%")[0])
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
