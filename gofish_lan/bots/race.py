"""This is how `pike` plays a race, which is a game in which only being first out counts.

A hit rids the rival of a rank, and leaves the asker with as many ranks as before unless it makes a
set. So a hit is worth having only when it makes a set, or nearly.
"""

from gofish_lan.bots.memory import Memory
from gofish_lan.engine.cards import by_rank
from gofish_lan.engine.moves import Ask
from gofish_lan.engine.rules import Rules
from gofish_lan.engine.view import View


def is_race(rules: Rules) -> bool:
    """Return whether these rules make a race.

    With pairs every hit makes a set, and where sets may decide the game every hit helps.
    """
    return rules.goal == "first-out" and rules.set_size == 4 and rules.pond_empty != "most-sets"


def race_asks(view: View, memory: Memory) -> list[Ask]:
    """Return the best asks, which are equally good. Each point in `merit` outweighs the rest."""
    hand = by_rank(view.hand)
    rivals = view.targets()
    set_size = view.rules.set_size

    def merit(ask: Ask) -> tuple[int, ...]:
        held, theirs = len(hand[ask.rank]), memory.holds[ask.target][ask.rank]
        puts_me_out = len(hand) == 1 and held + theirs == set_size
        puts_them_out = view.rules.robbed_is_out and theirs == view.counts[ask.target]
        nearly_a_set = theirs > 0 and held + theirs >= set_size - 1
        # A rival who has shown this rank may yet take it off my hands.
        may_be_taken = any(memory.holds[rival][ask.rank] for rival in rivals)
        may_hit = not memory.lacks(ask.target, ask.rank)
        return (
            puts_me_out or not puts_them_out,
            nearly_a_set,
            not may_be_taken,
            may_hit,
            not memory.harps_on(view.seat, ask),
            held,
            view.counts[ask.target],
        )

    merits = {ask: merit(ask) for ask in memory.worth_making(view)}
    best = max(merits.values())
    return [ask for ask in merits if merits[ask] == best]
