from collections import Counter
from itertools import combinations
from random import Random

import pytest

from gofish_lan.bots.schedule import schedule


@pytest.mark.parametrize("players", [4, 5, 6, 13, 34, 35, 64])
def test_all_play_equally_often_in_each_place_and_meet_about_equally(players):
    places, meetings = Counter(), Counter()
    for games, tables in schedule(players, 598, Random(1)):
        for table in tables:
            assert len(set(table)) == 4
            places.update(dict.fromkeys(enumerate(table), games))
            meetings.update(combinations(sorted(table), 2))
    assert len(places) == 4 * players
    assert set(places.values()) == {150}
    assert len(meetings) == players * (players - 1) // 2
    assert max(meetings.values()) - min(meetings.values()) <= 2
