"""Notice that the database has been deleted or replaced, which SQLite does not."""

import logging
from collections.abc import Callable
from pathlib import Path

from gofish_lan.host.runtime.runtime import Runtime
from gofish_lan.store.data_folder import identity

_SECONDS = 1

log = logging.getLogger(__name__)


def watch_folder(runtime: Runtime, database: Path, also: Callable[[], None]) -> None:
    """Check the database's file every second, and call `also` each time that it is there."""
    opened = identity(database)

    def look() -> None:
        if runtime.closing:
            return
        gone = identity(database) != opened
        if gone != runtime.folder_is_gone:
            runtime.folder_is_gone = gone
            runtime.post_news()
            if gone:
                log.warning(
                    "The data folder is gone: nothing is being kept. Put it back, or stop the "
                    "host and start it again. Missing or replaced: %s",
                    database,
                )
            else:
                log.info("The data folder is back.")
        runtime.clock.call_later(_SECONDS, look)
        if not gone:
            also()

    look()
