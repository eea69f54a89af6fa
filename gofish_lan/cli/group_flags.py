"""Tell what a host is given for every group from what it is given for the one it starts with."""

import argparse
from dataclasses import fields, replace

from gofish_lan.cli.config import Config
from gofish_lan.cli.config_file import read_file, read_flags
from gofish_lan.cli.deck_and_language import host_settings
from gofish_lan.host.runtime.remembered_settings import made
from gofish_lan.host.settings import HostSettings
from gofish_lan.values.group_settings import Choices

_GROUP_KEYS = {"preset", "rule", *(field.name for field in fields(Choices))}


def settings_for_groups(config: Config, options: argparse.Namespace) -> HostSettings:
    """Return the settings for every group, with the flags for the first one kept apart.

    `config` has the flags laid over the file. A file that names a group counts as flags.
    """
    for_this_group = host_settings(config, config.data_folder)
    filed = read_file(options)
    if filed.group is None:
        flags = _only_flagged(for_this_group.given, read_flags(options))
    else:
        flags, filed = for_this_group.given, Config()
    decks = for_this_group.decks if flags.deck else ()
    for_every_group = host_settings(_with_group_keys(config, filed), config.data_folder, decks)
    return replace(for_every_group, flags=flags)


def _only_flagged(given: Choices, flagged: Config) -> Choices:
    names = set(flagged.model_fields_set)
    if flagged.preset or flagged.rule:
        names.add("rules")
    return Choices(**{name: value for name, value in made(given).items() if name in names})


def _with_group_keys(config: Config, source: Config) -> Config:
    """Return `config` with the settings that a group can have taken from `source` alone."""
    values = {name: getattr(config, name) for name in config.model_fields_set - _GROUP_KEYS}
    values |= {name: getattr(source, name) for name in source.model_fields_set & _GROUP_KEYS}
    return Config().model_copy(update=values)
