"""`gofish-lan players`. Listing and slips only read, so they may run beside a host."""

import argparse
import json
import os
import sqlite3
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address
from pathlib import Path

from gofish_lan.cli.config import Config, StoredData, stored_data
from gofish_lan.cli.players_import import import_list
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.safe_text import width
from gofish_lan.host.league.ladder import points
from gofish_lan.host.players.names import squeezed
from gofish_lan.school.slips import slips_page
from gofish_lan.store import archive, database, groups, players, ratings, ways_in
from gofish_lan.store.packing import DAMAGE
from gofish_lan.store.rows import GroupRow, PlayerRow
from gofish_lan.transports.discovery.addresses import reachable_addresses
from gofish_lan.transports.ssh.keys import HOST_KEY_FILE

_HEADINGS = {
    "name": "Name",
    "full_name": "Full name",
    "rating": "Rating",
    "games": "Games",
    "code": "Rejoin code",
}
_INPUT_SUFFIXES = (".csv", ".tsv", ".txt", ".xlsx", ".toml", ".db")


def run(options: argparse.Namespace) -> int:
    action = {"import": import_list, "list": _list, "slips": _slips}[options.action]
    action(stored_data(options), options)
    return 0


def _list(stored: StoredData, options: argparse.Namespace) -> None:
    with _reading(stored) as (connection, group):
        rated = {row.player: points(row) for row in ratings.load(connection, group.season)}
        entries: list[dict[str, object]] = [
            {"id": x.id, "name": x.name, "full_name": x.full_name}
            | {"rating": rated.get(x.id), "games": x.games}
            | ({"code": x.code} if options.codes else {})
            for x in _by_name(connection, group)
        ]
    if options.json:
        print(json.dumps(entries))
    elif entries:
        _print_table(entries)
    else:
        print("There are no players yet.")


def _print_table(entries: list[dict[str, object]]) -> None:
    keys = [key for key in _HEADINGS if key in entries[0]]
    rows = [[_HEADINGS[key] for key in keys]]
    rows += [["" if x[key] is None else str(x[key]) for key in keys] for x in entries]
    widths = [max(map(width, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = (x + " " * (room - width(x)) for x, room in zip(row, widths, strict=True))
        print("  ".join(cells).rstrip())


def _slips(stored: StoredData, options: argparse.Namespace) -> None:
    with _reading(stored) as (connection, group):
        people = [x for x in _by_name(connection, group) if x.kind == "person" and not x.removed]
        ways = ways_in.load(connection) or _likely_ways_in(stored.host)
        has_groups = len(groups.every(connection)) > 1
    if not people:
        raise Refusal("There is nobody to make a slip for. Use 'players import', or check --group.")
    _check_output(options.output, stored.folder, options.config)
    _write_privately(options.output, slips_page(people, group.name if has_groups else None, ways))
    print(f"Wrote {len(people)} {'slip' if len(people) == 1 else 'slips'} to {options.output}.")


def _likely_ways_in(host: Config) -> list[str]:
    """What a host with these settings would print, if it were started now."""
    bind = host.bind or "0.0.0.0"
    try:
        is_wildcard = ip_address(bind).is_unspecified
    except ValueError:
        is_wildcard = False
    addresses = (reachable_addresses([bind]) or ["localhost"]) if is_wildcard else [bind]
    return [f"ssh -p {host.port} {address}" for address in addresses]


@contextmanager
def _reading(stored: StoredData) -> Iterator[tuple[sqlite3.Connection, GroupRow]]:
    path = stored.folder / database.FILE_NAME
    if not path.is_file():
        raise Refusal(f"No players are kept in {stored.folder}. Check --data-dir.")
    with archive.snapshot(path) as connection:
        try:
            yield connection, _group(connection, stored.group)
        except Refusal:
            raise
        except (sqlite3.Error, *DAMAGE) as error:
            raise database.unusable(path, error) from None


def _group(connection: sqlite3.Connection, name: str | None) -> GroupRow:
    if name is None:
        return groups.current(connection)
    if group := groups.named(connection, name):
        return group
    there = ", ".join(sorted(group.name for group in groups.every(connection)))
    raise Refusal(f"There is no group {excerpt(name)}. The groups are: {there}.")


def _by_name(connection: sqlite3.Connection, group: GroupRow) -> list[PlayerRow]:
    return sorted(players.load(connection, group.id), key=lambda x: (squeezed(x.name), x.name))


def _check_output(output: Path, folder: Path, config: Path | None) -> None:
    names = (database.FILE_NAME + end for end in ("", "-wal", "-shm", "-journal"))
    for kept in (*(folder / name for name in (*names, HOST_KEY_FILE)), config):
        if kept and _is_same_file(output, kept):
            raise Refusal(f"{output} is one of the host's own files. Choose another --output.")
    if output.exists() and output.resolve().suffix.lower() in _INPUT_SUFFIXES:
        raise Refusal(f"{output} would be lost. Choose another --output, such as slips.html.")


def _is_same_file(one: Path, other: Path) -> bool:
    if one.exists() and other.exists():
        return one.samefile(other)
    return os.path.realpath(one) == os.path.realpath(other)


def _write_privately(path: Path, text: str) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        # A file that was already there keeps the mode that it had.
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            path.chmod(0o600)
        file.write(text.encode())
