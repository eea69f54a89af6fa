import pytest

from gofish_lan.coach.review import review
from gofish_lan.engine.rules import PRESETS
from gofish_lan.school.asks import Asks, judged_asks
from tests.store.samples import dealt, played

NAMES = ["Ada", "Ben", "Cy", "Dee"]


@pytest.mark.parametrize("preset", PRESETS)
def test_what_is_not_taken_is_what_the_review_marks_as_missed_unless_it_was_forced(preset):
    total = Asks()
    for seed in range(4):
        names = NAMES[: PRESETS[preset].seats_for(3)]
        record = played(names, seed, PRESETS[preset])
        forced = frozenset(range(0, len(record.moves), 3)) if seed % 2 else frozenset()
        row = dealt(1, record)._replace(record=record, forced=forced)
        for seat, asks in enumerate(judged_asks(row)):
            missed = {step - 1 for step in review(record, names, seat).misses()}
            assert asks.chances - asks.taken == len(missed - forced)
            total.add(asks)
    assert 0 < total.taken < total.chances < total.made - total.forced < total.made
