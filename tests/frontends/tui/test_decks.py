"""Decks and practice in the app."""

import pytest

from gofish_lan.decks.deck import Deck, Family
from gofish_lan.engine.cards import RANK_NAMES, rank_of
from gofish_lan.frontends.screens import practice
from gofish_lan.frontends.tui.toolkit.glyphs import cells_of
from gofish_lan.host.api import orders as o
from gofish_lan.host.service.session_state import Purpose
from tests.frontends.tui.apps import App, apps_at_table, text_of
from tests.frontends.tui.test_any_window import NAMES, SIZES, check_tiles, step
from tests.support.pupils import option

pytestmark = pytest.mark.usefixtures("crashes")

_SCRIPTS = ("Donaudampfschiff-", "長い長い長い言葉.", "מילהארוכהמאודמאוד", "[b]क्षत्रिय[red]n\u0308")
WORDY = Deck(
    "wordy",
    tuple(
        Family(
            f"{letter} long family name {letter}", tuple(f"{x}{letter}{letter}" for x in _SCRIPTS)
        )
        for letter in "abcdefghijklm"
    ),
)
HANDS = "Q Q 7 7 3 9 K | Q 2 4 9 K 6 J"


@pytest.fixture
def table(direct):
    async def table(deck, hands=HANDS, names=("Ada", "Ben"), rules=None, **settings):
        room = await direct(hands, rules=rules or {}, pace=0, motion=False)
        room.host.runtime.shelf.decks += (WORDY,)
        return room, *await apps_at_table(room, *names, deck=deck, **settings)

    return table


@pytest.mark.parametrize("practises", [False, True])
@pytest.mark.parametrize("players", [2, 6])
async def test_the_chosen_card_can_be_read_in_any_window(table, practises, players):
    first = " ".join(RANK_NAMES) + " A A" if players == 6 else "A A A 2 3"

    rest = [" ".join([*RANK_NAMES, x, x]) for x in "23456"] if players == 6 else ["4 5 6 7 8"]
    rules = {"decks": 2 if players == 6 else 1}
    _room, ada, *_ = await table(
        "wordy", " | ".join([first, *rest]), NAMES[:players], rules, practice=practises
    )
    await ada.press("1")
    faces, hand = ada.table.faces, ada.view.hand
    chosen = [x for x in hand if rank_of(x) == 0]
    chosen = practice.shuffled_hand(ada.table, ada.view)[:1] if practises else chosen
    for size in SIZES:
        canvas = ada.window.draw(*size, for_click=True)
        text = text_of(canvas)
        check_tiles(canvas)
        assert "Your turn" in text
        assert all(faces.text(card) in text for card in chosen), text
        assert (faces.name(0) in text) != practises and ("family name" in text) != practises, text
        zones = [x for x in canvas.zones if x.action_id.startswith("card ")]
        assert len(zones) == len(set(hand) if practises else ada.view.ranks())
        assert all(canvas.action_at(x.box.x, x.box.y) == x.action_id for x in zones)


@pytest.mark.slow
@pytest.mark.parametrize("deck", ["wordy", "sea-creatures"])
async def test_a_game_with_a_deck_fits_any_window_to_the_end(direct, deck):
    room = await direct(pace=1)
    room.host.runtime.shelf.decks += (WORDY,)
    apps = await apps_at_table(room, *NAMES[:3], deck=deck)
    apps.sort(key=lambda app: app.table.me)
    watcher = App(room, Purpose.WATCH, "REEF")

    def check(*windows):
        for window in windows:
            for size in ((44, 18), (80, 24), (160, 48)):
                check_tiles(canvas := window.draw(*size))
                for y in range(size[1]):
                    assert all(0 <= x <= size[0] - len(cells) for x, cells, _ink in canvas.row(y))

    while not watcher.view.outcome:
        await step(room, apps)
        await room.advance(0.3)
        check(apps[0].window, watcher.window)
        await room.advance(0.5)
    await apps[0].press("r", "right")
    check(apps[0].window)
    assert "♠" not in apps[0].text and "Review" in apps[0].text


async def test_digits_choose_by_place_and_letters_choose_nothing(table):
    _room, ada, _ben = await table("times-tables")
    await ada.press("2", "q")
    assert "ask Ben for 36?" in ada.text
    assert "×" in ada.text and "♠" not in ada.text


async def test_only_a_deliberate_pick_answers_and_its_verdict_stays(table):
    room, ada, _ben = await table("times-tables", practice=True)
    order = practice.shuffled_hand(ada.table, ada.view)
    card = next(x for x in order if RANK_NAMES[rank_of(x)] == "3")
    await ada.press(str(order.index(card) + 1), "enter", "enter", "enter")
    assert " = ?" in ada.text and "Your turn" in ada.text and ada.view.step == 0
    wrong = option(ada.window.navigator.screen.question.shown, rightly=False)
    await ada.press("escape")
    assert " = ?" not in ada.text
    await ada.press("enter", *["down"] * (wrong + 1), "enter")
    await room.advance(20)
    await ada.press("right")
    assert "Pick a card" in ada.text and "= 18, not" in ada.text
    await ada.press("enter")
    await room.order(o.EndGames())
    assert "You got 0 out of 1 right." in ada.text and "= 18, not" in ada.text
    await ada.press("p")
    assert "Game over" not in ada.text and "= 18, not" in ada.text


@pytest.mark.parametrize("deck", ["wordy", "times:6,7,8", "sea-creatures"])
async def test_a_question_shows_whole_in_any_window_and_leaves_the_hand_alone(table, deck):
    hands = " | ".join(f"{x} 7 8" for x in "A23456")
    _room, ada, ben, *_ = await table(deck, hands, NAMES[:6], {"decks": 2}, practice=True)
    await ada.press("enter")
    question = ben.table.practice.question
    for size in SIZES:
        canvas = ben.window.draw(*size, for_click=True)
        check_tiles(canvas)
        assert all(str(each) in text_of(canvas) for each in practice.options(question)), size
        zones = [x for x in canvas.zones if x.action_id.startswith(("card ", "answer "))]
        assert len({x.action_id for x in zones}) == 3 + 4
        assert all(canvas.action_at(x.box.x, x.box.y) == x.action_id for x in zones)


async def test_the_question_goes_when_the_turn_does(table):
    room, ada, _ben = await table("fractions", practice=True, turn_seconds=30)
    await ada.press("enter")
    assert " = ?" in ada.text
    await room.advance(31)
    assert " = ?" not in ada.text


def test_ascii_has_a_stand_in_for_letters_with_no_accent_to_drop():
    assert "".join(cells_of("¡äéñłß „x”", "ascii")) == '!aenls "x"'


def test_a_times_dot_is_no_minus_in_ascii():
    assert "".join(cells_of("Go Fish · 4 · 3", "ascii")) == "Go Fish - 4 * 3"
