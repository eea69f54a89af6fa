"""The slips and the report do not outlive their use."""

import asyncio
from pathlib import Path
from urllib.parse import urlsplit
from urllib.request import url2pathname

import pytest

from gofish_lan.files.pupils import Pupil
from gofish_lan.frontends.console import pages
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.host.api import orders as o
from gofish_lan.host.players.device import Device
from gofish_lan.host.service.admin_session import HostAdminSession
from tests.support.hosts import HostInTerminal
from tests.support.screens import MODERN
from tests.support.waiting import until

pytestmark = pytest.mark.slow


@pytest.fixture
def downloads(tmp_path, monkeypatch):
    (folder := tmp_path / "home" / "Downloads").mkdir(parents=True)
    monkeypatch.setattr(pages, "user_downloads_path", lambda: folder)
    return folder


@pytest.mark.parametrize("after", ["a while", "an erasure", "an undoing", "a switch", "the end"])
async def test_a_page_goes(room, downloads, tmp_path, monkeypatch, after):
    (tmp_path / "random.py").write_text("raise SystemExit('A pupil wrote this.')")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(pages, "KEPT_SECONDS", 1 if after == "a while" else 600)
    opened = []

    def open_in_browser(address):
        opened.append(Path(url2pathname(urlsplit(address).path)).read_text())

    monkeypatch.setattr(pages, "open_in_browser", open_in_browser)
    admin = HostAdminSession(room.host, Device("", "the console"))
    console = Console(admin, Terminal("true", "unicode"), room.folder)
    console.give(o.ImportPupils((Pupil("Zara", "Hussain"),)))
    await until(admin.imports)
    pages.open_page(console, "slips")
    await until(lambda: opened, lambda: str(console.notice))
    assert "Zara Hussain" in opened[0]
    assert [x.stat().st_mode & 0o777 for x in sorted(downloads.rglob("*"))] == [0o700, 0o600]
    if after == "an erasure":
        room.order(o.ErasePlayer(room.named("Zara").id))
    elif after == "an undoing":
        room.order(o.UndoImport(1))
    elif after == "a switch":
        room.order(o.SwitchGroup("4C"))
    elif after == "the end":
        console.end()
    await until(lambda: not any(downloads.iterdir()))


@pytest.mark.parametrize("crashes_first", [False, True])
async def test_a_page_goes_with_the_host_or_at_its_next_start(start, downloads, crashes_first):
    environment = {**MODERN, "HOME": downloads.parent, "BROWSER": "true"}
    (own := downloads / "Go-Fish-slips-4B.html").touch()
    host = await start(HostInTerminal, environment=environment)
    await host.terminal.does("tab", "2", "r", then="It opens in your browser")
    process = host.terminal.process
    process.kill() if crashes_first else process.terminate()
    await asyncio.to_thread(process.wait)
    if crashes_first:
        assert any(downloads.glob("*/report.html"))
        await host.start()
    assert list(downloads.iterdir()) == [own]
