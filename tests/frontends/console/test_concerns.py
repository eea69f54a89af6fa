"""What needs the teacher, and the keys that answer it."""

from gofish_lan.frontends.console import concerns
from tests.frontends.console.steps import ask_to_be


async def test_the_highlight_stays_when_something_more_pressing_arrives(room, in_a_class, console):
    await (await room.talker("Ada")).says("say shit", then="not allowed")
    await console.sees("► A word was stopped")
    await ask_to_be(room, "Ada")
    await console.sees("Needs you: 2 of 2")
    await console.does("y", then="Done: mute them.")
    assert room.named("Ada").muted
    assert room.host.requests.waiting


async def test_a_key_meant_for_a_concern_that_has_gone_answers_no_other(room, console, monkeypatch):
    monkeypatch.setattr(concerns, "READING_SECONDS", 600)
    await room.talker("Ada"), await room.talker("Ben")
    first, second = await ask_to_be(room, "Ada"), await ask_to_be(room, "Ben")
    await console.sees("Needs you: 1 of 2")
    first.process.close()
    await console.sees("► No. 2")
    await console.does("y", then="only just come up")
    assert room.host.requests.waiting
    console.press(" ", "y")
    await second.hears("Hello, Ben.")


async def test_several_are_answered_in_any_order_by_key_or_by_mouse(room, console):
    names = ("Ada", "Ben", "Cy")
    for name in names:
        await room.talker(name)
    ada, ben, cy = [await ask_to_be(room, name) for name in names]
    await console.sees("Needs you: 1 of 3")
    console.click("Cy asks")
    await console.sees("► No. 3")
    console.click("refuse")
    await cy.hears("has not let you in")
    console.press(" ", "y", "n")
    await ben.hears("Hello, Ben.")
    await ada.hears("has not let you in")


async def test_a_dropped_pupils_code_is_shown_only_in_a_dialog(room, console):
    _, ben = await room.table_of("Ada", "Ben")
    code = room.named("Ben").code
    ben.drop()
    await console.sees("w show their code")
    await console.does("w", then="Mind the projector")
    await console.sees(code)
    console.press("enter", "left")
    await console.sees("What happened")
    await console.stops_seeing(code)
    await console.does("y", then="A bot plays for Ben")


async def test_a_word_is_not_allowed_unseen(room, in_a_class, console):
    ada = await room.talker("Ada")
    await ada.says("say shit", then="not allowed")
    await console.sees("allow the word")
    await console.does("w", then="Press h to see the word")
    assert not room.host.runtime.switches.allowed_words
    await console.does("h", "w", then="That word is now allowed")


async def test_a_host_who_is_playing_hears_that_somebody_asks_to_be_let_in(room, console):
    await room.talker("Ben")
    await console.does("j", "Hana", "enter", then="Tables")
    await console.does("s", then="Hana")
    await ask_to_be(room, "Ben")
    await console.sees("Press Ctrl+C to answer")
