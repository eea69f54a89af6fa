"""`gofish-lan players slips` only reads, so it may run beside a host."""

import argparse
import sqlite3
from ipaddress import ip_address
from pathlib import Path
from typing import NamedTuple

from gofish_lan.cli.config import DEFAULT_WEB_PORT, Config
from gofish_lan.cli.deck_and_language import catalogues_in
from gofish_lan.cli.join_commands import ssh_command, starts_with_page, web_address
from gofish_lan.cli.read_only import check_output, chosen_group, database_in
from gofish_lan.common.outputs import replacing
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.wording import counted
from gofish_lan.files.sheets import SUFFIXES
from gofish_lan.language.catalogues import Catalogues, Language
from gofish_lan.school.selection import members
from gofish_lan.school.slips import slips_page
from gofish_lan.store import archive, groups, ways_in
from gofish_lan.store.row_types import GroupRow, PlayerRow
from gofish_lan.transports.discovery.addresses import reachable_addresses

_INPUT_SUFFIXES = (*SUFFIXES, ".toml", ".db")


class _Stored(NamedTuple):
    """This is all that slips need from the database."""

    group: GroupRow
    group_in_use: GroupRow
    group_count: int
    players: list[PlayerRow]
    ways_in: list[str]


def write_slips(config: Config, options: argparse.Namespace) -> None:
    path = database_in(config.data_folder)
    stored = archive.read(path, lambda connection: _stored(connection, config.group))
    people = [player for player in stored.players if player.kind == "person" and not player.removed]
    catalogues = catalogues_in(config.data_folder)
    usual = _usual_language(stored, config, catalogues, has_flag=bool(options.language))

    def language_of(person: PlayerRow) -> Language:
        return catalogues.language(person.preferences.language or usual)

    if not people:
        raise Refusal(
            "There is nobody in this group to make a slip for. Import a class list first."
        )
    _check_output(options.output, config.data_folder, options.config)
    heading = stored.group.name if stored.group_count > 1 else None
    page = slips_page(people, heading, stored.ways_in or _likely_ways_in(config), language_of)
    with replacing(options.output) as file:
        file.write(page.encode())
    print(f"Wrote {counted(len(people), 'slip')} to {options.output}.")


def _stored(connection: sqlite3.Connection, group_name: str | None) -> _Stored:
    group = chosen_group(connection, group_name)
    everyone = [member.player for member in members(connection, [group])]
    in_use, count = groups.current(connection), groups.count(connection)
    return _Stored(group, in_use, count, everyone, ways_in.load(connection))


def _usual_language(stored: _Stored, config: Config, catalogues: Catalogues, has_flag: bool) -> str:
    """Take --language, or else the group's choice, the settings file, or what the host last had."""
    setting = config.settings.given.language
    checked_setting = setting and catalogues.checked(setting)
    groups_choice = None if has_flag else stored.group.switches.chosen.language
    return groups_choice or checked_setting or stored.group_in_use.switches.host_language or "en"


def _likely_ways_in(config: Config) -> list[str]:
    """Return what a host with these settings would print, if it were started now."""
    bind = config.bind or "0.0.0.0"
    try:
        is_wildcard = ip_address(bind).is_unspecified
    except ValueError:
        is_wildcard = False
    addresses = (reachable_addresses([bind]) or ["localhost"]) if is_wildcard else [bind]
    ways = [ssh_command(address, config.port) for address in addresses]
    if not starts_with_page(config):
        return ways
    web_port = DEFAULT_WEB_PORT if config.web_port is None else config.web_port
    if config.public_url:
        ways.append(config.public_url)
    elif web_port:  # Port 0 is chosen only when the host starts.
        ways += [web_address(address, web_port) for address in addresses]
    return ways


def _check_output(output: Path, folder: Path, config: Path | None) -> None:
    check_output(output, folder, config)
    if output.exists() and output.resolve().suffix.lower() in _INPUT_SUFFIXES:
        raise Refusal(f"{output} would be lost. Choose another --output, such as slips.html.")
