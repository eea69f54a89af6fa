"""A hog, the console and the pupils all come from one address, to a host with few places."""

import asyncio

import asyncssh
import pytest

from tests.support.cases import slow_except
from tests.support.hosts import new_key
from tests.support.talkers import Talker
from tests.support.waiting import until


async def channel(connection, name=None, command="text"):
    talker = Talker(await connection.create_process(command, encoding=None))
    await until(lambda: talker.text)
    if name:
        await talker.says(name, then="Hello, ")
    return talker


async def prompt(room):
    return await channel(await room.connect())


def told(talkers, why):
    return [each for each in talkers if why in each.text]


def let_time_pass(room, seconds):
    for each in room.capacity.channels:
        each.active_at -= seconds


def typed(room):
    return any(each.has_typed for each in room.capacity.channels)


async def use_up_the_reserve(room):
    capacity = room.capacity
    free = capacity.limit + capacity.reserve - len(capacity.channels)
    return [await prompt(room) for _ in range(free)]


async def test_the_channels_of_a_connection_share_its_quota(local):
    room = await local(connection_names=2, connection_tables=1)
    hog = await room.connect()
    ada, ben = await channel(hog, "Ada"), await channel(hog, "Ben")
    await (await channel(hog)).says("Cy", then="too many names")
    await ada.says("join REEF", then="Waiting at table")
    await ben.says("join KELP", then="too many tables")
    await room.talker("Cy", "KELP")


async def test_the_connection_that_holds_most_gives_way_from_its_idlest_channel(local):
    room = await local(connections=6)
    lone, small, big = await prompt(room), await room.connect(), await room.connect()
    pair = [await channel(small) for _ in range(2)]
    first, second, third = [await channel(big) for _ in range(3)]
    first.process.stdin.write(b"A")
    await until(lambda: typed(room))
    await use_up_the_reserve(room)
    await room.talker("Ada", "REEF")
    await second.ends()
    assert told([lone, *pair, first, second, third], "held several places") == [second]


async def test_a_hog_cannot_take_its_places_back(local):
    room = await local(connections=3)
    hog = await room.connect()
    for _ in range(3):
        await channel(hog)
    await use_up_the_reserve(room)
    newcomer = await prompt(room)
    with pytest.raises(asyncssh.ChannelOpenError, match="This host is full"):
        await channel(hog)
    await newcomer.says("Ada", then="Hello, ")


async def test_a_channel_that_never_starts_is_told_why_it_must_go(local):
    room = await local(connections=2)
    hog = await room.connect()
    unstarted = asyncssh.SSHClientChannel(hog, hog._loop, "strict", None, "strict", 2**16, 2**15)
    heard = []

    class Listening(asyncssh.SSHClientSession):
        def data_received(self, data, datatype):
            heard.append(data)

    await unstarted._open(b"session")
    unstarted._session, unstarted._recv_paused = Listening(), False
    await channel(hog)
    await use_up_the_reserve(room)
    await room.talker("Ada")
    await until(lambda: b"held several places" in b"".join(heard))


async def test_a_channel_that_is_cut_off_as_it_opens_keeps_no_place(room, monkeypatch):
    add_channel = room.capacity.add_channel

    def add_and_hang_up(channel):
        add_channel(channel)
        channel.connection.close("Gone.")

    monkeypatch.setattr(room.capacity, "add_channel", add_and_hang_up)
    with pytest.raises(asyncssh.ChannelOpenError):
        await prompt(room)
    await until(lambda: not room.capacity.connections)
    assert not room.capacity.channels


async def test_the_idle_go_before_any_name_but_the_projector_stays(local):
    room = await local(connections=5)
    projector = await channel(await room.connect(), command="watch")
    programmer = await room.connect()
    named = [await channel(programmer, name) for name in ("Ada", "Ben")]
    idle = await room.app()
    await idle.sees("Your name")
    let_time_pass(room, 61)
    await use_up_the_reserve(room)
    await room.talker("Cy")
    await idle.ends()
    assert "You had given no name" in idle.text
    assert not idle.modes_left_on
    assert not told([projector, *named], "is full")


@pytest.mark.parametrize("command", [None, "text", "watch"])
async def test_a_typist_and_the_projector_outlast_a_hog_that_keeps_reconnecting(local, command):
    room = await local(connections=3)
    capacity = room.capacity
    projector = await channel(await room.connect(), command="watch")
    typist = await prompt(room)
    typist.process.stdin.write(b"Ad")
    await until(lambda: typed(room))
    for _ in range(15):
        hog = await room.connect()
        if command:
            await channel(hog, command=command)
        assert len(capacity.channels) <= capacity.limit + capacity.reserve
    await typist.says("a", then="Hello, Ada")
    await typist.says("join REEF", then="Waiting at table")
    await projector.says("tables", then="REEF")
    assert not told([projector], "is full")


async def hog_with_prompts(room):
    await use_up_the_reserve(room)


async def hog_with_watchers(room):
    for _ in range(room.capacity.limit + room.capacity.reserve):
        await channel(await room.connect(), command="watch")


async def hog_with_names(room):
    for number in range(room.capacity.limit):
        if number % 10 == 0:
            hog = await room.connect()
        await channel(hog, f"Hog {number}")
    await use_up_the_reserve(room)


@pytest.mark.parametrize(
    "hog", slow_except([hog_with_prompts, hog_with_watchers, hog_with_names], hog_with_names)
)
async def test_a_class_that_arrives_at_once_gets_in_beside_a_hog(local, hog):
    room = await local(connections=40)
    await hog(room)
    pupils = await asyncio.gather(*(prompt(room) for _ in range(30)))
    for number, pupil in enumerate(pupils):
        await pupil.says(f"Pupil {number}", then="Hello, ")
    assert not any(room.is_away(f"Pupil {number}") for number in range(30))


async def test_newcomers_outlast_a_hog_that_types_at_every_prompt(local):
    room = await local(connections=3)
    for hog in await use_up_the_reserve(room):
        hog.process.stdin.write(b"x")
    await until(lambda: all(each.has_typed for each in room.capacity.channels))
    ada, ben = await prompt(room), await prompt(room)
    await ada.says("Ada", then="Hello, ")
    await ben.says("Ben", then="Hello, ")


async def test_many_names_on_one_connection_give_way_to_pupils_with_one(local):
    room = await local(connections=4)
    ada, hog = await room.talker("Ada"), await room.connect()
    names = [await channel(hog, name) for name in ("Eve", "Mal", "Trudy")]
    ben, cy = await prompt(room), await prompt(room)
    await ben.says("Ben", then="Hello, ")
    await cy.says("Cy", then="Hello, ")
    await until(lambda: len(told(names, "held several places")) == 2)
    await (await prompt(room)).says("Di", then="The host is full")
    await ada.says("solo", then="dealt")


async def test_the_console_and_returning_players_get_into_a_host_full_of_names(local):
    teacher, own = new_key(), new_key()
    room = await local(connections=2, console_key=teacher)
    bot = await room.program("--table KELP --name Robo")
    bot_code = (await bot.gets("hello"))["rejoin"]
    bot.drop()
    await until(lambda: room.is_away("Robo"))
    gone = {}
    for name, login in {"Ada": {}, "Ben": {"key": own}, "Cy": {"login": "cy"}}.items():
        gone[name] = await room.talker(name, **login)
        gone[name].drop()
        await until(lambda name=name: room.is_away(name))
    await room.talker("Di"), await room.talker("Ed")
    for _ in range(10):
        await prompt(room)

    refused = await room.program("--table KELP --name Other")
    assert "The host is full" in str(await refused.gets("error"))
    await (await prompt(room)).says("Flo", then="The host is full")
    console = await room.app("console", key=teacher)
    await until(lambda: console.text.strip())
    await (await prompt(room)).says(gone["Ada"].rejoin_code, then="Ada")
    await (await room.program(f"--table KELP --rejoin {bot_code}")).gets("hello")
    for name, login in {"Ben": {"key": own}, "Cy": {"login": "cy"}}.items():
        (await room.text(**login)).types("")
        await until(lambda name=name: not room.is_away(name))
    let_time_pass(room, 61)
    for _ in range(10):
        await prompt(room)
    assert not console.process.is_closing()


async def test_the_idlest_player_not_at_a_table_goes_when_returners_fill_the_reserve(local):
    room = await local(connections=2)
    codes = []
    for name in ("Ada", "Ben", "Cy", "Di", "Ed"):
        talker = await room.talker(name)
        await until(lambda talker=talker: "Rejoin code" in talker.text)
        codes.append(talker.rejoin_code)
        talker.drop()
        await until(lambda name=name: room.is_away(name))
    seated, idlest = await room.talker("Flo", "REEF"), await room.talker("Gus")
    for code, name in zip(codes, ("Ada", "Ben", "Cy", "Di", "Ed"), strict=True):
        await (await prompt(room)).says(code, then=name)
    await idlest.hears("you were idle the longest")
    await seated.says("leave", then="Tables")
