"""Each player has a rating in each season."""

import sqlite3

from gofish_lan.store.changes import Change, statement
from gofish_lan.store.row_types import RatingRow


def load(connection: sqlite3.Connection, season: int) -> list[RatingRow]:
    query = "SELECT player, mean, deviation, games, wins FROM ratings WHERE season = ?"
    return [RatingRow(*row) for row in connection.execute(query, (season,))]


def put(season: int, rating: RatingRow) -> Change:
    return statement("REPLACE INTO ratings VALUES (?, ?, ?, ?, ?, ?)", season, *rating)
