"""This module runs one person's visit in text mode, from the name prompt to goodbye."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress

from gofish_lan.common.link import Link
from gofish_lan.common.messages import Text, _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.text import brief
from gofish_lan.frontends.text.announcer import announce
from gofish_lan.frontends.text.interpreter import Interpreter
from gofish_lan.frontends.text.languages import offer
from gofish_lan.frontends.text.lines import Lines
from gofish_lan.frontends.text.name_prompt import name_prompt
from gofish_lan.frontends.text.practice import is_questioned
from gofish_lan.host.api.commands import Prefer
from gofish_lan.host.api.news import (
    DueElsewhere,
    HaltChanged,
    Invited,
    MoveDue,
    News,
    PromptChanged,
)
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot, Stage


class Dialogue:
    """A dialogue reads lines for the interpreter, and says its answers and the host's news.

    News is told as it comes, except while a line is obeyed: then it waits for the answer.
    """

    def __init__(
        self, session: Session, link: Link, has_terminal: bool, locales: Sequence[str] = ()
    ) -> None:
        self._locales = locales
        self._session = session
        self._lines = Lines(link, has_terminal, session.limits.line_length)
        self._interpreter = Interpreter(session)
        self._obeying = False
        self._was_questioned = False
        self._told = asyncio.Event()

    async def converse(self) -> None:
        session = self._session
        if session.snapshot.prompt:
            self._tell([_("This is Go Fish, in text mode."), *offer(session, self._locales)])
        else:
            self._tell()
        session.on_change = lambda: self._tell(interrupts=True)
        await session.run(self._read_lines())

    async def _read_lines(self) -> None:
        while True:
            try:
                line = await self._lines.read()
            except Refusal as refusal:
                self._tell([refusal.reason])
                continue
            if line is None:
                return
            self._session.touch()
            self._tell()
            self._tell(await self._obey(line))
            await self._offer_brief()
            await self._hear_the_answer()
            if self._lines.has_unread:
                await self._session.give_way()

    async def _offer_brief(self) -> None:
        """Mention brief mode, once for each player.

        It is no question, so a script need not answer.
        """
        now = self._session.snapshot
        if now.me and now.preferences.brief is None and now.stage is not Stage.PLAYING:
            self._tell([brief.OFFER])
            with suppress(Refusal):  # They have just quit.
                self._session.do(Prefer(brief=False))
                await self._session.settle()

    async def _hear_the_answer(self) -> None:
        """Wait until this player's ask is answered, since a script's next line counts on that."""
        while (table := self._session.snapshot.table) and table.question:
            if table.question.seat != table.me or self._session.snapshot.room.halt:
                return
            self._told.clear()
            await self._told.wait()

    async def _obey(self, line: str) -> Sequence[Text]:
        # The answer comes before the news that the command brings about.
        self._obeying = True
        try:
            answer = self._interpreter.obey(line)
            await self._session.settle()
        except Refusal as refusal:
            return [refusal.reason]
        finally:
            self._obeying = False
        return answer or []

    def _tell(self, answer: Sequence[Text] = (), interrupts: bool = False) -> None:
        """Say an answer and then all the news.

        `interrupts` means that no typed line led to this.
        """
        session = self._session
        if self._obeying or session.farewell is not None:
            return
        now, news = session.update()
        self._told.set()
        if now.me:
            self._interpreter.was_practising = bool(now.table and now.table.practises)
        has_answered = self._was_questioned and not is_questioned(now)
        self._was_questioned = is_questioned(now)
        if (has_answered or HaltChanged() in news) and _is_my_turn_untold(now, news):
            news += (MoveDue(new_turn=True),)
        lines = [
            *answer,
            *(line for each in news for line in announce(each, now, session.language)),
        ]
        if now.prompt and (answer or PromptChanged() in news):
            lines += name_prompt(now.prompt)
        said = [session.language.say(line) for line in lines]
        self._interpreter.note_said(said)
        (self._lines.interrupt if interrupts else self._lines.say)(*said)
        calls = (x for x in news if isinstance(x, DueElsewhere | Invited) or x == MoveDue(True))
        if now.preferences.text_bell and any(calls):
            self._lines.ring()


def _is_my_turn_untold(now: Snapshot, news: Sequence[News]) -> bool:
    """Return whether it is this player's turn, and the news does not say so.

    A screen still shows the turn after a pause or a question. A listener must be told again.
    """
    table = now.table
    if now.room.halt or any(isinstance(x, MoveDue) for x in news):
        return False
    return bool(table and table.view and table.view.turn == table.me)
