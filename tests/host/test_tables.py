"""Who is in charge, who deals, and what happens when somebody does not move."""

import asyncio
from datetime import date, timedelta

import pytest

from gofish_lan.engine.moves import Fish
from gofish_lan.host.api import commands, orders
from tests.support.cases import slow_except
from tests.support.decks import ask

QUEEN = 11


async def test_a_full_or_playing_table_says_so_and_leads_to_the_lobby(room):
    ada = await room.player("Ada", "reef")
    await ada.does("bbbbbb", then="is full")
    ben = await room.player("Ben", "REEF")
    assert "Tables" in ben.text
    await ben.sees("Table REEF is full")
    await ada.does("x", "enter", then="Pond ")
    cy = await room.player("Cy", "Reef")
    await cy.sees("Table REEF is already playing")


async def test_the_first_dealer_is_named_or_has_the_next_birthday(room):
    ada, ben, cy = [await room.talker(name, "REEF") for name in ("Ada", "Ben", "Cy")]
    await ada.says("dealer cy", then="The first dealer is Cy")
    await ada.says("start", then="Cy dealt")
    room.order(orders.EndGames())
    await ada.hears("Game over")
    await ada.says("reopen", then="Waiting at")
    await ada.says("dealer birthday", then="birthday is next")
    await ada.says("start", then="nobody has given their birthday")
    for talker, days in ((ada, -3), (ben, 3), (cy, 90)):
        await talker.says(f"birthday {date.today() + timedelta(days):%d %B}", then="not kept")
    await ada.says("start", then="Ben dealt")
    assert not any(member.birthday for member in room.table().members.values())


async def test_the_deal_can_pass_to_the_winner(room):
    ada = await room.talker("Ada", "REEF")
    for line in ("bot pike", "bot pike", "dealer winner", "start"):
        ada.types(line)
    for _ in range(3):
        await ada.play_to_the_end()
        winners = room.game().outcome.winners
        await ada.says("again", then="dealt to")
        assert room.game().dealer in winners


@pytest.mark.parametrize("fishing", [False, True])
@pytest.mark.parametrize("how", slow_except(["leaves", "quits", "is removed"], "leaves"))
async def test_a_bot_moves_for_a_player_who_goes_on_turn(rigged, how, fishing):
    room = await rigged("Q 7 3 | K 2 4", pond="5 6")
    ada, ben = await room.table_of("Ada", "Ben")
    if fishing:
        await ada.does("enter", then="Pick a card")
    if how == "is removed":
        room.order(orders.RemovePlayer(room.named("Ada").id))
    else:
        await ada.does("esc" if how == "leaves" else "ctrl+c", then="Yes")
        ada.press("y")
    await ben.sees("Your turn")
    game = room.game()
    assert sum(map(len, game.hands)) + len(game.pond) == 52
    await ben.play_to_the_end()


async def test_a_doubled_enter_asks_once(rigged):
    room = await rigged("Q 7 3 | K 2 4")
    ada, _ = await room.table_of("Ada", "Ben")
    await ada.does("enter", "enter", then="Pick a card")
    await ada.does("?", then="How to play")
    assert not any(isinstance(move, Fish) for move in room.game().moves)


async def test_many_tables_play_at_once_and_a_crash_touches_one_player(room, crashes):
    players = [await room.player(name) for name in ("Ada", "Ben", "Cy")]
    for player in players:
        await player.does("s", then="Your turn")
    session = room.session("Cy")

    def broken(command):
        raise ValueError(f"secret {session.snapshot.table.view.hand}")

    session.do = broken
    players[2].press("h")
    assert await players[2].ends() == 1
    assert "Your seat is kept" in players[2].text
    assert not players[2].modes_left_on
    report = crashes.pop()
    assert "ValueError" in report
    assert str(room.seat_of("Cy").game.view(room.named("Cy")).hand) not in report
    await asyncio.gather(*(player.play_to_the_end() for player in players[:2]))


async def test_a_full_disk_holds_the_game_and_loses_nothing(rigged, crashes):
    room = await rigged("Q 7 3 | Q 2 4")
    ada, ben = await room.table_of("Ada", "Ben")
    writer = room.host.runtime.writer
    await writer.stored()
    room.host.runtime.writer._connection.execute("CREATE TABLE filler (data)")
    room.host.runtime.writer._connection.execute("PRAGMA max_page_count = 1")
    writer.save(lambda connection: connection.execute("INSERT INTO filler VALUES (zeroblob(1e5))"))
    room.session("Ada").do(commands.AskFor(room.table().game.id, 0, 1, QUEEN))
    await ben.sees("The host cannot save")
    assert "asked" not in ada.text + ben.text
    assert "database or disk is full" in crashes.pop()
    room.host.runtime.writer._connection.execute("PRAGMA max_page_count = 1000000")
    await ben.sees("Ada asked Ben for queens and got 1.")
    await room.restart()
    assert room.game().moves == [ask(1, "Q")]
