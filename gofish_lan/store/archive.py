"""Read the finished games of a database of any format, without changing or adding a file."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.view import Outcome
from gofish_lan.store import database, format_1, games
from gofish_lan.store.files import beside, connect
from gofish_lan.store.packing import DAMAGE
from gofish_lan.store.rows import GameRow

_TRIES = 5


class FinishedGame(NamedTuple):
    row: GameRow
    finished_at: float
    outcome: Outcome
    sets: tuple[int, ...]


class DamagedGame(NamedTuple):
    id: int


@contextmanager
def finished_games(path: Path) -> Iterator[Iterator[FinishedGame | DamagedGame]]:
    """They come from a copy in memory, so that a slow reader keeps no hold on the file."""
    with closing(sqlite3.connect(":memory:", isolation_level=None)) as snapshot:
        with database.refusing(path):
            _fill(snapshot, path)
            version = database.check_format(snapshot, path)
            database.check_pages(snapshot)
            ids = _finished_ids(snapshot, version)
        yield (_read(snapshot, version, game) for game in ids)


def _finished_ids(snapshot: sqlite3.Connection, version: int) -> list[int]:
    if version == 0:
        return []
    return format_1.finished_ids(snapshot) if version == 1 else games.finished_ids(snapshot)


def _read(snapshot: sqlite3.Connection, version: int, game: int) -> FinishedGame | DamagedGame:
    with suppress(sqlite3.Error, *DAMAGE):
        row = format_1.load_game(snapshot, game) if version == 1 else games.load(snapshot, game)
        played = row.record.replay()
        if played.outcome and row.finished_at is not None:
            sets = tuple(map(len, played.sets))
            return FinishedGame(row, float(row.finished_at), played.outcome, sets)
    return DamagedGame(game)


def _fill(snapshot: sqlite3.Connection, path: Path) -> None:
    """Even a read-only connection would make the log and its index, or fail where it cannot."""
    path = path.resolve()
    log, index = beside(path, "-wal"), beside(path, "-shm")
    for _ in range(_TRIES):
        if log.exists() and index.exists():
            # A host may be running, so take part in its locking.
            with suppress(sqlite3.OperationalError):
                return _back_up(path, "mode=ro&readonly_shm=1", snapshot)
        before = _stamps(path, log)
        if log.exists():
            with TemporaryDirectory() as folder:
                for file in (path, log):
                    shutil.copyfile(file, Path(folder, file.name))
                _back_up(Path(folder, path.name), "mode=ro", snapshot)
        else:
            _back_up(path, "mode=ro&immutable=1", snapshot)
        # Those two ways take no lock, and a host may have started meanwhile.
        if _stamps(path, log) == before:
            return None
    raise Refusal(f"{path} keeps changing while it is read. Try again, or stop the host first.")


def _back_up(path: Path, options: str, snapshot: sqlite3.Connection) -> None:
    with closing(connect(path, options)) as source:
        # `backup` would wait for ever on a locked file, where a query gives up.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        source.backup(snapshot)


def _stamps(*files: Path) -> list[tuple[int, int]]:
    found = (file.stat() for file in files if file.exists())
    return [(status.st_size, status.st_mtime_ns) for status in found]
