"""A teacher's files, from the console."""

import json

import pytest

from tests.decks.samples import PETS, saved
from tests.frontends.console.steps import pasted
from tests.support.hosts import HostInTerminal, gofish_here
from tests.support.screens import MODERN
from tests.support.waiting import until

REGISTER = "Name,Vorname,Klasse\nLarsen,Mia,4B\nLee,Al,4C\nRoth,Michał,4B\nOde,Ben,4B\n"


def full_names(room):
    return sorted(player.full_name for player in room.host.roster.players.values())


async def test_a_pasted_list_is_put_right_before_it_is_stored_and_can_be_undone(room, console):
    await console.does("2", "c", then="Copy the list")
    await console.does(pasted(REGISTER), then="several classes")
    await console.does("up", "c", then="Enter adds 3 pupils")
    await console.does("down", "down", "down", " ", then="Enter adds 2 pupils")
    await console.does("left", "left", "1", then="Larsen (Mia)")
    await console.does("right", "1", then="Mia (Larsen)")
    assert full_names(room) == []
    await console.does("enter", then="Added 2 pupils")
    await until(lambda: full_names(room) == ["Mia Larsen", "Michał Roth"])
    await console.does("2", "z", "enter", "y", then="Took back")
    await until(lambda: full_names(room) == [])


async def test_an_unused_column_shows_its_heading_and_only_the_cell_at_the_cursor(console):
    text = "Health,Name,Born\nasthma,Mia Larsen,2017-03-04\neczema,Al Lee,2017-05-06"
    await console.does("2", "c", pasted(text), then="adds 2 pupils")
    await console.does("down", then="asthma")
    assert "Born" in console.text
    assert [x for x in (b"eczema", b"2017") if x in console.received] == []


async def test_whoever_is_left_out_is_named(console):
    text = "Name,Role\nAl Lee,teacher\nMia Larsen,pupil"
    await console.does("2", "c", pasted(text), then="not Al Lee")


async def test_what_is_unclear_is_asked_with_a_key_and_not_a_flag(room, console):
    await console.does("2", "c", pasted("Larsen,Mia\nLee,Al"), then="press 1, 2 or 0")
    assert "--columns" not in console.text
    await console.does("enter", then="Not added")
    await console.does("right", "1", "left", "2", "enter", then="Added 2 pupils")
    await until(lambda: full_names(room) == ["Al Lee", "Mia Larsen"])


async def test_a_paste_that_comes_as_keys_gives_the_list(room, console):
    await console.does("2", "c", then="Copy the list")
    await console.does("Given name\tSurname\rMia\tLarsen\r\rAl\tLee\r", then="Enter adds 2")
    await console.does("enter", then="Added 2 pupils")
    await until(lambda: full_names(room) == ["Al Lee", "Mia Larsen"])


async def test_a_cell_is_mended_in_the_grid(room, console):
    await console.does("2", "d", pasted(PETS + "cow,Kuh.png"), then="Kuh.png !")
    await console.does("r", *["backspace"] * 4, "enter", then="Enter adds a deck of 7")
    await console.does("enter", "Pets", "enter", then="The deck Pets is ready")
    assert '"cow","Kuh"' in (room.folder / "decks" / "Pets.csv").read_text("utf-8")


async def test_over_ssh_no_file_of_the_host_is_shown_or_read(console, tmp_path):
    path = saved(tmp_path / "register.csv", REGISTER)
    await console.does("2", "c", str(path), "enter", then="Nothing goes with that")
    assert "Larsen" not in console.text
    console.press("esc")
    await console.stops_seeing("Copy the list")
    await console.does("2", "s", then="no browser")


async def test_the_palette_finds_a_command_by_a_word(room, console):
    await console.does("/", "add pup", "enter", then="given name")
    await console.does("Quinn Roe", "enter", then="Added Quinn")
    await until(lambda: full_names(room) == ["Quinn Roe"])


async def test_a_pasted_deck_is_named_kept_and_offered_for_the_lesson(room, console):
    await console.does("2", "d", pasted(PETS), then="a deck of 6 families")
    await console.does("enter", "Pets", "enter", then="The deck Pets is ready")
    await console.does("l", then="New lesson")
    assert "Pets" in console.text
    assert "Katze" in (room.folder / "decks" / "Pets.csv").read_text("utf-8")


@pytest.mark.slow
async def test_from_a_register_to_slips_a_lesson_and_the_report(start, tmp_path):
    home, opened = tmp_path / "home", tmp_path / "opened"
    (downloads := home / "Downloads").mkdir(parents=True)
    (register := downloads / "register.csv").write_bytes(REGISTER.encode("cp1250"))
    words = saved(downloads / "words.csv")
    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
    browser.chmod(0o755)
    host = await start(HostInTerminal, environment={**MODERN, "HOME": home, "BROWSER": browser})
    console = host.terminal

    async def opens(kind):
        await until(lambda: opened.exists() and kind in opened.read_text())
        return next(downloads.glob(f"*/{kind}.html")).read_text("utf-8")

    await console.does("tab", "2", "c", then="Choose a file")
    await console.does(str(register), "enter", then="Doubt 1 of 3")
    await console.does("e", then="Doubt 1 of 1")
    await console.does("y", then="Added 4 pupils")
    console.press("2", "s")
    assert "Michał Roth" in await opens("slips")
    await console.does("2", "d", str(words), "enter", "enter", then="words is ready")
    mia = await host.text()
    listed = gofish_here("players", "list", "--json", "--codes", "--data-dir", host.folder)
    code = next(x["code"] for x in json.loads(listed.stdout) if x["name"] == "Mia")
    await mia.says(code, then="Mia")
    await console.does("l", "enter", then="The lesson has")
    await mia.hears("dealt to")
    console.press("2", "r")
    assert "Mia" in await opens("report")
