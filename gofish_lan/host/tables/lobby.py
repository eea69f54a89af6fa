"""All the tables of a host: who sits at which, and who watches."""

import re
from collections.abc import Callable

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.view import Outcome
from gofish_lan.host.players.attendance import Attendance, Presence
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.chat import Chat
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import Member, Table
from gofish_lan.host.tables.timer import TableTimer
from gofish_lan.store import games, tables
from gofish_lan.store.shapes import TableSettings

TOURNAMENT_CODE = "TOURNAMENT"
"""The table that a program asks for in order to enter the tournament."""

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
        on_result: Callable[[Table, Match, Outcome], None],
    ) -> None:
        self.tables: dict[str, Table] = {}
        self.timers: dict[Table, TableTimer] = {}
        self.watchers: dict[Presence, str] = {}
        """The code that each has asked for. Its table may be yet to open."""
        self.chat = Chat()
        self._runtime = runtime
        self._attendance = attendance
        self._on_result = on_result
        self._index: dict[Player, Table] = {}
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
                table.members[player] = Member()
                self.seat_taken(table, player)
            if row.game is not None:
                ids = stored[row.game].players
                seats = [members.get(key or "") or roster.seated_as(key) for key in ids]
                table.resume(stored[row.game], seats)
            table.changed()

    def table_of(self, player: Player | None) -> Table | None:
        return self._index.get(player) if player else None

    def default_settings(self) -> TableSettings:
        return TableSettings(self._runtime.settings.rules, self._runtime.settings.turn_seconds)

    def join(
        self, player: Player, code: str | None, settings: TableSettings | None = None
    ) -> Table:
        """Sit at a table, which is opened if there is none. With no code, open a new one."""
        table = self.tables.get(code or "") or self.open(code, settings)
        if player not in table.members:
            table.check_room()
            self.unseat(player)
            table.seat(player)
        return table

    def unseat(self, player: Player) -> None:
        if table := self.table_of(player):
            table.unseat(player)

    def open(self, code: str | None = None, settings: TableSettings | None = None) -> Table:
        if code == TOURNAMENT_CODE:
            raise Refusal(_("The host seats the tournament. Wait in the lobby to take part."))
        if len(self.tables) >= self._runtime.limits.tables:
            self._make_room()
        return self.add(code or self.free_code(), settings or self.default_settings())

    def add(self, code: str, settings: TableSettings) -> Table:
        """Whatever the limit is."""
        table = self.tables[code] = Table(code, settings, self._runtime, self._attendance, self)
        self.timers[table] = TableTimer(
            table, self._runtime, self._attendance, lambda: code in self.watchers.values()
        )
        return table

    def free_code(self) -> str:
        random = self._runtime.chance.random
        free = [word for word in _CODE_WORDS if word not in self.tables]
        code = random.choice(free or _CODE_WORDS)
        while code in self.tables:
            code = f"{random.choice(_CODE_WORDS)}{2 + random.randrange(len(self.tables))}"
        return code

    # What tables report

    def seat_taken(self, table: Table, player: Player) -> None:
        self._index[player] = table
        if presence := self._attendance.present.get(player):
            self.watchers.pop(presence, None)

    def seat_freed(self, table: Table, player: Player) -> None:
        del self._index[player]
        self._attendance.notify(player)

    def table_changed(self, table: Table) -> None:
        self.timers[table].review()
        for player in table.members:
            self._attendance.notify(player)
        for watcher in self._watching(table):
            watcher.notify()
        self._runtime.progress.post()

    def game_ended(self, table: Table, match: Match, outcome: Outcome) -> None:
        self._on_result(table, match, outcome)

    def table_closed(self, table: Table) -> None:
        del self.tables[table.code]
        self.timers.pop(table).stop()
        for watcher in self._watching(table):
            del self.watchers[watcher]
            watcher.notify()
        self._runtime.post_news()

    def _watching(self, table: Table) -> list[Presence]:
        return [watcher for watcher, code in self.watchers.items() if code == table.code]

    def _make_room(self) -> None:
        for table in self.tables.values():
            people = sum(player.kind == "person" for player in table.members)
            if not (table.attended or table.round or (table.playing and people > 1)):
                table.close()
                return
        raise Refusal(
            _("This host has reached its limit of {most} tables. Join one.", most=len(self.tables))
        )
