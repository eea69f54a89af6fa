"""Decide who a visitor is: somebody new, or a player coming back.

There are no passwords for players. A rejoin code always proves who somebody is, and `codes.py` and
`throttle.py` deal with that. This module is for visitors who give only a name, and has three jobs.
`service/sign_in.py` leads each visitor through them.

The first is to recognise a device. An SSH key or a browser's cookie, or failing that a login and an
address, counts only while just one player has ever used it. `Trust` says how far it then goes. It
goes less far if the player is connected already, or if a whole class may share the login. In a
class, a browser is never recognised.

The second is to admit newcomers. In an open room, `vet` checks a name and `enrol` makes the player.
In any other, a typed name becomes a `Wish` for the console to answer. There the visitor is told the
same whether or not the name exists, so that the prompt does not give away who is in the class.

The third is to keep a mute or a removal from being dodged. `follow` ties such a player to the
devices that are theirs alone. A newcomer on one of them is held: they get a made-up name, and
cannot chat until the console allows it.
"""

import logging
from collections.abc import Callable
from enum import Enum, auto
from itertools import chain, islice
from typing import NamedTuple

from gofish_lan.common.messages import _, one_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import clean, clip
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.device import KEY_PREFIX, Device
from gofish_lan.host.players.device_owners import DeviceOwners
from gofish_lan.host.players.moderator import Moderator
from gofish_lan.host.players.names import (
    checked_name,
    fitted_name,
    friendly_name,
    friendly_names,
    is_generic,
    is_shared,
    numbered,
)
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.requests import Wish
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.players.short_names import public_name_for
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import players
from gofish_lan.store.row_types import Kind

REMOVED = _("The host has removed you. Ask them to let you back in.")

MAY_CHAT = _("You may chat now.")
HELD = _("Somebody on this device was muted, so you cannot chat until the host allows it.")

_JUST_DROPPED_SECONDS = 600
_LONGEST_WHOLE_NAME = 60

log = logging.getLogger(__name__)


class Trust(Enum):
    """Trust says how far a key or a login shows who a visitor is."""

    ENOUGH = auto()
    """The name is filled in, and entering it lets the visitor in."""
    CONFIRMED = auto()
    """The name is filled in, but the visitor must say yes as well."""
    ASKED = auto()
    """The visitor may be a classmate, so they must type the name, and say yes."""


class Recognised(NamedTuple):
    """This is the player whom a device suggests, and how far that can be trusted."""

    player: Player
    trust: Trust


class Admission:
    """Admission applies the rules for coming in to the group in use. It serves all visitors."""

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
        """These names are on offer at a name prompt, and so are not offered at another."""

    def recognise(self, device: Device) -> Recognised | None:
        """Return the one player whose key or login this has been, if it may be trusted at all."""
        player = self._owner_of(device)
        if player is None:
            return None
        is_pupil = self._runtime.is_class or player.full_name is not None
        # In a class a browser is never a person, whoever has used it so far.
        if device.is_browser and (is_pupil or player.last_device != device.id):
            return None
        trust = self._trust_in(device, player)
        # To ask "Are you Zara?" would tell a classmate, or a stranger, that there is a Zara.
        if trust is Trust.ASKED and (is_pupil or not self._runtime.is_open):
            return None
        return trust and Recognised(player, trust)

    def _trust_in(self, device: Device, player: Player) -> Trust | None:
        """Return how far a device that only this player has used shows that it is them again."""
        absence = self._attendance.absence(player)
        # A key is good evidence, but takes over from a live connection only after a yes.
        if device.key:
            if absence:
                return Trust.ENOUGH
            return Trust.ASKED if is_shared(device.login) else Trust.CONFIRMED
        # A login and an address are weak evidence, and never put a connected player out.
        if absence is None:
            return None
        if not (is_generic(device.login) or player.full_name):
            return Trust.ENOUGH
        # A pupil, or anybody on a generic login, is known only on the way back to a game.
        lately = self._runtime.clock.wall() - player.seen_at < _JUST_DROPPED_SECONDS
        dropped = lately and not absence.on_purpose and self._is_in_game(player)
        return Trust.ASKED if dropped else None

    def owner_of_key(self, device: Device) -> Player | None:
        return self._owner_of(device) if device.key else None

    def _owner_of(self, device: Device) -> Player | None:
        player = self._devices.sole_owner(device.id, self._roster.players)
        is_in = player and player.kind == "person" and not (player.removed or player.signed_out)
        return player if is_in else None

    def called(self, typed: str) -> list[Player]:
        """Return the people whom somebody may mean by this name."""
        name = clean(typed)
        holder = None if self._roster.is_free(name) else self._roster.named(name)
        found = [holder] if holder else self._roster.listed_like(name)
        return [player for player in found if player.kind == "person"]

    def holder_of(self, typed: str) -> Player | None:
        """Return the person whose name this is.

        The refusals tell of other people's names, so call this only if the room is open, or the
        name is the visitor's own.
        """
        found = self.called(typed)
        if len(found) > 1:
            names = one_of(sorted(each.name for each in found)[:6])
            raise Refusal(_("More than one player is called that. Type {names}.", names=names))
        if found and found[0].removed:
            raise Refusal(REMOVED)
        return found[0] if found else None

    def public_form(self, typed: str) -> str:
        """Return a typed name as others will see it. In a class, nobody plays under a full name."""
        is_made_up = clean(typed) in self._suggested
        return public_name_for(typed) if self._runtime.is_class and not is_made_up else typed

    def wish_of(self, device: Device, typed: str) -> Wish:
        """Return what the console is asked when somebody types a name in a room that is not open.

        No refusal here depends on who is in the room.
        """
        whole = clip(clean(typed), _LONGEST_WHOLE_NAME)
        name = checked_name(self.public_form(whole))
        self._admit(device, whole)
        match self.called(whole):
            case []:
                return Wish("newcomer", name)
            case [player]:
                return Wish("player", player.public_name, player)
            case _:
                return Wish("namesake", name)

    def name_for(self, wish: Wish) -> str:
        """Return the name for a newcomer whom the console has let in."""
        if self._runtime.switches.makes_up_names:
            return self.made_up_name()
        return wish.name if self._roster.is_free(wish.name) else self._roster.spare_name(wish.name)

    def suggest(self, device: Device) -> str:
        """Return a name to fill the prompt with.

        Nobody else is offered it until it is withdrawn.
        """
        uses_login = not (self._hands_out_names or is_generic(device.login))
        name = fitted_name(device.login) if uses_login else None
        # Only an open room may tell a visitor, by offering another, that a name is taken.
        is_taken = name is not None and self._runtime.is_open and not self._is_free(name)
        if name is None or is_taken or self._moderator.rude_word(name, "name"):
            name = self.made_up_name()
        self._suggested.add(name)
        return name

    def withdraw(self, suggestion: str) -> None:
        self._suggested.discard(suggestion)

    def vet(self, device: Device, typed: str, suggestion: str) -> str:
        """Return the name under which this visitor may come in as a newcomer, or refuse them."""
        if self._hands_out_names:
            made_up = suggestion in friendly_names(self._runtime.language())
            keeps_suggestion = made_up and self._roster.is_free(suggestion)
            typed = suggestion if keeps_suggestion else self.made_up_name()
        name = checked_name(typed)
        self._admit(device, name)
        return name

    def enrol(self, device: Device, name: str, kind: Kind) -> Player:
        """Make a new player. The name must have been vetted, or let in by the console."""
        if self._roster.is_free(name):
            device.quota.spend_name(self._runtime)
        held_for = self._restricted_on(device.id, device.origin)
        # A name could be a muted pupil's way of speaking.
        player = self._roster.enrol(self.made_up_name() if held_for else name, kind)
        player.held_for = held_for
        return player

    def new_program(self, device: Device, given: str) -> Player:
        """Return the player for a program that has no rejoin code.

        Nobody is there to type another name, so a taken one gets a number.
        """
        policy = self._runtime.switches.newcomers
        own_name = None if self._hands_out_names else fitted_name(given)
        name = own_name or self.made_up_name()
        if policy in ("ask", "list"):
            raise Refusal(_("The host is not taking new bots. One with --rejoin still gets in."))
        self._admit(device, name)
        if (holder := self._roster.named(name)) and holder.removed:
            raise Refusal(REMOVED)
        for variant in chain([name], islice(numbered(name), 999)):
            holder = self._roster.named(variant)
            if holder and self._is_own_idle_program(device, holder):
                return holder
            if self._roster.is_free(variant):
                return self.enrol(device, variant, "program")
        raise Refusal(_("Too many bots are called {name}. Choose another --name.", name=name))

    def note_arrival(self, device: Device, player: Player) -> None:
        """Remember the device on which a player has come in."""
        player.origin = None if is_generic(device.login) else device.origin
        player.last_device = device.id
        player.signed_out = False
        if player.kind == "person":
            self._devices.note(device.id, player)
        if player.muted:
            self.follow(player)

    def sign_out(self, device: Device, player: Player) -> None:
        """Sign a player out. In a browser, that holds for everybody who has a tab on the device."""
        everyone = self._roster.players.values()
        others = [each for each in everyone if device.is_browser and each.last_device == device.id]
        for each in {player, *others}:
            each.signed_out = True
            self._roster.store(each)

    def sign_everyone_out(self) -> None:
        for player in self._roster.players.values():
            player.signed_out = True
        self._runtime.writer.save(players.sign_all_out(self._runtime.group.id))

    def replace_code(self, player: Player, still_trusted: Device | None) -> None:
        """Give a player a new rejoin code, and stop recognising their other devices.

        Whoever used the old code may have left a key or a login behind.
        """
        if player.kind == "program":
            player.origin = None
        self._roster.replace_code(player)
        self._devices.disown(player, but=still_trusted.id if still_trusted else None)

    def follow(self, player: Player) -> bool:
        """Tie a muted or removed player to their devices, or untie one who is neither.

        Return whether new names on a device of theirs are held.
        """
        used = [*self._devices.owned_by(player), player.last_device or ""]
        devices = [each for each in used if each.startswith(KEY_PREFIX)]
        # A login and an address stand for a device only if nobody else has come in by them.
        others = (other.origin for other in self._roster.players.values() if other is not player)
        if player.origin and player.origin not in others:
            devices.append(player.origin)
        devices = list(dict.fromkeys([*self._devices.ties_of(player), *devices]))
        self._roster.store(player)
        if player.muted or player.removed:
            self._devices.tie(player, devices)
            return bool(devices)
        self._devices.tie(player, [])
        self.release_those_held_for(player)
        return False

    def release_those_held_for(self, player: Player) -> None:
        """Free the newcomers who are held because of this player, and of nobody else."""
        for held in self._roster.players.values():
            if held.held_for == player.id:
                held.held_for = self._restricted_on(held.last_device or "", held.origin or "")
                self._roster.store(held)
                if not held.is_silenced:
                    self._attendance.tell(held, MAY_CHAT)

    def _is_own_idle_program(self, device: Device, holder: Player) -> bool:
        """Return whether this is the same program, run again from the same personal login.

        Such a program keeps its name and its results.
        """
        idle = self._attendance.is_away(holder) and not self._is_in_game(holder)
        own = holder.kind == "program" and holder.origin == device.origin
        return own and idle and not holder.removed

    def _admit(self, device: Device, name: str) -> None:
        """Refuse a newcomer if the door is closed, the host is full, or the name is rude."""
        if self._runtime.switches.door_closed:
            raise Refusal(
                _("The host has closed the door to newcomers. A rejoin code still works.")
            )
        device.check_room()
        self._moderator.check(device, name, "name")

    @property
    def _hands_out_names(self) -> bool:
        return self._runtime.switches.newcomers == "made-up"

    def _restricted_on(self, *device_ids: str) -> str | None:
        """Return the id of a muted or removed player who is tied to one of these devices."""
        return next(iter(self._devices.tied_to(*device_ids)), None)

    def made_up_name(self) -> str:
        return friendly_name(self._is_free, self._runtime.chance.random, self._runtime.language())

    def _is_free(self, name: str) -> bool:
        return name not in self._suggested and self._roster.is_free(name)
