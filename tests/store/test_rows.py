"""What is put in comes out again, and the tables keep one another whole."""

import sqlite3
from contextlib import closing
from dataclasses import replace

import msgpack
import pytest

from gofish_lan.engine.cards import DECK, RANKS
from gofish_lan.engine.moves import Ask, Fish, Stop
from gofish_lan.engine.result import Result
from gofish_lan.engine.rules import MAX_PLAYERS, PRESETS
from gofish_lan.store import database, events, games, groups, players, ratings, tables
from gofish_lan.store.connections import DAMAGE
from gofish_lan.store.packing import move_from_byte, move_to_byte
from gofish_lan.store.row_types import (
    ERASED_NAME,
    EntrantRow,
    EventRow,
    MemberRow,
    RatingRow,
    Round,
    RoundGame,
    TableRow,
)
from gofish_lan.values.group_settings import Switches
from gofish_lan.values.preferences import Preferences
from gofish_lan.values.table_settings import Match, TableSettings
from tests.bench.big_folder import fill
from tests.store.samples import (
    GROUP,
    SEASON,
    apply,
    count,
    dealt,
    everything,
    id_of,
    person,
    played,
    result_of,
    whole_game,
)

ADA, BEN, PERCH = id_of("Ada"), id_of("Ben"), "bot:perch:1"
CUP = EventRow("cup", "tournament", PRESETS["books"], 3, 600, 15, 1, "playing", 41.5, None)
REEF = TableRow(
    "REEF",
    TableSettings(PRESETS["double"], 30, ADA, "winner", "memory", 3),
    Match(2, {ADA: 2}, {ADA: 2, BEN: 1}, (BEN, ADA), (ADA,)),
    (MemberRow(BEN, "sitting_out", True), MemberRow(PERCH, "ready"), MemberRow(ADA, "undecided")),
    1,
    Round("cup", 1),
)


@pytest.fixture
def db(tmp_path):
    """Ada and Ben have played one game of a tournament."""
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        apply(
            connection,
            players.put(GROUP, person("Ada")),
            players.put(GROUP, person("Ben", has_muted=(ADA,))),
            players.put_device(GROUP, "key:ada", ADA),
            players.put_device(GROUP, "from:lab", None),
            players.put_restricted_devices(ADA, ["key:ada", "from:desk"]),
            ratings.put(SEASON, RatingRow(ADA, 27.5, 8, 1, 1)),
            events.put(GROUP, CUP),
            *(events.enter("cup", EntrantRow(player)) for player in (BEN, ADA, BEN)),
            *whole_game(1, ["Ada", "Ben"], Round("cup", 1)),
            tables.put(GROUP, REEF),
            groups.set_switches(GROUP, Switches(paused=True)),
        )
        yield connection


def test_everything_comes_back_as_it_was_put(db):
    found, record = everything(db), played(["Ada", "Ben"])
    assert found["group"] == (GROUP, "main", Switches(paused=True), SEASON)
    assert found["players"] == {"Ada": person("Ada"), "Ben": person("Ben", has_muted=(ADA,))}
    assert found["marks"] == {"key:ada": ADA, "from:lab": None}
    assert found["bans"] == {ADA: ("key:ada", "from:desk")}
    assert found["ratings"] == {ADA: (ADA, 27.5, 8, 1, 1)}
    result = Result(record.replay().outcome.places, sides=(0, 1), sets=(7, 5))
    assert (found["event"], found["entrants"]) == (CUP, [EntrantRow(BEN), EntrantRow(ADA)])
    assert found["event's games"] == [RoundGame((ADA, BEN), ("person", "person"), 1, result)]
    assert found["tables"] == [REEF]
    assert found["games"][1].record.to_map() == replace(record, stored_result=result).to_map()


def test_putting_a_player_or_a_tournament_again_changes_nothing_else(db):
    before = everything(db)
    ada = person(
        "Ada",
        preferences=Preferences("light", True, False, True, "shark"),
        has_muted=(BEN,),
        muted=True,
        sits_out=True,
        origin="from:desk",
        games=3,
        seen_at=9.5,
    )._replace(name="Ada L")
    players.put(GROUP, ada._replace(has_muted=("gone", BEN)))(db)
    events.put(GROUP, CUP)(db)
    after = everything(db)
    assert list(after.pop("players").values()) == [before.pop("players")["Ben"], ada]
    assert after.pop("games")[1].record.players == ("Ada L", "Ben")
    del before["games"]
    assert after == before


def test_marks_and_bans_are_replaced_and_dropped(db):
    apply(db, players.put_device(GROUP, "key:ada", None), players.drop_device(GROUP, "from:lab"))
    apply(
        db,
        players.put_restricted_devices(ADA, []),
        players.put_restricted_devices(BEN, ["key:ben"]),
    )
    assert players.load_devices(db, GROUP) == {"key:ada": None}
    assert players.load_restricted_devices(db, GROUP) == {BEN: ("key:ben",)}


def test_every_tournament_is_kept_and_the_latest_is_the_last_started(db):
    apply(db, events.put(GROUP, later := CUP._replace(id="a")), events.put(GROUP, CUP))
    assert events.latest(db, GROUP) == later
    assert (events.entrants(db, later.id), events.games(db, later.id)) == ([], [])
    assert count(db, "tournaments") == 2


@pytest.mark.parametrize(
    ("remove", "name"), [(players.forget, "Ada"), (players.erase, ERASED_NAME)]
)
def test_all_that_is_a_players_own_goes_with_them(db, remove, name):
    remove(ADA)(db)
    found = everything(db)
    assert found["players"] == {"Ben": person("Ben")}
    assert (found["marks"], found["bans"], found["ratings"]) == ({"from:lab": None}, {}, {})
    assert found["entrants"] == [EntrantRow(BEN)]
    assert found["tables"][0].members == REEF.members[:2]
    assert found["games"][1].players == (None, BEN)
    assert found["games"][1].record.players == (name, "Ben")


def test_moves_are_rows_until_the_game_ends(db):
    record = played(["Ada", "Perch"], rules=PRESETS["most-sets"])
    row = dealt(2, record, Round("cup", 2))._replace(players=(ADA, PERCH), kinds=("person", "bot"))
    games.begin(GROUP, SEASON, row)(db)
    apply(db, *(games.add_move(2, *numbered) for numbered in enumerate(record.moves)))
    assert games.load(db, 2) == row._replace(record=record)
    assert len(events.games(db, "cup")) == 1

    result = result_of(record)
    games.finish(2, replace(record, players=("Renamed", "Perch")), result, 5.0, SEASON)(db)
    game = record.replay()
    finished = replace(record, stored_result=result)
    assert games.load(db, 2) == row._replace(record=finished, finished_at=5.0)
    assert count(db, "moves") == 0
    seats = db.execute("SELECT place, sets FROM seats WHERE game = 2 ORDER BY seat").fetchall()
    assert seats == list(zip(game.outcome.places, map(len, game.sets), strict=True))
    assert events.games(db, "cup")[1].players == (ADA, PERCH)


def test_a_result_keeps_its_sides(db):
    record = played(["Ada", "Ben", "Cy", "Dee"])
    result = Result(places=(1, 3, 1, 3), sides=(0, 1, 0, 1), sets=(5, 4, 3, 1))
    games.begin(GROUP, SEASON, dealt(2, record))(db)
    games.finish(2, record, result, 5.0, SEASON)(db)
    assert games.load(db, 2).result == result


def test_a_game_with_a_damaged_result_is_left_out_of_its_event(db):
    apply(db, *whole_game(2, ["Ben", "Ada"], Round("cup", 2)))
    db.execute("UPDATE seats SET place = NULL WHERE game = 1 AND seat = 0")
    assert [game.round for game in events.games(db, "cup")] == [2]


def test_every_move_fits_a_byte():
    asks = [Ask(seat, rank) for seat in range(MAX_PLAYERS) for rank in RANKS]
    moves = [*asks, *map(Fish, range(2 * len(DECK))), Stop()]
    unpacked = map(move_from_byte, bytes(map(move_to_byte, moves)))
    assert list(map(repr, unpacked)) == list(map(repr, moves))


def test_a_discarded_game_leaves_no_rows_and_its_id_is_not_used_again(db):
    record = played(["Ada", "Ben"])
    apply(db, games.begin(GROUP, SEASON, dealt(2, record)), games.add_move(2, 0, record.moves[0]))
    apply(
        db,
        games.discard(2),
        games.add_move(2, 1, record.moves[1]),
        games.finish(2, record, result_of(record), 5, SEASON),
    )
    assert (count(db, "games"), count(db, "seats"), count(db, "moves")) == (1, 2, 0)
    assert games.next_id(db) == 3


def test_an_emptied_group_keeps_only_itself_and_its_season(db):
    group = groups.current(db)
    groups.empty(GROUP)(db)
    names = [name for (name,) in db.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
    kept = {name for name in names if count(db, name)}
    assert kept == {"groups", "seasons", "erasures", "sqlite_sequence"}
    assert (groups.current(db), games.next_id(db)) == (group, 2)


@pytest.mark.parametrize(
    "orphan",
    [
        players.put(7, person("Cy")),
        ratings.put(SEASON, RatingRow("nobody", 25, 8, 0, 0)),
        events.enter("no such cup", EntrantRow(ADA)),
        tables.put(GROUP, REEF._replace(game=7)),
    ],
)
def test_foreign_keys_are_enforced(db, orphan):
    with pytest.raises(sqlite3.IntegrityError, match="FOREIGN KEY"):
        orphan(db)


@pytest.mark.parametrize(
    ("table", "column", "value"),
    [
        ("groups", "switches", {"paused": "banana"}),
        ("players", "preferences", {"look": 7}),
        ("tables", "settings", {"rules": {}, "memory_aid": "banana"}),
        ("tables", "score", {"wins": ["Ada"]}),
        ("tournaments", "rules", {"decks": 9}),
        ("games", "rules", ["classic"]),
    ],
)
def test_a_value_of_the_wrong_shape_is_not_loaded(db, table, column, value):
    db.execute(f"UPDATE {table} SET {column} = ?", (msgpack.packb(value),))
    with pytest.raises(DAMAGE):
        everything(db)


def test_the_benchmarks_folder_is_a_sound_one(tmp_path):
    fill(tmp_path, games=300, names=50)
    with closing(database.open_for_writing(tmp_path / database.FILE_NAME)) as connection:
        found = everything(connection)
    assert (len(found["games"]), len(found["players"]), len(found["ratings"])) == (300, 50, 50)
    assert all(game.record.replay().outcome for game in found["games"].values())
    assert found["event"].stage == "podium"
