"""Open the slips or the report in the teacher's browser."""

import asyncio
import os
import re
import subprocess
import sys
from pathlib import Path

from platformdirs import user_downloads_path

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.console.console import Console

_COMMANDS = {"slips": "players slips", "report": "report"}
_NOTICE_SECONDS = 60


def open_page(console: Console, kind: str) -> None:
    """A process of its own writes it, so that no game waits."""
    if console.folder is None:
        command = f"gofish-lan {_COMMANDS[kind]} --output {kind}.html"
        raise Refusal(
            f"Over SSH there is no browser to open. On the host's computer, run: {command}"
        )

    def tell(done: "asyncio.Future[str]") -> None:
        console.say(done.result(), at_most=_NOTICE_SECONDS)
        console.on_change()

    group = console.overview.groups[0]
    loop = asyncio.get_running_loop()
    loop.run_in_executor(None, _write_and_open, kind, group, console.folder).add_done_callback(tell)
    console.say(f"Writing the {kind}…")


def _write_and_open(kind: str, group: str, folder: Path) -> str:
    """Returns what to tell the teacher. Some browsers may not read hidden or temporary folders."""
    downloads = user_downloads_path()
    name = re.sub(r"\W+", "-", f"Go Fish {kind} {group}")
    page = (downloads if downloads.is_dir() else downloads.parent) / f"{name}.html"
    flags = [f"--data-dir={folder}", f"--group={group}", f"--output={page}"]
    command = [sys.executable, "-m", "gofish_lan", *_COMMANDS[kind].split(), *flags]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
    problem = " ".join(done.stderr.decode(errors="replace").replace("gofish-lan:", "").split())
    if not done.stdout:
        return problem
    # Without TERM no text browser is tried, which would take over the console's terminal.
    environment = {key: value for key, value in os.environ.items() if key != "TERM"}
    subprocess.Popen(
        [sys.executable, "-m", "webbrowser", page.as_uri()],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.DEVNULL,
        stderr=subprocess.DEVNULL,
        env=environment,
        start_new_session=True,
    )
    return f"It opens in your browser, where you can print it. It is kept as {page} {problem}"
