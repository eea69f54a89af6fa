import asyncio
import re

import pytest

from tests.support.hosts import new_key
from tests.support.waiting import until


async def test_a_code_takes_the_seat_from_a_dead_connection_with_its_hand_and_log(rigged):
    room = await rigged("Q 7 3 | Q 2 4")
    ada, _ = await room.table_of("Ada", "Ben")
    await ada.does("q", "enter", then="Ada asked Ben for queens and got 1.")
    hand = ada.text.split("\n")[-8:-1]
    again = await room.player(room.named("Ada").code.lower(), login="elsewhere")
    await again.sees("Ada asked Ben for queens and got 1.")
    assert "Your turn" in again.text
    assert again.text.split("\n")[-2] == hand[-1]
    assert await ada.ends() == 0
    assert "rejoined from somewhere else" in ada.text


async def test_the_sole_owner_of_a_key_or_a_login_is_welcomed_back(room):
    for name, first, later in [
        ("Ada", {"key": (key := new_key())}, {"key": key, "login": "other"}),
        ("Ben", {"login": "ben"}, {"login": "ben"}),
    ]:
        screen = await room.player(name, **first)
        code = screen.rejoin_code
        while_here = await room.app(**later)
        await while_here.sees("Your name")
        assert "Welcome back" not in while_here.text
        screen.drop()
        await until(lambda name=name: room.is_away(name))
        back = await room.app(**later)
        await back.sees(f"Welcome back, {name}")
        await back.does("enter", then=f"Rejoin code: {code}")


@pytest.mark.slow
async def test_thirty_pupils_with_one_login_address_and_key_are_thirty_players(room):
    key = new_key()
    pupils = await asyncio.gather(*(room.app(key=key) for _ in range(30)))
    for pupil in pupils:
        await pupil.sees("Your name")
        await pupil.does("enter", then="Tables")
    assert len({pupil.rejoin_code for pupil in pupils}) == 30
    name = re.search("Hello, (.*)!", pupils[0].text)[1]
    for pupil in pupils:
        pupil.drop()
    await until(lambda: not room.host.attendance.sessions)
    impostor = await room.app(key=key)
    await impostor.sees("Your name")
    assert "Welcome back" not in impostor.text
    await impostor.does(name, "enter", then="is taken")


async def test_a_guesser_is_held_up_while_a_classmate_gets_in(room):
    ada = await room.talker("Ada")
    guesser = await room.text()
    for guess in range(2, 10):
        guesser.types(f"BBBBB{guess}")
    await guesser.hears("Nobody has that rejoin code")
    back = await room.talker(ada.rejoin_code)
    assert "Hello, Ada" in back.text
    assert guesser.text.count("Nobody has") < 8


async def test_a_name_keeps_its_settings_and_results_across_a_restart(room):
    ada, ben = await room.table_of("Ada", "Ben")
    await ada.does("f3", then="Colours: light")
    await asyncio.gather(ada.play_to_the_end(), ben.play_to_the_end())
    ladder, code = room.host.ladder.rows(0, 10), room.named("Ada").code
    await room.restart()
    ada = await room.player(code)
    await ada.does("?", then="Colours (F3): light")
    assert room.host.ladder.rows(0, 10) == ladder
    assert [row.games for row in ladder] == [1, 1]
