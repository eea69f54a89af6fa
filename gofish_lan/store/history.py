"""These queries give one player's finished games, and what those add up to."""

import sqlite3

from gofish_lan.store.connections import only_value
from gofish_lan.store.row_types import REMOVED_NAME
from gofish_lan.values.results import PastGame, RatingChange, Rival

_OWN = "seats AS own JOIN games ON games.id = own.game AND finished_at IS NOT NULL"


def count(connection: sqlite3.Connection, player: str) -> int:
    query = f"SELECT count(*) FROM {_OWN} WHERE own.player = ?"
    return int(only_value(connection, query, player))


def games(connection: sqlite3.Connection, player: str, first: int, most: int) -> list[PastGame]:
    """Return a page of the player's games, the latest first."""
    rows = connection.execute(
        f"""SELECT games.id, finished_at, seat, place, rating_before, rating_after,
            (SELECT count(*) FROM seasons WHERE group_id = games.group_id AND id <= season),
            (SELECT max(place) = 1 FROM seats WHERE game = games.id)
        FROM {_OWN}
        WHERE own.player = ? ORDER BY finished_at DESC, games.id DESC LIMIT ? OFFSET ?""",
        (player, most, first),
    ).fetchall()
    found = []
    for game, when, seat, place, before, after, season, is_draw in rows:
        sides = connection.execute("SELECT side FROM seats WHERE game = ? ORDER BY seat", (game,))
        seats = list(zip(names(connection, game), sides, strict=True))
        others = [name for name, side in seats if side != seats[seat][1]]
        rating = None if before is None else RatingChange(before, after)
        found.append(PastGame(game, when, place, tuple(others), rating, season, bool(is_draw)))
    return found


def ratings(connection: sqlite3.Connection, player: str, most: int) -> list[int]:
    """Return the player's rating after each of this season's latest rated games, oldest first."""
    rows = connection.execute(
        f"""SELECT rating_after FROM {_OWN} WHERE own.player = ? AND rating_after IS NOT NULL
        AND season = (SELECT max(id) FROM seasons WHERE group_id = games.group_id)
        ORDER BY finished_at DESC, games.id DESC LIMIT ?""",
        (player, most),
    )
    return [rating for (rating,) in rows][::-1]


def rivals(connection: sqlite3.Connection, player: str, most: int) -> list[Rival]:
    """Return the player's record against those they met most often. Built-in bots are left out."""
    rows = connection.execute(
        f"""SELECT players.name, sum(own.place < other.place),
            sum(own.place = other.place), sum(own.place > other.place)
        FROM {_OWN} JOIN seats AS other ON other.game = own.game AND other.side != own.side
        JOIN players ON players.id = other.player AND NOT removed
        WHERE own.player = ? GROUP BY players.id ORDER BY count(*) DESC, players.name LIMIT ?""",
        (player, most),
    )
    return list(map(Rival._make, rows))


def against_bots(connection: sqlite3.Connection, player: str) -> dict[str, Rival]:
    """Return the player's record against each level of bot.

    A game counts once for each level in it, against the best placed of those bots.
    """
    rows = connection.execute(
        f"""SELECT level, sum(mine < best), sum(mine = best), sum(mine > best) FROM (
            SELECT rtrim(other.bot, ':0123456789') AS level, own.place AS mine,
                min(other.place) AS best
            FROM {_OWN} JOIN seats AS other ON other.game = own.game AND other.bot IS NOT NULL
            WHERE own.player = ? AND other.side != own.side
            GROUP BY own.game, level
        ) GROUP BY level""",
        (player,),
    )
    records = (Rival(bot.partition(":")[2], *record) for bot, *record in rows)
    return {record.name: record for record in records}


def has_finished(connection: sqlite3.Connection, player: str, game: int) -> bool:
    query = f"SELECT 1 FROM {_OWN} WHERE own.player = ? AND own.game = ?"
    return bool(connection.execute(query, (player, game)).fetchall())


def names(connection: sqlite3.Connection, game: int) -> list[str]:
    """Return the name in each seat of a game, as other players may see it today."""
    query = """SELECT CASE WHEN removed THEN ? ELSE coalesce(players.name, seats.name) END
        FROM seats LEFT JOIN players ON players.id = player WHERE game = ? ORDER BY seat"""
    return [name for (name,) in connection.execute(query, (REMOVED_NAME, game))]
