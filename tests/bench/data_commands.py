"""Measure the commands that read a host's data: `python -m tests.bench.data_commands`.

Each command runs in a process of its own, on the folders of `school_years.py`. Its CPU time and
its peak memory are also given as ratios to a baseline from the same run: a bare Python that reads
every answer, game and seat with sqlite3, and keeps none of them. It needs Linux or macOS.
"""

import argparse
import os
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from gofish_lan.store.database import FILE_NAME
from tests.bench.school_years import PUPILS, folders
from tests.support.hosts import GOFISH

_BASELINE = """
import sqlite3, sys
connection = sqlite3.connect(sys.argv[1] + "?immutable=1", uri=True)
for table in ("answers", "games", "seats"):
    for row in connection.execute(f"SELECT * FROM {table}"):
        pass
"""
# On Linux a child's peak memory starts at its parent's, so a small Python has to be the parent.
_METER = """
import resource, subprocess, sys
quiet = subprocess.DEVNULL
status = subprocess.call(sys.argv[1:], stdout=quiet, stderr=quiet)
used = resource.getrusage(resource.RUSAGE_CHILDREN)
print(used.ru_utime + used.ru_stime, used.ru_maxrss)
sys.exit(status)
"""
_MEMORY_UNIT = 1 if sys.platform == "darwin" else 1024
COMMANDS = {
    "report": "report --output out",
    "report of a club": "report --output out",
    "export --xlsx": "export --xlsx --output out",
    "export --csv": "export --csv",
    "export": "export",
    "export --marks": "export --marks",
    "export --answers": "export --answers",
    "export --answers --player": f"export --answers --player {PUPILS[0]}",
    "players list": "players list",
    "players slips": "players slips --output out",
    "backup": "backup out",
}


class Cost(NamedTuple):
    seconds: float
    mebibytes: float


def cost_of(command, runs):
    """Return the least that a command took in so many runs, or None if it fails."""
    # Without stored bytecode, every run would compile its libraries first.
    environment = {key: x for key, x in os.environ.items() if key != "PYTHONDONTWRITEBYTECODE"}
    costs = []
    for _ in range(runs):
        with TemporaryDirectory() as folder:
            metered = [sys.executable, "-c", _METER, *command]
            done = subprocess.run(metered, cwd=folder, env=environment, capture_output=True)
        if done.returncode:
            return None
        seconds, memory = map(float, done.stdout.split())
        costs.append(Cost(seconds, memory * _MEMORY_UNIT / 2**20))
    return min(costs)


def _cells(cost, baseline):
    if cost is None:
        return f"{'fails':>32}"
    time = f"{cost.seconds:7.2f} s {cost.seconds / baseline.seconds:5.1f}×"
    return f"{time} {cost.mebibytes:5.0f} MiB {cost.mebibytes / baseline.mebibytes:4.1f}×"


def _print_table(made, options):
    database = (made.of_class / FILE_NAME).resolve()
    baseline = cost_of([sys.executable, "-c", _BASELINE, database.as_uri()], max(3, options.runs))
    print(f"{'baseline':26}{_cells(baseline, baseline)}")
    for name in options.only:
        command = [*COMMANDS[name].split(), "--data-dir"]
        folder = made.of_club if "club" in name else made.of_class
        ours = cost_of([*GOFISH, *command, folder], options.runs)
        line = f"{name:26}{_cells(ours, baseline)}"
        if options.other:
            theirs = cost_of([options.other, *command, made.old], options.runs)
            line += f" |{_cells(theirs, baseline)}"
            if ours and theirs:
                line += f" | {ours.seconds / theirs.seconds:.2f} of its time"
        print(line, flush=True)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--years", type=float, nargs="+", default=[0.008, 1, 10], help="0.008 is one lesson")
    add("--only", nargs="+", choices=COMMANDS, default=list(COMMANDS), metavar="COMMAND")
    add("--preset", default="most-sets", help="the rules; the asks of a race are slower to judge")
    add("--runs", type=int, default=3, help="the quickest of them counts")
    add("--other", type=shutil.which, help="another gofish-lan, which gets the data in format 3")
    add("--keep", type=Path, metavar="FOLDER", help="keep the data there, for the next run")
    options = parser.parse_args(arguments)
    with TemporaryDirectory() as temporary:
        for years in options.years:
            made = folders((options.keep or Path(temporary)).resolve(), years, options.preset)
            print(f"\n{years:g} years: CPU time and peak memory, and each over the baseline's")
            _print_table(made, options)


if __name__ == "__main__":
    main()
