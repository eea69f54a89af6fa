import logging
import os
import signal
from itertools import count

import pytest
from hypothesis import settings

from gofish_lan.engine.rules import Rules
from tests.support import browsers as real_browsers
from tests.support import tools
from tests.support.decks import Rigged
from tests.support.direct import DirectHost
from tests.support.hosts import HostProcess, LocalHost
from tests.support.screens import NO_POWER_SERVICE

os.environ.update(NO_POWER_SERVICE)

# Under nohup or in the background these are ignored, and every program that a test starts would
# inherit that. A handler is not inherited.
for _number in (signal.SIGINT, signal.SIGHUP):
    if signal.getsignal(_number) is signal.SIG_IGN:
        signal.signal(_number, lambda *_: None)


def pytest_addoption(parser):
    parser.addoption("--update-snapshots", action="store_true", help="accept the screens as drawn")
    parser.addoption("--slow", action="store_true", help="run the slow tests too")


def runs_slow_tests(config):
    return bool(os.getenv("CI")) or config.getoption("--slow")


def pytest_configure(config):
    examples = 500 if runs_slow_tests(config) else 40
    settings.register_profile(
        "seeded", derandomize=True, deadline=None, database=None, max_examples=examples
    )
    settings.load_profile("seeded")


def pytest_runtest_setup(item):
    """Skips a test before any of its fixtures starts. In CI none is skipped."""
    if item.get_closest_marker("slow") and not runs_slow_tests(item.config):
        pytest.skip("slow: add --slow to run it")
    if reason := tools.prepare_for(item):
        if os.getenv("CI"):
            pytest.fail(reason, pytrace=False)
        pytest.skip(reason)


@pytest.fixture
async def start(tmp_path):
    """Starts hosts, and stops them afterwards."""
    started, numbers = [], count()

    async def start(kind, *arguments, **options):
        started.append(kind(tmp_path / f"data{next(numbers)}", *arguments, **options))
        return await started[-1].start()

    yield start
    for each in started:
        await each.stop()


@pytest.fixture
def local(start, crashes):
    return lambda **settings: start(LocalHost, **settings)


@pytest.fixture
def service(start):
    return lambda *flags, **options: start(HostProcess, *flags, **options)


@pytest.fixture
async def room(local):
    return await local()


@pytest.fixture
def crashes():
    """The errors that the host has logged. A test that expects one must take it out."""
    logged = []
    handler = logging.Handler(logging.ERROR)
    handler.emit = lambda record: logged.append(record.getMessage())
    logging.getLogger("gofish_lan").addHandler(handler)
    yield logged
    logging.getLogger("gofish_lan").removeHandler(handler)
    assert not logged, "\n".join(logged)


@pytest.fixture
def rigged(local):
    """A host that always deals these hands, with seat 0 to start."""

    async def start_rigged(hands, pond="", rules=None, **settings):
        rules = Rules(hand_size=len(hands.split("|")[0].split()), **(rules or {}))
        return await local(rules=rules, chance=Rigged(hands, pond), **settings)

    return start_rigged


@pytest.fixture
def direct(start, crashes):
    """A host without SSH, on a manual clock. It deals `hands` if given, and else from a seed."""

    async def start_direct(hands=None, pond="", rules=None, **settings):
        if hands:
            rules = {"hand_size": len(hands.split("|")[0].split()), **(rules or {})}
            settings["chance"] = Rigged(hands, pond)
        return await start(DirectHost, rules=Rules(**(rules or {})), **settings)

    return start_direct


@pytest.fixture(scope="session")
def chromium(tmp_path_factory):
    with real_browsers.running_chromium(tmp_path_factory.mktemp("chromium")) as address:
        yield address


@pytest.fixture
async def browsers(chromium):
    """Devices in Chromium. A test that expects an error on a page must take it out of `errors`."""
    async with real_browsers.devices_in(chromium) as devices:
        yield devices
    assert not devices.errors, "\n".join(devices.errors)


@pytest.fixture
def webkit(tmp_path):
    """Selenium's driver. Its calls block, so beside a `local` host make them in a thread."""
    with real_browsers.running_webkit(tmp_path / "webkit") as driver:
        yield driver
