import asyncio
import os
import re
import signal
import sys
from contextlib import suppress
from pathlib import Path

import pytest

from tests.support.hosts import LOOPBACK, SSH_OPTIONS
from tests.support.tools import path_of


class Pupil:
    """A shell with its own ssh, kept away from this user's files, and a Python with no packages."""

    def __init__(self, folder):
        self.folder, self.bot, self.started = folder, folder / "mybot.py", []
        tools = folder / "bin"
        tools.mkdir(parents=True)
        quoted = " ".join(f"'{option}'" for option in SSH_OPTIONS)
        for name, command in [
            ("ssh", f"{path_of('ssh')} {quoted}"),
            ("python", f"{os.environ.get('PUPIL_PYTHON', sys.executable)} -S"),
        ]:
            (tools / name).write_text(f'#!/bin/sh\nexec {command} "$@"\n')
            (tools / name).chmod(0o700)
        self._path = os.pathsep.join(map(str, [tools, Path(sys.executable).parent, os.defpath]))

    async def start(self, room, command):
        command = command.replace("HOST", LOOPBACK).replace("2222", str(room.port))
        pipes = dict.fromkeys(("stdout", "stderr"), asyncio.subprocess.PIPE)
        process = await asyncio.create_subprocess_shell(
            command,
            cwd=self.folder,
            env={"PATH": self._path},
            stdin=asyncio.subprocess.DEVNULL,
            start_new_session=True,
            **pipes,
        )
        self.started.append(process)
        return process

    async def run(self, room, command, status=0):
        process = await self.start(room, command)
        output, errors = await process.communicate()
        assert process.returncode == status, errors
        return (errors if status else output).decode()

    async def fetch(self, room):
        await self.run(room, "ssh -p 2222 guest@HOST example-bot > mybot.py")

    def rewrite(self, choose):
        source = self.bot.read_text()
        self.bot.write_text(re.sub(r"(?s)def choose.*?(?=def play)", lambda _: choose, source))


@pytest.fixture
async def pupil(tmp_path):
    pupil = Pupil(tmp_path / "pupil")
    yield pupil
    for process in pupil.started:
        if process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            await process.communicate()
