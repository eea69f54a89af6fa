"""Decide who a visitor is: somebody new, or a player coming back."""

from itertools import chain, islice

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.names import (
    as_rejoin_code,
    checked_name,
    fitted_name,
    friendly_name,
    is_generic,
    numbered,
)
from gofish_lan.host.players.player import Kind, Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.players.throttle import Throttle
from gofish_lan.host.players.visitor import KEY_MARK, Visitor
from gofish_lan.host.runtime.runtime import Runtime

REMOVED = "The host has removed you. Ask them to let you back in."


class Door:
    def __init__(self, runtime: Runtime, roster: Roster) -> None:
        self.throttle = Throttle()
        self.barred: set[str] = set()
        self._runtime = runtime
        self._roster = roster
        self._suggested: set[str] = set()

    def recognise(self, visitor: Visitor) -> Player | None:
        """The player who may resume without a code."""
        player = self._roster.sole_owner(visitor.mark)
        return player if player and player.away and not player.removed else None

    def suggest(self, visitor: Visitor) -> str:
        """A free name, which is offered to nobody else until it is withdrawn."""
        name = None if is_generic(visitor.login) else fitted_name(visitor.login)
        if name is None or not self._is_free(name):
            name = friendly_name(self._is_free)
        self._suggested.add(name)
        return name

    def withdraw(self, suggestion: str) -> None:
        self._suggested.discard(suggestion)

    async def by_code(self, visitor: Visitor, typed: str, kind: Kind, misses: int) -> Player:
        await self.throttle.wait_in_line(visitor.address)
        player = self._roster.with_code(as_rejoin_code(typed) or "")
        if player is None or player.kind != kind:
            await self.throttle.penalise(visitor.address, misses + 1)
            raise Refusal("Nobody has that rejoin code. Check it, or ask the host to look it up.")
        if player.removed:
            raise Refusal(REMOVED)
        return player

    def new_person(self, visitor: Visitor, typed: str) -> Player:
        name = checked_name(typed)
        self._admit(visitor, name)
        return self._roster.enrol(name, "person")

    def new_program(self, visitor: Visitor, given: str) -> Player:
        """Nobody is there to type another name, so a taken one gets a number."""
        name = fitted_name(given) or friendly_name(self._is_free)
        self._admit(visitor, name)
        for variant in chain([name], islice(numbered(name), 999)):
            holder = self._roster.named(variant)
            if holder and holder.kind == "program" and holder.away and not holder.table:
                # The same program run again: it keeps its results, since it holds no seat.
                if not holder.removed:
                    return holder
            elif self._roster.is_free(variant):
                return self._roster.enrol(variant, "program")
        raise Refusal(f"Too many bots are called {name}. Choose another --name.")

    def bar(self, player: Player) -> bool:
        """Keep a removed player from coming back under a new name, if that hurts nobody else."""
        others = (other.origin for other in self._roster.players.values() if other is not player)
        marks = [mark for mark in self._roster.sole_marks(player) if mark.startswith(KEY_MARK)]
        if player.origin and player.origin not in others:
            marks.append(player.origin)
        player.barred = marks
        self.barred.update(marks)
        return bool(marks)

    def unbar(self, player: Player) -> None:
        self.barred.difference_update(player.barred)
        player.barred = []

    def _admit(self, visitor: Visitor, name: str) -> None:
        holder = self._roster.named(name)
        if {visitor.mark, visitor.origin} & self.barred or (holder and holder.removed):
            raise Refusal(REMOVED)
        if self._runtime.door_closed:
            raise Refusal("The host has closed the door to newcomers. A rejoin code still works.")

    def _is_free(self, name: str) -> bool:
        return name not in self._suggested and self._roster.is_free(name)
