"""A player's past games, and what is kept of each beside its moves."""

from contextlib import closing

import pytest

from gofish_lan.store import database, games, history, players
from gofish_lan.values.results import RatingChange
from tests.store.samples import (
    GROUP,
    SEASON,
    apply,
    dealt,
    id_of,
    person,
    played,
    result_of,
    whole_game,
)

ADA, BEN, CY = map(id_of, ("Ada", "Ben", "Cy"))
PLACES = {1: (1, 2, 2), 2: (2, 1, 2), 3: (1, 2)}


@pytest.fixture
def db(tmp_path):
    """Ada has finished three games, of which two were rated, and is playing a fourth."""
    with closing(database.open_for_writing(tmp_path / "db")) as connection:
        apply(connection, *(players.put(GROUP, person(name)) for name in ("Ada", "Ben", "Cy")))
        for game, places in PLACES.items():
            apply(connection, *whole_game(game, ["Ada", "Ben", "Cy"][: len(places)]))
            for seat, place in enumerate(places):
                sql = "UPDATE seats SET place = ? WHERE game = ? AND seat = ?"
                connection.execute(sql, (place, game, seat))
        apply(
            connection,
            games.rate(1, 0, RatingChange(1000, 1100)),
            games.rate(3, 0, RatingChange(1100, 1150)),
            games.begin(GROUP, SEASON, dealt(4, played(["Ada", "Ben", "Cy"]))),
        )
        yield connection


def test_finished_games_come_latest_first_in_pages_under_todays_names(db):
    players.put(GROUP, person("Ben")._replace(name="Benji"))(db)
    assert [history.count(db, player) for player in (ADA, CY, "nobody")] == [3, 2, 0]
    assert history.games(db, ADA, 0, 2) == [
        (3, 1e9 + 3, 1, ("Benji",), (1100, 1150), 1, False),
        (2, 1e9 + 2, 2, ("Benji", "Cy"), None, 1, False),
    ]
    assert [game.id for game in history.games(db, ADA, 2, 2)] == [1]


def test_the_latest_ratings_come_oldest_first(db):
    assert history.ratings(db, ADA, 9) == [1100, 1150]
    assert history.ratings(db, ADA, 1) == [1150]
    assert history.ratings(db, BEN, 9) == []


def test_rivals_are_those_met_most_who_have_not_been_removed(db):
    assert history.rivals(db, ADA, 9) == [("Ben", 2, 0, 1), ("Cy", 1, 1, 0)]
    assert history.rivals(db, ADA, 1) == [("Ben", 2, 0, 1)]
    players.put(GROUP, person("Ben", removed=True))(db)
    assert history.rivals(db, ADA, 9) == [("Cy", 1, 1, 0)]


def test_a_game_counts_once_against_each_level_of_bot_but_not_against_a_partner(db):
    sql = "UPDATE seats SET player = NULL, bot = ?, side = ? WHERE game = ? AND seat = ?"
    db.execute("UPDATE seats SET side = seat")
    db.execute(sql, ("bot:pike:1", 1, 1, 1))
    db.execute(sql, ("bot:shark:1", 0, 1, 2))
    db.execute(sql, ("bot:pike:1", 1, 2, 1))
    db.execute(sql, ("bot:pike:2", 2, 2, 2))
    assert history.against_bots(db, ADA) == {"pike": ("pike", 1, 0, 1)}


def test_only_ones_own_finished_games_may_be_reviewed(db):
    assert [game for game in range(6) if history.has_finished(db, CY, game)] == [1, 2]


@pytest.mark.parametrize("forced", [set(), {0}, {2, 5}])
def test_forced_moves_giving_up_and_ratings_outlast_the_end_of_a_game(db, forced):
    record = played(["Ada", "Ben", "Cy"])
    apply(db, *(games.add_move(4, n, move, n in forced) for n, move in enumerate(record.moves)))
    apply(db, games.give_up(4, 2, 0), games.give_up(4, 0, 1))
    assert (games.load(db, 4).forced, games.load(db, 4).gave_up) == (forced, (2, 0))
    result = result_of(record, gave_up=(2, 0), unplayed=[1])
    apply(db, games.finish(4, record, result, 2e9, SEASON), games.rate(4, 1, RatingChange(0, 40)))
    row = games.load(db, 4)
    assert (row.forced, row.gave_up, row.ratings) == (forced, (2, 0), ((1, (0, 40)),))
    assert row.result == result
