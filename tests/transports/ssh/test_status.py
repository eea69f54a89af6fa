"""`ssh … status`, `ladder` and `who` tell a script how things stand."""

import json
from datetime import UTC, datetime, timedelta

import pytest

from gofish_lan.host.api import orders as o
from gofish_lan.host.ladder.ladder import Ladder
from gofish_lan.host.players.throttle import Throttle
from gofish_lan.host.service import lists
from gofish_lan.values.results import Standing
from tests.support.hosts import new_key
from tests.support.waiting import until


async def run(room, command, **login):
    done = await (await room.connect(**login)).run(command)
    return done.exit_status, done.stdout


async def records(room, command, **login):
    return json.loads((await run(room, command, **login))[1])


async def status(room, code="", **login):
    return await run(room, f"status {code}", **login)


async def test_it_says_whose_move_it_is_and_disturbs_nobody(rigged):
    room = await rigged("Q 2 | K 3")
    key = new_key()
    ada, ben = await room.talker("Ada", "REEF", key=key), await room.talker("Ben", "REEF")
    await ada.says("slow on", then="waits a week")
    await ada.says("start", then="Your turn")
    exit_status, lines = await status(room, key=key)
    assert (exit_status, lines.count("\n")) == (0, 1)
    assert lines.startswith("REEF: Your move until ")
    exit_status, lines = await status(room, room.named("Ben").code)
    assert exit_status == 1
    assert lines.startswith("REEF: Waiting for Ada until ")
    [own] = await records(room, "status --json", key=key)
    left = datetime.fromisoformat(own.pop("deadline")) - datetime.now(UTC)
    assert timedelta(days=6) < left < timedelta(days=8)
    assert own == {"table": "REEF", "your_move": True}
    code = room.named("Ben").code
    for command in (f"status --json {code}", f"status {code} --json"):
        assert [each["your_move"] for each in await records(room, command)] == [False]
    await ben.says("hand", then="Your hand")
    await ada.says("hand", then="Your hand")


async def test_an_unknown_player_is_refused_and_a_wrong_code_is_counted(room, monkeypatch):
    counted = []

    async def penalise(_throttle, misses):
        counted.append(misses)

    monkeypatch.setattr(Throttle, "penalise", penalise)
    await room.talker("Ada")
    assert await status(room) == (2, "")
    assert await status(room, "QPJND5") == (2, "")
    assert len(counted) == 1


async def test_only_a_game_in_which_a_person_waits_counts(rigged):
    room = await rigged("Q 2 | K 3")
    ada = await room.talker("Ada")
    await ada.says("solo", then="Your turn")
    ada.drop()
    await until(lambda: not room.host.attendance.present)
    code = room.named("Ada").code
    assert room.host.lobby.seats_of(room.named("Ada"))
    assert await status(room, code) == (1, "Nobody is waiting for you.\n")
    assert await run(room, f"status {code} --json") == (1, "[]\n")


async def test_who_gives_no_private_code_no_held_name_and_not_the_asker(room):
    key = new_key()
    eve = await room.talker("Eve", key=key)
    eve.drop()
    await until(lambda: not room.host.attendance.present)
    assert await run(room, "who", key=key) == (0, "Nobody is online.\n")
    await room.talker("Ada", "REEF")
    ben = await room.talker("Ben", "KELP")
    await ben.says("private on", then="new code is")
    await room.talker("Cy")
    await room.talker("Dee")
    room.named("Dee").held_for = room.named("Eve").id
    lines = "Ada: at table REEF\nBen: at a private table\nCy: in the lobby\n"
    assert await run(room, "who") == (0, lines)
    assert await records(room, "who --json") == [
        {"name": "Ada", "table": "REEF"},
        {"name": "Ben", "table": None},
        {"name": "Cy", "table": None},
    ]


async def test_the_ladder_has_every_page_and_the_newcomers_apart(room, monkeypatch):
    assert await run(room, "ladder") == (0, "Nobody is on the ladder yet.\n")
    rows = [Standing(0, "new", "Newt", 900, 1, 1, "", is_provisional=True)]
    rows += (Standing(x, f"{x}", f"P{x}", 800 - x, 9, 4, "") for x in range(1, lists.PAGE_ROWS + 2))
    monkeypatch.setattr(Ladder, "rows", lambda _self, first, most: rows[first : first + most])
    room.host.runtime.post_news()
    await until(lambda: lists.standings(room.host, "ladder", 0, None).rows)
    assert (await run(room, "ladder"))[1].splitlines()[-3:] == [
        "101. P101: 699 (won 4 of 9 games)",
        "Newcomers, with too few games for a place:",
        "Newt: 900 (won 1 of 1 game)",
    ]
    *placed, last = await records(room, "ladder --json")
    assert len(placed) == len(rows) - 1
    assert last == {"name": "Newt", "rating": 900, "games": 1, "wins": 1, "provisional": True}


@pytest.mark.parametrize("query", ["ladder", "who"])
async def test_behind_a_closed_door_it_takes_a_key_or_a_code(room, query):
    key = new_key()
    await room.talker("Ada", key=key)
    room.order(o.SetNewcomers("ask"))
    assert (await run(room, query, key=key))[0] == 0
    assert (await run(room, f"{query} {room.named('Ada').code}"))[0] == 0
    assert await run(room, query) == (2, "")
    assert await run(room, f"{query} --json QPJND5") == (2, "")


async def test_a_challenge_is_in_the_status_of_both(room):
    ada = await room.talker("Ada")
    await (await room.talker("Ben")).says("quit", then="Goodbye")
    await ada.says("challenge be", then="You have challenged Ben")
    adas, bens = (room.named(name).code for name in ("Ada", "Ben"))
    assert ": Your challenge until " in (await status(room, adas))[1]
    exit_status, line = await status(room, bens)
    assert (exit_status, ": Your move, to answer a challenge until " in line) == (0, True)
    (record,) = await records(room, f"status {bens} --json")
    assert (record["your_move"], bool(record["deadline"])) == (True, True)
    ben = await room.talker(bens)
    await ben.hears("Ada has challenged you to a slow game. Type tables")
    await ben.says(f"join {record['table']}", then="Your turn")
