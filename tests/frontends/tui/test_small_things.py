"""Keys, labels and notices at the edges: a full key bar, a large hand, a crowded table."""

import pytest

from gofish_lan.frontends.screens.score import Badge
from gofish_lan.frontends.screens.stages import HOST_NOTICE_SECONDS
from gofish_lan.frontends.tui.art.progress import place_progress
from gofish_lan.frontends.tui.art.seats import Holding, Sitter, place_seat
from gofish_lan.frontends.tui.toolkit.box import Box
from gofish_lan.frontends.tui.toolkit.canvas import Canvas, Lettering
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.snapshots import Progress, Stage
from gofish_lan.language.catalogues import ENGLISH
from gofish_lan.narration.words import a_few
from tests.frontends.explorers import new_window, show
from tests.frontends.screens.test_score import NAMES, TEAMS
from tests.frontends.situations import rehearsal
from tests.frontends.tui.apps import app_of, apps_at_table, text_of


def blank_canvas():
    return Canvas(80, 24, Lettering("unicode", ENGLISH, True))


@pytest.mark.parametrize(
    "situation",
    ["at_a_private_table", "invited_from_a_waiting_room", "invited_after_a_game", "after_practice"],
)
async def test_a_crowded_key_bar_keeps_to_one_row(situation):
    async with rehearsal(situation) as scene:
        last_row = text_of(show(new_window(scene))).splitlines()[-1]
    assert all(key in last_row for key in ("Enter", "Esc lobby", "? help"))


async def test_the_top_row_of_a_french_keyboard_chooses_ranks(direct):
    room = await direct("2 3 4 5 6 7 8 9 10 | A A J J Q Q K K K", rules={"hand_size": 9})
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    chosen = []
    for key in "&é\"'(-è_çà":
        await ada.press(key)
        chosen.append(ada.window.navigator.screen.ask.rank + 1)
    assert chosen == [10, 2, 3, 4, 5, 6, 7, 8, 9, 10]


def test_one_card_is_named_as_people_say_it():
    said = [ENGLISH.say(a_few(*cards)) for cards in ((1, 0), (1, 7), (1, 11), (2, 0))]
    assert said == ["an ace", "an eight", "a queen", "two aces"]


async def test_nobody_is_sent_to_fish_in_an_empty_pond(direct):
    rules = {"goal": "most-sets", "ranks": 6}
    room = await direct(
        "A A 2 2 3 3 4 | A A 2 2 3 3 5 | 4 4 4 5 5 6 6", rules=rules | {"hand_size": 7}, pace=1
    )
    apps = await apps_at_table(room, *NAMES[:3])
    for asker, rival, rank in ((0, "Cy", "A"), (1, "Cy", "A"), (2, "Ben", "4")):
        await apps[asker].ask(rival, rank)
        await apps[NAMES.index(rival)].do(c.Reply(apps[0].table.game, apps[0].view.step))
        await apps[asker].move()
    ada, _ben, cy = apps
    assert not ada.view.pond
    await ada.ask("Cy", "2")
    assert "You don't have any, and the pond is empty." in cy.text
    await cy.do(c.Reply(cy.table.game, cy.view.step))
    assert "Ada wanted twos. You had none." in cy.text
    assert "Cy has no twos." in ada.text
    assert "Cy has no twos. Go fish!" not in ada.text


async def test_the_waiting_room_has_the_party_s_tally():
    async with rehearsal("able_to_call_a_final") as scene:
        assert "Wins at all tables: 2 for Ada," in text_of(show(new_window(scene)))


@pytest.mark.parametrize("cards", [9, 11])
def test_a_partner_is_labelled_whatever_they_hold(cards):
    canvas = blank_canvas()
    sitter = Sitter("Cy", "crab", False, Holding(cards, (), False), (), Badge(0, "partner"))
    place_seat(canvas, Box(0, 0, 15, 8), sitter, "", 1)
    assert any(str(cards) in row and "partner" in row for row in text_of(canvas).splitlines())


async def test_the_swap_menu_follows_the_sides(direct):
    room = await direct(rules=TEAMS)
    ada, ben, _cy, _di = [await app_of(room, name, "REEF") for name in NAMES]
    await ada.press("w", "down")
    await ben.do(c.SwapSides("Cy"))
    menu = ada.window.navigator.dialog
    assert [choice.label for choice in menu.choices] == ["Cy", "Di"]
    assert menu.selected == 1
    await ada.do(c.Deal())
    assert ada.window.navigator.dialog is None


@pytest.mark.parametrize(("columns", "shown", "last"), [(50, 12, "Kid11"), (24, 9, "+3")])
def test_a_table_on_the_projector_accounts_for_everybody(columns, shown, last):
    canvas, names = blank_canvas(), tuple(f"Kid{number}" for number in range(12))
    table = Progress("REEF", names, creatures=("crab",) * 12)
    place_progress(canvas, Box(0, 0, columns, 7), [table])
    assert text_of(canvas).count("Kid") == shown
    assert last in text_of(canvas)


async def test_after_giving_up_enter_leads_back_and_the_notice_goes(direct):
    room = await direct()
    ada, _ben = await apps_at_table(room, "Ada", "Ben")
    await app_of(room, "Cy", "PIER")
    await ada.press("escape", "y")
    assert "Join REEF again" in ada.text
    await room.advance(HOST_NOTICE_SECONDS + 1)
    assert "Join REEF again" not in ada.text
    await ada.press("enter")
    assert (ada.snapshot.stage, ada.table.code) == (Stage.PLAYING, "REEF")
