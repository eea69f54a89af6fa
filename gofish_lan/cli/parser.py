"""Every command and flag is declared here. Nothing heavy is imported, so `--help` is instant."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from gofish_lan.common.arguments import Parser, folder, row_numbers, seconds, whole_between

_IN_SENTENCES = "in plain sentences, for screen readers"


class _Command(Parser):
    """A command gets its flags only once it is chosen, since those of `Config` are slow to load."""

    def __init__(self, add_flags: Callable[[Parser], None], **options: Any) -> None:
        super().__init__(**options)
        self._waiting = [add_flags]

    def load_flags(self) -> None:
        if self._waiting:
            self._waiting.pop()(self)

    def parse_known_args(self, *arguments: Any, **options: Any) -> Any:
        self.load_flags()
        return super().parse_known_args(*arguments, **options)


def build_parser() -> Parser:
    parser = Parser(
        prog="gofish-lan",
        description="Go Fish over SSH. One person runs 'gofish-lan host'; the rest only need ssh.",
    )
    parser.add_argument("--version", action="store_true", help="show the version and exit")
    add = _add_commands(parser, "command", required=False)
    add("host", "run a host that others play on", _add_host_flags)
    add("play", "play against bots in this terminal, with no network", _add_play_flags)
    add("simulate", "let bots play each other, and compare them", _add_simulate_flags)
    add("contest", "rank a folder of bots; this runs their code as you", _add_contest_flags)
    add("replay", "step through recorded games", _add_replay_flags)
    add("players", "import, list or print the players of a group", _add_players_commands)
    add("deck", "check a deck, and show its cards", _add_deck_flags)
    add("report", "write a page on the progress of a group", _add_page_flags)
    add("export", "print the finished games of a host", _add_export_flags)
    add("backup", "copy all that a host keeps, even while it runs", _add_backup_flags)
    add("join", "find hosts on the network and connect to one", _add_join_flags)
    return parser


def _add_commands(parser: Parser, name: str, required: bool) -> Callable[..., None]:
    commands = parser.add_subparsers(
        dest=name, metavar=name.upper(), required=required, parser_class=_Command
    )

    def add(command: str, summary: str, add_flags: Callable[[Parser], None]) -> None:
        description = summary.capitalize() + "."
        commands.add_parser(command, help=summary, description=description, add_flags=add_flags)

    return add


def _add_host_flags(host: Parser) -> None:
    host.usage = "%(prog)s [options]"
    host.add_argument(
        "--config", type=Path, metavar="FILE", help="a TOML file of these settings; flags win"
    )
    _add_config_flags(host)


def _add_config_flags(parser: Parser, *only: str) -> None:
    """Add all of `Config`'s flags under their headings, or only some. `Config` checks the values.

    None stands for a flag that was not given, which the configuration file may then set.
    """
    from gofish_lan.cli.config import Audience, options

    headings = {audience: parser.add_argument_group(audience.value) for audience in Audience}
    for option in options():
        about = option.about
        if not about.has_flag or (only and option.key not in only):
            continue
        place = parser if only else headings[about.audience]
        flag = place.add_argument(f"--{option.key}", action=option.action, help=option.help)
        flag.default, flag.metavar, flag.choices = None, about.metavar, about.choices


def _add_play_flags(play: Parser) -> None:
    _add_config_flags(
        play, "preset", "rule", "pace", "language", "deck", "practice", "questions", "direction"
    )
    play.add_argument("--text", action="store_true", help=_IN_SENTENCES)


def _add_replay_flags(replay: Parser) -> None:
    replay.add_argument(
        "file", type=Path, metavar="FILE", help="game records; - for standard input"
    )
    form = replay.add_mutually_exclusive_group()
    form.add_argument("--json", action="store_true", help="print one result a line instead")
    form.add_argument("--text", action="store_true", help=_IN_SENTENCES)


def _add_deck_flags(deck: Parser) -> None:
    deck.add_argument("deck", metavar="FILE", help="a spreadsheet or text file, or a deck's name")
    deck.add_argument("--add", action="store_true", help="keep it in the data folder, for hosts")
    _add_file_flags(deck, "FAMILY,CARD", "the column of the families, then those of their cards")
    deck.add_argument("--json", action="store_true", help="print the families as JSON")
    _add_stored_data_flags(deck, group=None)


def _add_backup_flags(backup: Parser) -> None:
    backup.add_argument("folder", type=folder, metavar="FOLDER", help="where the copy goes")
    _add_stored_data_flags(backup, group=None)


def _add_join_flags(join: Parser) -> None:
    join.add_argument("--list", action="store_true", help="only list them")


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
    add("--bot-seconds", type=seconds, metavar="N", help="how long a program has to answer (5)")
    simulate.add_rule_flags()


def _add_contest_flags(contest: Parser) -> None:
    add = contest.add_argument
    contest.epilog = "They play at tables of four, under most-sets unless you choose other rules."
    add("folder", type=folder, metavar="FOLDER", help="every .py file in it plays")
    add("--games", type=whole_between(1, 10**6), default=600, metavar="N", help="for each (600)")
    add("--seed", type=int, metavar="N", help="the same seed plays the same games (random)")
    add("--jobs", type=whole_between(1, 60), metavar="N", help="processes to use (one a core)")
    add("--json", action="store_true", help="print the result as JSON")
    add("--bot-seconds", type=seconds, metavar="N", help="how long a file has to answer (2)")
    contest.add_rule_flags()


def _add_players_commands(players: Parser) -> None:
    add = _add_commands(players, "action", required=True)
    add("import", "add a class list", _add_import_flags)
    add("undo", "take back an import whose pupils have not played", _add_undo_flags)
    add("list", "show the players of a group", _add_list_flags)
    add("slips", "write a page to print and cut up, with a slip for each player", _add_slips_flags)


def _add_list_flags(listing: Parser) -> None:
    _add_stored_data_flags(listing)
    listing.add_argument("--json", action="store_true", help="print them as JSON")
    listing.add_argument("--codes", action="store_true", help="with their rejoin codes")


def _add_slips_flags(slips: Parser) -> None:
    _add_page_flags(slips)
    slips.add_argument(
        "--language", metavar="CODE", help="for those who have not chosen one (the host's)"
    )


def _add_import_flags(importing: Parser) -> None:
    add = importing.add_argument
    add("file", type=Path, metavar="FILE", help="a typed list, or a spreadsheet")
    _add_stored_data_flags(importing, "the class, club or office; made if new (the last in use)")
    _add_file_flags(importing, "GIVEN,FAMILY", "where the names are; one column for whole names")
    add(
        "--order",
        choices=("given-first", "family-first"),
        help="how to read a whole name such as Mia Larsen",
    )
    add("--made-up-names", action="store_true", help="give them names such as Brave Otter")


def _add_undo_flags(undo: Parser) -> None:
    undo.add_argument("number", nargs="?", type=int, metavar="N", help="which import (the last)")
    _add_stored_data_flags(undo)


def _add_file_flags(parser: Parser, columns: str, meaning: str) -> None:
    add = parser.add_argument
    add("--dry-run", action="store_true", help="show how the file is read, and change nothing")
    add("--yes", action="store_true", help="accept the reading that --dry-run shows")
    add("--columns", metavar=columns, help=f"{meaning} (by heading, letter or number)")
    add("--sheet", metavar="NAME", help="which sheet of a workbook, by name or number")
    add("--only", action="append", metavar="HEADING=VALUE", help="only those rows, as in Class=7B")
    for flag, effect in (
        ("--skip-rows", "leave these rows out"),
        ("--keep-rows", "take these rows after all"),
    ):
        add(flag, action="extend", type=row_numbers, metavar="N,N", help=effect)
    _add_config_flags(parser, "encoding")


def _add_export_flags(export: Parser) -> None:
    _add_stored_data_flags(export, "only the games of this group (every group)")
    export.add_argument("--player", metavar="NAME", help="only the games of this player")
    form = export.add_mutually_exclusive_group()
    form.add_argument("--csv", action="store_true", help="one row per player per game")
    form.add_argument("--xlsx", action="store_true", help="a workbook; it needs --output")
    form.add_argument("--answers", action="store_true", help="one row for each practice answer")
    form.add_argument("--marks", action="store_true", help="one row per pupil per lesson")
    export.add_argument("--output", type=Path, metavar="FILE", help="write to this file")


def _add_stored_data_flags(
    parser: Parser, group: str | None = "the class, club or office (the last in use)"
) -> None:
    """Add the flags that say where the data is.

    `group` is the help for --group, if there is one.
    """
    _add_config_flags(parser, "data-dir")
    parser.add_argument("--config", type=Path, metavar="FILE", help="the host's settings file")
    if group:
        parser.add_argument("--group", metavar="NAME", help=group)


def _add_page_flags(parser: Parser) -> None:
    _add_stored_data_flags(parser)
    parser.add_argument(
        "--output", type=Path, required=True, metavar="FILE", help="the HTML file to write"
    )
