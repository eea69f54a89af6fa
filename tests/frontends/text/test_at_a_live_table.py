"""Text mode beside people who answer for themselves, and bots with names of their own."""

import pytest


async def test_a_scripts_next_line_waits_for_the_answer(rigged):
    room = await rigged("Q 2 3 4 | K 7 8 9", pond="J", pace=1)
    ada = await room.talker("Ada", "REEF")
    ben = await room.player("Ben", "REEF")
    ada.types("start\nask Ben queens\nfish\nhand")
    await ben.sees("Ada wants your queens")
    assert not room.game().events
    await ben.does("enter", then="Your turn")
    assert "Wait for the answer" not in ada.text
    assert len(room.game().view(0).hand) == 5


@pytest.mark.parametrize(("typed", "seat"), [("Perch B", 2), ("bream", 2), ("perch", 1)])
async def test_a_second_bot_goes_by_its_name_or_its_letter(rigged, typed, seat):
    room = await rigged("Q 2 3 4 | Q 7 8 9 | Q 5 6 J")
    ada = await room.talker("Ada", "REEF")
    await ada.says("bot perch", then="Perch")
    await ada.says("bot perch", then="Bream")
    await ada.says("start", then="Your turn")
    await ada.says(f"ask {typed} for queens", then="Your turn")
    assert room.game().events[0].target == seat
