"""The projector's lanes in a lesson tell of no pupil."""

import re

import pytest

from tests.frontends.explorers import new_window, show
from tests.frontends.situations import rehearsal
from tests.frontends.tui.apps import text_of


@pytest.mark.parametrize("size", [(80, 24), (160, 48)])
async def test_a_lane_has_only_its_code_and_its_bar(size):
    async with rehearsal("projecting_a_lesson_at_its_goal") as scene:
        shown = text_of(show(new_window(scene), size))
        teams = scene.me.snapshot.class_score.teams
    rows = shown.partition("our goal!")[2].splitlines()[:-1]
    lanes = [row for row in rows if re.search("[■█·]{8}", row)]
    assert len(lanes) > len(teams) / 2
    assert not any(re.search(r"\d", row.partition("http")[0]) for row in lanes)
    assert not any(name in shown for team in teams for name in team.names)
