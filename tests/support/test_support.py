"""The parts that other tests trust."""

import pyte
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.support.screens import Emulator
from tests.support.tools import path_of

PIECES = [
    *("fish", "♠─", "好", "e\u0301", "x" * 12, "\r\n", "\x1b[H", "\x1b[2;9H", "\x1b[31m"),
    *("\x1b[?7l", "\x1b[?7h", "\x1b[4h", "\x1b[4l", "\x1b[K"),
]


@settings(max_examples=200)
@given(st.lists(st.sampled_from(PIECES), min_size=4, max_size=12))
def test_the_emulator_draws_what_pyte_does(pieces):
    def drawn_on(screen):
        pyte.Stream(screen).feed("".join(pieces))
        cells = [screen.buffer[y][x] for y in range(3) for x in range(12)]
        return cells, screen.cursor.x, screen.cursor.y

    assert drawn_on(Emulator(12, 3)) == drawn_on(pyte.Screen(12, 3))


def test_a_tool_that_a_test_has_not_named_is_refused():
    with pytest.raises(AssertionError, match="Mark this test"):
        path_of("ssh")
