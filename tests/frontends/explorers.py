"""Try all that a person can press or type, with no terminal or SSH in between."""

import asyncio
from contextlib import suppress

from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.screens.stages import StageNavigator
from gofish_lan.frontends.screens.table import TableScreen
from gofish_lan.frontends.text.dialogue import Dialogue
from gofish_lan.frontends.text.interpreter import Interpreter
from gofish_lan.frontends.text.usage import COMMANDS
from gofish_lan.frontends.tui.terminal.abilities import Terminal
from gofish_lan.frontends.tui.window import Window

WINDOW = (80, 24)
_BARE_ENTER = "enter, with nothing typed"
_TYPED_IN_APP = "Ben"
_AT_THE_PROMPT = ("Ben", "yes", "no", "ask", "back")
ARGUMENTS = ("", "Ben", "1", "on", "out", "remove", "hints", "pike", "new", "game")


def window_of(session, terminal=None):
    return Window(StageNavigator(session), terminal or Terminal("true", "unicode"))


def new_window(scene):
    scene.me.notify()  # A window expects a session that has something to tell.
    return window_of(scene.me)


def show(window, size=WINDOW):
    canvas = window.draw(*size)
    window.shown(canvas)
    return canvas


def rows_of(canvas):
    return [canvas.row(y) for y in range(canvas.size[1])]


async def press(window, key):
    """Where there is a line to fill in, Enter comes after some typing."""
    if key == _BARE_ENTER:
        key = "enter"
    elif key == "enter" and window.navigator.front.text_box:
        for letter in _TYPED_IN_APP:
            await window.press(letter)
    await window.press(key)


async def key_presses(scene):
    """Presses every key of the page, and of every dialog that they open, each in a new app.

    Yields the keys that were pressed, the app, and the commands that the last key sent.
    """
    ways_in, dialogs_seen = [()], set()
    for way_in in ways_in:
        for key in _keys_of(await _after(scene, way_in)):
            window = await _after(scene, way_in)
            front = _opened(window)
            scene.me.sent.clear()
            await press(window, key)
            yield (*way_in, key), window, list(scene.me.sent)
            dialog = _opened(window)
            if (
                dialog not in (None, front)
                and (picture := _picture(dialog, window)) not in dialogs_seen
            ):
                dialogs_seen.add(picture)
                ways_in.append((*way_in, key))


def sample_lines(scene):
    """Each command that the help names with each sample argument, and a legal ask."""
    lines = [f"{word} {rest}" for word in COMMANDS for rest in ARGUMENTS]
    lines += ["start without them", "words practise"]
    if scene.me.snapshot.prompt:
        lines += _AT_THE_PROMPT
    table = scene.me.snapshot.table
    if table and table.view and table.view.must_ask:
        ask = table.view.legal_asks()[0]
        lines.append(f"ask {table.names[ask.target]} {table.faces.name(ask.rank)}")
        lines += [f"ask {table.names[ask.target]} card 1", "a"] if table.practises else []
    if table and table.practice and table.practice.question:
        lines.append("a")
    return lines


def commands_typed(scene):
    scene.me.sent.clear()
    commands = Interpreter(scene.me)
    for line in sample_lines(scene):
        with suppress(Refusal):
            commands.obey(line)
    return list(scene.me.sent)


class Typist:
    """The other end of a real dialogue's link."""

    def __init__(self, scene, hear):
        self._hear = hear
        self._lines = asyncio.Queue()
        self._ready = asyncio.Event()
        self._talk = asyncio.create_task(Dialogue(scene.me, self, has_terminal=False).converse())
        self._talk.add_done_callback(lambda _task: self._ready.set())

    async def types(self, line):
        await self._ready.wait()
        assert not self._talk.done()
        self._ready.clear()
        self._lines.put_nowait(f"{line}\n".encode())
        await self._ready.wait()

    async def read(self):
        self._ready.set()
        return await self._lines.get()

    def write(self, data):
        self._hear(data.decode().splitlines())


async def _after(scene, keys):
    window = new_window(scene)
    for key in keys:
        show(window)
        await press(window, key)
    show(window)
    return window


def _opened(window):
    """A dialog, or the question about one's own card."""
    screen = window.navigator.screen
    return window.navigator.dialog or (
        screen.question.own if isinstance(screen, TableScreen) else None
    )


def _keys_of(window):
    keys = [key for action in window.actions() for key in action.keys]
    bare = [_BARE_ENTER] if window.navigator.front.text_box else []
    return dict.fromkeys([*keys, *bare])


def _picture(dialog, window):
    return type(dialog), repr(rows_of(window.draw(*WINDOW)))
