"""What the asks have given away, and a good ask to make."""

from collections.abc import Sequence
from typing import NamedTuple

from gofish_lan.bots.memory import Memory
from gofish_lan.bots.rules_of_thumb import yardstick_asks
from gofish_lan.common.messages import Message, _, all_of, one_of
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
    facts = tuple(_known_of(seat, view, memory).filled(name=names[seat]) for seat in view.targets())
    if not view.legal_asks():
        return Hint(facts, None, _("You have nobody to ask just now."))
    ask = max(yardstick_asks(view, memory), key=lambda each: view.counts[each.target])
    if memory.holds[ask.target][ask.rank]:
        advice = _(
            "Ask {name} for {ranks}: {name} asked for them earlier and must still have some."
        )
    elif memory.lacks(ask.target, ask.rank):
        advice = _(
            "Ask {name} for {ranks}: nobody can have what you need, "
            "so you will be fishing whatever you ask."
        )
    else:
        held = some(len(by_rank(view.hand)[ask.rank]), ask.rank)
        advice = _(
            "Ask {name} for {ranks}: you hold {held}, and {name} could have more.", held=held
        )
    return Hint(facts, ask, advice.filled(name=names[ask.target], ranks=plural(ask.rank)))


def _known_of(seat: int, view: View, memory: Memory) -> Message:
    has = all_of(plural(rank) for rank in RANKS if memory.holds[seat][rank])
    lacks = one_of(plural(rank) for rank in view.ranks() if memory.lacks(seat, rank))
    if has and lacks:
        return _("{name} has {held}, but has no {lacking}.", held=has, lacking=lacks)
    if has:
        return _("{name} has {held}.", held=has)
    if lacks:
        return _("{name} has no {lacking}.", lacking=lacks)
    return _("{name} has given nothing away.")
