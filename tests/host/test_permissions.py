"""What may be done, and when."""

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Stage
from tests.support.pupils import start_lesson

ANYWHERE = {
    *("Quit", "SignOut", "Prefer", "ReplaceCode", "Say", "SayPhrase", "Mute", "ListNeighbours"),
    *("ListTables", "ListPeople", "ListStandings", "ListWinners", "GetHistory", "ReviewPast"),
}


async def test_what_is_on_offer_from_the_lobby_to_the_result(direct):
    room = await direct("Q Q Q | Q 2 3")
    usual = ANYWHERE | {"Rename", "SitOut", "CallOff"}
    moving = {"Join", "PlaySolo", "AskForSeat", "Invite"}
    between_games = usual | moving | {"Leave", "GiveBirthday", "PlayAgain", "SkipNextGame"}
    in_charge = {"AddBot", "Configure", "Deal", "Reopen"}
    in_game = usual | {"Leave", "Resign", "GiveBirthday"}
    ada, ben = await room.people("Ada", "Ben")
    assert ada.snapshot.offers == usual | moving | {"Watch", "Challenge", "ListColleagues"}
    for friend in (ada, ben):
        await friend.do(c.Join("REEF"))
    assert (ada.snapshot.offers, ben.snapshot.offers) == (between_games | in_charge, between_games)
    await ada.do(c.Deal())
    assert (ada.snapshot.offers, ben.snapshot.offers) == (in_game | {"AskFor"}, in_game)
    await ada.ask("Ben", "Q")
    await ben.do(c.PlayAgain())
    assert ben.snapshot.offers == between_games | {"GetReview", "StartWithoutThem"}


async def test_in_a_lesson_a_pupil_may_only_play_answer_and_talk(direct):
    room = await direct(pace=1)
    pupils = await room.people("Ada", "Ben")
    await start_lesson(room)
    asker, other = sorted(pupils, key=lambda pupil: not pupil.view.must_ask)
    assert asker.snapshot.offers == ANYWHERE | {"ChooseCard", "AskWith"}
    assert other.snapshot.offers == ANYWHERE | {"AnswerQuestion"}
    for command in (c.Resign(), c.Leave(), c.Join("KELP")):
        with pytest.raises(Refusal, match="During the lesson"):
            await other.do(command)
    latecomer = await room.person("Cy", "KELP")
    assert "KELP" not in room.tables
    assert "During the lesson" in latecomer.notices[0]


@pytest.mark.parametrize(
    "command",
    [c.Join("KELP"), c.AddBot(), c.Configure(rules=PRESETS["pairs"]), c.Leave(), c.SitOut(True)],
)
async def test_a_pause_holds_whatever_the_front_end(direct, command):
    room = await direct()
    ada = await room.person("Ada", "REEF")
    await room.order(o.Pause(True))
    with pytest.raises(Refusal, match="paused"):
        await ada.do(command)


async def test_a_link_to_a_table_does_not_get_round_a_pause(direct):
    room = await direct()
    await room.order(o.Pause(True))
    ada = await room.person("Ada", "REEF")
    assert (ada.table, ada.notices) == (None, ["The host has paused all games."])


async def test_whoever_sees_the_result_finds_the_game_in_their_history(direct):
    room = await direct("Q | Q")
    ada, ben = await room.table_of("Ada", "Ben")
    totals = []

    def look():
        ben.look()
        if ben.stage is Stage.RESULT:
            totals.append(ben.session.do(c.GetHistory()).total)

    ben.session.on_change = look
    await ada.ask("Ben", "Q")
    assert set(totals) == {1}
