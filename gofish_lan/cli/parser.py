"""Every command and flag. Nothing heavy is imported here, so that `--help` is instant."""

import argparse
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

    _add_simulate_flags(command("simulate", "let bots play each other, and compare them"))

    replay = command("replay", "step through recorded games")
    replay.add_argument(
        "file", type=Path, metavar="FILE", help="game records; - for standard input"
    )
    replay.add_argument("--json", action="store_true", help="print one result a line instead")

    export = command("export", "print the finished games of a host")
    _add_data_dir(export)
    export.add_argument("--csv", action="store_true", help="one row per player per game")
    export.add_argument("--output", type=Path, metavar="FILE", help="write to this file")

    join = command("join", "find hosts on the network and connect to one")
    join.add_argument("--list", action="store_true", help="only list them")
    return parser


def add_host_flags(host: Parser) -> None:
    """None stands for a flag that was not given, which the configuration file may then set."""
    add = host.add_argument
    add("--port", type=whole_between(0, 65535), metavar="N", help="the port (2222)")
    add("--bind", metavar="ADDRESS", help="listen on this address only (all of them)")
    _add_data_dir(host)
    add("--config", type=Path, metavar="FILE", help="a TOML file of these settings; flags win")
    switches = {
        "--password": "ask for a password that players must give (or set GOFISH_PASSWORD)",
        "--headless": "print log lines instead of showing the console",
        "--no-announce": "do not announce the host by mDNS",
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
