"""The three ways to take part in a lesson. Each reads its own client, and presses its keys."""

import re

from playwright.async_api import expect

from tests.support.browsers import LAN_NAME
from tests.support.screens import MODERN
from tests.support.waiting import PATIENCE_SECONDS, until

_QUESTION = re.compile("What goes with “(.+?)”")
_OWN_QUESTION = "Your turn: answer this"
PATIENCE = {"timeout": 1000 * PATIENCE_SECONDS}


class App:
    """It runs over OpenSSH's own client."""

    async def come_in(self, room, _browsers, name):
        self.screen = room.in_terminal(room.ssh("-t"), MODERN | {"PATH": "/usr/bin:/bin"})
        await self.screen.sees("Your name")
        self.screen.press(name, "enter")

    async def sees(self, phrase):
        await self.screen.sees(phrase)

    async def choose_card(self):
        await self.sees("Your turn: ask")
        await self.screen.does("enter", then=_OWN_QUESTION)
        return (await until(lambda: _QUESTION.search(self.screen.text)))[1]

    async def answer(self, card, typed):
        await self.sees(f"What goes with “{card}”?")
        self.screen.press(typed, "enter")

    async def fish(self):
        await self.sees("Pick a card")
        self.screen.press("enter")

    async def my_words(self):
        await self.screen.does("m", then="Known: ")
        await self.sees("practise")
        shown = self.screen.text
        self.screen.press("esc")
        await self.screen.stops_seeing("Known: ")
        return shown


class Tablet:
    async def come_in(self, room, browsers, name):
        self.page = await browsers.tablet(f"http://{LAN_NAME}:{room.web_port}/")
        await self.page.get_by_role("textbox", name="Your name").fill(name)
        await self.page.keyboard.press("Enter")

    async def sees(self, phrase):
        await expect(self.page.locator("body")).to_contain_text(phrase, **PATIENCE)

    async def choose_card(self):
        await self._tap(self.page.get_by_role("button", name="Ask", exact=True))
        await self.sees(_OWN_QUESTION)
        return _QUESTION.search(await self.page.locator(".asking").inner_text())[1]

    async def answer(self, card, typed):
        """Nothing is tapped first, since the box must have kept the keyboard."""
        await self.sees(f"What goes with “{card}”?")
        await expect(self.page.get_by_role("textbox", name="Your answer")).to_be_focused(**PATIENCE)
        await self.page.keyboard.insert_text(typed)
        await self.page.keyboard.press("Enter")

    async def fish(self):
        await self.sees("Pick a card")
        await self._tap(self.page.locator(".pond .chosen"))

    async def my_words(self):
        await self._tap(self.page.get_by_role("button", name="My words"))
        await self.sees("Known: ")
        shown = await self.page.locator(".sheet").inner_text()
        await self.page.keyboard.press("Escape")
        await self.page.locator(".sheet").wait_for(state="detached")
        return shown

    async def _tap(self, button):
        """A button that has only just appeared takes no tap."""
        await button.and_(self.page.locator(":not([data-settling])")).tap(**PATIENCE)


class TextMode:
    async def come_in(self, room, _browsers, name):
        self.talker = await room.talker(name)

    async def sees(self, phrase):
        await self.talker.hears(phrase)

    async def choose_card(self):
        turn = await self.talker.hears("Your turn. Ask")
        whom = re.search(r"Ask (\w+)", turn)[1]
        asked = await self.talker.says(f"ask {whom} card 1", then="What goes with")
        return _QUESTION.search(asked)[1]

    async def answer(self, card, typed):
        await until(lambda: _QUESTION.findall(self.talker.text)[-1:] == [card], self._latest)
        self.talker.types(f"answer {typed}")

    async def fish(self):
        await self.sees("Pick a card")
        self.talker.types("fish")

    async def my_words(self):
        before = len(self.talker.lines)
        await self.talker.says("words all", then="words practise")
        return "\n".join(self.talker.lines[before:-1])

    def _latest(self):
        return "\n".join(self.talker.lines[-20:])
