"""Films the start of a real game for the README: `uv run python -m tests.readme_picture`."""

import asyncio
import tempfile
import time
from pathlib import Path
from random import Random

from gofish_lan.engine.cards import shuffled_deck
from gofish_lan.host.runtime.chance import Chance
from tests.support.hosts import LocalHost
from tests.support.picture import as_svg, pieces_of
from tests.support.screens import Screen

PICTURE = Path(__file__).parents[1] / "docs" / "table.svg"
SIZE = (120, 36)
SEED = 45682
"""Ada and Ben hold two queens each, and a seven each. Cy has no seven."""
FRAME_SECONDS = 0.04
STILL_SECONDS = 3
MOST_BYTES = 400_000


class SeededDeal(Chance):
    """Seats players as they come, and the first starts."""

    def shuffle(self, rules):
        return shuffled_deck(rules.all_cards(), Random(SEED))

    def dealer(self, players):
        return players - 1

    def shuffled(self, items):
        return list(items)


async def play(ada, ben, cy):
    """Each step is a player, their keys, and how long the viewer gets to look."""
    for player, keys, seconds in (
        (ada, ["enter"], 1.7),  # The deal.
        (ada, ["q"], 0.8),
        (ada, ["enter"], 1.1),  # "Ben, any queens?"
        (ben, ["enter"], 2.2),  # They fly over, and make a set.
        (ada, ["7"], 0.7),
        (ada, ["enter"], 0.7),
        (cy, ["enter"], 0.8),  # "Go fish!"
        (ada, ["right"], 0.3),
        (ada, ["right"], 0.4),
        (ada, ["enter"], 1.7),
        (ben, ["7", "enter"], 1.7),  # "Ada, any sevens?"
        (ada, ["enter"], 2.2),
    ):
        player.press(*keys)
        await asyncio.sleep(seconds)


async def record(folder):
    """What Ada was sent, and how much of it had come by each moment."""
    room = await LocalHost(folder, pace=1.2, motion=True, chance=SeededDeal(SEED)).start()
    try:
        ada = await room.player("Ada", "REEF", size=SIZE)
        ben = await room.player("Ben", "REEF")
        cy = await room.player("Cy", "REEF")
        await ada.does("b", then="Perch")
        await ada.settles()
        # Emulating comes afterwards: it would make the host busy, and a busy host drops motion.
        waiting_room, marks, start = len(ada.received), [], time.monotonic()
        playing = asyncio.create_task(play(ada, ben, cy))
        while not playing.done():
            await asyncio.sleep(FRAME_SECONDS)
            if len(ada.received) > waiting_room:
                marks.append((time.monotonic() - start, len(ada.received)))
        await playing
        await ben.sees("You got Ada's")
        return bytes(ada.received), [(when - marks[0][0], count) for when, count in marks]
    finally:
        await room.stop()


def frames_of(received, marks):
    screen = Screen(SIZE)
    for when, count in marks:
        if count > len(screen.received):
            screen.received = received[:count]
            if screen.text:
                yield when, pieces_of(screen.emulator)


def main():
    with tempfile.TemporaryDirectory() as folder:
        received, marks = asyncio.run(record(Path(folder)))
    frames, seconds = list(frames_of(received, marks)), marks[-1][0]
    picture = as_svg(frames, seconds, SIZE, STILL_SECONDS).encode()
    if len(picture) > MOST_BYTES:
        raise SystemExit(f"The picture is too large: {len(picture):,} bytes.")
    PICTURE.write_bytes(picture)
    print(f"{PICTURE}: {len(frames)} frames, {seconds:.1f} s, {len(picture):,} bytes")


if __name__ == "__main__":
    main()
