"""The example on the toolkit's page does what the page says."""

import sys

import pytest

from tests.support.manual import blocks
from tests.support.screens import MODERN, ProgramScreen
from tests.support.tools import ROOT


@pytest.mark.slow
async def test_the_example_runs_as_it_stands():
    (example,) = blocks(ROOT / "docs" / "toolkit.md", "python")
    screen = ProgramScreen([sys.executable, "-c", example], MODERN)
    try:
        await screen.sees("Caught: 0")
        await screen.sees("f fish")
        await screen.does("f", then="Caught: 1")
        screen.click("><>")
        await screen.sees("Caught: 2")
        screen.press("ctrl+c")
        assert await screen.ends() == 0
    finally:
        screen.close()
