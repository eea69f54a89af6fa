from collections import Counter

import pytest

from gofish_lan.host.tables import pace
from tests.day import checks, crossings, steps  # noqa: F401
from tests.day.day import Day
from tests.day.registry import CROSSINGS, STEPS


@pytest.fixture(autouse=True)
def _programs_play_few_games(monkeypatch):
    monkeypatch.setattr(pace, "PROGRAM_GAMES", 3)


def missing_from(happened):
    return [each.__name__ for each in (*STEPS, *CROSSINGS) if not happened[each]]


async def test_short_days_in_which_everything_happens(tmp_path, crashes):
    """A change to the host changes what a seed brings, so days are added until none is needed."""
    happened = Counter()
    for seed in range(20):
        await Day(tmp_path / f"day{seed}", seed, crashes, happened).run(steps=150)
        if not missing_from(happened):
            break
    assert not missing_from(happened)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(100, 106))
async def test_a_long_day(tmp_path, crashes, seed):
    await Day(tmp_path / "day", seed, crashes, Counter()).run(steps=600)
