"""Open the console's grid by itself, for a file that is in doubt. This module loads Textual."""

import asyncio
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import TypeVar

from gofish_lan.common.refusal import Refusal
from gofish_lan.files.choices import FileChoices
from gofish_lan.files.reading import Reading
from gofish_lan.files.sheets import read_sheets
from gofish_lan.frontends.console.desk import Desk
from gofish_lan.frontends.console.dialog_app import DialogApp
from gofish_lan.frontends.console.preview import Preview
from gofish_lan.frontends.tui.app import run_in_this_terminal, this_terminal

T = TypeVar("T")


def confirmed(make: Callable[..., Preview[T]], file: Path, choices: FileChoices) -> Reading[T]:
    """Open the grid that `make` builds, and return the confirmed reading. Cancelling refuses."""
    desk = Desk()
    desk.terminal = this_terminal()
    readings: list[Reading[T]] = []

    async def ask() -> None:
        preview = make(desk, file.stem, partial(read_sheets, file), choices, readings.append)
        await preview.load()
        desk.open(preview)
        await run_in_this_terminal(DialogApp(desk, desk.terminal))

    asyncio.run(ask())
    if not readings:
        raise Refusal("It was not confirmed, so nothing has changed.")
    return readings[0]
