"""`gofish-lan players`. Listing and slips only read, so they may run beside a host."""

import argparse
import json
import os
import sqlite3
import stat
from ipaddress import ip_address
from pathlib import Path

from gofish_lan.cli.config import DEFAULT_WEB_PORT, Config
from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.deck_and_language import catalogues_in
from gofish_lan.cli.players_import import import_list
from gofish_lan.cli.read_only import check_output, snapshot_of
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import width
from gofish_lan.common.wording import counted
from gofish_lan.host.league.ladder import rating_points
from gofish_lan.language.catalogues import Language
from gofish_lan.school.selection import find_group, members
from gofish_lan.school.slips import slips_page
from gofish_lan.store import groups, ratings, ways_in
from gofish_lan.store.row_types import GroupRow, PlayerRow
from gofish_lan.transports.discovery.addresses import reachable_addresses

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
    action(load_config(options), options)
    return 0


def _list(config: Config, options: argparse.Namespace) -> None:
    with snapshot_of(config.data_folder) as connection:
        group = _group(connection, config.group)
        rated = {row.player: rating_points(row) for row in ratings.load(connection, group.season)}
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


def _slips(config: Config, options: argparse.Namespace) -> None:
    with snapshot_of(config.data_folder) as connection:
        group = _group(connection, config.group)
        people = [x for x in _by_name(connection, group) if x.kind == "person" and not x.removed]
        ways = ways_in.load(connection) or _likely_ways_in(config)
        has_groups = len(groups.every(connection)) > 1
        last_start = groups.current(connection).switches.flags
    catalogues = catalogues_in(config.data_folder)
    given = config.settings.given.language
    remembered = group.switches.chosen.language or last_start.language or "en"
    usual = remembered if given is None else catalogues.checked(given)

    def language_of(person: PlayerRow) -> Language:
        return catalogues.language(person.preferences.language or usual)

    if not people:
        raise Refusal("There is nobody to make a slip for. Use 'players import', or check --group.")
    _check_output(options.output, config.data_folder, options.config)
    page = slips_page(people, group.name if has_groups else None, ways, language_of)
    _write_privately(options.output, page)
    print(f"Wrote {counted(len(people), 'slip')} to {options.output}.")


def _likely_ways_in(host: Config) -> list[str]:
    """What a host with these settings would print, if it were started now."""
    bind = host.bind or "0.0.0.0"
    try:
        is_wildcard = ip_address(bind).is_unspecified
    except ValueError:
        is_wildcard = False
    addresses = (reachable_addresses([bind]) or ["localhost"]) if is_wildcard else [bind]
    ways = [f"ssh -p {host.port} {address}" for address in addresses]
    has_password = host.password or os.getenv("GOFISH_PASSWORD")
    web_port = DEFAULT_WEB_PORT if host.web_port is None and not has_password else host.web_port
    if not host.no_web and web_port:  # Port 0 is chosen only when the host starts.
        ways += [f"http://{f'[{x}]' if ':' in x else x}:{web_port}" for x in addresses]
    return ways


def _group(connection: sqlite3.Connection, name: str | None) -> GroupRow:
    return groups.current(connection) if name is None else find_group(connection, name)


def _by_name(connection: sqlite3.Connection, group: GroupRow) -> list[PlayerRow]:
    return [member.player for member in members(connection, [group])]


def _check_output(output: Path, folder: Path, config: Path | None) -> None:
    check_output(output, folder, config)
    if output.exists() and output.resolve().suffix.lower() in _INPUT_SUFFIXES:
        raise Refusal(f"{output} would be lost. Choose another --output, such as slips.html.")


def _write_privately(path: Path, text: str) -> None:
    with open(path, "wb", opener=lambda name, flags: os.open(name, flags, 0o600)) as file:
        # A file that was already there keeps the mode that it had.
        if stat.S_ISREG(os.fstat(file.fileno()).st_mode):
            path.chmod(0o600)
        file.write(text.encode())
