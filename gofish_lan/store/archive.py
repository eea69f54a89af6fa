"""Read a database of any format, beside a running host or not, without changing or adding a file.

A reader that keeps the file open keeps the host from wiping an erased name out of it. So there are
two ways to read. `read` looks at the file itself, and is for work that is soon done and waits for
nobody. `snapshot` copies the file into memory, where a command may take as long as it likes.

Even a read-only connection would make SQLite's log and that log's index, or fail in a folder where
it cannot. So a reader takes part in the locking only if both files are there already. Otherwise it
reads without a lock, and starts again if the files have changed meanwhile.
"""

import shutil
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple, TypeVar

from gofish_lan.common.refusal import Refusal
from gofish_lan.engine.events import Event
from gofish_lan.engine.result import Result
from gofish_lan.store import database, games
from gofish_lan.store.connections import DAMAGE, beside, connect, in_memory, pragma
from gofish_lan.store.migrations.upgrade import FORMAT, upgrade
from gofish_lan.store.row_types import GameRow

Found = TypeVar("Found")

_TRIES = 5
_GROUP_AND_SEASON = """
    SELECT name, (SELECT count(*) FROM seasons WHERE group_id = groups.id AND id <= games.season)
    FROM games JOIN groups ON groups.id = games.group_id WHERE games.id = ?
"""


class FinishedGame(NamedTuple):
    """A finished game has been played back to its end, so it is known to be sound."""

    row: GameRow
    events: list[Event]
    finished_at: float
    result: Result
    group: str
    season: int
    """Seasons are counted from 1 within their group."""


class DamagedGame(NamedTuple):
    """A damaged game cannot be read or played back, so only its id is known."""

    id: int


@contextmanager
def snapshot(path: Path) -> Iterator[sqlite3.Connection]:
    """Copy the database into memory, and bring that copy up to the current format."""
    with closing(in_memory()) as copy:
        read_as_stored(path, lambda source: source.backup(copy))
        with database.refusing_damage(path):
            upgrade(copy)
            yield copy


def read(path: Path, look: Callable[[sqlite3.Connection], Found]) -> Found:
    """Return what `look` finds in the database. It may be called more than once.

    Only a database of an older format is copied into memory, to be upgraded there.
    """

    def look_in_current_format(source: sqlite3.Connection) -> Found:
        if pragma(source, "user_version") == FORMAT:
            return look(source)
        with closing(in_memory()) as copy:
            source.backup(copy)
            upgrade(copy)
            return look(copy)

    return read_as_stored(path, look_in_current_format)


def read_as_stored(path: Path, look: Callable[[sqlite3.Connection], Found]) -> Found:
    """Do as `read` does, but leave the database in the format that it has."""

    def check_and_look(source: sqlite3.Connection) -> Found:
        database.check_format(source, path)
        database.check_pages(source)
        return look(source)

    with database.refusing(path):
        return _read_one_state(path.resolve(), check_and_look)


def finished_games(
    copy: sqlite3.Connection, group: int | None = None, player: str | None = None
) -> Iterator[FinishedGame | DamagedGame]:
    """Return the games in the order in which they ended. None stands for every group or player."""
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
    return (_played_back(copy, game) for _, game in ids)


def _played_back(copy: sqlite3.Connection, game: int) -> FinishedGame | DamagedGame:
    with suppress(sqlite3.Error, *DAMAGE):
        row = games.load(copy, game)
        played = row.record.replay()
        if played.outcome and row.result and row.finished_at is not None:
            group, season = copy.execute(_GROUP_AND_SEASON, (game,)).fetchone()
            finished_at = float(row.finished_at)
            return FinishedGame(row, played.events, finished_at, row.result, group, season)
    return DamagedGame(game)


def _read_one_state(path: Path, look: Callable[[sqlite3.Connection], Found]) -> Found:
    """Show `look` the database as it is at one moment, whatever a host does to it meanwhile."""
    log = beside(path, "-wal")
    for _ in range(_TRIES):
        if source := _opened_beside_host(path):
            with closing(source):
                return look(source)
        before = _stamps(path, log)
        try:
            with _opened_without_lock(path) as source:
                found = look(source)
        except (sqlite3.Error, *DAMAGE):
            # A file that changes while it is read may only seem to be damaged.
            if _stamps(path, log) == before:
                raise
        else:
            if _stamps(path, log) == before:
                return found
    raise Refusal(f"{path} keeps changing while it is read. Try again, or stop the host first.")


def _opened_beside_host(path: Path) -> sqlite3.Connection | None:
    """Take part in the locking of a host that may be running, or return None if there is none."""
    if beside(path, "-wal").exists() and beside(path, "-shm").exists():
        with suppress(sqlite3.OperationalError):
            return _begun(path, "mode=ro&readonly_shm=1")
    return None


@contextmanager
def _opened_without_lock(path: Path) -> Iterator[sqlite3.Connection]:
    """Open the file where it lies or, if it has a log, open a copy of the two."""
    log = beside(path, "-wal")
    if not log.exists():
        with closing(_begun(path, "mode=ro&immutable=1")) as source:
            yield source
        return
    with TemporaryDirectory() as folder:
        for file in (path, log):
            shutil.copyfile(file, Path(folder, file.name))
        with closing(_begun(Path(folder, path.name), "mode=ro")) as source:
            yield source


def _begun(path: Path, options: str) -> sqlite3.Connection:
    """Return a connection that has begun to read, and so sees no later change."""
    with ExitStack() as on_failure:
        source = on_failure.enter_context(closing(connect(path, options)))
        # `backup` would wait for ever on a locked file, where a query gives up.
        source.execute("BEGIN")
        source.execute("SELECT count(*) FROM sqlite_master").fetchall()
        on_failure.pop_all()
    return source


def _stamps(*files: Path) -> list[tuple[int, int]]:
    found = (file.stat() for file in files if file.exists())
    return [(status.st_size, status.st_mtime_ns) for status in found]
