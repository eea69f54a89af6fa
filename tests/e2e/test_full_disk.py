import sqlite3
from contextlib import closing

import pytest

from gofish_lan.host.api import commands, orders
from gofish_lan.store.database import FILE_NAME
from tests.support.waiting import until


@pytest.mark.slow
async def test_a_game_thrown_away_while_the_disk_is_full_leaves_nothing_behind(room, crashes):
    ada = await room.talker("Ada")
    await ada.says("solo", then="Your turn")
    runtime, session = room.host.runtime, room.session("Ada")
    table = session.snapshot.table
    ask = table.view.legal_asks()[0]
    await runtime.writer.stored()
    runtime.writer._connection.execute("CREATE TABLE filler (data)")
    runtime.writer._connection.execute("PRAGMA max_page_count = 1")
    runtime.writer.save(
        lambda database: database.execute("INSERT INTO filler VALUES (zeroblob(1e5))")
    )
    session.do(commands.AskFor(table.game, 0, ask.target, ask.rank))
    await ada.hears("The host cannot save")
    assert "database or disk is full" in crashes.pop()

    room.order(orders.EndGames())
    # A player cannot leave while the host cannot save, but the console can clear the table away.
    await ada.says("leave", then="The host cannot save")
    assert room.host.lobby.tables
    room.order(orders.ClearRoom(break_off=True))
    assert not room.host.lobby.tables
    runtime.writer._connection.execute("PRAGMA max_page_count = 1000000")
    await until(lambda: not runtime.writer.trouble)
    await room.restart()

    with closing(sqlite3.connect(room.folder / FILE_NAME)) as database:
        for name in ("games", "seats", "moves", "tables", "members"):
            assert database.execute(f"SELECT * FROM {name}").fetchall() == []
    ada = await room.talker(ada.rejoin_code)
    await ada.says("solo", then="dealt")
    assert room.seat_of("Ada").game.id > table.game
    await ada.play_to_the_end()
    await room.host.runtime.writer.stored()
    assert len(room.exported()) == 1
