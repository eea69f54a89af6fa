"""A lesson's race and its podium are of tables, and a pupil's own part is for them alone."""

import re

from gofish_lan.frontends.screens.class_goal import GOAL_REACHED, goal_line, share_done
from gofish_lan.frontends.screens.session_screen import ScreenAtTable
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.screens.standings import StandingsScreen
from gofish_lan.frontends.text import reports
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.news import GoalReached
from gofish_lan.host.api.snapshots import Team
from tests.frontends.situations import rehearsal
from tests.support.pupils import answer, start_lesson


def navigator_of(scene):
    navigator = StageNavigator(scene.me)
    navigator.start()
    return navigator


def spoken(scene):
    now = scene.me.snapshot
    return " ".join(map(str, reports.lesson(now, now.standings)))


def test_a_small_table_is_as_far_as_a_large_one():
    small, large = Team("COVE", (), 20, 80, 10), Team("REEF", (), 40, 160, 10)
    assert share_done(small) == share_done(large) == 0.25


async def test_the_class_is_cheered_once_at_its_goal():
    news = []

    async def follow(scene):
        scene.me.on_change = lambda: news.extend(scene.me.update().news)

    async with rehearsal("projecting_a_lesson_at_its_goal", follow) as scene:
        screen = navigator_of(scene).screen
        assert screen.phase == "teamwork"
        score = screen.class_score
        assert str(goal_line(score)) == f"Our pearls: {score.pearls}. {GOAL_REACHED}"
        lanes = spoken(scene).removeprefix(str(goal_line(score)))
        assert all(x.code in lanes and x.names[0] not in lanes for x in score.teams)
        assert not any(map(str.isdigit, lanes))
    assert news.count(GoalReached()) == 1


async def test_the_podium_names_no_pupil():
    async with rehearsal("projecting_the_podium_of_tables") as scene:
        for told in (str(navigator_of(scene).screen.thanks), spoken(scene)):
            assert "Thank you, everybody!" in told
            assert "Pupil" not in told and "Ben" not in told
        assert re.match(r"1st: table [A-Z]+\. ", spoken(scene))


async def test_a_pupil_keeps_their_corrections_on_the_podium():
    async with rehearsal("on_the_podium_of_tables") as scene:
        pearls, score, *corrections = map(str, navigator_of(scene).screen.own_lines)
        assert re.fullmatch(r"Your table is [A-Z]+\. You have 2 pearls\.", pearls)
        assert score == "You got 2 out of 5 right."
        assert corrections and all(each in spoken(scene) for each in corrections)


async def test_a_class_without_a_ladder_is_shown_none():
    async with rehearsal("projecting_the_podium_of_tables") as scene:
        navigator = navigator_of(scene)
        navigator.open(standings := StandingsScreen(navigator))
        assert standings.other_board is None
        await scene.order(o.ClearRoom())
        navigator.catch_up()
        assert navigator.dialog is None
        assert not navigator.screen.has_leaders


async def test_a_pupil_sees_their_own_pearls_and_the_classs_but_not_their_tables(direct):
    room = await direct(pace=1)
    pupils = await room.people("Ada", "Ben", "Cy", "Di")
    await start_lesson(room, table_size=2)
    for pupil in (asked := [each for each in pupils if each.table.practice.question]):
        await room.advance(3)
        await answer(pupil)
    await room.advance(3)
    await answer(asked[0])
    header = ScreenAtTable.own_pearls.fget(asked[0])
    assert str(header) == "2 pearls, the class has 3"
