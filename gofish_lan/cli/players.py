"""`gofish-lan players`. Listing and slips only read, so they may run beside a host."""

import argparse
import json
from ipaddress import ip_address
from pathlib import Path

from gofish_lan.cli.config import DEFAULT_WEB_PORT, Config
from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.deck_and_language import catalogues_in
from gofish_lan.cli.join_commands import ssh_command, web_address
from gofish_lan.cli.page_switch import starts_with_page
from gofish_lan.cli.players_import import import_list, undo_import
from gofish_lan.cli.read_only import check_output, chosen_group, snapshot_of
from gofish_lan.common.outputs import replacing
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.safe_text import aligned
from gofish_lan.common.wording import counted
from gofish_lan.files.sheets import SUFFIXES
from gofish_lan.host.ladder.ladder import rating_points
from gofish_lan.language.catalogues import Language
from gofish_lan.school.selection import members
from gofish_lan.school.slips import slips_page
from gofish_lan.store import groups, ratings, ways_in
from gofish_lan.store.row_types import PlayerRow
from gofish_lan.transports.discovery.addresses import reachable_addresses

_HEADINGS = {
    "name": "Name",
    "full_name": "Full name",
    "rating": "Rating",
    "games": "Games",
    "code": "Rejoin code",
}
_INPUT_SUFFIXES = (*SUFFIXES, ".toml", ".db")


def run(options: argparse.Namespace) -> int:
    action = {"import": import_list, "undo": undo_import, "list": _list, "slips": _slips}[
        options.action
    ]
    action(load_config(options), options)
    return 0


def _list(config: Config, options: argparse.Namespace) -> None:
    with snapshot_of(config.data_folder) as connection:
        group = chosen_group(connection, config.group)
        rated = {row.player: rating_points(row) for row in ratings.load(connection, group.season)}
        everyone = [member.player for member in members(connection, [group])]
    keys = [key for key in ("id", *_HEADINGS) if key != "code" or options.codes]
    rows = [player._asdict() | {"rating": rated.get(player.id)} for player in everyone]
    entries = [{key: row[key] for key in keys} for row in rows]
    if options.json:
        print(json.dumps(entries))
    elif entries:
        _print_table(entries)
    else:
        print("There are no players yet.")


def _print_table(entries: list[dict[str, object]]) -> None:
    keys = [key for key in _HEADINGS if key in entries[0]]
    rows = [["" if entry[key] is None else str(entry[key]) for key in keys] for entry in entries]
    print(aligned([[_HEADINGS[key] for key in keys], *rows]))


def _slips(config: Config, options: argparse.Namespace) -> None:
    with snapshot_of(config.data_folder) as connection:
        group = chosen_group(connection, config.group)
        everyone = [member.player for member in members(connection, [group])]
        ways = ways_in.load(connection) or _likely_ways_in(config)
        has_groups = len(groups.every(connection)) > 1
        host_language = groups.current(connection).switches.host_language
    people = [player for player in everyone if player.kind == "person" and not player.removed]
    catalogues = catalogues_in(config.data_folder)
    given = config.settings.given.language
    asked_for = given and catalogues.checked(given)
    own = None if options.language else group.switches.chosen.language
    usual = own or asked_for or host_language or "en"

    def language_of(person: PlayerRow) -> Language:
        return catalogues.language(person.preferences.language or usual)

    if not people:
        raise Refusal(
            "There is nobody in this group to make a slip for. Import a class list first."
        )
    _check_output(options.output, config.data_folder, options.config)
    page = slips_page(people, group.name if has_groups else None, ways, language_of)
    with replacing(options.output) as file:
        file.write(page.encode())
    print(f"Wrote {counted(len(people), 'slip')} to {options.output}.")


def _likely_ways_in(host: Config) -> list[str]:
    """What a host with these settings would print, if it were started now."""
    bind = host.bind or "0.0.0.0"
    try:
        is_wildcard = ip_address(bind).is_unspecified
    except ValueError:
        is_wildcard = False
    addresses = (reachable_addresses([bind]) or ["localhost"]) if is_wildcard else [bind]
    ways = [ssh_command(address, host.port) for address in addresses]
    if not starts_with_page(host):
        return ways
    web_port = DEFAULT_WEB_PORT if host.web_port is None else host.web_port
    if host.public_url:
        ways.append(host.public_url)
    elif web_port:  # Port 0 is chosen only when the host starts.
        ways += [web_address(address, web_port) for address in addresses]
    return ways


def _check_output(output: Path, folder: Path, config: Path | None) -> None:
    check_output(output, folder, config)
    if output.exists() and output.resolve().suffix.lower() in _INPUT_SUFFIXES:
        raise Refusal(f"{output} would be lost. Choose another --output, such as slips.html.")
