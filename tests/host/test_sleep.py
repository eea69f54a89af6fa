"""A laptop that sleeps, and keeping it from doing so."""

import asyncio
import signal
import threading
from types import SimpleNamespace

import pytest
import wakepy

from gofish_lan.host.runtime.awake import keep_awake
from gofish_lan.host.runtime.clock import WakingClock
from tests.support.direct import ManualClock
from tests.support.waiting import until


class Laptop(ManualClock):
    def nap(self, seconds):
        """As on Windows: the clock runs on, and nothing else does."""
        self._now += seconds


async def test_a_timer_does_not_count_time_asleep():
    clock, rung = WakingClock(laptop := Laptop()), []
    clock.call_later(30, lambda: rung.append(clock.now()))
    cancelled = clock.call_later(30, lambda: rung.append("cancelled"))
    await laptop.advance(10)
    laptop.nap(600)
    assert clock.now() == 11
    await laptop.advance(18)
    assert not rung
    cancelled.cancel()
    await laptop.advance(5)
    assert rung == [30]


async def test_neither_idleness_nor_hard_work_is_taken_for_sleep():
    clock = WakingClock(laptop := Laptop())
    await laptop.advance(100)
    laptop.work(20)
    await laptop.advance(1)
    laptop.nap(1.5)
    assert clock.now() == 122.5


@pytest.mark.slow
async def test_a_stopped_host_takes_nobodys_turn(service):
    host = await service("--turn-seconds", 10, "--pace", 0)
    ada, ben = await host.talker("Ada", "REEF"), await host.talker("Ben", "REEF")
    await ada.says("start", then="Your hand")
    await until(lambda: "Your turn" in ada.text + ben.text)
    host.process.send_signal(signal.SIGSTOP)
    await asyncio.sleep(11)
    host.process.send_signal(signal.SIGCONT)
    await ada.says("say awake", then="awake")
    await ben.says("say so am I", then="so am I")
    assert " asked " not in ada.text
    await ada.hears(" asked ")


async def test_the_machine_is_kept_awake_only_while_people_play(direct):
    room = await direct()
    clock = room.host.runtime.clock

    async def after(seconds, held):
        await clock.advance(seconds)
        await until(lambda: wakepy.modecount() == len(holders()) == held)

    keep_awake(room.host.runtime, room.host.attendance.present)
    await after(10, held=0)
    ada = await room.person("Ada")
    await after(10, held=1)
    await ada.drop()
    await after(60, held=1)
    await after(70, held=0)
    await room.person("Ben")
    await after(1700, held=1)
    await after(200, held=0)


@pytest.mark.filterwarnings("error")
async def test_a_system_that_refuses_is_not_complained_of(direct, monkeypatch, caplog):
    monkeypatch.delenv("WAKEPY_FAKE_SUCCESS")
    monkeypatch.setenv("WAKEPY_FORCE_FAILURE", "1")
    room = await direct()
    ada = await room.person("Ada")
    keep_awake(room.host.runtime, room.host.attendance.present)
    await until(wakepy.modecount)
    await ada.drop()
    await room.host.runtime.clock.advance(130)
    await until(lambda: not holders())
    assert not [each for each in caplog.records if each.name.startswith("wakepy")]


@pytest.mark.parametrize(("platform", "mode"), [("win32", "presenting"), ("linux", "running")])
async def test_only_on_windows_is_the_screen_kept_on_too(direct, monkeypatch, platform, mode):
    monkeypatch.setattr("gofish_lan.host.runtime.awake.sys", SimpleNamespace(platform=platform))
    room = await direct()
    ada = await room.person("Ada")
    keep_awake(room.host.runtime, room.host.attendance.present)
    await until(wakepy.modecount)
    assert [each.name for each in wakepy.global_modes()] == [f"keep.{mode}"]
    await ada.drop()
    await room.host.runtime.clock.advance(130)
    await until(lambda: not holders())


def holders():
    return [thread for thread in threading.enumerate() if thread.name == "awake"]
