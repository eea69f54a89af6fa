"""Run a tournament: seat each round, keep its time, and score it."""

import logging
from collections.abc import Iterable
from dataclasses import replace

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.events import lesson_lists
from gofish_lan.host.events.tournament import Score, Tournament
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.clock import Timer
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.sharing_out import IDEAL_TABLE, share_out
from gofish_lan.host.tables.table import Speed, Table
from gofish_lan.store import answers, games, tournaments
from gofish_lan.store.row_types import Result, Round
from gofish_lan.values.results import Answer, Standing

_REVEAL_SECONDS = 2
_TICK_SECONDS = 0.25
_STORE_SECONDS = 5
_PODIUM_SECONDS = 3600
_GRACES = 3
"""Whoever has been gone for this many grace times has left the tournament."""

log = logging.getLogger(__name__)


def result_of(game: LiveGame, in_round: Round) -> Result:
    assert game.outcome is not None
    ids = tuple(x.id for x in game.seats)
    kinds = tuple(x.kind for x in game.seats)
    sets = tuple(map(len, game.view().sets))
    return Result(ids, game.outcome.places, game.unplayed, kinds, in_round.number, sets)


class Events:
    def __init__(
        self, runtime: Runtime, roster: Roster, attendance: Attendance, lobby: Lobby
    ) -> None:
        self.latest: Tournament | None = None
        self.programs: set[Player] = set()
        """The connected programs that have asked to take part."""
        self._runtime = runtime
        self._roster = roster
        self._players = roster.players
        self._attendance = attendance
        self._lobby = lobby
        self._timer: Timer | None = None
        self._reveals: tuple[float, ...] = ()
        self._ticking = False
        self._ticked_at = self._stored_at = runtime.clock.now()
        if stored := tournaments.latest(runtime.database, runtime.group.id):
            row, entrants, results = stored
            self.latest = Tournament(**row._asdict(), scores={key: Score() for key in entrants})
            for result in results:
                self.latest.score(result)
            for answer in answers.of_tournament(runtime.database, row.id):
                self.latest.note_answer(answer)
            self._wind()

    @property
    def running(self) -> Tournament | None:
        return self.latest if self.latest and self.latest.stage != "podium" else None

    @property
    def lesson(self) -> Tournament | None:
        """The one that is running."""
        return self.running if self.running and self.running.is_lesson else None

    @property
    def ended(self) -> str | None:
        return self.latest.id if self.latest and not self.running else None

    def status(self) -> EventStatus | None:
        """Of a tournament that is running, or that ended a short while ago."""
        latest = self.latest
        if latest is None or latest.id == self._runtime.switches.cleared_podium:
            return None
        if (
            not self.running
            and self._runtime.clock.wall() - (latest.ended_at or 0) > _PODIUM_SECONDS
        ):
            return None
        ends_at = self._ticked_at + latest.seconds_left if self._ticking else None
        return EventStatus(
            id=latest.id,
            stage=latest.stage,
            round=latest.round,
            rounds=latest.rounds,
            seconds_left=latest.seconds_left,
            ends_at=ends_at,
            reveals=self._reveals,
            is_lesson=latest.is_lesson,
        )

    def standings(self) -> list[Standing]:
        return self.latest.standings(self._players) if self.latest else []

    def has_entered(self, player: Player) -> bool:
        return self.running is not None and player.id in self.running.scores

    def is_in_lesson(self, player: Player | None) -> bool:
        return bool(self.lesson and player and player.kind == "person" and not player.sits_out)

    def silent_programs(self) -> list[Player]:
        scores = self.running.scores if self.running else {}
        return [self._players[x] for x in scores if x in self._players and scores[x].is_silent]

    def games_in_the_way(self) -> int:
        """The games among people that a new tournament would break off."""
        tables = {self._lobby.table_of(player) for player in self._entrants({})}
        return sum(
            table.playing and sum(each.kind == "person" for each in table.members) > 1
            for table in tables
            if table and not table.settings.slow
        )

    def start(self, tournament: Tournament) -> None:
        if self.running:
            raise Refusal(f"A {'lesson' if self.lesson else 'tournament'} is already running.")
        if halt := self._runtime.halt:
            raise Refusal(halt)
        tournament.table_settings.dealt_rules.cards_each(2)
        if tournament.is_lesson:
            if not self._attendance.people():
                raise Refusal("Nobody has come in yet. Start the lesson once somebody has.")
            self._end_sitting_out()
        elif len(self._entrants({})) < 2:
            raise Refusal("A tournament takes at least two players.")
        self._reveals = ()
        self._lobby.highlights.clear()
        self.latest, self._ticking, self._ticked_at = tournament, True, self._runtime.clock.now()
        self.store()
        self._wind()
        self._next_round(tournament)
        for player in self._attendance.people():
            if player.sits_out:
                self._attendance.tell(player, _("You sit this tournament out, as you asked."))

    def end_early(self) -> None:
        """Make this round the last, and end it now."""
        if not (tournament := self.running):
            raise Refusal("No tournament is running.")
        tournament.rounds, tournament.seconds_left = tournament.round, 0
        self.store()

    def put_away(self) -> None:
        """End it with the games that are finished, and show no podium."""
        if tournament := self.running:
            tournament.rounds = tournament.round
            self._next_round(tournament)
        self._end_sitting_out()
        if self.latest:
            self._runtime.switch(replace(self._runtime.switches, cleared_podium=self.latest.id))

    def clear(self) -> None:
        self.stop()
        self.latest = None

    def stop(self) -> None:
        if self._timer:
            self._timer.cancel()

    def note_result(self, table: Table, game: LiveGame, unplayed: Iterable[int]) -> None:
        if self.latest and table.round:
            game.unplayed = frozenset(unplayed)
            self._runtime.writer.save(*(games.mark_unplayed(game.id, x) for x in game.unplayed))
            self.latest.score(result_of(game, table.round))

    def note_answer(self, table: Table, answer: Answer) -> None:
        if self.latest and table.round:
            self.latest.note_answer(answer)
            self._runtime.lobby_news.post()

    def store(self) -> None:
        if self.latest:
            self._stored_at = self._runtime.clock.now()
            self._runtime.writer.save(tournaments.put(self._runtime.group.id, self.latest.to_row()))

    def _wind(self) -> None:
        self.stop()
        if self.running:
            self._timer = self._runtime.clock.call_later(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        tournament, now = self.running, self._runtime.clock.now()
        elapsed = now - self._ticked_at
        self._ticked_at = now
        self._wind()
        if tournament is None:
            return
        # The clock stands still in an empty room, as it is after a restart.
        someone_here = any(player.id in tournament.scores for player in self._attendance.present)
        ticking = someone_here and not self._runtime.halt
        if ticking != self._ticking:
            self._ticking = ticking
            self._tell_everyone()
        is_last = tournament.round >= tournament.rounds
        if is_last and not ticking and tournament.stage == "break":
            tournament.seconds_left = 0  # Nobody is waiting for the podium, or can be.
        must_end = is_last and not (tournament.seconds_left or self._runtime.writer.trouble)
        if self._runtime.halt and not must_end:
            return
        if ticking:
            tournament.seconds_left = max(0, tournament.seconds_left - elapsed)
            if now - self._stored_at > _STORE_SECONDS:
                self.store()
        if tournament.stage == "playing":
            self._oversee_round(tournament, someone_here)
        elif not tournament.seconds_left:
            self._next_round(tournament)

    def _oversee_round(self, tournament: Tournament, someone_waits: bool) -> None:
        self._direct_programs(tournament)
        if tournament.is_lesson and tournament.seconds_left:
            self._keep_everyone_playing(tournament)
        playing = [table for table in self._tables() if table.playing or table.has_games_left]
        only_deserted = someone_waits and all(map(self._is_deserted, playing))
        if only_deserted or not tournament.seconds_left:
            for table in playing:
                table.stop_game()
            playing = [table for table in playing if table.playing]
        if not playing:
            tournament.stage, tournament.seconds_left = "break", tournament.break_seconds
            self._announce()

    def _keep_everyone_playing(self, lesson: Tournament) -> None:
        """Those who are without company are put together. One by themselves joins a table."""
        tables = self._tables()
        for table in tables:
            self._let_leavers_go(table)
        company = [x for x in tables if sum(each.kind == "person" for each in x.members) > 1]
        here = [x for x in self._attendance.people() if self.is_in_lesson(x)]
        spare = [player for player in here if self._lobby.table_of(player) not in company]
        if len(spare) > 1:
            self._seat(lesson, spare)
        elif spare and not self._plays_on(spare[0]):
            most = min((lesson.table_size or 0) + 1, lesson.rules.most_seats)
            roomy = [table for table in company if len(table.members) < most]
            deck = lesson_lists.list_for(spare[0], lesson, self._runtime.shelf)
            roomy.sort(key=lambda x: (x.settings.deck.name != deck.name, len(x.members)))
            if roomy:
                self.seat_at(spare[0], roomy[0])
            else:
                self._seat(lesson, spare)
        for table in self._tables():
            if any(player.kind == "person" for player in table.members):
                table.set_speed(Speed.PLAY_ON)
            else:
                table.close()

    def _let_leavers_go(self, table: Table) -> None:
        """Between games. Whoever has signed out is a latecomer if they come back."""
        for player in () if table.playing else list(table.members):
            absence = self._attendance.absence(player)
            if absence and absence.on_purpose and len(table.members) > MIN_PLAYERS:
                table.unseat(player)

    def _plays_on(self, player: Player) -> bool:
        table = self._lobby.table_of(player)
        return bool(table and table.round and (table.playing or table.has_games_left))

    def _direct_programs(self, tournament: Tournament) -> None:
        """Keep the tables of programs playing, and one of them slow enough for the projector."""
        tables = [table for table in self._tables() if not table.has_people]
        # The second half of a round is kept for the games that a slow table has yet to play.
        is_late = 2 * tournament.seconds_left < tournament.round_seconds
        for table in tables:
            table.set_speed(Speed.HURRY if is_late else Speed.PLAY_ON)
        has_audience = self._runtime.progress.readers and self._runtime.settings.pace
        if has_audience and not is_late and not any(table.on_show for table in tables):
            fresh = (x for x in tables if x.playing and x.attended and x.shown_game_id is None)
            if chosen := next(fresh, None):
                chosen.put_on_show()

    def _next_round(self, tournament: Tournament) -> None:
        entrants = self._entrants(tournament.scores)
        over = tournament.round >= tournament.rounds
        if not over and all(map(self._attendance.is_away, entrants)):
            return
        for table in self._tables():
            table.close()
        if over:
            tournament.stage, tournament.ended_at = "podium", self._runtime.clock.wall()
            now, gap = self._runtime.clock.now(), _REVEAL_SECONDS
            self._reveals = (
                (now + gap, now + 2 * gap, now + 3 * gap) if self._runtime.settings.pace else ()
            )
            self._end_sitting_out()
            if not any(map(tournament.points_of, tournament.scores)):
                self._call_off(tournament)
        else:
            tournament.round += 1
            tournament.stage, tournament.seconds_left = "playing", tournament.round_seconds
            self._seat(tournament, entrants)
        self._announce()

    def _call_off(self, tournament: Tournament) -> None:
        """A podium of people with no points would mean nothing."""
        self._runtime.switch(replace(self._runtime.switches, cleared_podium=tournament.id))
        for player in self._attendance.people():
            if player.id in tournament.scores:
                self._attendance.tell(player, _("The tournament has ended before anybody scored."))

    def seat_at(self, player: Player, table: Table) -> None:
        """In a lesson. They get questions at once, and cards at the next deal."""
        assert self.lesson is not None
        self._fetch(self.lesson, player)
        table.seat(player)

    def _seat(self, tournament: Tournament, entrants: list[Player]) -> None:
        scores, lobby = tournament.scores, self._lobby
        for player in entrants:
            self._fetch(tournament, player)
        entrants = self._runtime.chance.shuffled(entrants)
        entrants.sort(key=lambda player: -tournament.points_of(player.id))
        for deck, players in lesson_lists.by_list(entrants, tournament, self._runtime.shelf):
            settings = replace(tournament.table_settings, deck=deck)
            most = settings.dealt_rules.most_seats
            ideal = tournament.table_size or IDEAL_TABLE
            for group in share_out(players, most, lambda x, y: scores[x.id].met[y.id], ideal):
                table = lobby.add(lobby.free_code(), settings)
                for player in group:
                    table.seat(player)
                if len(group) == 1:
                    table.add_bot(STAND_IN)
                table.round = Round(tournament.id, tournament.round)
                table.deal()
        self._direct_programs(tournament)

    def _fetch(self, tournament: Tournament, player: Player) -> None:
        if player.id not in tournament.scores:
            tournament.scores[player.id] = Score()
            self._runtime.writer.save(tournaments.enter(tournament.id, player.id))
        table = self._lobby.table_of(player)
        if player.kind == "person" and table and table.playing:
            fetched = _(
                "Round {round} is starting, and this is your table.", round=tournament.round
            )
            lesson = _("This is your table for the lesson.")
            self._attendance.tell(player, lesson if tournament.is_lesson else fetched)
        self._lobby.release(player)

    def _entrants(self, entered: Iterable[str]) -> list[Player]:
        """Everyone who is here, and those who have only just lost their connection."""
        programs = () if self.lesson else self.programs
        here = [x for x in self._attendance.present if x.kind == "person" or x in programs]
        earlier = [self._players[key] for key in entered if key in self._players]
        everyone = [*here, *filter(self._may_return, earlier)]
        return [player for player in everyone if not (player.sits_out or player.removed)]

    def _end_sitting_out(self) -> None:
        for player in self._players.values():
            if player.sits_out:
                player.sits_out = False
                self._roster.store(player)

    def _may_return(self, player: Player) -> bool:
        absence = self._attendance.absence(player)
        if absence is None or absence.on_purpose:
            return False
        gone_for = self._runtime.clock.now() - absence.since
        return gone_for < _GRACES * self._runtime.limits.grace_seconds

    def _is_deserted(self, table: Table) -> bool:
        return not table.attended and not any(map(self._may_return, table.members))

    def _tables(self) -> list[Table]:
        return [table for table in self._lobby.tables.values() if table.round]

    def _announce(self) -> None:
        if status := self.status():
            log.info("%s%s", "" if status.is_lesson else "Tournament: ", status.line())
        self.store()
        self._tell_everyone()

    def _tell_everyone(self) -> None:
        self._runtime.post_news()
        for handle in self._attendance.sessions:
            handle.notify()
