"""The score of a game in teams and of a match, in the terminal and in sentences."""

import pytest

from gofish_lan.frontends.screens.score import line_up, match_score, score_after_a_set
from gofish_lan.frontends.text import reports
from gofish_lan.host.api import commands as c
from gofish_lan.host.service.session_state import Purpose
from gofish_lan.language.catalogues import ENGLISH
from tests.frontends.tui.apps import App, app_of, apps_at_table
from tests.frontends.tui.test_any_window import check_table

NAMES = ("Ada", "Ben", "Cy", "Di")
TEAMS = {"teams": True, "goal": "most-sets"}
HANDS = "Q Q Q 2 | Q 3 3 4 | 5 5 6 6 | 7 7 8 8"
# With six ranks, four sets win. The Stars are dealt two.
NEARLY_WON = "A A A A 2 | 4 4 5 5 6 | 3 3 3 3 4 | 2 2 2 5 6"


def said(lines):
    return [ENGLISH.say(line) for line in lines]


async def test_each_hears_their_own_side_first(direct):
    room = await direct(HANDS, rules=TEAMS)
    _ada, ben, _cy, _di = await apps_at_table(room, *NAMES)
    watcher = App(room, Purpose.WATCH, "REEF")
    await room.settle()
    stars = "Ada and Cy play for the Stars."
    assert said(line_up(ben.table)) == ["You play for the Waves, with Di.", stars]
    assert said(line_up(watcher.table)) == [stars, "Ben and Di play for the Waves."]


async def test_the_sides_are_told_before_the_deal_too(direct):
    room = await direct(rules=TEAMS)
    _ada, ben, _cy = [await app_of(room, name, "REEF") for name in NAMES[:3]]
    lone = "On the side of the Waves: Ben."
    assert said(line_up(ben.table)) == [lone, "Ada and Cy play for the Stars."]


async def test_the_score_is_told_only_after_a_set(direct):
    room = await direct(HANDS, rules=TEAMS)
    ada, *_others = await apps_at_table(room, *NAMES, answers_by_hand=False)
    await ada.ask("Ben", "Q")
    assert said(score_after_a_set(ada.view, 0)) == ["Stars 1, Waves 0."]
    assert not score_after_a_set(ada.view, ada.view.event_count)
    assert said(reports.scoreboard(ada.table, ada.view))[0] == "Stars 1, Waves 0."


async def test_the_table_shows_sides_and_partners_without_colour(direct):
    room = await direct(HANDS, rules=TEAMS)
    ada, *_others = await apps_at_table(room, *NAMES, size=(80, 24))
    await room.advance(2)
    for words in ("* Stars 0", "~ Waves 0", "first to 7 sets", "* Cy", "~ Di", "* Ada with Cy"):
        assert words in ada.text
    assert ada.text.count("partner") == 1
    check_table(ada)


@pytest.mark.parametrize("size", [(44, 18), (80, 24), (120, 36)])
async def test_everybody_sees_when_the_next_set_can_decide_it(direct, size):
    room = await direct(NEARLY_WON, rules={**TEAMS, "ranks": 6})
    apps = await apps_at_table(room, *NAMES, size=size, answers_by_hand=False)
    assert all("one more set" not in app.text for app in apps)
    await apps[0].ask("Di", "2")
    assert all("The Stars need one more set!" in app.text for app in apps)


async def test_the_match_is_on_the_table_once_a_game_has_been_won(direct):
    room = await direct(HANDS)
    ada, *_others = await apps_at_table(room, *NAMES)
    assert not match_score(ada.table)
    wins = zip(ada.table.seats, (1, 2, 0), strict=False)
    seats = tuple(seat._replace(wins=count) for seat, count in wins)
    table = ada.table._replace(seats=seats, waiting=(ada.table.seats[3]._replace(wins=1),))
    assert ENGLISH.say(match_score(table)) == "Match to 3: Ben 2, Ada and Di 1"
    assert not match_score(table._replace(round=1))


@pytest.mark.parametrize("size", [(44, 18), (80, 24), (120, 36)])
async def test_the_second_game_shows_who_won_the_first(direct, size):
    room = await direct("Q Q Q | Q 3 4")
    ada, ben = await apps_at_table(room, "Ada", "Ben", size=size, answers_by_hand=False)
    await ada.ask("Ben", "Q")
    await ada.do(c.PlayAgain())
    await ben.do(c.PlayAgain())
    assert "Match to 3: Ada 1" in ben.text
    assert said(reports.scoreboard(ben.table, ben.view))[-1] == "Match to 3: Ada 1"
