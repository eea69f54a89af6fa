"""Run a tournament: seat each round, keep its time, and score it."""

import asyncio
import logging
import random
import time
from dataclasses import replace

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.view import Outcome
from gofish_lan.host.league.ladder import Standing, ranked, won
from gofish_lan.host.league.tournament import Score, Tournament, points_for
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.match import Match
from gofish_lan.host.tables.seating import most_seats, share_out
from gofish_lan.host.tables.table import Round, Table
from gofish_lan.language.words import minutes_and_seconds
from gofish_lan.store import documents

_TICK_SECONDS = 0.25
_STORE_SECONDS = 5
_PODIUM_SECONDS = 3600
_GRACES = 3
"""Whoever has been gone for this many grace times has left the tournament."""

log = logging.getLogger(__name__)


class Director:
    def __init__(self, runtime: Runtime, roster: Roster, lobby: Lobby) -> None:
        self.tournament: Tournament | None = None
        self.programs: set[Player] = set()
        """The connected programs that have asked to take part."""
        self._runtime = runtime
        self._roster = roster
        self._lobby = lobby
        self._timer: asyncio.TimerHandle | None = None
        self._ticked_at = self._stored_at = 0.0

    @property
    def running(self) -> bool:
        return self.tournament is not None and self.tournament.stage != "podium"

    @property
    def podium(self) -> str | None:
        """The id of a tournament that ended a short while ago."""
        tournament = self.tournament
        fresh = tournament and time.time() - tournament.ended_at < _PODIUM_SECONDS
        return tournament.id if tournament and fresh else None

    def status(self, with_clock: bool = True) -> str:
        tournament = self.tournament
        if tournament is None or not self.running:
            return "The tournament is over." if self.podium else ""
        clock = minutes_and_seconds(tournament.seconds_left)
        if tournament.stage == "playing":
            left = f", {clock} left" if with_clock else ""
            return f"Round {tournament.round} of {tournament.rounds}{left}."
        last = tournament.round >= tournament.rounds
        coming = "The podium" if last else f"Round {tournament.round + 1} of {tournament.rounds}"
        return f"{coming} comes " + (f"in {clock}." if with_clock else "next.")

    def standings(self) -> list[Standing]:
        players = self._roster.players
        scores = self.tournament.scores if self.tournament else {}
        return ranked(
            [
                Standing(0, key, players[key].name, score.points, score.games, score.wins)
                for key, score in scores.items()
                if key in players and not players[key].removed
            ]
        )

    def start(self, tournament: Tournament) -> None:
        if self.running:
            raise Refusal("A tournament is already running.")
        if halt := self._runtime.halt:
            raise Refusal(halt)
        tournament.rules.cards_each(2)
        if len([player for player in self._entrants(tournament) if player.presence]) < 2:
            raise Refusal("A tournament takes at least two players.")
        self.resume(tournament)
        self._next_round(tournament)

    def resume(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self._ticked_at = time.monotonic()
        self._wind()

    def end_early(self) -> None:
        """Make this round the last, and end it now."""
        if not (self.tournament and self.running):
            raise Refusal("No tournament is running.")
        self.tournament.rounds = self.tournament.round
        self.tournament.seconds_left = 0
        self.store()

    def forget(self) -> None:
        self.stop()
        self.tournament = None
        self._runtime.writer.save(documents.remove("tournament", "latest"))

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def note_result(self, table: Table, match: Match, outcome: Outcome) -> None:
        if not (self.tournament and table.round):
            return
        for seat, player in enumerate(match.seats):
            if score := self.tournament.scores.get(player.id):
                score.points += points_for(outcome, seat)
                score.games += 1
                score.wins += won(outcome, seat)
                score.met += [other.id for other in match.seats if other is not player]
        self.store()

    def store(self) -> None:
        if self.tournament:
            self._stored_at = time.monotonic()
            self._runtime.writer.save(
                documents.put("tournament", "latest", self.tournament.to_document())
            )

    def _wind(self) -> None:
        self.stop()
        if self.running:
            self._timer = asyncio.get_running_loop().call_later(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        tournament, now = self.tournament, time.monotonic()
        elapsed, self._ticked_at = now - self._ticked_at, now
        self._wind()
        if tournament is None or not self.running or self._runtime.halt:
            return
        # The clock stands still in an empty room, as it is after a restart.
        players = self._roster.players
        someone_here = any(key in players and players[key].presence for key in tournament.scores)
        if someone_here:
            tournament.seconds_left = max(0, tournament.seconds_left - elapsed)
            if now - self._stored_at > _STORE_SECONDS:
                self.store()
        if tournament.stage == "playing":
            self._oversee_round(tournament, someone_here)
        elif not tournament.seconds_left:
            self._next_round(tournament)

    def _oversee_round(self, tournament: Tournament, someone_waits: bool) -> None:
        playing = [table for table in self._tables() if table.playing]
        if not playing:
            tournament.stage, tournament.seconds_left = "break", tournament.break_seconds
            self._announce()
        only_deserted = someone_waits and all(map(self._is_deserted, playing))
        for table in playing:
            if only_deserted or not tournament.seconds_left:
                table.stop_game()

    def _next_round(self, tournament: Tournament) -> None:
        entrants = self._entrants(tournament)
        over = tournament.round >= tournament.rounds
        if not over and not any(player.presence for player in entrants):
            return
        for table in self._tables():
            table.close()
        if over:
            tournament.stage, tournament.ended_at = "podium", time.time()
        else:
            tournament.round += 1
            tournament.stage, tournament.seconds_left = "playing", tournament.round_seconds
            self._seat(tournament, entrants)
        self._announce()

    def _seat(self, tournament: Tournament, entrants: list[Player]) -> None:
        scores = tournament.scores
        for player in entrants:
            scores.setdefault(player.id, Score())
            if player.table:
                player.table.unseat(player)
        random.shuffle(entrants)
        entrants.sort(key=lambda player: -scores[player.id].points)
        settings = replace(self._lobby.default_settings(), rules=tournament.rules)
        for group in share_out(
            entrants, most_seats(settings.rules), lambda a, b: scores[a.id].met.count(b.id)
        ):
            table = self._lobby.add(self._lobby.free_code(), settings)
            for player in group:
                table.seat(player)
            if len(group) == 1:
                table.add_bot(STAND_IN)
            table.round = Round(tournament.id, tournament.round)
            table.deal()

    def _entrants(self, tournament: Tournament) -> list[Player]:
        """Everyone who is here, and those who have only just lost their connection."""
        return [
            player
            for player in self._roster.players.values()
            if not (player.sits_out or player.removed)
            and (
                (player.presence and (player.kind == "person" or player in self.programs))
                or (player.away and player.id in tournament.scores and self._may_return(player))
            )
        ]

    def _may_return(self, player: Player) -> bool:
        gone_for = time.monotonic() - player.away_since
        return not player.handed_over and gone_for < _GRACES * self._runtime.limits.grace_seconds

    def _is_deserted(self, table: Table) -> bool:
        members = [player for player in table.members if player.kind != "bot"]
        return not table.attended and not any(map(self._may_return, members))

    def _tables(self) -> list[Table]:
        return [table for table in self._lobby.tables.values() if table.round]

    def _announce(self) -> None:
        log.info("Tournament: %s", self.status(with_clock=False))
        self.store()
        self._runtime.post_news()
        for player in self._roster.players.values():
            player.notify()
