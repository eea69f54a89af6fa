"""A table's one timer: what happens next if nobody does anything."""

import asyncio
import time
from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from gofish_lan.bots.levels import STAND_IN
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.host.tables.match import Match

if TYPE_CHECKING:
    from gofish_lan.host.tables.table import Table

AGAIN_SECONDS = 5
"""How long the others get to leave after somebody has asked to play again."""
PROGRAM_EXPIRY_SECONDS = 120
LATE_ANSWERS = 3
"""After this many in a row, a program is no longer waited for until it speaks."""

Plan = tuple[float, Callable[[], None]]


class TableTimer:
    def __init__(self, table: "Table", runtime: Runtime) -> None:
        self.deadline: float | None = None
        """When the countdown that players are shown runs out."""
        self.mover_is_idle = False
        self.since = time.monotonic()
        """When the table last began to wait for whatever it is waiting for."""
        self._table = table
        self._runtime = runtime
        self._waiting_for: object = None
        self._attended_since = self.since
        self._timer: asyncio.TimerHandle | None = None
        self._plans = 0
        self._late: dict[str, int] = {}
        self._timed_out_step: tuple[int, int] | None = None

    def review(self) -> None:
        """Called after every change at the table."""
        self.stop()
        table, now = self._table, time.monotonic()
        match, attended = table.match, table.attended
        waiting_for = attended and (
            match and (match.id, match.step, bool(match.outcome and table.someone_wants_more)),
            self._runtime.halt,
        )
        if waiting_for != self._waiting_for:
            if not self._waiting_for:
                self._attended_since = now
            self._waiting_for, self.since, self.mover_is_idle = waiting_for, now, False
        if plan := self._plan():
            when, action = plan
            job = partial(self._act, self._plans, action)
            if when <= now:
                self._runtime.scheduler.queue(job)
            else:
                self._timer = asyncio.get_running_loop().call_later(
                    when - now, self._runtime.scheduler.queue, job
                )

    def stop(self) -> None:
        self._plans += 1
        self.deadline = None
        if self._timer:
            self._timer.cancel()
            self._timer = None

    def heard_from(self, player: Player) -> None:
        self._late.pop(player.id, None)

    def stands_in_for(self, player: Player) -> bool:
        if player.kind == "bot":
            return False
        gone = player.table is not self._table or player.handed_over
        return gone or (player.away and self._grace_ends(player) <= time.monotonic())

    def _act(self, plan_number: int, action: Callable[[], None]) -> None:
        if plan_number == self._plans and not self._runtime.closing:
            action()

    def _plan(self) -> Plan | None:
        table = self._table
        if not table.attended:
            return None if table.round else (self.since + self._expiry(), table.close)
        if self._runtime.halt or table.dealing:
            return None
        if table.match and (mover := table.match.mover):
            return None if table.match.saving else self._plan_move(table.match, mover)
        return None if table.round else self._plan_between_games()

    def _plan_move(self, match: Match, mover: Player) -> Plan | None:
        table, settings = self._table, self._runtime.settings
        paced = self.since + settings.pace * (0.6 if match.fishing else 1)
        stand_in = partial(match.play_as, STAND_IN)
        if mover.kind == "bot":
            return paced, partial(match.play_as, mover.level)
        if mover.handed_over or mover.table is not table:
            return paced, stand_in
        if mover.away:
            return max(paced, self._grace_ends(mover)), stand_in
        if mover.kind == "program":
            if match.fishing:
                return paced if table.has_audience else self.since, stand_in
            return self.since + settings.bot_seconds, partial(self._time_out, match, mover)
        if match.fishing and self._timed_out_step == (match.id, match.step - 1):
            return paced, stand_in
        if table.settings.turn_seconds:
            self.deadline = self.since + table.settings.turn_seconds
            return self.deadline, partial(self._time_out, match, mover)
        if self.mover_is_idle:
            return None
        return self.since + self._runtime.limits.idle_seconds, self._note_idler

    def _plan_between_games(self) -> Plan | None:
        table = self._table
        plans: list[Plan] = [
            (self._grace_ends(player), partial(table.unseat, player))
            for player in table.members
            if player.away
        ]
        if table.deals_by_itself:
            plans.append((self.since, table.deal_or_wait))
        elif table.match and table.someone_wants_more:
            self.deadline = self.since + AGAIN_SECONDS
            plans.append((self.deadline, table.deal_or_wait))
        return min(plans, key=lambda plan: plan[0], default=None)

    def _time_out(self, match: Match, mover: Player) -> None:
        if match.saving:
            return
        if mover.kind == "program":
            limit = self._runtime.settings.bot_seconds
            mover.tell(f"No answer came within {limit:g} seconds, so a random ask was made.")
            self._late[mover.id] = self._late.get(mover.id, 0) + 1
            mover.handed_over = self._late[mover.id] >= LATE_ANSWERS
            match.play_as("minnow")
        else:
            mover.tell("Time ran out, so a move was made for you.")
            self._timed_out_step = match.id, match.step
            match.play_as(STAND_IN)

    def _note_idler(self) -> None:
        self.mover_is_idle = True
        self._table.changed()

    def _grace_ends(self, player: Player) -> float:
        return max(player.away_since, self._attended_since) + self._runtime.limits.grace_seconds

    def _expiry(self) -> float:
        expiry = self._runtime.limits.expiry_seconds
        has_people = any(player.kind == "person" for player in self._table.members)
        return expiry if has_people else min(expiry, PROGRAM_EXPIRY_SECONDS)
