"""How long one seeded game takes to hear: `python -m tests.frontends.text.hearing`.

Four people make random legal moves, so the game does not change when the bots do.
"""

import asyncio
import subprocess
import wave
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from types import SimpleNamespace

from gofish_lan.engine.cards import RANK_NAMES
from gofish_lan.engine.rules import Rules, chosen_rules
from gofish_lan.host.api import commands as c
from gofish_lan.host.players.device import Device
from gofish_lan.host.runtime.chance import Chance
from gofish_lan.host.service.session import HostSession
from tests.frontends.explorers import Typist
from tests.support.direct import DirectHost


class Listener:
    """Somebody in text mode at a `DirectHost`."""

    def __init__(self, room, name="Ada"):
        self.name, self.heard, self._room = name, [], room
        self.session = HostSession(room.host, Device("student", "127.0.0.1"))
        self._typist = Typist(SimpleNamespace(me=self.session), self.heard.extend)

    async def types(self, *lines):
        """Returns what the last line brought."""
        for line in lines:
            await self._room.settle()
            before = len(self.heard)
            await self._typist.types(line)
            await self._room.settle()
        return [line for line in self.heard[before:] if line]


async def transcript(folder, preset, brief):
    """All that Ada hears from the deal to the result."""
    rules, random = chosen_rules(Rules(), preset, []), Random(1)
    room = await DirectHost(folder, Chance(seed=1), rules=rules).start()
    try:
        ada = Listener(room)
        await ada.types("Ada", "join reef", *(["brief"] if brief else []))
        others = await room.people("Ben", "Cleo", "Dan", table="REEF")
        ada.heard.clear()
        await ada.types("start")
        while not (table := ada.session.snapshot.table).view.outcome:
            if mover := next((each for each in others if each.on_turn), None):
                at = table.game, table.view.step
                await mover.do(c.TakeCard(*at) if mover.view.fishing else mover.any_move())
            elif table.view.fishing:
                await ada.types("fish")
            else:
                ask = random.choice(table.view.legal_asks())
                await ada.types(f"ask {table.names[ask.target]} {RANK_NAMES[ask.rank]}")
        return [line for line in ada.heard if line]
    finally:
        await room.stop()


def seconds_to_say(lines, sound):
    subprocess.run(["espeak-ng", "-w", sound], input="\n".join(lines).encode(), check=True)
    with wave.open(str(sound)) as file:
        return file.getnframes() / file.getframerate()


def main():
    for preset in ("classic", "most-sets"):
        for brief in (False, True):
            with TemporaryDirectory() as folder:
                lines = asyncio.run(transcript(Path(folder), preset, brief))
                seconds = seconds_to_say(lines, Path(folder) / "game.wav")
            words = len(" ".join(lines).split())
            print(f"{preset}, {'brief' if brief else 'usual'}: {words} words, {seconds:.0f} s")


if __name__ == "__main__":
    main()
