"""A player's terminal: what the host sends, read through an emulator."""

import asyncio
import fcntl
import os
import re
import struct
import subprocess
import termios
from contextlib import suppress
from functools import lru_cache

import asyncssh
import pyte
from pyte.charsets import LAT1_MAP
from pyte.modes import IRM
from pyte.screens import wcwidth

from tests.support.waiting import until

KEYS = {
    "enter": "\r",
    "esc": "\x1b",
    "tab": "\t",
    "backspace": "\x7f",
    "ctrl+c": "\x03",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f2": "\x1bOQ",
    "f3": "\x1bOR",
    "f4": "\x1bOS",
    "f5": "\x1b[15~",
    "wheelup": "\x1b[<64;10;10M",
}
NO_POWER_SERVICE = {"WAKEPY_FAKE_SUCCESS": "1"}
"""So that no host under test asks the real system to stay awake."""
MODERN = {"TERM": "xterm-256color", "COLORTERM": "truecolor", "LANG": "C.UTF-8"}


class Emulator(pyte.Screen):
    """pyte draws a character at a time, which takes longer than the host does to draw a screen."""

    def draw(self, data):
        start, end = self.cursor.x, self.cursor.x + len(data)
        cells = _narrow_cells(data, self.cursor.attrs)
        is_plain = not self.charset and self.g0_charset == LAT1_MAP and IRM not in self.mode
        if cells and is_plain and end <= self.columns:
            self.buffer[self.cursor.y].update(enumerate(cells, start))
            self.cursor.x = end
        else:
            super().draw(data)


@lru_cache(maxsize=4096)
def _narrow_cells(text, style):
    """None, unless every character fills exactly one cell."""
    cells = {each: style._replace(data=each) for each in set(text)}
    if any(wcwidth(each) != 1 for each in cells):
        return None
    return [cells[each] for each in text]


class Screen:
    def __init__(self, size):
        self.received = bytearray()
        self.emulator = Emulator(*size)
        self._stream = pyte.ByteStream(self.emulator)
        self._emulated = 0
        self._text = ""

    def send(self, data):
        raise NotImplementedError

    @property
    def text(self):
        if self._emulated < len(self.received):
            self._stream.feed(bytes(self.received[self._emulated :]))
            self._emulated = len(self.received)
            columns = range(self.emulator.columns)
            rows = (self.emulator.buffer[y] for y in range(self.emulator.lines))
            self._text = "\n".join("".join(row[x].data for x in columns).rstrip() for row in rows)
        return self._text

    @property
    def rejoin_code(self):
        return re.search(r"Rejoin code: (\w{8})", self.text)[1]

    @property
    def modes_left_on(self):
        """The terminal modes that differ from how they were found."""
        last = dict(re.findall(rb"\x1b\[\?(\d+)([hl])", self.received))
        usual = {b"7": b"h", b"25": b"h"}
        return {int(mode) for mode, state in last.items() if state != usual.get(mode, b"l")}

    def press(self, *keys):
        self.send("".join(KEYS.get(key, key) for key in keys).encode())

    def click(self, phrase, columns_right=0):
        y, line = next(each for each in enumerate(self.text.split("\n"), 1) if phrase in each[1])
        x = line.index(phrase) + 1 + columns_right
        self.press(f"\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m")

    async def sees(self, *phrases):
        """Waits for one of the phrases, and returns it."""
        return await until(
            lambda: next((phrase for phrase in phrases if phrase in self.text), None),
            lambda: f"No {phrases} in:\n{self.text}",
        )

    async def stops_seeing(self, phrase):
        await until(lambda: phrase not in self.text, lambda: f"Still {phrase!r} in:\n{self.text}")

    async def settles(self):
        before = None
        while before != (before := len(self.received)):
            await asyncio.sleep(1.5)

    async def does(self, *keys, then):
        self.press(*keys)
        await self.sees(then)

    async def play_to_the_end(self):
        """Takes whatever is preselected, as a child who knows only Enter would."""
        while await self.sees("Game over", "Your turn", "Pick a card", "wants your") != "Game over":
            await self.move()

    async def move(self):
        before = self.text
        self.press("enter")
        await until(lambda: self.text != before, lambda: self.text)
        await asyncio.sleep(0.01)


class ChannelScreen(Screen):
    """Over an asyncssh client, for tests that need many players or raw bytes."""

    def __init__(self, process, size):
        super().__init__(size)
        self.process = process
        self._reading = asyncio.create_task(self._read())

    def send(self, data):
        self.process.stdin.write(data)

    def resize(self, columns, rows):
        _ = self.text
        self.emulator.resize(rows, columns)
        self.received += b"\0"  # Makes `text` read the emulator again.
        self.process.change_terminal_size(columns, rows)

    def drop(self):
        self.process.channel.get_connection().abort()

    async def ends(self):
        await until(self._reading.done, lambda: self.text)
        await self.process.wait_closed()
        return self.process.exit_status

    async def _read(self):
        with suppress(asyncssh.Error, OSError):
            while data := await self.process.stdout.read(65536):
                self.received += data


class ProgramScreen(Screen):
    """A real program, such as ssh, in a pseudo-terminal."""

    def __init__(self, command, environment, size=(80, 24)):
        super().__init__(size)
        self._master, slave = os.openpty()
        fcntl.ioctl(slave, termios.TIOCSWINSZ, struct.pack("4H", size[1], size[0], 0, 0))
        self.process = subprocess.Popen(
            command,
            stdin=slave,
            stdout=slave,
            stderr=slave,
            env={"PATH": os.environ["PATH"], **NO_POWER_SERVICE, **environment},
            start_new_session=True,
            preexec_fn=lambda: fcntl.ioctl(0, termios.TIOCSCTTY, 0),
        )
        self._path = os.ttyname(slave)
        os.close(slave)
        self._open = True
        asyncio.get_running_loop().add_reader(self._master, self._read)

    def send(self, data):
        os.write(self._master, data)

    def freeze(self):
        """As Ctrl+S does: whoever writes to it must wait, from the very next byte."""
        self._set_flow(termios.TCOOFF)

    def thaw(self):
        self._set_flow(termios.TCOON)

    async def ends(self):
        await until(lambda: not self._open and self.process.poll() is not None, lambda: self.text)
        return self.process.returncode

    def close(self):
        asyncio.get_running_loop().remove_reader(self._master)
        self.process.kill()
        self.process.wait()
        os.close(self._master)

    def _set_flow(self, action):
        slave = os.open(self._path, os.O_RDWR | os.O_NOCTTY)
        termios.tcflow(slave, action)
        os.close(slave)

    def _read(self):
        try:
            data = os.read(self._master, 65536)
        except OSError:
            data = b""
        self.received += data
        if not data:
            self._open = False
            asyncio.get_running_loop().remove_reader(self._master)
