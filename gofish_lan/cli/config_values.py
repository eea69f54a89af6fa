"""This module has the kinds of value that a setting can have, in a flag and in the file alike.

They are pydantic's own types wherever it has one. A validator's context is the file's folder, or
None for the flags. Its `ValueError` need not name the setting, since `config_file` does that.
"""

import os
import re
from collections.abc import Collection
from dataclasses import fields
from ipaddress import ip_network
from pathlib import Path
from typing import Annotated, Any, NamedTuple

from pydantic import (
    AfterValidator,
    BeforeValidator,
    Field,
    PlainValidator,
    StrictBool,
    ValidationInfo,
    create_model,
)

from gofish_lan.common.arguments import as_flag, folder
from gofish_lan.common.messages import Message
from gofish_lan.common.refusal import Refusal, excerpt, unknown
from gofish_lan.decks.built_in import TITLES
from gofish_lan.engine.rules import spell
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.settings import IpNetwork
from gofish_lan.values import group_settings, table_settings

_SMALLEST_LIMITS = {"window_columns": 80, "window_rows": 24, "line_length": 200}
_SMALLEST_BYTES = 16 * 1024
_LARGEST_LIMIT = 10**15

# Pydantic would take true for 1, but it takes no number from the word.
_NUMBER = BeforeValidator(lambda value: spell(value) if isinstance(value, bool) else value)
_IN_ANY_CASE = BeforeValidator(spell)


class WantedDeck(NamedTuple):
    """A wanted deck is one that a setting names, and that has not been read yet."""

    name_or_file: str
    relative_to: Path = Path()

    @property
    def file(self) -> Path | None:
        """Return the file, if one is meant. A built-in deck's name wins over a file's.

        So `fractions` is the built-in deck, and `./fractions` is a file.
        """
        path = self.relative_to / os.path.expanduser(self.name_or_file)  # noqa: PTH111
        is_there = os.path.exists(path) and not path.is_dir()  # noqa: PTH110
        return path if is_there and self.name_or_file not in TITLES else None


def key_of(field: str) -> str:
    """Return a field's key and flag. A field ends in `_` if Python has a use for its name."""
    return as_flag(field.removesuffix("_"))


def _text(value: object, info: ValidationInfo) -> str:
    if not isinstance(value, str):
        raise ValueError(f"{excerpt(value)} is not text in quotes")
    # In the file, a control character comes of a backslash that was not meant as an escape.
    if info.context and any(character < " " for character in value):
        raise ValueError(f"{excerpt(value)} has an escape; put a Windows path in single quotes")
    return value


def _listed(value: object) -> list[object]:
    """Take a single value for a list of one."""
    return value if isinstance(value, list) else [value]


def _encoding(name: str) -> str:
    try:
        b"a".decode(name, "ignore")
    except (LookupError, ValueError):
        raise ValueError(f"{excerpt(name)} is unknown; try cp1250, cp1251 or mac_roman") from None
    return name


def _folder(value: object, info: ValidationInfo) -> Path:
    return Path(info.context or "", folder(_text(value, info)))


def _deck(value: object, info: ValidationInfo) -> WantedDeck:
    return WantedDeck(_text(value, info), info.context or Path())


def _password(value: object) -> str | bool:
    """Check a password without quoting it, as pydantic's own errors would."""
    if not isinstance(value, str | bool) or value == "":
        raise ValueError("write true, to be asked for it, or the password in quotes")
    return value


def _assignments(value: object) -> object:
    """Write a section of rules as the KEY=VALUE texts that `--rule` takes."""
    if isinstance(value, dict):
        return [f"{name}={spell(each)}" for name, each in value.items()]
    return value


def _web_name(text: str) -> str:
    """Return a host name as a browser would send it."""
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
    for text in (_text(each, info) for each in _listed(value)):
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
    """Return a section with its keys checked. They may be in any case, and have `_` for `-`."""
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
    """Check the section `[limits]` with a model that is made from the fields of `Limits`."""
    checks: dict[str, Any] = {}
    for field in fields(Limits):
        least = _SMALLEST_LIMITS.get(field.name, 1) if field.type is int else 0.1
        if "bytes" in field.name:
            least = _SMALLEST_BYTES
        bounds = Field(ge=least, le=_LARGEST_LIMIT, allow_inf_nan=False, alias=as_flag(field.name))
        checks[field.name] = (Annotated[field.type, bounds, _NUMBER], field.default)
    given = by_key(section, [as_flag(name) for name in checks], "limit")
    return Limits(**dict(create_model("Limits", **checks).model_validate(given)))


Text = Annotated[str, PlainValidator(_text)]
Texts = Annotated[tuple[str, ...], BeforeValidator(_listed)]
Switch = StrictBool
Port = Annotated[int, Field(ge=0, le=65535), _NUMBER]
Seconds = Annotated[float, Field(ge=0, le=86_400, allow_inf_nan=False), _NUMBER]
ChatMode = Annotated[group_settings.ChatMode, _IN_ANY_CASE]
Newcomers = Annotated[group_settings.Newcomers, _IN_ANY_CASE]
Questions = Annotated[table_settings.Questions, _IN_ANY_CASE]
Direction = Annotated[table_settings.Direction, _IN_ANY_CASE]
Encoding = Annotated[Text, AfterValidator(_encoding)]
Folder = Annotated[Path, PlainValidator(_folder)]
Deck = Annotated[WantedDeck, PlainValidator(_deck)]
Assignments = Annotated[Texts, BeforeValidator(_assignments)]
WebName = Annotated[str, AfterValidator(_web_name)]
WebNames = Annotated[tuple[WebName, ...], BeforeValidator(_listed)]
PublicUrl = Annotated[Text, AfterValidator(_public_url)]
Networks = Annotated[tuple[IpNetwork, ...], PlainValidator(_networks)]
LimitsSection = Annotated[Limits, PlainValidator(_limits)]
Password = Annotated[str | bool, PlainValidator(_password)]
"""This is the password itself, or whether to ask for one."""
