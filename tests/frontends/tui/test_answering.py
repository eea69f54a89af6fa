"""A pupil's questions in the app: typing, the turn that waits, and My words."""

import pytest

from gofish_lan.decks.deck import Deck, Family
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from tests.frontends.tui.apps import apps_at_table, text_of

pytestmark = pytest.mark.usefixtures("crashes")

FRENCH = Deck("French", tuple(Family(f"l'été {x}", (f"summer {x}",) * 4) for x in "abcdefghijklm"))
LONG = Deck(
    "Long",
    tuple(
        Family(f"die Kraftfahrzeugversicherung Nummer {x * 3}", (x,) * 4) for x in "abcdefghijklm"
    ),
)


@pytest.fixture
def table(direct):
    async def table(deck=FRENCH, questions="type", pace=0):
        room = await direct(
            "A A 2 | 3 4 4", pace=pace, motion=False, decks=(deck,), questions=questions
        )
        return room, *await apps_at_table(room, "Ada", "Ben", deck=deck.name, practice=True)

    return table


async def go_fishing(app):
    await app.press("enter", "x", "enter", "enter")


async def test_every_letter_goes_to_the_box_and_stays_there_to_the_end_of_the_game(table):
    room, ada, ben = await table()
    await ben.press(*"v/?b")
    assert "e'=é" in ben.text
    await go_fishing(ada)
    assert "v/?b" in ben.text and "Your turn follows" in ben.text
    await room.order(o.EndGames())
    await ben.press("r")
    assert "v/?br" in ben.text and "Game over" in ben.text
    assert "Wins" not in ada.text and "Place" not in ada.text


@pytest.mark.parametrize("questions", ["type", "pick"])
async def test_an_empty_enter_leads_on_to_the_turn(table, questions):
    _room, ada, ben = await table(questions=questions)
    await ada.press("enter")
    own = ada.window.navigator.question.own
    wrong = [x[-1] != own.card[-1] for x in own.options]
    await ada.press(*(["abcd"[wrong.index(True)]] if wrong else ["x", "enter"]))
    assert "You go fishing." in " ".join(ada.text.split())
    await ada.press("enter")
    assert "Your turn follows" in ben.text
    await ben.press("enter")
    assert "Your turn: ask Ada" in ben.text and not ben.table.practice.answers


async def test_a_missing_accent_is_shown(table):
    _room, _ada, ben = await table()
    letter = ben.table.practice.question.card[-1]
    await ben.press(*f"l'ete {letter}", "enter")
    assert f"Nearly! It is written “l'été {letter}”" in ben.text


async def test_a_guess_is_corrected_while_the_box_stays(table):
    _room, _ada, ben = await table(pace=1)
    await ben.press("x", "enter", "?")
    assert "Take your time" in ben.text and "next question is coming" in ben.text


async def test_long_options_can_be_told_apart_in_the_smallest_window(table):
    _room, _ada, ben = await table(LONG, "pick")
    text = text_of(ben.window.draw(44, 18))
    assert all(option[-3:] in text for option in ben.table.practice.question.options)


async def test_one_key_practises_the_missed_words(table):
    room, ada, _ben = await table()
    await go_fishing(ada)
    await room.order(o.EndGames())
    await ada.do(c.Leave())
    await ada.press("m")
    assert "Missed: 1" in ada.text
    await ada.press("p")
    assert ada.table.practises and "My words" not in ada.text


@pytest.mark.parametrize("questions", ["type", "pick"])
async def test_the_smallest_window_holds_a_question_beside_the_longest_verdict(table, questions):
    _room, _ada, ben = await table(questions=questions)
    first = ben.table.practice.question
    wrong = [x[-1] != first.card[-1] for x in first.options]
    await ben.press(*(["abcd"[wrong.index(True)]] if wrong else ["x", "enter"]))
    text = text_of(ben.window.draw(44, 18))
    question = ben.table.practice.question
    assert all(part in text for part in ("Not quite", "no pearl", question.card, *question.options))


async def test_a_third_hasty_miss_is_told_what_it_costs(table):
    room, _ada, ben = await table()
    told = []
    for _miss in range(3):
        await room.advance(3)
        await ben.press("x", "enter")
        told.append("earn no pearl" in ben.text)
    assert told == [False, False, True]
