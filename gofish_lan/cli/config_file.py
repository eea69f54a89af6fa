"""Read the configuration file, and lay the flags over it."""

import argparse
import re
import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from gofish_lan.cli.config import Config, options
from gofish_lan.cli.config_values import by_key
from gofish_lan.common.arguments import as_flag
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.common.text_files import read_text_file
from gofish_lan.engine.rules import Rules, chosen_rules

_MOST_BYTES = 2**20
_KEYS = [option.key for option in options()]
_OPPOSITES = {"web": "no_web", "class_": "no_class"}
"""As a flag, each wins over its opposite in the file."""
_KEY_PART = r"""(?:[\w-]+|'[^'\n]*'|"[^"\\\n]*(?:\\.[^"\\\n]*)*")"""
# tomllib's time and memory grow with the square of a key's parts. No setting has more than two.
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*(?:{_KEY_PART}[ \t]*\.[ \t]*){{16}}", re.MULTILINE)


def load_config(flags: argparse.Namespace) -> Config:
    """What a host would run with, given those of its flags that this command has."""
    flagged, filed = read_flags(flags), read_file(flags)
    changes = {name: getattr(flagged, name) for name in flagged.model_fields_set}
    # --rule adds to the file's rules, and --preset replaces them.
    changes["rules"] = filed.rules + filed.rule if flagged.preset is None else ()
    changes["rule"] = flagged.rule
    for switch, opposite in _OPPOSITES.items():
        if changes.get(switch):
            changes.setdefault(opposite, False)
    return filed.model_copy(update=changes)


def read_flags(flags: argparse.Namespace) -> Config:
    given = {as_flag(name): value for name, value in vars(flags).items() if value is not None}
    return _checked(given, None, "argument --")


def read_file(flags: argparse.Namespace) -> Config:
    path = getattr(flags, "config", None)
    return _read(path) if path else Config()


def _checked(values: dict[str, Any], folder: Path | None, prefix: str = "") -> Config:
    try:
        config = Config.model_validate(values, context=folder)
    except ValidationError as errors:
        error = errors.errors()[0]
        reason = error["msg"].removeprefix("Value error, ")
        raise Refusal(f"{prefix}{error['loc'][0]}: {reason}") from None
    if config.class_ and config.no_class:
        raise Refusal(f"{prefix}class: a group is a class or it is not, so leave out no-class")
    return config


def _read(path: Path) -> Config:
    text = read_text_file(path, _MOST_BYTES)
    try:
        table = by_key(_parse(text), _KEYS, "setting")
        _check_sections(table)
        config = _checked(table, path.parent)
        chosen_rules(Rules(), config.preset, config.rules + config.rule)
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    return config


def _check_sections(table: dict[str, Any]) -> None:
    """A setting that is added at the end of the file lands in its last section."""
    sections = [value for value in table.values() if isinstance(value, dict)]
    for section in sections:
        for written in section:
            if as_flag(written.lower()) in _KEYS:
                raise Refusal(f"Move {written} above the first [section].")


def _parse(text: str) -> dict[str, Any]:
    if deep := _DEEP_KEY.search(text):
        number = text.count("\n", 0, deep.start()) + 1
        raise Refusal(f"The key on line {number} has too many dots to be a setting.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().split("\n")[-1]
        shown = "" if "password" in line else f" in {excerpt(line.strip())}"
        raise Refusal(f"This is not TOML: {str(error)[:100]}{shown}.{_tip(line[:200])}") from None
    except (ValueError, RecursionError):
        raise Refusal("A value is too deeply nested, or is too long a number.") from None


def _tip(line: str) -> str:
    if re.search("[“”‘’]", line):
        return ' Use straight quotes (").'
    if "\\" in line:
        return " Put a Windows path in single quotes."
    if re.search(r"=\s*[^\s\"'\[{]*[A-Za-z]", line):
        return ' Text goes in quotes, like preset = "pairs"; true and false are in lower case.'
    return ""
