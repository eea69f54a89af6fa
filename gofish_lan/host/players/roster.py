"""The roster holds everyone in the group, and finds them by name and by rejoin code."""

import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.codes import new_rejoin_code, spellings_of
from gofish_lan.host.players.creatures import rarest
from gofish_lan.host.players.names import checked_name, likenesses, numbered, squeezed
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.short_names import public_name_for
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store import answers, imports, players
from gofish_lan.store.row_types import BOT_PREFIX, ERASED_NAME, Kind, PlayerRow
from gofish_lan.values.preferences import Preferences


class Roster:
    """The roster keeps names and rejoin codes unique, and stores each change to a player.

    Names that look alike count as the same. A name that has no record, such as a finished game,
    lapses after a while, and may be forgotten sooner if the host reaches its limit of names.
    """

    def __init__(
        self,
        runtime: Runtime,
        is_busy: Callable[[Player], bool],
        free_seats: Callable[[Player], bool],
        on_gone: Callable[[Player], None],
    ) -> None:
        """Load the players of the group in use.

        `is_busy` says who is connected or holds a seat, and `on_gone` hears who is forgotten.
        `free_seats` takes away a player's seats if they have abandoned them, and says if it did.
        """
        self.players: dict[str, Player] = {}
        self._runtime = runtime
        self._is_busy = is_busy
        self._free_seats = free_seats
        self._on_gone = on_gone
        self._by_likeness: dict[str, Player] = {}
        self._by_code: dict[str, Player] = {}
        self._creature_owners = Counter[str]()
        self._gone: set[str] = set()
        """These are the ids of erased players, whose rows may still be waiting for the writer."""
        self._imports = imports.count(runtime.database, runtime.group.id)
        loaded = map(Player.from_row, players.load(runtime.database, runtime.group.id))
        # Those who have a creature come first, so that nobody else is given it.
        for player in sorted(loaded, key=lambda player: not player.creature):
            self._index(player)

    def take_up_imports(self, send_away: Callable[[Player], None]) -> list[Player] | None:
        """Catch up with imports of the class list that have been stored or undone.

        Return the pupils who are new on the list, or None if it has not changed.
        """
        database, group = self._runtime.database, self._runtime.group.id
        before = self._imports
        self._imports = imports.count(database, group)
        if before == self._imports:
            return None
        listed = {player.id for player in self.players.values() if player.full_name}
        rows = players.load(database, group)
        stored = {row.id for row in rows}
        for undone in [x for x in self.players.values() if x.full_name and x.id not in stored]:
            send_away(undone)
            self._gone.add(undone.id)
            self._forget(undone)
        for row in rows:
            if known := self.players.get(row.id):
                if row.full_name and not known.full_name:
                    self._take_up_match(known, row)
                known.full_name = row.full_name
            elif row.full_name is not None and row.id not in self._gone:
                player = Player.from_row(row)
                if self.named(row.name):  # It was typed here in the same instant.
                    player.name = self.spare_name(row.name)
                self._index(player)
                self.store(player)
        return [x for x in self.players.values() if x.full_name and x.id not in listed]

    def seated_as(self, player_id: str | None) -> Player:
        """Return whoever a stored table or game means by this id: a bot, a player or one erased."""
        if player_id and player_id.startswith(BOT_PREFIX):
            level, number = player_id.removeprefix(BOT_PREFIX).split(":")
            return Player.bot(level, int(number), self._runtime.language())
        return self.players.get(player_id or "") or Player("", ERASED_NAME, "person")

    def with_code(self, code: str) -> Player | None:
        """Return the player with this code or, failing that, with one that looks like it."""
        found = (self._by_code.get(spelling) for spelling in (code, *spellings_of(code)))
        return next(filter(None, found), None)

    def named(self, name: str) -> Player | None:
        """Return the player who has this name, or one that looks like it."""
        found = (self._by_likeness.get(likeness) for likeness in sorted(likenesses(name)))
        return next(filter(None, found), None)

    def is_free(self, name: str) -> bool:
        holder = self.named(name)
        return holder is None or self._has_lapsed(holder)

    def spare_name(self, name: str) -> str:
        """Return this name with the lowest number after it that nobody has."""
        return next(each for each in numbered(name) if not self.named(each))

    def listed_like(self, typed: str) -> list[Player]:
        """Return those on the class list whom a pupil may mean by what they typed."""
        wanted = squeezed(typed[:100])
        listed = (each for each in self.players.values() if each.full_name and not each.removed)
        return [
            each for each in listed if wanted and wanted in _callings(each.name, each.full_name)
        ]

    def set_preferences(self, player: Player, preferences: Preferences) -> None:
        self._creature_owners[player.creature] -= 1
        player.preferences = preferences
        self._creature_owners[player.creature] += 1
        self.store(player)

    def replace_code(self, player: Player) -> None:
        self._unindex(player)
        player.code = self._free_code()
        self._index(player)
        self.store(player)

    def enrol(self, name: str, kind: Kind) -> Player:
        self._claim_name(name)
        if len(self.players) >= self._runtime.limits.names:
            self._make_room()
        player = Player(
            secrets.token_hex(8), name, kind, self._free_code(), seen_at=self._runtime.clock.wall()
        )
        self._index(player)
        self.store(player)
        return player

    def rename(self, player: Player, typed: str) -> None:
        name = checked_name(typed)
        self._claim_name(name, player)
        self._unindex(player)
        player.name = name
        self._index(player)
        self.store(player)

    def store(self, player: Player) -> None:
        if player.id in self.players:
            self._runtime.writer.save(players.put(self._runtime.group.id, player.to_row()))

    def erase(self, player: Player) -> None:
        """Forget a player, and take their name out of every game."""
        self._runtime.writer.save(players.erase(player.id))
        self._runtime.writer.scrub()
        self._gone.add(player.id)
        self._drop(player)
        player.name, player.removed = ERASED_NAME, True

    def clear(self) -> None:
        """Forget everybody in memory, for when the group's rows are being deleted."""
        self._gone.update(self.players)
        self.players.clear()
        self._by_code.clear()
        self._by_likeness.clear()

    def _take_up_match(self, player: Player, row: PlayerRow) -> None:
        """Give a player the new code and short name that an import has chosen for them.

        If the host has saved the old ones over those meanwhile, they are made afresh.
        """
        self._unindex(player)
        player.code = self._free_code() if row.code == player.code else row.code
        is_whole = squeezed(row.name) == squeezed(row.full_name or "")
        name = public_name_for(row.name) if is_whole else row.name
        player.name = self.spare_name(name) if self.named(name) else name
        self._index(player)
        self.store(player)

    def _free_code(self) -> str:
        while self.with_code(code := new_rejoin_code()):
            pass
        return code

    def _forget(self, player: Player) -> None:
        self._runtime.writer.save(players.forget(player.id))
        self._drop(player)

    def _drop(self, player: Player) -> None:
        self._unindex(player)
        self._on_gone(player)

    def _claim_name(self, name: str, claimant: Player | None = None) -> None:
        """Refuse a name that somebody else holds, or forget its holder if it has lapsed."""
        holders = {self._by_likeness.get(likeness) for likeness in likenesses(name)}
        for holder in filter(None, holders - {claimant}):
            if not self._has_lapsed(holder):
                spare = self.spare_name(name)
                raise Refusal(
                    _("The name {name} is taken. How about {spare}?", name=holder.name, spare=spare)
                )
            self._forget(holder)

    def _has_lapsed(self, player: Player) -> bool:
        """Return whether a name is free again, as one that was never played under is in time."""
        unused_for = self._runtime.clock.wall() - player.seen_at
        return self._is_dispensable(player) and unused_for > self._runtime.limits.expiry_seconds

    def _is_dispensable(self, player: Player) -> bool:
        return not (self._has_record(player) or self._is_busy(player))

    def _has_record(self, player: Player) -> bool:
        """Return whether anything would be lost if this player were forgotten."""
        played = player.games and player.kind == "person"
        if played or player.removed or player.is_silenced or player.full_name:
            return True
        return answers.has_any(self._runtime.database, player.id)

    def _make_room(self) -> None:
        """Forget one player who has no record, if possible one without a seat, or else refuse."""
        oldest = next(filter(self._is_dispensable, self.players.values()), None)
        unproven = (player for player in self.players.values() if not self._has_record(player))
        oldest = oldest or next(filter(self._free_seats, unproven), None)
        if oldest is None:
            raise Refusal(
                _("This host has reached its limit of {most} names.", most=len(self.players))
            )
        self._forget(oldest)

    def _index(self, player: Player) -> None:
        if not player.creature:
            player.preferences = replace(player.preferences, creature=rarest(self._creature_owners))
        self._creature_owners[player.creature] += 1
        self.players[player.id] = self._by_code[player.code] = player
        for likeness in likenesses(player.name):
            self._by_likeness[likeness] = player

    def _unindex(self, player: Player) -> None:
        del self.players[player.id], self._by_code[player.code]
        self._creature_owners[player.creature] -= 1
        for likeness in likenesses(player.name):
            self._by_likeness.pop(likeness, None)


@lru_cache(maxsize=16_384)
def _callings(name: str, full_name: str) -> tuple[str, ...]:
    """Return what a pupil may type to mean themselves.

    Whoever plays under a made-up name is not found by their real one.
    """
    given = squeezed(name.split()[0])
    is_real = squeezed(full_name).startswith(given)
    return (squeezed(name), given, squeezed(full_name)) if is_real else (squeezed(name),)
