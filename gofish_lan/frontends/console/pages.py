"""Open the slips or the report in the teacher's browser, and save the marks.

A page has pupils' names or codes on it, so no copy is left. It is written into a folder of its own
in Downloads, which is removed after a minute, or as soon as anybody is erased, the group changes or
the console ends.
"""

import asyncio
import os
import re
import shlex
import shutil
import subprocess
import sys
import time
from contextlib import suppress
from hashlib import sha256
from pathlib import Path
from tempfile import mkdtemp

from platformdirs import user_downloads_path

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console
from gofish_lan.frontends.console.web_page import open_in_browser

KEPT_SECONDS = 60
"""This is long enough for a browser that has yet to start."""

_COMMANDS = {"slips": "players slips", "report": "report"}
_WATCH_SECONDS = 0.5
_MARK = "pages-opened"
# Without -P, Python would import a random.py from the current folder.
_RUN_MODULE = (sys.executable, "-P", "-m")

_showing: set[asyncio.Task[None]] = set()
"""The tasks are kept here, since the event loop does not keep them alive."""


def open_page(console: Console, kind: str) -> None:
    if console.folder is None:
        command = f"gofish-lan {_COMMANDS[kind]} --output {kind}.html"
        raise Refusal(
            f"Over SSH there is no browser to open. On the host's computer, run: {command}"
        )
    try:
        (console.folder / _MARK).touch(mode=0o600)
        own_folder = Path(mkdtemp(prefix=_prefix(console.folder), dir=_downloads()))
    except OSError as error:
        raise Refusal(f"Cannot write the {kind}: {error.strerror}.") from None
    showing = asyncio.create_task(_show(console, kind, own_folder))
    watching = asyncio.create_task(_until_outdated(console))
    watching.add_done_callback(lambda _task: showing.cancel())
    showing.add_done_callback(lambda _task: watching.cancel())
    # Once its folder has gone, a page that is still being written has nowhere to arrive.
    showing.add_done_callback(lambda _task: shutil.rmtree(own_folder, ignore_errors=True))
    for task in (showing, watching):
        _showing.add(task)
        task.add_done_callback(_showing.discard)
    console.say(f"Writing the {kind}…")


def save_marks(console: Console) -> None:
    """Save the marks as a workbook in Downloads. Unlike a page, it stays."""
    group = console.overview.groups[0]
    if console.folder is None:
        command = f"gofish-lan export --xlsx --group {shlex.quote(group)} --output marks.xlsx"
        raise Refusal(f"Over SSH no file can be saved. On the host's computer, run: {command}")
    name = re.sub(r"\W+", "-", f"Go Fish marks {console.group} {time.strftime('%Y-%m-%d %H%M%S')}")
    saving = asyncio.create_task(_save(console, _downloads() / f"{name}.xlsx"))
    _showing.add(saving)
    saving.add_done_callback(_showing.discard)
    console.say("Saving the marks…")


def remove_leftover_pages(data_folder: Path) -> None:
    """Remove the pages that an earlier run has left.

    A Mac asks before it lets us look in Downloads, so we look only if a page was opened.
    """
    with suppress(OSError):
        (data_folder / _MARK).unlink()
        for leftover in _downloads().glob(f"{_prefix(data_folder)}*"):
            shutil.rmtree(leftover, ignore_errors=True)


def _downloads() -> Path:
    """Return the folder to write to. Some browsers may not read hidden or temporary folders."""
    downloads = user_downloads_path()
    return downloads if downloads.is_dir() else downloads.parent


def _prefix(data_folder: Path) -> str:
    """Return how this host's pages are named, so that it removes no other host's."""
    return f"Go-Fish-page-{sha256(os.fsencode(data_folder.resolve())).hexdigest()[:8]}-"


async def _write(console: Console, command: str, file: Path) -> tuple[bool, str]:
    """Write the file with a command, and return whether that worked and what it said.

    The command runs in a process of its own, so that no game waits.
    """
    group = console.overview.groups[0]
    flags = [f"--data-dir={console.folder}", f"--group={group}", f"--output={file}"]
    words = [*_RUN_MODULE, "gofish_lan", *command.split(), *flags]
    done = await asyncio.to_thread(
        subprocess.run, words, stdin=subprocess.DEVNULL, capture_output=True, check=False
    )
    news = " ".join(done.stderr.decode(errors="replace").replace("gofish-lan:", "").split())
    return await asyncio.to_thread(file.exists), news


async def _save(console: Console, workbook: Path) -> None:
    is_written, news = await _write(console, "export --xlsx", workbook)
    saved = f"The marks are saved as {workbook} {news}"
    console.say(saved if is_written else news, at_most=KEPT_SECONDS)
    console.on_change()


async def _show(console: Console, kind: str, own_folder: Path) -> None:
    page = own_folder / f"{kind}.html"
    is_written, news = await _write(console, _COMMANDS[kind], page)
    if is_written:
        await asyncio.to_thread(open_in_browser, page.as_uri())
        kept = f"It is kept for one minute, as {page}"
        news = f"It opens in your browser, where you can print it. {kept} {news}"
    console.say(news, at_most=KEPT_SECONDS)
    console.on_change()
    await asyncio.sleep(KEPT_SECONDS)


async def _until_outdated(console: Console) -> None:
    """Wait until the console ends, the group changes, or anybody is erased.

    That may be done from another console too, or by a command beside the host.
    """
    group, before = console.overview.groups[0], (0, 0)
    while not console.ended:
        overview = console.admin.overview()
        counts = overview.names, sum(map(len, console.admin.imports().values()))
        if overview.groups[0] != group or any(x < y for x, y in zip(counts, before, strict=True)):
            return
        before = counts
        await asyncio.sleep(_WATCH_SECONDS)
