"""This module lists all that a host can be told.

Each field of `Config` is a flag, a key of the configuration file and a row in the manual.
"""

from collections.abc import Iterator
from dataclasses import fields
from enum import Enum
from pathlib import Path
from typing import Annotated, Any, NamedTuple, get_args, get_origin
from urllib.parse import urlsplit

from pydantic import BaseModel, ConfigDict, Field

from gofish_lan.cli import config_values as kinds
from gofish_lan.common.arguments import PRESET_HELP, RULE_HELP
from gofish_lan.engine.rules import Rules, chosen_rules
from gofish_lan.host.api.limits import Limits
from gofish_lan.host.settings import HostSettings
from gofish_lan.store.data_folder import default_folder
from gofish_lan.values.group_settings import CHAT_MODES, NEWCOMER_MODES, Choices
from gofish_lan.values.table_settings import Direction, Questions

DEFAULT_WEB_PORT = 2280


class Audience(Enum):
    """An audience is who needs a setting, and the heading under which that is listed."""

    EVERYBODY = "for everybody"
    TEACHERS = "for teachers"
    NETWORK = "for the network"
    LIMITS = "limits"


EVERYBODY, TEACHERS, NETWORK, LIMITS = Audience


class About(NamedTuple):
    """This says how a setting is offered as a flag, and where the help lists it."""

    audience: Audience
    metavar: str | None = None
    """This names what follows the flag, unless that is one of `choices`. A switch has neither."""
    choices: tuple[str, ...] | None = None
    has_flag: bool = True


class Config(BaseModel):
    """A config holds the checked settings of a host.

    A field's docstring is its line in `--help` and in docs/reference.md, and so is worded as help.
    """

    model_config = ConfigDict(
        frozen=True, alias_generator=kinds.key_of, use_attribute_docstrings=True
    )

    preset: Annotated[kinds.Text | None, About(EVERYBODY, "NAME")] = Field(
        default=None, description=PRESET_HELP
    )
    rule: Annotated[kinds.Assignments, About(EVERYBODY, "KEY=VALUE")] = Field(
        default=(), description=RULE_HELP
    )
    rules: Annotated[kinds.Assignments, About(EVERYBODY, has_flag=False)] = ()
    """a section of changes to the preset"""
    pace: Annotated[kinds.Seconds, About(EVERYBODY, "SECONDS")] = HostSettings.pace
    """a bot's pause before a move"""
    turn_seconds: Annotated[kinds.Seconds, About(EVERYBODY, "N")] = HostSettings.turn_seconds
    """move for a player after this long (off)"""
    language: Annotated[kinds.Text, About(EVERYBODY, "CODE")] = HostSettings.language
    """what players start in, such as nl, fr, de, es or pl"""
    no_motion: Annotated[kinds.Switch, About(EVERYBODY)] = False
    """start everyone with motion off"""
    data_dir: Annotated[kinds.Folder | None, About(EVERYBODY, "FOLDER")] = None
    """where a host keeps its games and its key"""
    headless: Annotated[kinds.Switch, About(EVERYBODY)] = False
    """print log lines instead of showing the console"""

    group: Annotated[kinds.Text | None, About(TEACHERS, "NAME")] = None
    """the class, club or office; made if new (the last in use)"""
    class_: Annotated[kinds.Switch, About(TEACHERS)] = False
    """the group is a class, and so is private; remembered"""
    no_class: Annotated[kinds.Switch, About(TEACHERS)] = False
    """the group is not a class; remembered"""
    newcomers: Annotated[kinds.Newcomers | None, About(TEACHERS, choices=NEWCOMER_MODES)] = None
    """let anybody in, ask the console, expect the class list, or hand out names"""
    chat: Annotated[kinds.ChatMode, About(TEACHERS, choices=CHAT_MODES)] = HostSettings.chat
    """what players may say"""
    deck: Annotated[kinds.Deck | None, About(TEACHERS, "NAME_OR_FILE")] = None
    """sea-creatures, fractions, times:6,7,8 or a spreadsheet of your own (cards)"""
    practice: Annotated[kinds.Switch, About(TEACHERS)] = False
    """everybody answers questions, and must name a card to ask with it"""
    questions: Annotated[kinds.Questions, About(TEACHERS, choices=get_args(Questions))] = "pick"
    """whether answers are picked or typed"""
    direction: Annotated[kinds.Direction, About(TEACHERS, choices=get_args(Direction))] = "forward"
    """forward shows a card, and asks for its answer"""
    encoding: Annotated[kinds.Encoding | None, About(TEACHERS, "NAME")] = HostSettings.encoding
    """the code page of text files that are not Unicode, such as cp1250"""
    no_filter: Annotated[kinds.Switch, About(TEACHERS)] = False
    """let rude names and words through"""
    blocked_words: Annotated[kinds.Texts, About(TEACHERS, has_flag=False)] = ()
    """more words for the filter to stop"""
    allowed_words: Annotated[kinds.Texts, About(TEACHERS, has_flag=False)] = ()
    """words for the filter to let through"""

    port: Annotated[kinds.Port, About(NETWORK, "N")] = 2222
    """the port for SSH"""
    bind: Annotated[kinds.Text | None, About(NETWORK, "ADDRESS")] = None
    """listen on this address only (all of them)"""
    allow: Annotated[kinds.Networks, About(NETWORK, "NETWORK")] = ()
    """also serve this network, such as 198.51.100.0/24, or any; may be repeated"""
    password: Annotated[kinds.Password, About(NETWORK)] = False
    """ask for a password that players must give (or set GOFISH_PASSWORD)"""
    web: Annotated[kinds.Switch, About(NETWORK)] = False
    """serve the page for browsers, which is not encrypted; remembered"""
    web_port: Annotated[kinds.Port | None, About(NETWORK, "N")] = None
    """the port of the page for browsers (2280, or the next free one)"""
    web_name: Annotated[kinds.WebNames, About(NETWORK, "NAME")] = ()
    """one more name that the page answers to; may be repeated"""
    public_url: Annotated[kinds.PublicUrl | None, About(NETWORK, "URL")] = None
    """the page's address behind a proxy, for the screens, QR codes and slips"""
    no_web: Annotated[kinds.Switch, About(NETWORK)] = False
    """serve no page for browsers, whatever was chosen before"""
    no_announce: Annotated[kinds.Switch, About(NETWORK)] = False
    """do not announce the host by mDNS"""
    console_keys: Annotated[kinds.Texts, About(NETWORK, has_flag=False)] = ()
    """the public keys that may open the console over SSH"""

    bot_seconds: Annotated[kinds.Seconds, About(LIMITS, "N")] = HostSettings.bot_seconds
    """how long a program has to answer"""
    limits: Annotated[kinds.LimitsSection, About(LIMITS, has_flag=False)] = Limits()
    """a section of limits on connections, tables and input"""

    @property
    def data_folder(self) -> Path:
        return self.data_dir or default_folder()

    @property
    def page_choice(self) -> bool | None:
        """Return whether to start with the page for browsers.

        None leaves it as it was last time.
        """
        if self.no_web:
            return False
        if self.web_port is not None or self.web_name or self.public_url:
            return True
        return self.web if "web" in self.model_fields_set else None

    @property
    def is_behind_https(self) -> bool:
        return urlsplit(self.public_url or "").scheme == "https"

    @property
    def is_class(self) -> bool | None:
        """Return whether the group is said to be a class. None leaves it as it was last time."""
        if self.no_class:
            return False
        return self.class_ if "class_" in self.model_fields_set else None

    @property
    def web_names(self) -> tuple[str, ...]:
        public_name = urlsplit(self.public_url or "").hostname
        return (*self.web_name, public_name) if public_name else self.web_name

    @property
    def settings(self) -> HostSettings:
        """Return the host's settings, to which a field of the same name is passed on as it is.

        The deck is not: it is read later, so that a broken one stops no command that needs none.
        """
        names = self.model_fields_set - {"deck", "rules"}
        passed_on = {name: getattr(self, name) for name in names}
        rules = chosen_rules(Rules(), self.preset, self.rules + self.rule)
        asked_for_rules = bool(self.preset or self.rule or rules != Rules())
        return HostSettings(
            rules,
            given=Choices(rules if asked_for_rules else None, **_fields_of(Choices, passed_on)),
            is_class=self.is_class,
            motion=not self.no_motion,
            filters=not self.no_filter,
            **_fields_of(HostSettings, passed_on),
        )


def _fields_of(shape: type, values: dict[str, Any]) -> dict[str, Any]:
    return {field.name: values[field.name] for field in fields(shape) if field.name in values}


class Option(NamedTuple):
    """An option is a field of `Config`, as the help and the manual describe it."""

    key: str
    about: About
    help: str
    action: str
    """This tells argparse what to do with the option's flag."""


def options() -> Iterator[Option]:
    for name, field in Config.model_fields.items():
        about = next(each for each in field.metadata if isinstance(each, About))
        default = f" ({field.default})" if field.default and about.has_flag else ""
        action = "store" if about.metavar or about.choices else "store_true"
        if get_origin(field.annotation) is tuple:
            action = "append"
        yield Option(kinds.key_of(name), about, f"{field.description}{default}", action)
