"""A lesson's race and its podium are of tables, and a pupil's own part is for them alone."""

from gofish_lan.frontends.screens.class_goal import GOAL_REACHED, goal_line, share_done
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.screens.standings import StandingsScreen
from gofish_lan.frontends.text import reports
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.news import GoalReached
from gofish_lan.host.api.snapshots import Team
from tests.frontends.situations import rehearsal


def navigator_of(scene):
    navigator = StageNavigator(scene.me)
    navigator.start()
    return navigator


def spoken(scene):
    now = scene.me.snapshot
    return " ".join(map(str, reports.lesson(now, now.standings)))


def test_a_small_table_is_as_far_as_a_large_one():
    small, large = Team("COVE", (), (), 20, 80, 10), Team("REEF", (), (), 40, 160, 10)
    assert share_done(small) == share_done(large) == 0.25


async def test_the_class_is_cheered_once_at_its_goal():
    news = []

    async def follow(scene):
        scene.me.on_change = lambda: news.extend(scene.me.update().news)

    async with rehearsal("projecting_a_lesson_at_its_goal", follow) as scene:
        screen = navigator_of(scene).screen
        assert screen.phase == "teamwork"
        assert str(GOAL_REACHED) in str(goal_line(screen.class_score))
        assert all(team.names[0] in spoken(scene) for team in screen.class_score.teams)
    assert news.count(GoalReached()) == 1


async def test_the_podium_names_no_pupil():
    async with rehearsal("projecting_the_podium_of_tables") as scene:
        for told in (str(navigator_of(scene).screen.thanks), spoken(scene)):
            assert "Thank you, everybody!" in told
            assert "Pupil" not in told and "Ben" not in told
        assert " each." in spoken(scene)


async def test_a_pupil_keeps_their_corrections_on_the_podium():
    async with rehearsal("on_the_podium_of_tables") as scene:
        pearls, score, *corrections = map(str, navigator_of(scene).screen.own_lines)
        assert pearls.startswith("Your table, ") and pearls.endswith("You have 2 pearls.")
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
