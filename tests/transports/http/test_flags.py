import asyncio
import errno
import signal
import socket
import subprocess
import sys

import pytest

from gofish_lan.cli.config_file import load_config
from gofish_lan.cli.parser import build_parser
from gofish_lan.common.refusal import Refusal
from gofish_lan.transports.listener import Listener
from tests.support.hosts import LOOPBACK, gofish
from tests.support.waiting import until


def test_each_flag_is_a_key_too(tmp_path):
    def load(text, *flags):
        (path := tmp_path / "gofish.toml").write_text(text)
        config = load_config(build_parser().parse_args(["host", "--config", str(path), *flags]))
        return config.page_choice, config.web_port, list(config.web_names)

    assert load("") == (None, None, [])
    filed = 'no-web = true\nweb-port = 80\nweb-name = ["Fish.Example.", "é.example"]'
    assert load(filed) == (False, 80, ["fish.example", "xn--9ca.example"])
    assert load(filed, "--web-port=0", "--web-name=a", "--web-name=b") == (False, 0, ["a", "b"])
    assert load(filed, "--web")[0] is True
    assert load("web = true", "--no-web")[0] is load("web = false")[0] is False
    for flag in ("--web", "--web-port=0", "--web-name=a", "--public-url=http://a"):
        assert load("", flag)[0] is True
    with pytest.raises(Refusal, match="without http://"):
        load('web-name = "https://fish.example"')
    assert load("", "--public-url=https://Fish.Example:8443/")[2] == ["fish.example"]
    with pytest.raises(Refusal, match="with no path"):
        load("", "--public-url=https://fish.example/game")


async def test_hosts_that_start_at_once_each_find_a_port(room, monkeypatch):
    listen, losses = socket.socket.listen, [OSError(errno.EADDRINUSE, "")]

    def lose_a_race(self, backlog):
        if losses:
            raise losses.pop()
        listen(self, backlog)

    listeners = [Listener(room.host, room.capacity, None) for _ in range(20)]
    monkeypatch.setattr(socket.socket, "listen", lose_a_race)
    await asyncio.gather(*(each.listen_from(LOOPBACK, 2280) for each in listeners))
    assert len({each.port for each in listeners}) == 20
    for each in listeners:
        await each.close()


@pytest.mark.slow
async def test_the_default_port_gives_way_and_a_chosen_one_does_not(service, browser, tmp_path):
    first, second = await asyncio.gather(*(service("--web", web_port=None) for _ in range(2)))
    assert 2280 <= min(first.web_port, second.web_port) < max(first.web_port, second.web_port)
    assert f"    {first.url}\n" in first.output
    await browser(second).at_prompt()
    flags = ("--bind", LOOPBACK, "--port", 0, "--web-port", first.web_port)
    done = gofish("host", *flags, "--data-dir", tmp_path / "third")
    assert (done.returncode, done.stdout) == (1, "")
    (line,) = done.stderr.splitlines()
    assert "already in use" in line
    assert "--web-port" in line
    assert await second.signal(signal.SIGTERM) == 0
    assert "Traceback" not in second.output


@pytest.mark.slow
async def test_the_page_is_off_until_asked_for_with_a_password_or_without(service, browser):
    off, unasked, served = await asyncio.gather(
        service("--no-web"),
        service(web_port=None),
        service(environment={"GOFISH_PASSWORD": "kelp"}),
    )
    assert "http://" not in off.output + unasked.output
    await until(lambda: "--web adds a page" in unasked.output)
    phone = browser(served)
    await phone.log_in("kelp")
    port = served.web_port
    await served.stop()
    await served.start()
    assert served.web_port == port
    await phone.at_prompt()


@pytest.mark.slow
def test_aiohttp_is_loaded_only_to_serve_the_page():
    check = "import sys, gofish_lan.cli.host; sys.exit('aiohttp' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", check]).returncode == 0
