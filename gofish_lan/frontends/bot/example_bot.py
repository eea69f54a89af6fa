"""A Go Fish bot. Change `choose`, and leave the rest alone.

Play on a host:    python mybot.py HOST TABLE
Try it at home:    gofish-lan simulate --bots "exec:python mybot.py,perch"
"""

from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
from pathlib import Path
from typing import IO, Any

PORT = 2222


def choose(turn: dict[str, Any], events: list[dict[str, Any]], me: int) -> Any:
    """Return one entry of turn["legal"], such as {"ask": 1, "rank": "Q"}.

    turn["hand"]    your cards, such as ["AS", "10H", "QD"]
    turn["counts"]  how many cards each seat holds
    turn["sets"]    the ranks that each seat has laid down
    turn["pond"]    how many cards are left in the pond
    events          all that has happened in this game, oldest first, such as
                    {"type": "asked", "seat": 0, "target": 1, "rank": "Q", "got": 2}
    me              your own seat number

    You may use print() here to see what your bot is thinking.
    """
    return random.choice(turn["legal"])


def play(from_host: IO[str], to_host: IO[str], talkative: bool) -> None:
    me = 0
    events: list[dict[str, Any]] = []
    for line in from_host:
        message = json.loads(line)
        kind = message["type"]
        if kind == "start":
            me, events = message["seat"], []
        elif kind in ("asked", "drew", "laid", "out"):
            events.append(message)
        elif kind == "turn":
            to_host.write(json.dumps(choose(message, events, me)) + "\n")
            to_host.flush()
        elif talkative and kind == "error":
            print("The host says:", message["message"])
        elif talkative and kind == "hello":
            print(f"Playing as {message['name']}. To come back: --rejoin {message['rejoin']}")
        elif talkative and kind == "end":
            print(f"Game over: place {message['places'][me]} of {len(message['places'])}.")


def connect() -> int:
    parser = argparse.ArgumentParser(epilog="Also --players N, --games N and --preset NAME.")
    parser.add_argument("host", help="an address, or ADDRESS:PORT")
    parser.add_argument("table", help="any code that you agree on")
    parser.add_argument("--name", default=Path(sys.argv[0]).stem)
    parser.add_argument("--port", default=str(PORT))
    options, others = parser.parse_known_args()
    host, port = options.host, options.port
    if host.count(":") == 1:
        host, port = host.split(":")
    words = ["bot", "--table", options.table, "--name", options.name, *others]
    command = ["ssh", "-T", "-p", port, "-o", "StrictHostKeyChecking=accept-new", f"guest@{host}"]
    command.append(" ".join("'" + word.replace("'", "") + "'" for word in words))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ssh:
        assert ssh.stdout and ssh.stdin
        try:
            play(ssh.stdout, ssh.stdin, talkative=True)
        except BaseException:
            ssh.terminate()
            raise
    return ssh.returncode


if __name__ == "__main__":
    if len(sys.argv) > 1 or sys.stdin.isatty():
        sys.exit(connect())
    # Under `simulate` the answers go to standard output, so print() must go elsewhere.
    answers, sys.stdout = sys.stdout, sys.stderr
    random.seed(os.environ.get("GOFISH_SEED"))  # So that --seed plays the same games again.
    play(sys.stdin, answers, talkative=False)
