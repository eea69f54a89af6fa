"""All the tables of a host."""

import re
import secrets
from collections.abc import Callable
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.rules import MAX_PLAYERS
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.settings import TableSettings
from gofish_lan.host.tables.chat import Room
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.table import Table

TOURNAMENT_CODE = "TOURNAMENT"
"""The table that a program asks for in order to enter the tournament."""

_CODE_WORDS = (
    *("REEF", "KELP", "COVE", "TIDE", "WAVE", "SURF", "CORAL", "PEARL", "SHELL", "SAND"),
    *("BAY", "PIER", "DOCK", "LAGOON", "ATOLL", "BUOY", "GULL", "DELTA", "BROOK", "CREEK"),
)


class Listing(NamedTuple):
    code: str
    rules: str
    names: tuple[str, ...]
    state: str
    """`open`, `full`, `playing` or `tournament`."""


def checked_code(typed: str) -> str:
    if not re.fullmatch(r"[A-Za-z0-9]{1,12}", typed):
        raise Refusal(f"A table code is 1 to 12 letters or digits, not {excerpt(typed, 30)}.")
    return typed.upper()


class Lobby:
    def __init__(self, runtime: Runtime, on_result: Callable[[Table, Match], None]) -> None:
        self.tables: dict[str, Table] = {}
        self.room = Room()
        self._runtime = runtime
        self._on_result = on_result
        self._listings: tuple[int, list[Listing]] = (-1, [])

    def default_settings(self) -> TableSettings:
        return TableSettings(self._runtime.settings.rules, self._runtime.settings.turn_seconds)

    def find(self, typed: str) -> Table:
        code = checked_code(typed)
        if code not in self.tables:
            raise Refusal(f"There is no table {code}.")
        return self.tables[code]

    def open(self, code: str | None = None, settings: TableSettings | None = None) -> Table:
        if code == TOURNAMENT_CODE:
            raise Refusal("The host seats the tournament. Wait in the lobby to take part.")
        if len(self.tables) >= self._runtime.limits.tables:
            self._make_room()
        return self.add(code or self.free_code(), settings or self.default_settings())

    def add(self, code: str, settings: TableSettings) -> Table:
        self.tables[code] = Table(code, settings, self._runtime, self._on_result, self._closed)
        return self.tables[code]

    def listings(self) -> list[Listing]:
        """Tables that somebody is at, those with a free seat first."""
        edition = self._runtime.lobby_news.edition
        if self._listings[0] != edition:
            listed = [_listing(table) for table in self.tables.values() if table.attended]
            self._listings = edition, sorted(listed, key=lambda each: each.state != "open")
        return self._listings[1]

    def _closed(self, table: Table) -> None:
        del self.tables[table.code]

    def _make_room(self) -> None:
        for table in self.tables.values():
            people = sum(player.kind == "person" for player in table.members)
            if not (table.attended or table.round or (table.playing and people > 1)):
                table.close()
                return
        raise Refusal(f"This host has reached its limit of {len(self.tables)} tables. Join one.")

    def free_code(self) -> str:
        free = [word for word in _CODE_WORDS if word not in self.tables]
        code = secrets.choice(free or _CODE_WORDS)
        while code in self.tables:
            code = f"{secrets.choice(_CODE_WORDS)}{2 + secrets.randbelow(len(self.tables))}"
        return code


def _listing(table: Table) -> Listing:
    if table.round:
        state = "tournament"
    else:
        state = (
            "playing" if table.playing else "open" if len(table.members) < MAX_PLAYERS else "full"
        )
    names = tuple(player.name for player in table.members)
    return Listing(table.code, table.settings.rules.preset or "custom", names, state)
