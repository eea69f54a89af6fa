"""The table's model, which the terminal and the browser share."""

import pytest

from gofish_lan.frontends.screens.actions import with_key
from gofish_lan.host.api.snapshots import Stage
from tests.frontends.screens.players import player_of, players_at_table
from tests.support.pupils import option

PRACTICE = {"deck": "times-tables", "practice": True}


async def test_in_practice_the_selection_starts_at_the_first_card_shown(direct, navigator):
    room = await direct("2 5 9 J Q | Q 4 5 6 7")
    ada, _ben = await players_at_table(room, "Ada", "Ben", navigator=navigator, **PRACTICE)
    assert ada.front.card == ada.front.hand[0] != ada.view.hand[0]


@pytest.mark.parametrize(
    ("deck", "key", "answers"),
    [("times-tables", "a", True), ("times-tables", "1", False), ("sea-creatures", "1", True)],
)
async def test_a_digit_answers_only_where_it_cannot_be_the_start_of_a_number(
    direct, deck, key, answers
):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", deck=deck, practice=True)
    await ada.press("enter")
    first = ada.front.question.shown.options[0]
    await ada.press(key)
    assert [answer.picked for answer in ada.table.practice.answers] == [first] * answers
    assert ("press the letter" in ada.notice) != answers


async def test_a_doubled_letter_does_not_answer_the_next_question(direct):
    room = await direct("Q 2 2 | 3 4 5", pace=1)
    _ada, ben = await players_at_table(room, "Ada", "Ben", **PRACTICE)
    await ben.press("abcd"[option(ben.front.question.shown, rightly=True)], "a")
    assert len(ben.table.practice.answers) == 1


async def test_a_correction_stays_until_the_next_answer(direct, navigator):
    room = await direct("Q Q 2 | Q 4 5")
    ada, ben = await players_at_table(room, "Ada", "Ben", navigator=navigator, **PRACTICE)
    await ada.press("enter")
    await ben.press("abcd"[option(ben.front.question.shown, rightly=False)])
    correction = ben.front.verdict
    await ada.press("a", "enter", "enter")
    await ben.press("right")
    await room.advance(5)
    assert (ben.front.verdict, correction.tone) == (correction, "correction")


@pytest.mark.parametrize(
    ("deck", "keys"), [("cards", "a 2-9 t j q k ←→"), ("fractions", "1-9 0 ←→")]
)
async def test_the_help_lists_the_keys_of_the_deck_in_play(direct, navigator, deck, keys):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", navigator=navigator, deck=deck)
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


async def test_giving_up_is_asked_about_first(direct, navigator):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", navigator=navigator)
    await ada.press("escape", "n")
    assert ada.stage is Stage.PLAYING
    await ada.press("escape", "y")
    assert ada.stage is Stage.LOBBY


async def test_escape_closes_a_hint_and_the_leave_button_does_not(direct, navigator):
    ada = await player_of(await direct(), "Ada", navigator=navigator)
    await ada.press("s", "h", "escape")
    assert (ada.front.hint, ada.navigator.dialog) == (None, None)
    await ada.press("h")
    await ada.tap("leave")
    assert ada.says(ada.front.title) == "Give up your seat?"


async def test_space_asks_as_enter_does(direct, navigator):
    room = await direct("Q Q 2 | Q 4 5")
    ada, _ben = await players_at_table(room, "Ada", "Ben", navigator=navigator)
    await ada.press("q", " ")
    assert ada.view.step == 1
