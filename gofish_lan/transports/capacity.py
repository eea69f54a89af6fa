"""Limit how many connect to the host, and decide who makes room when it is full.

Each channel takes a place, unless its connection has a console's key. The host has `limit` places,
and a small `reserve` beyond them. The reserve is there because nobody can tell a returning player
from a newcomer before the name prompt. A full host therefore still lets people reach that prompt,
and it is the new name that is refused.

Once the reserve is used up too, each arrival sends somebody away, so that a hog cannot lock the
door by holding places. First to go are those who sit idle without a name, and then those whose
connection holds several places. `_who_may_make_room` has the whole order. An address never counts,
since a whole class may share one with a hog.

Connections are limited apart from channels, to keep within the system's limit on open files. When
there are too many, the oldest one without a channel is closed.
"""

import logging
import time
from collections.abc import Callable
from functools import partial

from gofish_lan.common.messages import Text, _, ngettext, sentences
from gofish_lan.common.rates import Allowance
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.device import Device
from gofish_lan.transports.connection import Channel, Connection

MOST_WAITING = 256
"""A full host keeps this many connections without a channel, to log in or fetch the page."""

_SMALLEST_RESERVE = 4
_PLACES_FOR_ONE_IN_RESERVE = 32
_OWN_FILES = 24
_FEWEST_SPARE_FILES = 32
_IDLE_SECONDS = 60
_SECONDS_BETWEEN_WARNINGS = 600

_NO_NEW_NAMES = _("The host is full. A rejoin code still works, or try again later.")
_HAD_NO_NAME = _("You had given no name, so your place went to somebody else.")
_HELD_SEVERAL = _("Your connection held several places, so this one went to somebody else.")
_WAS_IDLE = _("The host is full, and you were idle the longest. Connect again to go on.")

log = logging.getLogger(__name__)


def files_for(connections: int) -> int:
    """Return how many open files to ask the system for, so that they never fill the host."""
    return connections + connections // 8 + MOST_WAITING + _FEWEST_SPARE_FILES


class Capacity:
    """The capacity is the one count of connections and channels, which all listeners share."""

    def __init__(self, limit: int, open_files: int | None = None) -> None:
        """`open_files` is the system's limit for this process, if it has one."""
        open_files = open_files or files_for(limit)
        usable = open_files - max(_FEWEST_SPARE_FILES, open_files // 16)
        usable -= usable // _PLACES_FOR_ONE_IN_RESERVE
        self.limit = max(1, min(limit, usable))
        self._limited_by = "the limit `connections`"
        if self.limit < limit:
            self._limited_by = f"the system's limit of {open_files} open files"
        self.reserve = _SMALLEST_RESERVE + self.limit // _PLACES_FOR_ONE_IN_RESERVE
        self.most_connections = min(
            self.limit + self.reserve + MOST_WAITING, open_files - _OWN_FILES
        )
        self.connections: list[Connection] = []
        self.channels: list[Channel] = []
        """These are the channels that take a place, oldest first."""
        self.on_departure: Callable[[], None] = lambda: None
        self._warnings = Allowance(1, 1 / _SECONDS_BETWEEN_WARNINGS)

    def add_connection(self, connection: Connection) -> None:
        self.connections.append(connection)
        if len(self.connections) > self.most_connections:
            self._warn()
            oldest = next(each for each in self.connections if not each.channels)
            self.connections.remove(oldest)
            oldest.close(self._host_is_full())

    def remove_connection(self, connection: Connection) -> None:
        # asyncssh does not report the end of a channel that was still being opened.
        for channel in list(connection.channels):
            self.remove_channel(channel)
        if connection in self.connections:
            self.connections.remove(connection)
        self.on_departure()

    def add_channel(self, channel: Channel) -> None:
        """Give the channel a place, sending another away if need be.

        There is always room for a connection's first channel, but a further one may be refused.
        """
        connection = channel.connection
        if not connection.has_console_key:
            if len(self.channels) >= self.limit:
                self._warn()
                if connection.channels:
                    raise Refusal(self._host_is_full())
            if len(self.channels) >= self.limit + self.reserve:
                self._send_away(_first_to_go(self._who_may_make_room()))
            self.channels.append(channel)
        connection.channels.append(channel)

    def remove_channel(self, channel: Channel) -> None:
        if channel in self.channels:
            self.channels.remove(channel)
        if channel in channel.connection.channels:
            channel.connection.channels.remove(channel)
            self.on_departure()

    def device_on(self, channel: Channel, login: str, key: bytes | None) -> Device:
        """Describe who is on a channel, for a session that must keep to these limits."""
        connection = channel.connection
        check_room = partial(self._make_room_for_name, channel)
        return Device(login, connection.address, key, connection.quota, check_room)

    def _make_room_for_name(self, channel: Channel) -> None:
        """Make room for a new name, or refuse if there is room only for returning players."""
        if len(self.channels) <= self.limit or channel.connection.has_console_key:
            return
        named = [each for each in self.channels if each.has_name]
        if len(named) < self.limit:
            return
        holding_more = [each for each in named if _places_held(each) > _places_held(channel)]
        if not holding_more:
            raise Refusal(_NO_NEW_NAMES)
        self._send_away(_first_to_go(holding_more))

    def _who_may_make_room(self) -> list[Channel]:
        """Return the channels of which one must go, when the reserve is used up."""
        # Nobody types at a projector, so it must not be taken for idle.
        watchers = (each for each in self.channels if each.is_watching and _places_held(each) == 1)
        projector = next(watchers, None)
        named = [each for each in self.channels if each.has_name]
        nameless = [each for each in self.channels if not each.has_name and each is not projector]

        a_minute_ago = time.monotonic() - _IDLE_SECONDS
        if idle := [each for each in nameless if each.active_at < a_minute_ago]:
            return idle
        if one_of_several := [each for each in self.channels if _places_held(each) > 1]:
            return one_of_several
        # Returning players must leave half of the reserve as the way in for others.
        if len(named) > self.limit + self.reserve // 2:
            return named
        # A hog that keeps reconnecting is never idle, but it swells the group that it is in.
        silent = [each for each in nameless if not each.has_typed]
        typing = [each for each in nameless if each.has_typed]
        return max(silent, typing, key=len)

    def _send_away(self, channel: Channel) -> None:
        if _places_held(channel) > 1:
            channel.send_away(sentences(_HELD_SEVERAL, self._host_is_full()))
        elif channel.has_name:
            channel.connection.drop(_WAS_IDLE)
        else:
            channel.connection.drop(sentences(_HAD_NO_NAME, self._host_is_full()))
        self.remove_channel(channel)

    def _warn(self) -> None:
        if self._warnings.spend():
            log.warning("The host is full at %d connections, by %s.", self.limit, self._limited_by)

    def _host_is_full(self) -> Text:
        return ngettext(
            "This host is full: it takes {count} connection. Try again later.",
            "This host is full: it takes {count} connections. Try again later.",
            self.limit,
        )


def _places_held(channel: Channel) -> int:
    return len(channel.connection.channels)


def _first_to_go(channels: list[Channel]) -> Channel:
    """Choose who loses least: one of several places, no name, no table, and idle the longest."""
    return min(
        channels,
        key=lambda each: (-_places_held(each), each.has_name, each.is_at_table, each.active_at),
    )
