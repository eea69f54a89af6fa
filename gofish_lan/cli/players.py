"""`gofish-lan players` has four actions, and imports only the code of the one that is chosen."""

import argparse
from pkgutil import resolve_name

from gofish_lan.cli.config_file import load_config

_ACTIONS = {
    "import": "gofish_lan.cli.players_import:import_list",
    "undo": "gofish_lan.cli.players_import:undo_import",
    "list": "gofish_lan.cli.players_list:list_players",
    "slips": "gofish_lan.cli.players_slips:write_slips",
}


def run(options: argparse.Namespace) -> int:
    resolve_name(_ACTIONS[options.action])(load_config(options), options)
    return 0
