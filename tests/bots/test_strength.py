"""Seeded matches. `python -m tests.bots.test_strength` prints `shark` against the yardstick."""

import pytest

from gofish_lan.bots.rules_of_thumb import Minnow, Perch, Pike, Yardstick
from gofish_lan.bots.shark import Shark
from gofish_lan.bots.simulation import WHOLE_WIN, Entrant, Simulation, interval
from gofish_lan.engine.rules import PRESETS
from tests.bots.training.opponents import Forgetful

RUNGS = [(Perch, Minnow), (Pike, Perch), (Shark, Pike)]
SIZES = [2, 4, 6]
SLOW = pytest.mark.slow


def first_bots_share(bots, preset, games):
    entrants = [Entrant(bot.__name__, bot) for bot in bots]
    batch = Simulation(PRESETS[preset], entrants, seed=1, keeps_records=False).play(range(games))
    return batch.wins[0] / WHOLE_WIN / games


def clearly_beats(better, worse, preset, players, games):
    share = first_bots_share([better] + [worse] * (players - 1), preset, games)
    return interval(share, games)[0] > 1 / players


@SLOW
@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize("preset", ["classic", "most-sets"])
@pytest.mark.parametrize(("better", "worse"), RUNGS)
def test_each_level_beats_a_table_of_the_one_below(better, worse, preset, players):
    assert clearly_beats(better, worse, preset, players, 600 if players == 4 else 2000)


@pytest.mark.parametrize(("better", "worse"), RUNGS)
def test_the_levels_keep_their_order_for_the_young(better, worse):
    assert clearly_beats(better, worse, "young", 4, 600)


@SLOW
@pytest.mark.parametrize("players", SIZES)
@pytest.mark.parametrize("rival", [Minnow, Forgetful, Yardstick])
def test_pike_beats_other_kinds_of_rival_in_a_race(rival, players):
    close = rival is Yardstick and players != 4
    assert clearly_beats(Pike, rival, "classic", players, 4000 if close else 500)


@SLOW
@pytest.mark.parametrize(
    ("preset", "players", "target"),
    [
        *[("classic", 4, 0.66), ("classic", 6, 0.41)],
        *[("most-sets", 2, 0.58), ("most-sets", 4, 0.40), ("most-sets", 6, 0.29)],
    ],
)
def test_shark_reaches_its_target_against_the_yardstick(preset, players, target):
    assert first_bots_share([Shark] + [Yardstick] * (players - 1), preset, 1500) >= target


@SLOW
def test_shark_reaches_its_target_in_a_duel():
    # The margin is thin here, so it takes many games to tell.
    assert first_bots_share([Shark, Yardstick], "classic", 20_000) >= 0.62


if __name__ == "__main__":
    for preset in ("classic", "most-sets"):
        for players in SIZES:
            share = first_bots_share([Shark] + [Yardstick] * (players - 1), preset, 10_000)
            low, high = interval(share, 10_000)
            print(f"{preset}, {players} players: {share:.1%} ({low:.1%} to {high:.1%})")
