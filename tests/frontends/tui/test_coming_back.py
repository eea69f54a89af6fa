"""What a pupil could trip on at the name page, and when called to another table."""

import pytest

from gofish_lan.host.api import commands as c
from tests.frontends.explorers import WINDOW, new_window, rows_of, show
from tests.frontends.situations import SITUATIONS, rehearsal

pytestmark = pytest.mark.usefixtures("crashes")


def text_of(window):
    rows = rows_of(show(window))
    return "\n".join("".join(cells) for row in rows for _x, cells, _ink in row)


@pytest.mark.parametrize("typed", ["yes", "N", "Mia"])
async def test_an_answer_to_is_that_you_leaves_enter_free_to_ask(room, typed):
    await room.player("Mia")
    mia = await room.app()
    await mia.sees("Your name")
    await mia.does("Mia", "enter", then="Is that you?")
    await mia.does(typed, then="Enter go on")
    await mia.does("enter", then="Enter ask the host")
    await mia.does("enter", then="Waiting for the host")
    assert len(room.host.roster.players) == 1


async def test_a_half_typed_code_outlasts_other_peoples_doings():
    async with rehearsal("claiming_a_name") as scene:
        window = new_window(scene)
        await window.paste("B7D")
        await scene.do(scene.ben, c.Quit())
        scene.me.notify()
        await window.press("3")
        assert not scene.me.snapshot.prompt.claim.connected
        assert window.navigator.screen.text_box.text == "B7D3"


async def test_an_invitation_is_told_until_it_is_taken(room):
    ada, ben = await room.player("Ada"), await room.player("Ben")
    await ben.does("h", then="Finish a game, and")
    await ada.does("i", "enter", then="Waiting for players")
    await ada.sees("You have invited Ben.")
    await ben.sees("Press Esc, then y")
    await ben.does("esc", then="Tables")
    await ben.does("y", then="Ada will deal soon")
    await ben.settles()
    assert "invites you" not in ben.text


@pytest.mark.parametrize("situation", SITUATIONS)
async def test_the_phrases_of_a_turn_are_for_the_table_on_screen(situation):
    async with rehearsal(situation) as scene:
        text, table = text_of(new_window(scene)), scene.me.snapshot.table
        view = None if scene.me.snapshot.room.halt else table and table.view
        assert ("Your turn" in text) == bool(view and view.must_ask)
        assert ("Pick a card" in text) == bool(view and view.must_fish)


@pytest.mark.parametrize(
    "situation",
    ["in_the_lobby", "invited_from_the_lobby", "due_at_a_slow_table", "at_a_slow_table"],
)
async def test_the_keys_take_one_row(situation):
    async with rehearsal(situation) as scene:
        assert show(new_window(scene)).height == WINDOW[1] - 1
