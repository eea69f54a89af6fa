"""How much a lesson asks, and whether knowing wins: `python -m tests.bench.lesson [LESSONS]`."""

import asyncio
import sys
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.settings import HostSettings
from tests.support.direct import DirectHost
from tests.support.pupils import EASIEST_THIRD, RIGHT, Pupil, nine_in_ten, run_lesson

_WEEK = 7 * 24 * 3600
_MINUTES = 10


async def two_lessons(folder, size, seed):
    """A week apart. The first three pupils are the knower, the guesser and the dodger."""
    random = Random(seed)
    room = await DirectHost(folder, Chance(seed), pace=HostSettings.pace).start()
    knowing = [nine_in_ten(random), set(), EASIEST_THIRD]
    while len(knowing) % size:
        knowing.append(set(random.sample(sorted(RIGHT), len(RIGHT) * 2 // 3)))
    clients = await room.people(*(f"Pupil {chr(65 + at)}" for at in range(len(knowing))))
    pupils = [Pupil(*each, random.random()) for each in zip(clients, knowing, strict=True)]
    wins = []
    for _lesson in range(2):
        await run_lesson(room, pupils, minutes=_MINUTES, table_size=size)
        scores = room.host.events.latest.scores
        knower, *rivals = (scores.points_of(client.me.id) for client in clients[:3])
        wins.append(knower > max(rivals))
        room.clock.work(_WEEK)
    await room.stop()
    return pupils, wins


def asked_again(pupils, chosen_by_host):
    """How often a card came again after a first answer that was wrong, and that was known."""
    again = {False: [], True: []}
    for pupil in filter(lambda each: each.knows, pupils):
        firsts = {answer.card: answer for answer in reversed(pupil.answers)}
        later = pupil.from_the_host if chosen_by_host else pupil.answers
        for card, first in firsts.items():
            if card in pupil.knows or not first.is_right:
                again[first.is_right].append(sum(x.card == card and x is not first for x in later))
    return mean(again[False]) / mean(again[True])


async def measure(size, pairs):
    pupils, wins = [], []
    for seed in range(pairs):
        with TemporaryDirectory() as folder:
            more_pupils, more_wins = await two_lessons(Path(folder), size, seed)
        pupils += more_pupils
        wins += more_wins
    rates = [len(pupil.answers) / (2 * _MINUTES) for pupil in pupils]
    return {
        "questions a minute": mean(rates),
        "for the slowest pupil": min(rates),
        "share of lessons won by knowing": mean(wins),
        "cards never asked": sum(len(RIGHT.keys() - {x.card for x in p.answers}) for p in pupils),
        "missed against known, by the host": asked_again(pupils, chosen_by_host=True),
        "missed against known, in all": asked_again(pupils, chosen_by_host=False),
    }


if __name__ == "__main__":
    lessons = int(sys.argv[1]) if sys.argv[1:] else 100
    for table_size in map(int, sys.argv[2:] or "2345"):
        figures = asyncio.run(measure(table_size, lessons // 2))
        told = ", ".join(f"{name} {figure:.2f}" for name, figure in figures.items())
        print(f"Tables of {table_size}: {told}", flush=True)
