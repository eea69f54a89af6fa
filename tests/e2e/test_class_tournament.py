import asyncio
import re
import signal
from collections import Counter
from fractions import Fraction

import pytest

from gofish_lan.engine.record import Record
from tests.support.hosts import new_key
from tests.support.waiting import until

NAMES = [f"Pupil {first}{second}" for first in "ABCD" for second in "abcdefg"]


async def play_until(screen, phrase):
    while phrase not in screen.text.lower():
        if "Your turn" in screen.text or "Pick a card" in screen.text:
            await screen.move()
        else:
            await asyncio.sleep(0.05)


@pytest.mark.slow
async def test_28_pupils_with_one_login_play_three_rounds(service, tmp_path):
    key = new_key()
    config = tmp_path / "class.toml"
    config.write_text(f"console-keys = ['{key.export_public_key().decode().strip()}']")
    host = await service("--config", config, "--preset", "quick", "--pace", 0)
    late, dropper = NAMES[-1], NAMES[0]
    pupils = {name: await host.player(name) for name in NAMES[:-1]}
    codes = {name: screen.rejoin_code for name, screen in pupils.items()}

    async def everyone_plays_until(phrase):
        async with asyncio.timeout(200):
            await asyncio.gather(*(play_until(screen, phrase) for screen in pupils.values()))

    console = await host.app("console", key=key)
    await console.sees("27 connected")
    await console.does("t", "enter", then="Round 1 of 3")
    pupils[late] = await host.player(late)
    codes[late] = pupils[late].rejoin_code
    await pupils[dropper].sees("round 1 of 3")
    pupils[dropper].drop()
    await until(lambda: any(f"{dropper} (away)" in each.text for each in pupils.values()))
    pupils[dropper] = await host.player(codes[dropper])
    await everyone_plays_until("round 2 of 3,")

    for screen in pupils.values():
        if "Your turn" in screen.text:
            await screen.move()
    await host.signal(signal.SIGKILL)
    await host.start()
    pupils = {name: await host.player(code) for name, code in codes.items()}
    assert all("round 2 of 3" in screen.text for screen in pupils.values())
    await everyone_plays_until("tournament is over")

    points, games = Counter(), Counter()
    for written in host.exported():
        places = Record.from_map(written).result()["places"]
        for name, place in zip(written["players"], places, strict=True):
            beaten = sum(other > place for other in places) + (places.count(place) - 1) / 2
            points[name] += Fraction(100 * beaten) / (len(places) - 1)
            games[name] += 1
    assert games == dict.fromkeys(NAMES, 3) | {late: 2}
    podium = await host.player(codes[late], size=(80, 70))
    await podium.sees("Podium")
    rows = re.findall(r"(Pupil \w\w) +(\d+) +\d wins? in (\d) games", podium.text)
    assert {name: (int(score), int(played)) for name, score, played in rows} == {
        name: (int(points[name] + Fraction(1, 2)), games[name]) for name in NAMES
    }
    assert [points[name] for name, _, _ in rows] == sorted(points.values(), reverse=True)
