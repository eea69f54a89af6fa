"""Keep the ways in that a host shows true, while its machine sleeps and changes networks."""

import asyncio
import logging
import sys
from contextlib import suppress
from ipaddress import ip_address
from typing import NamedTuple

from gofish_lan.cli.join_commands import ssh_command, web_address
from gofish_lan.host.host import Host
from gofish_lan.host.runtime.journal import PRIVATE
from gofish_lan.store import ways_in
from gofish_lan.transports.discovery import checklist
from gofish_lan.transports.discovery.addresses import Address, best_of, own_addresses
from gofish_lan.transports.discovery.mdns import announce

_POLL_SECONDS = 2
_ASLEEP_SECONDS = 30
_UNVISITED_SECONDS = 60

log = logging.getLogger(__name__)


class Doors(NamedTuple):
    """The doors are the addresses and ports on which the host listens."""

    bound: list[str]
    port: int
    web_port: int | None
    public_url: str | None = None
    """This is where players find the page instead, if a proxy stands in front of it."""


class NetworkWatch:
    """The watch tells the host its ways in, announces it by mDNS, and advises if nobody comes."""

    def __init__(self, host: Host, doors: Doors, announces: bool) -> None:
        self._host = host
        self._clock = host.runtime.clock
        self._doors = doors
        self._announces = announces
        self._network = host.network
        self._own = own_addresses(doors.bound)
        self._shown = best_of(self._own)
        self._name: str | None = None
        self._announcing: asyncio.Task[None] | None = None
        self._unvisited_since: float | None = self._clock.now()
        self._network.on_choice = lambda: self._take_up(self._own)
        self._network.on_visit = self._note_visit
        self._publish()
        self._store()

    def invitation(self) -> str:
        lead = "Friends type:" if self._shown else "On this machine only, type:"
        text = "\n    ".join((f"Go Fish is ready. {lead}", *self._host.join_commands))
        if pages := self._host.web_addresses:
            text += "\n    ".join(("\nOr, in a browser:", *pages))
        return text

    def take_up_page(self, port: int | None) -> None:
        """Show and store the ways in anew, after the page has been turned on or off."""
        self._doors = self._doors._replace(web_port=port)
        self._publish()
        self._store()

    async def run(self) -> None:
        """Look at the machine's addresses every few seconds, until the task is cancelled."""
        self._announce_afresh()
        try:
            while True:
                began = self._clock.wall()
                await self._clock.sleep(_POLL_SECONDS)
                own = await asyncio.to_thread(own_addresses, self._doors.bound, self._own)
                if not (self._host.runtime.switching or self._host.runtime.closing):
                    self._take_up(own, has_slept=self._clock.wall() - began > _ASLEEP_SECONDS)
                    self._advise_if_unvisited()
        finally:
            if self._announcing:
                self._announcing.cancel()
                await asyncio.wait([self._announcing])

    def _take_up(self, own: list[Address], has_slept: bool = False) -> None:
        chosen = [each.text for each in own if each.text == self._network.chosen]
        shown = chosen or best_of(own)
        has_moved = set(shown) != set(self._shown)
        if not (has_moved or has_slept or own != self._own):
            return
        self._own = own
        if has_moved:
            self._shown = shown
        if has_moved or has_slept:  # It may wake on another network, with the same address.
            self._announce_afresh()
        self._publish()
        if not has_moved:
            return
        if not shown:  # The stored ways stay, since slips with no address would be of no use.
            log.info("The network is gone. The host goes on, and waits for it.")
            return
        self._store()
        log.info("The way in is now: %s", "  or  ".join(self._ways()))
        if self._unvisited_since is not None:
            self._unvisited_since = self._clock.now()
        elif self._network.checklist == checklist.NO_NETWORK:
            self._network.checklist = None
            self._unvisited_since = self._clock.now()

    def _publish(self) -> None:
        host, doors = self._host, self._doors
        bound = [address for address in doors.bound if address not in ("0.0.0.0", "::")]
        places = self._shown or bound[:1] or ["localhost"]
        if self._name:
            places = [*places, self._name]
        host.join_commands = tuple(ssh_command(place, doors.port) for place in places)
        host.web_addresses = ()
        if doors.web_port:
            direct = tuple(web_address(place, doors.web_port) for place in places)
            host.web_addresses = (doors.public_url,) if doors.public_url else direct
        self._network.addresses = {each.text: each.interface for each in self._own}
        host.runtime.post_news()
        for player in host.attendance.present:
            host.attendance.notify(player)

    def _ways(self) -> tuple[str, ...]:
        return *self._host.join_commands, *self._host.web_addresses

    def _store(self) -> None:
        self._host.runtime.writer.save(ways_in.put(self._ways()))

    # The name

    def _announce_afresh(self) -> None:
        self._name = None
        if self._announces:
            older = self._announcing
            if older:
                older.cancel()
            self._announcing = asyncio.create_task(self._announce(older))

    async def _announce(self, older: asyncio.Task[None] | None) -> None:
        if older:  # Without this wait, the host would find its own name taken.
            await asyncio.wait([older])
        await announce(self._shown, self._doors.port, self._take_name, self._is_own)

    def _take_name(self, name: str) -> None:
        self._name = name
        self._publish()
        log.info("Where the network allows, this works too: %s", self._host.join_commands[-1])

    def _is_own(self, address: str) -> bool:
        return address in self._network.addresses

    # When nobody comes

    @property
    def _is_loopback_only(self) -> bool:
        return all(ip_address(address).is_loopback for address in self._doors.bound)

    def _note_visit(self, address: str) -> None:
        """Note that somebody has got through, so that no advice about firewalls is needed.

        The teacher's own browser has passed no firewall, so it proves nothing.

        Behind a proxy, though, everybody seems to come from this machine.
        """
        with suppress(ValueError):  # The console has no address.
            is_here = ip_address(address).is_loopback or self._is_own(address)
            if self._is_loopback_only or self._doors.public_url or not is_here:
                self._unvisited_since = None
                if self._network.checklist:
                    self._network.checklist = None
                    self._host.runtime.progress.post()

    def _advise_if_unvisited(self) -> None:
        since = self._unvisited_since
        if since is None or self._clock.now() - since < _UNVISITED_SECONDS:
            return
        if self._is_loopback_only:
            advice = checklist.LOOPBACK_ONLY
        elif self._shown:
            web_port = None if self._doors.public_url else self._doors.web_port
            ports = [port for port in (self._doors.port, web_port) if port]
            advice = checklist.what_to_check(sys.platform, ports)
        else:
            advice = checklist.NO_NETWORK
        self._unvisited_since = None
        self._network.checklist = advice
        log.info("%s", advice, extra=PRIVATE)  # The console has it among its concerns.
        self._host.runtime.progress.post()
