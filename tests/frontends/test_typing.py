"""Lines are edited as in a shell, in the app and in text mode alike."""

import pytest

from tests.support.waiting import until

LEFT, HOME, END, DELETE, BACKSPACE = "\x1b[D", "\x1b[H", "\x1b[F", "\x1b[3~", "\x7f"
TEACHER, HEART = "👩\u200d🏫", "❤\ufe0f"
LINES = {
    "left": (f"god game{LEFT * 6}o", "good game"),
    "home, delete and end": (f"xnice{HOME}{DELETE}{END} one", "nice one"),
    "ctrl+w": ("well plaid\x17played", "well played"),
    "ctrl+u": ("oops\x15hello", "hello"),
    "keypad": ("got \x1bOq\x1bOp\x1bOk\x1bOy", "got 10+9"),
    "a Thai mark": (f"พี่{BACKSPACE}", "พี"),
    "backspace on joined emoji": (f"hi{TEACHER}{BACKSPACE}{HEART}{BACKSPACE}!", "hi!"),
    "a Persian word": ("می\u200cروم", "می\u200cروم"),
    "joined emoji": (f"{TEACHER} {HEART}", f"{TEACHER} {HEART}"),
}


@pytest.mark.parametrize("mode", ["app", "text"])
@pytest.mark.parametrize(("typed", "said"), LINES.values(), ids=LINES)
async def test_what_is_said_is_the_edited_line(room, mode, typed, said):
    ben = await room.talker("Ben")
    if mode == "app":
        (await room.player("Ada")).press("/", typed, "enter")
    else:
        ada = await room.talker("Ada", term="xterm")
        ada.process.stdin.write(f"{typed}{HOME}say \x1bOM".encode())
    assert await ben.hears("Ada says") == f"Ada says: {said}"


async def test_text_mode_echoes_the_line_as_it_now_stands(room):
    ada = await room.app("text")
    await ada.sees("Your name")
    ada.press("Wilmaxx", "backspace", "backspace", "left", "left", "hel", HOME, DELETE)
    await until(lambda: ada.text.strip().endswith("ilhelma"), lambda: ada.text)
    assert "Wil" not in ada.text
