"""What the asks have given away, and a good ask to make."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from gofish_lan.bots.memory import Memory
from gofish_lan.bots.race import is_race
from gofish_lan.bots.shark import Shark
from gofish_lan.coach.risks import safe_asks
from gofish_lan.common.messages import Message, Text, _, all_of, one_of
from gofish_lan.engine.cards import RANKS, by_rank
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View
from gofish_lan.narration.words import plural, some


class Hint(NamedTuple):
    facts: tuple[Message, ...]
    ask: Ask | None
    advice: Message


def hint(view: View, names: Sequence[str]) -> Hint:
    memory = Memory(len(names), view.rules.set_size)
    memory.catch_up(view.events)
    facts = tuple(
        _known_of(seat, view, memory).filled(name=_called(seat, view, names))
        for seat in view.targets()
    )
    if not view.legal_asks():
        return Hint(facts, None, _("You have nobody to ask just now."))
    ask = advised_ask(view, memory)
    advice = _reason_for(ask, view, memory)
    return Hint(facts, ask, advice.filled(name=names[ask.target], ranks=plural(ask.rank)))


def advised_ask(view: View, memory: Memory) -> Ask:
    """What the strongest bot would ask, if it heeded every warning that it could."""
    legal = view.legal_asks()
    not_surely_lost = [x for x in legal if memory.holds[x.target][x.rank] < view.counts[x.target]]
    asks = safe_asks(view) or not_surely_lost or legal
    if not is_race(view.rules):  # There every catch helps, and that is what hints should teach.
        asks = memory.likeliest(asks)
    # With no pond to draw from, missing on purpose could stall the game.
    return Shark(Random(0)).best_of(asks if view.pond else memory.not_hopeless(asks), view)


def _called(seat: int, view: View, names: Sequence[str]) -> Text:
    return _("{name} (partner)", name=names[seat]) if view.is_partner(seat) else names[seat]


def _reason_for(ask: Ask, view: View, memory: Memory) -> Message:
    if view.is_partner(ask.target) and not memory.lacks(ask.target, ask.rank):
        return _reason_to_ask_a_partner(ask, memory)
    if memory.holds[ask.target][ask.rank]:
        return _("Ask {name} for {ranks}: {name} asked for them earlier and must still have some.")
    if not memory.lacks(ask.target, ask.rank):
        held = some(len(by_rank(view.hand)[ask.rank]), ask.rank)
        return _("Ask {name} for {ranks}: you hold {held}, and {name} could have more.", held=held)
    if all(memory.lacks(each.target, each.rank) for each in view.legal_asks()):
        return _(
            "Ask {name} for {ranks}: nobody can have what you need, "
            "so you will be fishing whatever you ask."
        )
    return _("Ask {name} for {ranks}: {name} has none, but just now a miss is safer than a catch.")


def _reason_to_ask_a_partner(ask: Ask, memory: Memory) -> Message:
    if memory.holds[ask.target][ask.rank]:
        return _("Ask your partner {name} for {ranks}: {name} has some, so you get to ask again.")
    return _("Ask your partner {name} for {ranks}: the other side has nothing that you need.")


def _known_of(seat: int, view: View, memory: Memory) -> Message:
    has = all_of(plural(rank) for rank in RANKS if memory.holds[seat][rank])
    lacks = one_of(plural(rank) for rank in view.ranks() if memory.lacks(seat, rank))
    if has and lacks:
        return _("{name} has {held}, but has no {lacking}.", held=has, lacking=lacks)
    if has:
        return _("{name} has {held}.", held=has)
    if lacks:
        return _("{name} has no {lacking}.", lacking=lacks)
    return _("No clues about {name} yet.")
