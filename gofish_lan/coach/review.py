"""A review goes through a game move by move, with each ask's chance beside the best there was."""

from collections.abc import Container, Sequence
from heapq import nlargest
from typing import NamedTuple

from gofish_lan.bots.memory import Memory
from gofish_lan.bots.race import is_race
from gofish_lan.bots.shark import Shark
from gofish_lan.coach.hints import advised_ask
from gofish_lan.coach.odds import Clues, Odds
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Message, _, all_of
from gofish_lan.decks.deck import PLAYING_CARDS, Deck
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.events import Asked
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.record import Position, Record
from gofish_lan.engine.result import Result, decide
from gofish_lan.engine.view import WATCHER, View
from gofish_lan.narration.log import log_lines
from gofish_lan.narration.sides import SIDE_NAMES, score_line
from gofish_lan.narration.words import plural

_MOST_MISSES = 3
_LEAST_COST = 0.15


class ReviewStep(NamedTuple):
    """A step is the deal or one move, with the lines that tell it."""

    position: Position
    lines: tuple[Message, ...]
    asker: int | None = None
    lesson: Message | None = None
    """The lesson gives the chance of the ask, and of the best one."""
    cost: float = 0
    """The cost is the chance that was given up. It counts only if the asker's own choice missed."""


class Review(NamedTuple):
    """A review is a game's steps as they are told to the seat `me`."""

    names: tuple[str, ...]
    me: int
    steps: tuple[ReviewStep, ...]
    result: Result | None
    """This is None for a record that stops before the end of its game."""
    deck: Deck = PLAYING_CARDS
    """The review's sentences are to be said with this deck's faces."""

    def misses(self) -> list[int]:
        """Return the steps of this seat's costliest asks, in order. A watcher gets anybody's."""
        costs = {
            index: step.cost
            for index, step in enumerate(self.steps)
            if step.cost and self.me in (WATCHER, step.asker)
        }
        return sorted(nlargest(_MOST_MISSES, costs, key=costs.__getitem__))


def has_passed_up_a_hit(
    view: View, missed: Ask, sure_hits: Sequence[Ask], memory: Memory, shark: Shark
) -> bool:
    """Return whether an ask that missed is to be blamed, given the safe hits that were sure.

    Nobody is blamed for heeding a hint, and only in a race does a hint let a sure hit go by.
    """
    if not any(_gains(hit, view, memory.holds[hit.target][hit.rank]) for hit in sure_hits):
        return False
    return not is_race(view.rules) or missed != advised_ask(view, shark=shark)


def _gains(hit: Ask, view: View, shown: int) -> bool:
    """Return whether a hit on `shown` cards would help the asker's side.

    A partner's cards are the side's already, so they count only if they make a set.
    """
    together = len(by_rank(view.hand)[hit.rank]) + shown
    return not view.is_partner(hit.target) or together >= view.rules.set_size


def review(
    record: Record,
    names: Sequence[str],
    me: int = WATCHER,
    deck: Deck = PLAYING_CARDS,
    forced: Container[int] = (),
    is_discreet: bool = False,
) -> Review:
    """Review a game. `forced` has the numbers of the moves that were made for somebody.

    If the record has no stored result, the cards alone decide. After practice it `is_discreet`,
    and tells only `me` of their passes and of moves made for them.
    """
    clues = None
    steps: list[ReviewStep] = []
    positions = list(record.positions())
    for move, position in enumerate(positions, -1):
        view = position.public
        event = position.news[0] if position.news else None
        start = len(view.events) - len(position.news)
        reader = event.seat if event and not is_discreet else me
        opened = view._replace(seat=reader, events=view.events[:start] + position.news)
        lines = [line.text for line in log_lines(opened, names, start)]
        if not steps:
            lines.insert(0, _("{name} dealt.", name=names[record.dealer]))
        if event and not (lines or view.outcome):
            continue
        if event and move in forced and (event.seat == me or not is_discreet):
            lines.append(_("The clock or a bot made this move for {name}.", name=names[event.seat]))
        if record.rules.teams:
            lines += _of_the_sides(view, steps[-1].position.public if steps else None, names)
        step = ReviewStep(position, tuple(lines))
        if type(event) is Asked:
            before = positions[move]
            own = before.public._replace(seat=event.seat, hand=before.hands[event.seat])
            clues = clues or Clues(own)
            lesson, cost = _judged(event, own, Odds(own, clues), names)
            own_cost = 0 if move in forced else cost
            step = ReviewStep(position, step.lines, event.seat, lesson, own_cost)
        steps.append(step)
    end = steps[-1].position.public
    result = record.stored_result if end.outcome else None
    if end.outcome and result is None:
        result = decide(end)
        by_cards = _("This record does not say who gave up, so only the cards count here.")
        steps[-1] = steps[-1]._replace(lines=(*steps[-1].lines, by_cards))
    return Review(tuple(names), me, tuple(steps), result, deck)


def _of_the_sides(view: View, before: View | None, names: Sequence[str]) -> list[Message]:
    """Say who plays with whom at the deal, and later the score whenever it changes."""
    if before is None:
        line = _("On the side of the {side}: {names}.")
        return [line.filled(side=SIDE_NAMES[x], names=all_of(names[x::2])) for x in (0, 1)]
    return [score_line(view)] if view.scores != before.scores else []


def _judged(asked: Asked, view: View, odds: Odds, names: Sequence[str]) -> tuple[Message, float]:
    """Return a step's lesson and cost. Nobody is blamed for heeding a warning or a hint."""
    ask, chances, shown = Ask(asked.target, asked.rank), odds.chances, odds.clues.shown
    others = [x for x in safe_asks(view) if _gains(x, view, shown[x.target][x.rank])]
    best = max([ask, *others], key=chances.__getitem__)
    chance, best_chance = round(100 * chances[ask]), round(100 * chances[best])
    if chance == best_chance:
        lesson = _("{name}'s chance was {chance}%, and no safe ask had a better one.")
    else:
        lesson = _("{name}'s chance was {chance}%. It was {best}% for asking {other} for {ranks}.")
        lesson = lesson.filled(other=names[best.target], ranks=plural(best.rank), best=best_chance)
    cost = chances[best] - chances[ask]
    counts = cost > _LEAST_COST and not asked.got and ask != advised_ask(view, odds)
    return lesson.filled(name=names[asked.seat], chance=chance), cost if counts else 0
