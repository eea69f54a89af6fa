"""An event's status says how far a tournament or a lesson has got."""

from typing import NamedTuple

from gofish_lan.common.messages import Message, _
from gofish_lan.narration.words import minutes_and_seconds
from gofish_lan.values.results import EventKind, EventStage


class EventStatus(NamedTuple):
    """The status is an event's round and clock at one moment, and can put them into words."""

    id: str
    kind: EventKind
    stage: EventStage
    round: int
    rounds: int
    seconds_left: float
    ends_at: float | None
    """This round or break ends at this time. It is None while the clock stands still."""
    reveals: tuple[float, ...] = ()
    """At these times the podium shows its third, its second and its first place."""

    @property
    def is_lesson(self) -> bool:
        return self.kind == "lesson"

    @property
    def in_last_round(self) -> bool:
        return self.round >= self.rounds and not self.over

    @property
    def lesson_goes_on(self) -> bool:
        return self.is_lesson and self.stage == "playing"

    def places_hidden(self, now: float) -> int:
        """Return how many of the podium's places, from the first down, are yet to be shown."""
        return sum(now < moment for moment in self.reveals)

    @property
    def over(self) -> bool:
        return self.stage == "podium"

    def clock(self, now: float) -> str:
        left = self.seconds_left if self.ends_at is None else self.ends_at - now
        return minutes_and_seconds(left)

    def line(self, now: float | None = None) -> Message:
        """Return the status as a sentence. Given the time, it includes the clock."""
        if self.over:
            return _("The lesson is over.") if self.is_lesson else _("The tournament is over.")
        number = self.round
        if self.lesson_goes_on:
            plain = _("The lesson is on.")
            timed = _("The lesson has {clock} left.")
        elif self.stage == "playing":
            plain = _("Round {round} of {rounds}.")
            timed = _("Round {round} of {rounds}, {clock} left.")
        elif self.round >= self.rounds:
            plain = _("The podium comes next.")
            timed = _("The podium comes in {clock}.")
        else:
            number += 1
            plain = _("Round {round} of {rounds} comes next.")
            timed = _("Round {round} of {rounds} comes in {clock}.")
        line = plain if now is None else timed.filled(clock=self.clock(now))
        return line.filled(round=number, rounds=self.rounds)

    def announcement(self) -> Message:
        """Return the sentence for somebody who may not know that there is an event."""
        if self.is_lesson or self.over:
            return self.line()
        return _("Tournament: {status}", status=self.line())

    def label(self, now: float) -> Message:
        """Return the status as a few words, to stand among other labels in a heading."""
        if self.over:
            return _("the lesson is over") if self.is_lesson else _("the tournament is over")
        if self.lesson_goes_on:
            label = _("{clock} left")
        elif self.stage == "playing":
            label = _("round {round} of {rounds}, {clock} left", round=self.round)
        elif self.round >= self.rounds:
            label = _("the podium comes in {clock}")
        else:
            label = _("round {round} of {rounds} comes in {clock}", round=self.round + 1)
        return label.filled(rounds=self.rounds, clock=self.clock(now))
