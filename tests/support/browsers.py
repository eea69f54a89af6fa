"""Real browsers, and the tools that judge what they show.

Playwright's objects belong to one event loop, and each test has its own. So Chromium is started
once, and each test connects to it.
"""

import json
import os
import re
import subprocess
import tempfile
import time
from contextlib import asynccontextmanager, contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil

from tests.support.tools import path_of

LAN_NAME = "gofish.local"
"""Leads to loopback in Chromium. Unlike 127.0.0.1 it is an insecure origin, as on a LAN."""

_START_SECONDS = 60
_CHROMIUM_FLAGS = [
    "--headless",
    "--remote-debugging-port=0",
    # No other name or address leads anywhere.
    f"--host-resolver-rules=MAP {LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-extensions",
    "--disable-breakpad",
    "--disable-features=MediaRouter,Translate,OptimizationHints,AutofillServerCommunication",
    "--no-first-run",
    "--password-store=basic",
    # Several players' pages are open at once, and each must run as if it were in front.
    "--disable-background-timer-throttling",
    "--disable-backgrounding-occluded-windows",
    "--disable-renderer-backgrounding",
    # As Playwright starts it: a container has no sandbox, graphics card or large /dev/shm.
    "--no-sandbox",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--mute-audio",
]
_REPORT_VIOLATIONS = """
addEventListener("securitypolicyviolation", (event) =>
  console.error(`CSP violation: ${event.effectiveDirective} ${event.blockedURI}`), true);
"""
_REPORT_SHIFTS = """() => {
  const told = ({ node, previousRect: was, currentRect: is }) =>
    `${node?.className ?? node?.textContent} from ${was.x},${was.y} to ${is.x},${is.y}`;
  const note = (shift) => noteShift(shift.value, shift.sources.map(told));
  const observer = new PerformanceObserver((list) => list.getEntries().forEach(note));
  observer.observe({ type: "layout-shift" });
}"""
_FIND_UNREADABLE = """(elements) => {
  const everything = new CSSStyleSheet();
  everything.replaceSync(`.bubble p, .notice.shown, .timer { pointer-events: auto }
    [data-settling] { pointer-events: auto }`);
  document.adoptedStyleSheets = [everything];
  const shows = (text, box) => [box.left + 2, box.right - 2].every((x) =>
    [0.3, 0.7].every((down) => {
      const top = document.elementFromPoint(x, box.top + down * box.height);
      return text.parentElement.contains(top);
    }));
  const found = [];
  for (const element of elements) {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
      const text = texts.currentNode, range = new Range();
      range.selectNode(text);
      const lines = [...range.getClientRects()].filter((box) => box.width > 6);
      const isSpoken = text.parentElement.closest(".spoken");
      if (!isSpoken && !lines.every((box) => shows(text, box))) found.push(text.data);
    }
  }
  document.adoptedStyleSheets = [];
  return elements.length ? found : ["nothing matches"];
}"""


class Shift(NamedTuple):
    value: float
    moved: list[str]


@contextmanager
def _running(command, log, **options):
    with log.open("w") as file:
        options = {"stdin": subprocess.DEVNULL, "stdout": file, "stderr": file} | options
        process = subprocess.Popen(command, **options)
    try:
        yield process
    finally:
        # They stay in the tests' process group, so that Ctrl+C or a timeout ends them too.
        with suppress(psutil.NoSuchProcess):
            for child in psutil.Process(process.pid).children(recursive=True):
                with suppress(psutil.NoSuchProcess):
                    child.terminate()
        process.terminate()
        process.wait()


def _awaited(find, process, log):
    deadline = time.monotonic() + _START_SECONDS
    while not (found := find()):
        assert process.poll() is None and time.monotonic() < deadline, log.read_text()
        time.sleep(0.05)
    return found


@contextmanager
def running_chromium(folder):
    """Gives the address for `devices_in`."""
    command = [path_of("chromium"), *_CHROMIUM_FLAGS]
    command += [f"--user-data-dir={folder / 'profile'}", "about:blank"]
    with _running(command, log := folder / "chromium.log") as process:
        yield _awaited(lambda: re.search(r"(ws://\S+)\n", log.read_text()), process, log)[1]


@asynccontextmanager
async def devices_in(address):
    from playwright.async_api import async_playwright  # Slow to import, and few tests need it.

    async with async_playwright() as playwright:
        browser = await playwright.chromium.connect_over_cdp(address)
        try:
            yield Devices(browser)
        finally:
            await browser.close()  # Closes only this connection's devices.


class Devices:
    """Each call gives the Playwright page of a new device, which has cookies of its own.

    Options go to `new_context`, such as `color_scheme` or `reduced_motion`.
    `page.context.new_page()` opens another tab on the same device.
    """

    def __init__(self, browser):
        self._browser = browser
        self.errors = []
        """From every page: console errors, uncaught exceptions and CSP violations."""

    async def small_phone(self, url=None, **options):
        return await self.device(320, 568, url, touch=True, **options)

    async def phone(self, url=None, **options):
        return await self.device(390, 844, url, touch=True, **options)

    async def tablet(self, url=None, **options):
        return await self.device(820, 1180, url, touch=True, **options)

    async def laptop(self, url=None, **options):
        return await self.device(1366, 768, url, **options)

    async def device(self, width, height, url=None, touch=False, **options):
        usual = {"has_touch": touch, "is_mobile": touch, "locale": "en-GB"}
        size = {"width": width, "height": height}
        context = await self._browser.new_context(viewport=size, **usual | options)
        context.on("console", self._note_message)
        context.on(
            "weberror", lambda x: self.errors.append(f"Uncaught: {x.error.stack or x.error}")
        )
        await context.add_init_script(_REPORT_VIOLATIONS)
        page = await context.new_page()
        if url:
            await page.goto(url)
        return page

    def forgive(self, pattern):
        """Takes out the errors that a test has caused on purpose, and returns them."""
        expected = [each for each in self.errors if re.search(pattern, each)]
        self.errors[:] = [each for each in self.errors if each not in expected]
        return expected

    def _note_message(self, message):
        if message.type == "error":
            self.errors.append(f"{message.text} ({message.location['url']})")


async def axe(page):
    """What axe-core finds wrong with the page as it stands, a line for each element."""
    # What the debugger evaluates is not subject to the page's content security policy.
    if not await page.evaluate("'axe' in window"):
        await page.evaluate(f"() => {{ {path_of('axe-core').read_text(encoding='utf-8')} }}")
    # Its preloading fetches style sheets, which a strict policy would refuse.
    options = json.dumps({"preload": False, "resultTypes": ["violations"]})
    violations = await page.evaluate(f"axe.run({options}).then((x) => x.violations)")
    return [
        f"{rule['id']} at {node['target']}: {' '.join(node['failureSummary'].split())}"
        for rule in violations
        for node in rule["nodes"]
    ]


async def unreadable(page, selector):
    """The words in those elements that are off the screen, cut off, or under something else."""
    return await page.locator(selector).evaluate_all(_FIND_UNREADABLE)


async def watch_for_shifts(page):
    """Gives a list that gains each layout shift from now on, even one that follows a tap."""
    shifts = []
    await page.expose_function("noteShift", lambda value, moved: shifts.append(Shift(value, moved)))
    await page.evaluate(_REPORT_SHIFTS)
    return shifts


def read_qr(png):
    """The text of each QR code in a picture, given as bytes."""
    with tempfile.TemporaryDirectory() as folder:
        (path := Path(folder, "picture.png")).write_bytes(png)
        command = [path_of("zbar"), "--quiet", "--raw", "--nodbus", "-Sdisable", "-Sqr.enable"]
        done = subprocess.run([*command, path], capture_output=True, text=True, timeout=60)
    assert done.returncode in (0, 4), done.stderr  # 4 is for a picture without a code.
    return done.stdout.splitlines()


@contextmanager
def running_display(folder):
    """An X server without a screen. Gives the value for DISPLAY."""
    command = [path_of("xvfb"), "-displayfd", "1", "-nolisten", "tcp", "-screen", "0"]
    with _running([*command, "1600x1200x24"], log := folder / "xvfb.log") as process:
        yield ":" + _awaited(lambda: re.search(r"(?m)^(\d+)\n", log.read_text()), process, log)[1]


@contextmanager
def running_webkit(folder):
    """Safari's engine. It cannot be told where `LAN_NAME` leads, so give it 127.0.0.1."""
    from selenium.webdriver import Remote, WebKitGTKOptions
    from selenium.webdriver.common.proxy import Proxy, ProxyType
    from selenium.webdriver.common.utils import free_port, is_connectable
    from selenium.webdriver.remote.client_config import ClientConfig
    from selenium.webdriver.remote.remote_connection import RemoteConnection

    # Started here and reached as a remote one, so that Selenium Manager never runs.
    command = [path_of("webkit"), "--host=127.0.0.1", f"--port={(port := free_port())}"]
    folder.mkdir()
    with running_display(folder) as display:
        environment = {"PATH": os.environ["PATH"], "HOME": str(folder), "DISPLAY": display}
        environment |= {"LANG": "C.UTF-8", "NO_AT_BRIDGE": "1", "GSETTINGS_BACKEND": "memory"}
        with _running(command, log := folder / "webkit.log", env=environment) as process:
            _awaited(lambda: is_connectable(port, "127.0.0.1"), process, log)
            address = f"http://127.0.0.1:{port}"
            no_proxy = Proxy({"proxyType": ProxyType.DIRECT})
            direct = ClientConfig(address, proxy=no_proxy, timeout=_START_SECONDS)
            connection = RemoteConnection(client_config=direct)
            with Remote(connection, options=WebKitGTKOptions()) as driver:
                yield driver
