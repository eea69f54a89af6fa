"""The bot protocol, as dialogues."""

import asyncio

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gofish_lan.engine.record import Record
from gofish_lan.engine.rules import Rules
from gofish_lan.frontends.bot.framing import JsonLines, Msgpack
from gofish_lan.frontends.bot.turn import Turn
from gofish_lan.host.api import orders
from tests.support.decks import game_of
from tests.support.waiting import until


async def two_programs(room, options=""):
    first = await room.program(f"--table reef --name One {options}")
    await until(lambda: room.host.lobby.tables)
    return first, await room.program(f"--table REEF --name Two {options}")


@pytest.mark.parametrize("framing", ["", "--msgpack"])
async def test_a_whole_game_message_by_message(rigged, framing):
    room = await rigged("Q Q 7 | Q Q 2", pond="2")
    one, two = await two_programs(room, framing)
    for program, answer in ((one, "7"), (two, "Q")):
        await program.gets("turn")
        program.sends({"ask": int(program is one), "rank": answer, "note": "ignored"})
    await two.gets("turn")
    two.sends({"ask": 0, "rank": "2"})
    await two.gets("turn", "drew")
    hello, start, *rest = two.messages
    assert hello == {
        "type": "hello",
        "protocol": 1,
        "name": "Two",
        "rejoin": room.named("Two").code,
    }
    assert start == {
        "type": "start",
        "seat": 1,
        "players": ["One", "Two"],
        "dealer": 1,
        "rules": room.game().rules.options(),
        "hand": ["2S", "QC", "QD"],
    }
    assert rest[:5] == [
        {"type": "asked", "seat": 0, "target": 1, "rank": "7", "got": 0},
        {"type": "drew", "seat": 0, "lucky": False},
        {
            "type": "turn",
            "hand": ["2S", "QC", "QD"],
            "counts": [4, 3],
            "sets": [[], []],
            "pond": 45,
            "legal": [{"ask": 0, "rank": "2"}, {"ask": 0, "rank": "Q"}],
        },
        {"type": "asked", "seat": 1, "target": 0, "rank": "Q", "got": 2},
        {"type": "laid", "seat": 1, "rank": "Q"},
    ]
    assert "card" in await one.gets("drew")


@pytest.mark.slow
async def test_the_host_closes_after_the_games_asked_for(room):
    programs = await two_programs(room, "--games 3 --preset books --rule decks=2")
    for _ in range(3):
        first, second = await asyncio.gather(*(each.play_to_the_end() for each in programs))
        assert first == second
    assert [await each.ends() for each in programs] == [0, 0]
    await room.host.runtime.writer.stored()
    assert [game["rules"]["decks"] for game in room.exported()] == [2, 2, 2]


@pytest.mark.parametrize(
    ("arguments", "rivals"),
    [
        ("--against minnow", ["minnow"]),
        ("--against Pike,minnow --table REEF --msgpack", ["pike", "minnow"]),
        ("--against minnow,perch --players 4", ["minnow", "perch", "tiddler"]),
    ],
)
async def test_built_in_bots_fill_the_table_and_do_not_pause(local, arguments, rivals):
    program = await (await local(pace=600)).program(f"{arguments} --name Robo --games 2")
    ends = [await program.play_to_the_end() for _ in range(2)]
    assert await program.ends() == 0
    for end in ends:
        record = Record.from_map(end["record"])
        assert [name.split()[0].lower() for name in record.players] == ["robo", *rivals]
        assert record.result()["places"] == end["places"]
    assert [each for each in program.messages if "record" in each] == ends


@pytest.mark.parametrize(("flags", "seats"), [("", 4), ("--players 6", 6)])
async def test_a_program_plays_in_teams_and_the_exported_game_replays(room, flags, seats):
    program = await room.program(f"--against pike --preset teams {flags}")
    end = await program.play_to_the_end()
    assert await program.ends() == 0
    start = program.messages[1]
    assert (start["rules"]["teams"], len(start["players"])) == (True, seats)
    assert end["reason"] == "majority"
    assert sorted(end["places"][:2]) == [1, seats // 2 + 1]
    assert end["places"] == end["places"][:2] * (seats // 2)
    await room.host.runtime.writer.stored()
    (exported,) = room.exported()
    assert Record.from_map(exported).result()["places"] == end["places"]


async def test_four_programs_make_two_sides_without_being_told_how_many(room):
    programs = [await room.program("--table REEF --preset teams")]
    await until(lambda: room.host.lobby.tables)
    programs += [await room.program("--table REEF") for _ in range(3)]
    ends = await asyncio.gather(*(each.play_to_the_end() for each in programs))
    assert [end["reason"] for end in ends] == ["majority"] * 4


async def test_a_program_is_told_that_teams_take_four_or_six(room):
    program = await room.program("--against pike --preset teams --players 5")
    assert "Teams take four or six players, not 5." in (await program.gets("error"))["message"]


async def test_built_in_bots_are_not_brought_to_the_table_of_others(room):
    await room.talker("Ada", "REEF")
    program = await room.program("--table REEF --against pike")
    assert "REEF is taken" in (await program.gets("error"))["message"]
    assert len(room.table().members) == 1


async def test_bad_answers_teach_and_the_third_brings_a_random_ask(rigged):
    one, two = await two_programs(await rigged("Q 7 | K 2"))
    for answer, lesson in [
        (b"thinking...\n", "'thinking...', which is not JSON"),
        ({"ask": 0, "rank": "Q"}, "seat 0 is your own"),
        ({"ask": 1, "rank": "K"}, "you hold no card of that rank"),
    ]:
        await one.gets("turn")
        one.sends(answer)
        message = (await one.gets("error"))["message"]
        assert lesson in message
        assert 'such as {"ask": 1, "rank": "7"}' in message
    await two.gets("turn")


async def test_the_table_plays_on_past_a_bot_that_hangs_and_one_that_crashes(local):
    room = await local(bot_seconds=0.2, grace_seconds=0.2)
    ada = await room.player("Ada", "REEF")
    hanger, crasher = await two_programs(room)
    await ada.sees("Two (bot)")
    ada.press("enter")
    await crasher.gets("start")
    crasher.drop()
    await ada.play_to_the_end()
    assert "No answer came within 0.2 seconds" in (await hanger.gets("error"))["message"]


async def test_a_bot_that_rejoins_is_told_the_game_so_far(rigged):
    room = await rigged("Q 7 | Q 2")
    one, _ = await two_programs(room)
    await one.gets("turn")
    one.sends({"ask": 1, "rank": "Q"})
    await one.gets("turn")
    hello, start, _, asked, turn = one.messages
    again = await room.program(f"--table REEF --name One --rejoin {hello['rejoin']}")
    await again.gets("turn")
    assert again.messages == [hello, start, asked, turn]


@pytest.mark.slow
@pytest.mark.parametrize("first_is_gone", [False, True])
async def test_a_bot_that_waited_for_the_tournament_can_rejoin_at_a_table(room, first_is_gone):
    waiting = await room.program("--table TOURNAMENT --name One")
    code = (await waiting.gets("hello"))["rejoin"]
    await until(lambda: room.host.events.programs)
    if first_is_gone:
        waiting.drop()
        await until(lambda: room.is_away("One"))
    one = await room.program(f"--table X --games 3 --rejoin {code}")
    await until(lambda: room.seat_of("One"))
    await room.talker("Ada")
    await room.talker("Ben")
    room.order(orders.StartTournament(Rules(), rounds=1, round_seconds=600))
    assert room.seat_of("One").code == "X"
    two = await room.program("--table X --games 3 --name Two")
    for _ in range(3):
        await asyncio.gather(one.play_to_the_end(), two.play_to_the_end())
    assert [await one.ends(), await two.ends()] == [0, 0]
    assert not any(message["type"] == "error" for message in one.messages)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--name Robo", "--table CODE"),
        ("--table no-no", "letters or digits"),
        ("--table REEF --players 7", "from 2 to 6"),
        ("--against pyke", "Did you mean pike?"),
        ("--against pike,pike --players 2", "no room for you and 2 bots"),
        ("--against pike,pike,pike,pike,pike,pike", "no room for you and 6 bots"),
        ("--against pike --table TOURNAMENT", "The host seats the tournament"),
        ("--table REEF --rule deks=2", "Did you mean decks?"),
    ],
)
async def test_bad_arguments_name_their_cause(room, arguments, cause):
    program = await room.program(arguments)
    assert cause in (await program.gets("error"))["message"]
    assert await program.ends() != 0


PIECES = [b'{"ask": 1, "rank": "Q"}', b"\n", b"[" * 60, b"\x82\xa3ask\x01\xa4rank", b"\xdd\xff"]


@pytest.mark.parametrize("framing", [JsonLines, Msgpack])
@given(st.lists(st.sampled_from(PIECES) | st.binary(max_size=20), max_size=8))
def test_fuzzed_answers_are_legal_or_refused(framing, packets):
    view, reader = game_of("Q 7 | K 2").view(0), framing(100)
    for answer in (each for packet in packets for each in reader.feed(packet)):
        sent = []
        turn = Turn(view, sent.append)
        turn.take(answer)
        assert turn.ask in view.legal_asks() or 'one entry of "legal"' in sent[0]["message"]


def test_a_turn_is_sent_again_after_two_bad_answers_and_ends_with_the_third():
    sent = []
    turn = Turn(game_of("Q 7 | K 2").view(0), sent.append)
    for answer in ({"ask": 0, "rank": "Q"}, {"ask": 2, "rank": "Q"}, {"ask": 1, "rank": "K"}):
        assert turn.is_open
        turn.take(answer)
    assert (turn.is_open, turn.ask) == (False, None)
    assert [each["type"] for each in sent] == ["error", "turn", "error", "turn", "error"]
    causes = ("is your own", "seats are 0 to 1", "hold no card of that rank")
    assert all(cause in each["message"] for cause, each in zip(causes, sent[::2], strict=True))
    assert "a random ask is made" in sent[-1]["message"]
