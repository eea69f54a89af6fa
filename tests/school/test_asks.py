from random import Random

import pytest

from gofish_lan.coach.hints import advised_ask
from gofish_lan.coach.odds import Odds
from gofish_lan.coach.review import review
from gofish_lan.engine.autoplay import autoplay
from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import PRESETS
from gofish_lan.school.asks import Asks, judged_asks
from tests.store.samples import dealt, played

NAMES = ["Ada", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_not_taken_is_a_miss_where_the_review_shows_a_better_chance(preset):
    total = Asks()
    for seed in range(4):
        names = NAMES[: PRESETS[preset].seats_for(3)]
        record = played(names, seed, PRESETS[preset])
        forced = frozenset(range(0, len(record.moves), 3)) if seed % 2 else frozenset()
        row = dealt(1, record)._replace(record=record, forced=forced)
        for seat, asks in enumerate(judged_asks(row)):
            steps = review(record, names, seat, forced=forced).steps
            passed_up = [x for x in steps if x.asker == seat and "It was 100%" in str(x.lesson)]
            assert asks.chances - asks.taken <= len(passed_up)
            total.add(asks)
    assert 0 < total.taken < total.chances < total.made - total.forced < total.made


@pytest.mark.parametrize("preset", PRESETS)
def test_an_ask_that_the_hint_advises_is_never_a_hit_passed_up(preset):
    rules = PRESETS[preset]
    names = NAMES[: rules.seats_for(3)]
    seats = [lambda view: advised_ask(view, Odds(view))] * len(names)
    record = Record.of(autoplay(rules, seats, 0, Random(1)), names)
    judged = judged_asks(dealt(1, record)._replace(record=record))
    assert [asks.chances for asks in judged] == [asks.taken for asks in judged]
