"""This module reads the configuration file, and lays the flags over it."""

import argparse
import tomllib
from pathlib import Path
from typing import Any

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from gofish_lan.cli.config import Config, options
from gofish_lan.cli.config_values import by_key
from gofish_lan.common.arguments import as_flag
from gofish_lan.common.messages import Message
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.common.text_files import read_text_file
from gofish_lan.engine.rules import Rules, chosen_rules

_MOST_BYTES = 2**20
_KEYS = [option.key for option in options()]
_OPPOSITES = {"web": "no_web", "class_": "no_class"}
"""Each of these, given as a flag, wins over its opposite in the file."""
# tomllib's time and memory grow with the square of the number of dots in a key.
_MOST_DOTS = 5000
_CHOICES = {option.key: option.about.choices or () for option in options()}
_FAULTS = {
    "int": "is not a whole number",
    "float": "is not a number",
    "finite": "is not a number",
    "bool": "is not true or false, without quotes",
    "string": "is not text in quotes",
    "greater": "is less than {ge:,g}",
    "less": "is more than {le:,g}",
}
"""This says what is wrong with a value, by the first word of the type of pydantic's error."""
_TOML_TIP = (
    'Text goes in straight quotes ("), a Windows path in single quotes, '
    "and true or false in lower case."
)


def load_config(flags: argparse.Namespace) -> Config:
    """Return what a host would run with, given those of its flags that this command has."""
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
        raise Refusal(prefix + _worded(errors.errors()[0])) from None
    if config.class_ and config.no_class:
        raise Refusal(f"{prefix}class: a group is a class or it is not, so leave out no-class")
    return config


def _worded(error: ErrorDetails) -> str:
    """Say in one line which setting is wrong, and why."""
    key = ".".join(part for part in error["loc"] if isinstance(part, str))
    kind, details = error["type"].partition("_")[0], error.get("ctx", {})
    if kind == "literal":
        return str(unknown(Message(f"{key}: {{given}} is unknown."), error["input"], _CHOICES[key]))
    if kind in _FAULTS:
        return f"{key}: {excerpt(error['input'])} {_FAULTS[kind].format(**details)}"
    return f"{key}: {details.get('error', error['msg'])}"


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
    """Refuse a setting inside a section, where one that is added at the file's end lands."""
    sections = [value for value in table.values() if isinstance(value, dict)]
    for section in sections:
        for written in section:
            if as_flag(written.lower()) in _KEYS:
                raise Refusal(f"Move {written} above the first [section].")


def _parse(text: str) -> dict[str, Any]:
    if text.count(".") > _MOST_DOTS:
        raise Refusal("This has too many dots to be a file of settings.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        near = _near_key(text, error)
        raise Refusal(f"This is not TOML{near}: {str(error)[:100]}. {_TOML_TIP}") from None
    except (ValueError, RecursionError):
        raise Refusal("A value is too deeply nested, or is too long a number.") from None


def _near_key(text: str, error: tomllib.TOMLDecodeError) -> str:
    """Name the key on the error's line, and never its value, which may be the password."""
    number = str(error).partition("(at line ")[2].partition(",")[0]
    lines = text.split("\n")[: int(number)] if number.isdecimal() else text.rstrip().split("\n")
    key, equals, _value = lines[-1].partition("=")
    is_key = equals and key.strip().replace("-", "_").isidentifier()
    return f" near {excerpt(key.strip())}" if is_key else ""
