"""The table's model, which the terminal and the browser share."""

import pytest

from gofish_lan.engine.cards import rank_of
from gofish_lan.frontends.screens.actions import with_key
from gofish_lan.host.api.snapshots import Stage
from tests.frontends.screens.players import players_at_table

PRACTICE = {"deck": "times-tables", "practice": True}


async def test_a_hint_in_practice_raises_no_card(direct, in_terminal):
    room = await direct("2 Q Q | Q 4 5")
    ada, _ben = await players_at_table(
        room, "Ada", "Ben", in_terminal=in_terminal, memory_aid="hints", **PRACTICE
    )
    await ada.tap(f"card {ada.view.hand[0]}", "hint")
    assert ada.front.hint.ask.rank != rank_of(ada.view.hand[0])
    assert ada.front.card == ada.view.hand[0]


async def test_a_digit_answers_the_question(direct, in_terminal):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", in_terminal=in_terminal, **PRACTICE)
    await ada.press("enter")
    first = ada.front.options[0]
    await ada.press("1")
    assert [pick.family for pick in room.tables["REEF"].match.picks] == [first]


@pytest.mark.parametrize(
    ("deck", "keys"), [("cards", "a 2-9 t j q k ←→"), ("fractions", "1-9 0 ←→")]
)
async def test_the_help_lists_the_keys_of_the_deck_in_play(direct, in_terminal, deck, keys):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", in_terminal=in_terminal, deck=deck)
    await ada.press("?")
    assert ada.front.key_list()[0].keys == keys


async def test_an_answer_to_a_prompt_that_was_never_shown_is_dropped(direct):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben")
    seen = ada.navigator.shown()
    await ada.press("q", "enter")
    assert (ada.view.step, ada.view.must_ask) == (1, True)
    ada.navigator.take(with_key(ada.navigator.actions(), "enter"), seen)
    await room.settle()
    assert ada.view.step == 1


async def test_giving_up_is_asked_about_first(direct, in_terminal):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", in_terminal=in_terminal)
    await ada.press("escape", "n")
    assert ada.stage is Stage.PLAYING
    await ada.press("escape", "y")
    assert ada.stage is Stage.LOBBY
