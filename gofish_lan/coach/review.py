"""A finished game move by move, with the sure hits that were missed."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from gofish_lan.bots.memory import Memory
from gofish_lan.coach.hints import advised_ask
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Message, _, all_of, ngettext
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.events import Asked
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.record import Position, Record
from gofish_lan.engine.result import Result, decide
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.sides import SIDE_NAMES, score_line
from gofish_lan.narration.words import number, plural


class ReviewStep(NamedTuple):
    position: Position
    lines: tuple[Message, ...]
    missed_by: int | None
    lesson: Message | None


class Review(NamedTuple):
    names: tuple[str, ...]
    me: int
    steps: tuple[ReviewStep, ...]
    result: Result | None
    """A record may stop before the end of its game."""
    deck: Deck = PLAYING_CARDS
    """Its sentences are to be said with this deck's faces."""

    def misses(self) -> list[int]:
        """The steps at which this seat missed a sure hit; for a watcher, at which anybody did."""
        return [
            index
            for index, step in enumerate(self.steps)
            if step.missed_by is not None and self.me in (WATCHER, step.missed_by)
        ]


def hits_passed_up(view: View, memory: Memory, ask: Ask) -> list[Ask]:
    """For an ask that missed. Nobody is blamed for heeding a warning or a hint."""
    sure = [hit for hit in memory.sure_hits(safe_asks(view)) if _gains(hit, view, memory)]
    return sure if sure and ask != advised_ask(view, memory) else []


def _gains(hit: Ask, view: View, memory: Memory) -> bool:
    """A partner's cards are the side's already, so they count only if they make a set."""
    together = len(by_rank(view.hand)[hit.rank]) + memory.holds[hit.target][hit.rank]
    return not view.is_partner(hit.target) or together >= view.rules.set_size


def review(
    record: Record,
    names: Sequence[str],
    me: int = WATCHER,
    deck: Deck = PLAYING_CARDS,
    forced: Container[int] = (),
    result: Result | None = None,
) -> Review:
    """The game move by move. `forced` has the numbers of the moves that were made for somebody.

    A record from a file comes with no `result`, so there the cards alone decide.
    """
    memory = Memory(len(names), record.rules.set_size)
    asked_in_turn: dict[tuple[int, int], int] = {}
    turn, asker = 0, None
    steps: list[ReviewStep] = []
    for move, position in enumerate(record.positions(), -1):
        view, missed_by, lesson = position.public, None, None
        event = position.news[0] if position.news else None
        if type(event) is Asked:
            turn += event.seat != asker
            asker = event.seat
            before = steps[-1].position
            own = before.public._replace(seat=asker, hand=before.hands[asker])
            is_own_miss = not event.got and move not in forced
            if is_own_miss and (sure := hits_passed_up(own, memory, Ask(event.target, event.rank))):
                latest = max(sure, key=lambda each: asked_in_turn[each.target, each.rank])
                ago = turn - asked_in_turn[latest.target, latest.rank]
                missed_by, lesson = asker, _lesson(own, names, latest, ago)
            asked_in_turn[asker, event.rank] = turn
        memory.catch_up(view.events)
        start = len(view.events) - len(position.news)
        opened = view._replace(events=view.events[:start] + position.news)
        lines = [line.text for line in log_lines(opened, names, start)]
        if not steps:
            lines.insert(0, _("{name} dealt.", name=names[record.dealer]))
        if event and move in forced:
            lines.append(_("The clock or a bot made this move for {name}.", name=names[event.seat]))
        if record.rules.teams:
            lines += _of_the_sides(view, steps[-1].position.public if steps else None, names)
        steps.append(ReviewStep(position, tuple(lines), missed_by, lesson))
    end = steps[-1].position.public
    if result is None and end.outcome:
        result = decide(end)
    return Review(tuple(names), me, tuple(steps), result, deck)


def _of_the_sides(view: View, before: View | None, names: Sequence[str]) -> list[Message]:
    """Who plays with whom at the deal, and later the score whenever it changes."""
    if before is None:
        line = _("On the side of the {side}: {names}.")
        return [line.filled(side=SIDE_NAMES[x], names=all_of(names[x::2])) for x in (0, 1)]
    return [score_line(view)] if view.scores != before.scores else []


def _lesson(view: View, names: Sequence[str], sure: Ask, turns_ago: int) -> Message:
    name, other = names[view.seat], names[sure.target]
    if view.is_partner(sure.target):
        line = _("{name} missed a set: their partner {other} had the {ranks} to complete it.")
        return line.filled(name=name, other=other, ranks=plural(sure.rank))
    return ngettext(
        "{name} missed a sure hit: {other} had asked for {ranks} {number} turn before.",
        "{name} missed a sure hit: {other} had asked for {ranks} {number} turns before.",
        turns_ago,
    ).filled(name=name, other=other, ranks=plural(sure.rank), number=number(turns_ago))
