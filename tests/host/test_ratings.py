import pytest

from gofish_lan.host.league.ladder import rated


def test_two_newcomers_who_tie_stay_level_and_neither_gains_a_win():
    first, second = rated([None, None], [1, 1])
    winner, loser = rated([None, None], [1, 2])
    assert first == pytest.approx(second)
    assert first[0] == pytest.approx((winner[0] + loser[0]) / 2)
    assert loser[0] < first[0] < winner[0]


def test_a_tie_brings_unequal_players_closer():
    strong, weak = rated([(30, 5), (20, 5)], [1, 1])
    assert 20 < weak[0] < strong[0] < 30
