"""The host's console, driven by its keys over SSH."""

import pytest

from gofish_lan.engine.rules import PRESETS
from tests.frontends.console.steps import choose
from tests.support.hosts import new_key
from tests.support.waiting import until


async def test_only_listed_keys_get_the_console(room):
    for login in ({"key": new_key()}, {"login": "guest"}, {}):
        done = await (await room.connect(**login)).run("console", term_type="xterm")
        assert done.exit_status == 2
        assert "only for the keys" in done.stderr


@pytest.mark.parametrize(("pupils", "key", "sizes"), [(9, "s", [4, 5]), (1, "b", [4])])
async def test_one_key_seats_everyone(room, console, pupils, key, sizes):
    talkers = [await room.talker(f"Pupil {number}") for number in range(pupils)]
    await console.does(key, then=f"Seated {pupils} player")
    for talker in talkers:
        await talker.hears("dealt to")
        assert "Waiting" not in talker.text
    assert sorted(len(table.members) for table in room.host.lobby.tables.values()) == sizes


async def test_nobody_is_seated_alone(room, console):
    await room.talker("Ada")
    await console.does("s", then="Only Ada is in the lobby")


async def test_pause_announce_and_end(room, console):
    ada = await room.player("Ada")
    await ada.does("s", then="Your turn")
    await console.does("p", then="PAUSED")
    await ada.does("enter", then="paused")
    console.press("a", "Eyes [front]", "enter")
    await ada.sees("From the host: Eyes [front]")
    assert room.seat_of("Ada").game.step == 0
    await console.does("p", then="The games go on")
    await console.does("e", "y", then="Ended 1 game")
    await ada.sees("Game over")


async def test_move_rename_and_mute(room, console):
    ada = await room.talker("Poopface")
    await choose(console, "Poopface", "r")
    await console.does("Pike", "enter", then="could be taken for")
    await console.does("\x15", "Ada", "enter", then="The name is now Ada")
    await choose(console, "Ada", "m")
    console.press("kelp", "enter")
    await ada.hears("Waiting at table KELP")
    await choose(console, "Ada", "u")
    await ada.hears("muted you")
    await ada.says("say hi", then="muted you")


@pytest.mark.parametrize("own", [{"login": "eve"}, {"key": new_key()}])
async def test_a_removed_player_cannot_walk_back_in_but_classmates_can(room, console, own):
    eve, ada = await room.talker("Eve", **own), await room.talker("Ada")
    await choose(console, "Eve", "k")
    console.press("y")
    await eve.hears("The host has removed you")
    for attempt in (eve.rejoin_code, "Eve"):
        await (await room.text(**own)).says(attempt, then="The host has removed you")
    await (await room.text(**own)).says("Not Eve", then="you cannot chat until")
    await ada.says("tables", then="Tables")
    await room.talker("Ben")
    await choose(console, "Eve", "k")
    await console.sees("may come back")
    assert "Hello, Eve" in (await room.talker(eve.rejoin_code)).text


async def test_a_closed_door_admits_codes_only(room, console):
    ada = await room.talker("Ada")
    await console.does("d", then="DOOR CLOSED")
    await (await room.text()).says("Ben", then="closed the door")
    await (await room.program("--table REEF --name Robo")).gets("error")
    assert "Hello, Ada" in (await room.talker(ada.rejoin_code)).text


async def test_a_rejoin_code_is_hidden_until_asked_for(room, console):
    code = (await room.talker("Ada")).rejoin_code
    await console.sees("Ada")
    await console.does("enter", then="Rename")
    assert code.encode() not in console.received
    await console.does("c", then=code)


async def test_the_teacher_takes_a_seat_and_comes_back(console):
    await console.does("j", then="Your name")
    await console.does("Ms Lee", "enter", "s", then="Your turn")
    await console.does("ctrl+c", "y", then="Console")


async def test_a_tournament_is_started_and_ended_from_the_console(room, console):
    ada, _ = await room.talker("Ada"), await room.talker("Ben")
    await console.does("t", "right", "enter", then="Round 1 of 4")
    await console.does("t", "y", then="The podium comes")
    await ada.hears("Game over")


async def test_an_erased_name_is_gone_from_the_disk(room, console):
    def on_disk():
        return b"".join(path.read_bytes() for path in room.folder.iterdir())

    await room.table_of("Adelheid", "Benedikt")
    await console.does("e", "y", then="Ended 1 game")
    await choose(console, "Adelheid", "x")
    await console.does("y", then="has been erased")
    await until(lambda: b"Adelheid" not in on_disk())
    assert [game["players"] for game in room.exported()] == [["(erased)", "Benedikt"]]
    await console.does("x", "erase", "enter", then="Every player")
    await until(lambda: b"Benedikt" not in on_disk())
    await room.restart()
    assert (room.exported(), room.host.roster.players) == ([], {})


async def test_one_key_answers_whoever_asks_to_be_let_in(room, console):
    await room.talker("Mia")
    mia = await room.text()
    for key, answer in (("n", "has not let you in"), ("y", "Hello, Mia.")):
        await mia.says("Mia", then="is taken")
        await mia.says("ask", then="Waiting for the host")
        await console.sees("Mia asks to be let in from student@127.0.0.1")
        await console.does(key, then="Did not let" if key == "n" else "Let Mia in")
        await mia.hears(answer)


async def test_a_new_group_has_its_own_names(room, console):
    mia = await room.talker("Mia")
    await console.does("g", "n", "4B", "enter", then="Console · 4B")
    await mia.hears("Your name")
    assert mia.rejoin_code not in await mia.says("Mia", then="Hello, Mia.")


async def test_a_tournament_asks_before_it_breaks_games_off(room, console):
    await room.table_of("Ada", "Ben")
    await console.does("t", "right", "enter", then="That breaks off 1 game")
    await console.does("n", then="New tournament")
    assert not room.host.events.running
    await console.does("enter", "y", then="Round 1 of 4")


async def test_the_tournament_form_keeps_the_rest_behind_more(room, console):
    await room.talker("Ada"), await room.talker("Ben")
    await console.does("t", then="Most sets win")
    assert "Turn clock" not in console.text
    await console.does("up", "enter", then="30 seconds")
    await console.does("right", "down", "right", "enter", then="Round 1 of 3")
    running = room.host.events.running
    assert (running.turn_seconds, running.break_seconds) == (45, 30)


async def test_settings_send_only_what_was_changed(room, console):
    await console.does("o", "right", "down", "right", "enter", then="hold at once. The r")
    runtime = room.host.runtime
    assert (runtime.settings.pace, runtime.settings.turn_seconds) == (0.3, 10)
    assert runtime.switches.chosen.rules is None
    console.press("o", "down", "down", "right", "enter")
    await until(lambda: runtime.settings.rules == PRESETS["places"])


async def test_a_bot_is_let_play_for_a_pupil(room, console):
    await room.table_of("Ada", "Ben")
    await choose(console, "Ben", "b")
    await console.sees("A bot plays for Ben")


async def test_clearing_the_room_says_what_it_breaks_off(room, console):
    await room.table_of("Ada", "Ben")
    await console.does("k", then="It breaks off 1 game")
    assert room.table().playing
    await console.does("y", then="Cleared 1 table, and broke off 1 game.")
    assert not room.host.lobby.tables


async def test_friends_see_no_group(console):
    await console.does("g", then="New group")
    assert b"main" not in console.received
