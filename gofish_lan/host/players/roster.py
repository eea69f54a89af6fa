"""Everyone the host knows, by name, by rejoin code and by mark."""

import secrets
import time

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.names import checked_name, likenesses, new_rejoin_code, numbered
from gofish_lan.host.players.player import Kind, Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import documents
from gofish_lan.store.games import ERASED_NAME

_MARKS_EACH = 8


class Roster:
    def __init__(self, runtime: Runtime) -> None:
        self.players: dict[str, Player] = {}
        self._runtime = runtime
        self._by_likeness: dict[str, Player] = {}
        self._by_code: dict[str, Player] = {}
        self._owners: dict[str, str | None] = {}
        """The id of the one player that each mark has belonged to, or None if it is shared."""
        self._marks: dict[str, list[str]] = {}

    def restore(self, players: list[Player], owners: dict[str, str | None]) -> None:
        for player in players:
            self._index(player)
        self._owners = owners
        for mark, owner in owners.items():
            if owner:
                self._marks.setdefault(owner, []).append(mark)

    def seated_as(self, player_id: str | None) -> Player:
        """Whoever a stored table or game means by this id."""
        if player_id and player_id.startswith("bot:"):
            _, level, number = player_id.split(":")
            return Player.bot(level, int(number))
        return self.players.get(player_id or "") or Player("", ERASED_NAME, "person")

    def with_code(self, code: str) -> Player | None:
        return self._by_code.get(code)

    def named(self, name: str) -> Player | None:
        found = (self._by_likeness.get(likeness) for likeness in sorted(likenesses(name)))
        return next(filter(None, found), None)

    def is_free(self, name: str) -> bool:
        holder = self.named(name)
        return holder is None or self._has_lapsed(holder)

    def enrol(self, name: str, kind: Kind) -> Player:
        self._claim_name(name)
        if len(self.players) >= self._runtime.limits.names:
            self._make_room()
        while self.with_code(code := new_rejoin_code()):
            pass
        player = Player(secrets.token_hex(8), name, kind, code)
        self._index(player)
        self.store(player)
        return player

    def rename(self, player: Player, typed: str) -> None:
        name = checked_name(typed)
        if player.id not in self.players:
            raise Refusal("That player has been erased.")
        self._claim_name(name, player)
        self._unindex(player)
        player.name = name
        self._index(player)
        self.store(player)
        if player.table:
            player.table.changed()
        self._runtime.post_news()

    def store(self, player: Player) -> None:
        if player.id in self.players:
            self._runtime.writer.save(documents.put("player", player.id, player.to_document()))

    def forget(self, player: Player) -> None:
        self._unindex(player)
        for mark in self._marks.pop(player.id, []):
            self._drop_mark(mark)
        self._runtime.writer.save(documents.remove("player", player.id))

    def forget_marks(self) -> None:
        for mark in list(self._owners):
            self._drop_mark(mark)

    def sole_owner(self, mark: str) -> Player | None:
        return self.players.get(self._owners.get(mark) or "")

    def sole_marks(self, player: Player) -> list[str]:
        return list(self._marks.get(player.id, []))

    def note_mark(self, mark: str, player: Player) -> None:
        if mark not in self._owners:
            self._owners[mark] = player.id
            own = self._marks.setdefault(player.id, [])
            own.append(mark)
            if len(own) > _MARKS_EACH:
                self._drop_mark(own.pop(0))
        elif (owner := self._owners[mark]) and owner != player.id:
            self._owners[mark] = None
            self._marks[owner].remove(mark)
        else:
            return
        self._runtime.writer.save(documents.put("mark", mark, {"player": self._owners[mark]}))

    def _drop_mark(self, mark: str) -> None:
        del self._owners[mark]
        self._runtime.writer.save(documents.remove("mark", mark))

    def _claim_name(self, name: str, claimant: Player | None = None) -> None:
        holders = {self._by_likeness.get(likeness) for likeness in likenesses(name)}
        for holder in filter(None, holders - {claimant}):
            if not self._has_lapsed(holder):
                spare = next(filter(self.is_free, numbered(name)))
                raise Refusal(f"The name {holder.name} is taken. How about {spare}?")
            self.forget(holder)

    def _has_lapsed(self, player: Player) -> bool:
        """A name that was never played under is free again after a while."""
        unused_for = time.time() - player.seen_at
        return _is_dispensable(player) and unused_for > self._runtime.limits.expiry_seconds

    def _make_room(self) -> None:
        oldest = next(filter(_is_dispensable, self.players.values()), None)
        if oldest is None:
            raise Refusal(f"This host has reached its limit of {len(self.players)} names.")
        self.forget(oldest)

    def _index(self, player: Player) -> None:
        self.players[player.id] = self._by_code[player.code] = player
        self._by_likeness.update(dict.fromkeys(likenesses(player.name), player))

    def _unindex(self, player: Player) -> None:
        del self.players[player.id], self._by_code[player.code]
        for likeness in likenesses(player.name):
            self._by_likeness.pop(likeness, None)


def _is_dispensable(player: Player) -> bool:
    has_record = player.removed or (player.games and player.kind == "person")
    return player.away and not player.table and not has_record
