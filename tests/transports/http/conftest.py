import asyncio
import gc
import logging

import pytest

from tests.support.web import Browser


@pytest.fixture
async def browser():
    """Makes browsers, each with cookies of its own."""
    made = []

    def browser(host, **options):
        made.append(Browser(host, **options))
        return made[-1]

    yield browser
    for each in made:
        await each.close()


@pytest.fixture(autouse=True)
async def no_noise(caplog):
    """Whatever reaches the loop's handler would be a traceback in a real host's log."""
    strays = []
    asyncio.get_running_loop().set_exception_handler(lambda loop, context: strays.append(context))
    yield
    gc.collect()
    assert not strays
    assert not [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
