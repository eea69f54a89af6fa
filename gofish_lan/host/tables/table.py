"""A table: who sits there, and one game after another."""

import logging
import time
from collections.abc import Callable
from dataclasses import replace
from itertools import count
from random import SystemRandom
from typing import Any, NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.cards import shuffled_deck
from gofish_lan.engine.game import Game
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import MAX_PLAYERS, MIN_PLAYERS
from gofish_lan.host.players.player import Player, Presence
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.settings import TableSettings
from gofish_lan.host.tables.chat import Room
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.series import Series
from gofish_lan.host.tables.timer import TableTimer
from gofish_lan.language.story import verdict
from gofish_lan.store import documents, games

log = logging.getLogger(__name__)


class Round(NamedTuple):
    tournament: str
    number: int


class Table:
    def __init__(
        self,
        code: str,
        settings: TableSettings,
        runtime: Runtime,
        on_result: Callable[["Table", Match], None],
        on_close: Callable[["Table"], None],
    ) -> None:
        self.code = code
        self.settings = settings
        self.members: list[Player] = []
        self.watchers: set[Presence] = set()
        self.ready: set[Player] = set()
        """Those who have asked for another game."""
        self.match: Match | None = None
        self.series = Series()
        self.round: Round | None = None
        self.room = Room()
        self.umpire = TableTimer(self, runtime)
        self.closed = False
        self._runtime = runtime
        self._on_result = on_result
        self._on_close = on_close
        self._being_stored: Match | None = None

    @property
    def dealing(self) -> bool:
        return self._being_stored is not None

    @property
    def playing(self) -> bool:
        return self.dealing or (self.match is not None and not self.match.outcome)

    @property
    def attended(self) -> bool:
        return any(player.presence for player in self.members)

    @property
    def owner(self) -> Player | None:
        """Whoever opened the table or, while they are gone, the next person."""
        return next(
            (each for each in self.members if each.presence and each.kind == "person"), None
        )

    @property
    def has_audience(self) -> bool:
        return bool(self.watchers or self.owner)

    @property
    def someone_wants_more(self) -> bool:
        return any(player.kind == "person" for player in self.ready)

    @property
    def deals_by_itself(self) -> bool:
        """Everyone has asked for another game, or programs have filled the seats."""
        present = [player for player in self.members if player.presence]
        if self.match and not self.ready.issuperset(present):
            return False
        if self.match and self.someone_wants_more:
            return True
        people = any(player.kind == "person" for player in self.members)
        wanted = self.settings.deals_at or (None if people else MIN_PLAYERS)
        return wanted is not None and len(self.members) >= wanted

    def check_room(self) -> None:
        if self.round:
            raise Refusal(f"Table {self.code} belongs to the tournament.")
        if len(self.members) >= MAX_PLAYERS:
            raise Refusal(f"Table {self.code} is full.")
        if self.playing:
            raise Refusal(f"Table {self.code} is already playing.")
        self.settings.rules.cards_each(max(MIN_PLAYERS, len(self.members) + 1))

    def seat(self, player: Player) -> None:
        self.check_room()
        if player.table:
            player.table.unseat(player)
        self.members.append(player)
        player.table, player.handed_over = self, False
        if player.kind == "program":
            self.ready.add(player)
        self.rearranged()

    def unseat(self, player: Player) -> None:
        self.members.remove(player)
        self.ready.discard(player)
        self.series.birthdays.pop(player.id, None)
        player.table = None
        player.notify()
        if self.round or any(member.kind != "bot" for member in self.members):
            self.rearranged()
        else:
            self.close()

    def add_bot(self, level: str) -> Player:
        taken = {player.id for player in self.members}
        bots = (Player.bot(level, number) for number in count(1))
        bot = next(bot for bot in bots if bot.id not in taken)
        self.seat(bot)
        return bot

    def configure(self, **changes: Any) -> None:
        settings = replace(self.settings, **changes)
        settings.rules.cards_each(max(MIN_PLAYERS, len(self.members)))
        if "first_dealer" in changes:
            self.series.choose_dealer_afresh()
        self.settings = settings
        self.rearranged()

    def deal(self) -> None:
        if self.playing:
            raise Refusal("The game has already begun.")
        if halt := self._runtime.halt:
            raise Refusal(halt)
        self._start_game()

    def deal_or_wait(self) -> None:
        """Deal or, if that cannot be done, go back to the waiting room and say why."""
        try:
            self.deal()
        except Refusal as refusal:
            for player in self.members:
                player.tell(str(refusal))
            self.settings = replace(self.settings, deals_at=None)
            self.reopen()

    def stop_game(self) -> None:
        """End the game by sets."""
        if match := self._being_stored or self.match:
            match.stop()

    def reopen(self) -> None:
        if not self.playing:
            self.match = None
            self.ready = {player for player in self.ready if player.kind == "program"}
            self.rearranged()

    def resume(self, stored: games.StoredGame, seats: list[Player]) -> None:
        """Take up a game where a host that has stopped left it."""
        game = stored.record.replay()
        self.match = Match(stored.id, game, seats, self._runtime.writer, self._moved)
        if stored.finished_at is None and game.outcome:
            self._moved(self.match)

    def close(self) -> None:
        """Clear the table away. A game that is not over is thrown away with it."""
        if self.closed:
            return
        self.closed = True
        self.umpire.stop()
        unfinished = self._being_stored or (self.match if self.playing else None)
        discards = [games.discard(unfinished.id)] if unfinished else []
        self._runtime.writer.save(documents.remove("table", self.code), *discards)
        self._notify()
        for player in self.members:
            player.table = None
        self.members, self.match = [], None
        self._on_close(self)
        self._runtime.post_news()

    def rearranged(self) -> None:
        """Something changed that must be stored, and that the lobby shows."""
        match = self._being_stored or self.match
        document = {
            "settings": self.settings.to_document(),
            "members": [player.id for player in self.members],
            "game": match.id if match else None,
            "series": self.series.to_document(),
            "round": self.round,
        }
        self._runtime.writer.save(documents.put("table", self.code, document))
        self._runtime.lobby_news.post()
        self.changed()

    def changed(self) -> None:
        if not self.closed:
            self.umpire.review()
            self._notify()
            self._runtime.progress.post()

    def _notify(self) -> None:
        for player in self.members:
            player.notify()
        for watcher in self.watchers:
            watcher.notify()

    def _start_game(self) -> None:
        here = [player for player in self.members if not player.away]
        keeps_seats = self.match or self.round or len(here) < MIN_PLAYERS
        seats = list(self.members) if keeps_seats else here
        if len(seats) < MIN_PLAYERS:
            raise Refusal("Go Fish takes two. Add a bot, or wait for a friend.")
        rules = self.settings.rules
        dealer = self.series.next_dealer(seats, self.settings)
        game = Game(rules, len(seats), dealer, shuffled_deck(rules.decks, SystemRandom()))
        for absent in set(self.members).difference(seats):
            self.unseat(absent)
        details: documents.Document = {
            "table": self.code,
            "player_ids": [player.id for player in seats],
            "kinds": [player.kind for player in seats],
        }
        if self.round:
            details |= {"tournament": self.round.tournament, "round": self.round.number}
        match = Match(next(self._runtime.game_ids), game, seats, self._runtime.writer, self._moved)
        record = Record.of(game, [player.name for player in seats])
        self._being_stored = match
        self.series.birthdays.clear()
        self._runtime.writer.save(games.begin(match.id, record, details), then=self._dealt)
        self.rearranged()

    def _dealt(self) -> None:
        match, self._being_stored = self._being_stored, None
        if match and not self.closed:
            self.match = match
            self.ready.clear()
            names = ", ".join(player.name for player in match.seats)
            log.info("Table %s: a game began among %s.", self.code, names)
            self._runtime.lobby_news.post()
            self._moved(match)

    def _moved(self, match: Match) -> None:
        if self.closed or not (outcome := match.outcome):
            self.changed()
            return
        self._runtime.writer.save(games.finish(match.id, time.time()))
        self.series.note_result(match.seats, match.view().dealer, outcome)
        log.info("Table %s: %s", self.code, verdict(outcome, [each.name for each in match.seats]))
        self._on_result(self, match)
        self.rearranged()
