"""The kinds of value that a setting can have, each checked alike in a flag and in the file.

A validator's context is the file's folder, or None for the flags. One that raises `ValueError` gets
the name of the setting put in front; a `Refusal` is a whole sentence already.
"""

import os
import re
from collections.abc import Callable, Collection
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args

from pydantic import AfterValidator, PlainValidator, ValidationInfo

from gofish_lan.common.arguments import as_flag, folder, seconds, whole_between
from gofish_lan.common.messages import Message, _
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.decks.built_in import TITLES
from gofish_lan.engine.rules import spell
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.settings import IpNetwork
from gofish_lan.values import group_settings, table_settings

_SMALLEST_LIMITS = {"window-columns": 80, "window-rows": 24, "line-length": 200}
_SMALLEST_BYTES = 16 * 1024
_LARGEST_LIMIT = 10**15


class WantedDeck(NamedTuple):
    name_or_file: str
    relative_to: Path = Path()

    @property
    def file(self) -> Path | None:
        """A built-in deck's name wins, and `./fractions` names a file."""
        path = self.relative_to / os.path.expanduser(self.name_or_file)  # noqa: PTH111
        is_there = os.path.exists(path) and not path.is_dir()  # noqa: PTH110
        return path if is_there and self.name_or_file not in TITLES else None


def key_of(field: str) -> str:
    """A field ends in `_` if Python has a use for its name."""
    return as_flag(field.removesuffix("_"))


def _key(info: ValidationInfo) -> str:
    return key_of(info.field_name or "")


def _text(value: object, info: ValidationInfo, tip: str = "") -> str:
    # In the file, a control character comes of a backslash that was not meant as an escape.
    if not isinstance(value, str) or (info.context and re.search(r"[\0-\x1f]", value)):
        raise Refusal(f"{_key(info)} cannot be {excerpt(value)}.{tip}")
    return value


def _encoding(value: object, info: ValidationInfo) -> str:
    name = _text(value, info)
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        raise Refusal(
            f"Unknown encoding: {excerpt(name)}. Try cp1250, cp1251 or mac_roman."
        ) from None
    return name


def _path(value: object, info: ValidationInfo) -> str:
    return _text(value, info, " Put a Windows path in single quotes.")


def _folder(value: object, info: ValidationInfo) -> Path:
    return Path(info.context or "", folder(_path(value, info)))


def _deck(value: object, info: ValidationInfo) -> WantedDeck:
    return WantedDeck(_path(value, info), info.context or Path())


def _number(read: Callable[[str], float]) -> PlainValidator:
    def check(value: object, info: ValidationInfo) -> float:
        return read(excerpt(value) if isinstance(value, int | float) else _text(value, info))

    return PlainValidator(check)


def _one_of(choices: Collection[str]) -> PlainValidator:
    def check(value: object, info: ValidationInfo) -> str:
        if spell(value) not in choices:
            raise unknown(_("Unknown value for {key}: {given}.", key=_key(info)), value, choices)
        return spell(value)

    return PlainValidator(check)


def _switch(value: object, info: ValidationInfo) -> bool:
    if not isinstance(value, bool):
        raise Refusal(f"{_key(info)} is true or false, without quotes, not {excerpt(value)}.")
    return value


def _password(value: object) -> str | bool:
    if not isinstance(value, str | bool) or value == "":
        raise Refusal("password is true, to be asked for it, or the password in quotes.")
    return value


def _texts(value: object, info: ValidationInfo) -> tuple[str, ...]:
    texts: list[Any] = value if isinstance(value, list) else [value]
    if not all(isinstance(each, str) for each in texts):
        raise Refusal(f"{_key(info)} is a list of texts in quotes, not {excerpt(value)}.")
    return tuple(texts)


def _assignments(value: object, info: ValidationInfo) -> tuple[str, ...]:
    if isinstance(value, dict):
        return tuple(f"{name}={spell(each)}" for name, each in value.items())
    return _texts(value, info)


def _web_names(value: object, info: ValidationInfo) -> tuple[str, ...]:
    return tuple(map(_web_name, _texts(value, info)))


def _web_name(text: str) -> str:
    """As a browser would send it."""
    try:
        name = text.encode("idna").decode().lower().removesuffix(".")
    except UnicodeError:
        name = ""
    if not re.fullmatch(r"[a-z0-9_.-]{1,253}", name):
        raise ValueError(
            f"{excerpt(text)} is not a name like fish.example.org, without http:// or a port"
        )
    return name


def _networks(value: object, info: ValidationInfo) -> tuple[IpNetwork, ...]:
    networks = []
    for text in _texts(value, info):
        try:
            each = ("0.0.0.0/0", "::/0") if text == "any" else (text,)
            networks += [ip_network(network, strict=False) for network in each]
        except ValueError:
            raise ValueError(
                f"{excerpt(text)} is not a network like 198.51.100.0/24, an address, or any"
            ) from None
    return tuple(networks)


def _public_url(text: str) -> str:
    found = re.fullmatch(r"(https?://)([^/:]+)(:[0-9]{1,5})?/?", text)
    if not found:
        raise ValueError(f"{excerpt(text)} is not like https://fish.example.org, with no path")
    scheme, name, port = found.groups("")
    return scheme + _web_name(name) + port


def by_key(section: object, keys: Collection[str], kind: str) -> dict[str, Any]:
    """A key may be written in any case, and with `_` for `-`."""
    if not isinstance(section, dict):
        raise Refusal(f"The {kind}s go in a section, under a line such as [{kind}s].")
    found: dict[str, Any] = {}
    for written, value in section.items():
        key = as_flag(written.lower())
        if key not in keys:
            raise unknown(Message(f"Unknown {kind}: {{given}}."), written, keys)
        if key in found:
            raise Refusal(f"{written} is given twice.")
        found[key] = value
    return found


def _limits(section: object) -> Limits:
    known = {as_flag(field.name): field for field in fields(Limits)}
    limits = {}
    for key, value in by_key(section, known, "limit").items():
        _check_limit(key, value, is_whole=known[key].type is int)
        limits[known[key].name] = value
    return Limits(**limits)


def _check_limit(key: str, value: Any, is_whole: bool) -> None:
    least = _SMALLEST_LIMITS.get(key, 1) if is_whole else 0.1
    if "bytes" in key:
        least = _SMALLEST_BYTES
    is_number = type(value) is int or (type(value) is float and not is_whole)
    if not (is_number and least <= value):
        kind = "a whole number" if is_whole else "a number"
        kind += " without quotes" if isinstance(value, str) else ""
        raise Refusal(f"The limit {key} is {kind} from {least} up, not {excerpt(value)}.")
    if value > _LARGEST_LIMIT:
        raise Refusal(f"The limit {key} is {_LARGEST_LIMIT:,} at most, not {excerpt(value)}.")


Text = Annotated[str, PlainValidator(_text)]
Encoding = Annotated[str, PlainValidator(_encoding)]
Texts = Annotated[tuple[str, ...], PlainValidator(_texts)]
Switch = Annotated[bool, PlainValidator(_switch)]
Port = Annotated[int, _number(whole_between(0, 65535))]
Seconds = Annotated[float, _number(seconds)]
Folder = Annotated[Path, PlainValidator(_folder)]
Deck = Annotated[WantedDeck, PlainValidator(_deck)]
ChatMode = Annotated[group_settings.ChatMode, _one_of(group_settings.CHAT_MODES)]
Newcomers = Annotated[group_settings.Newcomers, _one_of(group_settings.NEWCOMER_MODES)]
Questions = Annotated[table_settings.Questions, _one_of(get_args(table_settings.Questions))]
Direction = Annotated[table_settings.Direction, _one_of(get_args(table_settings.Direction))]
Assignments = Annotated[tuple[str, ...], PlainValidator(_assignments)]
WebNames = Annotated[tuple[str, ...], PlainValidator(_web_names)]
Networks = Annotated[tuple[IpNetwork, ...], PlainValidator(_networks)]
LimitsSection = Annotated[Limits, PlainValidator(_limits)]
Password = Annotated[str | bool, PlainValidator(_password)]
"""The password itself, or whether to ask for one."""
PublicUrl = Annotated[Text, AfterValidator(_public_url)]
