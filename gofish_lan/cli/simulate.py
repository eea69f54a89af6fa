"""`gofish-lan simulate` lets bots play each other, and prints how often each won."""

import argparse
import json
import multiprocessing
import os
import re
import secrets
import signal
import sys
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from functools import partial

from gofish_lan.bots.levels import LEVELS, level_named
from gofish_lan.bots.simulation import WHOLE_WIN, Batch, Entrant, Simulation, batches, interval
from gofish_lan.cli.progress_bar import progress_bar
from gofish_lan.common.outputs import replacing
from gofish_lan.common.process_trees import safe_import_path
from gofish_lan.common.safe_text import clip
from gofish_lan.engine.rules import Rules, chosen_rules
from gofish_lan.frontends.bot.over_pipes import Program
from gofish_lan.host.settings import HostSettings

_EXEC = "exec:"
_BOT = re.compile(r"""(?:'[^']*'|"[^"]*"|[^,])+""")
_BATCH_GAMES = 100
_GAMES_WORTH_A_PROCESS = 500
_COMPLAINTS_EACH = 5

_Span = tuple[float, float]


def run(options: argparse.Namespace) -> int:
    rules = chosen_rules(Rules(), options.preset, options.rule)
    given = [each.strip() for each in _BOT.findall(options.bots)]
    bots = [each if each.startswith(_EXEC) else level_named(each) for each in given]
    rules.check_deal(len(bots))
    seed = secrets.randbelow(10**6) if options.seed is None else options.seed
    wins = [0] * len(bots)
    if options.record:
        from gofish_lan.cli.read_only import check_outside_data_folders  # Slow to import.

        check_outside_data_folders(options.record)
    with ExitStack() as stack:
        seconds = options.bot_seconds or HostSettings.bot_seconds
        entrants, programs = _entrants(bots, seconds, seed, stack)
        record_file = options.record and stack.enter_context(replacing(options.record))
        simulation = Simulation(rules, entrants, seed, keeps_records=bool(record_file))
        results = _play(simulation, options.games, options.jobs, stack)
        bar = progress_bar()
        task = stack.enter_context(bar).add_task("Playing", total=options.games)
        for batch in results:
            wins = [total + more for total, more in zip(wins, batch.wins, strict=True)]
            for record in batch.records:
                record_file.write(json.dumps(record.to_map()).encode() + b"\n")
            bar.advance(task, batch.games)
    rates = [won / WHOLE_WIN / options.games for won in wins]
    side = len(bots) // 2 if rules.teams else 1
    spans = [_interval_of_share(rate, options.games, side) for rate in rates]
    if options.json:
        faults = [programs[at].forced_moves if at in programs else 0 for at in range(len(bots))]
        _print_json(bots, rates, spans, faults, options.games, seed)
    else:
        _print_table(bots, rates, spans, options.games, seed)
        if rules.teams:
            _print_sides(rates)
    return 0


def _interval_of_share(rate: float, games: int, side: int) -> _Span:
    """Return the 95% interval of a bot's rate, where a side has `side` bots.

    It is the whole side that wins or loses a game, and each of its bots has an equal share.
    """
    low, high = interval(min(1, rate * side), games)
    return low / side, high / side


def _entrants(
    bots: Sequence[str], seconds: float, seed: int, stack: ExitStack
) -> tuple[list[Entrant], dict[int, Program]]:
    """Name the bots and start the programs among them, which are also returned by seat."""
    names = []
    seen = Counter[str]()
    for bot in bots:
        name = "program" if bot.startswith(_EXEC) else bot
        seen[name] += 1
        names.append(name if seen[name] == 1 else f"{name} {seen[name]}")
    entrants: list[Entrant] = []
    programs = {}
    for bot, name in zip(bots, names, strict=True):
        if bot.startswith(_EXEC):
            program = Program(bot.removeprefix(_EXEC), name, seconds, seed, _complainer(bot))
            programs[len(entrants)] = program
            stack.callback(_close, program, bot)
            entrants.append(Entrant(name, partial(program.sit_down, names), program.game_over))
        else:
            entrants.append(Entrant(name, LEVELS[bot]))
    return entrants, programs


def _play(
    simulation: Simulation, games: int, jobs: int | None, stack: ExitStack
) -> Iterator[Batch]:
    """Play the games in batches, in several processes if that is possible and worth it."""
    if any(entrant.game_over for entrant in simulation.entrants):
        # A program lives for the whole run, so its games are played one after another.
        return map(simulation.play, batches(games, 1))
    jobs = jobs or min(os.cpu_count() or 1, games // _GAMES_WORTH_A_PROCESS, 60)
    if jobs <= 1:
        return map(simulation.play, batches(games, _BATCH_GAMES))
    stack.enter_context(safe_import_path())
    pool = multiprocessing.Pool(jobs, _begin_worker)
    return stack.enter_context(pool).imap(simulation.play, batches(games, _BATCH_GAMES))


def _begin_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    # The pool ends its workers with this signal, and a fork inherits the record file's handler.
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _complainer(bot: str) -> Callable[[str], None]:
    """Return a function that prints a program's first few different faults."""
    told: set[str] = set()

    def complain(message: str) -> None:
        if len(told) < _COMPLAINTS_EACH and message not in told:
            told.add(message)
            print(f"{clip(bot, 60, '...')}: {message}", file=sys.stderr)

    return complain


def _close(program: Program, bot: str) -> None:
    program.close()
    if program.forced_moves:
        made = f"{program.forced_moves} of its asks were made for it, at random."
        print(f"{clip(bot, 60, '...')}: {made}", file=sys.stderr)


def _print_json(
    bots: Sequence[str],
    rates: Sequence[float],
    spans: Sequence[_Span],
    faults: Sequence[int],
    games: int,
    seed: int,
) -> None:
    results = [
        {"name": bot, "win_rate": rate, "interval": span, "faults": forced}
        for bot, rate, span, forced in zip(bots, rates, spans, faults, strict=True)
    ]
    print(json.dumps({"games": games, "bots": results, "seed": seed}))


def _print_table(
    bots: Sequence[str], rates: Sequence[float], spans: Sequence[_Span], games: int, seed: int
) -> None:
    columns = max(3, *map(len, bots))
    print(f"{'bot':{columns}}    wins   95% interval")
    for bot, rate, (low, high) in zip(bots, rates, spans, strict=True):
        print(f"{bot:{columns}}  {rate:6.1%}   {low:.1%} to {high:.1%}")
    print(f"{games} games, seed {seed}. A fair share is {1 / len(bots):.1%}.")


def _print_sides(rates: Sequence[float]) -> None:
    first, second = sum(rates[::2]), sum(rates[1::2])
    print(f"Partners share a win. The first bot's side won {first:.1%}, the other {second:.1%}.")
