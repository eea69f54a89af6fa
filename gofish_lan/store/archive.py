"""Read a database of any format, without changing or adding a file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.result import Result
from gofish_lan.store import database, games
from gofish_lan.store.connections import DAMAGE, beside, connect, in_memory
from gofish_lan.store.migrations.upgrade import upgrade
from gofish_lan.store.row_types import GameRow

_TRIES = 5
_GROUP_AND_SEASON = """
    SELECT name, (SELECT count(*) FROM seasons WHERE group_id = groups.id AND id <= games.season)
    FROM games JOIN groups ON groups.id = games.group_id WHERE games.id = ?
"""


class FinishedGame(NamedTuple):
    row: GameRow
    finished_at: float
    result: Result
    group: str
    season: int
    """Counted from 1 within its group."""


class DamagedGame(NamedTuple):
    id: int


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """A copy in memory, in the current format, so that a slow reader keeps no hold on the file."""
    with exact_copy(path) as copy, database.refusing_damage(path):
        upgrade(copy)
        yield copy


@contextmanager
def exact_copy(path: Path) -> Iterator[sqlite3.Connection]:
    """A checked copy in memory, in whatever format the file has."""
    with closing(in_memory()) as copy:
        with database.refusing(path):
            _fill(copy, path)
            database.check_format(copy, path)
            database.check_pages(copy)
        yield copy


def finished_games(
    copy: sqlite3.Connection, group: int | None = None, player: str | None = None
) -> Iterator[FinishedGame | DamagedGame]:
    """In the order in which they ended. None stands for every group, or every player."""
    ids = copy.execute(
        """SELECT finished_at, id FROM games
        WHERE finished_at IS NOT NULL AND group_id = coalesce(:group, group_id)
            AND (:player IS NULL OR id IN (SELECT game FROM seats WHERE player = :player))
        UNION ALL SELECT finished_at, id FROM damaged_games
        WHERE finished_at IS NOT NULL AND group_id = coalesce(:group, group_id)
            AND (:player IS NULL OR instr(deal, CAST(:player AS BLOB)))
        ORDER BY finished_at, id""",
        {"group": group, "player": player},
    ).fetchall()
    return (_read(copy, game) for _, game in ids)


def _read(copy: sqlite3.Connection, game: int) -> FinishedGame | DamagedGame:
    with suppress(sqlite3.Error, *DAMAGE):
        row = games.load(copy, game)
        if row.record.replay().outcome and row.result and row.finished_at is not None:
            group, season = copy.execute(_GROUP_AND_SEASON, (game,)).fetchone()
            return FinishedGame(row, float(row.finished_at), row.result, group, season)
    return DamagedGame(game)


def _fill(copy: sqlite3.Connection, path: Path) -> None:
    """Even a read-only connection would make the log and its index, or fail where it cannot."""
    path = path.resolve()
    log, index = beside(path, "-wal"), beside(path, "-shm")
    for _ in range(_TRIES):
        if log.exists() and index.exists():
            # A host may be running, so take part in its locking.
            with suppress(sqlite3.OperationalError):
                return _back_up(path, "mode=ro&readonly_shm=1", copy)
        before = _stamps(path, log)
        if log.exists():
            with TemporaryDirectory() as folder:
                for file in (path, log):
                    shutil.copyfile(file, Path(folder, file.name))
                _back_up(Path(folder, path.name), "mode=ro", copy)
        else:
            _back_up(path, "mode=ro&immutable=1", copy)
        # Those two ways take no lock, and a host may have started meanwhile.
        if _stamps(path, log) == before:
            return None
    raise Refusal(f"{path} keeps changing while it is read. Try again, or stop the host first.")


def _back_up(path: Path, options: str, copy: sqlite3.Connection) -> None:
    with closing(connect(path, options)) as source:
        # `backup` would wait for ever on a locked file, where a query gives up.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(copy)


def _stamps(*files: Path) -> list[tuple[int, int]]:
    found = (file.stat() for file in files if file.exists())
    return [(status.st_size, status.st_mtime_ns) for status in found]
