"""The CPU time of a contest among copies of the example bot: `python -m tests.bench.contest`.

The baseline is what no contest can save: Python starts the example bot, which finds no game and
ends, as many times as the contest starts a file. `--beside` names another `gofish-lan` program,
such as an earlier release, which plays the same contest. It comes to the same ranking if its
built-in bots play alike.
"""

import argparse
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.schedule import SEATS, schedule
from gofish_lan.frontends.bot import example_bot
from tests.support.hosts import GOFISH

_BASELINE_STARTS = 30


def run(command):
    """Return the CPU seconds of a command and of all that it started, and what it printed."""
    before = os.times()
    output = subprocess.check_output(command, stdin=subprocess.DEVNULL)
    after = os.times()
    user = after.children_user - before.children_user
    return user + after.children_system - before.children_system, output


def baseline_seconds(bots, games):
    rounds = len(schedule(bots + len(LEVELS), games, Random(1)))
    starts = bots * (1 + rounds * SEATS)  # Each file has a trial first.
    command = [sys.executable, "-P", example_bot.__file__]
    return starts * sum(run(command)[0] for _ in range(_BASELINE_STARTS)) / _BASELINE_STARTS


def contest(program, bots, games):
    """Return a contest's CPU seconds and its ranking."""
    with TemporaryDirectory() as folder:
        for number in range(bots):
            shutil.copy(example_bot.__file__, Path(folder, f"pupil{number:02}.py"))
        seconds, output = run(
            [*program, "contest", folder, f"--games={games}", "--seed=1", "--json"]
        )
    return seconds, json.loads(output)["bots"]


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--bots", type=int, default=30)
    parser.add_argument("--games", type=int, default=60)
    parser.add_argument("--beside", metavar="PROGRAM", help="another gofish-lan to compare with")
    options = parser.parse_args(arguments)
    baseline = baseline_seconds(options.bots, options.games)
    print(f"baseline {baseline:6.1f} s")
    ours, ranking = contest(GOFISH, options.bots, options.games)
    print(f"contest  {ours:6.1f} s {ours / baseline:5.2f} x the baseline")
    if options.beside:
        theirs, their_ranking = contest([options.beside], options.bots, options.games)
        print(f"beside   {theirs:6.1f} s {theirs / baseline:5.2f} x the baseline")
        print(f"The contest takes {ours / theirs:.2f} of the other's time.")
        print("The rankings are the same." if ranking == their_ranking else "The rankings differ.")


if __name__ == "__main__":
    main()
