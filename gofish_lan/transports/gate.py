"""Turn away whoever is not on the host's network, before a library or `Capacity` sees them."""

import asyncio
import logging
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, cast

from gofish_lan.common.rates import Allowance
from gofish_lan.host.host import Host
from gofish_lan.host.settings import IpNetwork
from gofish_lan.transports.discovery.interfaces import read_interfaces
from gofish_lan.transports.own_network import is_served, network_around, networks_of

_FRESH_SECONDS = 2
_LINGERING_SECONDS = 2
_MOST_LINGERING = 4
_WARNINGS_AT_ONCE = 3
_SECONDS_BETWEEN_WARNINGS = 60

log = logging.getLogger(__name__)


class Rebuff(NamedTuple):
    """A rebuff is how a protocol says no: `encode` turns a line into what its clients will show."""

    encode: Callable[[str], bytes]
    waits_for_request: bool


class Gate:
    """A gate looks at the address of each new connection, and accepts it or tells it why not."""

    def __init__(self, host: Host, rebuff: Rebuff, accept: Callable[[], asyncio.Protocol]) -> None:
        self._host = host
        self._rebuff = rebuff
        self._accept = accept
        self._own: list[IpNetwork] = []
        self._stale_at = 0.0
        self._lingering: list[asyncio.Transport] = []
        self._warnings = Allowance(_WARNINGS_AT_ONCE, 1 / _SECONDS_BETWEEN_WARNINGS)

    def new_protocol(self) -> asyncio.Protocol:
        return _Arrival(self._protocol_for)

    def close(self) -> None:
        for transport in self._lingering:
            transport.abort()

    def _protocol_for(self, transport: asyncio.Transport) -> asyncio.Protocol:
        peer = transport.get_extra_info("peername")
        if not peer:  # It has hung up already.
            transport.abort()
            return asyncio.Protocol()
        address, allowed = peer[0], self._host.runtime.settings.allow
        if is_served(address, allowed) or is_served(address, self._own_networks()):
            return self._accept()
        network = network_around(address)
        self._tell_host(network)
        self._lingering = [each for each in (*self._lingering, transport) if not each.is_closing()]
        # Otherwise strangers could use up the open files.
        if len(self._lingering) > _MOST_LINGERING:
            self._lingering.pop(0).close()
        line = (
            f"This Go Fish host serves only its own network, and {address} is not on it. "
            f"Its owner can let you in with --allow {network}"
        )
        return _TurnedAway(self._rebuff.encode(line), self._rebuff.waits_for_request)

    def _own_networks(self) -> list[IpNetwork]:
        """Return this machine's networks.

        They are read again, since a laptop moves, but not for every connection of a flood.
        """
        if time.monotonic() >= self._stale_at:
            # If the files have run out, say, the last networks stand.
            with suppress(OSError, ValueError):
                self._own = networks_of(read_interfaces())
            self._stale_at = time.monotonic() + _FRESH_SECONDS
        return self._own

    def _tell_host(self, network: str) -> None:
        known = self._host.network.turned_away
        if network not in known and self._warnings.spend():
            known.append(network)
            log.warning("%s", self._host.network.how_to_allow)
            self._host.runtime.progress.post()


class _Arrival(asyncio.Protocol):
    """An arrival hands a connection over to the protocol that is chosen for its address.

    It is needed because asyncio wants a protocol before it says who has connected.
    """

    def __init__(self, choose: Callable[[asyncio.Transport], asyncio.Protocol]) -> None:
        self._choose = choose

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        protocol = self._choose(cast(asyncio.Transport, transport))
        transport.set_protocol(protocol)
        protocol.connection_made(transport)


class _TurnedAway(asyncio.Protocol):
    """This protocol tells a stranger why it is turned away, and hangs up a little later.

    Hanging up on unread input would reset the connection, and the line would be lost.
    """

    def __init__(self, answer: bytes, waits_for_request: bool) -> None:
        self._unsent = answer
        self._waits_for_request = waits_for_request

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self._transport = cast(asyncio.Transport, transport)
        self._deadline = asyncio.get_running_loop().call_later(
            _LINGERING_SECONDS, self._transport.abort
        )
        if not self._waits_for_request:
            self._answer()

    def data_received(self, data: bytes) -> None:
        self._answer()

    def connection_lost(self, exc: Exception | None) -> None:
        self._deadline.cancel()

    def _answer(self) -> None:
        self._transport.write(self._unsent)
        self._unsent = b""
