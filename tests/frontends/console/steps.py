"""What the console's tests do again and again."""

from tests.support.hosts import new_key

TEACHER = new_key()
LARGE = (170, 50)


def pasted(text):
    """As a terminal sends it."""
    return "\x1b[200~" + text.replace("\n", "\r") + "\x1b[201~"


async def open_console(room, **options):
    screen = await room.app("console", key=TEACHER, **options)
    await screen.sees("4 Room")
    return screen


async def choose(console, name, key):
    await console.does("f", name, "enter", "enter", then="Rename")
    console.press(key)
    await console.stops_seeing("Rename")


async def ask_to_be(room, name):
    device = await room.text()
    await device.says(name, then="is taken")
    await device.says("ask", then="Waiting for the host")
    return device
