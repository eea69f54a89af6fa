"""What a release has stored opens whole in every later one."""

import sqlite3
from contextlib import closing
from pathlib import Path

from gofish_lan.store.database import FILE_NAME


async def test_format_1(room):
    await room.stop()
    (path := room.folder / FILE_NAME).unlink()
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(Path(__file__).with_name("format-1.sql").read_text())
    await room.start()

    ben = await room.talker("QPJND5")
    await ben.says("log", then="Ben asked Zoë for twos. Go fish!")
    await ben.says("hand", then="one two, one three, one four, one seven, one eight, one jack")
    await ben.says("standings", then="Round 2 of 2")
    await ben.hears("1st: Zoë, 100 points, 1 win in 1 game.")
    await ben.says("ladder", then="Newcomer: Ben, 974 points")
    await (await room.text()).says("P2CM62", then="The host has removed you")
    await (await room.text()).says("Cy", then="closed the door")
    await (await room.text(login="zoe")).hears("Welcome back, Zoë")
    assert room.named("Zoë").preferences.look == "light"
    assert [game["round"] for game in room.exported()] == [1]
