"""Rejoin codes cannot be guessed, and a class can still sign in while somebody tries."""

import asyncio
from itertools import count

import pytest

from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import commands as c
from gofish_lan.host.players import codes
from gofish_lan.host.players.device import Device
from gofish_lan.host.players.throttle import FREE_MISSES
from gofish_lan.host.service.session import HostSession
from gofish_lan.host.service.session_state import Purpose

WAYS = (
    (Purpose.PLAY, c.Enter),
    (Purpose.PLAY, c.Resume),
    (Purpose.PROGRAM, c.ResumeAsProgram),
    (Purpose.PROGRAM, lambda code: c.EnterAsProgram(rejoin=code)),
)


def test_an_hour_of_guessing_has_less_than_one_chance_in_a_thousand():
    letters = sum(map(str.isalpha, codes._ALPHABET))
    digits, length = len(codes._ALPHABET) - letters, len(codes.new_rejoin_code())
    # A code whose digits all come after its letters is never given out.
    unused = sum(letters**each * digits ** (length - each) for each in range(length + 1))
    possible = (letters + digits) ** length - unused
    guesses = FREE_MISSES + 3600 * codes.MISSES_A_SECOND[length]
    assert 300 * guesses / possible < 1 / 1000


def guess(room, address, number):
    purpose, command = WAYS[number % len(WAYS)]
    session = HostSession(room.host, Device("guest", address), purpose)
    session.do(command(codes.new_rejoin_code()))
    return session


@pytest.fixture
def looked_up(monkeypatch):
    def count_in(room):
        tried, with_code = [], room.host.roster.with_code
        monkeypatch.setattr(
            room.host.roster, "with_code", lambda x: tried.append(x) or with_code(x)
        )
        return tried

    return count_in


async def hang_up(sessions):
    for session in sessions:
        session.dismiss("Gone.")
    await asyncio.gather(*(each.settle() for each in sessions), return_exceptions=True)


async def test_guesses_from_any_number_of_addresses_share_one_rate(direct, looked_up):
    room = await direct()
    tried = looked_up(room)
    guessers = [guess(room, f"10.0.{x // 200}.{x % 200}", x) for x in range(300)]
    await room.advance(4)
    assert FREE_MISSES + 50 < len(tried) <= FREE_MISSES + 4 * 25
    await hang_up(guessers)


@pytest.mark.parametrize("address", ["10.0.0.9", "2001:db8:0:1::{:x}"])
async def test_a_pupil_gets_in_at_once_beside_a_guesser_with_many_connections(direct, address):
    room = await direct()
    ada, numbers = await room.person("Ada"), count()
    guessers = [guess(room, address.format(x), next(numbers)) for x in range(300)]
    await room.advance(1)
    began = room.clock.now()
    assert (await room.rejoin(ada)).me.name == "Ada"
    assert room.clock.now() - began < 1
    await hang_up(guessers)


async def test_a_line_is_one_guess_and_no_name_is_looked_up(direct, looked_up):
    room = await direct()
    code = (await room.person("Ada")).me.code
    tried = looked_up(room)
    with pytest.raises(Refusal, match="Nobody has that rejoin code"):
        await room.person(f"BBBB2BBB {code}")
    assert tried == ["BBBB2BBB"]
    with_code, without = await room.program(f"x{code}"), await room.program("xBBBB2BBB")
    assert not any(map(codes.resembles_code, (with_code.me.name, without.me.name)))
    assert code not in tried


async def test_chat_that_would_sign_somebody_in_is_stopped(direct, monkeypatch):
    monkeypatch.setattr("gofish_lan.host.players.roster.new_rejoin_code", lambda: "K2P8M6XC")
    room = await direct()
    ada = await room.person("Ada")
    for typed in ("it is kzpb mgxc", "К2Р8М6ХС", "k-2-p-8-m-6-x-c"):
        with pytest.raises(Refusal, match="Keep it to yourself"):
            await ada.do(c.Say(typed))
        assert codes.as_read(codes.guess_in(typed.removeprefix("it is "))) == "K2P8M6XC"
