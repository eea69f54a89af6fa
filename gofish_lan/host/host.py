"""The host: all of its parts, put together."""

import asyncio
import sqlite3
from itertools import count
from typing import TYPE_CHECKING

from gofish_lan.host.league.ladder import League
from gofish_lan.host.league.tournament import Tournament
from gofish_lan.host.league.tournaments import Director
from gofish_lan.host.players.admission import Door
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.journal import Journal
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.settings import HostSettings, TableSettings
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.series import Series
from gofish_lan.host.tables.table import Round, Table
from gofish_lan.store import documents, games
from gofish_lan.store.writer import Writer

if TYPE_CHECKING:
    from gofish_lan.host.api.session import Session


class Host:
    def __init__(self, database: sqlite3.Connection, settings: HostSettings) -> None:
        """Take up everything that the database holds. Raises if it makes no sense."""
        self.runtime = Runtime(settings, Writer(database), count(games.last_id(database) + 1))
        self.roster = Roster(self.runtime)
        self.door = Door(self.runtime, self.roster)
        self.league = League(self.roster)
        self.lobby = Lobby(self.runtime, self._note_result)
        self.director = Director(self.runtime, self.roster, self.lobby)
        self.journal = Journal(self.runtime.progress)
        self.sessions: set[Session] = set()
        self.join_commands: list[str] = []
        self.runtime.writer.on_trouble = self.refresh_everyone
        try:
            self._restore(database)
        except Exception:
            self.runtime.closing = True
            self.runtime.writer.abandon()
            raise

    def refresh_everyone(self) -> None:
        for table in list(self.lobby.tables.values()):
            table.changed()
        self.runtime.post_news()

    async def close(self, farewell: str) -> None:
        self.runtime.closing = True
        self.director.stop()
        self.director.store()
        for session in list(self.sessions):
            session.dismiss(farewell)
        await asyncio.sleep(0)
        await self.runtime.writer.close()
        for table in self.lobby.tables.values():
            table.umpire.stop()

    def _note_result(self, table: Table, match: Match) -> None:
        if outcome := match.outcome:
            self.league.note_result(match.seats, outcome)
            self.director.note_result(table, match, outcome)

    def _restore(self, database: sqlite3.Connection) -> None:
        switches = documents.load(database, "switches").get("host", {})
        self.runtime.paused = switches.get("paused", False)
        self.runtime.door_closed = switches.get("door_closed", False)
        players = [Player(key, **each) for key, each in documents.load(database, "player").items()]
        owners = {mark: each["player"] for mark, each in documents.load(database, "mark").items()}
        self.roster.restore(sorted(players, key=lambda player: player.seen_at), owners)
        self.door.barred = {mark for player in players for mark in player.barred}
        for document in documents.load(database, "tournament").values():
            self.director.resume(Tournament.from_document(document))
        for code, document in documents.load(database, "table").items():
            table = self.lobby.add(code, TableSettings.from_document(document["settings"]))
            members = {key: self.roster.seated_as(key) for key in document["members"]}
            table.members = list(members.values())
            for player in table.members:
                player.table = table
            table.series = Series(**document["series"])
            table.round = Round(*document["round"]) if document["round"] else None
            if document["game"] is not None:
                stored = games.load(database, document["game"])
                ids = stored.details["player_ids"]
                table.resume(
                    stored, [members.get(key) or self.roster.seated_as(key) for key in ids]
                )
            table.changed()
