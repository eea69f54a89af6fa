import asyncio
from random import Random

import pytest

from gofish_lan.frontends.text.usage import COMMANDS
from tests.support.screens import MODERN
from tests.support.waiting import until


async def test_a_screen_reader_and_the_app_share_a_table(room):
    ada, ben = await room.talker("Ada", "REEF"), await room.player("Ben", "REEF")
    await ada.says("bot shark", then="Shark (bot) sat down")
    await ada.says("rules pairs decks=2", then="Two decks")
    ada.types("start")
    await asyncio.gather(ada.play_to_the_end(), ben.play_to_the_end())
    await ada.says("review", then="Type next or back")
    await ada.says("review 1", then="Ben then held")
    await ada.says("ladder", then="The ladder: 2 players")
    await ada.says("leave", then="Tables")
    await ada.says("quit", then=f"Goodbye! Rejoin code: {ada.rejoin_code}")
    assert await ada.ends() == 0
    assert all(line.isprintable() and line.isascii() for line in ada.lines)


async def test_the_commands_of_a_turn(rigged):
    room = await rigged("Q 10 10 | Q 2 4", pond="5 6")
    ada, ben = await room.talker("Ada", "REEF"), await room.talker("Ben", "REEF")
    await ada.says("aid hints", then="A hint shows")
    await ada.says("start", then="Your turn")
    assert await ada.says("hand", then="hand") == "Your hand: two tens, one queen."
    await ben.says("ask ada q", then="it is Ada's go")
    await ada.says("hint", then="Ask Ben for tens")
    await ada.says("ask be kings", then="You have no kings")
    await ada.says("Ask Ben for Queens", then="Ada asked Ben for queens and got 1.")
    await ada.says("ben, any 10s?", then="Pick a card")
    await ada.says("fish 99", then="a number up to 46")
    await ada.says("fish 2", then="Ada fished the six of spades.")
    await ben.says("table", then="Ada has 5 cards and no sets.")
    await ben.says("log 1", then="Ada fished a card.")
    await ben.says("hnad", then="Did you mean hand?")
    watcher = await room.talker("Cy")
    await watcher.says("watch reef", then="Ada asked Ben for tens. Go fish!")
    await watcher.says("hand", then="You are watching")


@pytest.mark.parametrize("term", [None, "xterm"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
async def test_a_script_may_send_everything_at_once(room, term, line_end):
    talker = await room.text(term=term)
    script = ["Ada", "join reef", "bot", "start", "hand", "quit", ""]
    talker.process.stdin.write(line_end.join(script).encode())
    assert await talker.ends() == 0
    assert any(line.startswith("Your hand:") for line in talker.lines)
    assert "Unknown" not in talker.text


@pytest.mark.parametrize("term", [None, "dumb"])
async def test_plain_ssh_without_a_screen_gives_text_mode(room, term):
    talker = await room.text((), term=term)
    await talker.hears("Your name")
    assert b"\x1b" not in talker.received


@pytest.mark.needs("ssh")
async def test_news_does_not_garble_the_line_being_typed(room):
    ben = await room.talker("Ben", "REEF")
    ada = room.in_terminal([*room.ssh("-t"), "text"], MODERN)
    await ada.sees("Your name")
    await ada.does("Ada", "enter", "join reef", "enter", then="Waiting")
    await ada.does("say hellp", "backspace", then="say hell")
    await ben.says("say one moment", then="Ben says")
    await ada.sees("Ben says: one moment\nsay hell")
    ada.press("o", "enter")
    await ben.hears("Ada says: hello")


@pytest.mark.slow
async def test_fuzzed_commands_crash_nothing(room, crashes):
    random = Random(1)
    talkers = [await room.talker(name, "REEF") for name in ("Ada", "Ben")]
    commands = sorted(COMMANDS.keys() - {"quit"})
    rests = ["", "", "reef", "ben q", "ada 7", "0", "-1", "²", "9" * 30, "pairs", "hand_size=25"]
    rests += ["=", "hints", "remove", "\x00\x1b[", "\u202e", "birthday", "3 may", "out"]
    for _ in range(1500):
        random.choice(talkers).types(f"{random.choice(commands)} {random.choice(rests)}")
        await asyncio.sleep(0.001)
    for talker in talkers:
        talker.types("quit")
        await until(lambda talker=talker: "Goodbye" in talker.text)
    assert not crashes
