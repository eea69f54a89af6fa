"""Plays a seeded game in three browsers, and saves their screens side by side for the README."""

import asyncio
import subprocess
import tempfile
from pathlib import Path

from tests.frontends.web.steps import address, button, enter, sees
from tests.support.browsers import devices_in, running_chromium
from tests.support.decks import Rigged
from tests.support.hosts import LocalHost

_PICTURE = Path(__file__).parents[1] / "docs/browser.png"
_HANDS = "Q Q Q 7 7 J A | Q K K 2 3 9 10 | 7 4 4 5 8 J K"


async def main(folder):
    room = await LocalHost(folder / "data", chance=Rigged(_HANDS)).start()
    with running_chromium(folder) as chromium:
        async with devices_in(chromium) as browsers:
            url = address(room, "/join/REEF")
            pages = [
                await enter(await browsers.phone(url), "Ada"),
                await enter(await browsers.tablet(url, color_scheme="dark"), "Ben"),
                await enter(await browsers.laptop(url), "Cy"),
            ]
            for name in ("Deal", "three queens", "Ask"):
                await button(pages[0], name).tap()
            await sees(pages[2], "laid down the queens")
            files = [folder / f"{number}.png" for number in range(len(pages))]
            for page, file in zip(pages, files, strict=True):
                await page.screenshot(path=file)
    await room.stop()
    joining = ["-resize", "x480", "-bordercolor", "#10304a", "-border", "6", "+append"]
    subprocess.run(["convert", *files, *joining, "+dither", "-colors", "255", _PICTURE], check=True)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as temporary:
        asyncio.run(main(Path(temporary)))
