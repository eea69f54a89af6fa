"""Keep the shelf in step with the data folder's decks. A thread reads them, so no game waits."""

import asyncio
import logging
from collections.abc import Mapping
from pathlib import Path

from gofish_lan.decks.shelf import Shelved
from gofish_lan.host.runtime.runtime import Runtime

_SECONDS = 1

log = logging.getLogger(__name__)


def watch_decks(runtime: Runtime) -> None:
    """Look at the folder of decks every second until the host closes, and log what changes."""
    shelf, loop = runtime.shelf, asyncio.get_running_loop()

    def look() -> None:
        if not runtime.closing:
            loop.run_in_executor(None, shelf.look).add_done_callback(take_up)

    def take_up(looked: "asyncio.Future[dict[Path, Shelved]]") -> None:
        if runtime.closing or looked.cancelled():
            return
        runtime.clock.call_later(_SECONDS, look)
        before = shelf.files
        if shelf.take_up(looked.result()):
            _log_changes(before, shelf.files)
            runtime.post_news()

    _log_changes({}, shelf.files)
    if not shelf.find(runtime.settings.deck):
        log.warning(
            "The deck %s is missing, so new tables start with playing cards. "
            "A lesson, a tournament or a table that has it already goes on with its own copy.",
            runtime.settings.deck,
        )
    runtime.clock.call_later(_SECONDS, look)


def _log_changes(before: Mapping[Path, Shelved], now: Mapping[Path, Shelved]) -> None:
    for file, (_stamp, deck, problem) in now.items():
        old = before.get(file, Shelved((), None))
        if problem and problem != old.problem:
            log.warning("A deck cannot be read. %s", problem)
        elif deck and not problem and (deck != old.deck or old.problem):
            log.info("The deck %s is ready, with %d families.", deck.name, len(deck.families))
    for file, old in before.items():
        if old.deck and file not in now:
            log.info("The deck %s has been removed.", old.deck.name)
