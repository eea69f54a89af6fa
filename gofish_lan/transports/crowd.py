"""Who gives way when the host is full. An address never counts: a class may share a hog's."""

import time
from collections.abc import Iterable

from gofish_lan.transports.places import Holder, Place

_SECONDS_TO_BEGIN = 2
_SECONDS_TO_TYPE = 60


class Crowd:
    """Those who could be sent away just now, for the sake of one who has `held` other places.

    Places are taken from a connection that has several only if it would still have no fewer.
    """

    def __init__(self, holders: Iterable[Holder], held: int) -> None:
        places = [place for each in holders if not each.runs_the_room for place in each.places]
        self.named: list[Place] = []
        self._hoarded_named: list[Place] = []
        self._hoarded_nameless: list[Place] = []
        self._lone_nameless: list[Place] = []
        for place in places:
            is_hoarded = place.held > held + 1
            if place.has_name:
                self.named.append(place)
                if is_hoarded:
                    self._hoarded_named.append(place)
            elif is_hoarded:
                self._hoarded_nameless.append(place)
            elif place.held == 1:
                self._lone_nameless.append(place)
        watchers = (each for each in self._lone_nameless if each.watching)
        # Nobody types at a projector, so being idle must not count against it.
        self._projector = min(watchers, key=lambda each: each.taken_at, default=None)
        if self._projector:
            self._lone_nameless.remove(self._projector)

    def loiterer(self) -> Place | None:
        """One with no name, whose connection holds several places or who has long been idle."""
        now = time.monotonic()
        idle = (
            each
            for each in self._lone_nameless
            if now - each.active_at > (_SECONDS_TO_BEGIN if each.is_vacant else _SECONDS_TO_TYPE)
        )
        return _first_to_go(self._hoarded_nameless or idle)

    def hoarded_name(self) -> Place | None:
        return _first_to_go(self._hoarded_named)

    def one_of_the_commonest(self) -> Place | None:
        """A hog that keeps reconnecting is never idle, but it swells its own kind of visit."""
        visits = [each for each in self._lone_nameless if not each.is_vacant]
        kinds = (
            [each for each in self._lone_nameless if each.is_vacant],
            [each for each in visits if not each.watching and not each.has_typed],
            [each for each in visits if each.watching],
            self._hoarded_named,
            [each for each in visits if not each.watching and each.has_typed],
        )
        commonest = max(kinds, key=len)
        return _first_to_go(commonest) or self._projector

    def idlest_player(self) -> Place | None:
        return _first_to_go(self.named)


def _first_to_go(places: Iterable[Place]) -> Place | None:
    return min(
        places, key=lambda each: (-each.held, each.is_at_table, each.active_at), default=None
    )
