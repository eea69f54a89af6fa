"""Tables of programs play many games, which weigh as one, and one of them can be followed."""

import pytest

from gofish_lan.engine.rules import Rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.player import Player
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.tui.apps import App
from tests.support.results import scored
from tests.support.tabs import DirectTab

DUELS = Rules(goal="most-sets", ranks=6, hand_size=9)
"""Short games, at tables of two."""
GAMES = 4


@pytest.fixture(autouse=True)
def short_rounds(monkeypatch):
    monkeypatch.setattr("gofish_lan.host.tables.pace.PROGRAM_GAMES", GAMES)


async def begin(room, *names, seconds=600):
    programs = [await room.program(name) for name in names]
    for program in programs:
        await program.do(c.EnterTournament())
    await room.order(orders.StartTournament(DUELS, 2, seconds, break_seconds=600))
    return programs


async def play(room, programs):
    """Do what programs do, while the clock stands still."""
    while True:
        over = [x for x in programs if x.view.outcome and not x.seat(x.me.name).answer]
        if mover := next((x for x in programs if x.snapshot.allows(c.AskFor)), None):
            await mover.move()
        elif over:
            await over[0].do(c.PlayAgain())
        else:
            return


def games_played(room):
    return sorted(table.match.games for table in room.tables.values())


def test_many_games_weigh_as_one_and_leaving_early_keeps_no_average():
    players = {key: Player(key, key, "program") for key in "ABxyz"}
    sheet = scored(players, [(1, order) for order in ("AB", "zxy", "xy", "xy", "yx")])
    points = {row.name: row.points for row in sheet.standings(players)}
    assert points == {"A": 100, "x": 63, "y": 25, "z": 25, "B": 0}


async def test_a_table_of_programs_plays_its_games_and_scores_the_same_after_a_restart(direct):
    room = await direct()
    await play(room, await begin(room, "One", "Two"))
    await room.advance(1)
    assert room.host.events.status().stage == "break"
    rows = await room.standings("tournament")
    assert [row.games for row in rows] == [GAMES, GAMES]
    assert sum(row.points for row in rows) in (100, 101)
    await room.restart()
    assert await room.standings("tournament") == rows


async def test_a_table_without_people_pauses_only_while_it_is_watched(direct):
    room = await direct(pace=1)
    robo = await room.program("Robo")
    await robo.do(c.JoinAsProgram("REEF", Rules(goal="most-sets"), 4, ("minnow",)))
    for _ in range(5):
        await robo.move()
    await room.restart()
    stored = room.connect(Purpose.PROGRAM)
    await stored.do(c.ResumeAsProgram(robo.me.code))
    assert list(stored.view.events) == list(robo.view.events)
    room.watcher("REEF")
    await stored.move()
    assert stored.view.step == robo.view.step
    await room.advance(1)
    assert stored.view.step == robo.view.step + 1


async def test_a_table_with_a_person_plays_one_game(direct):
    room = await direct()
    await room.person("Ada")
    (robo,) = await begin(room, "Robo")
    await room.play_out()
    await robo.do(c.PlayAgain())
    await room.advance(1)
    assert (games_played(room), room.host.events.status().stage) == ([1], "break")


async def test_no_game_is_dealt_once_time_is_up(direct):
    room = await direct(bot_seconds=100)
    programs = await begin(room, "One", "Two", seconds=10)
    await room.advance(11)
    await play(room, programs)
    assert (games_played(room), room.host.events.status().stage) == ([1], "break")


async def test_the_projectors_follow_one_game_while_the_other_tables_race(direct):
    room = await direct(pace=1, bot_seconds=600)
    projector = App(room, Purpose.WATCH, size=(100, 30))
    programs = await begin(room, "One", "Two", "Three", "Four")
    (shown,) = (table for table in room.tables.values() if table.pace.on_show)
    for _ in range(3):
        step = shown.game.step
        await play(room, programs)
        assert shown.game.step == step
        await room.advance(1)
        assert 0 < shown.game.step - step <= 2
    assert games_played(room) == [0, GAMES]
    async with DirectTab(HostSession(room.host, Device("", "127.0.0.1"), Purpose.WATCH)) as tab:
        for text in (projector.text, tab.text):
            assert f"Live at table {shown.code}" in text
            assert " asked " in text
            assert f"After {GAMES} games" in text

    await room.advance(300)
    await play(room, programs)
    assert games_played(room) == [GAMES, GAMES]


async def test_a_program_that_never_answers_is_flagged_and_last(direct):
    room = await direct()
    good, _ = await begin(room, "Good", "Sleepy")
    while room.host.events.status().stage == "playing":
        await play(room, [good])
        await room.advance(1)
    assert good.table.result.unplayed == {good.table.names.index("Sleepy")}
    assert ["Sleepy does not answer" in each.text for each in room.concerns("silent")] == [True]
    for _ in range(2):
        rows = await room.standings("tournament")
        assert [(row.name, row.points) for row in rows] == [("Good", 100), ("Sleepy", 0)]
        await room.restart()
