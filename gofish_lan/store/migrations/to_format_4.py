"""Format 4 stores each game's one result and each seat's state, and names the kind of an event.

Of the engine it needs only what every release promises, which is to replay a stored game. A damaged
game or value is left as it is, since it is no reason to refuse the whole database.
"""

import re
import sqlite3
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from functools import cache
from itertools import chain, count
from typing import Any, NamedTuple

import msgpack

from gofish_lan.engine.game import Game
from gofish_lan.engine.moves import Ask, Fish
from gofish_lan.engine.rules import Rules
from gofish_lan.store.connections import DAMAGE, run_script

# Only a lesson had a table size. `by_pearls` was also set for a tournament with practice.
_COLUMNS = """
ALTER TABLE seats RENAME COLUMN walked_out TO gave_up;
ALTER TABLE seats ADD COLUMN side INTEGER;
UPDATE seats SET side = seat WHERE place IS NOT NULL;

ALTER TABLE tables RENAME COLUMN series TO score;

CREATE TABLE new_tournaments (
    number INTEGER PRIMARY KEY AUTOINCREMENT,
    id TEXT NOT NULL UNIQUE,
    group_id INTEGER NOT NULL REFERENCES groups ON DELETE CASCADE,
    kind TEXT NOT NULL CHECK (kind IN ('tournament', 'lesson')),
    rules BLOB NOT NULL,
    rounds INTEGER NOT NULL,
    round_seconds REAL NOT NULL,
    break_seconds REAL NOT NULL,
    round INTEGER NOT NULL,
    stage TEXT NOT NULL CHECK (stage IN ('playing', 'break', 'podium')),
    seconds_left REAL NOT NULL,
    ended_at REAL,
    turn_seconds REAL NOT NULL,
    faces BLOB,
    practice INTEGER NOT NULL,
    table_size INTEGER NOT NULL,
    own_lists INTEGER NOT NULL
);
INSERT INTO new_tournaments
    SELECT number, id, group_id, CASE WHEN table_size IS NULL THEN 'tournament' ELSE 'lesson' END,
        rules, rounds, round_seconds, break_seconds, round, stage, seconds_left, ended_at,
        turn_seconds, faces, practice, coalesce(table_size, 4), own_lists
    FROM tournaments;
DROP TABLE tournaments;
ALTER TABLE new_tournaments RENAME TO tournaments;

CREATE TABLE new_erasures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    file_done INTEGER NOT NULL DEFAULT 0
);
INSERT INTO new_erasures SELECT id, file_done FROM erasures;
DROP TABLE erasures;
ALTER TABLE new_erasures RENAME TO erasures;

ALTER TABLE members ADD COLUMN state TEXT NOT NULL DEFAULT 'ready'
    CHECK (state IN ('ready', 'waiting', 'playing', 'stand_in', 'undecided', 'sitting_out'));
"""

# Format 3 did not store who had said yes. Nobody is dealt in on a guess, so they are asked again.
# Bots, and everybody at an event's table, need no asking.
_STATES = """
SELECT CASE
    WHEN games.finished_at IS NULL AND EXISTS (
        SELECT 1 FROM seats WHERE seats.game = games.id AND gave_up IS NULL
        AND coalesce(seats.player, seats.bot) = coalesce(members.player, members.bot)
    ) THEN 'playing'
    WHEN games.finished_at IS NULL AND coalesce(members.bot, tables.tournament) IS NOT NULL
        THEN 'waiting'
    WHEN members.bot IS NOT NULL THEN 'ready'
    ELSE 'undecided' END, members.group_id, members.code, position
FROM members JOIN tables USING (group_id, code) JOIN games ON games.id = tables.game
"""

# Silent programs come after those who played, and whoever gave up first comes last of all.
_PLACES = """
SELECT rank() OVER (PARTITION BY game ORDER BY CASE
    WHEN gave_up IS NOT NULL THEN 100 - gave_up
    WHEN kind = 'program' AND unplayed THEN 50
    ELSE place END), game, seat
FROM seats WHERE place IS NOT NULL AND game IN (SELECT game FROM seats WHERE unplayed)
"""

# Events had their unplayed seats marked already. The last byte of a stopped game is 255.
_PERHAPS_UNPLAYED = """
SELECT id, CAST(rules AS BLOB), (SELECT count(*) FROM seats WHERE game = games.id), dealer,
    CAST(deck AS BLOB), CAST(moves AS BLOB), CAST(coalesce(forced, '') AS BLOB)
FROM games WHERE tournament IS NULL AND finished_at IS NOT NULL
    AND (forced IS NOT NULL OR substr(moves, -1) = x'ff')
"""

# Without an index, the search starts at the latest game and ends as soon as it has enough.
_LATEST_GAMES = """
SELECT id FROM games NOT INDEXED WHERE group_id = ? AND table_code = ? AND finished_at IS NOT NULL
ORDER BY id DESC LIMIT ?
"""

_PLAYERS = """
SELECT coalesce(player, bot) FROM seats WHERE game = ? AND coalesce(player, bot) IS NOT NULL
"""
_WINNERS = f"""{_PLAYERS} AND place = 1 AND NOT unplayed
    AND EXISTS (SELECT 1 FROM seats AS other WHERE other.game = seats.game AND other.place > 1)
"""

_FIRST_FISH, _STOP, _RANKS = 128, 255, 13
_CODE_LENGTH = 6
_MOST_FAMILY_LETTERS, _MOST_GIVEN_LETTERS = 2, 11
_NEW_SETTING_NAMES = {"tempo": "pace", "aid": "memory_aid", "by_hand": "answers_by_hand"}


class _Match(NamedTuple):
    group: int
    code: str
    score: dict[str, Any]
    games: list[int]
    """The latest comes first. There are none if they could not be found."""


def migrate(connection: sqlite3.Connection) -> None:
    run_script(connection, _COLUMNS)
    states = connection.execute(_STATES).fetchall()
    sql = "UPDATE members SET state = ? WHERE group_id = ? AND code = ? AND position = ?"
    connection.executemany(sql, states)
    # A match is checked against the old places, so it is read before they are corrected.
    matches = list(_open_matches(connection))
    _mark_unplayed_seats(connection)
    places = connection.execute(_PLACES).fetchall()
    connection.executemany("UPDATE seats SET place = ? WHERE game = ? AND seat = ?", places)
    for match in matches:
        with suppress(*DAMAGE):
            _count_again(connection, match)
    _rename_settings(connection)
    _hide_codes_in_names(connection)
    _shorten_full_names(connection)
    _mark_classes(connection)


def _mark_classes(connection: sqlite3.Connection) -> None:
    """A group is a class if it has a name, a list or a lesson. A list is all that it admits."""
    query = """SELECT id, switches,
        EXISTS (SELECT 1 FROM players WHERE group_id = groups.id AND full_name IS NOT NULL),
        EXISTS (SELECT 1 FROM tournaments WHERE group_id = groups.id AND kind = 'lesson')
        FROM groups"""
    for group, packed, has_list, has_lesson in connection.execute(query).fetchall():
        if group == 1 and not (has_list or has_lesson):
            continue
        with suppress(*DAMAGE):
            switches = {**msgpack.unpackb(packed), "is_class": True}
            newcomers = switches.get("newcomers")
            if has_list and newcomers != "ask":
                switches |= {"newcomers": "list", "hides_names": newcomers == "made-up"}
            sql = "UPDATE groups SET switches = ? WHERE id = ?"
            connection.execute(sql, (msgpack.packb(switches), group))


def _mark_unplayed_seats(connection: sqlite3.Connection) -> None:
    sql = "UPDATE seats SET unplayed = 1 WHERE place IS NOT NULL AND gave_up IS NOT NULL"
    connection.execute(sql)
    sql = "UPDATE seats SET unplayed = 1 WHERE game = ? AND seat = ?"
    for row in connection.execute(_PERHAPS_UNPLAYED).fetchall():
        key, rules, players, dealer, deck, moves, forced = row
        with suppress(*DAMAGE):
            game = Game(_rules(rules), players, dealer, deck)
            connection.executemany(sql, [(key, seat) for seat in _unplayed(game, moves, forced)])


def _unplayed(game: Game, moves: bytes, forced: bytes) -> list[int]:
    """Most of their asks were made for them, or the game was stopped before they made any."""
    own: Counter[int | None] = Counter()
    made_for: Counter[int | None] = Counter()
    for move, was_forced in zip(moves, forced.ljust(len(moves), b"\0"), strict=True):
        if move < _FIRST_FISH:
            asks = made_for if was_forced else own
            asks[game.turn] += 1
            game.play(Ask(*divmod(move, _RANKS)))
        elif move != _STOP:
            game.play(Fish(move - _FIRST_FISH))
    was_stopped = _STOP in moves
    return [
        seat
        for seat in range(game.players)
        if made_for[seat] > own[seat] or (was_stopped and not own[seat])
    ]


def _rename_settings(connection: sqlite3.Connection) -> None:
    """Three settings of a table were stored under names that the code no longer has."""
    query = "SELECT group_id, code, CAST(settings AS BLOB) FROM tables"
    sql = "UPDATE tables SET settings = ? WHERE group_id = ? AND code = ?"
    for group, code, packed in connection.execute(query).fetchall():
        with suppress(*DAMAGE):
            old = _map(packed)
            new = {_NEW_SETTING_NAMES.get(name, name): value for name, value in old.items()}
            connection.execute(sql, (msgpack.packb(new), group, code))


def _open_matches(connection: sqlite3.Connection) -> Iterator[_Match]:
    query = "SELECT group_id, code, CAST(score AS BLOB) FROM tables"
    for group, code, packed in connection.execute(query).fetchall():
        with suppress(*DAMAGE):
            score = _map(packed)
            length = int(score.get("games", 0))
            games = [game for (game,) in connection.execute(_LATEST_GAMES, (group, code, length))]
            # After a change of code, a table's games are missing or are those of another table.
            wins = Counter(x for game in games for x in _players(connection, _WINNERS, game))
            are_its_own = len(games) == length and wins <= Counter(dict(score.get("wins", {})))
            yield _Match(group, code, score, games if are_its_own else [])


def _count_again(connection: sqlite3.Connection, match: _Match) -> None:
    """The score at an open table may hold wins that the corrected places do not."""
    score = match.score
    if match.games:
        winners = [_players(connection, _WINNERS, game) for game in match.games]
        players = [_players(connection, _PLAYERS, game) for game in match.games]
        score["wins"] = Counter(chain.from_iterable(winners))
        score["played"] = Counter(chain.from_iterable(players))
        score["last_winners"] = [x for x in score.get("left_of_dealer", []) if x in winners[0]]
    else:
        score["played"] = score.get("wins", {})
    sql = "UPDATE tables SET score = ? WHERE group_id = ? AND code = ?"
    connection.execute(sql, (msgpack.packb(score), match.group, match.code))


def _players(connection: sqlite3.Connection, query: str, game: int) -> list[str]:
    return [player for (player,) in connection.execute(query, (game,))]


def _hide_codes_in_names(connection: sqlite3.Connection) -> None:
    """The first release took a mistyped rejoin code for a name, which gave the code away."""
    codes = {code for (code,) in connection.execute("SELECT code FROM players")}
    players = connection.execute("SELECT id, CAST(name AS TEXT) FROM players").fetchall()
    taken = {_signs(name) for _key, name in players}
    spare_names = (f"Player {number}" for number in count(1) if f"PLAYER{number}" not in taken)
    for key, name in players:
        if _holds_code(name, codes):
            connection.execute("UPDATE players SET name = ? WHERE id = ?", (next(spare_names), key))
    # A seat keeps the name that it was dealt under, and shows it once its player is forgotten.
    query = "SELECT DISTINCT CAST(name AS BLOB) FROM seats WHERE name GLOB '*[0-9]*'"
    sql = """UPDATE seats SET name = coalesce(
        (SELECT name FROM players WHERE id = seats.player), '(name hidden)') WHERE name = ?"""
    for (encoded,) in connection.execute(query).fetchall():
        if _holds_code(name := encoded.decode(errors="replace"), codes):
            connection.execute(sql, (name,))


def _holds_code(name: str, codes: set[str]) -> bool:
    signs = _signs(name)
    stretches = (signs[at : at + _CODE_LENGTH] for at in range(len(signs)))
    return any(map(str.isdigit, signs)) and not codes.isdisjoint(stretches)


def _shorten_full_names(connection: sqlite3.Connection) -> None:
    """An import used as much of a family name as told two pupils apart, even all of it."""
    query = """SELECT id, group_id, CAST(name AS BLOB), CAST(coalesce(full_name, '') AS BLOB)
        FROM players ORDER BY name"""
    players = [
        (key, group, name.decode(errors="replace"), full_name.decode(errors="replace"))
        for key, group, name, full_name in connection.execute(query)
    ]
    taken = {(group, _signs(name)) for _key, group, *names in players for name in names}
    for key, group, name, full_name in players:
        if _shows_family(name, full_name):
            name = next(x for x in _short_names(name, full_name) if (group, _signs(x)) not in taken)
            taken.add((group, _signs(name)))
            connection.execute("UPDATE players SET name = ? WHERE id = ?", (name, key))
        # A seat keeps the name that it was dealt under, which the teacher may have changed since.
        query = "SELECT DISTINCT CAST(name AS BLOB) FROM seats WHERE player = ?"
        sql = "UPDATE seats SET name = ? WHERE player = ? AND CAST(name AS BLOB) = ?"
        for (dealt,) in connection.execute(query, (key,)).fetchall() if full_name else ():
            if _shows_family(dealt.decode(errors="replace"), full_name):
                connection.execute(sql, (name, key, dealt))


def _shows_family(name: str, full_name: str) -> bool:
    """It ends in the whole family name or in too much of it, perhaps followed by a number."""
    words = [_signs(word) for word in name.split() if not word.isdigit()]
    if len(words) < 2 or len(full_name.split()) < 2:
        return False
    shown, family = words[-1], _signs(full_name.split()[-1])
    return shown == family or (len(shown) > _MOST_FAMILY_LETTERS and family.startswith(shown))


def _short_names(name: str, full_name: str) -> Iterator[str]:
    given, family = name.split()[0][:_MOST_GIVEN_LETTERS], full_name.split()[-1]
    short = f"{given} {family[0]}" if len(_signs(family)) > 1 else given
    return chain([short], (f"{short} {number}" for number in count(2)))


def _signs(name: str) -> str:
    return re.sub(r"[\W_]", "", name.upper())


@cache
def _rules(packed: bytes) -> Rules:
    return Rules().with_options(_map(packed))


def _map(packed: bytes) -> dict[str, Any]:
    value = msgpack.unpackb(packed)
    if not isinstance(value, dict):
        raise TypeError("This is not a map.")
    return value
