"""Settings that keep the tests quick. pytest loads this plugin before it imports anything large."""

import gc
import os
import sys
from functools import cache

import pytest

# Containers often turn bytecode off. Each of the many programs that the tests start would then
# spend seconds on compiling its libraries.
sys.dont_write_bytecode = False
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)

# As in the product: numpy's pool of threads would only spin.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# At Python's own threshold, a tenth of the time goes on looking for garbage.
gc.set_threshold(50_000)


def pytest_runtest_logstart():
    """What outlives a test is modules and caches. No collection need look through them again."""
    gc.collect()
    gc.freeze()


@pytest.fixture(scope="session", autouse=True)
def _built_in_catalogues_are_read_once():
    from gofish_lan.language import catalogues

    read = catalogues._read
    read_once = cache(read)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(
            catalogues,
            "_read",
            lambda path: read_once(path) if path.parent == catalogues.BUILT_IN else read(path),
        )
        yield
