"""This module holds every use of Textual's private parts, so an upgrade has one file to check."""

import asyncio
import io
import math
import sys
from collections.abc import Iterable
from functools import cache
from typing import Any, ClassVar, cast

from rich.console import Console, detect_legacy_windows
from textual._xterm_parser import XTermParser
from textual.app import App
from textual.cache import LRUCache
from textual.constants import ESCAPE_DELAY
from textual.message import Message
from textual.screen import Screen

__all__ = ["ESCAPE_DELAY", "KeyParser", "SharedLoopApp", "UnpaintedScreen"]

_ANY_SIZE = 500

# Rich asks the host's terminal once. By the time of the first app, that may be frozen.
detect_legacy_windows()


class KeyParser(XTermParser):
    """This is Textual's parser of keys, made fit for a process that serves many terminals."""

    # Textual caches this method for the whole process, which keeps departed players' parsers.
    _parse_extended_key = cast(Any, XTermParser._parse_extended_key.__wrapped__)

    def stop_waiting(self) -> Iterable[Message]:
        """Give up on an unfinished code, as `tick` does, but without asking the parser's clock."""
        if self._timeout_time is not None:
            self._timeout_time = -math.inf
        return self.tick()


class UnpaintedScreen(Screen[None]):
    """Textual never paints this screen, so the terminal keeps what the app writes to it."""

    def _compositor_refresh(self) -> None:
        pass


@cache
def _console() -> Console:
    """Return a Rich console that passes colours through, whatever the host's own terminal is.

    Without a size, it would keep asking that terminal for one, and a frozen one may not answer.
    """
    return Console(
        file=io.StringIO(),
        width=_ANY_SIZE,
        height=_ANY_SIZE,
        color_system="truecolor",
        legacy_windows=False,
        _environ={},
    )


class SharedLoopApp(App[None], inherit_bindings=False):
    """This app can share its process and its event loop with hundreds of others."""

    ENABLE_COMMAND_PALETTE = False
    _css_variables: ClassVar[dict[str, str]] = {}
    _parsed_css: ClassVar[LRUCache[Any, Any]] = LRUCache(64)

    def __init__(self) -> None:
        super().__init__()
        self.console = _console()
        self._filters = []
        self._disable_tooltips = self._disable_notifications = True
        self.stylesheet._parse_cache = self._parsed_css
        # Textual swaps these in for the process's streams, and apps end in any order.
        self._capture_stdout = cast(Any, sys.stdout)
        self._capture_stderr = cast(Any, sys.stderr)

    def get_css_variables(self) -> dict[str, str]:
        if not self._css_variables:
            self._css_variables.update(super().get_css_variables())
        return self._css_variables

    async def run_here(self, size: tuple[int, int]) -> None:
        """Run the app as `run_async` does, but without making all of the loop's tasks eager."""
        self._loop = asyncio.get_running_loop()
        with self._context():
            try:
                await self._process_messages(terminal_size=size)
            finally:
                await asyncio.shield(self._shutdown())

    def write(self, text: str) -> None:
        if self._driver:
            self._driver.write(text)

    def stop(self) -> None:
        with self._context():
            self.exit()

    def crashed(self, error: Exception) -> None:
        raise NotImplementedError

    def _set_pointer_shape(self, shape: str) -> None:
        """Send nothing: terminals that lack this code print it, or take its end for the bell."""

    def _handle_exception(self, error: Exception) -> None:
        # Textual would print the traceback with every local variable, hidden cards and all.
        self.crashed(error)
