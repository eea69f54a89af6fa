"""Hints during a game, and lessons after it. Both rest only on what was public."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.bots.memory import Memory
from gofish_lan.bots.simple import yardstick_asks
from gofish_lan.engine.cards import RANKS, by_rank
from gofish_lan.engine.events import Asked
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.record import Position, Record
from gofish_lan.engine.view import View
from gofish_lan.language.log import log_lines
from gofish_lan.language.words import listed, number, plural, some


class Hint(NamedTuple):
    facts: list[str]
    ask: Ask | None
    advice: str


class ReviewStep(NamedTuple):
    position: Position
    lines: list[str]
    missed_by: int | None
    lesson: str


def hint(view: View, names: Sequence[str]) -> Hint:
    memory = Memory(len(names), view.rules.set_size)
    memory.catch_up(view.events)
    facts = []
    for seat in view.targets():
        has = [plural(rank) for rank in RANKS if memory.holds[seat][rank]]
        lacks = [plural(rank) for rank in view.ranks() if memory.lacks(seat, rank)]
        parts = [f"has {listed(has)}"] * bool(has) + [f"has no {listed(lacks, 'or')}"] * bool(lacks)
        facts.append(f"{names[seat]} {', but '.join(parts) or 'has given nothing away'}.")
    if not view.legal_asks():
        return Hint(facts, None, "You have nobody to ask just now.")
    ask = max(yardstick_asks(view, memory), key=lambda each: view.counts[each.target])
    name, held = names[ask.target], len(by_rank(view.hand)[ask.rank])
    if memory.holds[ask.target][ask.rank]:
        reason = f"{name} asked for them earlier and must still have some"
    elif memory.lacks(ask.target, ask.rank):
        reason = "nobody can have what you need, so you will be fishing whatever you ask"
    else:
        reason = f"you hold {some(held, ask.rank)}, and {name} could have more"
    return Hint(facts, ask, f"Ask {name} for {plural(ask.rank)}: {reason}.")


def review(record: Record, names: Sequence[str]) -> list[ReviewStep]:
    """The game move by move. A miss is marked when a sure hit was there to be had."""
    memory = Memory(len(names), record.rules.set_size)
    asked_in_turn: dict[tuple[int, int], int] = {}
    turn, asker = 0, None
    steps: list[ReviewStep] = []
    for position in record.positions():
        view, missed_by, lesson = position.public, None, ""
        event = position.news[0] if position.news else None
        if type(event) is Asked:
            turn += event.seat != asker
            asker = event.seat
            before = steps[-1].position
            own = before.public._replace(seat=asker, hand=before.hands[asker])
            if not event.got and (sure := memory.sure_hits(own.legal_asks())):
                target, rank = max(
                    ((x.target, x.rank) for x in sure), key=asked_in_turn.__getitem__
                )
                ago = turn - asked_in_turn[target, rank]
                missed_by = asker
                lesson = (
                    f"{names[asker]} missed a sure hit: {names[target]} had asked for "
                    f"{plural(rank)} {number(ago)} turn{'s' * (ago != 1)} before."
                )
            asked_in_turn[asker, event.rank] = turn
        memory.catch_up(view.events)
        start = len(view.events) - len(position.news)
        opened = view._replace(events=view.events[:start] + position.news)
        lines = [line.text for line in log_lines(opened, names, start)]
        if not steps:
            lines.insert(0, f"{names[record.dealer]} dealt.")
        steps.append(ReviewStep(position, lines, missed_by, lesson))
    return steps
