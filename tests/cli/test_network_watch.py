"""What a host says when nobody comes, and a host whose user has no home."""

import asyncio
import logging
import subprocess
import sys

import pytest

from gofish_lan.cli.network_watch import Doors, NetworkWatch
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.api import orders as o
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.concerns import concerns
from gofish_lan.host.service.session import HostSession
from gofish_lan.transports.discovery import addresses
from gofish_lan.transports.discovery.checklist import what_to_check
from gofish_lan.transports.discovery.interfaces import Interface
from tests.support.waiting import until


class Laptop:
    """A host whose interfaces are made up. It listens nowhere, and announces nothing."""

    def __init__(self, room):
        self.room, self.host = room, room.host
        self.interfaces = [Interface("wlan0", "192.168.1.20")]

    async def wait(self, seconds):
        clock = self.host.runtime.clock
        for _ in range(seconds // 2):
            await until(lambda: clock.sleepers)
            await clock.advance(2)
        await until(lambda: clock.sleepers)

    def visit_from(self, address):
        HostSession(self.host, Device("student", address)).dismiss("")

    @property
    def advice(self):
        return " ".join(each.text for each in concerns(self.host))


@pytest.fixture
async def laptop(direct, monkeypatch, caplog, request):
    caplog.set_level(logging.INFO, "gofish_lan")
    laptop = Laptop(await direct())
    monkeypatch.setattr(addresses, "read_interfaces", lambda: laptop.interfaces)
    doors = Doors(["0.0.0.0"], 2222, 2280, public_url=getattr(request, "param", None))
    watch = NetworkWatch(laptop.host, doors, announces=False)
    watching = asyncio.create_task(watch.run())
    yield laptop
    watching.cancel()


async def test_after_a_minute_alone_the_host_says_once_what_to_check(laptop, caplog):
    for own in ("127.0.0.1", "192.168.1.20", "the console"):
        laptop.visit_from(own)
    await laptop.wait(58)
    assert not laptop.advice
    await laptop.wait(80)
    assert "firewall" in laptop.advice
    assert caplog.text.count("Guest Wi-Fi") == 1
    laptop.visit_from("192.168.1.21")
    assert not laptop.advice


async def test_once_a_friend_has_come_nothing_is_said(laptop, caplog):
    laptop.visit_from("192.168.1.21")
    laptop.interfaces = [Interface("wlan0", "10.0.0.7")]
    await laptop.wait(70)
    assert not laptop.advice
    assert "Nobody" not in caplog.text


async def test_without_a_network_the_firewall_is_not_blamed(laptop):
    laptop.interfaces = []
    await laptop.wait(62)
    assert "on no network" in laptop.advice
    laptop.interfaces = [Interface("wlan0", "10.0.0.7")]
    await laptop.wait(2)
    assert not laptop.advice


async def test_a_player_who_is_waiting_sees_the_new_address(laptop):
    ada = await laptop.room.person("Ada", "REEF")
    laptop.interfaces = [Interface("wlan0", "fd00::7"), Interface("wlan0", "10.0.0.7")]
    await laptop.wait(4)
    assert ada.snapshot.room.web_addresses == ("http://10.0.0.7:2280",)


@pytest.mark.parametrize("laptop", ["https://fish.example"], indirect=True)
async def test_behind_a_proxy_its_address_is_shown_and_its_visitors_count(laptop):
    laptop.visit_from("127.0.0.1")
    await laptop.wait(70)
    assert not laptop.advice
    assert laptop.host.web_addresses == ("https://fish.example",)


async def test_interfaces_that_cannot_be_read_are_taken_to_be_unchanged(laptop, monkeypatch):
    def out_of_files():
        raise OSError

    monkeypatch.setattr(addresses, "read_interfaces", out_of_files)
    await laptop.wait(4)
    assert laptop.host.join_commands == ("ssh -p 2222 192.168.1.20",)


async def test_only_an_address_of_this_machine_can_be_chosen(laptop):
    with pytest.raises(Refusal, match="does not have that address"):
        await laptop.room.order(o.ShowAddress("10.0.0.7"))


@pytest.mark.parametrize(
    ("platform", "words"),
    [("win32", "Windows Security"), ("darwin", "System Settings"), ("linux", "2222 and 2280")],
)
def test_the_advice_fits_the_system(platform, words):
    assert words in what_to_check(platform, [2222, 2280])


HOMELESS = """
import pwd, sys
def unknown(uid): raise KeyError(uid)
pwd.getpwuid = unknown
from gofish_lan.cli.main import main
sys.exit(main(sys.argv[1:]))
"""


@pytest.mark.slow
async def test_a_host_starts_where_its_user_has_no_home(service):
    host = await service(command=[sys.executable, "-c", HOMELESS])
    await host.talker("Ada")
    assert "Traceback" not in host.output


def test_without_a_home_a_data_folder_is_asked_for():
    command = [sys.executable, "-c", HOMELESS, "export"]
    done = subprocess.run(command, env={}, capture_output=True, text=True, timeout=60)
    assert done.returncode and "--data-dir" in done.stderr
    assert "Traceback" not in done.stderr
