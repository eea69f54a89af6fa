"""Announce a host by mDNS, and find the hosts that are announced.

A host listens for a moment, and then takes the first free name of gofish.local, gofish-2.local and
so on. It announces that name as the server of a service of the type `SERVICE`, and others find it
by browsing for that type.

Two hosts may still take one name, if they start together or their networks are joined later. So
each goes on listening, and the younger one withdraws and takes another name. The name of a
service's instance starts with the time at which its host began, so both agree who is younger.

Anybody on the network can announce anything. What is heard is therefore cleaned and cut short, and
only so many hosts are kept.
"""

import asyncio
import logging
import secrets
import socket
import time
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager
from typing import NamedTuple

from zeroconf import (  # type: ignore[attr-defined]  # Its `__all__` leaves out the resolver.
    AddressResolverIPv4,
    InterfaceChoice,
    IPVersion,
    NonUniqueNameException,
    ServiceStateChange,
    Zeroconf,
)
from zeroconf.asyncio import AsyncServiceBrowser, AsyncServiceInfo, AsyncZeroconf

from gofish_lan.common.safe_text import clean, clip

SERVICE = "_gofish._tcp.local."
LISTENING_SECONDS = 2.0

_MOST_HOSTS = 100
_PROBE_MILLISECONDS = 1500
_LOOK_UP_MILLISECONDS = 1000
_WIDEST_NAME = 40

log = logging.getLogger(__name__)


class FoundHost(NamedTuple):
    instance: str
    """The instance starts with the time at which the host began, so the older of two sorts first.
    """
    name: str
    machine: str
    address: str
    port: int


class _KnownHosts:
    """This keeps track of the hosts that are announced on the network, as they come and go."""

    def __init__(self, zeroconf: AsyncZeroconf) -> None:
        self.zeroconf = zeroconf
        self._changed = asyncio.Event()
        self._instances: set[str] = set()

    def on_change(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._instances.discard(name)
        elif len(self._instances) < _MOST_HOSTS:
            self._instances.add(name)
            self._changed.set()

    async def look_up_all(self) -> list[FoundHost]:
        found = await asyncio.gather(*map(self._look_up, self._instances))
        return sorted(host for host in found if host)

    async def free_name(self, is_own: Callable[[str], bool]) -> str:
        """Find a name that no other host announces, and to which no other machine answers."""
        taken = {host.name for host in await self.look_up_all()}
        for number in range(1, _MOST_HOSTS + 1):
            name = "gofish.local" if number == 1 else f"gofish-{number}.local"
            if name not in taken:
                probe = AddressResolverIPv4(f"{name}.")
                await probe.async_request(self.zeroconf.zeroconf, _PROBE_MILLISECONDS)
                if all(is_own(address) for address in probe.parsed_addresses()):
                    return name
        raise NonUniqueNameException

    async def wait_for_older_rival(self, name: str, own_instance: str) -> None:
        """Wait until a host that began before this one announces the same name."""
        while True:
            hosts = await self.look_up_all()
            if any(host.name == name and host.instance < own_instance for host in hosts):
                return
            await self._changed.wait()
            self._changed.clear()

    async def _look_up(self, instance: str) -> FoundHost | None:
        info = AsyncServiceInfo(SERVICE, instance)
        await info.async_request(self.zeroconf.zeroconf, _LOOK_UP_MILLISECONDS)
        addresses = info.parsed_addresses()
        if not (addresses and info.port and info.server):
            return None
        # Two hosts may share a name for a moment, so each states its own address.
        address = info.decoded_properties.get("address") or ""
        if address not in addresses:
            address = addresses[0]
        name = clip(clean(info.server), _WIDEST_NAME).rstrip(".")
        machine = clip(clean(info.decoded_properties.get("machine") or ""), _WIDEST_NAME)
        return FoundHost(instance, name, machine, address, info.port)


@asynccontextmanager
async def _browsing(interfaces: Sequence[str] | InterfaceChoice) -> AsyncIterator[_KnownHosts]:
    logging.getLogger("zeroconf").setLevel(logging.CRITICAL)
    async with AsyncZeroconf(interfaces=interfaces, ip_version=IPVersion.V4Only) as zeroconf:
        known_hosts = _KnownHosts(zeroconf)
        async with AsyncServiceBrowser(
            zeroconf.zeroconf, SERVICE, handlers=[known_hosts.on_change]
        ):
            await asyncio.sleep(LISTENING_SECONDS)
            yield known_hosts


async def find_hosts() -> list[FoundHost]:
    """Listen for a moment, and return the hosts that are announced, oldest first."""
    async with _browsing(InterfaceChoice.All) as known_hosts:
        return await known_hosts.look_up_all()


async def announce(
    addresses: Sequence[str],
    port: int,
    on_name: Callable[[str], None],
    is_own: Callable[[str], bool],
) -> None:
    """Announce this host until cancelled, and tell `on_name` each name that it takes.

    On a network without multicast this gives up, and the host goes on without a name.
    """
    ipv4_addresses = [address for address in addresses if ":" not in address]
    if not ipv4_addresses:
        return
    try:
        async with _browsing(ipv4_addresses) as known_hosts:
            await _hold_a_name(known_hosts, ipv4_addresses, port, on_name, is_own)
    except Exception as error:
        log.info(
            "Not announced by name (%s). The addresses work all the same.", type(error).__name__
        )


async def _hold_a_name(
    known_hosts: _KnownHosts,
    addresses: list[str],
    port: int,
    on_name: Callable[[str], None],
    is_own: Callable[[str], bool],
) -> None:
    """Take a free name, and take another whenever an older host turns out to have it."""
    began = int(time.time())
    while True:
        name = await known_hosts.free_name(is_own)
        info = AsyncServiceInfo(
            SERVICE,
            f"{began}-{secrets.token_hex(4)}.{SERVICE}",
            port=port,
            server=f"{name}.",
            parsed_addresses=addresses,
            properties={"machine": socket.gethostname()[:60], "address": addresses[0]},
        )
        announcing = await known_hosts.zeroconf.async_register_service(info)
        await announcing
        on_name(name)
        await known_hosts.wait_for_older_rival(name, info.name)
        withdrawing = await known_hosts.zeroconf.async_unregister_service(info)
        await withdrawing
