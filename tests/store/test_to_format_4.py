"""The step to format 4, on a folder that the last release of format 3 wrote.

Game 1 is a tournament with a silent program, 2 a tournament with practice, and 3 a lesson. At REEF,
Omar won game 4, and Lena gave up game 5, in which her stand-in went out. Ben and then Dee gave up
game 6, and a bot won game 7 for Ada. Cy came late to game 8 at WAVE, and Max to the running lesson
at BUOY. Dee's name holds Lena's rejoin code.
"""

import sqlite3
from contextlib import closing
from hashlib import sha256

import msgpack
import pytest

from gofish_lan.engine.result import Result
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders
from gofish_lan.store import archive, database, events, games, history, tables
from gofish_lan.store.migrations import upgrade
from gofish_lan.values.table_settings import Match
from tests.store.samples import GROUP, everything, frozen, run_sql
from tests.support.direct import DirectHost

OMAR, LENA, PIA = "aecbca7e7f64dee0", "310863864211426a", "a5225f4b4d0dac78"
DEE = "65b508e75b335f64"
JUNK = [b"\xc1", msgpack.packb([1, 2]), msgpack.packb({"games": "two", "wins": 3}), "text", 7]


@pytest.fixture
def path(tmp_path):
    return frozen(tmp_path / "data", "3-results")


def migrated(path):
    with closing(database.open_for_writing(path)) as connection:
        return everything(connection)


def table(found, code):
    return next(each for each in found["tables"] if each.code == code)


@pytest.mark.parametrize(
    ("game", "by_the_cards", "places", "gave_up", "unplayed", "winners"),
    [
        pytest.param(1, (1, 2), (2, 1), (), {0}, [1], id="a silent program"),
        pytest.param(2, (1, 1), (1, 1), (), set(), [], id="pearls decide nothing"),
        pytest.param(4, (1, 2, 2), (1, 2, 2), (), set(), [0], id="nothing to correct"),
        pytest.param(5, (2, 1, 2), (1, 3, 1), (1,), {1}, [0, 2], id="a stand-in went out"),
        pytest.param(6, (1, 2, 2, 2), (1, 4, 2, 3), (1, 3), {1, 3}, [0], id="two gave up"),
        pytest.param(7, (1, 2), (1, 2), (), {0}, [], id="a bot played"),
    ],
)
def test_results_are_corrected(path, game, by_the_cards, places, gave_up, unplayed, winners):
    old = run_sql(path, "SELECT place, sets FROM seats WHERE game = ? ORDER BY seat", game)
    old_places, sets = zip(*old, strict=True)
    result = migrated(path)["games"][game].result
    assert old_places == by_the_cards
    assert result == Result(places, tuple(range(len(places))), sets, gave_up, unplayed)
    assert result.winners == winners


def test_a_game_that_was_stopped_before_a_seats_first_ask_earns_it_nothing(path):
    run_sql(path, "UPDATE games SET moves = x'ff' WHERE id = 4")
    assert migrated(path)["games"][4].result.unplayed == {0, 1, 2}


def test_a_seat_given_up_in_a_game_in_progress_has_no_result_yet(path):
    run_sql(path, "UPDATE seats SET walked_out = 0 WHERE game = 8 AND seat = 1")
    found = migrated(path)
    assert (found["games"][8].gave_up, found["games"][8].result) == ((1,), None)
    assert table(found, "WAVE").members[1].state == "undecided"


def test_an_open_match_is_counted_again(path):
    assert table(migrated(path), "REEF").match == Match(
        games=2,
        wins={OMAR: 2, PIA: 1},
        played={OMAR: 2, LENA: 2, PIA: 2},
        left_of_dealer=(LENA, PIA, OMAR),
        last_winners=(PIA, OMAR),
    )


def test_a_match_is_counted_again_even_if_nobody_is_left_who_played_all_of_it(path):
    run_sql(path, "UPDATE seats SET player = NULL WHERE game = 4 AND seat > 0")
    run_sql(path, "UPDATE seats SET player = NULL WHERE game = 5 AND seat = 0")
    assert table(migrated(path), "REEF").match.wins == {OMAR: 1, PIA: 1}


@pytest.mark.parametrize(
    "change",
    [
        "UPDATE games SET table_code = 'ERASED' WHERE id = 4",
        "UPDATE games SET table_code = 'REEF' WHERE id = 6",
    ],
)
def test_a_match_whose_games_cannot_be_found_keeps_its_score(path, change):
    run_sql(path, change)
    match = table(migrated(path), "REEF").match
    assert match.wins == match.played == {OMAR: 1, LENA: 1}


def test_each_seat_gets_a_state(path):
    states = {x.code: [member.state for member in x.members] for x in migrated(path)["tables"]}
    assert states == {
        "BUOY": ["playing", "playing", "waiting"],
        "GULL": ["ready"],
        "REEF": ["undecided", "undecided", "undecided"],
        "WAVE": ["playing", "playing", "playing", "undecided"],
    }


@pytest.mark.parametrize("by_pearls", [False, True])
def test_only_an_event_with_a_table_size_is_a_lesson(path, by_pearls):
    run_sql(path, "UPDATE tournaments SET by_pearls = ? WHERE practice", by_pearls)
    with closing(database.open_for_writing(path)) as connection:
        found = [(x.kind, x.practice, x.stage) for x in events.of_group(connection, GROUP)]
    assert found == [
        ("tournament", False, "podium"),
        ("tournament", True, "podium"),
        ("lesson", True, "podium"),
        ("lesson", True, "playing"),
    ]


def test_settings_keep_their_values_under_their_new_names(path):
    chosen = table(migrated(path), "WAVE").settings
    assert (chosen.pace, chosen.memory_aid, chosen.answers_by_hand) == ("quick", "hints", False)


@pytest.mark.parametrize(("other", "hidden"), [("Cy", "Player 1"), ("player1", "Player 2")])
def test_a_name_that_holds_a_code_is_replaced(path, other, hidden):
    run_sql(path, "UPDATE players SET name = ? WHERE name = 'Cy'", other)
    assert migrated(path)["players"][hidden].id == DEE
    assert run_sql(path, "SELECT name FROM seats WHERE player = ?", DEE) == [(hidden,)]
    assert b"t7n wdq" not in path.read_bytes()


@pytest.mark.parametrize(
    ("name", "full_name", "short"),
    [
        ("Mia Lee", "Mia Lee", "Mia L 2"),
        ("Mia Lees", "Mia Rose Leeson", "Mia L 2"),
        ("Bo Ng 2", "Robert Ng", "Bo N"),
        ("Al O", "Al O", "Al"),
        ("Mia Le", "Mia Lee", "Mia Le"),
        ("Mia Rose", "Mia Rose Lee", "Mia Rose"),
        ("Mia Lee", None, "Mia Lee"),
    ],
)
def test_a_pupil_is_no_longer_called_by_their_full_name(path, name, full_name, short):
    run_sql(path, "UPDATE players SET name = 'mia l' WHERE id = ?", PIA)
    run_sql(path, "UPDATE players SET name = ?, full_name = ? WHERE id = ?", name, full_name, OMAR)
    run_sql(path, "UPDATE seats SET name = ? WHERE player = ?", name, OMAR)
    assert migrated(path)["players"][short].id == OMAR
    assert run_sql(path, "SELECT DISTINCT name FROM seats WHERE player = ?", OMAR) == [(short,)]


def test_the_seat_of_a_forgotten_player_gives_no_code_away(path):
    run_sql(path, "UPDATE seats SET player = NULL WHERE player = ?", DEE)
    with closing(database.open_for_writing(path)) as connection:
        assert history.names(connection, 6) == ["Ada", "Ben", "Cy", "(name hidden)"]


@pytest.mark.parametrize("junk", [*JUNK, "\x80" * 200], ids=lambda junk: repr(junk)[:12])
@pytest.mark.parametrize("column", ["rules", "dealer", "deck", "moves", "forced"])
def test_a_damaged_game_stops_nothing(path, column, junk):
    run_sql(path, f"UPDATE games SET {column} = ? WHERE id = 5", junk)
    with archive.snapshot(path) as copy:
        assert [game.place for game in history.games(copy, LENA, 0, 9)] == [3, 2]
        assert games.load(copy, 7).result.unplayed == {0}


@pytest.mark.parametrize("junk", JUNK, ids=repr)
@pytest.mark.parametrize("column", ["settings", "series"])
def test_a_damaged_table_stops_nothing(path, column, junk):
    run_sql(path, f"UPDATE tables SET {column} = ? WHERE code = 'GULL'", junk)
    with archive.snapshot(path) as copy:
        copy.execute("DELETE FROM tables WHERE code = 'GULL'")
        _lesson, reef, wave = tables.load(copy, GROUP)
    assert (reef.match.wins, wave.settings.pace) == ({OMAR: 2, PIA: 1}, "quick")


async def test_a_host_goes_on_with_the_lesson_and_then_with_the_friends(path, crashes):
    room = await DirectHost(path.parent).start()
    try:
        kit, _zoe = await room.people("8DVND6", "C7CPC2")
        assert (room.host.events.running.kind, kit.table.game) == ("lesson", 9)
        await room.order(orders.EndEvent())
        await room.advance(10)

        lena, ada, cy = await room.people("T7NWDQ", "Q9986M", "TD6Q3C")
        assert [lena.seat(name).wins for name in ("Omar", "Lena", "Pia")] == [2, 0, 1]
        assert ada.table.game == 8
        await room.order(orders.EndGames())
        assert [player.name for player in room.tables["WAVE"].next_players] == ["Perch"]
        await cy.do(c.PlayAgain())
        assert [player.name for player in room.tables["WAVE"].next_players] == ["Perch", "Cy"]
    finally:
        await room.stop()


def test_the_step_writes_what_it_always_has(path):
    """Once the step has been released, undo any change that makes this fail."""
    with closing(sqlite3.connect(path, isolation_level=None)) as connection:
        upgrade.STEP_TO[4](connection)
        query = "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY name"
        names = [name for (name,) in connection.execute(query)]
        rows = [connection.execute(f"SELECT * FROM {name}").fetchall() for name in names]
    assert sha256(repr([names, rows]).encode()).hexdigest()[:16] == "4a557b557de5e1aa"
