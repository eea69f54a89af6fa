"""Log a bug without logging the data that it was handling."""

import logging
import traceback


def log_crash(where: str, error: BaseException) -> None:
    # The error's message and the local variables are left out: either might hold hidden cards.
    frames = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    logging.getLogger("gofish_lan").error("%s in %s\n%s", type(error).__name__, where, frames)
