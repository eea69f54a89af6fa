"""Every command and flag. Nothing heavy is imported here, so that `--help` is instant."""

import argparse
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from gofish_lan.common.arguments import Parser, seconds, whole_between
from gofish_lan.common.refusal import excerpt


def build_parser() -> Parser:
    parser = Parser(
        prog="gofish-lan",
        description="Go Fish over SSH. One person runs 'gofish-lan host'; the rest only need ssh.",
    )
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND")

    def command(name: str, summary: str) -> Parser:
        return commands.add_parser(name, help=summary, description=summary.capitalize() + ".")

    add_host_flags(command("host", "run a host that others play on"))

    play = command("play", "play against bots in this terminal, with no network")
    play.add_rule_flags()
    _add_pace(play)
    _add_deck_flags(play)
    _add_language(play, "the language to play in (en)")
    play.add_argument("--text", action="store_true", help="in plain sentences, for screen readers")

    _add_simulate_flags(command("simulate", "let bots play each other, and compare them"))
    _add_contest_flags(command("contest", "rank a folder of bots; this runs their code as you"))

    replay = command("replay", "step through recorded games")
    replay.add_argument(
        "file", type=Path, metavar="FILE", help="game records; - for standard input"
    )
    form = replay.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one result a line instead")
    form.add_argument("--text", action="store_true", help="in plain sentences, for screen readers")

    _add_players_commands(command("players", "import, list or print the players of a group"))

    deck = command("deck", "check a deck, and show its cards")
    deck.add_argument("deck", metavar="FILE", help="a CSV, TSV or xlsx file, or a deck's name")
    deck.add_argument("--json", action="store_true", help="print the families as JSON")
    _add_stored_data_flags(deck, group=None)

    report = command("report", "write a page on the progress of a group")
    _add_stored_data_flags(report)
    _add_page_output(report)

    _add_export_flags(command("export", "print the finished games of a host"))

    backup = command("backup", "copy all that a host keeps, even while it runs")
    backup.add_argument("folder", type=_folder, metavar="FOLDER", help="where the copy goes")
    _add_stored_data_flags(backup, group=None)

    join = command("join", "find hosts on the network and connect to one")
    join.add_argument("--list", action="store_true", help="only list them")
    return parser


def add_host_flags(host: Parser) -> None:
    """None stands for a flag that was not given, which the configuration file may then set."""
    add = host.add_argument
    add("--port", type=whole_between(0, 65535), metavar="N", help="the port (2222)")
    add("--bind", metavar="ADDRESS", help="listen on this address only (all of them)")
    add(
        "--web-port",
        type=whole_between(0, 65535),
        metavar="N",
        help="the port of the page for browsers (2280, or the next free one)",
    )
    add(
        "--web-name",
        type=_web_name,
        action="append",
        metavar="NAME",
        help="one more name that the page answers to; may be repeated",
    )
    _add_data_dir(host)
    add("--config", type=Path, metavar="FILE", help="a TOML file of these settings; flags win")
    switches = {
        "--password": "ask for a password that players must give (or set GOFISH_PASSWORD)",
        "--headless": "print log lines instead of showing the console",
        "--no-announce": "do not announce the host by mDNS",
        "--no-web": "serve no page for browsers",
        "--no-motion": "start everyone with motion off",
    }
    for flag, meaning in switches.items():
        add(flag, action="store_true", default=None, help=meaning)
    _add_pace(host)
    add("--turn-seconds", type=seconds, metavar="N", help="move for a player after this long (off)")
    _add_bot_seconds(host)
    add("--group", metavar="NAME", help="the class, club or office; made if new (the last in use)")
    add(
        "--newcomers",
        choices=("open", "ask", "list", "made-up"),
        help="let anybody in, ask the console, admit only the class list, or hand out names",
    )
    add("--chat", choices=("free", "phrases", "off"), help="what players may say (free)")
    add("--no-filter", action="store_true", default=None, help="let rude names and words through")
    _add_deck_flags(host)
    _add_language(host, "what players start with over SSH, such as nl, fr, de, es or pl (en)")
    host.add_rule_flags()


def _add_simulate_flags(simulate: Parser) -> None:
    add = simulate.add_argument
    add(
        "--bots",
        default="minnow,perch,pike,shark",
        metavar="A,B,...",
        help="2 to 6 of minnow, perch, pike, shark and exec:COMMAND (one of each level)",
    )
    add("--games", type=whole_between(1, 10**9), default=1000, metavar="N", help="how many (1000)")
    add("--seed", type=int, metavar="N", help="the same seed plays the same games (random)")
    add("--jobs", type=whole_between(1, 60), metavar="N", help="processes to use (one a core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--record", type=Path, metavar="FILE", help="write every game to this file")
    _add_bot_seconds(simulate)
    simulate.add_rule_flags()


def _add_contest_flags(contest: Parser) -> None:
    add = contest.add_argument
    contest.epilog = "They play at tables of four, under most-sets unless you choose other rules."
    add("folder", type=_folder, metavar="FOLDER", help="every .py file in it plays")
    add("--games", type=whole_between(1, 10**6), default=600, metavar="N", help="for each (600)")
    add("--seed", type=int, metavar="N", help="the same seed plays the same games (random)")
    add("--jobs", type=whole_between(1, 60), metavar="N", help="processes to use (one a core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--bot-seconds", type=seconds, metavar="N", help="how long a file has to answer (2)")
    contest.add_rule_flags()


def _add_players_commands(players: Parser) -> None:
    actions = players.add_subparsers(dest="action", metavar="ACTION", required=True)

    def action(name: str, summary: str) -> Parser:
        return actions.add_parser(name, help=summary, description=summary.capitalize() + ".")

    _add_import_flags(action("import", "add a class list"))

    listing = action("list", "show the players of a group")
    _add_stored_data_flags(listing)
    listing.add_argument("--json", action="store_true", help="print them as JSON")
    listing.add_argument("--codes", action="store_true", help="with their rejoin codes")

    slips = action("slips", "write a page to print and cut up, with a slip for each player")
    _add_stored_data_flags(slips)
    _add_page_output(slips)
    _add_language(slips, "for those who have not chosen one (the host's)")


def _add_import_flags(importing: Parser) -> None:
    add = importing.add_argument
    add("file", type=Path, metavar="FILE", help="a typed list, or a CSV or xlsx file")
    _add_stored_data_flags(importing, "the class, club or office; made if new (the last in use)")
    add("--dry-run", action="store_true", help="show what would be done, and change nothing")
    add(
        "--columns",
        metavar="GIVEN,FAMILY",
        help="where the names are, by heading, letter or number; one column for whole names",
    )
    add(
        "--order",
        choices=("given-first", "family-first"),
        help="how to read a whole name such as Mia Larsen",
    )
    add("--sheet", metavar="NAME", help="which sheet of a workbook, by name or number")
    add("--made-up-names", action="store_true", help="give them names such as Brave Otter")


def _add_export_flags(export: Parser) -> None:
    _add_stored_data_flags(export, "only the games of this group (every group)")
    export.add_argument("--player", metavar="NAME", help="only the games of this player")
    form = export.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="one row per player per game")
    form.add_argument("--xlsx", action="store_true", help="a workbook; it needs --output")
    export.add_argument("--output", type=Path, metavar="FILE", help="write to this file")


def _add_stored_data_flags(
    parser: Parser, group: str | None = "the class, club or office (the last in use)"
) -> None:
    """What `config.stored_data` reads. `group` is the help for --group, if there is one."""
    _add_data_dir(parser)
    parser.add_argument("--config", type=Path, metavar="FILE", help="the host's settings file")
    if group:
        parser.add_argument("--group", metavar="NAME", help=group)


def _add_page_output(parser: Parser) -> None:
    parser.add_argument(
        "--output", type=Path, required=True, metavar="FILE", help="the HTML file to write"
    )


def _add_data_dir(parser: Parser) -> None:
    parser.add_argument(
        "--data-dir",
        type=_folder,
        metavar="FOLDER",
        help="where a host keeps its games and its key",
    )


def _folder(text: str) -> Path:
    if not text.strip():
        raise argparse.ArgumentTypeError("it is empty; name a folder, or leave it out")
    try:
        return Path(text).expanduser()
    except RuntimeError:
        raise argparse.ArgumentTypeError(f"{excerpt(text)} names no known home folder") from None


def _web_name(text: str) -> str:
    """As a browser would send it."""
    try:
        name = text.encode("idna").decode().lower().removesuffix(".")
    except UnicodeError:
        name = ""
    if not re.fullmatch(r"[a-z0-9_.-]{1,253}", name):
        raise argparse.ArgumentTypeError(
            f"{excerpt(text)} is not a name like fish.example.org, without http:// or a port"
        )
    return name


def _add_deck_flags(parser: Parser) -> None:
    parser.add_argument(
        "--deck",
        metavar="NAME_OR_FILE",
        help="sea-creatures, times-tables, fractions, or a spreadsheet of your own (cards)",
    )
    parser.add_argument(
        "--practice",
        action="store_true",
        default=None,
        help="to ask with a card, players must pick its family",
    )


def _add_language(parser: Parser, meaning: str) -> None:
    parser.add_argument("--language", metavar="CODE", help=meaning)


def _add_pace(parser: Parser) -> None:
    parser.add_argument(
        "--pace", type=seconds, metavar="SECONDS", help="a bot's pause before a move (1.2)"
    )


def _add_bot_seconds(parser: Parser) -> None:
    parser.add_argument(
        "--bot-seconds", type=seconds, metavar="N", help="how long a program has to answer (5)"
    )


class _Version(argparse.Action):
    def __call__(
        self,
        parser: argparse.ArgumentParser,
        namespace: argparse.Namespace,
        values: str | Sequence[Any] | None,
        option_string: str | None = None,
    ) -> None:
        from importlib.metadata import version  # Slow to import, and seldom needed.

        print("gofish-lan", version("gofish-lan"))
        parser.exit()
