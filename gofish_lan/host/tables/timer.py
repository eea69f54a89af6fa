"""A table's one timer: what happens next if nobody does anything."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import MIN_PLAYERS
from gofish_lan.host.players.attendance import Absence, Attendance
from gofish_lan.host.players.inbox import Inbox
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.clock import Timer
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.live_game import LiveGame
from gofish_lan.host.tables.seats import SeatState
from gofish_lan.host.tables.space import is_overfull
from gofish_lan.host.tables.table import State, Table

ANSWER_SECONDS = 3
PROGRAM_EXPIRY_SECONDS = 120

SEAT_SECONDS = 600
"""How long a seat waits, between games, for somebody who was cut off."""

Plan = tuple[float, Callable[[], None]]


class TableTimer:
    def __init__(
        self, table: Table, runtime: Runtime, attendance: Attendance, inbox: Inbox
    ) -> None:
        self.deadline: float | None = None
        """When the countdown that players are shown runs out."""
        self.idle_seat: int | None = None
        self._table = table
        self._runtime = runtime
        self._attendance = attendance
        self._inbox = inbox
        self._waiting_for: object = None
        self._since = self._attended_since = runtime.clock.now()
        """When the table last began to wait for whatever it is waiting for."""
        self._timer: Timer | None = None
        self._plans = 0
        self._timed_out_step: tuple[int, int] | None = None

    @property
    def deals_by_itself(self) -> bool:
        """Everyone has answered and enough want another game, or programs have filled the seats."""
        table = self._table
        if table.mode.is_hosted or is_overfull(table):
            return False
        players = table.next_players
        if table.state is State.OVER:
            if self.awaited:
                return False
            if any(player.kind == "person" for player in players):
                # Somebody who is left alone goes back to the waiting room.
                return len(players) >= MIN_PLAYERS or len(table.members) < MIN_PLAYERS
        wanted = table.settings.deals_at or (None if table.seats.people else MIN_PLAYERS)
        # Bots always say yes, so by themselves they would play for ever.
        only_bots = all(player.kind == "bot" for player in players)
        return wanted is not None and len(players) >= wanted and not only_bots

    @property
    def awaited(self) -> list[Player]:
        """Those who have yet to say whether they want another game, or to come back for it."""
        return list(filter(self._is_awaited, self._table.members))

    @property
    def week_ends(self) -> float:
        return self._since + self._runtime.limits.slow_seconds

    @property
    def misses_owner(self) -> bool:
        """The owner has been away or idle for so long that the others may start without them."""
        when = self._owner_missed_at()
        return when is not None and when <= self._runtime.clock.now()

    @property
    def idler(self) -> Player | None:
        """The player on turn, once they have been idle so long that a bot may be given the seat."""
        table = self._table
        mover = table.game.mover if table.game and self.idle_seat is not None else None
        return mover if table.seats.state_of(mover) is SeatState.PLAYING else None

    def review(self) -> None:
        """Called after every change at the table."""
        self.stop()
        runtime = self._runtime
        game = self._table.shown_game
        now = self._runtime.clock.now()
        waiting_for = (self._table.seats.attended or self._table.mode.waits_for_the_absent) and (
            game and (game.id, game.step),
            game and game.unanswered,
            runtime.halt,
        )
        if waiting_for != self._waiting_for:
            if not self._waiting_for:
                self._attended_since = now
            self._waiting_for = waiting_for
            self._since = now
            self.idle_seat = None
        if plan := self._plan():
            when, action = plan
            queue = partial(runtime.scheduler.queue, partial(self._act, self._plans, action))
            if when <= now:
                queue()
            else:
                self._timer = runtime.clock.call_later(when - now, queue)

    def stop(self) -> None:
        self._plans += 1
        self.deadline = None
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def stands_in_for(self, player: Player) -> bool:
        since = self._stand_in_from(player)
        return since is not None and since <= self._runtime.clock.now()

    def deal_or_wait(self) -> None:
        """Deal or, if that cannot be done, go back to the waiting room and say why."""
        table = self._table
        try:
            table.deal()
        except Refusal as refusal:
            for player in table.members:
                self._attendance.tell(player, refusal.reason)
            table.configure(replace(table.settings, deals_at=None))
            table.reopen()

    def _act(self, plan_number: int, action: Callable[[], None]) -> None:
        if plan_number == self._plans and not self._runtime.closing:
            action()

    def _plan(self) -> Plan | None:
        table = self._table
        if not (table.seats.attended or table.mode.waits_for_the_absent):
            if table.mode.is_hosted:
                return None
            expiry = self._since + self._expiry(), self._expire
            return expiry if table.playing else min([expiry, *self._plans_to_unseat()], key=_when)
        if self._runtime.halt or table.awaits_store:
            return None
        if table.game and table.game.unanswered:
            wait = ANSWER_SECONDS if table.has_people else table.pace.pause
            return self._since + wait, table.game.answer
        if table.game and (mover := table.game.mover):
            return None if table.game.saving else self._plan_move(table.game, mover)
        if table.mode.waits_for_the_absent:
            due = self.deals_by_itself and table.seats.attended
            return (self._since, self.deal_or_wait) if due else (self.week_ends, self._expire)
        if table.mode.is_hosted:
            goes_on = table.pace.has_games_left and (table.has_people or not self.awaited)
            return (
                (self._since + table.mode.result_pauses * table.pace.pause, table.deal)
                if goes_on
                else None
            )
        return self._plan_between_games()

    def _plan_move(self, game: LiveGame, mover: Player) -> Plan | None:
        table, settings = self._table, self._runtime.settings
        paced = self._since + table.pace.pause * (0.6 if game.fishing else 1)
        stand_in = partial(game.play_as, STAND_IN)
        if mover.kind == "bot":
            return paced, partial(game.play_as, mover.level)
        if (since := self._stand_in_from(mover)) is not None:
            return max(paced, since), stand_in
        if game.fishing and table.pace.is_quick:
            return self._since, stand_in
        if table.mode.waits_for_the_absent and mover.kind == "person":
            return self.week_ends, partial(self._miss_deadline, mover)
        if mover.kind == "program":
            if game.fishing:
                is_followed = any(
                    x.kind == "person" and table.seats.is_at(x) for x in table.members
                )
                is_followed = is_followed or table.is_watched or table.pace.on_show
                return paced if is_followed else self._since, stand_in
            return self._since + settings.bot_seconds, partial(self._time_out, game, mover)
        if table.mode.patience:
            ends = self._patience_ends(mover)
            return ends, partial(self._lose_patience, mover, ends)
        if game.fishing and self._timed_out_step == (game.id, game.step - 1):
            return paced, stand_in
        if table.settings.turn_seconds:
            self.deadline = self._since + table.settings.turn_seconds
            return self.deadline, partial(self._time_out, game, mover)
        if self.idle_seat is not None:
            return None
        return self._since + self._runtime.limits.idle_seconds, partial(
            self._note_idler, game.seats.index(mover)
        )

    def _plan_between_games(self) -> Plan | None:
        table = self._table
        plans = self._plans_to_unseat()
        if (missed_at := self._owner_missed_at()) is not None and not self.misses_owner:
            plans.append((missed_at, table.changed))
        if self.deals_by_itself:
            plans.append((self._since, self.deal_or_wait))
        elif table.state is State.OVER:
            plans += [(at, table.changed) for at in map(self._missed_at, self.awaited) if at]
        return min(plans, key=_when, default=None)

    def _plans_to_unseat(self) -> list[Plan]:
        table = self._table
        plans: list[Plan] = []
        for player in table.members:
            if absence := self._attendance.absence(player):
                is_person = player.kind == "person"
                if is_person or table.seats.attended:
                    when = absence.since + SEAT_SECONDS if is_person else self._grace_ends(absence)
                    plans.append((when, partial(table.unseat, player)))
        return plans

    def _owner_missed_at(self) -> float | None:
        owner = self._table.seats.owner
        if owner is None or len(self._table.seats.people) < 2:
            return None
        if self._attendance.is_away(owner):
            return self._missed_at(owner)
        return self._table.seats.idle_since(owner) + self._runtime.limits.idle_seconds

    def _missed_at(self, player: Player) -> float | None:
        """When the others stop waiting for somebody who is away."""
        absence = self._attendance.absence(player)
        if absence is None:
            return None
        return absence.since + (0 if absence.on_purpose else self._runtime.limits.grace_seconds)

    def _stand_in_from(self, player: Player) -> float | None:
        """When a bot takes over this seat, if it does."""
        if player.kind == "bot":
            return None
        absence = self._attendance.absence(player)
        if self._table.seats.state_of(player) is not SeatState.PLAYING:
            return self._since
        if self._table.mode.waits_for_the_absent and player.kind == "person":
            return None
        if absence and absence.on_purpose:
            return self._since
        return self._grace_ends(absence) if absence else None

    def _time_out(self, game: LiveGame, mover: Player) -> None:
        if game.saving:
            return
        self._table.seats.run_out_of_time(mover)
        if mover.kind == "program":
            limit = self._runtime.settings.bot_seconds
            late = f"No answer came within {limit:g} seconds, so a random ask was made."
            self._attendance.tell(mover, late)
            game.play_as("minnow")
        else:
            self._attendance.tell(mover, _("Time ran out, so a move was made for you."))
            self._timed_out_step = game.id, game.step
            game.play_as(STAND_IN)

    def _patience_ends(self, mover: Player) -> float:
        mode, seats = self._table.mode, self._table.seats
        patience = mode.patience if seats.has_stirred(mover) else mode.first_patience
        return max(self._since, seats.idle_since(mover)) + patience

    def _lose_patience(self, mover: Player, planned: float) -> None:
        if self._patience_ends(mover) > planned:
            self.review()
        else:
            self._table.seats.hand_over(mover)

    def _miss_deadline(self, mover: Player) -> None:
        self._inbox.add(mover, "deadline")
        self._table.give_up(mover)

    def _expire(self) -> None:
        """A table whose game is over, or a game against bots, is not missed."""
        table = self._table
        was_awaited = table.settings.slow or len(table.seats.people) > 1
        for player in table.seats.people if was_awaited and table.state is not State.OVER else ():
            self._inbox.add(
                player, "unanswered" if table.challenged else "closed", table.challenged
            )
        table.close()

    def _is_awaited(self, player: Player) -> bool:
        table = self._table
        answer = table.members[player].answer
        if player.kind == "bot" or answer == "no":
            return False
        if table.mode.waits_for_the_absent or table.seats.is_at(player):
            return not answer
        missed_at = self._missed_at(player) if player.kind == "person" else None
        return missed_at is not None and self._runtime.clock.now() < missed_at

    def _note_idler(self, seat: int) -> None:
        self.idle_seat = seat
        self._table.changed()

    def _grace_ends(self, absence: Absence) -> float:
        return max(absence.since, self._attended_since) + self._runtime.limits.grace_seconds

    def _expiry(self) -> float:
        expiry = self._runtime.limits.expiry_seconds
        return expiry if self._table.seats.people else min(expiry, PROGRAM_EXPIRY_SECONDS)


def _when(plan: Plan) -> float:
    when, _action = plan
    return when
