"""The page for browsers is off until it is asked for, and the projector needs none."""

import asyncio
import re
from types import SimpleNamespace
from urllib.parse import urlsplit

import aiohttp
import pytest

from gofish_lan.cli.config import Config
from gofish_lan.cli.join_commands import starts_with_page
from gofish_lan.cli.network_watch import Doors, NetworkWatch
from gofish_lan.cli.page_switch import PageSwitch
from gofish_lan.common.refusal import Refusal
from gofish_lan.host.players.device import Device
from gofish_lan.store import ways_in
from gofish_lan.transports.http.cookies import DEVICE_COOKIE
from gofish_lan.transports.http.sockets import key_of
from gofish_lan.transports.password import Password
from tests.frontends.console.steps import TEACHER, open_console
from tests.support.hosts import GOFISH, LOOPBACK, MODERN
from tests.support.waiting import until
from tests.support.web import Browser, hears


@pytest.fixture
async def room(local):
    return await local(console_key=TEACHER)


@pytest.fixture
async def switch(room):
    made = []

    async def switch(password=None, **keys):
        keys = {key.replace("_", "-"): value for key, value in keys.items()}
        config = Config.model_validate({"data-dir": str(room.folder), "bind": LOOPBACK, **keys})
        made.append(page := PageSwitch(config, room.host, room.capacity, password, b"secret"))
        room.host.network.page = page
        doors = Doors([LOOPBACK], 2222, None, config.public_url)
        page.on_switch = NetworkWatch(room.host, doors, announces=False).take_up_page
        await page.start()
        return page

    yield switch
    await asyncio.gather(*(page.close() for page in made))


@pytest.fixture
async def browser_at():
    made = []

    def browser_at(port):
        made.append(Browser(SimpleNamespace(url=f"http://{LOOPBACK}:{port}")))
        return made[-1]

    yield browser_at
    await asyncio.gather(*(each.close() for each in made))


def is_remembered(room):
    return starts_with_page(Config.model_validate({"data-dir": str(room.folder)}))


def slips_have_page(room):
    return any("http" in way for way in ways_in.load(room.host.runtime.database))


@pytest.mark.slow
async def test_one_key_turns_the_page_on_and_off(room, switch, browser_at):
    page = await switch()
    console = await open_console(room)
    await console.sees("That page is not encrypted")
    assert page.port is None
    await console.does("q", then="Press m to turn")
    await console.does("m", then="In a browser, open  http://127.0.0.1:")
    await until(lambda: slips_have_page(room))
    assert is_remembered(room)
    phone = browser_at(page.port)
    tab = await phone.at_prompt()
    await console.does("m", then="Turn the page off?")
    console.press("y")
    await hears(tab, "turned this page off")
    await console.sees("That page is not encrypted")
    assert "http://" not in console.text
    await until(lambda: not slips_have_page(room))
    assert not is_remembered(room)
    with pytest.raises(aiohttp.ClientError):
        await phone.get()


async def test_a_flag_is_remembered_until_no_web_overrides_it(room, switch):
    await switch(web_port=0)
    assert (await switch()).port
    page = await switch(no_web=True)
    assert page.port is None
    with pytest.raises(Refusal, match="--no-web"):
        await page.turn(on=True)
    assert (await switch()).port is None


async def test_behind_https_the_page_is_on_loopback_and_is_not_remembered(room, switch):
    page = await switch(public_url="https://fish.example", bind="0.0.0.0", web_port=0)
    assert page._page.addresses == [LOOPBACK]
    assert room.host.web_addresses == ("https://fish.example",)
    assert not is_remembered(room)


async def test_the_projectors_link_works_once_and_only_to_watch(room, switch, browser_at):
    page = await switch(Password("kelp"), bind="0.0.0.0")
    link = urlsplit(await page.projector_link())
    assert (page.port, page._projector.addresses) == (None, [LOOPBACK])
    teacher, pupil = browser_at(link.port), browser_at(link.port)
    for browser, is_let_in in ((teacher, True), (pupil, False)):
        response = await browser.get(link.path)
        assert response.headers["Location"] == "/watch"
        device = Device("guest", LOOPBACK, key_of(response.cookies[DEVICE_COOKIE].value))
        assert (device in room.host.projectors) is is_let_in
        assert ('type="password"' in (await browser.get("/watch")).page) is not is_let_in
    await (await teacher.socket("?watch=1")).close()
    for path in ("/", "/join/REEF", "/socket"):
        assert (await teacher.get(path)).status == 403


@pytest.mark.slow
async def test_one_key_opens_the_projector_and_no_screen_shows_its_secret(room, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}\n')
    browser.chmod(0o700)
    flags = ["--bind", LOOPBACK, "--port", "0", "--data-dir", tmp_path / "own"]
    console = room.in_terminal([*GOFISH, "host", *flags], {**MODERN, "BROWSER": str(browser)})
    await console.sees("That page is not encrypted")
    await console.does("z", then="The projector opens")
    link = await until(lambda: opened.exists() and opened.read_text())
    secret = re.fullmatch(r"http://127\.0\.0\.1:\d+/projector/(\S+)\n", link)[1]
    assert secret.encode() not in console.received
    assert "http://" not in console.text
