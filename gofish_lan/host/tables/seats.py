"""Seats say who sits at a table, and the one state that each seat is in.

A seat usually goes round in a circle. Sitting down makes it READY, the deal PLAYING, the end of the
game UNDECIDED, and a yes READY again. A no leads to SITTING_OUT. Whoever wants to play but has no
cards in this game is WAITING. While a bot plays for somebody who is idle, their seat is STAND_IN,
and any key takes it back.

Players and the table both move a seat, by a `Step`. The table takes its steps for all seats at
once, and `TRANSITIONS` says what each step means for each state. `next_players` reads from the
states who is in the next game. When a step is due is up to the table and its timer.

Invariants:

- A seat's state changes only in `_take`, and only along `TRANSITIONS`. A step that is not listed
  for a state leaves it as it is, so a yes or a no holds until its player changes it.
- Seats are PLAYING, STAND_IN or GIVEN_UP only while a game is being played.
- Whoever has given up is no longer among the `members`, but may come back until the game ends.
- Being connected is no state of a seat. `Attendance` knows that, for all tables alike.
- A player may hold seats at several tables, but has stepped out of all but one. Only a slow
  table can be stepped out of.
"""

from collections.abc import Callable, Collection, Mapping
from enum import Enum, StrEnum, auto
from typing import Any, NamedTuple

from gofish_lan.host.api.limits import LATE_ANSWERS
from gofish_lan.host.api.snapshots import YesOrNo
from gofish_lan.host.players.attendance import Attendance
from gofish_lan.host.players.player import Player
from gofish_lan.host.runtime.clock import Clock
from gofish_lan.host.tables.birthdays import MonthAndDay
from gofish_lan.host.tables.modes import Mode
from gofish_lan.store.row_types import MemberRow

_LASTING_BENCHING = 2
"""When the console gives a seat to a bot for the second time, that holds until the game ends."""


class SeatState(StrEnum):
    """A seat is in exactly one of these states. Their values are stored."""

    READY = auto()
    """The player is in for the next game."""
    WAITING = auto()
    """The player wants to play, but has no cards in the game that is on the table."""
    PLAYING = auto()
    STAND_IN = auto()
    """A bot plays the seat without waiting, until its player does something."""
    GIVEN_UP = auto()
    UNDECIDED = auto()
    """The player has finished a game, and not yet said whether they want another."""
    SITTING_OUT = auto()


class Step(Enum):
    """A step is something that happens to a seat, and may change its state."""

    YES = auto()
    NO = auto()
    DEALT_IN = auto()
    LEFT_OUT = auto()
    HAND_OVER = auto()
    TAKE_BACK = auto()
    GIVE_UP = auto()
    COME_BACK = auto()
    GAME_OVER = auto()
    REOPEN = auto()


TRANSITIONS: dict[SeatState, dict[Step, SeatState]] = {
    SeatState.READY: {
        Step.NO: SeatState.SITTING_OUT,
        Step.DEALT_IN: SeatState.PLAYING,
        Step.LEFT_OUT: SeatState.WAITING,
    },
    SeatState.WAITING: {
        Step.NO: SeatState.SITTING_OUT,
        Step.DEALT_IN: SeatState.PLAYING,
        Step.GAME_OVER: SeatState.READY,
        Step.REOPEN: SeatState.READY,
    },
    SeatState.PLAYING: {
        Step.HAND_OVER: SeatState.STAND_IN,
        Step.GIVE_UP: SeatState.GIVEN_UP,
        Step.GAME_OVER: SeatState.UNDECIDED,
    },
    SeatState.STAND_IN: {
        Step.TAKE_BACK: SeatState.PLAYING,
        Step.GIVE_UP: SeatState.GIVEN_UP,
        Step.GAME_OVER: SeatState.UNDECIDED,
    },
    SeatState.GIVEN_UP: {Step.COME_BACK: SeatState.STAND_IN},
    SeatState.UNDECIDED: {
        Step.YES: SeatState.READY,
        Step.NO: SeatState.SITTING_OUT,
        # Only programs, and everybody at a hosted table, are dealt in without being asked.
        Step.DEALT_IN: SeatState.PLAYING,
        Step.LEFT_OUT: SeatState.SITTING_OUT,
        # The waiting room shows who is in, and lets each of them sit out.
        Step.REOPEN: SeatState.READY,
    },
    SeatState.SITTING_OUT: {Step.YES: SeatState.READY},
}

_ANSWERS: dict[SeatState, YesOrNo] = {
    SeatState.READY: "yes",
    SeatState.WAITING: "yes",
    SeatState.SITTING_OUT: "no",
}


class Member(NamedTuple):
    """A member is what a table knows of somebody who sits there.

    The first two fields are stored.
    """

    state: SeatState
    stepped_out: bool = False
    """They keep a seat at a slow table, but are somewhere else."""
    late_turns: int = 0
    """Their clock has run out this many times in a row."""
    benchings: int = 0
    """The console has given their seat to a bot this many times in this game."""
    birthday: MonthAndDay | None = None

    @property
    def answer(self) -> YesOrNo:
        """Return whether they want the next game, or "" if they have not said."""
        return _ANSWERS.get(self.state, "")

    @property
    def is_dealt_in(self) -> bool:
        return self.state in (SeatState.PLAYING, SeatState.STAND_IN)


class Seats:
    """These are the seats of one table, in the order in which they were taken."""

    def __init__(
        self,
        attendance: Attendance,
        clock: Clock,
        mode: Callable[[], Mode],
        on_change: Callable[[], None],
    ) -> None:
        """Begin with no seats.

        `on_change` hears of what players do, and not of the table's steps.
        """
        self._members: dict[Player, Member] = {}
        self._given_up: dict[Player, Member] = {}
        self._stirred_at: dict[Player, float] = {}
        self._gathered_at = clock.now()
        """At this time somebody last sat down, a game ended, or the waiting room reopened."""
        self._attendance = attendance
        self._clock = clock
        self._mode = mode
        self._on_change = on_change

    # Who is here

    @property
    def members(self) -> Mapping[Player, Member]:
        return self._members

    @property
    def people(self) -> list[Player]:
        return [player for player in self._members if player.kind == "person"]

    @property
    def attended(self) -> bool:
        """Return whether anybody who has a seat is connected, and at this table."""
        return any(map(self.is_at, self._members))

    @property
    def owner(self) -> Player | None:
        """Return who is in charge: whoever has sat here longest, unless they are sitting out."""
        mode = self._mode()
        if mode.is_hosted:
            return None
        # At a slow table somebody may be gone for days.
        people = (x for x in self.people if self.is_at(x) or not mode.waits_for_the_absent)
        # `min` gives the first of equals, so this is the first who has not said no, if any.
        return min(people, key=lambda x: self._members[x].answer == "no", default=None)

    def state_of(self, player: Player | None) -> SeatState | None:
        member = (self._members.get(player) or self._given_up.get(player)) if player else None
        return member.state if member else None

    def birthday_of(self, player: Player) -> MonthAndDay | None:
        return self._members[player].birthday if player in self._members else None

    def is_at(self, player: Player) -> bool:
        """Return whether a player has a seat here, is connected, and has not stepped out."""
        member = self._members.get(player)
        return member is not None and player in self._attendance.present and not member.stepped_out

    def is_away(self, player: Player) -> bool:
        return self._attendance.is_away(player)

    def is_dealt_in(self, player: Player | None) -> bool:
        return player in self._members and self._members[player].is_dealt_in

    def is_kept_for(self, player: Player) -> bool:
        """Return whether this is a person who has given up, and so may take their seat back."""
        return player in self._given_up and player.kind == "person"

    def has_only_bots(self) -> bool:
        return self.has_only_bots_beside(None)

    def has_only_bots_beside(self, player: Player | None) -> bool:
        return all(each is player or each.kind == "bot" for each in self._members)

    def idle_since(self, member: Player) -> float:
        """Return since when a member has done nothing, though there was something to decide."""
        return max(self._gathered_at, self._stirred_at.get(member, 0))

    def has_stirred(self, member: Player) -> bool:
        """Return whether a member has given any sign of life at this table."""
        return member in self._stirred_at

    def next_players(self, most: int) -> list[Player]:
        """Return who would be dealt in now, in the order in which they sat down.

        Bots make way where there are more than `most`. Nobody else does, so the list may be longer.
        """
        willing = list(filter(self._would_play, self._members))
        bots = [player for player in willing if player.kind == "bot"]
        too_many = max(0, len(willing) - most)
        left_out = bots[::-1][:too_many]
        return [player for player in willing if player not in left_out]

    def rows(self) -> tuple[MemberRow, ...]:
        return tuple(
            MemberRow(player.id, member.state.value, member.stepped_out)
            for player, member in self._members.items()
        )

    # What players do

    def answer(self, player: Player, plays: bool) -> None:
        self._take(player, Step.YES if plays else Step.NO)
        self._on_change()

    def stir(self, player: Player) -> None:
        """Note a sign of life, which takes the player's seat back from a bot."""
        self._stirred_at[player] = self._clock.now()
        self._note(player, late_turns=0)
        member = self._members[player]
        if member.state is SeatState.STAND_IN and member.benchings < _LASTING_BENCHING:
            self._take(player, Step.TAKE_BACK)
            self._on_change()

    def hand_over(self, player: Player) -> None:
        """Let a bot stand in for a player."""
        self._take(player, Step.HAND_OVER)
        self._on_change()

    def bench(self, player: Player) -> bool:
        """Hand a seat over for the console, and return whether that holds until the game ends."""
        member = self._members[player]
        if self.is_at(player) and member.state is SeatState.PLAYING:
            self._note(player, benchings=member.benchings + 1)
        self.hand_over(player)
        return self._members[player].benchings >= _LASTING_BENCHING

    def run_out_of_time(self, player: Player) -> None:
        """Count a late turn, and hand the seat over if there have been too many in a row."""
        self._note(player, late_turns=self._members[player].late_turns + 1)
        if self._is_too_late(player):
            self.hand_over(player)

    def step(self, player: Player, out: bool) -> None:
        """Note that a player has stepped out of a slow table, or back in."""
        self._note(player, stepped_out=out)
        self._on_change()

    def give_birthday(self, player: Player, birthday: MonthAndDay) -> None:
        self._note(player, birthday=birthday)
        self._on_change()

    # What the table does

    def add(self, player: Player, member: Member) -> None:
        held = self._given_up if member.state is SeatState.GIVEN_UP else self._members
        held[player] = member
        self._gathered_at = self._clock.now()

    def remove(self, player: Player) -> None:
        del self._members[player]
        self._stirred_at.pop(player, None)

    def give_up(self, player: Player) -> None:
        self._take(player, Step.GIVE_UP)
        self._given_up[player] = self._members[player]._replace(stepped_out=False)

    def come_back(self, player: Player) -> None:
        """Return a seat to somebody who gave it up. That does not undo the console's benching."""
        self._members[player] = self._given_up.pop(player)
        self._take(player, Step.COME_BACK)
        self.stir(player)

    def deal(self, players: Collection[Player]) -> None:
        """Deal these players in, and leave all other members out."""
        for player in self._members:
            # A program cannot say no, so one that misses a deal waits for the next.
            if player.kind == "program":
                self._take(player, Step.YES)
            self._take(player, Step.DEALT_IN if player in players else Step.LEFT_OUT)
            self._note(player, birthday=None)
            if self._is_too_late(player):
                self._take(player, Step.HAND_OVER)

    def end_game(self) -> None:
        self._given_up.clear()
        self._gathered_at = self._clock.now()
        for player in self._members:
            self._take(player, Step.GAME_OVER)
            self._note(player, benchings=0)
            if player.kind == "bot":
                self._take(player, Step.YES)

    def reopen(self) -> None:
        self._gathered_at = self._clock.now()
        for player in self._members:
            self._take(player, Step.REOPEN)

    def _take(self, player: Player, step: Step) -> None:
        state = self._members[player].state
        self._note(player, state=TRANSITIONS[state].get(step, state))

    def _note(self, player: Player, **changes: Any) -> None:
        self._members[player] = self._members[player]._replace(**changes)

    def _is_too_late(self, player: Player) -> bool:
        most = LATE_ANSWERS if player.kind == "program" else self._mode().late_turns
        return most is not None and self._members[player].late_turns >= most

    def _would_play(self, player: Player) -> bool:
        mode, answer = self._mode(), self._members[player].answer
        if mode.is_hosted:
            return True
        if self.is_away(player) and not mode.waits_for_the_absent:
            return False
        return answer == "yes" or (player.kind == "program" and not answer)
