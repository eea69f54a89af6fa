"""Decide who a visitor is: somebody new, or a player coming back."""

import logging
from collections.abc import Callable
from enum import Enum, auto
from itertools import chain, islice

from gofish_lan.common.messages import _, one_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.codes import as_rejoin_code
from gofish_lan.host.players.device import KEY_PREFIX, Device
from gofish_lan.host.players.device_owners import DeviceOwners
from gofish_lan.host.players.moderator import Moderator
from gofish_lan.host.players.names import (
    checked_name,
    fitted_name,
    friendly_name,
    is_friendly,
    is_generic,
    is_shared,
    numbered,
)
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store.row_types import Kind

REMOVED = _("The host has removed you. Ask them to let you back in.")

_JUST_DROPPED_SECONDS = 600

log = logging.getLogger(__name__)


class Trust(Enum):
    """How far a key or a login shows who a visitor is."""

    ENOUGH = auto()
    CONFIRMED = auto()
    """The name is filled in, but the visitor must say yes as well."""
    ASKED = auto()
    """It may be a classmate, so the visitor must type the name, and say yes."""


class Admission:
    def __init__(
        self,
        runtime: Runtime,
        roster: Roster,
        devices: DeviceOwners,
        attendance: Attendance,
        moderator: Moderator,
        is_in_game: Callable[[Player], bool],
    ) -> None:
        self._runtime = runtime
        self._roster = roster
        self._devices = devices
        self._attendance = attendance
        self._moderator = moderator
        self._is_in_game = is_in_game
        self._suggested: set[str] = set()
        self._last_devices: dict[str, str] = {}

    def recognise(self, device: Device) -> tuple[Player, Trust] | None:
        """The one player to whom this visitor's key or login has belonged."""
        player = self._devices.sole_owner(device.id, self._roster.players)
        if player is None or player.removed or player.kind != "person":
            return None
        absence = self._attendance.absence(player)
        if device.key:
            if absence:
                return player, Trust.ENOUGH
            return player, Trust.ASKED if is_shared(device.login) else Trust.CONFIRMED
        if absence is None:
            return None
        if not (is_generic(device.login) or player.full_name):
            return player, Trust.ENOUGH
        lately = self._runtime.clock.wall() - player.seen_at < _JUST_DROPPED_SECONDS
        dropped = lately and not absence.on_purpose and self._is_in_game(player)
        return (player, Trust.ASKED) if dropped else None

    def holder_of(self, typed: str) -> Player | None:
        """The person whose name this is."""
        name = clean(typed)
        holder = None if self._roster.is_free(name) else self._roster.named(name)
        found = [holder] if holder else self._roster.listed_like(name)
        if len(found) > 1:
            names = one_of(sorted(each.name for each in found)[:6])
            raise Refusal(_("More than one player is called that. Type {names}.", names=names))
        if found and found[0].removed:
            raise Refusal(REMOVED)
        return found[0] if found and found[0].kind == "person" else None

    def suggest(self, device: Device) -> str:
        """A free name, which is offered to nobody else until it is withdrawn."""
        name = None if is_generic(device.login) else fitted_name(device.login)
        if self._hands_out_names(device):
            name = None
        if name is None or not self._is_free(name) or self._moderator.rude_word(name, "name"):
            name = self.made_up_name()
        self._suggested.add(name)
        return name

    def withdraw(self, suggestion: str) -> None:
        self._suggested.discard(suggestion)

    def with_code(self, typed: str, kind: Kind) -> Player | None:
        player = self._roster.with_code(as_rejoin_code(typed) or "")
        if player is None or player.kind != kind:
            return None
        if player.removed:
            raise Refusal(REMOVED)
        return player

    def vet(self, device: Device, typed: str, suggestion: str) -> str:
        """The name under which this visitor may come in as a newcomer."""
        if self._hands_out_names(device):
            made_up = is_friendly(suggestion) and self._roster.is_free(suggestion)
            typed = suggestion if made_up else self.made_up_name()
        name = checked_name(typed)
        self._admit(device, name)
        return name

    def enrol(self, device: Device, name: str, kind: Kind) -> Player:
        """The name must have been vetted."""
        if self._roster.is_free(name):
            device.quota.spend_name(self._runtime)
        muted = self._muted_with(device)
        player = self._roster.enrol(name, kind)
        if muted:
            player.muted = True
            self._roster.store(player)
            self._devices.tie(player, list(self._devices.ties_of(muted)))
            log.info("%s has the key or login of somebody muted, and is muted too.", name)
        return player

    def new_program(self, device: Device, given: str) -> Player:
        """Nobody is there to type another name, so a taken one gets a number."""
        policy = self._runtime.switches.newcomers
        name = (not self._hands_out_names(device) and fitted_name(given)) or self.made_up_name()
        if policy in ("ask", "list"):
            raise Refusal(_("The host is not taking new bots. One with --rejoin still gets in."))
        self._admit(device, name)
        for variant in chain([name], islice(numbered(name), 999)):
            holder = self._roster.named(variant)
            if holder and self._is_own_idle_program(device, holder):
                return holder
            if self._roster.is_free(variant):
                return self.enrol(device, variant, "program")
        raise Refusal(_("Too many bots are called {name}. Choose another --name.", name=name))

    def note_arrival(self, device: Device, player: Player) -> None:
        player.origin = None if is_generic(device.login) else device.origin
        if player.kind == "person":
            self._devices.note(device.id, player)
            self._last_devices[player.id] = device.id

    def has_moved_on(self, player: Player, device: Device) -> bool:
        """They have since come in from another device, whose seat this one must not snatch."""
        return self._last_devices.get(player.id, device.id) != device.id

    def forget_device(self, device: Device, player: Player) -> None:
        self._devices.release(device.id, player)

    def replace_code(self, player: Player, still_trusted: Device | None) -> None:
        """Whoever used the old code may have left a key or a login behind."""
        if player.kind == "program":
            player.origin = None
        self._roster.replace_code(player)
        self._devices.disown(player, but=still_trusted.id if still_trusted else None)

    def follow(self, player: Player) -> bool:
        """Call when a player has been muted or removed, or is no longer.

        Returns whether that follows a key or a login of theirs, at nobody else's cost.
        """
        others = (other.origin for other in self._roster.players.values() if other is not player)
        device_ids = [
            device_id
            for device_id in self._devices.owned_by(player)
            if device_id.startswith(KEY_PREFIX)
        ]
        if player.origin and player.origin not in others:
            device_ids.append(player.origin)
        device_ids = list(dict.fromkeys([*self._devices.ties_of(player), *device_ids]))
        self._roster.store(player)
        self._devices.tie(player, device_ids if player.muted or player.removed else [])
        return bool(device_ids)

    def _is_own_idle_program(self, device: Device, holder: Player) -> bool:
        """The same program, run again from the same personal login, keeps its results."""
        idle = self._attendance.is_away(holder) and not self._is_in_game(holder)
        own = holder.kind == "program" and holder.origin == device.origin
        return own and idle and not holder.removed

    def _admit(self, device: Device, name: str) -> None:
        holder = self._roster.named(name)
        if any(x and x.removed for x in (holder, *self._tied_to(device))):
            raise Refusal(REMOVED)
        if self._runtime.switches.door_closed:
            raise Refusal(
                _("The host has closed the door to newcomers. A rejoin code still works.")
            )
        if self._runtime.switches.newcomers == "list":
            raise Refusal(
                _("That name is not on the list. Type the name or the rejoin code on your slip.")
            )
        device.check_room()
        self._moderator.check(device, name, "name")

    def _hands_out_names(self, device: Device) -> bool:
        """A new name would be a way for a muted pupil to say something."""
        return self._runtime.switches.newcomers == "made-up" or bool(self._muted_with(device))

    def _muted_with(self, device: Device) -> Player | None:
        return next((player for player in self._tied_to(device) if player.muted), None)

    def _tied_to(self, device: Device) -> list[Player]:
        return [self._roster.players[x] for x in self._devices.tied_to(device.id, device.origin)]

    def made_up_name(self) -> str:
        return friendly_name(self._is_free, self._runtime.chance.random)

    def _is_free(self, name: str) -> bool:
        return name not in self._suggested and self._roster.is_free(name)
