"""What a teacher does about a lesson, and what the room may see of that."""

import logging
import os
from dataclasses import replace

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console import pages, prompts
from gofish_lan.frontends.console.commands import command_keys
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.list_lines import Rows
from gofish_lan.frontends.screens.actions import with_key
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.host.api import commands as c
from gofish_lan.host.api import orders as o
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.admin_session import HostAdminSession
from tests.support.hosts import new_key
from tests.support.waiting import until

PUPILS = ("Ada", "Ben", "Cy", "Di", "Eve")


def console_of(room, folder=None):
    admin = HostAdminSession(room.host, Device("", "the console"))
    return Console(admin, Terminal("true", "unicode"), folder)


def press(console, *keys):
    for key in keys:
        actions = console.dialog.actions() if console.dialog else command_keys(console, print)[0]
        with_key(actions, key).effect()


def shown(console):
    return {field.label: field for field in console.dialog.shown_fields()}


async def start_lesson(room, **changes):
    await room.order(replace(room.overview().lesson_plan, **changes))


async def listed(console):
    await console.look_again()
    rows = Rows(console)
    everything = (*rows.players(None), *rows.tables())
    return "\n".join(
        " ".join(span.text for cell in row.cells for span in cell) for row in everything
    )


async def test_the_form_has_what_a_teacher_needs(direct):
    room = await direct()
    await room.people("Ada", "Ben")
    console = console_of(room)
    press(console, "l", "2", "5", "down", "right", "down", "right")
    assert "Pupils see “12”, and answer “3 × 4”" in shown(console)["Direction"].meaning
    assert "More" not in shown(console)
    press(console, "enter")
    lesson = room.host.events.running
    assert (lesson.round_seconds, lesson.questions, lesson.direction) == (1500, "type", "reverse")


@pytest.mark.parametrize("keys", [("1", "left"), ("1", "2", "0", "right"), "121", "0"])
async def test_minutes_stop_at_their_limits(direct, keys):
    room = await direct()
    await room.people("Ada", "Ben")
    console = console_of(room)
    with pytest.raises(Refusal, match="from 1 to 120 minutes"):
        press(console, "l", *keys)
    if isinstance(keys, str):
        with pytest.raises(Refusal, match="from 1 to 120 minutes"):
            press(console, "enter")
    assert room.host.events.running is None


async def test_one_key_offers_a_lesson_from_the_hardest_cards(direct):
    room = await direct()
    await room.people("Ada", "Ben")
    with pytest.raises(Refusal, match="None of the hardest"):
        press(console_of(room), "5", "enter")
    await start_lesson(room, deck="times:6,7,8")
    pupil = next(each for each in room.clients if each.table.practice.question)
    question = pupil.table.practice.question
    left, _times, right = question.card.split()
    wrong = next(at for at, x in enumerate(question.options) if int(x) != int(left) * int(right))
    await room.advance(3)  # A quick miss would be a guess.
    await pupil.do(c.AnswerQuestion(question.id, wrong))
    await room.order(o.EndEvent())
    await room.advance(30)
    press(console := console_of(room), "5")
    assert (shown(console)["Cards"].value, room.host.events.running) == ("the 1 hardest", None)
    press(console, "enter")
    assert room.host.events.running.id.endswith("-hardest")
    cards = [card for family in room.host.events.running.deck.families for card in family.cards]
    assert question.card in cards
    assert len(set(cards)) < 12


async def test_during_a_lesson_the_menu_ends_it_once_and_starts_no_other(direct):
    room = await direct()
    await room.people("Ada", "Ben")
    await start_lesson(room)
    console = console_of(room)
    direct_keys, menus = command_keys(console, print)
    assert not any("5" in action.keys for action in direct_keys)
    with_key(menus, "1").effect()
    assert [x.label for x in console.dialog.choices if "lesson" in x.label] == ["End the lesson"]


async def test_only_times_tables_speak_of_other_times_tables(direct):
    console = console_of(await direct())
    press(console, "l")
    assert "Press t" in shown(console)["List"].meaning
    console.dialog.choose_deck("fractions")
    assert "Press t" not in shown(console)["List"].meaning


async def test_children_who_cannot_read_get_a_game_of_pictures(direct):
    room = await direct(deck="sea-creatures", practice=True, turn_seconds=30)
    children = await room.people("Ada", "Ben", "Cy")
    console = console_of(room)
    prompts.lesson(console)
    press(console, "enter")
    await room.advance(1)
    for child in children:
        settings = child.table.settings
        assert child.table.view and settings.deck.name == "sea-creatures"
        assert not (settings.practises or settings.turn_seconds)


async def test_a_menu_turns_the_ladder_on_and_off(direct):
    room = await direct()
    room.host.runtime.switch(room.host.runtime.switches.as_class())
    with pytest.raises(Refusal, match="press g and then l"):
        press(console_of(room), "r")
    for is_on in (True, False):
        press(console_of(room), "g", "l")
        assert room.host.runtime.has_ladder == is_on


async def test_stuck_pupils_are_one_alert_and_nobody_is_named(direct, caplog):
    caplog.set_level(logging.INFO, "gofish_lan")
    room = await direct(pace=1)
    await room.people(*PUPILS)
    await start_lesson(room)
    for _step in range(100):
        await room.advance(1)
    (alert,) = room.overview().concerns
    assert alert.text == "5 pupils are stuck."
    assert all(name in alert.private_text for name in PUPILS)
    assert "A bot has had to step in" in alert.private_text
    console = console_of(room)
    assert "a bot plays" not in await listed(console)
    assert "a game began" not in caplog.text
    console.reveal()
    assert "a bot plays" in await listed(console)
    await room.order(alert.yes.order)
    await room.advance(1)
    assert room.overview().concerns == ()


async def test_a_lone_table_and_the_sets_are_hidden(direct):
    room = await direct()
    ada, *_others = await room.people(*PUPILS)
    await room.order(o.GiveOwnList((room.host.roster.named("Ada").id,), "times:2,5,10"))
    await start_lesson(room)
    console, telling = console_of(room), (ada.table.code, "times:2,5,10", "Ben 0")
    hidden = await listed(console)
    assert "Ada, Ben, Cy, Di, Eve" in hidden
    assert not any(each in hidden for each in telling)
    console.reveal()
    revealed = await listed(console)
    assert all(each in revealed for each in telling)


async def test_over_ssh_the_marks_take_a_command(direct):
    with pytest.raises(Refusal, match="run: gofish-lan export --xlsx --group main --output"):
        press(console_of(await direct()), "6")


async def test_asked_for_the_ladder_over_ssh_the_host_says_why_there_is_none(room, in_a_class):
    pupil = await room.talker("Ada", key=(key := new_key()))
    await pupil.says("ladder", then="Its teacher has not turned one on.")
    done = await (await room.connect(key=key)).run("ladder")
    assert "Its teacher has not turned one on." in done.stderr


@pytest.mark.slow
async def test_the_marks_stay_and_are_the_teachers_alone(room, tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "user_downloads_path", lambda: tmp_path)
    await room.talker("Ada")
    console = console_of(room, room.folder)
    press(console, "6")
    await until(lambda: "are saved" in str(console.notice), lambda: str(console.notice))
    console.end()
    pages.remove_leftover_pages(room.folder)
    (workbook,) = tmp_path.glob("Go-Fish-marks-*.xlsx")
    assert str(workbook) in str(console.notice)
    assert os.name == "nt" or workbook.stat().st_mode & 0o777 == 0o600
