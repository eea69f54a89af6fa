"""This module prints a contest's result, as a table or as JSON."""

import json
from typing import NamedTuple

from gofish_lan.bots.schedule import SEATS
from gofish_lan.bots.simulation import WHOLE_WIN, interval
from gofish_lan.cli.contest_table import Entry, Score
from gofish_lan.common.safe_text import clean, clip, padded, width
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.bot.contestant import BAD, CRASH, LATE

_KINDS = (CRASH, LATE, BAD)


class RankedBot(NamedTuple):
    """A ranked bot is one row of the result."""

    entry: Entry
    score: Score
    games: int
    """This is 0 for a file that failed its trial."""
    remark: str = ""

    @property
    def rate(self) -> float:
        return self.score.wins / WHOLE_WIN / self.games if self.games else 0.0

    @property
    def interval(self) -> tuple[float, float]:
        return interval(self.rate, self.games) if self.games else (0.0, 0.0)

    @property
    def causes(self) -> list[str]:
        return [*self.score.faults.causes.values(), *filter(None, [self.remark])]

    @property
    def label(self) -> str:
        """Return the name to print. A file keeps its .py, which tells a pike.py from the level."""
        name = self.entry.file.name if self.entry.file else self.entry.name
        return clip(clean(name.encode(errors="replace").decode()), 40, "...")


def print_json(standings: list[RankedBot], rules: Rules, games: int, seed: int) -> None:
    bots = [
        {
            "name": bot.entry.name,
            "file": bot.entry.file and bot.entry.file.name,
            "rank": rank,
            "win_rate": bot.rate,
            "interval": bot.interval,
            "games": bot.games,
            "faults": bot.score.faults.forced_asks,
            **{kind: bot.score.faults.counts[kind] for kind in _KINDS},
            "causes": bot.causes,
        }
        for rank, bot in _ranked(standings)
    ]
    terms = {"games": games, "players": SEATS, "rules": rules.options(), "seed": seed}
    print(json.dumps({"bots": bots, **terms}))


def print_table(standings: list[RankedBot], rules: str, games: int, seed: int) -> None:
    ranked = _ranked(standings)
    columns = max(width(bot.label) for bot in standings)
    print(f"rank  {'bot':{columns}}    wins  95% interval     crashes  late    bad")
    for rank, bot in ranked:
        label = padded(bot.label, columns)
        span = "{:5.1%} to {:.1%}".format(*bot.interval) if bot.games else "did not play"
        crashes, late, bad = (bot.score.faults.counts[kind] for kind in _KINDS)
        print(f"{rank:4}  {label}  {bot.rate:6.1%}  {span:15}  {crashes:7} {late:5} {bad:6}")
    print(f"{games} games each, at tables of {SEATS}, under {rules}, seed {seed}.")
    print(f"A fair share is {1 / SEATS:.0%}. Where intervals overlap, the order may be luck.")
    for _, bot in ranked:
        if bot.causes:
            print(f"\n{bot.label}", *bot.causes, sep="\n  ")


def _ranked(standings: list[RankedBot]) -> list[tuple[int, RankedBot]]:
    """Return the bots, best first, each after its rank. Those that tie share a rank."""

    def merit(bot: RankedBot) -> tuple[int, int]:
        return bot.score.wins if bot.games else 0, bot.games

    return [
        (1 + sum(merit(other) > merit(bot) for other in standings), bot)
        for bot in sorted(standings, key=merit, reverse=True)
    ]
