"""Whoever follows every hint does well. `python -m tests.coach.test_advice` prints how well."""

from dataclasses import replace

import pytest

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.memory import Memory
from gofish_lan.bots.simulation import WHOLE_WIN, Entrant, Simulation
from gofish_lan.coach.hints import hint
from gofish_lan.coach.review import review
from gofish_lan.coach.risks import is_risky, safe_asks
from gofish_lan.engine.rules import PRESETS

NAMES = "ABCDEF"


class Follower:
    def __init__(self, random):
        self.memory = None

    def choose(self, view):
        ask = hint(view, NAMES[: len(view.counts)]).ask
        self.memory = self.memory or Memory(len(view.counts), view.rules.set_size)
        self.memory.catch_up(view.events)
        assert not (safe_asks(view) and is_risky(view, ask))
        if view.rules.teams and (sure := self.memory.sure_hits(view.legal_asks())):
            assert ask in sure  # A miss might leave the deciding set to the other side.
        if self.surely_loses(view, ask):
            assert all(self.surely_loses(view, each) for each in view.legal_asks())
        return ask

    def surely_loses(self, view, ask):
        takes_all = self.memory.holds[ask.target][ask.rank] == view.counts[ask.target]
        return takes_all and is_risky(view, ask)


def played(sit_down, preset, players, games, rival="pike"):
    entrants = [Entrant("A", sit_down), *[Entrant(rival, LEVELS[rival])] * (players - 1)]
    return Simulation(PRESETS[preset], entrants, 1, keeps_records=True).play(range(games))


def win_rates(preset, players, games, rival="pike"):
    """Of the follower, and of a pike in its place."""
    batches = (played(x, preset, players, games, rival) for x in (Follower, LEVELS["pike"]))
    return [batch.wins[0] / WHOLE_WIN / games for batch in batches]


@pytest.mark.slow
@pytest.mark.parametrize("preset", ["classic", "most-sets"])
def test_following_every_hint_does_as_well_as_pike(preset):
    follower, pike = win_rates(preset, 3, 500)
    assert follower >= pike


def test_a_review_without_the_stored_result_says_that_only_the_cards_count():
    [record] = played(Follower, "classic", 3, 1, "perch").records
    of_a_file = review(record, NAMES[:3])
    of_the_host = review(replace(record, stored_result=of_a_file.result), NAMES[:3])
    *told, last = of_a_file.steps[-1].lines
    assert "only the cards count" in last.text
    assert tuple(told) == of_the_host.steps[-1].lines


@pytest.mark.parametrize("preset", PRESETS)
def test_the_review_blames_nobody_for_following_hints(preset):
    players = PRESETS[preset].seats_for(3)
    for record in played(Follower, preset, players, 4, "perch").records:
        assert review(record, NAMES[:players], me=0).misses() == []


def test_a_move_that_was_made_for_somebody_is_marked_and_not_blamed():
    (record,) = played(LEVELS["minnow"], "most-sets", 3, 1).records
    first = review(record, NAMES[:3], me=0).misses()[0]
    excused = review(record, NAMES[:3], me=0, forced={first - 1})
    assert first not in excused.misses()
    assert str(excused.steps[first].lines[-1]) == "The clock or a bot made this move for A."


def test_the_review_jumps_to_the_three_asks_that_cost_the_most():
    (record,) = played(LEVELS["minnow"], "most-sets", 3, 1).records
    looked = review(record, NAMES[:3], me=0)
    costs = sorted(step.cost for step in looked.steps if step.asker == 0)
    assert costs[-4] > 0
    assert sorted(looked.steps[move].cost for move in looked.misses()) == costs[-3:]


if __name__ == "__main__":
    for preset in ("classic", "most-sets"):
        for players in (2, 3, 4, 6):
            print(
                preset, players, *(f"{x:.1%}" for x in win_rates(preset, players, 2000)), flush=True
            )
