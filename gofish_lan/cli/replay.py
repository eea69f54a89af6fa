"""`gofish-lan replay` shows recorded games on screen, in sentences or as JSON."""

import argparse
import asyncio
import json
import sys
from functools import partial
from pathlib import Path

from gofish_lan.cli.operating_system import has_terminal
from gofish_lan.common.refusal import Refusal
from gofish_lan.common.text_files import read_text, read_text_file
from gofish_lan.engine.record import Record
from gofish_lan.engine.record_file import read_records

MOST_BYTES = 256 * 2**20


def run(options: argparse.Namespace) -> int:
    if options.file == Path("-"):
        text = read_text(sys.stdin.buffer, "Standard input", MOST_BYTES)
    else:
        text = read_text_file(options.file, MOST_BYTES)
    records: list[Record] = []
    first_fault = None
    games = faults = 0
    for found in read_records(text):
        games += 1
        if isinstance(found, Refusal):
            faults += 1
            first_fault = first_fault or found
        if options.json:
            print(
                json.dumps({"error": str(found)} if isinstance(found, Refusal) else found.result())
            )
        elif isinstance(found, Record):
            records.append(found)
    if not games:
        raise Refusal(f"{options.file} holds no game record.")
    if records and options.text:
        _tell(records, is_typed_at=options.file != Path("-"))
    elif records:
        _show(records, faults)
    if faults:
        others = f" ({faults - 1} more could not be read.)" if faults > 1 else ""
        raise Refusal(f"{options.file}, {first_fault}{others}")
    return 0


def _tell(records: list[Record], is_typed_at: bool) -> None:
    """Tell the games in sentences: as the user types commands, or else from start to end."""
    # These are imported here so that --json starts without the front ends.
    from gofish_lan.frontends.text.replaying import Replay
    from gofish_lan.frontends.text.standard_streams import StandardStreams

    replay = Replay(records, StandardStreams())
    if is_typed_at:
        asyncio.run(replay.converse())
    else:
        replay.read_out()


def _show(records: list[Record], unreadable: int) -> None:
    if not has_terminal():
        raise Refusal("Stepping through games needs a terminal. Add --text, or --json.")
    # These are imported here so that --json starts without Textual.
    from gofish_lan.frontends.screens.navigator import Navigator
    from gofish_lan.frontends.screens.review import ReviewScreen, reviewed
    from gofish_lan.frontends.tui.app import SoloApp, run_in_this_terminal, this_terminal

    navigator = Navigator()
    navigator.screen = ReviewScreen(navigator, [partial(reviewed, each) for each in records])
    if unreadable:
        note = f"{unreadable} of the records could not be read. You are told why when you leave."
        navigator.say(note)
    asyncio.run(run_in_this_terminal(SoloApp(navigator, this_terminal())))
