"""This is how `shark` races one rival to be first out, where secrets matter more than catches."""

from gofish_lan.bots.memory import Memory
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.view import View


def is_duel(view: View) -> bool:
    rules = view.rules
    two_for_quartets = len(view.counts) == 2 and rules.set_size == 4
    return two_for_quartets and rules.goal == "first-out" and view.pond > 0


def duel_ask(asks: list[Ask], view: View, memory: Memory) -> Ask:
    """Choose the ask that gives least away, and that leaves the rival holding their cards."""
    hand = by_rank(view.hand)

    def merit(ask: Ask) -> tuple[bool, ...]:
        held, theirs = len(hand[ask.rank]), memory.holds[ask.target][ask.rank]
        puts_them_out = theirs == view.counts[ask.target]
        tells_nothing_new = memory.lacks(ask.target, ask.rank)
        long_shot = held > 1 and not theirs
        lays_a_set = held + theirs >= view.rules.set_size
        return not puts_them_out, tells_nothing_new, long_shot, lays_a_set, not theirs

    def tie_break(ask: Ask) -> tuple[int, int]:
        """Prefer the longest rank, and then the one that the rival most lately lacked."""
        return len(hand[ask.rank]), memory.emptied_at[ask.target][ask.rank]

    return max(asks, key=lambda ask: (merit(ask), tie_break(ask)))
