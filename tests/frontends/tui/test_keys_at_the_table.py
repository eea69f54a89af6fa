"""Small windows, held keys, other alphabets, and what is loudest on the screen."""

import pytest

from gofish_lan.frontends.tui.terminal.signals import Signals
from gofish_lan.host.api.snapshots import Stage
from tests.frontends.tui.apps import App, app_of, apps_at_table

HANDS = "Q 2 3 4 | Q 7 8 9 | 5 6 J K"


async def test_a_game_is_played_in_the_window_that_tmux_leaves(rigged):
    room = await rigged("Q Q Q | Q 7 8")
    ada = await room.player("Ada", "REEF", size=(80, 23))
    await room.talker("Ben", "REEF")
    await ada.does("enter", then="Your turn")
    await ada.does("enter", then="You win, Ada!")


@pytest.mark.parametrize("size", [(43, 18), (44, 17)], ids=str)
async def test_below_the_smallest_window_keys_do_nothing(direct, size):
    app = App(await direct(), size=size)
    await app.press(*"Ada", "enter", "s")
    assert app.stage is Stage.NAME
    assert "add the word text" in " ".join(app.text.split())
    app.size = (44, 18)
    assert "Ada" not in app.text
    await app.press("ctrl+c")
    assert app.window.navigator.ended


@pytest.mark.parametrize("gap", [0.03, 0.3])
async def test_the_result_outlasts_an_enter_that_is_held_or_tapped(direct, gap):
    room = await direct("Q Q Q | Q 7 8", pace=1)
    ada, _ben = await apps_at_table(room, "Ada", "Ben", answers_by_hand=False)
    for _press in range(int(3 / gap)):
        await ada.press("enter")
        await room.advance(gap)
    assert ada.stage is Stage.RESULT
    assert not ada.seat("Ada").answer
    await room.advance(0.5)
    await ada.press("enter")
    assert ada.seat("Ada").answer


@pytest.mark.parametrize("key", ["ы", "Ы", "\uff53"])
async def test_the_s_key_works_in_other_layouts(local, key):
    ada = await (await local()).player("Ada")
    await ada.does(key, then="Pond ")


async def test_a_key_of_an_unknown_alphabet_says_why_it_does_nothing(direct):
    ada = await app_of(await direct(), "Ada")
    await ada.press("ห")
    assert "another alphabet" in ada.text


@pytest.mark.parametrize(("rank", "offer"), [("q", "Hand over"), ("2", "Go fish!")])
async def test_enter_answers_and_only_a_new_turn_rings(direct, rank, offer):
    room = await direct(HANDS, pace=1)
    ada, ben, _cy = await apps_at_table(room, "Ada", "Ben", "Cy")
    assert "\a" in ada.window.take_signals(Signals(ada.window.terminal))
    await ada.press(rank, "enter")
    assert offer in ben.text
    assert offer not in ada.text
    assert "Ben is answering." in ada.text
    await ben.press("enter")
    assert ada.on_turn
    assert "\a" not in ada.window.take_signals(Signals(ada.window.terminal))


async def test_the_screen_warns_before_an_ask_for_a_last_card(direct):
    ada, _ben = await apps_at_table(await direct("Q | 2"), "Ada", "Ben")
    assert "if you take Ben's last card, Ben wins" in ada.text


@pytest.mark.parametrize("size", [(80, 24), (200, 55)], ids=str)
async def test_after_other_peoples_misses_my_turn_is_the_loudest_thing(direct, size):
    room = await direct(HANDS, pond="10 10 10", motion=False)
    ada, ben, cy = await apps_at_table(room, "Ada", "Ben", "Cy", size=size)
    for player, target, rank in ((ada, "Ben", "2"), (ben, "Cy", "7"), (cy, "Ben", "5")):
        await player.ask(target, rank)
        if player is ada:
            news = ada.text.split("► Pick a card")[0].split("\n")[-2].strip()
        await player.move()
    canvas = ada.show()
    strokes = [each for y in range(canvas.height) for each in canvas.row(y)]
    loud = ["".join(cells).strip() for _x, cells, ink in strokes if ink == "due"]
    assert [text[:11] for text in loud] == ["► Your turn"]
    assert not any(ink == "card" for *_place, ink in strokes), "An old speech bubble is left."
    assert news
    assert news not in ada.text
