"""The keys and logins by which players are recognised, or kept out."""

from collections.abc import Mapping

from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import players

_MARKS_EACH = 8


class Marks:
    def __init__(self, runtime: Runtime) -> None:
        self._runtime = runtime
        self._owners = players.load_marks(runtime.database, runtime.group.id)
        """The id of the one player that each mark has belonged to, or None if it is shared."""
        self._ties = players.load_bans(runtime.database, runtime.group.id)
        """For each muted or removed player, the marks whose newcomers share that fate."""
        self._elsewhere = players.marks_elsewhere(runtime.database, runtime.group.id)
        """A computer that another class uses too is nobody's own."""

    def sole_owner(self, mark: str, everyone: Mapping[str, Player]) -> Player | None:
        player = everyone.get(self._owners.get(mark) or "")
        return player if player and self._elsewhere.get(mark, player.name) == player.name else None

    def owned_by(self, player: Player) -> list[str]:
        return [mark for mark, owner in self._owners.items() if owner == player.id]

    def note(self, mark: str, player: Player) -> None:
        group, save = self._runtime.group.id, self._runtime.writer.save
        if mark not in self._owners:
            self._owners[mark] = player.id
            for oldest in self.owned_by(player)[:-_MARKS_EACH]:
                del self._owners[oldest]
                save(players.drop_mark(group, oldest))
        elif self._owners[mark] in (None, player.id):
            return
        else:
            self._owners[mark] = None
        save(players.put_mark(group, mark, self._owners[mark]))

    def disown(self, player: Player, but: str | None) -> None:
        for mark in self.owned_by(player):
            if mark != but:
                self.release(mark, player)

    def release(self, mark: str, player: Player) -> None:
        if self._owners.get(mark) == player.id:
            del self._owners[mark]
            self._runtime.writer.save(players.drop_mark(self._runtime.group.id, mark))

    def ties_of(self, player: Player) -> tuple[str, ...]:
        return self._ties.get(player.id, ())

    def tied_to(self, *marks: str) -> list[str]:
        """The ids of the players to whom any of these is tied."""
        return [key for key, tied in self._ties.items() if not set(tied).isdisjoint(marks)]

    def tie(self, player: Player, marks: list[str]) -> None:
        """With no marks, the tie is undone."""
        self._ties[player.id] = tuple(marks)
        self._runtime.writer.save(players.put_bans(player.id, tuple(marks)))

    def forget(self, player: Player) -> None:
        """The database drops its own rows with the player's."""
        self._ties.pop(player.id, None)
        for mark in self.owned_by(player):
            del self._owners[mark]

    def clear(self) -> None:
        self._owners.clear()
        self._ties.clear()
