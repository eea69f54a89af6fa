"""A data folder after years of use. `python -m tests.bench.big_folder` times a start on one."""

import time
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gofish_lan.engine.rules import PRESETS
from gofish_lan.host.events.scoring import SCORE_SHEETS
from gofish_lan.store import database, events, games, groups, players, ratings, tables
from gofish_lan.store.row_types import EntrantRow, EventRow, GameRow, PlayerRow, RatingRow
from gofish_lan.values.preferences import Preferences
from tests.store.samples import played, result_of

_SYLLABLES = "ba de fi go hu ka le mo nu pa re si to vu wa ye zo ja ne bo".split()  # noqa: SIM905
_CODE_LETTERS = "BCDFGHJKMNPQRSTVWXZ"
_DEALS = 40
_TOURNAMENT_GAMES = 24
_LONG_AGO = 1_700_000_000


def fill(folder, games=50_000, names=10_000):
    """Every name is rated. A tenth of the games were played in tournaments, which are over."""
    folder.mkdir(parents=True, exist_ok=True)
    random = Random(1)
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as connection:
        connection.execute("PRAGMA cache_size = -100000")
        connection.execute("BEGIN")
        group = groups.current(connection)
        everyone = [_player(number, random) for number in range(names)]
        for player in everyone:
            rating = RatingRow(player.id, random.gauss(25, 4), random.uniform(2, 8), 15, 5)
            players.put(group.id, player)(connection)
            players.put_device(group.id, player.origin, player.id)(connection)
            ratings.put(group.season, rating)(connection)
        _add_games(connection, group, everyone, games, random)
        connection.execute("COMMIT")


def _player(number, random):
    name = "".join(_spell(number, _SYLLABLES, 4)).title()
    code = "".join(_spell(number, _CODE_LETTERS, 5)) + "7"
    preferences = Preferences(look=random.choice([None, None, "light"]), bell=number % 9 > 0)
    origin = f"from:{random.randbytes(16).hex()}"
    seen_at = _LONG_AGO + random.uniform(0, 3e7)
    key = random.randbytes(8).hex()
    return PlayerRow(key, name, "person", code, preferences, (), *[False] * 3, origin, 15, seen_at)


def _spell(number, digits, length):
    return [digits[number // len(digits) ** place % len(digits)] for place in range(length)]


def _add_games(connection, group, everyone, count, random):
    """A few games are really played. The rest are copies of those, with others in the seats."""
    deals = []
    for game in range(1, min(count, _DEALS) + 1):
        seated = random.sample(everyone, random.randint(2, min(5, len(everyone))))
        rules = PRESETS[random.choice(["classic", "classic", "most-sets", "quick"])]
        record = played([player.name for player in seated], game, rules)
        ids = tuple(player.id for player in seated)
        row = GameRow(game, "REEF", record, ids, ("person",) * len(ids), None, None)
        games.begin(group.id, group.season, row)(connection)
        when = _LONG_AGO + 600 * game
        games.finish(game, record, result_of(record), when, group.season)(connection)
        query = "SELECT seat, place, sets FROM seats WHERE game = ?"
        deals.append((game, rules, connection.execute(query, (game,)).fetchall()))
    for game in range(len(deals) + 1, count + 1):
        day, when = game // _TOURNAMENT_GAMES, _LONG_AGO + 600 * game
        tournament = f"20250101-0900-{day:04x}" if day % 10 == 9 else None
        original, rules, results = deals[day % len(deals)] if tournament else random.choice(deals)
        seated = random.sample(everyone, len(results))
        if tournament:
            over = EventRow(tournament, "tournament", rules, 1, 600, 15, 1, "podium", 0, when)
            events.put(group.id, over)(connection)
            for player in seated:
                events.enter(tournament, EntrantRow(player.id))(connection)
        connection.execute(
            """INSERT INTO games SELECT ?, group_id, season, table_code, ?, ?, ?, rules, dealer,
            deck, moves, forced, faces FROM games WHERE id = ?""",
            (game, tournament, 1 if tournament else None, when, original),
        )
        connection.executemany(
            """INSERT INTO seats (game, seat, side, player, name, kind, place, sets)
            VALUES (?, ?, ?, ?, ?, 'person', ?, ?)""",
            [
                (game, seat, seat, player.id, player.name, place, sets)
                for player, (seat, place, sets) in zip(seated, results, strict=True)
            ],
        )


def seconds_to_load(folder):
    """Opening the database, and all that a host reads of it at its start."""
    began = time.perf_counter()
    with closing(database.open_for_writing(folder / database.FILE_NAME)) as connection:
        group = groups.current(connection)
        for load in (players.load, players.load_devices, players.load_restricted_devices):
            load(connection, group.id)
        ratings.load(connection, group.season)
        if event := events.latest(connection, group.id):
            SCORE_SHEETS[event.kind]().read(connection, event.id)
        tables.load(connection, group.id)
        games.next_id(connection)
        return time.perf_counter() - began


if __name__ == "__main__":
    with TemporaryDirectory() as name:
        fill(Path(name))
        size = Path(name, database.FILE_NAME).stat().st_size
        best = min(seconds_to_load(Path(name)) for _ in range(5))
        print(f"{size / 1e6:.0f} MB, opened and loaded in {best * 1000:.0f} ms")
