"""`gofish-lan players import`. It writes in one transaction, so it may run beside a host."""

import argparse
import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from gofish_lan.cli.config import Config
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.school.class_list import ClassList, read_class_list
from gofish_lan.school.enrolment import Enrolled, enrol
from gofish_lan.school.pupils import Pupil
from gofish_lan.store import archive, database, groups, players, ways_in
from gofish_lan.store.connections import connect, in_memory, pragma
from gofish_lan.store.data_folder import claimed
from gofish_lan.store.migrations import upgrade
from gofish_lan.transports.ssh.keys import HOST_KEY_FILE

_MOST_ROWS_SHOWN = 10


def import_list(config: Config, options: argparse.Namespace) -> None:
    found = read_class_list(options.file, options.columns, options.order, options.sheet)
    path = config.data_folder / database.FILE_NAME
    # Tried on a copy first, so that a refusal makes no folder and upgrades no database.
    with _copy_of(path) as connection:
        group, results = _add(connection, config, found.pupils, options.made_up_names)
    if not options.dry_run:
        with _opened(path) as connection, database.refusing_damage(path):
            group, results = _add(connection, config, found.pupils, options.made_up_names)
    _print(found, group, results, options.dry_run)


def _add(
    connection: sqlite3.Connection, config: Config, pupils: list[Pupil], makes_up_names: bool
) -> tuple[str, list[Enrolled]]:
    """Returns the group's name too. Closing the connection after an error undoes it all."""
    now = time.time()
    connection.execute("BEGIN IMMEDIATE")
    if config.group is None:
        group = groups.current(connection)
    else:
        group = groups.ensure(connection, groups.checked_name(config.group), now)
    if not _has_had_a_host(connection, config.data_folder):
        groups.use(group.name, now)(connection)
    newcomers = config.newcomers or group.switches.newcomers
    results = enrol(
        connection,
        group,
        pupils,
        makes_up_names=makes_up_names or newcomers == "made-up",
        most_names=config.limits.names,
        when=now,
    )
    connection.execute("COMMIT")
    return group.name, results


def _has_had_a_host(connection: sqlite3.Connection, folder: Path) -> bool:
    if (folder / HOST_KEY_FILE).exists() or ways_in.load(connection):
        return True
    return any(
        player.games or not player.full_name
        for group in groups.every(connection)
        for player in players.load(connection, group.id)
    )


@contextmanager
def _copy_of(path: Path) -> Iterator[sqlite3.Connection]:
    if path.exists():
        with archive.snapshot(path) as connection:
            yield connection
    else:
        with closing(in_memory()) as connection:
            upgrade.upgrade(connection)
            yield connection


@contextmanager
def _opened(path: Path) -> Iterator[sqlite3.Connection]:
    """Making or upgrading a database takes the host's lock. Adding to a current one does not."""
    with ExitStack() as stack:
        if path.exists():
            with database.refusing(path):
                connection = stack.enter_context(closing(connect(path, "mode=rw")))
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("PRAGMA foreign_keys = ON")
                database.check_format(connection, path)
                is_current = pragma(connection, "user_version") == upgrade.FORMAT
            if is_current:
                yield connection
                return
            stack.close()
        _claim(path.parent, stack)
        yield stack.enter_context(closing(database.open_for_writing(path)))


def _claim(folder: Path, stack: ExitStack) -> None:
    try:
        stack.enter_context(claimed(folder))
    except Refusal:
        if not (os.access(folder, os.W_OK) and (folder / database.FILE_NAME).exists()):
            raise
        raise Refusal(
            f"A host of an older version is using {folder}. Stop it, and import again."
        ) from None


def _print(found: ClassList, group: str, results: list[Enrolled], is_dry_run: bool) -> None:
    if found.sheet:
        print(f"Read the sheet {found.sheet!r}. --sheet chooses another.")
    headings = {
        "added": f"Would be added to {group}" if is_dry_run else f"Added to {group}",
        "matched": "Already there under a name that they typed, and given their full name",
        "known": "Already there",
    }
    for outcome, heading in headings.items():
        chosen = [result for result in results if result.outcome == outcome]
        if chosen or outcome == "added":
            print(f"{heading}: {len(chosen)}")
        for name, full_name, _ in chosen:
            print(f"  {name}" if name == full_name else f"  {name} ({full_name})")
    if found.left_out:
        print(f"Rows left out, as they hold no name: {len(found.left_out)}")
    for number, text in found.left_out[:_MOST_ROWS_SHOWN]:
        print(f"  Row {number}: {excerpt(text)}" if text else f"  Row {number}")
    if is_dry_run:
        print("This was a dry run. Nothing has changed.")
