"""Show the stage that the host says this tab is at, and take its presses."""

from gofish_lan.common.messages import _
from gofish_lan.common.refusal import Refusal
from gofish_lan.frontends.web.layouts.chat import ChatSheet
from gofish_lan.frontends.web.layouts.help import HelpSheet
from gofish_lan.frontends.web.layouts.lobby import LobbyPage
from gofish_lan.frontends.web.layouts.name import NamePage
from gofish_lan.frontends.web.layouts.paused import PAUSED
from gofish_lan.frontends.web.layouts.podium import PodiumPage
from gofish_lan.frontends.web.layouts.projector import ProjectorPage
from gofish_lan.frontends.web.layouts.result import ResultPage
from gofish_lan.frontends.web.layouts.standings import StandingsSheet
from gofish_lan.frontends.web.layouts.table import TablePage
from gofish_lan.frontends.web.layouts.waiting import WaitingPage
from gofish_lan.frontends.web.parts import button, line, shortcut
from gofish_lan.frontends.web.sheets.inviting import offer_to_invite
from gofish_lan.frontends.web.sheets.languages import LanguageSheet
from gofish_lan.frontends.web.tree import Element, el
from gofish_lan.frontends.web.window import Page, Press, Window
from gofish_lan.host.api import commands as c
from gofish_lan.host.api.news import (
    CameToGame,
    CameToWaitingRoom,
    DueElsewhere,
    Invited,
    News,
    Notice,
    Said,
)
from gofish_lan.host.api.session import Session
from gofish_lan.host.api.snapshots import Snapshot, Stage

_HOST_NOTICE_SECONDS = 15
_PAGES: dict[Stage, type[Page]] = {
    Stage.NAME: NamePage,
    Stage.LOBBY: LobbyPage,
    Stage.WAITING: WaitingPage,
    Stage.PLAYING: TablePage,
    Stage.RESULT: ResultPage,
    Stage.PODIUM: PodiumPage,
    Stage.PROJECTOR: ProjectorPage,
}
_MOTION_KEY = shortcut("m", "motion")


class Presenter(Page):
    """It takes the presses that mean the same on every page."""

    def __init__(self, session: Session) -> None:
        super().__init__(Window(session))
        session.answers_by_hand = True
        self._session = session
        self._page = _PAGES[self.snapshot.stage](self.window)
        self._declined: int | None = None

    def catch_up(self) -> None:
        before = self.snapshot
        now, news = self._session.update()
        if now is before:
            return
        if _place(now) != _place(before):
            self._page = _PAGES[now.stage](self.window)
            if now.stage is Stage.NAME:
                self.window.close()
        else:
            self._page.update(before)
        if self.window.sheet:
            self.window.sheet.update(before)
        for each in news:
            self.present(each)
            self._page.present(each)

    async def take(self, press: Press) -> None:
        """A press for a screen that has gone is dropped."""
        self._session.touch()
        self.catch_up()
        self.window.hush()
        pages = (self.window.sheet, self._page, self)
        handler = next(filter(None, (page.handler(press.verb) for page in pages if page)), None)
        try:
            if handler and not self._is_covered:
                handler(press)
            await self._session.settle()
        except Refusal as refusal:
            self.window.say(refusal.reason)

    def present(self, news: News) -> None:
        window, table = self.window, self.snapshot.table
        if isinstance(news, Notice):
            window.say(news.text, news.seconds or _HOST_NOTICE_SECONDS)
        elif isinstance(news, DueElsewhere):
            window.say(_("Table {code} is waiting for your move.", code=news.code))
            window.play("turn")
        elif isinstance(news, Invited | Said):
            window.play("asked")
        elif isinstance(news, CameToGame | CameToWaitingRoom) and not self.snapshot.me:
            window.hush()
        elif isinstance(news, CameToGame) and table and table.round and table.me >= 0:
            window.close()

    def draw(self) -> Element:
        now, window = self.snapshot, self.window
        window.redraw_at = None
        sheet = window.sheet.draw() if window.sheet and not self._is_covered else None
        page = PAUSED if self._is_covered else self._page.draw()._replace(key=self._page)
        notice = window.notice()
        is_in_the_way = sheet and window.sheet and not window.sheet.is_a_move
        if is_in_the_way and not notice and any(map(now.allows, (c.AskFor, c.AskWith, c.TakeCard))):
            notice = _("The table is waiting for you!")
        return el(
            "div.app" if now.motion else "div.app.still",
            el("div.page", self._invitation(), page, _MOTION_KEY, inert=sheet is not None),
            sheet,
            el("div.notice", line(notice), role="alert"),
        )

    def on_help(self, press: Press) -> None:
        self.window.open(HelpSheet(self.window))

    def on_chat(self, press: Press) -> None:
        self._session.check(c.SayPhrase)
        self.window.open(ChatSheet(self.window))

    def on_languages(self, press: Press) -> None:
        self.window.open(LanguageSheet(self.window))

    def on_standings(self, press: Press) -> None:
        self.window.open(StandingsSheet(self.window))

    def on_invite(self, press: Press) -> None:
        offer_to_invite(self.window)

    def on_accept(self, press: Press) -> None:
        self.do(c.AcceptInvitation())

    def on_decline(self, press: Press) -> None:
        self._declined = self.snapshot.invitation and self.snapshot.invitation.number

    def on_solo(self, press: Press) -> None:
        self.do(c.PlaySolo())

    def on_watch(self, press: Press) -> None:
        self.do(c.Watch(press.about or None))

    def on_leave(self, press: Press) -> None:
        self.do(c.Leave())

    def on_motion(self, press: Press) -> None:
        self.do(c.Prefer(motion=not self.snapshot.motion))

    def on_sound(self, press: Press) -> None:
        self.window.sound = not self.window.sound
        self.window.play("turn")

    @property
    def _is_covered(self) -> bool:
        return self.snapshot.room.paused and self.snapshot.me is not None

    def _invitation(self) -> Element:
        invitation, offer = self.snapshot.invitation, None
        if (
            invitation
            and invitation.number != self._declined
            and self.snapshot.allows(c.AcceptInvitation)
        ):
            answers = (
                button(_("Go there"), "accept", "y", "primary"),
                button(_("Not now"), "decline"),
            )
            offer = el("div.banner", line(invitation.text), *answers)
        return el("div.invitation", offer, role="status")


def _place(snapshot: Snapshot) -> object:
    """A page lasts for as long as this stays the same."""
    table = snapshot.table
    return snapshot.stage, table and (table.code, table.game, table.me < 0)
