"""Merge the configuration file under the flags."""

import argparse
import re
import tomllib
from dataclasses import dataclass, fields
from pathlib import Path
from typing import Any

from gofish_lan.cli.deck_and_language import WantedDeck
from gofish_lan.cli.parser import add_host_flags
from gofish_lan.common.arguments import Parser
from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.common.text_files import read_text_file
from gofish_lan.engine.rules import Rules, chosen_rules, spell
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.settings import HostSettings
from gofish_lan.store.data_folder import default_folder
from gofish_lan.values.group_settings import CHAT_MODES, Choices

DEFAULT_PORT = 2222
DEFAULT_WEB_PORT = 2280

_MOST_BYTES = 2**20
_SWITCHES = ("headless", "no-announce", "no-filter", "no-motion", "no-web", "practice")
_WORD_LISTS = ("blocked-words", "allowed-words")
_VALUES = (
    "port",
    "web-port",
    "bind",
    "data-dir",
    "pace",
    "turn-seconds",
    "bot-seconds",
    "chat",
    "preset",
    "group",
    "newcomers",
    "deck",
    "language",
)
_KEYS = (
    *(*_VALUES, *_SWITCHES, *_WORD_LISTS),
    *("password", "rule", "rules", "limits", "console-keys", "web-name"),
)
_SMALLEST_LIMITS = {"window_columns": 80, "window_rows": 24, "line_length": 200}
_SMALLEST_BYTES = 16 * 1024
_LARGEST_LIMIT = 10**15
_KEY_PART = r"""(?:[\w-]+|'[^'\n]*'|"[^"\\\n]*(?:\\.[^"\\\n]*)*")"""
# tomllib's time and memory grow with the square of a key's parts. No setting has more than two.
_DEEP_KEY = re.compile(rf"(?:^|[\[{{,])[ \t]*(?:{_KEY_PART}[ \t]*\.[ \t]*){{16}}", re.MULTILINE)


@dataclass(frozen=True)
class Config:
    settings: HostSettings
    port: int
    bind: str | None
    data_dir: Path
    headless: bool
    announces: bool
    password: str | bool
    """The password itself, or whether to ask for one."""
    console_keys: list[str]
    serves_web: bool
    web_port: int | None
    """None if none was asked for."""
    web_names: list[str]
    deck: WantedDeck | None
    """It is not in `settings` yet, so that a broken deck stops no command that needs none."""


@dataclass(frozen=True)
class StoredData:
    """What a command on a host's data is to work on."""

    folder: Path
    group: str | None
    host: Config
    """What `host` would run with, given the same flags."""


def stored_data(flags: argparse.Namespace) -> StoredData:
    """From --data-dir, --group, --language and --config, read just as `host` reads them."""
    parser = Parser()
    add_host_flags(parser)
    as_host = parser.parse_args([])
    for key in ("data_dir", "config", "group", "language"):
        setattr(as_host, key, getattr(flags, key, None))
    config = host_config(as_host)
    return StoredData(config.data_dir, config.settings.group, config)


def host_config(flags: argparse.Namespace) -> Config:
    filed = _read(flags.config) if flags.config else {}
    given = {key: value for key, value in vars(flags).items() if value is not None}
    chosen = filed | given
    rules = chosen_rules(filed.get("rules", Rules()), flags.preset, flags.rule)
    chosen["filters"] = not chosen.get("no_filter")
    chosen["motion"] = not chosen.get("no_motion")
    named = (
        *("pace", "turn_seconds", "bot_seconds", "chat", "limits", "group", "newcomers"),
        *("motion", "filters", "blocked_words", "allowed_words", "practice", "language"),
    )
    asked_for_rules = flags.preset or flags.rule or filed.get("preset") or rules != Rules()
    remembered = ("pace", "turn_seconds", "chat", "practice", "language")
    choices = Choices(
        rules if asked_for_rules else None,
        **{key: chosen.get(key) for key in remembered},
    )
    deck_folder = Path() if "deck" in given or not flags.config else flags.config.parent
    return Config(
        HostSettings(rules, given=choices, **{key: chosen[key] for key in named if key in chosen}),
        chosen.get("port", DEFAULT_PORT),
        chosen.get("bind") or None,
        chosen.get("data_dir") or default_folder(),
        chosen.get("headless", False),
        not chosen.get("no_announce", False),
        chosen.get("password", False),
        chosen.get("console_keys", []),
        not chosen.get("no_web", False),
        chosen.get("web_port"),
        chosen.get("web_name", []),
        WantedDeck(chosen["deck"], deck_folder) if "deck" in chosen else None,
    )


def _read(path: Path) -> dict[str, Any]:
    text = read_text_file(path, _MOST_BYTES)
    try:
        found = _interpret(_by_key(_parse(text), _KEYS, "setting"))
    except Refusal as refusal:
        raise Refusal(f"{path}: {refusal}") from None
    if "data_dir" in found:
        found["data_dir"] = path.parent / found["data_dir"]
    return found


def _parse(text: str) -> dict[str, Any]:
    if deep := _DEEP_KEY.search(text):
        number = text.count("\n", 0, deep.start()) + 1
        raise Refusal(f"The key on line {number} has too many dots to be a setting.")
    try:
        return tomllib.loads(text)
    except tomllib.TOMLDecodeError as error:
        place = re.search(r"at line (\d+)", str(error))
        line = text.split("\n")[int(place[1]) - 1] if place else text.rstrip().rpartition("\n")[2]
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


def _by_key(table: object, keys: tuple[str, ...], kind: str) -> dict[str, Any]:
    if not isinstance(table, dict):
        raise Refusal(f"The {kind}s go in a section, under a line such as [{kind}s].")
    found: dict[str, Any] = {}
    for written, value in table.items():
        key = written.lower().replace("_", "-")
        if key not in keys:
            if key in _KEYS:
                raise Refusal(f"Move {written} above the first [section].")
            raise unknown(Message(f"Unknown {kind}: {{given}}."), written, keys)
        if key in found:
            raise Refusal(f"{written} is given twice.")
        found[key] = value
    return found


def _interpret(table: dict[str, Any]) -> dict[str, Any]:
    if spell(table.get("chat", "free")) not in CHAT_MODES:
        raise unknown(_("Unknown value for chat: {given}."), table["chat"], CHAT_MODES)
    # The flags' own parser checks the values, so that a file and a flag cannot disagree.
    parser = Parser()
    add_host_flags(parser)
    written = [f"--{key}={_plain(key, table[key])}" for key in _VALUES if key in table]
    written += [f"--web-name={name}" for name in _texts("web-name", table.get("web-name", []))]
    try:
        parsed = vars(parser.parse_args(written))
    except Refusal as refusal:
        raise Refusal(str(refusal).removeprefix("argument --")) from None
    found = {key: value for key, value in parsed.items() if value is not None}
    for key in (*_SWITCHES, "password"):
        if key in table:
            found[key.replace("-", "_")] = _switch(key, table[key])
    found["rules"] = chosen_rules(Rules(), parsed["preset"], _assignments(table))
    found["limits"] = _limits(table.get("limits", {}))
    found["console_keys"] = _texts("console-keys", table.get("console-keys", []))
    for key in _WORD_LISTS:
        found[key.replace("-", "_")] = tuple(_texts(key, table.get(key, [])))
    return found


def _plain(key: str, value: object) -> str:
    is_text = key not in ("port", "web-port", "pace", "turn-seconds", "bot-seconds")
    if isinstance(value, str) and not re.search(r"[\0-\x1f]", value):
        return spell(value) if key == "chat" else value
    if isinstance(value, int | float) and not is_text:
        return excerpt(value)
    tip = " Put a Windows path in single quotes." if key in ("data-dir", "deck") else ""
    raise Refusal(f"{key} cannot be {excerpt(value)}.{tip}")


def _switch(key: str, value: object) -> object:
    if isinstance(value, bool) or (key == "password" and isinstance(value, str) and value):
        return value
    if key == "password":
        raise Refusal("password is true, to be asked for it, or the password in quotes.")
    raise Refusal(f"{key} is true or false, without quotes, not {excerpt(value)}.")


def _assignments(table: dict[str, Any]) -> list[str]:
    assignments = []
    for key in ("rules", "rule"):
        value = table.get(key, [])
        if isinstance(value, dict):
            if stray := [name for name in value if name.replace("_", "-") in _KEYS]:
                raise Refusal(f"Move {stray[0]} above the first [section].")
            assignments += [f"{name}={spell(each)}" for name, each in value.items()]
        else:
            assignments += _texts(key, value)
    return assignments


def _texts(key: str, value: object) -> list[str]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) for each in texts):
        raise Refusal(f"{key} is a list of texts in quotes, not {excerpt(value)}.")
    return texts


def _limits(table: object) -> Limits:
    kinds = {field.name: field.type for field in fields(Limits)}
    limits = {}
    for key, value in _by_key(table, tuple(x.replace("_", "-") for x in kinds), "limit").items():
        name = key.replace("-", "_")
        whole = kinds[name] is int
        least = (
            _SMALLEST_BYTES if "bytes" in name else _SMALLEST_LIMITS.get(name, 1 if whole else 0.1)
        )
        if type(value) not in ((int,) if whole else (int, float)) or not least <= value:
            kind = "a whole number" if whole else "a number"
            kind += " without quotes" if isinstance(value, str) else ""
            raise Refusal(f"The limit {key} is {kind} from {least} up, not {excerpt(value)}.")
        if value > _LARGEST_LIMIT:
            raise Refusal(f"The limit {key} is {_LARGEST_LIMIT:,} at most, not {excerpt(value)}.")
        limits[name] = value
    return Limits(**limits)
