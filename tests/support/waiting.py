"""Wait for a condition instead of for a time."""

import asyncio
import os
import time

PATIENCE_SECONDS = int(os.getenv("TEST_PATIENCE", "60"))


async def until(condition, explain=lambda: "", patience=PATIENCE_SECONDS):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + patience
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Waited in vain.\n{explain()}"
        await asyncio.sleep(0.01)
    return value
