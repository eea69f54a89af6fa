"""A Go Fish bot. Change `choose`, and leave the rest alone.

Play a built-in bot:  python mybot.py HOST --against minnow --games 200
Play a classmate:     python mybot.py HOST TABLE
Try it at home:       gofish-lan simulate --bots "exec:python mybot.py,perch"
"""

from __future__ import annotations

import argparse
import json
import os
import random
import subprocess
import sys
from contextlib import suppress
from pathlib import Path
from typing import IO, Any, Iterator  # noqa: UP035 (for Python 3.8)

PORT = 2222
BOT = Path(sys.argv[0])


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


def play(from_host: IO[str], to_host: IO[str]) -> Iterator[dict[str, Any]]:
    """Answer every turn, and pass on all that the host says."""
    me = 0
    events: list[dict[str, Any]] = []
    for line in from_host:
        message = json.loads(line)
        if message["type"] == "start":
            me, events = message["seat"], []
        elif message["type"] in ("asked", "passed", "drew", "laid", "out"):
            events.append(message)
        elif message["type"] == "turn":
            to_host.write(json.dumps(choose(message, events, me)) + "\n")
            to_host.flush()
        yield message


SENTENCES = {
    "turn": "    (You hold {cards}.)",
    "asked": "{who} asked {whom} for {rank}s and got {got}.",
    "passed": "{who} went fishing.",
    "drew": "{who} drew {card}.",
    "laid": "{who} laid down a set: {rank}.",
    "out": "{who} is out.",
}


def save_lost(game: list[dict[str, Any]]) -> None:
    """Write a game down twice: to read, and for `gofish-lan replay`."""
    names = game[0]["players"]
    lines = ["The players: " + ", ".join(names)]
    for message in game:
        who, whom = names[message.get("seat", 0)], names[message.get("target", 0)]
        words = {"who": who, "whom": whom, "card": "a card", **message}
        sentence = SENTENCES.get(message["type"], "")
        lines.append(sentence.format(cards=" ".join(message.get("hand", [])), **words))
    lines += sorted(f"Place {x}: {names[seat]}" for seat, x in enumerate(game[-1]["places"]))
    story = BOT.with_name(BOT.stem + "-lost.txt")
    with suppress(OSError):
        story.write_text("\n".join(filter(None, lines)) + "\n", encoding="utf-8")
        story.with_suffix(".json").write_text(json.dumps(game[-1]["record"]) + "\n")
        print(f"The last game that you lost is in {story}, move by move.")


def report(messages: Iterator[dict[str, Any]], code_file: Path) -> None:
    game: list[dict[str, Any]] = []
    lost, games, wins = None, 0, 0.0
    for message in messages:
        game = [message] if message["type"] == "start" else [*game, message]
        if message["type"] == "error":
            print("The host says:", message["message"])
        elif message["type"] == "hello":
            print(f"Playing as {message['name']}.", flush=True)
            if message.get("twin"):
                print("Another copy of this bot is still connected, so this is a new player.")
            else:
                with suppress(OSError):
                    code_file.write_text(message["rejoin"])
        elif message["type"] == "end":
            places, games = message["places"], games + 1
            place = places[game[0]["seat"]]
            print(f"Game over: place {place} of {len(places)}.", flush=True)
            team_size = len(places) / 2 if game[0]["rules"].get("teams") else 1
            wins += team_size / places.count(1) if place == 1 else 0  # A tie shares the win.
            if place != 1:
                lost = game
    if games:
        rate = (wins + 2) / (games + 4)  # For Agresti and Coull's 95% interval.
        luck = 1.96 * (rate * (1 - rate) / (games + 4)) ** 0.5
        print(
            f"You won {round(wins, 1):g} of {games}: {wins / games:.0%}, give or take {luck:.0%}."
        )
    if lost:
        save_lost(lost)


def connect() -> int:
    parser = argparse.ArgumentParser()
    parser.add_argument("host", help="an address, or ADDRESS:PORT")
    parser.add_argument("table", nargs="?", help="any code that you agree on")
    parser.add_argument("--against", help="minnow, perch, pike or shark; several with commas")
    for flag in ("--players", "--games", "--preset", "--rejoin"):
        parser.add_argument(flag)
    parser.add_argument("--rule", action="append", default=[])
    parser.add_argument("--name", default=BOT.stem)
    parser.add_argument("--port", default=str(PORT))
    flags = vars(parser.parse_intermixed_args())
    host, port = flags.pop("host"), flags.pop("port")
    if host.count(":") == 1:
        host, port = host.split(":")
    # With the code from last time, the host knows this bot again, even after a crash.
    # Unlike --rejoin, --resume makes a new bot if that code is unknown or in use.
    code_file = BOT.with_name("".join(filter(str.isalnum, flags["name"])) + ".rejoin")
    with suppress(OSError):
        flags["resume"] = code_file.read_text().strip()
    words = ["bot", *(f"--rule={rule}" for rule in flags.pop("rule"))]
    words += [f"--{flag}={value}" for flag, value in flags.items() if value]
    command = ["ssh", "-T", "-p", port, "-o", "StrictHostKeyChecking=accept-new", f"guest@{host}"]
    command.append(" ".join("'" + word.replace("'", "") + "'" for word in words))
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as ssh:
        assert ssh.stdout and ssh.stdin
        try:
            report(play(ssh.stdout, ssh.stdin), code_file)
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
    for _message in play(sys.stdin, answers):
        pass
