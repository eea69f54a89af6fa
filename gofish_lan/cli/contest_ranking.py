"""A contest's result, as a table or as JSON."""

import json
from typing import NamedTuple

from gofish_lan.bots.schedule import SEATS
from gofish_lan.bots.simulation import WHOLE_WIN, interval
from gofish_lan.cli.contest_table import Entry, Score
from gofish_lan.common.safe_text import clean, clip, width
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.bot.contestant import BAD, CRASH, LATE

_KINDS = (CRASH, LATE, BAD)


class RankedBot(NamedTuple):
    entry: Entry
    score: Score
    games: int
    """0 for a file that failed its trial."""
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
        """A file keeps its .py, which tells a pupil's pike.py from the level."""
        name = self.entry.file.name if self.entry.file else self.entry.name
        return clip(clean(name.encode(errors="replace").decode()), 40, "...")


def print_json(standings: list[RankedBot], rules: Rules, games: int, seed: int) -> None:
    bots = [
        {
            "name": each.entry.name,
            "file": each.entry.file and each.entry.file.name,
            "rank": rank,
            "win_rate": each.rate,
            "interval": each.interval,
            "games": each.games,
            "faults": each.score.faults.forced_asks,
            **{kind: each.score.faults.counts[kind] for kind in _KINDS},
            "causes": each.causes,
        }
        for rank, each in _ranked(standings)
    ]
    terms = {"games": games, "players": SEATS, "rules": rules.options(), "seed": seed}
    print(json.dumps({"bots": bots, **terms}))


def print_table(standings: list[RankedBot], rules: str, games: int, seed: int) -> None:
    ranked = _ranked(standings)
    columns = max(width(each.label) for each in standings)
    print(f"rank  {'bot':{columns}}    wins  95% interval     crashes  late    bad")
    for rank, each in ranked:
        label = each.label + " " * (columns - width(each.label))
        span = "{:5.1%} to {:.1%}".format(*each.interval) if each.games else "did not play"
        crashes, late, bad = (each.score.faults.counts[kind] for kind in _KINDS)
        print(f"{rank:4}  {label}  {each.rate:6.1%}  {span:15}  {crashes:7} {late:5} {bad:6}")
    print(f"{games} games each, at tables of {SEATS}, under {rules}, seed {seed}.")
    print(f"A fair share is {1 / SEATS:.0%}. Where intervals overlap, the order may be luck.")
    for _, each in ranked:
        if each.causes:
            print(f"\n{each.label}", *each.causes, sep="\n  ")


def _ranked(standings: list[RankedBot]) -> list[tuple[int, RankedBot]]:
    def merit(each: RankedBot) -> tuple[int, int]:
        return each.score.wins if each.games else 0, each.games

    return [
        (1 + sum(merit(other) > merit(each) for other in standings), each)
        for each in sorted(standings, key=merit, reverse=True)
    ]
