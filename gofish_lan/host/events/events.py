"""This module runs the clock and the podium that tournaments and lessons share.

A group has one event at a time. It goes from round to break until its last round, and then to its
podium. Who sits where is up to its kind's `Seating`, and who is ahead to its `ScoreSheet`.

The clock is a tick, four times a second. Each tick takes the time that has passed off the round or
the break, and does whatever is then due. An event has no deadline, but only the time that is left,
which is stored every few seconds. So the clock can stand still during a halt or in an empty room,
and after a restart it goes on from about where it was.
"""

import logging
from collections.abc import Sequence
from dataclasses import replace

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.api.event_status import EventStatus
from gofish_lan.host.api.snapshots import ClassScore
from gofish_lan.host.events import teams
from gofish_lan.host.events.champions import Champions
from gofish_lan.host.events.event import Event
from gofish_lan.host.events.lesson import LessonSeating
from gofish_lan.host.events.scoring import Entrant, TournamentScores
from gofish_lan.host.events.seating import Seating
from gofish_lan.host.events.tournament import TournamentSeating
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.players.roster import Roster
from gofish_lan.host.runtime.clock import Timer
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.lobby import Lobby
from gofish_lan.host.tables.space import check_deal
from gofish_lan.host.tables.table import Table
from gofish_lan.store import events
from gofish_lan.store.row_types import RoundGame
from gofish_lan.values.results import Answer, EventKind, Standing

_REVEAL_SECONDS = 2
_TICK_SECONDS = 0.25
_STORE_SECONDS = 5
_PODIUM_SECONDS = 3600
_SEATINGS: dict[EventKind, type[Seating]] = {
    "tournament": TournamentSeating,
    "lesson": LessonSeating,
}
_CALLED_OFF = {
    "tournament": _("The tournament has ended before anybody scored."),
    "lesson": _("The lesson has ended before anybody scored."),
}

log = logging.getLogger(__name__)


class Events:
    """This runs the group's latest event, from its start until its podium is taken down."""

    def __init__(
        self, runtime: Runtime, roster: Roster, attendance: Attendance, lobby: Lobby
    ) -> None:
        self.latest: Event | None = None
        self.programs: set[Player] = set()
        """These connected programs have asked to take part."""
        self._runtime = runtime
        self._roster = roster
        self._attendance = attendance
        self._lobby = lobby
        self._timer: Timer | None = None
        self._crowning: Timer | None = None
        self._reveals: tuple[float, ...] = ()
        self._ticking = False
        self.champions = Champions(runtime, roster)
        self._ticked_at = self._stored_at = runtime.clock.now()
        if row := events.latest(runtime.database, runtime.group.id):
            self.latest = Event(**row._asdict())
            self.latest.scores.read(runtime.database, row.id)
            self._wind()

    @property
    def running(self) -> Event | None:
        return self.latest if self.latest and self.latest.stage != "podium" else None

    @property
    def lesson(self) -> LessonSeating | None:
        """Return the seating of the lesson that is running, if one is."""
        seating = self._seating(self.running) if self.running else None
        return seating if isinstance(seating, LessonSeating) else None

    @property
    def tournament_scores(self) -> TournamentScores | None:
        scores = self.latest.scores if self.latest else None
        return scores if isinstance(scores, TournamentScores) else None

    @property
    def ended(self) -> str | None:
        """Return the id of the latest event, once it is over."""
        return self.latest.id if self.latest and not self.running else None

    def status(self) -> EventStatus | None:
        """Return the status of an event that is running, or whose podium is up."""
        latest = self.latest
        if latest is None or latest.id == self._runtime.switches.cleared_podium:
            return None
        ended_for = self._runtime.clock.wall() - (latest.ended_at or 0)
        if not self.running and ended_for > _PODIUM_SECONDS:
            return None
        return EventStatus(
            id=latest.id,
            kind=latest.kind,
            stage=latest.stage,
            round=latest.round,
            rounds=latest.rounds,
            seconds_left=latest.seconds_left,
            ends_at=self._ticked_at + latest.seconds_left if self._ticking else None,
            reveals=self._reveals,
        )

    def standings(self) -> Sequence[Standing]:
        """Return the latest event's standings as the room may see them: by table, in a lesson."""
        if score := self.class_score():
            return teams.podium(score)
        return self.latest.scores.standings(self._roster.players) if self.latest else []

    def class_score(self) -> ClassScore | None:
        """Return the class's score in the latest event, if that is a lesson."""
        lesson = self.latest if self.latest and self.latest.kind == "lesson" else None
        return teams.class_score(lesson, self._roster.players) if lesson else None

    def entrant(self, player: Player) -> Entrant:
        """Return a player's part in the latest event, which is empty if they had none."""
        return (self.latest and self.latest.scores.entrants.get(player.id)) or Entrant()

    def has_entered(self, player: Player) -> bool:
        return self.running is not None and player.id in self.running.scores

    def is_in_lesson(self, player: Player | None) -> bool:
        lesson = self.lesson
        return lesson is not None and player is not None and lesson.includes(player)

    def silent_programs(self) -> list[Player]:
        """Return the programs that have stopped answering in the running tournament."""
        scores, players = self.tournament_scores, self._roster.players
        if not (scores and self.running):
            return []
        return [players[key] for key in scores.entrants if key in players and scores.is_silent(key)]

    def games_in_the_way(self, event: Event) -> int:
        """Count the games among people that this event would break off."""
        tables = {self._lobby.table_of(player) for player in self._seating(event).entrants()}
        live = (table for table in tables if table and not table.mode.waits_for_the_absent)
        return sum(table.playing and len(table.seats.people) > 1 for table in live)

    def start(self, event: Event) -> None:
        """Begin an event with its first round, or refuse it."""
        if self.running:
            raise Refusal(f"A {self.running.kind} is already running.")
        if halt := self._runtime.halt:
            raise Refusal(halt)
        check_deal(event.table_settings, MIN_PLAYERS)
        self._seating(event).prepare()
        self._reveals = ()
        self._lobby.highlights.clear()
        self.latest = event
        self._ticking = True
        self._ticked_at = self._runtime.clock.now()
        self.store()
        self._wind()
        self._next_round(event)
        for player in self._attendance.people():
            if player.id not in event.scores:
                self._attendance.tell(player, _("You sit this tournament out, as you asked."))

    def end_early(self) -> Event:
        """Make this round the last, and end it now."""
        if not (event := self.running):
            raise Refusal("There is nothing to end.")
        event.rounds = event.round
        event.seconds_left = 0
        self.store()
        return event

    def put_away(self) -> None:
        """End the event with the games that are finished, and show no podium."""
        if event := self.running:
            event.rounds = event.round
            self._next_round(event)
        if self.latest:
            self._seating(self.latest).end_sitting_out()
            self._take_podium_down(self.latest)

    def clear(self) -> None:
        self.stop()
        self.latest = None
        self.champions.crowned.clear()

    def stop(self) -> None:
        """Cancel the clock and the crowning, so that neither touches a group that is not in use."""
        for timer in filter(None, (self._timer, self._crowning)):
            timer.cancel()

    def store(self) -> None:
        if self.latest:
            self._stored_at = self._runtime.clock.now()
            self._runtime.writer.save(events.put(self._runtime.group.id, self.latest.to_row()))

    # What happens at the tables

    def note_deal(self, game: LiveGame) -> None:
        """Take the podium down when people play one another again, since the room has moved on."""
        status = self.status()
        is_shown = status and status.over and not status.places_hidden(self._runtime.clock.now())
        if self.latest and is_shown and game.is_among_people:
            self._take_podium_down(self.latest)

    def note_result(self, table: Table, game: LiveGame) -> None:
        """Count a hosted game's result, once it is stored."""
        if not (self.latest and table.round and game.result):
            return
        ids = tuple(player.id for player in game.seats)
        kinds = tuple(player.kind for player in game.seats)
        scores, played = self.latest.scores, RoundGame(ids, kinds, table.round.number, game.result)

        def count() -> None:
            scores.note_game(played)
            self._runtime.post_news()

        self._runtime.writer.save(then=count)

    def note_answer(self, table: Table, answer: Answer) -> None:
        if self.latest and table.round and table.round.event == self.latest.id:
            self.latest.scores.note_answer(answer)
            self._runtime.post_news()

    # The clock

    def _wind(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self.running:
            self._timer = self._runtime.clock.call_later(_TICK_SECONDS, self._tick)

    def _tick(self) -> None:
        """Move the clock on, and end a round or a break that is over."""
        event, now = self.running, self._runtime.clock.now()
        elapsed = now - self._ticked_at
        self._ticked_at = now
        self._wind()
        if event is None:
            return
        # The clock stands still in an empty room, as it is after a restart.
        someone_here = any(player.id in event.scores for player in self._attendance.present)
        ticking = someone_here and not self._runtime.halt
        if ticking != self._ticking:
            self._ticking = ticking
            self._tell_everyone()
        is_last = event.round >= event.rounds
        if is_last and not ticking and event.stage == "break":
            event.seconds_left = 0  # Nobody is waiting for the podium, or can be.
        # An event whose time is up ends even in a pause, but not while nothing can be stored.
        must_end = is_last and not event.seconds_left and not self._runtime.writer.trouble
        if self._runtime.halt and not must_end:
            return
        if ticking:
            event.seconds_left = max(0, event.seconds_left - elapsed)
            if now - self._stored_at > _STORE_SECONDS:
                self.store()
        if event.stage == "playing":
            self._oversee_round(event, someone_here)
        elif not event.seconds_left:
            self._next_round(event)

    def _oversee_round(self, event: Event, someone_waits: bool) -> None:
        """Begin the break once no table is playing.

        Games are stopped when the time is up, or when only deserted tables keep the others waiting.
        """
        seating = self._seating(event)
        seating.oversee()
        playing = [
            table for table in seating.tables() if table.playing or table.pace.has_games_left
        ]
        only_deserted = someone_waits and all(map(seating.is_deserted, playing))
        if only_deserted or not event.seconds_left:
            for table in playing:
                table.stop_game()
            playing = [table for table in playing if table.playing]
        if not playing:
            event.stage = "break"
            event.seconds_left = event.break_seconds
            self._announce()

    def _next_round(self, event: Event) -> None:
        """Clear the tables, and seat the next round or put the podium up.

        A round does not begin while all of its players are away.
        """
        seating = self._seating(event)
        entrants = seating.entrants()
        is_over = event.round >= event.rounds
        if not is_over and all(map(self._attendance.is_away, entrants)):
            return
        for table in seating.tables():
            table.close()
        if is_over:
            seating.end_sitting_out()
            self._put_podium_up(event)
        else:
            event.round += 1
            event.stage = "playing"
            event.seconds_left = event.round_seconds
            seating.seat(entrants)
        self._announce()

    # The podium

    def _put_podium_up(self, event: Event) -> None:
        clock = self._runtime.clock
        event.stage = "podium"
        event.ended_at = clock.wall()
        steps = (1, 2, 3) if self._runtime.settings.pace else ()
        self._reveals = tuple(clock.now() + step * _REVEAL_SECONDS for step in steps)
        if any(map(event.scores.points_of, event.scores.entrants)):
            self.store()
            self._runtime.writer.save(then=self._crown_after_the_podium)
            return
        # A podium of people with no points would mean nothing.
        self._take_podium_down(event)
        for player in self._attendance.people():
            if player.id in event.scores:
                self._attendance.tell(player, _CALLED_OFF[event.kind])

    def _crown_after_the_podium(self) -> None:
        """Hand on the crown once the podium shows the winner, whom it would give away before."""
        clock = self._runtime.clock
        wait = self._reveals[-1] - clock.now() if self._reveals else 0
        if self._crowning:
            self._crowning.cancel()
        self._crowning = clock.call_later(max(0, wait), self._crown)

    def _crown(self) -> None:
        if self._runtime.closing:
            return
        self.champions.hand_on_crown()
        for table in list(self._lobby.tables.values()):
            table.changed()
        self._tell_everyone()

    def _take_podium_down(self, event: Event) -> None:
        self._runtime.switch(replace(self._runtime.switches, cleared_podium=event.id))
        self._tell_everyone()

    def _seating(self, event: Event) -> Seating:
        parts = self._runtime, self._roster, self._attendance, self._lobby
        return _SEATINGS[event.kind](event, *parts, self.programs)

    def _announce(self) -> None:
        if status := self.status():
            log.info("%s", status.announcement())
        self.store()
        self._tell_everyone()

    def _tell_everyone(self) -> None:
        self._runtime.post_news()
        for handle in self._attendance.sessions:
            handle.notify()
