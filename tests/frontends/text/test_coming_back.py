"""The name prompt, history and the office, in text mode."""

import pytest

from gofish_lan.host.api import orders
from tests.support.hosts import new_key
from tests.support.waiting import until


async def at_the_prompt(room, **login):
    talker = await room.text(**login)
    await talker.hears("Your name")
    return talker


def names(room):
    return sorted(player.name for player in room.host.roster.players.values())


@pytest.mark.parametrize("line", ["help", "?", "tables", "yes", "no", "back", "ask"])
async def test_a_command_at_the_prompt_is_no_name(room, line):
    await (await at_the_prompt(room)).says(line, then="Your name?")
    assert names(room) == []


async def test_a_taken_name_leads_to_the_host_and_back(room):
    await room.talker("Mia")
    mia = await at_the_prompt(room)
    await mia.says("Mia", then="type ask")
    await mia.says("Yes", then="not enough")
    await mia.says("", then="Enter alone does nothing")
    await mia.says("ask", then="Waiting for the host")
    await mia.says("", then="Enter alone does nothing")
    await mia.says("back", then="Press Enter for")
    assert (names(room), room.host.requests.waiting) == (["Mia"], {})


@pytest.mark.parametrize("shape", ["{} {}", "rejoin {}{}", "code {}-{}"])
async def test_a_code_is_read_loosely(room, shape):
    code = (await room.talker("Mia")).rejoin_code.lower()
    await (await at_the_prompt(room)).says(shape.format(code[:3], code[3:]), then="Hello, Mia.")


async def test_only_a_yes_moves_a_player_to_a_second_window(room):
    login = {"login": "cat", "key": new_key()}
    first = await room.talker("Cat", **login)
    second = await at_the_prompt(room, **login)
    await second.says("", then="Type yes or no")
    await second.says("", then="Enter alone does not say yes")
    await second.says("yes", then="Hello, Cat.")
    await first.ends()


async def test_a_new_code_replaces_the_old(room):
    mia = await room.talker("Mia")
    new = (await mia.says("code new", then="Rejoin code"))[-8:]
    other = await at_the_prompt(room)
    await other.says(mia.rejoin_code, then="Check your code")
    await other.says(new, then="Hello, Mia.")


async def test_an_invitation_to_a_private_slow_table(rigged):
    room = await rigged("Q 10 10 | Q 2 4", pond="5 6")
    ada, ben = await room.talker("Ada", "REEF"), await room.talker("Ben")
    await ada.says("private on", then="The table's new code is")
    await ada.says("slow on", then="waits a week")
    await ben.says("tables", then="Tables: none yet.")
    await ada.says("who", then="Online: Ben.")
    await ada.says("invite be", then="You have invited Ben.")
    await ben.hears("Ada invites you")
    await ben.says("accept", then="Waiting at table")
    await ada.says("start", then="Your turn")
    await ben.says("leave", then="is your slow table")
    await ada.says("ask ben 10", then="Pick a card")
    ada.types("fish")
    call = await ben.hears("is waiting for your move")
    assert "Your turn" not in ben.text
    await ben.says(call.partition("Type ")[2].rstrip("."), then="Your turn")
    await ben.says("resign", then="Tables")
    await ada.hears("Ben has left the table.")


async def test_a_finished_game_is_in_the_history_and_its_season(rigged):
    room = await rigged("Q Q Q 2 6 7 8 | Q 3 4 5 6 7 8")
    ada, _ben = await room.talker("Ada", "REEF"), await room.talker("Ben", "REEF")
    await ada.says("history", then="Finish a game")
    await ada.says("start", then="Your turn")
    await ada.says("ask ben q", then="laid down")
    room.order(orders.EndGames())
    await ada.hears("Game over")
    await room.host.runtime.writer.stored()
    await ada.says("history", then="1st, against Ben.")
    await ada.says("rivals", then="Against Ben: won 1, tied 0, lost 0.")
    await ada.says("review game 1 0", then="Ben then held")
    await ada.says("review game 2", then="no such game")
    room.order(orders.StartSeason())
    await until(lambda: len(room.host.runtime.seasons) == 2)
    await ada.says("ladder", then="season 2 of 2: 0 players")
    await ada.says("ladder 1", then="season 1 of 2: 2 players")
