"""mDNS, between network namespaces that these tests make, joined by a bridge of their own."""

import asyncio
import os
import secrets
import subprocess
from contextlib import closing

import pytest

from gofish_lan.store import database, ways_in
from tests.support.hosts import GOFISH, SSH_OPTIONS
from tests.support.screens import MODERN
from tests.support.tools import path_of
from tests.support.waiting import until


def ip(*arguments):
    return subprocess.run([path_of("ip"), *arguments], check=True, capture_output=True)


@pytest.fixture
def machine():
    """Makes a machine on a private network, and returns the prefix that runs a command on it."""
    made = [switch := f"gofish-{secrets.token_hex(4)}"]
    ip("netns", "add", switch)

    def machine(number, multicast=True):
        made.append(name := f"{switch}-{number}")
        ip("netns", "add", name)
        ip("-n", switch, "link", "add", f"p{number}", "type", "veth", "peer", "eth0", "netns", name)
        ip("-n", switch, "link", "set", f"p{number}", "master", "lan", "up")
        ip("-n", name, "address", "add", f"10.77.0.{number}/24", "dev", "eth0")
        ip("-n", name, "link", "set", "eth0", "up")
        ip("-n", name, "link", "set", "lo", "up")
        if not multicast:
            ip(
                "-n",
                switch,
                "link",
                "set",
                f"p{number}",
                "type",
                "bridge_slave",
                "mcast_flood",
                "off",
            )
        return [path_of("ip"), "netns", "exec", name]

    try:
        ip("-n", switch, "link", "add", "lan", "up", "type", "bridge", "mcast_snooping", "0")
        yield machine
    finally:
        for name in made:
            ip("netns", "delete", name)


@pytest.fixture
def hosting(room, tmp_path):
    def hosting(on, *flags, folder=None):
        folder = folder or tmp_path / secrets.token_hex(4)
        return room.in_terminal(
            [*on, *GOFISH, "host", "--headless", "--web", "--data-dir", folder, *flags]
        )

    return hosting


async def output(*command):
    done = await asyncio.to_thread(subprocess.run, command, capture_output=True, text=True)
    return done.stdout + done.stderr


# What an operating system's resolver does for a name in .local.
RESOLVE = """
import sys, zeroconf
with zeroconf.Zeroconf() as network:
    resolver = zeroconf.AddressResolverIPv4(sys.argv[1] + ".")
    resolver.request(network, 5000)
    print(*resolver.parsed_addresses())
"""


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_two_hosts_get_two_names_and_join_leads_to_one(machine, hosting, room, tmp_path):
    first = hosting(machine(1))
    await first.sees("ssh -p 2222 10.77.0.1")
    await first.sees("ssh -p 2222 gofish.local")
    await hosting(machine(2), "--port", "2200").sees("ssh -p 2200 gofish-2.local")
    friend = machine(3)
    assert await output(*friend, GOFISH[0], "-c", RESOLVE, "gofish.local") == "10.77.0.1\n"

    quoted = " ".join(f"'{option}'" for option in SSH_OPTIONS)
    (tmp_path / "ssh").write_text(f'#!/bin/sh\nexec {path_of("ssh")} {quoted} "$@"\n')
    (tmp_path / "ssh").chmod(0o700)
    path = {"PATH": f"{tmp_path}:{os.environ['PATH']}"}
    screen = room.in_terminal([*friend, *GOFISH, "join"], MODERN | path)
    await screen.sees("Which one (1 to 2)?")
    assert "ssh -p 2200 10.77.0.2" in screen.text
    await screen.does("1", "enter", then="Your name")
    screen.press("Ada", "enter")
    await first.sees("Ada came in from 10.77.0.3")


@pytest.mark.slow
async def test_hosts_that_start_together_settle_on_different_names(machine, hosting):
    hosts = [hosting(machine(number)) for number in (1, 2)]
    await until(lambda: any("gofish-2.local" in host.text for host in hosts))
    await asyncio.sleep(1)
    listed = await output(*machine(3), *GOFISH, "join", "--list")
    assert sorted(line.split()[1] for line in listed.splitlines()) == [
        "gofish-2.local",
        "gofish.local",
    ]


@pytest.mark.slow
async def test_a_host_can_keep_quiet(machine, hosting):
    for host in (hosting(machine(1), "--no-announce"), hosting(machine(2), "--bind", "127.0.0.1")):
        await host.sees("Data folder")
    await asyncio.sleep(3)
    assert "No host was found" in await output(*machine(3), *GOFISH, "join", "--list")


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_without_multicast_the_address_still_works(machine, hosting):
    await hosting(machine(1, multicast=False)).sees("gofish.local")
    friend = machine(2, multicast=False)
    assert "No host was found" in await output(*friend, *GOFISH, "join", "--list")
    assert "example-bot" in await output(
        *friend, path_of("ssh"), *SSH_OPTIONS, "-p2222", "guest@10.77.0.1", "help"
    )


@pytest.mark.needs("ssh")
async def test_by_default_both_kinds_of_address_are_served(machine, hosting):
    await hosting(on := machine(1), "--no-announce").sees("Data folder")
    for address in ("127.0.0.1", "::1"):
        assert "example-bot" in await output(
            *on, path_of("ssh"), *SSH_OPTIONS, "-p2222", f"guest@{address}", "help"
        )


@pytest.mark.slow
async def test_the_log_the_name_and_the_slips_follow_the_network(machine, hosting, tmp_path):
    laptop, friend = machine(1), machine(2)
    ip("-n", laptop[-1], "link", "set", "eth0", "down")
    host = hosting(laptop, folder=tmp_path / "laptop")
    await host.sees("ssh -p 2222 localhost")
    ip("-n", laptop[-1], "link", "set", "eth0", "up")
    await host.sees("now: ssh -p 2222 10.77.0.1  or  http://10.77.0.1:2280")
    await host.sees("gofish.local")

    ip("-n", laptop[-1], "address", "flush", "dev", "eth0")
    ip("-n", laptop[-1], "address", "add", "10.77.0.9/24", "dev", "eth0")
    await host.sees("now: ssh -p 2222 10.77.0.9")
    await until(lambda: host.text.count("gofish.local") == 2, lambda: host.text)
    assert await output(*friend, GOFISH[0], "-c", RESOLVE, "gofish.local") == "10.77.0.9\n"

    ip("-n", laptop[-1], "link", "set", "eth0", "down")
    await host.sees("The network is gone")
    with closing(database.open_for_reading(tmp_path / "laptop" / database.FILE_NAME)) as stored:
        assert ways_in.load(stored) == ["ssh -p 2222 10.77.0.9", "http://10.77.0.9:2280"]


@pytest.mark.slow
async def test_the_console_shows_the_real_address_and_can_choose_another(machine, room, tmp_path):
    laptop = machine(1)
    others = {
        "docker0": "172.17.0.1",
        "tun0": "10.8.0.6",
        "eth1": "169.254.3.4",
        "eth2": "10.5.0.5",
    }
    for name, address in others.items():
        ip("-n", laptop[-1], "link", "add", name, "up", "type", "veth", "peer", f"to-{name}")
        ip("-n", laptop[-1], "address", "add", f"{address}/24", "dev", name)
        if name != "eth2":  # Its cable is out.
            ip("-n", laptop[-1], "link", "set", f"to-{name}", "up")
    command = [
        *laptop,
        *GOFISH,
        "host",
        "--web",
        "--no-announce",
        "--data-dir",
        tmp_path / "laptop",
    ]
    console = room.in_terminal(command, size=(120, 30))
    await console.sees("In a browser, open  http://10.77.0.1:2280")
    assert not any(address in console.text for address in others.values())
    await console.does("g", "i", then="10.8.0.6  tun0")
    assert "10.5.0.5" not in console.text
    await console.does("down", "down", "enter", then="In a browser, open  http://10.8.0.6:2280")
    await console.does("q", then="To play in a browser")
    await console.sees("http://10.8.0.6:2280")
    ip("-n", laptop[-1], "link", "delete", "tun0")
    await console.sees("http://10.77.0.1:2280")


# A machine that is called gofish, and has nothing to do with the game.
NAMESAKE = """
import time, zeroconf
with zeroconf.Zeroconf() as network:
    kind = "_ipp._tcp.local."
    network.register_service(zeroconf.ServiceInfo(
        kind, "printer." + kind, 631, server="gofish.local.", parsed_addresses=["10.77.0.5"]
    ))
    print("registered", flush=True)
    time.sleep(600)
"""


@pytest.mark.slow
async def test_a_name_that_another_machine_holds_is_left_to_it(machine, hosting, room):
    await room.in_terminal([*machine(5), GOFISH[0], "-c", NAMESAKE]).sees("registered")
    host = hosting(machine(1))
    await host.sees("this works too")
    assert "ssh -p 2222 gofish-2.local" in host.text


@pytest.mark.slow
@pytest.mark.needs("ssh")
async def test_another_network_is_turned_away_until_it_is_allowed_or_joined(machine, hosting):
    laptop, far = machine(1), machine(2)
    ip("-n", far[-1], "address", "add", "198.51.100.7/24", "dev", "eth0")
    ip("-n", laptop[-1], "route", "add", "198.51.100.0/24", "dev", "eth0")
    strict = hosting(laptop, "--no-announce")
    await strict.sees("Data folder")
    await hosting(laptop, "--no-announce", "--port=2200", "--allow=198.51.100.0/24").sees("folder")

    def visit(port):
        ssh = [path_of("ssh"), *SSH_OPTIONS, "-n", "-b", "198.51.100.7", "-p", port]
        return output(*far, *ssh, "guest@10.77.0.1", "text")

    assert "--allow 198.51.100.0/24" in await visit("2222")
    await until(lambda: b"--allow 198.51.100.0/24" in strict.received)
    assert "Your name" in await visit("2200")
    ip("-n", laptop[-1], "address", "add", "198.51.100.1/24", "dev", "eth0")
    await asyncio.sleep(2)
    assert "Your name" in await visit("2222")
