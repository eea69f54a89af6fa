"""All the tables of a host: who sits at which, and who watches."""

import re
from collections.abc import Callable, Sequence

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.host.players.attendance import Attendance, Presence
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.chat import Chat
from gofish_lan.host.tables.invitations import Invitations
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import Member, Table
from gofish_lan.host.tables.timer import TableTimer
from gofish_lan.store import games, tables
from gofish_lan.store.shapes import TableSettings

TOURNAMENT_CODE = "TOURNAMENT"
"""The table that a program asks for in order to enter the tournament."""

SLOW_TABLES_EACH = 10

_CODE_WORDS = (
    *("REEF", "KELP", "COVE", "TIDE", "WAVE", "SURF", "CORAL", "PEARL", "SHELL", "SAND"),
    *("BAY", "PIER", "DOCK", "LAGOON", "ATOLL", "BUOY", "GULL", "DELTA", "BROOK", "CREEK"),
)


def checked_code(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]{1,12}", typed):
        given = excerpt(typed, 30)
        raise Refusal(_("A table code is 1 to 12 letters or digits, not {given}.", given=given))
    return typed.upper()


class Lobby:
    def __init__(
        self,
        runtime: Runtime,
        attendance: Attendance,
        on_result: Callable[[Table | None, Match], None],
    ) -> None:
        """`on_result` hears of every game's end, with no table if it was abandoned."""
        self.tables: dict[str, Table] = {}
        self.timers: dict[Table, TableTimer] = {}
        self.watchers: dict[Presence, str] = {}
        """The code that each has asked for. Its table may be yet to open."""
        self.chat = Chat()
        self.invitations = Invitations(runtime.clock)
        self._runtime = runtime
        self._attendance = attendance
        self._on_result = on_result
        self._index: dict[Player, list[Table]] = {}
        """The tables' members, the other way round."""

    def restore(self, roster: Roster) -> None:
        database = self._runtime.database
        rows = tables.load(database, self._runtime.group.id)
        stored = {row.game: games.load(database, row.game) for row in rows if row.game is not None}
        for row in rows:
            table = self.add(row.code, row.settings)
            table.series, table.round = row.series, row.round
            members = {key: roster.seated_as(key) for key in row.members}
            for player in members.values():
                table.members[player] = Member(stepped_out=player.id in row.stepped_out)
                self.seat_taken(table, player)
            if row.game is not None:
                ids = stored[row.game].players
                seats = [members.get(key or "") or roster.seated_as(key) for key in ids]
                table.resume(stored[row.game], seats)
            table.changed()

    def table_of(self, player: Player | None) -> Table | None:
        """The one at which the player is, or would be if they were connected."""
        for table in self.seats_of(player):
            if player and not table.members[player].stepped_out:
                return table
        return None

    def seats_of(self, player: Player | None) -> Sequence[Table]:
        return self._index.get(player, ()) if player else ()

    def default_settings(self) -> TableSettings:
        return TableSettings(self._runtime.settings.rules, self._runtime.settings.turn_seconds)

    def join(
        self, player: Player, code: str | None, settings: TableSettings | None = None
    ) -> Table:
        """Sit at a table, which is opened if there is none. With no code, open a new one."""
        table = self.tables.get(code or "")
        if table and player not in table.members and _is_hidden(table):
            self._recode(table, self.free_code(long=True))
            table = None
        table = table or self.open(code, settings)
        self.seat(player, table)
        return table

    def seat(self, player: Player, table: Table) -> None:
        if table is self.table_of(player):
            return
        if player in table.members:
            self.release(player)
            table.step(player, out=False)
        else:
            table.check_room()
            self._check_slow_seats(player, table.settings)
            self.release(player)
            table.seat(player)

    def release(self, player: Player) -> None:
        """Leave the table that the player is at. Only a slow one keeps their seat."""
        if table := self.table_of(player):
            if table.settings.slow:
                table.step(player, out=True)
            else:
                table.unseat(player)

    def unseat(self, player: Player) -> None:
        """From every table."""
        for table in list(self.seats_of(player)):
            table.unseat(player)

    def configure(self, table: Table, settings: TableSettings, dealer_afresh: bool) -> None:
        before = table.settings
        if settings.slow and not before.slow:
            for player in table.members:
                self._check_slow_seats(player, settings)
        table.configure(settings, dealer_afresh)
        if not settings.slow:
            for player in [x for x, member in table.members.items() if member.stepped_out]:
                table.unseat(player)
        if settings.private and not before.private and not table.code_was_chosen:
            self._recode(table, self.free_code(long=True))

    def open(self, code: str | None = None, settings: TableSettings | None = None) -> Table:
        if code == TOURNAMENT_CODE:
            raise Refusal(_("The host seats the tournament. Wait in the lobby to take part."))
        if len(self.tables) >= self._runtime.limits.tables:
            self._make_room()
        table = self.add(code or self.free_code(), settings or self.default_settings())
        table.code_was_chosen = code is not None
        return table

    def add(self, code: str, settings: TableSettings) -> Table:
        """Whatever the limit is."""
        table = self.tables[code] = Table(code, settings, self._runtime, self._attendance, self)
        self.timers[table] = TableTimer(
            table, self._runtime, self._attendance, lambda: table.code in self.watchers.values()
        )
        return table

    def free_code(self, long: bool = False) -> str:
        """A long one is neither guessed nor chosen by chance."""
        random = self._runtime.chance.random
        free = [] if long else [word for word in _CODE_WORDS if word not in self.tables]
        while not free or free[0] in self.tables:
            number = (
                random.randrange(1000, 10_000) if long else 2 + random.randrange(len(self.tables))
            )
            free = [f"{random.choice(_CODE_WORDS)}{number}"]
        return random.choice(free)

    # What tables report

    def seat_taken(self, table: Table, player: Player) -> None:
        self._index.setdefault(player, []).append(table)
        if presence := self._attendance.present.get(player):
            self.watchers.pop(presence, None)

    def seat_freed(self, table: Table, player: Player) -> None:
        self._index[player].remove(table)
        if not self._index[player]:
            del self._index[player]
        self._attendance.notify(player)

    def table_changed(self, table: Table) -> None:
        self.timers[table].review()
        for player in table.members:
            self._attendance.notify(player)
        for watcher in self._watching(table):
            watcher.notify()
        self._runtime.progress.post()

    def game_ended(self, table: Table, match: Match) -> None:
        self._on_result(table, match)
        for player, member in table.members.items():
            if member.stepped_out:
                self._attendance.tell(
                    player, _("The game at table {code} is over.", code=table.code)
                )

    def game_abandoned(self, match: Match) -> None:
        self._on_result(None, match)

    def table_closed(self, table: Table) -> None:
        del self.tables[table.code]
        self.timers.pop(table).stop()
        self._drop_watchers(table)
        self._runtime.post_news()

    def _recode(self, table: Table, code: str) -> None:
        self._drop_watchers(table)
        self.tables[code] = self.tables.pop(table.code)
        table.recode(code)

    def _check_slow_seats(self, player: Player, settings: TableSettings) -> None:
        held = sum(table.settings.slow for table in self.seats_of(player))
        if settings.slow and held >= SLOW_TABLES_EACH:
            complaint = _("{name} already sits at {most} slow tables, which is the limit.")
            raise Refusal(complaint.filled(name=player.name, most=SLOW_TABLES_EACH))

    def _drop_watchers(self, table: Table) -> None:
        for watcher in self._watching(table):
            del self.watchers[watcher]
            watcher.notify()

    def _watching(self, table: Table) -> list[Presence]:
        return [watcher for watcher, code in self.watchers.items() if code == table.code]

    def _make_room(self) -> None:
        for table in self.tables.values():
            people = sum(player.kind == "person" for player in table.members)
            if not (
                table.attended
                or table.round
                or ((table.playing or table.settings.slow) and people > 1)
            ):
                table.close()
                return
        raise Refusal(
            _("This host has reached its limit of {most} tables. Join one.", most=len(self.tables))
        )


def _is_hidden(table: Table) -> bool:
    """It is in no list, and whoever asks for its code cannot mean to sit there."""
    deserted = not (table.attended or table.settings.slow)
    return deserted and (table.match is not None or not table.code_was_chosen)
