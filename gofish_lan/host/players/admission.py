"""Decide who a visitor is: somebody new, or a player coming back."""

from collections.abc import Callable
from itertools import chain, islice

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.codes import as_rejoin_code
from gofish_lan.host.players.marks import Marks
from gofish_lan.host.players.names import (
    checked_name,
    fitted_name,
    friendly_name,
    is_generic,
    numbered,
)
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.players.visitor import KEY_MARK, Visitor
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store.rows import Kind

REMOVED = _("The host has removed you. Ask them to let you back in.")


class Admission:
    def __init__(
        self, runtime: Runtime, roster: Roster, marks: Marks, is_busy: Callable[[Player], bool]
    ) -> None:
        self._runtime = runtime
        self._roster = roster
        self._marks = marks
        self._is_busy = is_busy
        self._suggested: set[str] = set()

    def recognise(self, visitor: Visitor) -> Player | None:
        """The one player to whom this visitor's key or login has belonged."""
        player = self._roster.players.get(self._marks.sole_owner(visitor.mark) or "")
        return player if player and not player.removed else None

    def suggest(self, visitor: Visitor) -> str:
        """A free name, which is offered to nobody else until it is withdrawn."""
        name = None if is_generic(visitor.login) else fitted_name(visitor.login)
        if name is None or not self._is_free(name):
            name = self._made_up_name()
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

    def new_person(self, visitor: Visitor, typed: str) -> Player:
        name = checked_name(typed)
        self._admit(visitor, name)
        return self._roster.enrol(name, "person")

    def new_program(self, visitor: Visitor, given: str) -> Player:
        """Nobody is there to type another name, so a taken one gets a number."""
        name = fitted_name(given) or self._made_up_name()
        self._admit(visitor, name)
        for variant in chain([name], islice(numbered(name), 999)):
            holder = self._roster.named(variant)
            if holder and holder.kind == "program" and not self._is_busy(holder):
                # The same program run again: it keeps its results, since it holds no seat.
                if not holder.removed:
                    return holder
            elif self._roster.is_free(variant):
                return self._roster.enrol(variant, "program")
        raise Refusal(_("Too many bots are called {name}. Choose another --name.", name=name))

    def note_arrival(self, visitor: Visitor, player: Player) -> None:
        player.origin = None if is_generic(visitor.login) else visitor.origin
        if player.kind == "person":
            self._marks.note(visitor.mark, player)

    def remove(self, player: Player) -> bool:
        """Returns whether they can be kept from returning under a new name, at nobody's cost."""
        others = (other.origin for other in self._roster.players.values() if other is not player)
        marks = [mark for mark in self._marks.owned_by(player) if mark.startswith(KEY_MARK)]
        if player.origin and player.origin not in others:
            marks.append(player.origin)
        player.removed = True
        self._roster.store(player)
        self._marks.ban(player, marks)
        return bool(marks)

    def readmit(self, player: Player) -> None:
        player.removed = False
        self._roster.store(player)
        self._marks.ban(player, [])

    def _admit(self, visitor: Visitor, name: str) -> None:
        holder = self._roster.named(name)
        banned = any(map(self._marks.is_banned, (visitor.mark, visitor.origin)))
        if banned or (holder and holder.removed):
            raise Refusal(REMOVED)
        if self._runtime.switches.door_closed:
            raise Refusal(
                _("The host has closed the door to newcomers. A rejoin code still works.")
            )

    def _made_up_name(self) -> str:
        return friendly_name(self._is_free, self._runtime.chance.random)

    def _is_free(self, name: str) -> bool:
        return name not in self._suggested and self._roster.is_free(name)
