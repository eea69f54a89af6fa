"""One count of the host's places, whichever way their holders came in."""

import asyncio
import logging
import time
from collections.abc import Callable, Coroutine
from typing import Any

from gofish_lan.common.messages import Text, _, ngettext, sentences
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.device import Device
from gofish_lan.transports.crowd import Crowd
from gofish_lan.transports.places import Client, Holder, Place

DOORSTEP = 8
"""Connections beyond all places: those that are logging in, or being told why they must go."""

_SMALLEST_RESERVE = 4
_PLACES_FOR_ONE_IN_RESERVE = 32
_SECONDS_TO_LOG_IN = 2
_SECONDS_TO_LEAVE = 0.25
_SECONDS_A_REFUSAL_STANDS = 1
_POLL_SECONDS = 0.02
_SECONDS_BETWEEN_WARNINGS = 600
_FEWEST_SPARE_FILES = DOORSTEP + _SMALLEST_RESERVE + 20

_NO_NEW_NAMES = _("The host is full. A rejoin code still works, or try again later.")
_HAD_NO_NAME = _("You had given no name, so your place went to somebody else.")
_HELD_SEVERAL = _("Your connection held several places, so this one went to somebody else.")
_WAS_IDLE = _("The host is full, and you were idle the longest. Connect again to go on.")

log = logging.getLogger(__name__)


def files_for(connections: int) -> int:
    """How many open files to ask the system for: ample beside what `Capacity` keeps spare."""
    return connections + max(256, connections // 8)


class Capacity:
    """A client has `arrived`, is admitted once it has logged in, and in the end has `left`.

    A visit is a stay in one front end. An SSH connection may make several at once. Nobody can
    tell a returning player from a newcomer before the name prompt, so a `reserve` of places
    beyond the `most` leads there, and it is the new name that is refused.
    """

    def __init__(self, connections: int, open_files: int | None = None) -> None:
        self.most = connections
        self.on_departure: Callable[[], None] = lambda: None
        self._bound_by = "the limit `connections`"
        if open_files is not None:
            room = max(1, open_files - max(_FEWEST_SPARE_FILES, open_files // 16))
            room -= room // _PLACES_FOR_ONE_IN_RESERVE
            if room < connections:
                self.most, self._bound_by = room, f"the system's limit of {open_files} open files"
        self.reserve = _SMALLEST_RESERVE + self.most // _PLACES_FOR_ONE_IN_RESERVE
        self.taken = 0
        self._doorstep: dict[Client, float] = {}
        """When each may be closed, should another be waiting."""
        self._holders: dict[Client, Holder] = {}
        self._visits: set[asyncio.Task[None]] = set()
        self._warnings = Allowance(1, 1 / _SECONDS_BETWEEN_WARNINGS)

    @property
    def clients(self) -> list[Client]:
        return [*self._holders, *self._doorstep]

    # Connections

    async def make_room(self) -> None:
        """Wait until one more may arrive. Those that never log in must not keep others out."""
        while len(self._holders) + len(self._doorstep) >= self.most + self.reserve + DOORSTEP:
            first = min(self._doorstep, key=self._doorstep.__getitem__)
            if time.monotonic() < self._doorstep[first]:
                await asyncio.sleep(_POLL_SECONDS)
            else:
                del self._doorstep[first]
                first.abort()

    def arrived(self, client: Client) -> None:
        self._doorstep[client] = time.monotonic() + _SECONDS_TO_LOG_IN

    def admit(self, client: Client, runs_the_room: bool = False) -> None:
        """Give a place to a client that has logged in, or refuse."""
        # A client may have left while its password was being checked.
        if client in self._doorstep:
            self._free_a_place(held=0)
            del self._doorstep[client]
            holder = self._holders[client] = Holder(client, runs_the_room)
            self._add(Place(holder))

    def left(self, client: Client) -> None:
        self._doorstep.pop(client, None)
        self._forget(client)
        self.on_departure()

    # Visits

    def take_place(self, client: Client, send_away: Callable[[Text], None]) -> Place:
        """For a new visit, which `send_away` must end. Refuses if no room can be made."""
        holder = self._holders.get(client)
        if holder is None:
            raise Refusal(self._full())
        if holder.places[0].is_vacant:
            self._remove(holder.places[0])
        else:
            self._free_another_place(holder)
        return self._add(Place(holder, send_away))

    def give_up(self, place: Place) -> None:
        if place in place.holder.places:
            self._remove(place)
            if not place.holder.places:
                self._add(Place(place.holder))

    def device(self, place: Place, login: str, address: str, key: bytes | None) -> Device:
        return Device(login, address, key, place.holder.quota, lambda: self._check_name(place))

    def start_visit(self, visit: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(visit)
        self._visits.add(task)
        task.add_done_callback(self._end_visit)

    async def wait_for_visits(self, seconds: float) -> None:
        if self._visits:
            await asyncio.wait(self._visits, timeout=seconds)

    def _end_visit(self, task: asyncio.Task[None]) -> None:
        self._visits.discard(task)
        self.on_departure()

    # Making room

    def _free_a_place(self, held: int) -> None:
        """For one who has `held` others. The reserve is only for those who have none."""
        if self.taken < self.most:
            return
        self._warn()
        crowd = Crowd(self._holders.values(), held)
        leaver = crowd.loiterer()
        if leaver is None and held:
            leaver = crowd.hoarded_name()
        elif leaver is None:
            if self.taken < self.most + self.reserve:
                return
            # Returning players must leave half of the reserve as the way in for others.
            is_choked = len(crowd.named) > self.most + self.reserve // 2
            leaver = crowd.idlest_player() if is_choked else crowd.one_of_the_commonest()
        if leaver is None:
            raise Refusal(self._full())
        self._send_away(leaver)

    def _free_another_place(self, holder: Holder) -> None:
        # Looking through the crowd takes milliseconds, and asking again costs a client nothing.
        if self.taken >= self.most and time.monotonic() < holder.refused_until:
            raise Refusal(self._full())
        try:
            self._free_a_place(0 if holder.runs_the_room else len(holder.places))
        except Refusal:
            holder.refused_until = time.monotonic() + _SECONDS_A_REFUSAL_STANDS
            raise

    def _check_name(self, place: Place) -> None:
        """Those with no name never stand in the way of one: they fit in the reserve."""
        if self.taken <= self.most or place.holder.runs_the_room:
            return
        crowd = Crowd(self._holders.values(), place.held - 1)
        if len(crowd.named) >= self.most:
            leaver = crowd.hoarded_name()
            if leaver is None:
                raise Refusal(_NO_NEW_NAMES)
            self._send_away(leaver)

    def _send_away(self, place: Place) -> None:
        if place.send_away and place.held > 1:
            self._remove(place)
            place.send_away(sentences(_HELD_SEVERAL, self._full()))
            return
        client = place.holder.client
        self._forget(client)
        self._doorstep[client] = time.monotonic() + _SECONDS_TO_LEAVE
        client.send_away(_WAS_IDLE if place.has_name else sentences(_HAD_NO_NAME, self._full()))

    def _add(self, place: Place) -> Place:
        place.holder.places.append(place)
        self.taken += 1
        return place

    def _remove(self, place: Place) -> None:
        place.holder.places.remove(place)
        self.taken -= 1

    def _forget(self, client: Client) -> None:
        if holder := self._holders.pop(client, None):
            self.taken -= len(holder.places)
            holder.places.clear()

    def _warn(self) -> None:
        if self._warnings.spend():
            log.warning("The host is full at %d connections, by %s.", self.most, self._bound_by)

    def _full(self) -> Text:
        return ngettext(
            "This host is full: it takes {count} connection. Try again later.",
            "This host is full: it takes {count} connections. Try again later.",
            self.most,
        )
