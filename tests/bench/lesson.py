"""Whether a lesson is fair to every child: `python -m tests.bench.lesson [LESSONS]`."""

import asyncio
import sys
from pathlib import Path
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory

from gofish_lan.engine.effort import asks_by_seat
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.settings import HostSettings
from gofish_lan.practice.knowledge import Knowledge
from gofish_lan.practice.pearls import Pearls
from gofish_lan.store import games
from tests.support.direct import DirectHost
from tests.support.pupils import RIGHT, Pupil, nine_in_ten, run_lesson

_MINUTES = 10


async def one_lesson(folder, seed, guessing_seconds=1):
    """A quick pupil, a slow one, a guesser and a middling one share a table."""
    random = Random(seed)
    room = await DirectHost(folder, Chance(seed), pace=HostSettings.pace).start()
    kinds = {
        "Quick": (nine_in_ten(random), 3),
        "Slow": (nine_in_ten(random), 20),
        "Guesser": (set(), guessing_seconds),
        "Middling": (set(random.sample(sorted(RIGHT), len(RIGHT) * 2 // 3)), 6),
    }
    quick, slow, guesser, _middling = pupils = [
        Pupil(await room.person(name), knows, random.random(), seconds)
        for name, (knows, seconds) in kinds.items()
    ]
    await run_lesson(room, pupils, minutes=_MINUTES)
    own, forced = _asks_of(slow.client.me.id, room.host.runtime.database)
    await room.stop()
    guessed = {answer.fact for answer in guesser.answers}
    return {
        "questions a minute for the quick pupil": len(quick.answers) / _MINUTES,
        "the slow pupil beats the guesser": Pearls(slow.answers).count
        > Pearls(guesser.answers).count,
        "the slow pupil's pearls": Pearls(slow.answers).count,
        "the guesser's pearls": Pearls(guesser.answers).count,
        "the slow pupil's own asks": own,
        "asks made for the slow pupil": forced,
        "the guesser's cards called known": len(Knowledge(guesser.answers).at_level("known"))
        / len(guessed),
        "the quick pupil's cards called known": len(Knowledge(quick.answers).at_level("known"))
        / len(RIGHT),
    }


def _asks_of(player, database):
    counts = []
    for (number,) in database.execute(
        "SELECT game FROM seats WHERE player = ?", [player]
    ).fetchall():
        game = games.load(database, number)
        cards = game.record.replay()
        asks = asks_by_seat(cards.moves, cards.events, game.forced, cards.players)
        counts.append(asks[game.players.index(player)])
    return map(sum, zip(*counts, strict=True))


async def measure(lessons, guessing_seconds=1):
    found = []
    for seed in range(lessons):
        with TemporaryDirectory() as folder:
            found.append(await one_lesson(Path(folder), seed, guessing_seconds))
    return {name: mean(each[name] for each in found) for name in found[0]}


if __name__ == "__main__":
    for seconds in (1, 3):
        print(f"With a guess every {seconds} s:")
        for name, figure in asyncio.run(
            measure(int(sys.argv[1]) if sys.argv[1:] else 100, seconds)
        ).items():
            print(f"  {name}: {figure:.3f}", flush=True)
