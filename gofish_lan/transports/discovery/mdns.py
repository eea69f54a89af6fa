"""Announce a host by mDNS, and find the hosts that are announced."""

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

log = logging.getLogger(__name__)


class FoundHost(NamedTuple):
    instance: str
    """Starts with the time at which the host began, so that the older of two sorts first."""
    name: str
    machine: str
    address: str
    port: int


class _Neighbourhood:
    def __init__(self, zeroconf: AsyncZeroconf) -> None:
        self.zeroconf = zeroconf
        self.changed = asyncio.Event()
        self._instances: set[str] = set()

    def note(
        self, zeroconf: Zeroconf, service_type: str, name: str, state_change: ServiceStateChange
    ) -> None:
        if state_change is ServiceStateChange.Removed:
            self._instances.discard(name)
        elif len(self._instances) < _MOST_HOSTS:
            self._instances.add(name)
            self.changed.set()

    async def hosts(self) -> list[FoundHost]:
        found = await asyncio.gather(*map(self._look_up, self._instances))
        return sorted(filter(None, found))

    async def free_name(self, is_own: Callable[[str], bool]) -> str:
        """One that no other host announces, and to which no other machine answers."""
        taken = {host.name for host in await self.hosts()}
        for number in range(1, _MOST_HOSTS + 1):
            name = "gofish.local" if number == 1 else f"gofish-{number}.local"
            if name not in taken:
                probe = AddressResolverIPv4(f"{name}.")
                await probe.async_request(self.zeroconf.zeroconf, _PROBE_MILLISECONDS)
                if all(map(is_own, probe.parsed_addresses())):
                    return name
        raise NonUniqueNameException

    async def _look_up(self, instance: str) -> FoundHost | None:
        info = AsyncServiceInfo(SERVICE, instance)
        await info.async_request(self.zeroconf.zeroconf, 1000)
        # Two hosts may share a name for a moment, so each states its own address.
        stated, known = info.decoded_properties.get("address"), info.parsed_addresses()
        if not (known and info.port and info.server):
            return None
        machine = clip(clean(info.decoded_properties.get("machine") or ""), 40)
        address = stated if stated and stated in known else known[0]
        return FoundHost(
            instance, clip(clean(info.server), 40).rstrip("."), machine, address, info.port
        )


@asynccontextmanager
async def _browsing(interfaces: Sequence[str] | InterfaceChoice) -> AsyncIterator[_Neighbourhood]:
    logging.getLogger("zeroconf").setLevel(logging.CRITICAL)
    async with AsyncZeroconf(interfaces=interfaces, ip_version=IPVersion.V4Only) as zeroconf:
        neighbourhood = _Neighbourhood(zeroconf)
        async with AsyncServiceBrowser(zeroconf.zeroconf, SERVICE, handlers=[neighbourhood.note]):
            await asyncio.sleep(LISTENING_SECONDS)
            yield neighbourhood


async def find_hosts() -> list[FoundHost]:
    async with _browsing(InterfaceChoice.All) as neighbourhood:
        return await neighbourhood.hosts()


async def announce(
    addresses: Sequence[str],
    port: int,
    on_name: Callable[[str], None],
    is_own: Callable[[str], bool],
) -> None:
    """Runs until it is cancelled. A network without multicast costs only this."""
    addresses = [address for address in addresses if ":" not in address]
    try:
        if addresses:
            async with _browsing(addresses) as neighbourhood:
                await _hold_a_name(neighbourhood, addresses, port, on_name, is_own)
    except Exception as error:
        log.info(
            "Not announced by name (%s). The addresses work all the same.", type(error).__name__
        )


async def _hold_a_name(
    neighbourhood: _Neighbourhood,
    addresses: list[str],
    port: int,
    on_name: Callable[[str], None],
    is_own: Callable[[str], bool],
) -> None:
    began, zeroconf = int(time.time()), neighbourhood.zeroconf
    while True:
        name = await neighbourhood.free_name(is_own)
        info = AsyncServiceInfo(
            SERVICE,
            f"{began}-{secrets.token_hex(4)}.{SERVICE}",
            port=port,
            server=f"{name}.",
            parsed_addresses=addresses,
            properties={"machine": socket.gethostname()[:60], "address": addresses[0]},
        )
        await (await zeroconf.async_register_service(info))
        on_name(name)
        while not any(
            x.name == name and x.instance < info.name for x in await neighbourhood.hosts()
        ):
            await neighbourhood.changed.wait()
            neighbourhood.changed.clear()
        await (await zeroconf.async_unregister_service(info))
