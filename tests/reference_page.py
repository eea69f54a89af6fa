"""Writes docs/reference.md from the code: `uv run python -m tests.reference_page`."""

import argparse
import ast
import asyncio
import inspect
from dataclasses import fields
from itertools import pairwise
from pathlib import Path

from gofish_lan.cli import replay
from gofish_lan.cli.config import Audience, options
from gofish_lan.cli.parser import build_parser
from gofish_lan.decks import deck, shelf
from gofish_lan.files import class_list, sheet_rows, sheets, workbooks
from gofish_lan.frontends.console import commands
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.screens.actions import key_name
from gofish_lan.frontends.screens.help import HelpScreen
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.host.api.limits import CHAT_LENGTH, NAME_COLUMNS, Limits
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.admin_session import HostAdminSession
from tests.frontends.explorers import new_window
from tests.frontends.situations import rehearsal

PAGE = Path(__file__).parents[1] / "docs" / "reference.md"
INTRODUCTION = """# Keys, flags and limits

<!-- Written by: uv run python -m tests.reference_page -->
"""
SCREENS = {
    "In the lobby": "with_words_to_practise",
    "In the waiting room": "waiting_in_charge",
    "On your turn": "about_to_ask",
    "After a game": "after_a_game",
}
SHARED_FLAGS = ("--help", "--data-dir", "--config")
MIB = 2**20


def described(actions, language):
    keys = {}
    for action in (each for each in actions if each.keys and each.label):
        name = language.say(key_name(action.keys[0]))
        label = language.say(action.label).split(":")[0].replace("I am not Ada", "Sign out")
        keys.setdefault(label[0].upper() + label[1:], []).append(name)
    return [f"`{' '.join(names)}` {label}" for label, names in keys.items()]


async def players_keys():
    """Those that every screen has are given once."""
    lists = {}
    for title, situation in SCREENS.items():
        async with rehearsal(situation) as scene:
            navigator = new_window(scene).navigator
            actions = (*navigator.screen_actions(), *navigator.own_actions())
            lists[title] = described(actions, navigator.language)
            in_help = described(HelpScreen(navigator).settings(), navigator.language)
    shared = [key for key in lists["On your turn"] if all(key in x for x in lists.values())]
    for title, keys in lists.items():
        yield f"- **{title}:** {'; '.join(key for key in keys if key not in shared)}."
    yield f"- **Everywhere:** {'; '.join(shared)}."
    yield f"- **In the help:** {'; '.join(in_help)}."


async def console_keys():
    async with rehearsal("in_the_lobby") as scene:
        admin = HostAdminSession(scene.host, Device("", "the console"))
        console = Console(admin, Terminal("true", "unicode"), None)
        for number, (name, group) in enumerate(commands.groups(console, print).items(), 1):
            keys = (f"`{x.key if x.is_direct else f'{number} {x.key}'}` {x.label}" for x in group)
            yield f"- **{name} (`{number}`):** {'; '.join(keys)}."


def settings():
    for audience in Audience:
        yield f"\n### {audience.value.capitalize()}\n"
        for option in (each for each in options() if each.about.audience is audience):
            value = option.about.metavar or "|".join(option.about.choices or ())
            flag = f"--{option.key} {value}".strip() if option.about.has_flag else option.key
            yield f"- `{flag}`: {option.help}"


def commands_of(parser, words=()):
    """Each command's words and its parser."""
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, command in action.choices.items():
                command.load_flags()
                yield from list(commands_of(command, (*words, name))) or [((*words, name), command)]


def other_commands():
    """A flag is explained where it first stands, or where it means something else."""
    explained = {(f"--{option.key}", option.help) for option in options()}
    for words, command in commands_of(build_parser()):
        if words == ("host",):
            continue
        names = [each.metavar for each in command._actions if not each.option_strings]
        yield f"\n### `{' '.join([*words, *names])}`\n\n{command.description}\n"
        known = []
        for action in (each for each in command._actions if each.option_strings):
            flag = action.option_strings[-1]
            if flag in SHARED_FLAGS:
                continue
            if (flag, action.help) in explained:
                known.append(f"`{flag}`")
                continue
            explained.add((flag, action.help))
            value = action.metavar or "|".join(action.choices or ())
            yield f"- `{f'{flag} {value}'.strip()}`: {action.help}"
        if known:
            yield f"- {', '.join(known)}: as above"


def limits():
    (shape,) = ast.parse(inspect.getsource(Limits)).body
    meanings = {
        field.target.id: text.value.value
        for field, text in pairwise(shape.body)
        if isinstance(field, ast.AnnAssign)
    }
    for field in fields(Limits):
        yield f"- `{field.name.replace('_', '-')}` ({field.default:,}): {meanings[field.name]}"


def fixed_limits():
    return f"""\
- A name is up to {NAME_COLUMNS} letters wide, a full name {class_list.LONGEST_FULL_NAME}, and a \
line of chat {CHAT_LENGTH}.
- A class list or a deck's file is up to {sheets.MOST_BYTES // MIB} MiB, with \
{sheet_rows.MOST_ROWS:,} rows. Its first {sheet_rows.MOST_COLUMNS} columns are read.
- A workbook is up to {workbooks.MOST_UNPACKED_BYTES // MIB} MiB unpacked, with \
{workbooks.MOST_SHEETS} sheets, {workbooks.MOST_TAGS:,} XML tags, and {workbooks.MOST_CELLS:,} \
cells and characters.
- A deck has {deck.FEWEST_FAMILIES} to {deck.MOST_FAMILIES} families, and a card is up to \
{deck.LONGEST_TEXT} letters wide. A host keeps {shelf.MOST_FILES} decks.
- `replay` reads up to {replay.MOST_BYTES // MIB} MiB."""


async def up_to_date():
    lines = [
        INTRODUCTION,
        "## A player's keys\n",
        *[line async for line in players_keys()],
        "\n## The console's keys\n",
        *[line async for line in console_keys()],
        "\n## The host's settings\n",
        "Each flag of `host` is also a key of the [configuration file](configuration.md). Those",
        "that do not start with `--` work only there. Defaults are in brackets.",
        *settings(),
        "\n## The other commands\n",
        "Those that read a host's data also take its `--data-dir` or `--config`.",
        *other_commands(),
        "\n## Limits\n",
        "These can be changed under `[limits]` in the configuration file.\n",
        *limits(),
        "\nThese are fixed:\n",
        fixed_limits(),
    ]
    return "\n".join(lines).replace("\n\n\n", "\n\n") + "\n"


if __name__ == "__main__":
    PAGE.write_text(asyncio.run(up_to_date()), encoding="utf-8")
