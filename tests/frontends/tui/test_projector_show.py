"""The projector greets newcomers, keeps the podium a secret, and shows nobody as last."""

import re

from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.screens.standings import WITHHELD
from gofish_lan.frontends.text.interpreter import Interpreter
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.tui.apps import App, app_of, text_of

NAMES = [f"{first}{last}" for first in ("Fre", "Sam", "Kat", "Nor") for last in "aeiouy"]


async def before_the_podium(direct, names):
    room = await direct(pace=1)
    projector = App(room, Purpose.WATCH, size=(100, 30))
    players = await room.people(*names)
    await room.order(o.StartTournament(Rules(), 1, round_seconds=600))
    await room.advance(1)
    await room.play_out()
    await room.order(o.EndGames())
    await room.advance(1)
    assert projector.snapshot.room.event.stage == "break"
    return room, projector, players


async def to_the_podium(room, projector):
    while not projector.snapshot.room.event.over:
        await room.advance(0.25)


async def test_a_name_pops_up_and_then_the_screen_rests(direct):
    room = await direct()
    projector = App(room, Purpose.WATCH)
    await room.person("Ada")
    while not projector.snapshot.show.arrivals:
        await room.advance(0.05)
    frames = [text_of(each) for each in await projector.frames()]
    assert "Ada" not in frames[0]
    assert "Ada" in frames[-1]
    assert "1 player is here" in frames[-1]


async def test_no_standings_give_the_podium_away(direct):
    room, projector, players = await before_the_podium(direct, NAMES[:6])
    late = await app_of(room, "Zed")
    for client in (projector, late):
        assert client.snapshot.standings.rows == ()
        assert client.snapshot.standings.own is None
        assert "are a secret" in client.text
    listed = await players[0].do(c.ListStandings("tournament"))
    assert (listed.rows, listed.own) == ((), None)
    assert Interpreter(players[0].session).obey("standings")[1:] == [WITHHELD]
    assert len(await room.standings("tournament")) >= 6


async def test_the_podium_is_revealed_from_third_to_first_and_nobody_is_last(direct):
    room, projector, _players = await before_the_podium(direct, NAMES)
    await to_the_podium(room, projector)
    rows = await room.standings("tournament")
    ranked = [row.name for row in rows]
    texts = [text_of(each) for each in await projector.frames()]
    shown = [[name for name in ranked if name in text] for text in texts]
    assert shown[:4] == [[], ranked[2:3], ranked[1:3], ranked]
    thanks = texts[-1][texts[-1].index("Well played") :].partition("!")[0]
    assert re.findall(r"\w+", thanks)[2:] == sorted(row.name for row in rows if row.place > 3)
    assert not re.search(r"\d", thanks)


async def test_the_leaders_stop_short_of_the_last_place(direct):
    room = await direct("Q Q 2 3 4 5 6 | Q Q 7 8 9 J K")
    projector = App(room, Purpose.WATCH)
    await room.beat(*await room.people("Ada", "Ben"))
    await room.advance(2)
    assert [row.name for row in projector.snapshot.standings.rows] == ["Ada"]


async def test_a_players_podium_for_24_keeps_its_columns_apart(direct):
    room, projector, players = await before_the_podium(direct, NAMES)
    app = await app_of(room, players[0].me.code, size=(100, 30))
    await to_the_podium(room, projector)
    first, *_between, last = [text_of(each) for each in await app.frames()]
    assert not any(name in first for name in NAMES)
    listed = [line for line in last.split("\n") if re.search(r"\d wins? ", line)]
    assert len(listed) >= 10
    for line, row in zip(listed, await room.standings("tournament"), strict=False):
        assert re.fullmatch(rf"[ ▌]+{row.place} .* {row.name}  +{row.points}  \d win.*", line)
