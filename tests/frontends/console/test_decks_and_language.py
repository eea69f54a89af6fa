import pytest

from gofish_lan.decks.deck import Deck
from tests.frontends.console.steps import TEACHER, open_console
from tests.language import made_up
from tests.support.waiting import until


async def test_new_tables_get_the_deck_and_practice_of_the_settings(room, in_a_class, console):
    await console.does("o", "down", "down", "down", "down", "right", then="show their family")
    await console.does("up", "left", then="fractions")
    await console.does("down", "right", "enter", then="The rest is for new tables")
    await until(lambda: room.host.runtime.settings.practice)
    await room.talker("Ada", "REEF")
    settings = room.table().settings
    assert (settings.deck, settings.practice) == (Deck("fractions"), True)


async def test_a_tournament_gets_its_deck_and_practice(room, console):
    await room.talker("Ada"), await room.talker("Ben")
    await console.does("t", "down", "down", "down", "right", "right", then="times tables")
    await console.does("down", "right", "enter", then="Round 1 of 3")
    settings = room.seat_of("Ada").settings
    assert (settings.deck, settings.practice) == (Deck("times-tables"), True)


async def test_the_unfolded_form_keeps_its_keys_on_a_small_screen(room, console):
    await console.does("t", "m", then="Break")
    await console.sees("Esc cancel")
    await console.does("up", then="Lucky")
    await console.sees("Esc cancel")


@pytest.mark.slow
async def test_only_what_pupils_read_is_in_the_hosts_language(local, tmp_path):
    made_up.write_into(tmp_path)
    room = await local(console_key=TEACHER, language=made_up.CODE, catalogue_folders=(tmp_path,))
    console = await open_console(room)

    def is_english():
        return not any("а" <= letter <= "я" for letter in console.text)

    assert is_english()
    await console.does("t", "m", then="Break")
    assert is_english()
    console.press("esc")
    await console.stops_seeing("New tournament")
    console.press("r")
    await console.stops_seeing("4 Room")
    await console.sees("Ladder")
    assert is_english()
    await console.does("enter", then="4 Room")
    console.press("v")
    await until(lambda: not is_english())


async def test_one_form_starts_a_lesson_with_own_lists_and_one_language(room, console):
    ada, ben = await room.talker("Ada"), await room.talker("Ben")
    await console.sees("2 connected")
    await console.does("l", then="New lesson")
    await console.does("t", "7, 6", "enter", then="times 6,7")
    await console.does("i", "down", "right", "enter", then="yes, for 1 pupil")
    await console.does("8", *["down"] * 4, "left", "down", "right", "right", then="Deutsch")
    await console.does("enter", then="The lesson has")
    lesson = room.host.events.running
    assert (lesson.deck.name, lesson.round_seconds, lesson.table_size) == ("times:6,7", 480, 3)
    await ben.hears("Die Stunde hat begonnen.")
    assert "times:2,5,10" not in console.text
    await console.does("h", then="times:2,5,10")
    await console.does("t", "y", then="The lesson ends now.")
    await ada.hears("Perle")
