"""`gofish-lan contest` ranks a folder of pupils' bots.

Each file first has a trial against minnows. Those that pass it join the built-in levels in the
rounds of `bots.schedule`. Worker processes play a round's tables, and each table starts its files
afresh. The seed alone decides the games, however many workers there are.
"""

import argparse
import os
import secrets
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, wait
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

from rich.progress import Progress

from gofish_lan.bots.levels import LEVELS
from gofish_lan.bots.schedule import SEATS, games_each, schedule
from gofish_lan.cli.contest_consent import ask_before_running
from gofish_lan.cli.contest_ranking import RankedBot, print_json, print_table
from gofish_lan.cli.contest_table import Entry, Score, Table, Terms
from gofish_lan.cli.contest_workers import workers
from gofish_lan.cli.progress_bar import progress_bar
from gofish_lan.common.refusal import Refusal, excerpt
from gofish_lan.engine.rules import Rules, chosen_rules
from gofish_lan.frontends.bot.contestant import LATE

# Skill shows far more here than when the first one out wins.
_PRESET = "most-sets"
_BOT_SECONDS = 2
_TRIAL_GAMES = 5
_LATE_ANSWERS = 3
_MOST_JOBS = 60

_NO_TEAMS = (
    "A contest has no teams, since a file's mark would depend on its partners. "
    "To compare two sides, use simulate --preset teams."
)
_LEFT_OUT = "It finished no trial game by itself, so it was left out."
_WITHDRAWN = f"After {_LATE_ANSWERS} or more late answers, it lost its remaining games."


def run(options: argparse.Namespace) -> int:
    preset = options.preset or _PRESET
    rules = chosen_rules(Rules(), preset, options.rule)
    if rules.teams:
        raise Refusal(_NO_TEAMS)
    rules.check_deal(SEATS)
    files = _files_in(options.folder)
    ask_before_running(options.folder, len(files))
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    games = games_each(options.games)
    jobs = min(options.jobs or os.cpu_count() or 1, len(files) + len(LEVELS), _MOST_JOBS)
    with (
        TemporaryDirectory(prefix="gofish-", ignore_cleanup_errors=True) as scratch,
        workers(jobs) as pool,
        progress_bar() as bar,
    ):
        terms = Terms(rules, options.bot_seconds or _BOT_SECONDS, Path(scratch))
        contest = _Contest(terms, seed, pool, bar)
        failed = contest.try_out(files)
        entries = [file for file in files if file not in failed] + list(map(Entry, LEVELS))
        standings = contest.play(entries, games) + list(failed.values())
    if options.json:
        print_json(standings, rules, games, seed)
    else:
        print_table(standings, ", ".join([preset, *options.rule]), games, seed)
    return 0


def _files_in(folder: Path) -> list[Entry]:
    # A Mac leaves a ._ twin beside each file that it copies to a stick.
    files = [
        Entry(path.stem, path.absolute())
        for path in sorted(folder.iterdir(), key=lambda path: path.name)
        if path.suffix.lower() == ".py" and not path.name.startswith("._") and not path.is_dir()
    ]
    if not files:
        raise Refusal(f"There is no .py file in {excerpt(str(folder), 200)}.")
    return files


class _Contest:
    """A contest hands its tables to the workers, and adds up their scores."""

    def __init__(self, terms: Terms, seed: int, pool: Executor, bar: Progress) -> None:
        self._terms = terms
        self._seed = seed
        self._pool = pool
        self._bar = bar
        self._task = bar.add_task("Trying each file", total=None)

    def try_out(self, files: list[Entry]) -> dict[Entry, RankedBot]:
        """Give each file a trial, and return those that cannot play at all.

        Left in, they would be a gift to whoever met them most.
        """
        self._bar.reset(self._task, total=len(files) * _TRIAL_GAMES)
        rivals = [Entry("minnow")] * (SEATS - 1)
        deals = f"{self._seed} trial"
        tables = [Table(self._terms, [file, *rivals], _TRIAL_GAMES, deals) for file in files]
        return {
            entry: RankedBot(entry, score, 0, _LEFT_OUT)
            for entry, score in self._scores(tables)
            if entry.file and score.faults.forced_asks and not score.finished
        }

    def play(self, entries: list[Entry], games: int) -> list[RankedBot]:
        """Play every round. A file that is late too often is absent from those that follow."""
        self._bar.reset(self._task, total=len(entries) * games // SEATS, description="Playing")
        scores = {entry: Score() for entry in entries}
        absent = frozenset[Entry]()
        for number, round_ in enumerate(schedule(len(entries), games, Random(self._seed))):
            # Absence is decided only between rounds, so it does not matter which table ends first.
            late = {entry: score.faults.counts[LATE] for entry, score in scores.items()}
            absent = frozenset(entry for entry in entries if late[entry] >= _LATE_ANSWERS)
            deals = f"{self._seed} {number}"
            tables = [
                Table(self._terms, [entries[i] for i in seated], round_.games, deals, at, absent)
                for at, seated in enumerate(round_.tables)
            ]
            for entry, score in self._scores(tables):
                scores[entry].add(score)
        return [
            RankedBot(entry, score, games, _WITHDRAWN if entry in absent else "")
            for entry, score in scores.items()
        ]

    def _scores(self, tables: list[Table]) -> Iterator[tuple[Entry, Score]]:
        """Play some tables side by side, and yield their scores in the order of `tables`."""
        try:
            waiting = {self._pool.submit(table.play): table for table in tables}
            futures = list(waiting)
            while waiting:
                # On Windows, Ctrl+C cannot interrupt a wait.
                for done in wait(waiting, timeout=0.2).done:
                    done.result()
                    self._bar.advance(self._task, waiting.pop(done).games)
        except BrokenExecutor:
            raise Refusal("A process that played the games was killed. Try fewer --jobs.") from None
        for table, future in zip(tables, futures, strict=True):
            yield from zip(table.entries, future.result(), strict=True)
