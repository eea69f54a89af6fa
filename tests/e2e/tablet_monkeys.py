"""Children who pass tablets round, lock them, press Back and sign out, all at random."""

from gofish_lan.host.players.codes import as_read
from tests.support.devices import Tablet

_MOST_TABS = 3


class SharedTablet(Tablet):
    """It keeps its own account of who has signed in here, to hold the host to."""

    def __init__(self, zoo, number, session_class):
        super().__init__(zoo.room, f"tablet {number}", session_class)
        self.zoo = zoo
        self.users = set()
        self.signed_in = set()
        self.seen = {}
        """By page: the id of whoever was playing in it after the last step."""

    async def act(self):
        random = self.zoo.random
        page = random.choice(self.pages) if self.pages else None
        luck = random.random()
        if page is None or luck < 0.06:
            await self._open_tab()
        elif not page.is_awake:
            await self._come_back(page, page.tickets[-1])
        elif luck < 0.14:
            await page.sleep()
        elif luck < 0.22:
            await self._come_back(page, random.choice(page.tickets))
        elif page.me is None:
            await self._answer_prompt(page)
        elif luck < 0.32:
            await self._sign_out(page)
        else:
            await self._tap(page)

    def check(self):
        """Between a tab's own steps, only the teacher's yes signs anybody in."""
        for page in self.pages:
            if page.me and page.me.id != self.seen.get(page):
                assert page.session in self.zoo.let_in, "A tab changed hands by itself."
                self.note(page)
            self.seen[page] = page.me and page.me.id

    async def comes_back_as(self, name):
        page = await self.player(name)
        self.zoo.promises.note_new_name(self.zoo.room.host.roster.players[page.me.id], self.device)
        self.note(page)

    async def _open_tab(self):
        if len(self.pages) == _MOST_TABS:
            await self.pages.pop(0).sleep()
        page = await self.open(self.zoo.random.choice([None, None, "REEF"]))
        assert page.me is None, "A new tab took a seat without asking."

    async def _come_back(self, page, ticket):
        await page.load(ticket)
        if page.me:
            assert ticket.startswith(page.me.code), "A tab resumed as somebody else."
            assert page.me.id in self.signed_in, "A tab resumed after signing out."
            self.note(page)

    async def _answer_prompt(self, page):
        zoo, random = self.zoo, self.zoo.random
        people = [x for x in zoo.room.host.roster.players.values() if x.kind == "person"]
        own = [each for each in people if each.id in self.users]
        somebody = random.choice(random.choice([own, own, people]) or [None])
        way = random.choice(["code", "code", "name", "tap", "new"] if somebody else ["new"])
        if way == "tap":
            await page.press(random.choice(["confirm", "let_in"]))
        elif way == "new":
            await page.press("submit", f"Child {zoo.letters()}")
        elif way == "name":
            await page.press("submit", somebody.name)
        else:
            code = somebody.code
            await page.press("submit", random.choice([code, f"Mia{code.lower()}", as_read(code)]))
        if page.me is None:
            return
        player = zoo.room.host.roster.players[page.me.id]
        if player not in people:
            zoo.promises.note_new_name(player, self.device)
        elif way != "code":
            assert self.users == {player.id}, "A shared device opened a seat with no code."
            assert player.id in self.signed_in, "A name opened a seat after signing out."
            assert not player.full_name, "A pupil on the list got in with no code."
        self.note(page)

    async def _sign_out(self, page):
        await page.sign_out()
        self._note_signing_out(page)

    async def _tap(self, page):
        if controls := [each[1]["data-do"] for each in page.tab.controls()]:
            await page.press(self.zoo.random.choice(controls))
            self._note_signing_out(page)

    def _note_signing_out(self, page):
        if page.is_awake and page.me is None:
            assert not any(each.me for each in self.pages), "Another tab is still signed in."
            self.signed_in.clear()

    def note(self, page):
        self.users.add(page.me.id)
        self.signed_in.add(page.me.id)
        self.seen[page] = page.me.id
