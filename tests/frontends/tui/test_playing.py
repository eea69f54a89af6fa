"""The keys and the mouse."""

import gc
import weakref

import pytest

from gofish_lan.engine.moves import Fish
from gofish_lan.host.api import commands
from gofish_lan.host.api import orders as o
from tests.frontends.tui.apps import apps_at_table
from tests.support.decks import ask
from tests.support.waiting import until

HANDS = "Q 10 3 | Q 2 4 | K 5 6"


async def test_enter_and_s_lead_to_a_first_ask(room):
    screen = await room.app()
    await screen.sees("Your name")
    await screen.does("enter", "s", then="Your turn")


@pytest.mark.parametrize(
    ("keys", "prompt"),
    [
        *[([key], "Ben for tens") for key in ("t", "T", "0", "1", "right")],
        *[([key], "Ben for queens") for key in ("q", "Q", "left")],
        *[([key], "Cy for threes") for key in ("tab", "down", "up")],
        (["k"], "You have no kings"),
    ],
)
async def test_choosing_by_key(direct, keys, prompt):
    ada, *_ = await apps_at_table(await direct(HANDS, motion=False), "Ada", "Ben", "Cy")
    assert "Your turn: ask Ben for threes?" in ada.text
    await ada.press(*keys)
    assert prompt in ada.text


async def test_a_whole_turn_by_mouse(rigged):
    room = await rigged(HANDS, pond="7 8 9")
    ada, *_ = await room.table_of("Ada", "Ben", "Cy")
    ada.click("10♠")
    ada.click("Cy")
    await ada.sees("ask Cy for tens")
    ada.click("Your turn")
    await ada.sees("Pick a card")
    ada.click("?", columns_right=3)
    await ada.sees("You drew the eight")
    assert room.game().moves == [ask(2, "10"), Fish(1)]


async def test_the_phrases_and_the_bell_are_only_for_whoever_must_move(rigged):
    ada, ben, cy = await (await rigged(HANDS)).table_of("Ada", "Ben", "Cy")
    await cy.does("f4", then="The bell is off")
    for mover, other in ((ada, ben), (ben, cy)):
        assert b"\a" not in other.received
        await mover.sees("Your turn")
        await mover.does("enter", then="Pick a card")
        await other.sees("is fishing")
        assert "Your turn" not in mover.text + other.text
        assert "Pick a card" not in other.text
        await mover.does("right", "enter", then="You drew")
    await cy.sees("Your turn")
    assert [each.received.count(b"\a") for each in (ada, ben, cy)] == [1, 1, 0]


async def test_the_rules_are_chosen_in_the_waiting_room(room):
    ada, ben = await room.player("Ada", "REEF"), await room.player("Ben", "REEF")
    await ada.does("right", then="Play until every card is laid")
    await ada.does("m", *["down"] * 6, "right", then="Two cards of one rank make a set")
    await ben.sees("most sets win, pairs")
    ada.press("enter")
    await until(lambda: room.table().game)
    assert (room.game().rules.goal, room.game().rules.set_size) == ("most-sets", 2)


async def test_a_smaller_deck_is_chosen_in_the_waiting_room(room):
    ada, _ = await room.player("Ada", "REEF"), await room.player("Ben", "REEF")
    await ada.does("m", *["down"] * 8, "left", then="The deck has 6 ranks.")
    await ada.does("enter", then="Pond 10")
    assert len(room.game().shuffled) == 24


@pytest.mark.parametrize("memory_aid", ["none", "memory"])
async def test_the_log_scrolls_back_unless_it_is_a_memory_game(rigged, memory_aid):
    room = await rigged("Q | K", pond="2 3 4 5 6 7 8 9 10 J", rules={"pond": "stack"})
    ada, ben = await room.player("Ada", "REEF"), await room.player("Ben", "REEF")
    room.session("Ada").do(commands.Configure(memory_aid=memory_aid))
    ada.press("enter")
    for step, player in enumerate([ada, ben] * 4, 1):
        await player.sees("Your turn")
        player.press("qk"[player is ben] if step > 1 else "", "enter")
        await until(lambda step=step: len(room.game().moves) == step)
        await player.stops_seeing("Your turn")
    await ada.sees("Your turn")
    assert "two of spades" not in ada.text
    await ada.does("wheelup", "pageup", "pageup", "h", then="without hints")
    assert ("two of spades" in ada.text) == (memory_aid == "none")


async def test_a_resize_is_followed(room):
    ada = await room.player("Ada")
    await ada.does("s", then="Your turn")
    ada.resize(40, 10)
    await ada.sees("too small")
    ada.resize(120, 40)
    await until(lambda: "^C leave" in ada.text.split("\n")[39], lambda: ada.text)
    assert ada.text.split("\n")[0].index("Pond") > 100


async def test_a_lobby_key_watches_a_table_without_hands(rigged):
    room = await rigged(HANDS)
    ada, *_ = await room.table_of("Ada", "Ben", "Cy")
    dee = await room.player("Dee")
    await dee.does("w", then="stop watching")
    ada.press("q", "enter")
    await dee.sees("Ada asked Ben for queens and got 1.")
    assert not set("♠♥♣♦") & set(dee.text)


async def test_a_move_elsewhere_sends_nothing_to_the_lobby(rigged):
    room = await rigged(HANDS)
    ada, *_ = await room.table_of("Ada", "Ben", "Cy")
    dee = await room.player("Dee")
    await dee.settles()
    sent, edition = len(dee.received), room.host.runtime.lobby_news.edition
    await ada.does("q", "enter", then="for queens and got 1")
    await dee.settles()
    assert (len(dee.received), room.host.runtime.lobby_news.edition) == (sent, edition)


async def test_a_finished_games_screen_is_freed_without_a_garbage_collection(direct):
    room = await direct(pace=0)
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    ada.show()
    table = weakref.ref(ada.window.navigator.screen)
    gc.disable()
    try:
        await room.order(o.EndGames())
        assert "Game over" in ada.text
        assert table() is None
    finally:
        gc.enable()
