import pytest

from tests.support.tabs import Devices


@pytest.fixture
async def devices():
    made = Devices()
    yield made
    await made.close()
