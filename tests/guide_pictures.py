"""Takes the guides' pictures from a real host: `uv run python -m tests.guide_pictures`."""

import asyncio
import tempfile
from pathlib import Path

from tests.frontends.console.steps import TEACHER, open_console, pasted
from tests.readme_picture import SEED, SeededDeal
from tests.support.hosts import LocalHost
from tests.support.picture import as_svg, pieces_of

DOCS = Path(__file__).parents[1] / "docs"
SIZE = (80, 24)
REGISTER = """Surname,Forename,Class,Role
Moss,Helen,4B,Teacher
Larsen,Mia,4B,Pupil
Okafor,Mia,4B,Pupil
van Dijk,Zoë,4B,Pupil
Roth,Ben,4B,Pupil
"""


async def save(name, screen):
    await asyncio.sleep(2.5)  # Until the cards have landed.
    assert screen.text  # Reading it brings the emulator up to date.
    picture = as_svg([(0, pieces_of(screen.emulator))], 1, SIZE, 0)
    (DOCS / f"{name}.svg").write_text(picture, encoding="utf-8")


async def friends(room):
    ada = await room.player("Ada", "REEF")
    await room.player("Ben", "REEF")
    await ada.does("b", then="Perch")
    await save("waiting-room", ada)
    await ada.does("enter", then="Your turn")
    await save("turn", ada)


async def a_lesson(room):
    console = await open_console(room)
    await console.does("2", "c", pasted(REGISTER), then="Enter adds")
    await save("import", console)
    await console.does("enter", then="Added")
    pupils = [await room.player(each.code) for each in list(room.host.roster.players.values())[:4]]
    await console.sees("4 connected")
    await console.does("l", "enter", then="lesson has")
    await asyncio.sleep(3)
    asker = next(pupil for pupil in pupils if "Your turn" in pupil.text)
    asker.press("enter")
    await save("question", asker)


async def programs(room):
    await room.program("--table REEF --name Nemo --against minnow,minnow,minnow")
    watcher = await room.app("watch REEF")
    await watcher.sees("Nemo")
    await save("watching-bots", watcher)


async def main():
    for scene in (friends, a_lesson, programs):
        with tempfile.TemporaryDirectory() as folder:
            options = {"console_key": TEACHER, "pace": 1.2, "chance": SeededDeal(SEED)}
            room = await LocalHost(Path(folder), **options).start()
            try:
                await scene(room)
            finally:
                await room.stop()


if __name__ == "__main__":
    asyncio.run(main())
