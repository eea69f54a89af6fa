"""`players import` and `players undo` are each one transaction, so they may run beside a host."""

import argparse
import shlex
import sqlite3
import time
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from functools import partial
from pathlib import Path

from gofish_lan.cli.config import Config
from gofish_lan.cli.deck_and_language import catalogues_in
from gofish_lan.cli.file_flags import (
    check_accepted,
    end_dry_run,
    file_choices,
    naming,
    needs_grid,
    print_left_out,
)
from gofish_lan.cli.read_only import chosen_group, database_in
from gofish_lan.common.wording import counted
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.class_list import read_class_list
from gofish_lan.files.pupils import Pupil
from gofish_lan.files.reading import Reading
from gofish_lan.files.sheets import read_sheets
from gofish_lan.host.players.enrolment import Enrolled, enrol, storing
from gofish_lan.store import archive, database, erasures, groups, imports, players, ways_in
from gofish_lan.store.connections import connect, in_memory, pragma
from gofish_lan.store.data_folder import claimed
from gofish_lan.store.durability import set_durable
from gofish_lan.store.migrations import upgrade
from gofish_lan.store.row_types import GroupRow
from gofish_lan.transports.ssh.keys import HOST_KEY_FILE

_MOST_ROWS_SHOWN = 10


def import_list(config: Config, options: argparse.Namespace) -> None:
    with naming(options.file):
        choices = file_choices(options, config)
        sheets = read_sheets(options.file, choices.encoding)
        found = read_class_list(sheets, choices, config.group or "")
        if needs_grid(found, options):
            found = _ask(options.file, choices, config)
        elif not options.dry_run:
            check_accepted(found, options)
    pupils = [pupil for _row, pupil in found.taken]
    path = config.data_folder / database.FILE_NAME
    # Tried on a copy first, so that a refusal makes no folder and upgrades no database.
    with _copy_of(path) as connection:
        group, results = _add(connection, config, pupils, options.made_up_names)
    if options.dry_run:
        _print(found, group.name, results, is_dry_run=True)
        end_dry_run(found)
        with naming(options.file):
            check_accepted(found, options)
        return
    with _opened(path) as connection, database.refusing_damage(path):
        group, results = _add(connection, config, pupils, options.made_up_names)
        number = imports.count(connection, group.id)
    _print(found, group.name, results, is_dry_run=False)
    if any(result.outcome != "known" for result in results):
        undo = f"gofish-lan players undo {number} --group {shlex.quote(group.name)}"
        print(f"To take this back: {undo}")


def undo_import(config: Config, options: argparse.Namespace) -> None:
    path = database_in(config.data_folder)
    with _opened(path) as connection, database.refusing_damage(path):
        connection.execute("BEGIN IMMEDIATE")
        group = chosen_group(connection, config.group)
        number = options.number or max(imports.names_by_number(connection, group.id), default=1)
        names = imports.check_undoable(connection, group.id, number)
        imports.undo(group.id, number)(connection)
        connection.execute("COMMIT")
    # If a running host holds this up, it finishes the work itself.
    with suppress(sqlite3.Error, OSError):
        erasures.wipe(path)
    print(f"Took back the import of {counted(len(names), 'pupil')} into {group.name}.")


def _ask(file: Path, choices: FileChoices, config: Config) -> Reading[Pupil]:
    # They are imported here, since Textual is slow to load.
    from gofish_lan.cli.grid import confirmed
    from gofish_lan.frontends.console.previews import ClassPreview, Group

    group = Group(config.group or "", config.limits.names)
    return confirmed(partial(ClassPreview, group=group), file, choices)


def _add(
    connection: sqlite3.Connection, config: Config, pupils: list[Pupil], makes_up_names: bool
) -> tuple[GroupRow, list[Enrolled]]:
    """Add the pupils to their group. After an error, closing the connection undoes it all."""
    now = time.time()
    connection.execute("BEGIN IMMEDIATE")
    if config.group is None:
        group = groups.current(connection)
    else:
        group = groups.ensure(connection, groups.checked_name(config.group), now)
    if not _has_had_a_host(connection, config.data_folder):
        groups.use(group.name, now)(connection)
    switches = group.switches
    language = switches.chosen.language or switches.host_language or config.language
    results = enrol(
        players.load(connection, group.id),
        pupils,
        catalogues_in(config.data_folder).language(language),
        makes_up_names=makes_up_names or config.newcomers == "made-up" or switches.makes_up_names,
        most_names=config.limits.names,
        when=now,
    )
    storing(group.id, results)(connection)
    connection.execute("COMMIT")
    return group, results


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
        if _is_current(path):
            with database.refusing(path):
                connection = stack.enter_context(closing(connect(path, "mode=rw")))
                connection.execute("PRAGMA secure_delete = ON")
                connection.execute("PRAGMA foreign_keys = ON")
        else:
            stack.enter_context(claimed(path.parent))
            connection = stack.enter_context(closing(database.open_for_writing(path)))
        set_durable(connection, True)
        yield connection


def _is_current(path: Path) -> bool:
    if not path.exists():
        return False
    with database.refusing(path), closing(connect(path, "mode=rw")) as connection:
        database.check_format(connection, path)
        return pragma(connection, "user_version") == upgrade.FORMAT


def _print(found: Reading[Pupil], group: str, results: list[Enrolled], is_dry_run: bool) -> None:
    headings = {
        "added": f"Would be added to {group}" if is_dry_run else f"Added to {group}",
        "matched": "Already there under a name that they typed, and given their full name",
        "known": "Already there",
    }
    for outcome, heading in headings.items():
        chosen = [result.player for result in results if result.outcome == outcome]
        if chosen or outcome == "added":
            print(f"{heading}: {len(chosen)}")
        for x in chosen:
            print(f"  {x.name}" if x.name == x.full_name else f"  {x.name} ({x.full_name})")
    most = None if is_dry_run else _MOST_ROWS_SHOWN
    print_left_out(found, "Rows left out", most)
    known = {number for number, _item in (*found.taken, *found.left_out)}
    start = found.header.number if found.header else 0
    if others := sum(row.number > start and row.number not in known for row in found.sheet.rows):
        print(f"Rows of other classes: {others}")
