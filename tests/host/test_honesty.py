"""The host never says that something happened when it did not."""

from contextlib import contextmanager
from itertools import pairwise
from random import Random

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.rules import PRESETS
from gofish_lan.frontends.screens.standings import footnote
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.api.snapshots import Standings
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.values.results import Standing
from tests.frontends.screens.players import player_of


@contextmanager
def full_disk(room):
    connection = room.host.runtime.writer._connection
    connection.execute("CREATE TABLE filler (data)")
    connection.execute("PRAGMA max_page_count = 1")
    room.host.runtime.writer.save(
        lambda db: db.execute("INSERT INTO filler VALUES (zeroblob(1e5))")
    )
    yield
    connection.execute("PRAGMA max_page_count = 1000000")


@pytest.mark.parametrize("seed", range(3))
async def test_a_history_adds_up_to_the_rating_whatever_becomes_of_the_games(direct, seed):
    room, random = await direct(chance=Chance(seed), expiry_seconds=60), Random(seed)
    players = await room.people("Ada", "Ben", "Cy")
    stopped = 0
    for number in range(8):
        pair = random.sample(players, 2)
        for player in pair:
            await player.do(c.Join(f"T{number}"))
        await pair[0].do(c.Deal())
        await room.first_move()
        if number == 2:
            await room.order(o.StartSeason())
        if random.random() < 0.4:
            await room.order(o.EndGames())
            stopped += number >= 2
        for player in pair:
            await player.do(c.Leave())
    rated = 0
    for player in players:
        history = await player.do(c.GetHistory())
        games = [x for x in reversed(history.games) if x.rating and x.season == history.season]
        rated += len(games)
        assert all(one.rating.after == two.rating.before for one, two in pairwise(games))
        if history.standing:
            assert (games[0].rating.before, games[-1].rating.after) == (
                1000,
                history.standing.points,
            )
    assert rated == 6 + stopped, "A game that was left rates its loser, and a stopped one both."


@pytest.mark.parametrize("order", [o.ErasePlayer, o.GiveNewCode, lambda _: o.EraseEverything()])
async def test_what_must_last_is_refused_on_a_full_disk(direct, crashes, order):
    room = await direct()
    ada = await room.person("Ada")
    with full_disk(room):
        await room.settle()
        with pytest.raises(Refusal, match="cannot save"):
            await room.order(order(ada.me.id))
        with pytest.raises(Refusal, match="cannot save"):
            await ada.do(c.ReplaceCode())
    assert ada.connected
    assert "disk is full" in crashes.pop()


async def test_an_order_that_meets_a_full_disk_is_not_confirmed(direct, crashes):
    room = await direct()
    ada = await room.person("Ada")
    with full_disk(room):
        room.console.session.order(o.ErasePlayer(ada.me.id))
        with pytest.raises(Refusal, match="not saved"):
            await room.console.session.settle()
    assert "disk is full" in crashes.pop()


async def test_an_erased_name_leaves_the_codes_of_tables_too(direct):
    room = await direct()
    quixby, _ = await room.table_of("Quixby", "Ben", code="QUIXBY")
    await room.order(o.EndGames())
    await room.order(o.ErasePlayer(quixby.me.id))
    await room.restart()
    assert not [x for x in room.folder.iterdir() if b"quixby" in x.read_bytes().lower()]


async def test_erasing_everything_names_the_group_if_there_are_others(direct):
    room = await direct(group="4A")
    await room.order(o.SwitchGroup("4B"))
    assert "of the group 4B" in await room.order(o.EraseEverything())


async def test_a_latecomer_is_not_promised_a_place_in_the_last_round(direct):
    room = await direct()
    await room.people("Ada", "Ben")
    await room.order(o.StartTournament(PRESETS["quick"], 1, 60, 1))
    late = await player_of(room, "Cy")
    assert late.says(late.front.tournament_line).endswith("Too late for this one.")


async def test_a_tournament_in_which_nobody_scored_has_no_podium(direct):
    room = await direct()
    ada, _ = await room.people("Ada", "Ben")
    await room.order(o.StartTournament(PRESETS["quick"], 3, 60, 1))
    await room.order(o.EndEvent())
    await room.advance(5)
    assert (ada.stage, ada.snapshot.room.event) == ("lobby", None)
    assert "The tournament has ended before anybody scored." in ada.notices


def test_a_tie_break_is_named_only_where_it_decided_a_place():
    def board(*places_and_points):
        rows = [Standing(place, "", "", points, 1, 1, "") for place, points in places_and_points]
        return Standings("tournament", len(rows), 0, tuple(rows), None, 1, 1)

    assert "more wins" in str(footnote(board((1, 100), (2, 100))))
    assert not footnote(board((1, 100), (1, 100), (3, 50)))
